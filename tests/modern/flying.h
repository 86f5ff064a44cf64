// One ship on a course that a test writes, and ways to fly it.
#ifndef LANDER_TESTS_MODERN_FLYING_H
#define LANDER_TESTS_MODERN_FLYING_H

#include "testing.h"

#include <stdio.h>
#include <string.h>

#include "formats/challenge_text.h"
#include "maths/real.h"
#include "pilot/modern/pilot.h"

static const lander_input IDLE = {512, 512, 0}, AHEAD = {512, 1023, 0};

static challenge course;
static simulation sim;
static const modern_ship *const SHIP = &sim.modern.own.ship;
static int32_t news;
static int crashes;

static inline void start(const char *lines) {
    char text[1024];
    lander_error error;
    snprintf(text, sizeof text, "lander-challenge 2\nship modern\n%s", lines);
    if (!challenge_read(&course, text, strlen(text), &error))
        fail_msg("%u: %s", error.line, error.message);
    simulation_start(&sim, setup_challenge(&course));
    news = crashes = 0;
}

static inline void hold(lander_input input, uint8_t buttons, int ticks) {
    input.buttons = buttons;
    while (ticks-- > 0) {
        simulation_tick(&sim, input);
        simulation_status status = simulation_status_of(&sim);
        news |= sim.modern.own.news;
        crashes += status_count_events(&status, LANDER_EVENT_CRASH);
    }
}

static inline void let_pilot_fly_to_step(int32_t step) {
    modern_pilot pilot = {.style = style_of_effort(0.5F)};
    for (int tick = 0; tick < 900 && sim.progress.step < step; tick++) {
        simulation_status status = simulation_status_of(&sim);
        simulation_tick(&sim, modern_pilot_fly(&pilot, &status));
    }
    assert_int_equal(sim.progress.step, step);
}

static inline float height(void) {
    return in_tiles(MODERN_SEA - SHIP->body.position.y);
}

#endif
