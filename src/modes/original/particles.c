#include "modes/original/particles.h"

#include "modes/original/rules.h"
#include "modes/original/scene.h"
#include "modes/original/view.h"
#include "world/particle.h"
#include "world/scenery.h"

// Returns false if the particle hit scenery, which is the end of it.
static bool pass_scenery(lander_game *game, lander_scene *scene, const lander_particle *particle,
                         fixed ground) {
    if (!particle_strikes(particle))
        return true;
    scenery_hit hit = scenery_strike(game->map, particle->position, ground, POOL_OF(game));
    if (hit == SCENERY_HIT_RUIN)
        scene_report(scene, LANDER_EVENT_BURST, particle->position);
    if (hit == SCENERY_DESTROYED)
        scene_report(scene, LANDER_EVENT_DESTROYED, particle->position);
    if (hit == SCENERY_DESTROYED && particle->kind == LANDER_PARTICLE_BULLET)
        game->score = wrap_add(game->score, OBJECT_SCORE);
    return hit == SCENERY_MISSED;
}

// Returns false if the particle met the ground and did not bounce.
static bool pass_ground(lander_game *game, lander_scene *scene, lander_particle *particle,
                        fixed ground) {
    if (particle->position.y <= ground)
        return true;
    particle_fate fate = particle_land(particle, ground, SEA_LEVEL, POOL_OF(game));
    if (fate == PARTICLE_EXPLODES)
        scene_report(scene, LANDER_EVENT_BURST, particle->position);
    if (fate == PARTICLE_SPLASHES && particle_strikes(particle))
        scene_report(scene, LANDER_EVENT_SPLASH, particle->position);
    return fate == PARTICLE_BOUNCES;
}

// Moves a particle and, unless that is the end of it, gives the altitude of the ground below.
static bool survives_tick(lander_game *game, lander_scene *scene, lander_particle *particle,
                          fixed *ground) {
    if (!particle_move(particle, game->gravity))
        return false;
    *ground = original_altitude(particle->position.x, particle->position.z);
    return pass_scenery(game, scene, particle, *ground) &&
           pass_ground(game, scene, particle, *ground);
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
        fixed ground;
        if (!survives_tick(game, scene, particle, &ground)) {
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
