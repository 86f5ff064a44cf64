#include "render/inspect.h"

#include "render/simplify.h"

enum { SKETCH_FACES = 64 }; // a shape with more is a model, whatever gaps it has

static const float LEAST_BACK = 0.75F;     // of the area that faces the front
static const float MOST_OPEN_EDGE = 0.33F; // of the length of the edges above the ground
static const fixed GROUND_MARGIN = TILE / 64;

// One step of a multiply-and-shift hash.
static uint64_t stir(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 29;
}

static uint64_t stir_vector(uint64_t hash, vec3 v) {
    return stir(stir(hash, (uint64_t)(uint32_t)v.x << 32 | (uint32_t)v.y), (uint32_t)v.z);
}

// Edge 3f + c runs from corner c of face f to the next.
static vec3 edge_start(const lander_shape *shape, uint32_t edge) {
    return shape->vertices[shape->faces[edge / 3].corners[edge % 3]];
}

static vec3 edge_end(const lander_shape *shape, uint32_t edge) {
    return shape->vertices[shape->faces[edge / 3].corners[(edge + 1) % 3]];
}

// By position, since exporters often repeat a vertex for each face that uses it.
static uint64_t edge_hash(vec3 a, vec3 b) {
    return stir_vector(stir_vector(1, a), b);
}

// In a closed surface each edge is walked once each way, so the hashes of the edges cancel those of
// their reverses. Its volume is then positive if it faces outwards.
bool shape_is_solid(const lander_shape *shape) {
    uint64_t unmatched = 0;
    for (uint32_t edge = 0; edge < 3 * shape->face_count; edge++) {
        vec3 start = edge_start(shape, edge);
        vec3 end = edge_end(shape, edge);
        unmatched += edge_hash(start, end) - edge_hash(end, start);
    }
    float volume = 0;
    for (uint32_t i = 0; i < shape->face_count; i++)
        volume += point_dot(shape_corner(shape, i, 0), shape_face_area(shape, i));
    return unmatched == 0 && volume > 0;
}

// The 1987 shapes wind their corners either way, so a face's own normal is believed first.
static bool lacks_a_back(const lander_shape *shape) {
    float front = 0;
    float back = 0;
    for (uint32_t i = 0; i < shape->face_count; i++) {
        float away = shape_face_area(shape, i).z;
        int32_t given = shape->faces[i].normal.z;
        *((given ? given > 0 : away > 0) ? &back : &front) += fabsf(away);
    }
    return back < LEAST_BACK * front;
}

// No other face meets it.
static bool is_open_edge(const lander_shape *shape, uint32_t edge) {
    vec3 start = edge_start(shape, edge);
    vec3 end = edge_end(shape, edge);
    for (uint32_t other = 0; other < 3 * shape->face_count; other++) {
        uint64_t hash = edge_hash(edge_start(shape, other), edge_end(shape, other));
        if (other != edge && (hash == edge_hash(start, end) || hash == edge_hash(end, start)))
            return false;
    }
    return true;
}

static bool is_made_of_cards(const lander_shape *shape) {
    float open = 0;
    float all = 0;
    for (uint32_t edge = 0; edge < 3 * shape->face_count; edge++) {
        vec3 start = edge_start(shape, edge);
        vec3 end = edge_end(shape, edge);
        if (min32(start.y, end.y) >= -GROUND_MARGIN)
            continue;
        float length = point_length(point_sub(point_from(end), point_from(start)));
        all += length;
        open += is_open_edge(shape, edge) ? length : 0;
    }
    return open > MOST_OPEN_EDGE * all;
}

bool shape_is_one_sided(const lander_shape *shape) {
    return !shape_is_solid(shape) &&
           (lacks_a_back(shape) || (shape->face_count <= SKETCH_FACES && is_made_of_cards(shape)));
}

// Each face is hashed by itself, so that the processor can work on several at once.
static uint64_t face_hash(const lander_shape *shape, const lander_face *face) {
    uint64_t hash = stir(1, (uint64_t)(face->red << 16 | face->green << 8 | face->blue));
    for (int corner = 0; corner < 3; corner++)
        hash = stir_vector(hash, shape->vertices[face->corners[corner]]);
    return stir_vector(hash, face->normal);
}

uint64_t shapes_fingerprint(const lander_shapes *shapes) {
    uint64_t hash = 1;
    for (const lander_shape *shape = shapes->shape; shape < shapes->shape + LANDER_SHAPE_COUNT;
         shape++) {
        hash = stir(hash, shape->face_count);
        for (uint32_t i = 0; i < shape->face_count; i++)
            hash = stir(hash, face_hash(shape, &shape->faces[i]));
    }
    return hash;
}
