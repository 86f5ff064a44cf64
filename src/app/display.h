// What the player sees: the world, the top screen over it, and a notice over that.
#ifndef LANDER_APP_DISPLAY_H
#define LANDER_APP_DISPLAY_H

#include "app/screens/stack.h"
#include "ui/overlay.h"

typedef struct {
    picture_painter *painter;
    const lander_shapes *shapes; // NULL for the built-in ones
    enemy_shape_set enemy_shapes;
    struct glyph_cache *glyphs;
    overlay apart;

    int width, height; // of the last canvas that a screen was drawn on
    float density;     // pixels to a point
    box notice_plate;  // where the last picture had one
} display;

// What one picture shows.
typedef struct {
    screen_context context;
    screen_stack *screens;
    hud_view hud;
    const char *notice; // or NULL
} display_content;

// `output` must be zeroed. False if memory has run out, and then it must still be closed.
bool display_open(display *output, lander_threads threads);
void display_close(display *output);

// `pack` must last until it is replaced, and NULL brings back the built-in shapes.
void display_use_shapes(display *output, const lander_shape_pack *pack);

// A canvas with no pixels, of the last picture's size, for laying out what the device in use must
// hit.
ui_canvas display_layout(const display *output, const controls *hands);

// The game on show, as it would be drawn now under the screen `top`.
hud_view display_hud(const display *output, activities *all, const screen_type *top);

void display_draw_world(display *output, lander_canvas canvas, const display_content *content);

// The screen and the notice go either over the world, or on a layer apart as for app_draw_overlay.
void display_draw_screen(display *output, lander_canvas canvas, const display_content *content);
bool display_draw_overlay(display *output, int width, int height, bool is_blank, overlay_sink *show,
                          const display_content *content);

#endif
