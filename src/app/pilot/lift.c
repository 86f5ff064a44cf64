#include "app/pilot/lift.h"

static const float LOOK_AHEAD_TICKS[] = {5, 10, 16, 24};
static const float FASTEST_CLIMB = 0.4F;
static const float TOUCHDOWN_SINK = 0.02F;
static const float FLARE = 0.06F; // the sink that each tile of height allows

// Only gravity can stop a climb, so it must not be so fast as to coast past.
static float climb_to_gain(const flight *ship, float gain, float ticks) {
    return fminf(gain / ticks, sqrtf(2 * ship->gravity * fmaxf(gain, 0)));
}

float climb_to_hold(const flight *ship, float height) {
    float climb = climb_to_gain(ship, height - ship->height, LOOK_AHEAD_TICKS[0]);
    for (size_t i = 0; i < sizeof LOOK_AHEAD_TICKS / sizeof *LOOK_AHEAD_TICKS; i++) {
        float ticks = LOOK_AHEAD_TICKS[i];
        float there = flight_height_over(ship, flat_scale(ship->velocity, ticks));
        climb = fmaxf(climb, climb_to_gain(ship, height - there, ticks));
    }
    return fminf(climb, FASTEST_CLIMB);
}

float climb_to_land(const flight *ship) {
    float drop = fmaxf(ship->height - in_tiles(SHIP_LEGS), 0);
    return -(TOUCHDOWN_SINK + FLARE * drop);
}

bool slow_enough_to_land(const flight *ship) {
    // The sink is greatest just before a pulse, and the game adds gravity before it judges.
    float sink = TOUCHDOWN_SINK + THRUST / 2 + ship->gravity;
    return fabsf(ship->velocity.x) + fabsf(ship->velocity.z) + sink < in_tiles(SHIP_LANDING_SPEED);
}

uint8_t engines_for(const flight *ship, float climb) {
    float pulse = THRUST * cosf(ship->tilt);
    float shortfall = climb - ship->climb * (1 - DRAG);
    if (pulse <= 0 || shortfall < pulse / 2)
        return 0;
    return shortfall > 3 * THRUST ? LANDER_THRUST | LANDER_HOVER : LANDER_THRUST;
}
