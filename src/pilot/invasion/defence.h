// Scripted players of Invasion, for the title's demonstration and for judging its balance.
#ifndef LANDER_PILOT_INVASION_DEFENCE_H
#define LANDER_PILOT_INVASION_DEFENCE_H

#include "pilot/autopilot.h"

// The enemy to go for, or NULL: the nearest, or if `is_shrewd` the most harmful for its distance.
const enemy *tactics_prey(const invasion *game, bool is_shrewd);

// The scripts see what a player sees, and work the controls of the full assist.

typedef struct {
    int32_t reaction; // ticks from seeing to doing, below SLOWEST_REACTION
    float wobble;     // how far the stick strays, in radians
    int32_t lapses;   // the percentage of moments in which it lets go of everything
    bool is_shrewd;   // it weighs its targets, saves its weapons, and goes home in time
    bool dodges, cures, launches;
} defence_skill;

extern const defence_skill DEFENCE_NOVICE, DEFENCE_EXPERT;

intent defence_fly(defence_pilot *pilot, const defence_skill *skill,
                   const simulation_status *status);

#endif
