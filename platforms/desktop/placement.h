// Where the window is and how large, which is kept from one run to the next in window.conf.
#ifndef LANDER_DESKTOP_PLACEMENT_H
#define LANDER_DESKTOP_PLACEMENT_H

#include <SDL.h>

#include "app/app.h"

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

// As near to the placement as today's displays allow.
SDL_Rect placement_area(placement place);

// Puts a window that has just been shown in that state.
void placement_restore(placement place, SDL_Window *handle);

// Takes note of how the window stands now.
void placement_follow(placement *place, SDL_Window *handle);

#endif
