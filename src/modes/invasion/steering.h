// What enemies' behaviour is made of: ways to move, and a way to attack that is always fair.
#ifndef LANDER_MODES_INVASION_STEERING_H
#define LANDER_MODES_INVASION_STEERING_H

#include "modes/invasion/game.h"

// The velocity that heads for a place and slows on arriving.
vec3 steer_towards(const enemy *foe, vec3 place, fixed speed);

// The same, but for the level part only: it climbs and sinks to keep `height` over the ground.
vec3 steer_over_ground(const invasion *game, const enemy *foe, vec3 place, fixed speed,
                       fixed height);

// The next place to make for in going round `centre`. Each rank has a lane, and the odd ones go the
// other way.
vec3 steer_orbit(const enemy *foe, vec3 centre, fixed radius);

// Raises a place to at least `height` over the ground that lies so many ticks ahead of the enemy.
vec3 steer_clear(const invasion *game, const enemy *foe, vec3 place, fixed height, int32_t ticks);

// Each of these two is one tick's travel, towards a wanted velocity.
void move_gliding(const invasion *game, enemy *foe, vec3 wanted);
void move_by_thrust(invasion *game, enemy *foe, vec3 wanted); // the ground kills it

// Whether the ship is in range, with no hill between.
bool sees_ship(const invasion *game, const enemy *foe);

// Gives warning when it can attack. Returns true as the warning ends, and then reloads.
bool attack_begins(invasion *game, enemy *foe);

// The velocity at which to send something at the ship, leading it as well as this enemy can.
vec3 attack_velocity(const invasion *game, const enemy *foe);

// A warning, and then a volley of bolts.
void attack_with_bolts(invasion *game, enemy *foe);

// Throws one spore somewhere within its spread, each time that its period comes round.
void shed_spores(invasion *game, const enemy *foe);

#endif
