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
