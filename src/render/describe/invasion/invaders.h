// The enemies while they live, and the signs of what they are about to do.
#ifndef LANDER_RENDER_DESCRIBE_INVASION_INVADERS_H
#define LANDER_RENDER_DESCRIBE_INVASION_INVADERS_H

#include "render/describe/invasion/battle.h"

void describe_invaders(const battle *view);

// The body and the moving parts alone, as large as the axes of `stance`.
void describe_invader_shape(const battle *view, const enemy *foe, pose stance, unsigned flags);

// A pack's mesh for a kind, or NULL. If there is one, `stance` is changed to suit its size.
const mesh *replacement_for(const battle *view, enemy_kind kind, pose *stance);

#endif
