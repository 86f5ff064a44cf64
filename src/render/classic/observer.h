// The classic renderer reports each thing as it draws it, so that a frame can be explained.
//
// Its files are compiled twice. In the game's copy a report is nothing at all. In the copy made
// with CLASSIC_OBSERVED, it goes to classic_observer.
#ifndef LANDER_RENDER_CLASSIC_OBSERVER_H
#define LANDER_RENDER_CLASSIC_OBSERVER_H

#include <lander/game.h>

#include "maths/projection.h"

// A comment gives the members that each one fills in.
typedef enum {
    SEEN_STEP,     // number: of the painting
    SEEN_CORNER,   // number, view, points[0]: a corner of the window's tiles has been projected
    SEEN_TILE,     // numbers: the corners of the next triangle
    SEEN_ITEM,     // item; number: its layer
    SEEN_VERTEX,   // number, is_shadow, view, points[0]: likewise for one of its vertices
    SEEN_FACE,     // numbers, is_shadow: the vertices of the next triangle
    SEEN_LIGHT,    // numbers: red, green and blue; number: the light that is added
    SEEN_TRIANGLE, // points, lowest first; colour
    SEEN_EDGE,     // points, lowest first; number: its slope
    SEEN_ROW,      // number; numbers: where the left and the right edge cross it
    SEEN_SPAN,     // numbers: the first column that is painted on that row, and one past the last
    SEEN_DOT,      // view, points[0], is_shadow, colour
    SEEN_BAR,      // colour
} observation_kind;

typedef struct {
    observation_kind kind;
    int32_t number, numbers[3];
    vec3 view;
    screen_point points[3];
    const lander_scene_item *item;
    bool is_shadow;
    uint8_t colour;
} observation;

#ifdef CLASSIC_OBSERVED
extern void (*classic_observer)(const observation *seen);
#define OBSERVE(...) classic_observer(&(observation){.kind = __VA_ARGS__})

// Both copies go into one program.
#define classic_paint observed_classic_paint
#define landscape_tile_colour observed_landscape_tile_colour
#define shape_draw observed_shape_draw
#define triangle_fill observed_triangle_fill
#define vertex_cache_fill observed_vertex_cache_fill
#define vertex_cache_start observed_vertex_cache_start
#else
#define OBSERVE(...) ((void)0)
#endif

#endif
