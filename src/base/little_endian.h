// Little-endian words of 32 bits, whatever the machine.
#ifndef LANDER_BASE_LITTLE_ENDIAN_H
#define LANDER_BASE_LITTLE_ENDIAN_H

#include <stdint.h>

enum { WORD = 4 };

static inline uint32_t word_read(const uint8_t *at) {
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static inline void word_write(uint8_t *at, uint32_t word) {
    for (int i = 0; i < WORD; i++)
        at[i] = (uint8_t)(word >> 8 * i);
}

#endif
