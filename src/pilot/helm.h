// Steering by a camera that turns: from the stick as the player sees it to the stick in the world,
// where the assists and the rules take it. A `yaw` is what picture_yaw gives.
#ifndef LANDER_PILOT_HELM_H
#define LANDER_PILOT_HELM_H

#include "maths/real.h"

// From right and away in the picture to x and z in the world. With -yaw it goes back again.
flat helm_turn(flat seen, float yaw);

// Zero it for a new game. It has only int32_t members, of any value, so that snapshots can store it
// as words.
typedef struct {
    int32_t is_latched;
    int32_t yaw, push; // the camera's angle and the stick's, when it latched
} helm;

// For keys, pads and fingers, which are held. Held aside, the stick turns with the camera, and the
// ship flies a steady curve. Held back, or while homing, it keeps the meaning that it had until it
// is moved: otherwise the ship would turn again each time that the camera came round.
//
// A mouse's stick stays where it is put, so it does not come through here: keep it in the world's
// axes, and add each movement after helm_turn.
flat helm_steer(helm *state, flat stick, float yaw, bool is_homing);

#endif
