// What Invasion tells in words: its stages, its raids and its alarm.
#ifndef LANDER_APP_HUD_INVASION_NEWS_H
#define LANDER_APP_HUD_INVASION_NEWS_H

#include "app/hud/bulletins.h"

void invasion_add_bulletins(column *list, const hud_subject *subject);

#endif
