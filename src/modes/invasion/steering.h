// What enemies' behaviour is made of: ways to move, and a way to attack that is always fair.
#ifndef LANDER_MODES_INVASION_STEERING_H
#define LANDER_MODES_INVASION_STEERING_H

#include "modes/invasion/game.h"

// The player that it is after.
static inline const defender *quarry_of(const invasion *game, const enemy *foe) {
    return &game->players[foe->target];
}

// The velocity that heads for a place and slows on arriving.
vec3 steer_towards(const enemy *foe, vec3 place, fixed speed);

// The same, but for the level part only: it climbs and sinks to keep `height` over the ground.
vec3 steer_over_ground(const invasion *game, const enemy *foe, vec3 place, fixed speed,
                       fixed height);

// Raises a place to at least `height` over the ground that lies so many ticks ahead of the enemy.
vec3 steer_clear(const invasion *game, const enemy *foe, vec3 place, fixed height, int32_t ticks);

// The next place to make for in going round `centre`. Lanes differ in radius, and the odd ones go
// the other way.
vec3 steer_orbit(const enemy *foe, vec3 centre, fixed radius);

// Each of these is one tick's travel, towards a wanted velocity. The second flies as the ship of
// 1987 does if its traits give it a tilt, and then the ground can kill it.
void move_gliding(const invasion *game, enemy *foe, vec3 wanted);
void move_flying(invasion *game, enemy *foe, vec3 wanted);

// Whether its quarry is in range, with nothing between.
bool sees_ship(const invasion *game, const enemy *foe);

// Gives warning when it can attack. Returns true as the warning ends, and then reloads.
bool attack_begins(invasion *game, enemy *foe);

// The velocity at which to send something at its quarry, leading it as well as this enemy can. It
// never allows for a climb or a dive.
vec3 attack_velocity(const invasion *game, const enemy *foe);

// A warning, and then a volley of bolts.
void attack_with_bolts(invasion *game, enemy *foe);

// Throws one spore somewhere within its spread, each time that its period comes round.
void shed_spores(invasion *game, const enemy *foe);

// A boss changes lane with each launch, and each lane has its own kind.
void launch_brood(invasion *game, enemy *boss);

#endif
