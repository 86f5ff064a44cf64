// The `key = value` text that holds the settings on every platform.
#ifndef LANDER_APP_SETTINGS_SETTINGS_TEXT_H
#define LANDER_APP_SETTINGS_SETTINGS_TEXT_H

#include <lander/base.h>

#include "app/settings/settings.h"
#include "base/buffer.h"

enum { MAX_SETTINGS_FILE = 256 << 10 };

// Some of the file's keys. Zeroed, it holds none.
typedef struct {
    bool value[SETTING_COUNT], shapes, bound[ACTION_COUNT];
} settings_selection;

// False, changing nothing, if the key or the value is not one that we know.
bool settings_set(settings *all, slice key, slice value);

// Starts from the defaults. `complain`, unless it is NULL, is called for each line that cannot be
// used. Returns false, without complaints, if the bytes are not text at all.
bool settings_read(settings *all, const char *text, size_t size,
                   void (*complain)(void *user, const lander_error *error), void *user);

// Writes the earlier `text` again, with new values for the `changed` keys. All else in it stays:
// comments, keys that we do not know, and what another copy has changed. With no earlier text, it
// starts from a commented list of the defaults.
void settings_write(const settings *all, settings_selection changed, const char *text, size_t size,
                    buffer *out);

#endif
