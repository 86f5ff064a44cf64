#include "app/hud/invasion/news.h"

#include <stdio.h>

#include "app/hud/invasion/cards.h"
#include "app/hud/invasion/signs.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/island.h"
#include "modes/invasion/raids.h"
#include "modes/invasion/tuning.h"

enum { NEWS_TICKS = 3 * ONE_SECOND };

static const float NAME_SIZE = 18, PROSE_SIZE = 7;
static const float SECOND_ROW = 30; // a bulletin that starts less far down is the first or second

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

static float freshness(const hud_subject *subject, report_kind kind) {
    return presence(hud_age(subject, hud_recent(subject)->reports[kind].clock), NEWS_TICKS);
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

// What is to be done about it next.
static void add_carrier(column *list, const invasion *game) {
    char text[LINE_SIZE];
    int pods = (int)enemies_count(game, ENEMY_POD);
    FOR_EACH_ENEMY (const enemy, foe, game) {
        if (foe->kind != ENEMY_CARRIER || foe->task == TASK_FALL)
            continue;
        if (pods > 0)
            snprintf(text, sizeof text, "Carrier: %d %s left", pods, pods == 1 ? "pod" : "pods");
        else if (enemy_is_armoured(game, foe))
            snprintf(text, sizeof text, "Carrier: wait for its core to open");
        else
            snprintf(text, sizeof text, "Shoot the carrier's core: %d%% left",
                     (int)max32(100 * foe->hull / max32(foe->full_hull, 1), 1));
        column_add_note(list, text, pods > 0 ? INK_TEXT : INK_ACCENT, 1);
    }
}

// The first of a wave comes with the wave's own headline.
static void add_raid(column *list, const hud_subject *subject) {
    const invasion *game = subject->status.invasion;
    char text[LINE_SIZE];
    int32_t wait = raids_ticks_to_next(game);
    if (wait > 0 && game->raid > 0 && enemies_raiding(game) == 0) {
        snprintf(text, sizeof text, "Next raid in %d s, or once the land is clean",
                 (int)(wait + ONE_SECOND - 1) / ONE_SECOND);
        column_add_note(list, text, INK_TEXT, 1);
    } else if (game->raid > 1 && game->raid <= raids_planned(game) && !enemies_are_routed(game)) {
        const raid_plan *plan = &wave_plan_of(game)->raids[game->raid - 1];
        char count[16] = "";
        if (plan->count > 1)
            snprintf(count, sizeof count, " x%d", (int)plan->count);
        snprintf(text, sizeof text, "Raid: %s%s%s", ENEMY_LOOKS[plan->kind].name, count,
                 plan->guards > 0 ? ", guarded" : "");
        float opacity = freshness(subject, REPORT_RAID);
        if (plan->kind == ENEMY_CARRIER)
            column_add_headline(list, "The carrier is coming", "", INK_ACCENT, opacity);
        else
            column_add_note(list, text, INK_ACCENT, opacity);
    }
}

// Harm that would otherwise seem to come from nowhere.
static void add_surprises(column *list, const invasion *game, float age) {
    bool is_showering = false;
    for (uint32_t i = 0; i < game->shot_count; i++)
        is_showering |= game->shots[i].kind == SHOT_SPORE && game->shots[i].source == ENEMY_NONE;
    // After the first island it is no news.
    if (is_showering && invasion_island(game) == 0)
        column_add_note(list, "Spores are falling from the sky", INK_TEXT, 1);
    if (game->wave == tuning_of(game)->blight.armed_spires_wave)
        column_add_note(list, "From now on, spires shoot", INK_TEXT,
                        presence(age - NEWS_TICKS, 2 * NEWS_TICKS));
}

static void add_villages(column *list, const hud_subject *subject) {
    float loss = freshness(subject, REPORT_VILLAGE_LOST);
    column_add_note(list, loss > 0 ? "A village is lost" : "A village is being ruined", INK_DANGER,
                    loss > 0 ? loss : freshness(subject, REPORT_HOUSE_RUINED));
}

// Lesser news gives way rather than hang down over the enemies, and always to a carrier.
static void add_battle(column *list, const hud_subject *subject, float age) {
    const invasion *game = subject->status.invasion;
    float lowest = list->y + SECOND_ROW;
    char text[LINE_SIZE];
    add_peril(list, game);
    if (game->player.shield == 0 && game->phase == LANDER_PHASE_FLY)
        column_add_flag(list, (flight_flag){"No shield: the pad repairs it", true});
    snprintf(text, sizeof text, "Wave %d", (int)game->wave);
    if (game->wave > 1) // it would hide the first sower, which comes down straight ahead
        column_add_headline(list, text, "", INK_ACCENT, presence(age, 2 * ONE_SECOND));
    if (list->y < lowest)
        add_raid(list, subject);
    add_carrier(list, game);
    if (enemies_count(game, ENEMY_CARRIER) > 0)
        return;
    if (list->y < lowest)
        add_villages(list, subject);
    if (list->y < lowest)
        add_surprises(list, game, age);
}

void invasion_add_bulletins(column *list, const hud_subject *subject) {
    const invasion *game = subject->status.invasion;
    float age = (float)game->stage_ticks + subject->shown.fraction;
    float ticks = (float)tuning_of(game)->stage_ticks[game->stage];
    gain_kind gain =
        (gain_kind)clamp32(hud_recent(subject)->reports[REPORT_GAIN].value, 0, GAINS - 1);
    if (game->phase == LANDER_PHASE_OVER && game->stage != STAGE_OVERRUN)
        return;
    switch (game->stage) {
    case STAGE_ARRIVAL: add_arrival(list, game, linearstep(ticks, ticks - 5, age)); break;
    case STAGE_BATTLE: add_battle(list, subject, age); break;
    case STAGE_ENDING:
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
