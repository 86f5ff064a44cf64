// Invasion's released rules never change. Lander 1.1 recorded the campaigns that hold rules 1 here,
// and Lander 2.0 those of rules 2.
#include <stdio.h>
#include <stdlib.h>

#include "common/files.h"
#include "common/game_files.h"
#include "frozen.h"
#include "modes/invasion/tuning.h"
#include "replay/timeline.h"

#define CAMPAIGNS SOURCE_DIR "/tests/data/released/invasion-1/"
#define RUNS SOURCE_DIR "/tests/data/released/invasion-2/"

// The sizes of rules 1, which stay when later rules lengthen an enum or a table.
enum { KINDS = 11, ISLANDS = 4, WAVES = 12, RAIDS = 10, LEVELS = 3, STAGES = 7, HILLS = 6 };

// Those that are different in rules 2.
enum { KINDS_2 = 17, GAINS_2 = 26, LANDMARKS = 16, ACTS = 3 };

// A bit for each that a campaign has had.
typedef struct {
    uint32_t waves_beaten, bosses_felled, kinds_killed, gains, drops, levels, seats;
} coverage;

static void note_reports(coverage *seen, const invasion *game) {
    for (uint32_t i = 0; i < game->report_count; i++) {
        invasion_report report = game->reports[i];
        if (report.kind == REPORT_WAVE_BEATEN)
            seen->waves_beaten |= 1U << (game->wave - 1);
        else if (report.kind == REPORT_BOSS_FALLS)
            seen->bosses_felled |= 1U << invasion_island(game);
        else if (report.kind == REPORT_GAIN)
            seen->gains |= 1U << report.value;
        else if (report.kind == REPORT_DROP_TAKEN)
            seen->drops |= 1U << report.value;
    }
    for (int kind = 0; kind < KINDS_2; kind++)
        seen->kinds_killed |= (uint32_t)(game->statistics.kills[kind] > 0) << kind;
    seen->levels |= 1U << game->setup.level;
    seen->seats |= 1U << (game->setup.seats - 1);
}

// Each row of a campaign's table has a tick, and the CRC of every tick's checksum up to that one.
static coverage play(const char *name, difficulty_level level) {
    static replay_verifier verifier;
    char path[FILENAME_MAX], row[32];
    game_replay replay = {0};
    lander_error error;
    snprintf(path, sizeof path, CAMPAIGNS "%s.replay", name);
    assert_true(replay_file_load(path, &replay, &error));
    snprintf(path, sizeof path, CAMPAIGNS "%s.tsv", name);
    FILE *table = fopen(path, "r");
    assert_non_null(table);
    assert_non_null(fgets(row, sizeof row, table));

    coverage seen = {0};
    uint32_t running = 0;
    verifier_begin(&verifier, &replay);
    while (fgets(row, sizeof row, table)) {
        char *rest;
        unsigned long from = verifier.tick + 1, until = strtoul(row, &rest, 10);
        while (verifier.tick < until) {
            assert_true(verifier_step(&verifier, &replay));
            note_reports(&seen, &verifier.now.invasion);
            uint32_t checksum = simulation_checksum(&verifier.now);
            TRANSFER_ANY(&(transfer){.crc = &running}, checksum);
        }
        if (running != strtoul(rest, NULL, 16) || verifier.differs)
            fail_msg("%s first differs between ticks %lu and %lu", name, from, until);
    }
    assert_int_equal(verifier.good_until, replay.ticks);
    assert_int_equal(verifier.now.invasion.setup.level, level);
    assert_true(verifier.now.invasion.is_won);
    fclose(table);
    replay_free(&replay);
    return seen;
}

static void whole_campaigns_are_the_same_at_every_tick(void **state) {
    (void)state;
    const char *const names[LEVELS] = {"easy", "normal", "hard"};
    coverage all = {0};
    for (int level = 0; level < LEVELS; level++) {
        coverage seen = play(names[level], (difficulty_level)level);
        assert_has_first(seen.waves_beaten, WAVES);
        assert_has_first(seen.bosses_felled, ISLANDS);
        all.waves_beaten |= seen.waves_beaten;
        all.kinds_killed |= seen.kinds_killed;
        all.gains |= seen.gains;
        all.drops |= seen.drops;
    }
    assert_has_first(all.waves_beaten, WAVES + 2); // into endless play
    assert_has_first(all.kinds_killed | 1U << ENEMY_NONE, KINDS);
    assert_has_first(all.gains, GAIN_SHIP + 1);
    assert_has_first(all.drops, DROP_BLAST + 1);
}

static void play_run(void *seen, const char *name) {
    static replay_verifier verifier;
    char path[FILENAME_MAX];
    game_replay replay = {0};
    if (name[0] == '.')
        return;
    snprintf(path, sizeof path, RUNS "%s", name);
    assert_true(replay_file_load(path, &replay, &(lander_error){0}));
    verifier_begin(&verifier, &replay);
    while (verifier_step(&verifier, &replay))
        note_reports(seen, &verifier.now.invasion);
    if (verifier.differs || verifier.good_until != replay.ticks)
        fail_msg("%s differs after tick %u", name, verifier.good_until);
    replay_free(&replay);
}

static void whole_runs_of_rules_2_are_the_same_and_use_everything(void **state) {
    (void)state;
    const uint32_t never_killed =
        1U << ENEMY_NONE | 1U << ENEMY_LEECH | 1U << ENEMY_CARRIER | 1U << ENEMY_POD;
    coverage seen = {0};
    assert_int_equal(folder_list(RUNS, play_run, &seen), 0);
    assert_has_first(seen.waves_beaten, WAVES);
    assert_has_first(seen.bosses_felled, ISLANDS);
    assert_has_first(seen.kinds_killed | never_killed, KINDS_2);
    assert_has_first(seen.gains >> FIRST_FAMILY_GAIN, GAINS_2 - FIRST_FAMILY_GAIN);
    assert_has_first(seen.drops, DROP_MISSILE + 1);
    assert_has_first(seen.levels, LEVELS);
    assert_has_first(seen.seats, 2);
}

#define GROWTH(member) (member).base, (member).step

typedef struct {
    int cards, endless, broods; // a bit for each kind
} kind_sets;

static kind_sets add_enemies(const invasion_tuning *t) {
    int cards = 0, endless = 0, broods = 0;
    for (int kind = 0; kind < t->kinds; kind++) {
        const enemy_traits *e = &t->enemies[kind];
        ADD(e->hull, e->points, e->drop_chance, e->radius, e->speed, e->agility, e->steepest,
            e->height, e->standoff, e->range, e->warning, e->reload, e->volley, e->shot_speed,
            e->lead, e->work, e->period, e->spread);
        cards |= e->has_card << kind;
        endless |= e->is_endless << kind;
        broods |= e->may_be_brood << kind;
    }
    return (kind_sets){cards, endless, broods};
}

static void add_campaign(const invasion_tuning *t) {
    for (const island_plan *i = t->islands; i < t->islands + ISLANDS; i++) {
        for (const terrain_wave *hill = i->hills; hill < i->hills + HILLS; hill++)
            ADD(hill->cycles_x, hill->cycles_z, hill->amplitude, hill->phase);
        ADD(i->mean_level, i->radius, i->gravity, i->villages, i->trees, i->creep_chance, i->pods,
            i->brood[0], i->brood[1], i->most_raiders);
    }
    for (const wave_plan *wave = t->waves; wave < t->waves + WAVES; wave++) {
        ADD(wave->showers, wave->spires);
        for (const raid_plan *raid = wave->raids; raid < wave->raids + RAIDS; raid++)
            ADD(raid->delay, raid->kind, raid->count, raid->guards);
    }
    for (const difficulty_plan *d = t->difficulties; d < t->difficulties + LEVELS; d++)
        ADD(d->lives, d->shield, d->blight_limit, d->attackers, d->pace, d->creep, d->hull,
            d->haste);
    ADD(t->endless_step);
    for (int stage = 0; stage < STAGES; stage++)
        ADD(t->stage_ticks[stage]);
}

static void add_player(const invasion_tuning *t) {
    ADD(t->ship.radius, t->ship.ramming_speed, t->ship.gentle_speed, t->ship.new_safe,
        t->ship.hit_safe, t->ship.crash_ticks, t->ship.refuel, t->ship.service_ticks,
        t->ship.ramming_damage, t->ship.shield_step, t->ship.most_gains);
    ADD(GROWTH(t->gun.damage), GROWTH(t->gun.range), GROWTH(t->gun.cone), t->gun.reload,
        t->gun.speed, t->gun.scatter, t->gun.steepest);
    ADD(GROWTH(t->missile.rack), t->missile.range, t->missile.speed, t->missile.agility,
        t->missile.splash, t->missile.life, t->missile.damage, t->missile.splash_damage);
    ADD(t->blast.radius, t->blast.damage, t->blast.first, t->blast.most);
}

static void add_battle(const invasion_tuning *t) {
    ADD(GROWTH(t->blight.torch), t->blight.sprout_chance, t->blight.ruin_chance,
        t->blight.alarm_ticks, t->blight.company_to_live, t->blight.company_to_creep,
        t->blight.lesson_vigour, t->blight.slowing, t->blight.shower_spores, t->blight.shower_peril,
        t->blight.spore_radius, t->blight.shower_spread, t->blight.village_margin,
        t->blight.armed_spires_wave);
    ADD(GROWTH(t->drops.chance), GROWTH(t->drops.pull), t->drops.life, t->drops.fuel,
        t->drops.blast_chance);
    ADD(t->raids.breather, t->raids.distance, t->raids.guard_alert, t->raids.leech_pull,
        t->raids.leech_drain, t->raids.leech_leaves, t->raids.dodge_ticks, t->raids.shield_ticks,
        t->raids.fall_ticks, t->raids.flock, t->raids.carrier_orbit, t->raids.pod_reach);
    ADD(t->score.chain_ticks, t->score.chain_step, t->score.best_multiplier, t->score.tile,
        t->score.landing, t->score.land, t->score.village, t->score.second,
        t->score.par_seconds_a_raid, t->score.overtime, t->score.spare_ship, t->score.most_lives);
}

static kind_sets add_what_rules_1_have(const invasion_tuning *t) {
    table_crc = 0;
    kind_sets sets = add_enemies(t);
    add_campaign(t);
    add_player(t);
    add_battle(t);
    return sets;
}

static void add_what_came_with_rules_2(const invasion_tuning *t) {
    for (const enemy_traits *e = t->enemies; e < t->enemies + KINDS_2; e++) {
        ADD(e->bout);
        for (int act = 0; act < ACTS; act++)
            ADD(e->wounds[act]);
    }
    for (const difficulty_plan *d = t->difficulties; d < t->difficulties + LEVELS; d++)
        ADD(d->loss);
    ADD(t->raids.lull, t->blight.mopping_ticks, t->bosses.pad_berth);
    for (const island_plan *i = t->islands; i < t->islands + ISLANDS; i++) {
        ADD(i->fury, i->has_gorge);
        for (const landmark *l = i->landmarks; l < i->landmarks + LANDMARKS; l++)
            ADD(l->kind, l->degrees, l->distance, l->sizes[0], l->sizes[1], l->sizes[2],
                l->sizes[3]);
    }
    for (const wave_plan *wave = t->waves; wave < t->waves + WAVES; wave++)
        ADD(wave->outbreak, wave->camps);
    ADD(t->kinds, t->gain_kinds, t->second_seat.lives, t->second_seat.attackers,
        t->second_seat.hull, t->second_seat.creep, t->second_seat.haste);
    ADD(t->ship.gate_safe, t->ship.handling, t->ship.repairs, t->ship.docking_speed,
        t->ship.docking_height, t->gun.aim_ticks, t->gun.run_up, t->gun.running_speed,
        t->blight.skimming_torch, t->blight.torch_height);
    ADD(t->roles.sower_hop, t->roles.escort_distance, t->roles.bomber_run_out,
        t->roles.spire_arming, t->roles.withering, t->roles.mending, t->score.villager,
        t->score.wound);
    ADD(t->cargo.boulders, t->cargo.most_aboard, t->cargo.hook_reach, t->cargo.hook_speed,
        t->cargo.boulder_speed, t->cargo.toss, t->cargo.burst, t->cargo.striking_speed,
        t->cargo.damage);
    ADD(t->bosses.slit, t->bosses.passing_speed, t->bosses.chase_range, t->bosses.chase_height,
        t->bosses.coil_gap, t->bosses.dawdle, t->bosses.flight, t->bosses.flight_step,
        t->bosses.tremor_period, t->bosses.tremor_warning, t->bosses.tremor_life,
        t->bosses.tremor_speed, t->bosses.tremor_height, t->bosses.fence, t->bosses.fence_height,
        t->bosses.coil_guard);
    ADD(t->gains.arc_range, t->gains.cleanse_radius, t->gains.flame_radius, t->gains.horn_reach,
        t->gains.ball_reach, t->gains.lodestone_pull, t->gains.flame_life, t->gains.flame_damage,
        t->gains.salvo_kills, t->gains.harvest_tiles);
}

// These cover the numbers that no stored campaign happens to meet.
static void every_number_of_table_1_is_the_same(void **state) {
    (void)state;
    kind_sets sets = add_what_rules_1_have(&INVASION_TUNING_1);
    assert_int_equal(INVASION_TUNING_1.kinds, KINDS);
    assert_int_equal(sets.cards, 0x1FE);
    assert_int_equal(sets.endless, 0x204);
    assert_int_equal(sets.broods, 0x0FA);
    assert_int_equal(table_crc, 0x07DAFD47);
}

static void every_number_of_table_2_is_the_same(void **state) {
    (void)state;
    kind_sets sets = add_what_rules_1_have(&INVASION_TUNING_2);
    ADD(sets.cards, sets.endless, sets.broods);
    add_what_came_with_rules_2(&INVASION_TUNING_2);
    assert_int_equal(table_crc, 0xE3BA4F1A);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_campaigns_are_the_same_at_every_tick),
        cmocka_unit_test(whole_runs_of_rules_2_are_the_same_and_use_everything),
        cmocka_unit_test(every_number_of_table_1_is_the_same),
        cmocka_unit_test(every_number_of_table_2_is_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
