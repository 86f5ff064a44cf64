#include "replay/timeline.h"

#include <stdlib.h>

enum { FIRST_INTERVAL = 256 };

static void keep_keyframes(timeline *line, uint32_t count) {
    while (line->keyframe_count > count)
        free(line->keyframes[--line->keyframe_count]);
}

static void thin_keyframes(timeline *line) {
    for (size_t i = 0; i < MAX_KEYFRAMES / 2; i++) {
        free(line->keyframes[2 * i]);
        line->keyframes[i] = line->keyframes[2 * i + 1];
    }
    line->keyframe_count = MAX_KEYFRAMES / 2;
    line->interval *= 2;
}

// Without memory for a keyframe, seeking is only slower.
void timeline_remember(timeline *line, const simulation *then, uint32_t tick) {
    if (tick != (line->keyframe_count + 1) * line->interval)
        return;
    simulation *copy = malloc(sizeof *copy);
    if (!copy)
        return;
    *copy = *then;
    line->keyframes[line->keyframe_count++] = copy;
    if (line->keyframe_count == MAX_KEYFRAMES)
        thin_keyframes(line);
}

void timeline_jump(timeline *line, uint32_t tick, const simulation *then) {
    line->tick = tick;
    line->now = *then;
}

static void go_to_keyframe(timeline *line, uint32_t passed) {
    timeline_jump(line, passed * line->interval,
                  passed > 0 ? line->keyframes[passed - 1] : &line->origin);
}

static void load_replay(timeline *line, game_replay replay) {
    timeline_free(line);
    line->replay = replay;
    line->interval = FIRST_INTERVAL;
    go_to_keyframe(line, 0);
}

void timeline_begin(timeline *line, game_replay replay) {
    simulation_start(&line->origin, replay.setup);
    load_replay(line, replay);
}

// Such a replay is never run from its setup, whose seed serves only to tell origins apart in
// digests. A course would take the seed's place there, so it has none.
void timeline_begin_midway(timeline *line, lander_start start, play_terms terms,
                           const simulation *origin) {
    line->origin = *origin;
    game_setup setup = simulation_setup(origin, start);
    if (setup.course)
        setup = setup_original(start);
    setup.seed.a = simulation_checksum(origin);
    load_replay(line, (game_replay){.setup = setup, .terms = terms});
}

void timeline_free(timeline *line) {
    keep_keyframes(line, 0);
    replay_free(&line->replay);
}

void timeline_step(timeline *line) {
    simulation_tick(&line->now, replay_input(&line->replay, line->tick++));
    timeline_remember(line, &line->now, line->tick);
}

void timeline_seek(timeline *line, uint32_t tick) {
    uint32_t passed = tick / line->interval;
    if (passed > line->keyframe_count)
        passed = line->keyframe_count;
    if (line->tick > tick || line->tick < passed * line->interval)
        go_to_keyframe(line, passed);
    while (line->tick < tick)
        timeline_step(line);
}

void timeline_cut(timeline *line) {
    replay_cut(&line->replay, line->tick);
    keep_keyframes(line, line->tick / line->interval);
}

void timeline_add_check(timeline *line) {
    size_t count = replay_check_count(&line->replay);
    if (count > 0 && replay_check(&line->replay, count - 1).after > line->tick)
        return;
    // A check that was read from a file lacks the score, which a result needs.
    if (count > 0 && replay_check(&line->replay, count - 1).after == line->tick)
        buffer_cut(&line->replay.checks, (count - 1) * sizeof(placed_check));
    lander_check check = {.tick = line->tick,
                          .checksum = simulation_checksum(&line->now),
                          .score = simulation_status_of(&line->now).score};
    replay_add_check(&line->replay, (placed_check){line->tick, check});
}
