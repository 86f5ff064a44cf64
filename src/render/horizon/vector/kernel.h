// The vector kernel. Each instruction set includes this once, to make its own VECTOR_KERNEL.
#ifndef LANDER_RENDER_HORIZON_VECTOR_KERNEL_H
#define LANDER_RENDER_HORIZON_VECTOR_KERNEL_H

#include "render/horizon/vector/blit.h"
#include "render/horizon/vector/ground.h"
#include "render/horizon/vector/sprites.h"

static const pixel_kernel VECTOR_KERNEL = {draw_ground, draw_figure, draw_plate, draw_blob, blit};

#endif
