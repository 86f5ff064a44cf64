// Smooth-edged shapes, text and banners over a finished picture, in units that scale with its size.
#ifndef LANDER_UI_PAINT_H
#define LANDER_UI_PAINT_H

#include "ui/primitive.h"
#include "ui/speech.h"

static const ink INK_TEXT = 0xFFF4F1EA;
static const ink INK_QUIET = 0xFFA9B0D0;
static const ink INK_ACCENT = 0xFFFFB45E;
static const ink INK_GOOD = 0xFF7BE8A0;
static const ink INK_DANGER = 0xFFFF6E5E;
static const ink INK_PANEL = 0xE20B1028;
static const ink INK_NOTICE = 0xFF2A3160;
static const ink INK_ON_ACCENT = 0xFF1A1230;
static const ink INK_TRACK = 0x48A9B0D0;

static inline ink ink_faded(ink colour, float opacity) {
    return (uint32_t)((float)(colour >> 24) * opacity) << 24 | (colour & 0xFFFFFF);
}

// It has no pixels if the whole has none.
static inline lander_canvas canvas_part(lander_canvas whole, pixel_area part) {
    return (lander_canvas){
        whole.pixels ? whole.pixels + (ptrdiff_t)part.top * whole.pitch + part.left : NULL,
        part.right - part.left, part.bottom - part.top, whole.pitch};
}

// A canvas as the layouts see it. Neither side is ever less than 250 units.
typedef struct {
    lander_canvas canvas;
    float unit; // in pixels
    float width, height;
    float finger; // the least size of anything that is to be tapped, or 0 if fingers are not in use
    struct glyph_cache *glyphs;
    overlay *apart; // if this is set, it takes the painting, and the canvas gives only the size
    int left, top;  // of the canvas on that, in pixels
    speech *voice;  // if this is set, it is told the words that matter
    box goal;       // where the player is looking, which plates let show through; it may be empty
    bool is_goal_white; // as the pad's H is, so that plates over it must stay dark
} ui_canvas;

// `finger_pixels` is the size of a fingertip, or 0. Everything is larger for fingers.
ui_canvas ui_canvas_over(lander_canvas canvas, float finger_pixels, struct glyph_cache *glyphs);

// A part of it, laid out as a canvas of its own.
ui_canvas ui_part_of(const ui_canvas *ui, pixel_area part);

// All of it but a strip of this width on the left, at the same scale.
ui_canvas ui_right_of(const ui_canvas *ui, float strip);

static inline bool ui_is_upright(const ui_canvas *ui) {
    return ui->height > ui->width;
}

// How opaque a plate should be: 1, or much less as it comes over the goal.
float ui_plate_opacity(const ui_canvas *ui, box plate);

// Gives the pixels of an area, all to be filled with opaque colours before anything else is
// painted. It has no size unless the area lies wholly on the canvas.
lander_canvas paint_patch(const ui_canvas *ui, box area);

void paint_box(const ui_canvas *ui, box area, float corner, ink colour);
void paint_line(const ui_canvas *ui, vec2 start, vec2 end, float thickness, ink colour);
void paint_disc(const ui_canvas *ui, vec2 middle, float radius, ink colour);
void paint_ring(const ui_canvas *ui, vec2 middle, float radius, float thickness, ink colour);

// An arrowhead with its middle at `position`. `way` is a unit vector.
void paint_chevron(const ui_canvas *ui, vec2 position, vec2 way, float size, ink colour);
void paint_cross(const ui_canvas *ui, vec2 position, float size, ink colour);

// render/icon.h says how one is written.
void paint_icon(const ui_canvas *ui, vec2 middle, float radius, const char *icon, ink colour);

// Lettering at any size. A size is the height of a capital, in the canvas's units.

static const float TEXT_SMALL = 6.2F;
static const float TEXT_NORMAL = 8;
static const float TEXT_LARGE = 13;

typedef enum { ALIGN_LEFT, ALIGN_MIDDLE, ALIGN_RIGHT } alignment;

typedef struct {
    float size;
    ink colour;
    alignment align;
    float limit; // if not 0, wider text is made smaller, and at last ends in an ellipsis
} lettering;

float text_width(const ui_canvas *ui, const char *text, float size);

// `position.y` is half-way up the capitals.
void text_draw(const ui_canvas *ui, vec2 position, const char *text, lettering style);

// Breaks text into lines no wider than `style.limit`, from `top` down, and returns their height.
// Centred lines are balanced. With a colour of 0 it only measures.
float text_paragraph(const ui_canvas *ui, vec2 top, const char *text, lettering style);

static const float BANNER_WIDTH = 360, BANNER_GAP = 4;

typedef struct {
    const char *heading; // may be ""
    const char *text;
    float width; // at most
    bool can_close;
} banner;

box banner_lay_out(const ui_canvas *ui, const banner *content, float bottom);
void banner_draw(const ui_canvas *ui, const banner *content, box plate);

#endif
