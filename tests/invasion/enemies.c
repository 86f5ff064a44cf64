// What each enemy does, and the answer to it.
#include "modes/invasion/roles.h"
#include "pilot/invasion/defence.h"
#include "rig.h"

static const vec3 STILL = {0, 0, 0};

static int blighted_within(vec3 place, int tiles) {
    int count = 0;
    for (int32_t cell = 0; cell < FIELD_CELLS; cell++)
        count += is_blighted(game->field[cell]) && is_over(field_place(cell), place, tiles * TILE);
    return count;
}

// The shield is kept full, so that the ship lasts. Returns the ticks that the enemy did.
static int duel(const enemy *foe, int limit, uint8_t buttons) {
    int ticks = 0;
    for (; ticks < limit && foe->kind != ENEMY_NONE; ticks++) {
        player->shield = full_shield(game);
        rig_face(foe->body.position);
        rig_run(1, buttons);
    }
    return ticks;
}

static void a_sower_lands_pumps_and_moves_on(void **state) {
    (void)state;
    rig_arena(1);
    enemy *sower = enemy_add(game, ENEMY_SOWER, spot(40, 20, 3));
    vec3 site = sower->goal = spot(20, 20, 0);
    rig_until(REPORT_PUMPING, 200, 0);
    assert_int_equal(blighted_within(site, 30), 0);
    rig_run(10 * ONE_SECOND, 0);
    assert_true(height_of(sower->body.position) < 1.5);
    assert_in_range(blighted_within(site, 8), 25, 70);
    rig_until(REPORT_PUMPING, 40 * ONE_SECOND, 0);
    assert_false(is_over(sower->body.position, site, 2 * TILE));
}

static void a_sower_caught_early_sows_nothing(void **state) {
    (void)state;
    rig_arena(1);
    rig_hold(spot(20, 20, 3), STILL);
    enemy *sower = enemy_add(game, ENEMY_SOWER, spot(45, 22, 3));
    sower->goal = spot(22, 22, 0);
    assert_in_range(duel(sower, 200, LANDER_FIRE), 1, 110);
    rig_run(100, 0);
    assert_int_equal(blighted_within(spot(22, 22, 0), 30), 0);
    assert_int_equal(heard[REPORT_HURT], 0);
}

static enemy *grow_spire(int wave) {
    rig_arena(wave);
    game->map[scenery_cell(20 * TILE, 20 * TILE)] = TALL_TREE_CODE;
    blight_sow(game, spot(20, 20, 0), 3 * TILE);
    rig_until(REPORT_SPROUT, 3000, 0);
    assert_int_equal(game->map[scenery_cell(20 * TILE, 20 * TILE)], SCENERY_EMPTY);
    assert_int_equal(game->enemies[0].kind, ENEMY_SPIRE);
    return &game->enemies[0];
}

static void a_spire_sheds_spores_and_later_shoots(void **state) {
    (void)state;
    for (int wave = 2; wave <= 4; wave += 2) {
        grow_spire(wave);
        rig_hold(spot(12, 20, 3), STILL);
        bool has_shed = false;
        for (int tick = 0; tick < 150; tick++) {
            rig_run(1, 0);
            has_shed = has_shed || (game->shot_count > 0 && game->shots[0].kind == SHOT_SPORE);
        }
        assert_true(has_shed);
        assert_int_equal(heard[REPORT_HURT] > 0, wave == 4);
    }
}

static void a_spire_falls_to_the_gun_or_withers_on_burnt_ground(void **state) {
    (void)state;
    enemy *spire = grow_spire(2);
    rig_hold(spot(12, 20, 3), STILL);
    assert_in_range(duel(spire, 100, LANDER_FIRE), 1, 30);
    assert_true(scenery_is_ruin(game->map[scenery_cell(20 * TILE, 20 * TILE)]));
    assert_true(is_blighted(soil_at(game, spot(20, 20, 0))));

    spire = grow_spire(2);
    rig_hold(spot(20.5, 20.5, 3), STILL);
    assert_in_range(duel(spire, 100, LANDER_HOVER), 1, 30);
    assert_int_equal(game->statistics.kills[ENEMY_SPIRE], 1);
}

static void a_guard_escorts_until_the_ship_comes_near(void **state) {
    (void)state;
    rig_arena(2);
    enemy *sower = enemy_add(game, ENEMY_SOWER, spot(30, 30, 3));
    enemy *guard = enemy_add(game, ENEMY_GUARD, spot(34, 30, 4));
    guard->leader = enemy_slot(game, sower);
    for (int tick = 0; tick < 200; tick++) {
        rig_run(1, 0);
        assert_true(is_near(guard->body.position, sower->body.position, 10 * TILE));
    }
    assert_int_equal(heard[REPORT_WARNING], 0);
    rig_hold(vec_add(sower->body.position, (vec3){-20 * TILE, -2 * TILE, 0}), STILL);
    rig_until(REPORT_HURT, 200, 0);
    enemy_remove(game, sower);
    assert_in_range(duel(guard, 200, LANDER_FIRE), 1, 90);
}

// Whatever they do, only drag, gravity and an engine along their own upright move them.
static void guards_and_hunters_fly_by_the_ship_s_own_rules(void **state) {
    (void)state;
    rig_arena(5);
    rig_hold(spot(20, 20, 3), STILL);
    for (int slot = 0; slot < 2; slot++)
        enemy_add(game, slot ? ENEMY_HUNTER : ENEMY_GUARD, spot(50, 20, 4));
    for (int tick = 0; tick < 300; tick++) {
        lander_ship before[2] = {game->enemies[0].body, game->enemies[1].body};
        player->shield = 1;
        rig_run(1, 0);
        for (int slot = 0; slot < 2; slot++) {
            const enemy *foe = &game->enemies[slot];
            ship_move(&before[slot], orientation_from(foe->body.pitch, foe->body.heading).belly,
                      foe->is_thrusting ? LANDER_THRUST : 0, game->gravity);
            assert_memory_equal(&before[slot].velocity, &foe->body.velocity, sizeof(vec3));
        }
    }
    assert_true(distance_to(game->enemies[0].body.position) < 12);
}

static void a_low_ship_lures_guards_into_a_hill(void **state) {
    (void)state;
    int lured[2] = {0};
    for (int trial = 0; trial < 16; trial++) {
        bool is_low = trial % 2;
        rig_arena(2);
        rig_ridges();
        rig_hold(spot(32, 30, is_low ? 2.5 : 12), STILL);
        enemy *guard = enemy_add(game, ENEMY_GUARD, spot(32, 40 + trial, 5));
        guard->lane = trial / 2;
        duel(guard, 20 * ONE_SECOND, 0);
        lured[is_low] += game->statistics.kills[ENEMY_GUARD];
    }
    assert_int_equal(lured[0], 0);
    assert_in_range(lured[1], 5, 8);
}

static enemy *send_bomber(void) {
    rig_arena(3);
    game->villages[0] = (village){spot(20, 20, 0), 3, 3, false};
    game->village_count = 1;
    for (int x = 18; x <= 22; x += 2)
        game->map[scenery_cell(x * TILE, 20 * TILE)] = HOUSE_CODE;
    enemy *bomber = enemy_add(game, ENEMY_BOMBER, spot(50, 20.5, 13));
    bomber->goal = spot(20, 20.5, 0);
    return bomber;
}

static void a_bomber_lays_a_line_of_slow_bombs_across_a_village(void **state) {
    (void)state;
    enemy *bomber = send_bomber();
    rig_until(REPORT_BOMB_DROPPED, 200, 0);
    assert_true(game->villages[0].is_threatened);
    assert_in_range(rig_until(REPORT_BOMB_BURST, 200, 0), 6 * ONE_SECOND, 200);
    assert_true(fabs(height_of(bomber->body.position) - 13) < 0.1);
    rig_run(110, 0);
    assert_in_range(heard[REPORT_BOMB_BURST], 5, 8);
    assert_true(blighted_within(spot(10, 20, 0), 4) > 10 &&
                blighted_within(spot(30, 20, 0), 4) > 10);
    assert_int_equal(blighted_within(spot(20, 30, 0), 4), 0);
    assert_in_range(heard[REPORT_HOUSE_RUINED], 1, 3);
}

static void from_below_the_gun_reaches_the_bombs_and_from_a_height_the_bomber(void **state) {
    (void)state;
    enemy *bomber = send_bomber();
    rig_hold(spot(16, 30, 3), STILL);
    for (int tick = 0; tick < 330; tick++) {
        const enemy *lowest = bomber;
        FOR_EACH_ENEMY (const enemy, foe, game)
            lowest = foe->body.position.y > lowest->body.position.y ? foe : lowest;
        rig_face(lowest->body.position);
        rig_run(1, LANDER_FIRE);
    }
    assert_int_equal(bomber->hull, bomber->full_hull);
    assert_in_range(game->statistics.kills[ENEMY_BOMB], 4, 8);

    bomber = send_bomber();
    rig_hold(spot(30, 24, 11), STILL);
    assert_in_range(duel(bomber, 200, LANDER_FIRE), 1, 100);
}

static void send_swarm(void) {
    rig_arena(4);
    rig_hold(spot(0, 30, 4), STILL);
    for (int lane = 0; lane < 6; lane++)
        enemy_add(game, ENEMY_SWARM, spot(16, 27 + lane, 4))->lane = lane;
}

static void a_swarm_flocks_and_rams(void **state) {
    (void)state;
    send_swarm();
    assert_in_range(rig_until(REPORT_HURT, 100, 0), ONE_SECOND, 100);
    FOR_EACH_ENEMY (const enemy, foe, game)
        assert_true(distance_to(foe->body.position) < 14);
    assert_int_equal(heard[REPORT_BOLT], 0);
    assert_in_range(enemies_count(game, ENEMY_SWARM), 3, 5);
}

static void a_swarm_falls_to_a_ship_flying_backwards_or_to_a_blast(void **state) {
    (void)state;
    send_swarm();
    rig_hold(spot(0, 30, 4), (vec3){-TILE / 3, 0, 0});
    for (int tick = 0; tick < 150 && enemies_raiding(game) > 0; tick++) {
        rig_face(enemy_nearest(game, player->ship.position, 99 * TILE, NULL)->body.position);
        rig_run(1, LANDER_FIRE);
    }
    assert_int_equal(game->statistics.kills[ENEMY_SWARM], 6);
    assert_int_equal(heard[REPORT_HURT], 0);

    send_swarm();
    rig_until(REPORT_STRIKE, 100, 0);
    rig_run(BLAST_TICKS, LANDER_BLAST);
    assert_int_equal(game->statistics.kills[ENEMY_SWARM], 6);
    assert_int_equal(heard[REPORT_HURT], 0);
}

static int hits_on_a_passing_ship(enemy_kind kind) {
    rig_arena(5);
    rig_hold(spot(-50, 30, 4), (vec3){0, 0, TILE / 4});
    duel(enemy_add(game, kind, spot(-40, 30, 4)), 60 * ONE_SECOND, 0);
    assert_true(heard[REPORT_WARNING] > 5);
    return 100 * heard[REPORT_HURT] / heard[REPORT_WARNING];
}

static void a_hunter_leads_its_shots_better_than_a_guard(void **state) {
    (void)state;
    assert_in_range(hits_on_a_passing_ship(ENEMY_HUNTER), 80, 100);
    assert_in_range(hits_on_a_passing_ship(ENEMY_GUARD), 0, 60);
}

static int accuracy_against(enemy_kind kind) {
    rig_arena(5);
    rig_hold(spot(20, 30, 6), STILL);
    enemy *foe = enemy_add(game, kind, spot(34, 30, 6));
    foe->hull = foe->full_hull = 10000;
    duel(foe, 60 * ONE_SECOND, LANDER_FIRE);
    return 100 * game->statistics.hits / game->statistics.bullets;
}

static void a_hunter_dodges_bullets_but_not_a_missile(void **state) {
    (void)state;
    assert_in_range(accuracy_against(ENEMY_GUARD), 70, 100);
    assert_in_range(accuracy_against(ENEMY_HUNTER), 5, 45);
    rig_arena(5);
    rig_hold(spot(20, 30, 4), STILL);
    enemy *hunter = enemy_add(game, ENEMY_HUNTER, spot(40, 30, 4));
    assert_in_range(duel(hunter, 100, LANDER_MISSILE), 1, 40);
}

// It is held in the next valley, within range.
static void a_hill_is_cover_from_a_hunter(void **state) {
    (void)state;
    for (int height = 3; height <= 15; height += 12) {
        rig_arena(5);
        rig_ridges();
        rig_hold(spot(7, 30, height), STILL);
        enemy *hunter = enemy_add(game, ENEMY_HUNTER, STILL);
        for (int tick = 0; tick < 60; tick++) {
            hunter->body = (lander_ship){.position = spot(25, 30, 3)};
            rig_run(1, 0);
        }
        assert_int_equal(heard[REPORT_WARNING] > 0, height == 15);
    }
}

static void a_leech_drags_and_drains_until_a_hill_breaks_its_beam(void **state) {
    (void)state;
    rig_arena(7);
    rig_ridges();
    rig_hold(spot(10, 30, 8), STILL);
    enemy *leech = enemy_add(game, ENEMY_LEECH, spot(0, 30, 10));
    assert_in_range(rig_until(REPORT_STRIKE, 60, 0), ONE_SECOND, 60);
    assert_int_equal(player->fuel, LANDER_FULL_TANK);
    rig_run(30, 0);
    assert_true(player->fuel < LANDER_FULL_TANK - 300);
    assert_true(player->ship.velocity.x < 0);

    leech->body.position = spot(9, 30, 2.5);
    rig_hold(spot(23, 30, 2.5), STILL);
    int32_t fuel = player->fuel;
    rig_run(10, 0);
    assert_int_equal(player->fuel, fuel);
    assert_int_not_equal(leech->task, TASK_STRIKE);
    assert_int_equal(heard[REPORT_HURT], 0);
}

static void a_leech_leaves_fuel_to_get_home_and_gives_some_back(void **state) {
    (void)state;
    rig_arena(7);
    rig_hold(spot(30, 30, 4), STILL);
    enemy *leech = enemy_add(game, ENEMY_LEECH, spot(20, 30, 4));
    rig_run(60 * ONE_SECOND, 0);
    assert_int_equal(player->fuel, tuning_of(game)->raids.leech_leaves);
    leech->body.position = spot(33, 30, 4);
    enemy_kill(game, leech, false);
    rig_until(REPORT_DROP_TAKEN, 30, 0);
    assert_true(player->fuel > 2000);
}

static enemy *send_carrier(void) {
    rig_arena(3);
    enemy *carrier = enemy_add(game, ENEMY_CARRIER, spot(24, 4, 7.5));
    carrier_fit_pods(game, carrier);
    return carrier;
}

static void a_carrier_circles_sows_and_launches_others(void **state) {
    (void)state;
    enemy *carrier = send_carrier();
    vec3 start = carrier->body.position;
    rig_until(REPORT_LAUNCH, 20 * ONE_SECOND, 0);
    rig_until(REPORT_LAUNCH, 20 * ONE_SECOND, 0);
    assert_int_equal(enemies_count(game, ENEMY_GUARD), 1);
    assert_int_equal(enemies_count(game, ENEMY_SOWER), 1);
    assert_true(is_over(carrier->body.position, ISLAND_MIDDLE, 24 * TILE));
    assert_false(is_over(carrier->body.position, start, 20 * TILE));
    assert_true(game->blighted_tiles > 50);
}

static void a_carrier_takes_a_pass_for_each_pod_and_one_for_its_core(void **state) {
    (void)state;
    enemy *carrier = send_carrier();
    for (int pod = 1; pod <= 3; pod++) {
        enemy_hurt(game, carrier, 1000, false);
        assert_int_equal(carrier->hull, carrier->full_hull);
        for (int each = pod; each <= 3; each++)
            enemy_hurt(game, &game->enemies[each], 1000, false);
        assert_int_equal(enemies_count(game, ENEMY_POD), 3 - pod);
        rig_run(tuning_of(game)->raids.shield_ticks, 0);
    }
    assert_int_equal(heard[REPORT_CORE_OPEN], 1);
    assert_true(enemies_raiding(game) > 1);
    enemy_hurt(game, carrier, 1000, false);
    rig_run(tuning_of(game)->raids.fall_ticks, 0);
    assert_int_equal(game->statistics.kills[ENEMY_CARRIER], 1);
    assert_int_equal(enemies_count(game, ENEMY_NONE), MAX_ENEMIES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sower_lands_pumps_and_moves_on),
        cmocka_unit_test(a_sower_caught_early_sows_nothing),
        cmocka_unit_test(a_spire_sheds_spores_and_later_shoots),
        cmocka_unit_test(a_spire_falls_to_the_gun_or_withers_on_burnt_ground),
        cmocka_unit_test(a_guard_escorts_until_the_ship_comes_near),
        cmocka_unit_test(guards_and_hunters_fly_by_the_ship_s_own_rules),
        cmocka_unit_test(a_low_ship_lures_guards_into_a_hill),
        cmocka_unit_test(a_bomber_lays_a_line_of_slow_bombs_across_a_village),
        cmocka_unit_test(from_below_the_gun_reaches_the_bombs_and_from_a_height_the_bomber),
        cmocka_unit_test(a_swarm_flocks_and_rams),
        cmocka_unit_test(a_swarm_falls_to_a_ship_flying_backwards_or_to_a_blast),
        cmocka_unit_test(a_hunter_leads_its_shots_better_than_a_guard),
        cmocka_unit_test(a_hunter_dodges_bullets_but_not_a_missile),
        cmocka_unit_test(a_hill_is_cover_from_a_hunter),
        cmocka_unit_test(a_leech_drags_and_drains_until_a_hill_breaks_its_beam),
        cmocka_unit_test(a_leech_leaves_fuel_to_get_home_and_gives_some_back),
        cmocka_unit_test(a_carrier_circles_sows_and_launches_others),
        cmocka_unit_test(a_carrier_takes_a_pass_for_each_pod_and_one_for_its_core),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
