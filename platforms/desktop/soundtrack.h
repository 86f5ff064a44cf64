// A film's sound as bytes: 16-bit little-endian stereo at APP_SAMPLE_RATE.
#ifndef LANDER_DESKTOP_SOUNDTRACK_H
#define LANDER_DESKTOP_SOUNDTRACK_H

#include <stdio.h>

#include "app/app.h"

uint64_t soundtrack_size(const film *reel);

// Returns 0, or an errno value, which is EINTR after an interruption.
int soundtrack_write(film *reel, FILE *file);

#endif
