// The small parts that all the gauges are made of.
#ifndef LANDER_APP_HUD_WIDGETS_H
#define LANDER_APP_HUD_WIDGETS_H

#include "modes/challenge/challenge.h"
#include "ui/paint.h"

enum { LINE_SIZE = 96 }; // for the text of any gauge

static const float HUD_EDGE = 6, HUD_PADDING = 6, HUD_CORNER = 5, METER_HEIGHT = 14;

static inline ink ink_of(uint32_t rgb_colour) {
    return 0xFF000000 | rgb_colour;
}

// How plainly a thing shows that lasts for some ticks: it comes quickly, and goes gently.
static inline float presence(float age, float ticks) {
    return linearstep(-1, 1, age) * linearstep(ticks, ticks - 5, age);
}

void draw_plate(const sheet *layer, box area, float opacity);

// With a dark rim, so that it can be read straight over the world. It is centred, and kept on the
// sheet.
void draw_label(const sheet *layer, vec2 middle, const char *text, float size, ink colour);

// A word or two on a plate of its own, likewise.
void draw_tag(const sheet *layer, vec2 middle, const char *text, ink colour);

void draw_bar(const sheet *layer, box area, float share, ink colour);

// A bar in `count` parts, or in one if they would be too small.
void draw_segments(const sheet *layer, box area, int32_t filled, int32_t count, ink colour);

// A name and a reading, over a bar.
typedef struct {
    const char *label;
    float share, mark; // of the bar; no mark if 0
    ink colour;
    char reading[16];
    int32_t segments; // 0 for a plain bar
} meter;

void draw_meter(const sheet *layer, vec2 corner, float width, const meter *shown);

// A disc with an exclamation mark.
void draw_warning_sign(const sheet *layer, vec2 middle, ink disc, ink mark);

void draw_ship_sign(const sheet *layer, vec2 middle, ink colour);
void draw_star(const sheet *layer, vec2 middle, float radius, bool is_won, float opacity);
void draw_medal(const sheet *layer, vec2 middle, medal prize);

// "Bronze" to "Ace".
const char *medal_title(medal prize);

#endif
