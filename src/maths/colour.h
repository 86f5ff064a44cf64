// The Archimedes' 256 colours. Each channel has two high bits of its own, and all three share
// their two low bits. From the top of the byte: blue 8, green 8, green 4, red 8, blue 4, red 4.
#ifndef LANDER_MATHS_COLOUR_H
#define LANDER_MATHS_COLOUR_H

#include "maths/fixed.h"

enum { COLOUR_BLACK = 0, COLOUR_WHITE = 255, CHANNEL_MAX = 15 };

// Channels run from 0 to 15.
static inline uint8_t colour_pack(uint32_t red, uint32_t green, uint32_t blue) {
    uint32_t shared = (red | green | blue) & 3;
    return (uint8_t)(shared | (red & 4) | (blue & 4) << 1 | (red & 8) << 1 | (green & 12) << 3 |
                     (blue & 8) << 4);
}

// The game's only lighting: the same amount is added to every channel.
static inline uint8_t colour_lit(int red, int green, int blue, int light) {
    return colour_pack((uint32_t)min32(red + light, CHANNEL_MAX),
                       (uint32_t)min32(green + light, CHANNEL_MAX),
                       (uint32_t)min32(blue + light, CHANNEL_MAX));
}

// Gives 0xRRGGBB.
static inline uint32_t colour_unpack(uint32_t colour) {
    uint32_t shared = colour & 3;
    uint32_t red = (colour >> 1 & 8) | (colour & 4) | shared;
    uint32_t green = (colour >> 3 & 12) | shared;
    uint32_t blue = (colour >> 4 & 8) | (colour >> 1 & 4) | shared;
    return (red << 16 | green << 8 | blue) * 17;
}

#endif
