#include "render/classic/vertex_cache.h"

#include "modes/original/view.h"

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
    cache->vertex[slot] = vertex;
    return true;
}
