// The dangers of flight: foreseeing rocks, low fuel and a touchdown, and explaining a crash.
#ifndef LANDER_PILOT_HAZARDS_H
#define LANDER_PILOT_HAZARDS_H

#include "pilot/flight.h"

// Whether flying at `velocity` would meet a rock. If so, it is changed to a safer one.
bool rock_avoid(const flight_state *ship, flat *velocity);

// In flight, with little more fuel than the way back to the pad needs.
bool warning_low_fuel(const simulation_status *status);

// A rock is falling that will pass close to the ship.
bool warning_rock(const simulation_status *status);

// Speeds here are shares of the safe speed, so a landing needs less than 1.

typedef struct {
    vec3 place; // on the ground or sea
    int ticks;
    float speed;
    bool is_on_pad;
} touchdown;

// Where the ship will come down if the engines stay off. False if it is not in the air.
bool touchdown_foresee(const simulation_status *status, touchdown *expected);

typedef struct {
    const char *word; // "Perfect", "Smooth", "Firm" or "Rough"
    int stars;        // from 3 down to 0, for the same
    float speed;
} landing_grade;

// `speed` is the one with which the ship arrived, as the recent events have it.
landing_grade landing_judge(uint32_t speed);

enum { CRASH_CAUSE_SIZE = 80 };

// The last crash in a sentence, such as "You hit the pad at twice the safe speed."
void crash_describe(const simulation *sim, char cause[CRASH_CAUSE_SIZE]);

// The same for a crash in the last tick. False if there was none.
bool crash_explain(const simulation *sim, char cause[CRASH_CAUSE_SIZE]);

#endif
