// Scripted players of Invasion's rules 2, for the title's demonstration and for judging its
// balance. They see what a player sees, and work the modern ship's own controls.
#ifndef LANDER_PILOT_INVASION_DEFENCE_H
#define LANDER_PILOT_INVASION_DEFENCE_H

#include "pilot/autopilot.h"

typedef struct {
    int32_t reaction; // ticks from seeing to doing, below SLOWEST_REACTION
    float wobble;     // how far it misjudges the way, in radians
    int32_t lapses;   // the percentage of moments in which it lets go of everything
    bool is_shrewd;   // it weighs its targets, dodges, rams, and goes home in time
    bool answers_bosses;
    bool cures, skims, winches; // one that lacks these still does what a boss asks for
    gain_family build;          // the gains that it takes first
} defence_skill;

extern const defence_skill DEFENCE_NOVICE, DEFENCE_EXPERT;

intent defence_fly(defence_pilot *pilot, const defence_skill *skill, const invasion *game,
                   int32_t seat);

#endif
