#include "render/simplify.h"

#include <string.h>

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
