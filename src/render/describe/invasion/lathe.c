#include "render/describe/invasion/lathe.h"

static point placed(const spindle *plan, const int16_t hundredths[3], int copy) {
    point place = {hundredths[0], -(float)hundredths[1], hundredths[2]};
    if (plan->copies == MIRRORED) {
        place.z *= copy ? -1 : 1;
    } else {
        flat way = flat_towards(2 * HALF_TURN * (float)copy / plan->copies);
        place =
            (point){place.x * way.x - place.z * way.z, place.y, place.x * way.z + place.z * way.x};
    }
    return point_times(place, 0.01F);
}

mesh mesh_empty(const point *vertices, const mesh_face *faces) {
    return (mesh){
        .levels = {{.vertices = vertices, .faces = faces}}, .level_count = 1, .is_solid = true};
}

void mesh_take_vertex(mesh *model) {
    point vertex = model->levels->vertices[model->levels->vertex_count++];
    model->box =
        (bounds){point_lesser(model->box.low, vertex), point_greater(model->box.high, vertex)};
    model->radius = greater(model->radius, point_length(vertex));
}

static void add_vertex(model_set *set, mesh *model, point vertex) {
    set->vertices[set->vertex_count++] = vertex;
    mesh_take_vertex(model);
}

static void add_face(model_set *set, mesh_level *level, int a, int b, int c, int colour) {
    point area = triangle_area(level->vertices[a], level->vertices[b], level->vertices[c]);
    set->faces[set->face_count++] = (mesh_face){point_unit(area),
                                                {(uint16_t)a, (uint16_t)b, (uint16_t)c},
                                                (uint8_t)(17 * (colour >> 8)),
                                                (uint8_t)(17 * (colour >> 4 & 15)),
                                                (uint8_t)(17 * (colour & 15))};
    level->face_count++;
}

// Adds the two ends and then the rings, and returns how many rings there are.
static int add_vertices(model_set *set, mesh *model, const spindle *plan, point start, point end) {
    point axis = point_sub(end, start);
    point across =
        axis.x == 0 && axis.z == 0 ? (point){1, 0, 0} : point_unit((point){axis.z, 0, -axis.x});
    point down = point_times(point_cross(point_unit(axis), across), 0.01F * plan->depth);
    add_vertex(set, model, start);
    add_vertex(set, model, end);
    int ring = 0;
    for (; ring < SPINDLE_RINGS && plan->rings[ring].radius > 0; ring++) {
        point middle = point_along(start, axis, 0.01F * plan->rings[ring].along);
        for (int side = 0; side < plan->sides; side++) {
            flat out = flat_scale(flat_towards(2 * HALF_TURN * (float)side / plan->sides),
                                  0.01F * plan->rings[ring].radius);
            add_vertex(set, model, point_along(point_along(middle, across, out.x), down, out.z));
        }
    }
    return ring;
}

static void turn(model_set *set, turned_model *model, const spindle *plan, int copy) {
    mesh_level *level = model->whole.levels;
    point start = placed(plan, plan->start, copy);
    point end = placed(plan, plan->end, copy);
    uint32_t first_face = level->face_count;
    int first = (int)level->vertex_count;
    int rings = add_vertices(set, &model->whole, plan, start, end);
    for (int side = 0; side < plan->sides; side++) {
        int here = first + 2 + side;
        int next = first + 2 + (side + 1) % plan->sides;
        add_face(set, level, first, next, here, plan->rings[0].colour);
        for (int ring = 1; ring < rings; ring++, here += plan->sides, next += plan->sides) {
            int colour = plan->rings[ring].colour;
            add_face(set, level, here, next, next + plan->sides, colour);
            add_face(set, level, here, next + plan->sides, here + plan->sides, colour);
        }
        add_face(set, level, here, next, first + 1, plan->tip);
    }
    model->pieces[model->piece_count++] = (model_piece){
        point_along(start, point_sub(end, start), 0.5F), (uint32_t)first,
        level->vertex_count - (uint32_t)first, first_face, level->face_count - first_face};
}

void lathe_turn_all(model_set *set) {
    for (const spindle *plan = SPINDLES; plan < SPINDLES + SPINDLE_COUNT; plan++) {
        turned_model *model = &set->models[plan->model];
        if (model->piece_count == 0)
            model->whole =
                mesh_empty(&set->vertices[set->vertex_count], &set->faces[set->face_count]);
        for (int copy = 0; copy < (plan->copies == MIRRORED ? 2 : plan->copies); copy++)
            turn(set, model, plan, copy);
    }
}
