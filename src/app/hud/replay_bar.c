#include "app/hud/replay_bar.h"

#include <stdio.h>

#include "app/ui/text.h"
#include "maths/real.h"

static const float WIDEST = 440, PADDING = 8, CAPTION_HEIGHT = 15, SEEK_HEIGHT = 22,
                   BUTTON_HEIGHT = 20;

static const struct {
    const char *label;
    float share; // of one row that holds them all, out of 100
    app_command order;
} BUTTONS[] = {
    {"|<", 8, {DO_TRANSPORT, TRANSPORT_STEP_BACK}}, {"Pause", 14, {DO_TRANSPORT, TRANSPORT_PLAY}},
    {">|", 8, {DO_TRANSPORT, TRANSPORT_STEP}},      {"-", 8, {DO_TRANSPORT, TRANSPORT_SLOWER}},
    {"+", 8, {DO_TRANSPORT, TRANSPORT_FASTER}},     {"View", 15, {DO_SWITCH_VIEW, 1}},
    {"Take over", 24, {DO_TAKE_OVER, 0}},           {"Menu", 15, {DO_PAUSE, 0}},
};

enum { BUTTON_COUNT = sizeof BUTTONS / sizeof *BUTTONS, UPPER_BUTTONS = 5 };

static float panel_width(const sheet *layer) {
    return lesser(WIDEST, layer->width - PADDING);
}

// Where one row would be too fine for a finger, the buttons take two.
static bool has_two_rows(const sheet *layer) {
    return (panel_width(layer) - PADDING) * BUTTONS[0].share / 100 < layer->finger;
}

static float button_height(const sheet *layer) {
    return greater(BUTTON_HEIGHT, layer->finger);
}

static box panel_of(const sheet *layer) {
    float buttons = has_two_rows(layer) ? 2 * button_height(layer) + 2 : button_height(layer);
    float height = CAPTION_HEIGHT + SEEK_HEIGHT + buttons + 5;
    return (box){(layer->width - panel_width(layer)) / 2, layer->height - height - PADDING / 2,
                 panel_width(layer), height};
}

static box seek_bar_of(const sheet *layer) {
    box panel = panel_of(layer);
    return (box){panel.x + PADDING, panel.y + CAPTION_HEIGHT, panel.width - 2 * PADDING,
                 SEEK_HEIGHT};
}

static float shares_between(int first, int end) {
    float sum = 0;
    for (int i = first; i < end; i++)
        sum += BUTTONS[i].share;
    return sum;
}

static box button_of(const sheet *layer, int index) {
    box panel = panel_of(layer);
    bool is_upper = has_two_rows(layer) && index < UPPER_BUTTONS;
    int first = has_two_rows(layer) && !is_upper ? UPPER_BUTTONS : 0;
    float scale =
        (panel.width - PADDING) / shares_between(first, is_upper ? UPPER_BUTTONS : BUTTON_COUNT);
    box button = {panel.x + PADDING / 2, panel.y + panel.height - button_height(layer) - 4,
                  BUTTONS[index].share * scale, button_height(layer)};
    for (int before = first; before < index; before++)
        button.x += BUTTONS[before].share * scale;
    button.y -= is_upper ? button_height(layer) + 2 : 0;
    return button;
}

float replay_bar_top(const sheet *layer) {
    return panel_of(layer).y;
}

app_command replay_bar_button_at(const sheet *layer, vec2 position) {
    for (int i = 0; i < BUTTON_COUNT; i++)
        if (box_holds(button_of(layer, i), position))
            return BUTTONS[i].order;
    return (app_command){DO_NOTHING, 0};
}

// A finger may come down on the caption above it too.
bool replay_bar_seeks_at(const sheet *layer, vec2 position) {
    box bar = seek_bar_of(layer);
    float extra = greater(layer->finger - bar.height, 0);
    return box_holds((box){bar.x, bar.y - extra, bar.width, bar.height + extra}, position);
}

uint32_t replay_bar_tick_at(const sheet *layer, const watch_activity *watch, float x) {
    box bar = seek_bar_of(layer);
    return (uint32_t)(saturate((x - bar.x) / bar.width) * (float)watch->line.tape.ticks + 0.5F);
}

// A crash is a cross above the bar, and a landing an arrow below it.
static void draw_seek_bar(const sheet *layer, const watch_activity *watch) {
    box bar = seek_bar_of(layer);
    float y = box_middle(bar).y;
    float done = bar.width * (float)watch->line.tick / fmaxf((float)watch->line.tape.ticks, 1);
    paint_box(layer, (box){bar.x, y - 1.5F, bar.width, 3}, 1.5F, INK_TRACK);
    paint_box(layer, (box){bar.x, y - 1.5F, done, 3}, 1.5F, INK_ACCENT);
    for (int i = 0; i < WATCH_MARKS; i++) {
        float x = bar.x + bar.width * ((float)i + 0.5F) / WATCH_MARKS;
        if (watch->marks[i] & MARK_CRASH)
            paint_cross(layer, (vec2){x, y - 6}, 2.2F, INK_DANGER);
        if (watch->marks[i] & MARK_LANDING)
            paint_chevron(layer, (vec2){x, y + 6}, (vec2){0, -1}, 2.5F, INK_GOOD);
    }
    paint_disc(layer, (vec2){bar.x + done, y}, 4, INK_TEXT);
}

static void draw_caption(const sheet *layer, const watch_activity *watch) {
    box panel = panel_of(layer);
    const timeline *line = &watch->line;
    unsigned now = line->tick / (unsigned)line->tape.info.speed;
    unsigned all = line->tape.ticks / (unsigned)line->tape.info.speed;
    char rate[16];
    if (watch->state.rate < NORMAL_RATE)
        snprintf(rate, sizeof rate, "1/%d", (int)(NORMAL_RATE / watch->state.rate));
    else
        snprintf(rate, sizeof rate, "%d", (int)(watch->state.rate / NORMAL_RATE));
    char caption[96];
    snprintf(caption, sizeof caption, "%sx   tick %u   %u:%02u / %u:%02u", rate,
             (unsigned)line->tick, now / 60, now % 60, all / 60, all % 60);
    float room = panel.width - 3 * PADDING - text_width(layer, caption, TEXT_SMALL);
    text_draw(layer, (vec2){panel.x + PADDING, panel.y + 9}, watch->name,
              (lettering){TEXT_SMALL, INK_QUIET, ALIGN_LEFT, fmaxf(room, 1)});
    text_draw(layer, (vec2){panel.x + panel.width - PADDING, panel.y + 9}, caption,
              (lettering){TEXT_SMALL, INK_TEXT, ALIGN_RIGHT, 0});
}

void replay_bar_draw(const sheet *layer, const watch_activity *watch, vec2 pointed_at) {
    paint_box(layer, panel_of(layer), 6, INK_PANEL);
    draw_caption(layer, watch);
    draw_seek_bar(layer, watch);
    for (int i = 0; i < BUTTON_COUNT; i++) {
        box button = button_of(layer, i);
        bool is_lit = box_holds(button, pointed_at);
        bool plays = BUTTONS[i].order.kind == DO_TRANSPORT &&
                     BUTTONS[i].order.argument == TRANSPORT_PLAY && watch->state.is_paused;
        paint_box(layer, (box){button.x + 1, button.y, button.width - 2, button.height}, 3,
                  is_lit ? INK_ACCENT : INK_TRACK);
        text_draw(layer, box_middle(button), plays ? "Play" : BUTTONS[i].label,
                  (lettering){TEXT_SMALL, is_lit ? INK_ON_ACCENT : INK_TEXT, ALIGN_MIDDLE, 0});
    }
}
