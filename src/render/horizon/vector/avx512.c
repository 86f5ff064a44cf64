// The vector kernel in AVX-512.
#include "render/horizon/kernel.h"

#ifdef __x86_64__
#include <immintrin.h>

#define LANES 32
#define TARGET __attribute__((target("avx512f,avx512bw,avx512dq,avx512vl")))
typedef __m512i wide;
#define WIDE(name) _mm512_##name
#include "render/horizon/vector/kernel.h"
#include "render/horizon/vector/x86.h"

INLINE bool any_bit(words values) {
    return _mm512_test_epi32_mask((__m512i)values, (__m512i)values) != 0;
}

INLINE uint32_t least_lane(words values) {
    __m256i half = _mm256_min_epu16(_mm512_castsi512_si256((__m512i)values),
                                    _mm512_extracti64x4_epi64((__m512i)values, 1));
    __m128i eight = _mm_min_epu16(_mm256_castsi256_si128(half), _mm256_extracti128_si256(half, 1));
    return (uint16_t)_mm_cvtsi128_si32(_mm_minpos_epu16(eight));
}

INLINE window window_at(words indices, uint32_t mask) {
    return (window){indices - indices[0], {indices[0] & mask}};
}

INLINE words looked_up(const void *table, window entries) {
    words near = load((const uint16_t *)table + entries.starts[0]);
    return (words)_mm512_permutexvar_epi16((__m512i)entries.shuffle, (__m512i)near);
}

INLINE words pixels_of(words low, words high, int half) {
    words order =
        (lane_numbers() >> 1) + (lane_numbers() & 1) * LANES + all_words(half * LANES / 2);
    return (words)_mm512_permutex2var_epi16((__m512i)low, (__m512i)order, (__m512i)high);
}

INLINE void stream(void *target, words values) {
    _mm512_stream_si512(target, (__m512i)values);
}

const pixel_kernel *kernel_avx512(void) {
    return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
                   __builtin_cpu_supports("avx512vl")
               ? &VECTOR_KERNEL
               : NULL;
}
#else
const pixel_kernel *kernel_avx512(void) {
    return NULL;
}
#endif
