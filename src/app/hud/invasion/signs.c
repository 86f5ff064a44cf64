#include "app/hud/invasion/signs.h"

static const struct {
    const char *title, *promise;
} GAIN_WORDS[GAINS] = {
    [GAIN_GUN] = {"Gun", "The gun hits harder."},
    [GAIN_SHIELD] = {"Shield", "The shield takes more hits."},
    [GAIN_RACK] = {"Rack", "The ship carries more missiles."},
    [GAIN_TORCH] = {"Torch", "The exhaust cures a wider swath."},
    [GAIN_SIGHT] = {"Sight", "The gun reaches further, and swivels wider."},
    [GAIN_SALVAGE] = {"Salvage", "More drops fall, and come to you from further off."},
    [GAIN_BLAST] = {"Blast", "Every wave brings a blast."},
    [GAIN_SHIP] = {"Ship", "You get a spare ship."},
};

// Strokes from the middle to each corner fill it.
void draw_enemy_sign(const sheet *layer, vec2 middle, enemy_kind kind, float radius,
                     float opacity) {
    ink colour = ink_faded(ink_of(ENEMY_LOOKS[kind].colour), opacity);
    for (int i = 0; i < OUTLINE_POINTS; i++) {
        flat start = flat_scale(enemy_outline(kind, i), radius);
        flat end = flat_scale(enemy_outline(kind, (i + 1) % OUTLINE_POINTS), radius);
        paint_line(layer, (vec2){middle.x + start.x, middle.y + start.z},
                   (vec2){middle.x + end.x, middle.y + end.z}, 0.16F * radius, colour);
        paint_line(layer, middle, (vec2){middle.x + 0.8F * start.x, middle.y + 0.8F * start.z},
                   0.3F * radius, colour);
    }
}

void draw_village_sign(const sheet *layer, vec2 middle, float radius, ink colour) {
    paint_chevron(layer, (vec2){middle.x, middle.y - 0.45F * radius}, (vec2){0, -1}, 0.9F * radius,
                  colour);
    paint_box(
        layer,
        (box){middle.x - 0.6F * radius, middle.y - 0.35F * radius, 1.2F * radius, 1.2F * radius}, 0,
        colour);
    // Without a door it looks like an arrow.
    paint_box(
        layer,
        (box){middle.x - 0.22F * radius, middle.y + 0.1F * radius, 0.44F * radius, 0.75F * radius},
        0, INK_ON_ACCENT);
}

void draw_blight_sign(const sheet *layer, vec2 middle, float radius) {
    float side = 2 * radius / 3;
    for (int row = 0; row < 3; row++)
        for (int column = row % 2; column < 3; column += 2)
            paint_box(layer,
                      (box){middle.x - radius + side * (float)column,
                            middle.y - radius + side * (float)row, side, side},
                      0, INK_BLIGHT);
}

const char *gain_title(gain_kind gain) {
    return GAIN_WORDS[gain].title;
}

const char *gain_promise(gain_kind gain) {
    return GAIN_WORDS[gain].promise;
}
