// Every kind of enemy has its row in every table, and a game holds only the kinds of its rules.
#include "formats/shape_names.h"
#include "modes/invasion/roles.h"
#include "modes/simulation.h"
#include "pilot/invasion/enemies.h"
#include "render/describe/invasion/legend.h"
#include "render/describe/invasion/models.h"
#include "rig.h"
#include "sound/invasion/voices.h"

static int gaps;

static void need(bool is_there, enemy_kind kind, const char *what) {
    if (!is_there)
        print_error("enemy_kind %d (%s) lacks %s\n", (int)kind, ENEMY_LOOKS[kind].name, what);
    gaps += !is_there;
}

static bool has_model(enemy_kind kind) {
    for (int i = 0; i < SPINDLE_COUNT; i++)
        if (SPINDLES[i].model == (int)kind)
            return true;
    return false;
}

static void check_rows(enemy_kind kind) {
    const invasion_tuning *const *table = &INVASION_TUNINGS[INVASION_RULES - 1];
    while (table > INVASION_TUNINGS && (*table)->enemies[kind].radius == 0)
        table--;
    const enemy_traits *traits = &(*table)->enemies[kind];
    const enemy_profile *known = &ENEMY_PROFILES[kind];
    lander_shape_id shape = LANDER_SHAPE_NONE + kind;
    need((int)kind < latest_tuning()->kinds, kind,
         "a place in .kinds, in the last table of tuning");
    need(traits->hull > 0 && traits->radius > 0, kind, "traits in a table of tuning");
    need(ENEMY_ROLES[kind], kind, "a row of ENEMY_ROLES in roles.c");
    need(ENEMY_LOOKS[kind].name[0] && shape_named(slice_of(shape_name(shape))) == shape, kind,
         "a row of ENEMY_LOOKS in legend.c, with a shape's name of its own");
    need(has_model(kind), kind, "a model among the SPINDLES in models.c");
    need(known->blow &&
             (!latest_tuning()->enemies[kind].has_card || (known->habits && known->answer)),
         kind, "a full row of ENEMY_PROFILES in pilot/invasion/enemies.c");
    need(!traits->has_card || (ENEMY_VOICES[kind].call && SOUNDS[ENEMY_VOICES[kind].call].rest),
         kind, "a row of ENEMY_VOICES, or its call's row of SOUNDS, in sounds.c");
}

static void each_kind_has_a_row_in_each_table(void **state) {
    (void)state;
    gaps = 0;
    for (enemy_kind kind = ENEMY_NONE + 1; kind < ENEMY_KINDS; kind++)
        check_rows(kind);
    assert_int_equal(gaps, 0);
}

static void check_sent(const invasion_tuning *tuning, enemy_kind kind) {
    need((int)kind < tuning->kinds && tuning->enemies[kind].has_card, kind,
         "traits with .has_card in a table of tuning that sends it");
}

static void each_table_of_tuning_sends_only_what_it_knows(void **state) {
    (void)state;
    gaps = 0;
    for (int rules = 0; rules < INVASION_RULES; rules++) {
        const invasion_tuning *tuning = INVASION_TUNINGS[rules];
        assert_in_range(tuning->kinds, INVASION_TUNING_1.kinds, ENEMY_KINDS);
        for (int i = 0; i < CAMPAIGN_WAVES * WAVE_RAIDS; i++) {
            const raid_plan *plan = &tuning->waves[i / WAVE_RAIDS].raids[i % WAVE_RAIDS];
            if (plan->count > 0)
                check_sent(tuning, plan->kind);
            need(plan->count == 0 || plan->delay > 0 || i % WAVE_RAIDS == 0, plan->kind,
                 "a delay for its raid in its table, which only a wave's first may go without");
        }
        const raid_plan *lesson = &tuning->waves[0].raids[0];
        need(lesson->kind == ENEMY_SOWER && lesson->count == 1 && lesson->guards == 0, lesson->kind,
             "a raid of its own in its table: the first of wave 1 is always the lesson's sower");
        for (int i = 0; i < 2 * CAMPAIGN_ISLANDS; i++) {
            enemy_kind kind = tuning->islands[i / 2].brood[i % 2];
            check_sent(tuning, kind);
            need(tuning->enemies[kind].may_be_brood, kind, ".may_be_brood in its table");
        }
    }
    assert_int_equal(gaps, 0);
}

static bool loads(void) {
    static uint8_t bytes[SIMULATION_BYTES];
    static simulation copy;
    simulation_write(bytes, &sim);
    return simulation_read(&copy, bytes);
}

static void a_state_is_refused_for_a_kind_that_its_rules_lack(void **state) {
    (void)state;
    for (int32_t rules = 1; rules <= INVASION_RULES; rules++) {
        rig_begin(
            setup_with_rules(setup_invasion((lander_random){1, 2}, DIFFICULTY_NORMAL, 0), rules));
        int32_t kinds = tuning_of(game)->kinds;
        enemy_kind *places[] = {&enemy_add(game, ENEMY_GUARD, spot(9, 9, 4))->kind,
                                &game->wrecks[0].kind};
        for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
            *places[i] = kinds;
            assert_false(loads());
            *places[i] = kinds - 1;
            assert_true(loads());
        }
        for (int32_t kind = ENEMY_NONE + 1; kind <= kinds; kind++) {
            bool has_card = kind < kinds && traits_of(game, kind)->has_card;
            game->card = kind;
            assert_int_equal(loads(), has_card);
            game->card = ENEMY_NONE;
            game->met = 1 << kind;
            assert_int_equal(loads(), has_card);
            game->met = 0;
            sim.visuals.recent.last_crash = CRASH_NO_SHIELD + kind;
            assert_int_equal(loads(), kind < kinds);
            sim.visuals.recent.last_crash = CRASH_GROUND;
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_has_a_row_in_each_table),
        cmocka_unit_test(each_table_of_tuning_sends_only_what_it_knows),
        cmocka_unit_test(a_state_is_refused_for_a_kind_that_its_rules_lack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
