// What a game earns, and what the player is told of it.
#include <stdio.h>

#include "common/files.h"
#include "fixture.h"

static void end_game(app *copy) {
    if (screen_of(copy)->id == SCREEN_FLYING)
        tap(copy, KEY_ESCAPE);
    choose(copy, "End game");
    run_seconds(copy, 1);
}

static void continue_first_listed(void) {
    go_to(game, "Games");
    run_seconds(game, 1);
    tap(game, KEY_ENTER);
    choose(game, "Continue");
}

static void flying_on_after_all_gives_one_score(void **state) {
    (void)state;
    app_new_game(game);
    for (int i = 0; i < 4; i++) {
        fly_for(game, 1);
        end_game(game);
        choose(game, "Fly on after all");
        choose(game, "Resume");
    }
    assert_int_equal(count_scores(&on), 1);
    assert_int_equal(disk_count_replays(&on), 2); // the score's, and the furthest
    uint32_t checksum = checksum_of(game);
    assert_int_equal(replay_run(stored_replay(game, &on)).checksum, checksum);
    leave_for_title(game);
    go_to(game, "High scores");
    choose(game, "1.");
    assert_string_equal(app_status(game), "watching");
}

static void copies_of_one_flight_share_a_place_which_the_best_takes(void **state) {
    (void)state;
    buffer text = {0};
    app_new_game(game);
    fly_for(game, 1);
    leave_for_title(game);
    buffer_print(&text, "%s", disk_file(&on, "replays/000001-2001-09-09.replay")->bytes);
    disk_remove(&on, "replays/000001-2001-09-09.replay");
    disk_put(&on, "replays/mine.replay", text.bytes);
    static const uint32_t SHOTS[] = {9, 3, 6};
    for (size_t i = 0; i < sizeof SHOTS / sizeof *SHOTS; i++) {
        reopen();
        continue_first_listed();
        choose(game, "Resume");
        key(game, KEY_LETTER('F'), true);
        run_ticks(game, SHOTS[i]);
        end_game(game);
    }
    assert_int_equal(count_scores(&on), 1);
    assert_string_equal(store_of(game)->scores.list.entries[0].replay, "000003-2001-09-09.replay");
    buffer_free(&text);
}

static void a_renamed_or_damaged_game_that_is_ended_at_once_is_kept(void **state) {
    (void)state;
    app_new_game(game);
    fly_for(game, 3);
    leave_for_title(game);
    disk_rename(&on, "replays/000001-2001-09-09.replay", "replays/mine.replay");
    continue_first_listed();
    end_game(game);
    assert_int_equal(count_scores(&on), 1);
    assert_true(replay_run(stored_replay(game, &on)).is_finished);

    app_new_game(game);
    fly_for(game, 3);
    buffer *file = stored_replay(game, &on);
    leave_for_title(game);
    buffer_print(file, "nonsense\n");
    choose(game, "Continue");
    choose(game, "Go on from the last good");
    end_game(game);
    assert_int_equal(count_scores(&on), 2);
}

static void a_score_that_is_not_kept_says_so(void **state) {
    (void)state;
    app_new_game(game);
    end_game(game);
    assert_holds(menu_of(game)->body, "nothing is kept");
    assert_true(app_watch(game, "hop", "lander-replay 1\n9 512 512 T\n", 28, &(lander_error){0}));
    run_seconds(game, 0.4F);
    tap(game, KEY_LETTER('T'));
    end_game(game);
    assert_holds(menu_of(game)->body, "taken over");
    assert_int_equal(count_scores(&on), 0);
}

// Takes up one of the reference flights as a game that release 1.0 stored.
static void continue_flight(const char *name) {
    char path[512];
    buffer text = {0};
    snprintf(path, sizeof path, "%s/tests/data/flights/%s.replay", SOURCE_DIR, name);
    assert_int_equal(file_read(path, LANDER_MAX_REPLAY_FILE, &text), 0);
    disk_put(&on, "replays/000001-2001-09-01.replay", text.bytes);
    buffer_free(&text);
    reopen();
    choose(game, "Continue");
}

static void what_rocks_destroy_is_no_hit(void **state) {
    (void)state;
    static replay_verifier verifier;
    continue_flight("08-rocks");
    const game_replay *replay = &session_of(game)->timeline.replay;
    int destroyed = 0;
    for (verifier_begin(&verifier, replay); verifier_step(&verifier, replay);) {
        simulation_status now = simulation_status_of(&verifier.now);
        destroyed += status_count_events(&now, LANDER_EVENT_DESTROYED);
    }
    track_point totals = track_totals(&session_of(game)->track);
    assert_int_equal(status_of(game).score, replay->setup.score + 20 * totals.hits - totals.shots);
    assert_true(totals.hits < destroyed);
}

static void only_the_highest_score_of_all_is_the_best_yet(void **state) {
    (void)state;
    app_new_invasion(game);
    defend_for(game, 60);
    end_game(game);
    assert_holds(menu_of(game)->body, "the best yet");
    int32_t best = status_of(game).score;
    choose(game, "Fly on after all");
    choose(game, "Resume");
    key(game, KEY_LETTER('R'), true);
    while (status_of(game).score == best)
        run_ticks(game, 1);
    end_game(game);
    assert_holds(menu_of(game)->body, "number 1 among rewound games");
}

static void rewinding_at_game_over_gives_a_flying_ship(void **state) {
    (void)state;
    app_override(game, "assist", "off");
    for (uint32_t rest = 0; rest < 80; rest += 8) {
        app_new_game(game);
        while (screen_of(game)->id == SCREEN_FLYING) {
            run_ticks(game, status_of(game).phase == LANDER_PHASE_FLY ? rest : 0);
            app_handle(game, (app_event){APP_MOUSE_MOTION, .x = rest > 0 ? 0 : 2000});
            while (status_of(game).phase == LANDER_PHASE_FLY) {
                app_handle(game, (app_event){APP_MOUSE_MOTION, .x = 2000});
                run_ticks(game, 1);
            }
            run_ticks(game, 1);
        }
        run_seconds(game, 1);
        choose(game, "Rewind");
        assert_int_equal(status_of(game).phase, LANDER_PHASE_FLY);
        assert_true(rest == 0 || status_of(game).lives == 1);
    }
}

static void two_copies_that_could_not_write_both_keep_their_games(void **state) {
    (void)state;
    on.is_full = on.has_no_locks = true;
    app *other = rig_open(&on, 2);
    finish_a_game(game, 1);
    finish_a_game(other, 2);
    on.is_full = false;
    run_seconds(game, 3);
    run_seconds(other, 3);
    assert_int_equal(replay_run(stored_replay(game, &on)).checksum, checksum_of(game));
    assert_int_equal(replay_run(stored_replay(other, &on)).checksum, checksum_of(other));
    assert_int_equal(count_scores(&on), 2);
    rig_close(other);
}

static void the_storages_own_trouble_is_told_once(void **state) {
    (void)state;
    on.trouble = "This browser blocks storage.";
    app_new_game(game);
    fly_for(game, 9);
    tap(game, KEY_ESCAPE);
    assert_string_equal(item_of(game, "Title")->hint, "");
    assert_int_equal(on.problems, 1);
    on.trouble = NULL;
    run_seconds(game, 0.1F);
    assert_holds(notice_of(game), "everything is saved");
}

static void a_game_that_another_tab_played_on_is_left_to_it(void **state) {
    (void)state;
    on.has_no_locks = true;
    app_new_game(game);
    fly_for(game, 2);
    app_suspend(game);
    app_resume(game);
    assert_int_equal(screen_of(game)->id, SCREEN_PAUSE);
    app_suspend(game);
    app *other = rig_open(&on, 2);
    choose(other, "Continue");
    choose(other, "Resume");
    tap(other, KEY_LETTER('M'));
    fly_for(other, 2);
    app_suspend(other);
    app_resume(game);
    assert_holds(notice_of(game), "played on");
    assert_true(settings_of(game)->value[SETTING_MUTE]);
    choose(game, "Continue");
    assert_int_equal(checksum_of(game), checksum_of(other));
    rig_close(other);
}

static void zeros_in_the_settings_cost_no_readable_line(void **state) {
    (void)state;
    static const char ZEROS[300] = "";
    disk_put(&on, STORAGE_SETTINGS, "# mine\nlessons_passed = 31\nvol");
    buffer_add(disk_file(&on, STORAGE_SETTINGS), ZEROS, sizeof ZEROS);
    buffer_print(disk_file(&on, STORAGE_SETTINGS), "\nbind_fire = G\nislands_reached = 7\n");
    buffer_add(disk_file(&on, STORAGE_SETTINGS), ZEROS, sizeof ZEROS);
    for (int run = 0; run < 3; run++) {
        on.is_full = run == 0;
        reopen();
        assert_int_equal(settings_of(game)->value[SETTING_LESSONS_PASSED], 31);
        assert_int_equal(settings_of(game)->value[SETTING_ISLANDS_REACHED], 7);
        assert_int_equal(settings_of(game)->bound[ACTION_FIRE].controls[0], KEY_LETTER('G'));
    }
    assert_holds(disk_file(&on, STORAGE_SETTINGS)->bytes, "# mine");
    assert_int_equal(disk_count(&on, STORAGE_SETTINGS ".damaged"), 1);
}

static void open_bindings(void) {
    choose(game, "Settings");
    choose(game, "Keys and buttons");
}

static void enter_on_cancel_cancels(void **state) {
    (void)state;
    open_bindings();
    choose(game, "Fire");
    assert_string_equal(app_status(game), "Fire: Cancel");
    tap(game, KEY_ENTER);
    assert_int_equal(screen_of(game)->id, SCREEN_CONTROLS);
    assert_null(disk_file(&on, STORAGE_SETTINGS));
}

static void bind_stick(const char *label, float way) {
    choose(game, label);
    pad_axis_to(game, PAD_LEFT_Y, way);
    pad_axis_to(game, PAD_LEFT_Y, 0);
}

static void rebinding_drops_no_control_in_silence(void **state) {
    (void)state;
    open_bindings();
    bind_stick("Forward", 1);
    bind_stick("Brake", -1);
    const binding *bound = settings_of(game)->bound;
    assert_int_equal(bindings_action(bound, AXIS_HIGH(PAD_LEFT_Y)), ACTION_AWAY);
    assert_int_equal(bindings_action(bound, AXIS_LOW(PAD_LEFT_Y)), ACTION_NEAR);
    assert_int_equal(bindings_action(bound, CONTROL_PAD + PAD_DOWN), ACTION_NEAR);
    choose(game, "Fire");
    tap(game, KEY_LETTER('G'));
    assert_string_equal(notice_of(game), "F now does nothing.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(flying_on_after_all_gives_one_score),
        APP_TEST(copies_of_one_flight_share_a_place_which_the_best_takes),
        APP_TEST(a_renamed_or_damaged_game_that_is_ended_at_once_is_kept),
        APP_TEST(a_score_that_is_not_kept_says_so),
        APP_TEST(what_rocks_destroy_is_no_hit),
        APP_TEST(only_the_highest_score_of_all_is_the_best_yet),
        APP_TEST(rewinding_at_game_over_gives_a_flying_ship),
        APP_TEST(two_copies_that_could_not_write_both_keep_their_games),
        APP_TEST(the_storages_own_trouble_is_told_once),
        APP_TEST(a_game_that_another_tab_played_on_is_left_to_it),
        APP_TEST(zeros_in_the_settings_cost_no_readable_line),
        APP_TEST(enter_on_cancel_cancels),
        APP_TEST(rebinding_drops_no_control_in_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
