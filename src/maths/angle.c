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

// The side axis is always level.
int32_t orientation_drop(const lander_orientation *orientation, vec3 v) {
    return wrap_add(multiply(orientation->nose.y, v.x), multiply(orientation->belly.y, v.y));
}

vec3 orientation_turn(const lander_orientation *orientation, vec3 v) {
    vec3 nose = orientation->nose;
    vec3 belly = orientation->belly;
    vec3 side = orientation->side;
    return (vec3){
        dot((vec3){nose.x, belly.x, side.x}, v),
        orientation_drop(orientation, v),
        dot((vec3){nose.z, belly.z, side.z}, v),
    };
}
