// Pictures of the reference flights, drawn through the public interface.
#include <stdio.h>

#include "../horizon/rig.h"
#include "pins.h"

enum { TICKS_APART = 311 };

static void picture_of(const play *now) {
    static const int SIZES[][2] = {{640, 360}, {390, 844}, {844, 390}};
    static uint32_t pixels[390 * 844];
    static int count;
    const int *size = SIZES[count % 3];
    lander_moment moment =
        lander_moment_between(&now->game, &now->scene, NULL, (float)(count % 4) / 4);
    lander_horizon_draw(public_renderer(), (lander_canvas){pixels, size[0], size[1], size[0]},
                        &moment, &(lander_horizon_options){.distance = count % 5 ? 0 : 64});
    char name[64];
    snprintf(name, sizeof name, "%02d, tick %u, %dx%d", count++, now->game.clock, size[0], size[1]);
    pin_world(name, (lander_canvas){pixels, size[0], size[1], size[0]});
}

static void make_all(void) {
    each_reference_tick(TICKS_APART, picture_of);
}

int main(void) {
    return pins_run("horizon", make_all);
}
