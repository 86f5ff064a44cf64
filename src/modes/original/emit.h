// Where particles come from. When the store is full nothing is added, but the random numbers are
// still drawn, and their order is part of the rules.
#ifndef LANDER_MODES_ORIGINAL_EMIT_H
#define LANDER_MODES_ORIGINAL_EMIT_H

#include <lander/game.h>

#include "maths/fixed.h"

void emit_exhaust(lander_game *game, vec3 position, vec3 velocity, int count);
void emit_bullet(lander_game *game, vec3 position, vec3 velocity);
void emit_smoke(lander_game *game, vec3 position);
void emit_spray(lander_game *game, vec3 position, int count);
void emit_rock(lander_game *game, vec3 position);

// Four particles for each unit of size.
void emit_burst(lander_game *game, vec3 position, int size);

#endif
