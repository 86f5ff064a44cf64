#include "app/hud/invasion/cards.h"

#include <stdio.h>

#include "app/hud/invasion/signs.h"
#include "modes/invasion/tuning.h"
#include "pilot/invasion/enemies.h"

enum { TALLY_ROWS = 3, ROW_TICKS = 6 };

static const float PROSE_SIZE = 7, ROW = 12.5F, TALLY_WIDTH = 200, GAP = 4;

static box plate_at_foot(const sheet *layer, box room, float width, float height, float opacity) {
    box plate = {(layer->width - width) / 2, room.height - height, width, height};
    paint_box(layer, plate, HUD_CORNER, ink_faded(INK_PANEL, opacity));
    return plate;
}

static float draw_enemy_card(const sheet *layer, box room, const invasion *game) {
    const float indent = 32;
    const char *advice = ENEMY_PROFILES[game->card].advice;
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
    text_draw(layer, (vec2){layer->width / 2, plate.y + 8.5F}, "Fly through one ring",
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

// The rows come one after another.
static float draw_tally(const sheet *layer, box room, const invasion *game, float age,
                        float ticks) {
    const wave_tally *tally = &game->tally;
    const int32_t points[TALLY_ROWS] = {tally->land_points, tally->village_points,
                                        tally->speed_points};
    char labels[TALLY_ROWS][LINE_SIZE];
    char text[LINE_SIZE];
    // A share of the land would seem to contradict the gauge, which shows a share of the limit.
    snprintf(labels[0], LINE_SIZE, "Clean land");
    snprintf(labels[1], LINE_SIZE, "%d of %d villages standing", (int)tally->villages,
             (int)game->village_count);
    snprintf(labels[2], LINE_SIZE, "Done in %d:%02d", (int)tally->seconds / 60,
             (int)tally->seconds % 60);
    if (game->wave % ISLAND_WAVES == 0)
        snprintf(text, sizeof text, "%s is saved", island_look_of(invasion_island(game))->name);
    else
        snprintf(text, sizeof text, "Wave %d beaten", (int)game->wave);
    float opacity = presence(age, ticks);
    box plate = plate_at_foot(layer, room, TALLY_WIDTH, 28 + TALLY_ROWS * ROW, opacity);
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
    return plate.y - GAP;
}

float invasion_draw_card(const sheet *layer, box room, const hud_subject *subject) {
    const invasion *game = subject->status.invasion;
    float age = (float)game->stage_ticks + subject->shown.fraction;
    if (game->phase == LANDER_PHASE_OVER)
        return room.height;
    if (game->stage == STAGE_TALLY)
        return draw_tally(layer, room, game, age, (float)tuning_of(game)->stage_ticks[STAGE_TALLY]);
    if (game->stage == STAGE_ENDING && age < ENDING_TALLY)
        return draw_tally(layer, room, game, age, ENDING_TALLY);
    if (game->stage == STAGE_GATES)
        return draw_offers(layer, room, game);
    return game->card != ENEMY_NONE && game->stage == STAGE_BATTLE
               ? draw_enemy_card(layer, room, game)
               : room.height;
}
