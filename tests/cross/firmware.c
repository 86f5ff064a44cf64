// The least that a microcontroller needs to play the classic game, for tests/cross/size to weigh.
#include <lander/classic.h>

static lander_game game;
static lander_scene scene;
static lander_classic_frame frame;

// Stand-ins for the device's registers.
volatile lander_input stick;
const lander_classic_frame *volatile display;

void run_forever(void) {
    lander_game_start(&game, &scene, lander_original_start());
    for (;;) {
        lander_game_tick(&game, &scene, stick);
        lander_classic_draw(&frame, &game, &scene, lander_builtin_shapes());
        lander_classic_draw_text(&frame, &game);
        display = &frame;
    }
}
