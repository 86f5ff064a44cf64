// Marks that follow things in the world.
#ifndef LANDER_APP_HUD_MARKERS_H
#define LANDER_APP_HUD_MARKERS_H

#include "app/hud/cockpit.h"
#include "app/hud/goal.h"
#include "app/hud/sight.h"

// The lock, the points of each hit, the ghost's name, and a word on the coming touchdown.
void markers_draw(const sight *view, const hud_subject *subject, const cockpit *inside);

// A pointer if it is off the screen, and a sign over it if it is far away.
void markers_draw_goal(const sight *view, flight_goal goal);

ink goal_ink(aim_kind kind);

// A ring, a cross or an H.
void draw_goal_sign(const sheet *layer, vec2 middle, aim_kind kind, float radius);

#endif
