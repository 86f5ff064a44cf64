// The trees, buildings and ruins in view.
#ifndef LANDER_RENDER_HORIZON_SCENERY_H
#define LANDER_RENDER_HORIZON_SCENERY_H

#include "render/horizon/frame.h"

void add_scenery(frame_plan *frame);

#endif
