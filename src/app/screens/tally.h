// The side of a results screen: the large figure, the medal, statistics and the route.
#ifndef LANDER_APP_SCREENS_TALLY_H
#define LANDER_APP_SCREENS_TALLY_H

#include "app/screens/screen.h"

// As screen_type's `draw_aside`.
void tally_draw(const screen_context *context, const sheet *layer, box area, minimap *map,
                const hud_subject *subject);

#endif
