// Vectors of LANES pixels. The compiler does their plain arithmetic; the few operations that it
// cannot express are given for each instruction set, by the file that includes this one.
#ifndef LANDER_RENDER_HORIZON_VECTOR_LANES_H
#define LANDER_RENDER_HORIZON_VECTOR_LANES_H

#include <string.h>

#include "render/horizon/kernel.h"

// TARGET is the attribute that lets a function use the instruction set.
#define INLINE static inline __attribute__((always_inline)) TARGET

// For a loop that needs all the registers to itself.
#define APART static __attribute__((noinline)) TARGET

typedef float floats __attribute__((vector_size(4 * LANES)));
typedef int32_t ints __attribute__((vector_size(4 * LANES)));
typedef uint32_t pixels __attribute__((vector_size(4 * LANES)));
// Two to a lane: a pair of channels, or the same weight twice.
typedef int16_t pairs __attribute__((vector_size(4 * LANES)));
typedef uint16_t unsigned_pairs __attribute__((vector_size(4 * LANES)));

typedef struct {
    pairs first, second;
} two_weights;

INLINE floats least(floats a, floats b);
INLINE floats most(floats a, floats b);
INLINE ints least_int(ints a, ints b);
INLINE pairs least_pair(pairs a, pairs b);
INLINE pairs most_pair(pairs a, pairs b);

// A bit for each lane in which a < b.
INLINE uint32_t lanes_less(ints a, ints b);

// The least of all the low halves, beside the least of all the high halves.
INLINE uint32_t least_halves(pairs values);

// Clamps two sets of numbers to 0 and FULL.
INLINE two_weights weights_of(ints first, ints second);

// As weigh() and pixel_add().
INLINE pairs weighed(pairs values, pairs weights);
INLINE pixels added(pixels a, pixels b);

// Lane i is table[index[i]]. Only the low byte of an index counts, and it is at most PERMUTE_REACH.
INLINE pixels permuted(pixels table, ints index);

// Stores past the cache, if it can, to an aligned address.
INLINE void stream(uint32_t *to, pixels values);
INLINE void finish_streams(void);

INLINE bool any_less(ints a, ints b) {
    return lanes_less(a, b) != 0;
}

INLINE pixels load(const void *from) {
    pixels values;
    memcpy(&values, from, sizeof values);
    return values;
}

INLINE void store(void *to, pixels values) {
    memcpy(to, &values, sizeof values);
}

INLINE floats all(float value) {
    return value - (floats){0};
}

INLINE ints all_int(int32_t value) {
    return value + (ints){0};
}

INLINE pairs all_weights(int32_t weight) {
    return (int16_t)weight + (pairs){0};
}

INLINE ints lane_numbers(void) {
    static const int32_t NUMBERS[WIDEST_VECTOR] = {0, 1, 2,  3,  4,  5,  6,  7,
                                                   8, 9, 10, 11, 12, 13, 14, 15};
    return (ints)load(NUMBERS);
}

INLINE ints to_ints(floats values) {
    return __builtin_convertvector(values, ints);
}

INLINE floats to_floats(ints values) {
    return __builtin_convertvector(values, floats);
}

INLINE floats absolute(floats values) {
    return (floats)((ints)values & INT32_MAX);
}

INLINE ints choose(ints mask, ints if_set, ints if_clear) {
    return (mask & if_set) | (~mask & if_clear);
}

typedef struct {
    int least, most;
} range;

// The least of one set of rows and the most of another, among the lanes in `mask`.
INLINE range range_of(ints for_least, ints for_most, ints mask) {
    ints both = for_least | (INT16_MAX - for_most) << 16;
    uint32_t found = least_halves((pairs)choose(mask, both, (ints)all_weights(INT16_MAX)));
    return (range){(uint16_t)found, INT16_MAX - (int)(found >> 16)};
}

// Pixels taken apart, with room to work on each channel.
typedef struct {
    pairs blue_red, green;
} tones;

INLINE tones tones_of(pixels colours) {
    return (tones){(pairs)(colours & 0x00FF00FF), (pairs)((unsigned_pairs)colours >> 8)};
}

INLINE tones all_tones(pixel colour) {
    return tones_of(colour + (pixels){0});
}

INLINE pixels pixels_of(tones colours) {
    return (pixels)colours.blue_red | (pixels)colours.green << 8;
}

INLINE tones tones_plus(tones a, tones b) {
    return (tones){a.blue_red + b.blue_red, a.green + b.green};
}

INLINE tones tones_minus(tones a, tones b) {
    return (tones){a.blue_red - b.blue_red, a.green - b.green};
}

INLINE tones tones_weighed(tones colours, pairs weights) {
    return (tones){weighed(colours.blue_red, weights), weighed(colours.green, weights)};
}

INLINE tones tones_mixed(tones from, tones to, pairs weights) {
    return tones_plus(from, tones_weighed(tones_minus(to, from), weights));
}

INLINE void add_to(pixel *place, tones colours, pairs weights) {
    store(place, added(load(place), pixels_of(tones_weighed(colours, weights))));
}

#endif
