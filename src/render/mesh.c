#include "render/mesh.h"

#include "maths/colour.h"
#include "render/inspect.h"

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
    return length == 0 || (length > 0.5F && !points_down);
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
        const simple_face *kept = &set->scratch.faces[i];
        const uint16_t *corners = kept->corners;
        point area = triangle_area(level->vertices[corners[0]], level->vertices[corners[1]],
                                   level->vertices[corners[2]]);
        if (point_length(area) == 0)
            continue;
        mesh_face *face = &set->faces[set->face_count + level->face_count++];
        *face = (mesh_face){point_unit(area), .corners = {corners[0], corners[1], corners[2]}};
        colour_face(face, &shape->faces[kept->source]);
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

static void make_mesh(mesh_set *set, lander_shape_id id, const lander_shape *shape,
                      uint32_t max_faces) {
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

bool mesh_set_update(mesh_set *set, const lander_shapes *shapes) {
    uint64_t fingerprint = shapes_fingerprint(shapes);
    if (set->meshes[0].level_count > 0 && fingerprint == set->fingerprint)
        return false;
    set->fingerprint = fingerprint;
    set->vertex_count = set->face_count = 0;
    uint64_t total = 1;
    for (int id = 0; id < LANDER_SHAPE_COUNT; id++)
        total += shapes->shape[id].face_count;
    for (lander_shape_id id = 0; id < LANDER_SHAPE_COUNT; id++) {
        const lander_shape *shape = &shapes->shape[id];
        int32_t share = (int32_t)((uint64_t)shape->face_count * MESH_FACE_BUDGET / total);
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
