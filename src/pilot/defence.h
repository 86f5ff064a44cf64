// Scripted players of Invasion, for the title's demonstration and for judging its balance. They
// see what a player sees, and work the controls of the full assist.
#ifndef LANDER_PILOT_DEFENCE_H
#define LANDER_PILOT_DEFENCE_H

#include "pilot/assist.h"

enum { SLOWEST_REACTION = 8 };

typedef struct {
    int32_t reaction; // ticks from seeing to doing, below SLOWEST_REACTION
    float wobble;     // how far the stick strays, in radians
    int32_t lapses;   // the percentage of moments in which it lets go of everything
    bool is_shrewd;   // it weighs its targets, saves its weapons, and goes home in time
    bool dodges, cures, launches;
} defence_skill;

extern const defence_skill DEFENCE_NOVICE, DEFENCE_EXPERT;

// Zero it for a new game. It has only int32_t members, and any values are safe.
typedef struct {
    int32_t ticks, dice;
    int32_t patch;     // the cell of the field that it means to cure, plus one
    int32_t stray;     // of the stick, in thousandths of the wobble
    int32_t is_lost;   // in a lapse
    int32_t returning; // to the pad
    int32_t weave;     // ticks of climbing left, or minus those of sinking
    struct {
        int32_t x, y, buttons;
    } decided[SLOWEST_REACTION];
} defence_pilot;

intent defence_fly(defence_pilot *pilot, const defence_skill *skill,
                   const simulation_status *status);

#endif
