// The land from above, with smooth coasts and the sun in the north-west.
#ifndef LANDER_APP_HUD_SHADED_LAND_H
#define LANDER_APP_HUD_SHADED_LAND_H

#include "app/hud/widgets.h"

// The part of the world that a map shows, in tiles. The pad's corner is at 0.
typedef struct {
    flat middle;
    float span; // from west to east
    box area;
} map_frame;

// A course has a layout or a terrain. A game has a terrain, and may have a relief in its place.
typedef struct {
    const relief *built;
    const place_layout *layout;
    const terrain *natural;
    world_kind world; // whose colours it has
} land_source;

// The pixels are kept in `map`, so only a new land or frame takes any time.
void shaded_land_draw(const ui_canvas *ui, minimap *map, const map_frame *shown, land_source land);

#endif
