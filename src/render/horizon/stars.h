// The lights in the sky.
#ifndef LANDER_RENDER_HORIZON_STARS_H
#define LANDER_RENDER_HORIZON_STARS_H

#include "render/horizon/frame.h"

void add_sun_and_stars(frame_plan *frame);

#endif
