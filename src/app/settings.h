// The player's settings, and the `key = value` text that holds them on every platform.
#ifndef LANDER_APP_SETTINGS_H
#define LANDER_APP_SETTINGS_H

#include "app/controls/bindings.h"

// Numbers and choices come first, then the path of the shapes, then one key for each action.
typedef enum {
    SETTING_ASSIST,
    SETTING_SPEED,
    SETTING_VIEW,
    SETTING_DISTANCE,
    SETTING_VOLUME,
    SETTING_MUTE,
    SETTING_MOUSE_SENSITIVITY,
    SETTING_MOUSE_INVERT,
    SETTING_MOUSE_SPRING,
    SETTING_MOUSE_BUTTONS,
    SETTING_DEAD_ZONE,
    SETTING_RUMBLE,
    SETTING_LESSONS_PASSED,
    SETTING_SHAPES,
    SETTING_BINDINGS,
    SETTING_COUNT = SETTING_BINDINGS + ACTION_COUNT
} setting;

enum { MAX_SETTINGS_FILE = 256 << 10, SHAPES_PATH_SIZE = 4096, SETTING_TEXT_SIZE = 16 };

typedef struct {
    int32_t value[SETTING_SHAPES];
    char shapes[SHAPES_PATH_SIZE];
    binding bound[ACTION_COUNT];
} settings;

typedef struct {
    const char *key, *label, *hint;
    int32_t initial, low, high, step;
    const char *unit;
    const char *choices[3]; // names for the values from 0, if it is no number
} setting_rule;

extern const setting_rule SETTING_RULES[SETTING_SHAPES];

void settings_reset(settings *all);

// False, changing nothing, if the key or the value is not one that we know.
bool settings_set(settings *all, slice key, slice value);

// Moves a number or a choice one step up or down. Choices go round.
void settings_step(settings *all, setting which, int direction);

// A number or a choice as the file spells it.
void settings_text(const settings *all, setting which, char text[SETTING_TEXT_SIZE]);

// Starts from the defaults, and calls `complain` for each line that cannot be used. Returns false,
// without complaints, if the bytes are not text at all.
bool settings_read(settings *all, const char *text, size_t size,
                   void (*complain)(void *user, const lander_error *error), void *user);

// Writes the earlier `text` again with new values for the settings from `first` to `last`. All
// else in it stays: comments, keys that we do not know, and what another copy has changed.
// With no earlier text, it starts from a commented list of the defaults.
void settings_write(const settings *all, setting first, setting last, const char *text, size_t size,
                    buffer *out);

#endif
