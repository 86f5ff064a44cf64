// What the modern ship's worlds cost beside free flight.
#include "measure.h"

#include <math.h>

#include "common/clock.h"
#include "formats/builtin_challenges.h"
#include "pilot/autopilot.h"
#include "pilot/racer.h"
#include "render/picture.h"

enum {
    WIDTH = 1920,
    HEIGHT = 1080,
    MOMENTS = 24,
    ROUNDS = 5,
    TICK_ROUNDS = 15,
    FLIGHT_TICKS_APART = 40
};

static challenge course;
static ghost_run run;
static simulation sim, on_pad;

static void fly_expert(int builtin) {
    builtin_load(&BUILTINS[builtin], &course);
    ghost_fly_modern(&run, &course, (modern_pilot){.style = style_of_effort(1)}, &sim);
    simulation_start(&sim, setup_challenge(&course));
}

static double time_picture(picture_painter *painter, const simulation *game, lander_kernel kernel) {
    static _Alignas(CACHE_LINE) uint32_t pixels[WIDTH * HEIGHT];
    instant shown = instant_at(game);
    uint64_t start = clock_microseconds();
    picture_draw(painter, (lander_canvas){pixels, WIDTH, HEIGHT, WIDTH},
                 (picture_style){.view = VIEW_CHASE, .kernel = kernel}, &shown);
    return (double)(clock_microseconds() - start);
}

// A shared machine is slow for whole seconds, and the worst of so many courses would find such a
// spell. So each picture takes turns with one of the pad, and is measured in those.
static double cost_of_moment(picture_painter *painters[2], lander_kernel kernel) {
    double ratios[ROUNDS];
    time_picture(painters[0], &sim, kernel); // brings the renderer's tables up to date
    for (int round = 0; round < ROUNDS; round++) {
        double time = time_picture(painters[0], &sim, kernel);
        ratios[round] = time / time_picture(painters[1], &on_pad, kernel);
    }
    return percentile(ratios, ROUNDS, 50);
}

static double heavy_moment_of_run(picture_painter *painters[2], lander_kernel kernel) {
    double costs[MOMENTS];
    for (uint32_t moment = 0, tick = 0; moment < MOMENTS; moment++) {
        for (; tick < moment * run.ticks / MOMENTS; tick++)
            simulation_tick(&sim, run.inputs[tick]);
        costs[moment] = cost_of_moment(painters, kernel);
    }
    return percentile(costs, MOMENTS, 95);
}

static double usual_moment_of_flight(picture_painter *painters[2], lander_kernel kernel) {
    double costs[MOMENTS];
    autopilot tourist = {0};
    assist_memory memory = {0};
    sim = on_pad;
    for (int moment = 0; moment < MOMENTS; moment++) {
        for (int i = 0; i < FLIGHT_TICKS_APART; i++) {
            simulation_status status = simulation_status_of(&sim);
            simulation_tick(&sim, assist_choose(LANDER_ASSIST_FULL, &memory, &status,
                                                autopilot_fly(&tourist, &status)));
        }
        costs[moment] = cost_of_moment(painters, kernel);
    }
    return percentile(costs, MOMENTS, 50);
}

static void time_pictures(modern_costs *costs, picture_painter *painters[2], lander_kernel kernel) {
    simulation_start(&on_pad, setup_original(lander_original_start()));
    double flight = usual_moment_of_flight(painters, kernel);
    for (int i = BUILTIN_LESSONS; i < BUILTIN_1987; i++) {
        fly_expert(i);
        uint64_t start = clock_microseconds();
        simulation_start(&sim, setup_challenge(&course));
        time_picture(painters[0], &sim, kernel);
        costs->ready = fmax(costs->ready, (double)(clock_microseconds() - start));
        costs->worst_frame =
            fmax(costs->worst_frame, heavy_moment_of_run(painters, kernel) / flight);
    }
}

// The ball is on the line for nearly all of this course.
static double time_loaded_tick(void) {
    double least = INFINITY;
    fly_expert((int)(builtin_named(slice_of("condemned")) - BUILTINS));
    for (int round = 0; round < TICK_ROUNDS; round++) {
        simulation_start(&sim, setup_challenge(&course));
        uint64_t start = clock_microseconds();
        for (uint32_t tick = 0; tick < run.ticks; tick++)
            modern_tick(&sim.modern, &course, &sim.progress, &run.inputs[tick]);
        least = fmin(least, (double)(clock_microseconds() - start));
    }
    return least / run.ticks;
}

modern_costs measure_modern(lander_kernel kernel) {
    modern_costs costs = {.loaded_tick = time_loaded_tick()};
    picture_painter *painters[2] = {picture_create((lander_threads){.count = 1}),
                                    picture_create((lander_threads){.count = 1})};
    if (painters[0] && painters[1] && kernel != LANDER_KERNEL_SCALAR)
        time_pictures(&costs, painters, kernel);
    picture_destroy(painters[0]);
    picture_destroy(painters[1]);
    return costs;
}
