#include "render/horizon/figure.h"

enum { SINE_STEP = 1 << 22, OUTLINE_COLOUR = 0x04060C };

static float smooth_sine(angle a) {
    float between = (float)(a % SINE_STEP) / SINE_STEP;
    return mix((float)sine(a), (float)sine(a + SINE_STEP), between) * PER_NORMAL;
}

pose pose_turned(point origin, angle pitch, angle heading) {
    float sin_pitch = smooth_sine(pitch);
    float cos_pitch = smooth_sine(pitch + QUARTER_TURN);
    float sin_heading = smooth_sine(heading);
    float cos_heading = smooth_sine(heading + QUARTER_TURN);
    return (pose){
        origin,
        {cos_pitch * cos_heading, sin_pitch, -cos_pitch * sin_heading},
        {-sin_pitch * cos_heading, cos_pitch, sin_pitch * sin_heading},
        {sin_heading, 0, cos_heading},
    };
}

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
