// Invasion as a player meets it.
#include <stdlib.h>

#include "fixture.h"
#include "pilot/invasion/defence.h"

static const invasion *war(void) {
    return status_of(game).invasion;
}

static void begin(void) {
    choose(game, "Invasion");
    choose(game, "Begin");
    assert_non_null(war());
}

static void end_game(void) {
    tap(game, KEY_ESCAPE);
    choose(game, "End game");
    run_seconds(game, 1);
}

static void the_title_shows_invasion_and_free_flight_in_turn(void **state) {
    (void)state;
    assert_non_null(war());
    run_seconds(game, 60);
    assert_true(war()->statistics.hits > 0);
    choose(game, "Play");
    leave_for_title(game);
    assert_null(war());
    assert_int_equal(settings_of(game)->value[SETTING_ENEMIES_MET], 0);
}

static void the_difficulty_is_chosen_and_kept(void **state) {
    (void)state;
    choose(game, "Invasion");
    move_to(game, "Difficulty");
    tap(game, KEY_LEFT);
    reopen();
    begin();
    assert_int_equal(war()->setup.level, DIFFICULTY_EASY);
}

static void expect_both_weapons(control missile, control blast) {
    fly_for(game, 5);
    tap(game, missile);
    run_ticks(game, 2);
    assert_int_equal(war()->statistics.missiles, 1);
    tap(game, blast);
    run_ticks(game, 2);
    assert_int_equal(war()->statistics.blasts, 1);
    assert_int_equal(war()->statistics.bullets, 0);
}

static void keys_and_a_pad_have_both_weapons(void **state) {
    (void)state;
    begin();
    expect_both_weapons(KEY_LETTER('Q'), KEY_LETTER('X'));
    app_new_invasion(game);
    expect_both_weapons(CONTROL_PAD + PAD_RIGHT_SHOULDER, CONTROL_PAD + PAD_LEFT_STICK);
}

static void fingers_have_both_weapons(void **state) {
    (void)state;
    begin();
    fly_for(game, 5);
    draw_at(game, 844, 390);
    touch(game, 1, true, (vec2){60, 200});
    touch(game, 1, false, (vec2){60, 200});
    draw_at(game, 844, 390);
    ui_canvas ui = app_inspect(game).context.layout;
    const vec2 BUTTONS[] = {{ui.width - 90, ui.height - 95}, {ui.width - 76, ui.height - 141}};
    for (int i = 0; i < 2; i++) {
        touch(game, 2, true, BUTTONS[i]);
        touch(game, 2, false, BUTTONS[i]);
        run_ticks(game, 2);
    }
    assert_int_equal(war()->statistics.missiles, 1);
    assert_int_equal(war()->statistics.blasts, 1);
}

// The pilot's stick, as a player would see it on the screen: within the unit circle, y ahead.
static flat stick_on_screen(intent wish) {
    float yaw = controls_yaw(&app_inspect(game).context.input->controls);
    return camera_to_world(
        (flat){(float)wish.x / LANDER_STICK_CENTRE, (float)wish.y / LANDER_STICK_CENTRE}, -yaw);
}

static void work_keys(intent wish) {
    flat way = stick_on_screen(wish);
    float least = greater(0.4F * flat_length(way), 0.2F);
    for (action what = 0; what < ACTION_COUNT; what++) {
        const action_traits *traits = &ACTIONS[what];
        float push = way.x * (float)traits->push_x + way.z * (float)traits->push_y;
        if (action_flies(what))
            key(game, traits->initial.controls[0], push > least || wish.buttons & traits->button);
    }
}

// One thumb has the stick, and the other presses one button at a time.
static void work_thumbs(intent wish) {
    static const struct {
        int button;
        vec2 place;
    } BUTTONS[] = {{INTENT_LAND, {30, 138}},  {INTENT_BLAST, {76, 141}}, {INTENT_MISSILE, {90, 95}},
                   {INTENT_THRUST, {36, 86}}, {INTENT_FIRE, {92, 40}},   {INTENT_HOVER, {36, 32}}};
    ui_canvas ui = app_inspect(game).context.layout;
    flat way = stick_on_screen(wish);
    touch(game, 1, true, (vec2){100 + 35 * way.x, 200 - 35 * way.z});
    for (size_t i = 0; i < sizeof BUTTONS / sizeof *BUTTONS; i++) {
        vec2 place = {ui.width - BUTTONS[i].place.x, ui.height - BUTTONS[i].place.y};
        if (wish.buttons & BUTTONS[i].button) {
            touch(game, 2, true, place);
            return;
        }
    }
    touch(game, 2, false, (vec2){ui.width, ui.height});
}

static void clear_the_first_island(void (*work)(intent wish)) {
    defence_pilot pilot = {0};
    while (invasion_island(war()) == 0) {
        simulation_status now = status_of(game);
        assert_int_equal(screen_of(game)->id, SCREEN_FLYING);
        assert_true(now.clock < 20 * 60 * LANDER_TICKS_PER_SECOND);
        work(defence_fly(&pilot, &DEFENCE_EXPERT, &now));
        run_ticks(game, 1);
    }
}

static void keys_alone_clear_the_first_island(void **state) {
    (void)state;
    begin();
    clear_the_first_island(work_keys);
}

static void two_thumbs_clear_the_first_island(void **state) {
    (void)state;
    begin();
    touch(game, 1, true, (vec2){60, 200});
    touch(game, 1, false, (vec2){60, 200});
    draw_at(game, 844, 390);
    touch(game, 1, true, (vec2){100, 200});
    clear_the_first_island(work_thumbs);
}

static void elsewhere_the_missile_control_fires_the_gun(void **state) {
    (void)state;
    choose(game, "Play");
    fly_for(game, 1);
    tap(game, CONTROL_PAD + PAD_RIGHT_SHOULDER);
    tap(game, KEY_LETTER('X'));
    run_ticks(game, 2);
    assert_int_equal(status_of(game).score, LANDER_START_SCORE - 1);
}

static void a_new_action_takes_no_control_that_the_player_has_given_away(void **state) {
    (void)state;
    disk_put(&on, STORAGE_SETTINGS, "bind_thrust = Q\n");
    reopen();
    assert_false(binding_has(&settings_of(game)->bound[ACTION_MISSILE], KEY_LETTER('Q')));
    assert_true(
        binding_has(&settings_of(game)->bound[ACTION_MISSILE], CONTROL_PAD + PAD_RIGHT_SHOULDER));
}

static void a_game_is_continued_tomorrow_and_its_replay_holds(void **state) {
    (void)state;
    begin();
    defend_for(game, 60);
    assert_true(war()->statistics.hits > 0);
    uint32_t before = checksum_of(game);
    reopen();
    choose(game, "Games");
    run_seconds(game, 1);
    assert_holds(menu_of(game)->window[0].label, "Invasion");
    assert_holds(menu_of(game)->window[0].value, "wave ");
    tap(game, KEY_ESCAPE);
    choose(game, "Continue");
    assert_int_equal(checksum_of(game), before);
    choose(game, "Resume");
    defend_for(game, 20);
    end_game();
    played_replay stored = replay_run(stored_replay(game, &on));
    assert_true(stored.is_finished);
    assert_int_equal(stored.score, war()->score);
    assert_int_equal(disk_count_replays(&on), 1);
}

static void it_has_tables_of_its_own(void **state) {
    (void)state;
    choose(game, "Play");
    fly_for(game, 1);
    end_game();
    app_new_invasion(game);
    defend_for(game, 40);
    end_game();
    int32_t score = war()->score;
    assert_holds(menu_of(game)->body, "best yet");
    assert_holds(disk_file(&on, STORAGE_SCORES)->bytes, "lander-scores 2");
    reopen();
    choose(game, "High scores");
    assert_string_equal(menu_of(game)->body, "Free flight");
    assert_int_equal(menu_of(game)->count, 3);
    tap(game, KEY_RIGHT);
    assert_string_equal(menu_of(game)->body, "Invasion, on normal");
    assert_holds(item_of(game, "1.")->value, "wave 1");
    assert_int_equal(strtol(item_of(game, "1.")->label + 2, NULL, 10), score);
    choose(game, "1.");
    assert_non_null(war());
}

static void islands_and_enemies_that_are_met_stay_open(void **state) {
    (void)state;
    choose(game, "Invasion");
    assert_null(item_of(game, "Begin at"));
    move_to(game, "Difficulty");
    tap(game, KEY_LEFT);
    choose(game, "Begin");
    for (int minute = 0; minute < 15 && invasion_island(war()) == 0; minute++)
        defend_for(game, 60);
    reopen();
    choose(game, "Invasion");
    choose(game, "Enemies");
    assert_non_null(item_of(game, "Carrier"));
    assert_null(item_of(game, "Leech"));
    draw_at(game, 320, 200);
    tap(game, KEY_ESCAPE);
    choose(game, "Begin at");
    assert_int_equal(war()->wave, 1 + ISLAND_WAVES);
    assert_true(activities_table(app_inspect(game).context.activities).setup.invasion.island > 0);
    tap(game, KEY_ESCAPE);
    choose(game, "Restart");
    assert_int_equal(war()->wave, 1 + ISLAND_WAVES);
}

static void a_lost_island_can_be_rewound_to_while_there_was_hope(void **state) {
    (void)state;
    begin();
    fly_for(game, 1);
    for (int second = 0; second < 600 && screen_of(game)->id == SCREEN_FLYING; second++)
        run_seconds(game, 1);
    run_seconds(game, 1);
    assert_string_equal(menu_of(game)->heading, "The blight has won");
    draw_at(game, 640, 360);
    choose(game, "Rewind");
    run_seconds(game, 10);
    assert_int_equal(war()->stage, STAGE_BATTLE);
}

static void a_state_loads_in_another_run_and_goes_on_alike(void **state) {
    (void)state;
    static uint8_t bytes[1 << 19];
    begin();
    defend_for(game, 50);
    app_snapshot_save(game, bytes);
    defend_for(game, 20);
    uint32_t later = checksum_of(game);
    reopen();
    assert_true(app_snapshot_load(game, bytes, app_snapshot_size(), false, &(lander_error){0}));
    defend_for(game, 20);
    assert_int_equal(checksum_of(game), later);
    end_game();
    assert_int_equal(replay_run(stored_replay(game, &on)).checksum, later);
}

static void a_replay_is_watched_and_taken_over_but_never_in_the_classic_view(void **state) {
    (void)state;
    app_override(game, "view", "classic");
    begin();
    assert_int_equal(view_of(game), VIEW_CHASE);
    defend_for(game, 30);
    end_game();
    choose(game, "Watch the replay");
    run_seconds(game, 15);
    tap(game, KEY_ESCAPE);
    choose(game, "Take over");
    defend_for(game, 20);
    end_game();
    assert_int_equal(replay_run(stored_replay(game, &on)).checksum, checksum_of(game));
    assert_int_equal(count_scores(&on), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(the_title_shows_invasion_and_free_flight_in_turn),
        APP_TEST(the_difficulty_is_chosen_and_kept),
        APP_TEST(keys_and_a_pad_have_both_weapons),
        APP_TEST(fingers_have_both_weapons),
        APP_TEST(keys_alone_clear_the_first_island),
        APP_TEST(two_thumbs_clear_the_first_island),
        APP_TEST(elsewhere_the_missile_control_fires_the_gun),
        APP_TEST(a_new_action_takes_no_control_that_the_player_has_given_away),
        APP_TEST(a_game_is_continued_tomorrow_and_its_replay_holds),
        APP_TEST(it_has_tables_of_its_own),
        APP_TEST(islands_and_enemies_that_are_met_stay_open),
        APP_TEST(a_lost_island_can_be_rewound_to_while_there_was_hope),
        APP_TEST(a_state_loads_in_another_run_and_goes_on_alike),
        APP_TEST(a_replay_is_watched_and_taken_over_but_never_in_the_classic_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
