// All that the classic renderer draws in one frame, as its observer saw it, and the same in words
// and as JSON.
#ifndef LANDER_EXPLAIN_DRAWS_H
#define LANDER_EXPLAIN_DRAWS_H

#include "base/buffer.h"
#include "render/classic/triangle.h"

#define NO_CLASSIC_PICTURE                                                                         \
    "this game has no 1987 picture; free flight and the old ship's challenges do"

typedef enum { DRAW_TRIANGLE, DRAW_DOT, DRAW_BAR } draw_kind;
typedef enum { OWNER_TILE, OWNER_SHAPE, OWNER_PARTICLE, OWNER_FUEL, OWNER_NONE } draw_owner;

// Every member is 32 bits wide, here and in `draw`, so that a page can read them as words.
typedef struct {
    int32_t row, left, right;      // the last is one past the end; equal if nothing was painted
    int32_t left_edge, right_edge; // of a triangle, in 65536ths of a pixel, before any clipping
} draw_row;

typedef struct {
    screen_point low, high;
    int32_t slope; // in 65536ths of a column for each row up
} draw_edge;

typedef struct {
    int32_t kind, owner; // a draw_kind and a draw_owner
    int32_t colour, step, is_clipped, is_shadow;
    int32_t first_row, row_count; // among the frame's
    screen_point corners[3];      // the lowest first; a dot has one, and the bar none
    vec3 views[3];                // where each of them is, as seen from the eye
    int32_t unlit[3], light;      // red, green and blue, and what was added to each
    int32_t shape, layer;         // of an item
    int32_t tile_row, tile_column;
    int32_t edge_count;
    draw_edge edges[3];
} draw;

// Zeroed, it is empty.
typedef struct {
    buffer draws, rows;
    vec3 camera;
    play_row play[PLAY_HEIGHT];
} draw_list;

// Each of these draws afresh, and is false if memory has run out. Only one thread may call them.
bool draw_list_of_frame(draw_list *list, const lander_game *game, const lander_scene *scene,
                        const lander_shapes *shapes);
bool draw_list_of_triangle(draw_list *list, screen_point a, screen_point b, screen_point c);

void draw_list_free(draw_list *list);

static inline size_t draw_count(const draw_list *list) {
    return list->draws.size / sizeof(draw);
}

static inline const draw *draw_at(const draw_list *list, size_t index) {
    return (const draw *)list->draws.bytes + index;
}

static inline const draw_row *draw_row_at(const draw_list *list, const draw *one, int32_t index) {
    return (const draw_row *)list->rows.bytes + one->first_row + index;
}

// With a NULL `pixel`, every draw does.
bool draw_touches(const draw_list *list, const draw *one, const screen_point *pixel);

vec3 draw_world_position(const draw_list *list, vec3 view);

// Such as "tile 3 of row 7" or "the shadow of a fir".
void draw_write_owner(buffer *out, const draw *one);

// Each adds the draws that touch a pixel, or all of them. The text for one pixel goes into every
// row and every round of division.
void explain_as_json(buffer *out, const draw_list *list, const screen_point *pixel);
void explain_as_text(buffer *out, const draw_list *list, const screen_point *pixel);

// Parts of that text, in full. A heading is indented by two spaces, a sentence by four and a table
// by six.
void explain_draw(buffer *out, const draw_list *list, size_t index, const screen_point *pixel);
void explain_particle(buffer *out, vec3 view);

#endif
