// Where particles come from. When a pool is full nothing is added, but the random numbers are
// still drawn, and their order is part of the rules.
#ifndef LANDER_WORLD_EMIT_H
#define LANDER_WORLD_EMIT_H

#include <lander/world.h>

#include "maths/fixed.h"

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

#endif
