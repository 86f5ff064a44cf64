// Drawing one band of a picture, from the stage to the canvas.
#ifndef LANDER_RENDER_HORIZON_BAND_H
#define LANDER_RENDER_HORIZON_BAND_H

#include "render/horizon/stage.h"

// What the threads of one picture share.
typedef struct {
    const stage *set;
    const kernel *with;
    lander_canvas canvas;
    int first_left; // the first band may start short, so that the rest start on a line of the cache
} commission;

// Draws a column of bands. The last may not all reach the canvas until band_finish.
void band_draw(band *to, const commission *job, int column);

void band_finish(band *to, const commission *job);

#endif
