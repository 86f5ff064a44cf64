#include "pilot/lift.h"

#include "pilot/home.h"

static const float LOOK_AHEAD_TICKS[] = {5, 10, 16, 24};
static const float FASTEST_CLIMB = 0.4F;
static const float TOUCHDOWN_SINK = 0.02F;
static const float FLARE = 0.06F; // the sink that each tile of height allows

// The pad ends in cliffs up to 1.7 tiles high, too sudden to climb. So it is taken to have a
// ledge that is wider than the hull, and then a slope.
static const float PAD_LEDGE = 1, PAD_SLOPE = 0.4F;

static float height_after(const flight *ship, float ticks) {
    flat offset = flat_scale(ship->velocity, ticks);
    float beyond =
        greater(home_distance_from_edge(ship, flat_add(ship->place, offset)) - PAD_LEDGE, 0);
    float over_pad =
        in_tiles(ship->status->terrain->pad_level) - in_tiles(ship->status->ship.position.y);
    return lesser(flight_height_over(ship, offset), over_pad + PAD_SLOPE * beyond);
}

// Only gravity can stop a climb, and while the ship coasts upwards it cannot be steered. So the
// climb is kept to what half of gravity would stop.
static float climb_to_gain(const flight *ship, float gain, float ticks) {
    if (gain < 0)
        return gain / LOOK_AHEAD_TICKS[0];
    return lesser(gain / ticks, sqrtf(ship->gravity * gain));
}

// Invasion's coasts and ridges are so steep that they must be climbed whatever it costs in
// steering.
static float climb_to_clear_cliff(const flight *ship) {
    float climb = -INFINITY;
    for (int i = 0; i < 2; i++) {
        float ticks = LOOK_AHEAD_TICKS[i];
        climb = greater(climb, (LOWEST_SAFE_HEIGHT - height_after(ship, ticks)) / ticks);
    }
    return climb;
}

float climb_to_hold(const flight *ship, float height) {
    float climb = climb_to_gain(ship, height - height_after(ship, 0), LOOK_AHEAD_TICKS[0]);
    for (size_t i = 0; i < sizeof LOOK_AHEAD_TICKS / sizeof *LOOK_AHEAD_TICKS; i++) {
        float ticks = LOOK_AHEAD_TICKS[i];
        climb = greater(climb, climb_to_gain(ship, height - height_after(ship, ticks), ticks));
    }
    if (ship->status->invasion)
        return greater(lesser(climb, FASTEST_CLIMB), climb_to_clear_cliff(ship));
    return lesser(climb, FASTEST_CLIMB);
}

float climb_to_land(const flight *ship) {
    float drop = greater(ship->height - in_tiles(SHIP_LEGS), 0);
    return -(TOUCHDOWN_SINK + FLARE * drop);
}

bool slow_enough_to_land(const flight *ship) {
    // The sink is greatest just before a pulse, and the game adds gravity before it judges.
    float sink = TOUCHDOWN_SINK + THRUST / 2 + ship->gravity;
    return fabsf(ship->velocity.x) + fabsf(ship->velocity.z) + sink < in_tiles(SHIP_LANDING_SPEED);
}

uint8_t engines_for(const flight *ship, float climb) {
    float pulse = THRUST * cosine_of(ship->tilt);
    float shortfall = climb - ship->climb * (1 - DRAG);
    if (pulse <= 0 || shortfall < pulse / 2)
        return 0;
    return shortfall > 3 * THRUST ? LANDER_THRUST | LANDER_HOVER : LANDER_THRUST;
}
