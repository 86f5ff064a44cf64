// Four numbers at a time, for the work that all the kernels share. The compiler uses a vector if
// the processor has one. These never branch, as `lesser` and `greater` do in WebAssembly.
#ifndef LANDER_RENDER_HORIZON_FOURS_H
#define LANDER_RENDER_HORIZON_FOURS_H

#include <stdint.h>

enum { FOUR = 4 };

typedef float four_floats __attribute__((vector_size(16), may_alias));
typedef int32_t four_ints __attribute__((vector_size(16), may_alias));

// One lane of a vector in memory. A subscript would copy the whole vector, unless it were constant.
#define FLOAT_LANE(vector, lane) (((float *)&(vector))[lane])
#define INT_LANE(vector, lane) (((const int32_t *)&(vector))[lane])

// These are macros since not every processor has a way to pass a vector to a function.
#define FOUR_OF(value) ((value) - (four_floats){0})
#define FOUR_CHOSEN(mask, a, b)                                                                    \
    ((four_floats)(((mask) & (four_ints)(a)) | (~(mask) & (four_ints)(b))))
#define FOUR_LEAST(a, b) FOUR_CHOSEN((a) < (b), a, b)
#define FOUR_MOST(a, b) FOUR_CHOSEN((b) < (a), a, b)
#define FOUR_CLAMPED(values, low, high) FOUR_LEAST(FOUR_MOST(values, FOUR_OF(low)), FOUR_OF(high))
#define FOUR_SIZES(values) ((four_floats)((four_ints)(values)&INT32_MAX))
#define FOUR_TRUNCATED(values) __builtin_convertvector(values, four_ints)
#define FOUR_FLOATED(values) __builtin_convertvector(values, four_floats)

#endif
