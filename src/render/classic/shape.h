// Drawing a shape that stands or flies in the window, and its shadow.
#ifndef LANDER_RENDER_CLASSIC_SHAPE_H
#define LANDER_RENDER_CLASSIC_SHAPE_H

#include "maths/projection.h"
#include "render/classic/triangle.h"

// Where a shape's vertices land on the screen, or where their shadows do. Several faces meet at
// each vertex, so the answer for the first of them is kept for the others.

enum { VERTEX_SLOTS = 64 };

// A shape's vertices, put in the window.
typedef struct {
    const vec3 *vertices;
    const lander_orientation *orientation; // NULL for scenery, which never turns
    vec3 view, camera;
} placement;

// Vertex n is kept in slot n % VERTEX_SLOTS, until another needs that slot.
typedef struct {
    const placement *placed;
    bool is_shadow;
    int32_t vertex[VERTEX_SLOTS]; // -1 in an empty slot
    screen_point point[VERTEX_SLOTS];
} vertex_cache;

void vertex_cache_start(vertex_cache *cache, const placement *placed, bool is_shadow);

// These two give false for a vertex behind the eye.
bool vertex_cache_fill(vertex_cache *cache, uint16_t vertex);

static inline bool vertex_cache_find(vertex_cache *cache, uint16_t vertex, screen_point *spot) {
    uint32_t slot = vertex % VERTEX_SLOTS;
    if (cache->vertex[slot] != vertex && !vertex_cache_fill(cache, vertex))
        return false;
    *spot = cache->point[slot];
    return true;
}

typedef struct {
    play_row *play;
    vec3 camera;
    const lander_scene *scene;
    const lander_shapes *shapes; // NULL leaves shapes out
} draw_context;

// A shadow usually lies one layer behind its body, so the two are asked for separately.
enum { PART_SHADOW = 1, PART_BODY = 2 };

void shape_draw(const draw_context *context, const lander_scene_item *item, int parts);

#endif
