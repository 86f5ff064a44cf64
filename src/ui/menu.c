#include "ui/menu.h"

#include <math.h>

#include "base/utf8.h"

// The game's name, in which a ship takes off as the A.

enum { MOST_CORNERS = 7 };

static const float SCALE = 2.55F, WIDTH = 64, SHEAR = 0.16F;
static const ink SHADOW = 0xFF141034, FLAME = 0xFFFF5A3C, HULL = 0xFFF4F1EA, NAME = 0xFFFFB45E;

// On a grid where a letter is 10 high, with y down from its middle.
static const struct stroke {
    int count;
    vec2 corners[MOST_CORNERS];
} LETTERS[] =
    {
        {3, {{0, -5}, {0, 5}, {6, 5}}},
        {4, {{24, 5}, {24, -5}, {31, 5}, {31, -5}}},
        {7, {{35, -5}, {39.5F, -5}, {42.5F, -2}, {42.5F, 2}, {39.5F, 5}, {35, 5}, {35, -5}}},
        {4, {{53, -5}, {46.5F, -5}, {46.5F, 5}, {53, 5}}},
        {2, {{46.5F, 0}, {51.5F, 0}}},
        {7, {{57, 5}, {57, -5}, {62, -5}, {64, -3.2F}, {64, -1.3F}, {62, 0.5F}, {57, 0.5F}}},
        {2, {{61, 0.5F}, {64, 5}}},
},
  SHIP[] =
      {
          {5, {{14.5F, -8}, {20, 3}, {14.5F, 0.2F}, {9, 3}, {14.5F, -8}}},
},
  EXHAUST[] = {
      {2, {{14.5F, 3.4F}, {14.5F, 7}}},
};

static vec2 place(vec2 middle, vec2 corner) {
    return (vec2){middle.x + (corner.x - WIDTH / 2 - corner.y * SHEAR) * SCALE,
                  middle.y + corner.y * SCALE};
}

static void draw_strokes(const ui_canvas *ui, vec2 middle, const struct stroke *strokes,
                         size_t count, float thickness, ink colour) {
    for (const struct stroke *line = strokes; line < strokes + count; line++)
        for (int i = 1; i < line->count; i++)
            paint_line(ui, place(middle, line->corners[i - 1]), place(middle, line->corners[i]),
                       thickness, colour);
}

static void draw_name(const ui_canvas *ui, vec2 middle, float thickness, ink letters, ink hull,
                      ink flame) {
    draw_strokes(ui, middle, LETTERS, sizeof LETTERS / sizeof *LETTERS, thickness, letters);
    draw_strokes(ui, middle, EXHAUST, 1, thickness, flame);
    draw_strokes(ui, middle, SHIP, 1, thickness, hull);
}

// It is about 170 units wide, and reaches from 24 above `middle` to 36 below.
static void logo_draw(const ui_canvas *ui, vec2 middle) {
    static const char CREDIT[] = "after David Braben, 1987";
    float width = text_width(ui, CREDIT, TEXT_SMALL) + 12;
    draw_name(ui, (vec2){middle.x + 0.6F, middle.y + 1}, 8.5F, SHADOW, SHADOW, SHADOW);
    draw_name(ui, middle, 4.6F, NAME, HULL, FLAME);
    paint_box(ui, (box){middle.x - width / 2, middle.y + 24, width, 13}, 6.5F, INK_PANEL);
    text_draw(ui, (vec2){middle.x, middle.y + 30.5F}, CREDIT,
              (lettering){TEXT_SMALL, INK_TEXT, ALIGN_MIDDLE, 0});
}

// How a menu is laid out and drawn.

static const float MARGIN = 8, PADDING = 10, HEADING_HEIGHT = 32, HINT_HEIGHT = 32, CORNER = 6;
static const float ROOMY_ROW = 24, TIGHT_ROW = 19, NOTED_ROW = 28, ADJUSTER_WIDTH = 96;
static const float ASIDE_HEIGHT = 150, ASIDE_SHARE = 0.61F, PIP_SIZE = 3, CUP_RADIUS = 5;
static const float LOGO_HEIGHT = 66, GUTTER = 7, LEAST_FOR_PAIR = 540;

void menu_clear(menu *list, int cursor) {
    list->heading[0] = list->body[0] = '\0';
    list->has_close_button = list->has_notes = list->may_be_paired = false;
    list->strip = NULL;
    list->count = 0;
    list->first = max32(cursor - MAX_MENU_ROWS, 0);
}

bool menu_wants_next(const menu *list) {
    return within(list->count - list->first, MENU_WINDOW);
}

menu_item *menu_add(menu *list) {
    menu_item *item =
        menu_wants_next(list) ? &list->window[list->count - list->first] : &list->outside;
    *item = (menu_item){0};
    list->count++;
    return item;
}

const menu_item *menu_item_of(const menu *list, int index) {
    static const menu_item NONE;
    return index < list->count && within(index - list->first, MENU_WINDOW)
               ? &list->window[index - list->first]
               : &NONE;
}

static lettering prose(float width, ink colour) {
    return (lettering){TEXT_SMALL, colour, ALIGN_LEFT, width - 2 * PADDING};
}

// So that the ship or the enemy in the middle of the picture can be seen.
static bool stands_aside(const menu *list) {
    return list->style == MENU_TITLE || list->style == MENU_AT_SIDE;
}

static float panel_width(const menu *list, const ui_canvas *ui, int columns) {
    static const float WIDTHS[] = {
        [MENU_TITLE] = 170,  [MENU_AT_SIDE] = 150, [MENU_NARROW] = 230,
        [MENU_MEDIUM] = 310, [MENU_WIDE] = 400,    [MENU_WITH_ASIDE] = 470};
    bool is_below = stands_aside(list) && ui_is_upright(ui);
    float width = WIDTHS[is_below ? MENU_NARROW : list->style];
    float share = list->may_be_paired ? (float)columns : 0.4F + 0.6F * (float)columns;
    return fminf(width * share, ui->width - 2 * MARGIN);
}

static vec2 panel_corner(const menu *list, const ui_canvas *ui, float width, float height) {
    if (!stands_aside(list))
        return (vec2){(ui->width - width) / 2, (ui->height - height) / 2};
    if (ui_is_upright(ui))
        return (vec2){(ui->width - width) / 2, ui->height - height - 2 * MARGIN};
    if (list->style == MENU_AT_SIDE)
        return (vec2){MARGIN, (ui->height - height) / 2};
    return (vec2){fmaxf((ui->width / 2 - 50 - width) / 2, MARGIN),
                  LOGO_HEIGHT + (ui->height - LOGO_HEIGHT - height) * 0.6F};
}

static float foot_height(const menu *list) {
    for (int i = list->first; i < list->first + MENU_WINDOW; i++)
        if (menu_item_of(list, i)->hint[0])
            return HINT_HEIGHT;
    return PADDING;
}

static menu_layout lay_out_in(const menu *list, const ui_canvas *ui, int columns) {
    bool is_title = list->style == MENU_TITLE;
    int needed = (list->count + columns - 1) / columns;
    float width = panel_width(list, ui, columns);
    float body = text_paragraph(ui, (vec2){0, 0}, list->body, prose(width, 0));
    float closer = fmaxf(HEADING_HEIGHT, ui->finger);
    float head = is_title ? PADDING / 2 : HEADING_HEIGHT + body + (body > 0 ? PADDING / 2 : 0);
    bool has_aside = list->style == MENU_WITH_ASIDE;
    bool is_beside = has_aside && !ui_is_upright(ui);
    float above = head;
    float foot = foot_height(list);
    float indent = is_beside ? width * ASIDE_SHARE : 0;
    head += has_aside && !is_beside ? ASIDE_HEIGHT : 0;
    if (list->strip) {
        float strip =
            list->strip(ui, (box){.width = width - 2 * PADDING}, list->strip_subject, false);
        head += strip > 0 ? strip + PADDING / 2 : 0;
    }
    float room = ui->height - 2 * MARGIN - head - foot - (is_title ? LOGO_HEIGHT - MARGIN : 0);
    float least_row = fmaxf(is_title ? 16 : list->has_notes ? NOTED_ROW : TIGHT_ROW, ui->finger);
    float row = fmaxf(fminf(room / (float)needed, ROOMY_ROW), least_row);
    int rows = clamp32((int)(room / row + 0.01F), 1, min32(needed, MAX_MENU_ROWS / columns));
    float middle = fmaxf((float)rows * row, is_beside ? fminf(ASIDE_HEIGHT + PADDING, room) : 0);
    float height = head + middle + foot;
    vec2 corner = panel_corner(list, ui, width, height);
    float gutter = columns == 1 ? 0 : list->may_be_paired ? 2 * PADDING : PADDING;
    return (menu_layout){
        .panel = {corner.x, corner.y, width, height},
        .close_button = {corner.x + width - closer, corner.y + HEADING_HEIGHT - closer, closer,
                         list->has_close_button ? closer : 0},
        .aside = {corner.x + PADDING, corner.y + above,
                  (is_beside ? indent - GUTTER : width - PADDING) - PADDING,
                  (is_beside ? middle : head - above) - PADDING / 2},
        .first_row = {corner.x + indent + PADDING / 2, corner.y + head,
                      (width - indent - PADDING - gutter * (float)(columns - 1)) / (float)columns,
                      row},
        .gutter = gutter,
        .rows = rows,
        .columns = columns,
    };
}

static bool has_adjustable_item(const menu *list) {
    for (int i = 0; i < min32(list->count - list->first, MENU_WINDOW); i++)
        if (menu_item_is_adjustable(&list->window[i]))
            return true;
    return false;
}

// Upright, it keeps below the middle of the picture if it can. Arrows need wide columns.
static menu_layout lay_out_below(const menu *list, const ui_canvas *ui) {
    menu_layout pair = lay_out_in(list, ui, 2);
    bool needs_more = list->style == MENU_AT_SIDE && pair.panel.y < ui->height / 2;
    return needs_more && !has_adjustable_item(list) ? lay_out_in(list, ui, 3) : pair;
}

// Rows are tall for fingers, so a phone on its side takes a short menu in columns, and a long one
// in two if there is room.
menu_layout menu_lay_out(const menu *list, const ui_canvas *ui) {
    menu_layout single = lay_out_in(list, ui, 1);
    bool is_short = list->style == MENU_TITLE || list->style == MENU_NARROW;
    if (stands_aside(list) && ui_is_upright(ui) && single.panel.y < ui->height / 2)
        return lay_out_below(list, ui);
    if (single.rows == list->count || ui->finger == 0 || ui_is_upright(ui))
        return single;
    if (!is_short)
        return list->may_be_paired && ui->width >= LEAST_FOR_PAIR ? lay_out_in(list, ui, 2)
                                                                  : single;
    for (int columns = 2; columns <= 3; columns++) {
        menu_layout wider = lay_out_in(list, ui, columns);
        if (columns * wider.rows >= list->count)
            return wider;
    }
    return single;
}

box menu_row(const menu_layout *layout, int slot) {
    box row = layout->first_row;
    int column = slot / layout->rows;
    row.x += (row.width + layout->gutter) * (float)column;
    for (int above = 0; above < slot % layout->rows; above++)
        row.y += row.height;
    return row;
}

static int shown_count(const menu *list, const menu_layout *layout, int scroll) {
    return min32(layout->rows * layout->columns, list->count - scroll);
}

int menu_index_at(const menu *list, const menu_layout *layout, int scroll, vec2 position) {
    for (int slot = 0; slot < shown_count(list, layout, scroll); slot++)
        if (box_holds(menu_row(layout, slot), position))
            return scroll + slot;
    return -1;
}

bool menu_is_backward_at(box row, vec2 position) {
    float from_right = row.x + row.width - position.x;
    return from_right > ADJUSTER_WIDTH / 2 && from_right < ADJUSTER_WIDTH + PADDING;
}

void draw_pips(const ui_canvas *ui, vec2 right, float size, int count, int most, ink colour) {
    for (int i = 0; i < most; i++) {
        vec2 middle = {right.x - size * (1 + 2.8F * (float)(most - 1 - i)), right.y};
        if (i < count)
            paint_disc(ui, middle, size, colour);
        else
            paint_ring(ui, middle, size * 0.8F, size / 4, ink_faded(colour, 0.5F));
    }
}

// It is built of strokes, which unlike boxes do not move to whole pixels, and so keep it even.
void draw_cup(const ui_canvas *ui, vec2 middle, float radius, ink colour) {
    enum { SHADED = 2, GLINT = 8 };
    // In twentieths of the radius: the two ends, and the thickness.
    static const int8_t STROKES[][5] = {
        {0, 0, 0, 14, 5},      {-5, 15, 5, 15, 4},     {-9, 18, 9, 18, 4},
        {0, -6, 0, -5, 24},    {-10, -17, -10, -6, 4}, {10, -17, 10, -6, 4},
        {-7, -14, 7, -14, 10}, {-12, -18, 12, -18, 4}, {-6, -13, -6, -5, 3}};
    float unit = radius / 20;
    ink shade = pixel_blend(colour, INK_ON_ACCENT, 56);
    for (int side = -1; side <= 1; side += 2)
        paint_ring(ui, (vec2){middle.x + 12 * unit * (float)side, middle.y - 8 * unit}, 6 * unit,
                   3 * unit, shade);
    for (int i = 0; i <= GLINT; i++) {
        const int8_t *stroke = STROKES[i];
        paint_line(ui, (vec2){middle.x + unit * stroke[0], middle.y + unit * stroke[1]},
                   (vec2){middle.x + unit * stroke[2], middle.y + unit * stroke[3]},
                   unit * stroke[4],
                   i < SHADED   ? shade
                   : i == GLINT ? ink_faded(INK_TEXT, 0.35F)
                                : colour);
    }
}

static void draw_heading(const ui_canvas *ui, const menu_item *item, box row) {
    float y = row.y + row.height * 0.62F;
    ink colour = item->colour ? item->colour : INK_ACCENT;
    box rule = {row.x + PADDING / 2, row.y + row.height - 1.5F, row.width - PADDING, 0.5F};
    text_draw(ui, (vec2){rule.x, y}, item->label, (lettering){TEXT_SMALL, colour, ALIGN_LEFT, 0});
    float right = rule.x + rule.width;
    text_draw(ui, (vec2){right - (item->cup ? 3 * CUP_RADIUS : 0), y}, item->value,
              (lettering){TEXT_SMALL, INK_QUIET, ALIGN_RIGHT, 0});
    paint_box(ui, rule, 0, INK_TRACK);
    if (item->colour)
        paint_box(ui, (box){row.x, row.y + 2, row.width, row.height - 3}, CORNER / 2,
                  ink_faded(colour, 0.16F));
    if (item->cup)
        draw_cup(ui, (vec2){right - CUP_RADIUS, y - 2}, CUP_RADIUS, item->cup);
    if (item->pips > 0)
        paint_box(ui,
                  (box){rule.x, rule.y - 1, rule.width * (float)item->pips / (float)item->most_pips,
                        1.5F},
                  0, colour);
}

static void draw_item(const ui_canvas *ui, const menu_item *item, box row, bool is_chosen) {
    ink main = is_chosen ? INK_ON_ACCENT : INK_TEXT;
    ink minor = is_chosen ? INK_ON_ACCENT : INK_QUIET;
    float y = box_middle(row).y;
    float left = row.x + PADDING / 2;
    float right = row.x + row.width - PADDING / 2;
    if (item->is_heading) {
        draw_heading(ui, item, row);
        return;
    }
    if (is_chosen)
        paint_box(ui, (box){row.x, row.y + 1, row.width, row.height - 2}, CORNER / 2, INK_ACCENT);
    text_draw(ui, (vec2){left, y + 6}, item->note, (lettering){TEXT_SMALL, minor, ALIGN_LEFT, 0});
    float pips = item->most_pips > 0 ? PIP_SIZE * (2.8F * (float)item->most_pips + 2) : 0;
    float spared = menu_item_is_adjustable(item) ? ADJUSTER_WIDTH - PADDING
                   : item->keeps_value_whole
                       ? pips + text_width(ui, item->value, TEXT_SMALL) + PADDING / 2
                       : 0;
    text_draw(ui, (vec2){left, item->note[0] ? y - 5 : y}, item->label,
              (lettering){TEXT_NORMAL, main, ALIGN_LEFT, right - left - spared});
    if (menu_item_is_adjustable(item)) {
        float middle = row.x + row.width - ADJUSTER_WIDTH / 2;
        paint_chevron(ui, (vec2){middle - ADJUSTER_WIDTH / 2 + 7, y}, (vec2){-1, 0}, 3, minor);
        paint_chevron(ui, (vec2){middle + ADJUSTER_WIDTH / 2 - 7, y}, (vec2){1, 0}, 3, minor);
        text_draw(ui, (vec2){middle, y}, item->value,
                  (lettering){TEXT_NORMAL, main, ALIGN_MIDDLE, ADJUSTER_WIDTH - 22});
    } else {
        draw_pips(ui, (vec2){right, y}, PIP_SIZE, item->pips, item->most_pips,
                  is_chosen      ? INK_ON_ACCENT
                  : item->colour ? item->colour
                                 : INK_ACCENT);
        right -= pips;
        float room = right - left - text_width(ui, item->label, TEXT_NORMAL) - PADDING;
        text_draw(ui, (vec2){right, y}, item->value,
                  (lettering){TEXT_SMALL, minor, ALIGN_RIGHT,
                              item->keeps_value_whole ? 0 : fmaxf(room, 1)});
    }
}

void menu_draw_go_sign(const ui_canvas *ui, const menu_item *item, box row) {
    float x = row.x + PADDING + text_width(ui, item->label, TEXT_NORMAL);
    paint_chevron(ui, (vec2){x, box_middle(row).y}, (vec2){1, 0}, 3, INK_ON_ACCENT);
}

static void draw_head(const menu *list, const ui_canvas *ui, const menu_layout *layout) {
    box panel = layout->panel;
    text_draw(
        ui, (vec2){panel.x + PADDING, panel.y + HEADING_HEIGHT / 2 + 1}, list->heading,
        (lettering){TEXT_LARGE, INK_ACCENT, ALIGN_LEFT, panel.width - PADDING - HEADING_HEIGHT});
    text_paragraph(ui, (vec2){panel.x + PADDING, panel.y + HEADING_HEIGHT}, list->body,
                   prose(panel.width, INK_TEXT));
    if (list->strip)
        list->strip(ui, layout->aside, list->strip_subject, true);
    if (list->has_close_button)
        paint_cross(ui, box_middle(layout->close_button), 3.5F, INK_QUIET);
}

static void draw_scroll_bar(const menu *list, const ui_canvas *ui, const menu_layout *layout,
                            int scroll) {
    float length = layout->first_row.height * (float)layout->rows;
    float each = length / (float)list->count;
    box track = {layout->panel.x + layout->panel.width - 3.5F, layout->first_row.y, 2, length};
    paint_box(ui, track, 1, INK_TRACK);
    float thumb = fmaxf(each * (float)(layout->rows * layout->columns), 4);
    paint_box(
        ui,
        (box){track.x, fminf(track.y + each * (float)scroll, track.y + length - thumb), 2, thumb},
        1, INK_TEXT);
    float middle = box_middle(layout->first_row).x;
    if (scroll > 0)
        paint_chevron(ui, (vec2){middle, track.y - 2}, (vec2){0, -1}, 3, INK_TEXT);
}

// The line over the hint parts for the arrow that says that there are more rows.
static void draw_foot(const ui_canvas *ui, const menu_layout *layout, const char *hint,
                      bool has_more) {
    box panel = layout->panel;
    float left = panel.x + PADDING;
    float right = panel.x + panel.width - PADDING;
    float top = panel.y + panel.height - HINT_HEIGHT + 1;
    float middle = box_middle(menu_row(layout, layout->rows * layout->columns - 1)).x;
    float gap = has_more ? PADDING : 0;
    if (has_more)
        paint_chevron(ui,
                      (vec2){middle, layout->first_row.y +
                                         layout->first_row.height * (float)layout->rows + 2},
                      (vec2){0, 1}, 3, INK_TEXT);
    if (!hint[0])
        return;
    float height = text_paragraph(ui, (vec2){0, 0}, hint, prose(panel.width, 0));
    paint_box(ui, (box){left, top, middle - gap - left, 0.5F}, 0, INK_TRACK);
    paint_box(ui, (box){middle + gap, top, right - middle - gap, 0.5F}, 0, INK_TRACK);
    text_paragraph(ui, (vec2){left, top + (HINT_HEIGHT - 1 - height) / 2}, hint,
                   prose(panel.width, INK_QUIET));
}

// The app's status has the heading and the label.
static void speak_menu(const menu *list, const ui_canvas *ui, int cursor) {
    const menu_item *item = menu_item_of(list, cursor);
    speech_add(ui->voice, list->body);
    char value[MENU_LABEL_SIZE + MENU_TEXT_SIZE + MENU_NOTE_SIZE];
    utf8_print(value, sizeof value, "%s: %s%s%s", item->label, item->value,
               item->value[0] && item->note[0] ? ", " : "", item->note);
    if (item->value[0] || item->note[0])
        speech_add(ui->voice, value);
    if (item->rating)
        speech_add(ui->voice, item->rating);
    speech_add(ui->voice, item->hint);
}

void menu_draw(const menu *list, const ui_canvas *ui, int cursor, int scroll) {
    menu_layout layout = menu_lay_out(list, ui);
    box panel = layout.panel;
    speak_menu(list, ui, cursor);
    paint_box(ui, panel, CORNER, INK_PANEL);
    if (list->style == MENU_TITLE)
        logo_draw(ui, (vec2){box_middle(panel).x, fminf(ui->height * 0.14F, panel.y - 42)});
    else
        draw_head(list, ui, &layout);

    for (int slot = 0; slot < shown_count(list, &layout, scroll); slot++)
        draw_item(ui, menu_item_of(list, scroll + slot), menu_row(&layout, slot),
                  scroll + slot == cursor);
    if (layout.rows * layout.columns < list->count)
        draw_scroll_bar(list, ui, &layout, scroll);
    draw_foot(ui, &layout, menu_item_of(list, cursor)->hint,
              scroll + layout.rows * layout.columns < list->count);
}
