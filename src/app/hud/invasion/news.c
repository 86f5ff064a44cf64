#include "app/hud/invasion/news.h"

#include <stdio.h>

#include "app/hud/invasion/signs.h"
#include "modes/invasion/blight.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/tuning.h"

enum { NEWS_TICKS = 3 * ONE_SECOND, TALLY_ROWS = 3, ROW_TICKS = 6, ENDING_TALLY = 5 * ONE_SECOND };

static const float NAME_SIZE = 18, PROSE_SIZE = 7, ROW = 12.5F, TALLY_WIDTH = 180, GAP = 4;

static void add_proclamation(column *list, const char *title, const char *detail, float opacity) {
    const sheet *layer = list->layer;
    if (opacity <= 0)
        return;
    float size = NAME_SIZE * lesser((layer->width - 50) / text_width(layer, title, NAME_SIZE), 1);
    float width = greater(text_width(layer, title, size), text_width(layer, detail, PROSE_SIZE));
    box plate = column_take_room(list, width + 28, 48);
    draw_plate(layer, plate, opacity);
    text_draw(layer, (vec2){layer->width / 2, plate.y + 18}, title,
              (lettering){size, ink_faded(INK_TEXT, opacity), ALIGN_MIDDLE, 0});
    text_draw(layer, (vec2){layer->width / 2, plate.y + 39}, detail,
              (lettering){PROSE_SIZE, ink_faded(INK_ACCENT, opacity), ALIGN_MIDDLE, 0});
}

static void add_arrival(column *list, const invasion *game, float opacity) {
    int island = (int)invasion_island(game);
    char detail[LINE_SIZE];
    if (island < CAMPAIGN_ISLANDS)
        snprintf(detail, sizeof detail, "Island %d of %d", island + 1, CAMPAIGN_ISLANDS);
    else
        snprintf(detail, sizeof detail, "Island %d: they keep on coming", island + 1);
    add_proclamation(list, island_look_of(island)->name, detail, opacity);
}

// The rows come one after another.
static void add_tally(column *list, const invasion *game, float age, float ticks) {
    const sheet *layer = list->layer;
    const wave_tally *tally = &game->tally;
    const int32_t points[TALLY_ROWS] = {tally->land_points, tally->village_points,
                                        tally->speed_points};
    char labels[TALLY_ROWS][LINE_SIZE];
    char text[LINE_SIZE];
    snprintf(labels[0], LINE_SIZE, "%d%% of the land clean", (int)tally->clean_percent);
    snprintf(labels[1], LINE_SIZE, "%d of %d villages standing", (int)tally->villages,
             (int)game->village_count);
    snprintf(labels[2], LINE_SIZE, "Done in %d:%02d", (int)tally->seconds / 60,
             (int)tally->seconds % 60);
    if (game->wave % ISLAND_WAVES == 0)
        snprintf(text, sizeof text, "%s is saved", island_look_of(invasion_island(game))->name);
    else
        snprintf(text, sizeof text, "Wave %d beaten", (int)game->wave);
    float opacity = presence(age, ticks);
    box plate = column_take_room(list, TALLY_WIDTH, 28 + TALLY_ROWS * ROW);
    draw_plate(layer, plate, opacity);
    text_draw(layer, (vec2){layer->width / 2, plate.y + 12}, text,
              (lettering){11, ink_faded(INK_GOOD, opacity), ALIGN_MIDDLE, TALLY_WIDTH - 12});
    for (int i = 0; i < TALLY_ROWS && age >= (float)(ROW_TICKS * (i + 1)); i++) {
        float y = plate.y + 30 + ROW * (float)i;
        snprintf(text, sizeof text, "+%d", (int)points[i]);
        text_draw(layer, (vec2){plate.x + 10, y}, labels[i],
                  (lettering){PROSE_SIZE, ink_faded(INK_TEXT, opacity), ALIGN_LEFT, 0});
        text_draw(layer, (vec2){plate.x + plate.width - 10, y}, text,
                  (lettering){PROSE_SIZE, ink_faded(INK_ACCENT, opacity), ALIGN_RIGHT, 0});
    }
}

static float freshness(const hud_subject *subject, report_kind kind) {
    return presence(hud_age(subject, hud_chronicle(subject)->reports[kind].clock), NEWS_TICKS);
}

static void add_peril(column *list, const invasion *game) {
    char text[LINE_SIZE];
    int32_t left = tuning_of(game)->blight.alarm_ticks - game->alarm;
    int peril = (int)blight_peril(game);
    if (game->alarm > 0)
        snprintf(text, sizeof text, "Burn off the blight: %d s",
                 (int)(left + ONE_SECOND - 1) / ONE_SECOND);
    else
        snprintf(text, sizeof text, "Blight at %d%% of its limit", peril);
    if (game->alarm > 0 || peril >= PERIL_OF_NOTE)
        column_add_flag(list, (flight_flag){text, game->alarm > 0 || peril >= HIGH_PERIL});
}

static void add_pods(column *list, const invasion *game) {
    char text[LINE_SIZE];
    int pods = 0;
    FOR_EACH_ENEMY (const enemy, foe, game)
        pods += foe->kind == ENEMY_POD;
    snprintf(text, sizeof text, "Carrier: %d %s left", pods, pods == 1 ? "pod" : "pods");
    column_add_note(list, text, INK_TEXT, pods > 0 ? 1 : 0);
}

static void add_battle(column *list, const hud_subject *subject, float age) {
    const invasion *game = subject->status.invasion;
    char text[LINE_SIZE];
    add_peril(list, game);
    if (game->player.shield == 0 && game->phase == LANDER_PHASE_FLY)
        column_add_flag(list, (flight_flag){"No shield: the pad repairs it", true});
    add_pods(list, game);
    snprintf(text, sizeof text, "Wave %d", (int)game->wave);
    column_add_headline(list, text, "", INK_ACCENT, presence(age, 2 * ONE_SECOND));
    column_add_note(list, "The carrier's core is open", INK_ACCENT,
                    freshness(subject, REPORT_CORE_OPEN));
    float loss = freshness(subject, REPORT_VILLAGE_LOST);
    column_add_note(list, loss > 0 ? "A village is lost" : "A village is being ruined", INK_DANGER,
                    loss > 0 ? loss : freshness(subject, REPORT_HOUSE_RUINED));
}

void invasion_add_bulletins(column *list, const hud_subject *subject) {
    const invasion *game = subject->status.invasion;
    float age = (float)game->stage_ticks + subject->shown.fraction;
    float ticks = (float)tuning_of(game)->stage_ticks[game->stage];
    gain_kind gain =
        (gain_kind)clamp32(hud_chronicle(subject)->reports[REPORT_GAIN].value, 0, GAINS - 1);
    if (game->phase == LANDER_PHASE_OVER && game->stage != STAGE_OVERRUN)
        return;
    switch (game->stage) {
    case STAGE_ARRIVAL: add_arrival(list, game, linearstep(ticks, ticks - 5, age)); break;
    case STAGE_BATTLE: add_battle(list, subject, age); break;
    case STAGE_TALLY: add_tally(list, game, age, ticks); break;
    case STAGE_ENDING:
        if (age < ENDING_TALLY)
            add_tally(list, game, age, ENDING_TALLY);
        else
            add_proclamation(list, "The invasion is beaten",
                             "The islands are free. Fly on, if you dare.",
                             presence(age - ENDING_TALLY, ticks - ENDING_TALLY));
        break;
    case STAGE_DEPARTURE:
        column_add_headline(list, gain_title(gain), gain_promise(gain), ink_of(GAIN_COLOURS[gain]),
                            1);
        break;
    case STAGE_OVERRUN:
        add_proclamation(list, "The island is lost", "The blight has taken it.", 1);
        break;
    default: break;
    }
    column_add_note(list, "A spare ship", INK_GOOD, freshness(subject, REPORT_SPARE_SHIP));
}

static box plate_at_foot(const sheet *layer, box room, float width, float height, float opacity) {
    box plate = {(layer->width - width) / 2, room.height - height, width, height};
    paint_box(layer, plate, HUD_CORNER, ink_faded(INK_PANEL, opacity));
    return plate;
}

static float draw_enemy_card(const sheet *layer, box room, const invasion *game) {
    const float indent = 32;
    const char *advice = enemy_advice(game->card);
    float opacity = linearstep(0, 4, (float)game->card_ticks);
    lettering prose = {PROSE_SIZE, 0, ALIGN_LEFT,
                       lesser(room.width, layer->width - 2 * HUD_EDGE) - indent - HUD_PADDING};
    float width = lesser(text_width(layer, advice, PROSE_SIZE), prose.limit) + indent + HUD_PADDING;
    box plate = plate_at_foot(layer, room, width,
                              17 + text_paragraph(layer, (vec2){0, 0}, advice, prose), opacity);
    draw_enemy_sign(layer, (vec2){plate.x + indent / 2, box_middle(plate).y}, game->card, 9,
                    opacity);
    ink colour = ink_faded(ink_of(ENEMY_LOOKS[game->card].colour), opacity);
    text_draw(layer, (vec2){plate.x + indent, plate.y + 9}, ENEMY_LOOKS[game->card].name,
              (lettering){TEXT_NORMAL, colour, ALIGN_LEFT, 0});
    prose.colour = ink_faded(INK_TEXT, opacity);
    text_paragraph(layer, (vec2){plate.x + indent, plate.y + 14.5F}, advice, prose);
    return plate.y - GAP;
}

static float draw_offers(const sheet *layer, box room, const invasion *game) {
    const float indent = 46;
    float width = 0;
    for (int i = 0; i < GAIN_GATES; i++)
        width = greater(width, text_width(layer, gain_promise(game->gates[i].prize), TEXT_SMALL));
    width = lesser(width + indent + HUD_PADDING, lesser(room.width, layer->width - 2 * HUD_EDGE));
    box plate = plate_at_foot(layer, room, width, GAIN_GATES * 11 + 18, 1);
    text_draw(layer, (vec2){layer->width / 2, plate.y + 8.5F}, "Fly through one gate",
              (lettering){PROSE_SIZE, INK_ACCENT, ALIGN_MIDDLE, 0});
    for (int i = 0; i < GAIN_GATES; i++) {
        gain_kind gain = game->gates[i].prize;
        float y = plate.y + 21 + 11 * (float)i;
        text_draw(layer, (vec2){plate.x + HUD_PADDING, y}, gain_title(gain),
                  (lettering){TEXT_SMALL, ink_of(GAIN_COLOURS[gain]), ALIGN_LEFT, 0});
        text_draw(layer, (vec2){plate.x + indent, y}, gain_promise(gain),
                  (lettering){TEXT_SMALL, INK_TEXT, ALIGN_LEFT, width - indent - 2});
    }
    return plate.y - GAP;
}

float invasion_draw_card(const sheet *layer, box room, const hud_subject *subject) {
    const invasion *game = subject->status.invasion;
    if (game->phase == LANDER_PHASE_OVER)
        return room.height;
    if (game->stage == STAGE_GATES)
        return draw_offers(layer, room, game);
    return game->card != ENEMY_NONE && game->stage == STAGE_BATTLE
               ? draw_enemy_card(layer, room, game)
               : room.height;
}
