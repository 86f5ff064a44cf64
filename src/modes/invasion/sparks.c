#include "modes/invasion/sparks.h"

#include "modes/invasion/island.h"
#include "modes/invasion/report.h"
#include "modes/invasion/rewards.h"
#include "modes/invasion/tuning.h"
#include "world/ship.h"

void sparks_blow_exhaust(invasion *game, const defender *player, vec3 belly) {
    uint32_t first = game->particle_count;
    ship_blow_exhaust(&player->ship, belly, (uint8_t)player->burn,
                      &(particle_pool){game->particles, &game->particle_count, LANDER_MAX_PARTICLES,
                                       &game->random});
    for (uint32_t i = first; i < game->particle_count; i++) {
        lander_particle spark = game->particles[i];
        game->particles[i] = game->particles[game->exhaust_count];
        game->particles[game->exhaust_count++] = spark;
    }
}

void sparks_burst(invasion *game, vec3 position, vec3 velocity, int size) {
    uint32_t first = game->particle_count;
    emit_burst(SHOW_POOL(game), position, size);
    for (lander_particle *each = game->particles + first;
         each < game->particles + game->particle_count; each++)
        if (PARTICLE_TRAITS[each->kind].falls)
            each->velocity = vec_add(each->velocity, vec_shrink(velocity, 1));
}

// Finding the ground is most of a particle's cost, so one for show looks only now and then, and
// only on its way down.
static bool looks_for_ground(const lander_particle *particle) {
    return particle->velocity.y > 0 && particle->life % 4 == 0;
}

typedef enum { SPARK_FLIES, SPARK_BOUNCES, SPARK_ENDS } spark_fate;

static spark_fate fly(invasion *game, lander_particle *particle, bool is_exhaust) {
    if (!particle_move(particle, game->gravity))
        return SPARK_ENDS;
    if (!is_exhaust && !looks_for_ground(particle))
        return SPARK_FLIES;
    fixed ground = terrain_altitude(&game->land, particle->position.x, particle->position.z);
    if (particle->position.y <= ground)
        return SPARK_FLIES;
    if (ground == game->land.sea_level && !(is_exhaust && particle->life % 4 == 0))
        return SPARK_ENDS;
    particle_fate fate = particle_land(particle, ground, game->land.sea_level, SHOW_POOL(game));
    return fate == PARTICLE_BOUNCES ? SPARK_BOUNCES : SPARK_ENDS;
}

// Returns how many tiles were cured, and leaves one of them in `place`.
static int32_t move_exhaust(invasion *game, vec3 *place) {
    fixed torch = grown(game, tuning_of(game)->blight.torch, GAIN_TORCH);
    int32_t cured = 0;
    for (uint32_t i = game->exhaust_count; i-- > 0;) {
        lander_particle *spark = &game->particles[i];
        spark_fate fate = fly(game, spark, true);
        int32_t tiles = fate == SPARK_BOUNCES ? blight_burn(game, spark->position, torch) : 0;
        if (tiles > 0)
            *place = spark->position;
        cured += tiles;
        if (fate == SPARK_ENDS) {
            *spark = game->particles[--game->exhaust_count];
            game->particles[game->exhaust_count] = game->particles[--game->particle_count];
        }
    }
    return cured;
}

void sparks_move(invasion *game) {
    for (uint32_t i = game->particle_count; i-- > game->exhaust_count;)
        if (fly(game, &game->particles[i], false) == SPARK_ENDS)
            game->particles[i] = game->particles[--game->particle_count];
    vec3 place = {0, 0, 0};
    int32_t cured = move_exhaust(game, &place);
    score_cure(game, place, cured, false);
}
