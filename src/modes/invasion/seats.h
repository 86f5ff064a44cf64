// The seats taken together.
#ifndef LANDER_MODES_INVASION_SEATS_H
#define LANDER_MODES_INVASION_SEATS_H

#include "modes/invasion/game.h"

// The seat of the nearest ship in flight, or else the first.
int32_t players_nearest(const invasion *game, vec3 place);

// Whether any ship is over ground that is within `distance` of a place.
bool players_are_over(const invasion *game, vec3 place, fixed distance);

// The two change places, in all that names a seat.
void seats_turn(invasion *game);

#endif
