// What must hold whatever the player does.
#include "testing.h"

#include <stdio.h>
#include <string.h>

#include "common/game_files.h"
#include "formats/builtin_challenges.h"

#include "modes/simulation.h"
#include "render/camera.h"
#include "replay/replay.h"

static challenge course;
static simulation sim;

// In floats, and by no code of the rules: whether a straight line meets a standing block or the
// land.
static bool is_line_blocked(vec3 start, vec3 end, int samples, bool counts_shutters) {
    const block_list *blocks = &sim.modern.blocks;
    point way = point_from(vec_sub(end, start));
    for (const solid_block *solid = blocks->all; solid < blocks->all + blocks->count; solid++) {
        point from = point_from(vec_sub(start, solid->middle));
        bool is_gone = solid->broken_from > 0 && sim.progress.step >= solid->broken_from;
        // The start of a line may be where a shutter has since risen.
        if (is_gone || is_slender(solid) ||
            (solid->shutter > 0 &&
             (!counts_shutters || block_holds(solid, start, (body_size){TILE, TILE}))) ||
            flat_length((flat){from.x, from.z}) > in_tiles(solid->reach) + point_length(way))
            continue;
        flat ahead = {(float)solid->ahead.x / ENTIRE, (float)solid->ahead.z / ENTIRE};
        for (int i = 0; i <= samples; i++) {
            point p = point_along(from, way, (float)i / (float)samples);
            if (fabsf(p.x * ahead.z - p.z * ahead.x) < in_tiles(solid->half.x) &&
                fabsf(p.x * ahead.x + p.z * ahead.z) < in_tiles(solid->half.z) &&
                fabsf(p.y) < in_tiles(solid->half.y))
                return true;
        }
    }
    for (int i = 0; i <= samples; i++) {
        vec3 place = vec_add(start, vec_part(vec_sub(end, start), (float)i / (float)samples));
        if (place.y > relief_altitude(&sim.modern.land, place.x, place.z))
            return true;
    }
    return false;
}

static game_replay ace_run(int builtin) {
    char path[FILENAME_MAX];
    game_replay run = {0};
    snprintf(path, sizeof path, SOURCE_DIR "/tests/data/challenges/%s.ace.replay",
             BUILTINS[builtin].key);
    assert_true(replay_file_load(path, &run, &(lander_error){0}));
    return run;
}

static void tick_and_check(lander_input input) {
    lander_ship ship = sim.modern.own.ship.body;
    slung_load load = sim.modern.load;
    int32_t step = sim.progress.step;
    bool was_flying = sim.modern.own.phase == LANDER_PHASE_FLY;
    modern_tick(&sim.modern, &course, &sim.progress, &input);
    assert_false(was_flying &&
                 is_line_blocked(ship.position, sim.modern.own.ship.body.position, 4, true));
    for (int32_t i = 0; i < sim.modern.blocks.count && sim.modern.own.phase == LANDER_PHASE_FLY;
         i++)
        assert_false(sim.modern.blocks.all[i].shutter > 0 &&
                     block_holds(&sim.modern.blocks.all[i], sim.modern.own.ship.body.position,
                                 (body_size){0, 0}));
    if (was_flying && load.state != LOAD_WAITS && sim.modern.load.state != LOAD_WAITS &&
        step == sim.progress.step)
        assert_false(is_line_blocked(load.position, sim.modern.load.position, 4, true));
}

// Each bout starts somewhere along the ace's run, so that it is among the solids, and has the load.
static void a_million_ticks_pass_through_nothing(void **state) {
    (void)state;
    enum { BOUTS = 160, BOUT_TICKS = 300 };
    static simulation along;
    uint32_t seed = 21;
    int wrecks = 0;
    int hanging = 0;
    for (int builtin = BUILTIN_LESSONS; builtin < BUILTIN_1987; builtin++) {
        game_replay run = ace_run(builtin);
        builtin_load(&BUILTINS[builtin], &course);
        simulation_start(&along, setup_challenge(&course));
        for (uint32_t bout = 0, tick = 0; bout < BOUTS; bout++) {
            for (; tick < bout * run.ticks / BOUTS; tick++)
                simulation_tick(&along, replay_input(&run, tick));
            sim = along;
            lander_input input = {0};
            for (int i = 0; i < BOUT_TICKS; i++) {
                if (i == 0 || next_random(&seed) % 9 == 0)
                    input = (lander_input){
                        (uint16_t)(next_random(&seed) >> 14),
                        (uint16_t)min32((int32_t)(next_random(&seed) >> 13), 1023),
                        (uint8_t)(next_random(&seed) >> 16 & (i % 16 < 15 ? 127 : 255))};
                tick_and_check(input);
                wrecks +=
                    sim.modern.own.phase == LANDER_PHASE_CRASH && sim.modern.own.wreck_ticks == 0;
                hanging += sim.modern.load.state == LOAD_HANGS;
            }
        }
        replay_free(&run);
    }
    assert_true(wrecks > 500 && hanging > 50000);
}

// For each unit of its mass, in tiles and ticks.
static double energy_of(const slung_load *load) {
    point velocity = point_from(load->velocity);
    return point_dot(velocity, velocity) / 2 -
           (double)LOAD_GRAVITY * TICK_STEPS / TILE * load->position.y / TILE;
}

static void a_line_from_a_fixed_point_gains_no_energy(void **state) {
    (void)state;
    static const relief SEA_BED;
    const surroundings around = {.land = &SEA_BED};
    uint32_t seed = 7;
    for (int trial = 0; trial < 300; trial++) {
        const vec3 hook = {0, -20 * TILE, 0};
        vec3 dice[2];
        for (int i = 0; i < 2; i++)
            dice[i] =
                (vec3){(fixed)next_random(&seed) - TILE / 2, (fixed)next_random(&seed) - TILE / 2,
                       (fixed)next_random(&seed) - TILE / 2};
        slung_load load = {(load_kind)(LOAD_CRATE + trial % 3), LOAD_HANGS,
                           vec_add(hook, vec_portion(dice[0], 7 * ENTIRE / 2)),
                           vec_portion(dice[1], 2 * ENTIRE), 0};
        double least = energy_of(&load);
        for (int second = 0; second < 12; second++) {
            for (int step = 0; step < STEPS_A_SECOND; step++)
                load_step(&load, &(lander_ship){.position = hook}, &around);
            assert_true(energy_of(&load) <= least + 1e-4);
            assert_true(vec_size(vec_sub(load.position, hook)) < LINE_LENGTH + TILE / 4);
            least = fmin(least, energy_of(&load));
        }
    }
}

// A ring is seen by its middle, and a spot by the arrow over it. A shutter may hide it, as that is
// what shows the way to be closed.
static bool is_goal_hidden_from(vec3 eye) {
    const challenge_step *step = challenge_next_step(&sim.course, &sim.progress);
    vec3 goal = modern_goal(&sim.modern, step);
    return is_line_blocked(eye, vec_raise(goal, step->kind == STEP_GATE ? 0 : 2 * TILE), 100,
                           false);
}

static void the_ship_stays_in_the_picture_and_its_goal_is_not_hidden_for_long(void **state) {
    (void)state;
    static simulation next;
    for (int builtin = BUILTIN_LESSONS; builtin < BUILTIN_1987; builtin++) {
        game_replay run = ace_run(builtin);
        int hidden_ticks = 0;
        // A ring that showed through each dam would do the aiming that is that course's point.
        bool has_dams = strcmp(BUILTINS[builtin].key, "over-and-under") == 0;
        int longest = has_dams ? 5 * LANDER_TICKS_PER_SECOND / 2 : LANDER_TICKS_PER_SECOND;
        simulation_start(&sim, run.setup);
        for (uint32_t tick = 0; tick < run.ticks; tick++, sim = next) {
            instant shown =
                instant_ahead(&sim, replay_inputs(&run, tick), (float)(tick % 4) / 4, &next);
            scene_camera camera = camera_chasing(&shown, (camera_orbit){0}, 1280, 720);
            lander_spot spot = camera_locate(1280, 720, &camera, shown.ship.position);
            float distance = point_length(point_from(vec_sub(camera.eye, shown.ship.position)));
            if (!within((int)spot.x, 1280) || !within((int)spot.y, 720) || distance < 6)
                fail_msg("%s, tick %u, from %.1f tiles", BUILTINS[builtin].key, tick, distance);
            hidden_ticks = is_goal_hidden_from(camera.eye) ? hidden_ticks + 1 : 0;
            if (hidden_ticks > longest)
                fail_msg("%s hides its goal at tick %u", BUILTINS[builtin].key, tick);
        }
        replay_free(&run);
    }
}

// The bytes hold no block, so each shutter must be put back where the clock has it.
static void a_saved_state_has_its_solids_where_they_were(void **state) {
    (void)state;
    static uint8_t bytes[SIMULATION_BYTES];
    static simulation copy;
    int shutters = 0;
    for (int builtin = BUILTIN_LESSONS; builtin < BUILTIN_1987; builtin++) {
        game_replay run = ace_run(builtin);
        simulation_start(&sim, run.setup);
        for (uint32_t tick = 0; tick < run.ticks; tick++) {
            simulation_tick(&sim, replay_input(&run, tick));
            if (tick % 37 != 0)
                continue;
            simulation_write(bytes, &sim);
            assert_true(simulation_read(&copy, bytes));
            for (int32_t i = 0; i < sim.modern.blocks.count; i++) {
                const solid_block *solid = &sim.modern.blocks.all[i];
                assert_int_equal(copy.modern.blocks.all[i].middle.y, solid->middle.y);
                assert_int_equal(copy.modern.blocks.all[i].half.y, solid->half.y);
                shutters += solid->shutter > 0;
            }
        }
        replay_free(&run);
    }
    assert_true(shutters > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_state_has_its_solids_where_they_were),
        cmocka_unit_test(a_million_ticks_pass_through_nothing),
        cmocka_unit_test(a_line_from_a_fixed_point_gains_no_energy),
        cmocka_unit_test(the_ship_stays_in_the_picture_and_its_goal_is_not_hidden_for_long),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
