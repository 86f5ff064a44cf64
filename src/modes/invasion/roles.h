// What each kind of enemy does in a tick. Its numbers are its row of traits in the tuning.
#ifndef LANDER_MODES_INVASION_ROLES_H
#define LANDER_MODES_INVASION_ROLES_H

#include "modes/invasion/game.h"

typedef void enemy_role(invasion *game, enemy *foe);

extern enemy_role *const ENEMY_ROLES[ENEMY_KINDS];

void roles_act(invasion *game);

// There must be room for them. The hull in its traits is for each pod.
void carrier_fit_pods(invasion *game, enemy *carrier);

#endif
