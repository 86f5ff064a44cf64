#include "app/activities/demo.h"

#include "maths/random.h"
#include "render/picture.h"

enum {
    LONGEST_DEMO = 150 * LANDER_TICKS_PER_SECOND,
    LONGEST_SKIP = 120 * LANDER_TICKS_PER_SECOND,
};

static lander_input next_input(demo_state *state, const simulation *now) {
    simulation_status status = simulation_status_of(now);
    intent wish = status.invasion ? defence_fly(&state->defender, &DEFENCE_EXPERT, &status)
                                  : autopilot_fly(&state->pilot, &status);
    return assist_choose(LANDER_ASSIST_FULL, &state->assist, &status, wish);
}

static bool is_fight_on_land(const simulation *now) {
    simulation_status status = simulation_status_of(now);
    return status.invasion->blighted_tiles > 0 && status.invasion->player.lock != NOBODY &&
           status_altitude(&status, status.ship.position) != status.terrain->sea_level;
}

// Invasion and free flight take turns, for a view that can show both.
static void start_over(demo_activity *demo, activity_services *services) {
    lander_start start = lander_original_start();
    start.seed.b = random_draw(&services->seeds);
    demo->state = (demo_state){.time = demo->state.time};
    if (demo->now.mode == MODE_INVASION || services->chosen->value[SETTING_VIEW] == VIEW_CLASSIC) {
        simulation_start(&demo->now, start);
        return;
    }
    simulation_start_invasion(&demo->now,
                              (invasion_setup){start.seed, DIFFICULTY_NORMAL, 0, INVASION_RULES});
    for (int tick = 0; tick < LONGEST_SKIP && !is_fight_on_land(&demo->now); tick++)
        simulation_tick(&demo->now, next_input(&demo->state, &demo->now));
}

void demo_begin(demo_activity *demo, activity_services *services) {
    demo->state.time = (pace){0};
    start_over(demo, services);
}

static bool has_ended(const simulation_status *status) {
    bool is_at_rest =
        status->invasion ? status->invasion->stage != STAGE_BATTLE : status->is_parked;
    return (status->clock > LONGEST_DEMO && is_at_rest) || status->phase == LANDER_PHASE_OVER;
}

void demo_advance(demo_activity *demo, activity_services *services, uint32_t microseconds) {
    uint32_t due = pace_advance(&demo->state.time, microseconds, 4 * LANDER_TICKS_PER_SECOND);
    for (; due > 0; due--) {
        simulation_tick(&demo->now, next_input(&demo->state, &demo->now));
        simulation_status status = simulation_status_of(&demo->now);
        if (has_ended(&status))
            start_over(demo, services);
    }
}

instant demo_instant(const demo_activity *demo, activity_services *services) {
    demo_state guess = demo->state;
    return pace_look_ahead(&demo->state.time, &demo->now, next_input(&guess, &demo->now),
                           &services->scratch);
}
