#include "replay/timeline.h"

#include <stdlib.h>

// A game together with its past, so that it can be taken to any tick.

enum { FIRST_INTERVAL = 256 };

static void keep_keyframes(game_timeline *timeline, uint32_t count) {
    while (timeline->keyframe_count > count)
        free(timeline->keyframes[--timeline->keyframe_count]);
}

static void thin_keyframes(game_timeline *timeline) {
    for (size_t i = 0; i < MAX_KEYFRAMES / 2; i++) {
        free(timeline->keyframes[2 * i]);
        timeline->keyframes[i] = timeline->keyframes[2 * i + 1];
    }
    timeline->keyframe_count = MAX_KEYFRAMES / 2;
    timeline->interval *= 2;
}

// Without memory for a keyframe, seeking is only slower.
void timeline_remember(game_timeline *timeline, const simulation *then, uint32_t tick) {
    if (tick != (timeline->keyframe_count + 1) * timeline->interval)
        return;
    simulation *copy = malloc(sizeof *copy);
    if (!copy)
        return;
    *copy = *then;
    timeline->keyframes[timeline->keyframe_count++] = copy;
    if (timeline->keyframe_count == MAX_KEYFRAMES)
        thin_keyframes(timeline);
}

void timeline_jump(game_timeline *timeline, uint32_t tick, const simulation *then) {
    timeline->tick = tick;
    timeline->now = *then;
}

static void go_to_keyframe(game_timeline *timeline, uint32_t passed) {
    timeline_jump(timeline, passed * timeline->interval,
                  passed > 0 ? timeline->keyframes[passed - 1] : &timeline->origin);
}

static void load_replay(game_timeline *timeline, game_replay replay) {
    timeline_free(timeline);
    timeline->replay = replay;
    timeline->interval = FIRST_INTERVAL;
    go_to_keyframe(timeline, 0);
}

void timeline_begin(game_timeline *timeline, game_replay replay) {
    simulation_start(&timeline->origin, replay.setup);
    load_replay(timeline, replay);
}

// Such a replay is never run from its setup, whose seed serves only to tell origins apart in
// digests. A course would take the seed's place there, so it has none.
void timeline_begin_midway(game_timeline *timeline, lander_start start, play_terms terms,
                           const simulation *origin) {
    timeline->origin = *origin;
    game_setup setup = simulation_setup(origin, start);
    if (setup.course) // the replay would need a copy of it
        setup = (game_setup){MODE_ORIGINAL, setup.rules, setup.ship,
                             setup.seats,   start.seed,  .score = start.score};
    setup.seed.a = simulation_checksum(origin);
    load_replay(timeline, (game_replay){.setup = setup, .terms = terms});
}

void timeline_free(game_timeline *timeline) {
    keep_keyframes(timeline, 0);
    replay_free(&timeline->replay);
}

void timeline_step(game_timeline *timeline) {
    simulation_tick_seats(&timeline->now, replay_inputs(&timeline->replay, timeline->tick++).of);
    timeline_remember(timeline, &timeline->now, timeline->tick);
}

static uint32_t keyframes_passed(const game_timeline *timeline, uint32_t tick) {
    uint32_t passed = tick / timeline->interval;
    return passed < timeline->keyframe_count ? passed : timeline->keyframe_count;
}

// The present tick, or else a keyframe's.
static uint32_t nearest_before(const game_timeline *timeline, uint32_t tick) {
    uint32_t keyframe = keyframes_passed(timeline, tick) * timeline->interval;
    return timeline->tick > tick || timeline->tick < keyframe ? keyframe : timeline->tick;
}

bool timeline_is_near(const game_timeline *timeline, uint32_t tick) {
    return tick - nearest_before(timeline, tick) <= TICKS_EACH_FRAME;
}

void timeline_seek(game_timeline *timeline, uint32_t tick) {
    if (nearest_before(timeline, tick) != timeline->tick)
        go_to_keyframe(timeline, keyframes_passed(timeline, tick));
    while (timeline->tick < tick)
        timeline_step(timeline);
}

void timeline_cut(game_timeline *timeline) {
    replay_cut(&timeline->replay, timeline->tick);
    keep_keyframes(timeline, timeline->tick / timeline->interval);
}

void replay_check_state(game_replay *replay, const simulation *then, uint32_t tick) {
    size_t count = replay_check_count(replay);
    if (replay_last_check(replay).after > tick)
        return;
    // A check that was read from a file lacks the score, which a result needs.
    if (count > 0 && replay_last_check(replay).after == tick)
        buffer_cut(&replay->checks, (count - 1) * sizeof(placed_check));
    lander_check check = {.tick = tick,
                          .checksum = simulation_checksum(then),
                          .score = simulation_status_of(then).score};
    replay_add_check(replay, (placed_check){tick, check});
}

void timeline_add_check(game_timeline *timeline) {
    replay_check_state(&timeline->replay, &timeline->now, timeline->tick);
}

// Running a replay again against its own checksums.

static bool is_check_due(const replay_verifier *verifier, const game_replay *replay) {
    return !verifier->differs && verifier->next_check < replay_check_count(replay) &&
           replay_check(replay, verifier->next_check).after == verifier->tick;
}

static bool is_start_of(int64_t part, int64_t whole, int base) {
    while (whole != part && whole != 0)
        whole /= base;
    return whole == part;
}

static void compare(replay_verifier *verifier, const game_replay *replay) {
    if (!is_check_due(verifier, replay))
        return;
    uint32_t checksum = simulation_checksum(&verifier->now);
    int32_t score = simulation_status_of(&verifier->now).score;
    while (is_check_due(verifier, replay)) {
        lander_check check = replay_check(replay, verifier->next_check++).check;
        verifier->differs = check.tick != verifier->tick || check.checksum != checksum ||
                            (check.is_result && check.score != score);
        verifier->is_cut_short =
            verifier->differs && replay->ends_mid_line && check.tick == replay->ticks &&
            verifier->next_check == replay_check_count(replay) &&
            (check.is_result ? check.checksum == checksum && is_start_of(check.score, score, 10)
                             : is_start_of(check.checksum, checksum, 16));
    }
    *(verifier->differs ? &verifier->bad_at : &verifier->good_until) = verifier->tick;
}

void verifier_begin(replay_verifier *verifier, const game_replay *replay) {
    simulation_start(&verifier->now, replay->setup);
    verifier->tick = verifier->good_until = verifier->bad_at = 0;
    verifier->next_check = 0;
    verifier->differs = verifier->is_cut_short = false;
    compare(verifier, replay);
}

bool verifier_step(replay_verifier *verifier, const game_replay *replay) {
    if (verifier->tick == replay->ticks)
        return false;
    simulation_tick_seats(&verifier->now, replay_inputs(replay, verifier->tick++).of);
    compare(verifier, replay);
    return true;
}

verdict verifier_run(replay_verifier *verifier, const game_replay *replay) {
    verifier_begin(verifier, replay);
    while (verifier_step(verifier, replay))
        ;
    if (verifier->differs)
        return VERDICT_DIFFERS;
    if (replay_check_count(replay) == 0)
        return VERDICT_UNCHECKED;
    return verifier->good_until == replay->ticks ? VERDICT_VERIFIED : VERDICT_PARTLY_CHECKED;
}

uint32_t verifier_first_doubtful(const replay_verifier *verifier) {
    return verifier->good_until < verifier->bad_at ? verifier->good_until + 1 : verifier->bad_at;
}

lander_error verifier_complaint(const replay_verifier *verifier, const game_replay *replay) {
    unsigned tick = verifier_first_doubtful(verifier);
    unsigned seconds = tick / (unsigned)replay->terms.speed;
    lander_error error;
    if (verifier->is_cut_short)
        error_at(&error, 0, "this replay is cut short in its last line");
    else
        error_at(&error, 0,
                 "differs from the game that was recorded, from tick %u (%u:%02u) on; the file has "
                 "been changed or damaged",
                 tick, seconds / 60, seconds % 60);
    return error;
}
