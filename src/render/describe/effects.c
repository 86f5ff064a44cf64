#include "render/describe/effects.h"

enum {
    JOLT_TICKS = 6,
    BILLOWS = 8,
    SPARKS_PER_TILE = 12,
    TONGUES = 6,
    TONGUE_TICKS = 8,
    PUFFS = 10,
    PUFF_TICKS = 64
};

static const rgb WHITE_HOT = {255, 250, 225};
static const rgb GOLD = {255, 185, 45};
static const rgb EMBER = {215, 45, 5};
static const rgb SOOT = {62, 58, 60};

rgb fire_glow(float heat) {
    heat = saturate(heat);
    return heat < 0.5F ? rgb_mix(EMBER, GOLD, 2 * heat) : rgb_mix(GOLD, WHITE_HOT, 2 * heat - 1);
}

float fire_flicker(const render_scene *scene, uint32_t seed) {
    float beat = 2 * scene->time;
    uint32_t whole = (uint32_t)beat;
    return mix(chance(scramble(seed + whole), 0), chance(scramble(seed + whole + 1), 0),
               beat - (float)whole);
}

point scatter(uint32_t seed) {
    return (point){2 * chance(seed, 0) - 1, 2 * chance(seed, 1) - 1, 2 * chance(seed, 2) - 1};
}

stream_item stream_item_of(const render_scene *scene, int ticks, int index, int count) {
    float laps = scene->time / (float)ticks + (float)index / (float)count;
    int lap = (int)laps;
    float age = laps - (float)lap;
    return (stream_item){age, lesser(6 * age, 1) * lesser(1.5F * (1 - age), 1),
                         scramble((uint32_t)(lap % (TIME_LOOP / ticks) * count + index + 1))};
}

void describe_spark(render_scene *scene, point place, point heading, float heat) {
    scene_add_particle(scene,
                       &(scene_particle){place, point_times(heading, 0.55F),
                                         .radius = mix(0.045F, 0.075F, heat), .core = 0.4F,
                                         .body = fire_glow(heat), .glow = fire_glow(heat / 4),
                                         .opacity = saturate(5 * heat)});
}

// Rises from 0 to 1, fast at first, as a thing does that is thrown against the air.
static float swell(float age, float ticks) {
    return 1 - expf(-age / ticks);
}

static void add_sparks(render_scene *scene, const explosion *bang) {
    const float slowing = 6;
    for (uint32_t i = 0; (float)i < SPARKS_PER_TILE * bang->size + 3; i++) {
        uint32_t seed = scramble(bang->seed + i);
        float heat = 1 - bang->age / mix(7, 17, chance(seed, 3));
        if (heat <= 0)
            continue;
        point reach = point_times(scatter(seed), 1 + 2.2F * bang->size);
        reach.y = -fabsf(reach.y) - 0.3F;
        float flown = swell(bang->age + 0.3F, slowing);
        point place = point_along(bang->middle, reach, flown);
        point heading = point_times(reach, (1 - flown) / slowing);
        place.y += 0.006F * bang->age * bang->age;
        heading.y += 0.012F * bang->age;
        describe_spark(scene, place, heading, heat);
    }
}

// A ball of fire that swells, cools to smoke and drifts up.
static void add_billow(render_scene *scene, const explosion *bang, uint32_t seed) {
    float life = mix(0.6F, 1, chance(seed, 3)) * EXPLOSION_TICKS * lesser(0.3F + bang->size, 1);
    float spent = bang->age / life;
    if (spent >= 1)
        return;
    float grown = swell(bang->age + 0.6F, 2);
    float heat = mix(0.5F, 1.25F, chance(scramble(seed), 0)) - 2 * spent;
    float sooty = smoothstep(0.25F, -0.2F, heat);
    point middle = point_along(bang->middle, scatter(seed), 0.7F * bang->size * grown);
    middle.y -= bang->size * (0.15F + 1.1F * spent);
    scene_add_particle(
        scene, &(scene_particle){middle, .radius = bang->size * (0.52F * grown + 0.3F * spent),
                                 .mist = 1, .body = rgb_mix(fire_glow(heat), SOOT, sooty),
                                 .glow = rgb_times(fire_glow(heat / 2), 0.3F * (1 - sooty)),
                                 .opacity = smoothstep(1, 0.2F, spent)});
}

static void add_light(render_scene *scene, const explosion *bang) {
    float near_ground =
        smoothstep(4 * bang->size, bang->size, scene_ground(scene, bang->middle) - bang->middle.y);
    float light = smoothstep(10, 0, bang->age);
    if (light * near_ground > 0)
        scene_add_patch(scene,
                        &(scene_particle){bang->middle, .radius = 2 * bang->size,
                                          .glow = {220, 80, 15}, .opacity = light * near_ground});
    float flash = smoothstep(3, 0, bang->age);
    if (flash > 0 && !bang->is_calm)
        scene_add_particle(scene, &(scene_particle){bang->middle, .radius = 1.4F * bang->size,
                                                    .glow = fire_glow(0.8F), .opacity = flash});
}

void describe_explosion(render_scene *scene, const explosion *bang) {
    if (bang->age >= EXPLOSION_TICKS)
        return;
    add_light(scene, bang);
    for (uint32_t i = 0; (float)i < BILLOWS * lesser(bang->size, 1.5F); i++)
        add_billow(scene, bang, scramble(~bang->seed + i));
    add_sparks(scene, bang);
}

void describe_blaze(render_scene *scene, point foot, float strength, uint32_t seed) {
    scene_add_patch(
        scene, &(scene_particle){foot, .radius = 1.6F, .glow = {170, 75, 15},
                                 .opacity = strength * mix(0.6F, 1, fire_flicker(scene, seed))});
    for (int i = 0; i < TONGUES; i++) {
        stream_item tongue = stream_item_of(scene, TONGUE_TICKS, i, TONGUES);
        point middle = point_along(foot, scatter(tongue.seed), 0.45F * (1 - tongue.age));
        middle.y = foot.y - 0.2F - 1.3F * strength * tongue.age;
        scene_add_particle(scene, &(scene_particle){middle,
                                                    {0, 0.12F, 0},
                                                    .radius = mix(0.48F, 0.16F, tongue.age),
                                                    .mist = 0.8F,
                                                    .body = fire_glow(0.7F - tongue.age),
                                                    .glow = fire_glow(0.2F),
                                                    .opacity = strength * tongue.presence});
    }
    for (int i = 0; i < PUFFS; i++) {
        stream_item puff = stream_item_of(scene, PUFF_TICKS, i, PUFFS);
        point middle = point_along(foot, scatter(puff.seed), 0.45F * puff.age);
        middle.x += puff.age * puff.age;
        middle.y -= mix(0.7F, 4.5F, puff.age);
        scene_add_particle(
            scene, &(scene_particle){middle, .radius = mix(0.35F, 0.95F, puff.age), .mist = 1,
                                     .body = rgb_times(SOOT, 1 + puff.age), .is_lit = true,
                                     .opacity = 0.7F * strength * puff.presence});
    }
}

float explosion_jolt(vec3 offset, float size, float age) {
    float left = linearstep(JOLT_TICKS, 0, age / size);
    return 0.25F * size * smoothstep(20, 3, point_length(point_from(offset)) / size) *
           (left * left);
}

// A mesh that flies apart, as a function of its age in ticks.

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
                           float age, uint32_t seed) {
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
        middle, point_unit(scatter(scramble(seed))), sinf(turn * spent), cosf(turn * spent),
        ground, sinks ? smoothstep(4, 0, depth) : 1};
}

// Rodrigues' formula.
static point turned(const flight *piece, point arm) {
    point along = point_times(piece->axis, point_dot(piece->axis, arm) * (1 - piece->cosine));
    return point_along(point_along(along, arm, piece->cosine), point_cross(piece->axis, arm),
                       piece->sine);
}

// `arms` lead from the piece's middle to the face's corners. One that flies by the eye fades, lest
// it cover the picture.
static void add_face(render_scene *scene, const flight *piece, const point arms[3], rgb colour) {
    scene_shard shard = {.colour = colour,
                         .opacity = piece->opacity * smoothstep(2, 5, point_length(piece->middle))};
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
                     float turn, uint32_t seed) {
    point arm = pose_turn(&broken->stance, offset);
    point way = point_along(point_unit((point){arm.x, 0, arm.z}), scatter(seed), 0.6F);
    way.y = -mix(0.8F, 1.7F, chance(seed, 3));
    point velocity = point_along(broken->velocity, way, force);
    return flight_after(scene, point_along(broken->stance.origin, arm, 1), velocity, turn,
                        broken->age, seed);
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
    uint32_t seed = scramble(broken->seed + index);
    point middle = face_middle(level, face);
    point arms[3];
    face_arms(broken, level, face, middle, arms);
    float reach =
        greater(point_length(arms[0]), greater(point_length(arms[1]), point_length(arms[2])));
    float size =
        mix(1, LONGEST_SPLINTER / greater(reach, LONGEST_SPLINTER), smoothstep(0, 4, broken->age)) *
        smoothstep(SPLINTER_TICKS, mix(22, 36, chance(seed, 0)), broken->age);
    for (int i = 0; i < 3; i++)
        arms[i] = point_times(arms[i], size);
    flight piece = thrown(scene, broken, middle, 0.22F, mix(6, 14, chance(seed, 1)), seed);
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
void describe_wreckage(render_scene *scene, const breakage *broken, scene_tint tint) {
    flight parts[WRECK_PARTS];
    for (int part = 0; part < WRECK_PARTS; part++) {
        uint32_t seed = scramble(broken->seed + (uint32_t)part);
        parts[part] = thrown(scene, broken, part_middle(broken->model, part), 0.12F,
                             2 * HALF_TURN + mix(-0.6F, 0.6F, chance(seed, 1)), seed);
    }
    const mesh_level *level = level_within(broken->model, MOST_WRECK_FACES);
    float scorch = smoothstep(0, 25, broken->age);
    for (uint32_t i = 0; i < level->face_count; i++) {
        const mesh_face *face = &level->faces[i];
        int part = part_holding(face_middle(level, face));
        point arms[3];
        face_arms(broken, level, face, part_middle(broken->model, part), arms);
        float shade = 1 - scorch * mix(0.05F, 0.5F, chance(scramble(broken->seed ^ i), 0));
        add_face(scene, &parts[part], arms,
                 rgb_times(rgb_mix(face_colour(face), tint.colour, tint.amount), shade));
    }
}

point wreckage_middle(const render_scene *scene, const breakage *broken) {
    return flight_after(scene, broken->stance.origin, broken->velocity, 0, broken->age, 1).middle;
}

void describe_confetti(render_scene *scene, point middle, float size, float age, uint32_t seed) {
    enum { PIECES = 48, TICKS = 24 };
    static const uint32_t COLOURS[] = {0xFFD83C, 0xFF5070, 0x60F0A0, 0xFFFFFF, 0x40B8FF, 0xFF9020};
    for (uint32_t i = 0; i < PIECES && age > 0 && age < TICKS; i++) {
        uint32_t dice = scramble(seed * PIECES + i);
        point way = point_times(point_unit(scatter(dice)), 0.7F * chance(dice, 3) + 0.2F);
        way.y -= 0.9F;
        point place = point_along(middle, way, size * age / (age + 2));
        place.y += 0.003F * age * age;
        flat spin = flat_scale(flat_towards(age * way.x + (float)i), 0.03F * size);
        scene_add_particle(
            scene,
            &(scene_particle){place,
                              {spin.x, spin.z, 0},
                              0.024F * size,
                              .core = 0.8F,
                              .body = rgb_from(COLOURS[i % (sizeof COLOURS / sizeof *COLOURS)]),
                              .opacity = smoothstep(TICKS, 0.6F * TICKS, age)});
    }
}

// The flame on a ship's engine.

enum { LAYERS = 4, EMBERS = 7, EMBER_TICKS = 4, WISPS = 10, WISP_TICKS = 16 };

static const point MOUTH = {0.05F, 0.3125F, 0}; // of the engine, on the ship's own axes

// The flame runs from the engine's mouth along the ship's belly axis.
typedef struct {
    point mouth, axis;
    float length;
    float strength; // fades all of it as the engine dies
} jet;

// Each layer is longer, wider and cooler than the last, and all start at the mouth.
static void add_plume(render_scene *scene, const jet *flame) {
    for (int i = LAYERS - 1; i >= 0; i--) {
        float out = (float)i / (LAYERS - 1);
        float half = flame->length * mix(0.2F, 0.5F, out);
        float radius = mix(0.17F, 0.3F, out) * mix(0.75F, 1, lesser(flame->length, 1));
        scene_add_particle(
            scene, &(scene_particle){point_along(flame->mouth, flame->axis, half + 0.03F),
                                     point_times(flame->axis, half), radius,
                                     .mist = mix(1, 0.45F, out), .body = fire_glow(1 - 0.85F * out),
                                     .glow = rgb_times(fire_glow(0.6F - 0.6F * out), 0.5F),
                                     .opacity = flame->strength});
    }
}

static void add_embers(render_scene *scene, const jet *flame) {
    for (int i = 0; i < EMBERS; i++) {
        stream_item ember = stream_item_of(scene, EMBER_TICKS, i, EMBERS);
        point way =
            point_times(point_along(flame->axis, scatter(ember.seed), 0.16F), flame->length);
        describe_spark(scene, point_along(flame->mouth, way, mix(0.4F, 1.4F, ember.age)),
                       point_times(way, 0.12F), 0.7F * flame->strength * (1 - ember.age));
    }
}

// Close to the ground it lights it, and blows dust or spray outwards.
static void add_wash(render_scene *scene, const jet *flame, float power) {
    point below = point_along(flame->mouth, flame->axis, 0.7F);
    float ground = scene_ground(scene, below);
    float height = ground - below.y;
    if (height >= 4)
        return;
    scene_add_patch(scene, &(scene_particle){below, .radius = 1.5F, .glow = {190, 105, 30},
                                             .opacity = power * smoothstep(4, 0, height)});
    float blown = 0.45F * flame->strength * smoothstep(1.6F, 0.2F, height);
    rgb colour = is_over_sea(scene, below) ? (rgb){230, 240, 250} : (rgb){205, 195, 165};
    for (int i = 0; i < WISPS && blown > 0; i++) {
        stream_item wisp = stream_item_of(scene, WISP_TICKS, i, WISPS);
        flat way = flat_scale(flat_towards(2 * HALF_TURN * chance(wisp.seed, 0)),
                              mix(0.5F, 2.2F, sqrtf(wisp.age)));
        point middle = {below.x + way.x, ground - mix(0.1F, 0.35F, wisp.age), below.z + way.z};
        scene_add_particle(scene, &(scene_particle){middle, .radius = mix(0.2F, 0.5F, wisp.age),
                                                    .mist = 1, .body = colour, .is_lit = true,
                                                    .opacity = blown * wisp.presence});
    }
}

void describe_flame(render_scene *scene, const pose *ship, float power) {
    float strength = smoothstep(0.04F, 0.16F, power);
    if (strength <= 0)
        return;
    point mouth = point_along(ship->origin, pose_turn(ship, MOUTH), 1);
    float length = mix(0.25F, 1.9F, power) * mix(0.85F, 1, fire_flicker(scene, 0));
    float room = greater(scene_ground(scene, mouth) - mouth.y, 0.1F);
    jet flame = {mouth, ship->y, lesser(length, room / greater(ship->y.y, 0.01F)), strength};
    add_plume(scene, &flame);
    add_embers(scene, &flame);
    add_wash(scene, &flame, power);
}

float cycle(const render_scene *scene, int ticks) {
    float laps = scene->time / (float)ticks;
    return laps - (float)(int)laps;
}

float throb(const render_scene *scene, int ticks) {
    return smoothstep(0.5F, 0, fabsf(cycle(scene, ticks) - 0.5F));
}

void add_stroke(render_scene *scene, point start, point end, float width, rgb colour,
                float opacity) {
    opacity *= smoothstep(2, 5, lesser(point_length(start), point_length(end)));
    if (opacity > 0)
        scene_add_line(scene, &(scene_line){start, end, width, colour, opacity, .glows = false});
}

void add_hoop(render_scene *scene, pose plane, float width, rgb colour, float opacity) {
    enum { HOOP_SIDES = 24 };
    flat step = flat_towards(2 * HALF_TURN / HOOP_SIDES);
    point out = {1, 0, 0};
    for (int i = 0; i < HOOP_SIDES && opacity > 0; i++) {
        point next = {out.x * step.x - out.z * step.z, 0, out.x * step.z + out.z * step.x};
        add_stroke(scene, point_along(plane.origin, pose_turn(&plane, out), 1),
                   point_along(plane.origin, pose_turn(&plane, next), 1), width, colour, opacity);
        out = next;
    }
}

void add_halo(render_scene *scene, point middle, float radius, rgb colour, float opacity) {
    flat right = flat_scale(flat_towards(-scene->camera.yaw), radius);
    add_hoop(scene, (pose){middle, .x = {right.x, 0, right.z}, .z = {0, radius, 0}},
             0.03F + 0.0035F * point_length(middle), colour, opacity);
}

void describe_bubble(render_scene *scene, point middle, rgb colour, float strength, float struck) {
    float radius = bubble_radius(struck);
    add_halo(scene, middle, radius, rgb_mix(colour, (rgb){255, 255, 255}, struck),
             strength * mix(0.45F, 0.7F, throb(scene, 16)) + 0.3F * struck);
    if (strength > 0)
        scene_add_particle(scene, &(scene_particle){middle, .radius = radius, .core = 0.98F,
                                                    .body = colour,
                                                    .opacity = 0.1F * strength + 0.4F * struck});
}
