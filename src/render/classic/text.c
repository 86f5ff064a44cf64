#include "render/classic/text.h"

#include "maths/colour.h"
#include "render/classic/font.h"

enum {
    TEXT_COLUMNS = LANDER_CLASSIC_WIDTH / GLYPH_SIZE,
    LIVES_COLUMN = 30,
    HIGH_SCORE_COLUMN = 35,
    NOTICE_LINE = 16,
    LONGEST_NUMBER = 11,
};

static void draw_text(lander_classic_frame *frame, int column, int line, const char *text) {
    for (; *text && column < TEXT_COLUMNS; text++, column++) {
        const uint8_t *glyph = font_glyph(*text);
        for (int y = 0; y < GLYPH_SIZE; y++)
            for (int x = 0; x < GLYPH_SIZE; x++)
                frame->pixels[line * GLYPH_SIZE + y][column * GLYPH_SIZE + x] =
                    glyph[y] >> (GLYPH_SIZE - 1 - x) & 1 ? COLOUR_WHITE : COLOUR_BLACK;
    }
}

// A number too long for its place moves left, so that it is never shown cut short.
static void draw_number(lander_classic_frame *frame, int column, int32_t number) {
    char text[LONGEST_NUMBER + 1] = {0};
    int start = LONGEST_NUMBER;
    uint32_t rest = magnitude(number);
    do {
        text[--start] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0)
        text[--start] = '-';
    draw_text(frame, min32(column, TEXT_COLUMNS - (LONGEST_NUMBER - start)), 1, text + start);
}

void classic_draw_score_bar(lander_classic_frame *frame, int32_t score, int32_t lives,
                            int32_t best) {
    __builtin_memset(frame->pixels, COLOUR_BLACK, LANDER_SCORE_BAR_HEIGHT * sizeof *frame->pixels);
    draw_text(frame, 0, 0, "SCORE            LANDER      SHIPS BEST");
    draw_number(frame, 0, score);
    draw_number(frame, LIVES_COLUMN, lives);
    draw_number(frame, HIGH_SCORE_COLUMN, best);
}

void classic_draw_notice(lander_classic_frame *frame) {
    draw_text(frame, 14, NOTICE_LINE, " GAME  OVER ");
}

void lander_classic_draw_text(lander_classic_frame *frame, const lander_game *game) {
    classic_draw_score_bar(frame, game->score, game->lives, game->high_score);
    if (game->phase == LANDER_PHASE_OVER)
        classic_draw_notice(frame);
}
