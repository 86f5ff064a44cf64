#include "render/describe/pieces.h"

#include "render/describe/fire.h"

enum { MOST_SPLINTERS = 32, MOST_WRECK_FACES = 256, WRECK_PARTS = 7 };

static const float GRAVITY = 0.024F;        // in tiles a tick, each tick
static const float SLOWING = 9;             // ticks in which the air takes all but 1 / e of a speed
static const float SETTLED = 200;           // ticks after which nothing moves
static const float LONGEST_SPLINTER = 0.5F; // from its middle to a corner

// A piece in the air or on the ground.
typedef struct {
    point middle;
    point axis;
    float sine, cosine; // of its turn about the axis
    float ground;
    float opacity;
} flight;

bool is_over_sea(const render_scene *scene, point place) {
    float sea = scene_place(scene, (vec3){0, scene->land->sea_level, 0}).y;
    return scene_ground(scene, place) > sea - 0.01F;
}

// Sliding and spinning die away together. How far the piece would by now have fallen through the
// ground serves as the time since it landed: it hops once on land, and sinks in the sea.
static flight flight_after(const render_scene *scene, point start, point velocity, float turn,
                           float age, uint32_t luck) {
    age = lesser(age, SETTLED);
    float spent = 1 - expf(-age / SLOWING);
    point middle = point_along(start, velocity, SLOWING * spent);
    middle.y = start.y + (velocity.y + GRAVITY / 2 * age) * age;
    float ground = scene_ground(scene, middle);
    float depth = middle.y - ground;
    bool sinks = is_over_sea(scene, middle);
    if (depth > 0)
        middle.y = ground - (sinks ? 0 : 0.4F * depth * greater(1 - depth / 2.5F, 0));
    return (flight){
        middle, point_unit(scatter(scramble(luck))), sinf(turn * spent), cosf(turn * spent),
        ground, sinks ? smoothstep(4, 0, depth) : 1};
}

// Rodrigues' formula.
static point turned(const flight *piece, point arm) {
    point along = point_times(piece->axis, point_dot(piece->axis, arm) * (1 - piece->cosine));
    return point_along(point_along(along, arm, piece->cosine), point_cross(piece->axis, arm),
                       piece->sine);
}

// `arms` lead from the piece's middle to the face's corners.
static void add_face(render_scene *scene, const flight *piece, const point arms[3], rgb colour) {
    scene_shard shard = {.colour = colour, .opacity = piece->opacity};
    for (int i = 0; i < 3; i++) {
        shard.corners[i] = point_along(piece->middle, turned(piece, arms[i]), 1);
        shard.corners[i].y = lesser(shard.corners[i].y, piece->ground - 0.02F);
    }
    if (shard.opacity > 0)
        scene_add_shard(scene, &shard);
}

static point face_middle(const mesh_level *level, const mesh_face *face) {
    point sum = {0, 0, 0};
    for (int i = 0; i < 3; i++)
        sum = point_along(sum, level->vertices[face->corners[i]], 1.0F / 3);
    return sum;
}

static void face_arms(const breakage *broken, const mesh_level *level, const mesh_face *face,
                      point middle, point arms[3]) {
    for (int i = 0; i < 3; i++)
        arms[i] = pose_turn(&broken->stance, point_sub(level->vertices[face->corners[i]], middle));
}

static rgb face_colour(const mesh_face *face) {
    return (rgb){face->red, face->green, face->blue};
}

// The finest with no more than so many faces, or else the simplest.
static const mesh_level *level_within(const mesh *model, uint32_t faces) {
    int level = 0;
    while (level + 1 < model->level_count && model->levels[level].face_count > faces)
        level++;
    return &model->levels[level];
}

// `offset` is the piece's place in the mesh. It is thrown outwards and up.
static flight thrown(const render_scene *scene, const breakage *broken, point offset, float force,
                     float turn, uint32_t luck) {
    point arm = pose_turn(&broken->stance, offset);
    point way = point_along(point_unit((point){arm.x, 0, arm.z}), scatter(luck), 0.6F);
    way.y = -mix(0.8F, 1.7F, chance(luck, 3));
    point velocity = point_along(broken->velocity, way, force);
    return flight_after(scene, point_along(broken->stance.origin, arm, 1), velocity, turn,
                        broken->age, luck);
}

// It is brighter while it flies, or a tree's leaves would be lost against the grass.
static rgb in_firelight(rgb colour, float age) {
    float brightest = greater(colour.red, greater(colour.green, colour.blue));
    return rgb_times(colour,
                     lesser(1 + 0.7F * smoothstep(30, 12, age), 255 / greater(brightest, 1)));
}

static void add_splinter(render_scene *scene, const breakage *broken, const mesh_level *level,
                         uint32_t index) {
    const mesh_face *face = &level->faces[index];
    uint32_t luck = scramble(broken->luck + index);
    point middle = face_middle(level, face);
    point arms[3];
    face_arms(broken, level, face, middle, arms);
    float reach =
        greater(point_length(arms[0]), greater(point_length(arms[1]), point_length(arms[2])));
    float size =
        mix(1, LONGEST_SPLINTER / greater(reach, LONGEST_SPLINTER), smoothstep(0, 4, broken->age)) *
        smoothstep(SPLINTER_TICKS, mix(22, 36, chance(luck, 0)), broken->age);
    for (int i = 0; i < 3; i++)
        arms[i] = point_times(arms[i], size);
    flight piece = thrown(scene, broken, middle, 0.22F, mix(6, 14, chance(luck, 1)), luck);
    add_face(scene, &piece, arms, in_firelight(face_colour(face), broken->age));
}

void describe_splinters(render_scene *scene, const breakage *broken) {
    const mesh_level *level = level_within(broken->model, MESH_FEW_FACES);
    uint32_t count = level->face_count < MOST_SPLINTERS ? level->face_count : MOST_SPLINTERS;
    for (uint32_t i = 0; i < count && broken->age < SPLINTER_TICKS; i++)
        add_splinter(scene, broken, level, i * level->face_count / count);
}

// The parts are slices round the mesh's upright, as of a cake.
static int part_holding(point place) {
    float turns = atan2f(place.z, place.x) / (2 * HALF_TURN);
    return round_down(turns * WRECK_PARTS + WRECK_PARTS + 0.5F) % WRECK_PARTS;
}

static point part_middle(const mesh *model, int part) {
    flat way = flat_towards((float)part * 2 * HALF_TURN / WRECK_PARTS);
    return (point){0.45F * model->radius * way.x, 1.3F * model->box.high.y,
                   0.45F * model->radius * way.z};
}

// Each part makes about one whole turn, so that it comes to lie nearly as it was.
void describe_wreckage(render_scene *scene, const breakage *broken) {
    flight parts[WRECK_PARTS];
    for (int part = 0; part < WRECK_PARTS; part++) {
        uint32_t luck = scramble(broken->luck + (uint32_t)part);
        parts[part] = thrown(scene, broken, part_middle(broken->model, part), 0.12F,
                             2 * HALF_TURN + mix(-0.6F, 0.6F, chance(luck, 1)), luck);
    }
    const mesh_level *level = level_within(broken->model, MOST_WRECK_FACES);
    float scorch = smoothstep(0, 25, broken->age);
    for (uint32_t i = 0; i < level->face_count; i++) {
        const mesh_face *face = &level->faces[i];
        int part = part_holding(face_middle(level, face));
        point arms[3];
        face_arms(broken, level, face, part_middle(broken->model, part), arms);
        float shade = 1 - scorch * mix(0.05F, 0.5F, chance(scramble(broken->luck ^ i), 0));
        add_face(scene, &parts[part], arms, rgb_times(face_colour(face), shade));
    }
}

point wreckage_middle(const render_scene *scene, const breakage *broken) {
    return flight_after(scene, broken->stance.origin, broken->velocity, 0, broken->age, 1).middle;
}
