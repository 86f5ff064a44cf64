// IEEE 754 fixes the result of adding, multiplying, dividing, square roots and remainders, so
// series made of those alone give the same bits everywhere. Both are good to about a millionth.
#include "maths/real.h"

// For a ratio from 0 to 1. Halving the angle, by tan(a / 2) = t / (1 + sqrt(1 + t^2)), brings it
// to where few terms of t - t^3 / 3 + t^5 / 5 ... are needed.
static float arctangent(float ratio) {
    float t = ratio / (1 + sqrtf(1 + ratio * ratio));
    float sum = 0;
    for (int power = 13; power > 0; power -= 2)
        sum = 1 / (float)power - t * t * sum;
    return 2 * t * sum;
}

float flat_bearing(flat v) {
    float across = fabsf(v.x);
    float ahead = fabsf(v.z);
    if (across == 0 && ahead == 0)
        return 0;
    float bearing =
        ahead <= across ? arctangent(ahead / across) : HALF_TURN / 2 - arctangent(across / ahead);
    return copysignf(v.x < 0 ? HALF_TURN - bearing : bearing, v.z);
}

// Taylor's series for half the angle, which is then doubled.
flat flat_towards(float bearing) {
    float half = turn_between(0, bearing) / 2;
    float sine = 1;
    float cosine = 1;
    for (int power = 12; power > 0; power -= 2) {
        cosine = 1 - cosine * half * half / (float)(power * (power - 1));
        sine = 1 - sine * half * half / (float)(power * (power + 1));
    }
    sine *= half;
    return (flat){cosine * cosine - sine * sine, 2 * sine * cosine};
}
