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

static vec3 along(vec3 axis, fixed distance) {
    return (vec3){multiply(axis.x, distance), multiply(axis.y, distance),
                  multiply(axis.z, distance)};
}

// So far along the nose, so far along the belly, and so far along the side.
vec3 orientation_turn(const lander_orientation *orientation, vec3 v) {
    return vec_add(vec_add(along(orientation->nose, v.x), along(orientation->belly, v.y)),
                   along(orientation->side, v.z));
}
