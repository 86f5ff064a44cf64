// Bullets, missiles, bolts, spores and the blast, and the ship's shield that stops them.
#ifndef LANDER_RENDER_DESCRIBE_INVASION_SHOTS_H
#define LANDER_RENDER_DESCRIBE_INVASION_SHOTS_H

#include "render/describe/invasion/battle.h"

void describe_shots(const battle *view);
void describe_shield(const battle *view);

#endif
