// Pacing, looking ahead, rewinding and seeking.
#include <stdio.h>
#include <string.h>

#include "maths/fixed.h"
#include "rig.h"

static const control KEYS[] = {KEY_LETTER('W'), KEY_LETTER('A'), KEY_LETTER('S'),
                               KEY_LETTER('D'), KEY_SPACE,       KEY_LETTER('F')};

static void fumble(app *game, uint32_t *seed) {
    key(game, KEYS[next_random(seed) % 6], next_random(seed) % 5 < 2);
}

static app *open_game(disk *on, const char *assist, const char *speed) {
    app *game = rig_open(on, 1);
    assert_true(app_override(game, "assist", assist) && app_override(game, "speed", speed));
    app_new_game(game);
    return game;
}

static void the_rate_of_pictures_changes_nothing(void **state) {
    (void)state;
    static const uint64_t RATES[] = {30, 60, 144, 240};
    buffer first = {0};
    for (int i = 0; i < 4; i++) {
        disk on = {0};
        app *game = open_game(&on, "full", "15");
        uint32_t seed = 5;
        uint32_t fumbled = 0;
        for (uint64_t frame = 0; frame < 20 * RATES[i]; frame++) {
            for (; fumbled <= session_of(game)->timeline.tick; fumbled++)
                fumble(game, &seed);
            app_advance(game,
                        (uint32_t)((frame + 1) * SECOND / RATES[i] - frame * SECOND / RATES[i]));
            app_inspect(game);
        }
        assert_int_equal(session_of(game)->timeline.tick, 300);
        buffer text = {0};
        assert_true(app_replay_text(game, i == 0 ? &first : &text));
        if (i > 0)
            assert_string_equal(text.bytes, first.bytes);
        buffer_free(&text);
        rig_close(game);
        disk_free(&on);
    }
    buffer_free(&first);
}

static void a_slow_display_does_not_slow_the_game(void **state) {
    (void)state;
    disk on = {0};
    app *game = open_game(&on, "full", "50");
    for (int i = 0; i < 8; i++)
        app_advance(game, SECOND / 2);
    assert_int_equal(session_of(game)->timeline.tick, 200);
    rig_close(game);
    disk_free(&on);
}

static void input_moves_the_ship_in_the_very_next_frame(void **state) {
    (void)state;
    static const char *const ASSISTS[] = {"off", "steady", "full"};
    for (int i = 0; i < 3; i++) {
        lander_ship shown[2];
        for (int steers = 0; steers < 2; steers++) {
            disk on = {0};
            app *game = open_game(&on, ASSISTS[i], "15");
            key(game, KEY_SPACE, true);
            run_ticks(game, 20);
            app_advance(game, FRAME);
            key(game, KEY_LETTER('A'), steers);
            app_advance(game, SECOND / 240);
            assert_int_equal(session_of(game)->timeline.tick, 20);
            shown[steers] = app_inspect(game).hud.shown.ship;
            rig_close(game);
            disk_free(&on);
        }
        assert_true(magnitude((int32_t)(shown[0].heading - shown[1].heading)) > UINT32_MAX / 3600);
    }
}

static void the_ship_glides_whatever_the_input_does(void **state) {
    (void)state;
    disk on = {0};
    app *game = open_game(&on, "full", "15");
    uint32_t seed = 9;
    lander_ship before = app_inspect(game).hud.shown.ship;
    for (int frame = 0; frame < 240 * 10; frame++) {
        if (frame % 7 == 0)
            fumble(game, &seed);
        app_advance(game, SECOND / 240);
        lander_ship now = app_inspect(game).hud.shown.ship;
        vec3 step = vec_sub(now.position, before.position);
        // A whole tick moves it by up to half a tile and turns it by up to 34 degrees.
        assert_true(magnitude(step.x) < TILE / 20 && magnitude(step.y) < TILE / 20 &&
                    magnitude(step.z) < TILE / 20);
        assert_true(magnitude((int32_t)(now.heading - before.heading)) < UINT32_MAX / 360 * 12);
        before = now;
    }
    rig_close(game);
    disk_free(&on);
}

static void a_tap_between_ticks_is_not_lost(void **state) {
    (void)state;
    disk on = {0};
    app *game = open_game(&on, "off", "10");
    tap(game, CONTROL_MOUSE + MOUSE_RIGHT);
    app_advance(game, FRAME);
    run_ticks(game, 3);
    assert_int_equal(status_of(game).score, LANDER_START_SCORE - 1);
    rig_close(game);
    disk_free(&on);
}

static void a_minute_of_rewind_restores_the_exact_state(void **state) {
    (void)state;
    disk on = {0};
    app *game = open_game(&on, "full", "50");
    key(game, KEY_LETTER('W'), true);
    run_ticks(game, 300);
    key(game, KEY_LETTER('W'), false);
    tap(game, KEY_LETTER('L'));
    run_ticks(game, 33);
    uint32_t then = checksum_of(game);
    assist_memory mind = session_of(game)->seat->assist;
    assert_true(mind.homing);
    uint32_t seed = 3;
    for (int tick = 0; tick < 60 * 50; tick++) {
        key(game, KEYS[next_random(&seed) % 5], next_random(&seed) % 2);
        run_ticks(game, 1);
    }
    assert_int_equal(session_of(game)->timeline.tick, 3333);

    key(game, KEY_LETTER('R'), true);
    app_advance(game, SECOND); // one frame that outlasts the hold
    run_seconds(game, 19);
    assert_int_equal(session_of(game)->timeline.tick, 333);
    assert_int_equal(checksum_of(game), then);
    assert_memory_equal(&session_of(game)->seat->assist, &mind, sizeof mind);
    key(game, KEY_LETTER('R'), false);
    app_advance(game, 1);
    played_replay played = replay_run(stored_replay(game, &on));
    assert_true(played.terms.rewound && played.ticks == 333);
    rig_close(game);
    disk_free(&on);
}

static void any_assisted_or_rewound_game_replays_to_its_score(void **state) {
    (void)state;
    static const char *const ASSISTS[] = {"off", "steady", "full"};
    for (uint32_t round = 0; round < 9; round++) {
        disk on = {0};
        app *game = open_game(&on, ASSISTS[round % 3], round % 2 ? "15" : "37");
        uint32_t seed = round;
        for (int step = 0; step < 300 && screen_of(game)->id == SCREEN_FLYING; step++) {
            fumble(game, &seed);
            key(game, KEY_LETTER('R'), round >= 3 && step % 40 / 3 == 2);
            app_advance(game, next_random(&seed) % (SECOND / 4));
        }
        app_handle(game, (app_event){.kind = APP_FOCUS_LOST});
        played_replay played = replay_run(stored_replay(game, &on));
        assert_int_equal(played.score, status_of(game).score);
        assert_int_equal(played.checksum, checksum_of(game));
        assert_int_equal(played.terms.rewound, round >= 3);
        if (played.is_finished)
            assert_int_equal(store_of(game)->scores.list.entries[0].table.terms.rewound,
                             round >= 3);
        rig_close(game);
        disk_free(&on);
    }
}

// Long enough for the keyframes to be thinned.
static void seeking_anywhere_gives_the_state_of_a_straight_run(void **state) {
    (void)state;
    enum { TICKS = 40000, EVERY = 997 };
    static game_timeline timeline;
    static simulation now;
    uint32_t expected[TICKS / EVERY + 1];
    uint32_t seed = 4;
    game_replay flight = {.setup = setup_original(lander_original_start()), .terms.speed = 15};
    simulation_start(&now, flight.setup);
    for (uint32_t tick = 0; tick < TICKS; tick++) {
        if (tick % EVERY == 0)
            expected[tick / EVERY] = simulation_checksum(&now);
        lander_input input = {
            512, 512, (uint8_t)(LANDER_START | (next_random(&seed) % 60 ? 0 : LANDER_THRUST))};
        replay_add(&flight, input);
        simulation_tick(&now, input);
    }
    timeline_begin(&timeline, flight);
    timeline_seek(&timeline, TICKS);
    for (int i = 0; i < 60; i++) {
        uint32_t sample = next_random(&seed) % (TICKS / EVERY + 1);
        timeline_seek(&timeline, sample * EVERY);
        assert_int_equal(simulation_checksum(&timeline.now), expected[sample]);
    }
    timeline_free(&timeline);
}

static void a_replay_is_marked_paced_and_taken_over(void **state) {
    (void)state;
    const char *text = "lander-replay 1\nspeed 20\n20 512 512 -\n1 512 512 T\n79 512 512 -\n10 "
                       "1000 512 -\n402 512 512 -\n";
    disk on = {0};
    lander_error error;
    app *game = rig_open(&on, 1);
    assert_false(app_watch(game, "bad", "lander-replay 1\n1 2", 19, &error));
    assert_int_equal(screen_of(game)->id, SCREEN_TITLE);
    assert_true(app_watch(game, "hop", text, strlen(text), &error));
    int landings = 0;
    int crashes = 0;
    for (int i = 0; i < WATCH_MARKS; i++) {
        landings += app_inspect(game).context.activities->watch.marks[i] == MARK_LANDING &&
                    i > 22 && i < 100;
        crashes += app_inspect(game).context.activities->watch.marks[i] == MARK_CRASH && i >= 100 &&
                   i < 110;
        assert_true(!app_inspect(game).context.activities->watch.marks[i] || (i > 22 && i < 110));
    }
    assert_true(landings == 1 && crashes == 1);

    for (int i = 0; i < 9; i++)
        tap(game, KEY_UP);
    run_seconds(game, 1);
    assert_int_equal(app_inspect(game).context.activities->watch.timeline.tick, 16 * 20);
    for (int i = 0; i < 9; i++)
        tap(game, KEY_DOWN);
    run_seconds(game, 1);
    tap(game, KEY_LEFT);
    assert_string_equal(app_status(game), "watching 324/512");

    uint32_t shown = checksum_of(game);
    app_override(game, "assist", "off");
    tap(game, KEY_LETTER('T'));
    assert_int_equal(checksum_of(game), shown);
    lose_all_lives(game);
    played_replay played = replay_run(stored_replay(game, &on));
    assert_true(played.terms.practice && played.is_finished);
    assert_null(disk_file(&on, STORAGE_SCORES));
    rig_close(game);
    disk_free(&on);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rate_of_pictures_changes_nothing),
        cmocka_unit_test(a_slow_display_does_not_slow_the_game),
        cmocka_unit_test(input_moves_the_ship_in_the_very_next_frame),
        cmocka_unit_test(the_ship_glides_whatever_the_input_does),
        cmocka_unit_test(a_tap_between_ticks_is_not_lost),
        cmocka_unit_test(a_minute_of_rewind_restores_the_exact_state),
        cmocka_unit_test(any_assisted_or_rewound_game_replays_to_its_score),
        cmocka_unit_test(seeking_anywhere_gives_the_state_of_a_straight_run),
        cmocka_unit_test(a_replay_is_marked_paced_and_taken_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
