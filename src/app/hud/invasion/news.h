// What Invasion tells in words: its stages, its alarm, and each new enemy.
#ifndef LANDER_APP_HUD_INVASION_NEWS_H
#define LANDER_APP_HUD_INVASION_NEWS_H

#include "app/hud/bulletins.h"

void invasion_add_bulletins(column *list, const hud_subject *subject);

// A new enemy's card, or what the gates offer, at the foot of `room`. Returns the foot of what is
// left free.
float invasion_draw_card(const sheet *layer, box room, const hud_subject *subject);

#endif
