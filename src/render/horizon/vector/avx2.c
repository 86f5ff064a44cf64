// The vector kernel in AVX2.
#include "render/horizon/kernel.h"

#ifdef __x86_64__
#include <immintrin.h>

#define LANES 8
#define PERMUTE_REACH 7
#define TARGET __attribute__((target("avx2")))
#include "render/horizon/vector/kernel.h"

INLINE floats least(floats a, floats b) {
    return _mm256_min_ps(a, b);
}

INLINE floats most(floats a, floats b) {
    return _mm256_max_ps(a, b);
}

INLINE ints least_int(ints a, ints b) {
    return (ints)_mm256_min_epi32((__m256i)a, (__m256i)b);
}

INLINE pairs least_pair(pairs a, pairs b) {
    return (pairs)_mm256_min_epi16((__m256i)a, (__m256i)b);
}

INLINE pairs most_pair(pairs a, pairs b) {
    return (pairs)_mm256_max_epi16((__m256i)a, (__m256i)b);
}

INLINE uint32_t lanes_less(ints a, ints b) {
    return (uint32_t)_mm256_movemask_ps((__m256)(a < b));
}

INLINE uint32_t least_halves(pairs values) {
    __m128i four = _mm_min_epi16(_mm256_castsi256_si128((__m256i)values),
                                 _mm256_extracti128_si256((__m256i)values, 1));
    four = _mm_min_epi16(four, _mm_shuffle_epi32(four, _MM_SHUFFLE(1, 0, 3, 2)));
    four = _mm_min_epi16(four, _mm_shuffle_epi32(four, _MM_SHUFFLE(2, 3, 0, 1)));
    return (uint32_t)_mm_cvtsi128_si32(four);
}

INLINE two_weights weights_of(ints first, ints second) {
    __m256i both = _mm256_packs_epi32((__m256i)first, (__m256i)second);
    both = _mm256_max_epi16(both, _mm256_setzero_si256());
    return (two_weights){(pairs)_mm256_unpacklo_epi16(both, both),
                         (pairs)_mm256_unpackhi_epi16(both, both)};
}

INLINE pairs weighed(pairs values, pairs weights) {
    return (pairs)_mm256_mulhrs_epi16((__m256i)values, (__m256i)weights);
}

INLINE pixels added(pixels a, pixels b) {
    return (pixels)_mm256_adds_epu8((__m256i)a, (__m256i)b);
}

INLINE pixels permuted(pixels table, ints index) {
    return (pixels)_mm256_permutevar8x32_epi32((__m256i)table, (__m256i)index);
}

INLINE void stream(uint32_t *to, pixels values) {
    _mm256_stream_si256((__m256i *)to, (__m256i)values);
}

INLINE void finish_streams(void) {
    _mm_sfence();
}

const kernel *kernel_avx2(void) {
    return __builtin_cpu_supports("avx2") ? &VECTOR_KERNEL : NULL;
}
#else
const kernel *kernel_avx2(void) {
    return NULL;
}
#endif
