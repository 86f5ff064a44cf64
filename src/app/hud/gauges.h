// What is drawn over the game in flight. Nothing is told by colour alone.
#ifndef LANDER_APP_HUD_GAUGES_H
#define LANDER_APP_HUD_GAUGES_H

#include <lander/replay.h>

#include "app/hud/minimap.h"

// Score, lives, fuel, height, speed and the map, in the sky's corners. `goal` may be NULL.
void gauges_draw(const sheet *layer, minimap *map, const hud_subject *subject,
                 const lander_vec3 *goal);

// The stick, in counts from its middle with y away, and which of the game's three buttons are down.
void gauges_draw_stick(const sheet *layer, vec2 stick, lander_assist assist, uint8_t buttons,
                       bool is_classic);

// A word or two below the ship, with a warning sign if `is_warning`.
void gauges_draw_flag(const sheet *layer, const char *text, bool is_warning, bool is_classic);

#endif
