#include "maths/angle.h"

lander_orientation orientation_from(angle pitch, angle heading) {
    int32_t sin_p = sine(pitch);
    int32_t cos_p = cosine(pitch);
    int32_t sin_h = sine(heading);
    int32_t cos_h = cosine(heading);
    return (lander_orientation){
        .nose = {multiply(cos_p, cos_h), sin_p, -multiply(sin_h, cos_p)},
        .belly = {-multiply(sin_p, cos_h), cos_p, multiply(sin_p, sin_h)},
        .side = {sin_h, 0, cos_h},
    };
}

angle angle_of(int32_t rise, int32_t run) {
    uint32_t u = magnitude(run);
    uint32_t v = magnitude(rise);
    if (v == 0 && u == 0)
        return 0;
    angle acute =
        v < u ? ARCTAN_TABLE[ratio(v, u, 7)] : QUARTER_TURN - ARCTAN_TABLE[ratio(u, v, 7)];
    angle upper = run < 0 ? 2U * QUARTER_TURN - acute : acute;
    return rise < 0 ? 0 - upper : upper;
}
