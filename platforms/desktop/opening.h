// Replays and shapes, from the command line or dropped on the window. A bad file is complained of.
#ifndef LANDER_DESKTOP_OPENING_H
#define LANDER_DESKTOP_OPENING_H

#include "app/app.h"

// What the app borrows from the files opened. Zero it to begin, and free it after the app.
typedef struct {
    lander_shape_pack *shapes;
} opened_files;

bool open_replay(app *lander, const char *path);

// `remember` stores the path as a setting.
bool open_shapes(app *lander, opened_files *opened, const char *path, bool remember);

void open_dropped(app *lander, opened_files *opened, const char *path);
void opened_files_free(opened_files *opened);

#endif
