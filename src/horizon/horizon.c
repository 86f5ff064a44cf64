#include <lander/horizon.h>

size_t lander_horizon_size(int threads) {
    return (size_t)threads;
}

lander_horizon *lander_horizon_init(void *memory, int threads) {
    (void)threads;
    return memory;
}

bool lander_horizon_draw(lander_horizon *horizon, lander_canvas canvas, const lander_moment *moment,
                         const lander_horizon_options *options) {
    (void)horizon, (void)moment, (void)options;
    for (int y = 0; y < canvas.height; y++)
        for (int x = 0; x < canvas.width; x++)
            canvas.pixels[y * canvas.pitch + x] = 0xFF121A46;
    return true;
}
