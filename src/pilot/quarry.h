// How the full assist follows the enemy that Invasion's gun has locked. The gun aims itself, so the
// assist has only to keep the lock ahead of the nose and within the gun's reach.
#ifndef LANDER_PILOT_QUARRY_H
#define LANDER_PILOT_QUARRY_H

#include "pilot/attitude.h"

// NULL with no lock, and in any other mode.
const enemy *quarry_of(const simulation_status *status);

// The lock if it is worth keeping, or else the enemy that is most worth turning round for. NULL if
// there is neither.
const enemy *quarry_sought(const flight *ship);

// Whether a sprint on this bearing would soon overshoot one, even if a hill hides it.
bool quarry_lies_ahead(const flight *ship, float bearing);

float quarry_bearing(const flight *ship, const enemy *quarry);
float quarry_distance(const flight *ship, const enemy *quarry);

// The height over the ground nearest to `height` from which the gun can reach it.
float quarry_height(const flight *ship, const enemy *quarry, float height);

// The attitude nearest to `wanted` that keeps the lock.
attitude quarry_keep_ahead(const flight *ship, const enemy *quarry, attitude wanted);

#endif
