// Files that the player asks for from within the game. The window says where each has gone.
#ifndef LANDER_DESKTOP_SAVING_H
#define LANDER_DESKTOP_SAVING_H

#include "app/app.h"

// Into `screenshots` in the data folder, or in the current one if that is "".
void save_screenshot(app *lander, const char *data_folder, lander_canvas canvas);

// The replay on show, into the user's folder for downloads.
void save_replay(app *lander);

// Likewise the backup that the app has made.
void save_backup(app *lander);

// Puts app_caption on the clipboard.
void copy_caption(app *lander);

// A stretch of the replay on show, saved as a video in the folder for downloads. It is made on a
// thread of its own, so the game goes on meanwhile.

typedef struct clip clip;

// Begins what APP_ASK_CLIP asks for, and tells the player. `*running` is the clip that is being
// made, or NULL.
void clip_begin(clip **running, app *lander);

// If the clip is done, tells the player how it went and frees it. With `waits`, it always is.
void clip_collect(clip **running, app *lander, bool waits);

#endif
