// Finding scenery to shoot, and following bullets ahead of time so that none is wasted.
#ifndef LANDER_PILOT_GUNSIGHT_H
#define LANDER_PILOT_GUNSIGHT_H

#include "pilot/flight.h"

// Whether the tile that lies so many across and ahead of the ship's own holds standing scenery
// that can be seen. If so, `offset` is the way to its middle.
bool gunsight_spot(const flight_state *ship, int across, int ahead, flat *offset);

// Whether what stands at `offset` is in range. If so, `aim` hits it.
bool gunsight_aim(const flight_state *ship, flat offset, attitude *aim);

// Whether the nose points near enough to `aim` to be worth a shot.
bool gunsight_is_laid(const flight_state *ship, attitude aim);

typedef struct {
    attitude aim;
    vec3 target;
} gun_lock;

// Whether anything in range lies close to `bearing`, and if so the best of them. A challenge's
// marked targets come first.
bool gunsight_lock(const flight_state *ship, float bearing, gun_lock *lock);

// Whether a bullet now in the air will hit what stands on the tile of `target`.
bool target_is_doomed(const simulation_status *status, vec3 target);

// Whether adding fire to this tick's input would hit it.
bool shot_would_hit(const simulation_status *status, lander_input input, vec3 target);

#endif
