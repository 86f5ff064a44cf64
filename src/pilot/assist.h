// Assists turn what the player wants into the input for one tick. They change no rule.
#ifndef LANDER_PILOT_ASSIST_H
#define LANDER_PILOT_ASSIST_H

#include <lander/replay.h>

#include "maths/real.h"
#include "modes/simulation.h"

// The first five are the game's own buttons. Under the full assist, thrust means "climb" and
// hover means "descend". The others are for the assist alone.
enum {
    INTENT_FIRE = LANDER_FIRE,
    INTENT_HOVER = LANDER_HOVER,
    INTENT_THRUST = LANDER_THRUST,
    INTENT_MISSILE = LANDER_MISSILE, // this and the next get through only in a mode that has them
    INTENT_BLAST = LANDER_BLAST,
    INTENT_AIM = 64,   // full assist, while held: dip the nose at the ground ahead
    INTENT_LAND = 128, // full assist, for one tick or more: fly to the pad and set down
};

// What the player's controls ask for, whatever the device.
typedef struct {
    int16_t x, y; // the stick, from -512 to 511 with y away; without an assist, just add 512
    uint16_t buttons;
} intent;

// Zero it for a new game. It has only int32_t members, so that snapshots can store it as words.
typedef struct {
    int32_t homing; // nonzero from INTENT_LAND until the ship is down or the player takes over
    int32_t forced; // nonzero from running short of fuel until the tank is full again
    int32_t nose;   // the heading that the player last asked for, as the ship's is stored
    int32_t extra_height; // how far the player has moved the cruising height up, as a length
    int32_t braking;
    int32_t poised;                      // ticks until the nose may leave its aim in order to brake
    int32_t held_x, held_y, held_thrust; // down since homing began, and ignored until let go
    // A version 1 snapshot ends here.
    int32_t sprint; // ticks for which the stick has been right over
    int32_t trigger_held;
    int32_t reload; // ticks until held fire may shoot again
} assist_memory;

// Whether the stick says where to go, and the assist works the engine.
static inline bool assist_flies_itself(lander_assist level) {
    return level == LANDER_ASSIST_FULL;
}

// The modern ship has no assist.
static inline lander_input input_of(intent wish) {
    return (lander_input){(uint16_t)(wish.x + LANDER_STICK_CENTRE),
                          (uint16_t)(wish.y + LANDER_STICK_CENTRE), (uint8_t)wish.buttons};
}

// Depends on nothing but its arguments. Never presses LANDER_START.
lander_input assist_choose(lander_assist level, assist_memory *memory,
                           const simulation_status *status, intent wish);

// Whether the ship is kept on the pad after a forced landing, deaf to the controls until it is
// full.
bool assist_is_refuelling(const assist_memory *memory, const simulation_status *status);

// How far a sprint has built up, from 0 to 1.
float assist_sprint(const assist_memory *memory);

// Whether the assist has a lock on scenery, and if so the middle of what held fire would shoot.
bool assist_lock(lander_assist level, const assist_memory *memory, const simulation_status *status,
                 lander_vec3 *target);

// How far the stick is pushed: 0 near the centre, and 1 at the edge and in the corners.
static inline float intent_push(intent wish) {
    const float slack = 24;
    return linearstep(slack, LANDER_STICK_CENTRE - 1, flat_length((flat){wish.x, wish.y}));
}

static inline intent intent_towards(float bearing, float share) {
    flat stick = flat_scale(flat_towards(bearing), share * (LANDER_STICK_CENTRE - 1));
    return (intent){.x = (int16_t)stick.x, .y = (int16_t)stick.z};
}

#endif
