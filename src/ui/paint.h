// Smooth-edged drawing over a finished picture, in units that scale with its size.
#ifndef LANDER_UI_PAINT_H
#define LANDER_UI_PAINT_H

#include "render/pixel.h"
#include "ui/overlay.h"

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

// A canvas as the layouts see it. Neither side is ever less than 250 units.
typedef struct {
    lander_canvas canvas;
    float unit; // in pixels
    float width, height;
    float finger; // the least size of anything that is to be tapped, or 0 if fingers are not in use
    struct glyph_cache *glyphs;
    overlay *apart; // if this is set, it takes the painting, and the canvas gives only the size
} sheet;

// `finger_pixels` is the size of a fingertip, or 0. Everything is larger for fingers.
sheet sheet_over(lander_canvas canvas, float finger_pixels, struct glyph_cache *glyphs);

static inline bool sheet_is_upright(const sheet *layer) {
    return layer->height > layer->width;
}

void paint_primitive(const sheet *layer, const primitive *shape);

// Gives the pixels of an area, all to be filled with opaque colours before anything else is
// painted. It has no size unless the area lies wholly on the sheet.
lander_canvas paint_patch(const sheet *layer, box area);

void paint_box(const sheet *layer, box area, float corner, ink colour);
void paint_line(const sheet *layer, vec2 start, vec2 end, float thickness, ink colour);
void paint_disc(const sheet *layer, vec2 middle, float radius, ink colour);
void paint_ring(const sheet *layer, vec2 middle, float radius, float thickness, ink colour);

// An arrowhead with its middle at `position`. `way` is a unit vector.
void paint_chevron(const sheet *layer, vec2 position, vec2 way, float size, ink colour);
void paint_cross(const sheet *layer, vec2 position, float size, ink colour);

#endif
