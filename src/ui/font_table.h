// The part of the font Inter that the app carries. tools/make_font.c writes it during the build.
//
// Lengths are in 256ths of a capital's height, with y upwards from the baseline. The table is two
// lists of packed numbers: 0, -1, 1, -2 and so on become 0, 1, 2, 3, which are stored seven bits to
// a byte, the lowest first, with the top bit set in every byte but the last.
#ifndef LANDER_UI_FONT_TABLE_H
#define LANDER_UI_FONT_TABLE_H

#include <stdint.h>

enum {
    FONT_CAPITAL = 256,
    FONT_CODES = 0x2800, // every character's code is lower
    FONT_BOX = 0,        // the code of what stands for a missing letter
    FONT_KERNED = 128,   // pairs are kerned if both codes are lower
    FONT_MOST_POINTS = 256,
};

// First comes each character in order: how far its code is past the last one's, its advance, the
// count of its contours, and for each of those its place in the second list and the x and y of its
// start. A step of -1 ends this list.
//
// Then comes each contour, however many characters use it: the count of its segments, and for each
// the count of its points and the step in x and y to each of them. Control points come first.
//
// The page's has only the commonest characters, and the page fetches the whole when it needs more.
extern const uint8_t FONT_TABLE[];
extern const uint32_t FONT_WHOLE_TABLE_CRC;

extern const int8_t FONT_KERNING[FONT_KERNED][FONT_KERNED];
extern const int32_t FONT_X_HEIGHT;

// The CRC-32 of the font's file, which tells one release of it from another.
extern const uint32_t FONT_FILE_CRC;

#endif
