// The modern ship's rules 1 never change. Lander 2.0 recorded the runs that hold them here.
#include "frozen.h"

#include <stdio.h>

#include "common/files.h"
#include "common/game_files.h"
#include "replay/timeline.h"

#define RUNS SOURCE_DIR "/tests/data/released/modern-1/"

// The sizes of rules 1, which stay when later rules lengthen an enum.
enum { WORLDS_1 = 6, FEATURES = 14, LOADS_1 = 6, NEWS = 11, RUN_COUNT = 30 };

// A bit for each that a run has had.
typedef struct {
    uint32_t worlds, features, steps_met, loads, news;
    int runs, races, hauls_for_two, wrecks, lingering_shields;
} coverage;

static void note_course(coverage *seen, const simulation *sim) {
    const challenge *course = &sim->course;
    seen->worlds |= 1U << course->layout.world;
    for (int32_t i = 0; i < course->layout.feature_count; i++)
        seen->features |= 1U << course->layout.features[i].kind;
    for (int32_t i = 0; i < sim->progress.step; i++) {
        seen->steps_met |= 1U << course->steps[i].kind;
        seen->loads |= 1U << course->steps[i].load;
    }
    seen->runs++;
    seen->races += sim->modern.is_race;
    seen->hauls_for_two += sim->modern.seats == 2 && !sim->modern.is_race;
}

static void play(void *user, const char *name) {
    static replay_verifier verifier;
    coverage *seen = user;
    char path[FILENAME_MAX];
    game_replay replay = {0};
    if (name[0] == '.')
        return;
    snprintf(path, sizeof path, RUNS "%s", name);
    assert_true(replay_file_load(path, &replay, &(lander_error){0}));
    verifier_begin(&verifier, &replay);
    while (verifier_step(&verifier, &replay)) {
        seen->news |= (uint32_t)verifier.now.modern.own.news;
        seen->wrecks += verifier.now.modern.own.phase == LANDER_PHASE_CRASH;
        seen->lingering_shields += verifier.now.modern.own.wrecks == SHIELD_LINGERS;
    }
    if (verifier.differs || verifier.good_until != replay.ticks)
        fail_msg("%s differs after tick %u", name, verifier.good_until);
    note_course(seen, &verifier.now);
    replay_free(&replay);
}

static void every_run_is_the_same_and_together_they_use_everything(void **state) {
    (void)state;
    const uint32_t needs_a_gun = 1U << STEP_TARGET | 1U << STEP_DESTROY | 1U << STEP_POINTS;
    coverage seen = {0};
    assert_int_equal(folder_list(RUNS, play, &seen), 0);
    assert_int_equal(seen.runs, RUN_COUNT);
    assert_has_first(seen.worlds, WORLDS_1);
    assert_has_first(seen.features, FEATURES);
    assert_has_first(seen.steps_met | needs_a_gun, STEP_SMASH + 1);
    assert_has_first(seen.loads, LOADS_1);
    assert_has_first(seen.news, NEWS);
    assert_true(seen.races > 0 && seen.hauls_for_two > 0 && seen.wrecks > 0);
    assert_true(seen.lingering_shields > 0);
}

static void every_number_of_the_tables_is_the_same(void **state) {
    (void)state;
    const ship_handling *h = HANDLING;
    ADD(h->size.side, h->size.height, h->turn_at_rest, h->turn_at_speed, h->turn_growth,
        h->turn_decay, h->lean_rate, h->push, h->brake, h->backing, h->boost, h->friction, h->drag,
        h->grip, h->carve, h->top_speed);
    ADD(h->ride, h->hug, h->ceiling, h->foresight, h->climb, h->dive, h->ride_rise, h->ride_fall,
        h->hug_rise, h->touchdown, h->landing_speed, h->lift_rate, h->height_gain);
    ADD(h->skim_height, h->skim_speed, h->earning, h->spending, h->least_charge, h->scrape,
        h->wreck, h->bounce, h->kept);
    for (const load_traits *load = LOADS; load < LOADS + LOADS_1; load++)
        ADD(load->mass, load->breaks_at, load->bounce, load->friction, load->needs_two);
    ADD(ACTIVE_FIFTHS, SHUTTER_TICKS, SHUTTER_SILL, LAVA_REACH, GEYSER_SPEED, GEYSER_GRIP,
        WIND_GRIP, WRECK_PENALTY, WIDE_PENALTY, WIDEST_PASS, WIDE_BAND, STRAYING_BAND);
    assert_int_equal(table_crc, 0x3332A6BE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_run_is_the_same_and_together_they_use_everything),
        cmocka_unit_test(every_number_of_the_tables_is_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
