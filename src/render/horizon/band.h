// Drawing one band of a picture, from the frame's plan to the canvas.
#ifndef LANDER_RENDER_HORIZON_BAND_H
#define LANDER_RENDER_HORIZON_BAND_H

#include "render/horizon/frame.h"

// What the threads of one picture share.
typedef struct {
    const frame_plan *frame;
    const pixel_kernel *kernel;
    blit_target target;
    bool full_detail;
} render_job;

void band_draw(band_buffer *band, const render_job *job, int index);

#endif
