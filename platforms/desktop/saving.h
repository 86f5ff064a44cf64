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

// The path of a download that is made now, all but its extension.
void add_download_stem(buffer *path);

// `failure` is 0 or an errno value.
void tell_outcome(app *lander, const buffer *path, int failure);

#endif
