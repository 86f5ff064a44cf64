// Each boss of rules 2 falls to its own answer, and to no other.
#include <string.h>

#include "modes/invasion/bosses.h"
#include "rig.h"

static const vec3 STILL = {0}, CRUISE = {SPEED(13), 0, 0};

static enemy *boss;

// It has no brood, and the ship cannot be hurt.
static void face(enemy_kind kind, int32_t wounds_taken) {
    rig_modern_arena(ISLAND_WAVES, 1);
    game->land_tiles = 100 * FIELD_CELLS;
    boss = enemy_add(game, kind, spot(20, 20, 5.7));
    boss_arrive(game, boss);
    boss->hull -= wounds_taken;
}

static void run(int ticks, uint8_t buttons) {
    while (ticks-- > 0) {
        player->safe = 2;
        boss->age = boss->age % ONE_SECOND + 1;
        rig_run(1, buttons);
    }
}

static bool is_wounded_by_a_pass(double height, vec3 velocity) {
    int before = heard[REPORT_WOUND];
    boss->goal = vec_add(boss->body.position, vec_resize(velocity, -20 * TILE));
    rig_hold(vec_add(vec_raise(ground_below(game, boss->body.position), (fixed)(height * TILE)),
                     vec_resize(velocity, -6 * TILE)),
             velocity);
    run(2 * ONE_SECOND, 0);
    return heard[REPORT_WOUND] > before;
}

static const enemy *last_coil(void) {
    const enemy *tail = NULL;
    FOR_EACH_ENEMY (const enemy, foe, game)
        if (foe->kind == ENEMY_COIL && (!tail || foe->arm > tail->arm))
            tail = foe;
    return tail;
}

// The gorge is carved in the plain for it. The ship is held some way behind the last coil, or ahead
// of it, and points at it.
static bool is_wounded_from(double tiles_behind, double height) {
    const angle tile = QUARTER_TURN / 83;
    int before = heard[REPORT_WOUND];
    memset(game->relief.levels, 0, sizeof game->relief.levels);
    for (int tick = 0; !boss_tail(game); tick++, run(1, 0))
        assert_in_range(tick, 0, 20 * ONE_SECOND);
    for (int tick = 0; tick < 5 * ONE_SECOND && heard[REPORT_WOUND] == before; tick++) {
        const enemy *tail = last_coil();
        angle along = heading_of(vec_sub(tail->body.position, ISLAND_MIDDLE));
        rig_hold(vec_raise(gorge_place(along - (angle)(int32_t)(tiles_behind * tile)),
                           (fixed)(height * TILE)),
                 tail->body.velocity);
        rig_face(tail->body.position);
        run(1, LANDER_FIRE);
    }
    return heard[REPORT_WOUND] > before;
}

static bool is_wounded_by_a_boulder(bool is_thrown) {
    int before = heard[REPORT_WOUND];
    rig_hold(spot(-50, -50, 3), STILL);
    run(9 * ONE_SECOND, 0);
    vec3 middle = ground_below(game, boss->body.position);
    rig_hold(vec_add(middle, (vec3){-30 * TILE, -7 * TILE, 0}), CRUISE);
    const cargo_item *boulder = rig_boulder();
    for (int tick = 0; tick < 5 * ONE_SECOND; tick++) {
        bool is_on_mark = is_over(cargo_landing(game, player, &boulder->load), middle, 3 * TILE);
        run(1, is_thrown && is_on_mark ? LANDER_WINCH : 0);
    }
    memset(game->cargo, 0, sizeof game->cargo);
    return heard[REPORT_WOUND] > before;
}

static void no_gun_missile_or_ram_harms_a_boss(void **state) {
    (void)state;
    for (enemy_kind kind = ENEMY_STRIDER; kind <= ENEMY_SOVEREIGN; kind++) {
        face(kind, 0);
        for (int tick = 0; tick < 5 * ONE_SECOND; tick++) {
            player->craft.charge = FULL_CHARGE;
            rig_hold(vec_add(boss->body.position, (vec3){(tick % 8 - 9) * TILE, 0, 0}), CRUISE);
            run(1, LANDER_FIRE | LANDER_BOOST | (tick % 2 ? LANDER_MISSILE : 0));
        }
        assert_true(heard[REPORT_DEFLECTED] > 10);
        assert_int_equal(boss->hull, boss->full_hull);
    }
}

static void the_strider_is_wounded_by_a_ship_that_skims_under_it_at_speed(void **state) {
    (void)state;
    const struct {
        double height, speed;
        bool wounds;
    } passes[] = {{0.8, 13, true}, {2.8, 13, false}, {0.8, 4, false}, {11, 13, false}};
    for (size_t i = 0; i < sizeof passes / sizeof *passes; i++) {
        face(ENEMY_STRIDER, 0);
        assert_int_equal(
            is_wounded_by_a_pass(passes[i].height, (vec3){SPEED(passes[i].speed), 0, 0}),
            passes[i].wounds);
    }
    face(ENEMY_STRIDER, 0);
    assert_false(is_wounded_by_a_boulder(true));
}

static void a_wounded_strider_closes_up_and_its_tremor_hurts_only_a_low_ship(void **state) {
    (void)state;
    for (int is_low = 0; is_low <= 1; is_low++) {
        face(ENEMY_STRIDER, 0);
        boss->reload = 100;
        boss_wound(game, boss, boss->body.position);
        assert_false(boss_is_open(game, boss, ACT_STALK));
        rig_hold(spot(21, 20, is_low ? 0.8 : 12), STILL);
        rig_run(ONE_SECOND, 0);
        assert_int_equal(heard[REPORT_HURT], 0);
        rig_hold(spot(28, 20, is_low ? 0.8 : 2.8), STILL);
        rig_run(2 * ONE_SECOND, 0);
        assert_int_equal(heard[REPORT_HURT], is_low);
    }
}

static void fences_throw_back_a_ship_that_crosses_the_lane_and_turn_with_each_wound(void **state) {
    (void)state;
    for (int32_t taken = 0; taken < 5; taken++) {
        face(ENEMY_STRIDER, taken);
        boss->age = boss->task_ticks = 1;
        boss->reload = 100;
        boss->goal = vec_add(boss->body.position, (vec3){-20 * TILE, 0, 0});
        player->safe = 0;
        rig_hold(spot(10, 20, 0.8), CRUISE);
        rig_run(1, 0);
        rig_release();
        for (int tick = 0; tick < ONE_SECOND; tick++)
            rig_step((lander_input){LANDER_STICK_CENTRE, LANDER_STICK_MAX, LANDER_HOVER});
        bool is_barred = taken == 2 || taken == 4;
        assert_int_equal(heard[REPORT_WOUND], !is_barred);
        for (int tick = 0; is_barred && tick < 2 * ONE_SECOND; tick++) // it keeps pushing in
            rig_step((lander_input){LANDER_STICK_CENTRE, LANDER_STICK_MAX, LANDER_HOVER});
        assert_int_equal(heard[REPORT_HURT], is_barred);
    }
}

static void the_strider_keeps_off_the_pad(void **state) {
    (void)state;
    for (uint32_t seed = 1; seed <= 6; seed++) {
        rig_start(seed, DIFFICULTY_EASY, 0);
        game->wave = ISLAND_WAVES;
        rig_until(REPORT_RAID, 200, 0);
        for (int tick = 0; tick < 60 * ONE_SECOND; tick++) {
            player->safe = 2;
            rig_run(1, 0);
            assert_false(is_over(boss_of(game)->body.position, ISLAND_MIDDLE, 8 * TILE));
        }
    }
}

static void a_strider_does_not_linger_where_its_lane_leads_into_a_solid(void **state) {
    (void)state;
    enum { SEEDS = 12, TICKS = 40 * ONE_SECOND };
    int blocked = 0;
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        rig_start(seed, DIFFICULTY_EASY, 0);
        game->wave = ISLAND_WAVES;
        rig_until(REPORT_RAID, 200, 0);
        boss = &game->enemies[enemy_slot(game, boss_of(game))];
        run(10 * ONE_SECOND, 0);
        boss->hull -= 1 + (int32_t)seed % 2;
        boss_wound(game, boss, boss->body.position);
        for (int tick = 0; tick < TICKS; tick++, run(1, 0)) {
            bool is_blocked = false;
            for (int tiles = -14; tiles <= 14; tiles++)
                for (int32_t i = 0; i < game->blocks.count; i++)
                    is_blocked |= block_covers(
                        &game->blocks.all[i],
                        vec_add(boss->body.position, vec_scale(boss_lane(game, boss), tiles, 1)),
                        2 * TILE);
            blocked += is_blocked;
        }
    }
    assert_in_range(100 * blocked / (SEEDS * TICKS), 0, 6);
}

static void a_ship_that_cannot_draw_off_still_turns_to_watch_a_boss_fall(void **state) {
    (void)state;
    face(ENEMY_STRIDER, 0);
    game->blocks.all[game->blocks.count++] =
        block_of(spot(20, 28, 0).x, spot(20, 28, 0).z, 40 * TILE, 2 * TILE, 0, 40 * TILE, 0);
    rig_hold(spot(20, 25, 1), STILL);
    rig_face(spot(20, 40, 1));
    run(1, 0);
    rig_release();
    enemy_begin_to_fall(game, boss);
    rig_run(3 * ONE_SECOND, 0);
    assert_in_range(angle_between(player->ship.heading,
                                  heading_of(vec_sub(boss->body.position, player->ship.position))),
                    0, QUARTER_TURN / 3);
}

static void no_boulder_is_hooked_against_a_boss_that_none_can_crack(void **state) {
    (void)state;
    for (int trial = 0; trial < 4; trial++) {
        int cracks = trial % 2;
        face(cracks ? ENEMY_BASTION : ENEMY_STRIDER, 0);
        game->gains[GAIN_GRAPNEL] = trial / 2;
        rig_hold(spot(-20, -20, 2.8), STILL);
        game->cargo[0] =
            (cargo_item){.load = {LOAD_BOULDER, LOAD_WAITS, .position = spot(-20, -20, 0.5)}};
        run(ONE_SECOND, 0);
        assert_int_equal(heard[REPORT_HOOK], cracks);
    }
}

static void however_strong_the_gun_the_serpent_must_be_caught_three_times(void **state) {
    (void)state;
    face(ENEMY_SERPENT, 0);
    for (int chase = 0; chase < 3; chase++) {
        for (int wound = 0; wound < 3; wound++) {
            assert_true(is_wounded_from(10, 1.5));
            run(2, 0);
            assert_true(!last_coil() || enemy_is_armoured(game, last_coil()));
        }
        vec3 left = boss->body.position;
        run(2 * ONE_SECOND, 0);
        assert_int_equal(enemies_count(game, ENEMY_COIL), boss->hull);
        assert_true(!boss_tail(game) && (!last_coil() || enemy_is_armoured(game, last_coil())));
        assert_true(boss->hull == 0 || !is_over(gorge_place(boss->along), left, 50 * TILE));
    }
    assert_int_equal(boss->task, TASK_FALL);
}

static void the_serpent_is_wounded_only_from_close_behind_in_its_gorge(void **state) {
    (void)state;
    const struct {
        double behind, height;
        bool wounds;
    } places[] = {{10, 1.5, true}, {10, 6, false}, {26, 1.5, false}, {-30, 1.5, false}};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        face(ENEMY_SERPENT, 0);
        assert_int_equal(is_wounded_from(places[i].behind, places[i].height), places[i].wounds);
    }
}

static void the_bastion_is_cracked_only_by_a_boulder_that_is_thrown(void **state) {
    (void)state;
    face(ENEMY_BASTION, 0);
    assert_false(is_wounded_by_a_pass(0.8, CRUISE));
    assert_false(is_wounded_by_a_boulder(false));
    assert_true(is_wounded_by_a_boulder(true));
}

static void the_sovereign_asks_for_each_answer_in_turn(void **state) {
    (void)state;
    const int32_t *wounds = latest_tuning()->enemies[ENEMY_SOVEREIGN].wounds;
    const int32_t taken[BOSS_ACTS] = {0, wounds[0], wounds[0] + wounds[1]};
    for (boss_act act = 0; act < BOSS_ACTS; act++) {
        face(ENEMY_SOVEREIGN, taken[act]);
        assert_int_equal(is_wounded_by_a_pass(0.8, CRUISE), act == ACT_STALK);
        face(ENEMY_SOVEREIGN, taken[act]);
        assert_int_equal(is_wounded_by_a_boulder(true), act == ACT_DIG_IN);
    }
    face(ENEMY_SOVEREIGN, taken[ACT_FLEE]);
    assert_true(is_wounded_from(10, 1.5));
}

static void a_boss_that_falls_takes_its_raid_with_it_while_the_ship_is_safe(void **state) {
    (void)state;
    face(ENEMY_STRIDER, latest_tuning()->enemies[ENEMY_STRIDER].wounds[ACT_STALK] - 1);
    for (int i = 0; i < 20; i++)
        enemy_add(game, ENEMY_HUNTER, spot(i, 35, 4));
    assert_true(is_wounded_by_a_pass(0.8, (vec3){0, 0, CRUISE.x}));
    rig_release();
    rig_run(5 * ONE_SECOND, 0);
    assert_int_equal(enemies_count(game, ENEMY_NONE), MAX_ENEMIES);
    assert_int_equal(heard[REPORT_HURT], 0);
}

static void a_boulder_is_let_go_against_a_boss_that_none_can_crack(void **state) {
    (void)state;
    for (int cracks = 0; cracks <= 1; cracks++) {
        face(cracks ? ENEMY_BASTION : ENEMY_STRIDER, 0);
        rig_hold(spot(-20, -20, 6), STILL);
        rig_boulder();
        run(2, 0);
        assert_int_equal(cargo_on_line(game, player, LOAD_BOULDER) != NULL, cracks);
    }
}

static void the_strider_stamps_before_it_has_fences_and_shoots_only_after(void **state) {
    (void)state;
    for (int32_t taken = 1; taken <= 2; taken++) {
        face(ENEMY_STRIDER, taken);
        rig_hold(spot(35, 20, 3), STILL);
        for (int tick = 0; tick < 20 * ONE_SECOND; tick++) {
            player->shield = 1;
            boss->age = boss->age % ONE_SECOND + 1;
            rig_run(1, 0);
        }
        assert_int_equal(heard[REPORT_TREMOR] > 0, taken == 1);
        assert_int_equal(heard[REPORT_BOLT] > 0, taken == 2);
    }
}

static void a_strider_that_has_fences_does_not_stamp_even_when_it_is_hurt(void **state) {
    (void)state;
    for (int32_t taken = 0; taken < 4; taken++) {
        face(ENEMY_STRIDER, taken);
        assert_true(is_wounded_by_a_pass(0.8, taken == 2 ? (vec3){0, 0, SPEED(13)} : CRUISE));
        assert_int_equal(heard[REPORT_TREMOR] > 0, taken == 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_gun_missile_or_ram_harms_a_boss),
        cmocka_unit_test(the_strider_is_wounded_by_a_ship_that_skims_under_it_at_speed),
        cmocka_unit_test(a_wounded_strider_closes_up_and_its_tremor_hurts_only_a_low_ship),
        cmocka_unit_test(the_serpent_is_wounded_only_from_close_behind_in_its_gorge),
        cmocka_unit_test(fences_throw_back_a_ship_that_crosses_the_lane_and_turn_with_each_wound),
        cmocka_unit_test(the_strider_keeps_off_the_pad),
        cmocka_unit_test(the_strider_stamps_before_it_has_fences_and_shoots_only_after),
        cmocka_unit_test(a_strider_does_not_linger_where_its_lane_leads_into_a_solid),
        cmocka_unit_test(a_ship_that_cannot_draw_off_still_turns_to_watch_a_boss_fall),
        cmocka_unit_test(no_boulder_is_hooked_against_a_boss_that_none_can_crack),
        cmocka_unit_test(a_boulder_is_let_go_against_a_boss_that_none_can_crack),
        cmocka_unit_test(however_strong_the_gun_the_serpent_must_be_caught_three_times),
        cmocka_unit_test(the_bastion_is_cracked_only_by_a_boulder_that_is_thrown),
        cmocka_unit_test(the_sovereign_asks_for_each_answer_in_turn),
        cmocka_unit_test(a_boss_that_falls_takes_its_raid_with_it_while_the_ship_is_safe),
        cmocka_unit_test(a_strider_that_has_fences_does_not_stamp_even_when_it_is_hurt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
