// Moving everything that is not the ship: fire, debris, smoke, spray, rocks and bullets.
#ifndef LANDER_MODES_ORIGINAL_PARTICLES_H
#define LANDER_MODES_ORIGINAL_PARTICLES_H

#include <lander/game.h>

#include "maths/angle.h"

// Moves each particle one step, and shows those in the window. Stops at once, and returns false,
// if a rock hits the flying ship.
bool particles_move(lander_game *game, lander_scene *scene);

// All rocks tumble in step with the clock.
enum { ROCK_PITCH_PER_TICK = 1 << 24, ROCK_HEADING_PER_TICK = 1 << 25 };

#endif
