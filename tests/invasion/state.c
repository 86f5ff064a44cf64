// Saving a game, and playing on through anything.
#include <string.h>

#include "base/little_endian.h"
#include "common/game_files.h"
#include "rig.h"

static uint8_t bytes[SIMULATION_BYTES];
static uint8_t again[SIMULATION_BYTES];
static simulation copy;

static lander_input random_input(uint32_t *seed) {
    return (lander_input){next_random(seed) % 1100, next_random(seed) % 1100, next_random(seed)};
}

static void the_state_is_small(void **state) {
    (void)state;
    assert_in_range(sizeof(invasion), 1, 224 * 1024);
}

static void assert_copy_is_alike(void) {
    simulation_write(bytes, &sim);
    simulation_write(again, &copy);
    assert_int_equal(memcmp(bytes, again, sizeof bytes), 0);
    assert_int_equal(game->blighted_tiles, copy.invasion.blighted_tiles);
}

// The copy is read afresh every few ticks, and must never stray from the game that plays on.
static void continue_from_any_tick(const char *path) {
    game_replay replay = {0};
    assert_true(replay_file_load(path, &replay, &(lander_error){0}));
    rig_begin(replay.setup);
    for (uint32_t seed = 1, tick = 0; tick < replay.ticks;) {
        simulation_write(bytes, &sim);
        assert_true(simulation_read(&copy, bytes));
        for (uint32_t end = tick + 1 + next_random(&seed) % 24; tick < end && tick < replay.ticks;
             tick++) {
            simulation_tick_seats(&sim, replay_inputs(&replay, tick).of);
            simulation_tick_seats(&copy, replay_inputs(&replay, tick).of);
        }
        assert_copy_is_alike();
    }
    assert_true(game->is_won);
    replay_free(&replay);
}

static void a_state_saved_at_any_tick_continues_identically(void **state) {
    (void)state;
    continue_from_any_tick(SOURCE_DIR "/tests/data/campaigns/won.replay");
    continue_from_any_tick(SOURCE_DIR "/tests/data/campaigns/run-for-two.replay");
}

// A raw stick at random soon crashes, so most games have an assist to carry them further, and
// all start with ships to spare in some wave of a long game.
static void random_play_of_rules_1_leaves_a_state_that_can_be_saved(void **state) {
    (void)state;
    uint32_t seed = 7;
    for (int ticks = 0, round = 0; ticks < 300000; round++) {
        rig_start_rules_1(next_random(&seed), round % DIFFICULTIES, round % CAMPAIGN_ISLANDS);
        game->wave += round % 5 == 4 ? 80 * CAMPAIGN_WAVES : 0;
        game->wave += (int32_t)(next_random(&seed) % ISLAND_WAVES);
        game->lives = 9;
        for (lander_input input = {0}; player->phase != LANDER_PHASE_OVER; ticks++) {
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

// With any gains, in any wave, and with one seat or two.
static void random_play_never_ends_inside_the_land_and_can_always_be_saved(void **state) {
    (void)state;
    uint32_t seed = 7;
    for (int ticks = 0, round = 0; ticks < 300000; round++) {
        game_setup setup = setup_invasion((lander_random){next_random(&seed), 0},
                                          round % DIFFICULTIES, round % CAMPAIGN_ISLANDS);
        setup.seats = 1 + round % 5 % 2;
        rig_begin(setup);
        game->wave += (int32_t)(next_random(&seed) % ISLAND_WAVES);
        for (gain_kind gain = GAIN_ARC; gain < GAINS; gain++)
            game->gains[gain] = next_random(&seed) % 2;
        lander_input inputs[MAX_SEATS] = {0};
        for (; !invasion_is_over(game) && game->clock < 3000; ticks++) {
            if (next_random(&seed) % 4 == 0)
                inputs[next_random(&seed) % MAX_SEATS] = random_input(&seed);
            simulation_tick_seats(&sim, inputs);
            FOR_EACH_PLAYER (const defender, each, game) {
                surroundings around;
                land_look_round(&around, game, each->ship.position, TILE);
                assert_false(game->stage != STAGE_DEPARTURE &&
                             is_blocked(&around, each->ship.position, (body_size){0}));
            }
            if (ticks % 211 == 0) {
                simulation_write(bytes, &sim);
                assert_true(simulation_read(&copy, bytes));
            }
        }
    }
}

// The field, the map and the relief are passed over, as they would take most of the damage.
static size_t random_offset_of_a_word(uint32_t *seed) {
    transfer measure = {0};
    invasion_transfer(&measure, game);
    size_t maps = sizeof game->field + sizeof game->map + WORD + sizeof game->relief.levels;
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
        cmocka_unit_test(random_play_of_rules_1_leaves_a_state_that_can_be_saved),
        cmocka_unit_test(random_play_never_ends_inside_the_land_and_can_always_be_saved),
        cmocka_unit_test(a_damaged_state_is_refused_or_safe_to_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
