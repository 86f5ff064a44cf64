#include "settings/settings.h"

#include <lander/replay.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "maths/fixed.h"
#include "render/picture.h"
#include "sound/music.h"

#define ON_OR_OFF .choices = {"off", "on"}
#define PROGRESS_BITS .section = SECTION_PROGRESS, .high = (1 << 24) - 1, .step = 1

const setting_traits SETTINGS[SETTING_COUNT] = {
    [SETTING_ASSIST] = {.key = "assist",
                        .label = "Assist",
                        .hint =
                            "Full flies where you point. Steady only limits the tilt. Off is 1987.",
                        .section = SECTION_1987,
                        .is_for_next_game = true,
                        .initial = LANDER_ASSIST_FULL,
                        .choices = {[LANDER_ASSIST_OFF] = "off",
                                    [LANDER_ASSIST_STEADY] = "steady",
                                    [LANDER_ASSIST_FULL] = "full"}},
    [SETTING_SPEED] = {.key = "speed",
                       .label = "Game speed",
                       .hint = "100% is 15 ticks a second. A slowed run earns no medal.",
                       .section = SECTION_GAME,
                       .is_for_next_game = true,
                       .initial = LANDER_TICKS_PER_SECOND,
                       .low = LANDER_MIN_SPEED,
                       .high = LANDER_MAX_SPEED,
                       .step = 5},
    [SETTING_DIFFICULTY] =
        {.key = "difficulty",
         .label = "Difficulty",
         .hint = "Invasion's ships, shield and enemies. Each level has its own scores.",
         .section = SECTION_GAME,
         .is_for_next_game = true,
         .initial = DIFFICULTY_NORMAL,
         .choices = {[DIFFICULTY_EASY] = "easy",
                     [DIFFICULTY_NORMAL] = "normal",
                     [DIFFICULTY_HARD] = "hard"}},
    [SETTING_GHOST] =
        {.key = "ghost",
         .label = "Ghost",
         .hint = "In a challenge, race the next medal's ghost or your own best run.",
         .section = SECTION_GAME,
         .initial = GHOST_MEDAL,
         .choices = {[GHOST_MEDAL] = "medal", [GHOST_BEST] = "best", [GHOST_OFF] = "off"}},
    [SETTING_VIEW] =
        {.key = "view",
         .label = "View",
         .hint = "Behind the ship, always facing north, or the picture of 1987.",
         .section = SECTION_1987,
         .initial = VIEW_CHASE,
         .choices =
             {[VIEW_HORIZON] = "horizon", [VIEW_CLASSIC] = "classic", [VIEW_CHASE] = "chase"}},
    [SETTING_DISTANCE] = {.key = "distance",
                          .label = "View distance",
                          .hint = "Fewer tiles are quicker to draw.",
                          .section = SECTION_PICTURE,
                          .initial = LANDER_MAX_DISTANCE,
                          .low = LANDER_MIN_DISTANCE,
                          .high = LANDER_MAX_DISTANCE,
                          .step = 32},
    [SETTING_SKY] = {.key = "sky",
                     .label = "Sky",
                     .hint = "The time of day. Left to vary, each game has its own.",
                     .section = SECTION_PICTURE,
                     .initial = 0,
                     .choices = {"varied", [1 + SKY_DAWN] = "dawn", [1 + SKY_DAY] = "day",
                                 [1 + SKY_DUSK] = "dusk", [1 + SKY_NIGHT] = "night"}},
    [SETTING_SHAKE] = {.key = "shake",
                       .label = "Shake and flashes",
                       .hint = "Turn them off for a steady picture.",
                       .section = SECTION_COMMON,
                       .initial = true,
                       ON_OR_OFF},
    [SETTING_VOLUME] = {.key = "volume",
                        .label = "Volume",
                        .hint = "The loudness of all sound.",
                        .section = SECTION_SOUND,
                        .initial = 70,
                        .low = 0,
                        .high = 100,
                        .step = 10,
                        .is_percentage = true},
    [SETTING_MUSIC] = {.key = "music",
                       .label = "Music",
                       .hint = "Its loudness beside the other sounds.",
                       .section = SECTION_SOUND,
                       .initial = USUAL_MUSIC_VOLUME,
                       .low = 0,
                       .high = 100,
                       .step = 10,
                       .is_percentage = true},
    [SETTING_MUTE] = {.key = "mute",
                      .label = "Mute",
                      .hint = "Silence, as in 1987.",
                      .section = SECTION_SOUND,
                      .initial = false,
                      ON_OR_OFF},
    [SETTING_MOUSE_SENSITIVITY] = {.key = "mouse_sensitivity",
                                   .label = "Mouse sensitivity",
                                   .hint = "How far the stick moves with the mouse.",
                                   .section = SECTION_COMMON,
                                   .initial = 100,
                                   .low = 10,
                                   .high = 500,
                                   .step = 10,
                                   .is_percentage = true},
    [SETTING_MOUSE_INVERT] = {.key = "mouse_invert",
                              .label = "Invert mouse",
                              .hint = "Push the mouse away to fly towards yourself.",
                              .section = SECTION_CONTROLS,
                              .initial = false,
                              ON_OR_OFF},
    [SETTING_MOUSE_SPRING] = {.key = "mouse_spring",
                              .label = "Mouse re-centres",
                              .hint = "With the full assist, the ship stops when the mouse rests.",
                              .section = SECTION_1987,
                              ON_OR_OFF},
    [SETTING_MOUSE_BUTTONS] = {.key = "mouse_buttons",
                               .label = "Mouse buttons",
                               .hint = "With two, left and right together act as the middle one.",
                               .section = SECTION_1987,
                               .initial = 3,
                               .low = 2,
                               .high = 3,
                               .step = 1},
    [SETTING_DEAD_ZONE] = {.key = "dead_zone",
                           .label = "Pad dead zone",
                           .hint = "Raise it if the ship drifts while the stick is at rest.",
                           .section = SECTION_CONTROLS,
                           .initial = 20,
                           .low = 5,
                           .high = 50,
                           .step = 5,
                           .is_percentage = true},
    [SETTING_PAD_INVERT] = {.key = "pad_invert",
                            .label = "Invert the pad",
                            .hint = "Turns round either axis of its stick, or both.",
                            .section = SECTION_CONTROLS,
                            .choices = {"off", [INVERTS_X] = "x", [INVERTS_Y] = "y",
                                        [INVERTS_X | INVERTS_Y] = "both"}},
    [SETTING_TOUCH_SIZE] = {.key = "touch_size",
                            .label = "Touch buttons",
                            .hint = "The size of those under your thumb.",
                            .section = SECTION_CONTROLS,
                            .initial = 100,
                            .low = 80,
                            .high = 120,
                            .step = 10,
                            .is_percentage = true},
    [SETTING_TOUCH_SENSITIVITY] = {.key = "touch_sensitivity",
                                   .label = "Touch sensitivity",
                                   .hint = "How far the stick moves with your thumb.",
                                   .section = SECTION_CONTROLS,
                                   .initial = 100,
                                   .low = 70,
                                   .high = 160,
                                   .step = 10,
                                   .is_percentage = true},
    [SETTING_TOUCH_MIRROR] = {.key = "touch_mirror",
                              .label = "Mirror touch",
                              .hint = "The right thumb steers, and the left has the buttons.",
                              .section = SECTION_CONTROLS,
                              ON_OR_OFF},
    [SETTING_RUMBLE] = {.key = "rumble",
                        .label = "Pad rumble",
                        .hint = "Feel explosions and crashes.",
                        .section = SECTION_CONTROLS,
                        .initial = true,
                        ON_OR_OFF},
    [SETTING_LESSONS_PASSED] = {.key = "lessons_passed",
                                .hint = "Progress in flight school, one bit for each lesson.",
                                PROGRESS_BITS},
    [SETTING_ISLANDS_REACHED] = {.key = "islands_reached",
                                 .hint = "Progress in Invasion, one bit for each island.",
                                 PROGRESS_BITS},
    [SETTING_ENEMIES_MET] = {.key = "enemies_met",
                             .hint = "The pages of Invasion's guide, one bit for each enemy.",
                             PROGRESS_BITS},
};

static void settings_reset(player_settings *settings) {
    for (setting which = 0; which < SETTING_COUNT; which++)
        settings->value[which] = SETTINGS[which].initial;
    settings->shapes[0] = '\0';
    for (action what = 0; what < ACTION_COUNT; what++)
        settings->bound[what] = ACTIONS[what].initial;
}

int setting_choice_count(setting which) {
    int count = 0;
    while (count < MAX_CHOICES && SETTINGS[which].choices[count])
        count++;
    return count;
}

int32_t setting_stepped(setting which, int32_t value, int direction) {
    const setting_traits *traits = &SETTINGS[which];
    int count = setting_choice_count(which);
    if (count > 0)
        return (value + direction + count) % count;
    if (traits->high - traits->low == 1)
        return value == traits->low ? traits->high : traits->low;
    return clamp32(value + direction * traits->step, traits->low, traits->high);
}

void setting_write(setting which, int32_t value, char text[SETTING_TEXT_SIZE]) {
    if (setting_choice_count(which) > 0)
        snprintf(text, SETTING_TEXT_SIZE, "%s", SETTINGS[which].choices[value]);
    else
        snprintf(text, SETTING_TEXT_SIZE, "%d%s", (int)value,
                 SETTINGS[which].is_percentage ? "%" : "");
}

static bool read_choice(setting which, slice text, int32_t *value) {
    static const char *const OFF_AND_ON[] = {"no", "yes", "false", "true", "0", "1"};
    int choice = slice_find(text, SETTINGS[which].choices, setting_choice_count(which));
    int synonym = slice_find(text, OFF_AND_ON, sizeof OFF_AND_ON / sizeof *OFF_AND_ON);
    if (synonym >= 0 && strcmp(SETTINGS[which].choices[1], "on") == 0)
        choice = synonym % 2;
    if (choice >= 0)
        *value = choice;
    return choice >= 0;
}

static bool setting_read(setting which, slice text, int32_t *value) {
    const setting_traits *traits = &SETTINGS[which];
    if (setting_choice_count(which) > 0)
        return read_choice(which, text, value);
    if (traits->is_percentage && text.size > 0 && text.start[text.size - 1] == '%')
        text = slice_trim((slice){text.start, text.size - 1});
    int64_t number;
    if (!slice_number(text, 10, traits->low, traits->high, &number))
        return false;
    *value = (int32_t)number;
    return true;
}

// The `key = value` text that holds the settings on every platform.

enum { KEY_NAME_SIZE = 32, KEY_COUNT = SETTING_COUNT + 1 + ACTION_COUNT };

typedef struct {
    enum { HOLDS_NOTHING, HOLDS_VALUE, HOLDS_SHAPES, HOLDS_BINDING } kind;
    int index; // a setting, or an action
    char name[KEY_NAME_SIZE];
} file_key;

// In the order of a new file.
static file_key nth_key(int number) {
    file_key key = {HOLDS_SHAPES, 0, "shapes"};
    if (number < SETTING_COUNT) {
        key = (file_key){HOLDS_VALUE, number, ""};
        snprintf(key.name, sizeof key.name, "%s", SETTINGS[key.index].key);
    } else if (number > SETTING_COUNT) {
        key = (file_key){HOLDS_BINDING, number - SETTING_COUNT - 1, ""};
        snprintf(key.name, sizeof key.name, "bind_%s", ACTIONS[key.index].key);
    }
    return key;
}

static file_key key_named(slice name) {
    for (int number = 0; number < KEY_COUNT; number++) {
        file_key key = nth_key(number);
        if (slice_match(name, key.name))
            return key;
    }
    return (file_key){HOLDS_NOTHING, 0, ""};
}

static bool *mark_of(settings_selection *selection, const file_key *key) {
    if (key->kind == HOLDS_SHAPES)
        return &selection->shapes;
    return key->kind == HOLDS_VALUE ? &selection->value[key->index] : &selection->bound[key->index];
}

static slice unquoted(slice text) {
    bool is_quoted = text.size >= 2 && (text.start[0] == '"' || text.start[0] == '\'') &&
                     text.start[text.size - 1] == text.start[0];
    return is_quoted ? (slice){text.start + 1, text.size - 2} : text;
}

// A path may hold a #, so it takes no comment.
static slice value_part(const file_key *key, slice rest) {
    return key->kind == HOLDS_SHAPES ? slice_trim(rest) : slice_take(&rest, '#');
}

static bool read_path(player_settings *settings, slice path) {
    if (path.size >= sizeof settings->shapes || slice_contain(path, '\n') ||
        slice_contain(path, '\r'))
        return false;
    snprintf(settings->shapes, sizeof settings->shapes, "%.*s", (int)path.size, path.start);
    return true;
}

static bool read_value(player_settings *settings, const file_key *key, slice rest) {
    slice text = unquoted(value_part(key, rest));
    switch (key->kind) {
    case HOLDS_VALUE: return setting_read((setting)key->index, text, &settings->value[key->index]);
    case HOLDS_SHAPES: return read_path(settings, text);
    case HOLDS_BINDING: return binding_read(&settings->bound[key->index], text);
    default: return false;
    }
}

bool settings_set(player_settings *settings, slice key, slice value) {
    file_key found = key_named(key);
    return read_value(settings, &found, value);
}

static void reset_value(player_settings *settings, const file_key *key) {
    if (key->kind == HOLDS_VALUE)
        settings->value[key->index] = SETTINGS[key->index].initial;
    else if (key->kind == HOLDS_BINDING)
        settings->bound[key->index] = ACTIONS[key->index].initial;
    else
        settings->shapes[0] = '\0';
}

static void describe_values(const file_key *key, buffer *out) {
    if (key->kind != HOLDS_VALUE) {
        buffer_print(out,
                     key->kind == HOLDS_SHAPES ? "a file's path" : "up to eight controls, or none");
        return;
    }
    const setting_traits *traits = &SETTINGS[key->index];
    int count = setting_choice_count((setting)key->index);
    if (count == 0)
        buffer_print(out, "%d to %d", (int)traits->low, (int)traits->high);
    for (int i = 0; i < count; i++) {
        const char *joint = i == count - 1 ? " or " : ", ";
        buffer_print(out, "%s%s", i > 0 ? joint : "", traits->choices[i]);
    }
}

static bool is_comment(slice line) {
    return line.size == 0 || line.start[0] == '#' || line.start[0] == ';' || line.start[0] == '[';
}

static bool read_line(player_settings *settings, settings_selection *stated, slice line,
                      lander_error *error) {
    if (!slice_contain(line, '='))
        return error_at(error, error->line, "expected key = value; the line is ignored");
    slice name = slice_take(&line, '=');
    file_key key = key_named(name);
    if (key.kind == HOLDS_NOTHING)
        return error_at(error, error->line, "\"%.*s\" is not a setting; the line is ignored",
                        QUOTED(name));
    *mark_of(stated, &key) = read_value(settings, &key, line);
    if (*mark_of(stated, &key))
        return true;
    reset_value(settings, &key);
    buffer wanted = {0};
    describe_values(&key, &wanted);
    slice value = value_part(&key, line);
    error_at(error, error->line, "%s takes %s, not \"%.*s\"; using the default", key.name,
             wanted.failed ? "another value" : wanted.bytes, QUOTED(value));
    buffer_free(&wanted);
    return false;
}

// So that an action which the file does not know of takes no control that it has given away.
static void yield_to_stated(player_settings *settings, const settings_selection *stated) {
    for (action what = 0; what < ACTION_COUNT; what++)
        for (action other = 0; other < ACTION_COUNT; other++)
            if (!stated->bound[what] && stated->bound[other])
                binding_yield(&settings->bound[what], &settings->bound[other]);
}

bool settings_read(player_settings *settings, const char *text, size_t size,
                   void (*complain)(void *user, const lander_error *error), void *user) {
    settings_reset(settings);
    slice rest = slice_of_file(text, size);
    if (slice_contain(rest, '\0'))
        return false;
    settings_selection stated = {0};
    for (lander_error error = {.line = 1}; rest.size > 0; error.line++) {
        slice line = slice_trim(slice_take_line(&rest));
        if (!is_comment(line) && !read_line(settings, &stated, line, &error) && complain)
            complain(user, &error);
    }
    yield_to_stated(settings, &stated);
    return true;
}

static void write_line(const player_settings *settings, const file_key *key, slice comment,
                       buffer *out) {
    char value[BOUND_NAMES_SIZE];
    if (key->kind == HOLDS_SHAPES) {
        buffer_print(out, "%s = \"%s\"\n", key->name, settings->shapes);
        return;
    }
    if (key->kind == HOLDS_VALUE)
        setting_write((setting)key->index, settings->value[key->index], value);
    else
        binding_write(&settings->bound[key->index], value);
    buffer_print(out, "%s = %s%.*s\n", key->name, value, (int)comment.size, comment.start);
}

// The comment at the end of a line, with the spaces before it.
static slice comment_of(slice line) {
    const char *start = memchr(line.start, '#', line.size);
    if (!start)
        return slice_of("");
    while (start > line.start && (start[-1] == ' ' || start[-1] == '\t'))
        start--;
    return (slice){start, (size_t)(line.start + line.size - start)};
}

static void write_heading(const file_key *key, buffer *out) {
    const char *other = key->kind == HOLDS_SHAPES ? "Shapes to use in place of the built-in ones."
                                                  : "What each action is bound to.";
    buffer_print(out, "\n# %s (", key->kind == HOLDS_VALUE ? SETTINGS[key->index].hint : other);
    describe_values(key, out);
    buffer_print(out, ")\n");
}

static void write_defaults(buffer *out) {
    player_settings defaults;
    settings_reset(&defaults);
    buffer_print(out, "# Lander's settings. Edit them here or in the game.\n");
    for (int number = 0; number < KEY_COUNT; number++) {
        file_key key = nth_key(number);
        if (key.kind != HOLDS_BINDING || key.index == 0)
            write_heading(&key, out);
        write_line(&defaults, &key, slice_of(""), out);
    }
}

void settings_write(const player_settings *settings, settings_selection changed, const char *text,
                    size_t size, buffer *out) {
    buffer defaults = {0};
    if (size == 0)
        write_defaults(&defaults);
    slice rest =
        size == 0 ? slice_of_file(defaults.bytes, defaults.size) : slice_of_file(text, size);
    settings_selection missing = changed;
    while (rest.size > 0) {
        slice line = slice_take_line(&rest);
        slice value = line;
        file_key key = key_named(slice_contain(line, '=') ? slice_take(&value, '=') : slice_of(""));
        if (key.kind != HOLDS_NOTHING && *mark_of(&changed, &key)) {
            write_line(settings, &key, comment_of(line), out);
            *mark_of(&missing, &key) = false;
        } else {
            buffer_print(out, "%.*s\n", (int)line.size, line.start);
        }
    }
    for (int number = 0; number < KEY_COUNT; number++) {
        file_key key = nth_key(number);
        if (*mark_of(&missing, &key))
            write_line(settings, &key, slice_of(""), out);
    }
    buffer_free(&defaults);
}
