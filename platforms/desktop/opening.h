// Replays and shapes, from the command line or dropped on the window. A bad file is complained of.
#ifndef LANDER_DESKTOP_OPENING_H
#define LANDER_DESKTOP_OPENING_H

#include "app/app.h"

// Zero it to begin, and free it after the app, which borrows the shapes.
typedef struct {
    lander_shape_pack *shapes;
    buffer dropped; // paths that wait to be opened, each with its zero byte
} opened_files;

bool open_replay(app *lander, const char *path);
bool open_shapes(app *lander, opened_files *opened, const char *path);

// For a command with no window. The caller frees the result, which is NULL for a bad file.
lander_shape_pack *load_shapes(const char *path);

// Files that are dropped together come as an event each, and are opened together after the last.
void add_dropped(opened_files *opened, const char *path);
void open_dropped(app *lander, opened_files *opened);

// Has the newest backup among the downloads opened as if it were dropped.
void add_latest_backup(app *lander, opened_files *opened);

void opened_files_free(opened_files *opened);

#endif
