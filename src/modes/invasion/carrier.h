// The carrier, which ends each island. It circles the pad, sowing and launching others. Each pod
// that it loses raises its shield for a while, and the last lays its core open.
#ifndef LANDER_MODES_INVASION_CARRIER_H
#define LANDER_MODES_INVASION_CARRIER_H

#include "modes/invasion/game.h"

// There must be room for them. The hull in its traits is for each pod.
void carrier_fit_pods(invasion *game, enemy *carrier);

void steer_carrier(invasion *game, enemy *carrier);
void steer_pod(invasion *game, enemy *pod);

#endif
