// The window, and the pixels that the app draws for it.
#ifndef LANDER_DESKTOP_WINDOW_H
#define LANDER_DESKTOP_WINDOW_H

#include <SDL.h>

#include "app/app.h"

// Where the window is and how large, which is kept from one run to the next in window.conf.

typedef struct {
    SDL_Rect area; // as an ordinary window, without its frame; empty if it is not known
    bool has_position, is_maximised, is_fullscreen;
    // An area that the ordinary window has had since then, but not for long enough to be believed.
    SDL_Rect latest;
    uint64_t latest_since; // microseconds
} placement;

// Whatever is missing or makes no sense is left unknown.
placement placement_load(storage store);

// A failure is not worth a message: the next window opens in the usual place.
void placement_store(storage store, placement place);

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer; // NULL where there is no graphics hardware to use
    SDL_Texture *texture;
    SDL_Surface *frame;
    placement place;
    uint64_t due; // when the next picture should be shown, in microseconds
} window;

// Those that return false leave the cause in SDL_GetError.

// Finds the display. Call it first.
bool window_connect(void);

bool window_open(window *self, placement place);

// A canvas of the window's size in pixels, or of the nearest size that can be drawn.
bool window_canvas(window *self, lander_canvas *canvas);

// Shows the canvas, and waits until the display wants another.
bool window_present(window *self);

// From the window's own coordinates, which on a dense display are not pixels, to the canvas's.
SDL_FPoint window_to_canvas(const window *self, int x, int y);

// The canvas's pixels to each of the window's own units.
float window_density(const window *self);

void window_set_title(window *self, const char *title);

void window_switch_fullscreen(window *self);
void window_close(window *self);

#endif
