// A game for two is shown twice, side by side or, on an upright screen, one above the other.
#ifndef LANDER_APP_HUD_SPLIT_H
#define LANDER_APP_HUD_SPLIT_H

#include "app/hud/widgets.h"

static const char *const SEAT_NAMES[MAX_SEATS] = {"Orange", "Green"};

static inline int32_t split_count(const game_view *game) {
    return game->status.friend ? MAX_SEATS : 1;
}

// The game from one seat. The second's lasts until this is next called.
game_view split_view(const game_view *game, int32_t seat);

void split_draw_world(picture_painter *painter, lander_canvas canvas, const game_view *game);

// One seat's part of the screen. It paints the bar between the two.
ui_canvas split_part(const ui_canvas *ui, const game_view *game, int32_t seat);

// What a seat is told of the other: where it is, and how the race stands.
void split_mark_friend(const hud_camera *view, const game_view *hud);
void split_add_bulletins(bulletin_list *list, const game_view *hud);

#endif
