// Points, the multiplier for a quick run of kills, and spare ships.
#ifndef LANDER_MODES_INVASION_SCORE_H
#define LANDER_MODES_INVASION_SCORE_H

#include "modes/invasion/game.h"

int32_t score_multiplier(const invasion *game);

// These three return the points given.
int32_t score_kill(invasion *game, enemy_kind kind);
int32_t score_landing(invasion *game);
int32_t score_wave(invasion *game); // fills in the tally

// Curing keeps a run of kills alive.
void score_cure(invasion *game, int32_t tiles);

void score_spare_ship(invasion *game);
void score_tick(invasion *game);

#endif
