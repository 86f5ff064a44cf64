// The guide to the enemies that have been met. The one at the cursor takes the picture's place,
// and has a page across from the menu.
#include "pilot/invasion/enemies.h"
#include "app/hud/invasion/signs.h"
#include "app/screens/items.h"
#include "modes/invasion/tuning.h"

static const float MARGIN = 8, PADDING = 8, CORNER = 6, TITLE_HEIGHT = 16, GAP = 4;
static const float WIDTH_BESIDE = 140, WIDTH_ABOVE = 300;

// ENEMY_NONE past the last page.
static enemy_kind kind_on_page(int32_t page) {
    for (enemy_kind kind = 0; kind < ENEMY_KINDS; kind++)
        if (latest_tuning()->enemies[kind].has_card && page-- == 0)
            return kind;
    return ENEMY_NONE;
}

static bool is_met(const screen_context *context, enemy_kind kind) {
    return context->chosen->value[SETTING_ENEMIES_MET] >> kind & 1;
}

static void build(const screen_context *context, const screen_frame *frame, menu *list) {
    (void)frame;
    begin_menu(list, MENU_AT_SIDE, "Enemies");
    for (enemy_kind kind; (kind = kind_on_page(list->count)) != ENEMY_NONE;)
        if (is_met(context, kind))
            add_item(list, ENEMY_LOOKS[kind].name, ENEMY_PROFILES[kind].advice, DO_NOTHING, 0);
        else
            add_item(list, "?", "You have not met this one yet.", DO_NOTHING, 0);
    add_back(list);
}

static enemy_kind exhibit(const screen_context *context, const screen_frame *frame) {
    enemy_kind kind = kind_on_page(frame->cursor);
    return is_met(context, kind) ? kind : ENEMY_NONE;
}

static int shots_to_kill(enemy_kind kind, int32_t damage) {
    return (latest_tuning()->enemies[kind].hull + damage - 1) / damage;
}

// With the gun as it is at first. A carrier is told by its pods, whose number varies.
static void tell_toughness(enemy_kind kind, char *out, size_t capacity) {
    enemy_kind target = kind == ENEMY_CARRIER ? ENEMY_POD : kind;
    int missiles = shots_to_kill(target, latest_tuning()->missile.damage);
    snprintf(out, capacity, "On normal, %s takes %d bullets or %d missile%s.",
             target == kind ? "it" : "each pod",
             shots_to_kill(target, latest_tuning()->gun.damage.base), missiles,
             missiles == 1 ? "" : "s");
}

// Returns the height. Unless `is_inked`, it only measures.
static float write_page(const sheet *layer, box area, enemy_kind kind, bool is_inked) {
    char toughness[MENU_TEXT_SIZE];
    tell_toughness(kind, toughness, sizeof toughness);
    const char *paragraphs[] = {ENEMY_PROFILES[kind].habits, ENEMY_PROFILES[kind].answer,
                                toughness};
    const ink colours[] = {INK_TEXT, INK_ACCENT, INK_QUIET};
    float height = TITLE_HEIGHT;
    for (size_t i = 0; i < sizeof colours / sizeof *colours; i++) {
        lettering prose = {TEXT_SMALL, is_inked ? colours[i] : 0, ALIGN_LEFT, area.width};
        height +=
            GAP + text_paragraph(layer, (vec2){area.x, area.y + height}, paragraphs[i], prose);
    }
    return height;
}

static void draw_title(const sheet *layer, box area, enemy_kind kind) {
    char points[MENU_LABEL_SIZE];
    SET_TEXT(points, "%d points", (int)latest_tuning()->enemies[kind].points);
    float y = area.y + TITLE_HEIGHT / 2;
    draw_enemy_sign(layer, (vec2){area.x + 6, y}, kind, 6, 1);
    text_draw(layer, (vec2){area.x + 17, y}, ENEMY_LOOKS[kind].name,
              (lettering){TEXT_NORMAL, ink_of(ENEMY_LOOKS[kind].colour), ALIGN_LEFT, 0});
    text_draw(layer, (vec2){area.x + area.width, y}, points,
              (lettering){TEXT_SMALL, INK_TEXT, ALIGN_RIGHT, 0});
}

static void draw_page(const screen_context *context, const screen_frame *frame,
                      const sheet *layer) {
    enemy_kind kind = exhibit(context, frame);
    if (kind == ENEMY_NONE)
        return;
    bool is_above = sheet_is_upright(layer);
    float width = lesser(is_above ? WIDTH_ABOVE : WIDTH_BESIDE, layer->width - 2 * MARGIN);
    box area = {.width = width - 2 * PADDING};
    float height = write_page(layer, area, kind, false) + PADDING;
    box panel = is_above ? (box){(layer->width - width) / 2, MARGIN, width, height}
                         : (box){layer->width - width - MARGIN, (layer->height - height) / 2, width,
                                 height};
    paint_box(layer, panel, CORNER, INK_PANEL);
    area.x = panel.x + PADDING;
    area.y = panel.y + PADDING / 2;
    draw_title(layer, area, kind);
    write_page(layer, area, kind, true);
}

const screen_type ENEMIES_SCREEN = {.build = build, .draw_page = draw_page, .exhibit = exhibit};
