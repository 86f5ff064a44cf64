// A long game's file has over a million numbers, and printf would take several frames over them.
#ifndef LANDER_BASE_DIGITS_H
#define LANDER_BASE_DIGITS_H

#include <stddef.h>
#include <stdint.h>

enum { MOST_DIGITS_WRITTEN = 10 };

// Writes as %u or %x would, for a base of 10 or 16, with no zero byte. Returns the length.
static inline size_t digits_write(char *out, uint32_t number, uint32_t base) {
    size_t length = 1;
    for (uint32_t rest = number; rest >= base; rest /= base)
        length++;
    for (size_t i = length; i-- > 0; number /= base)
        out[i] = "0123456789abcdef"[number % base];
    return length;
}

#endif
