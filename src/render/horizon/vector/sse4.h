// What lanes.h asks for, in SSE4.1.
#ifndef LANDER_RENDER_HORIZON_VECTOR_SSE4_H
#define LANDER_RENDER_HORIZON_VECTOR_SSE4_H

#include <smmintrin.h>

#include "render/horizon/vector/lanes.h"

INLINE words zipped(words low, words high, int half) {
    return pixels_of(low, high, half);
}

INLINE words packed(ints low, ints high) {
    return (words)_mm_packus_epi32((__m128i)low, (__m128i)high);
}

INLINE floats least(floats a, floats b) {
    return _mm_min_ps(a, b);
}

INLINE floats most(floats a, floats b) {
    return _mm_max_ps(a, b);
}

INLINE shorts least_short(shorts a, shorts b) {
    return (shorts)_mm_min_epi16((__m128i)a, (__m128i)b);
}

INLINE shorts most_short(shorts a, shorts b) {
    return (shorts)_mm_max_epi16((__m128i)a, (__m128i)b);
}

INLINE words least_word(words a, words b) {
    return (words)_mm_min_epu16((__m128i)a, (__m128i)b);
}

INLINE words most_word(words a, words b) {
    return (words)_mm_max_epu16((__m128i)a, (__m128i)b);
}

INLINE words added(words a, words b) {
    return (words)_mm_adds_epu16((__m128i)a, (__m128i)b);
}

INLINE words taken(words a, words b) {
    return (words)_mm_subs_epu16((__m128i)a, (__m128i)b);
}

INLINE shorts scaled(shorts a, shorts b) {
    return (shorts)_mm_mulhrs_epi16((__m128i)a, (__m128i)b);
}

INLINE words size_of(shorts values) {
    return (words)_mm_abs_epi16((__m128i)values);
}

INLINE bool any_bit(words values) {
    return !_mm_testz_si128((__m128i)values, (__m128i)values);
}

INLINE uint32_t least_lane(words values) {
    return ((words)_mm_minpos_epu16((__m128i)values))[0];
}

INLINE uint32_t least_of_each(words a, words b) {
    return least_lane(a) | least_lane(b) << 16;
}

INLINE window window_at(words indices, uint32_t mask) {
    return (window){byte_shuffle(indices - indices[0]), {indices[0] & mask}};
}

INLINE words looked_up(const void *table, window entries) {
    words near = load((const uint16_t *)table + entries.starts[0]);
    return (words)_mm_shuffle_epi8((__m128i)near, (__m128i)entries.shuffle);
}

INLINE words pixels_of(words low, words high, int half) {
    return (words)(half ? _mm_unpackhi_epi16((__m128i)low, (__m128i)high)
                        : _mm_unpacklo_epi16((__m128i)low, (__m128i)high));
}

INLINE void stream(void *target, words values) {
    _mm_stream_si128(target, (__m128i)values);
}

INLINE void finish_streams(void) {
    _mm_sfence();
}

#endif
