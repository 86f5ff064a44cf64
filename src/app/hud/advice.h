// What a player in flight is told, besides the gauges.
#ifndef LANDER_APP_HUD_ADVICE_H
#define LANDER_APP_HUD_ADVICE_H

#include "app/activities/play.h"
#include "app/hud/cockpit.h"

// A word or two on what the ship is doing. A rock comes first, and the gauges tell of that.
flight_flag advice_flag(const play_activity *play, const simulation_status *status);

// What the player most needs to know just now, as a pattern for wording_fill, or NULL.
const char *advice_prompt(const play_activity *play, const simulation_status *status);

// What stands over it: a lesson's name, or "".
void advice_heading(const play_activity *play, char *out, size_t capacity);

#endif
