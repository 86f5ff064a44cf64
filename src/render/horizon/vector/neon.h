// What lanes.h asks for, in NEON.
#ifndef LANDER_RENDER_HORIZON_VECTOR_NEON_H
#define LANDER_RENDER_HORIZON_VECTOR_NEON_H

#include <arm_neon.h>

#include "render/horizon/vector/lanes.h"

INLINE words zipped(words low, words high, int half) {
    return pixels_of(low, high, half);
}

INLINE words packed(ints low, ints high) {
    return vqmovun_high_s32(vqmovun_s32(low), high);
}

INLINE floats least(floats a, floats b) {
    return vminnmq_f32(a, b);
}

INLINE floats most(floats a, floats b) {
    return vmaxnmq_f32(a, b);
}

INLINE shorts least_short(shorts a, shorts b) {
    return vminq_s16(a, b);
}

INLINE shorts most_short(shorts a, shorts b) {
    return vmaxq_s16(a, b);
}

INLINE words least_word(words a, words b) {
    return vminq_u16(a, b);
}

INLINE words most_word(words a, words b) {
    return vmaxq_u16(a, b);
}

INLINE words added(words a, words b) {
    return vqaddq_u16(a, b);
}

INLINE words bytes_added(words a, words b) {
    return (words)vqaddq_u8((uint8x16_t)a, (uint8x16_t)b);
}

INLINE words taken(words a, words b) {
    return vqsubq_u16(a, b);
}

INLINE shorts scaled(shorts a, shorts b) {
    return vqrdmulhq_s16(a, b);
}

INLINE words size_of(shorts values) {
    return (words)vabsq_s16(values);
}

INLINE bool any_bit(words values) {
    return vget_lane_u64(vreinterpret_u64_u8(vqmovn_u16(values)), 0) != 0;
}

INLINE uint32_t least_of_each(words a, words b) {
    return vminvq_u16(a) | (uint32_t)vminvq_u16(b) << 16;
}

INLINE window window_at(words indices, uint32_t mask) {
    return (window){byte_shuffle(indices - indices[0]), {indices[0] & mask}};
}

INLINE words looked_up(const void *table, window entries) {
    words near = load((const uint16_t *)table + entries.starts[0]);
    return (words)vqtbl1q_u8((uint8x16_t)near, (uint8x16_t)entries.shuffle);
}

INLINE words pixels_of(words low, words high, int half) {
    return half ? vzip2q_u16(low, high) : vzip1q_u16(low, high);
}

INLINE void stream(void *target, words values) {
    store(target, values);
}

INLINE void finish_streams(void) {
}

#endif
