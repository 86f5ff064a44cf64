#include "render/classic/figure.h"

#include "maths/colour.h"
#include "modes/original/view.h"
#include "world/scenery.h"

enum { REMEMBERED = 16 };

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
static inline void draw_triangle(play_row *play, const vec3 corners[3], uint8_t colour) {
    screen_point a;
    screen_point b;
    screen_point c;
    if (project_vertex(corners[0], &a) && project_vertex(corners[1], &b) &&
        project_vertex(corners[2], &c))
        triangle_fill(play, a, b, c, colour);
}

static void draw_shadow(const classic_stage *stage, const vec3 corners[3]) {
    vec3 below[3];
    for (int i = 0; i < 3; i++)
        below[i] = view_shadow(stage->camera, corners[i]);
    draw_triangle(stage->play, below, COLOUR_BLACK);
}

// NULL for scenery, which never turns.
static const lander_orientation *orientation_of(const lander_scene *scene, lander_shape_id shape) {
    if (shape == LANDER_SHAPE_SHIP)
        return &scene->ship_orientation;
    return shape == LANDER_SHAPE_ROCK ? &scene->rock_orientation : NULL;
}

// Turning a vertex is slow and each is in several faces, so the last few are remembered.
typedef struct {
    uint32_t number[REMEMBERED]; // from 1
    vec3 turned[REMEMBERED];
} vertex_memory;

static vec3 turned_vertex(vertex_memory *memory, const lander_shape *shape,
                          const lander_orientation *turning, uint32_t index) {
    uint32_t slot = index % REMEMBERED;
    if (memory->number[slot] != index + 1) {
        memory->number[slot] = index + 1;
        memory->turned[slot] = orientation_turn(turning, shape->vertices[index]);
    }
    return memory->turned[slot];
}

// Scenery shows all its faces. A shape that turns shows those that face the eye, and casts the
// shadows of those that face the sky.
void figure_draw(const classic_stage *stage, const lander_scene_item *item, int parts) {
    const lander_shape *shape = &stage->shapes->shape[item->shape];
    const lander_orientation *turning = orientation_of(stage->scene, item->shape);
    if (!shape_casts_shadow(item->shape))
        parts &= ~FIGURE_SHADOW;
    vec3 sight = line_of_sight(item->view);
    vertex_memory memory = {0};

    for (uint32_t f = 0; f < shape->face_count; f++) {
        const lander_face *face = &shape->faces[f];
        bool shadow =
            parts & FIGURE_SHADOW && (!turning || orientation_drop(turning, face->normal) < 0);
        vec3 normal =
            turning && parts & FIGURE_BODY ? orientation_turn(turning, face->normal) : face->normal;
        bool body = parts & FIGURE_BODY && (!turning || dot(sight, normal) < 0);
        if (!shadow && !body)
            continue;
        vec3 corners[3];
        for (int i = 0; i < 3; i++) {
            uint32_t index = face->corners[i];
            corners[i] = vec_add(item->view, turning ? turned_vertex(&memory, shape, turning, index)
                                                     : shape->vertices[index]);
        }
        if (shadow)
            draw_shadow(stage, corners);
        if (body)
            draw_triangle(stage->play, corners, face_colour(face, normal));
    }
}
