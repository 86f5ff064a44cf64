// Finding scenery to shoot, and the attitude from which a bullet will hit it.
#ifndef LANDER_APP_PILOT_GUNSIGHT_H
#define LANDER_APP_PILOT_GUNSIGHT_H

#include "app/pilot/attitude.h"

// Whether the tile that lies so many across and ahead of the ship's own holds standing scenery
// that can be seen. If so, `offset` is the way to its middle.
bool gunsight_spot(const flight *ship, int across, int ahead, flat *offset);

// Whether anything in range lies close to `bearing`. If so, `aim` hits the best of them.
bool gunsight_lock(const flight *ship, float bearing, attitude *aim);

#endif
