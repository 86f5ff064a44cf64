#include "render/classic/painter.h"

#include "maths/colour.h"
#include "render/classic/landscape.h"
#include "render/classic/layers.h"

enum { FUEL_PER_PIXEL = 16 };

static void draw_fuel_bar(play_row *play, int32_t fuel) {
    for (int row = 1; row <= 3; row++)
        __builtin_memset(play[row], colour_pack(15, 7, 3), (size_t)(fuel / FUEL_PER_PIXEL));
}

// Each step projects a row of corners, paints the tiles behind it, and then paints one layer.
void paint_far_to_near(play_row *play, const lander_game *game, const lander_scene *scene,
                       const lander_shapes *shapes, int steps) {
    draw_context context = {play, game->camera, scene, shapes};
    layer_set layers;
    layers_sort(&layers, game, scene);

    __builtin_memset(play, COLOUR_BLACK, LANDER_PLAY_HEIGHT * sizeof *play);
    corner_row corners[2];
    for (int row = 0; row < steps; row++) {
        if (row < WINDOW_ROWS) {
            landscape_project_row(&corners[row % 2], game->camera, row);
            if (row > 0)
                landscape_draw_row(play, &corners[(row - 1) % 2], &corners[row % 2], row);
        }
        if (row >= LAYER_DELAY)
            layers_draw(&layers, row - LAYER_DELAY, &context);
    }
}

void lander_classic_draw(lander_classic_frame *frame, const lander_game *game,
                         const lander_scene *scene, const lander_shapes *shapes) {
    play_row *play = &frame->pixels[LANDER_SCORE_BAR_HEIGHT];
    paint_far_to_near(play, game, scene, shapes, PAINTING_STEPS);
    if (game->phase == LANDER_PHASE_FLY)
        draw_fuel_bar(play, game->fuel);
}

uint32_t lander_classic_colour(uint8_t pixel) {
    return (uint32_t)UINT8_MAX << 24 | colour_unpack(pixel);
}
