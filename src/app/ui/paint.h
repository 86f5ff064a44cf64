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
static const ink INK_NOTICE = 0xFF2A3160;
static const ink INK_ON_ACCENT = 0xFF1A1230;
static const ink INK_TRACK = 0x48A9B0D0;

static inline ink ink_faded(ink colour, float opacity) {
    return (uint32_t)((float)(colour >> 24) * opacity) << 24 | (colour & 0xFFFFFF);
}

typedef struct {
    float x, y;
} vec2;

typedef struct {
    float x, y, width, height;
} box;

static inline bool box_holds(box area, vec2 position) {
    return position.x >= area.x && position.x < area.x + area.width && position.y >= area.y &&
           position.y < area.y + area.height;
}

static inline vec2 box_middle(box area) {
    return (vec2){area.x + area.width / 2, area.y + area.height / 2};
}

// A canvas as the layouts see it. Neither side is ever less than 250 units.
typedef struct {
    lander_canvas canvas;
    float unit; // in pixels
    float width, height;
    float finger; // the least size of anything that is to be tapped, or 0 if fingers are not in use
    struct glyph_cache *glyphs;
} sheet;

// `finger_pixels` is the size of a fingertip, or 0. Everything is larger for fingers.
sheet sheet_over(lander_canvas canvas, float finger_pixels, struct glyph_cache *glyphs);

static inline bool sheet_is_upright(const sheet *layer) {
    return layer->height > layer->width;
}

// How much of the pixel whose middle is `position` a round-ended stroke covers, from 0 to 1. In
// pixels.
float stroke_cover(vec2 position, vec2 start, vec2 end, float radius);

void paint_box(const sheet *layer, box area, float corner, ink colour);
void paint_line(const sheet *layer, vec2 start, vec2 end, float thickness, ink colour);
void paint_disc(const sheet *layer, vec2 middle, float radius, ink colour);
void paint_ring(const sheet *layer, vec2 middle, float radius, float thickness, ink colour);

// An arrowhead with its middle at `position`. `way` is a unit vector.
void paint_chevron(const sheet *layer, vec2 position, vec2 way, float size, ink colour);
void paint_cross(const sheet *layer, vec2 position, float size, ink colour);

#endif
