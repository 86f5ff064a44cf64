// Invasion's rules 1 never change. Lander 1.1 recorded the campaigns that hold them here.
#include <stdio.h>
#include <stdlib.h>

#include "base/transfer.h"
#include "common/game_files.h"
#include "modes/invasion/tuning.h"
#include "replay/timeline.h"
#include "testing.h"

#define CAMPAIGNS SOURCE_DIR "/tests/data/released/invasion-1/"

// The sizes of rules 1, which stay when later rules lengthen an enum or a table.
enum { KINDS = 11, ISLANDS = 4, WAVES = 12, RAIDS = 10, LEVELS = 3, STAGES = 7, HILLS = 6 };

// A bit for each that a campaign has had.
typedef struct {
    uint32_t waves_beaten, carriers_felled, kinds_killed, gains, drops;
} coverage;

static void note_reports(coverage *seen, const invasion *game) {
    for (uint32_t i = 0; i < game->report_count; i++) {
        invasion_report report = game->reports[i];
        if (report.kind == REPORT_WAVE_BEATEN)
            seen->waves_beaten |= 1U << (game->wave - 1);
        else if (report.kind == REPORT_BOSS_FALLS)
            seen->carriers_felled |= 1U << invasion_island(game);
        else if (report.kind == REPORT_GAIN)
            seen->gains |= 1U << report.value;
        else if (report.kind == REPORT_DROP_TAKEN)
            seen->drops |= 1U << report.value;
    }
    for (int kind = 0; kind < KINDS; kind++)
        seen->kinds_killed |= (uint32_t)(game->statistics.kills[kind] > 0) << kind;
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

static void assert_has_first(uint32_t bits, int count) {
    uint32_t all = (1U << count) - 1;
    assert_int_equal(bits & all, all);
}

static void whole_campaigns_are_the_same_at_every_tick(void **state) {
    (void)state;
    const char *const names[LEVELS] = {"easy", "normal", "hard"};
    coverage all = {0};
    for (int level = 0; level < LEVELS; level++) {
        coverage seen = play(names[level], (difficulty_level)level);
        assert_has_first(seen.waves_beaten, WAVES);
        assert_has_first(seen.carriers_felled, ISLANDS);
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

// The table's numbers are taken by name, so its structs may gain members or change their order.
static uint32_t table_crc;

static void add_numbers(const int64_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++)
        transfer_value(&(transfer){.crc = &table_crc}, (int32_t)numbers[i], 0, 0);
}

#define ADD(...)                                                                                   \
    add_numbers((int64_t[]){__VA_ARGS__}, sizeof((int64_t[]){__VA_ARGS__}) / sizeof(int64_t))
#define GROWTH(member) (member).base, (member).step

static void add_enemies(const invasion_tuning *t) {
    int cards = 0, endless = 0, broods = 0;
    for (int kind = 0; kind < KINDS; kind++) {
        const enemy_traits *e = &t->enemies[kind];
        ADD(e->hull, e->points, e->drop_chance, e->radius, e->speed, e->agility, e->steepest,
            e->height, e->standoff, e->range, e->warning, e->reload, e->volley, e->shot_speed,
            e->lead, e->work, e->period, e->spread);
        cards |= e->has_card << kind;
        endless |= e->is_endless << kind;
        broods |= e->may_be_brood << kind;
    }
    assert_int_equal(t->kinds, KINDS);
    assert_int_equal(cards, 0x1FE);
    assert_int_equal(endless, 0x204);
    assert_int_equal(broods, 0x0FA);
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

// This covers the numbers that no stored campaign happens to meet.
static void every_number_of_the_table_is_the_same(void **state) {
    (void)state;
    add_enemies(&INVASION_TUNING_1);
    add_campaign(&INVASION_TUNING_1);
    add_player(&INVASION_TUNING_1);
    add_battle(&INVASION_TUNING_1);
    assert_int_equal(table_crc, 0x07DAFD47);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_campaigns_are_the_same_at_every_tick),
        cmocka_unit_test(every_number_of_the_table_is_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
