// What to tell a pilot about meeting the ground: before, and after.
#ifndef LANDER_PILOT_DEBRIEF_H
#define LANDER_PILOT_DEBRIEF_H

#include "modes/simulation.h"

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

// `speed` is the one with which the ship arrived, as the chronicle has it.
landing_grade landing_judge(uint32_t speed);

enum { CRASH_CAUSE_SIZE = 80 };

// A sentence, such as "You hit the pad at twice the safe speed." `ship` is as it struck.
void crash_describe(crash_kind kind, const lander_ship *ship, char cause[CRASH_CAUSE_SIZE]);

// The same for a crash in the last tick. False if there was none.
bool crash_explain(const simulation_status *status, char cause[CRASH_CAUSE_SIZE]);

#endif
