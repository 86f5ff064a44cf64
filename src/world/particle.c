#include "world/particle.h"

#include "maths/random.h"

typedef struct {
    lander_particle_kind kind;
    int scatter;   // each axis of the velocity gains a signed draw, shifted right by this
    int life;      // the shortest life, in ticks
    int life_bits; // the top bits of a draw lengthen it
} recipe;

static const recipe EXHAUST = {LANDER_PARTICLE_FIRE, .scatter = 10, .life = 8, .life_bits = 3};
static const recipe SPARK = {LANDER_PARTICLE_FIRE, .scatter = 8, .life = 8, .life_bits = 3};
static const recipe DEBRIS = {LANDER_PARTICLE_DEBRIS, .scatter = 10, .life = 15, .life_bits = 6};
static const recipe SMOKE = {LANDER_PARTICLE_SMOKE, .scatter = 13, .life = 15, .life_bits = 7};
static const recipe SPRAY = {LANDER_PARTICLE_SPRAY, .scatter = 10, .life = 20, .life_bits = 6};
static const recipe ROCK = {LANDER_PARTICLE_ROCK, .scatter = 10, .life = 170, .life_bits = 5};

enum { BULLET_LIFE = 20, SMOKE_RISE = TILE / 32 + 1 };

static const vec3 AT_REST = {0, 0, 0};

static void store(const particle_pool *pool, lander_particle particle) {
    if (*pool->count < pool->capacity)
        pool->particles[(*pool->count)++] = particle;
}

static void emit(const particle_pool *pool, const recipe *sort, vec3 position, vec3 velocity,
                 uint8_t colour) {
    vec3 scatter;
    scatter.x = (int32_t)random_draw(pool->random);
    scatter.y = (int32_t)random_draw(pool->random);
    scatter.z = (int32_t)random_draw(pool->random);
    uint32_t extra_life = random_draw(pool->random) >> (32 - sort->life_bits);
    store(pool, (lander_particle){
                    .position = position,
                    .velocity = vec_add(velocity, vec_shrink(scatter, sort->scatter)),
                    .life = (uint16_t)((uint32_t)sort->life + extra_life),
                    .kind = (uint8_t)sort->kind,
                    .colour = colour,
                });
}

void emit_exhaust(const particle_pool *pool, vec3 position, vec3 velocity, int count) {
    while (count-- > 0)
        emit(pool, &EXHAUST, position, velocity, COLOUR_WHITE);
}

void emit_bullet(const particle_pool *pool, vec3 position, vec3 velocity) {
    store(pool,
          (lander_particle){position, velocity, BULLET_LIFE, LANDER_PARTICLE_BULLET, COLOUR_WHITE});
}

void emit_smoke(const particle_pool *pool, vec3 position) {
    uint32_t grey = 3 + (random_draw(pool->random) & 7);
    emit(pool, &SMOKE, position, (vec3){0, -SMOKE_RISE, 0}, colour_pack(grey, grey, grey));
}

void emit_spray(const particle_pool *pool, vec3 position, int count) {
    while (count-- > 0) {
        uint32_t draw = random_draw(pool->random);
        uint32_t pale = 8 + (draw & 4);
        emit(pool, &SPRAY, position, AT_REST, colour_pack(pale, pale, 12 + (draw & 3)));
    }
}

void emit_rock(const particle_pool *pool, vec3 position) {
    random_draw(pool->random); // Quirk: for a colour that is never used
    emit(pool, &ROCK, position, AT_REST, COLOUR_BLACK);
}

static void emit_debris(const particle_pool *pool, vec3 position) {
    uint32_t first = random_draw(pool->random);
    uint32_t second = pool->random->a;
    uint8_t colour = colour_pack(4 + (first & 7), 2 + (second >> 29), 4 + (first >> 30));
    emit(pool, &DEBRIS, position, AT_REST, colour);
}

void emit_burst(const particle_pool *pool, vec3 position, int size) {
    while (size-- > 0) {
        emit(pool, &SPARK, position, AT_REST, COLOUR_WHITE);
        emit_debris(pool, position);
        emit_smoke(pool, position);
        emit(pool, &SPARK, position, AT_REST, COLOUR_WHITE);
    }
}
