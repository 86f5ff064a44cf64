#include "formats/packing.h"

#include <stdlib.h>
#include <string.h>

#include "formats/pack.h"
#include "formats/polygon.h"
#include "formats/shape_names.h"
#include "render/mesh.h"

enum { SMALL_SHAPE = 128 }; // faces or vertices, which any shape may keep

typedef struct {
    float depth;
    uint32_t index; // keeps equal depths in the file's order
    lander_face face;
} ranked_face;

typedef struct {
    simplifier work;
    point vertices[3 * SIMPLIFY_MAX_FACES];
    ranked_face ranked[LANDER_MAX_FACES];
    lander_face faces[]; // of one shape
} packing_room;

static lander_shape gather_shape(const obj_model *model, lander_shape_id id, lander_face *faces) {
    lander_shape shape = {model->vertices, faces, 0};
    for (uint32_t i = 0; i < model->count.faces; i++)
        if (model->owners[i] == id)
            faces[shape.face_count++] = model->faces[i];
    return shape;
}

static void add_face(lander_shape_pack *pack, lander_shape_id id, lander_face face) {
    pack->owners[pack->face_count] = (uint8_t)id;
    pack->faces_as_read[pack->face_count++] = face;
}

// Each face keeps the length of its normal, which sets how much light it takes.
static void add_simplified(lander_shape_pack *pack, lander_shape_id id, const lander_shape *shape,
                           const packing_room *room) {
    uint32_t first = pack->vertex_count;
    for (const point *p = room->vertices; p < room->vertices + room->work.vertex_count; p++)
        pack->vertices[pack->vertex_count++] =
            (vec3){(fixed)(p->x * TILE), (fixed)(p->y * TILE), (fixed)(p->z * TILE)};
    for (uint32_t i = 0; i < room->work.face_count; i++) {
        lander_face face = shape->faces[room->work.faces[i].source];
        polygon outline = {pack->vertices, .count = 3};
        for (int corner = 0; corner < 3; corner++)
            face.corners[corner] = outline.corners[corner] =
                (uint16_t)(first + room->work.faces[i].corners[corner]);
        face.normal = vec_part(polygon_normal(&outline), lesser(normal_length(face.normal), 1));
        add_face(pack, id, face);
    }
}

// Each shape gets its share of the pack, and the finest grid that leaves no more than that.
static void add_share(lander_shape_pack *pack, lander_shape_id id, const lander_shape *shape,
                      uint32_t all_faces, packing_room *room) {
    const uint64_t spare = LANDER_MAX_FACES - SHAPE_IDS * SMALL_SHAPE;
    uint32_t share = SMALL_SHAPE + (uint32_t)(spare * shape->face_count / all_faces);
    simplify_grid grid = {shape_bounds(shape), SIMPLIFY_NO_GRID, share};
    while (!simplify(&room->work, shape, grid, room->vertices) || room->work.vertex_count > share)
        grid.cells = grid.cells == SIMPLIFY_NO_GRID ? SIMPLIFY_MAX_CELLS : grid.cells * 4 / 5;
    add_simplified(pack, id, shape, room);
}

static int deepest_first(const void *first, const void *second) {
    const ranked_face *a = first;
    const ranked_face *b = second;
    if (a->depth != b->depth)
        return a->depth > b->depth ? -1 : 1;
    return a->index < b->index ? -1 : 1;
}

// The classic view paints in order. It sees scenery from the front, with no face left out, so those
// that look away go first. It sees the ship from any side, but most often from above.
static float painting_depth(const lander_shape *shape, uint32_t face, lander_shape_id id) {
    const float behind_all = 8 * LANDER_MAX_SHAPE_RADIUS;
    bool tumbles = id == LANDER_SHAPE_SHIP || id == LANDER_SHAPE_ROCK;
    point sight = tumbles ? (point){0, 1, 0} : (point){0, 0.3F, 1};
    float depth = !tumbles && point_dot(shape_face_area(shape, face), sight) > 0 ? behind_all : 0;
    for (int corner = 0; corner < 3; corner++)
        depth += point_dot(shape_corner(shape, face, corner), sight);
    return depth;
}

static void sort_for_painting(lander_shape_pack *pack, lander_shape_id id, uint32_t first,
                              ranked_face *ranked) {
    lander_face *faces = &pack->faces_as_read[first];
    lander_shape shape = {pack->vertices, faces, pack->face_count - first};
    for (uint32_t i = 0; i < shape.face_count; i++)
        ranked[i] = (ranked_face){painting_depth(&shape, i, id), i, faces[i]};
    qsort(ranked, shape.face_count, sizeof *ranked, deepest_first);
    for (uint32_t i = 0; i < shape.face_count; i++)
        faces[i] = ranked[i].face;
}

bool pack_model(lander_shape_pack *pack, obj_model *model) {
    packing_room *room = malloc(sizeof *room + model->count.faces * sizeof *room->faces);
    if (!room)
        return false;
    bool fits =
        model->count.vertices <= LANDER_MAX_VERTICES && model->count.faces <= LANDER_MAX_FACES;
    lander_pack_clear(pack);
    if (fits) {
        pack->vertex_count = model->count.vertices;
        memcpy(pack->vertices, model->vertices, pack->vertex_count * sizeof *pack->vertices);
    }
    for (lander_shape_id id = 0; id < (int)SHAPE_IDS; id++) {
        if (id == LANDER_SHAPE_NONE)
            continue;
        lander_shape shape = gather_shape(model, id, room->faces);
        uint32_t first = pack->face_count;
        for (uint32_t i = 0; fits && i < shape.face_count; i++)
            add_face(pack, id, shape.faces[i]);
        if (!fits)
            add_share(pack, id, &shape, model->count.faces, room);
        if (model->is_foreign || !fits)
            sort_for_painting(pack, id, first, room->ranked);
    }
    if (!fits && pack->face_count < model->count.faces)
        error_at(next_note(model), 0, "simplified from %u triangles to %u",
                 (unsigned)model->count.faces, (unsigned)pack->face_count);
    free(room);
    pack_gather(pack);
    return true;
}
