// What flying does in Invasion's rules 2: aiming, ramming, curing, the winch and the pad.
#include "modes/invasion/player.h"
#include "modes/invasion/rewards.h"
#include "modes/invasion/weapons.h"
#include "rig.h"

static const vec3 STILL = {0}, CRUISE = {SPEED(13), 0, 0};

static vec3 aside_by(double degrees, double tiles) {
    return spot(tiles * cos(degrees * DEGREE), 30 + tiles * sin(degrees * DEGREE), 3);
}

static void the_gun_finds_only_what_is_within_about_ten_degrees_of_the_nose(void **state) {
    (void)state;
    for (int degrees = -16; degrees <= 16; degrees += 8) {
        rig_modern_arena(1, 1);
        rig_hold(spot(0, 30, 3), STILL);
        rig_dummy(ENEMY_SOWER, aside_by(degrees, 17));
        rig_run(3 * ONE_SECOND, LANDER_FIRE);
        assert_int_equal(game->statistics.kills[ENEMY_SOWER], degrees * degrees < 100);
    }
}

static void the_gun_leads_only_what_the_nose_stays_on(void **state) {
    (void)state;
    const int aim_ticks = latest_tuning()->gun.aim_ticks;
    for (int stay = aim_ticks; stay <= aim_ticks + 2; stay += 2) {
        rig_modern_arena(1, 1);
        rig_hold(spot(0, 30, 3), STILL);
        rig_dummy(ENEMY_SOWER, aside_by(0, 17));
        for (int pass = 0; pass < 4; pass++) {
            rig_face(aside_by(60, 17));
            rig_run(ONE_SECOND, LANDER_FIRE);
            rig_face(aside_by(9, 17));
            rig_run(stay, LANDER_FIRE);
        }
        assert_int_equal(heard[REPORT_HIT] > 0, stay > aim_ticks);
    }
}

static void a_kill_hands_the_aim_on_to_the_next_enemy_ahead(void **state) {
    (void)state;
    rig_modern_arena(1, 1);
    rig_hold(spot(0, 30, 3), STILL);
    rig_dummy(ENEMY_SOWER, aside_by(-6, 12));
    const enemy *next = rig_dummy(ENEMY_SOWER, aside_by(6, 17));
    rig_until(REPORT_KILL, 4 * ONE_SECOND, LANDER_FIRE);
    rig_run(1, LANDER_FIRE);
    assert_int_equal(player->lock, enemy_slot(game, next));
    assert_true(weapons_have_aim(player));
}

static void a_rammer_rebounds_and_comes_again(void **state) {
    (void)state;
    rig_modern_arena(4, 1);
    rig_hold(spot(0, 30, 3), STILL);
    enemy_add(game, ENEMY_SWARM, spot(14, 30, 3));
    rig_until(REPORT_HURT, 10 * ONE_SECOND, 0);
    rig_until(REPORT_HURT, 10 * ONE_SECOND, 0);
    assert_int_equal(enemies_count(game, ENEMY_SWARM), 1);
}

static void a_missile_waits_for_the_aim_and_is_kept_if_the_lock_is_lost(void **state) {
    (void)state;
    for (int stays = 0; stays <= 1; stays++) {
        rig_modern_arena(2, 1);
        rig_hold(spot(0, 30, 3), STILL);
        rig_run(2, LANDER_MISSILE);
        assert_int_equal(heard[REPORT_EMPTY], 1);
        rig_dummy(ENEMY_BOMBER, aside_by(0, 30));
        rig_run(1, 0);
        rig_run(1, LANDER_MISSILE);
        assert_int_equal(heard[REPORT_MISSILE], 0);
        rig_face(aside_by(stays ? 0 : 60, 30));
        rig_run(1, 0);
        rig_face(aside_by(0, 30));
        rig_run(ONE_SECOND, 0);
        assert_int_equal(player->missiles, full_rack(game) - stays);
    }
}

static void a_sower_that_is_left_to_pump_mends(void **state) {
    (void)state;
    rig_modern_arena(2, 1);
    rig_hold(spot(0, 30, 3), STILL);
    enemy *sower = enemy_add(game, ENEMY_SOWER, spot(20, 10, 2));
    rig_until(REPORT_PUMPING, ONE_SECOND, 0);
    enemy_hurt(game, sower, sower->full_hull / 2, false);
    rig_run(FLASH_TICKS - 1, 0);
    assert_int_equal(sower->hull, sower->full_hull - sower->full_hull / 2);
    rig_run(3 * ONE_SECOND, 0);
    assert_int_equal(sower->hull, sower->full_hull);
}

static void a_ship_that_turns_round_or_sets_off_over_a_boulder_leaves_it(void **state) {
    (void)state;
    const lander_input INPUTS[] = {{LANDER_STICK_MAX, LANDER_STICK_CENTRE, 0},
                                   {LANDER_STICK_CENTRE, LANDER_STICK_MAX, 0},
                                   {LANDER_STICK_CENTRE, LANDER_STICK_CENTRE, 0}};
    for (int i = 0; i < 3; i++) {
        rig_modern_arena(1, 1);
        rig_hold(spot(30, 30, 3), STILL);
        rig_run(1, 0);
        rig_release();
        for (int tick = 0; tick < 3; tick++)
            rig_step(INPUTS[i]);
        vec3 place = spot(30, 30, 0.5);
        game->cargo[0] = (cargo_item){{LOAD_BOULDER, LOAD_WAITS, .position = place}, place, 0};
        for (int tick = 0; tick < ONE_SECOND; tick++)
            rig_step(INPUTS[i]);
        assert_int_equal(heard[REPORT_HOOK], i == 2);
    }
}

static void the_first_sower_is_there_before_the_ship_can_set_off(void **state) {
    (void)state;
    rig_start(1, DIFFICULTY_NORMAL, 0);
    assert_true(enemies_count(game, ENEMY_SOWER) == 1 && game->blighted_tiles > 0);
    rig_until(REPORT_WAVE, 4 * ONE_SECOND, 0);
    assert_int_equal(enemies_count(game, ENEMY_SOWER), 1);
}

static void a_ship_that_only_pushes_forward_gets_over_the_walls_of_the_gorge(void **state) {
    (void)state;
    for (int way = 0; way < 8; way++) {
        rig_start(1, DIFFICULTY_EASY, 1);
        player->ship.heading = turn_share(way, 8);
        for (int tick = 0; tick < 30 * ONE_SECOND && distance_to(ISLAND_MIDDLE) < 70; tick++) {
            player->safe = ONE_SECOND;
            rig_step((lander_input){LANDER_STICK_CENTRE, LANDER_STICK_MAX, 0});
        }
        assert_true(distance_to(ISLAND_MIDDLE) >= 70);
    }
}

static const solid_block *eave_of_a_tower(void) {
    rig_start(1, DIFFICULTY_EASY, 0);
    const solid_block *eave = game->blocks.all;
    while (eave->material != MADE_OF_IRON)
        eave++;
    return eave;
}

// The ship starts `gap` short of the block and `rise` over its middle, and only pushes forward.
static bool gets_past(const solid_block *solid, fixed gap, fixed rise, int ticks) {
    vec3 way = vec_portion(solid->ahead, solid->half.z + gap);
    player->craft.is_parked = false;
    player->ship.position = vec_raise(vec_sub(solid->middle, way), rise);
    player->craft.level = player->ship.position.y;
    player->ship.heading = heading_of(way);
    while (ticks-- > 0)
        rig_step((lander_input){LANDER_STICK_CENTRE, LANDER_STICK_MAX, 0});
    return vec_along(vec_sub(player->ship.position, solid->middle), solid->ahead) > 0;
}

static void a_ship_that_just_grazes_the_top_of_a_wall_gets_over_it(void **state) {
    (void)state;
    const solid_block *eave = eave_of_a_tower();
    fixed grazing = eave->half.y + handling_in(game)->size.height - TILES(0.05);
    assert_true(gets_past(eave, TILES(0.8), grazing, 2 * ONE_SECOND));
}

static void a_ship_that_pushes_at_a_tower_gets_round_its_eave(void **state) {
    (void)state;
    assert_true(gets_past(eave_of_a_tower(), TILE, -4 * TILE, 4 * ONE_SECOND));
}

static void a_tile_is_worth_half_as_much_at_the_blights_limit(void **state) {
    (void)state;
    for (int32_t halves = 0; halves <= 2; halves++) {
        rig_modern_arena(2, 1);
        game->wave = 5;
        game->blighted_tiles = blight_limit(game) * halves / 2;
        score_cure(game, ISLAND_MIDDLE, 10, false);
        assert_int_equal(game->score, (halves == 2 ? 5 : 10) * latest_tuning()->score.tile);
    }
}

static void a_tile_is_worth_more_with_each_wave(void **state) {
    (void)state;
    static const int32_t WORTHS[][2] = {{1, 19}, {5, 58}, {12, 125}};
    for (size_t i = 0; i < sizeof WORTHS / sizeof *WORTHS; i++) {
        rig_modern_arena(2, 1);
        game->wave = WORTHS[i][0];
        score_cure(game, ISLAND_MIDDLE, 1, false);
        assert_int_equal(game->score, WORTHS[i][1]);
    }
}

static void nothing_hurts_a_ship_just_after_a_gate(void **state) {
    (void)state;
    rig_start(1, DIFFICULTY_NORMAL, 0);
    while (game->wave == 1)
        rig_let_expert_fly();
    rig_run(2 * ONE_SECOND, 0);
    player_hurt(game, player, ENEMY_GUARD, ISLAND_MIDDLE);
    assert_int_equal(player->shield, full_shield(game));
    rig_run(ONE_SECOND, 0);
    player_hurt(game, player, ENEMY_GUARD, ISLAND_MIDDLE);
    assert_int_equal(player->shield, full_shield(game) - 1);
}

static void a_new_ship_brings_no_missiles(void **state) {
    (void)state;
    rig_modern_arena(2, 1);
    player->missiles = 1;
    player_crash(game, player);
    rig_run(4 * ONE_SECOND, 0);
    assert_true(player_flies(player));
    assert_int_equal(player->missiles, 1);
}

static void the_gun_reaches_further_at_speed(void **state) {
    (void)state;
    for (int flies = 0; flies <= 1; flies++) {
        rig_modern_arena(1, 1);
        rig_hold(spot(0, 30, 3), flies ? CRUISE : STILL);
        rig_dummy(ENEMY_BOMBER, aside_by(0, 28));
        rig_run(2, LANDER_FIRE);
        assert_int_equal(player->in_reach, flies);
    }
}

static void nothing_turns_the_ship_to_its_target(void **state) {
    (void)state;
    rig_modern_arena(1, 1);
    rig_hold(spot(0, 30, 3), STILL);
    rig_release();
    rig_dummy(ENEMY_BOMBER, aside_by(8, 17))->hull = 1000;
    rig_run(2 * ONE_SECOND, LANDER_FIRE);
    assert_true(player->in_reach);
    assert_int_equal(player->ship.heading, 0);
}

static void a_boosted_ship_is_a_ram_and_any_other_bounces_off(void **state) {
    (void)state;
    for (int boosts = 0; boosts <= 1; boosts++) {
        rig_modern_arena(1, 1);
        rig_hold(spot(0, 30, 3), CRUISE);
        rig_release();
        player->craft.charge = FULL_CHARGE;
        rig_dummy(ENEMY_SOWER, spot(7, 30, 3));
        rig_run(ONE_SECOND, boosts ? LANDER_BOOST : 0);
        assert_int_equal(game->statistics.kills[ENEMY_SOWER], boosts);
        assert_int_equal(player->ship.position.x > 7 * TILE, boosts);
        assert_int_equal(heard[REPORT_HURT], 0);
    }
}

static int32_t cured_from(double height) {
    rig_modern_arena(1, 1);
    game->land_tiles = 100 * FIELD_CELLS;
    blight_sow(game, spot(20, 30, 0), 12 * TILE);
    rig_hold(spot(5, 30, height), CRUISE);
    rig_run(2 * ONE_SECOND, 0);
    return game->statistics.tiles_cured;
}

static void skimming_cures_a_wider_swath_and_earns_boost(void **state) {
    (void)state;
    assert_int_equal(cured_from(6), 0);
    int32_t riding = cured_from(2.8);
    assert_int_equal(player->craft.charge, 0);
    assert_in_range(riding, 30, cured_from(0.8) / 2);
    assert_true(player->craft.charge > 0);
}

static void a_solid_is_cover_for_both_sides(void **state) {
    (void)state;
    for (int has_wall = 0; has_wall <= 1; has_wall++) {
        rig_start(1, DIFFICULTY_NORMAL, 0);
        const solid_block *tower = game->blocks.all;
        for (const solid_block *each = tower; each < game->blocks.all + game->blocks.count; each++)
            tower = each->half.y > tower->half.y ? each : tower;
        vec3 middle = vec_raise(tower->middle, has_wall ? 0 : 30 * TILE);
        game->stage = STAGE_BATTLE;
        player->safe = 0;
        rig_hold(vec_add(middle, (vec3){-7 * TILE, 0, 0}), STILL);
        rig_dummy(ENEMY_GUARD, vec_add(middle, (vec3){7 * TILE, 0, 0}))->hull = 1000;
        rig_run(5 * ONE_SECOND, LANDER_FIRE);
        assert_int_equal(heard[REPORT_HIT] == 0, has_wall);
        assert_int_equal(heard[REPORT_HURT] == 0, has_wall);
    }
}

static void villagers_are_winched_up_slowly_and_each_brings_the_pad_a_repair(void **state) {
    (void)state;
    rig_modern_arena(1, 1);
    cargo_strand_villagers(game, spot(30, 30, 0), 2);
    rig_hold(spot(20, 30, 3), CRUISE);
    rig_run(2 * ONE_SECOND, 0);
    assert_int_equal(heard[REPORT_HOOK], 0);
    rig_hold(spot(30, 30, 3), STILL);
    rig_until(REPORT_ABOARD, 3 * ONE_SECOND, 0);
    rig_until(REPORT_ABOARD, 3 * ONE_SECOND, 0);
    player->shield = game->repairs = 0;
    rig_hold(spot(4, 4, 3), STILL);
    rig_run(8 * ONE_SECOND, 0);
    assert_int_equal(game->statistics.rescued, 2);
    assert_int_equal(game->score, 2 * tuning_of(game)->score.villager);
    assert_int_equal(player->shield, 2);
}

static void a_ship_that_stops_short_of_a_villager_drifts_the_rest_of_the_way(void **state) {
    (void)state;
    for (int gap = 5; gap <= 8; gap += 3) {
        rig_modern_arena(1, 1);
        cargo_strand_villagers(game, spot(30, 30, 0), 1);
        vec3 villager = cargo_nearest(game, ISLAND_MIDDLE, LOAD_PERSON)->load.position;
        rig_hold(vec_add(villager, (vec3){-gap * TILE, -2 * TILE, 0}), STILL);
        rig_release();
        rig_run(3 * ONE_SECOND, 0);
        assert_int_equal(heard[REPORT_HOOK], gap == 5);
    }
}

static void the_winch_leaves_a_boulder_for_the_villagers_beside_it(void **state) {
    (void)state;
    rig_modern_arena(1, 1);
    vec3 place = spot(30, 30, 0.5);
    game->cargo[0] = (cargo_item){{LOAD_BOULDER, LOAD_WAITS, .position = place}, place, 0};
    cargo_strand_villagers(game, spot(35, 30, 0), 1);
    rig_hold(spot(30, 30, 3), STILL);
    rig_run(ONE_SECOND, 0);
    assert_int_equal(heard[REPORT_HOOK], 0);
    rig_hold(spot(35, 30, 3), STILL);
    rig_until(REPORT_ABOARD, 3 * ONE_SECOND, 0);
    rig_hold(spot(30, 30, 3), STILL);
    rig_until(REPORT_HOOK, ONE_SECOND, 0);
    assert_non_null(cargo_on_line(game, player, LOAD_BOULDER));
}

static void only_a_ship_that_all_but_stops_hooks_a_boulder(void **state) {
    (void)state;
    for (int speed = 7; speed >= 3; speed -= 4) {
        rig_modern_arena(1, 1);
        vec3 place = spot(30, 30, 0.5);
        game->cargo[0] = (cargo_item){{LOAD_BOULDER, LOAD_WAITS, .position = place}, place, 0};
        rig_hold(spot(26, 30, 3), (vec3){speed * TILE / ONE_SECOND, 0, 0});
        rig_run(ONE_SECOND, 0);
        assert_int_equal(heard[REPORT_HOOK], speed == 3);
    }
}

static void a_missile_can_be_launched_over_the_pad_where_only_villagers_bring_more(void **state) {
    (void)state;
    rig_modern_arena(1, 1);
    rig_hold(spot(4, 4, 3), STILL);
    rig_dummy(ENEMY_SOWER, spot(30, 4, 3));
    rig_run(1, LANDER_MISSILE);
    rig_run(5 * ONE_SECOND, 0);
    assert_int_equal(player->missiles, full_rack(game) - 1);
    player->aboard = 1;
    rig_run(1, 0);
    assert_int_equal(player->missiles, full_rack(game));
}

static void a_steady_turn_is_no_dodge(void **state) {
    (void)state;
    const lander_input circling = {LANDER_STICK_MAX, LANDER_STICK_MAX, LANDER_HOVER};
    rig_modern_arena(2, 1);
    rig_hold(spot(30, 30, 0.8), CRUISE);
    rig_run(1, 0);
    rig_release();
    enemy_add(game, ENEMY_GUARD, spot(30, 50, 3));
    for (int tick = 0; tick < 30 * ONE_SECOND; tick++) {
        player->shield = 1;
        rig_step(circling);
    }
    int volleys = heard[REPORT_BOLT] / traits_of(game, ENEMY_GUARD)->volley;
    assert_true(volleys >= 4);
    assert_in_range(heard[REPORT_HURT], volleys - 1, volleys);
}

static void the_guns_of_gains_hold_their_fire_in_a_turn(void **state) {
    (void)state;
    for (int turns = 0; turns <= 1; turns++) {
        const lander_input input = {LANDER_STICK_CENTRE + (turns ? 128 : 32), LANDER_STICK_CENTRE,
                                    0};
        rig_modern_arena(2, 1);
        rig_hold(spot(30, 30, 3), STILL);
        rig_run(1, 0);
        rig_release();
        rig_dummy(ENEMY_SOWER, spot(22, 30, 3));
        for (int tick = 0; tick < 3 * ONE_SECOND; tick++) {
            game->gains[GAIN_WINGMAN] = tick > ONE_SECOND;
            rig_step(input);
        }
        assert_int_equal(game->statistics.bullets == 0, turns);
    }
}

static void spare_ships_are_built_by_villagers_and_not_bought_with_points(void **state) {
    (void)state;
    rig_modern_arena(1, 1);
    int32_t price = tuning_of(game)->score.spare_ship;
    int32_t lives = game->lives;
    game->score = 100000000;
    rig_hold(spot(4, 4, 3), STILL);
    for (int32_t rescued = 1; rescued <= 3 * price; rescued++) {
        player->aboard = 1;
        rig_until(REPORT_RESCUE, ONE_SECOND, 0);
        assert_int_equal(game->lives, lives + (rescued >= price) + (rescued >= 3 * price));
    }
}

static void a_skimming_ship_vaults_a_house_and_leaves_it_standing(void **state) {
    (void)state;
    const lander_input skimming = {LANDER_STICK_CENTRE, 2 * LANDER_STICK_CENTRE - 1, LANDER_HOVER};
    rig_modern_arena(1, 1);
    vec3 house = spot(30.5, 30, 0);
    uint8_t *code = &game->map[scenery_cell(house.x, house.z)];
    *code = HOUSE_CODE;
    rig_hold(spot(20, 30, 0.8), CRUISE);
    rig_run(1, 0);
    rig_release();
    double highest = 0;
    for (int tick = 0; tick < 2 * ONE_SECOND; tick++) {
        rig_step(skimming);
        if (player->ship.position.x > house.x)
            highest = fmax(highest, height_of(player->ship.position));
    }
    assert_int_equal(*code, HOUSE_CODE);
    assert_int_equal(heard[REPORT_BLOW], 0);
    assert_true(highest > 1.2 && highest < 3);
}

static void a_villager_who_is_left_is_carried_off_and_comes_back_as_an_enemy(void **state) {
    (void)state;
    for (int is_shot = 0; is_shot <= 1; is_shot++) {
        rig_modern_arena(1, 1);
        cargo_strand_villagers(game, spot(30, 30, 0), 1);
        enemy *snatcher = enemy_add(game, ENEMY_SNATCHER, spot(40, 30, 5));
        rig_until(REPORT_SNATCHED, 10 * ONE_SECOND, 0);
        if (is_shot) {
            enemy_kill(game, snatcher, false);
            rig_run(3 * ONE_SECOND, 0);
        } else {
            rig_until(REPORT_VILLAGER_LOST, 30 * ONE_SECOND, 0);
        }
        assert_int_equal(cargo_nearest(game, ISLAND_MIDDLE, LOAD_PERSON) != NULL, is_shot);
        assert_int_equal(enemies_count(game, island_plan_of(game)->brood[0]), !is_shot);
    }
}

static void a_boulder_comes_down_on_its_mark_and_kills_all_round(void **state) {
    (void)state;
    rig_modern_arena(1, 1);
    rig_hold(spot(-20, 30, 6), CRUISE);
    cargo_item *boulder = rig_boulder();
    rig_run(ONE_SECOND, 0);
    vec3 mark = vec_add(cargo_landing(game, player, &boulder->load), CRUISE);
    rig_dummy(ENEMY_BOMBER, vec_add(mark, (vec3){0, -2 * TILE, 4 * TILE}));
    rig_dummy(ENEMY_HUNTER, vec_add(mark, (vec3){0, -2 * TILE, -4 * TILE}));
    rig_until(REPORT_BOULDER_BURST, 3 * ONE_SECOND, LANDER_WINCH);
    for (uint32_t i = 0; i < game->report_count; i++)
        if (game->reports[i].kind == REPORT_BOULDER_BURST)
            assert_true(is_over(game->reports[i].position, mark, 3 * TILE / 2));
    assert_int_equal(heard[REPORT_KILL], 2);
    rig_run(4 * ONE_SECOND, 0);
    assert_ptr_equal(cargo_nearest(game, mark, LOAD_BOULDER), boulder);
}

static void a_kill_from_a_skim_is_worth_double(void **state) {
    (void)state;
    for (int skims = 0; skims <= 1; skims++) {
        rig_modern_arena(1, 1);
        rig_hold(spot(-20, 30, skims ? 0.8 : 3), CRUISE);
        rig_dummy(ENEMY_GUARD, spot(5, 30, 3));
        rig_until(REPORT_KILL, 2 * ONE_SECOND, LANDER_FIRE);
        assert_int_equal(game->score, (1 + skims) * traits_of(game, ENEMY_GUARD)->points);
    }
}

// Two seats.

static void an_enemy_goes_for_the_nearer_ship(void **state) {
    (void)state;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        rig_modern_arena(2, 2);
        vec3 near = game->players[seat].ship.position;
        rig_dummy(ENEMY_HUNTER, vec_add(near, (vec3){12 * TILE, -3 * TILE, 0}));
        rig_until(REPORT_HURT, 10 * ONE_SECOND, 0);
        assert_int_equal(game->players[seat].shield, full_shield(game) - 1);
        assert_int_equal(game->players[1 - seat].shield, full_shield(game));
    }
}

static void a_wrecked_friend_is_rescued_once_in_a_wave_and_no_ship_is_spent(void **state) {
    (void)state;
    rig_modern_arena(2, 2);
    defender *friend = &game->players[1];
    int32_t lives = game->lives;
    for (int times = 1; times <= 2; times++) {
        vec3 place = friend->ship.position;
        rig_hold(spot(-50, -50, 3), STILL);
        friend->shield = friend->safe = 0;
        player_hurt(game, friend, ENEMY_GUARD, place);
        rig_run(5 * ONE_SECOND, 0);
        assert_int_equal(player_flies(friend), times == 2);
        rig_hold(vec_raise(place, 3 * TILE), STILL);
        rig_run(2, 0);
        assert_true(player_flies(friend));
        assert_int_equal(friend->shield, full_shield(game));
        assert_int_equal(game->lives, lives - (times - 1));
    }
}

static void with_no_ship_to_spare_a_wreck_waits_only_so_long(void **state) {
    (void)state;
    rig_modern_arena(2, 2);
    defender *friend = &game->players[1];
    game->lives = 2;
    game->score = 1000;
    rig_hold(spot(-50, -50, 3), STILL);
    player_crash(game, friend);
    rig_run(LOAN_TICKS - 1, 0);
    assert_true(player_awaits_loan(game, friend));
    rig_run(1, 0);
    assert_true(player_flies(friend));
    assert_int_equal(game->score, 900);
    player_crash(game, friend);
    player_crash(game, player);
    rig_run(2 * ONE_SECOND, 0);
    assert_true(invasion_is_over(game));
}

static void either_can_beat_a_boss_and_take_the_gates_while_the_other_sits_still(void **state) {
    (void)state;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        game_setup setup = setup_invasion((lander_random){1, 0}, DIFFICULTY_EASY, 0);
        defence_pilot pilot = {0};
        setup.seats = 2;
        rig_begin(setup);
        while (invasion_island(game) == 0) {
            lander_input inputs[] = {HANDS_OFF, HANDS_OFF};
            inputs[seat] = input_of(defence_fly(&pilot, &DEFENCE_EXPERT, game, seat));
            simulation_tick_seats(&sim, inputs);
            assert_false(invasion_is_over(game) || game->clock > 10 * 60 * ONE_SECOND);
        }
    }
}

static void shoot_down(defender *ship) {
    ship->shield = ship->safe = 0;
    ship->was_rescued = true;
    player_hurt(game, ship, ENEMY_GUARD, ISLAND_MIDDLE);
    rig_run(3 * ONE_SECOND, 0);
}

static void a_seat_with_no_ship_waits_for_the_wave_and_the_last_wreck_ends_the_game(void **state) {
    (void)state;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        game_setup setup = setup_invasion((lander_random){1, 0}, DIFFICULTY_EASY, 0);
        setup.seats = 2;
        rig_begin(setup);
        rig_until(REPORT_WAVE, 100, 0);
        game->lives = 2;
        shoot_down(&game->players[seat]);
        assert_true(game->players[seat].is_waiting);
        while (game->wave == 1)
            rig_let_expert_fly();
        assert_true(player_flies(&game->players[seat]));
        shoot_down(&game->players[seat]);
        assert_false(invasion_is_over(game));
        shoot_down(&game->players[1 - seat]);
        assert_true(invasion_is_over(game));
    }
}

static void no_boulder_is_hooked_between_waves(void **state) {
    (void)state;
    rig_modern_arena(1, 1);
    vec3 place = spot(30, 30, 0.5);
    game->cargo[0] = (cargo_item){{LOAD_BOULDER, LOAD_WAITS, .position = place}, place, 0};
    game->stage = STAGE_GATES;
    rig_hold(spot(30, 30, 3), STILL);
    rig_run(ONE_SECOND, 0);
    assert_int_equal(heard[REPORT_HOOK], 0);
}

static void blight_is_burnt_for_15_seconds_after_a_wave_and_earns_nothing(void **state) {
    (void)state;
    rig_modern_arena(1, 1);
    rig_hold(spot(30, 30, 3), STILL);
    int32_t score = game->score;
    for (int second = 0; second < 20; second++) {
        game->stage = second < 4 ? STAGE_TALLY : STAGE_GATES;
        game->stage_ticks = (second < 4 ? second : second - 4) * ONE_SECOND;
        blight_sow(game, player->ship.position, TILE);
        assert_int_equal(score_burn(game, player->ship.position, TILE, true) > 0, second < 15);
    }
    assert_int_equal(game->score, score);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gun_finds_only_what_is_within_about_ten_degrees_of_the_nose),
        cmocka_unit_test(the_gun_reaches_further_at_speed),
        cmocka_unit_test(nothing_turns_the_ship_to_its_target),
        cmocka_unit_test(a_boosted_ship_is_a_ram_and_any_other_bounces_off),
        cmocka_unit_test(skimming_cures_a_wider_swath_and_earns_boost),
        cmocka_unit_test(a_solid_is_cover_for_both_sides),
        cmocka_unit_test(villagers_are_winched_up_slowly_and_each_brings_the_pad_a_repair),
        cmocka_unit_test(a_ship_that_stops_short_of_a_villager_drifts_the_rest_of_the_way),
        cmocka_unit_test(the_winch_leaves_a_boulder_for_the_villagers_beside_it),
        cmocka_unit_test(only_a_ship_that_all_but_stops_hooks_a_boulder),
        cmocka_unit_test(blight_is_burnt_for_15_seconds_after_a_wave_and_earns_nothing),
        cmocka_unit_test(no_boulder_is_hooked_between_waves),
        cmocka_unit_test(a_missile_can_be_launched_over_the_pad_where_only_villagers_bring_more),
        cmocka_unit_test(a_steady_turn_is_no_dodge),
        cmocka_unit_test(the_guns_of_gains_hold_their_fire_in_a_turn),
        cmocka_unit_test(the_gun_leads_only_what_the_nose_stays_on),
        cmocka_unit_test(a_kill_hands_the_aim_on_to_the_next_enemy_ahead),
        cmocka_unit_test(a_rammer_rebounds_and_comes_again),
        cmocka_unit_test(a_new_ship_brings_no_missiles),
        cmocka_unit_test(a_ship_that_only_pushes_forward_gets_over_the_walls_of_the_gorge),
        cmocka_unit_test(a_ship_that_just_grazes_the_top_of_a_wall_gets_over_it),
        cmocka_unit_test(a_ship_that_pushes_at_a_tower_gets_round_its_eave),
        cmocka_unit_test(a_tile_is_worth_more_with_each_wave),
        cmocka_unit_test(a_tile_is_worth_half_as_much_at_the_blights_limit),
        cmocka_unit_test(nothing_hurts_a_ship_just_after_a_gate),
        cmocka_unit_test(a_ship_that_turns_round_or_sets_off_over_a_boulder_leaves_it),
        cmocka_unit_test(the_first_sower_is_there_before_the_ship_can_set_off),
        cmocka_unit_test(a_missile_waits_for_the_aim_and_is_kept_if_the_lock_is_lost),
        cmocka_unit_test(a_sower_that_is_left_to_pump_mends),
        cmocka_unit_test(spare_ships_are_built_by_villagers_and_not_bought_with_points),
        cmocka_unit_test(a_skimming_ship_vaults_a_house_and_leaves_it_standing),
        cmocka_unit_test(a_villager_who_is_left_is_carried_off_and_comes_back_as_an_enemy),
        cmocka_unit_test(a_boulder_comes_down_on_its_mark_and_kills_all_round),
        cmocka_unit_test(a_kill_from_a_skim_is_worth_double),
        cmocka_unit_test(an_enemy_goes_for_the_nearer_ship),
        cmocka_unit_test(a_wrecked_friend_is_rescued_once_in_a_wave_and_no_ship_is_spent),
        cmocka_unit_test(with_no_ship_to_spare_a_wreck_waits_only_so_long),
        cmocka_unit_test(either_can_beat_a_boss_and_take_the_gates_while_the_other_sits_still),
        cmocka_unit_test(a_seat_with_no_ship_waits_for_the_wave_and_the_last_wreck_ends_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
