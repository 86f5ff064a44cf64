#include "formats/packing.h"

#include <stdlib.h>
#include <string.h>

#include "base/crc.h"
#include "formats/pack.h"
#include "formats/polygon.h"
#include "formats/shape_names.h"
#include "render/mesh.h"

// After a failure the array is as it was.
static void *resized(void *array, uint32_t count, size_t item_size, bool *has_failed) {
    void *moved = realloc(array, (count + 1) * item_size);
    *has_failed |= !moved;
    return moved ? moved : array;
}

static uint32_t raised(uint32_t limit, uint32_t wanted, uint32_t most) {
    wanted = wanted < most ? wanted : most;
    return limit > wanted ? limit : wanted;
}

bool model_reserve(shape_model *model, model_counts wanted) {
    model_counts *limit = &model->limit;
    limit->vertices = raised(limit->vertices, wanted.vertices, IMPORT_MAX_CORNERS);
    limit->normals = raised(limit->normals, wanted.normals, IMPORT_MAX_CORNERS);
    limit->uvs = raised(limit->uvs, wanted.uvs, IMPORT_MAX_CORNERS);
    limit->faces = raised(limit->faces, wanted.faces, IMPORT_MAX_FACES);
    bool has_failed = false;
#define RESIZE(array, count)                                                                       \
    model->array = resized(model->array, count, sizeof *model->array, &has_failed)
    RESIZE(vertices, limit->vertices);
    RESIZE(traits, limit->vertices);
    RESIZE(normals, limit->normals);
    RESIZE(uvs, limit->uvs);
    RESIZE(faces, limit->faces);
    RESIZE(owners, limit->faces);
    RESIZE(corners, limit->faces);
    RESIZE(swatches, limit->faces);
    return !has_failed;
}

void model_free(shape_model *model) {
    void *arrays[] = {model->vertices, model->traits, model->normals, model->uvs,
                      model->faces,    model->owners, model->corners, model->swatches};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++)
        free(arrays[i]);
}

// Welding. Each shape has a grid of cubes over it, and the first vertex in a cube stands for all.

enum { MOST_WELDED = 1 << 16, SLOT_BITS = 17, FIRST_COARSE_GRID = 512 };

typedef struct {
    vec3 cell;
    uint32_t owner;
} weld_key;

typedef struct {
    vec3 low[SHAPE_IDS], high[SHAPE_IDS];
    uint32_t cube[SHAPE_IDS];       // its side
    uint32_t slots[1 << SLOT_BITS]; // a hash table of vertices, counted from 1
    uint32_t count;
    weld_key keys[MOST_WELDED];
    vec3 vertices[MOST_WELDED];
} welder;

static void measure_shapes(welder *work, const shape_model *model) {
    for (int id = 0; id < SHAPE_IDS; id++)
        work->low[id] = (vec3){INT32_MAX, INT32_MAX, INT32_MAX};
    for (int id = 0; id < SHAPE_IDS; id++)
        work->high[id] = (vec3){INT32_MIN, INT32_MIN, INT32_MIN};
    for (uint32_t i = 0; i < 3 * model->count.faces; i++)
        box_take_in(&work->low[model->owners[i / 3]], &work->high[model->owners[i / 3]],
                    model->vertices[model->corners[i / 3][i % 3]]);
}

static uint32_t span(int32_t low, int32_t high) {
    return (uint32_t)high - (uint32_t)low;
}

// With no cells, a cube is the smallest that there is.
static void lay_grids(welder *work, uint32_t cells) {
    for (int id = 0; id < SHAPE_IDS; id++) {
        vec3 low = work->low[id];
        vec3 high = work->high[id];
        uint32_t longest = raised(span(low.x, high.x), span(low.y, high.y), UINT32_MAX);
        longest = raised(longest, span(low.z, high.z), UINT32_MAX);
        work->cube[id] = 1 + (cells > 0 ? longest / cells : 0);
    }
    work->count = 0;
    memset(work->slots, 0, sizeof work->slots);
}

// False if there is no room for another.
static bool weld_vertex(welder *work, vec3 vertex, uint8_t owner, uint16_t *index) {
    vec3 low = work->low[owner];
    uint32_t cube = work->cube[owner];
    weld_key key = {{(int32_t)(span(low.x, vertex.x) / cube),
                     (int32_t)(span(low.y, vertex.y) / cube),
                     (int32_t)(span(low.z, vertex.z) / cube)},
                    owner};
    uint32_t slot = crc32_add(0, &key, sizeof key) >> (32 - SLOT_BITS);
    while (work->slots[slot] && memcmp(&work->keys[work->slots[slot] - 1], &key, sizeof key) != 0)
        slot = (slot + 1) % (1 << SLOT_BITS);
    if (!work->slots[slot]) {
        if (work->count == MOST_WELDED)
            return false;
        work->keys[work->count] = key;
        work->vertices[work->count] = vertex;
        work->slots[slot] = ++work->count;
    }
    *index = (uint16_t)(work->slots[slot] - 1);
    return true;
}

static bool try_welding(welder *work, shape_model *model, uint32_t cells) {
    lay_grids(work, cells);
    for (uint32_t i = 0; i < model->count.faces; i++)
        for (int corner = 0; corner < 3; corner++)
            if (!weld_vertex(work, model->vertices[model->corners[i][corner]], model->owners[i],
                             &model->faces[i].corners[corner]))
                return false;
    return true;
}

static void drop_collapsed_faces(shape_model *model) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < model->count.faces; i++) {
        const uint16_t *corners = model->faces[i].corners;
        if (corners[0] == corners[1] || corners[1] == corners[2] || corners[2] == corners[0])
            continue;
        model->faces[kept] = model->faces[i];
        model->owners[kept] = model->owners[i];
        model->swatches[kept++] = model->swatches[i];
    }
    model->count.faces = kept;
}

bool model_weld(shape_model *model) {
    welder *work =
        model_reserve(model, (model_counts){.vertices = MOST_WELDED}) ? malloc(sizeof *work) : NULL;
    if (!work)
        return false;
    measure_shapes(work, model);
    uint32_t cells = 0;
    while (!try_welding(work, model, cells))
        cells = cells == 0 ? FIRST_COARSE_GRID : cells * 3 / 4;
    if (cells > 0)
        drop_collapsed_faces(model);
    model->count.vertices = work->count;
    memcpy(model->vertices, work->vertices, work->count * sizeof *work->vertices);
    memset(model->traits, 0, work->count * sizeof *model->traits);
    free(work);
    return true;
}

// Moving a model into a pack, which may have less room.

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

static lander_shape gather_shape(const shape_model *model, lander_shape_id id, lander_face *faces) {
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
            outline.corners[corner] = face.corners[corner] =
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

bool pack_model(lander_shape_pack *pack, shape_model *model, uint32_t faces_read) {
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
    if (!fits && pack->face_count < faces_read)
        error_at(next_note(model), 0, "simplified from %u triangles to %u", (unsigned)faces_read,
                 (unsigned)pack->face_count);
    free(room);
    pack_gather(pack);
    return true;
}

void pack_sort_for_painting(lander_shape_pack *pack) {
    ranked_face *ranked = malloc(LANDER_MAX_FACES * sizeof *ranked);
    if (ranked)
        sort_for_painting(pack, (lander_shape_id)pack->owners[0], 0, ranked);
    free(ranked);
    pack_gather(pack);
}
