#ifndef LANDER_DESKTOP_IMAGE_H
#define LANDER_DESKTOP_IMAGE_H

#include <lander/horizon.h>

// Writes a PNG file, whole or not at all. Returns 0, or an errno value.
int image_save(const char *path, lander_canvas canvas);

#endif
