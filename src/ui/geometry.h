// Places and boxes on a flat picture, with y downwards.
#ifndef LANDER_UI_GEOMETRY_H
#define LANDER_UI_GEOMETRY_H

#include <stdbool.h>

#include "maths/real.h"
#include "render/pixel_area.h"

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

// How much of the pixel whose middle is `position` a round-ended stroke covers, from 0 to 1.
static inline float stroke_cover(vec2 position, vec2 start, vec2 end, float radius) {
    vec2 along = {end.x - start.x, end.y - start.y};
    vec2 off = {position.x - start.x, position.y - start.y};
    float share = saturate((off.x * along.x + off.y * along.y) /
                           (along.x * along.x + along.y * along.y + 1e-6F));
    off = (vec2){off.x - share * along.x, off.y - share * along.y};
    return saturate(radius + 0.5F - sqrtf(off.x * off.x + off.y * off.y));
}

#endif
