// Smooth-edged drawing over a finished picture, in units that scale with its size.
#ifndef LANDER_APP_UI_PAINT_H
#define LANDER_APP_UI_PAINT_H

#include <lander/horizon.h>

#include "render/pixel.h"

// 0xAARRGGBB, where an alpha of FF is opaque.
typedef uint32_t ink;

static const ink INK_TEXT = 0xFFF4F1EA;
static const ink INK_QUIET = 0xFFA9B0D0;
static const ink INK_ACCENT = 0xFFFFB45E;
static const ink INK_GOOD = 0xFF7BE8A0;
static const ink INK_DANGER = 0xFFFF6E5E;
static const ink INK_PANEL = 0xE20B1028;
static const ink INK_ON_ACCENT = 0xFF1A1230;
static const ink INK_TRACK = 0x48A9B0D0;

static inline ink ink_faded(ink colour, float opacity) {
    return (uint32_t)((float)(colour >> 24) * opacity) << 24 | (colour & 0xFFFFFF);
}

typedef struct {
    float x, y;
} place;

typedef struct {
    float x, y, width, height;
} box;

static inline bool box_holds(box area, place at) {
    return at.x >= area.x && at.x < area.x + area.width && at.y >= area.y &&
           at.y < area.y + area.height;
}

static inline place box_middle(box area) {
    return (place){area.x + area.width / 2, area.y + area.height / 2};
}

// A canvas as the layouts see it. Neither side is ever less than 250 units.
typedef struct {
    lander_canvas canvas;
    float unit; // in pixels
    float width, height;
    struct glyph_cache *glyphs;
} sheet;

// Everything is larger `for_fingers`.
sheet sheet_over(lander_canvas canvas, bool for_fingers, struct glyph_cache *glyphs);

static inline bool sheet_is_upright(const sheet *on) {
    return on->height > on->width;
}

// How much of the pixel whose middle is `at` a round-ended stroke covers, from 0 to 1. In pixels.
float stroke_cover(place at, place from, place to, float radius);

void paint_box(const sheet *on, box area, float corner, ink colour);
void paint_line(const sheet *on, place from, place to, float thickness, ink colour);
void paint_disc(const sheet *on, place middle, float radius, ink colour);
void paint_ring(const sheet *on, place middle, float radius, float thickness, ink colour);

// An arrowhead with its middle at `at`. `way` is a unit vector.
void paint_chevron(const sheet *on, place at, place way, float size, ink colour);
void paint_cross(const sheet *on, place at, float size, ink colour);

#endif
