// How fire, smoke and the other particles look. Nothing here is remembered between pictures.
#include "maths/colour.h"
#include "modes/original/particles.h"
#include "modes/original/view.h"
#include "render/horizon/figure.h"
#include "render/horizon/stage.h"

enum {
    BLOOM_ONE_IN = 8, // sparks; where many are close together, these add up to a fireball
    SMOULDER_PUFFS = 6,
    SMOULDER_TICKS = 64, // which divides TIME_LOOP
    BLAST_TICKS = 12,
};

static const rgb WHITE_HOT = {255, 250, 225};
static const rgb GOLD = {255, 195, 50};
static const rgb FLAME = {255, 115, 20};
static const rgb EMBER = {225, 40, 5};

// A particle at this instant.
typedef struct {
    vec3 where;            // in the world
    point place, velocity; // as seen from the eye
    float life;            // ticks left

    uint32_t luck; // stays the same from tick to tick, wherever the store moves the particle
    rgb colour;
} mote;

// `heat` runs from 0, as a spark dies, to 1.
static rgb fire_colour(float heat) {
    return heat < 0.5F ? rgb_mix(EMBER, GOLD, 2 * heat) : rgb_mix(GOLD, WHITE_HOT, 2 * heat - 1);
}

static void add_dot_shadow(stage *set, const mote *dot, float opacity) {
    stage_add_patch(set, &(puff){dot->place, .radius = 0.085F, .mist = 1, .opacity = opacity});
}

// Close to the ship, the eye sees a particle's motion as the ship does.
static point seen_velocity(const stage *set, const mote *of) {
    const lander_ship *ship = &set->moment->ship;
    if (set->moment->game->phase != LANDER_PHASE_FLY)
        return of->velocity;
    point gap = point_along(of->place, lens_view(&set->through, ship->position), -1);
    return point_along(of->velocity, point_from(ship->velocity),
                       -smoothstep(64, 9, point_dot(gap, gap)));
}

// A tick's sparks all start together. Each is drawn a little early or late, to make a stream.
static void add_spark(stage *set, const mote *spark) {
    float heat = lesser(spark->life / 13, 1);
    float size = mix(0.7F, 1.2F, chance(spark->luck, 1));
    rgb glow = rgb_mix(EMBER, FLAME, heat);
    point velocity = seen_velocity(set, spark);
    point place = point_along(spark->place, velocity, chance(spark->luck, 2) - 0.6F);
    stage_add_puff(set, &(puff){place, point_times(velocity, 0.55F),
                                .radius = size * mix(0.05F, 0.085F, heat), .core = 0.4F,
                                .body = fire_colour(heat), .glow = glow,
                                .opacity = lesser(spark->life / 2, 1)});
    if (spark->luck % BLOOM_ONE_IN == 0 && spark->life > 4)
        stage_add_puff(set, &(puff){place, .radius = 0.55F * size, .mist = 0.75F, .body = glow,
                                    .glow = rgb_mix(EMBER, GOLD, heat),
                                    .opacity = 0.5F * smoothstep(4, 13, spark->life)});
}

static void add_bullet(stage *set, const mote *bullet) {
    stage_add_puff(set, &(puff){bullet->place, point_times(seen_velocity(set, bullet), 0.45F),
                                .radius = 0.11F, .core = 0.42F, .body = {255, 255, 255},
                                .glow = {90, 190, 255}, .opacity = lesser(bullet->life, 1)});
    add_dot_shadow(set, bullet, 0.8F * lesser(bullet->life, 1));
}

// A splinter, which tumbles for as long as it moves.
static void add_debris(stage *set, const mote *chip) {
    float opacity = lesser(chip->life / 4, 1);
    // Its angle follows its place in the world, about a turn for each two tiles.
    angle tumble = (uint32_t)wrap_add(chip->where.x, chip->where.y) << 7;
    point spine = point_from((vec3){cosine(tumble) >> 12, sine(tumble) >> 12, 0});
    stage_add_puff(set, &(puff){chip->place, spine, .radius = 0.035F, .core = 0.75F,
                                .body = rgb_times(chip->colour, 1.2F), .opacity = opacity});
    add_dot_shadow(set, chip, 0.5F * opacity);
}

// It swells and thins towards the end of its life. The rules scatter smoke in a tight cube, which
// a nudge of its own makes into a cloud.
static void add_smoke(stage *set, const mote *smoke) {
    float freshness = lesser(smoke->life / 80, 1);
    point nudge = {chance(smoke->luck, 0) - chance(smoke->luck, 1),
                   chance(smoke->luck, 2) - chance(smoke->luck, 3), 0};
    stage_add_puff(set,
                   &(puff){point_along(smoke->place, nudge, 0.3F),
                           .radius = mix(0.29F, 0.15F, freshness), .mist = 1, .body = smoke->colour,
                           .opacity = 0.45F * smoothstep(0, 30, smoke->life)});
}

static void add_spray(stage *set, const mote *drop) {
    stage_add_puff(set, &(puff){drop->place, point_times(drop->velocity, 0.4F), .radius = 0.05F,
                                .core = 0.45F, .body = drop->colour, .glow = {40, 70, 90},
                                .opacity = 0.9F * lesser(drop->life / 2, 1)});
}

static void add_rock(stage *set, const mote *rock) {
    uint32_t clock = set->moment->game->clock - 1;
    angle pitch = clock * ROCK_PITCH_PER_TICK + (angle)(set->fraction * (float)ROCK_PITCH_PER_TICK);
    angle heading =
        clock * ROCK_HEADING_PER_TICK + (angle)(set->fraction * (float)ROCK_HEADING_PER_TICK);
    stage_add_shape(set, LANDER_SHAPE_ROCK, pose_turned(rock->place, pitch, heading),
                    lesser(rock->life, 1));
}

static mote mote_from(const stage *set, const lander_particle *particle) {
    vec3 where = vec_add(particle->position, vec_part(particle->velocity, set->fraction));
    point velocity = point_from(particle->velocity);
    point place = lens_view(&set->through, where);
    place.y = lesser(place.y, ground_level(&set->land, place.x, place.z));
    return (mote){where,
                  place,
                  velocity,
                  (float)particle->life - set->fraction,

                  scramble((uint32_t)particle->velocity.x),
                  rgb_from(colour_unpack(particle->colour))};
}

void stage_add_particles(stage *set) {
    static void (*const ADD[LANDER_PARTICLE_KINDS])(stage *, const mote *) = {
        [LANDER_PARTICLE_FIRE] = add_spark,  [LANDER_PARTICLE_DEBRIS] = add_debris,
        [LANDER_PARTICLE_SMOKE] = add_smoke, [LANDER_PARTICLE_SPRAY] = add_spray,
        [LANDER_PARTICLE_ROCK] = add_rock,   [LANDER_PARTICLE_BULLET] = add_bullet,
    };
    const lander_game *game = set->moment->game;
    for (uint32_t i = 0; i < game->particle_count; i++) {
        mote now = mote_from(set, &game->particles[i]);
        if (now.place.z > NEAREST_VERTEX)
            ADD[game->particles[i].kind](set, &now);
    }
}

// Wanders between 0 and 1, to a new value twice a tick.
static float flicker(const stage *set) {
    float beat = 2 * set->time;
    uint32_t whole = (uint32_t)beat;
    return mix(chance(scramble(whole), 0), chance(scramble(whole + 1), 0), beat - (float)whole);
}

void stage_add_flame(stage *set, const pose *ship) {
    uint8_t burn = set->moment->burn;
    if (!(burn & (LANDER_THRUST | LANDER_HOVER)))
        return;
    float power = (burn & LANDER_THRUST ? 1 : 0.5F) * mix(0.8F, 1, flicker(set));
    for (int i = 0; i < 3; i++) {
        float out = (float)i / 2;
        point middle = point_along(ship->origin, ship->y, 0.45F + power * mix(0.1F, 0.9F, out));
        stage_add_puff(set,
                       &(puff){middle, point_times(ship->y, 0.3F * power),
                               .radius = mix(0.34F, 0.24F, out) * mix(0.6F, 1, power),
                               .glow = rgb_mix((rgb){255, 190, 90}, EMBER, out), .opacity = 1});
    }
    point tip = point_along(ship->origin, ship->y, 1);
    float height = ground_level(&set->land, tip.x, tip.z) - tip.y;
    stage_add_patch(set, &(puff){tip, .radius = 1.5F, .glow = {190, 105, 30},
                                 .opacity = power * smoothstep(4, 0, height)});
}

// The flash and fireball of a crash, and their light on the ground.
void stage_add_blast(stage *set) {
    const lander_game *game = set->moment->game;
    float age = ((float)game->crash_ticks - 1 + set->fraction) / BLAST_TICKS;
    if (game->phase != LANDER_PHASE_CRASH || age >= 1)
        return;
    float left = 1 - greater(age, 0);
    float swell = 1 - left * left * left;
    point middle = lens_view(&set->through, game->ship.position);
    float height = ground_level(&set->land, middle.x, middle.z) - middle.y;
    stage_add_patch(set, &(puff){middle, .radius = 3.7F, .glow = FLAME,
                                 .opacity = left * smoothstep(6, 1, height)});
    middle.y -= 0.3F + 0.6F * swell;
    stage_add_puff(set, &(puff){middle, .radius = mix(1.5F, 2.2F, swell),
                                .glow = fire_colour(left * left), .opacity = left});
}

// The rules give a ruin smoke only inside the classic window. This takes over outside it.
void stage_add_smoulder(stage *set, point foot, uint32_t seed, float opacity) {
    float outside = greater(foot.z - in_tiles(VIEW_FAR), fabsf(foot.x) - in_tiles(VIEW_HALF_WIDTH));
    opacity *= smoothstep(-1, 3, outside);
    for (uint32_t i = 0; i < SMOULDER_PUFFS && opacity > 0; i++) {
        uint32_t luck = scramble(seed * SMOULDER_PUFFS + i);
        float laps =
            set->time / SMOULDER_TICKS + chance(scramble(seed), 0) + (float)i / SMOULDER_PUFFS;
        float age = laps - (float)(int)laps;
        point middle = {foot.x + age * age * mix(0.3F, 0.9F, chance(luck, 0)),
                        foot.y - mix(0.5F, 3, age), foot.z};
        float grey = mix(95, 150, chance(luck, 1));
        stage_add_puff(set, &(puff){middle,
                                    {0, 0.1F, 0},
                                    .radius = mix(0.2F, 0.55F, age),
                                    .mist = 1,
                                    .body = {grey, grey, grey + 8},
                                    .opacity = 0.6F * opacity * lesser(8 * age, 1) * (1 - age)});
    }
}
