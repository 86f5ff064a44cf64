#include "render/mesh.h"

#include <string.h>

#include "maths/colour.h"

// How hard a merged vertex is drawn to the middle of its cluster, beside the planes that it should
// lie on. Without it, one on a flat wall could slide anywhere.
static const float PULL_TO_MIDDLE = 0.02F;

bounds shape_bounds(const lander_shape *shape) {
    point first = shape->face_count > 0 ? shape_corner(shape, 0, 0) : (point){0, 0, 0};
    bounds box = {first, first};
    for (uint32_t i = 0; i < shape->face_count; i++) {
        for (int corner = 0; corner < 3; corner++) {
            box.low = point_lesser(box.low, shape_corner(shape, i, corner));
            box.high = point_greater(box.high, shape_corner(shape, i, corner));
        }
    }
    return box;
}

static int cell_along(float value, float low, float high, int cells) {
    return high > low ? min32((int)((value - low) / (high - low) * (float)cells), cells - 1) : 0;
}

// With no grid, each vertex is a cell of its own.
static uint16_t cell_of(const lander_shape *shape, uint32_t face, int corner,
                        const simplify_grid *grid) {
    if (grid->cells == SIMPLIFY_NO_GRID)
        return shape->faces[face].corners[corner];
    point p = shape_corner(shape, face, corner);
    int x = cell_along(p.x, grid->box.low.x, grid->box.high.x, grid->cells);
    int y = cell_along(p.y, grid->box.low.y, grid->box.high.y, grid->cells);
    int z = cell_along(p.z, grid->box.low.z, grid->box.high.z, grid->cells);
    return (uint16_t)((z * grid->cells + y) * grid->cells + x);
}

// The same number for the same corners in the same direction, whichever comes first.
static uint64_t face_key(const uint16_t corners[3]) {
    int first = corners[1] < corners[0];
    first = corners[2] < corners[first] ? 2 : first;
    return (uint64_t)corners[first] << 32 | (uint64_t)corners[(first + 1) % 3] << 16 |
           corners[(first + 2) % 3];
}

// The slot of a face like this one, or the empty slot where it belongs.
static uint16_t *slot_for(simplifier *work, const simple_face *face) {
    uint64_t key = face_key(face->corners);
    uint16_t hash = (uint16_t)(key * 0x9E3779B97F4A7C15U >> 48); // Fibonacci hashing
    while (work->face_of_hash[hash] &&
           face_key(work->faces[work->face_of_hash[hash] - 1].corners) != key)
        hash++;
    return &work->face_of_hash[hash];
}

// Of faces that fall together, the last gives the colour, as it would if they were painted.
static bool keep_face(simplifier *work, const simple_face *face, uint32_t max_faces) {
    uint16_t *slot = slot_for(work, face);
    if (*slot == 0 && work->face_count == max_faces)
        return false;
    if (*slot == 0)
        *slot = (uint16_t)++work->face_count;
    work->faces[*slot - 1] = *face;
    return true;
}

// Their corners are cells, for now.
static bool choose_faces(simplifier *work, const lander_shape *shape, const simplify_grid *grid) {
    memset(work->face_of_hash, 0, sizeof work->face_of_hash);
    work->face_count = 0;
    for (uint32_t i = 0; i < shape->face_count; i++) {
        uint16_t a = cell_of(shape, i, 0, grid);
        uint16_t b = cell_of(shape, i, 1, grid);
        uint16_t c = cell_of(shape, i, 2, grid);
        if (a != b && b != c && c != a &&
            !keep_face(work, &(simple_face){i, {a, b, c}}, grid->max_faces))
            return false;
    }
    return true;
}

// Gives a vertex to each cell that is in use.
static void number_vertices(simplifier *work, const lander_shape *shape, point *vertices) {
    memset(work->vertex_of_cell, 0, sizeof work->vertex_of_cell);
    work->vertex_count = 0;
    for (simple_face *face = work->faces; face < work->faces + work->face_count; face++) {
        for (int corner = 0; corner < 3; corner++) {
            uint16_t *number = &work->vertex_of_cell[face->corners[corner]];
            if (*number == 0) {
                vertices[work->vertex_count] = shape_corner(shape, face->source, corner);
                *number = (uint16_t)++work->vertex_count;
            }
            face->corners[corner] = (uint16_t)(*number - 1);
        }
    }
}

// Adds the plane of a face that has a corner at `vertex`. Larger faces count for more.
static void quadric_add(quadric *sum, point vertex, point area) {
    float weight = point_length(area);
    point normal = point_unit(area);
    sum->a[0] = point_along(sum->a[0], area, normal.x);
    sum->a[1] = point_along(sum->a[1], area, normal.y);
    sum->a[2] = point_along(sum->a[2], area, normal.z);
    sum->b = point_along(sum->b, area, point_dot(normal, vertex));
    sum->sum = point_along(sum->sum, vertex, weight);
    sum->weight += weight;
}

// The point nearest to all the planes, so that corners stay sharp and round things keep their size
// (Lindstrom, 2000). It solves Ap = b by Cramer's rule, with the pull added to both sides.
static point quadric_minimum(const quadric *sum) {
    float share = 1 / sum->weight;
    point x = point_along((point){PULL_TO_MIDDLE, 0, 0}, sum->a[0], share);
    point y = point_along((point){0, PULL_TO_MIDDLE, 0}, sum->a[1], share);
    point z = point_along((point){0, 0, PULL_TO_MIDDLE}, sum->a[2], share);
    point b = point_times(point_along(sum->b, sum->sum, PULL_TO_MIDDLE), share);
    point solution = {point_dot(b, point_cross(y, z)), point_dot(b, point_cross(z, x)),
                      point_dot(b, point_cross(x, y))};
    return point_times(solution, 1 / point_dot(x, point_cross(y, z)));
}

static void place_vertices(simplifier *work, const lander_shape *shape, const simplify_grid *grid,
                           point *vertices) {
    memset(work->clusters, 0, work->vertex_count * sizeof *work->clusters);
    for (uint32_t i = 0; i < shape->face_count; i++) {
        point area = shape_face_area(shape, i);
        for (int corner = 0; corner < 3; corner++) {
            uint16_t number = work->vertex_of_cell[cell_of(shape, i, corner, grid)];
            if (number > 0)
                quadric_add(&work->clusters[number - 1], shape_corner(shape, i, corner), area);
        }
    }
    for (uint32_t i = 0; i < work->vertex_count; i++)
        if (work->clusters[i].weight > 0)
            vertices[i] = point_lesser(
                point_greater(quadric_minimum(&work->clusters[i]), grid->box.low), grid->box.high);
}

bool simplify(simplifier *work, const lander_shape *shape, simplify_grid grid, point *vertices) {
    if (!choose_faces(work, shape, &grid))
        return false;
    number_vertices(work, shape, vertices);
    if (grid.cells == SIMPLIFY_NO_GRID)
        return true;
    if (work->vertex_count > SIMPLIFY_MAX_CLUSTERS)
        return false;
    place_vertices(work, shape, &grid, vertices);
    return true;
}

// What can be told about a shape by looking it over.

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

// Any change of a vertex, a normal or a colour changes it, but for a chance in 2^64.
static uint64_t shapes_fingerprint(const lander_shape *shapes, int count) {
    uint64_t hash = 1;
    for (const lander_shape *shape = shapes; shape < shapes + count; shape++) {
        hash = stir(hash, shape->face_count);
        for (uint32_t i = 0; i < shape->face_count; i++)
            hash = stir(hash, face_hash(shape, &shape->faces[i]));
    }
    return hash;
}

// The levels of detail of a whole set of shapes.

// Cells along each side, for each level that is tried.
static const int GRIDS[MESH_MAX_LEVELS] = {SIMPLIFY_NO_GRID, 32, 22, 15, 10, 7, 5, 4, 3, 2};

static const float UNSEEN_ERROR = 0.5F; // pixels
static const float MOST_OVERDRAW = 24;  // a level's area, over the mean of its box's three sides
static const float GAMMA = 0.55F;

_Static_assert((int)MESH_FACE_BUDGET <= (int)SIMPLIFY_MAX_FACES,
               "one shape may use the whole budget");

// The classic view adds light to a face, so packs have dark colours. A face whose normal is short,
// or points straight down, takes little or none, and has its colour as it is meant to be seen.
static bool expects_light(const lander_face *face) {
    vec3 normal = face->normal;
    float length = normal_length(normal);
    bool points_down = normal.x == 0 && normal.z == 0 && normal.y > 0;
    return length == 0 || (length > SHORT_NORMAL && !points_down);
}

// Brightens all three channels by one factor, which keeps the hue.
static void colour_face(mesh_face *face, const lander_face *source) {
    float levels[] = {lesser(source->red, CHANNEL_MAX), lesser(source->green, CHANNEL_MAX),
                      lesser(source->blue, CHANNEL_MAX)};
    float brightest = greater(levels[0], greater(levels[1], levels[2])) / CHANNEL_MAX;
    float gain = 255.0F / CHANNEL_MAX;
    if (brightest > 0 && expects_light(source))
        gain *= powf(brightest, GAMMA - 1);
    face->red = (uint8_t)lroundf(levels[0] * gain);
    face->green = (uint8_t)lroundf(levels[1] * gain);
    face->blue = (uint8_t)lroundf(levels[2] * gain);
}

static float mean_side_area(bounds box) {
    point size = point_sub(box.high, box.low);
    return (size.x * size.y + size.y * size.z + size.z * size.x) / 3;
}

// Writes the simplifier's faces after those of the set, and returns their area. Faces with none
// are left out.
static float write_faces(mesh_set *set, const lander_shape *shape, mesh_level *level) {
    float total = 0;
    for (uint32_t i = 0; i < set->scratch.face_count; i++) {
        const simple_face *simple = &set->scratch.faces[i];
        const uint16_t *corners = simple->corners;
        point area = triangle_area(level->vertices[corners[0]], level->vertices[corners[1]],
                                   level->vertices[corners[2]]);
        if (point_length(area) == 0)
            continue;
        mesh_face *face = &set->faces[set->face_count + level->face_count++];
        *face = (mesh_face){point_unit(area), .corners = {corners[0], corners[1], corners[2]}};
        colour_face(face, &shape->faces[simple->source]);
        total += point_length(area) / 2;
    }
    return total;
}

// A heap of large faces would take as long to fill as many shapes, so only the last grid may leave
// one. A thin shape can vanish in a coarse grid, and then does without that level.
static void try_level(mesh_set *set, mesh *model, const lander_shape *shape, simplify_grid grid) {
    point *vertices = &set->vertices[set->vertex_count];
    if (!simplify(&set->scratch, shape, grid, vertices))
        return;
    mesh_level level = {vertices, &set->faces[set->face_count],
                        .vertex_count = set->scratch.vertex_count};
    if (grid.cells != SIMPLIFY_NO_GRID)
        level.error =
            point_length(point_sub(grid.box.high, grid.box.low)) / (float)(2 * grid.cells);
    float area = write_faces(set, shape, &level);
    bool is_heap = level.face_count > MESH_FEW_FACES && grid.cells != GRIDS[MESH_MAX_LEVELS - 1] &&
                   area > MOST_OVERDRAW * mean_side_area(grid.box);
    if (is_heap || level.face_count == 0)
        return;
    for (uint32_t i = 0; i < level.vertex_count; i++)
        model->radius = greater(model->radius, point_length(vertices[i]));
    model->levels[model->level_count++] = level;
    set->vertex_count += level.vertex_count;
    set->face_count += level.face_count;
}

static void make_mesh(mesh_set *set, int id, const lander_shape *shape, uint32_t max_faces) {
    mesh *model = &set->meshes[id];
    bool tumbles = id == LANDER_SHAPE_SHIP || id == LANDER_SHAPE_ROCK;
    *model = (mesh){.box = shape_bounds(shape),
                    .is_solid = shape_is_solid(shape),
                    .is_one_sided = !tumbles && shape_is_one_sided(shape)};
    for (int i = 0; i < MESH_MAX_LEVELS; i++) {
        if (model->level_count > 0) {
            uint32_t last = model->levels[model->level_count - 1].face_count;
            if (last <= (id == LANDER_SHAPE_SHIP ? MESH_FEW_SHIP_FACES : MESH_FEW_FACES))
                break;
            max_faces = last / 2;
        }
        try_level(set, model, shape, (simplify_grid){model->box, GRIDS[i], max_faces});
    }
    model->level_count = max32(model->level_count, 1);
}

void mesh_set_init(mesh_set *set) {
    set->meshes[0].level_count = 0;
}

bool mesh_set_update_list(mesh_set *set, const lander_shape *shapes, int count) {
    uint64_t fingerprint = shapes_fingerprint(shapes, count);
    if (set->meshes[0].level_count > 0 && fingerprint == set->fingerprint)
        return false;
    set->fingerprint = fingerprint;
    set->vertex_count = set->face_count = 0;
    // Each shape may overrun its share by its simplest level, which the set allows for twelve
    // times.
    int32_t budget = MESH_FACE_BUDGET - max32(count - LANDER_SHAPE_COUNT, 0) * SIMPLEST_MAX_FACES;
    uint64_t total = 1;
    for (int id = 0; id < count; id++)
        total += shapes[id].face_count;
    for (int id = 0; id < count; id++) {
        const lander_shape *shape = &shapes[id];
        int32_t share = (int32_t)((uint64_t)shape->face_count * (uint32_t)budget / total);
        make_mesh(set, id, shape, (uint32_t)max32(share, SIMPLEST_MAX_FACES));
    }
    return true;
}

const mesh_level *mesh_level_for(const mesh *model, float scale, mesh_detail detail) {
    float affordable = mean_side_area(model->box) * scale * scale / (float)detail;
    const mesh_level *level = model->levels;
    const mesh_level *simplest = &model->levels[model->level_count - 1];
    while (level < simplest &&
           ((float)level->face_count > affordable || level[1].error * scale < UNSEEN_ERROR))
        level++;
    return level;
}
