#include "app/activities/demo.h"

#include "maths/random.h"

enum { LONGEST_DEMO = 180 * LANDER_TICKS_PER_SECOND };

static void start_over(demo_activity *demo, activity_services *services) {
    lander_start start = lander_original_start();
    start.seed.b = random_draw(&services->seeds);
    simulation_start(&demo->now, start);
    demo->state = (demo_state){.time = demo->state.time};
}

void demo_begin(demo_activity *demo, activity_services *services) {
    demo->state.time = (pace){0};
    start_over(demo, services);
}

static lander_input next_input(demo_state *state, const simulation *now) {
    simulation_status status = simulation_status_of(now);
    return assist_choose(LANDER_ASSIST_FULL, &state->assist, &status,
                         autopilot_fly(&state->pilot, &status));
}

void demo_advance(demo_activity *demo, activity_services *services, uint32_t microseconds) {
    uint32_t due = pace_advance(&demo->state.time, microseconds, 4 * LANDER_TICKS_PER_SECOND);
    for (; due > 0; due--) {
        simulation_tick(&demo->now, next_input(&demo->state, &demo->now));
        simulation_status status = simulation_status_of(&demo->now);
        if ((status.clock > LONGEST_DEMO && status.is_parked) || status.phase == LANDER_PHASE_OVER)
            start_over(demo, services);
    }
}

instant demo_instant(const demo_activity *demo, activity_services *services) {
    demo_state guess = demo->state;
    return pace_look_ahead(&demo->state.time, &demo->now, next_input(&guess, &demo->now),
                           &services->scratch);
}
