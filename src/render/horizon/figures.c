#include "render/horizon/figures.h"

static const float SLIVER = 1e-3F; // a triangle with a smaller area or side than this is left out
static const float STEEPEST_NEARNESS = 0x1p16F; // for each pixel; it cannot overflow on any canvas

figure_builder figure_begin(frame_plan *frame) {
    sprite_list *list = &frame->sprites;
    return (figure_builder){frame,
                            {.triangles = &list->triangles[list->triangle_count]},
                            {INT16_MAX, INT16_MAX, 0, 0},
                            .blur = 1};
}

// The corners or the sides of a triangle. The first comes again in the fourth place, so that a loop
// over them fills one vector.
typedef struct {
    float x[4], y[4];
} outline;

// Each side's function counts distance across it if it is steep, and up it if it is shallow. The
// corners count from the middle of the area's first pixel. Returns the greatest such length of a
// side.
static float set_sides(triangle *made, const outline *starts, const outline *ends, float inwards) {
    int32_t corner[4], across[4], down[4];
    float length[4];
    for (int i = 0; i < 4; i++) {
        float rise = starts->y[i] - ends->y[i];
        float run = ends->x[i] - starts->x[i];
        length[i] = greater(greater(fabsf(rise), fabsf(run)), SLIVER);
        across[i] = (int32_t)(rise * (inwards / length[i]));
        down[i] = (int32_t)(run * (inwards / length[i]));
        float value = (EDGE_WHOLE - (float)across[i] * (starts->x[i] + ends->x[i]) -
                       (float)down[i] * (starts->y[i] + ends->y[i])) /
                      2;
        corner[i] = (int32_t)clamp(value, -FAR_OUTSIDE, FAR_OUTSIDE);
    }
    for (int i = 0; i < 3; i++)
        made->edges[i] = (edge_function){corner[i], across[i], down[i]};
    return greater(greater(length[0], length[1]), length[2]);
}

static edge_function nearness_over(const point p[3], float twice_area, int size) {
    const float unit = 1 << NEARNESS_BITS;
    float steepest = STEEPEST_NEARNESS * LANDER_HORIZON_MAX_LONG / (float)size;
    point a = point_sub(p[1], p[0]);
    point b = point_sub(p[2], p[0]);
    float across = clamp((a.z * b.y - b.z * a.y) * unit / twice_area, -steepest, steepest);
    float down = clamp((b.z * a.x - a.z * b.x) * unit / twice_area, -steepest, steepest);
    point middle = point_along(p[0], point_along(a, b, 1), 1.0F / 3);
    edge_function made = {0, (int32_t)across, (int32_t)down};
    float corner = middle.z * unit - (float)made.across * middle.x - (float)made.down * middle.y;
    made.corner = (int32_t)clamp(corner, -FAR_OUTSIDE, FAR_OUTSIDE);
    return made;
}

static triangle *add_triangle(figure_builder *builder, box area, ink colour) {
    sprite_list *list = &builder->frame->sprites;
    triangle *added = &list->triangles[list->triangle_count++];
    *added = (triangle){(int16_t)area.left,   (int16_t)area.top, (int16_t)area.right,
                        (int16_t)area.bottom, .colour = colour,  .most_share = 255};
    builder->made.count++;
    builder->area = box_union(builder->area, area);
    return added;
}

void figure_add(figure_builder *builder, const point corners[3], ink colour) {
    sprite_list *list = &builder->frame->sprites;
    point low = point_lesser(point_lesser(corners[0], corners[1]), corners[2]);
    point high = point_greater(point_greater(corners[0], corners[1]), corners[2]);
    float margin = (builder->blur - 1) / 2;
    box area = canvas_box(&builder->frame->land.view.lens, low.x - margin, low.y - margin,
                          high.x + margin, high.y + margin);
    point p[3];
    for (int i = 0; i < 3; i++)
        p[i] = point_sub(corners[i], (point){(float)area.left + 0.5F, (float)area.top + 0.5F, 0});
    float twice_area = point_cross(point_sub(p[1], p[0]), point_sub(p[2], p[0])).z;
    if (box_is_empty(area) || !(fabsf(twice_area) >= SLIVER) ||
        list->triangle_count == MAX_TRIANGLES)
        return;

    triangle *made = add_triangle(builder, area, colour);
    float inwards = copysignf(EDGE_WHOLE / builder->blur, twice_area);
    outline starts = {{p[0].x, p[1].x, p[2].x, p[0].x}, {p[0].y, p[1].y, p[2].y, p[0].y}};
    outline ends = {{p[1].x, p[2].x, p[0].x, p[1].x}, {p[1].y, p[2].y, p[0].y, p[1].y}};
    float thickness = fabsf(twice_area) / set_sides(made, &starts, &ends, inwards);
    made->most_share = byte_from(255 * thickness / builder->blur);
    if (builder->made.tests_depth)
        made->nearness = nearness_over(
            p, twice_area, max32(area.right - area.left, area.bottom - area.top) + MOST_LANES);
}

void figure_add_quad(figure_builder *builder, const point corners[4], ink colour) {
    point p[4];
    for (int i = 0; i < 4; i++) {
        if (corners[i].z < NEAREST_VERTEX)
            return;
        lander_spot spot = lens_project(&builder->frame->land.view.lens, corners[i]);
        p[i] = (point){spot.x, spot.y, 0};
    }
    figure_add(builder, p, colour);
    figure_add(builder, (point[]){p[0], p[2], p[3]}, colour);
}

// Each triangle is drawn once more, larger and behind all the rest.
void figure_outline(figure_builder *builder, float width, ink colour) {
    sprite_list *list = &builder->frame->sprites;
    const camera_lens *lens = &builder->frame->land.view.lens;
    int count = min32(builder->made.count, MAX_TRIANGLES - list->triangle_count);
    int margin = round_up(width);
    for (int i = 0; i < count; i++) {
        const triangle *inner = &builder->made.triangles[i];
        box area = box_overlap((box){inner->left - margin, inner->top - margin,
                                     inner->right + margin, inner->bottom + margin},
                               (box){0, 0, lens->width, lens->height});
        triangle *outer = add_triangle(builder, area, colour);
        for (int side = 0; side < 3; side++) {
            edge_function edge = inner->edges[side];
            edge.corner += (int32_t)(width * EDGE_WHOLE) + edge.across * (area.left - inner->left) +
                           edge.down * (area.top - inner->top);
            outer->edges[side] = edge;
        }
    }
}

void figure_end(figure_builder *builder, const placing *where) {
    sprite_list *list = &builder->frame->sprites;
    sprite *added = sprites_add(list, builder->area, where);
    if (!added) {
        list->triangle_count -= builder->made.count;
        return;
    }
    added->is_blob = false;
    added->figure = builder->made;
}
