// The modern ship. Like its ancestor it leans to move, but a rudder keeps its nose forward and
// wings pull its course after that. docs/ship.md tells how it handles.
#ifndef LANDER_WORLD_MODERN_SHIP_H
#define LANDER_WORLD_MODERN_SHIP_H

#include "world/modern/solids.h"

// Stored runs rest on a table, so a released one never changes. A course names its own.
enum { HANDLING_TABLES = 1 };

typedef struct {
    body_size size;
    int32_t turn_at_rest, turn_at_speed, turn_growth, turn_decay;
    int32_t lean_rate;
    fixed push, brake, backing, boost, friction;
    int32_t drag, grip, carve; // the last is the share of lost speed that the wings give back
    fixed top_speed;

    fixed ride, hug, ceiling; // heights
    int32_t foresight;        // ticks by which riding looks ahead
    fixed climb, dive, ride_rise, ride_fall, hug_rise, touchdown, landing_speed;
    int32_t lift_rate, height_gain; // the gain gives a tick's climb for a height to go

    fixed skim_height, skim_speed;
    int32_t earning, spending, least_charge; // of boost, in a step and to begin

    fixed scrape, wreck; // impacts below the first are free, and from the second are fatal
    int32_t bounce, kept;
} ship_handling;

extern const ship_handling HANDLING[HANDLING_TABLES];

enum { FULL_CHARGE = 18000 };

typedef struct {
    lander_ship body;
    int32_t turn; // a tick's
    int32_t lean; // as a share, forward
    fixed level;  // the y that it holds, if the ground lets it
    int32_t charge;
    int32_t is_parked, is_boosting, is_skimming;
    int32_t has_run_dry; // since boost was pressed
} modern_ship;

// What hangs from the ship.
typedef struct {
    fixed drop;   // from the ship's middle to its foot
    int32_t mass; // as a share of the ship's
} ship_burden;

typedef enum { FLIES_ON, TOUCHES_DOWN, GLANCES_OFF, IS_WRECKED } step_fate;

// At rest, and in the air unless it is `is_parked`.
modern_ship modern_ship_at(vec3 position, angle heading, bool is_parked);

// How far round it a ship's tick may need to know.
enum { SHIP_REACH = 12 * TILE };

step_fate modern_ship_step(modern_ship *ship, const ship_handling *rules, lander_input input,
                           const surroundings *around, ship_burden burden);

// Two ships that touch are turned aside, and each takes most of the other's speed. Returns whether
// it was a real blow.
bool modern_ships_bump(modern_ship *one, modern_ship *other, const ship_handling *rules);

// Whether it is flying into a tree or a house, and if so where that stands.
bool modern_ship_meets_scenery(const modern_ship *ship, const relief *land, const uint8_t *map,
                               vec3 *foot);

// Whether Boost would fire, or go on firing.
static inline bool modern_ship_can_boost(const modern_ship *ship, const ship_handling *rules) {
    return ship->is_boosting || (ship->charge >= rules->least_charge && !ship->has_run_dry);
}

// How hard its engine is seen and heard to work, in the buttons of 1987.
static inline uint8_t modern_ship_burn(const modern_ship *ship, int32_t buttons) {
    if (ship->is_parked)
        return 0;
    return ship->is_boosting || buttons & LANDER_THRUST ? LANDER_THRUST : LANDER_HOVER;
}

// What a glancing blow costs.
void modern_ship_stagger(modern_ship *ship, const ship_handling *rules);

void modern_ship_transfer(transfer *stream, modern_ship *ship);

#endif
