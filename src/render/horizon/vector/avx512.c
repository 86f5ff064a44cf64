// The vector kernel in AVX-512.
#include "render/horizon/kernel.h"

#ifdef __x86_64__
#include <immintrin.h>

#define LANES 16
#define PERMUTE_REACH 15
#define TARGET __attribute__((target("avx512f,avx512bw,avx512dq,avx512vl")))
#include "render/horizon/vector/kernel.h"

INLINE floats least(floats a, floats b) {
    return _mm512_min_ps(a, b);
}

INLINE floats most(floats a, floats b) {
    return _mm512_max_ps(a, b);
}

INLINE ints least_int(ints a, ints b) {
    return (ints)_mm512_min_epi32((__m512i)a, (__m512i)b);
}

INLINE pairs least_pair(pairs a, pairs b) {
    return (pairs)_mm512_min_epi16((__m512i)a, (__m512i)b);
}

INLINE pairs most_pair(pairs a, pairs b) {
    return (pairs)_mm512_max_epi16((__m512i)a, (__m512i)b);
}

INLINE uint32_t lanes_less(ints a, ints b) {
    return _mm512_cmplt_epi32_mask((__m512i)a, (__m512i)b);
}

INLINE uint32_t least_halves(pairs values) {
    __m256i eight = _mm256_min_epi16(_mm512_castsi512_si256((__m512i)values),
                                     _mm512_extracti64x4_epi64((__m512i)values, 1));
    __m128i four = _mm_min_epi16(_mm256_castsi256_si128(eight), _mm256_extracti128_si256(eight, 1));
    four = _mm_min_epi16(four, _mm_shuffle_epi32(four, _MM_SHUFFLE(1, 0, 3, 2)));
    four = _mm_min_epi16(four, _mm_shuffle_epi32(four, _MM_SHUFFLE(2, 3, 0, 1)));
    return (uint32_t)_mm_cvtsi128_si32(four);
}

INLINE two_weights weights_of(ints first, ints second) {
    __m512i both = _mm512_packs_epi32((__m512i)first, (__m512i)second);
    both = _mm512_max_epi16(both, _mm512_setzero_si512());
    return (two_weights){(pairs)_mm512_unpacklo_epi16(both, both),
                         (pairs)_mm512_unpackhi_epi16(both, both)};
}

INLINE pairs weighed(pairs values, pairs weights) {
    return (pairs)_mm512_mulhrs_epi16((__m512i)values, (__m512i)weights);
}

INLINE pixels added(pixels a, pixels b) {
    return (pixels)_mm512_adds_epu8((__m512i)a, (__m512i)b);
}

INLINE pixels permuted(pixels table, ints index) {
    return (pixels)_mm512_permutexvar_epi32((__m512i)index, (__m512i)table);
}

INLINE void stream(uint32_t *to, pixels values) {
    _mm512_stream_si512((__m512i *)to, (__m512i)values);
}

INLINE void finish_streams(void) {
    _mm_sfence();
}

const kernel *kernel_avx512(void) {
    return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
                   __builtin_cpu_supports("avx512vl")
               ? &VECTOR_KERNEL
               : NULL;
}
#else
const kernel *kernel_avx512(void) {
    return NULL;
}
#endif
