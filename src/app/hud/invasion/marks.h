// Invasion's signs, the marks on what is in sight, and the pointers to what is not.
#ifndef LANDER_APP_HUD_INVASION_MARKS_H
#define LANDER_APP_HUD_INVASION_MARKS_H

#include "app/hud/widgets.h"
#include "render/describe/invasion/legend.h"

enum { PERIL_OF_NOTE = 40, HIGH_PERIL = 75, GRAVE_PERIL = 90 }; // per cent of the blight's limit

static const ink INK_BLIGHT = 0xFFFF5C96, INK_SHIELD = 0xFF6CC6FF;

// Its outline, filled with its colour.
void draw_enemy_sign(const ui_canvas *ui, vec2 middle, enemy_kind kind, float radius,
                     float opacity);

void draw_villager_sign(const ui_canvas *ui, vec2 middle, float radius);

const char *gain_title(gain_kind gain);
const char *gain_promise(gain_kind gain);

// Its icon and its title, in its colour.
float gain_label_width(const ui_canvas *ui, gain_kind gain, float size);
void draw_gain_label(const ui_canvas *ui, vec2 left, gain_kind gain, float size);

void invasion_draw_targets(const hud_camera *view, const game_view *hud);

// Every attack has one. Those for raiders, villages and the blight are few, and give way.
void invasion_draw_pointers(const hud_camera *view, const game_view *hud, flight_goal goal);

#endif
