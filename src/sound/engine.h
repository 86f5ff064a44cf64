// The sounds that last for as long as the ship flies: its jets, and the air that it moves through.
#ifndef LANDER_SOUND_ENGINE_H
#define LANDER_SOUND_ENGINE_H

#include "modes/simulation.h"
#include "sound/waves.h"

typedef struct {
    int32_t level; // a gain
    int32_t phase;
    noise_source noise;
} engine_jet;

// These are the modern ship's alone.
typedef enum {
    DRONE_WIND,
    DRONE_SKIM,
    DRONE_STRAIN,
    DRONE_LEFT, // this and the next: the rush of a solid on that side
    DRONE_RIGHT,
    DRONES
} drone_kind;

typedef struct {
    int32_t goal, level; // gains
    int32_t phase, throb;
    noise_source noise;
} engine_drone;

// Snapshots hold its words in this order.
typedef struct {
    int32_t buttons; // those that are in effect
    engine_jet thrust, hover;
    int32_t is_muffled; // the modern ship's jets are always lit, so they are softer
    engine_drone drones[DRONES];
} engine_sound;

// `right` points to the listener's right, and `burden` is what hangs from the ship, as a share of
// its own mass.
void engine_hear(engine_sound *engine, const simulation_status *status, flat right, float burden);

void engine_hush(engine_sound *engine);

stereo engine_next(engine_sound *engine);

// In tiles a second.
static inline float speed_of_ship(const lander_ship *ship) {
    return point_length(point_from(ship->velocity)) * LANDER_TICKS_PER_SECOND;
}

#endif
