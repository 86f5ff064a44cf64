// The ship's own state, in the top left corner.
#ifndef LANDER_APP_HUD_METERS_H
#define LANDER_APP_HUD_METERS_H

#include "app/hud/cockpit.h"
#include "app/hud/subject.h"
#include "app/hud/widgets.h"

static const float METERS_WIDTH = 84, METERS_HEIGHT = 50;

// Of the ship's middle over the ground, in tiles, as a challenge counts it.
float ship_height_of(const hud_subject *subject);

meter fuel_meter(const simulation_status *status);

void meters_draw_plate(const sheet *layer, const meter *meters, int count);

// Fuel, height and speed.
void meters_draw(const sheet *layer, const hud_subject *subject, const cockpit *inside);

#endif
