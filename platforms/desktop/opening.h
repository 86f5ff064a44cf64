// Replays and shapes, from the command line or dropped on the window. A bad file is complained of.
#ifndef LANDER_DESKTOP_OPENING_H
#define LANDER_DESKTOP_OPENING_H

#include "app/app.h"
#include "options.h"
#include "replay/replay.h"
#include "store/shape_store.h"

// Zero it to begin.
typedef struct {
    buffer dropped; // paths that wait to be opened, each with its zero byte
} opened_files;

bool open_replay(app *lander, const char *path);
bool open_shapes(app *lander, const char *path);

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
    shape_store opened; // to which that points, unless they are the built-in ones
} material;

// For `render`, a model is turned as the player last turned it. Reports any fault, after which
// there is nothing to free.
bool material_load(material *loaded, const options *given);
void material_free(material *loaded);

#endif
