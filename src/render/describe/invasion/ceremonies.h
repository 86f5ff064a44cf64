// The turns of the campaign: arrival, departure, the healing and the overrun.
#ifndef LANDER_RENDER_DESCRIBE_INVASION_CEREMONIES_H
#define LANDER_RENDER_DESCRIBE_INVASION_CEREMONIES_H

#include "render/describe/invasion/battle.h"

void describe_ceremonies(const battle *view);

#endif
