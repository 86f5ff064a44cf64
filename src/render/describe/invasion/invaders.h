// The enemies, alive and dead.
#ifndef LANDER_RENDER_DESCRIBE_INVASION_INVADERS_H
#define LANDER_RENDER_DESCRIBE_INVASION_INVADERS_H

#include "render/describe/invasion/battle.h"

// The enemies while they live, and the signs of what they are about to do.

void describe_invaders(const battle *view);

// The body and the moving parts alone, as large as the axes of `stance`.
void describe_invader_shape(const battle *view, const enemy *foe, pose stance, unsigned flags);

// What is left of the enemies, and the other things that have lately burst.

void describe_kills(const battle *view);

#endif
