#include "fuzz.h"

#include <stdio.h>

#include "common/files.h"

buffer released_file(const char *name) {
    char path[FILENAME_MAX];
    buffer bytes = {0};
    snprintf(path, sizeof path, SOURCE_DIR "/tests/data/released/%s", name);
    require(file_read(path, 1 << 20, &bytes) == 0);
    return bytes;
}

void draw_with(const lander_shapes *shapes) {
    static lander_game game;
    static lander_scene scene;
    static lander_classic_frame frame;
    static uint32_t pixels[320 * 200];
    static lander_horizon *horizon;
    if (!horizon) {
        horizon = lander_horizon_init(malloc(lander_horizon_size(1)), 1);
        lander_game_start(&game, &scene, (lander_start){{1, 2}, 3000});
        for (int tick = 0; tick < 70; tick++)
            lander_game_tick(&game, &scene, (lander_input){512, 512, LANDER_FIRE});
    }
    lander_moment moment = lander_moment_between(&game, &scene, NULL, 0);
    lander_classic_draw(&frame, &game, &scene, shapes);
    require(lander_horizon_draw(
        horizon, (lander_canvas){pixels, 320, 200, 320}, &moment,
        &(lander_horizon_options){.shapes = shapes, .distance = LANDER_MIN_DISTANCE}));
}
