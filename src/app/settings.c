#include "app/settings.h"

#include <lander/replay.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "maths/fixed.h"

#define SWITCH(initial)                                                                            \
    initial, 0, 1, 1, "", {                                                                        \
        "off", "on"                                                                                \
    }

const setting_rule SETTING_RULES[SETTING_SHAPES] = {
    {"assist",
     "Assist",
     "Full flies where you point. Steady only limits the tilt. Off is 1987.",
     LANDER_ASSIST_FULL,
     0,
     2,
     1,
     "",
     {"off", "steady", "full"}},
    {"speed",
     "Game speed",
     "Ticks a second. The original ran at about 15.",
     LANDER_TICKS_PER_SECOND,
     LANDER_MIN_SPEED,
     LANDER_MAX_SPEED,
     5,
     "",
     {0}},
    {"view",
     "View",
     "The whole world, or the picture of 1987.",
     VIEW_HORIZON,
     0,
     1,
     1,
     "",
     {"horizon", "classic"}},
    {"distance",
     "View distance",
     "In tiles. A shorter one is quicker to draw.",
     LANDER_MAX_DISTANCE,
     LANDER_MIN_DISTANCE,
     LANDER_MAX_DISTANCE,
     32,
     "",
     {0}},
    {"volume", "Volume", "The loudness of all sound.", 70, 0, 100, 10, "%", {0}},
    {"mute", "Mute", "Silence, as in 1987.", SWITCH(0)},
    {"mouse_sensitivity",
     "Mouse sensitivity",
     "How far the stick moves with the mouse.",
     100,
     10,
     500,
     10,
     "%",
     {0}},
    {"mouse_invert", "Invert mouse", "Push the mouse away to fly towards yourself.", SWITCH(0)},
    {"mouse_spring", "Mouse re-centres",
     "With the full assist, the ship stops when the mouse rests.", SWITCH(1)},
    {"mouse_buttons",
     "Mouse buttons",
     "With two, left and right together act as the middle one.",
     3,
     2,
     3,
     1,
     "",
     {0}},
    {"dead_zone",
     "Pad dead zone",
     "Raise it if the ship drifts while the stick is at rest.",
     20,
     5,
     50,
     5,
     "%",
     {0}},
    {"rumble", "Pad rumble", "Feel explosions and crashes.", SWITCH(1)},
    {"lessons_passed",
     "Lessons passed",
     "Progress in flight school, one bit for each lesson.",
     0,
     0,
     INT16_MAX,
     1,
     "",
     {0}},
};

enum { KEY_SIZE = 32 };

static void key_of(setting which, char key[KEY_SIZE]) {
    if (which >= SETTING_BINDINGS)
        snprintf(key, KEY_SIZE, "bind_%s", ACTIONS[which - SETTING_BINDINGS].key);
    else
        snprintf(key, KEY_SIZE, "%s",
                 which == SETTING_SHAPES ? "shapes" : SETTING_RULES[which].key);
}

// SETTING_COUNT if there is none.
static setting setting_named(slice name) {
    setting which = 0;
    for (char key[KEY_SIZE]; which < SETTING_COUNT; which++) {
        key_of(which, key);
        if (slice_match(name, key))
            break;
    }
    return which;
}

static void reset_one(settings *all, setting which) {
    if (which < SETTING_SHAPES)
        all->value[which] = SETTING_RULES[which].initial;
    else if (which == SETTING_SHAPES)
        all->shapes[0] = '\0';
    else
        all->bound[which - SETTING_BINDINGS] = DEFAULT_BINDINGS[which - SETTING_BINDINGS];
}

void settings_reset(settings *all) {
    for (setting which = 0; which < SETTING_COUNT; which++)
        reset_one(all, which);
}

static slice unquoted(slice text) {
    bool quoted = text.size >= 2 && (text.start[0] == '"' || text.start[0] == '\'') &&
                  text.start[text.size - 1] == text.start[0];
    return quoted ? (slice){text.start + 1, text.size - 2} : text;
}

static bool read_choice(const setting_rule *rule, slice text, int32_t *value) {
    static const char *const SYNONYMS[] = {"no", "yes", "false", "true", "0", "1"};
    for (int32_t i = 0; i <= rule->high; i++) {
        if (slice_match(text, rule->choices[i])) {
            *value = i;
            return true;
        }
    }
    bool is_switch = strcmp(rule->choices[1], "on") == 0;
    for (size_t i = 0; is_switch && i < sizeof SYNONYMS / sizeof *SYNONYMS; i++) {
        if (slice_match(text, SYNONYMS[i])) {
            *value = (int32_t)(i % 2);
            return true;
        }
    }
    return false;
}

static bool read_value(settings *all, setting which, slice text) {
    if (which == SETTING_SHAPES) { // a path may hold a #, so it takes no comment
        text = unquoted(text);
        if (text.size >= sizeof all->shapes || slice_contain(text, '\n') ||
            slice_contain(text, '\r'))
            return false;
        snprintf(all->shapes, sizeof all->shapes, "%.*s", (int)text.size, text.start);
        return true;
    }
    text = unquoted(slice_take(&text, '#'));
    if (which >= SETTING_BINDINGS)
        return binding_read(&all->bound[which - SETTING_BINDINGS], text);
    const setting_rule *rule = &SETTING_RULES[which];
    if (rule->choices[0])
        return read_choice(rule, text, &all->value[which]);
    if (*rule->unit && text.size > 0 && text.start[text.size - 1] == *rule->unit)
        text = slice_trim((slice){text.start, text.size - 1});
    int64_t number;
    if (!slice_number(text, 10, rule->low, rule->high, &number))
        return false;
    all->value[which] = (int32_t)number;
    return true;
}

bool settings_set(settings *all, slice key, slice value) {
    setting which = setting_named(key);
    return which != SETTING_COUNT && read_value(all, which, value);
}

void settings_step(settings *all, setting which, int direction) {
    const setting_rule *rule = &SETTING_RULES[which];
    int32_t next = all->value[which] + direction * rule->step;
    int32_t count = rule->high - rule->low + 1;
    all->value[which] = count <= 3 ? rule->low + (next - rule->low + count) % count
                                   : clamp32(next, rule->low, rule->high);
}

void settings_text(const settings *all, setting which, char text[SETTING_TEXT_SIZE]) {
    const setting_rule *rule = &SETTING_RULES[which];
    if (rule->choices[0])
        snprintf(text, SETTING_TEXT_SIZE, "%s", rule->choices[all->value[which]]);
    else
        snprintf(text, SETTING_TEXT_SIZE, "%d%s", (int)all->value[which], rule->unit);
}

static void describe_values(setting which, buffer *out) {
    if (which >= SETTING_SHAPES) {
        buffer_print(out,
                     which == SETTING_SHAPES ? "a file's path" : "up to six controls, or none");
        return;
    }
    const setting_rule *rule = &SETTING_RULES[which];
    if (!rule->choices[0])
        buffer_print(out, "%d to %d", (int)rule->low, (int)rule->high);
    for (int i = 0; rule->choices[0] && i <= rule->high; i++)
        buffer_print(out, "%s%s", rule->choices[i],
                     i + 1 < rule->high ? ", "
                     : i < rule->high   ? " or "
                                        : "");
}

static bool is_comment(slice line) {
    return line.size == 0 || line.start[0] == '#' || line.start[0] == ';' || line.start[0] == '[';
}

static bool read_line(settings *all, slice line, lander_error *error) {
    if (!slice_contain(line, '='))
        return error_at(error, error->line, "expected key = value; the line is ignored");
    setting which = setting_named(slice_take(&line, '='));
    slice value = slice_trim(line);
    if (which == SETTING_COUNT || read_value(all, which, value))
        return true;
    reset_one(all, which);
    char key[KEY_SIZE];
    key_of(which, key);
    buffer wanted = {0};
    describe_values(which, &wanted);
    error_at(error, error->line, "%s takes %s, not \"%.*s\"; using the default", key,
             wanted.failed ? "another value" : wanted.bytes, QUOTED(value));
    buffer_free(&wanted);
    return false;
}

bool settings_read(settings *all, const char *text, size_t size,
                   void (*complain)(void *user, const lander_error *error), void *user) {
    settings_reset(all);
    slice rest = slice_of_file(text, size);
    if (slice_contain(rest, '\0'))
        return false;
    for (lander_error error = {.line = 1}; rest.size > 0; error.line++) {
        slice line = slice_trim(slice_take_line(&rest));
        if (!is_comment(line) && !read_line(all, line, &error))
            complain(user, &error);
    }
    return true;
}

static void write_one(const settings *all, setting which, buffer *out) {
    char key[KEY_SIZE];
    char value[BOUND_NAMES_SIZE];
    key_of(which, key);
    if (which < SETTING_SHAPES)
        settings_text(all, which, value);
    else if (which >= SETTING_BINDINGS)
        binding_write(&all->bound[which - SETTING_BINDINGS], value);
    if (which == SETTING_SHAPES)
        buffer_print(out, "%s = \"%s\"\n", key, all->shapes);
    else
        buffer_print(out, "%s = %s\n", key, value);
}

static void write_defaults(buffer *out) {
    settings defaults;
    settings_reset(&defaults);
    buffer_print(out, "# Lander's settings. Edit them here or in the game.\n");
    for (setting which = 0; which < SETTING_COUNT; which++) {
        if (which <= SETTING_BINDINGS) {
            const char *other = which == SETTING_SHAPES
                                    ? "Shapes to use in place of the built-in ones."
                                    : "What each action is bound to.";
            buffer_print(out, "\n# %s (",
                         which < SETTING_SHAPES ? SETTING_RULES[which].hint : other);
            describe_values(which, out);
            buffer_print(out, ")\n");
        }
        write_one(&defaults, which, out);
    }
}

void settings_write(const settings *all, setting first, setting last, const char *text, size_t size,
                    buffer *out) {
    buffer defaults = {0};
    if (size == 0)
        write_defaults(&defaults);
    slice rest =
        size == 0 ? slice_of_file(defaults.bytes, defaults.size) : slice_of_file(text, size);
    bool written[SETTING_COUNT] = {false};
    while (rest.size > 0) {
        slice line = slice_take_line(&rest);
        slice value = line;
        setting which =
            slice_contain(line, '=') ? setting_named(slice_take(&value, '=')) : SETTING_COUNT;
        if (which >= first && which <= last) {
            write_one(all, which, out);
            written[which] = true;
        } else {
            buffer_print(out, "%.*s\n", (int)line.size, line.start);
        }
    }
    for (setting which = first; which <= last; which++)
        if (!written[which])
            write_one(all, which, out);
    buffer_free(&defaults);
}
