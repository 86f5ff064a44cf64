// The small map: the land round the ship, its scenery, and the way to the pad.
#ifndef LANDER_APP_UI_CHART_H
#define LANDER_APP_UI_CHART_H

#include "app/ui/paint.h"

typedef struct {
    uint32_t ground[LANDER_WORLD_TILES * LANDER_WORLD_TILES]; // in the order of the game's map
} chart;

void chart_survey(chart *map);

// `goal` is a place to mark besides the pad, or NULL.
void chart_draw(const chart *map, const sheet *on, box area, const lander_moment *moment,
                const lander_vec3 *goal);

#endif
