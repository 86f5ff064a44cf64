// What lanes.h asks for, in SSE4.1.
#ifndef LANDER_RENDER_HORIZON_VECTOR_SSE4_H
#define LANDER_RENDER_HORIZON_VECTOR_SSE4_H

#include <smmintrin.h>

typedef __m128i wide;
#define WIDE(name) _mm_##name
#include "render/horizon/vector/x86.h"

INLINE bool any_bit(words values) {
    return !_mm_testz_si128((__m128i)values, (__m128i)values);
}

INLINE uint32_t least_lane(words values) {
    return ((words)_mm_minpos_epu16((__m128i)values))[0];
}

INLINE window window_at(words indices, uint32_t mask) {
    return (window){byte_shuffle(indices - indices[0]), {indices[0] & mask}};
}

INLINE words looked_up(const void *table, window entries) {
    words near = load((const uint16_t *)table + entries.starts[0]);
    return (words)_mm_shuffle_epi8((__m128i)near, (__m128i)entries.shuffle);
}

INLINE words pixels_of(words low, words high, int half) {
    return zipped(low, high, half);
}

INLINE void stream(void *target, words values) {
    _mm_stream_si128(target, (__m128i)values);
}

#endif
