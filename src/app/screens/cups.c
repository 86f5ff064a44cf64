#include "app/screens/cups.h"

#include "app/screens/items.h"

static const struct {
    const char *name;
    ink colour;
} GROUP_LOOKS[GROUP_COUNT] = {
    [GROUP_FIRST_FLIGHT] = {"", 0xFF8CC0FF},
    [GROUP_GORGE] = {"Gorge", 0xFFFF9460},
    [GROUP_COAST] = {"Coast", 0xFF5CE0D0},
    [GROUP_HARBOUR] = {"Harbour", 0xFFF0D878},
    [GROUP_VOLCANO] = {"Volcano", 0xFFFF7890},
    [GROUP_PASS] = {"Pass", 0xFFDCECFF},
    [GROUP_NEAR_HOME] = {"Near home", 0xFF5CE0D0},
    [GROUP_FURTHER_AFIELD] = {"Further afield", 0xFFF0D878},
    [GROUP_SHARP_END] = {"Sharp end", 0xFFFF9460},
    [GROUP_HEAVY_WEATHER] = {"Heavy weather", 0xFF8CC0FF},
};

const char *cup_name(builtin_group group) {
    return GROUP_LOOKS[group].name;
}

ink cup_group_ink(builtin_group group) {
    return GROUP_LOOKS[group].colour;
}

cup cup_with(const screen_context *context, int builtin, medal prize) {
    cup found = {BUILTINS[builtin].group, .held = MEDAL_GOLD};
    int with_medal[MEDALS + 1] = {0};
    for (int i = BUILTIN_COUNT - 1; i >= 0; i--) {
        if (BUILTINS[i].group != found.group)
            continue;
        medal own = i == builtin ? prize : builtin_medal(context, i);
        with_medal[own]++;
        found.held = own < found.held ? own : found.held;
        found.first = i;
        found.count++;
    }
    found.towards_next = found.count - with_medal[found.held];
    return found;
}

cup cup_of(const screen_context *context, int builtin) {
    return cup_with(context, builtin, builtin_medal(context, builtin));
}

int cups_won(const screen_context *context) {
    int count = 0;
    for (int i = FIRST_FLIGHT + 1; i < BUILTIN_1987; i += cup_of(context, i).count)
        count += cup_of(context, i).held != MEDAL_NONE;
    return count;
}

static const float ROW_HEIGHT = 50, LEAST_COLUMN = 76, GAP = 3, PADDING = 4;

// The cup stands over its name or beside it. Under the name, each course has a bar in the colour of
// its medal.
static void draw_place(const screen_context *context, const ui_canvas *ui, box place, cup shown,
                       bool is_tall, bool is_lit) {
    ink colour = cup_group_ink(shown.group);
    float radius = is_tall ? 11 : 9;
    float indent = is_tall ? 0 : 2 * radius + PADDING;
    box bars = {place.x + PADDING + indent, box_middle(place).y + (is_tall ? 18 : 4),
                place.width - 2 * PADDING - indent, 2.5F};
    paint_box(ui, place, GAP, ink_faded(colour, is_lit ? 0.22F : 0.07F));
    draw_cup(ui,
             is_tall ? (vec2){box_middle(place).x, place.y + PADDING + radius}
                     : (vec2){place.x + PADDING + radius, box_middle(place).y},
             radius, cup_ink(shown.held));
    text_draw(ui, (vec2){box_middle(bars).x, bars.y - 7}, cup_name(shown.group),
              (lettering){TEXT_SMALL, colour, ALIGN_MIDDLE, bars.width + PADDING});
    float pitch = (bars.width + 1) / (float)shown.count;
    for (int i = 0; i < shown.count; i++)
        paint_box(ui, (box){bars.x + pitch * (float)i, bars.y, pitch - 1, bars.height}, 1,
                  medal_ink(builtin_medal(context, shown.first + i)));
}

cup_shelf cups_lay_out(box area, int first, int end) {
    float count = (float)(BUILTINS[end - 1].group - BUILTINS[first].group + 1);
    bool is_row = area.width - LEAST_COLUMN < area.height - ROW_HEIGHT;
    box place = {area.x, area.y, area.width, (area.height + GAP) / count - GAP};
    if (is_row) {
        area.height -= ROW_HEIGHT + GAP;
        place =
            (box){area.x, area.y + area.height + GAP, (area.width + GAP) / count - GAP, ROW_HEIGHT};
    } else {
        area.width = lesser(area.height, area.width - LEAST_COLUMN - GAP);
        place.x += area.width + GAP;
        place.width -= area.width + GAP;
    }
    return (cup_shelf){first, end, is_row, place, area};
}

static box place_of(const cup_shelf *shelf, int builtin) {
    float index = (float)(BUILTINS[builtin].group - BUILTINS[shelf->first].group);
    box place = shelf->first_place;
    if (shelf->is_row)
        place.x += (place.width + GAP) * index;
    else
        place.y += (place.height + GAP) * index;
    return place;
}

int cups_builtin_at(const cup_shelf *shelf, vec2 position) {
    for (int i = shelf->first; i < shelf->end; i++)
        if (box_holds(place_of(shelf, i), position))
            return i;
    return NOT_BUILT_IN;
}

void cups_draw_shelf(const screen_context *context, const ui_canvas *ui, const cup_shelf *shelf,
                     int chosen) {
    for (int first = shelf->first; first < shelf->end;) {
        cup shown = cup_of(context, first);
        draw_place(context, ui, place_of(shelf, first), shown, shelf->is_row,
                   within(chosen - first, shown.count));
        first += shown.count;
    }
}
