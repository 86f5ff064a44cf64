// The score bar's lettering: capitals, digits and the minus sign.
#ifndef LANDER_RENDER_CLASSIC_FONT_H
#define LANDER_RENDER_CLASSIC_FONT_H

#include <stdint.h>

enum { GLYPH_SIZE = 8 };

// Eight rows from the top, with the leftmost pixel in the high bit. Other characters are blank.
const uint8_t *font_glyph(char character);

#endif
