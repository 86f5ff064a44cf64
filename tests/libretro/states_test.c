// Save states, rewinding and run-ahead, as a front end does them.
#include "player.h"

#include <stdlib.h>
#include <string.h>

#include "common/files.h"
#include "common/game_files.h"
#include "host/input_event.h"
#include "replay/timeline.h"

enum { LONGEST_GAME = 120 * SECOND, FRAMES_PER_TICK = 4, MAX_REPLAYS = 8 };

// Room for any state, and more, as a front end may give.
typedef uint8_t slot[1 << 20];

static slot state;

static void save_into(slot bytes) {
    assert_true(core.serialize(bytes, core.serialize_size()));
}

static void load_from(const slot bytes) {
    assert_true(core.unserialize(bytes, core.serialize_size()));
}

static void save(void) {
    save_into(state);
}

static void load(void) {
    load_from(state);
}

static void start_a_later_run(void) {
    core.unload_game();
    assert_true(core.load_game(NULL));
}

// Everything seen and heard in a manoeuvre.
static uint32_t fly_on(void) {
    uint32_t hash = 0;
    front_end.loud_samples = 0;
    for (int frame = 0; frame < 2 * SECOND; frame++) {
        run_frames(1, frame < SECOND ? BUTTON(B) | BUTTON(LEFT) : BUTTON(Y));
        hash = hash * 31 + front_end.picture_hash + (uint32_t)front_end.loud_samples;
    }
    return hash;
}

static void a_state_continues_identically_even_in_a_later_run(void **folder) {
    (void)folder;
    start_game();
    run_frames(2 * SECOND + 1, BUTTON(B));
    save();
    uint32_t first = fly_on();
    load();
    assert_int_equal(fly_on(), first);
    assert_true(stored_outcome().terms.rewound);

    assert_true(core.load_game(NULL));
    load();
    assert_int_equal(fly_on(), first);
}

static void a_cut_or_altered_state_is_refused_and_changes_nothing(void **folder) {
    (void)folder;
    start_game();
    run_frames(SECOND, BUTTON(B));
    save();
    run_frames(SECOND, BUTTON(Y));
    size_t size = core.serialize_size();
    uint8_t *before = test_malloc(size);
    assert_false(core.serialize(before, size - 1));
    assert_true(core.serialize(before, size));

    // The pads come last, and count only in netplay.
    size_t used = size - (size_t)2 * (PAD_BUTTON_COUNT + 2 * PAD_AXIS_COUNT);
    for (size_t length = 0; length < used; length++)
        assert_false(core.unserialize(state, length));
    for (size_t i = 0; i < used; i += 1 + i / 16) {
        state[i] ^= 0x10;
        assert_false(core.unserialize(state, size));
        state[i] ^= 0x10;
    }
    assert_non_null(strstr(front_end.message, "Save state: "));
    save();
    assert_memory_equal(state, before, size);
    test_free(before);
}

static int stored_scores(void) {
    buffer text = {0};
    int count = 0;
    if (file_read("lander/scores.tsv", SIZE_MAX, &text) == 0)
        for (const char *next = text.bytes; (next = strstr(next, ".replay")); next++)
            count++;
    buffer_free(&text);
    return count;
}

// Each stretch is run, undone and run again, as run-ahead does it.
static void frames_run_again_store_no_second_score(void **folder) {
    (void)folder;
    front_end.assist = "off";
    front_end.speed = "50";
    start_game();
    front_end.wishes = FAST_STATES;
    front_end.mouse_x = 100;
    for (int frame = 0; stored_scores() == 0; frame += 10) {
        assert_true(frame < LONGEST_GAME);
        save();
        run_frames(10, 0);
        load();
        run_frames(10, 0);
    }
    load();
    run_frames(SECOND, 0);
    assert_int_equal(stored_scores(), 1);
    play_terms terms = stored_outcome().terms;
    assert_true(!terms.rewound && terms.speed == 50 && terms.assist == LANDER_ASSIST_OFF);
}

// The lengths of the stored replays, each of which must verify.
typedef struct {
    uint32_t ticks[MAX_REPLAYS];
    int count;
} census;

static void count_replay(void *user, const char *name) {
    static replay_verifier verifier;
    census *found = user;
    char path[256];
    snprintf(path, sizeof path, "lander/replays/%s", name);
    game_replay replay = {0};
    lander_error error;
    assert_true(replay_file_load(path, &replay, &error));
    assert_int_equal(verifier_run(&verifier, &replay), VERDICT_VERIFIED);
    assert_true(found->count < MAX_REPLAYS);
    found->ticks[found->count++] = replay.ticks;
    replay_free(&replay);
}

static census take_census(void) {
    census found = {0};
    assert_int_equal(folder_list("lander/replays", count_replay, &found), 0);
    return found;
}

// Leaving the title takes up part of a tick.
static bool has_replay_of(census found, int frames) {
    for (int i = 0; i < found.count; i++)
        if (abs((int)found.ticks[i] - frames / FRAMES_PER_TICK) <= 1)
            return true;
    return false;
}

static void slots_work_in_any_order_and_in_later_runs(void **folder) {
    (void)folder;
    enum { SLOTS = 3, LAST_FRAME = 340 * FRAMES_PER_TICK };
    static const int FRAMES[SLOTS] = {5 * FRAMES_PER_TICK, 50 * FRAMES_PER_TICK,
                                      300 * FRAMES_PER_TICK};
    static const int ORDER[] = {0, 1, 2, 1, 0, 2, 0}; // each slot follows each other one
    static slot slots[SLOTS];
    front_end.view = "classic"; // the quickest to draw
    start_game();
    for (int i = 0, frame = 0; frame < LAST_FRAME; frame++) {
        if (i < SLOTS && frame == FRAMES[i])
            save_into(slots[i++]);
        run_frames(1, frame > SECOND && frame < 3 * SECOND ? BUTTON(B) : 0);
    }
    uint32_t seen[SLOTS] = {0};
    for (int is_later = 0; is_later <= 1; is_later++)
        for (size_t i = 0; i < sizeof ORDER / sizeof *ORDER; i++) {
            int which = ORDER[i];
            load_from(slots[which]);
            uint32_t hash = fly_on();
            assert_int_equal(hash, seen[which] ? seen[which] : hash);
            seen[which] = hash;
            if (!is_later)
                continue;
            start_a_later_run();
            census found = take_census();
            assert_int_equal(found.count, 2);
            assert_true(has_replay_of(found, LAST_FRAME));
            assert_true(has_replay_of(found, FRAMES[which] + 2 * SECOND));
        }
    assert_int_equal(front_end.errors, 0);
}

// A front end rewinds by saving before each frame, and then loading those states in reverse.
static void rewinding_and_reloading_do_not_multiply_files(void **folder) {
    (void)folder;
    enum { STEPS = 12, FRAMES_PER_STEP = 8 };
    static slot history[STEPS];
    front_end.view = "classic"; // the quickest to draw
    start_game();
    run_frames(2 * SECOND, BUTTON(B));
    for (int round = 0; round < 6; round++) {
        for (int step = 0; step < STEPS; step++) {
            save_into(history[step]);
            run_frames(FRAMES_PER_STEP, round % 2 ? BUTTON(LEFT) : BUTTON(RIGHT) | BUTTON(B));
        }
        for (int step = STEPS - 1; step >= round; step--) {
            load_from(history[step]);
            run_frames(1, 0);
        }
        if (round >= 3) {
            start_a_later_run();
            load_from(history[round]);
        }
    }
    core.unload_game();
    assert_in_range(take_census().count, 1, 2);
    assert_int_equal(front_end.errors, 0);
}

static void a_state_loads_at_its_own_size_or_padded(void **folder) {
    (void)folder;
    buffer released = {0};
    assert_int_equal(file_read(RELEASED_STATE, sizeof state, &released), 0);
    start_game();
    run_frames(SECOND, BUTTON(B));
    save();
    assert_int_not_equal(released.size, core.serialize_size());
    assert_true(core.unserialize(state, sizeof state));
    assert_true(core.unserialize(released.bytes, released.size));
    memset(state, 0, sizeof state);
    memcpy(state, released.bytes, released.size);
    assert_true(core.unserialize(state, sizeof state));
    buffer_free(&released);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        core_test(a_state_continues_identically_even_in_a_later_run),
        core_test(a_cut_or_altered_state_is_refused_and_changes_nothing),
        core_test(frames_run_again_store_no_second_score),
        core_test(slots_work_in_any_order_and_in_later_runs),
        core_test(rewinding_and_reloading_do_not_multiply_files),
        core_test(a_state_loads_at_its_own_size_or_padded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
