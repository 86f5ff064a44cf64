// The land from above: its colours on any map, and whole maps of a route or a course.
#ifndef LANDER_APP_HUD_CHART_H
#define LANDER_APP_HUD_CHART_H

#include "app/activities/session.h"
#include "app/hud/widgets.h"

static const float MARK_RADIUS = 4.6F;

// Brings the colours up to date.
void chart_survey(minimap *map, const simulation_status *status);

world_kind chart_world(const simulation_status *status);

void chart_draw_mark(const ui_canvas *ui, vec2 position, aim_kind kind);

// `area` is square. North is up. One leg of a course is marked, unless `worst_leg` is negative.
void route_draw(const ui_canvas *ui, box area, const flight_track *track, int32_t worst_leg,
                const game_view *hud);

// A course's land, solids and route from above. It needs no game.
void course_map_draw(const ui_canvas *ui, box area, const challenge *course, minimap *map);

#endif
