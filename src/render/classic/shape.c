#include "render/classic/shape.h"

#include "maths/angle.h"
#include "maths/colour.h"
#include "modes/original/view.h"
#include "world/scenery.h"

// Where a shape's vertices land on the screen, or where their shadows do.

void vertex_cache_start(vertex_cache *cache, const placement *placed, bool is_shadow) {
    cache->placed = placed;
    cache->is_shadow = is_shadow;
    for (int slot = 0; slot < VERTEX_SLOTS; slot++)
        cache->vertex[slot] = -1;
}

static vec3 vertex_view(const placement *placed, uint16_t vertex) {
    vec3 offset = placed->vertices[vertex];
    if (placed->orientation)
        offset = orientation_turn(placed->orientation, offset);
    return vec_add(placed->view, offset);
}

bool vertex_cache_fill(vertex_cache *cache, uint16_t vertex) {
    uint32_t slot = vertex % VERTEX_SLOTS;
    vec3 view = vertex_view(cache->placed, vertex);
    if (cache->is_shadow)
        view = view_shadow(cache->placed->camera, view);
    if (!project_vertex(view, &cache->point[slot]))
        return false;
    OBSERVE(SEEN_VERTEX, .number = vertex, .is_shadow = cache->is_shadow, .view = view,
            .points = {cache->point[slot]});
    cache->vertex[slot] = vertex;
    return true;
}

// Drawing a shape that stands or flies in the window, and its shadow.

typedef struct {
    play_row *play;
    bool has_shadow, has_body; // which parts to draw
    vertex_cache shadow, body;
} shape_job;

// Light comes from above, and a little from the left.
static uint8_t face_colour(const lander_face *face, vec3 normal) {
    int upwards = (int)((uint32_t)wrap_sub(INT32_MIN, normal.y) >> 28);
    int light = max32(upwards + (normal.x < 0) - 5, 0);
    OBSERVE(SEEN_LIGHT, .numbers = {face->red, face->green, face->blue}, .number = light);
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
static inline void draw_face(play_row *play, vertex_cache *cache, const lander_face *face,
                             uint8_t colour) {
    screen_point a;
    screen_point b;
    screen_point c;
    OBSERVE(SEEN_FACE, .numbers = {face->corners[0], face->corners[1], face->corners[2]},
            .is_shadow = cache->is_shadow);
    if (vertex_cache_find(cache, face->corners[0], &a) &&
        vertex_cache_find(cache, face->corners[1], &b) &&
        vertex_cache_find(cache, face->corners[2], &c))
        triangle_fill(play, a, b, c, colour);
}

// Scenery shows all its faces.
static void draw_standing(shape_job *job, const lander_shape *shape) {
    for (uint32_t f = 0; f < shape->face_count; f++) {
        const lander_face *face = &shape->faces[f];
        if (job->has_shadow)
            draw_face(job->play, &job->shadow, face, COLOUR_BLACK);
        if (job->has_body)
            draw_face(job->play, &job->body, face, face_colour(face, face->normal));
    }
}

// A shape that turns shows the faces that look towards the eye, and casts the shadows of those
// that look up.
static void draw_turning(shape_job *job, const lander_shape *shape, lander_orientation axes,
                         vec3 sight) {
    vec3 down = {axes.nose.y, axes.belly.y, axes.side.y}; // along the shape's own axes
    for (uint32_t f = 0; f < shape->face_count; f++) {
        const lander_face *face = &shape->faces[f];
        if (job->has_shadow && dot(down, face->normal) < 0)
            draw_face(job->play, &job->shadow, face, COLOUR_BLACK);
        if (!job->has_body)
            continue;
        vec3 normal = orientation_turn(&axes, face->normal);
        if (dot(sight, normal) < 0)
            draw_face(job->play, &job->body, face, face_colour(face, normal));
    }
}

static const lander_orientation *orientation_of(const lander_scene *scene, lander_shape_id shape) {
    if (shape == LANDER_SHAPE_SHIP)
        return &scene->ship_orientation;
    return shape == LANDER_SHAPE_ROCK ? &scene->rock_orientation : NULL;
}

void shape_draw(const draw_context *context, const lander_scene_item *item, int parts) {
    const lander_shape *shape = &context->shapes->shape[item->shape];
    const lander_orientation *orientation = orientation_of(context->scene, item->shape);
    placement placed = {shape->vertices, orientation, item->view, context->camera};
    shape_job job;
    job.play = context->play;
    job.has_shadow = parts & PART_SHADOW && shape_casts_shadow(item->shape);
    job.has_body = parts & PART_BODY;
    vertex_cache_start(&job.shadow, &placed, true);
    vertex_cache_start(&job.body, &placed, false);
    if (orientation)
        draw_turning(&job, shape, *orientation, line_of_sight(item->view));
    else
        draw_standing(&job, shape);
}
