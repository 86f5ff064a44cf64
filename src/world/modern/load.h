// A load, which lies waiting, swings on the ship's line, or has been let go.
#ifndef LANDER_WORLD_MODERN_LOAD_H
#define LANDER_WORLD_MODERN_LOAD_H

#include "world/modern/ship.h"

// Snapshots and checksums hold the numbers.
typedef enum {
    LOAD_NONE,
    LOAD_CRATE,
    LOAD_BOULDER,
    LOAD_BALL,
    LOAD_PERSON,
    LOAD_BELL,
    LOAD_KINDS
} load_kind;
typedef enum { LOAD_WAITS, LOAD_HANGS, LOAD_IS_LOOSE, LOAD_PHASES } load_phase;

typedef struct {
    int32_t mass;    // as a share of the ship's
    fixed breaks_at; // an impact, or 0 if it bears any
    int32_t bounce, friction;
    bool needs_two; // lines to lift it
} load_traits;

extern const load_traits LOADS[LOAD_KINDS];

enum {
    LOAD_RADIUS = TILE / 2,
    LINE_LENGTH = 17 * TILE / 5,
    HOOKING_SPEED = 6 * TILE / TICKS_A_SECOND,
    DRAWING_SPEED = SPEED(5),
    LOAD_GRAVITY = 14 * TILE / TICKS_A_SECOND / STEPS_A_SECOND, // what a step adds
    CLIMBING_STEPS = STEPS_A_SECOND,                            // of a person, up the line
    LOAD_REACH = 6 * TILE,                                      // as SHIP_REACH
};

typedef struct {
    load_kind kind;
    load_phase state;
    vec3 position, velocity;
    int32_t age; // steps in this state, up to a minute
} slung_load;

// Whether the ship is near enough, and slow enough, to hook it.
bool load_can_be_hooked(const slung_load *load, const lander_ship *ship);
bool load_is_in_reach(const slung_load *load, vec3 ship); // at any speed

// Seen from behind, a ship seems to be over a load while it is still well short of it. So one that
// its player stops near by is carried the rest of the way, by a breeze of DRAWING_SPEED. Returns
// whether that blows, and gives its direction.
bool load_draws(const slung_load *load, const lander_ship *ship, lander_input input, vec3 *way);

ship_burden load_burden(const slung_load *load);

// One step of a load that hangs or is loose. A line that is taut pulls on the ship too. For a
// loose load, `ship` may be NULL.
contact load_step(slung_load *load, lander_ship *ship, const surroundings *around);

// What a second line does in that step. Call it first.
void load_pull(slung_load *load, lander_ship *ship);

// One step of a load with nothing to hold it or to meet.
void load_fall(vec3 *velocity);

void load_transfer(transfer *stream, slung_load *load);

#endif
