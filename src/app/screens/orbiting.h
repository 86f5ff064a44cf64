// Moving the camera round the ship, which a replay and a paused game both allow.
#ifndef LANDER_APP_SCREENS_ORBITING_H
#define LANDER_APP_SCREENS_ORBITING_H

#include "app/screens/screen.h"

// As screen_type's `orbit`: by dragging, by W A S D with Q and E for the distance, and by a pad's
// right stick with its triggers.
camera_orbit orbit_by_hand(const screen_context *context, gesture made);

// Whether a control is one of those.
bool is_orbit_control(control which);

#endif
