#include "app/pilot/home.h"

// Parts of the pad, which runs from 0 to 8 with its rockets beyond x = 7.
typedef struct {
    flat low, high;
} area;
static const area WHOLE = {{0, 0}, {8, 8}};
static const area MIDDLE = {{3, 3}, {4.5F, 5}};
static const area CLEAR = {{1.3F, 1.3F}, {6.3F, 6.7F}};

static const float DESCENT_TICKS_PER_TILE = 12;
static const float MANOEUVRE_TICKS = 150; // to turn round, brake and set down
static const float TILT_AND_HILLS = 1.2F; // what they add to the burn

// Gravity may rise on the way: by a step as the score grows, or all the way if it runs out.
static const float GRAVITY_STEP = 2.0F / 256, HEAVIEST_GRAVITY = 7.0F / 256;
enum { NEARLY_IN_DEBT = 100 };

static flat way_into(area box, flat place) {
    return (flat){clamp(place.x, box.low.x, box.high.x) - place.x,
                  clamp(place.z, box.low.z, box.high.z) - place.z};
}

static bool is_clear(flat place) {
    return flat_length(way_into(CLEAR, place)) == 0;
}

flat home_offset(const flight *ship) {
    return way_into(MIDDLE, ship->place);
}

float home_distance_from_edge(flat place) {
    return flat_length(way_into(WHOLE, place));
}

bool home_is_below(const flight *ship) {
    float ticks = DESCENT_TICKS_PER_TILE * lesser(ship->height, 2);
    return is_clear(ship->place) &&
           is_clear(flat_add(ship->place, flat_scale(ship->velocity, ticks)));
}

int32_t home_fuel(const flight *ship) {
    float gravity = ship->status->score < NEARLY_IN_DEBT
                        ? HEAVIEST_GRAVITY
                        : lesser(ship->gravity + GRAVITY_STEP, HEAVIEST_GRAVITY);
    float burn = LANDER_THRUST * gravity / THRUST * TILT_AND_HILLS;
    float ticks =
        greater(flat_length(home_offset(ship)) / HOMING_SPEED, ship->height / GENTLE_SINK);
    return (int32_t)(burn * (ticks + MANOEUVRE_TICKS));
}
