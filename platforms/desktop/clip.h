// A stretch of the replay on show, saved as a video in the folder for downloads. It is made on a
// thread of its own, so the game goes on meanwhile.
#ifndef LANDER_DESKTOP_CLIP_H
#define LANDER_DESKTOP_CLIP_H

#include "opening.h"

typedef struct clip clip;

// Begins what APP_ASK_CLIP asks for, and tells the player. `*running` is the clip that is being
// made, or NULL.
void clip_begin(clip **running, app *lander, opened_files *opened);

// If the clip is done, tells the player how it went and frees it. With `waits`, it always is.
void clip_collect(clip **running, app *lander, opened_files *opened, bool waits);

#endif
