#include "world/stick.h"

enum { STICK_SCALE_BITS = 22, LARGEST_GAP = 3 << 28 /* 67.5 degrees */ };

// w * w / 2^32, using only the top 8 bits of one factor.
static uint32_t rough_square(uint32_t w) {
    return (w >> 24) * (w >> 8);
}

polar stick_polar(int x, int y) {
    int32_t right = wrap_shift_left(x - LANDER_STICK_CENTRE, STICK_SCALE_BITS);
    int32_t near = wrap_shift_left(LANDER_STICK_CENTRE - y, STICK_SCALE_BITS);
    uint32_t u = magnitude(right);
    uint32_t v = magnitude(near);

    // Mirror the stick into the first octant, where the table applies, and the angle back out.
    // Quirk: y = 0 overflows `near`, so the very bottom of the stick counts as the top.
    uint32_t octant = (right < 0 ? 3U : 0U) ^ (near < 0 ? 7U : 0U) ^ (u < v ? 1U : 0U);
    angle from_axis = ARCTAN_TABLE[u < v ? ratio(u, v, 7) : ratio(v, u, 7)];
    return (polar){
        .radius = ROOT_TABLE[(rough_square(u) + rough_square(v)) >> 22],
        .direction = octant % 2 == 0 ? octant * EIGHTH_TURN + from_axis
                                     : (octant + 1) * EIGHTH_TURN - from_axis,
    };
}

angle stick_pitch(uint32_t radius) {
    return 2 * (radius < QUARTER_TURN ? radius : QUARTER_TURN - 1);
}

static int32_t heading_gap(angle heading, angle target) {
    return clamp32((int32_t)(heading - target), -LARGEST_GAP - 1, LARGEST_GAP);
}

// Quirk: a gap of exactly 0 is taken for the largest one, so the ship lurches by 34 degrees
// when its pitch catches up with a stick held still.
static int32_t pitch_gap(angle pitch, angle target) {
    int32_t gap = (int32_t)(pitch - target);
    if ((int32_t)pitch > (int32_t)target)
        return min32(gap, LARGEST_GAP);
    return gap >= -LARGEST_GAP && gap < 0 ? gap : -LARGEST_GAP - 1;
}

void stick_steer(lander_ship *ship, lander_input input) {
    polar stick = stick_polar(min32(input.x, LANDER_STICK_MAX), min32(input.y, LANDER_STICK_MAX));
    ship->pitch -= (angle)(pitch_gap(ship->pitch, stick_pitch(stick.radius)) >> 1);
    ship->heading -= (angle)(heading_gap(ship->heading, stick.direction) >> 1);
}
