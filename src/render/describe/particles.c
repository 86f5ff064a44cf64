#include "render/describe/particles.h"

#include "maths/colour.h"
#include "render/describe/fire.h"
#include "render/describe/rock.h"

// A particle at this instant.
typedef struct {
    const subject *shown;
    vec3 where;            // in the world
    point place, velocity; // in the scene
    float life;            // ticks left
    uint32_t luck; // stays the same from tick to tick, wherever the store moves the particle
    rgb colour;
} mote;

static void add_dot_shadow(render_scene *scene, const mote *dot, float opacity) {
    scene_add_patch(scene,
                    &(scene_particle){dot->place, .radius = 0.085F, .mist = 1, .opacity = opacity});
}

// Close to the ship, the eye sees a particle's motion as the ship does.
static point seen_velocity(const render_scene *scene, const mote *of) {
    const lander_ship *ship = &of->shown->status.ship;
    if (of->shown->status.phase != LANDER_PHASE_FLY)
        return of->velocity;
    point gap = point_along(of->place, scene_place(scene, ship->position), -1);
    return point_along(of->velocity, point_from(ship->velocity),
                       -smoothstep(64, 9, point_dot(gap, gap)));
}

// A tick's sparks all start together. Each is drawn a little early or late, to make a stream.
static void add_spark(render_scene *scene, const mote *spark) {
    point velocity = seen_velocity(scene, spark);
    describe_spark(scene, point_along(spark->place, velocity, chance(spark->luck, 2) - 0.6F),
                   velocity, lesser(spark->life / 13, 1));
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
                   chance(smoke->luck, 2) - chance(smoke->luck, 3),
                   chance(scramble(smoke->luck), 0) - 0.5F};
    float clear_of_eye = smoothstep(4, 9, point_length(smoke->place));
    scene_add_particle(
        scene, &(scene_particle){point_along(smoke->place, nudge, 0.3F),
                                 .radius = mix(0.45F, 0.26F, freshness), .mist = 1,
                                 .body = smoke->colour, .is_lit = true,
                                 .opacity = 0.2F * clear_of_eye * smoothstep(0, 45, smoke->life)});
}

static void add_spray(render_scene *scene, const mote *drop) {
    scene_add_particle(scene,
                       &(scene_particle){drop->place, point_times(drop->velocity, 0.4F),
                                         .radius = 0.05F, .core = 0.45F, .body = drop->colour,
                                         .is_lit = true, .glow = {40, 70, 90},
                                         .opacity = 0.9F * lesser(drop->life / 2, 1)});
}

static void add_rock(render_scene *scene, const mote *rock) {
    describe_rock(scene, rock->shown, rock->place, rock->velocity, rock->life);
}

static mote mote_from(const render_scene *scene, const subject *shown,
                      const lander_particle *particle) {
    vec3 where = vec_add(particle->position, vec_part(particle->velocity, shown->fraction));
    point velocity = point_from(particle->velocity);
    point place = scene_place(scene, where);
    place.y = lesser(place.y, scene_ground(scene, place));
    return (mote){shown,
                  where,
                  place,
                  velocity,
                  (float)particle->life - shown->fraction,
                  scramble((uint32_t)particle->velocity.x),
                  rgb_from(colour_unpack(particle->colour))};
}

// They come after all the shadows, since on the ground what is added later lies on top.
static void add_rock_marks(render_scene *scene, const subject *shown) {
    for (uint32_t i = 0; i < shown->status.particle_count; i++) {
        if (shown->status.particles[i].kind != LANDER_PARTICLE_ROCK)
            continue;
        mote rock = mote_from(scene, shown, &shown->status.particles[i]);
        describe_rock_mark(scene, shown, rock.place, rock.velocity, rock.life);
    }
}

void describe_particles(render_scene *scene, const subject *shown) {
    static void (*const ADD[LANDER_PARTICLE_KINDS])(render_scene *, const mote *) = {
        [LANDER_PARTICLE_FIRE] = add_spark,  [LANDER_PARTICLE_DEBRIS] = add_debris,
        [LANDER_PARTICLE_SMOKE] = add_smoke, [LANDER_PARTICLE_SPRAY] = add_spray,
        [LANDER_PARTICLE_ROCK] = add_rock,   [LANDER_PARTICLE_BULLET] = add_bullet,
    };
    for (uint32_t i = 0; i < shown->status.particle_count; i++) {
        const lander_particle *particle = &shown->status.particles[i];
        // The flame and the blasts stand for these, which would show every pulse of the engine.
        if (shown->blasts &&
            (particle->kind == LANDER_PARTICLE_FIRE || particle->kind == LANDER_PARTICLE_DEBRIS))
            continue;
        mote now = mote_from(scene, shown, particle);
        ADD[particle->kind](scene, &now);
    }
    add_rock_marks(scene, shown);
}
