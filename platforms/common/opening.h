// Files that the player opens or drops, on the desktop and in the page alike.
#ifndef LANDER_COMMON_OPENING_H
#define LANDER_COMMON_OPENING_H

#include "app/app.h"
#include "formats/file_set.h"

typedef struct {
    app *lander;
    const file_host *host;
    // Besides the app's own notice: `name` is the file as the platform knows it.
    void (*log)(const char *name, const lander_error *message);
    // import_shapes, or whatever the platform has round it.
    imported_shapes *(*import)(const file_set *files, const char *name);
    bool has_paths;                              // a name will find its file again in a later run
    void (*keep)(const imported_shapes *shapes); // or else this keeps them for that run
} opener;

// Opens one replay and one set of shapes at most, with their companions, and tells of the rest. A
// file that is refused changes nothing. Each name ends with a zero byte.
void open_files(const opener *self, slice names);

// Reads the shapes that open_files would, and neither uses them nor says anything. It is for a host
// that cannot wait, to learn what it will be asked for.
void rehearse_opening(const opener *self, slice names);

// Shapes that the player asked for by name, which are not stored as a setting.
bool open_named_shapes(const opener *self, const char *name);

#endif
