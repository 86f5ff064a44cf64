#include "app/hud/split.h"

#include <stdio.h>

#include "render/describe/describe.h"

static const float BAR = 2.5F, NAMED_FROM = 25; // the second is in tiles

static pixel_area area_of(lander_canvas canvas, int32_t seat) {
    if (canvas.width >= canvas.height)
        return (pixel_area){seat * canvas.width / 2, 0, (seat + 1) * canvas.width / 2,
                            canvas.height};
    return (pixel_area){0, seat * canvas.height / 2, canvas.width, (seat + 1) * canvas.height / 2};
}

game_view split_view(const game_view *game, int32_t seat) {
    game_view view = *game;
    if (seat > 0) {
        view.shown = instant_of_friend(&game->shown, game->scratch);
        view.status = simulation_status_of(view.shown.now);
    }
    if (view.status.modern) // its own, even if the other has won
        view.status.progress = &view.shown.now->progress;
    return view;
}

void split_draw_world(picture_painter *painter, lander_canvas canvas, const game_view *game) {
    for (int32_t seat = 0; seat < split_count(game); seat++) {
        game_view view = split_view(game, seat);
        if (game->status.friend) // its columns would not be the canvas's
            view.style.progress = NULL;
        picture_draw(painter,
                     game->status.friend ? canvas_part(canvas, area_of(canvas, seat)) : canvas,
                     view.style, &view.shown);
    }
}

// Each seat's half of the bar has its colour.
ui_canvas split_part(const ui_canvas *ui, const game_view *game, int32_t seat) {
    if (!game->status.friend)
        return *ui;
    ui_canvas part = ui_part_of(ui, area_of(ui->canvas, seat));
    box bar = ui_is_upright(ui) ? (box){0, seat ? 0 : part.height - BAR, part.width, BAR}
                                : (box){seat ? 0 : part.width - BAR, 0, BAR, part.height};
    paint_box(&part, bar, 0, ink_of(SEAT_COLOURS[seat]));
    return part;
}

void split_mark_friend(const hud_camera *view, const game_view *hud) {
    if (!hud->status.friend_flies && !hud->status.friend_waits)
        return;
    vec3 place = hud->shown.friend.ship.position;
    ink colour = ink_of(SEAT_COLOURS[!hud->status.seat]);
    hud_spot spot = hud_locate(view, place);
    vec2 over = {spot.position.x, spot.position.y - spot.tile - 6};
    if (!spot.is_seen && hud->status.friend_waits)
        draw_ship_sign(view->ui, draw_pointer(view, pointer_way(view, place), colour), colour);
    else if (spot.is_seen && flat_length(flat_between(view->ship, place)) > NAMED_FROM &&
             hud_is_clear(view, over))
        paint_chevron(view->ui, over, (vec2){0, 1}, 4, colour);
}

static void add_race(bulletin_list *list, const game_view *hud, const char *friend, ink colour) {
    const modern_game *game = hud->status.modern;
    const challenge_progress *own = hud->status.progress;
    const challenge_progress *other = &game->friends_progress;
    char text[LINE_SIZE] = "Go!";
    if (game->clock < COUNTDOWN_TICKS)
        snprintf(text, sizeof text, "Ready in %d",
                 seconds_in(COUNTDOWN_TICKS - (int32_t)game->clock));
    if (game->clock < COUNTDOWN_TICKS + LANDER_TICKS_PER_SECOND)
        bulletin_add_headline(list, text, "", game->clock < COUNTDOWN_TICKS ? INK_ACCENT : INK_GOOD,
                              1);
    int left = seconds_in(GRACE_TICKS - (int32_t)magnitude(own->ticks - other->ticks));
    if (hud->status.outcome != LANDER_UNFINISHED)
        return;
    if (other->outcome == OUTCOME_WON)
        snprintf(text, sizeof text, "%s wins. You have %d s to finish", friend, left);
    else if (own->outcome == OUTCOME_WON)
        snprintf(text, sizeof text, "%s has %d s to finish", friend, left);
    else if (other->step > own->step + 1)
        snprintf(text, sizeof text, "%s is %d ahead", friend, (int)(other->step - own->step));
    else
        return;
    bulletin_add_note(list, text, colour, 1);
}

static void add_haul(bulletin_list *list, const game_view *hud, const char *friend, ink colour) {
    const modern_game *game = hud->status.modern;
    char text[LINE_SIZE];
    snprintf(text, sizeof text, "Wait for %s's line", friend);
    if (game->load.state != LOAD_HANGS && modern_has_line(game, &game->own))
        bulletin_add_note(list, text, colour, 1);
    if (max32(game->own.strain, game->friend.strain) > STRAIN_STEPS / 5)
        bulletin_add_flag(list, (flight_flag){"Line straining: fly together", true});
    bulletin_add_headline(list, "A line parted", "Keep close and level, and both fly.", INK_DANGER,
                          presence(hud_age(hud, modern_last(hud_recent(hud), HAD_PARTING)),
                                   5 * LANDER_TICKS_PER_SECOND));
}

void split_add_bulletins(bulletin_list *list, const game_view *hud) {
    int32_t other = !hud->status.seat;
    if (hud->status.modern && hud->status.friend)
        (hud->status.modern->is_race ? add_race : add_haul)(list, hud, SEAT_NAMES[other],
                                                            ink_of(SEAT_COLOURS[other]));
}
