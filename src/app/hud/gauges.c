#include "app/hud/gauges.h"

#include <stdio.h>

#include "app/hud/course_gauges.h"
#include "app/hud/invasion/cards.h"
#include "app/hud/invasion/news.h"
#include "app/hud/invasion/panels.h"
#include "app/hud/invasion/targets.h"
#include "app/hud/invasion/threats.h"
#include "app/hud/markers.h"
#include "app/hud/meters.h"
#include "ui/paint.h"

static const float MAP_SIZE = 66, BOARD_WIDTH = 108, WIDE_BOARD_WIDTH = 132, SCORE_SIZE = 14;
// On a narrow sheet, bulletins must hang below the map, and below the buttons for fingers.
static const float NARROW = 480, BELOW_BUTTONS = 112;

box gauges_whole_room(const sheet *layer) {
    return (box){0, 0, BANNER_WIDTH, layer->height - HUD_EDGE};
}

static float below_score_bar(const sheet *layer) {
    float picture_height = lesser(layer->height, layer->width * 3 / 4);
    return (layer->height - picture_height) / 2 + picture_height / 10;
}

float gauges_below_map(const sheet *layer, const hud_subject *subject) {
    if (subject->status.invasion)
        return RADAR_FOOT + 4;
    return subject->style.view == VIEW_CLASSIC ? below_score_bar(layer) : HUD_EDGE + MAP_SIZE + 4;
}

// Returns its foot.
static float draw_score(const sheet *layer, const simulation_status *status) {
    char score[LINE_SIZE];
    snprintf(score, sizeof score, "%d", (int)status->score);
    float width = greater(text_width(layer, score, SCORE_SIZE) + 20, 64);
    box plate = {(layer->width - width) / 2, HUD_EDGE, width, 36};
    draw_plate(layer, plate, 1);
    text_draw(layer, (vec2){layer->width / 2, plate.y + 13}, score,
              (lettering){SCORE_SIZE, INK_TEXT, ALIGN_MIDDLE, 0});
    int ships = clamp32(status->lives, 0, 5);
    for (int i = 0; i < ships; i++)
        draw_ship_sign(layer,
                       (vec2){layer->width / 2 + 6 * (float)(2 * i + 1 - ships), plate.y + 28},
                       INK_QUIET);
    return plate.y + plate.height;
}

// Returns the foot of the one in the middle.
static float draw_panels(const sheet *layer, minimap *map, const hud_subject *subject,
                         const cockpit *inside, flight_goal goal) {
    if (subject->status.invasion)
        return invasion_draw_panels(layer, subject);
    meters_draw(layer, subject, inside);
    minimap_draw(map, layer,
                 (box){layer->width - HUD_EDGE - MAP_SIZE, HUD_EDGE, MAP_SIZE, MAP_SIZE}, subject,
                 goal);
    if (!subject->status.course)
        return draw_score(layer, &subject->status);
    float width = layer->width < NARROW ? BOARD_WIDTH : WIDE_BOARD_WIDTH;
    return course_draw_board(layer, width, subject, inside);
}

static float column_top(const sheet *layer, const hud_subject *subject, float board_foot) {
    if (layer->width >= NARROW)
        return board_foot + 4;
    return layer->finger > 0 ? BELOW_BUTTONS : gauges_below_map(layer, subject);
}

// Returns its top.
static float draw_prompt(const sheet *layer, const simulation_status *status, const cockpit *inside,
                         box room) {
    if (status->course && status->progress->ticks == 0 && status->phase == LANDER_PHASE_FLY)
        return course_draw_briefing(layer, room, status->course, inside) - BANNER_GAP;
    if (!inside->prompt || !*inside->prompt)
        return room.height;
    banner advice = {"", inside->prompt, room.width, false};
    box plate = banner_lay_out(layer, &advice, room.height);
    banner_draw(layer, &advice, plate);
    return plate.y - BANNER_GAP;
}

static void draw_bulletins(column *list, const hud_subject *subject, const cockpit *inside) {
    column_add_flag(list, inside->flag.text ? inside->flag : danger_flag(&subject->status));
    if (subject->status.course)
        course_add_bulletins(list, subject, inside);
    if (subject->status.invasion)
        invasion_add_bulletins(list, subject);
    bulletins_add(list, subject);
}

box gauges_draw(const sheet *layer, minimap *map, const hud_subject *subject, const cockpit *inside,
                box room) {
    bool is_invasion = subject->status.invasion;
    if (subject->style.view == VIEW_CLASSIC && !is_invasion) {
        draw_bulletins(&(column){layer, below_score_bar(layer)}, subject, inside);
        room.height = draw_prompt(layer, &subject->status, inside, room);
        return room;
    }
    flight_goal goal = goal_of(&subject->status, inside->assist.homing);
    sight view = sight_of(layer, subject, 0, room.height);
    markers_draw(&view, subject, inside);
    if (is_invasion)
        invasion_draw_targets(&view, subject);
    float board_foot = draw_panels(layer, map, subject, inside, goal);
    column list = {layer, column_top(layer, subject, board_foot)};
    draw_bulletins(&list, subject, inside);
    room.height = draw_prompt(layer, &subject->status, inside, room);
    if (is_invasion)
        room.height = invasion_draw_card(layer, room, subject);

    view = sight_of(layer, subject, list.y, room.height);
    if (is_invasion)
        invasion_draw_pointers(&view, subject, goal);
    else
        markers_draw_goal(&view, goal);
    return room;
}
