// The player's settings, and the values that each can take.
#ifndef LANDER_SETTINGS_SETTINGS_H
#define LANDER_SETTINGS_SETTINGS_H

#include <lander/base.h>

#include "base/buffer.h"
#include "settings/bindings.h"

// Each has a row in settings.c, and nothing rests on their order but that of the menu.
typedef enum {
    SETTING_ASSIST,
    SETTING_SPEED,
    SETTING_DIFFICULTY,
    SETTING_GHOST,
    SETTING_VIEW,
    SETTING_DISTANCE,
    SETTING_SKY,
    SETTING_SHAKE,
    SETTING_VOLUME,
    SETTING_MUSIC,
    SETTING_MUTE,
    SETTING_MOUSE_SENSITIVITY,
    SETTING_MOUSE_INVERT,
    SETTING_MOUSE_SPRING,
    SETTING_MOUSE_BUTTONS,
    SETTING_DEAD_ZONE,
    SETTING_PAD_INVERT,
    SETTING_RUMBLE,
    SETTING_TOUCH_SIZE,
    SETTING_TOUCH_SENSITIVITY,
    SETTING_TOUCH_MIRROR,
    SETTING_LESSONS_PASSED,
    SETTING_ISLANDS_REACHED,
    SETTING_ENEMIES_MET,
    SETTING_COUNT
} setting;

enum { INVERTS_X = 1, INVERTS_Y = 2 };
enum { GHOST_MEDAL, GHOST_BEST, GHOST_OFF };

enum { SHAPES_PATH_SIZE = 4096, SETTING_TEXT_SIZE = 16, MAX_CHOICES = 5 };

typedef struct {
    int32_t value[SETTING_COUNT];
    char shapes[SHAPES_PATH_SIZE];
    binding bound[ACTION_COUNT];
} player_settings;

// Where the menu shows a setting.
typedef enum {
    SECTION_PROGRESS, // not shown: bits that are only ever set
    SECTION_SOUND,
    SECTION_COMMON, // what else most players change
    SECTION_GAME,
    SECTION_PICTURE,
    SECTION_CONTROLS,
    SECTION_1987 // only that ship heeds them
} setting_section;

typedef struct {
    const char *key, *label, *hint;
    setting_section section;
    int32_t initial;
    const char *choices[MAX_CHOICES]; // names for the values from 0, or else it is a number:
    int32_t low, high, step;
    bool is_percentage;
    bool is_for_next_game; // a game keeps the value that it began with
} setting_traits;

extern const setting_traits SETTINGS[SETTING_COUNT];

// 0 for a number.
int setting_choice_count(setting which);

// The value one step up or down. Choices go round.
int32_t setting_stepped(setting which, int32_t value, int direction);

// A value as the file spells it.
void setting_write(setting which, int32_t value, char text[SETTING_TEXT_SIZE]);

// The `key = value` text that holds the settings on every platform.

enum { MAX_SETTINGS_FILE = 256 << 10 };

// Some of the file's keys. Zeroed, it holds none.
typedef struct {
    bool value[SETTING_COUNT], shapes, bound[ACTION_COUNT];
} settings_selection;

// False, changing nothing, if the key or the value is not one that we know.
bool settings_set(player_settings *settings, slice key, slice value);

// Starts from the defaults. `complain`, unless it is NULL, is called for each line that cannot be
// used. Returns false, without complaints, if the bytes are not text at all.
bool settings_read(player_settings *settings, const char *text, size_t size,
                   void (*complain)(void *user, const lander_error *error), void *user);

// Writes the earlier `text` again, with new values for the `changed` keys. All else in it stays:
// comments, keys that we do not know, and what another copy has changed. With no earlier text, it
// starts from a commented list of the defaults.
void settings_write(const player_settings *settings, settings_selection changed, const char *text,
                    size_t size, buffer *out);

#endif
