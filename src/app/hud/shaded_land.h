// The land from above, with smooth coasts and the sun in the north-west.
#ifndef LANDER_APP_HUD_SHADED_LAND_H
#define LANDER_APP_HUD_SHADED_LAND_H

#include "app/hud/widgets.h"

enum { MOST_ROUTE_PLACES = 96 };

// The part of the world that a map shows, in tiles. The pad's corner is at 0.
typedef struct {
    flat middle;
    float span; // from west to east
    box area;
    // A map that is much wider than the world would show its land twice, so what is far from all of
    // these fades away. With none, it is all shown.
    int route_count;
    flat route[MOST_ROUTE_PLACES];
} map_frame;

// Takes the next place along the route, which does not wrap.
void map_frame_follow(map_frame *shown, flat place);

// From 0 by the route to 1 where the land has faded away.
float map_frame_fade(const map_frame *shown, flat place);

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
