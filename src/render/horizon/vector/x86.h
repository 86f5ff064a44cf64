// What lanes.h asks for, as far as SSE4.1, AVX2 and AVX-512 give it alike. The file that includes
// this one defines `wide`, its vector of integers, and WIDE(name), which is its name for an
// intrinsic.
#ifndef LANDER_RENDER_HORIZON_VECTOR_X86_H
#define LANDER_RENDER_HORIZON_VECTOR_X86_H

#include "render/horizon/vector/lanes.h"

INLINE words zipped(words low, words high, int half) {
    return (words)(half ? WIDE(unpackhi_epi16)((wide)low, (wide)high)
                        : WIDE(unpacklo_epi16)((wide)low, (wide)high));
}

INLINE words packed(ints low, ints high) {
    return (words)WIDE(packus_epi32)((wide)low, (wide)high);
}

INLINE floats least(floats a, floats b) {
    return WIDE(min_ps)(a, b);
}

INLINE floats most(floats a, floats b) {
    return WIDE(max_ps)(a, b);
}

INLINE shorts least_short(shorts a, shorts b) {
    return (shorts)WIDE(min_epi16)((wide)a, (wide)b);
}

INLINE shorts most_short(shorts a, shorts b) {
    return (shorts)WIDE(max_epi16)((wide)a, (wide)b);
}

INLINE words least_word(words a, words b) {
    return (words)WIDE(min_epu16)((wide)a, (wide)b);
}

INLINE words most_word(words a, words b) {
    return (words)WIDE(max_epu16)((wide)a, (wide)b);
}

INLINE words added(words a, words b) {
    return (words)WIDE(adds_epu16)((wide)a, (wide)b);
}

INLINE words bytes_added(words a, words b) {
    return (words)WIDE(adds_epu8)((wide)a, (wide)b);
}

INLINE words taken(words a, words b) {
    return (words)WIDE(subs_epu16)((wide)a, (wide)b);
}

INLINE shorts scaled(shorts a, shorts b) {
    return (shorts)WIDE(mulhrs_epi16)((wide)a, (wide)b);
}

INLINE words size_of(shorts values) {
    return (words)WIDE(abs_epi16)((wide)values);
}

INLINE uint32_t least_lane(words values); // each width has its own

INLINE uint32_t least_of_each(words a, words b) {
    return least_lane(a) | least_lane(b) << 16;
}

INLINE void finish_streams(void) {
    _mm_sfence();
}

#endif
