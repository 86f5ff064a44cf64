// A game flown through an assist, and the things that tests ask about it.
#ifndef LANDER_TESTS_PILOT_RIG_H
#define LANDER_TESTS_PILOT_RIG_H

#include "pilot/assist.h"
#include "pilot/flight.h"
#include "testing.h"

enum { SECOND = LANDER_TICKS_PER_SECOND, FULL_STICK = 511, GRAVITIES = 3 };

typedef struct {
    simulation sim;
    lander_game *game; // this and the scene lead into the simulation, for tests to tamper with
    lander_scene *scene;
    simulation_status status;
    lander_assist level;
    assist_memory memory;
    flight_state ship;
    lander_input input;             // of the last tick
    int events[LANDER_EVENT_KINDS]; // counted since the start
    uint64_t dice;
} rig;

// There is one rig, which each call starts afresh.
rig *rig_start(lander_assist level, int seed);

// How things stand now, tampering included.
const simulation_status *rig_status(rig *r);

// Hovering at rest under the full assist, over a random place, in gravity 0, 1 or 2.
rig *rig_aloft(int seed, int gravity);

// Puts the ship at rest, so many tiles over the ground.
void rig_move(rig *r, float x, float z, float height);

void rig_tick(rig *r, intent wish);
void rig_hold(rig *r, intent wish, int ticks);

// Holds `wish` until the ship is parked. Returns the ticks that took, and fails on a crash.
int rig_land(rig *r, intent wish);

// From the usual height, to the right of the ship.
void rig_drop_rock(rig *r, int tiles_aside);

void rig_clear_scenery(rig *r);
bool rig_crashed(const rig *r);

// From `low` to `high`, both included.
int rig_roll(rig *r, int low, int high);

// Fills a struct of int32_t with what a damaged snapshot might hold.
void rig_scramble(rig *r, void *memory, size_t size);

// What the keys give that are nearest to a bearing.
intent keys_towards(float bearing);

// Someone who has no idea what the controls do. Zero it to begin.
typedef struct {
    flat stick, goal;
    float haste;
    int patience, stick_ticks, button_ticks[5];
    uint8_t buttons;
} clumsy_pilot;

intent clumsy_wish(clumsy_pilot *pilot, rig *r);

#endif
