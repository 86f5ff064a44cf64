// What it costs to leave Invasion's villagers, and what it earns to bring them home.
#include "modes/invasion/player.h"
#include "modes/invasion/raids.h"
#include "rig.h"

static const vec3 STILL = {0};

// A real wave, whose raids are all beaten while two villagers wait.
static vec3 beat_raids(int32_t wave) {
    rig_start(1, DIFFICULTY_NORMAL, 0);
    rig_until(REPORT_WAVE, 10 * ONE_SECOND, 0);
    game->wave = wave;
    game->raid = raids_planned(game);
    FOR_EACH_ENEMY (enemy, foe, game)
        enemy_remove(game, foe);
    game->shot_count = 0;
    for (int32_t cell = 0; cell < FIELD_CELLS; cell++)
        blight_burn(game, field_place(cell), 0);
    vec3 site = spot(4, 20, 0);
    cargo_strand_villagers(game, site, 2);
    return site;
}

static void a_wave_of_raids_goes_on_until_the_last_villager_is_winched_up(void **state) {
    (void)state;
    vec3 site = beat_raids(1);
    rig_run(5 * ONE_SECOND, 0);
    assert_true(raids_await_rescue(game));
    rig_hold(vec_raise(site, 3 * TILE), STILL);
    rig_until(REPORT_WAVE_BEATEN, 5 * ONE_SECOND, 0);
    assert_int_equal(heard[REPORT_HOOK], 2);
    assert_int_equal(game->statistics.villagers_lost, 0);
}

static void snatchers_come_one_by_one_for_those_who_are_left(void **state) {
    (void)state;
    beat_raids(1);
    rig_hold(spot(4, -10, 3), STILL);
    for (int sent = 0; sent < 3; sent++) {
        int wait = rig_until(REPORT_RAID, 20 * ONE_SECOND, 0);
        assert_in_range(wait, 11 * ONE_SECOND, 13 * ONE_SECOND);
        rig_run(3 * ONE_SECOND, 0);
        assert_int_equal(enemies_raiding(game), 1);
        assert_int_equal(enemies_count(game, ENEMY_SNATCHER), 1);
        FOR_EACH_ENEMY (enemy, foe, game)
            enemy_remove(game, foe);
    }
}

static void no_snatcher_comes_as_a_ship_arrives(void **state) {
    (void)state;
    vec3 site = beat_raids(1);
    rig_hold(vec_raise(site, 12 * TILE), STILL);
    rig_run(15 * ONE_SECOND, 0);
    assert_true(raids_await_rescue(game));
    assert_int_equal(heard[REPORT_RAID], 0);
}

static void once_a_boss_has_fallen_they_walk_home_and_losses_are_forgotten(void **state) {
    (void)state;
    beat_raids(ISLAND_WAVES);
    cargo_lose_villager(game, ISLAND_MIDDLE);
    rig_until(REPORT_WAVE_BEATEN, 1, 0);
    assert_int_equal(cargo_count_stranded(game), 0);
    assert_int_equal(blight_peril(game), 0);
}

static void a_loss_adds_to_the_blight_until_a_rescue_makes_up_for_it(void **state) {
    (void)state;
    rig_modern_arena(1, 1);
    cargo_lose_villager(game, ISLAND_MIDDLE);
    cargo_lose_villager(game, ISLAND_MIDDLE);
    assert_int_equal(blight_peril(game), 18);
    rig_hold(spot(4, 4, 3), STILL);
    for (int32_t rescued = 1; rescued <= 3; rescued++) {
        player->aboard = 1;
        rig_until(REPORT_RESCUE, ONE_SECOND, 0);
        assert_int_equal(blight_peril(game), max32(18 - 9 * rescued, 0));
    }
}

static void losses_alone_can_lose_an_island(void **state) {
    (void)state;
    beat_raids(1);
    while (game->statistics.villagers_lost < 13)
        cargo_lose_villager(game, ISLAND_MIDDLE);
    rig_until(REPORT_OVERRUN, 13 * ONE_SECOND, 0);
}

static void those_aboard_a_wreck_float_down_and_wait(void **state) {
    (void)state;
    rig_modern_arena(1, 1);
    rig_hold(spot(30, 30, 6), STILL);
    player->aboard = 4;
    player->shield = 0;
    player_hurt(game, player, ENEMY_GUARD, ISLAND_MIDDLE);
    rig_release();
    rig_run(3 * ONE_SECOND, 0);
    assert_int_equal(player->aboard, 0);
    assert_int_equal(cargo_count_stranded(game), 4);
    assert_int_equal(game->statistics.villagers_lost, 0);
}

static void take_gate_with_three_aboard(gain_kind prize) {
    beat_raids(1);
    cargo_dismiss_villagers(game);
    rig_hold(spot(4, -30, 20), STILL);
    rig_until(REPORT_GATES, 10 * ONE_SECOND, 0);
    rig_run(3 * ONE_SECOND, 0);
    player->aboard = 3;
    game->gates[0].prize = prize;
    rig_hold(game->gates[0].position, (vec3){SPEED(13), 0, 0});
    rig_until(REPORT_GAIN, 1, 0);
}

static void those_aboard_get_off_at_a_gate_unless_they_are_crew(void **state) {
    (void)state;
    take_gate_with_three_aboard(GAIN_ARC);
    assert_int_equal(game->statistics.rescued, 3);
    take_gate_with_three_aboard(GAIN_CREW);
    assert_int_equal(player->aboard, 3);
}

static void a_ship_that_stops_over_a_villager_lets_its_boulder_go(void **state) {
    (void)state;
    rig_modern_arena(1, 1);
    cargo_strand_villagers(game, spot(30, 30, 0), 1);
    rig_hold(spot(20, 30, 5), (vec3){SPEED(7), 0, 0});
    rig_boulder();
    rig_run(3 * ONE_SECOND, 0);
    assert_non_null(cargo_on_line(game, player, LOAD_BOULDER));
    rig_hold(spot(30, 30, 4), STILL);
    rig_until(REPORT_ABOARD, 3 * ONE_SECOND, 0);
    assert_null(cargo_on_line(game, player, LOAD_BOULDER));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wave_of_raids_goes_on_until_the_last_villager_is_winched_up),
        cmocka_unit_test(snatchers_come_one_by_one_for_those_who_are_left),
        cmocka_unit_test(no_snatcher_comes_as_a_ship_arrives),
        cmocka_unit_test(once_a_boss_has_fallen_they_walk_home_and_losses_are_forgotten),
        cmocka_unit_test(a_loss_adds_to_the_blight_until_a_rescue_makes_up_for_it),
        cmocka_unit_test(losses_alone_can_lose_an_island),
        cmocka_unit_test(those_aboard_a_wreck_float_down_and_wait),
        cmocka_unit_test(those_aboard_get_off_at_a_gate_unless_they_are_crew),
        cmocka_unit_test(a_ship_that_stops_over_a_villager_lets_its_boulder_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
