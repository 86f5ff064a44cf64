// What a player at the controls sees in the world and a replay does not show: the ghost, the mark
// where the ship will touch down, and the rush of a sprint.
#ifndef LANDER_APP_HUD_GUIDES_H
#define LANDER_APP_HUD_GUIDES_H

#include "app/activities/play.h"
#include "pilot/hazards.h"
#include "render/picture.h"

// `play` must last until the picture is drawn.
picture_extras guides_of(const play_activity *play);

// False if there is none to be seen. `ghost` may be NULL.
bool ghost_on_show(const rival *ghost, const instant *shown, lander_ship *ship);

// False unless the ship is coming in to land, without the full assist.
bool touchdown_on_show(const instant *shown, lander_assist assist, touchdown *expected);

// By the speed that the ship has now, since the engine is there to keep it so.
bool touchdown_is_safe(const simulation_status *status, const touchdown *expected);

#endif
