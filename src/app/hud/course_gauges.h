// The gauges of a challenge. For each, the status must have a course.
#ifndef LANDER_APP_HUD_COURSE_GAUGES_H
#define LANDER_APP_HUD_COURSE_GAUGES_H

#include "app/hud/bulletins.h"

// The measure, the steps that are met, and the medal that is still in reach. Returns its foot.
float course_draw_board(const sheet *layer, float width, const hud_subject *subject,
                        const cockpit *inside);

// The outcome, the ceiling, the limit, what a step still needs, and the gap to the ghost.
void course_add_bulletins(column *list, const hud_subject *subject, const cockpit *inside);

// Its name, what to do and its medals, at the foot of `room`. Returns the top of the plate.
float course_draw_briefing(const sheet *layer, box room, const challenge *course,
                           const cockpit *inside);

#endif
