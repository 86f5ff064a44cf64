// A triangle is filled from its lowest corner upwards, between a left and a right edge.
#include "classic/triangle.h"

enum { FRACTION_BITS = 16, HALF_PIXEL = 1 << (FRACTION_BITS - 1), TALLEST_WALK = 255 };
enum { SPAN_BLOCK = 32 };

typedef struct {
    int32_t x, step; // in 16.16; the step is for each row
} edge;

typedef struct {
    edge left, right;
    int32_t row;
} sweep;

static int32_t middle_of_pixel(int32_t x) {
    return wrap_shift_left(x, FRACTION_BITS) | HALF_PIXEL;
}

static edge edge_between(screen_point low, screen_point high) {
    int32_t run = wrap_sub(high.x, low.x);
    int32_t step =
        (int32_t)(((uint64_t)magnitude(run) << FRACTION_BITS) / (uint32_t)wrap_sub(low.y, high.y));
    return (edge){middle_of_pixel(low.x), run < 0 ? wrap_negate(step) : step};
}

// A span's length is hard for a processor to guess, so it goes in whole blocks, of which the last
// puts back the pixels past the end. The play area's spare row leaves room for that.
static inline void fill_span(uint8_t *pixels, int32_t length, uint8_t colour) {
    for (; length > SPAN_BLOCK; length -= SPAN_BLOCK, pixels += SPAN_BLOCK)
        __builtin_memset(pixels, colour, SPAN_BLOCK);
    int8_t rest = (int8_t)max32(length, 0);
    for (int8_t i = 0; i < (int8_t)SPAN_BLOCK; i++)
        pixels[i] = i < rest ? colour : pixels[i];
}

// Quirk: a part taller than 255 rows is skipped without moving up, so that the part above it is
// drawn in its place.
static inline void walk(play_row *play, sweep *at, int32_t rows, uint8_t colour) {
    if (!within(rows, TALLEST_WALK + 1))
        return;
    int32_t last = max32(wrap_sub(at->row, rows), -1);
    for (; at->row > last; at->row--) {
        at->left.x = wrap_add(at->left.x, at->left.step);
        at->right.x = wrap_add(at->right.x, at->right.step);
        int32_t from = at->left.x >> FRACTION_BITS;
        int32_t to = at->right.x >> FRACTION_BITS;
        if (!within(from, PLAY_COLUMNS) || to > PLAY_COLUMNS) {
            from = clamp32(from, 0, PLAY_COLUMNS);
            to = min32(to, PLAY_COLUMNS);
        }
        if (at->row < PLAY_ROWS)
            fill_span(play[at->row] + from, to - from, colour);
    }
}

// Sends the edge that has reached the middle corner on towards the top one.
static void turn_corner(sweep *at, screen_point corner, edge onward) {
    uint32_t left_miss = magnitude(wrap_sub(at->left.x >> FRACTION_BITS, corner.x));
    uint32_t right_miss = magnitude(wrap_sub(at->right.x >> FRACTION_BITS, corner.x));
    if (left_miss == 0)
        at->left = onward;
    else if (right_miss == 0)
        at->right = onward;
    else if (left_miss >= right_miss) // Quirk: when neither has, the further one turns
        at->left.step = onward.step;
    else
        at->right.step = onward.step;
}

static void put_lower_first(screen_point *a, screen_point *b) {
    if (a->y < b->y) {
        screen_point higher = *a;
        *a = *b;
        *b = higher;
    }
}

// Quirk: only the corners are tested, so a triangle that reaches right across the screen is lost.
static bool is_dropped(screen_point a, screen_point b, screen_point c) {
    return !(within(a.y, PLAY_ROWS) || within(b.y, PLAY_ROWS) || within(c.y, PLAY_ROWS)) ||
           !(within(a.x, PLAY_COLUMNS) || within(b.x, PLAY_COLUMNS) || within(c.x, PLAY_COLUMNS));
}

void triangle_fill(play_row *play, screen_point a, screen_point b, screen_point c, uint8_t colour) {
    if (is_dropped(a, b, c))
        return;
    put_lower_first(&a, &b);
    put_lower_first(&b, &c);
    put_lower_first(&a, &b);
    if (a.y == c.y)
        return;

    bool flat_bottomed = a.y == b.y;
    edge tall = edge_between(a, c);
    edge other = flat_bottomed ? edge_between(b, c) : edge_between(a, b);
    bool tall_is_left = flat_bottomed ? tall.x < other.x : tall.step < other.step;
    sweep at = {tall_is_left ? tall : other, tall_is_left ? other : tall, a.y};
    walk(play, &at, wrap_sub(a.y, flat_bottomed ? c.y : b.y), colour);
    if (!flat_bottomed && b.y > c.y) {
        turn_corner(&at, b, edge_between(b, c));
        walk(play, &at, wrap_sub(b.y, c.y), colour);
    }
}
