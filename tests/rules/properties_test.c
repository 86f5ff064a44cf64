// What must hold in any game. Under the sanitizers, these are also the search for undefined C.
#include <lander/lander.h>
#include <string.h>

#include "maths/fixed.h"
#include "modes/original/scene.h"
#include "modes/simulation.h"
#include "testing.h"

typedef struct {
    simulation sim;
    uint32_t seed, ticks_left;
    lander_input input;
} run;

static run one, two, other;
static lander_classic_frame frame;

static void begin(run *trial, uint32_t seed, int32_t score) {
    *trial = (run){.seed = seed};
    simulation_start(&trial->sim, setup_original((lander_start){{seed * 77777 + 1, seed}, score}));
}

// Mostly a nearly level ship under power, so that flights last, and now and then anything at all.
static void step(run *trial) {
    if (trial->ticks_left-- == 0) {
        uint32_t reach = next_random(&trial->seed) % 8 ? 200 : 1024;
        trial->ticks_left = next_random(&trial->seed) % 12;
        trial->input.x = (uint16_t)(512 - reach / 2 + next_random(&trial->seed) % reach);
        trial->input.y = (uint16_t)(512 - reach / 2 + next_random(&trial->seed) % reach);
        trial->input.buttons = (uint8_t)(next_random(&trial->seed) >> 20);
    }
    simulation_tick(&trial->sim, trial->input);
}

static void assert_same(const run *a, const run *b) {
    static uint8_t first[SIMULATION_BYTES];
    static uint8_t second[SIMULATION_BYTES];
    simulation_write(first, &a->sim);
    simulation_write(second, &b->sim);
    assert_int_equal(memcmp(first, second, SIMULATION_BYTES), 0);
}

static void two_games_do_not_affect_each_other(void **state) {
    (void)state;
    for (uint32_t seed = 1; seed <= 10; seed++) {
        begin(&one, seed, 2000);
        for (int tick = 0; tick < 500; tick++)
            step(&one);
        begin(&two, seed, 2000);
        begin(&other, seed + 100, 500);
        for (int tick = 0; tick < 500; tick++) {
            step(&other);
            lander_classic_draw(&frame, &other.sim.original.game, &other.sim.original.scene,
                                lander_builtin_shapes());
            step(&two);
        }
        assert_same(&one, &two);
    }
}

static void a_copied_or_stored_state_continues_identically(void **state) {
    (void)state;
    static uint8_t bytes[SIMULATION_BYTES];
    begin(&one, 3, 3000);
    for (int round = 0; round < 200; round++) {
        two = other = one;
        simulation_write(bytes, &one.sim);
        assert_true(simulation_read(&other.sim, bytes));
        for (int tick = 0; tick < 47; tick++) {
            step(&one);
            step(&two);
            step(&other);
        }
        assert_same(&one, &two);
        assert_same(&one, &other);
    }
}

static void run_long(int32_t score, int ticks) {
    int crashes = 0;
    begin(&one, 7, score);
    for (int tick = 0; tick < ticks; tick++) {
        step(&one);
        if (one.sim.original.game.fuel < 0 || one.sim.original.game.fuel >= LANDER_FULL_TANK ||
            one.sim.original.game.lives < 0 || one.sim.original.game.lives > 3 ||
            one.sim.original.game.particle_count > LANDER_MAX_PARTICLES ||
            one.sim.original.scene.item_count > LANDER_MAX_SCENE_ITEMS)
            fail_msg("out of range at tick %d", tick);
        crashes += scene_reported(&one.sim.original.scene, LANDER_EVENT_CRASH);
        if (tick % 61 == 0) {
            lander_classic_draw(&frame, &one.sim.original.game, &one.sim.original.scene,
                                lander_builtin_shapes());
            lander_classic_draw_text(&frame, &one.sim.original.game);
        }
    }
    assert_true(crashes > ticks / 1000);
}

static void a_million_random_ticks_stay_in_range(void **state) {
    (void)state;
    run_long(LANDER_START_SCORE, 1000000);
}

static void a_million_under_the_heaviest_rockfall_do_too(void **state) {
    (void)state;
    run_long(9000, 1000000);
}

static void scores_wrap_at_the_ends_of_their_range(void **state) {
    (void)state;
    run_long(INT32_MAX, 5000);
    run_long(INT32_MIN, 5000);
}

static void our_ship_reaches_as_far_as_its_contact_points(void **state) {
    (void)state;
    const lander_shape *ship = &lander_builtin_shapes()->shape[LANDER_SHAPE_SHIP];
    vec3 low = {0};
    vec3 high = {0};
    for (uint32_t i = 0; i < 3 * ship->face_count; i++) {
        vec3 v = ship->vertices[ship->faces[i / 3].corners[i % 3]];
        low = (vec3){min32(low.x, v.x), min32(low.y, v.y), min32(low.z, v.z)};
        high = (vec3){max32(high.x, v.x), max32(high.y, v.y), max32(high.z, v.z)};
    }
    const int32_t found[] = {-low.x, -low.y, -low.z, high.x, high.y, high.z};
    const int32_t wanted[] = {9 * TILE / 10, 15 * TILE / 32, 6 * TILE / 5,
                              TILE,          5 * TILE / 16,  6 * TILE / 5};
    for (int i = 0; i < 6; i++)
        assert_in_range(found[i], wanted[i] - 1, wanted[i] + 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_games_do_not_affect_each_other),
        cmocka_unit_test(a_copied_or_stored_state_continues_identically),
        cmocka_unit_test(a_million_random_ticks_stay_in_range),
        cmocka_unit_test(a_million_under_the_heaviest_rockfall_do_too),
        cmocka_unit_test(scores_wrap_at_the_ends_of_their_range),
        cmocka_unit_test(our_ship_reaches_as_far_as_its_contact_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
