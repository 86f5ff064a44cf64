// The ground alone, drawn by Mesa's software rasteriser on the calling thread.
#ifndef LANDER_BENCH_LLVMPIPE_H
#define LANDER_BENCH_LLVMPIPE_H

#include <lander/horizon.h>

typedef struct llvmpipe llvmpipe;

// NULL if Mesa is not to be had.
llvmpipe *llvmpipe_open(int width, int height);
void llvmpipe_close(llvmpipe *mesa);

// Returns once the picture is finished.
void llvmpipe_draw(llvmpipe *mesa, lander_vec3 ship);

void llvmpipe_read(llvmpipe *mesa, lander_canvas canvas);

#endif
