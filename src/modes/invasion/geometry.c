#include "modes/invasion/geometry.h"

// Newton's method, from a first guess that is too large.
static int64_t square_root(int64_t square, int64_t guess) {
    for (int64_t better; (better = (guess + square / guess) / 2) < guess && better > 0;)
        guess = better;
    return guess;
}

fixed vec_length(vec3 v) {
    int64_t square = coarse_dot(v, v);
    if (square == 0)
        return 0;
    int64_t sum = ((int64_t)magnitude(v.x) + magnitude(v.y) + magnitude(v.z)) >> COARSE_BITS;
    int64_t length = square_root(square, sum + 3) << COARSE_BITS;
    return length < INT32_MAX ? (fixed)length : INT32_MAX;
}

vec3 vec_resize(vec3 v, fixed length) {
    fixed present = vec_length(v);
    return present == 0 ? (vec3){0, 0, 0} : vec_scale(v, length, present);
}

bool passes_within(vec3 offset, vec3 step, fixed radius) {
    int64_t approach = -coarse_dot(offset, step);
    int64_t whole = coarse_dot(step, step);
    if (approach <= 0)
        return is_shorter(offset, radius);
    if (approach < whole)
        step = vec_scale(step, (int32_t)(approach * 256 / whole), 256);
    return is_shorter(vec_add(offset, step), radius);
}

// Where to aim depends on the time of flight, and that on where one aims, so each refines the
// other.
vec3 intercept(vec3 offset, vec3 velocity, fixed speed) {
    enum { REFINEMENTS = 3, LONGEST_LEAD = 32 /* ticks */ };
    vec3 aim = offset;
    for (int i = 0; i < REFINEMENTS; i++) {
        int32_t sixteenths = min32(vec_length(aim) / (speed / 16), 16 * LONGEST_LEAD);
        aim = vec_add(offset, vec_scale(velocity, sixteenths, 16));
    }
    return vec_resize(aim, speed);
}

// The greater of two even draws favours the rim just as a disc's area does.
vec3 random_offset(lander_random *random, fixed radius) {
    fixed first = random_below(random, radius);
    fixed second = random_below(random, radius);
    return vec_heading(random_draw(random), max32(first, second));
}

lander_random random_stream(lander_random seed, uint32_t purpose) {
    const uint32_t golden = 0x9E3779B9; // 2^32 over the golden ratio
    uint32_t word = (seed.a + purpose) * golden;
    word = ((word ^ word >> 15) + seed.b) * golden;
    return (lander_random){(word ^ word >> 15) * golden, 1};
}
