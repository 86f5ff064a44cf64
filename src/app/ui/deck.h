// The bar below a replay: its buttons, and a seek bar that marks crashes and landings.
#ifndef LANDER_APP_UI_DECK_H
#define LANDER_APP_UI_DECK_H

#include "app/play/viewer.h"
#include "app/ui/paint.h"

// The buttons come first, from left to right.
typedef enum {
    DECK_STEP_BACK,
    DECK_PLAY,
    DECK_STEP,
    DECK_SLOWER,
    DECK_FASTER,
    DECK_VIEW,
    DECK_TAKE_OVER,
    DECK_MENU,
    DECK_SEEK_BAR,
    DECK_SKIP_BACK,
    DECK_SKIP,
    DECK_START,
    DECK_END,
    DECK_NOTHING
} deck_part;

float deck_top(const sheet *on);
deck_part deck_part_at(const sheet *on, place at);

// The tick that lies under an x of the seek bar.
uint32_t deck_tick_at(const sheet *on, const viewer *watch, float x);

void deck_draw(const sheet *on, const viewer *watch, deck_part pointed_at);

#endif
