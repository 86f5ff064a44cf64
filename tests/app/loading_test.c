// Long games, which are read and run a little in each frame.
#include "app/snapshot/snapshot.h"
#include "fixture.h"

// Its text takes two frames to read, and its ticks take fifteen to run.
enum { TICKS = 15 * TICKS_EACH_FRAME, MOST_FRAMES = 100 };

#define NAME "000001-2001-09-09.replay"
#define PATH STORAGE_REPLAYS NAME

static buffer long_game;
static uint32_t last_checksum;
static uint8_t saved[SNAPSHOT_SIZE], other[SNAPSHOT_SIZE];
static lander_error error;

// A few shots begin the game, and then the ship waits while the stick trembles.
static int make_long_game(void **state) {
    (void)state;
    static game_timeline timeline;
    timeline_begin(&timeline, (game_replay){.setup = setup_original(lander_original_start()),
                                            .terms.speed = LANDER_MAX_SPEED,
                                            .terms.assist = LANDER_ASSIST_FULL});
    for (uint32_t tick = 1; tick <= TICKS; tick++) {
        replay_add(&timeline.replay,
                   (lander_input){LANDER_STICK_CENTRE + tick % 2, LANDER_STICK_CENTRE,
                                  tick < 4 ? LANDER_FIRE : 0});
        timeline_step(&timeline);
        if (tick % LANDER_MAX_SPEED == 0)
            timeline_add_check(&timeline);
    }
    stored_game_write(&long_game, &timeline.replay, &(game_notes){.flight = 7}, false);
    last_checksum = simulation_checksum(&timeline.now);
    timeline_free(&timeline);
    return long_game.size > BYTES_EACH_FRAME ? 0 : -1;
}

static int free_long_game(void **state) {
    (void)state;
    buffer_free(&long_game);
    return 0;
}

static int set_up_long_game(void **state) {
    disk_put(&on, STORAGE_OWN_GAMES, "lander-own-games 1\nearlier-games-listed\nflight\t7\n");
    disk_put(&on, PATH, long_game.bytes);
    return set_up(state);
}

#define LONG_TEST(name) cmocka_unit_test_setup_teardown(name, set_up_long_game, tear_down)

static void run_frames(int count) {
    while (count-- > 0)
        app_advance(game, FRAME);
}

static bool is_loading(void) {
    return screen_of(game)->id == SCREEN_LOADING;
}

// No frame may run more than its share of the ticks, and the progress on show must say so.
static void wait_for_loading(void) {
    int frames = 0;
    int32_t shown = screen_of(game)->argument;
    assert_true(is_loading());
    for (; is_loading(); frames++) {
        assert_in_range(screen_of(game)->argument, shown,
                        shown + 100 * TICKS_EACH_FRAME / TICKS + 1);
        assert_true(frames < MOST_FRAMES);
        shown = screen_of(game)->argument;
        app_advance(game, 0);
    }
    assert_true(shown >= 90);
}

static void go_half_way(void) {
    for (int frames = 0; screen_of(game)->argument < 50; frames++) {
        assert_true(is_loading() && frames < MOST_FRAMES);
        app_advance(game, SECOND / 5);
    }
    assert_string_equal(app_status(game), "Loading 50%: Stop");
}

static void continue_at_once(void) {
    choose(game, "Continue");
    app_finish_loading(game);
    assert_int_equal(screen_of(game)->id, SCREEN_PAUSE);
}

static void assert_file_is_untouched(void) {
    assert_string_equal(disk_file(&on, PATH)->bytes, long_game.bytes);
}

static void fly_a_little(control way) {
    key(game, way, true);
    run_ticks(game, 20);
    key(game, way, false);
    tap(game, KEY_ESCAPE);
}

static void continuing_goes_by_steps_and_then_plays_on_in_the_same_file(void **state) {
    (void)state;
    choose(game, "Continue");
    wait_for_loading();
    assert_int_equal(screen_of(game)->id, SCREEN_PAUSE);
    assert_int_equal(checksum_of(game), last_checksum);
    assert_int_equal(track_length(&session_of(game)->track), TICKS);
    assert_int_equal(track_totals(&session_of(game)->track).shots, 3);
    choose(game, "Resume");
    key(game, KEY_LETTER('R'), true);
    run_seconds(game, 1);
    key(game, KEY_LETTER('R'), false);
    fly_a_little(KEY_SPACE);
    assert_int_equal(replay_run(disk_file(&on, PATH)).checksum, checksum_of(game));
    assert_true(disk_count_replays(&on) == 1 && on.problems == 0);
}

static void leaving_it_in_any_way_writes_nothing_and_it_can_be_continued_again(void **state) {
    (void)state;
    static const char SHORT[] = "lander-replay 1\n5 512 512 -\n";
    int64_t writes = on.writes;
    for (int way = 0; way < 4; way++) {
        choose(game, "Continue");
        go_half_way();
        if (way == 0)
            tap(game, KEY_ESCAPE);
        else if (way == 1)
            assert_true(app_watch(game, "short", SHORT, strlen(SHORT), &error));
        else if (way == 2)
            app_new_game(game);
        else
            reopen();
        run_frames(30);
        assert_holds(app_status(game), way == 1 ? "watching" : way == 2 ? "flying" : "Title");
        if (way == 1 || way == 2)
            leave_for_title(game);
        assert_int_equal(on.writes, writes);
    }
    continue_at_once();
    assert_string_equal(session_of(game)->autosave.name, NAME);
    assert_file_is_untouched();
}

static void muting_the_sound_does_not_stop_it(void **state) {
    (void)state;
    choose(game, "Continue");
    go_half_way();
    tap(game, KEY_LETTER('M'));
    assert_true(settings_of(game)->value[SETTING_MUTE]);
    wait_for_loading();
    assert_int_equal(checksum_of(game), last_checksum);
}

static void what_another_copy_plays_meanwhile_is_kept_even_after_a_torn_line(void **state) {
    (void)state;
    buffer_add(disk_file(&on, PATH), "1 51", 4);
    choose(game, "Continue");
    go_half_way();
    app *first = game;
    game = rig_open(&on, 2);
    continue_at_once();
    choose(game, "Resume");
    fly_a_little(KEY_SPACE);
    rig_close(game);
    game = first;
    int64_t writes = on.writes;
    wait_for_loading();
    assert_holds(notice_of(game), "another window");
    assert_string_equal(app_status(game), "Title: Continue");
    assert_int_equal(on.writes, writes);
}

static void damage_late_in_it_is_found_and_the_sound_part_goes_on_apart(void **state) {
    (void)state;
    char *digit = strstr(disk_file(&on, PATH)->bytes, "check 30000 ") + strlen("check 30000 ");
    *digit = *digit == '0' ? '1' : '0';
    choose(game, "Continue");
    run_frames(20);
    assert_int_equal(screen_of(game)->id, SCREEN_DAMAGE);
    choose(game, "Go on");
    assert_true(is_loading());
    run_frames(40);
    assert_int_equal(screen_of(game)->id, SCREEN_PAUSE);
    assert_int_equal(session_of(game)->timeline.tick, 30000 - LANDER_MAX_SPEED);
    assert_int_equal(disk_file(&on, PATH)->size, long_game.size);
}

// Leaves a state from before the end of the game's file, and the app freshly opened.
static uint32_t save_a_state(void) {
    continue_at_once();
    choose(game, "Resume");
    key(game, KEY_SPACE, true);
    run_ticks(game, 10);
    app_snapshot_save(game, saved);
    uint32_t checksum = checksum_of(game);
    fly_a_little(KEY_SPACE);
    reopen();
    return checksum;
}

static void load(const uint8_t *bytes, bool is_rerun) {
    assert_true(app_snapshot_load(game, bytes, SNAPSHOT_SIZE, is_rerun, &error));
}

static void a_state_loads_by_steps_with_its_past_and_with_the_keys_as_they_are(void **state) {
    (void)state;
    uint32_t checksum = save_a_state();
    load(saved, false);
    wait_for_loading();
    assert_string_equal(app_status(game), "flying");
    assert_int_equal(checksum_of(game), checksum);
    assert_int_equal(intent_of(game).buttons, 0);
    fly_a_little(KEY_LETTER('A'));
    assert_int_equal(replay_run(stored_replay(game, &on)).checksum, checksum_of(game));
    assert_true(disk_count_replays(&on) == 2 && on.problems == 0);
}

static void storing_a_game_after_a_state_reads_only_the_journal(void **state) {
    (void)state;
    save_a_state();
    for (int round = 0; round < 4; round++) {
        if (round == 2)
            reopen();
        load(saved, false);
        app_finish_loading(game);
        on.asked = 0;
        fly_a_little(round % 2 ? KEY_LETTER('A') : KEY_LETTER('D'));
        assert_int_equal(on.asked, 0);
    }
    assert_int_equal(disk_count_replays(&on), 2);
}

static void a_file_that_has_changed_is_read_again(void **state) {
    (void)state;
    continue_at_once();
    choose(game, "Resume");
    app_snapshot_save(game, saved);
    leave_for_title(game);
    load(saved, false);
    app_finish_loading(game);
    app *first = game;
    game = rig_open(&on, 2);
    continue_at_once();
    choose(game, "Resume");
    fly_a_little(KEY_SPACE);
    uint32_t theirs = checksum_of(game);
    rig_close(game);
    game = first;
    fly_a_little(KEY_LETTER('F'));
    assert_int_equal(replay_run(disk_file(&on, PATH)).checksum, theirs);
    assert_int_equal(disk_count_replays(&on), 2);
}

static void a_state_that_is_saved_meanwhile_is_the_one_being_loaded(void **state) {
    (void)state;
    uint32_t checksum = save_a_state();
    load(saved, false);
    go_half_way();
    assert_false(app_snapshot_load(game, saved, 100, false, &error));
    app_snapshot_save(game, other);
    load(other, true);
    assert_int_equal(checksum_of(game), checksum);
    assert_false(store_of(game)->io.is_read_only);
    assert_int_equal(session_of(game)->timeline.tick, TICKS + 10);
}

static void stopping_a_state_leaves_the_game_in_hand_paused_and_whole(void **state) {
    (void)state;
    save_a_state();
    app_new_game(game);
    key(game, KEY_SPACE, true);
    run_ticks(game, 20);
    key(game, KEY_SPACE, false);
    uint32_t checksum = checksum_of(game);
    load(saved, false);
    go_half_way();
    tap(game, KEY_ESCAPE);
    run_frames(30);
    assert_int_equal(screen_of(game)->id, SCREEN_PAUSE);
    assert_int_equal(checksum_of(game), checksum);
    assert_int_equal(replay_run(stored_replay(game, &on)).checksum, checksum);
}

static const watch_activity *watch_long_game(void) {
    assert_true(app_watch(game, "long", long_game.bytes, long_game.size, &error));
    return &app_inspect(game).context.activities->watch;
}

static void end_reaches_the_last_tick_by_steps_in_a_replay_that_has_just_opened(void **state) {
    (void)state;
    const watch_activity *watch = watch_long_game();
    tap(game, KEY_END);
    for (uint32_t before = 0; watch->timeline.tick < TICKS; app_advance(game, FRAME)) {
        assert_in_range(watch->scout.tick, before + 1, before + TICKS_EACH_FRAME);
        before = watch->scout.tick;
    }
    assert_int_equal(checksum_of(game), last_checksum);
    tap(game, KEY_LEFT);
    assert_int_equal(app_tick(game), TICKS - 1);
}

static void a_later_seek_takes_the_place_of_end(void **state) {
    (void)state;
    watch_long_game();
    tap(game, KEY_SPACE);
    tap(game, KEY_END);
    run_frames(3);
    tap(game, KEY_HOME);
    run_frames(30);
    assert_int_equal(app_tick(game), 0);
}

static void taking_over_late_in_a_replay_goes_by_steps(void **state) {
    (void)state;
    watch_long_game();
    tap(game, KEY_END);
    run_frames(30);
    tap(game, KEY_LETTER('T'));
    wait_for_loading();
    assert_string_equal(app_status(game), "flying");
    fly_a_little(KEY_SPACE);
    played_replay played = replay_run(stored_replay(game, &on));
    assert_true(played.terms.practice && played.ticks == TICKS + 20);
    assert_file_is_untouched();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LONG_TEST(continuing_goes_by_steps_and_then_plays_on_in_the_same_file),
        LONG_TEST(leaving_it_in_any_way_writes_nothing_and_it_can_be_continued_again),
        LONG_TEST(muting_the_sound_does_not_stop_it),
        LONG_TEST(what_another_copy_plays_meanwhile_is_kept_even_after_a_torn_line),
        LONG_TEST(damage_late_in_it_is_found_and_the_sound_part_goes_on_apart),
        LONG_TEST(a_state_loads_by_steps_with_its_past_and_with_the_keys_as_they_are),
        LONG_TEST(storing_a_game_after_a_state_reads_only_the_journal),
        LONG_TEST(a_file_that_has_changed_is_read_again),
        LONG_TEST(a_state_that_is_saved_meanwhile_is_the_one_being_loaded),
        LONG_TEST(stopping_a_state_leaves_the_game_in_hand_paused_and_whole),
        LONG_TEST(end_reaches_the_last_tick_by_steps_in_a_replay_that_has_just_opened),
        LONG_TEST(a_later_seek_takes_the_place_of_end),
        LONG_TEST(taking_over_late_in_a_replay_goes_by_steps),
    };
    return cmocka_run_group_tests(tests, make_long_game, free_long_game);
}
