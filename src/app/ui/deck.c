#include "app/ui/deck.h"

#include <math.h>
#include <stdio.h>

#include "app/ui/text.h"

static const float DECK_HEIGHT = 62, DECK_WIDTH = 440, PADDING = 8, BUTTON_HEIGHT = 20;

static const struct {
    const char *label;
    float share; // of the row, out of 100
} BUTTONS[DECK_SEEK_BAR] = {{"|<", 8}, {"Pause", 14}, {">|", 8},         {"-", 8},
                            {"+", 8},  {"View", 15},  {"Take over", 24}, {"Menu", 15}};

static box panel_of(const sheet *on) {
    float width = fminf(DECK_WIDTH, on->width - PADDING);
    return (box){(on->width - width) / 2, on->height - DECK_HEIGHT - PADDING / 2, width,
                 DECK_HEIGHT};
}

static box part_box(const sheet *on, deck_part part) {
    box panel = panel_of(on);
    if (part == DECK_SEEK_BAR)
        return (box){panel.x + PADDING, panel.y + 15, panel.width - 2 * PADDING, 22};
    float scale = (panel.width - PADDING) / 100;
    box button = {panel.x + PADDING / 2, panel.y + panel.height - BUTTON_HEIGHT - 4,
                  BUTTONS[part].share * scale, BUTTON_HEIGHT};
    for (deck_part before = 0; before < part; before++)
        button.x += BUTTONS[before].share * scale;
    return button;
}

float deck_top(const sheet *on) {
    return panel_of(on).y;
}

deck_part deck_part_at(const sheet *on, place at) {
    for (deck_part part = 0; part <= DECK_SEEK_BAR; part++)
        if (box_holds(part_box(on, part), at))
            return part;
    return DECK_NOTHING;
}

uint32_t deck_tick_at(const sheet *on, const viewer *watch, float x) {
    box bar = part_box(on, DECK_SEEK_BAR);
    return (uint32_t)(fminf(fmaxf((x - bar.x) / bar.width, 0), 1) * (float)watch->line.tape.ticks +
                      0.5F);
}

// A crash is a cross above the bar, and a landing an arrow below it.
static void draw_seek_bar(const sheet *on, const viewer *watch) {
    box bar = part_box(on, DECK_SEEK_BAR);
    float y = box_middle(bar).y;
    float done = bar.width * (float)watch->line.tick / fmaxf((float)watch->line.tape.ticks, 1);
    paint_box(on, (box){bar.x, y - 1.5F, bar.width, 3}, 1.5F, INK_TRACK);
    paint_box(on, (box){bar.x, y - 1.5F, done, 3}, 1.5F, INK_ACCENT);
    for (int i = 0; i < VIEWER_MARKS; i++) {
        float x = bar.x + bar.width * ((float)i + 0.5F) / VIEWER_MARKS;
        if (watch->marks[i] & MARK_CRASH)
            paint_cross(on, (place){x, y - 6}, 2.2F, INK_DANGER);
        if (watch->marks[i] & MARK_LANDING)
            paint_chevron(on, (place){x, y + 6}, (place){0, -1}, 2.5F, INK_GOOD);
    }
    paint_disc(on, (place){bar.x + done, y}, 4, INK_TEXT);
}

static void draw_caption(const sheet *on, const viewer *watch) {
    box panel = panel_of(on);
    const timeline *line = &watch->line;
    unsigned now = line->tick / (unsigned)line->tape.info.speed;
    unsigned all = line->tape.ticks / (unsigned)line->tape.info.speed;
    char rate[16];
    if (watch->rate < NORMAL_RATE)
        snprintf(rate, sizeof rate, "1/%d", (int)(NORMAL_RATE / watch->rate));
    else
        snprintf(rate, sizeof rate, "%d", (int)(watch->rate / NORMAL_RATE));
    char caption[96];
    snprintf(caption, sizeof caption, "%sx   tick %u   %u:%02u / %u:%02u", rate,
             (unsigned)line->tick, now / 60, now % 60, all / 60, all % 60);
    float room = panel.width - 3 * PADDING - text_width(on, caption, TEXT_SMALL);
    text_draw(on, (place){panel.x + PADDING, panel.y + 9}, watch->name,
              (lettering){TEXT_SMALL, INK_QUIET, ALIGN_LEFT, fmaxf(room, 1)});
    text_draw(on, (place){panel.x + panel.width - PADDING, panel.y + 9}, caption,
              (lettering){TEXT_SMALL, INK_TEXT, ALIGN_RIGHT, 0});
}

void deck_draw(const sheet *on, const viewer *watch, deck_part pointed_at) {
    paint_box(on, panel_of(on), 6, INK_PANEL);
    draw_caption(on, watch);
    draw_seek_bar(on, watch);
    for (deck_part part = 0; part < DECK_SEEK_BAR; part++) {
        box button = part_box(on, part);
        bool is_lit = part == pointed_at;
        paint_box(on, (box){button.x + 1, button.y, button.width - 2, button.height}, 3,
                  is_lit ? INK_ACCENT : INK_TRACK);
        text_draw(on, box_middle(button),
                  part == DECK_PLAY && watch->is_paused ? "Play" : BUTTONS[part].label,
                  (lettering){TEXT_SMALL, is_lit ? INK_ON_ACCENT : INK_TEXT, ALIGN_MIDDLE, 0});
    }
}
