// Either view of the game, filling a canvas.
#ifndef LANDER_APP_PICTURE_H
#define LANDER_APP_PICTURE_H

#include <lander/classic.h>
#include <lander/horizon.h>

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

// The classic view shows the moment's whole tick, from `scene`, as large as fits at 4:3 on black.
// The canvas must be of a size that lander_horizon_fits.
void picture_draw(picture *painter, lander_canvas canvas, picture_style style,
                  const lander_moment *moment, const lander_scene *scene);

#endif
