#include "render/describe/invasion/models.h"

#define LIMBS(kind) (MODEL_LIMBS + (kind))

// clang-format off
const spindle SPINDLES[] = {
    // model, copies, start, end, sides, depth, tip, rings
    // A dome on three legs, over a sac of spores.
    {ENEMY_SOWER, 1, {0, -5, 0}, {0, 80, 0}, 8, 100, 0xFD7, {{0, 70, 0x421}, {20, 100, 0x732}, {52, 84, 0xF70}, {86, 46, 0xF92}}},
    {ENEMY_SOWER, 3, {50, 10, 0}, {98, -105, 0}, 3, 100, 0xF81, {{40, 19, 0x532}}},
    {LIMBS(ENEMY_SOWER), 1, {0, 10, 0}, {0, -85, 0}, 6, 100, 0xA03, {{35, 44, 0xA03}, {70, 36, 0xF26}}},

    // A thorn that has burst out of a tree, with a crown that turns.
    {ENEMY_SPIRE, 1, {0, -115, 0}, {0, 215, 0}, 5, 100, 0xFCF, {{2, 58, 0x313}, {28, 22, 0x414}, {45, 50, 0xC3A}, {62, 20, 0xF5C}}},
    {ENEMY_SPIRE, 3, {10, -75, 0}, {105, -20, 0}, 3, 100, 0xF5C, {{30, 17, 0x414}}},
    {LIMBS(ENEMY_SPIRE), 3, {35, 40, 0}, {100, 150, 0}, 3, 100, 0xFAE, {{30, 18, 0xC3A}}},

    // A cockpit between two striped blades.
    {ENEMY_GUARD, 1, {-65, 0, 0}, {80, 0, 0}, 6, 90, 0x113, {{15, 30, 0x333}, {45, 46, 0xFC1}, {75, 32, 0xFE4}}},
    {ENEMY_GUARD, 1, {0, 0, -85}, {0, 0, 85}, 4, 60, 0x333, {{4, 16, 0x333}, {96, 16, 0x443}}},
    {ENEMY_GUARD, MIRRORED, {25, -70, 52}, {-25, 85, 122}, 4, 24, 0xFE3, {{22, 42, 0xFE3}, {40, 56, 0xFD1}, {60, 56, 0x221}, {78, 42, 0xFD1}}},

    // A flying wing with two engines.
    {ENEMY_BOMBER, 1, {-70, 0, 0}, {85, 0, 0}, 6, 75, 0xEDF, {{30, 32, 0x537}, {62, 36, 0x96F}, {84, 22, 0x214}}},
    {ENEMY_BOMBER, MIRRORED, {18, 0, 0}, {-48, 10, 140}, 4, 26, 0xEDF, {{14, 54, 0x74D}, {55, 36, 0xA7F}, {80, 25, 0x74D}}},
    {ENEMY_BOMBER, MIRRORED, {-62, -8, 55}, {45, -8, 55}, 5, 100, 0x214, {{4, 14, 0xF9F}, {80, 18, 0x426}}},
    {ENEMY_BOMBER, MIRRORED, {-35, 5, 10}, {-78, 58, 34}, 4, 100, 0xB9F, {{30, 14, 0x74D}}},

    // A sting with three blades, which spin about it.
    {ENEMY_SWARM, 1, {-95, 0, 0}, {135, 0, 0}, 5, 100, 0xFFC, {{22, 42, 0xCF2}, {40, 50, 0x121}, {60, 38, 0xCF2}}},
    {LIMBS(ENEMY_SWARM), 3, {15, 0, 0}, {135, -50, 0}, 4, 30, 0xDF4, {{40, 42, 0x7A1}}},

    // A needle with wings that sweep forwards.
    {ENEMY_HUNTER, 1, {-90, 0, 0}, {160, 0, 0}, 5, 90, 0xFEE, {{8, 22, 0x211}, {35, 36, 0xD11}, {55, 26, 0x211}, {78, 14, 0xF33}}},
    {ENEMY_HUNTER, MIRRORED, {-60, 0, 5}, {55, -22, 140}, 4, 28, 0xFEE, {{28, 42, 0xB11}, {72, 20, 0xF33}}},
    {ENEMY_HUNTER, MIRRORED, {-40, 5, 8}, {-110, 80, 40}, 4, 100, 0xF33, {{30, 17, 0x211}}},

    // A ringed grub that is all mouth, with fangs that turn.
    {ENEMY_LEECH, 1, {-10, 0, 0}, {45, 0, 0}, 7, 100, 0x012, {{20, 48, 0x066}, {75, 68, 0x2EC}, {125, 56, 0xBFE}, {120, 40, 0xF6A}}},
    {ENEMY_LEECH, 1, {15, 0, 0}, {-80, -12, 0}, 7, 100, 0x066, {{35, 50, 0x066}, {70, 46, 0x2EC}}},
    {ENEMY_LEECH, 1, {-50, -8, 0}, {-160, 30, 0}, 5, 100, 0xBFE, {{25, 34, 0x066}, {55, 25, 0x2EC}}},
    {LIMBS(ENEMY_LEECH), 4, {58, 35, 0}, {82, 130, 0}, 3, 100, 0xEFF, {{30, 17, 0x2EC}}},

    // A bowl, and a lid that lifts off its core.
    {ENEMY_CARRIER, 1, {0, -85, 0}, {0, -8, 0}, 12, 100, 0x412, {{35, 22, 0xE15}, {50, 58, 0x334}, {82, 100, 0x778}, {105, 104, 0xE15}}},
    {ENEMY_CARRIER, 6, {62, -30, 0}, {80, -88, 0}, 3, 100, 0xDDE, {{25, 11, 0x334}}},
    {LIMBS(ENEMY_CARRIER), 1, {0, -4, 0}, {0, 70, 0}, 12, 100, 0xEEF, {{3, 98, 0x412}, {30, 78, 0xDDE}, {40, 48, 0x99B}, {66, 36, 0x223}}},
    {LIMBS(ENEMY_CARRIER), 3, {22, 35, 0}, {34, 108, 0}, 3, 100, 0xE15, {{25, 9, 0x334}, {70, 5, 0xDDE}}},

    {ENEMY_BOMB, 1, {0, -75, 0}, {0, 75, 0}, 6, 100, 0x426, {{22, 60, 0x214}, {50, 76, 0x426}, {78, 60, 0xC9F}}},
    {ENEMY_BOMB, 4, {50, 0, 0}, {130, 0, 0}, 3, 100, 0xFFF, {{20, 20, 0x214}}},

    {ENEMY_POD, 1, {0, -90, 0}, {0, 90, 0}, 7, 100, 0xFDB, {{18, 58, 0x334}, {42, 84, 0xF53}, {58, 84, 0x223}, {82, 58, 0xF75}}},
    {ENEMY_POD, MIRRORED, {40, 0, 26}, {130, 0, 26}, 4, 100, 0xF75, {{10, 16, 0x334}, {95, 13, 0xDDE}}},

    // A bell with an eye, and claws that turn.
    {ENEMY_SNATCHER, 1, {0, -15, 0}, {0, 95, 0}, 7, 100, 0xBFE, {{0, 50, 0x022}, {12, 88, 0x066}, {45, 66, 0x2EC}, {80, 44, 0x1BA}}},
    {ENEMY_SNATCHER, 1, {30, 40, 0}, {95, 36, 0}, 6, 100, 0xF22, {{62, 26, 0xFFF}}},
    {LIMBS(ENEMY_SNATCHER), 3, {62, 0, 0}, {112, -75, 0}, 3, 100, 0x2EC, {{35, 15, 0x066}}},
    {LIMBS(ENEMY_SNATCHER), 3, {110, -62, 0}, {35, -135, 0}, 3, 100, 0xFFF, {{20, 13, 0x2EC}}},

    // A beetle's shell over a skirt of plates, with a crest that turns. Its legs and sacs are apart.
    {ENEMY_STRIDER, 1, {0, -60, 0}, {0, 78, 0}, 10, 100, 0xFB6, {{8, 62, 0x412}, {38, 104, 0x533}, {62, 92, 0xE62}, {88, 52, 0xF83}}},
    {ENEMY_STRIDER, 8, {92, 0, 0}, {74, -108, 0}, 4, 100, 0xFDB, {{18, 24, 0x422}, {62, 17, 0x733}}},
    {LIMBS(ENEMY_STRIDER), 3, {18, 60, 0}, {62, 135, 0}, 4, 100, 0xFFE, {{25, 13, 0x422}, {60, 9, 0xF83}}},

    // A long skull with swept horns and a jaw, before a hood.
    {ENEMY_SERPENT, 1, {-105, 10, 0}, {185, 10, 0}, 7, 78, 0xEFC, {{14, 70, 0x142}, {44, 88, 0x3B5}, {50, 70, 0xF22}, {92, 30, 0x173}}},
    {ENEMY_SERPENT, 1, {-20, -35, 0}, {150, -85, 0}, 5, 50, 0xFFF, {{30, 52, 0x142}, {80, 28, 0xA22}}},
    {ENEMY_SERPENT, MIRRORED, {0, 40, 20}, {-110, 250, 70}, 4, 100, 0xFFE, {{22, 26, 0x142}}},
    {ENEMY_SERPENT, MIRRORED, {-40, 20, 20}, {-90, 185, 175}, 4, 130, 0xFE3, {{30, 36, 0x031}, {62, 18, 0x284}}},
    {ENEMY_SERPENT, MIRRORED, {-40, 0, 30}, {-100, 50, 230}, 4, 160, 0xFE3, {{30, 32, 0x031}, {62, 16, 0x284}}},
    {ENEMY_COIL, 1, {-135, 0, 0}, {125, 0, 0}, 7, 100, 0x142, {{14, 52, 0xFE3}, {40, 92, 0x3B5}, {68, 98, 0x5E7}, {88, 66, 0x284}}},
    {ENEMY_COIL, 1, {30, 60, 0}, {-75, 185, 0}, 4, 100, 0xFE3, {{30, 22, 0x284}}},
    {ENEMY_COIL, MIRRORED, {25, 0, 60}, {-70, -15, 170}, 4, 22, 0xFE3, {{35, 42, 0x284}}},

    // An iron keep that glows through its slits, between four towers and under a turret.
    {ENEMY_BASTION, 1, {0, -62, 0}, {0, 52, 0}, 8, 100, 0x8A5, {{2, 118, 0x121}, {58, 98, 0x363}, {68, 92, 0xDF3}, {104, 100, 0x242}}},
    {ENEMY_BASTION, 4, {92, -62, 0}, {165, 175, 0}, 4, 100, 0xAC6, {{0, 48, 0x111}, {44, 32, 0x242}, {50, 30, 0xDF3}, {78, 13, 0x111}}},
    {LIMBS(ENEMY_BASTION), 1, {0, 48, 0}, {0, 205, 0}, 6, 100, 0x8A5, {{2, 58, 0x121}, {28, 50, 0x363}, {38, 54, 0xDF3}, {56, 22, 0x242}}},
    {LIMBS(ENEMY_BASTION), 3, {35, 78, 0}, {112, 100, 0}, 4, 100, 0xDF3, {{10, 13, 0x121}, {95, 10, 0x121}}},

    // An eye under a crown, between tusks. Its wings are apart, and are made of plumes.
    {ENEMY_SOVEREIGN, 1, {0, -112, 0}, {0, 85, 0}, 10, 100, 0x102, {{26, 66, 0x102}, {58, 104, 0x213}, {84, 84, 0x314}, {92, 88, 0xD92}}},
    {ENEMY_SOVEREIGN, 1, {60, 0, 0}, {112, 0, 0}, 4, 52, 0xFFB, {{62, 96, 0x102}, {80, 80, 0xF13}, {94, 48, 0xF92}}},
    {ENEMY_SOVEREIGN, 1, {108, -42, 0}, {108, 42, 0}, 4, 100, 0x101, {{50, 12, 0x101}}},
    {ENEMY_SOVEREIGN, MIRRORED, {55, -20, 70}, {120, -112, 48}, 4, 100, 0xFD4, {{25, 18, 0x213}}},
    {LIMBS(ENEMY_SOVEREIGN), 7, {72, 62, 0}, {112, 190, 0}, 4, 100, 0xFE8, {{20, 17, 0x852}, {60, 8, 0xD92}}},
    {LIMBS(ENEMY_SOVEREIGN), 1, {0, 80, 0}, {0, 250, 0}, 5, 100, 0xF36, {{42, 28, 0xA03}}},
    {MODEL_PLUME, 1, {0, 0, 0}, {100, 0, 0}, 4, 250, 0xFC4, {{30, 3, 0x213}, {52, 3, 0x416}, {70, 2, 0x914}, {86, 1, 0xF23}}},

    {MODEL_LEG, 1, {-6, 0, 0}, {104, 0, 0}, 4, 100, 0x211, {{12, 8, 0xFDB}, {30, 6, 0xE62}, {80, 3, 0x533}}},

    // A barrel, a buckler, a missile and a star.
    {MODEL_DROP + DROP_FUEL, 1, {0, -80, 0}, {0, 80, 0}, 6, 100, 0xFFF, {{0, 58, 0x2A4}, {36, 66, 0x4E6}, {64, 66, 0xFFF}, {100, 58, 0x4E6}}},
    {MODEL_DROP + DROP_SHIELD, 1, {-30, 0, 0}, {30, 0, 0}, 6, 115, 0xFFF, {{15, 40, 0xFFF}, {50, 90, 0x4AF}, {85, 40, 0x4AF}}},
    {MODEL_MISSILE, 1, {0, -100, 0}, {0, 125, 0}, 5, 100, 0x28F, {{0, 20, 0x333}, {70, 26, 0xFFF}}},
    {MODEL_MISSILE, 3, {5, -30, 0}, {68, -112, 0}, 3, 100, 0x28F, {{45, 20, 0x28F}}},
    {MODEL_DROP + DROP_BLAST, 1, {0, -115, 0}, {0, 115, 0}, 4, 100, 0xFFF, {{50, 36, 0xFD5}}},
    {MODEL_DROP + DROP_BLAST, 4, {0, 0, 0}, {115, 0, 0}, 4, 100, 0xFE9, {{20, 30, 0xFD5}}},

    {MODEL_ARM, 1, {50, 0, 0}, {135, 0, 0}, 4, 70, 0xE15, {{35, 17, 0x334}, {85, 8, 0x778}}},
    {MODEL_GATE, 10, {100, 0, -33}, {100, 0, 33}, 4, 100, 0x888, {{22, 9, 0x888}, {78, 9, 0xFFF}}},
    {MODEL_GUN, 3, {42, -90, 0}, {42, 100, 0}, 5, 100, 0xFFF, {{0, 26, 0x333}, {62, 26, 0xF76}}},
    {MODEL_TORCH, 1, {0, -90, 0}, {0, 125, 0}, 6, 100, 0xF51, {{14, 48, 0xFFD}, {36, 62, 0xFE6}, {62, 34, 0xFA3}}},
    {MODEL_SIGHT, 4, {22, 0, 0}, {110, 0, 0}, 4, 100, 0xFFF, {{80, 32, 0xC9F}}},

    // Scenery, whose size is a tile.
    {MODEL_TWISTED_TREE, 1, {-8, -20, 0}, {30, 105, 8}, 3, 100, 0x313, {{15, 24, 0x202}}},
    {MODEL_TWISTED_TREE, 1, {26, 70, 5}, {-42, 175, -10}, 3, 100, 0xF8C, {{20, 14, 0x313}}},
    {MODEL_TWISTED_TREE, MIRRORED, {12, 50, 0}, {42, 135, 52}, 3, 100, 0xE26, {{35, 10, 0x313}}},
    {MODEL_THORNS, MIRRORED, {5, -15, 5}, {-12, 62, 26}, 3, 100, 0xF9C, {{30, 13, 0x414}}},
    {MODEL_FLOWERS, 3, {25, -8, 0}, {34, 24, 0}, 3, 100, 0xFFE, {{80, 12, 0xFD3}}},
};
// clang-format on

const int SPINDLE_COUNT = sizeof SPINDLES / sizeof *SPINDLES;

// Turns the table of spindles into meshes.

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

// A solid with one level, whose vertices and faces will be put at these places.
static mesh mesh_empty(const point *vertices, const mesh_face *faces) {
    return (mesh){
        .levels = {{.vertices = vertices, .faces = faces}}, .level_count = 1, .is_solid = true};
}

// Counts the vertex that has been put after its last, and grows its bounds to hold it.
static void mesh_take_vertex(mesh *model) {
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
    point across = axis.x == 0 && axis.z == 0 ? (point){1, 0, 0} : point_aside(axis);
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

// Meshes that are put together for one picture.

const mesh *assembly_begin(mesh_assembly *assembly) {
    mesh *made = &assembly->meshes[assembly->mesh_count++];
    *made = mesh_empty(&assembly->vertices[assembly->vertex_count],
                       &assembly->faces[assembly->face_count]);
    return made;
}

// A closed spindle has no more vertices than faces, so only the faces need be counted.
static void add(mesh_assembly *assembly, const mesh_level *source, model_piece span, pose fitting) {
    if (assembly->face_count + span.face_count > ASSEMBLY_FACES)
        return;
    mesh *made = &assembly->meshes[assembly->mesh_count - 1];
    float per_size = 1 / point_length(fitting.x);
    for (uint32_t i = 0; i < span.face_count; i++) {
        mesh_face face = source->faces[span.first_face + i];
        face.normal = point_times(pose_turn(&fitting, face.normal), per_size);
        for (int corner = 0; corner < 3; corner++)
            face.corners[corner] =
                (uint16_t)(face.corners[corner] - span.first_vertex + made->levels->vertex_count);
        assembly->faces[assembly->face_count++] = face;
    }
    made->levels->face_count += span.face_count;
    for (uint32_t i = 0; i < span.vertex_count; i++) {
        point vertex = pose_turn(&fitting, source->vertices[span.first_vertex + i]);
        assembly->vertices[assembly->vertex_count++] = point_along(fitting.origin, vertex, 1);
        mesh_take_vertex(made);
    }
}

void assembly_add(mesh_assembly *assembly, const turned_model *part, pose fitting) {
    const mesh_level *whole = part->whole.levels;
    add(assembly, whole,
        (model_piece){.vertex_count = whole->vertex_count, .face_count = whole->face_count},
        fitting);
}

void assembly_add_piece(mesh_assembly *assembly, const turned_model *model, int piece) {
    model_piece span = model->pieces[piece];
    add(assembly, model->whole.levels, span,
        (pose){point_times(span.middle, -1), {1, 0, 0}, {0, 1, 0}, {0, 0, 1}});
}
