// A game under any set of rules. All that lies above the rules knows only this, so replays,
// rewinding, looking ahead and snapshots are each written once.
#ifndef LANDER_MODES_SIMULATION_H
#define LANDER_MODES_SIMULATION_H

#include <lander/game.h>

#include "modes/aftermath.h"
#include "modes/challenge/judge.h"
#include "modes/chase.h"
#include "modes/chronicle.h"
#include "modes/invasion/game.h"
#include "world/terrain.h"

typedef enum { MODE_ORIGINAL, MODE_CHALLENGE, MODE_INVASION } simulation_mode;

enum { FULL_FLAME = 1 << 12 };

static inline int32_t flame_of(uint8_t burn) {
    return burn & LANDER_THRUST ? FULL_FLAME : burn & LANDER_HOVER ? FULL_FLAME / 2 : 0;
}

// What only the picture needs to remember. It follows from the ticks alone, whatever the mode.
typedef struct {
    chase_camera camera;
    aftermath damage;
    chronicle recent;
    int32_t flame;    // the engine's pulses, smoothed: from 0 to FULL_FLAME
    uint32_t weather; // chooses the sky
} presentation;

// It has no pointers and no floats: assign it to copy it.
typedef struct {
    simulation_mode mode;
    presentation show;
    union {
        struct {
            lander_game game;
            lander_scene scene;
        } original; // in a challenge too
        invasion invasion;
    };
    challenge course; // this and the next are zeroed in any other mode
    challenge_progress progress;
} simulation;

// How things stand, in terms that every mode shares. The pointers last until it changes.
typedef struct simulation_status {
    lander_phase phase;
    uint32_t clock;
    int32_t score, lives, fuel, gravity;
    lander_ship ship;
    uint8_t burn;   // the buttons that took effect in the last tick
    bool is_parked; // the ship is standing on the pad
    const terrain *terrain;
    const uint8_t *map; // the scenery's code for each tile
    const lander_particle *particles;
    const lander_event *events; // of the last tick
    uint32_t particle_count, event_count;
    const challenge *course; // this and the next are NULL but in a challenge
    const challenge_progress *progress;
    const invasion *invasion; // NULL in any other mode
} simulation_status;

void simulation_start(simulation *sim, lander_start start);
// `course` may be the simulation's own, to try it again.
void simulation_start_challenge(simulation *sim, const challenge *course);
void simulation_start_invasion(simulation *sim, invasion_setup setup);
void simulation_tick(simulation *sim, lander_input input);
simulation_status simulation_status_of(const simulation *sim);

// Starts `show` afresh, facing north, once the mode's own state is in place. Every start needs it.
void simulation_start_show(simulation *sim, lander_random seed);

// What a replay's checks hold.
uint32_t simulation_checksum(const simulation *sim);

// The y of the ground or sea below a place.
static inline fixed status_altitude(const simulation_status *status, vec3 position) {
    return terrain_altitude(status->terrain, position.x, position.z);
}

// How many events of a kind the last tick had.
static inline int status_count_events(const simulation_status *status, lander_event_kind kind) {
    int count = 0;
    for (uint32_t i = 0; i < status->event_count; i++)
        count += status->events[i].kind == kind;
    return count;
}

#endif
