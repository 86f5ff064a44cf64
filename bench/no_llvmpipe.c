// For a build without EGL.
#include "llvmpipe.h"

llvmpipe *llvmpipe_open(int width, int height) {
    (void)width, (void)height;
    return NULL;
}

void llvmpipe_close(llvmpipe *mesa) {
    (void)mesa;
}

void llvmpipe_draw(llvmpipe *mesa, const lander_moment *moment) {
    (void)mesa, (void)moment;
}

void llvmpipe_read(llvmpipe *mesa, lander_canvas to) {
    (void)mesa, (void)to;
}
