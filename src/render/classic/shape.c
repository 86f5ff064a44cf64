#include "render/classic/shape.h"

#include "maths/colour.h"
#include "modes/original/view.h"
#include "world/scenery.h"

// Light comes from above, and a little from the left.
static uint8_t face_colour(const lander_face *face, vec3 normal) {
    int upwards = (int)((uint32_t)wrap_sub(INT32_MIN, normal.y) >> 28);
    int light = max32(upwards + (normal.x < 0) - 5, 0);
    return colour_lit(face->red, face->green, face->blue, light);
}

// The direction from the eye, made as long as it safely can be: dot() sees only its top bits.
static vec3 line_of_sight(vec3 view) {
    int32_t used = (view.x < 0 ? ~view.x : view.x) | (view.y < 0 ? ~view.y : view.y) | view.z | 1;
    int headroom = leading_zeros((uint32_t)used << 2);
    return (vec3){wrap_shift_left(view.x, headroom), wrap_shift_left(view.y, headroom),
                  wrap_shift_left(view.z, headroom)};
}

// Only a player's own very large shape can reach behind the eye; such a face is left out.
static void draw_triangle(play_row *play, const vec3 corners[3], uint8_t colour) {
    screen_point a;
    screen_point b;
    screen_point c;
    if (project_vertex(corners[0], &a) && project_vertex(corners[1], &b) &&
        project_vertex(corners[2], &c))
        triangle_fill(play, a, b, c, colour);
}

static void draw_shadow(const draw_context *context, const vec3 corners[3]) {
    vec3 below[3];
    for (int i = 0; i < 3; i++)
        below[i] = view_shadow(context->camera, corners[i]);
    draw_triangle(context->play, below, COLOUR_BLACK);
}

// NULL for scenery, which never turns.
static const lander_orientation *orientation_of(const lander_scene *scene, lander_shape_id shape) {
    if (shape == LANDER_SHAPE_SHIP)
        return &scene->ship_orientation;
    return shape == LANDER_SHAPE_ROCK ? &scene->rock_orientation : NULL;
}

static vec3 turned(const lander_orientation *orientation, vec3 v) {
    return orientation ? orientation_turn(orientation, v) : v;
}

// Scenery shows all its faces. A shape that turns shows those that face the eye, and casts the
// shadows of those that face the sky.
void shape_draw(const draw_context *context, const lander_scene_item *item, int parts) {
    const lander_shape *shape = &context->shapes->shape[item->shape];
    const lander_orientation *orientation = orientation_of(context->scene, item->shape);
    if (!shape_casts_shadow(item->shape))
        parts &= ~PART_SHADOW;
    vec3 sight = line_of_sight(item->view);

    for (uint32_t f = 0; f < shape->face_count; f++) {
        const lander_face *face = &shape->faces[f];
        vec3 normal = turned(orientation, face->normal);
        bool shadow = parts & PART_SHADOW && (!orientation || normal.y < 0);
        bool body = parts & PART_BODY && (!orientation || dot(sight, normal) < 0);
        if (!shadow && !body)
            continue;
        vec3 corners[3];
        for (int i = 0; i < 3; i++)
            corners[i] =
                vec_add(item->view, turned(orientation, shape->vertices[face->corners[i]]));
        if (shadow)
            draw_shadow(context, corners);
        if (body)
            draw_triangle(context->play, corners, face_colour(face, normal));
    }
}
