// Islands, the blight, the course of a campaign, and its fairness.
#include "modes/invasion/rewards.h"
#include "modes/invasion/show.h"
#include "rig.h"

static void assert_sound_island(void) {
    assert_in_range(game->land_tiles, 2300, 6500);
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
        fixed drop = ground_below(&game->land, rim).y - game->land.pad_level;
        assert_true(drop > -TILE / 4 && drop < 5 * TILE / 2);
    }
}

static void every_seed_gives_four_sound_islands(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < 100; seed++) {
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
    rig_start(3, DIFFICULTY_NORMAL, 0);
    assert_in_range(rig_until(REPORT_OVERRUN, 8 * 60 * ONE_SECOND, 0), 2 * 60 * ONE_SECOND,
                    INT32_MAX);
    rig_run(tuning_of(game)->stage_ticks[STAGE_OVERRUN], 0);
    assert_int_equal(game->phase, LANDER_PHASE_OVER);
    uint32_t checksum = simulation_checksum(&sim);
    rig_run(10, 0xFF);
    assert_int_equal(simulation_checksum(&sim), checksum);
}

static void the_first_wave_teaches_one_thing_after_another(void **state) {
    (void)state;
    for (uint32_t seed = 1; seed <= 20; seed++) {
        rig_start(seed, DIFFICULTY_NORMAL, 0);
        rig_until(REPORT_WAVE, 100, 0);
        assert_true(distance_to(game->enemies[0].body.position) < 30);
        assert_true(game->enemies[0].body.position.z > 8 * TILE);
        const invasion_hint order[] = {HINT_TAKE_OFF, HINT_APPROACH, HINT_SHOOT, HINT_CURE, HINTS};
        int next = 0;
        defence_pilot pilot = {0};
        defence_skill gunner = DEFENCE_EXPERT;
        gunner.launches = false;
        while (game->wave == 1) {
            next += invasion_hint_of(game) == order[next];
            simulation_status status = simulation_status_of(&sim);
            rig_fly(LANDER_ASSIST_FULL, defence_fly(&pilot, &gunner, &status));
        }
        assert_int_equal(order[next], HINTS);
    }
}

// When the last card was shown, and when the enemy in each slot last gave warning.
typedef struct {
    uint32_t last_card;
    uint32_t warned[MAX_ENEMIES];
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
}

static void a_campaign_is_fair_has_an_ending_and_goes_on(void **state) {
    (void)state;
    static invasion skipped;
    watch seen = {0};
    rig_start(2, DIFFICULTY_EASY, 0);
    while (game->wave < CAMPAIGN_WAVES + 2) {
        rig_let_expert_fly();
        check_fairness(&seen);
        assert_int_not_equal(game->phase, LANDER_PHASE_OVER);
        assert_int_equal(game->is_won, heard[REPORT_WAVE_BEATEN] >= CAMPAIGN_WAVES);
        if (game->stage == STAGE_GATES)
            assert_int_equal(game->blighted_tiles, 0);
        if (game->stage == STAGE_ARRIVAL && game->stage_ticks == 0 && !game->is_won) {
            invasion_start(&skipped, (invasion_setup){{2, 0}, 0, invasion_island(game), 1});
            assert_memory_equal(&skipped.land, &game->land, sizeof game->land);
            assert_memory_equal(skipped.map, game->map, sizeof game->map);
        }
    }
    int cards = 0;
    for (int kind = 0; kind < ENEMY_KINDS; kind++)
        cards += traits_of(game, kind)->has_card;
    assert_int_equal(heard[REPORT_CARD], cards);
    assert_int_equal(heard[REPORT_CARRIER_FALLS], CAMPAIGN_ISLANDS);
    assert_int_equal(heard[REPORT_GAIN], CAMPAIGN_ISLANDS);
    assert_int_equal(heard[REPORT_VICTORY], 1);
    assert_true(heard[REPORT_SPARE_SHIP] > 0 && heard[REPORT_DROP_TAKEN] > 0);
    assert_true(pressure(game, 100) > 100);
}

static void a_carrier_that_falls_wins_the_wave_whatever_else_is_lost(void **state) {
    (void)state;
    rig_start(4, DIFFICULTY_NORMAL, CAMPAIGN_ISLANDS - 1);
    game->wave = CAMPAIGN_WAVES;
    game->stage = STAGE_BATTLE;
    game->phase = LANDER_PHASE_CRASH;
    game->player.lives = game->land_tiles = 1;
    game->spare_ships_earned = 100;
    blight_sow(game, game->villages[0].position, 3 * TILE);
    game->alarm = tuning_of(game)->blight.alarm_ticks - 1;
    enemy *carrier = enemy_add(game, ENEMY_CARRIER, spot(20, 20, 8));
    carrier->task = TASK_WORK;
    enemy_hurt(game, carrier, 1000);
    rig_run(5 * ONE_SECOND, 0);
    assert_true(game->is_won);
    assert_int_equal(game->phase, LANDER_PHASE_OVER);
}

static void each_gate_gives_its_own_gain_once_it_has_opened(void **state) {
    (void)state;
    for (int chosen = 0; chosen < GAIN_GATES; chosen++) {
        rig_start(4, DIFFICULTY_NORMAL, 0);
        game->wave = ISLAND_WAVES;
        game->stage = STAGE_TALLY;
        rig_until(REPORT_GATES, 200, 0);
        gain_gate gate = game->gates[chosen];
        assert_int_not_equal(gate.prize, game->gates[(chosen + 1) % GAIN_GATES].prize);
        rig_hold(gate.position, (vec3){0});
        assert_int_equal(rig_until(REPORT_GAIN, 100, 0), GAIN_GATE_OPENING);
        rig_release();
        rig_until(REPORT_ISLAND, 100, 0);
        assert_int_equal(game->wave, ISLAND_WAVES + 1);
        for (gain_kind kind = 0; kind < GAINS; kind++)
            assert_int_equal(game->player.gains[kind], kind == gate.prize);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seed_gives_four_sound_islands),
        cmocka_unit_test(thick_blight_creeps_and_ruins_houses_and_thin_blight_dies),
        cmocka_unit_test(the_island_is_lost_after_ten_unbroken_seconds_over_the_limit),
        cmocka_unit_test(sitting_on_the_pad_loses_the_island),
        cmocka_unit_test(the_first_wave_teaches_one_thing_after_another),
        cmocka_unit_test(a_campaign_is_fair_has_an_ending_and_goes_on),
        cmocka_unit_test(a_carrier_that_falls_wins_the_wave_whatever_else_is_lost),
        cmocka_unit_test(each_gate_gives_its_own_gain_once_it_has_opened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
