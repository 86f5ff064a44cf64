// Fixed-point lengths and vectors, and the arithmetic on them. Everything wraps at 32 bits, as
// it did on the ARM2; these helpers are what keeps that defined in C.
#ifndef LANDER_MATHS_FIXED_H
#define LANDER_MATHS_FIXED_H

#include <lander/base.h>

_Static_assert(-3 >> 1 == -2, "a right shift must keep the sign");
_Static_assert((int32_t)UINT32_MAX == -1, "a conversion to signed must wrap");

typedef int32_t fixed; // a length, in 2^-24 of a tile
typedef lander_vec3 vec3;

enum { TILE_BITS = 24, TILE = LANDER_TILE };

static inline int32_t wrap_add(int32_t a, int32_t b) {
    return (int32_t)((uint32_t)a + (uint32_t)b);
}

static inline int32_t wrap_sub(int32_t a, int32_t b) {
    return (int32_t)((uint32_t)a - (uint32_t)b);
}

static inline int32_t wrap_negate(int32_t a) {
    return wrap_sub(0, a);
}

static inline int32_t wrap_shift_left(int32_t a, int bits) {
    return (int32_t)((uint32_t)a << bits);
}

static inline uint32_t magnitude(int32_t a) {
    return (uint32_t)(a < 0 ? wrap_negate(a) : a);
}

// Whether 0 <= value < limit.
static inline bool within(int32_t value, int32_t limit) {
    return (uint32_t)value < (uint32_t)limit;
}

static inline int32_t min32(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t max32(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t clamp32(int32_t value, int32_t low, int32_t high) {
    return min32(max32(value, low), high);
}

// `value` must not be 0.
static inline int leading_zeros(uint32_t value) {
    return __builtin_clz(value);
}

// Which of the 256 tiles along an axis holds a coordinate.
static inline uint32_t tile_index(fixed coordinate) {
    return (uint32_t)coordinate >> TILE_BITS;
}

static inline fixed tile_start(fixed coordinate) {
    return coordinate & -TILE;
}

// byte / 2, byte / 4 and so on to byte / 128, rounded down, one in each byte of a word. The product
// lays copies of byte / 2 seven bits apart, so each lies a bit lower in its byte than the last did.
static inline uint64_t halvings(uint32_t byte) {
    const uint64_t every_seventh_bit = 0x0000040810204081;
    const uint64_t own_bits = 0x000103070F1F3F7F; // and not those of the next copy
    return (byte / 2 * every_seventh_bit) & own_bits;
}

// The sum of the halvings of `byte` that `digits` picks: its top bit picks the first, and so on.
// The lowest bits of the digits' own halvings are those digits, one to a byte and in reverse. So in
// a long multiplication of the two words, byte by byte, each halving meets its digit in column 6.
// No column carries, as all the halvings together make less than 256.
static inline uint32_t sum_of_halvings(uint32_t digits, uint32_t byte) {
    const uint64_t lowest_bits = 0x0101010101010101;
    return (uint8_t)(halvings(byte) * (halvings(digits) & lowest_bits) >> 6 * 8);
}

// Scales `value` by `fraction`, in which 1.0 is 2^31, by long multiplication in binary: the
// fraction's first digit adds a half of the value, its second a quarter, and so on.
// Quirk: only 8 digits count, and each part is rounded down by itself, to half a unit. Eight
// halvings round nothing above the lowest byte, so the rest takes an ordinary product.
static inline int32_t multiply(int32_t fraction, int32_t value) {
    uint32_t digits = (magnitude(fraction) >> 23) % 256;
    uint32_t half_units = magnitude(value) << 1;
    uint32_t sum = digits * (half_units / 256) + sum_of_halvings(digits, half_units % 256);
    int32_t product = (int32_t)(sum >> 1);
    return (fraction < 0) != (value < 0) ? -product : product;
}

// Scales `value` by `fraction`, in which 1.0 is 2^31, using every bit of both and rounding down.
static inline int32_t scale_exactly(int32_t fraction, int32_t value) {
    return (int32_t)((int64_t)fraction * value >> 31);
}

// The first `places` binary places of part / whole, where part <= whole. Equal numbers give
// 0.111..., even two zeros.
static inline uint32_t ratio(uint32_t part, uint32_t whole, int places) {
    return part == whole ? (1U << places) - 1 : (uint32_t)(((uint64_t)part << places) / whole);
}

static inline vec3 vec_add(vec3 a, vec3 b) {
    return (vec3){wrap_add(a.x, b.x), wrap_add(a.y, b.y), wrap_add(a.z, b.z)};
}

static inline vec3 vec_sub(vec3 a, vec3 b) {
    return (vec3){wrap_sub(a.x, b.x), wrap_sub(a.y, b.y), wrap_sub(a.z, b.z)};
}

// Divides by 2^bits, rounding down.
static inline vec3 vec_shrink(vec3 v, int bits) {
    return (vec3){v.x >> bits, v.y >> bits, v.z >> bits};
}

static inline vec3 vec_raise(vec3 v, fixed height) {
    return (vec3){v.x, wrap_sub(v.y, height), v.z};
}

static inline int32_t dot(vec3 fractions, vec3 v) {
    return wrap_add(wrap_add(multiply(fractions.x, v.x), multiply(fractions.y, v.y)),
                    multiply(fractions.z, v.z));
}

#endif
