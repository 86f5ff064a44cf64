// Invasion as a player meets it.
#include <stdlib.h>

#include "app/hud/invasion/marks.h"
#include "fixture.h"
#include "modes/invasion/enemies.h"
#include "pilot/invasion/defence.h"
#include "reading.h"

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
    go_to(game, "Free flight");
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

static void expect_every_control(control missile, control boost, control winch) {
    invasion *battle = (invasion *)war();
    key(game, KEY_LETTER('W'), true);
    run_seconds(game, 2);
    enemy_add(battle, ENEMY_BOMBER,
              vec_add(status_of(game).ship.position, (vec3){0, -6 * TILE, 30 * TILE}));
    run_ticks(game, ONE_SECOND / 2);
    battle->players[0].craft.charge = FULL_CHARGE;
    battle->cargo[0].load.state = LOAD_HANGS;
    battle->cargo[0].load.position = vec_raise(status_of(game).ship.position, -TILE);
    const control controls[] = {missile, winch, boost};
    for (int i = 0; i < 3; i++) {
        assert_int_equal(battle->statistics.missiles, i > 0);
        assert_int_equal(battle->cargo[0].load.state == LOAD_HANGS, i <= 1);
        assert_false(status_of(game).craft->is_boosting);
        tap(game, controls[i]);
        run_ticks(game, 1);
    }
    assert_true(status_of(game).craft->is_boosting);
}

static void keys_and_a_pad_have_every_control(void **state) {
    (void)state;
    begin();
    expect_every_control(KEY_LETTER('Q'), KEY_LETTER('E'), KEY_LETTER('X'));
    assert_int_equal(war()->statistics.bullets, 0);
    key(game, KEY_LETTER('W'), false);
    app_new_invasion(game);
    expect_every_control(CONTROL_PAD + PAD_RIGHT_SHOULDER, CONTROL_PAD + PAD_WEST,
                         CONTROL_PAD + PAD_NORTH);
    key(game, KEY_LETTER('W'), false);
    run_seconds(game, 1);
    enemy_add((invasion *)war(), ENEMY_SOWER,
              vec_add(status_of(game).ship.position, (vec3){0, 0, 9 * TILE}));
    run_ticks(game, 4);
    assert_true(war()->statistics.bullets > 0);
}

static void begin_on_easy(void) {
    assert_true(app_override(game, "difficulty", "easy"));
    begin();
}

static bool has_beaten_two_bosses(void) {
    if (screen_of(game)->id != SCREEN_FLYING)
        fail_msg("the game ends in wave %d", (int)war()->wave);
    assert_true(war()->clock < 15 * 60 * ONE_SECOND);
    return invasion_island(war()) == 2;
}

static void keys_alone_beat_two_bosses(void **state) {
    (void)state;
    begin_on_easy();
    while (!has_beaten_two_bosses())
        defend_for(game, 30);
}

enum { PHONE_WIDTH = 375, PHONE_HEIGHT = 553 };

// One thumb has the stick, and the other presses one button at a time.
static void work_thumbs(intent wish) {
    static const struct {
        int button;
        action does;
    } BUTTONS[] = {{LANDER_WINCH, ACTION_BLAST},
                   {INTENT_THRUST, ACTION_THRUST},
                   {INTENT_MISSILE, ACTION_MISSILE},
                   {INTENT_HOVER, ACTION_HOVER},
                   {LANDER_BOOST, ACTION_AIM}};
    static action held = ACTION_NONE;
    action wanted = ACTION_NONE;
    float x = wish.x / 512.0F, room = sqrtf(1 - x * x);
    touch(game, 1, true, (vec2){60 + 34 * x, 380 - 34 * clamp(wish.y / 512.0F, -room, room)});
    for (size_t i = sizeof BUTTONS / sizeof *BUTTONS; i-- > 0;)
        if (wish.buttons & BUTTONS[i].button &&
            touch_label(BUTTONS[i].does, app_inspect(game).context.words.buttons))
            wanted = BUTTONS[i].does;
    if (wanted != held)
        touch(game, 2, false, (vec2){0, 0});
    if (wanted != held && wanted != ACTION_NONE)
        touch(game, 2, true, button_of(game, wanted));
    held = wanted;
}

// By a plate, a button or lettering. The lock's own bracket and bar are thin, and lie round it.
static bool is_covered(vec3 place) {
    game_view seen = app_inspect(game).hud;
    lander_spot spot = picture_locate(PHONE_WIDTH, PHONE_HEIGHT, seen.style, &seen.shown, place);
    return screen_covers(game, PHONE_WIDTH, PHONE_HEIGHT, (vec2){spot.x, spot.y});
}

static void two_thumbs_beat_two_bosses_and_nothing_covers_the_ship_or_its_target(void **state) {
    (void)state;
    defence_pilot pilot = {0};
    int targets = 0;
    begin_on_easy();
    draw_at(game, PHONE_WIDTH, PHONE_HEIGHT);
    touch(game, 1, true, (vec2){60, 380});
    while (!has_beaten_two_bosses()) {
        const defender *player = war()->players;
        work_thumbs(defence_fly(&pilot, &DEFENCE_EXPERT, war(), 0));
        run_ticks(game, 1);
        if (war()->clock % 3 != 0 || !player_flies(player) || war()->stage == STAGE_DEPARTURE)
            continue;
        if (is_covered(player->ship.position))
            fail_msg("the ship is covered at tick %u", (unsigned)war()->clock);
        if (player->in_reach && is_covered(war()->enemies[player->lock].body.position))
            fail_msg("the target is covered at tick %u", (unsigned)war()->clock);
        targets += player->in_reach;
    }
    assert_true(targets > 300);
}

static void elsewhere_the_missile_control_fires_the_gun(void **state) {
    (void)state;
    go_to(game, "Free flight");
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
    go_to(game, "Games");
    run_seconds(game, 1);
    assert_holds(menu_of(game)->window[0].label, "Invasion");
    assert_holds(menu_of(game)->window[0].value, "wave ");
    tap(game, KEY_ESCAPE);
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
    go_to(game, "Free flight");
    fly_for(game, 1);
    end_game();
    app_new_invasion(game);
    defend_for(game, 40);
    end_game();
    int32_t score = war()->score;
    assert_holds(menu_of(game)->body, "best yet");
    assert_holds(disk_file(&on, STORAGE_SCORES)->bytes, "lander-scores 3");
    reopen();
    go_to(game, "High scores");
    assert_string_equal(menu_of(game)->body, "Free flight");
    assert_int_equal(menu_of(game)->count, 3);
    tap(game, KEY_RIGHT);
    assert_holds(menu_item_of(menu_of(game), 0)->label, "Invasion, on normal");
    assert_holds(item_of(game, "1.")->value, "wave 1");
    assert_int_equal(strtol(item_of(game, "1.")->label + 2, NULL, 10), score);
    choose(game, "1.");
    assert_non_null(war());
}

static void the_daily_run_is_the_days_own_and_ranks_apart(void **state) {
    (void)state;
    choose(game, "Invasion");
    choose(game, "Today's run");
    invasion_setup first = war()->setup;
    defend_for(game, 40);
    end_game();
    choose(game, "Play again");
    assert_memory_equal(&war()->setup, &first, sizeof first);
    reopen();
    go_to(game, "High scores");
    assert_holds(menu_item_of(menu_of(game), 0)->label, "Invasion, daily runs");
}

static void the_results_show_the_build(void **state) {
    (void)state;
    begin();
    while (war()->wave == 1)
        defend_for(game, 10);
    end_game();
    for (gain_kind gain = GAIN_ARC; gain < GAINS; gain++)
        assert_int_equal(screen_says(game, gain_title(gain)), war()->gains[gain]);
}

static void the_pause_menu_lists_the_gains_of_a_late_start(void **state) {
    (void)state;
    ((player_settings *)settings_of(game))->value[SETTING_ISLANDS_REACHED] = 15;
    choose(game, "Invasion");
    choose(game, "Begin at Cinder");
    tap(game, KEY_ESCAPE);
    for (gain_kind gain = GAIN_ARC; gain < GAINS; gain++)
        assert_int_equal(screen_says(game, gain_title(gain)), war()->gains[gain]);
    assert_lettering_fits(game, 320, 200);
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
    assert_non_null(item_of(game, "Strider"));
    assert_null(item_of(game, "Bastion"));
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
    key(game, KEY_LETTER('W'), true);
    for (int second = 0; second < 900 && screen_of(game)->id == SCREEN_FLYING; second++) {
        key(game, KEY_SPACE, second % 4 == 0);
        run_seconds(game, 1);
    }
    run_seconds(game, 1);
    assert_string_equal(menu_of(game)->heading, "The blight has won");
    draw_at(game, 640, 360);
    choose(game, "Rewind");
    choose(game, "Resume");
    run_seconds(game, 10);
    assert_int_equal(war()->stage, STAGE_BATTLE);
}

static void the_last_ship_can_be_rewound_to_well_before_its_last_hit(void **state) {
    (void)state;
    begin();
    key(game, KEY_SPACE, true);
    run_seconds(game, 0.5F);
    key(game, KEY_SPACE, false);
    for (int second = 0; second < 900 && screen_of(game)->id == SCREEN_FLYING; second++)
        run_seconds(game, 1);
    run_seconds(game, 1);
    assert_string_equal(menu_of(game)->heading, "No ships are left");
    uint32_t end = app_tick(game);
    draw_at(game, 640, 360);
    choose(game, "Rewind");
    assert_int_equal(screen_of(game)->id, SCREEN_PAUSE);
    assert_in_range(end - app_tick(game), 15 * ONE_SECOND, 25 * ONE_SECOND);
    assert_int_equal(status_of(game).phase, LANDER_PHASE_FLY);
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

static void a_retry_keeps_the_gains_that_were_brought_to_the_island(void **state) {
    (void)state;
    const gain_kind build[] = {GAIN_WINGMAN, GAIN_CLAP, GAIN_CREW};
    begin();
    invasion *run = (invasion *)war();
    run->wave = ISLAND_WAVES + 2;
    run->gains[GAIN_ARC] = 1;
    for (int i = 0; i < 3; i++)
        run->gains_brought |= 1 << (build[i] - FIRST_FAMILY_GAIN);
    for (int retry = 0; retry < 2; retry++) {
        run_seconds(game, 1);
        end_game();
        choose(game, "Retry Redcleft");
        for (gain_kind gain = 0; gain < GAINS; gain++)
            assert_int_equal(war()->gains[gain],
                             gain == build[0] || gain == build[1] || gain == build[2]);
    }
    defend_for(game, 10);
    end_game();
    assert_int_equal(replay_run(stored_replay(game, &on)).checksum, checksum_of(game));
    choose(game, "New run");
    assert_int_equal(war()->setup.gains, 0);
}

static void the_end_offers_the_island_that_was_reached(void **state) {
    (void)state;
    begin();
    end_game();
    assert_null(item_of(game, "Retry"));
    choose(game, "Play again");
    ((invasion *)war())->wave = ISLAND_WAVES + 2;
    run_seconds(game, 1);
    end_game();
    assert_string_equal(menu_item_of(menu_of(game), screen_of(game)->cursor)->label,
                        "Retry Redcleft");
    tap(game, KEY_ENTER);
    assert_int_equal(war()->wave, ISLAND_WAVES + 1);
    end_game();
    choose(game, "New run");
    assert_int_equal(war()->wave, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(the_title_shows_invasion_and_free_flight_in_turn),
        APP_TEST(the_difficulty_is_chosen_and_kept),
        APP_TEST(keys_and_a_pad_have_every_control),
        APP_TEST(keys_alone_beat_two_bosses),
        APP_TEST(two_thumbs_beat_two_bosses_and_nothing_covers_the_ship_or_its_target),
        APP_TEST(elsewhere_the_missile_control_fires_the_gun),
        APP_TEST(a_new_action_takes_no_control_that_the_player_has_given_away),
        APP_TEST(a_game_is_continued_tomorrow_and_its_replay_holds),
        APP_TEST(it_has_tables_of_its_own),
        APP_TEST(a_retry_keeps_the_gains_that_were_brought_to_the_island),
        APP_TEST(the_daily_run_is_the_days_own_and_ranks_apart),
        APP_TEST(the_results_show_the_build),
        APP_TEST(the_pause_menu_lists_the_gains_of_a_late_start),
        APP_TEST(islands_and_enemies_that_are_met_stay_open),
        APP_TEST(a_lost_island_can_be_rewound_to_while_there_was_hope),
        APP_TEST(the_last_ship_can_be_rewound_to_well_before_its_last_hit),
        APP_TEST(a_state_loads_in_another_run_and_goes_on_alike),
        APP_TEST(a_replay_is_watched_and_taken_over_but_never_in_the_classic_view),
        APP_TEST(the_end_offers_the_island_that_was_reached),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
