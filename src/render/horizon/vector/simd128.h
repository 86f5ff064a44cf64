// What lanes.h asks for, in WebAssembly.
#ifndef LANDER_RENDER_HORIZON_VECTOR_SIMD128_H
#define LANDER_RENDER_HORIZON_VECTOR_SIMD128_H

#include <wasm_simd128.h>

#include "render/horizon/vector/lanes.h"

INLINE words zipped(words low, words high, int half) {
    return pixels_of(low, high, half);
}

INLINE words packed(ints low, ints high) {
    return (words)wasm_u16x8_narrow_i32x4(low, high);
}

INLINE floats least(floats a, floats b) {
    return (floats)wasm_f32x4_pmin((v128_t)b, (v128_t)a);
}

INLINE floats most(floats a, floats b) {
    return (floats)wasm_f32x4_pmax((v128_t)b, (v128_t)a);
}

INLINE shorts least_short(shorts a, shorts b) {
    return (shorts)wasm_i16x8_min((v128_t)a, (v128_t)b);
}

INLINE shorts most_short(shorts a, shorts b) {
    return (shorts)wasm_i16x8_max((v128_t)a, (v128_t)b);
}

INLINE words least_word(words a, words b) {
    return (words)wasm_u16x8_min((v128_t)a, (v128_t)b);
}

INLINE words most_word(words a, words b) {
    return (words)wasm_u16x8_max((v128_t)a, (v128_t)b);
}

INLINE words added(words a, words b) {
    return (words)wasm_u16x8_add_sat((v128_t)a, (v128_t)b);
}

INLINE words bytes_added(words a, words b) {
    return (words)wasm_u8x16_add_sat((v128_t)a, (v128_t)b);
}

INLINE words taken(words a, words b) {
    return (words)wasm_u16x8_sub_sat((v128_t)a, (v128_t)b);
}

INLINE shorts scaled(shorts a, shorts b) {
    return (shorts)wasm_i16x8_q15mulr_sat((v128_t)a, (v128_t)b);
}

INLINE words size_of(shorts values) {
    return (words)wasm_i16x8_abs((v128_t)values);
}

INLINE bool any_bit(words values) {
    return wasm_v128_any_true((v128_t)values);
}

INLINE uint32_t least_of_each(words a, words b) {
    ints four = (ints)least_word(zipped(a, b, 0), zipped(a, b, 1));
    ints two =
        (ints)least_word((words)four, (words)__builtin_shufflevector(four, four, 2, 3, 0, 1));
    ints one = (ints)least_word((words)two, (words)__builtin_shufflevector(two, two, 1, 0, 3, 2));
    return (uint32_t)one[0];
}

INLINE window window_at(words indices, uint32_t mask) {
    return (window){byte_shuffle(indices - indices[0]), {indices[0] & mask}};
}

INLINE words looked_up(const void *table, window entries) {
    words near = load((const uint16_t *)table + entries.starts[0]);
    return (words)wasm_i8x16_swizzle((v128_t)near, (v128_t)entries.shuffle);
}

// Clang 14 takes a __builtin_shufflevector apart, and may then work one lane at a time.
INLINE words pixels_of(words low, words high, int half) {
    v128_t a = (v128_t)low, b = (v128_t)high;
    return (words)(half ? wasm_i16x8_shuffle(a, b, 4, 12, 5, 13, 6, 14, 7, 15)
                        : wasm_i16x8_shuffle(a, b, 0, 8, 1, 9, 2, 10, 3, 11));
}

INLINE void stream(void *target, words values) {
    store(target, values);
}

INLINE void finish_streams(void) {
}

#endif
