// The window, and the pixels that the app draws for it.
#ifndef LANDER_DESKTOP_WINDOW_H
#define LANDER_DESKTOP_WINDOW_H

#include <SDL.h>
#include <lander/horizon.h>

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer; // NULL where there is no graphics hardware to use
    SDL_Texture *texture;
    SDL_Surface *frame;
    uint64_t due; // when the next picture should be shown, in microseconds
} window;

// These two leave the cause of a failure in SDL_GetError.
bool window_open(window *shown);

// A canvas of the window's size in pixels, or of the nearest size that can be drawn.
bool window_canvas(window *shown, lander_canvas *canvas);

// Shows the canvas, and waits until the display wants another.
void window_present(window *shown);

// From the window's own coordinates, which on a dense display are not pixels, to the canvas's.
SDL_FPoint window_to_canvas(const window *shown, int x, int y);

void window_switch_fullscreen(window *shown);
void window_close(window *shown);

#endif
