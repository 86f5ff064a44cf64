#include "render/horizon/figures.h"

static const float SLIVER = 1e-3F;              // pixels; no side is taken to be shorter
static const float MOST_NEARNESS_CHANGE = 5e8F; // across a triangle's area, lest it overflow

enum { SET_UP_PIXELS = 8 }; // a triangle costs as if it were this much wider and taller

void figure_begin(figure_builder *builder, frame_plan *frame) {
    sprite_list *list = &frame->sprites;
    *builder = (figure_builder){.frame = frame,
                                .made.triangles = &list->triangles[list->triangle_count],
                                .area = {INT16_MAX, INT16_MAX, 0, 0},
                                .blur = 1};
}

typedef struct {
    four_ints corner, across, down;
} edge_functions;

typedef struct {
    four_ints first[2], end[2]; // across, and down
    four_floats x[3], y[3];     // from the middle of the area's first pixel
    four_floats twice_area, longest_side;
    edge_functions edges[3], nearness;
} four_triangles;

// Along one axis. Then it moves the corners.
static inline void find_extent(four_triangles *made, int axis, const four_floats corners[3],
                               float margin, float size) {
    four_floats low = FOUR_LEAST(corners[0], corners[1]);
    four_floats high = FOUR_MOST(corners[0], corners[1]);
    low = FOUR_LEAST(low, corners[2]) - margin;
    high = FOUR_MOST(high, corners[2]) + (margin + 1);
    made->first[axis] = FOUR_TRUNCATED(FOUR_CLAMPED(low, 0, size));
    made->end[axis] = FOUR_TRUNCATED(FOUR_CLAMPED(high, 0, size));
    for (int i = 0; i < 3; i++)
        (axis ? made->y : made->x)[i] = corners[i] - (FOUR_FLOATED(made->first[axis]) + 0.5F);
}

// `slopes` are across and down. `known` is an x, a y, and the value there.
static inline void set_functions(edge_functions *made, const four_floats slopes[2],
                                 const four_floats known[3]) {
    made->across = FOUR_TRUNCATED(slopes[0]);
    made->down = FOUR_TRUNCATED(slopes[1]);
    four_floats corner =
        known[2] - FOUR_FLOATED(made->across) * known[0] - FOUR_FLOATED(made->down) * known[1];
    made->corner = FOUR_TRUNCATED(FOUR_CLAMPED(corner, -FAR_OUTSIDE, FAR_OUTSIDE));
}

// A side's function counts distance across it if it is steep, and up it if it is shallow.
static inline void set_sides(four_triangles *made, float blur) {
    const four_floats *x = made->x, *y = made->y;
    made->twice_area = (x[1] - x[0]) * (y[2] - y[0]) - (y[1] - y[0]) * (x[2] - x[0]);
    four_floats inwards =
        FOUR_CHOSEN(made->twice_area > 0, FOUR_OF(EDGE_WHOLE / blur), FOUR_OF(-EDGE_WHOLE / blur));
    made->longest_side = FOUR_OF(SLIVER);
    for (int i = 0; i < 3; i++) {
        int next = i == 2 ? 0 : i + 1;
        four_floats rise = y[i] - y[next], run = x[next] - x[i];
        four_floats length = FOUR_MOST(FOUR_SIZES(rise), FOUR_SIZES(run));
        made->longest_side = FOUR_MOST(made->longest_side, length);
        four_floats unit = inwards / FOUR_MOST(length, FOUR_OF(SLIVER));
        set_functions(&made->edges[i], (four_floats[]){rise * unit, run * unit},
                      (four_floats[]){x[i] + run / 2, y[i] - rise / 2, FOUR_OF(EDGE_WHOLE / 2.0F)});
    }
}

static inline void set_nearness(four_triangles *made, const four_floats z[3]) {
    const four_floats *x = made->x, *y = made->y;
    const float unit = 1 << NEARNESS_BITS;
    four_ints size = made->end[0] - made->first[0] + made->end[1] - made->first[1] + MOST_LANES;
    four_floats steepest = MOST_NEARNESS_CHANGE / FOUR_FLOATED(size);
    four_floats slopes[2] = {(z[1] - z[0]) * (y[2] - y[0]) - (z[2] - z[0]) * (y[1] - y[0]),
                             (z[2] - z[0]) * (x[1] - x[0]) - (z[1] - z[0]) * (x[2] - x[0])};
    for (int i = 0; i < 2; i++) {
        slopes[i] *= unit / made->twice_area;
        slopes[i] = FOUR_LEAST(FOUR_MOST(slopes[i], -steepest), steepest);
    }
    set_functions(&made->nearness, slopes,
                  (four_floats[]){(x[0] + x[1] + x[2]) / 3, (y[0] + y[1] + y[2]) / 3,
                                  (z[0] + z[1] + z[2]) * (unit / 3)});
}

static edge_function function_in_lane(const edge_functions *four, int lane) {
    return (edge_function){INT_LANE(four->corner, lane), INT_LANE(four->across, lane),
                           INT_LANE(four->down, lane)};
}

// There must be room.
static triangle *add_triangle(figure_builder *builder, pixel_area area, ink colour) {
    sprite_list *list = &builder->frame->sprites;
    triangle *added = &list->triangles[list->triangle_count++];
    added->left = (int16_t)area.left;
    added->top = (int16_t)area.top;
    added->right = (int16_t)area.right;
    added->bottom = (int16_t)area.bottom;
    added->colour = colour;
    list->fill +=
        (area.right - area.left + SET_UP_PIXELS) * (area.bottom - area.top + SET_UP_PIXELS);
    builder->made.count++;
    builder->area = area_union(builder->area, area);
    return added;
}

void figure_set_up_waiting(figure_builder *builder) {
    const camera_lens *lens = &builder->frame->land.view.lens;
    triangle_batch *batch = &builder->frame->waiting;
    int count = min32(batch->count, MAX_TRIANGLES - builder->frame->sprites.triangle_count);
    batch->count = 0;
    if (count == 0)
        return;
    four_triangles made;
    float margin = (builder->blur - 1) / 2;
    find_extent(&made, 0, batch->x, margin, (float)lens->width);
    find_extent(&made, 1, batch->y, margin, (float)lens->height);
    set_sides(&made, builder->blur);
    made.nearness = (edge_functions){0};
    if (builder->tests_depth)
        set_nearness(&made, batch->nearness);
    four_floats thickness = FOUR_SIZES(made.twice_area) / made.longest_side * (255 / builder->blur);
    four_ints most_share = FOUR_TRUNCATED(FOUR_CLAMPED(thickness, 0, 255)) &
                           (made.first[0] < made.end[0]) & (made.first[1] < made.end[1]);
    for (int lane = 0; lane < count; lane++) {
        if (INT_LANE(most_share, lane) == 0)
            continue;
        triangle *added =
            add_triangle(builder,
                         (pixel_area){INT_LANE(made.first[0], lane), INT_LANE(made.first[1], lane),
                                      INT_LANE(made.end[0], lane), INT_LANE(made.end[1], lane)},
                         batch->colours[lane]);
        for (int i = 0; i < 3; i++)
            added->edges[i] = function_in_lane(&made.edges[i], lane);
        added->nearness = function_in_lane(&made.nearness, lane);
        added->most_share = (uint8_t)INT_LANE(most_share, lane);
        added->tests_depth = builder->tests_depth;
    }
}

void figure_add_quad(figure_builder *builder, const point corners[4], ink colour) {
    point p[4];
    for (int i = 0; i < 4; i++) {
        if (corners[i].z < NEAREST_VERTEX)
            return;
        lander_spot spot = lens_project(&builder->frame->land.view.lens, corners[i]);
        p[i] = (point){spot.x, spot.y, 0};
    }
    figure_add(builder, &p[0], &p[1], &p[2], colour);
    figure_add(builder, &p[0], &p[2], &p[3], colour);
}

// Each triangle is drawn once more, larger and behind all the rest.
void figure_outline(figure_builder *builder, float width, ink colour) {
    figure_set_up_waiting(builder);
    sprite_list *list = &builder->frame->sprites;
    const camera_lens *lens = &builder->frame->land.view.lens;
    int count = min32(builder->made.count, MAX_TRIANGLES - list->triangle_count);
    int margin = round_up(width);
    for (int i = 0; i < count; i++) {
        const triangle *inner = &builder->made.triangles[i];
        pixel_area area = area_overlap((pixel_area){inner->left - margin, inner->top - margin,
                                                    inner->right + margin, inner->bottom + margin},
                                       (pixel_area){0, 0, lens->width, lens->height});
        triangle *outer = add_triangle(builder, area, colour);
        outer->nearness = (edge_function){0};
        outer->most_share = 255;
        outer->tests_depth = false;
        for (int side = 0; side < 3; side++) {
            edge_function edge = inner->edges[side];
            edge.corner += (int32_t)(width * EDGE_WHOLE) + edge.across * (area.left - inner->left) +
                           edge.down * (area.top - inner->top);
            outer->edges[side] = edge;
        }
    }
}

void figure_end(figure_builder *builder, const placing *where) {
    figure_set_up_waiting(builder);
    sprite_list *list = &builder->frame->sprites;
    sprite *added = sprites_add(list, builder->area, where);
    if (!added) {
        list->triangle_count -= builder->made.count;
        return;
    }
    added->is_blob = false;
    added->figure = builder->made;
}
