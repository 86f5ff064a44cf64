#include "ui/logo.h"

#include "ui/text.h"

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

static void draw_strokes(const sheet *layer, vec2 middle, const struct stroke *strokes,
                         size_t count, float thickness, ink colour) {
    for (const struct stroke *line = strokes; line < strokes + count; line++)
        for (int i = 1; i < line->count; i++)
            paint_line(layer, place(middle, line->corners[i - 1]), place(middle, line->corners[i]),
                       thickness, colour);
}

static void draw_name(const sheet *layer, vec2 middle, float thickness, ink letters, ink hull,
                      ink flame) {
    draw_strokes(layer, middle, LETTERS, sizeof LETTERS / sizeof *LETTERS, thickness, letters);
    draw_strokes(layer, middle, EXHAUST, 1, thickness, flame);
    draw_strokes(layer, middle, SHIP, 1, thickness, hull);
}

void logo_draw(const sheet *layer, vec2 middle) {
    static const char CREDIT[] = "after David Braben, 1987";
    float width = text_width(layer, CREDIT, TEXT_SMALL) + 12;
    draw_name(layer, (vec2){middle.x + 0.6F, middle.y + 1}, 8.5F, SHADOW, SHADOW, SHADOW);
    draw_name(layer, middle, 4.6F, NAME, HULL, FLAME);
    paint_box(layer, (box){middle.x - width / 2, middle.y + 24, width, 13}, 6.5F, INK_PANEL);
    text_draw(layer, (vec2){middle.x, middle.y + 30.5F}, CREDIT,
              (lettering){TEXT_SMALL, INK_TEXT, ALIGN_MIDDLE, 0});
}
