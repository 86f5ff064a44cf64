// Little-endian words of 32 bits, whatever the machine.
#ifndef LANDER_BASE_LITTLE_ENDIAN_H
#define LANDER_BASE_LITTLE_ENDIAN_H

#include <stdint.h>

enum { WORD = 4 };

static inline uint32_t word_read(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static inline void word_write(uint8_t *bytes, uint32_t word) {
    for (int i = 0; i < WORD; i++)
        bytes[i] = (uint8_t)(word >> 8 * i);
}

#endif
