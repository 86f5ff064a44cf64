#include "pilot/autopilot.h"

#include "pilot/gunsight.h"
#include "pilot/hazards.h"

enum {
    OPENING_TICKS = 15, // a moment on the pad, to be seen there
    RELOAD_TICKS = 3,
    SIGHT = 16, // tiles
    ENOUGH_FUEL = LANDER_FULL_TANK * 2 / 3,
};

static const float TOUR_TURN = 0.1F * DEGREE; // a tick, so that the tour is a wide curve
static const float TOUR_START = 60 * DEGREE;
static const float NEAREST_TARGET = 3.5F;
static const float DETOUR = 7; // the tiles that a radian of turning is worth
static const float HUNTING_PUSH = 0.7F;

// The bearing of the scenery that is least out of the way, or `course` if there is none.
static float choose_prey(const flight_state *ship, float course) {
    float best = INFINITY;
    float bearing = course;
    for (int ahead = -SIGHT; ahead <= SIGHT; ahead++) {
        for (int across = -SIGHT; across <= SIGHT; across++) {
            flat offset;
            if (!gunsight_spot(ship, across, ahead, &offset))
                continue;
            float turn = fabsf(turn_between(course, flat_bearing(offset)));
            float cost = flat_length(offset) + DETOUR * turn;
            if (flat_length(offset) > NEAREST_TARGET && turn < HALF_TURN / 3 && cost < best) {
                best = cost;
                bearing = flat_bearing(offset);
            }
        }
    }
    return bearing;
}

static intent hunt(touring_pilot *pilot, const flight_state *ship) {
    flat tour = flat_towards(TOUR_START + TOUR_TURN * (float)pilot->ticks);
    float course = flat_bearing(flat_add(ship->velocity, flat_scale(tour, 0.1F)));
    float bearing = choose_prey(ship, course);
    flat velocity = flat_scale(flat_towards(bearing), HUNTING_PUSH * TOP_SPEED);
    if (rock_avoid(ship, &velocity))
        return intent_towards(flat_bearing(velocity), flat_length(velocity) / TOP_SPEED);
    intent wish = intent_towards(bearing, HUNTING_PUSH);
    gun_lock lock;
    if (!gunsight_lock(ship, bearing, &lock))
        return wish;
    wish.buttons = INTENT_AIM;
    if (pilot->reload == 0 && gunsight_is_laid(ship, lock.aim)) {
        wish.buttons |= INTENT_FIRE;
        pilot->reload = RELOAD_TICKS;
    }
    return wish;
}

// Takes off, tours the land, shoots scenery, and goes home when fuel is low.
static intent fly_tour(autopilot *scripts, const simulation_status *status) {
    touring_pilot *pilot = &scripts->touring;
    pilot->ticks = wrap_add(pilot->ticks, 1);
    pilot->reload = clamp32(pilot->reload, 1, RELOAD_TICKS) - 1;
    if (status->is_parked) {
        pilot->returning = 0;
        bool ready = !within(pilot->ticks, OPENING_TICKS) && status->fuel >= ENOUGH_FUEL;
        return (intent){.buttons = ready || warning_rock(status) ? INTENT_THRUST : 0};
    }
    pilot->returning = pilot->returning || warning_low_fuel(status);
    if (pilot->returning)
        return (intent){.buttons = INTENT_LAND};
    flight_state ship = flight_state_of(status);
    return hunt(pilot, &ship);
}

static bool is_parked(const simulation_status *status) {
    return status->is_parked;
}

static const mode_script TOUR = {.fly = fly_tour, .is_at_rest = is_parked};

const mode_script *const MODE_SCRIPTS[MODE_COUNT] = {
    [MODE_ORIGINAL] = &TOUR,
    [MODE_CHALLENGE] = &TOUR,
    [MODE_INVASION] = &INVASION_SCRIPT,
    [MODE_MODERN] = &TOUR,
};
