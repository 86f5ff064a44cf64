// The game's random numbers: a shift register of 33 bits, spread over two words.
#ifndef LANDER_MATHS_RANDOM_H
#define LANDER_MATHS_RANDOM_H

#include <lander/base.h>

// Each draw makes two words. It returns the first; the second stays in `random->a`.
static inline uint32_t random_draw(lander_random *random) {
    uint32_t mixed = (random->a >> 1 | random->b << 31) ^ random->a << 12;
    uint32_t first = mixed ^ mixed >> 20;
    uint32_t second = random->b << 1 | (random->a & 1);
    *random = (lander_random){second, first};
    return first;
}

#endif
