#include "pilot/home.h"

#include "modes/original/rules.h"

// A part of the pad, as its margins from the edges. Rockets stand on the last tile to the right.
typedef struct {
    flat low, high;
} margins;
static const margins WHOLE = {{0, 0}, {0, 0}};
static const margins MIDDLE = {{3, 3}, {3.5F, 3}};
static const margins CLEAR = {{1.3F, 1.3F}, {1.7F, 1.3F}};

static const float DESCENT_TICKS_PER_TILE = 12;
static const float MANOEUVRE_TICKS = 150; // to turn round, brake and set down
static const float TILT_AND_HILLS = 1.2F; // what they add to the burn

// Gravity may rise on the way: by a step as the score grows, or all the way if it runs out.
enum { GRAVITY_STEP = GRAVITY_MEDIUM - GRAVITY_LIGHT, NEARLY_IN_DEBT = 100 };

static flat way_into(const flight *ship, margins part, flat place) {
    float size = in_tiles(ship->status->terrain->pad_size);
    return (flat){clamp(place.x, part.low.x, size - part.high.x) - place.x,
                  clamp(place.z, part.low.z, size - part.high.z) - place.z};
}

static bool is_clear(const flight *ship, flat place) {
    return flat_length(way_into(ship, CLEAR, place)) == 0;
}

flat home_offset(const flight *ship) {
    return way_into(ship, MIDDLE, ship->place);
}

float home_distance_from_edge(const flight *ship, flat place) {
    return flat_length(way_into(ship, WHOLE, place));
}

bool home_is_below(const flight *ship) {
    float ticks = DESCENT_TICKS_PER_TILE * lesser(ship->height, 2);
    return is_clear(ship, ship->place) &&
           is_clear(ship, flat_add(ship->place, flat_scale(ship->velocity, ticks)));
}

static fixed worst_gravity(const simulation_status *status) {
    if (status->invasion)
        return status->gravity;
    return status->score < NEARLY_IN_DEBT ? GRAVITY_HEAVY
                                          : min32(status->gravity + GRAVITY_STEP, GRAVITY_HEAVY);
}

int32_t home_fuel(const flight *ship) {
    fixed gravity = worst_gravity(ship->status);
    float burn = LANDER_THRUST * in_tiles(gravity) / THRUST * TILT_AND_HILLS;
    float ticks =
        greater(flat_length(home_offset(ship)) / HOMING_SPEED, ship->height / GENTLE_SINK);
    return (int32_t)(burn * (ticks + MANOEUVRE_TICKS));
}

bool home_has_filled_tank(const flight *ship) {
    return ship->status->fuel + REFUEL_STEP >= LANDER_FULL_TANK;
}
