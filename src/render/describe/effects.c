#include "render/describe/effects.h"

#include "maths/colour.h"
#include "modes/original/particles.h"

enum {
    BLOOM_ONE_IN = 8, // sparks; where many are close together, these add up to a fireball
    BLAST_TICKS = 12,
};

static const rgb WHITE_HOT = {255, 250, 225};
static const rgb GOLD = {255, 195, 50};
static const rgb FLAME = {255, 115, 20};
static const rgb EMBER = {225, 40, 5};

// A particle at this instant.
typedef struct {
    const lander_moment *moment;
    vec3 where;            // in the world
    point place, velocity; // in the scene
    float life;            // ticks left

    uint32_t luck; // stays the same from tick to tick, wherever the store moves the particle
    rgb colour;
} mote;

// `heat` runs from 0, as a spark dies, to 1.
static rgb fire_colour(float heat) {
    return heat < 0.5F ? rgb_mix(EMBER, GOLD, 2 * heat) : rgb_mix(GOLD, WHITE_HOT, 2 * heat - 1);
}

static void add_dot_shadow(render_scene *scene, const mote *dot, float opacity) {
    scene_add_patch(scene,
                    &(scene_particle){dot->place, .radius = 0.085F, .mist = 1, .opacity = opacity});
}

// Close to the ship, the eye sees a particle's motion as the ship does.
static point seen_velocity(const render_scene *scene, const mote *of) {
    const lander_ship *ship = &of->moment->ship;
    if (of->moment->game->phase != LANDER_PHASE_FLY)
        return of->velocity;
    point gap = point_along(of->place, scene_place(scene, ship->position), -1);
    return point_along(of->velocity, point_from(ship->velocity),
                       -smoothstep(64, 9, point_dot(gap, gap)));
}

// A tick's sparks all start together. Each is drawn a little early or late, to make a stream.
static void add_spark(render_scene *scene, const mote *spark) {
    float heat = lesser(spark->life / 13, 1);
    float size = mix(0.7F, 1.2F, chance(spark->luck, 1));
    rgb glow = rgb_mix(EMBER, FLAME, heat);
    point velocity = seen_velocity(scene, spark);
    point place = point_along(spark->place, velocity, chance(spark->luck, 2) - 0.6F);
    scene_add_particle(scene,
                       &(scene_particle){place, point_times(velocity, 0.55F),
                                         .radius = size * mix(0.05F, 0.085F, heat), .core = 0.4F,
                                         .body = fire_colour(heat), .glow = glow,
                                         .opacity = lesser(spark->life / 2, 1)});
    if (spark->luck % BLOOM_ONE_IN == 0 && spark->life > 4)
        scene_add_particle(scene,
                           &(scene_particle){place, .radius = 0.55F * size, .mist = 0.75F,
                                             .body = glow, .glow = rgb_mix(EMBER, GOLD, heat),
                                             .opacity = 0.5F * smoothstep(4, 13, spark->life)});
}

static void add_bullet(render_scene *scene, const mote *bullet) {
    scene_add_particle(
        scene, &(scene_particle){bullet->place, point_times(seen_velocity(scene, bullet), 0.45F),
                                 .radius = 0.11F, .core = 0.42F, .body = {255, 255, 255},
                                 .glow = {90, 190, 255}, .opacity = lesser(bullet->life, 1)});
    add_dot_shadow(scene, bullet, 0.8F * lesser(bullet->life, 1));
}

// A splinter, which tumbles for as long as it moves.
static void add_debris(render_scene *scene, const mote *chip) {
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
static void add_smoke(render_scene *scene, const mote *smoke) {
    float freshness = lesser(smoke->life / 80, 1);
    point nudge = {chance(smoke->luck, 0) - chance(smoke->luck, 1),
                   chance(smoke->luck, 2) - chance(smoke->luck, 3), 0};
    scene_add_particle(scene, &(scene_particle){point_along(smoke->place, nudge, 0.3F),
                                                .radius = mix(0.29F, 0.15F, freshness), .mist = 1,
                                                .body = smoke->colour, .is_lit = true,
                                                .opacity = 0.45F * smoothstep(0, 30, smoke->life)});
}

static void add_spray(render_scene *scene, const mote *drop) {
    scene_add_particle(scene,
                       &(scene_particle){drop->place, point_times(drop->velocity, 0.4F),
                                         .radius = 0.05F, .core = 0.45F, .body = drop->colour,
                                         .is_lit = true, .glow = {40, 70, 90},
                                         .opacity = 0.9F * lesser(drop->life / 2, 1)});
}

static void add_rock(render_scene *scene, const mote *rock) {
    uint32_t clock = rock->moment->game->clock - 1;
    float fraction = rock->moment->fraction;
    angle pitch = clock * ROCK_PITCH_PER_TICK + (angle)(fraction * (float)ROCK_PITCH_PER_TICK);
    angle heading =
        clock * ROCK_HEADING_PER_TICK + (angle)(fraction * (float)ROCK_HEADING_PER_TICK);
    scene_add_mesh(scene, &(scene_mesh){&scene->meshes[LANDER_SHAPE_ROCK],
                                        pose_turned(rock->place, pitch, heading),
                                        lesser(rock->life, 1), .flags = MESH_CASTS_SHADOW});
}

static mote mote_from(const render_scene *scene, const lander_moment *moment,
                      const lander_particle *particle) {
    vec3 where = vec_add(particle->position, vec_part(particle->velocity, moment->fraction));
    point velocity = point_from(particle->velocity);
    point place = scene_place(scene, where);
    place.y = lesser(place.y, scene_ground(scene, place));
    return (mote){moment,
                  where,
                  place,
                  velocity,
                  (float)particle->life - moment->fraction,

                  scramble((uint32_t)particle->velocity.x),
                  rgb_from(colour_unpack(particle->colour))};
}

void describe_particles(render_scene *scene, const lander_moment *moment) {
    static void (*const ADD[LANDER_PARTICLE_KINDS])(render_scene *, const mote *) = {
        [LANDER_PARTICLE_FIRE] = add_spark,  [LANDER_PARTICLE_DEBRIS] = add_debris,
        [LANDER_PARTICLE_SMOKE] = add_smoke, [LANDER_PARTICLE_SPRAY] = add_spray,
        [LANDER_PARTICLE_ROCK] = add_rock,   [LANDER_PARTICLE_BULLET] = add_bullet,
    };
    const lander_game *game = moment->game;
    for (uint32_t i = 0; i < game->particle_count; i++) {
        mote now = mote_from(scene, moment, &game->particles[i]);
        ADD[game->particles[i].kind](scene, &now);
    }
}

// Wanders between 0 and 1, to a new value twice a tick.
static float flicker(const render_scene *scene) {
    float beat = 2 * scene->time;
    uint32_t whole = (uint32_t)beat;
    return mix(chance(scramble(whole), 0), chance(scramble(whole + 1), 0), beat - (float)whole);
}

void describe_flame(render_scene *scene, const pose *ship, uint8_t burn) {
    if (!(burn & (LANDER_THRUST | LANDER_HOVER)))
        return;
    float power = (burn & LANDER_THRUST ? 1 : 0.5F) * mix(0.8F, 1, flicker(scene));
    for (int i = 0; i < 3; i++) {
        float out = (float)i / 2;
        point middle = point_along(ship->origin, ship->y, 0.45F + power * mix(0.1F, 0.9F, out));
        scene_add_particle(scene,
                           &(scene_particle){middle, point_times(ship->y, 0.3F * power),
                                             .radius = mix(0.34F, 0.24F, out) * mix(0.6F, 1, power),
                                             .glow = rgb_mix((rgb){255, 190, 90}, EMBER, out),
                                             .opacity = 1});
    }
    point tip = point_along(ship->origin, ship->y, 1);
    float height = scene_ground(scene, tip) - tip.y;
    scene_add_patch(scene, &(scene_particle){tip, .radius = 1.5F, .glow = {190, 105, 30},
                                             .opacity = power * smoothstep(4, 0, height)});
}

void describe_blast(render_scene *scene, const lander_moment *moment) {
    const lander_game *game = moment->game;
    float age = ((float)game->crash_ticks - 1 + moment->fraction) / BLAST_TICKS;
    if (game->phase != LANDER_PHASE_CRASH || age >= 1)
        return;
    float left = 1 - greater(age, 0);
    float swell = 1 - left * left * left;
    point middle = scene_place(scene, game->ship.position);
    float height = scene_ground(scene, middle) - middle.y;
    scene_add_patch(scene, &(scene_particle){middle, .radius = 3.7F, .glow = FLAME,
                                             .opacity = left * smoothstep(6, 1, height)});
    middle.y -= 0.3F + 0.6F * swell;
    scene_add_particle(scene, &(scene_particle){middle, .radius = mix(1.5F, 2.2F, swell),
                                                .glow = fire_colour(left * left), .opacity = left});
}
