// The vector kernel in AVX2.
#include "render/horizon/kernel.h"

#ifdef __x86_64__
#include <immintrin.h>

#define LANES 16
#define TARGET __attribute__((target("avx2")))
typedef __m256i wide;
#define WIDE(name) _mm256_##name
#include "render/horizon/vector/kernel.h"
#include "render/horizon/vector/x86.h"

INLINE bool any_bit(words values) {
    return !_mm256_testz_si256((__m256i)values, (__m256i)values);
}

INLINE uint32_t least_lane(words values) {
    __m128i eight = _mm_min_epu16(_mm256_castsi256_si128((__m256i)values),
                                  _mm256_extracti128_si256((__m256i)values, 1));
    return (uint16_t)_mm_cvtsi128_si32(_mm_minpos_epu16(eight));
}

// A shuffle stays within 128 bits, so each half has a load of its own.
INLINE window window_at(words indices, uint32_t mask) {
    words firsts = (words)_mm256_shuffle_epi8((__m256i)indices, (__m256i)byte_shuffle((words){0}));
    return (window){byte_shuffle(indices - firsts), {indices[0] & mask, indices[LANES / 2] & mask}};
}

INLINE words looked_up(const void *table, window entries) {
    const uint16_t *first = table;
    __m256i near = _mm256_loadu2_m128i((const void *)&first[entries.starts[1]],
                                       (const void *)&first[entries.starts[0]]);
    return (words)_mm256_shuffle_epi8(near, (__m256i)entries.shuffle);
}

INLINE words pixels_of(words low, words high, int half) {
    __m256i a = (__m256i)zipped(low, high, 0);
    __m256i b = (__m256i)zipped(low, high, 1);
    return (words)(half ? _mm256_permute2x128_si256(a, b, 0x31)
                        : _mm256_permute2x128_si256(a, b, 0x20));
}

INLINE void stream(void *target, words values) {
    _mm256_stream_si256(target, (__m256i)values);
}

const pixel_kernel *kernel_avx2(void) {
    return __builtin_cpu_supports("avx2") ? &VECTOR_KERNEL : NULL;
}
#else
const pixel_kernel *kernel_avx2(void) {
    return NULL;
}
#endif
