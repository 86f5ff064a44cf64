// The settings in force, and their file. Only what the player changes is written, over the file as
// it then stands, so that two copies of the game lose nothing of each other's.
#ifndef LANDER_STORE_SETTINGS_STORE_H
#define LANDER_STORE_SETTINGS_STORE_H

#include "settings/settings.h"
#include "store/io.h"
#include "ui/command.h"

typedef struct {
    store_io *io;
    player_settings in_force;
    player_settings preferred; // the same without what is overridden for this run
    settings_selection unsaved;
    buffer salvaged; // the text to start from while there is no file
    bool is_behind, has_told;
} settings_store;

void settings_store_open(settings_store *store, store_io *io);

// Takes a key and a value as in the file, or NULL to go back to the player's own. False if either
// is unknown.
bool settings_store_override(settings_store *store, const char *key, const char *value);

void settings_store_step(settings_store *store, setting which, int direction);

// Sets bits of a setting of SECTION_PROGRESS. It writes only if any is new.
void settings_store_progress(settings_store *store, setting which, uint32_t bits);

void settings_store_name_shapes(settings_store *store, const char *path);
rebinding settings_store_bind(settings_store *store, action what, control which);

// Carries out a command that changes a setting. False for any other.
bool settings_store_obey(settings_store *store, app_command command);

// Takes in what another copy has changed.
void settings_store_reload(settings_store *store);

// Adds the file's text as it should now be, which may be none. False if it cannot be read.
bool settings_store_write(settings_store *store, buffer *out);

// Takes in the progress of another file's text, and whatever it sets that is at its default here.
// False if its bindings are left out, since they clash with these.
bool settings_store_merge(settings_store *store, slice text);

// Writes whatever could not be written before.
void settings_store_save(settings_store *store);

#endif
