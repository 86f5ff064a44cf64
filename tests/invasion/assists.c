// The three assists, in a game of Invasion's rules 1 that is continued.
#include "pilot/flight.h"
#include "rig.h"

static void hover_at(vec3 place) {
    rig_hold(place, (vec3){0});
    rig_release();
}

static void every_level_passes_the_weapons_but_only_in_invasion(void **state) {
    (void)state;
    const uint8_t weapons = INTENT_FIRE | INTENT_MISSILE | INTENT_BLAST;
    for (lander_assist level = LANDER_ASSIST_OFF; level <= LANDER_ASSIST_FULL; level++) {
        rig_arena(1);
        hover_at(spot(20, 20, 8));
        for (int tick = 0; tick < 10; tick++)
            rig_fly(level, (intent){.buttons = weapons});
        assert_int_equal(game->statistics.bullets, 5);
        assert_int_equal(game->statistics.missiles, 1);
        assert_int_equal(game->statistics.blasts, 1);

        simulation_start(&sim, setup_original(lander_original_start()));
        simulation_status status = simulation_status_of(&sim);
        lander_input input =
            assist_choose(level, &(assist_memory){0}, &status, (intent){.buttons = weapons});
        assert_int_equal(input.buttons & (LANDER_MISSILE | LANDER_BLAST), 0);
    }
}

static void full_climbs_to_a_locked_bomber_and_comes_down_again(void **state) {
    (void)state;
    rig_arena(3);
    hover_at(spot(10, 20, 2.8));
    enemy_add(game, ENEMY_BOMBER, spot(40, 22, 13))->goal = spot(-50, 22, 0);
    double highest = 0;
    for (int tick = 0; tick < 200; tick++) {
        rig_fly(LANDER_ASSIST_FULL, (intent){.buttons = INTENT_FIRE});
        highest = fmax(highest, height_of(player->ship.position));
    }
    assert_int_equal(game->statistics.kills[ENEMY_BOMBER], 1);
    assert_true(highest > 9 && height_of(player->ship.position) < 3.5);
}

static void held_fire_alone_turns_the_ship_to_an_enemy_behind_it(void **state) {
    (void)state;
    rig_arena(1);
    hover_at(spot(30, 30, 2.8));
    enemy_add(game, ENEMY_SPIRE, spot(20, 31, 0.8));
    enemy *further = enemy_add(game, ENEMY_SOWER, spot(30, 0, 1.2));
    enemy_begin(further, TASK_WORK);
    for (int tick = 0; tick < 5 * ONE_SECOND; tick++)
        rig_fly(LANDER_ASSIST_FULL, (intent){.buttons = INTENT_FIRE});
    assert_int_equal(game->statistics.kills[ENEMY_SPIRE], 1);
    assert_int_equal(player->lock, enemy_slot(game, further));
}

static void held_fire_turns_from_a_distant_spire_to_a_raider_and_never_to_one(void **state) {
    (void)state;
    for (int side = -1; side <= 1; side += 2) {
        rig_arena(1);
        hover_at(spot(30, 30, 2.8));
        enemy *spire = enemy_add(game, ENEMY_SPIRE, spot(30 + 18 * side, 30, 0.8));
        blight_sow(game, spire->body.position, 3 * TILE);
        for (int tick = 0; tick < 2 * ONE_SECOND; tick++)
            rig_fly(LANDER_ASSIST_FULL, (intent){.buttons = INTENT_FIRE});
        assert_int_equal(player->lock, side > 0 ? enemy_slot(game, spire) : NOBODY);
        enemy *sower = enemy_add(game, ENEMY_SOWER, spot(30, 2, 1.2));
        enemy_begin(sower, TASK_WORK);
        for (int tick = 0; tick < 2 * ONE_SECOND; tick++)
            rig_fly(LANDER_ASSIST_FULL, (intent){.buttons = INTENT_FIRE});
        assert_int_equal(player->lock, enemy_slot(game, sower));
    }
}

static void full_keeps_facing_a_lock_while_it_flies_backwards(void **state) {
    (void)state;
    rig_arena(2);
    rig_hold(spot(30, 30, 2.8), (vec3){-TILE / 2, 0, 0});
    rig_release();
    enemy *guard = enemy_add(game, ENEMY_GUARD, spot(38, 30, 3));
    guard->hull = guard->full_hull = 10000;
    rig_run(1, 0);
    for (int tick = 0; tick < 120; tick++) {
        player->shield = 1;
        rig_fly(LANDER_ASSIST_FULL, (intent){.buttons = INTENT_FIRE});
        assert_int_equal(player->lock, 0);
        assert_true(player->ship.velocity.x < 0);
    }
}

static void full_does_not_coast_out_of_reach_of_its_lock(void **state) {
    (void)state;
    rig_arena(2);
    rig_hold(spot(30, 30, 2.8), (vec3){-TILE / 3, 0, 0});
    rig_release();
    enemy *spire = enemy_add(game, ENEMY_SPIRE, spot(36, 30, 0.8));
    spire->hull = spire->full_hull = 10000;
    for (int tick = 0; tick < 8 * ONE_SECOND; tick++)
        rig_fly(LANDER_ASSIST_FULL, (intent){.buttons = INTENT_FIRE});
    assert_true(player->in_reach);
}

static void held_fire_ends_a_sprint_in_time_for_one_pass_to_kill_a_sower(void **state) {
    (void)state;
    rig_arena(1);
    hover_at(spot(-40, 30, 2.8));
    enemy *sower = enemy_add(game, ENEMY_SOWER, spot(30, 30, 1.2));
    enemy_begin(sower, TASK_WORK);
    while (player->ship.position.x < 30 * TILE)
        rig_fly(LANDER_ASSIST_FULL, (intent){511, 0, INTENT_FIRE});
    assert_int_equal(game->statistics.kills[ENEMY_SOWER], 1);
}

static void full_comes_down_to_the_gates(void **state) {
    (void)state;
    rig_start_rules_1(7, DIFFICULTY_EASY, 0);
    game->wave = ISLAND_WAVES;
    game->stage = STAGE_TALLY;
    while (game->stage != STAGE_GATES)
        rig_fly(LANDER_ASSIST_FULL,
                (intent){.buttons = game->stage_ticks < 60 ? INTENT_THRUST : 0});
    assert_true(height_of(player->ship.position) > 9);
    for (int tick = 0; tick < 8 * ONE_SECOND; tick++)
        rig_fly(LANDER_ASSIST_FULL, (intent){0});
    assert_between(height_of(player->ship.position), 2, 4);
}

static void full_does_not_ram_the_sower_that_it_attacks(void **state) {
    (void)state;
    rig_arena(1);
    hover_at(spot(-10, 30, 2.8));
    enemy *sower = enemy_add(game, ENEMY_SOWER, spot(30, 30, 3));
    sower->goal = spot(-40, 30, 0);
    sower->hull = sower->full_hull = 10000;
    for (int tick = 0; tick < 150; tick++)
        rig_fly(LANDER_ASSIST_FULL, (intent){511, 0, INTENT_FIRE});
    assert_true(player->ship.position.x > sower->body.position.x);
    assert_int_equal(heard[REPORT_HURT], 0);
}

static void a_forced_trip_home_leaves_the_gun_and_ends_with_a_drop_of_fuel(void **state) {
    (void)state;
    rig_arena(1);
    hover_at(spot(50, 4, 2.8));
    player->fuel = 200;
    for (int tick = 0; tick < 40; tick++)
        rig_fly(LANDER_ASSIST_FULL, (intent){511, 0, INTENT_FIRE});
    assert_true(player->ship.velocity.x < 0);
    assert_int_equal(game->statistics.bullets, 20);
    game->drops[0] = (supply_drop){DROP_FUEL, player->ship.position, .life = 10};
    for (int tick = 0; tick < 60; tick++)
        rig_fly(LANDER_ASSIST_FULL, (intent){511, 0, 0});
    assert_true(player->ship.velocity.x > 0);
}

static intent wander(lander_random *dice, lander_assist level) {
    vec3 position = player->ship.position;
    float bearing = is_over(position, ISLAND_MIDDLE, 50 * TILE)
                        ? (float)random_below(dice, 360) * DEGREE
                        : flat_bearing(flat_between(position, ISLAND_MIDDLE));
    intent wish = intent_towards(bearing, random_chance(dice, 70) ? 1 : 0.4F);
    if (level == LANDER_ASSIST_FULL)
        wish.buttons = random_chance(dice, 50) ? INTENT_HOVER : 0;
    else
        wish.buttons = simulation_status_of(&sim).is_parked ? INTENT_THRUST : 0;
    return wish;
}

static void neither_assist_flies_into_any_island_and_full_can_land_on_each(void **state) {
    (void)state;
    for (uint32_t trial = 0; trial < 32; trial++) {
        lander_assist level = trial / 4 % 2 ? LANDER_ASSIST_FULL : LANDER_ASSIST_STEADY;
        rig_start_rules_1(trial, DIFFICULTY_NORMAL, trial % CAMPAIGN_ISLANDS);
        lander_random dice = game->random;
        intent wish = {0};
        for (int tick = 0; tick < 2500; tick++) {
            game->stage_ticks = 0;
            wish = tick % 40 ? wish : wander(&dice, level);
            if (tick < 2000)
                rig_fly(level, wish);
            else
                rig_fly(LANDER_ASSIST_FULL, (intent){.buttons = INTENT_LAND});
        }
        assert_int_equal(game->statistics.ships_lost, 0);
        assert_true(simulation_status_of(&sim).is_parked);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_passes_the_weapons_but_only_in_invasion),
        cmocka_unit_test(full_climbs_to_a_locked_bomber_and_comes_down_again),
        cmocka_unit_test(held_fire_alone_turns_the_ship_to_an_enemy_behind_it),
        cmocka_unit_test(held_fire_turns_from_a_distant_spire_to_a_raider_and_never_to_one),
        cmocka_unit_test(full_keeps_facing_a_lock_while_it_flies_backwards),
        cmocka_unit_test(full_does_not_coast_out_of_reach_of_its_lock),
        cmocka_unit_test(held_fire_ends_a_sprint_in_time_for_one_pass_to_kill_a_sower),
        cmocka_unit_test(full_comes_down_to_the_gates),
        cmocka_unit_test(full_does_not_ram_the_sower_that_it_attacks),
        cmocka_unit_test(a_forced_trip_home_leaves_the_gun_and_ends_with_a_drop_of_fuel),
        cmocka_unit_test(neither_assist_flies_into_any_island_and_full_can_land_on_each),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
