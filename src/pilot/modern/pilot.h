// Scripted players of the modern ship. They work its stick and buttons, and use only arithmetic
// that rounds alike everywhere.
#ifndef LANDER_PILOT_MODERN_PILOT_H
#define LANDER_PILOT_MODERN_PILOT_H

#include "maths/real.h"
#include "modes/simulation.h"

enum { LONGEST_REACTION = 8 };

typedef struct {
    float pace;     // the share of its top speed at which it flies
    float boosting; // the share of the time in which it will skim and boost
    int reaction;   // ticks from seeing to doing
    float wobble;   // radians by which it misjudges the way
    bool is_on_keys;
    bool only_points;  // and chooses no buttons
    uint8_t held;      // buttons that it holds throughout
    uint32_t eases_at; // the tick from which it takes it easier, or 0
} flying_style;

// Begin with only the style and the seed set.
typedef struct {
    flying_style style;
    uint32_t seed;
    uint32_t ticks;
    flat owed; // of the stick, to be made up by pressing a key
    lander_input decided[LONGEST_REACTION];
} modern_pilot;

// From a stroll at 0 to all that it can do at 1.
flying_style style_of_effort(float effort);

// In a challenge that has no outcome yet.
lander_input modern_pilot_fly(modern_pilot *pilot, const simulation_status *status);

#endif
