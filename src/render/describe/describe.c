#include "render/describe/describe.h"

#include "maths/colour.h"
#include "modes/original/particles.h"
#include "modes/original/view.h"
#include "render/describe/course.h"
#include "render/describe/effects.h"

// A falling rock, its trail, and the mark where it will land.

enum { TRAIL_PARTS = 5, WARNING_TICKS = 60 };

static const rgb DANGER = {255, 60, 40};
static const float MARK_RADIUS = 1.1F; // a rock strikes a ship within a tile of it

typedef struct {
    point place;
    float ticks, speed;
} impact;

// It falls h = v t + g t^2 / 2. The ground that it meets depends on how long it drifts for, so the
// answer is put back in twice.
static impact impact_of(const render_scene *scene, point place, point velocity, float gravity) {
    impact hit = {.place = place};
    for (int i = 0; i < 3; i++) {
        float height = greater(scene_ground(scene, hit.place) - place.y, 0);
        hit.speed = sqrtf(velocity.y * velocity.y + 2 * gravity * height);
        hit.ticks = (hit.speed - velocity.y) / gravity;
        hit.place = point_along(place, velocity, hit.ticks);
    }
    hit.place.y = scene_ground(scene, hit.place);
    return hit;
}

// An outer ring closes on the mark as the rock comes down. The last low bounces get no mark.
static void add_mark(render_scene *scene, impact hit, float life) {
    float opacity = smoothstep(0.25F, 0.4F, hit.speed);
    if (opacity <= 0 || hit.ticks > life)
        return;
    float near = linearstep(WARNING_TICKS, 0, hit.ticks);
    scene_add_ring(
        scene, &(scene_ring){hit.place, MARK_RADIUS, 0.18F, DANGER, opacity * mix(0.25F, 1, near)});
    if (near > 0)
        scene_add_ring(scene, &(scene_ring){hit.place, MARK_RADIUS * mix(2.4F, 1, near), 0.08F,
                                            DANGER, 0.8F * opacity * near});
    point top = {hit.place.x, hit.place.y - 4, hit.place.z};
    scene_add_line(scene, &(scene_line){hit.place, top, 0.07F, DANGER, 0.6F * opacity * near * near,
                                        .glows = true});
}

static void add_rock_trail(render_scene *scene, point place, point velocity, float opacity) {
    opacity *= smoothstep(0.15F, 0.5F, velocity.y);
    for (int i = 0; i < TRAIL_PARTS && opacity > 0; i++) {
        float back = (float)i / (TRAIL_PARTS - 1);
        scene_add_particle(scene,
                           &(scene_particle){point_along(place, velocity, -mix(1.2F, 8, back)),
                                             point_times(velocity, 2), mix(0.75F, 0.3F, back),
                                             .mist = 0.6F, .body = fire_glow(0.6F - 0.6F * back),
                                             .glow = rgb_times(fire_glow(0.3F - 0.3F * back), 0.5F),
                                             .opacity = opacity * mix(0.9F, 0.3F, back)});
    }
}

// A rock fades where it would fill the picture, or hide a ship that it is too far from to strike.
static float out_of_the_way(point rock, point ship) {
    sight_line line = sight_line_to(ship, rock);
    float hides = smoothstep(2.2F, 1.2F, line.aside) * smoothstep(1.2F, 2.4F, line.short_by);
    return smoothstep(2.5F, 6, point_length(rock)) * (1 - 0.7F * hides);
}

static angle spun(const scene_source *source, angle each_tick) {
    return (source->status.clock - 1) * each_tick + (angle)(source->fraction * (float)each_tick);
}

// `life` is the ticks that it has left.
static void describe_rock(render_scene *scene, const scene_source *source, point place,
                          point velocity, float life) {
    pose stance =
        pose_turned(place, spun(source, ROCK_PITCH_PER_TICK), spun(source, ROCK_HEADING_PER_TICK));
    float opacity =
        lesser(life, 1) * out_of_the_way(place, scene_place(scene, source->status.ship.position));
    scene_add_mesh(scene, &(scene_mesh){&scene->meshes[LANDER_SHAPE_ROCK], stance, opacity,
                                        .flags = MESH_CASTS_SHADOW});
    add_rock_trail(scene, place, velocity, opacity);
}

static void describe_rock_mark(render_scene *scene, const scene_source *source, point place,
                               point velocity, float life) {
    if (source->status.gravity > 0)
        add_mark(scene, impact_of(scene, place, velocity, in_tiles(source->status.gravity)), life);
}

// How the rules' own particles look.

// A particle at this instant.
typedef struct {
    const scene_source *source;
    vec3 where;            // in the world
    point place, velocity; // in the scene
    float life;            // ticks left
    uint32_t seed; // stays the same from tick to tick, wherever the store moves the particle
    rgb colour;
} moving_particle;

static void add_dot_shadow(render_scene *scene, const moving_particle *dot, float opacity) {
    scene_add_patch(scene,
                    &(scene_particle){dot->place, .radius = 0.085F, .mist = 1, .opacity = opacity});
}

// Close to the ship, the eye sees a particle's motion as the ship does.
static point seen_velocity(const render_scene *scene, const moving_particle *of) {
    const lander_ship *ship = &of->source->status.ship;
    if (of->source->status.phase != LANDER_PHASE_FLY)
        return of->velocity;
    point gap = point_along(of->place, scene_place(scene, ship->position), -1);
    return point_along(of->velocity, point_from(ship->velocity),
                       -smoothstep(64, 9, point_dot(gap, gap)));
}

// A tick's sparks all start together. Each is drawn a little early or late, to make a stream.
static void add_spark(render_scene *scene, const moving_particle *spark) {
    point velocity = seen_velocity(scene, spark);
    describe_spark(scene, point_along(spark->place, velocity, chance(spark->seed, 2) - 0.6F),
                   velocity, lesser(spark->life / 13, 1));
}

static void add_bullet(render_scene *scene, const moving_particle *bullet) {
    scene_add_particle(
        scene, &(scene_particle){bullet->place, point_times(seen_velocity(scene, bullet), 0.45F),
                                 .radius = 0.11F, .core = 0.42F, .body = {255, 255, 255},
                                 .glow = {90, 190, 255}, .opacity = lesser(bullet->life, 1)});
    add_dot_shadow(scene, bullet, 0.8F * lesser(bullet->life, 1));
}

// A splinter, which tumbles for as long as it moves.
static void add_debris(render_scene *scene, const moving_particle *chip) {
    float opacity = lesser(chip->life / 4, 1);
    // Its angle follows its place in the world, about a turn for each two tiles.
    angle tumble = (uint32_t)wrap_add(chip->where.x, chip->where.y) << 7;
    point spine = point_from((vec3){cosine(tumble) >> 12, sine(tumble) >> 12, 0});
    scene_add_particle(scene, &(scene_particle){chip->place, spine, .radius = 0.035F, .core = 0.75F,
                                                .body = rgb_times(chip->colour, 1.2F),
                                                .is_lit = true, .opacity = opacity});
    add_dot_shadow(scene, chip, 0.5F * opacity);
}

// It swells and thins towards the end of its life. The rules scatter smoke in a tight cube, which
// a nudge of its own makes into a cloud.
static void add_smoke(render_scene *scene, const moving_particle *smoke) {
    float freshness = lesser(smoke->life / 80, 1);
    point nudge = {chance(smoke->seed, 0) - chance(smoke->seed, 1),
                   chance(smoke->seed, 2) - chance(smoke->seed, 3),
                   chance(scramble(smoke->seed), 0) - 0.5F};
    float clear_of_eye = smoothstep(4, 9, point_length(smoke->place));
    scene_add_particle(
        scene, &(scene_particle){point_along(smoke->place, nudge, 0.3F),
                                 .radius = mix(0.45F, 0.26F, freshness), .mist = 1,
                                 .body = smoke->colour, .is_lit = true,
                                 .opacity = 0.2F * clear_of_eye * smoothstep(0, 45, smoke->life)});
}

static void add_spray(render_scene *scene, const moving_particle *drop) {
    scene_add_particle(scene,
                       &(scene_particle){drop->place, point_times(drop->velocity, 0.4F),
                                         .radius = 0.05F, .core = 0.45F, .body = drop->colour,
                                         .is_lit = true, .glow = {40, 70, 90},
                                         .opacity = 0.9F * lesser(drop->life / 2, 1)});
}

static void add_rock(render_scene *scene, const moving_particle *rock) {
    describe_rock(scene, rock->source, rock->place, rock->velocity, rock->life);
}

static moving_particle particle_now(const render_scene *scene, const scene_source *source,
                                    const lander_particle *particle) {
    vec3 where = vec_add(particle->position, vec_part(particle->velocity, source->fraction));
    point velocity = point_from(particle->velocity);
    point place = scene_place(scene, where);
    place.y = lesser(place.y, scene_ground(scene, place));
    return (moving_particle){source,
                             where,
                             place,
                             velocity,
                             (float)particle->life - source->fraction,
                             scramble((uint32_t)particle->velocity.x),
                             rgb_from(colour_unpack(particle->colour))};
}

// They come after all the shadows, since on the ground what is added later lies on top.
static void add_rock_marks(render_scene *scene, const scene_source *source) {
    for (uint32_t i = 0; i < source->status.particle_count; i++) {
        if (source->status.particles[i].kind != LANDER_PARTICLE_ROCK)
            continue;
        moving_particle rock = particle_now(scene, source, &source->status.particles[i]);
        describe_rock_mark(scene, source, rock.place, rock.velocity, rock.life);
    }
}

static void describe_particles(render_scene *scene, const scene_source *source) {
    static void (*const ADD[LANDER_PARTICLE_KINDS])(render_scene *, const moving_particle *) = {
        [LANDER_PARTICLE_FIRE] = add_spark,  [LANDER_PARTICLE_DEBRIS] = add_debris,
        [LANDER_PARTICLE_SMOKE] = add_smoke, [LANDER_PARTICLE_SPRAY] = add_spray,
        [LANDER_PARTICLE_ROCK] = add_rock,   [LANDER_PARTICLE_BULLET] = add_bullet,
    };
    for (uint32_t i = 0; i < source->status.particle_count; i++) {
        const lander_particle *particle = &source->status.particles[i];
        // The flame and the blasts stand for these, which would show every pulse of the engine.
        if (source->blasts &&
            (particle->kind == LANDER_PARTICLE_FIRE || particle->kind == LANDER_PARTICLE_DEBRIS))
            continue;
        moving_particle now = particle_now(scene, source, particle);
        ADD[particle->kind](scene, &now);
    }
    add_rock_marks(scene, source);
}

// Kills, near misses, splashes and the ship's wreck, and what they do to the camera.

enum { RIPPLE_TICKS = 26, BLAZE_TICKS = 60 * LANDER_TICKS_PER_SECOND, CRASH_JOLT_TICKS = 14 };

static const float FURTHEST_PIECES = 80;
static const float FASTEST_WRECK = 0.22F; // tiles a tick; it must come to rest in the picture
static const rgb FOAM = {225, 240, 250};
static const rgb DUST = {255, 225, 170};
static const rgb CRASH_FLASH = {80, 55, 25};

static uint32_t seed_of(vec3 place) {
    return scramble((uint32_t)place.x ^ scramble((uint32_t)place.z));
}

// A ring that runs out over the ground. `spent` goes from 0 to 1.
static void add_wave(render_scene *scene, point middle, float reach, rgb colour, float spent) {
    if (spent < 0 || spent >= 1)
        return;
    float left = (1 - spent) * (1 - spent);
    scene_add_ring(scene, &(scene_ring){middle, reach * (1 - 0.9F * left), 0.07F * reach, colour,
                                        0.6F * left});
}

static void add_ripples(render_scene *scene, point middle, float reach, float age) {
    add_wave(scene, middle, reach, FOAM, age / RIPPLE_TICKS);
    add_wave(scene, middle, 0.6F * reach, FOAM, (age - 4) / RIPPLE_TICKS);
}

// The ruin in the map tells what stood there. An object stands at the middle of its tile's near
// edge.
static void add_kill(render_scene *scene, const scene_source *source, const blast *kill,
                     float age) {
    vec3 tile = {tile_start(kill->position.x) + TILE / 2, 0, tile_start(kill->position.z)};
    uint8_t code = source->status.map[scenery_cell(tile.x, tile.z)];
    point middle = scene_place(scene, kill->position);
    uint32_t seed = seed_of(kill->position);
    if (scenery_is_ruin(code) &&
        scenery_reaches(kill->position.y, status_altitude(&source->status, kill->position))) {
        point foot = scene_place(scene, tile);
        foot.y = scene_ground(scene, foot);
        middle = (point){foot.x, foot.y - 0.6F, foot.z};
        const mesh *model = scene->scenery[code - SCENERY_RUINED].model;
        if (model && point_length(foot) < FURTHEST_PIECES)
            describe_splinters(
                scene, &(breakage){model, pose_turned(foot, 0, 0), .age = age, .seed = seed});
        add_wave(scene, foot, 2.6F, DUST, age / 9);
    } else if (source->status.modern) {
        return; // a smashed tower raises only dust
    }
    describe_explosion(scene, &(explosion){middle, 1.2F, age, seed, source->is_calm});
}

static void add_blast(render_scene *scene, const scene_source *source, const blast *each) {
    float age = age_of(source, each->clock);
    if (age >= SPLINTER_TICKS)
        return;
    point middle = scene_place(scene, each->position);
    switch (each->kind) {
    case BLAST_KILL: add_kill(scene, source, each, age); break;
    case BLAST_BURST:
        describe_explosion(
            scene, &(explosion){middle, 0.25F, age, seed_of(each->position), .is_calm = true});
        break;
    case BLAST_SPLASH: add_ripples(scene, middle, 1.3F, age); break;
    default: break;
    }
}

static scene_tint tint_of_seat(const scene_source *source, int32_t seat) {
    return source->status.friend ? (scene_tint){rgb_from(SEAT_COLOURS[seat]), 0.6F}
                                 : (scene_tint){0};
}

static breakage breakage_of(const render_scene *scene, const scene_source *source) {
    const lander_ship *ship = &source->last_wreck->ship;
    point velocity = point_times(point_from(ship->velocity), 0.5F);
    velocity.y = 0;
    return (breakage){
        scene->ship,
        ship_pose(scene, ship),
        point_times(velocity, FASTEST_WRECK / greater(point_length(velocity), FASTEST_WRECK)),
        age_of(source, source->last_wreck->clock),
        seed_of(ship->position),
    };
}

static void add_crash_site(render_scene *scene, const breakage *broken) {
    point middle = wreckage_middle(scene, broken);
    float landed = smoothstep(1.5F, 0.5F, scene_ground(scene, middle) - middle.y);
    if (is_over_sea(scene, middle)) {
        if (landed > 0)
            add_ripples(scene, middle, 5, broken->age);
        return;
    }
    add_wave(scene, broken->stance.origin, 5.5F, DUST, landed > 0 ? broken->age / 12 : 1);
    float burnt = landed * smoothstep(3, 14, broken->age);
    scene_add_patch(scene, &(scene_particle){middle, .radius = 1.9F, .mist = 1,
                                             .body = {18, 14, 12}, .opacity = 0.7F * burnt});
    if (broken->age < BLAZE_TICKS)
        describe_blaze(scene, middle,
                       burnt * smoothstep(BLAZE_TICKS, BLAZE_TICKS / 2.0F, broken->age),
                       broken->seed);
}

// A wreck stays until the next, but it is cleared from round the pad for the new ship.
static void add_wreck(render_scene *scene, const scene_source *source) {
    const terrain *land = source->status.terrain;
    vec3 pad = {land->pad_size / 2, 0, land->pad_size / 2};
    float from_pad = flat_length(flat_between(pad, source->last_wreck->ship.position));
    if (source->status.phase == LANDER_PHASE_FLY && from_pad < in_tiles(land->pad_size))
        return;
    breakage broken = breakage_of(scene, source);
    if (point_length(broken.stance.origin) < FURTHEST_PIECES)
        describe_wreckage(scene, &broken, tint_of_seat(source, source->status.seat));
    add_crash_site(scene, &broken);
    describe_explosion(
        scene, &(explosion){broken.stance.origin, 2, broken.age, broken.seed, source->is_calm});
    if (!source->is_calm)
        scene->flash = rgb_times(CRASH_FLASH, smoothstep(4, 0, broken.age));
}

static void describe_damage(render_scene *scene, const scene_source *source) {
    if (source->last_wreck->exists)
        add_wreck(scene, source);
    for (int i = 0; source->blasts && i < AFTERMATH_BLASTS; i++)
        add_blast(scene, source, &source->blasts[i]);
}

// How hard the latest explosions strike the player: 1 as the ship blows up, and soon 0 again.
static float damage_jolt(const scene_source *source) {
    const wreck *last = source->last_wreck;
    float left = last->exists ? linearstep(CRASH_JOLT_TICKS, 0, age_of(source, last->clock)) : 0;
    float jolt = left * left;
    for (int i = 0; source->blasts && i < AFTERMATH_BLASTS; i++) {
        const blast *each = &source->blasts[i];
        if (each->kind == BLAST_KILL)
            jolt =
                greater(jolt, explosion_jolt(vec_sub(each->position, source->status.ship.position),
                                             1, age_of(source, each->clock)));
    }
    const mode_look *look = MODE_LOOKS[source->status.mode];
    return look->jolt ? greater(jolt, look->jolt(source)) : jolt;
}

// The ship, the pad and the whole.

enum { BEACON_PARTS = 6, BEACON_TICKS = 32, LAMPS_PER_SIDE = 4 };

static const rgb BEACON_GREEN = {60, 235, 160}; // as the pad's lamps
static const rgb PAD_YELLOW = {255, 208, 48};
static const float BEACON_HEIGHT = 18, FURTHEST_PAINT = 110;

static const mode_look ORIGINAL_LOOK = {0}, CHALLENGE_LOOK = {.describe_first = describe_course};

const mode_look *const MODE_LOOKS[MODE_COUNT] = {
    [MODE_ORIGINAL] = &ORIGINAL_LOOK,
    [MODE_CHALLENGE] = &CHALLENGE_LOOK,
    [MODE_INVASION] = &INVASION_LOOK,
    [MODE_MODERN] = &MODERN_LOOK,
};

size_t workspace_offset(game_mode mode) {
    size_t offset = 0;
    for (game_mode earlier = 0; earlier < mode && earlier < MODE_COUNT; earlier++)
        offset += MODE_LOOKS[earlier]->workspace_size;
    return offset;
}

// A finished game stands still, at the end of its last tick.
scene_source scene_source_of(const instant *shown, bool is_calm) {
    simulation_status status = simulation_status_of(shown->now);
    status.ship = shown->ship;
    const aftermath *damage = &shown->now->visuals.damage;
    float fraction = status.phase == LANDER_PHASE_OVER ? 1 : saturate(shown->fraction);
    return (scene_source){status,
                          fraction,
                          shown->flame,
                          &damage->last_wreck,
                          shown->has_no_past ? NULL : damage->blasts,
                          is_calm,
                          .recent = &shown->now->visuals.recent,
                          .friend = shown->friend.ship};
}

static float loop_time(const scene_source *source) {
    return (float)(source->status.clock % TIME_LOOP) + source->fraction;
}

// The two rates share no beat, and are slow enough to be seen at one picture a tick.
scene_camera camera_shaken(scene_camera camera, const scene_source *source) {
    float jolt = source->is_calm ? 0 : damage_jolt(source);
    float aside = 0.22F * TILE * jolt * sinf(1.7F * loop_time(source));
    camera.eye.x = wrap_add(camera.eye.x, (fixed)(aside * cosf(camera.yaw)));
    camera.eye.z = wrap_sub(camera.eye.z, (fixed)(aside * sinf(camera.yaw)));
    camera.pitch += 0.022F * jolt * sinf(2.3F * loop_time(source));
    return camera;
}

// The rules give a ruin smoke only inside the classic window.
static void describe_scenery(render_scene *scene, const simulation_status *status) {
    scene->scenery_map = status->map;
    for (int code = 0; code < SCENERY_EMPTY; code++) {
        lander_shape_id shape = scenery_shape((uint8_t)code);
        if (shape != LANDER_SHAPE_NONE)
            scene->scenery[code] = (scenery_kind){&scene->meshes[shape], shape_casts_shadow(shape),
                                                  .smoulders = scenery_is_ruin((uint8_t)code)};
    }
    point ship = scene_place(scene, status->ship.position);
    float half_width = in_tiles(VIEW_HALF_WIDTH);
    scene->smokeless = (bounds){{ship.x - half_width, 0, ship.z + in_tiles(VIEW_NEAR - VIEW_SHIP)},
                                {ship.x + half_width, 0, ship.z + in_tiles(VIEW_FAR - VIEW_SHIP)}};
}

// It fades as it comes between the eye and the ship.
static void describe_friend(render_scene *scene, const scene_source *source) {
    pose stance = ship_pose(scene, &source->friend);
    scene_add_mesh(scene,
                   &(scene_mesh){scene->ship, stance,
                                 mix(0.25F, 1, smoothstep(2.5F, 6, point_length(stance.origin))),
                                 MESH_OUTLINED | MESH_CASTS_SHADOW | MESH_SHOWS_THROUGH,
                                 tint_of_seat(source, !source->status.seat)});
    describe_flame(scene, &stance, source->status.friend->is_parked ? 0 : 0.25F);
}

static void describe_ship(render_scene *scene, const scene_source *source) {
    const mode_look *look = MODE_LOOKS[source->status.mode];
    const lander_ship *ship = &source->status.ship;
    pose stance = ship_pose(scene, ship);
    if (source->nose_turn != 0) {
        pose spun = pose_turned((point){0}, 0, source->nose_turn);
        stance =
            (pose){stance.origin, pose_turn(&stance, spun.x), stance.y, pose_turn(&stance, spun.z)};
    }
    scene_add_mesh(scene,
                   &(scene_mesh){scene->ship, stance,
                                 look->ship_opacity ? look->ship_opacity(scene, source) : 1,
                                 .flags = MESH_OUTLINED | MESH_CASTS_SHADOW | MESH_SHOWS_THROUGH |
                                          MESH_KEPT_IN_SIGHT | scene->ship_flags,
                                 .tint = tint_of_seat(source, source->status.seat)});
    describe_flame(scene, &stance, source->flame * (source->status.craft ? 0.45F : 1));
}

// A shaft of light over the nearest copy of the pad, up which a pulse runs. It grows with distance,
// and goes out as the ship comes in to land, and where another copy of the pad becomes the nearest.
static void describe_beacon(render_scene *scene, const scene_source *source) {
    const terrain *land = scene->land;
    vec3 pad = {land->pad_size / 2, land->pad_level, land->pad_size / 2};
    point foot = scene_place(scene, pad);
    float distance = flat_length((flat){foot.x, foot.z});
    float opacity =
        smoothstep(6, 18,
                   lesser(distance, flat_length(flat_between(source->status.ship.position, pad)))) *
        smoothstep(LANDER_WORLD_TILES / 2.0F, LANDER_WORLD_TILES / 2.0F - 3,
                   greater(fabsf(foot.x), fabsf(foot.z)));
    point part = {0, -(BEACON_HEIGHT + distance / 8) / BEACON_PARTS, 0};
    for (int i = 0; i < BEACON_PARTS && opacity > 0 && land->pad_size > 0; i++) {
        float up = (float)i / BEACON_PARTS;
        float pulse = source->is_calm
                          ? 1
                          : 0.85F + 0.15F * sinf(2 * HALF_TURN * (up - scene->time / BEACON_TICKS));
        scene_add_line(scene, &(scene_line){foot, point_along(foot, part, (float)(i + 1)),
                                            0.3F + distance / 110, BEACON_GREEN,
                                            opacity * pulse * 1.2F / BEACON_PARTS, .glows = true});
    }
}

// A ring round an H, and a bracket in each corner. `half` is half the width of the pad.
static void describe_pad_paint(render_scene *scene, point middle, float half, float opacity) {
    static const flat BARS[][2] = {
        // the middle and the reach of each, in halves
        {{0, 0}, {0.18F, 0.04F}},           {{-0.21F, 0}, {0.04F, 0.32F}},
        {{0.21F, 0}, {0.04F, 0.32F}},       {{-0.74F, -0.87F}, {0.15F, 0.02F}},
        {{-0.87F, -0.74F}, {0.02F, 0.15F}}, {{0.74F, -0.87F}, {0.15F, 0.02F}},
        {{0.87F, -0.74F}, {0.02F, 0.15F}},  {{-0.74F, 0.87F}, {0.15F, 0.02F}},
        {{-0.87F, 0.74F}, {0.02F, 0.15F}},  {{0.74F, 0.87F}, {0.15F, 0.02F}},
        {{0.87F, 0.74F}, {0.02F, 0.15F}},
    };
    scene_ring ring = {middle, 0.62F * half, 0.065F * half, PAD_YELLOW, opacity};
    scene_add(scene, (scene_item){ITEM_PAINTED_RING, .ring = ring});
    for (size_t i = 0; i < sizeof BARS / sizeof *BARS; i++) {
        scene_bar bar = {middle, flat_scale(BARS[i][0], half), flat_scale(BARS[i][1], half), WHITE,
                         opacity};
        scene_add(scene, (scene_item){ITEM_PAINTED_BAR, .bar = bar});
    }
}

// A pulse runs round the edge.
static void describe_pad_lamps(render_scene *scene, point middle, float half) {
    for (int i = 0; i < 4 * LAMPS_PER_SIDE; i++) {
        float along = (float)(i % LAMPS_PER_SIDE) * 2 / LAMPS_PER_SIDE - 1;
        const flat sides[] = {{along, -1}, {1, along}, {-along, 1}, {-1, -along}};
        flat offset = flat_scale(sides[i / LAMPS_PER_SIDE], 0.96F * half);
        float laps = scene->time / BEACON_TICKS + (float)i / (4 * LAMPS_PER_SIDE);
        float pulse = smoothstep(0.25F, 0, fabsf(laps - (float)(int)laps - 0.5F));
        scene_particle lamp = {{middle.x + offset.x, -0.05F, middle.z + offset.z},
                               .radius = 0.2F,
                               .core = 0.24F,
                               .body = {215, 255, 235},
                               .glow = rgb_times((rgb){40, 235, 150}, mix(0.45F, 1, pulse)),
                               .opacity = 1};
        scene_add(scene, (scene_item){ITEM_LAMP, .particle = lamp});
    }
}

// The pad is level between its first corner and its last, which is a tile short of its size.
void describe_pad(render_scene *scene) {
    fixed size = scene->land->pad_size;
    float half = (in_tiles(size) - 1) / 2;
    point middle = scene_place(scene, (vec3){size / 2, scene->land->pad_level, (size - TILE) / 2});
    float distance = flat_length((flat){middle.x, middle.z});
    if (distance < FURTHEST_PAINT)
        describe_pad_paint(scene, middle, half,
                           smoothstep(FURTHEST_PAINT, 0.6F * FURTHEST_PAINT, distance));
    describe_pad_lamps(scene, middle, half);
}

void describe_game(render_scene *scene, const scene_source *source) {
    const mode_look *look = MODE_LOOKS[source->status.mode];
    scene->time = loop_time(source);
    scene->land = source->status.terrain;
    scene->relief = source->status.relief;
    scene->ship = &scene->meshes[LANDER_SHAPE_SHIP];
    if (look->prepare)
        look->prepare(scene, source);
    describe_scenery(scene, &source->status);
    if (source->status.phase == LANDER_PHASE_FLY)
        describe_ship(scene, source);
    if (source->status.friend_flies)
        describe_friend(scene, source);
    if (!source->status.modern)
        describe_beacon(scene, source);
    if (look->describe_first)
        look->describe_first(scene, source);
    describe_particles(scene, source);
    describe_damage(scene, source);
    if (scene->land->pad_size > 0)
        describe_pad(scene);
    if (look->describe_last)
        look->describe_last(scene, source);
}
