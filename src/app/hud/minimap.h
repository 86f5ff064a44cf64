// The small map: the land round the ship, its scenery, and the way to the pad.
#ifndef LANDER_APP_HUD_MINIMAP_H
#define LANDER_APP_HUD_MINIMAP_H

#include "app/hud/goal.h"
#include "app/hud/subject.h"
#include "ui/paint.h"

// The colour of each tile, which is worked out when the terrain is first seen. Zero it to begin.
typedef struct {
    terrain land;
    uint32_t ground[LANDER_WORLD_TILES * LANDER_WORLD_TILES]; // in the order of the game's map
} minimap;

// Brings the colours up to date.
void minimap_survey(minimap *map, const terrain *land);

// In steps that move the edge of a map `size` pixels across by one.
static inline float minimap_steady_yaw(float yaw, int size) {
    float steps = (float)max32(size, 1) / 2;
    return roundf(yaw * steps) / steps;
}

// An arrow that points along `heading`, on a map with ahead at the top.
void minimap_draw_ship(const sheet *layer, vec2 position, angle heading,
                       const hud_subject *subject);

// `area` includes its frame.
void minimap_draw(minimap *map, const sheet *layer, box area, const hud_subject *subject,
                  flight_goal goal);

#endif
