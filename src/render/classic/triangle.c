#include "render/classic/triangle.h"

#ifdef CLASSIC_OBSERVED
void (*classic_observer)(const observation *seen);
#endif

enum { FRACTION_BITS = 16, ONE_PIXEL = 1 << FRACTION_BITS, TALLEST_WALK = 255 };

typedef struct {
    int32_t x, slope; // in 16.16; the slope is what x gains with each row up
} edge;

typedef struct {
    edge left, right;
    int32_t row;
} scanline;

static int32_t middle_of_pixel(int32_t x) {
    return wrap_shift_left(x, FRACTION_BITS) | ONE_PIXEL / 2;
}

static edge edge_between(screen_point low, screen_point high) {
    int64_t run = wrap_sub(high.x, low.x);
    uint32_t rise = (uint32_t)wrap_sub(low.y, high.y);
    int32_t slope = (int32_t)(run * ONE_PIXEL / rise);
    OBSERVE(SEEN_EDGE, .points = {low, high}, .number = slope);
    return (edge){middle_of_pixel(low.x), slope};
}

// Quirk: a part taller than 255 rows is skipped without moving up, so that the part above it is
// drawn in its place.
static inline void walk(play_row *play, scanline *scan, int32_t rows, uint8_t colour) {
    if (!within(rows, TALLEST_WALK + 1))
        return;
    int32_t last = max32(wrap_sub(scan->row, rows), -1);
    for (; scan->row > last; scan->row--) {
        scan->left.x = wrap_add(scan->left.x, scan->left.slope);
        scan->right.x = wrap_add(scan->right.x, scan->right.slope);
        OBSERVE(SEEN_ROW, .number = scan->row, .numbers = {scan->left.x, scan->right.x});
        if (scan->row < PLAY_ROWS)
            fill_span(play[scan->row], scan->left.x >> FRACTION_BITS,
                      scan->right.x >> FRACTION_BITS, colour);
    }
}

// Sends the edge that has reached the middle corner on towards the top one.
static void turn_corner(scanline *scan, screen_point corner, edge onward) {
    uint32_t left_miss = magnitude(wrap_sub(scan->left.x >> FRACTION_BITS, corner.x));
    uint32_t right_miss = magnitude(wrap_sub(scan->right.x >> FRACTION_BITS, corner.x));
    if (left_miss == 0)
        scan->left = onward;
    else if (right_miss == 0)
        scan->right = onward;
    else if (left_miss >= right_miss) // Quirk: when neither has, the further one turns
        scan->left.slope = onward.slope;
    else
        scan->right.slope = onward.slope;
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

    OBSERVE(SEEN_TRIANGLE, .points = {a, b, c}, .colour = colour);
    bool flat_bottomed = a.y == b.y;
    edge tall = edge_between(a, c);
    edge other = flat_bottomed ? edge_between(b, c) : edge_between(a, b);
    bool tall_is_left = flat_bottomed ? tall.x < other.x : tall.slope < other.slope;
    scanline scan = {tall_is_left ? tall : other, tall_is_left ? other : tall, a.y};
    walk(play, &scan, wrap_sub(a.y, flat_bottomed ? c.y : b.y), colour);
    if (!flat_bottomed && b.y > c.y) {
        turn_corner(&scan, b, edge_between(b, c));
        walk(play, &scan, wrap_sub(b.y, c.y), colour);
    }
}
