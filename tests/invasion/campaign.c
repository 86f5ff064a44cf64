// Islands, the blight, the course of a campaign, and its fairness.
#include <string.h>

#include "modes/invasion/bosses.h"
#include "modes/invasion/gates.h"
#include "rig.h"

static void assert_sound_island(void) {
    assert_in_range(game->land_tiles, 2300, 9000);
    assert_int_equal(game->village_count, island_plan_of(game)->villages);
    for (int i = 0; i < game->village_count; i++)
        assert_in_range(game->villages[i].houses, 3, 6);
    for (int i = 0; i < FIELD_TILES; i++) {
        const int32_t rim[] = {i, i * FIELD_TILES, FIELD_CELLS - 1 - i, (i + 1) * FIELD_TILES - 1};
        for (int side = 0; side < 4; side++)
            assert_int_equal(game->field[rim[side]], SOIL_NONE);
    }
    for (int i = 0; i < 32; i++) {
        vec3 rim = vec_add(ISLAND_MIDDLE, vec_heading(turn_share(i, 32), 6 * TILE));
        fixed drop = ground_below(game, rim).y - game->land.pad_level;
        assert_true(drop > -TILE && drop < 5 * TILE / 2);
    }
    FOR_EACH_CARGO (const cargo_item, boulder, game) {
        assert_int_not_equal(soil_at(game, boulder->home), SOIL_NONE);
        assert_true(height_of(boulder->home) < 1);
    }
    assert_true(game->blocks.count > 0);
}

static void every_seed_gives_four_sound_islands(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < 25; seed++) {
        for (int island = 0; island < CAMPAIGN_ISLANDS; island++) {
            rig_start(seed, DIFFICULTY_NORMAL, island);
            assert_sound_island();
        }
    }
}

static void thick_blight_creeps_and_ruins_houses_and_thin_blight_dies(void **state) {
    (void)state;
    rig_arena(1);
    game->villages[0] = (village){spot(24, 20, 0), 1, 1, false};
    game->village_count = 1;
    game->map[scenery_cell(24 * TILE, 20 * TILE)] = HOUSE_CODE;
    blight_sow(game, spot(20, 20, 0), 3 * TILE);
    blight_sow(game, spot(-20, 20, 0), 0);
    rig_until(REPORT_VILLAGE_THREATENED, 20, 0);
    assert_in_range(rig_until(REPORT_VILLAGE_LOST, 4000, 0), 15 * ONE_SECOND, 4000);
    assert_false(is_blighted(soil_at(game, spot(-20, 20, 0))));
    assert_false(game->villages[0].is_threatened);
}

static void the_island_is_lost_after_ten_unbroken_seconds_over_the_limit(void **state) {
    (void)state;
    rig_arena(1);
    game->land_tiles = 100;
    blight_sow(game, spot(20, 20, 0), 5 * TILE);
    rig_run(9 * ONE_SECOND, 0);
    blight_burn(game, spot(20, 20, 0), 6 * TILE);
    rig_run(1, 0);
    blight_sow(game, spot(20, 20, 0), 5 * TILE);
    assert_int_equal(rig_until(REPORT_OVERRUN, 200, 0), 10 * ONE_SECOND + 1);
    assert_int_equal(heard[REPORT_ALARM], 19);
}

static void sitting_on_the_pad_loses_the_island(void **state) {
    (void)state;
    rig_start_rules_1(3, DIFFICULTY_NORMAL, 0);
    assert_in_range(rig_until(REPORT_OVERRUN, 8 * 60 * ONE_SECOND, 0), 60 * ONE_SECOND, INT32_MAX);
    rig_run(tuning_of(game)->stage_ticks[STAGE_OVERRUN], 0);
    assert_int_equal(player->phase, LANDER_PHASE_OVER);
    uint32_t checksum = simulation_checksum(&sim);
    rig_run(10, 0xFF);
    assert_int_equal(simulation_checksum(&sim), checksum);
}

static void the_first_wave_teaches_itself_and_shoots_back(void **state) {
    (void)state;
    for (uint32_t seed = 1; seed <= 12; seed++) {
        rig_start(seed, DIFFICULTY_NORMAL, 0);
        rig_until(REPORT_WAVE, 100, 0);
        vec3 way = vec_sub(game->enemies[0].body.position, player->ship.position);
        assert_in_range(angle_between(heading_of(way), player->ship.heading), 0, QUARTER_TURN / 4);
        rig_run(2 * ONE_SECOND, 0);
        assert_int_equal(game->players[0].advice.tip, TIP_LIFT_OFF);
        while (game->wave == 1)
            rig_let_expert_fly();
        assert_true(heard[REPORT_WARNING] > 0 && heard[REPORT_STRANDED] > 0);
    }
}

// When the last card was shown, and when the enemy in each slot last gave warning.
typedef struct {
    uint32_t last_card;
    uint32_t warned[MAX_ENEMIES];
    invasion_tip tip;
    int tips[TIPS];
} watch;

static void check_report(watch *seen, const invasion_report *news) {
    if (news->kind == REPORT_WARNING)
        seen->warned[news->value] = game->clock;
    if (news->kind == REPORT_CARD) {
        assert_true(seen->last_card == 0 || game->clock - seen->last_card >= 5 * ONE_SECOND);
        seen->last_card = game->clock;
    }
    if (news->kind == REPORT_RAID)
        assert_true(distance_to(news->position) > 25);
}

static void check_fairness(watch *seen) {
    for (uint32_t i = 0; i < game->report_count; i++)
        check_report(seen, &game->reports[i]);
    int aiming = 0;
    FOR_EACH_ENEMY (const enemy, foe, game) {
        aiming += foe->warning > 0;
        uint32_t warned = seen->warned[enemy_slot(game, foe)];
        if (foe->volley > 0 || foe->task == TASK_STRIKE)
            assert_in_range(game->clock - warned, ONE_SECOND, (uint32_t)foe->age);
    }
    assert_in_range(aiming, 0, difficulty_of(game)->attackers);
    seen->tips[game->players[0].advice.tip] += game->players[0].advice.tip != seen->tip;
    seen->tip = game->players[0].advice.tip;
    assert_true(seen->tip == TIP_NONE || seen->tips[seen->tip] <= 2);
}

static void a_run_is_fair_and_has_an_ending(void **state) {
    (void)state;
    static invasion skipped;
    watch seen = {0};
    rig_start(2, DIFFICULTY_EASY, 0);
    while (!invasion_is_over(game)) {
        rig_let_expert_fly();
        check_fairness(&seen);
        assert_int_equal(game->is_won, heard[REPORT_WAVE_BEATEN] >= CAMPAIGN_WAVES);
        if (game->stage == STAGE_GATES && game->wave % ISLAND_WAVES == 0)
            assert_int_equal(game->blighted_tiles, 0);
        if (game->stage == STAGE_ARRIVAL && game->stage_ticks == 0) {
            invasion_start(
                &skipped, (invasion_setup){{2, 0}, 0, invasion_island(game), INVASION_RULES, 1, 0});
            assert_memory_equal(&skipped.relief, &game->relief, sizeof game->relief);
            assert_memory_equal(skipped.map, game->map, sizeof game->map);
        }
    }
    int cards = 0;
    for (int kind = 0; kind < ENEMY_KINDS; kind++)
        cards += traits_of(game, kind)->has_card;
    assert_int_equal(heard[REPORT_CARD], cards);
    assert_int_equal(heard[REPORT_BOSS_FALLS], CAMPAIGN_ISLANDS);
    assert_int_equal(heard[REPORT_GAIN], CAMPAIGN_WAVES - 1);
    assert_int_equal(heard[REPORT_VICTORY], 1);
    assert_true(heard[REPORT_RESCUE] > 0 && heard[REPORT_DROP_TAKEN] > 0);
}

// The advice that such a player needs is needed all the time.
static void no_tip_is_given_more_than_twice_to_one_who_never_learns(void **state) {
    (void)state;
    watch seen = {0};
    rig_start(2, DIFFICULTY_EASY, 0);
    while (!invasion_is_over(game)) {
        rig_run(1, 0);
        check_fairness(&seen);
    }
    assert_int_equal(seen.tips[TIP_LIFT_OFF], 2);
    assert_int_equal(seen.tips[TIP_AIM], 2);
}

static void a_daily_run_brings_the_same_raids_and_gates_however_it_is_flown(void **state) {
    (void)state;
    vec3 raids[2];
    gain_kind prizes[2][GAIN_GATES];
    for (int i = 0; i < 2; i++) {
        rig_begin(setup_daily_run(20820));
        rig_run(ONE_SECOND * (1 + 4 * i), LANDER_FIRE);
        while (heard[REPORT_RAID] == 0)
            rig_let_expert_fly();
        raids[i] = game->enemies[0].goal;
        while (game->stage != STAGE_GATES)
            rig_let_expert_fly();
        for (int gate = 0; gate < GAIN_GATES; gate++)
            prizes[i][gate] = game->gates[gate].prize;
    }
    assert_memory_equal(prizes[0], prizes[1], sizeof *prizes);
    assert_memory_equal(&raids[0], &raids[1], sizeof *raids);
    assert_true(setup_is_daily_run(setup_daily_run(20820)));
    assert_int_not_equal(setup_daily_run(20820).seed.a, setup_daily_run(20821).seed.a);
    assert_false(
        setup_is_daily_run(setup_invasion((lander_random){1, 20820}, DIFFICULTY_NORMAL, 0)));
}

static void a_carrier_that_falls_wins_the_wave_whatever_else_is_lost(void **state) {
    (void)state;
    rig_start_rules_1(4, DIFFICULTY_NORMAL, CAMPAIGN_ISLANDS - 1);
    game->wave = CAMPAIGN_WAVES;
    game->stage = STAGE_BATTLE;
    player->phase = LANDER_PHASE_CRASH;
    game->lives = game->land_tiles = 1;
    game->spare_ships_earned = 100;
    blight_sow(game, game->villages[0].position, 3 * TILE);
    game->alarm = tuning_of(game)->blight.alarm_ticks - 1;
    enemy *carrier = enemy_add(game, ENEMY_CARRIER, spot(20, 20, 8));
    carrier->task = TASK_WORK;
    enemy_hurt(game, carrier, 1000, false);
    rig_run(5 * ONE_SECOND, 0);
    assert_true(game->is_won);
    assert_int_equal(player->phase, LANDER_PHASE_OVER);
}

static void each_gate_gives_its_own_gain_once_it_has_opened(void **state) {
    (void)state;
    for (int chosen = 0; chosen < GAIN_GATES; chosen++) {
        rig_start(4, DIFFICULTY_NORMAL, 0);
        game->wave = ISLAND_WAVES;
        game->stage = STAGE_TALLY;
        rig_until(REPORT_GATES, 200, 0);
        gain_gate gate = game->gates[chosen];
        assert_int_equal(family_of(gate.prize), chosen);
        rig_hold(gate.position, (vec3){0});
        assert_int_equal(rig_until(REPORT_GAIN, 100, 0), GAIN_GATE_OPENING);
        rig_release();
        sim.visuals.damage.last_wreck.exists = true;
        rig_until(REPORT_ISLAND, 100, 0);
        assert_false(sim.visuals.damage.last_wreck.exists); // it stays on its own island
        assert_int_equal(game->wave, ISLAND_WAVES + 1);
        for (gain_kind kind = 0; kind < GAINS; kind++)
            assert_int_equal(game->gains[kind], kind == gate.prize);
    }
}

static void the_gates_rise_in_sight_of_the_ship_but_not_in_its_way(void **state) {
    (void)state;
    enum { SIDES = 24, DEGREE_OF_TURN = QUARTER_TURN / 90 };
    for (int i = 0; i < CAMPAIGN_ISLANDS * SIDES; i++) {
        rig_start(4, DIFFICULTY_NORMAL, i / SIDES);
        game->stage = STAGE_TALLY;
        player->ship.heading = turn_share(i % SIDES, SIDES);
        rig_until(REPORT_GATES, 200, 0);
        game->blocks.count = 0; // a solid or a cliff may turn the row further aside
        memset(game->tops, 0, sizeof game->tops);
        memset(game->relief.levels, RELIEF_SEA + 16, sizeof game->relief.levels);
        gates_raise(game);
        for (const gain_gate *gate = game->gates; gate < game->gates + GAIN_GATES; gate++) {
            angle bearing = heading_of(vec_sub(gate->position, player->ship.position));
            assert_in_range(angle_between(bearing, player->ship.heading), 10 * DEGREE_OF_TURN,
                            50 * DEGREE_OF_TURN);
        }
    }
}

static void the_row_of_gates_turns_to_a_ship_that_is_far_from_it(void **state) {
    (void)state;
    rig_start(4, DIFFICULTY_NORMAL, 0);
    game->stage = STAGE_TALLY;
    rig_until(REPORT_GATES, 200, 0);
    game->blocks.count = 0;
    vec3 middle = game->gates[1].position;
    vec3 along = vec_level(vec_sub(game->gates[2].position, middle));
    rig_hold(vec_add(middle, vec_scale(along, 3, 2)), (vec3){0});
    rig_run(2, 0);
    assert_true(is_over(game->gates[2].position, vec_add(middle, along), TILE / 4));
    rig_hold(vec_add(middle, vec_scale(along, 3, 1)), (vec3){0});
    rig_run(2, 0);
    assert_memory_equal(&game->gates[1].position, &middle, sizeof middle);
    assert_between(distance_to(game->gates[0].position), 24.5, 26.5);
    assert_between(distance_to(game->gates[2].position), 24.5, 26.5);
    vec3 end = game->gates[0].position;
    rig_hold(vec_sub(middle, vec_scale(along, 3, 1)), (vec3){0});
    rig_run(2, 0);
    assert_true(is_over(game->gates[0].position, end, TILE));
}

static void begin_wave(uint32_t seed, int32_t wave) {
    rig_start(seed, DIFFICULTY_NORMAL, (wave - 1) / ISLAND_WAVES);
    game->wave = wave;
    rig_until(REPORT_WAVE, 200, 0);
}

static void waves_open_with_their_outbreak_and_their_camps(void **state) {
    (void)state;
    for (uint32_t seed = 1; seed <= 4; seed++) {
        begin_wave(seed, 5);
        assert_in_range(blight_peril(game), 30, 75);
        begin_wave(seed, 8);
        int villagers = 0;
        FOR_EACH_CARGO (const cargo_item, item, game)
            villagers += item->load.kind == LOAD_PERSON;
        assert_int_equal(villagers, 4);
        assert_int_equal(game->blighted_tiles, 0);
    }
}

static void an_outbreak_never_sets_off_the_alarm(void **state) {
    (void)state;
    rig_start(3, DIFFICULTY_NORMAL, 1);
    game->wave = 5;
    for (int32_t cell = 0; cell < FIELD_CELLS && blight_peril(game) < 70; cell++)
        blight_sow(game, field_place(cell), 0);
    int32_t left = game->blighted_tiles;
    rig_until(REPORT_WAVE, 200, 0);
    assert_in_range(game->blighted_tiles, 1, left);
}

static void a_wave_is_not_beaten_while_the_alarm_sounds(void **state) {
    (void)state;
    begin_wave(3, 4);
    game->raid = WAVE_RAIDS;
    for (int32_t cell = 0; cell < FIELD_CELLS && blight_peril(game) < 110; cell++)
        blight_sow(game, field_place(cell), 0);
    rig_run(3 * ONE_SECOND, 0);
    assert_true(game->stage == STAGE_BATTLE && game->alarm > 0 && enemies_raiding(game) == 0);
    for (int32_t cell = 0; cell < FIELD_CELLS; cell++)
        blight_burn(game, field_place(cell), 0);
    rig_until(REPORT_WAVE_BEATEN, 2, 0);
}

static void each_boss_comes_from_straight_ahead(void **state) {
    (void)state;
    for (int island = 0; island < CAMPAIGN_ISLANDS; island++) {
        begin_wave(4, (island + 1) * ISLAND_WAVES);
        player->ship.heading = turn_share(island, 5);
        rig_until(REPORT_RAID, 2, 0);
        angle bearing = heading_of(vec_sub(boss_of(game)->body.position, player->ship.position));
        assert_in_range(angle_between(bearing, player->ship.heading), 0, QUARTER_TURN / 9);
    }
}

static void the_gates_stand_near_the_ship_on_the_island_and_clear_of_solids(void **state) {
    (void)state;
    enum { SIDES = 36 };
    int lifted = 0; // by a cliff, where no row is level
    for (int i = 0; i < CAMPAIGN_ISLANDS * SIDES; i++) {
        rig_start(1, DIFFICULTY_EASY, i / SIDES);
        fixed out = i % 4 * 20 * TILE;
        player->ship.position =
            vec_add(ISLAND_MIDDLE, vec_heading(turn_share(i % SIDES, SIDES), out));
        gates_raise(game);
        assert_true(is_over(game->gates[1].position, ISLAND_MIDDLE, island_plan_of(game)->radius));
        assert_true(is_over(game->gates[1].position, player->ship.position, max32(out, 25 * TILE)));
        for (int side = 0; side < GAIN_GATES; side++)
            lifted +=
                magnitude(game->gates[side].position.y - game->gates[1].position.y) > 4 * TILE;
        for (const gain_gate *gate = game->gates; gate < game->gates + GAIN_GATES; gate++)
            for (int32_t solid = 0; solid < game->blocks.count; solid++)
                assert_false(
                    block_covers(&game->blocks.all[solid], gate->position, GAIN_GATE_RADIUS));
    }
    assert_in_range(lifted, 0, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seed_gives_four_sound_islands),
        cmocka_unit_test(thick_blight_creeps_and_ruins_houses_and_thin_blight_dies),
        cmocka_unit_test(the_island_is_lost_after_ten_unbroken_seconds_over_the_limit),
        cmocka_unit_test(sitting_on_the_pad_loses_the_island),
        cmocka_unit_test(the_first_wave_teaches_itself_and_shoots_back),
        cmocka_unit_test(the_gates_rise_in_sight_of_the_ship_but_not_in_its_way),
        cmocka_unit_test(the_row_of_gates_turns_to_a_ship_that_is_far_from_it),
        cmocka_unit_test(waves_open_with_their_outbreak_and_their_camps),
        cmocka_unit_test(an_outbreak_never_sets_off_the_alarm),
        cmocka_unit_test(a_wave_is_not_beaten_while_the_alarm_sounds),
        cmocka_unit_test(each_boss_comes_from_straight_ahead),
        cmocka_unit_test(a_run_is_fair_and_has_an_ending),
        cmocka_unit_test(no_tip_is_given_more_than_twice_to_one_who_never_learns),
        cmocka_unit_test(a_daily_run_brings_the_same_raids_and_gates_however_it_is_flown),
        cmocka_unit_test(a_carrier_that_falls_wins_the_wave_whatever_else_is_lost),
        cmocka_unit_test(each_gate_gives_its_own_gain_once_it_has_opened),
        cmocka_unit_test(the_gates_stand_near_the_ship_on_the_island_and_clear_of_solids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
