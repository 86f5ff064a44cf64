#include "app/ui/menu.h"

#include <math.h>

#include "app/ui/text.h"
#include "maths/fixed.h"

static const float MARGIN = 8, PADDING = 10, HEADING_HEIGHT = 32, HINT_HEIGHT = 32, CORNER = 6;
static const float ROOMY_ROW = 24, TIGHT_ROW = 19, ADJUSTER_WIDTH = 96;
static const float LOGO_SIZE = 28, LOGO_HEIGHT = 66;

static lettering prose(float width, ink colour) {
    return (lettering){TEXT_SMALL, colour, ALIGN_LEFT, width - 2 * PADDING};
}

static float panel_width(const menu *list, const sheet *on) {
    static const float WIDTHS[] = {
        [MENU_TITLE] = 170, [MENU_NARROW] = 230, [MENU_MEDIUM] = 310, [MENU_WIDE] = 400};
    bool is_upright_title = list->style == MENU_TITLE && sheet_is_upright(on);
    return fminf(WIDTHS[is_upright_title ? MENU_NARROW : list->style], on->width - 2 * MARGIN);
}

// The title's menu stands aside, so that the demonstration's ship can be seen.
static place panel_corner(const menu *list, const sheet *on, float width, float height) {
    if (list->style != MENU_TITLE)
        return (place){(on->width - width) / 2, (on->height - height) / 2};
    if (sheet_is_upright(on))
        return (place){(on->width - width) / 2, on->height - height - 2 * MARGIN};
    return (place){fmaxf((on->width / 2 - 50 - width) / 2, MARGIN),
                   LOGO_HEIGHT + (on->height - LOGO_HEIGHT - height) * 0.6F};
}

menu_layout menu_lay_out(const menu *list, const sheet *on) {
    bool is_title = list->style == MENU_TITLE;
    float width = panel_width(list, on);
    float body = text_paragraph(on, (place){0, 0}, list->body, prose(width, 0));
    float head = is_title ? PADDING / 2 : HEADING_HEIGHT + body + (body > 0 ? PADDING / 2 : 0);
    float room =
        on->height - 2 * MARGIN - head - HINT_HEIGHT - (is_title ? LOGO_HEIGHT - MARGIN : 0);
    float row = fmaxf(fminf(room / (float)list->count, ROOMY_ROW), is_title ? 16 : TIGHT_ROW);
    int rows = clamp32((int)(room / row + 0.01F), 1, list->count);
    float height = head + (float)rows * row + HINT_HEIGHT;
    place at = panel_corner(list, on, width, height);
    return (menu_layout){
        .panel = {at.x, at.y, width, height},
        .close_button = {at.x + width - HEADING_HEIGHT, at.y, HEADING_HEIGHT,
                         list->has_close_button ? HEADING_HEIGHT : 0},
        .first_row = {at.x + PADDING / 2, at.y + head, width - PADDING, row},
        .rows = rows,
    };
}

int menu_item_at(const menu_layout *layout, int scroll, place at) {
    box rows = layout->first_row;
    rows.height *= (float)layout->rows;
    if (!box_holds(rows, at))
        return -1;
    return scroll + min32((int)((at.y - rows.y) / layout->first_row.height), layout->rows - 1);
}

int menu_direction_at(const menu_layout *layout, place at) {
    float from_right = layout->first_row.x + layout->first_row.width - at.x;
    return from_right > ADJUSTER_WIDTH / 2 && from_right < ADJUSTER_WIDTH + PADDING ? -1 : 1;
}

static void draw_item(const sheet *on, const menu_item *item, box row, bool is_chosen) {
    ink main = is_chosen ? INK_ON_ACCENT : INK_TEXT;
    ink minor = is_chosen ? INK_ON_ACCENT : INK_QUIET;
    float y = box_middle(row).y;
    float left = row.x + PADDING / 2;
    float right = row.x + row.width - PADDING / 2;
    if (is_chosen)
        paint_box(on, (box){row.x, row.y + 1, row.width, row.height - 2}, CORNER / 2, INK_ACCENT);
    text_draw(on, (place){left, y}, item->label,
              (lettering){TEXT_NORMAL, main, ALIGN_LEFT, right - left});
    if (item->is_adjustable) {
        float middle = row.x + row.width - ADJUSTER_WIDTH / 2;
        paint_chevron(on, (place){middle - ADJUSTER_WIDTH / 2 + 7, y}, (place){-1, 0}, 3, minor);
        paint_chevron(on, (place){middle + ADJUSTER_WIDTH / 2 - 7, y}, (place){1, 0}, 3, minor);
        text_draw(on, (place){middle, y}, item->value,
                  (lettering){TEXT_NORMAL, main, ALIGN_MIDDLE, ADJUSTER_WIDTH - 22});
    } else {
        float room = right - left - text_width(on, item->label, TEXT_NORMAL) - PADDING;
        text_draw(on, (place){right, y}, item->value,
                  (lettering){TEXT_SMALL, minor, ALIGN_RIGHT, fmaxf(room, 1)});
    }
}

static void draw_logo(const sheet *on, box panel) {
    float y = fminf(on->height * 0.14F, panel.y - 42);
    place at = {box_middle(panel).x, y};
    text_draw(on, (place){at.x + 1.5F, at.y + 1.5F}, "LANDER",
              (lettering){LOGO_SIZE, 0xFFB0485A, ALIGN_MIDDLE, 0});
    text_draw(on, at, "LANDER", (lettering){LOGO_SIZE, INK_ACCENT, ALIGN_MIDDLE, 0});
    text_draw(on, (place){at.x, at.y + 26}, "after David Braben, 1987",
              (lettering){TEXT_SMALL, INK_TEXT, ALIGN_MIDDLE, 0});
}

static void draw_head(const menu *list, const sheet *on, const menu_layout *layout) {
    box panel = layout->panel;
    text_draw(
        on, (place){panel.x + PADDING, panel.y + HEADING_HEIGHT / 2 + 1}, list->heading,
        (lettering){TEXT_LARGE, INK_ACCENT, ALIGN_LEFT, panel.width - PADDING - HEADING_HEIGHT});
    text_paragraph(on, (place){panel.x + PADDING, panel.y + HEADING_HEIGHT}, list->body,
                   prose(panel.width, INK_TEXT));
    if (list->has_close_button)
        paint_cross(on, box_middle(layout->close_button), 3.5F, INK_QUIET);
}

static void draw_scroll_bar(const menu *list, const sheet *on, const menu_layout *layout,
                            int scroll) {
    float length = layout->first_row.height * (float)layout->rows;
    float each = length / (float)list->count;
    box track = {layout->panel.x + layout->panel.width - 3.5F, layout->first_row.y, 2, length};
    paint_box(on, track, 1, INK_TRACK);
    paint_box(on, (box){track.x, track.y + each * (float)scroll, 2, each * (float)layout->rows}, 1,
              INK_TEXT);
}

void menu_draw(const menu *list, const sheet *on, int cursor, int scroll) {
    menu_layout layout = menu_lay_out(list, on);
    box panel = layout.panel;
    paint_box(on, panel, CORNER, INK_PANEL);
    if (list->style == MENU_TITLE)
        draw_logo(on, panel);
    else
        draw_head(list, on, &layout);

    box row = layout.first_row;
    for (int i = scroll; i < scroll + layout.rows; i++) {
        draw_item(on, &list->items[i], row, i == cursor);
        row.y += row.height;
    }
    if (layout.rows < list->count)
        draw_scroll_bar(list, on, &layout, scroll);

    const char *hint = list->items[cursor].hint;
    float height = text_paragraph(on, (place){0, 0}, hint, prose(panel.width, 0));
    paint_box(on, (box){panel.x + PADDING, row.y + 2, panel.width - 2 * PADDING, 0.5F}, 0,
              INK_TRACK);
    text_paragraph(on, (place){panel.x + PADDING, row.y + (HINT_HEIGHT + 2 - height) / 2}, hint,
                   prose(panel.width, INK_QUIET));
}
