// Each gain of rules 2 is tried on a scene, in which something happens with it and not without.
#include "modes/invasion/gates.h"
#include "modes/invasion/player.h"
#include "rig.h"

static const vec3 STILL = {0}, CRUISE = {SPEED(13), 0, 0};

static bool is_hurt(const enemy *foe) {
    return foe->kind == ENEMY_NONE || foe->hull < foe->full_hull;
}

// From a ship that hovers at (0, 30), and does not fire.
static bool is_shot_at(double x, double z) {
    enemy *foe = rig_dummy(ENEMY_SOWER, spot(x, z, 3));
    rig_run(2 * ONE_SECOND, 0);
    return is_hurt(foe);
}

static bool a_second_enemy_is_hurt(void) {
    rig_dummy(ENEMY_SOWER, spot(20, 30, 3));
    enemy *second = rig_dummy(ENEMY_SOWER, spot(20, 39, 3));
    rig_run(ONE_SECOND, LANDER_FIRE);
    return is_hurt(second);
}

static bool both_sides_are_shot_at(void) {
    return is_shot_at(13, 22) && is_shot_at(13, 38);
}

static bool a_follower_is_shot_at(void) {
    return is_shot_at(-15, 31);
}

static bool what_is_abeam_is_shot_at(void) {
    return is_shot_at(0, 40);
}

static bool kills_launch_a_missile(void) {
    for (int i = 0; i < tuning_of(game)->gains.salvo_kills; i++)
        enemy_kill(game, enemy_add(game, ENEMY_SWARM, spot(50, 50, 3)), false);
    return is_shot_at(-20, 40) && player->missiles == full_rack(game);
}

static bool a_kill_cures(void) {
    blight_sow(game, spot(20, 30, 0), 2 * TILE);
    rig_dummy(ENEMY_GUARD, spot(20, 30, 3));
    rig_until(REPORT_KILL, 3 * ONE_SECOND, LANDER_FIRE);
    return !is_blighted(soil_at(game, spot(20, 30, 0)));
}

static bool boosting_past_hurts(double x, double z) {
    enemy *foe = rig_dummy(ENEMY_SOWER, spot(x, z, 3));
    player->craft.charge = FULL_CHARGE;
    rig_hold(spot(0, 30, 3), CRUISE);
    rig_run(ONE_SECOND, LANDER_BOOST);
    return is_hurt(foe);
}

static bool the_wake_burns(void) {
    return boosting_past_hurts(6, 33.5);
}

static bool a_near_miss_rams_and_refills_the_charge(void) {
    return boosting_past_hurts(11, 33.5) && player->craft.charge > FULL_CHARGE / 10 * 8;
}

static bool what_is_behind_is_blasted(void) {
    return boosting_past_hurts(-9, 30);
}

static bool a_bolt_comes_back_from(double x) {
    enemy *guard = rig_dummy(ENEMY_GUARD, spot(x, 30, 3));
    player->craft.charge = FULL_CHARGE;
    rig_until(REPORT_BOLT, 5 * ONE_SECOND, 0);
    rig_run(2 * ONE_SECOND, 0);
    return is_hurt(guard) && player->shield == full_shield(game);
}

static bool a_bolt_comes_back(void) {
    return a_bolt_comes_back_from(14);
}

static bool curing_mends_the_shield(void) {
    player->shield = 1;
    game->land_tiles = 100 * FIELD_CELLS;
    for (int x = 0; x < 55; x += 5)
        blight_sow(game, spot(x, 30, 0), 5 * TILE);
    rig_hold(spot(0, 30, 0.8), CRUISE);
    rig_run(4 * ONE_SECOND, 0);
    return player->shield > 1;
}

static bool the_gun_fires_in_every_tick_of_a_skim(void) {
    rig_hold(spot(0, 30, 0.8), CRUISE);
    rig_run(20, LANDER_FIRE);
    return game->statistics.bullets == 20;
}

static bool one_boulder_fells_a_row(void) {
    rig_hold(spot(-20, 30, 7), CRUISE);
    rig_boulder();
    for (int x = 0; x <= 30; x += 15)
        rig_dummy(ENEMY_SOWER, spot(x, 30, 4));
    rig_run(5 * ONE_SECOND, 0);
    return heard[REPORT_KILL] == 3 && cargo_on_line(game, player, LOAD_BOULDER);
}

static bool a_villager_is_hooked_beside_a_boulder(void) {
    rig_hold(spot(0, 30, 4), STILL);
    rig_boulder();
    cargo_strand_villagers(game, spot(0, 30, 0), 1);
    rig_run(3 * ONE_SECOND, 0);
    return player->aboard == 1 && cargo_on_line(game, player, LOAD_BOULDER);
}

static bool a_villager_is_hooked_at_speed(void) {
    cargo_strand_villagers(game, spot(10, 30, 0), 1);
    rig_hold(spot(0, 30, 3), CRUISE);
    rig_run(4 * ONE_SECOND, 0);
    return player->aboard == 1;
}

static bool a_throw_that_is_wide_kills(double wide) {
    rig_hold(spot(-20, 30, 6), CRUISE);
    vec3 mark = cargo_landing(game, player, &rig_boulder()->load);
    rig_dummy(ENEMY_SOWER, vec_add(mark, (vec3){0, -3 * TILE, (fixed)(wide * TILE)}));
    rig_until(REPORT_BOULDER_BURST, 4 * ONE_SECOND, LANDER_WINCH);
    return heard[REPORT_KILL] == 1;
}

static bool a_throw_nine_tiles_wide_kills(void) {
    return a_throw_that_is_wide_kills(9);
}

static bool those_aboard_shoot(void) {
    if (is_shot_at(0, 45))
        return false;
    player->aboard = 2;
    return is_shot_at(0, 16);
}

static bool (*const SCENES[GAINS])(void) = {
    [GAIN_ARC] = a_second_enemy_is_hurt,
    [GAIN_FAN] = both_sides_are_shot_at,
    [GAIN_TAIL] = a_follower_is_shot_at,
    [GAIN_WINGMAN] = what_is_abeam_is_shot_at,
    [GAIN_SALVO] = kills_launch_a_missile,
    [GAIN_CLEANSE] = a_kill_cures,
    [GAIN_WAKE] = the_wake_burns,
    [GAIN_HORN] = a_near_miss_rams_and_refills_the_charge,
    [GAIN_CLAP] = what_is_behind_is_blasted,
    [GAIN_MIRROR] = a_bolt_comes_back,
    [GAIN_HARVEST] = curing_mends_the_shield,
    [GAIN_DYNAMO] = the_gun_fires_in_every_tick_of_a_skim,
    [GAIN_BALL] = one_boulder_fells_a_row,
    [GAIN_LINE] = a_villager_is_hooked_beside_a_boulder,
    [GAIN_GRAPNEL] = a_villager_is_hooked_at_speed,
    [GAIN_SHRAPNEL] = a_throw_nine_tiles_wide_kills,
    [GAIN_CREW] = those_aboard_shoot,
    [GAIN_LODESTONE] = a_throw_nine_tiles_wide_kills,
};

static void take(uint32_t gains) {
    rig_modern_arena(2, 1);
    rig_hold(spot(0, 30, 3), STILL);
    for (gain_kind gain = 0; gain < GAINS; gain++)
        game->gains[gain] = gains >> gain & 1;
}

static void the_mirror_does_not_guard_the_tail(void **state) {
    (void)state;
    take(1U << GAIN_MIRROR);
    assert_false(a_bolt_comes_back_from(-14));
}

static void the_lodestone_passes_over_a_nearer_enemy_behind(void **state) {
    (void)state;
    take(1U << GAIN_LODESTONE);
    rig_dummy(ENEMY_GUARD, spot(22, 30, 4));
    rig_dummy(ENEMY_SOWER, spot(43, 34, 2));
    game->cargo[0].load =
        (slung_load){LOAD_BOULDER, LOAD_IS_LOOSE, spot(30, 30, 4), .velocity = {SPEED(8), 0, 0}};
    rig_until(REPORT_BOULDER_BURST, 3 * ONE_SECOND, 0);
    assert_true(game->statistics.kills[ENEMY_SOWER] == 1 &&
                game->statistics.kills[ENEMY_GUARD] == 0);
}

static void each_gain_changes_what_happens(void **state) {
    (void)state;
    for (gain_kind gain = GAIN_ARC; gain < GAINS; gain++) {
        for (uint32_t has = 0; has <= 1; has++) {
            take(has << gain);
            if (SCENES[gain]() != has)
                fail_msg("the scene of gain %d goes wrong %s it", gain, has ? "with" : "without");
        }
    }
}

static void gains_combine(void **state) {
    (void)state;
    take(1 << GAIN_TAIL | 1 << GAIN_ARC | 1 << GAIN_CLEANSE);
    blight_sow(game, spot(-24, 30, 0), 2 * TILE);
    rig_dummy(ENEMY_SOWER, spot(-15, 30, 3));
    rig_dummy(ENEMY_SOWER, spot(-24, 30, 3))->hull = 3;
    rig_until(REPORT_KILL, 3 * ONE_SECOND, 0);
    assert_int_equal(game->statistics.kills[ENEMY_SOWER], 1);
    assert_false(is_blighted(soil_at(game, spot(-24, 30, 0))));
}

static void the_gates_never_offer_what_was_taken_or_just_refused(void **state) {
    (void)state;
    for (int chosen = 0; chosen < GAIN_GATES; chosen++) {
        take(0);
        for (game->wave = 1; game->wave < CAMPAIGN_WAVES; game->wave++) {
            gain_kind last[] = {game->gates[0].prize, game->gates[1].prize, game->gates[2].prize};
            gates_raise(game);
            for (int i = 0; i < GAIN_GATES; i++) {
                assert_int_not_equal(game->gates[i].prize, last[i]);
                assert_false(has_gain(game, game->gates[i].prize));
                assert_in_range(game->gates[i].prize, FIRST_FAMILY_GAIN, GAINS - 1);
                assert_int_not_equal(game->gates[i].prize, game->gates[(i + 1) % GAIN_GATES].prize);
            }
            game->gains[game->gates[chosen].prize]++;
        }
    }
}

static void a_gate_mends_the_shield_and_refills_the_rack(void **state) {
    (void)state;
    rig_start(1, DIFFICULTY_NORMAL, 0);
    game->stage = STAGE_GATES;
    game->stage_ticks = GAIN_GATE_OPENING;
    gates_raise(game);
    game->players[0].shield = game->players[0].missiles = 0;
    rig_hold(game->gates[0].position, (vec3){0});
    rig_until(REPORT_GAIN, 3, 0);
    assert_int_equal(game->players[0].shield, full_shield(game));
    assert_int_equal(game->players[0].missiles, full_rack(game));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lodestone_passes_over_a_nearer_enemy_behind),
        cmocka_unit_test(each_gain_changes_what_happens),
        cmocka_unit_test(the_mirror_does_not_guard_the_tail),
        cmocka_unit_test(gains_combine),
        cmocka_unit_test(a_gate_mends_the_shield_and_refills_the_rack),
        cmocka_unit_test(the_gates_never_offer_what_was_taken_or_just_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
