#include "render/horizon/figure.h"

enum { OUTLINE_COLOUR = 0x04060C };

void figure_paint(const figure *what, box whole, overlay how, const lens *through,
                  const kernel *with, band *to) {
    air_sample seen = what->seen;
    cutting body = {
        .shape = what->shape,
        .stance = what->stance,
        .turns = what->turns,
        .focal = through->focal,
        .centre_x = through->centre_x - (float)(to->left + whole.left),
        .horizon = through->horizon - (float)(to->top + whole.top),
        .blur = what->blur,
        .brightness = LEVEL * seen.clarity * mix(0.6F, 1, lesser(seen.light / 4.5F, 1)),
        .haze = pixel_from(seen.haze),
    };
    for (int bottom = how.area.bottom; how.area.top < bottom; how.area.top += STENCIL_HEIGHT) {
        how.area.bottom = min32(how.area.top + STENCIL_HEIGHT, bottom);
        body.part = box_moved(how.area, -whole.left, -whole.top);
        with->faces(to, &body);
        if (what->outline > 0) {
            cutting outline = body;
            outline.spread = what->outline;
            outline.brightness = 0;
            outline.haze = OUTLINE_COLOUR;
            with->faces(to, &outline);
        }
        with->stamp(to, &how);
    }
}
