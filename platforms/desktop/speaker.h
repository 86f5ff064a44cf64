// The game's sound, on whichever device is the system's default, as devices come and go.
#ifndef LANDER_DESKTOP_SPEAKER_H
#define LANDER_DESKTOP_SPEAKER_H

#include <SDL.h>

#include "app/app.h"

// Zero it to begin.
typedef struct {
    SDL_AudioDeviceID device;  // 0 while there is none
    int devices_seen;          // at the last try
    uint64_t waited, patience; // microseconds since that, and between tries
} speaker;

// False if there is no device now. speaker_feed goes on looking for one.
bool speaker_open(speaker *self);

// For each picture.
void speaker_feed(speaker *self, app *lander, uint32_t microseconds_since_last);

#endif
