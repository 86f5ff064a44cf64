// The loudspeaker. Samples are queued from the main thread, so the app needs no lock.
#ifndef LANDER_DESKTOP_AUDIO_H
#define LANDER_DESKTOP_AUDIO_H

#include <SDL.h>

#include "app/app.h"

// 0 if there is no audio device.
SDL_AudioDeviceID audio_open(void);

// Tops up the queue. It is kept longer when pictures come slowly, so that it does not run dry.
void audio_feed(SDL_AudioDeviceID device, app *lander, uint32_t microseconds_since_last);

#endif
