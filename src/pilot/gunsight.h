// Finding scenery to shoot, and the attitude from which a bullet will hit it.
#ifndef LANDER_PILOT_GUNSIGHT_H
#define LANDER_PILOT_GUNSIGHT_H

#include "pilot/attitude.h"

// Whether the tile that lies so many across and ahead of the ship's own holds standing scenery
// that can be seen. If so, `offset` is the way to its middle.
bool gunsight_spot(const flight *ship, int across, int ahead, flat *offset);

// Whether what stands at `offset` is in range. If so, `aim` hits it.
bool gunsight_aim(const flight *ship, flat offset, attitude *aim);

// Whether the nose points near enough to `aim` to be worth a shot.
bool gunsight_is_laid(const flight *ship, attitude aim);

typedef struct {
    attitude aim;
    vec3 target;
} gun_lock;

// Whether anything in range lies close to `bearing`, and if so the best of them. A challenge's
// marked targets come first.
bool gunsight_lock(const flight *ship, float bearing, gun_lock *lock);

#endif
