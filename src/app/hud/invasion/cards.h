// The plates that Invasion shows at the foot of the picture, where they hide neither ship nor sky.
#ifndef LANDER_APP_HUD_INVASION_CARDS_H
#define LANDER_APP_HUD_INVASION_CARDS_H

#include "app/hud/subject.h"
#include "app/hud/widgets.h"

enum { ENDING_TALLY = 5 * ONE_SECOND }; // how long the last wave's tally comes before the ending

// A new enemy's card, a wave's tally, or what the gates offer, at the foot of `room`. Returns the
// foot of what is left free.
float invasion_draw_card(const sheet *layer, box room, const hud_subject *subject);

#endif
