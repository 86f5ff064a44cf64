// What lanes.h asks for, in WebAssembly.
#ifndef LANDER_RENDER_HORIZON_VECTOR_SIMD128_H
#define LANDER_RENDER_HORIZON_VECTOR_SIMD128_H

#include <wasm_simd128.h>

#include "render/horizon/vector/lanes.h"

#define PERMUTE_REACH 3

INLINE floats least(floats a, floats b) {
    return (floats)wasm_f32x4_pmin((v128_t)b, (v128_t)a);
}

INLINE floats most(floats a, floats b) {
    return (floats)wasm_f32x4_pmax((v128_t)b, (v128_t)a);
}

INLINE ints least_int(ints a, ints b) {
    return wasm_i32x4_min(a, b);
}

INLINE pairs least_pair(pairs a, pairs b) {
    return (pairs)wasm_i16x8_min((v128_t)a, (v128_t)b);
}

INLINE pairs most_pair(pairs a, pairs b) {
    return (pairs)wasm_i16x8_max((v128_t)a, (v128_t)b);
}

INLINE uint32_t lanes_less(ints a, ints b) {
    return (uint32_t)wasm_i32x4_bitmask(a < b);
}

INLINE uint32_t least_halves(pairs values) {
    ints four = (ints)values;
    four = (ints)least_pair(values, (pairs)__builtin_shufflevector(four, four, 2, 3, 0, 1));
    four = (ints)least_pair((pairs)four, (pairs)__builtin_shufflevector(four, four, 1, 0, 3, 2));
    return (uint32_t)four[0];
}

INLINE two_weights weights_of(ints first, ints second) {
    pairs both = most_pair((pairs)wasm_i16x8_narrow_i32x4(first, second), (pairs){0});
    return (two_weights){__builtin_shufflevector(both, both, 0, 0, 1, 1, 2, 2, 3, 3),
                         __builtin_shufflevector(both, both, 4, 4, 5, 5, 6, 6, 7, 7)};
}

INLINE pairs weighed(pairs values, pairs weights) {
    return (pairs)wasm_i16x8_q15mulr_sat((v128_t)values, (v128_t)weights);
}

INLINE pixels added(pixels a, pixels b) {
    return (pixels)wasm_u8x16_add_sat((v128_t)a, (v128_t)b);
}

INLINE pixels permuted(pixels table, ints index) {
    pixels bytes = ((pixels)index & PERMUTE_REACH) * 0x04040404 + 0x03020100;
    return (pixels)wasm_i8x16_swizzle((v128_t)table, (v128_t)bytes);
}

INLINE void stream(uint32_t *to, pixels values) {
    store(to, values);
}

INLINE void finish_streams(void) {
}

#endif
