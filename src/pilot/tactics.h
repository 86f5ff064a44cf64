// What a player of Invasion reads from the picture and the radar.
#ifndef LANDER_PILOT_TACTICS_H
#define LANDER_PILOT_TACTICS_H

#include "pilot/flight.h"

// The enemy to go for, or NULL: the nearest, or if `is_shrewd` the most harmful for its distance.
const enemy *tactics_prey(const invasion *game, bool is_shrewd);

// A blighted cell of the field in a thick patch that lies near the ship's path, or OFF_FIELD.
int32_t tactics_patch(const flight *ship);

// The gate with the best gain.
vec3 tactics_gate(const invasion *game);

// How many enemies that can attack are within so many tiles.
int tactics_count_attackers(const invasion *game, int tiles);

// Whether an attack is just coming, or a bolt will soon pass close.
bool tactics_is_under_fire(const invasion *game);

// Whether a missile would be well spent on the lock.
bool tactics_favour_missile(const invasion *game);

#endif
