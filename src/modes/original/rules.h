// The numbers of the 1987 rules. game.c tells how they are used.
#ifndef LANDER_MODES_ORIGINAL_RULES_H
#define LANDER_MODES_ORIGINAL_RULES_H

#include "maths/fixed.h"

enum {
    START_LIVES = 3,
    CRASH_TICKS = 31,

    START_FUEL = 3413,
    REFUEL_STEP = 32, // for each landing

    SHOT_COST = 1,
    OBJECT_SCORE = 20,
    ROCKS_FROM_SCORE = 800,

    GRAVITY_LIGHT = 3 * TILE / 256, // the speed that one tick adds
    GRAVITY_MEDIUM = 5 * TILE / 256,
    GRAVITY_HEAVY = 7 * TILE / 256,
    MEDIUM_FROM_SCORE = 1024,
    HEAVY_FROM_SCORE = 1488,
};

#endif
