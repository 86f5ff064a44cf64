#include "yuv.h"

// Luma is 0.2126 R + 0.7152 G + 0.0722 B, and spans 219 levels from 16. The two chromas are B and R
// less that, and span 224 levels about 128. The weights are in 65,536ths.
typedef struct {
    int32_t red, green, blue, offset;
} weights;

static const weights LUMA = {11966, 40254, 4064, 16}, BLUENESS = {-6596, -22188, 28784, 128},
                     REDNESS = {28784, -26145, -2639, 128};

// Sums of the channels of 2^`doublings` pixels give the level of their mean.
static inline uint8_t level(weights by, uint32_t red_and_blue, uint32_t green, int doublings) {
    int bits = 16 + doublings;
    int32_t sum = by.red * (int32_t)(red_and_blue >> 16) + by.green * (int32_t)(green >> 8) +
                  by.blue * (int32_t)(red_and_blue & 0xFFFF);
    return (uint8_t)((sum + (by.offset << bits) + (1 << (bits - 1))) >> bits);
}

enum { RED_AND_BLUE = 0xFF00FF, GREEN = 0xFF00 };

static void convert_luma(uint8_t *restrict out, const uint32_t *row, size_t width) {
    for (size_t x = 0; x < width; x++)
        out[x] = level(LUMA, row[x] & RED_AND_BLUE, row[x] & GREEN, 0);
}

static inline uint32_t sum_of_four(const uint32_t *upper, const uint32_t *lower, uint32_t mask) {
    return (upper[0] & mask) + (upper[1] & mask) + (lower[0] & mask) + (lower[1] & mask);
}

static void convert_chroma(uint8_t *restrict blueness, uint8_t *restrict redness,
                           const uint32_t *upper, const uint32_t *lower, size_t count) {
    for (size_t x = 0; x < count; x++) {
        uint32_t red_and_blue = sum_of_four(upper + 2 * x, lower + 2 * x, RED_AND_BLUE);
        uint32_t green = sum_of_four(upper + 2 * x, lower + 2 * x, GREEN);
        blueness[x] = level(BLUENESS, red_and_blue, green, 2);
        redness[x] = level(REDNESS, red_and_blue, green, 2);
    }
}

size_t yuv_size(lander_canvas canvas) {
    return (size_t)canvas.width * (size_t)canvas.height * 3 / 2;
}

void yuv_convert(uint8_t *planes, lander_canvas canvas) {
    size_t width = (size_t)canvas.width;
    size_t height = (size_t)canvas.height;
    uint8_t *blueness = planes + width * height;
    uint8_t *redness = blueness + width * height / 4;
    for (size_t y = 0; y < height; y += 2) {
        const uint32_t *upper = canvas.pixels + y * (size_t)canvas.pitch;
        const uint32_t *lower = upper + canvas.pitch;
        convert_luma(planes + y * width, upper, width);
        convert_luma(planes + (y + 1) * width, lower, width);
        convert_chroma(blueness + y * width / 4, redness + y * width / 4, upper, lower, width / 2);
    }
}
