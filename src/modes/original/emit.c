#include "modes/original/emit.h"

#include "maths/colour.h"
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

static void store(lander_game *game, lander_particle particle) {
    if (game->particle_count < LANDER_MAX_PARTICLES)
        game->particles[game->particle_count++] = particle;
}

static void emit(lander_game *game, const recipe *from, vec3 position, vec3 velocity,
                 uint8_t colour) {
    vec3 scatter;
    scatter.x = (int32_t)random_draw(&game->random);
    scatter.y = (int32_t)random_draw(&game->random);
    scatter.z = (int32_t)random_draw(&game->random);
    uint32_t extra_life = random_draw(&game->random) >> (32 - from->life_bits);
    store(game, (lander_particle){
                    .position = position,
                    .velocity = vec_add(velocity, vec_shrink(scatter, from->scatter)),
                    .life = (uint16_t)((uint32_t)from->life + extra_life),
                    .kind = (uint8_t)from->kind,
                    .colour = colour,
                });
}

void emit_exhaust(lander_game *game, vec3 position, vec3 velocity, int count) {
    while (count-- > 0)
        emit(game, &EXHAUST, position, velocity, COLOUR_WHITE);
}

void emit_bullet(lander_game *game, vec3 position, vec3 velocity) {
    store(game,
          (lander_particle){position, velocity, BULLET_LIFE, LANDER_PARTICLE_BULLET, COLOUR_WHITE});
}

void emit_smoke(lander_game *game, vec3 position) {
    uint32_t grey = 3 + (random_draw(&game->random) & 7);
    emit(game, &SMOKE, position, (vec3){0, -SMOKE_RISE, 0}, colour_pack(grey, grey, grey));
}

void emit_spray(lander_game *game, vec3 position, int count) {
    while (count-- > 0) {
        uint32_t draw = random_draw(&game->random);
        uint32_t pale = 8 + (draw & 4);
        emit(game, &SPRAY, position, AT_REST, colour_pack(pale, pale, 12 + (draw & 3)));
    }
}

void emit_rock(lander_game *game, vec3 position) {
    random_draw(&game->random); // Quirk: for a colour that is never used
    emit(game, &ROCK, position, AT_REST, COLOUR_BLACK);
}

static void emit_debris(lander_game *game, vec3 position) {
    uint32_t first = random_draw(&game->random);
    uint32_t second = game->random.a;
    uint8_t colour = colour_pack(4 + (first & 7), 2 + (second >> 29), 4 + (first >> 30));
    emit(game, &DEBRIS, position, AT_REST, colour);
}

void emit_burst(lander_game *game, vec3 position, int size) {
    while (size-- > 0) {
        emit(game, &SPARK, position, AT_REST, COLOUR_WHITE);
        emit_debris(game, position);
        emit_smoke(game, position);
        emit(game, &SPARK, position, AT_REST, COLOUR_WHITE);
    }
}
