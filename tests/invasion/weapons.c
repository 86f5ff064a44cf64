// The ship, its shield, its weapons, its exhaust and the pad.
#include "modes/invasion/weapons.h"
#include "modes/invasion/player.h"
#include "modes/invasion/rewards.h"
#include "modes/invasion/shots.h"
#include "modes/invasion/show.h"
#include "modes/invasion/sparks.h"
#include "pilot/hazards.h"
#include "rig.h"

static const vec3 STILL = {0, 0, 0};

static void the_flight_is_that_of_1987(void **state) {
    (void)state;
    static lander_game original;
    static lander_scene scene;
    lander_game_start(&original, &scene, lander_original_start());
    rig_arena(1);
    rig_release();
    original.ship.position.y = -30 * TILE;
    player->ship = original.ship;
    for (uint32_t seed = 1, tick = 0; tick < 60; tick++) {
        lander_input input = {400 + next_random(&seed) % 200, 400 + next_random(&seed) % 200,
                              tick % 3 ? 0 : next_random(&seed) & (LANDER_THRUST | LANDER_HOVER)};
        lander_game_tick(&original, &scene, input);
        rig_step(input);
        assert_memory_equal(&player->ship, &original.ship, sizeof original.ship);
    }
}

static void the_gun_locks_within_its_cone_and_costs_nothing(void **state) {
    (void)state;
    for (int aside = 0; aside <= 10; aside += 5) {
        rig_arena(1);
        rig_hold(spot(10, 30, 3), STILL);
        enemy *sower = enemy_add(game, ENEMY_SOWER, spot(20, 30 + aside, 1.2));
        rig_run(15, LANDER_FIRE);
        assert_int_equal(player->lock, aside < 10 ? 0 : NOBODY);
        assert_int_equal(sower->hull < sower->full_hull, aside < 10);
        assert_int_equal(game->score, 0);
        assert_int_equal(player->fuel, LANDER_FULL_TANK);
    }
}

static void a_missile_or_a_blast_goes_once_for_each_press(void **state) {
    (void)state;
    rig_arena(1);
    rig_run(30, LANDER_MISSILE | LANDER_BLAST);
    assert_int_equal(player->missiles, full_rack(game) - 1);
    assert_int_equal(player->blasts, 0);
    for (int press = 0; press < full_rack(game); press++) {
        rig_run(1, 0);
        rig_run(1, LANDER_MISSILE);
    }
    assert_int_equal(heard[REPORT_MISSILE], full_rack(game));
    assert_int_equal(heard[REPORT_EMPTY], 1);
}

static void a_blast_clears_the_air_nearby_and_no_further(void **state) {
    (void)state;
    rig_arena(1);
    rig_hold(spot(20, 20, 3), STILL);
    enemy *near = enemy_add(game, ENEMY_SOWER, spot(10, 20, 3));
    enemy *far = enemy_add(game, ENEMY_SOWER, spot(40, 20, 3));
    enemy *tough = enemy_add(game, ENEMY_LEECH, spot(20, 24, 3));
    shots_add(game,
              (projectile){SHOT_BOLT, spot(20, 30, 3), STILL, 100, NOBODY, ENEMY_GUARD, false});
    rig_run(BLAST_TICKS + 1, LANDER_BLAST);
    assert_int_equal(near->kind, ENEMY_NONE);
    assert_int_equal(far->hull, far->full_hull);
    assert_int_equal(tough->hull, tough->full_hull - tuning_of(game)->blast.damage);
    for (uint32_t i = 0; i < game->shot_count; i++)
        assert_int_not_equal(game->shots[i].kind, SHOT_BOLT);
}

static void the_shield_takes_a_few_hits_and_a_new_ship_is_safe(void **state) {
    (void)state;
    rig_arena(1);
    for (int hit = 0; hit <= full_shield(game); hit++) {
        assert_int_equal(player->phase, LANDER_PHASE_FLY);
        rig_run(ONE_SECOND, 0);
        player_hurt(game, player, ENEMY_GUARD, STILL);
        player_hurt(game, player, ENEMY_GUARD, STILL);
    }
    char cause[CRASH_CAUSE_SIZE];
    invasion_remember(game, &sim.visuals.recent, &sim.visuals.damage);
    assert_true(crash_explain(&sim, cause));
    assert_string_equal(cause, "A guard got you, with no shield left.");
    rig_release();
    rig_run(tuning_of(game)->ship.crash_ticks, 0);
    assert_int_equal(game->lives, 2);
    for (int tick = 0; tick < 3 * ONE_SECOND; tick++) {
        player_hurt(game, player, ENEMY_GUARD, STILL);
        rig_step((lander_input){1023, 900, tick % 2 * LANDER_THRUST});
    }
    assert_int_equal(player->phase, LANDER_PHASE_FLY);
    assert_int_equal(player->shield, full_shield(game));
}

static void a_tree_costs_a_hit_but_the_ground_kills(void **state) {
    (void)state;
    rig_arena(1);
    game->map[scenery_cell(20 * TILE, 20 * TILE)] = TALL_TREE_CODE;
    rig_hold(spot(18, 20.5, 1), (vec3){TILE / 4, 0, 0});
    rig_run(20, 0);
    assert_int_equal(player->shield, full_shield(game) - 1);
    rig_release();
    rig_run(20, 0);
    assert_int_equal(player->phase, LANDER_PHASE_CRASH);
}

static void a_collision_hurts_only_a_ship_that_flew_into_it(void **state) {
    (void)state;
    for (int is_ramming = 0; is_ramming < 2; is_ramming++) {
        rig_arena(1);
        rig_hold(spot(10, 20, 3), (vec3){is_ramming * TILE / 3, 0, 0});
        enemy_add(game, ENEMY_SOWER, spot(24, 20, 3))->goal = spot(-20, 20, 0);
        rig_run(100, 0);
        assert_int_equal(heard[REPORT_HURT], is_ramming);
    }
}

static int cured_from(double height, bool is_crowded) {
    rig_arena(1);
    for (int x = 10; x < 40; x += 2)
        blight_sow(game, spot(x, 20, 0), 5 * TILE);
    rig_hold(spot(10, 20, height), (vec3){TILE / 3, 0, 0});
    for (int tick = 0; tick < 90; tick++) {
        if (is_crowded)
            emit_burst(SHOW_POOL(game), spot(25, 20, 1), 200);
        rig_run(1, tick % 5 ? 0 : LANDER_THRUST);
    }
    return game->statistics.tiles_cured;
}

static void low_exhaust_cures_however_many_sparks_are_about(void **state) {
    (void)state;
    assert_in_range(cured_from(2.8, false), 130, 260);
    assert_in_range(cured_from(2.8, true), 130, 260);
    assert_int_equal(cured_from(14, true), 0);
}

static void nothing_fired_is_lost_in_a_sky_full_of_spores(void **state) {
    (void)state;
    rig_arena(1);
    for (int i = 0; i < 2 * MAX_SHOTS; i++)
        shots_throw_spore(game, ENEMY_SOWER, spot(50, 50, 20), spot(50, 50, 0));
    assert_true(is_blighted(soil_at(game, spot(50, 50, 0))));
    rig_hold(spot(10, 20, 3), STILL);
    enemy *guard = enemy_add(game, ENEMY_GUARD, spot(18, 20, 3));
    rig_until(REPORT_HURT, 50, 0);
    rig_face(guard->body.position);
    rig_until(REPORT_KILL, 20, LANDER_FIRE | LANDER_MISSILE);
}

static int ticks_to_be_made_whole(fixed sink) {
    rig_arena(1);
    rig_release();
    player->ship = (lander_ship){spot(4, 4, 0.4), {0, sink, 0}, 1, 0};
    player->airborne = 100;
    player->fuel = 1;
    player->shield = player->missiles = 0;
    int ticks = 0;
    for (; player->fuel < LANDER_FULL_TANK || player->shield < full_shield(game) ||
           player->missiles < full_rack(game);
         ticks++) {
        assert_int_equal(player->phase, LANDER_PHASE_FLY);
        rig_run(1, 0);
    }
    return ticks;
}

static void the_pad_restores_all_in_seconds_and_sooner_after_a_gentle_landing(void **state) {
    (void)state;
    assert_in_range(ticks_to_be_made_whole(TILE / 10), 40, 60);
    assert_int_equal(game->score, 0);
    assert_in_range(ticks_to_be_made_whole(TILE / 40), 20, 30);
    assert_int_equal(game->score, 250);
    assert_int_equal(score_landing(game), 0);
}

static void a_quick_run_of_kills_multiplies_until_a_pause_or_a_hit(void **state) {
    (void)state;
    rig_arena(1);
    const int32_t points[] = {100, 100, 200, 200, 300, 300, 400, 400, 500, 500, 500};
    for (size_t i = 0; i < sizeof points / sizeof *points; i++) {
        assert_int_equal(score_kill(game, ENEMY_SOWER, false), points[i]);
        rig_run(3 * ONE_SECOND, 0);
    }
    rig_run(ONE_SECOND, 0);
    assert_int_equal(score_multiplier(game), 1);
    game->chain = 9;
    player_hurt(game, player, ENEMY_GUARD, STILL);
    assert_int_equal(score_multiplier(game), 1);
}

static void spinning_a_wave_out_does_not_pay(void **state) {
    (void)state;
    rig_arena(2);
    game->stage_ticks = tuning_of(game)->score.overtime + 1;
    score_cure(game, ISLAND_MIDDLE, 100, false);
    assert_int_equal(score_kill(game, ENEMY_SPIRE, false), 0);
    assert_int_equal(game->score, 0);
    assert_int_equal(score_kill(game, ENEMY_SOWER, false), 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_flight_is_that_of_1987),
        cmocka_unit_test(the_gun_locks_within_its_cone_and_costs_nothing),
        cmocka_unit_test(a_missile_or_a_blast_goes_once_for_each_press),
        cmocka_unit_test(a_blast_clears_the_air_nearby_and_no_further),
        cmocka_unit_test(the_shield_takes_a_few_hits_and_a_new_ship_is_safe),
        cmocka_unit_test(a_tree_costs_a_hit_but_the_ground_kills),
        cmocka_unit_test(a_collision_hurts_only_a_ship_that_flew_into_it),
        cmocka_unit_test(low_exhaust_cures_however_many_sparks_are_about),
        cmocka_unit_test(nothing_fired_is_lost_in_a_sky_full_of_spores),
        cmocka_unit_test(the_pad_restores_all_in_seconds_and_sooner_after_a_gentle_landing),
        cmocka_unit_test(a_quick_run_of_kills_multiplies_until_a_pause_or_a_hit),
        cmocka_unit_test(spinning_a_wave_out_does_not_pay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
