// A paragraph on a plate, in the middle of the sheet's width.
#ifndef LANDER_UI_BANNER_H
#define LANDER_UI_BANNER_H

#include "ui/paint.h"

static const float BANNER_WIDTH = 360, BANNER_GAP = 4;

typedef struct {
    const char *heading; // may be ""
    const char *text;
    float width; // at most
    bool can_close;
} banner;

box banner_lay_out(const sheet *layer, const banner *content, float bottom);
void banner_draw(const sheet *layer, const banner *content, box plate);

#endif
