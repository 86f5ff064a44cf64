// The whole island, with its blight, villages and enemies. It turns so that up is ahead.
#ifndef LANDER_APP_HUD_INVASION_RADAR_H
#define LANDER_APP_HUD_INVASION_RADAR_H

#include "app/hud/widgets.h"

// `area` is square.
void radar_draw(const ui_canvas *ui, box area, const game_view *hud);

#endif
