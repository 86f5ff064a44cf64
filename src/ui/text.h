// Lettering at any size. A size is the height of a capital, in the sheet's units.
#ifndef LANDER_UI_TEXT_H
#define LANDER_UI_TEXT_H

#include "ui/paint.h"

static const float TEXT_SMALL = 6.2F;
static const float TEXT_NORMAL = 8;
static const float TEXT_LARGE = 13;

typedef enum { ALIGN_LEFT, ALIGN_MIDDLE, ALIGN_RIGHT } alignment;

typedef struct {
    float size;
    ink colour;
    alignment align;
    float limit; // if not 0, wider text is made smaller, and at last cut short
} lettering;

float text_width(const sheet *layer, const char *text, float size);

// `position.y` is half-way up the capitals.
void text_draw(const sheet *layer, vec2 position, const char *text, lettering style);

// Breaks text into lines no wider than `style.limit`, from `top` down, and returns their height.
// With a colour of 0 it only measures.
float text_paragraph(const sheet *layer, vec2 top, const char *text, lettering style);

#endif
