// The original's three tables. Its figures stray from the formulas by up to 3, and the game
// depends on every bit, so they are listed and not computed. M is 2^31 - 1.
#ifndef LANDER_MATHS_TABLES_H
#define LANDER_MATHS_TABLES_H

#include <stdint.h>

extern const uint32_t SINE_TABLE[1024];  // M sin(2 pi i / 1024), in two's complement
extern const uint32_t ARCTAN_TABLE[128]; // M atan(i / 128) / pi
extern const uint32_t ROOT_TABLE[1024];  // M sqrt(i / 1024)

#endif
