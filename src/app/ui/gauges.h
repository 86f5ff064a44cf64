// What is drawn over the game in flight. Nothing is told by colour alone.
#ifndef LANDER_APP_UI_GAUGES_H
#define LANDER_APP_UI_GAUGES_H

#include "app/ui/chart.h"

// Score, lives, fuel, height, speed and the map, in the sky's corners. `goal` may be NULL.
void gauges_draw(const sheet *on, const chart *map, const lander_moment *moment,
                 const lander_vec3 *goal);

// The stick, from -1 to 1 with y away, and which of the game's three buttons are down.
void gauges_draw_stick(const sheet *on, place stick, uint8_t buttons, bool is_classic);

// A word or two below the ship, with a warning sign if `is_warning`.
void gauges_draw_flag(const sheet *on, const char *text, bool is_warning);

// A paragraph on a plate, whose foot is at `bottom`. `heading` may be "". Returns its top.
float gauges_draw_banner(const sheet *on, float bottom, float width, const char *heading,
                         const char *text);

#endif
