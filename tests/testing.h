// cmocka, with the headers that it needs before it, and seeded random numbers.
#ifndef LANDER_TESTS_TESTING_H
#define LANDER_TESTS_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define assert_between(value, low, high)                                                           \
    do {                                                                                           \
        double seen = (value);                                                                     \
        if (!(seen >= (low) && seen <= (high)))                                                    \
            fail_msg("%s is %g, not from %g to %g", #value, seen, (double)(low), (double)(high));  \
    } while (0)

// 24 bits.
static inline uint32_t next_random(uint32_t *seed) {
    *seed = *seed * 1664525 + 1013904223;
    return *seed >> 8;
}

#endif
