// Nothing is lost: recording, scores, settings, and storage that misbehaves.
#include <stdio.h>
#include <stdlib.h>

#include "fixture.h"

#define FIRST STORAGE_REPLAYS "000001-2001-09-09.replay"

static void a_killed_game_continues_without_its_torn_line(void **state) {
    (void)state;
    go_to(game, "Free flight");
    fly_for(game, 7.9F);
    uint32_t reached = session_of(game)->timeline.tick;
    rig_kill(game);
    played_replay stored = replay_run(disk_file(&on, FIRST));
    assert_in_range(reached - stored.ticks, 0, LANDER_TICKS_PER_SECOND);
    buffer_print(disk_file(&on, FIRST), "3 512 5");

    game = rig_open(&on, 2);
    assert_string_equal(app_status(game), "Title: Continue");
    tap(game, KEY_ENTER);
    assert_int_equal(checksum_of(game), stored.checksum);
    choose(game, "Resume");
    fly_for(game, 2);
    tap(game, KEY_ESCAPE);
    stored = replay_run(disk_file(&on, FIRST));
    assert_int_equal(stored.checksum, checksum_of(game));
    assert_int_equal(stored.terms.assist, LANDER_ASSIST_FULL);
    assert_int_equal(disk_count_replays(&on), 1);
    assert_int_equal(on.problems, 0);
}

static void games_have_their_own_seeds_but_1987_has_the_original(void **state) {
    (void)state;
    app_override(game, "speed", "30");
    go_to(game, "The original");
    play_terms terms = session_of(game)->timeline.replay.terms;
    lander_start original = lander_original_start();
    lander_start start = setup_start(session_of(game)->timeline.replay.setup);
    assert_memory_equal(&start, &original, sizeof original);
    assert_true(terms.assist == LANDER_ASSIST_OFF && terms.speed == 15 &&
                view_of(game) == VIEW_CLASSIC);
    app_new_game(game);
    uint32_t first = checksum_of(game);
    app_new_game(game);
    assert_int_not_equal(checksum_of(game), first);
    assert_int_not_equal(view_of(game), VIEW_CLASSIC);
}

static void being_1987_is_stated_and_does_not_follow_from_the_seed(void **state) {
    (void)state;
    static const struct {
        const char *statement;
        bool is_1987;
    } CASES[] = {{"# game: 1987\n", true},
                 {"# game: free flight\n", false},
                 {"", true /* as 1.0 stored it */}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        char text[96];
        snprintf(text, sizeof text, "lander-replay 1\n%s5 512 512 T\n", CASES[i].statement);
        rig_close(game);
        disk_put(&on, FIRST, text);
        game = rig_open(&on, i);
        choose(game, "Continue");
        assert_int_equal(view_of(game) == VIEW_CLASSIC, CASES[i].is_1987);
    }
}

static void a_score_has_its_replay_and_outlives_settings(void **state) {
    (void)state;
    finish_a_game(game, 3);
    played_replay played = replay_run(stored_replay(game, &on));
    assert_true(played.is_finished);
    char before[256];
    char expected[64];
    snprintf(before, sizeof before, "%s", disk_file(&on, STORAGE_SCORES)->bytes);
    snprintf(expected, sizeof expected, "off\t15\t%d\tno\t2001-09-09", played.score);
    assert_holds(before, expected);
    choose(game, "Title");
    assert_null(item_of(game, "Continue"));
    choose(game, "Settings");
    assert_string_equal(item_of(game, "View distance")->value, "256 tiles");
    assert_string_equal(item_of(game, "Game speed")->value, "100%");
    choose(game, "Game speed");
    assert_string_equal(item_of(game, "Game speed")->value, "133%");

    reopen();
    assert_int_equal(settings_of(game)->value[SETTING_SPEED], 20);
    assert_int_equal(settings_of(game)->value[SETTING_ASSIST],
                     LANDER_ASSIST_FULL); // an override is not stored
    assert_string_equal(disk_file(&on, STORAGE_SCORES)->bytes, before);
    go_to(game, "High scores");
    choose(game, "1.");
    tap(game, KEY_END);
    assert_int_equal(checksum_of(game), played.checksum);
}

static void only_fair_games_enter(void **state) {
    (void)state;
    static const char *const UNFAIR[] = {"lander-replay 1\nscore 700\n5 511 511 -\n",
                                         "lander-replay 1\npractice\n5 511 511 -\n"};
    for (int i = 0; i < 2; i++) {
        disk_put(&on, FIRST, UNFAIR[i]);
        reopen();
        choose(game, "Continue");
        choose(game, "Resume");
        lose_all_lives(game);
        assert_int_equal(count_scores(&on), 0);
    }
}

static void no_game_is_pruned_even_without_its_score(void **state) {
    (void)state;
    finish_a_game(game, 1);
    disk_remove(&on, STORAGE_SCORES);
    for (int i = 0; i < 60; i++) {
        app_override(game, "assist", "full");
        app_new_game(game);
        fly_for(game, 1.1F);
    }
    assert_int_equal(disk_count_replays(&on), 61);
    assert_true(replay_run(disk_file(&on, FIRST)).is_finished);
}

static void a_game_that_stays_on_the_pad_is_not_stored(void **state) {
    (void)state;
    go_to(game, "Free flight");
    run_seconds(game, 5);
    tap(game, KEY_ESCAPE);
    choose(game, "End game");
    reopen();
    assert_true(disk_count_replays(&on) == 0 && count_scores(&on) == 0);
}

static void a_name_is_never_used_twice(void **state) {
    (void)state;
    static const char *const LOST[] = {"", STORAGE_GAME_COUNT, STORAGE_SCORES};
    for (int i = 0; i < 3; i++) {
        char name[32];
        finish_a_game(game, i + 1);
        assert_int_equal(strtol(session_of(game)->autosave.name, NULL, 10), i + 1);
        snprintf(name, sizeof name, STORAGE_REPLAYS "mine-%d.replay", i);
        disk_rename(&on, replay_path(session_of(game)->autosave.name).text, name);
        disk_remove(&on, LOST[(i + 1) % 3]);
        reopen();
    }
}

static void a_score_plays_its_own_game_or_none(void **state) {
    (void)state;
    finish_a_game(game, 1);
    disk_rename(&on, FIRST, STORAGE_REPLAYS "mine.replay");
    finish_a_game(game, 5);
    for (int round = 0; round < 2; round++) {
        reopen();
        go_to(game, "High scores");
        choose(game, "1.");
        assert_int_equal(screen_of(game)->id, SCREEN_SCORES);
        assert_holds(notice_of(game), "missing");
        if (round == 0) // as release 1.0 would have named it
            disk_rename(&on, STORAGE_REPLAYS "000002-2001-09-09.replay", FIRST);
    }
}

static void dates_are_the_players_own_and_follow_the_clock(void **state) {
    (void)state;
    on.later = (app_time){.seconds = 113 * 86400 + 18 * 3600, .offset = 13 * 3600};
    finish_a_game(game, 1);
    assert_string_equal(session_of(game)->autosave.name, "000001-2002-01-01.replay");
    on.later.seconds += 3 * 86400;
    finish_a_game(game, 2);
    assert_holds(disk_file(&on, STORAGE_SCORES)->bytes, "\t2002-01-01\t");
    assert_holds(disk_file(&on, STORAGE_SCORES)->bytes, "\t2002-01-04\t");
}

static void rebind(app *copy, const char *label, control which) {
    choose(copy, "Settings");
    choose(copy, "Keys and buttons");
    choose(copy, label);
    tap(copy, which);
    tap(copy, KEY_ESCAPE);
    tap(copy, KEY_ESCAPE);
}

static void pass_lesson(app *copy, int number) {
    settings_store_progress((settings_store *)&store_of(copy)->settings, SETTING_LESSONS_PASSED,
                            1 << number);
}

static void two_copies_lose_nothing_of_each_other(void **state) {
    (void)state;
    disk_put(&on, STORAGE_SETTINGS, "bind_fire = F, Pad X   # my thumb\n");
    reopen();
    app *other = rig_open(&on, 2);
    rebind(game, "Fire", KEY_LETTER('X'));
    rebind(other, "Land", KEY_LETTER('H'));
    rebind(other, "Fire", CONTROL_PAD + PAD_LEFT_STICK);
    pass_lesson(game, 0);
    pass_lesson(other, 2);
    finish_a_game(game, 1);
    finish_a_game(other, 2);
    finish_a_game(game, 3);
    rig_close(other);
    reopen();
    assert_true(count_scores(&on) == 3 && disk_count_replays(&on) == 3);
    assert_holds(disk_file(&on, STORAGE_SETTINGS)->bytes, "bind_fire = X, Pad L3   # my thumb\n");
    assert_true(binding_has(&settings_of(game)->bound[ACTION_LAND], KEY_LETTER('H')));
    assert_int_equal(settings_of(game)->value[SETTING_LESSONS_PASSED], 5);
}

static void damaged_settings_and_scores_are_set_aside(void **state) {
    (void)state;
    const char *scores = "lander-scores 1\nfull\t15\t900\tno\t2001-01-01\t1\ta.replay\nfull\t15\t8";
    disk_put(&on, STORAGE_SCORES ".damaged-1", "earlier");
    disk_put(&on, STORAGE_SCORES, scores);
    disk_put(&on, STORAGE_SETTINGS, "volume");
    buffer_add(disk_file(&on, STORAGE_SETTINGS), "\0\0", 2);
    reopen();
    finish_a_game(game, 1);
    assert_int_equal(on.problems, 2);
    assert_string_equal(disk_file(&on, STORAGE_SCORES ".damaged-1")->bytes, "earlier");
    assert_string_equal(disk_file(&on, STORAGE_SCORES ".damaged-2")->bytes, scores);
    assert_int_equal(disk_file(&on, STORAGE_SETTINGS ".damaged-1")->size, 8);
    assert_int_equal(count_scores(&on), 2);
}

static void newer_files_are_left_alone(void **state) {
    (void)state;
    disk_put(&on, STORAGE_SCORES, "lander-scores 99\nwho knows\n");
    disk_put(&on, FIRST, "lander-replay 99\nwho knows\n");
    reopen();
    assert_null(item_of(game, "Continue"));
    finish_a_game(game, 1);
    run_seconds(game, 10);
    assert_string_equal(disk_file(&on, FIRST)->bytes, "lander-replay 99\nwho knows\n");
    assert_string_equal(disk_file(&on, STORAGE_SCORES)->bytes, "lander-scores 99\nwho knows\n");
    assert_int_equal(on.problems, 1);
    assert_holds(on.last_problem, "newer");
}

static void a_full_disk_is_reported_once_and_made_good_later(void **state) {
    (void)state;
    on.is_full = true;
    tap(game, KEY_LETTER('M'));
    finish_a_game(game, 1);
    finish_a_game(game, 2);
    assert_int_equal(on.problems, 1);
    assert_holds(on.last_problem, "Make room");
    choose(game, "Title");
    go_to(game, "Games");
    assert_int_equal(menu_of(game)->count, 3);
    on.is_full = false;
    run_seconds(game, 3);
    assert_null(strstr(notice_of(game), "full"));
    rig_kill(game);
    game = rig_open(&on, 2);
    assert_true(count_scores(&on) == 2 && disk_count_replays(&on) == 2);
    const char *best = store_of(game)->scores.list.entries[0].replay;
    assert_true(replay_run(disk_file(&on, replay_path(best).text)).is_finished);
    assert_true(settings_of(game)->value[SETTING_MUTE]);
}

static void the_last_of_the_room_goes_to_the_score(void **state) {
    (void)state;
    on.largest_file = 200;
    finish_a_game(game, 1);
    assert_int_equal(count_scores(&on), 1);
    assert_holds(on.last_problem, "Make room");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(a_killed_game_continues_without_its_torn_line),
        APP_TEST(games_have_their_own_seeds_but_1987_has_the_original),
        APP_TEST(being_1987_is_stated_and_does_not_follow_from_the_seed),
        APP_TEST(a_score_has_its_replay_and_outlives_settings),
        APP_TEST(only_fair_games_enter),
        APP_TEST(no_game_is_pruned_even_without_its_score),
        APP_TEST(a_game_that_stays_on_the_pad_is_not_stored),
        APP_TEST(a_name_is_never_used_twice),
        APP_TEST(a_score_plays_its_own_game_or_none),
        APP_TEST(dates_are_the_players_own_and_follow_the_clock),
        APP_TEST(two_copies_lose_nothing_of_each_other),
        APP_TEST(damaged_settings_and_scores_are_set_aside),
        APP_TEST(newer_files_are_left_alone),
        APP_TEST(a_full_disk_is_reported_once_and_made_good_later),
        APP_TEST(the_last_of_the_room_goes_to_the_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
