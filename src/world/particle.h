// Particles: where they come from, how they move, and what the ground does to them.
#ifndef LANDER_WORLD_PARTICLE_H
#define LANDER_WORLD_PARTICLE_H

#include <lander/world.h>

#include "maths/colour.h"
#include "maths/fixed.h"

// Where particles come from. When a pool is full nothing is added, but the random numbers are
// still drawn, and their order is part of the rules.

// It leads into a game's state, which owns all of these. A game that must never lose a bullet to
// a crowd of sparks gives bullets a pool of their own.
typedef struct {
    lander_particle *particles;
    uint32_t *count, capacity;
    lander_random *random;
} particle_pool;

void emit_exhaust(const particle_pool *pool, vec3 position, vec3 velocity, int count);
void emit_bullet(const particle_pool *pool, vec3 position, vec3 velocity);
void emit_smoke(const particle_pool *pool, vec3 position);
void emit_spray(const particle_pool *pool, vec3 position, int count);
void emit_rock(const particle_pool *pool, vec3 position);

// Four particles for each unit of size.
void emit_burst(const particle_pool *pool, vec3 position, int size);

// How fire, debris, smoke, spray, rocks and bullets move, and what the ground does to them.

enum { SMALL_BURST = 4, LARGE_BURST = 21 }; // sizes for emit_burst

// Only a particle that bounces is still there afterwards.
typedef enum {
    PARTICLE_BOUNCES,
    PARTICLE_SOAKS_IN,
    PARTICLE_EXPLODES,
    PARTICLE_SPLASHES,
} particle_fate;

static const struct {
    bool falls;
    bool strikes; // destroys scenery
    particle_fate on_land;
    int spray; // thrown up where it meets the sea
} PARTICLE_TRAITS[LANDER_PARTICLE_KINDS] = {
    [LANDER_PARTICLE_FIRE] = {.falls = true, .on_land = PARTICLE_BOUNCES, .spray = 4},
    [LANDER_PARTICLE_DEBRIS] = {.falls = true, .on_land = PARTICLE_BOUNCES, .spray = 4},
    [LANDER_PARTICLE_SMOKE] = {.falls = false, .on_land = PARTICLE_BOUNCES},
    [LANDER_PARTICLE_SPRAY] = {.falls = true, .on_land = PARTICLE_SOAKS_IN},
    [LANDER_PARTICLE_ROCK] = {.falls = true,
                              .strikes = true,
                              .on_land = PARTICLE_BOUNCES,
                              .spray = 65},
    [LANDER_PARTICLE_BULLET] = {.falls = true,
                                .strikes = true,
                                .on_land = PARTICLE_EXPLODES,
                                .spray = 65},
};

static inline bool particle_strikes(const lander_particle *particle) {
    return PARTICLE_TRAITS[particle->kind].strikes;
}

// Fire cools from white through yellow to red.
static inline uint8_t fire_colour(uint32_t life) {
    int32_t heat = 2 * (int32_t)life;
    return colour_pack(15, (uint32_t)min32(heat, 15), (uint32_t)max32(heat - 16, 0));
}

// One tick of ageing and flight. Returns false once the particle has burnt out.
static inline bool particle_move(lander_particle *particle, fixed gravity) {
    if (--particle->life == 0)
        return false;
    particle->position = vec_add(particle->position, particle->velocity);
    particle->velocity.y =
        wrap_add(particle->velocity.y, PARTICLE_TRAITS[particle->kind].falls * gravity);
    if (particle->kind == LANDER_PARTICLE_FIRE)
        particle->colour = fire_colour(particle->life);
    return true;
}

// For a particle that has sunk below the ground's `altitude`. What it throws up goes into `pool`.
static inline particle_fate particle_land(lander_particle *particle, fixed altitude,
                                          fixed sea_level, const particle_pool *pool) {
    enum { SPRAY_HEIGHT = TILE / 16 };
    particle->position.y = altitude;
    if (altitude == sea_level) {
        emit_spray(pool, vec_raise(particle->position, SPRAY_HEIGHT),
                   PARTICLE_TRAITS[particle->kind].spray);
        return PARTICLE_SPLASHES;
    }
    particle_fate fate = PARTICLE_TRAITS[particle->kind].on_land;
    if (fate == PARTICLE_EXPLODES)
        emit_burst(pool, particle->position, SMALL_BURST);
    if (fate == PARTICLE_BOUNCES) {
        particle->velocity = vec_shrink(particle->velocity, 1);
        particle->velocity.y = -particle->velocity.y;
    }
    return fate;
}

#endif
