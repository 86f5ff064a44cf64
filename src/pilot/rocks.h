// Foreseeing where the falling rocks will go.
#ifndef LANDER_PILOT_ROCKS_H
#define LANDER_PILOT_ROCKS_H

#include "pilot/flight.h"

// Whether a rock will pass close to the ship, if the ship holds its course.
bool rock_nears(const flight *ship);

// Whether flying at `velocity` would meet a rock. If so, it is changed to a safer one.
bool rock_avoid(const flight *ship, flat *velocity);

#endif
