#include "packs.h"

#include "render/colour.h"

enum { RINGS = 26, FACES = 2 * RINGS * RINGS }; // twelve such shapes fill a pack

static vec3 in_fixed(point place, float size) {
    point scaled = point_times(place, size * TILE);
    return (vec3){(fixed)scaled.x, (fixed)scaled.y, (fixed)scaled.z};
}

static point on_ball(int ring, int step) {
    float down = HALF_TURN * (float)ring / RINGS;
    flat out = flat_scale(flat_towards(2 * HALF_TURN * (float)step / RINGS), sinf(down));
    return (point){out.x, -1 - cosf(down), out.z};
}

static point in_heap(uint32_t seed) {
    uint32_t luck = scramble(seed + 1);
    return (point){2 * chance(luck, 0) - 1, -chance(luck, 1), 2 * chance(luck, 2) - 1};
}

const lander_shapes *hard_pack(pack_kind kind) {
    static vec3 vertices[FACES];
    static lander_face faces[FACES];
    static lander_shapes shapes;
    static const float SIZES[PACK_KINDS] = {1, 1.5F, LANDER_MAX_SHAPE_RADIUS};
    for (int i = 0; i < FACES; i++) {
        point place = kind == PACK_BALLS ? on_ball(i / RINGS, i % RINGS) : in_heap((uint32_t)i);
        vertices[i] = in_fixed(place, SIZES[kind]);
        int corner = i / 2;
        int beside = corner - corner % RINGS + (corner + 1) % RINGS;
        faces[i] = (lander_face){.corners = {(uint16_t)(i % 2 ? beside + RINGS : corner),
                                             (uint16_t)(i % 2 ? beside : corner + RINGS),
                                             (uint16_t)(i % 2 ? corner : beside + RINGS)},
                                 .red = (uint8_t)(i % 16),
                                 .green = 8,
                                 .blue = 4};
    }
    for (int id = 0; id < LANDER_SHAPE_COUNT; id++)
        shapes.shape[id] = (lander_shape){vertices, faces, FACES};
    return &shapes;
}
