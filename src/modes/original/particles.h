// Particles under the 1987 rules: what they score, what they kill, and which of them are seen.
#ifndef LANDER_MODES_ORIGINAL_PARTICLES_H
#define LANDER_MODES_ORIGINAL_PARTICLES_H

#include <lander/game.h>

#include "world/particle.h"

// All kinds of particle share one pool.
#define POOL_OF(game)                                                                              \
    (&(const particle_pool){(game)->particles, &(game)->particle_count, LANDER_MAX_PARTICLES,      \
                            &(game)->random})

// Moves each particle one step, and shows those in the window. Stops at once, and returns false,
// if a rock hits the flying ship.
bool particles_move(lander_game *game, lander_scene *scene);

// All rocks tumble in step with the clock.
enum { ROCK_PITCH_PER_TICK = 1 << 24, ROCK_HEADING_PER_TICK = 1 << 25 };

#endif
