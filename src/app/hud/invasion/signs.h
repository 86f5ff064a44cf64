// Invasion's things as the gauges draw and name them.
#ifndef LANDER_APP_HUD_INVASION_SIGNS_H
#define LANDER_APP_HUD_INVASION_SIGNS_H

#include "app/hud/widgets.h"
#include "render/describe/invasion/legend.h"

enum { PERIL_OF_NOTE = 50, HIGH_PERIL = 75 }; // per cent of the blight's limit

static const ink INK_BLIGHT = 0xFFFF5C96, INK_SHIELD = 0xFF6CC6FF;

// Its outline, filled with its colour.
void draw_enemy_sign(const sheet *layer, vec2 middle, enemy_kind kind, float radius, float opacity);

void draw_village_sign(const sheet *layer, vec2 middle, float radius, ink colour);

// A patch of the checks that blighted ground has.
void draw_blight_sign(const sheet *layer, vec2 middle, float radius);

const char *gain_title(gain_kind gain);
const char *gain_promise(gain_kind gain);

#endif
