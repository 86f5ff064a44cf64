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
    ROUNDS = 3,
    TICK_ROUNDS = 15,
    FLIGHT_TICKS_APART = 40
};

static challenge course;
static ghost_run run;
static simulation sim, peace;

static void fly_expert(int builtin) {
    builtin_load(&BUILTINS[builtin], &course);
    ghost_fly_modern(&run, &course, (modern_pilot){.style = style_of_effort(1)}, &sim);
    simulation_start(&sim, setup_challenge(&course));
}

static double time_picture(picture_painter *painter, const simulation *game, lander_kernel kernel) {
    static uint32_t pixels[WIDTH * HEIGHT];
    instant shown = instant_at(game);
    uint64_t start = clock_microseconds();
    picture_draw(painter, (lander_canvas){pixels, WIDTH, HEIGHT, WIDTH},
                 (picture_style){.view = VIEW_CHASE, .kernel = kernel}, &shown);
    return (double)(clock_microseconds() - start);
}

static double quickest_picture(picture_painter *painter, const simulation *game,
                               lander_kernel kernel) {
    double least = INFINITY;
    for (int round = 0; round < ROUNDS; round++)
        least = fmin(least, time_picture(painter, game, kernel));
    return least;
}

// Each moment of the expert's run takes turns with one of a free flight.
static double frame_ratio(picture_painter *painters[2], lander_kernel kernel) {
    double times[2][MOMENTS];
    autopilot tourist = {0};
    assist_memory memory = {0};
    simulation_start(&peace, setup_original(lander_original_start()));
    for (uint32_t moment = 0, tick = 0; moment < MOMENTS; moment++) {
        for (; tick < moment * run.ticks / MOMENTS; tick++)
            simulation_tick(&sim, run.inputs[tick]);
        for (int i = 0; i < FLIGHT_TICKS_APART; i++) {
            simulation_status status = simulation_status_of(&peace);
            simulation_tick(&peace, assist_choose(LANDER_ASSIST_FULL, &memory, &status,
                                                  autopilot_fly(&tourist, &status)));
        }
        times[0][moment] = quickest_picture(painters[0], &sim, kernel);
        times[1][moment] = quickest_picture(painters[1], &peace, kernel);
    }
    return percentile(times[0], MOMENTS, 95) / percentile(times[1], MOMENTS, 50);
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
    for (int i = BUILTIN_LESSONS;
         i < BUILTIN_1987 && painters[0] && painters[1] && kernel != LANDER_KERNEL_SCALAR; i++) {
        fly_expert(i);
        uint64_t start = clock_microseconds();
        simulation_start(&sim, setup_challenge(&course));
        time_picture(painters[0], &sim, kernel);
        costs.ready = fmax(costs.ready, (double)(clock_microseconds() - start));
        costs.worst_frame = fmax(costs.worst_frame, frame_ratio(painters, kernel));
    }
    picture_destroy(painters[0]);
    picture_destroy(painters[1]);
    return costs;
}
