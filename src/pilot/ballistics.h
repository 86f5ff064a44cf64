// Following bullets ahead of time, so that a pilot wastes none.
#ifndef LANDER_PILOT_BALLISTICS_H
#define LANDER_PILOT_BALLISTICS_H

#include "modes/simulation.h"

// Whether a bullet now in the air will hit what stands on the tile of `target`.
bool target_is_doomed(const simulation_status *status, vec3 target);

// Whether adding fire to this tick's input would hit it.
bool shot_would_hit(const simulation_status *status, lander_input input, vec3 target);

#endif
