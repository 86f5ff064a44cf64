// For a build without EGL.
#include "llvmpipe.h"

llvmpipe *llvmpipe_open(int width, int height) {
    (void)width, (void)height;
    return NULL;
}

void llvmpipe_close(llvmpipe *mesa) {
    (void)mesa;
}

void llvmpipe_draw(llvmpipe *mesa, lander_vec3 ship) {
    (void)mesa, (void)ship;
}

void llvmpipe_read(llvmpipe *mesa, lander_canvas canvas) {
    (void)mesa, (void)canvas;
}
