// What the modern ship's player is told to do next on a course.
#ifndef LANDER_APP_HUD_MODERN_PROMPTS_H
#define LANDER_APP_HUD_MODERN_PROMPTS_H

#include "app/activities/play.h"

// In tiles, how far a place is in front of the ship's nose, as z, and to one side of it, as x.
flat seen_from_ship(const lander_ship *ship, vec3 way);

// What the ship's own state calls for comes before what the course has to say. NULL or "" for
// nothing.
const char *modern_prompt(const play_activity *play, const simulation_status *status);

#endif
