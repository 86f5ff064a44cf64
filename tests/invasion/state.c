// Saving a game, and playing on through anything.
#include <string.h>

#include "base/little_endian.h"
#include "modes/invasion/game.h"
#include "modes/simulation.h"
#include "rig.h"

static uint8_t bytes[SIMULATION_BYTES];
static uint8_t again[SIMULATION_BYTES];
static simulation copy;

static lander_input random_input(uint32_t *seed) {
    return (lander_input){next_random(seed) % 1100, next_random(seed) % 1100, next_random(seed)};
}

static void the_state_is_small(void **state) {
    (void)state;
    assert_in_range(sizeof(invasion), 1, 112 * 1024);
}

// The copy is read afresh every few ticks, and must never stray from the game that plays on.
static void a_state_saved_at_any_tick_continues_identically(void **state) {
    (void)state;
    rig_start(2, DIFFICULTY_EASY, CAMPAIGN_ISLANDS - 1);
    defence_pilot pilot = {0};
    assist_memory memory = {0};
    for (uint32_t seed = 1; game->wave <= CAMPAIGN_WAVES + 1;) {
        simulation_write(bytes, &sim);
        assert_true(simulation_read(&copy, bytes));
        for (uint32_t ticks = 1 + next_random(&seed) % 24; ticks > 0; ticks--) {
            simulation_status status = simulation_status_of(&sim);
            intent wish = defence_fly(&pilot, &DEFENCE_EXPERT, &status);
            lander_input input = assist_choose(LANDER_ASSIST_FULL, &memory, &status, wish);
            simulation_tick(&sim, input);
            simulation_tick(&copy, input);
        }
        simulation_write(bytes, &sim);
        simulation_write(again, &copy);
        assert_int_equal(memcmp(bytes, again, sizeof bytes), 0);
        assert_int_equal(game->blighted_tiles, copy.invasion.blighted_tiles);
        assert_int_not_equal(game->phase, LANDER_PHASE_OVER);
    }
}

// A raw stick at random soon crashes, so most games have an assist to carry them further, and
// all start with ships to spare in some wave of a long game.
static void a_million_random_ticks_leave_a_state_that_can_be_saved(void **state) {
    (void)state;
    uint32_t seed = 7;
    for (int ticks = 0, round = 0; ticks < 1000000; round++) {
        rig_start(next_random(&seed), round % DIFFICULTIES, round % CAMPAIGN_ISLANDS);
        game->wave += round % 5 == 4 ? 80 * CAMPAIGN_WAVES : 0;
        game->wave += (int32_t)(next_random(&seed) % ISLAND_WAVES);
        game->player.lives = 9;
        for (lander_input input = {0}; game->phase != LANDER_PHASE_OVER; ticks++) {
            input = next_random(&seed) % 8 ? input : random_input(&seed);
            if (round % 7 < 2)
                rig_step(input);
            else
                rig_fly(round % 7 == 2 ? LANDER_ASSIST_STEADY : LANDER_ASSIST_FULL,
                        (intent){input.x % 1024 - 512, input.y % 1024 - 512, input.buttons & 127});
            if (ticks % 1009 == 0) {
                simulation_write(bytes, &sim);
                assert_true(simulation_read(&copy, bytes));
            }
        }
    }
}

// The field and the map are passed over, as they would take most of the damage.
static size_t random_offset_of_a_word(uint32_t *seed) {
    transfer measure = {0};
    invasion_transfer(&measure, game);
    size_t maps = sizeof game->field + sizeof game->map;
    size_t before = 0;
    while (memcmp(bytes + before, game->field, sizeof game->field) != 0 ||
           memcmp(bytes + before + sizeof game->field, game->map, sizeof game->map) != 0)
        before += WORD;
    size_t offset = next_random(seed) % ((measure.offset - maps) / WORD / 3) * WORD;
    return offset < before ? offset : offset + maps;
}

static void a_damaged_state_is_refused_or_safe_to_play(void **state) {
    (void)state;
    static const uint32_t ODD[] = {0,  1,   2,       3,         6,        8,  10,
                                   63, 999, 1 << 28, INT32_MAX, 1U << 31, ~0U};
    int accepted = 0;
    uint32_t seed = 1;
    rig_start(5, DIFFICULTY_EASY, 2);
    for (int round = 0; round < 1500; round++) {
        for (int tick = 0; tick < 6; tick++)
            rig_let_expert_fly();
        simulation_write(bytes, &sim);
        word_write(bytes + random_offset_of_a_word(&seed), ODD[next_random(&seed) % 13]);
        if (!simulation_read(&copy, bytes))
            continue;
        accepted++;
        for (int tick = 0; tick < 30; tick++)
            simulation_tick(&copy, random_input(&seed));
    }
    assert_in_range(accepted, 300, 1400);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_state_is_small),
        cmocka_unit_test(a_state_saved_at_any_tick_continues_identically),
        cmocka_unit_test(a_million_random_ticks_leave_a_state_that_can_be_saved),
        cmocka_unit_test(a_damaged_state_is_refused_or_safe_to_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
