// Vectors of LANES columns, in 16 bits each. The compiler does their plain arithmetic; the few
// operations that it cannot express are given for each instruction set, by the file that includes
// this one.
#ifndef LANDER_RENDER_HORIZON_VECTOR_LANES_H
#define LANDER_RENDER_HORIZON_VECTOR_LANES_H

#include <string.h>

#include "render/horizon/kernel.h"

// TARGET is the attribute that lets a function use the instruction set.
#define INLINE static inline __attribute__((always_inline)) TARGET

// For a loop that needs all the registers to itself.
#define APART static __attribute__((noinline)) TARGET

#define UNROLLED _Pragma("GCC unroll 8")

typedef uint16_t words __attribute__((vector_size(2 * LANES), may_alias));
typedef int16_t shorts __attribute__((vector_size(2 * LANES)));

// These hold half of the columns each. Which half is up to `zipped`, and packing undoes it.
typedef float floats __attribute__((vector_size(2 * LANES)));
typedef int32_t ints __attribute__((vector_size(2 * LANES)));
enum { HALVES = 2 };

// That half's values, from each of the two in turn.
INLINE words zipped(words low, words high, int half);
INLINE words packed(ints low, ints high); // clamps to 0 and 65535

// As lesser() and greater(), which give `b` if `a` is not a number.
INLINE floats least(floats a, floats b);
INLINE floats most(floats a, floats b);

INLINE shorts least_short(shorts a, shorts b);
INLINE shorts most_short(shorts a, shorts b);
INLINE words least_word(words a, words b);
INLINE words most_word(words a, words b);
INLINE words size_of(shorts values);

// These stop at 65535 and at 0.
INLINE words added(words a, words b);
INLINE words taken(words a, words b);
INLINE words bytes_added(words a, words b); // and each byte of this at 255

// (a * b + 2^14) >> 15.
INLINE shorts scaled(shorts a, shorts b);

INLINE bool any_bit(words values);

// The least of all of `a` in the low half, and the least of all of `b` in the high half.
INLINE uint32_t least_of_each(words a, words b);

// Entries of a table, at indices that never fall from one lane to the next, and rise by less than
// 7 in any 8 lanes. They are all in reach of one load and one shuffle.
typedef struct {
    words shuffle;
    uint32_t starts[2];
} window;

// `mask` wraps the first index round, and the table must run on from there.
INLINE window window_at(words indices, uint32_t mask);
INLINE words looked_up(const void *table, window entries);

// Half of LANES pixels, in order, given the low and the high 16 bits of each.
INLINE words pixels_of(words low, words high, int half);

// Stores past the cache, if it can, to an aligned address.
INLINE void stream(void *target, words values);
INLINE void finish_streams(void);

// Whether a comparison holds in any lane.
INLINE bool any(shorts mask) {
    return any_bit((words)mask);
}

INLINE words load(const void *source) {
    words values;
    memcpy(&values, source, sizeof values);
    return values;
}

INLINE void store(void *target, words values) {
    memcpy(target, &values, sizeof values);
}

INLINE floats all(float value) {
    return value - (floats){0};
}

INLINE words all_words(int value) {
    return (uint16_t)value + (words){0};
}

INLINE shorts all_shorts(int value) {
    return (shorts)all_words(value);
}

INLINE words lane_numbers(void) {
    static const uint16_t NUMBERS[MOST_LANES] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10,
                                                 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                                                 22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
    return load(NUMBERS);
}

// The two bytes of each of some 16-bit entries.
INLINE words byte_shuffle(words entries) {
    return entries * 0x0202 + 0x0100;
}

INLINE ints widened(words values, int half) {
    return (ints)zipped(values, (words){0}, half);
}

// From 2^23 up, a float's low bits count in ones. This and `rounded` use that in place of
// converting, which in WebAssembly is slow.
INLINE floats half_floats(shorts values, int half) {
    return (floats)zipped((words)values ^ 0x8000, all_words(0x4B00), half) - (0x1p23F + 0x8000);
}

INLINE floats load_half(const float *columns, int half) {
    ints lanes = widened(lane_numbers(), half);
    floats values = {0};
    for (int i = 0; i < LANES / HALVES; i++)
        values[i] = columns[lanes[i]];
    return values;
}

INLINE ints truncated(floats values) {
    return __builtin_convertvector(values, ints);
}

// As lrintf from 0 to 2^23, with 0 below that and something larger above.
INLINE ints rounded(floats values) {
    return (ints)(most(values, all(0)) + 0x1p23F) - (ints)all(0x1p23F);
}

INLINE words select_words(words mask, words if_set, words if_clear) {
    return (mask & if_set) | (~mask & if_clear);
}

INLINE floats absolute(floats values) {
    return (floats)((ints)values & INT32_MAX);
}

INLINE floats clamped(floats values, float low, float high) {
    return least(most(values, all(low)), all(high));
}

INLINE floats mixed(floats start, floats end, floats amount) {
    return start + (end - start) * amount;
}

// As blend().
INLINE words blended(words start, words end, words weight) {
    return ((start << 8) + (end - start) * weight) >> 8;
}

// How many subpixels of the row that starts at `y` lie between two heights.
INLINE words covered(words top, words bottom, words y) {
    return taken(least_word(bottom, y + SUBPIXELS), most_word(top, y));
}

typedef struct {
    int first, end;
} row_range;

// The rows that lie between two heights, in any column where they differ. If none does, `first` is
// not below `end`.
INLINE row_range rows_between(words top, words bottom) {
    words none = (words)(top == bottom);
    uint32_t found = least_of_each(top | none, ~bottom | none);
    return (row_range){min32((uint16_t)found / SUBPIXELS, BAND_HEIGHT),
                       (int)((~found >> 16) + SUBPIXELS - 1) / SUBPIXELS};
}

typedef struct {
    words channel[CHANNELS];
} colours;

typedef struct {
    words channel[CHANNELS], cover;
} pixel_row;

// The colour buffer runs down each group of LANES columns in turn. A short tier takes the last
// rows, where the ground of the tier above has just been, and which are therefore still in the
// cache.
INLINE pixel_row *pixel_group(band_buffer *band, int x) {
    pixel_row *first = (pixel_row *)band->pixels + (BAND_HEIGHT - band->height);
    return first + (unsigned)x / LANES * BUFFER_HEIGHT;
}

INLINE colours all_colours(rgb16 colour) {
    return (colours){{all_words(colour.channel[RED]), all_words(colour.channel[GREEN]),
                      all_words(colour.channel[BLUE])}};
}

#endif
