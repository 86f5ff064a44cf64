// The bar below a replay: its buttons, and a seek bar that marks crashes and landings.
#ifndef LANDER_APP_HUD_REPLAY_BAR_H
#define LANDER_APP_HUD_REPLAY_BAR_H

#include "app/activities/watch.h"
#include "ui/paint.h"

typedef struct {
    const ui_canvas *ui;
    bool can_clip;
} replay_bar;

float replay_bar_top(replay_bar bar);

// DO_NOTHING where there is no button.
app_command replay_bar_button_at(replay_bar bar, vec2 position);

bool replay_bar_seeks_at(replay_bar bar, vec2 position);

// The tick that lies under an x of the seek bar.
uint32_t replay_bar_tick_at(replay_bar bar, const watch_activity *watch, float x);

void replay_bar_draw(replay_bar bar, const watch_activity *watch, vec2 pointed_at);

#endif
