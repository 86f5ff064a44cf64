// What is left of the enemies, and the other things that have lately burst.
#ifndef LANDER_RENDER_DESCRIBE_INVASION_KILLS_H
#define LANDER_RENDER_DESCRIBE_INVASION_KILLS_H

#include "render/describe/invasion/battle.h"

void describe_kills(const battle *view);

#endif
