// What lanes.h asks for, in SSE2.
#ifndef LANDER_RENDER_HORIZON_VECTOR_SSE2_H
#define LANDER_RENDER_HORIZON_VECTOR_SSE2_H

#include <emmintrin.h>

#include "render/horizon/vector/lanes.h"

#define PERMUTE_REACH 1

INLINE floats least(floats a, floats b) {
    return _mm_min_ps(a, b);
}

INLINE floats most(floats a, floats b) {
    return _mm_max_ps(a, b);
}

INLINE ints least_int(ints a, ints b) {
    return choose(a < b, a, b);
}

INLINE pairs least_pair(pairs a, pairs b) {
    return (pairs)_mm_min_epi16((__m128i)a, (__m128i)b);
}

INLINE pairs most_pair(pairs a, pairs b) {
    return (pairs)_mm_max_epi16((__m128i)a, (__m128i)b);
}

INLINE uint32_t lanes_less(ints a, ints b) {
    return (uint32_t)_mm_movemask_ps((__m128)(a < b));
}

INLINE uint32_t least_halves(pairs values) {
    __m128i four = (__m128i)values;
    four = _mm_min_epi16(four, _mm_shuffle_epi32(four, _MM_SHUFFLE(1, 0, 3, 2)));
    four = _mm_min_epi16(four, _mm_shuffle_epi32(four, _MM_SHUFFLE(2, 3, 0, 1)));
    return (uint32_t)_mm_cvtsi128_si32(four);
}

INLINE two_weights weights_of(ints first, ints second) {
    __m128i both = _mm_packs_epi32((__m128i)first, (__m128i)second);
    both = _mm_max_epi16(both, _mm_setzero_si128());
    return (two_weights){(pairs)_mm_unpacklo_epi16(both, both),
                         (pairs)_mm_unpackhi_epi16(both, both)};
}

INLINE pairs weighed(pairs values, pairs weights) {
    // SSE2 has no rounding multiply, so the low half of the product supplies the last bit.
    pairs high = (pairs)_mm_mulhi_epi16((__m128i)values, (__m128i)weights);
    __m128i low = _mm_mullo_epi16((__m128i)values, (__m128i)weights);
    return high + high + (pairs)_mm_avg_epu16(_mm_srli_epi16(low, 14), _mm_setzero_si128());
}

INLINE pixels added(pixels a, pixels b) {
    return (pixels)_mm_adds_epu8((__m128i)a, (__m128i)b);
}

INLINE pixels permuted(pixels table, ints index) {
    ints entries = (ints)table;
    return (pixels)choose(index == 0, all_int(entries[0]), all_int(entries[1]));
}

INLINE void stream(uint32_t *to, pixels values) {
    _mm_stream_si128((__m128i *)to, (__m128i)values);
}

INLINE void finish_streams(void) {
    _mm_sfence();
}

#endif
