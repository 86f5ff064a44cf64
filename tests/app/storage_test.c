// Nothing is lost: recording, Continue, high scores, pruning, and storage that misbehaves.
#include <stdio.h>
#include <string.h>

#include "rig.h"

static world end;
static tape played;

static void fly_a_while(app *game, float seconds) {
    key(game, KEY_LETTER('W'), true);
    run_seconds(game, seconds);
    key(game, KEY_LETTER('W'), false);
}

// Each shot costs a point, so that scores differ.
static void finish_a_game(app *game, int shots) {
    app_override(game, "assist", "off");
    app_new_game(game);
    key(game, KEY_LETTER('F'), true);
    run_ticks(game, (uint32_t)shots);
    key(game, KEY_LETTER('F'), false);
    lose_all_lives(game);
}

static int count_scores(disk *on) {
    static score_list list;
    lander_error error;
    const buffer *text = disk_file(on, STORAGE_SCORES);
    if (!text)
        return 0;
    assert_int_equal(scores_read(&list, text->bytes, text->size, &error), SCORES_OK);
    return list.count;
}

static void a_killed_game_continues_without_its_torn_line(void **state) {
    (void)state;
    disk on = {0};
    disk left = {0};
    app *game = rig_open(&on, 1);
    choose(game, "Play");
    fly_a_while(game, 7.9F);
    disk_copy(&left, &on);
    buffer_print(stored_replay(game, &left), "3 512 5");

    app *next = rig_open(&left, 2);
    assert_string_equal(app_status(next), "Title: Continue");
    tap(next, KEY_ENTER);
    uint32_t tick = next->game.line.tick;
    assert_in_range(game->game.line.tick - tick, 0, LANDER_TICKS_PER_SECOND);
    timeline_seek(&game->game.line, tick);
    assert_int_equal(lander_game_checksum(app_game(next)), lander_game_checksum(app_game(game)));

    choose(next, "Resume");
    fly_a_while(next, 2);
    tap(next, KEY_ESCAPE);
    replay_run(stored_replay(next, &left), &played, &end);
    assert_int_equal(lander_game_checksum(&end.game), lander_game_checksum(app_game(next)));
    assert_int_equal(played.info.assist, LANDER_ASSIST_FULL);
    assert_int_equal(disk_count_replays(&left), 1);
    assert_int_equal(left.problems, 0);
    timeline_seek(&game->game.line, game->game.line.tape.ticks);
    app_destroy(game);
    app_destroy(next);
    disk_free(&on);
    disk_free(&left);
}

static void games_have_their_own_seeds_but_1987_has_the_original(void **state) {
    (void)state;
    disk on = {0};
    app *game = rig_open(&on, 1);
    app_override(game, "speed", "30");
    choose(game, "1987");
    lander_replay_info info = game->game.line.tape.info;
    lander_start original = lander_original_start();
    assert_memory_equal(&info.start, &original, sizeof original);
    assert_true(info.assist == LANDER_ASSIST_OFF && info.speed == 15 &&
                current_view(game) == VIEW_CLASSIC);
    app_new_game(game);
    uint32_t first = lander_game_checksum(app_game(game));
    app_new_game(game);
    assert_int_not_equal(lander_game_checksum(app_game(game)), first);
    assert_int_equal(current_view(game), VIEW_HORIZON);
    app_destroy(game);
    disk_free(&on);
}

static void a_score_has_its_replay_and_outlives_settings(void **state) {
    (void)state;
    disk on = {0};
    app *game = rig_open(&on, 1);
    finish_a_game(game, 3);
    replay_run(stored_replay(game, &on), &played, &end);
    assert_true(played.finished);
    buffer before = {0};
    buffer_print(&before, "%s", disk_file(&on, STORAGE_SCORES)->bytes);
    char expected[64];
    snprintf(expected, sizeof expected, "off\t15\t%d\tno\t2001-09-09", end.game.score);
    assert_non_null(strstr(before.bytes, expected));
    choose(game, "Title");
    assert_false(game->can_continue);
    choose(game, "Settings");
    choose(game, "Game speed");
    app_destroy(game);

    game = rig_open(&on, 2);
    assert_int_equal(game->chosen.value[SETTING_SPEED], 20);
    assert_int_equal(game->chosen.value[SETTING_ASSIST],
                     LANDER_ASSIST_FULL); // an override is not stored
    assert_string_equal(disk_file(&on, STORAGE_SCORES)->bytes, before.bytes);
    choose(game, "High scores");
    choose(game, "1.");
    tap(game, KEY_END);
    assert_int_equal(lander_game_checksum(app_game(game)), lander_game_checksum(&end.game));
    app_destroy(game);
    buffer_free(&before);
    disk_free(&on);
}

static void only_fair_games_enter(void **state) {
    (void)state;
    static const char *const UNFAIR[] = {"lander-replay 1\nscore 700\n5 511 511 -\n",
                                         "lander-replay 1\npractice\n5 511 511 -\n"};
    for (int i = 0; i < 2; i++) {
        disk on = {0};
        disk_put(&on, STORAGE_REPLAYS "000001-2001-01-01.replay", UNFAIR[i]);
        app *game = rig_open(&on, 1);
        choose(game, "Continue");
        choose(game, "Resume");
        lose_all_lives(game);
        assert_int_equal(count_scores(&on), 0);
        app_destroy(game);
        disk_free(&on);
    }
}

static void two_copies_lose_nothing_of_each_other(void **state) {
    (void)state;
    disk on = {0};
    app *one = rig_open(&on, 1);
    app *two = rig_open(&on, 2);
    change_setting(one, SETTING_VOLUME, 1);
    change_setting(two, SETTING_SPEED, 1);
    finish_a_game(one, 1);
    finish_a_game(two, 2);
    finish_a_game(one, 3);
    assert_int_equal(count_scores(&on), 3);
    assert_int_equal(disk_count_replays(&on), 3);

    app_new_game(one);
    run_seconds(one, 2);
    app *three = rig_open(&on, 3);
    assert_false(three->can_continue);
    assert_true(three->chosen.value[SETTING_VOLUME] == 80 &&
                three->chosen.value[SETTING_SPEED] == 20);
    app_destroy(one);
    app_destroy(two);
    app_destroy(three);
    disk_free(&on);
}

static void pruning_spares_high_scores_and_the_players_own_files(void **state) {
    (void)state;
    disk on = {0};
    disk_put(&on, STORAGE_REPLAYS "favourite.replay", "lander-replay 1\n");
    app *game = rig_open(&on, 1);
    finish_a_game(game, 1);
    for (int i = 0; i < KEPT_REPLAYS + 5; i++) {
        app_new_game(game);
        run_seconds(game, 1.1F);
    }
    assert_int_equal(disk_count_replays(&on), KEPT_REPLAYS + 2);
    assert_non_null(disk_file(&on, STORAGE_REPLAYS "favourite.replay"));
    assert_non_null(disk_file(&on, STORAGE_REPLAYS "000001-2001-09-09.replay"));
    assert_null(disk_file(&on, STORAGE_REPLAYS "000006-2001-09-09.replay"));
    assert_non_null(disk_file(&on, STORAGE_REPLAYS "000007-2001-09-09.replay"));
    app_destroy(game);
    disk_free(&on);
}

static void damaged_files_are_set_aside(void **state) {
    (void)state;
    const char *scores = "lander-scores 1\nfull\t15\t900\tno\t2001-01-01\t1\ta.replay\nfull\t15\t8";
    disk on = {0};
    disk_put(&on, STORAGE_SCORES ".damaged-1", "earlier");
    disk_put(&on, STORAGE_SCORES, scores);
    disk_put(&on, STORAGE_SETTINGS, "volume");
    buffer_add(disk_file(&on, STORAGE_SETTINGS), "\0\0", 2);
    disk_put(&on, STORAGE_REPLAYS "000001-2001-01-01.replay", "lander-replay 1\nnonsense\n");
    app *game = rig_open(&on, 1);
    finish_a_game(game, 1);
    assert_int_equal(on.problems, 3);
    assert_string_equal(disk_file(&on, STORAGE_SCORES ".damaged-1")->bytes, "earlier");
    assert_string_equal(disk_file(&on, STORAGE_SCORES ".damaged-2")->bytes, scores);
    assert_int_equal(disk_file(&on, STORAGE_SETTINGS ".damaged-1")->size, 8);
    assert_non_null(disk_file(&on, STORAGE_REPLAYS "000001-2001-01-01.replay.damaged-1"));
    assert_int_equal(count_scores(&on), 2);
    app_destroy(game);
    disk_free(&on);
}

static void newer_files_are_left_alone(void **state) {
    (void)state;
    disk on = {0};
    disk_put(&on, STORAGE_SCORES, "lander-scores 2\nwho knows\n");
    disk_put(&on, STORAGE_REPLAYS "000001-2001-01-01.replay", "lander-replay 2\nwho knows\n");
    app *game = rig_open(&on, 1);
    finish_a_game(game, 1);
    assert_non_null(disk_file(&on, STORAGE_REPLAYS "000001-2001-01-01.replay"));
    assert_string_equal(disk_file(&on, STORAGE_SCORES)->bytes, "lander-scores 2\nwho knows\n");
    assert_non_null(strstr(on.last_problem, "newer"));
    app_destroy(game);
    disk_free(&on);
}

static void a_full_disk_is_reported_once_and_made_good_later(void **state) {
    (void)state;
    disk on = {0};
    app *game = rig_open(&on, 1);
    on.is_full = true;
    change_setting(game, SETTING_VOLUME, 1);
    finish_a_game(game, 1);
    app_new_game(game);
    run_seconds(game, 3);
    assert_int_equal(on.problems, 1);
    on.is_full = false;
    lose_all_lives(game);
    replay_run(stored_replay(game, &on), &played, &end);
    assert_true(played.finished);
    assert_int_equal(count_scores(&on), 2);
    app_destroy(game);
    disk_free(&on);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_killed_game_continues_without_its_torn_line),
        cmocka_unit_test(games_have_their_own_seeds_but_1987_has_the_original),
        cmocka_unit_test(a_score_has_its_replay_and_outlives_settings),
        cmocka_unit_test(only_fair_games_enter),
        cmocka_unit_test(two_copies_lose_nothing_of_each_other),
        cmocka_unit_test(pruning_spares_high_scores_and_the_players_own_files),
        cmocka_unit_test(damaged_files_are_set_aside),
        cmocka_unit_test(newer_files_are_left_alone),
        cmocka_unit_test(a_full_disk_is_reported_once_and_made_good_later),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
