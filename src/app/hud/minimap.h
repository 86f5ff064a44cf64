// The small map: the land round the ship, its solids and scenery, and the way to the pad.
#ifndef LANDER_APP_HUD_MINIMAP_H
#define LANDER_APP_HUD_MINIMAP_H

#include "app/hud/widgets.h"

// In steps that move the edge of a map `size` pixels across by one.
static inline float minimap_steady_yaw(float yaw, int size) {
    float steps = (float)max32(size, 1) / 2;
    return roundf(yaw * steps) / steps;
}

// An arrow that points along `heading`, on a map with ahead at the top.
void minimap_draw_ship(const ui_canvas *ui, vec2 position, angle heading, const game_view *hud);

// `area` includes its frame.
void minimap_draw(const ui_canvas *ui, box area, const game_view *hud, flight_goal goal);

#endif
