// What the ship can gain: drops, and the gates between islands.
#ifndef LANDER_RENDER_DESCRIBE_INVASION_SUPPLIES_H
#define LANDER_RENDER_DESCRIBE_INVASION_SUPPLIES_H

#include "render/describe/invasion/battle.h"

void describe_supplies(const battle *view);

#endif
