#include "modes/original/particles.h"

#include "maths/colour.h"
#include "modes/original/emit.h"
#include "modes/original/scene.h"
#include "modes/original/scenery.h"
#include "modes/original/view.h"

enum { SMALL_BURST = 4, LARGE_BURST = 21, OBJECT_SCORE = 20, SPRAY_HEIGHT = TILE / 16 };

static const struct {
    bool falls;
    bool strikes; // destroys scenery
    enum { BOUNCES, SOAKS_IN, EXPLODES } on_land;
    int spray; // thrown up where it meets the sea
} TRAITS[LANDER_PARTICLE_KINDS] = {
    [LANDER_PARTICLE_FIRE] = {.falls = true, .on_land = BOUNCES, .spray = 4},
    [LANDER_PARTICLE_DEBRIS] = {.falls = true, .on_land = BOUNCES, .spray = 4},
    [LANDER_PARTICLE_SMOKE] = {.falls = false, .on_land = BOUNCES},
    [LANDER_PARTICLE_SPRAY] = {.falls = true, .on_land = SOAKS_IN},
    [LANDER_PARTICLE_ROCK] = {.falls = true, .strikes = true, .on_land = BOUNCES, .spray = 65},
    [LANDER_PARTICLE_BULLET] = {.falls = true, .strikes = true, .on_land = EXPLODES, .spray = 65},
};

// Fire cools from white through yellow to red.
static uint8_t fire_colour(uint32_t life) {
    int32_t heat = 2 * (int32_t)life;
    return colour_pack(15, (uint32_t)min32(heat, 15), (uint32_t)max32(heat - 16, 0));
}

// Returns false once the particle has burnt out.
static bool age_and_move(lander_particle *particle, fixed gravity) {
    if (--particle->life == 0)
        return false;
    particle->position = vec_add(particle->position, particle->velocity);
    particle->velocity.y = wrap_add(particle->velocity.y, TRAITS[particle->kind].falls * gravity);
    if (particle->kind == LANDER_PARTICLE_FIRE)
        particle->colour = fire_colour(particle->life);
    return true;
}

static void small_burst(lander_game *game, lander_scene *scene, vec3 where) {
    emit_burst(game, where, SMALL_BURST);
    scene_report(scene, LANDER_EVENT_BURST, where);
}

// Returns false if the particle hit scenery, which is the end of it.
static bool pass_scenery(lander_game *game, lander_scene *scene, const lander_particle *particle,
                         fixed ground) {
    vec3 where = particle->position;
    if (!TRAITS[particle->kind].strikes || !within(wrap_sub(ground, where.y), SCENERY_HEIGHT))
        return true;
    uint8_t *code = &game->map[scenery_cell(where.x, where.z)];
    if (*code == SCENERY_EMPTY)
        return true;
    if (scenery_is_ruin(*code)) {
        small_burst(game, scene, where);
        return false;
    }
    *code += SCENERY_RUINED;
    if (particle->kind == LANDER_PARTICLE_BULLET)
        game->score = wrap_add(game->score, OBJECT_SCORE);
    emit_burst(game, where, LARGE_BURST);
    scene_report(scene, LANDER_EVENT_DESTROYED, where);
    return false;
}

// Returns false if the particle met the ground and did not bounce.
static bool pass_ground(lander_game *game, lander_scene *scene, lander_particle *particle,
                        fixed ground) {
    if (particle->position.y <= ground)
        return true;
    particle->position.y = ground;
    if (ground == SEA_LEVEL) {
        emit_spray(game, vec_raise(particle->position, SPRAY_HEIGHT), TRAITS[particle->kind].spray);
        if (TRAITS[particle->kind].strikes)
            scene_report(scene, LANDER_EVENT_SPLASH, particle->position);
        return false;
    }
    switch (TRAITS[particle->kind].on_land) {
    case EXPLODES: small_burst(game, scene, particle->position); return false;
    case SOAKS_IN: return false;
    case BOUNCES: break;
    }
    particle->velocity = vec_shrink(particle->velocity, 1);
    particle->velocity.y = -particle->velocity.y;
    return true;
}

static bool in_window(vec3 view) {
    return view.z >= VIEW_NEAR && view.z < VIEW_FAR && magnitude(view.x) < VIEW_HALF_WIDTH;
}

static bool hits_ship(const lander_game *game, const lander_particle *rock, vec3 view) {
    return game->phase == LANDER_PHASE_FLY && magnitude(view.x) < TILE &&
           magnitude(view.z - VIEW_SHIP) < TILE &&
           magnitude(wrap_sub(rock->position.y, game->ship.position.y)) < TILE;
}

bool particles_move(lander_game *game, lander_scene *scene) {
    // The count changes on the way: what a particle throws up is moved in the same pass.
    for (uint32_t i = 0; i < game->particle_count;) {
        lander_particle *particle = &game->particles[i];
        bool alive = age_and_move(particle, game->gravity);
        fixed ground = terrain_altitude(particle->position.x, particle->position.z);
        if (!alive || !pass_scenery(game, scene, particle, ground) ||
            !pass_ground(game, scene, particle, ground)) {
            *particle = game->particles[--game->particle_count];
            continue;
        }
        i++;

        vec3 view = view_position(game->camera, particle->position);
        if (!in_window(view))
            continue;
        bool is_rock = particle->kind == LANDER_PARTICLE_ROCK;
        if (is_rock && hits_ship(game, particle, view))
            return false;
        scene_show(scene, (lander_scene_item){
                              .view = view,
                              .ground = wrap_sub(ground, game->camera.y),
                              .shape = is_rock ? LANDER_SHAPE_ROCK : LANDER_SHAPE_NONE,
                              .colour = particle->colour,
                          });
    }
    return true;
}
