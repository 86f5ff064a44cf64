#include "common/scratch.h"

#include <stdlib.h>
#include <string.h>

#include "common/files.h"
#include "common/replay_file.h"
#include "front_end.h"

enum { SECOND = 60, LONGEST_GAME = 120 * SECOND };

static const char HOP[] = "lander-replay 1\n20 512 512 T\n200 540 512 H\n";

static uint8_t *state;

static int set_up(void **folder) {
    front_end = (front_end_state){.resolution = "320x240", .wishes = VIDEO | AUDIO};
    return scratch_enter(folder);
}

static int tear_down(void **folder) {
    front_end_close();
    free(state);
    state = NULL;
    return scratch_leave(folder);
}

static void start_with(const char *replay) {
    front_end_open();
    struct retro_game_info content = {"/games/hop.replay", replay, replay ? strlen(replay) : 0,
                                      NULL};
    assert_true(core.load_game(replay ? &content : NULL));
    state = malloc(core.serialize_size());
}

static void tap(unsigned button) {
    run_frames(2, button);
    run_frames(2, 0);
}

// A first title offers the lessons, and then a game.
static void start_game(void) {
    start_with(NULL);
    tap(BUTTON(DOWN));
    tap(BUTTON(B));
}

static void save(void) {
    assert_true(core.serialize(state, core.serialize_size()));
}

static void load(void) {
    assert_true(core.unserialize(state, core.serialize_size()));
}

static void read_replay(void *flight, const char *name) {
    buffer path = {0};
    lander_error error;
    buffer_print(&path, "lander/replays/%s", name);
    assert_true(replay_file_load(path.bytes, flight, &error));
    buffer_free(&path);
}

typedef struct {
    lander_replay_info info;
    lander_vec3 travel;
    int32_t score;
} outcome;

// Ends the game, and flies the one replay that it stored.
static outcome stored_outcome(void) {
    static lander_game game;
    static lander_scene scene;
    tape flight = {0};
    core.unload_game();
    assert_int_equal(count_entries("lander/replays"), 1);
    folder_list("lander/replays", read_replay, &flight);
    lander_game_start(&game, &scene, flight.info.start);
    lander_vec3 from = game.ship.position;
    for (uint32_t tick = 0; tick < flight.ticks; tick++)
        lander_game_tick(&game, &scene, tape_input(&flight, tick));
    lander_vec3 to = game.ship.position;
    outcome result = {flight.info, {to.x - from.x, to.y - from.y, to.z - from.z}, game.score};
    tape_free(&flight);
    return result;
}

static void the_pad_takes_off_steers_and_fires(void **folder) {
    (void)folder;
    start_game();
    assert_true(front_end.supports_no_game && front_end.descriptors > 10);
    front_end.loud_samples = 0;
    run_frames(2 * SECOND, BUTTON(R2));
    front_end.stick_x = INT16_MAX;
    run_frames(2 * SECOND, BUTTON(B) | BUTTON(Y));
    assert_int_equal(front_end.polls, front_end.frames);
    assert_int_equal(front_end.samples, 800 * front_end.frames);
    assert_true(front_end.loud_samples > 10000);
    outcome flown = stored_outcome();
    assert_true(flown.travel.y < -LANDER_TILE && flown.travel.x > LANDER_TILE);
    assert_int_not_equal(flown.score, LANDER_START_SCORE);
}

static void a_digital_trigger_works_as_the_first_thing_touched(void **folder) {
    (void)folder;
    start_with(NULL);
    core.reset();
    run_frames(2, 0);
    run_frames(2 * SECOND, BUTTON(R2));
    assert_true(stored_outcome().travel.y < -LANDER_TILE);
}

static void the_mouse_takes_off_and_steers(void **folder) {
    (void)folder;
    start_game();
    front_end.mouse_left = true;
    run_frames(2 * SECOND, 0);
    front_end.mouse_x = -10;
    run_frames(2 * SECOND, 0);
    outcome flown = stored_outcome();
    assert_true(flown.travel.y < -LANDER_TILE && flown.travel.x < -LANDER_TILE);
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
    assert_true(stored_outcome().info.rewound);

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

    for (size_t length = 0; length < size; length++)
        assert_false(core.unserialize(state, length));
    for (size_t i = 0; i < size; i += 1 + i / 16) {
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
    lander_replay_info info = stored_outcome().info;
    assert_true(!info.rewound && info.speed == 50 && info.assist == LANDER_ASSIST_OFF);
}

static void a_replay_plays_and_a_reset_starts_it_again(void **folder) {
    (void)folder;
    front_end.view = "classic";
    start_with(HOP);
    run_frames(SECOND, 0);
    uint32_t after_a_second = front_end.picture_hash;
    run_frames(SECOND, 0);
    assert_int_not_equal(front_end.picture_hash, after_a_second);
    core.reset();
    run_frames(SECOND, 0);
    assert_int_equal(front_end.picture_hash, after_a_second);
}

static void a_bad_replay_is_refused_by_name_and_line(void **folder) {
    (void)folder;
    static const char BAD[] = "lander-replay 1\n5 512 512 X\n";
    front_end_open();
    assert_false(
        core.load_game(&(struct retro_game_info){"/games/bad.replay", BAD, strlen(BAD), NULL}));
    assert_ptr_equal(strstr(front_end.message, "bad.replay:2: "), front_end.message);
    assert_true(core.load_game(NULL));
}

static void options_take_effect_at_once(void **folder) {
    (void)folder;
    start_with(HOP);
    tap(BUTTON(B)); // pauses
    uint32_t horizon = front_end.picture_hash;
    front_end.view = "classic";
    run_frames(1, 0);
    assert_int_equal(front_end.picture_hash, horizon);
    front_end.options_changed = true;
    run_frames(1, 0);
    assert_int_not_equal(front_end.picture_hash, horizon);

    struct retro_system_av_info info;
    core.get_system_av_info(&info);
    const char *key = "lander_resolution ";
    for (char *line = front_end.options.bytes; (line = strstr(line, key)); line++) {
        char size[16] = "";
        line += strlen(key);
        front_end.resolution = strncat(size, line, strcspn(line, "\n"));
        front_end.options_changed = true;
        run_frames(1, 0);
        assert_int_equal(front_end.width, strtol(size, NULL, 10));
        assert_int_equal(front_end.width, front_end.geometry_width);
        assert_true(front_end.width <= info.geometry.max_width);
        assert_true(front_end.height <= info.geometry.max_height);
    }
}

static void an_old_front_end_gets_the_same_options_and_needs_no_saves(void **folder) {
    (void)folder;
    front_end_open();
    char *options = strdup(front_end.options.bytes);
    front_end_close();
    front_end = (front_end_state){.knows_only_variables = true, .has_no_saves = true};
    start_game();
    assert_string_equal(front_end.options.bytes, options);
    free(options);
    run_frames(2 * SECOND, BUTTON(B));
    core.unload_game();
    assert_int_equal(count_entries("."), 0);
}

#define core_test(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        core_test(the_pad_takes_off_steers_and_fires),
        core_test(a_digital_trigger_works_as_the_first_thing_touched),
        core_test(the_mouse_takes_off_and_steers),
        core_test(a_state_continues_identically_even_in_a_later_run),
        core_test(a_cut_or_altered_state_is_refused_and_changes_nothing),
        core_test(frames_run_again_store_no_second_score),
        core_test(a_replay_plays_and_a_reset_starts_it_again),
        core_test(a_bad_replay_is_refused_by_name_and_line),
        core_test(options_take_effect_at_once),
        core_test(an_old_front_end_gets_the_same_options_and_needs_no_saves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
