// What lanes.h asks for, in NEON.
#ifndef LANDER_RENDER_HORIZON_VECTOR_NEON_H
#define LANDER_RENDER_HORIZON_VECTOR_NEON_H

#include <arm_neon.h>

#include "render/horizon/vector/lanes.h"

#define PERMUTE_REACH 3

INLINE floats least(floats a, floats b) {
    return vminq_f32(a, b);
}

INLINE floats most(floats a, floats b) {
    return vmaxq_f32(a, b);
}

INLINE ints least_int(ints a, ints b) {
    return vminq_s32(a, b);
}

INLINE pairs least_pair(pairs a, pairs b) {
    return vminq_s16(a, b);
}

INLINE pairs most_pair(pairs a, pairs b) {
    return vmaxq_s16(a, b);
}

INLINE uint32_t lanes_less(ints a, ints b) {
    return vaddvq_u32(vcltq_s32(a, b) & (pixels){1, 2, 4, 8});
}

INLINE uint32_t least_halves(pairs values) {
    int16x4_t two = vmin_s16(vget_low_s16(values), vget_high_s16(values));
    int16x4_t one = vmin_s16(two, vext_s16(two, two, 2));
    return vget_lane_u32(vreinterpret_u32_s16(one), 0);
}

INLINE two_weights weights_of(ints first, ints second) {
    int16x8_t both = vmaxq_s16(vqmovn_high_s32(vqmovn_s32(first), second), vdupq_n_s16(0));
    return (two_weights){vzip1q_s16(both, both), vzip2q_s16(both, both)};
}

INLINE pairs weighed(pairs values, pairs weights) {
    return vqrdmulhq_s16(values, weights);
}

INLINE pixels added(pixels a, pixels b) {
    return (pixels)vqaddq_u8((uint8x16_t)a, (uint8x16_t)b);
}

INLINE pixels permuted(pixels table, ints index) {
    pixels bytes = ((pixels)index & PERMUTE_REACH) * 0x04040404 + 0x03020100;
    return (pixels)vqtbl1q_u8((uint8x16_t)table, (uint8x16_t)bytes);
}

INLINE void stream(uint32_t *to, pixels values) {
    store(to, values);
}

INLINE void finish_streams(void) {
}

#endif
