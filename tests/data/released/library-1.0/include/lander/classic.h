// The 1987 picture, exact to the pixel apart from the lettering.
#ifndef LANDER_CLASSIC_H
#define LANDER_CLASSIC_H

#include "shapes.h"

enum {
    LANDER_CLASSIC_WIDTH = 320,
    LANDER_CLASSIC_HEIGHT = 256, // shown at 4:3, so the pixels are not quite square
    LANDER_SCORE_BAR_HEIGHT = 16,
    LANDER_PLAY_HEIGHT = LANDER_CLASSIC_HEIGHT - LANDER_SCORE_BAR_HEIGHT,
};

typedef struct {
    uint8_t pixels[LANDER_CLASSIC_HEIGHT][LANDER_CLASSIC_WIDTH];
} lander_classic_frame;

// Draws the play area, which is all but the top 16 rows. With NULL for `shapes`, shapes and
// their shadows are left out.
LANDER_API void lander_classic_draw(lander_classic_frame *frame, const lander_game *game,
                                    const lander_scene *scene, const lander_shapes *shapes);

// Draws the score bar, and the notice in the play area once the game is over.
LANDER_API void lander_classic_draw_text(lander_classic_frame *frame, const lander_game *game);

// A pixel's colour as 0xFFRRGGBB.
LANDER_API uint32_t lander_classic_colour(uint8_t pixel);

#endif
