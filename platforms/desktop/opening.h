// Replays and shapes, from the command line or dropped on the window. A bad file is complained of.
#ifndef LANDER_DESKTOP_OPENING_H
#define LANDER_DESKTOP_OPENING_H

#include "app/app.h"
#include "options.h"
#include "replay/replay.h"

// Zero it to begin, and free it after the app, which borrows the shapes.
typedef struct {
    lander_shape_pack *shapes;
    buffer dropped; // paths that wait to be opened, each with its zero byte
} opened_files;

bool open_replay(app *lander, const char *path);
bool open_shapes(app *lander, opened_files *opened, const char *path);

// Files that are dropped together come as an event each, and are opened together after the last.
void add_dropped(opened_files *opened, const char *path);
void open_dropped(app *lander, opened_files *opened);

// Has the newest backup among the downloads opened as if it were dropped.
void add_latest_backup(app *lander, opened_files *opened);

void opened_files_free(opened_files *opened);

// A replay and the shapes to draw it with, as `trace` and `render` load them.

typedef struct {
    game_replay replay;
    const lander_shapes *shapes;
    enemy_shape_set enemy_shapes;
    lander_shape_pack *pack; // NULL with the built-in shapes
} material;

// Reports any fault, after which there is nothing to free.
bool material_load(material *loaded, const options *given);
void material_free(material *loaded);

#endif
