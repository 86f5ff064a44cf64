#include "app/screens/orbiting.h"

static const float YAW_PER_UNIT = 0.012F, PITCH_PER_UNIT = 0.004F;

// What each does in a second.
static const struct {
    control key, axis;
    camera_orbit rate;
} MOVES[] = {
    {KEY_LETTER('A'), AXIS_LOW(PAD_RIGHT_X), {.yaw = -1.8F}},
    {KEY_LETTER('D'), AXIS_HIGH(PAD_RIGHT_X), {.yaw = 1.8F}},
    {KEY_LETTER('W'), AXIS_LOW(PAD_RIGHT_Y), {.pitch = 0.7F}},
    {KEY_LETTER('S'), AXIS_HIGH(PAD_RIGHT_Y), {.pitch = -0.7F}},
    {KEY_LETTER('Q'), AXIS_HIGH(PAD_LEFT_TRIGGER), {.distance = 1.2F}},
    {KEY_LETTER('E'), AXIS_HIGH(PAD_RIGHT_TRIGGER), {.distance = -1.2F}},
};

enum { MOVE_COUNT = sizeof MOVES / sizeof *MOVES };

bool is_orbit_control(control which) {
    for (int i = 0; i < MOVE_COUNT; i++)
        if (MOVES[i].key == which || MOVES[i].axis == which)
            return true;
    return false;
}

camera_orbit orbit_by_hand(const screen_context *context, gesture made) {
    const controls *hands = &context->input->hands;
    camera_orbit sum = {0};
    if (made.kind == GESTURE_DRAG)
        return (camera_orbit){made.motion.x * YAW_PER_UNIT, made.motion.y * PITCH_PER_UNIT, 0};
    for (int i = 0; i < MOVE_COUNT && made.kind == GESTURE_NONE; i++) {
        float level =
            greater(controls_level(hands, MOVES[i].key), controls_level(hands, MOVES[i].axis));
        sum.yaw += MOVES[i].rate.yaw * level;
        sum.pitch += MOVES[i].rate.pitch * level;
        sum.distance += MOVES[i].rate.distance * level;
    }
    return sum;
}
