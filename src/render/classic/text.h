// The score bar and the game-over notice, with figures of the caller's choosing.
#ifndef LANDER_RENDER_CLASSIC_TEXT_H
#define LANDER_RENDER_CLASSIC_TEXT_H

#include <lander/classic.h>
#include <stdint.h>

// The score bar's lettering: capitals, digits and the minus sign.

enum { GLYPH_SIZE = 8 };

void classic_draw_score_bar(lander_classic_frame *frame, int32_t score, int32_t lives,
                            int32_t best);
void classic_draw_notice(lander_classic_frame *frame);

#endif
