// All that is drawn over a game, in flight, in a replay or in a film. It follows from the game's
// state alone, so it is right after any rewind or seek. Nothing is told by colour alone.
#ifndef LANDER_APP_HUD_GAUGES_H
#define LANDER_APP_HUD_GAUGES_H

#include "app/hud/bulletins.h"
#include "app/hud/minimap.h"

// The width and the foot of what a sheet has free for a prompt, with no controls on it.
box gauges_whole_room(const sheet *layer);

// `room` is what the controls leave free. Returns what is still free above the prompt. The classic
// view has its own score bar, and gets only the words.
box gauges_draw(const sheet *layer, minimap *map, const hud_subject *subject, const cockpit *inside,
                box room);

// Where the free part of the right edge begins.
float gauges_below_map(const sheet *layer, const hud_subject *subject);

#endif
