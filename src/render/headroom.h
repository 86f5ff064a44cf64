// How much more sky the chase view needs, to keep enemies clear of the gauges at its top.
#ifndef LANDER_RENDER_HEADROOM_H
#define LANDER_RENDER_HEADROOM_H

#include "render/instant.h"
#include "render/lens.h"

// As a slope, for a camera that stands like this one. It changes smoothly from picture to picture.
float headroom_lacking(const instant *shown, const scene_camera *camera, int width, int height);

#endif
