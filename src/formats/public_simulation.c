// <lander/simulation.h>. It lies in this layer because it reads challenges and writes replays.
#include <lander/simulation.h>

#include "formats/challenge_read.h"
#include "formats/replay_write.h"
#include "modes/invasion/blight.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/gates.h"
#include "modes/invasion/tuning.h"
#include "modes/simulation.h"

// Programs play only under rules 1, so a later kind needs no row.
static const lander_thing_kind THING_OF_KIND[ENEMY_KINDS] = {
    [ENEMY_SOWER] = LANDER_THING_SOWER, [ENEMY_SPIRE] = LANDER_THING_SPIRE,
    [ENEMY_GUARD] = LANDER_THING_GUARD, [ENEMY_BOMBER] = LANDER_THING_BOMBER,
    [ENEMY_SWARM] = LANDER_THING_SWARM, [ENEMY_HUNTER] = LANDER_THING_HUNTER,
    [ENEMY_LEECH] = LANDER_THING_LEECH, [ENEMY_CARRIER] = LANDER_THING_CARRIER,
    [ENEMY_BOMB] = LANDER_THING_BOMB,   [ENEMY_POD] = LANDER_THING_POD,
};

struct lander_simulation {
    simulation inner;
};

size_t lander_simulation_size(void) {
    return sizeof(lander_simulation);
}

lander_simulation *lander_simulation_start_flight(void *memory, lander_start start) {
    simulation_start(memory, start);
    return memory;
}

// It is always the first table of tuning, so that a program's games stay the same.
static invasion_setup setup_from(lander_invasion start) {
    invasion_setup setup = {start.seed, DIFFICULTY_NORMAL,
                            clamp32(start.islands_skipped, 0, CAMPAIGN_ISLANDS - 1), 1};
    if (start.difficulty == LANDER_EASY)
        setup.level = DIFFICULTY_EASY;
    if (start.difficulty == LANDER_HARD)
        setup.level = DIFFICULTY_HARD;
    return setup;
}

lander_simulation *lander_simulation_start_invasion(void *memory, lander_invasion start) {
    simulation_start_invasion(memory, setup_from(start));
    return memory;
}

lander_simulation *lander_simulation_start_challenge(void *memory, const char *text, size_t size,
                                                     lander_error *error) {
    challenge course;
    if (!challenge_read(&course, text, size, error))
        return NULL;
    simulation_start_challenge(memory, &course);
    return memory;
}

void lander_simulation_tick(lander_simulation *sim, lander_input input) {
    simulation_tick(&sim->inner, input);
}

static lander_outcome outcome_of(const simulation_status *status) {
    if (status->progress && status->progress->outcome != OUTCOME_UNFINISHED)
        return status->progress->outcome == OUTCOME_WON ? LANDER_WON : LANDER_LOST;
    if (status->invasion && status->invasion->is_won)
        return LANDER_WON;
    return status->phase == LANDER_PHASE_OVER ? LANDER_LOST : LANDER_UNFINISHED;
}

lander_status lander_simulation_status(const lander_simulation *sim) {
    simulation_status now = simulation_status_of(&sim->inner);
    lander_status status = {.outcome = outcome_of(&now),
                            .phase = now.phase,
                            .clock = now.clock,
                            .score = now.score,
                            .lives = now.lives,
                            .fuel = now.fuel,
                            .gravity = now.gravity,
                            .ship = now.ship,
                            .is_parked = now.is_parked};
    if (now.invasion) {
        status.wave = now.invasion->wave;
        status.shield = now.invasion->player.shield;
        status.missiles = now.invasion->player.missiles;
        status.blasts = now.invasion->player.blasts;
        status.peril = blight_peril(now.invasion);
    }
    return status;
}

uint32_t lander_simulation_checksum(const lander_simulation *sim) {
    return simulation_checksum(&sim->inner);
}

typedef struct {
    lander_thing *things;
    size_t capacity, count;
} listing;

static void list(listing *found, lander_thing thing) {
    if (found->count < found->capacity)
        found->things[found->count] = thing;
    found->count++;
}

static void list_plain(listing *found, lander_thing_kind kind, vec3 position, vec3 velocity,
                       fixed radius) {
    list(found, (lander_thing){
                    .kind = kind, .position = position, .velocity = velocity, .radius = radius});
}

static void list_enemy(listing *found, const invasion *game, const enemy *foe) {
    bool is_locked = enemy_slot(game, foe) == game->player.lock;
    list(found, (lander_thing){THING_OF_KIND[foe->kind], foe->body.position, foe->body.velocity,
                               traits_of(game, foe->kind)->radius, enemy_threatens(foe),
                               enemy_is_armoured(game, foe), is_locked,
                               is_locked && game->player.in_reach});
}

static void list_invasion(listing *found, const invasion *game) {
    for (int i = 0; i < GAIN_GATES && game->stage == STAGE_GATES; i++)
        list_plain(found, LANDER_THING_GOAL, game->gates[i].position, (vec3){0}, GAIN_GATE_RADIUS);
    FOR_EACH_ENEMY (const enemy, foe, game)
        list_enemy(found, game, foe);
    for (const projectile *each = game->shots; each < game->shots + game->shot_count; each++)
        if (each->kind == SHOT_BOLT)
            list_plain(found, LANDER_THING_BOLT, each->position, each->velocity, 0);
    for (const supply_drop *each = game->drops; each < game->drops + MAX_DROPS; each++)
        if (each->life > 0)
            list_plain(found, LANDER_THING_DROP, each->position, each->velocity, 0);
}

size_t lander_simulation_things(const lander_simulation *sim, lander_thing *things,
                                size_t capacity) {
    simulation_status now = simulation_status_of(&sim->inner);
    listing found = {things, capacity, 0};
    const challenge_step *step = now.course ? challenge_next_step(now.course, now.progress) : NULL;
    if (step && step_has_position(step))
        list_plain(&found, LANDER_THING_GOAL, step_position(step), (vec3){0}, step->radius);
    if (now.invasion)
        list_invasion(&found, now.invasion);
    for (const lander_particle *each = now.particles; each < now.particles + now.particle_count;
         each++)
        if (each->kind == LANDER_PARTICLE_ROCK)
            list_plain(&found, LANDER_THING_ROCK, each->position, each->velocity, TILE);
    return found.count;
}

lander_ground lander_simulation_ground(const lander_simulation *sim, int32_t x, int32_t z) {
    simulation_status now = simulation_status_of(&sim->inner);
    vec3 place = {x, 0, z};
    return (lander_ground){status_altitude(&now, place), scenery_shape(now.map[scenery_cell(x, z)]),
                           now.invasion && is_blighted(soil_at(now.invasion, place))};
}

size_t lander_invasion_write_info(char out[LANDER_LINE_SIZE], lander_invasion start) {
    return replay_write_invasion(out, setup_from(start),
                                 (lander_replay_info){.speed = LANDER_TICKS_PER_SECOND});
}

size_t lander_invasion_write_input(char out[LANDER_LINE_SIZE], lander_input input, uint32_t ticks) {
    return replay_write_input(out, input, ticks, INVASION_BUTTONS);
}
