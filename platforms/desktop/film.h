// A stretch of a replay as pictures and sound, at the replay's own speed.
#ifndef LANDER_DESKTOP_FILM_H
#define LANDER_DESKTOP_FILM_H

#include <stdio.h>

#include "render/picture.h"
#include "replay/timeline.h"

typedef struct {
    timeline line;
    world next; // the tick after the timeline's
    uint32_t from, to, fps;
    picture *painter;
    picture_style style;
    lander_canvas canvas; // with no padding
} film;

uint64_t film_frames(const film *reel);

// Draws a frame into `reel->canvas`. Frame 0 is the tick `from`.
void film_draw(film *reel, uint64_t frame);

// The length in bytes of the sound: 16-bit little-endian stereo at MIXER_RATE.
uint64_t film_sound_size(const film *reel);

// Returns 0, or an errno value, which is EINTR after an interruption.
int film_write_sound(film *reel, FILE *file);

#endif
