#include "maths/projection.h"

static screen_point place(vec3 view, uint32_t across, uint32_t down) {
    return (screen_point){
        (int32_t)(view.x < 0 ? VANISHING_X - across : VANISHING_X + across),
        (int32_t)(view.y < 0 ? VANISHING_Y - down : VANISHING_Y + down),
    };
}

// As ratio(), but for a numerator that may be too large. Then the remainder overflows and the
// digits are nonsense, which only the long division itself reproduces.
static uint32_t overflowing_ratio(uint32_t remainder, uint32_t whole, int places) {
    uint32_t quotient = 0;
    while (places-- > 0) {
        bool fits = (uint64_t)remainder << 1 >= whole;
        remainder = (remainder << 1) - (fits ? whole : 0);
        quotient = quotient << 1 | fits;
    }
    return quotient;
}

static uint32_t shift_out(uint32_t value, int bits) {
    return bits >= 0 && bits < 32 ? value >> bits : 0;
}

// Quirk: more than 45 degrees from straight ahead, the original scales by x alone and keeps few
// digits, so the result is rough, and for a point far above or below it is simply wrong.
static screen_point project_wide(vec3 view, uint32_t x, uint32_t y, uint32_t z) {
    int dropped = 24;
    for (uint32_t half = x >> 1; half > z; half >>= 1)
        dropped++;
    uint32_t depth = z >> 23;
    uint32_t across = overflowing_ratio(shift_out(x, dropped) << 22, depth << 22, 10) << 22;
    uint32_t down = overflowing_ratio(shift_out(y, dropped) << 24, depth << 24, 8) << 24;
    return place(view, shift_out(across, 46 - dropped), shift_out(down, 46 - dropped) >> 1);
}

// Quirk: a negative coordinate adds the complement of its magnitude, which sets the top bits, so
// such a point is usually not scaled up at all.
static uint32_t bits_in_use(fixed coordinate) {
    return coordinate < 0 ? ~magnitude(coordinate) : (uint32_t)coordinate;
}

screen_point project_aside(vec3 view) {
    uint32_t used = bits_in_use(view.x) | bits_in_use(view.y) | (uint32_t)view.z | 1;
    int headroom = leading_zeros(used << 1);
    uint32_t x = magnitude(view.x) << headroom;
    uint32_t y = magnitude(view.y) << headroom;
    uint32_t z = (uint32_t)view.z << headroom;
    return x <= z && y <= z ? place(view, ratio(x, z, FOCAL_BITS), ratio(y, z, FOCAL_BITS))
                            : project_wide(view, x, y, z);
}
