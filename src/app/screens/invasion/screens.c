// Invasion's screens: the way in, the guide to its enemies, and its row.
#include "app/hud/invasion/marks.h"
#include "app/screens/items.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/tuning.h"
#include "pilot/invasion/enemies.h"
#include "render/describe/invasion/legend.h"

// The way into Invasion.

static void add_enemy_guide(menu *list) {
    add_item(list, "Enemies", "Those that you have met, and how to answer each.", DO_OPEN,
             SCREEN_ENEMIES);
}

static bool is_open(const screen_context *context, int32_t island) {
    return context->settings->value[SETTING_ISLANDS_REACHED] >> island & 1;
}

static void add_later_islands(const screen_context *context, menu *list) {
    for (int32_t island = 1; island < CAMPAIGN_ISLANDS; island++) {
        if (!is_open(context, island))
            continue;
        menu_item *item =
            add_item(list, "", "A game from a later island is ranked apart.", DO_INVASION, island);
        SET_TEXT(item->label, "Begin at %s", island_look_of(INVASION_RULES, island)->name);
        SET_TEXT(item->value, "island %d", (int)island + 1);
    }
}

static void build_invasion(const screen_context *context, menu *list) {
    begin_menu(list, MENU_MEDIUM, "Invasion");
    list->may_be_paired = true;
    SET_TEXT(list->body,
             "Raiders come over the sea to sow a blight. Shoot them down, skim the "
             "land to burn it off, and winch the villagers to safety.%s",
             context->layout.width < context->layout.height
                 ? " Turn the screen on its side to see more."
                 : "");
    for (int i = 0; i < MAX_SEATS; i++)
        add_continue(context, list, DO_CONTINUE_INVASION, context->store->games.latest_invasion[i]);
    add_item(list, "Begin", "Four islands, in about 16 minutes. You can stop, and go on later.",
             DO_INVASION, 0);
    add_item(list, "Today's run", "The same islands, raids and gates for everyone, on normal.",
             DO_DAILY_RUN, 0);
    add_later_islands(context, list);
    add_setting(context, list, SETTING_DIFFICULTY);
    add_two_players(context, list);
    add_enemy_guide(list);
    add_back(list);
}

const screen_type INVASION_SCREEN = {.build = build_invasion, .content = SHOWS_LATEST_INVASION};

// The guide to the enemies that have been met. The one at the cursor takes the picture's place,
// and has a page across from the menu.

static const float MARGIN = 8, PADDING = 8, CORNER = 6, NAME_HEIGHT = 16, GAP = 4;
static const float WIDTH_BESIDE = 148, WIDTH_ABOVE = 300;

// ENEMY_NONE past the last page.
static enemy_kind kind_on_page(int32_t page) {
    for (enemy_kind kind = 0; kind < ENEMY_KINDS; kind++)
        if (latest_tuning()->enemies[kind].has_card && page-- == 0)
            return kind;
    return ENEMY_NONE;
}

static bool is_met(const screen_context *context, enemy_kind kind) {
    return context->settings->value[SETTING_ENEMIES_MET] >> kind & 1;
}

static void build_enemies(const screen_context *context, menu *list) {
    begin_menu(list, MENU_AT_SIDE, "Enemies");
    for (enemy_kind kind; (kind = kind_on_page(list->count)) != ENEMY_NONE;)
        if (is_met(context, kind))
            add_item(list, ENEMY_LOOKS[kind].name, "", DO_NOTHING, 0);
        else
            add_item(list, "Not met yet", "Meet it in a run, and it is shown here.", DO_NOTHING, 0);
    add_back(list);
}

static int portrait(const screen_context *context) {
    enemy_kind kind = kind_on_page(context->frame->cursor);
    return is_met(context, kind) ? (int)kind : ENEMY_NONE;
}

static int shots_to_kill(enemy_kind kind, int32_t damage) {
    const invasion_tuning *tuning = latest_tuning();
    int32_t hull =
        scaled_hull(&tuning->enemies[kind], tuning->difficulties[DIFFICULTY_NORMAL].hull);
    return (hull + damage - 1) / damage;
}

static void tell_toughness(enemy_kind kind, char *out, size_t capacity) {
    const int32_t *wounds = latest_tuning()->enemies[kind].wounds;
    int missiles = shots_to_kill(kind, latest_tuning()->missile.damage);
    if (kind_is_boss(kind))
        snprintf(out, capacity, "It takes %d wounds, and no weapon harms its body.",
                 (int)(wounds[ACT_STALK] + wounds[ACT_FLEE] + wounds[ACT_DIG_IN]));
    else
        snprintf(out, capacity, "On normal, it takes %d bullets or %d missile%s.",
                 shots_to_kill(kind, latest_tuning()->gun.damage.base), missiles,
                 missiles == 1 ? "" : "s");
}

// Returns the height. Unless `is_inked`, it only measures.
static float write_page(const ui_canvas *ui, box area, enemy_kind kind, bool is_inked) {
    char toughness[MENU_TEXT_SIZE];
    tell_toughness(kind, toughness, sizeof toughness);
    const char *paragraphs[] = {ENEMY_PROFILES[kind].habits, ENEMY_PROFILES[kind].answer,
                                toughness};
    const ink colours[] = {INK_TEXT, INK_ACCENT, INK_QUIET};
    float height = NAME_HEIGHT;
    for (size_t i = 0; i < sizeof colours / sizeof *colours; i++) {
        lettering prose = {TEXT_SMALL, is_inked ? colours[i] : 0, ALIGN_LEFT, area.width};
        speech_add(ui->voice, paragraphs[i]);
        height += GAP + text_paragraph(ui, (vec2){area.x, area.y + height}, paragraphs[i], prose);
    }
    return height;
}

static void draw_title(const ui_canvas *ui, box area, enemy_kind kind) {
    char points[MENU_LABEL_SIZE];
    SET_TEXT(points, "%d points", (int)latest_tuning()->enemies[kind].points);
    float y = area.y + NAME_HEIGHT / 2;
    draw_enemy_sign(ui, (vec2){area.x + 6, y}, kind, 6, 1);
    text_draw(ui, (vec2){area.x + 17, y}, ENEMY_LOOKS[kind].name,
              (lettering){TEXT_NORMAL, ink_of(ENEMY_LOOKS[kind].colour), ALIGN_LEFT, 0});
    text_draw(ui, (vec2){area.x + area.width, y}, points,
              (lettering){TEXT_SMALL, INK_TEXT, ALIGN_RIGHT, 0});
}

static void draw_page(const screen_context *context, const ui_canvas *ui) {
    enemy_kind kind = (enemy_kind)portrait(context);
    if (kind == ENEMY_NONE)
        return;
    bool is_above = ui_is_upright(ui);
    float width = lesser(is_above ? WIDTH_ABOVE : WIDTH_BESIDE, ui->width - 2 * MARGIN);
    box area = {.width = width - 2 * PADDING};
    float height = write_page(ui, area, kind, false) + PADDING;
    box panel = is_above
                    ? (box){(ui->width - width) / 2, MARGIN, width, height}
                    : (box){ui->width - width - MARGIN, (ui->height - height) / 2, width, height};
    paint_box(ui, panel, CORNER, INK_PANEL);
    area.x = panel.x + PADDING;
    area.y = panel.y + PADDING / 2;
    draw_title(ui, area, kind);
    write_page(ui, area, kind, true);
}

const screen_type ENEMIES_SCREEN = {
    .build = build_enemies, .draw_page = draw_page, .portrait = portrait};

// What the other screens tell of it.

// The gains that were taken, by family.
static float draw_build(const ui_canvas *ui, box area, const void *subject, bool is_inked) {
    static const float LINE = 12, SPACING = 7;
    const simulation *sim = subject;
    float x = area.width;
    float height = 0;
    for (gain_kind gain = 0; gain < GAINS; gain++) {
        if (!has_gain(&sim->invasion, gain))
            continue;
        float width = gain_label_width(ui, gain, TEXT_SMALL);
        if (x + width > area.width) {
            x = 0;
            height += LINE;
        }
        if (is_inked)
            draw_gain_label(ui, (vec2){area.x + x, area.y + height - LINE / 2}, gain, TEXT_SMALL);
        x += width + SPACING;
    }
    return height;
}

static void add_campaign(statistics *list, const play_session *session) {
    const invasion *campaign = &session->timeline.now.invasion;
    const invasion_statistics *totals = &campaign->statistics;
    int32_t kills = 0;
    for (int kind = 0; kind < ENEMY_KINDS; kind++)
        kills += totals->kills[kind];
    ADD_LINE(list, "Reached", "wave %d, on %s", (int)campaign->wave,
             difficulty_name(campaign->setup.level));
    add_time(list, session);
    ADD_LINE(list, "Shot down", "%d", (int)kills);
    ADD_LINE(list, "Longest chain", "%d", (int)totals->best_chain);
    ADD_LINE(list, "Cured", "%d tiles", (int)totals->tiles_cured);
    if (is_modern(campaign))
        ADD_LINE(list, "Rescued", "%d, with %d lost", (int)totals->rescued,
                 (int)totals->villagers_lost);
    else
        ADD_LINE(list, "Villages lost", "%d", (int)totals->villages_lost);
}

static bool add_restarts(const screen_context *context, menu *list) {
    const invasion *campaign = &context->activities->play.session.timeline.now.invasion;
    int32_t island = min32(invasion_island(campaign), CAMPAIGN_ISLANDS - 1);
    if (island == 0 || campaign->is_won || !is_modern(campaign) || !is_open(context, island))
        return false;
    menu_item *item =
        add_item(list, "", "Begin this island with new ships and your gains. It is ranked apart.",
                 DO_RESTART_AT, island);
    SET_TEXT(item->label, "Retry %s", island_look_of(INVASION_RULES, island)->name);
    add_item(list, "New run", "Begin at the first island.", DO_RESTART_AT, 0);
    return true;
}

static const char *name_ending(const simulation_status *end) {
    if (end->invasion->is_won)
        return "The islands are saved";
    if (end->invasion->stage == STAGE_OVERRUN)
        return "The blight has won";
    return invasion_is_over(end->invasion) ? "No ships are left" : "Game over";
}

static void name_table(game_setup setup, char *out, size_t capacity) {
    const char *who = setup.ship == SHIP_1987 ? " with the 1987 ship"
                      : setup.seats > 1       ? " for two"
                                              : "";
    if (setup_is_daily_run(setup))
        snprintf(out, capacity, "Invasion%s, daily runs", who);
    else
        snprintf(out, capacity, "Invasion%s, on %s%s", who,
                 difficulty_name(setup.invasion.difficulty),
                 setup.invasion.island > 0 ? ", from a later island" : "");
}

const mode_screens INVASION_SCREENS = {
    .goal = "Shoot the raiders down, and fly low over the blight to burn it off. If it passes its "
            "limit, the island is lost. Stop over villagers and boulders to hook them, and over "
            "the pad to repair.",
    .add_pause_items = add_enemy_guide,
    .add_restarts = add_restarts,
    .add_statistics = add_campaign,
    .draw_build = draw_build,
    .name_ending = name_ending,
    .name_table = name_table,
    .no_assist = "No assist",
};
