// What every game is made of: the player's input, the ship, particles, and the names of shapes.
#ifndef LANDER_WORLD_H
#define LANDER_WORLD_H

#include "base.h"

enum { LANDER_WORLD_TILES = 256, LANDER_STICK_MAX = 1023, LANDER_STICK_CENTRE = 512 };

// The value of each of the first three is also the fuel that it burns in a tick.
enum { LANDER_FIRE = 1, LANDER_HOVER = 2, LANDER_THRUST = 4, LANDER_START = 8 };
enum { LANDER_MISSILE = 16, LANDER_BLAST = 32 }; // only Invasion heeds these
enum { LANDER_BOOST = 64, LANDER_WINCH = 128 };  // and only the modern ship these

// The stick's distance from the centre tilts the ship, and its direction points the nose.
// For the modern ship, x turns and y leans; thrust climbs, and hover sinks.
typedef struct {
    uint16_t x, y; // 0 to LANDER_STICK_MAX; x is right, y is away
    uint8_t buttons;
} lander_input;

typedef struct {
    lander_vec3 position;
    lander_vec3 velocity;    // a tick's travel
    uint32_t pitch, heading; // a full turn is 2^32
} lander_ship;

typedef enum {
    LANDER_PARTICLE_FIRE,
    LANDER_PARTICLE_DEBRIS,
    LANDER_PARTICLE_SMOKE,
    LANDER_PARTICLE_SPRAY,
    LANDER_PARTICLE_ROCK,
    LANDER_PARTICLE_BULLET,
    LANDER_PARTICLE_KINDS
} lander_particle_kind;

typedef struct {
    lander_vec3 position, velocity;
    uint16_t life;  // ticks left
    uint8_t kind;   // a lander_particle_kind
    uint8_t colour; // see lander_classic_colour
} lander_particle;

typedef enum {
    LANDER_SHAPE_SHIP,
    LANDER_SHAPE_ROCK,
    LANDER_SHAPE_SMALL_TREE,
    LANDER_SHAPE_TALL_TREE,
    LANDER_SHAPE_FIR,
    LANDER_SHAPE_GAZEBO,
    LANDER_SHAPE_HOUSE,
    LANDER_SHAPE_ROCKET,
    LANDER_SHAPE_STUMP_LEFT, // this and the next three are ruins
    LANDER_SHAPE_STUMP_RIGHT,
    LANDER_SHAPE_GAZEBO_RUIN,
    LANDER_SHAPE_HOUSE_RUIN,
    LANDER_SHAPE_COUNT,
    LANDER_SHAPE_NONE = LANDER_SHAPE_COUNT
} lander_shape_id;

#endif
