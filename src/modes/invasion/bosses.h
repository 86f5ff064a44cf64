// The bosses of rules 2. No weapon hurts one: its hull counts the wounds that it has still to take,
// and each of its acts asks for another kind of flying.
#ifndef LANDER_MODES_INVASION_BOSSES_H
#define LANDER_MODES_INVASION_BOSSES_H

#include "modes/invasion/tuning.h"

// The one that is abroad, or NULL.
const enemy *boss_of(const invasion *game);

// The last of its coils while they can be chased, or NULL.
const enemy *boss_tail(const invasion *game);

// Call when one has been added.
void boss_arrive(invasion *game, enemy *boss);

boss_act boss_act_of(const invasion *game, const enemy *boss);

// Whether an enemy is a boss that can be wounded now, in the way of some act.
bool boss_is_open(const invasion *game, const enemy *foe, boss_act act);

// After its first bout, a boss that walks has a fence of fire on either side, and the lane between
// them turns with each wound. Gives a tile's length along that lane, or zero if there is none.
vec3 boss_lane(const invasion *game, const enemy *boss);

void boss_wound(invasion *game, enemy *boss, vec3 place);

// Their rows of ENEMY_ROLES.
void steer_boss(invasion *game, enemy *boss);
void steer_coil(invasion *game, enemy *coil);

#endif
