#include "explain/division.h"

enum { SPARE_DIGITS = PROJECTION_ROUNDS - FOCAL_BITS, SLOPE_BITS = 16 };

// Long division, in binary. Each round doubles the remainder and brings down the top digit of
// `rest`. The divisor then fits once or not at all, which is the next digit of the answer.
static long_division divide(uint32_t remainder, uint32_t rest, uint32_t divisor, int rounds) {
    long_division work = {.divisor = divisor, .round_count = rounds};
    for (int round = 0; round < rounds; round++, rest <<= 1) {
        remainder = remainder << 1 | rest >> 31;
        bool fits = remainder >= divisor;
        work.rounds[round].tried = remainder;
        work.rounds[round].fits = fits;
        remainder -= fits ? divisor : 0;
        work.quotient = work.quotient << 1 | fits;
    }
    return work;
}

static int32_t signed_as(int32_t model, uint32_t size) {
    return model < 0 ? -(int32_t)size : (int32_t)size;
}

// Since x and y are smaller than z, each quotient is a fraction, and its first eight digits are
// that fraction of 256.
projection_working project_by_hand(vec3 view) {
    projection_working work = {
        .x = magnitude(view.x), .y = magnitude(view.y), .z = (uint32_t)view.z};
    for (; work.z < 1U << 30; work.doublings++) {
        work.x <<= 1;
        work.y <<= 1;
        work.z <<= 1;
    }
    work.across = divide(work.x, 0, work.z, PROJECTION_ROUNDS);
    work.down = divide(work.y, 0, work.z, PROJECTION_ROUNDS);
    work.point.x = VANISHING_X + signed_as(view.x, work.across.quotient >> SPARE_DIGITS);
    work.point.y = VANISHING_Y + signed_as(view.y, work.down.quotient >> SPARE_DIGITS);
    return work;
}

static long_division divide_run(uint32_t run, uint32_t rise) {
    return divide(0, run << SLOPE_BITS, rise, SLOPE_ROUNDS);
}

// The original's table came ready made. Ours is filled in as it is needed.
static uint32_t look_up(uint32_t run, uint32_t rise) {
    static uint32_t table[SLOPE_TABLE_SIDE][SLOPE_TABLE_SIDE];
    if (table[run][rise] == 0)
        table[run][rise] = divide_run(run, rise).quotient;
    return table[run][rise];
}

slope_working slope_by_hand(int32_t run, int32_t rise) {
    uint32_t size = magnitude(run);
    slope_working work = {.is_from_table = size < SLOPE_TABLE_SIDE && rise < SLOPE_TABLE_SIDE};
    if (!work.is_from_table)
        work.division = divide_run(size, (uint32_t)rise);
    work.slope =
        signed_as(run, work.is_from_table ? look_up(size, (uint32_t)rise) : work.division.quotient);
    return work;
}
