// Either view of the game, filling a canvas.
#ifndef LANDER_RENDER_PICTURE_H
#define LANDER_RENDER_PICTURE_H

#include <lander/classic.h>
#include <lander/horizon.h>

#include "render/instant.h"

typedef enum { VIEW_HORIZON, VIEW_CLASSIC } view_kind;

typedef struct picture picture;

// NULL if memory has run out.
picture *picture_create(lander_threads threads);
void picture_destroy(picture *painter);

typedef struct {
    view_kind view;
    const lander_shapes *shapes;
    int distance; // for the horizon view; 0 is the default
} picture_style;

// The classic view shows the instant's whole tick, as large as fits at 4:3 on black.
// The canvas must be of a size that lander_horizon_fits.
void picture_draw(picture *painter, lander_canvas canvas, picture_style style,
                  const instant *shown);

// Where a point of the world falls in such a picture, unless it is the classic one.
lander_spot picture_locate(int width, int height, picture_style style, const instant *shown,
                           lander_vec3 position);

#endif
