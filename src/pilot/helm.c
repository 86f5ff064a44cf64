#include "pilot/helm.h"

static const float BACK_FROM = 115 * DEGREE; // from straight ahead
static const float FRESH_PUSH = 35 * DEGREE; // less than from one key to two
static const float STORED_RADIAN = 1 << 16;

flat helm_turn(flat seen, float yaw) {
    flat forward = {sinf(yaw), cosf(yaw)};
    return flat_add(flat_scale((flat){forward.z, -forward.x}, seen.x), flat_scale(forward, seen.z));
}

flat helm_steer(helm *state, flat stick, float yaw, bool is_homing) {
    float push = atan2f(stick.x, stick.z);
    float moved = turn_between((float)state->push / STORED_RADIAN, push);
    bool is_pushed = flat_length(stick) > 0;
    if (!is_pushed || !state->is_latched || fabsf(moved) > FRESH_PUSH) {
        *state = (helm){is_pushed && (is_homing || fabsf(push) > BACK_FROM),
                        (int32_t)(yaw * STORED_RADIAN), (int32_t)(push * STORED_RADIAN)};
        return helm_turn(stick, yaw);
    }
    // Once the camera has come round, easing the stick to the left must still steer to its left.
    float latched = (float)state->yaw / STORED_RADIAN;
    return helm_turn(stick, latched + moved * (cosf(yaw - latched) - 1));
}
