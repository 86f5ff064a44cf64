// Drawing one band of a picture, from the stage to the canvas.
#ifndef LANDER_HORIZON_BAND_H
#define LANDER_HORIZON_BAND_H

#include "horizon/stage.h"

// `to` says where the band lies, and `sprites` which of the stage's reach it.
void band_draw(band *to, const stage *set, const uint64_t *sprites, const kernel *with,
               lander_canvas canvas);

#endif
