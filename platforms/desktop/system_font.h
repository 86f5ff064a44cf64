// The system's fonts, for the letters that the app's own lacks.
#ifndef LANDER_DESKTOP_SYSTEM_FONT_H
#define LANDER_DESKTOP_SYSTEM_FONT_H

#include "host/host.h"

// NULL in a build that has no way to reach them. Any thread may call it.
extern host_font *const DESKTOP_FONT;

#endif
