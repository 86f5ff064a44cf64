// The music, as the whole app plays it.
#include "app/film.h"
#include "app/snapshot/snapshot.h"
#include "fixture.h"
#include "sound/rig.h"

enum { PICTURE = SAMPLE_RATE / 60, SILENT = -120, CLICK = 30 };

static activity_set *activities(void) {
    return (activity_set *)app_inspect(game).context.activities;
}

// Returns the level of what it recorded.
static double listen(int pictures) {
    int from = recorded;
    for (int i = 0; i < pictures; i++) {
        app_advance(game, FRAME);
        app_mix(game, tape_extend(PICTURE), PICTURE);
    }
    return level(from, recorded);
}

// Lets the last piece fade, and clears the tape.
static void settle(void) {
    recorded = 0;
    listen(20);
    recorded = 0;
}

static void start_course(void) {
    play_builtin(game, BUILTIN_LESSONS);
    settle();
}

static void the_title_has_music_at_its_own_volume(void **state) {
    (void)state;
    double levels[3];
    static const char *const VOLUMES[] = {"100", "50", "0"};
    for (int i = 0; i < 3; i++) {
        reopen();
        assert_true(app_override(game, "music", VOLUMES[i]));
        recorded = 0;
        levels[i] = listen(30);
    }
    assert_between(levels[0], -36, -24);
    assert_between(levels[0] - levels[1], 5.9, 6.1);
    assert_true(levels[2] < SILENT);
    tap(game, KEY_DOWN);
    assert_true(listen(3) > -50);

    app_override(game, "music", "100");
    app_override(game, "mute", "on");
    settle();
    assert_true(listen(10) < SILENT);
}

static void the_original_has_none(void **state) {
    (void)state;
    for (int is_1987 = 0; is_1987 <= 1; is_1987++) {
        reopen();
        settle();
        app_new_game(game);
        if (is_1987)
            activities_play(activities(), GAME_1987);
        run_seconds(game, 10); // the tank fills
        settle();
        assert_true(listen(30) < SILENT);
    }
}

static void a_pause_thins_it_and_a_retry_does_not_restart_it(void **state) {
    (void)state;
    const music_state *now = &activities()->music.now;
    start_course();
    assert_true(now->piece >= PIECE_SEA && now->layers & 1 << LAYER_TUNE);
    listen(30);
    int32_t pulse = now->pulse;
    start_course();
    assert_true(now->pulse > pulse || now->bar > 0);
    tap(game, KEY_ESCAPE);
    assert_true(listen(1) > -50);
    assert_int_equal(now->wanted_layers, LAYERS_AT_REST);
}

static void two_players_hear_it_in_the_middle(void **state) {
    (void)state;
    play_builtin(game, BUILTIN_LESSONS);
    activities_obey(activities(), (app_command){DO_RETRY_AS_PAIR, 0});
    assert_non_null(status_of(game).friend);
    settle();
    assert_true(listen(30) > -45);
    assert_between(level_of_ear(LEFT, 0, recorded) - level_of_ear(RIGHT, 0, recorded), -4, 4);
}

// The ship stays on the pad, where nothing hisses to hide a click.
static void rewinding_leaves_it_as_it_was(void **state) {
    (void)state;
    static int16_t unbroken[40 * PICTURE][2];
    for (int rewinds = 0; rewinds <= 1; rewinds++) {
        reopen();
        start_course();
        run_seconds(game, 3);
        uint32_t tick = app_tick(game);
        key(game, KEY_LETTER('R'), rewinds);
        listen(20);
        assert_int_equal(app_tick(game) < tick, rewinds);
        key(game, KEY_LETTER('R'), false);
        assert_true(listen(20) > -45);
        if (!rewinds)
            memcpy(unbroken, tape, sizeof unbroken);
    }
    assert_memory_equal(tape, unbroken, sizeof unbroken);
}

static void load(const uint8_t *bytes, bool is_rerun) {
    assert_true(app_snapshot_load(game, bytes, SNAPSHOT_SIZE, is_rerun, &(lander_error){0}));
}

static void a_state_loads_without_a_click_and_goes_on_as_it_did(void **state) {
    (void)state;
    static uint8_t bytes[SNAPSHOT_SIZE];
    static int16_t first[9 * PICTURE][2];
    start_course();
    app_snapshot_save(game, bytes);
    listen(9);
    memcpy(first, tape, sizeof first);
    for (int pictures = 1; pictures <= 9; pictures += 2) {
        load(bytes, false);
        load(bytes, false);
        listen(pictures);
    }
    assert_in_range(sharpest_edge(0, recorded), 0, CLICK);
    assert_memory_equal(tape[recorded - 9 * PICTURE + SPLICE_END], first[SPLICE_END],
                        sizeof first - sizeof *first * SPLICE_END);

    load(bytes, true);
    listen(9);
    assert_memory_equal(tape[recorded - 9 * PICTURE], first, sizeof first);
    assert_true(sharpest_edge(0, recorded) > CLICK); // the measure does notice a bare join
}

static double level_of_film(void) {
    static film reel;
    reel = (film){0};
    run_seconds(game, 11);
    assert_true(film_cut(&reel, &session_of(game)->timeline, 150, 160, (picture_style){0}, NULL));
    recorded = 0;
    for (uint32_t tick = 150; tick < 160; tick++)
        recorded += (int)film_mix(&reel, tick, tape[recorded]);
    film_close(&reel);
    return level(0, recorded);
}

static void a_film_has_its_games_music(void **state) {
    (void)state;
    start_course();
    assert_between(level_of_film(), -35, -22);
    app_new_game(game);
    assert_true(level_of_film() < SILENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(the_title_has_music_at_its_own_volume),
        APP_TEST(the_original_has_none),
        APP_TEST(a_pause_thins_it_and_a_retry_does_not_restart_it),
        APP_TEST(two_players_hear_it_in_the_middle),
        APP_TEST(rewinding_leaves_it_as_it_was),
        APP_TEST(a_state_loads_without_a_click_and_goes_on_as_it_did),
        APP_TEST(a_film_has_its_games_music),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
