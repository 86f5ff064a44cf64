// Pilots that fly a challenge, and the ghosts that they make.
#ifndef LANDER_PILOT_RACER_H
#define LANDER_PILOT_RACER_H

#include "pilot/assist.h"
#include "pilot/flight.h"
#include "pilot/modern/pilot.h"

// Where a challenge's next step leads, and how fast it can be taken.

// How hard to fly, in tiles and ticks.
typedef struct {
    float speed, climb;
    float push;       // the acceleration over the ground
    float daring;     // the share of that on which to count, in braking and in bends
    float approach;   // the share of the last few tiles to cover in a tick
    int32_t ambition; // in a race for points, the score to spread over the time; 0 for all it can
} racing_pace;

typedef struct {
    flat way;       // to the next goal
    flat velocity;  // to steer for
    float height;   // to be at, over the ground
    float climb;    // that brings the ship there in time
    bool lands;     // the goal is on the pad
    bool sets_down; // and the ship may sink onto it now, or stay there
    bool shoots;    // the goal is `target`
    vec3 target;
    bool dodges; // a rock, which overrides all else
} flight_plan;

// The ship must be in a challenge that has no outcome yet. `refuelling` is false at its start.
flight_plan navigate(const flight_state *ship, racing_pace pace, bool *refuelling);

// Pilots that fly a challenge. They use only arithmetic that rounds alike everywhere, so each run
// is the same on every platform.

// Begin with only the pace set.
typedef struct {
    racing_pace pace;
    bool refuelling;
    float owed; // the speed that the engine has yet to give
    assist_memory assist;
} racer;

// The pace of the raw ship, from a stroll at 0 to a dash at 1.
racing_pace raw_pace(float effort);

// The same within what the full assist allows.
racing_pace assisted_pace(float effort);

// Each gives the next tick's input, in a challenge that has no outcome yet. One flies the raw ship,
// and the other works the controls of the full assist as a player would.
typedef lander_input racing_style(racer *pilot, const simulation_status *status);
racing_style race_raw, race_assisted;

// Rivals and instructors. None is stored: a pilot flies the challenge a few times, out of sight,
// until it finds a pace that just earns the medal. So dailies and players' own courses have them
// too.

enum { LONGEST_GHOST = 200 * LANDER_TICKS_PER_SECOND }; // ticks

// A whole run, whose clock starts with its first tick.
typedef struct {
    challenge_progress result;
    uint32_t ticks;
    lander_input inputs[LONGEST_GHOST];
} ghost_run;

// One run by one pilot, up to its outcome or LONGEST_GHOST. `scratch` is overwritten.
void ghost_fly(ghost_run *run, const challenge *course, racing_style *style, racing_pace pace,
               simulation *scratch);

// The same for the modern ship.
void ghost_fly_modern(ghost_run *run, const challenge *course, modern_pilot pilot,
                      simulation *scratch);

// A run that earns `prize` with little to spare. For MEDAL_NONE, an instructor's unhurried win.
// False if the pilot finds none.
bool ghost_find(ghost_run *run, const challenge *course, medal prize, simulation *scratch);

#endif
