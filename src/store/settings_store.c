#include "store/settings_store.h"

#include <string.h>

enum { MAX_COMPLAINTS = 3 };

// A power cut leaves runs of zero bytes in a file. What stands between them is kept if it makes
// sense.
static void salvage(slice text, buffer *out) {
    player_settings scratch;
    while (text.size > 0) {
        for (slice line = slice_take_line(&text); line.size > 0;) {
            slice part = slice_take(&line, '\0');
            slice value = part;
            slice key = slice_take(&value, '=');
            if ((part.size > 1 && part.start[0] == '#') || settings_set(&scratch, key, value))
                buffer_print(out, "%.*s\n", (int)part.size, part.start);
        }
    }
}

// Returns whether the file may be written. What was salvaged stands in for it until it has been.
static bool read_text(settings_store *store, buffer *text) {
    if (!io_read_small(store->io, STORAGE_SETTINGS, MAX_SETTINGS_FILE, text, &store->has_told))
        return false;
    bool is_damaged = text->size > 0 && memchr(text->bytes, '\0', text->size);
    if (is_damaged) {
        buffer_free(&store->salvaged);
        salvage(slice_of_file(text->bytes, text->size), &store->salvaged);
        store->is_behind |= store->salvaged.size > 0;
        buffer_cut(text, 0);
    }
    if (text->size == 0)
        buffer_add(text, store->salvaged.bytes, store->salvaged.size);
    return !is_damaged ||
           io_set_aside(store->io, STORAGE_SETTINGS, &(lander_error){0, "not all UTF-8 text"});
}

typedef struct {
    notice_queue *notices;
    int count;
} complaints;

static void complain(void *user, const lander_error *error) {
    complaints *so_far = user;
    if (++so_far->count <= MAX_COMPLAINTS)
        notices_report(so_far->notices, STORAGE_SETTINGS ":%u: %s", (unsigned)error->line,
                       error->message);
}

void settings_store_open(settings_store *store, store_io *io) {
    buffer text = {0};
    complaints so_far = {io->notices, 0};
    store->io = io;
    read_text(store, &text);
    settings_read(&store->preferred, text.bytes, text.size, complain, &so_far);
    store->in_force = store->preferred;
    if (so_far.count > MAX_COMPLAINTS)
        notices_report(io->notices, STORAGE_SETTINGS ": and %d more bad lines",
                       so_far.count - MAX_COMPLAINTS);
    settings_store_save(store);
    buffer_free(&text);
}

bool settings_store_override(settings_store *store, const char *key, const char *value) {
    if (value)
        return settings_set(&store->in_force, slice_of(key), slice_of(value));
    for (setting which = 0; which < SETTING_COUNT; which++) {
        if (slice_match(slice_of(key), SETTINGS[which].key)) {
            store->in_force.value[which] = store->preferred.value[which];
            return true;
        }
    }
    return false;
}

static void set_value(settings_store *store, setting which, int32_t value) {
    store->in_force.value[which] = store->preferred.value[which] = value;
}

// Progress is made for good, whichever copy saw it. And a control must be taken from the action
// that has it now, which another copy may have changed.
static void take_in(settings_store *store, const buffer *text) {
    player_settings stored;
    settings_read(&stored, text->bytes, text->size, NULL, NULL);
    for (setting which = 0; which < SETTING_COUNT; which++)
        if (SETTINGS[which].section == SECTION_PROGRESS)
            set_value(store, which, store->preferred.value[which] | stored.value[which]);
    for (action what = 0; what < ACTION_COUNT && text->size > 0; what++)
        if (!store->unsaved.bound[what])
            store->in_force.bound[what] = store->preferred.bound[what] = stored.bound[what];
}

void settings_store_save(settings_store *store) {
    if (!store->is_behind || !io_claim(store->io, STORAGE_SETTINGS, true))
        return;
    buffer before = {0};
    buffer after = {0};
    if (read_text(store, &before)) {
        take_in(store, &before);
        settings_write(&store->preferred, store->unsaved, before.bytes, before.size, &after);
        store->is_behind = !io_replace(store->io, STORAGE_SETTINGS, &after);
    }
    if (!store->is_behind) {
        store->unsaved = (settings_selection){0};
        buffer_free(&store->salvaged);
    }
    io_release(store->io, STORAGE_SETTINGS);
    buffer_free(&before);
    buffer_free(&after);
}

static void save_change(settings_store *store) {
    store->is_behind = true;
    settings_store_save(store);
}

static void change_value(settings_store *store, setting which, int32_t value) {
    set_value(store, which, value);
    store->unsaved.value[which] = true;
    save_change(store);
}

void settings_store_step(settings_store *store, setting which, int direction) {
    change_value(store, which, setting_stepped(which, store->in_force.value[which], direction));
}

void settings_store_progress(settings_store *store, setting which, uint32_t bits) {
    int32_t value = store->preferred.value[which] | (int32_t)bits;
    if (value != store->preferred.value[which])
        change_value(store, which, value);
}

void settings_store_name_shapes(settings_store *store, const char *path) {
    if (!settings_set(&store->preferred, slice_of("shapes"), slice_of(path)))
        return;
    memcpy(store->in_force.shapes, store->preferred.shapes, sizeof store->preferred.shapes);
    store->unsaved.shapes = true;
    save_change(store);
}

static void catch_up(settings_store *store) {
    buffer text = {0};
    if (read_text(store, &text))
        take_in(store, &text);
    buffer_free(&text);
}

static void save_bindings(settings_store *store) {
    for (action what = 0; what < ACTION_COUNT; what++) {
        const binding *now = &store->in_force.bound[what];
        store->unsaved.bound[what] |= memcmp(now, &store->preferred.bound[what], sizeof *now) != 0;
        store->preferred.bound[what] = *now;
    }
    save_change(store);
}

rebinding settings_store_bind(settings_store *store, action what, control which) {
    catch_up(store);
    rebinding effect = bindings_assign(store->in_force.bound, what, which);
    save_bindings(store);
    return effect;
}

void settings_store_reload(settings_store *store) {
    buffer text = {0};
    player_settings stored;
    if (read_text(store, &text) && text.size > 0) {
        take_in(store, &text);
        settings_read(&stored, text.bytes, text.size, NULL, NULL);
        for (setting which = 0; which < SETTING_COUNT; which++)
            if (!store->unsaved.value[which] && SETTINGS[which].section != SECTION_PROGRESS &&
                stored.value[which] != store->preferred.value[which])
                set_value(store, which, stored.value[which]);
    }
    buffer_free(&text);
}

bool settings_store_write(settings_store *store, buffer *out) {
    buffer text = {0};
    bool is_read = read_text(store, &text) || text.size > 0;
    take_in(store, &text);
    if (store->is_behind)
        settings_write(&store->preferred, store->unsaved, text.bytes, text.size, out);
    else
        buffer_add(out, text.bytes, text.size);
    buffer_free(&text);
    return is_read;
}

static bool is_rebound(const player_settings *settings, action what) {
    return memcmp(&settings->bound[what], &ACTIONS[what].initial, sizeof(binding)) != 0;
}

// Where the two sets clash, no mix of them is sure to leave each action its controls.
static bool merge_bindings(settings_store *store, const player_settings *other) {
    binding merged[ACTION_COUNT];
    for (action what = 0; what < ACTION_COUNT; what++)
        merged[what] =
            (is_rebound(&store->preferred, what) ? &store->preferred : other)->bound[what];
    for (action what = 0; what < ACTION_COUNT; what++)
        for (const control *bound = merged[what].controls;
             bound < merged[what].controls + MAX_BOUND && *bound != CONTROL_NONE; bound++)
            if (bindings_action(merged, *bound) != what)
                return false;
    memcpy(store->in_force.bound, merged, sizeof merged);
    return true;
}

bool settings_store_merge(settings_store *store, slice text) {
    player_settings other;
    buffer own = {0};
    if (text.size == 0 || !settings_read(&other, text.start, text.size, NULL, NULL))
        return true;
    settings_store_reload(store);
    if (read_text(store, &own) && own.size == 0)
        buffer_add(&store->salvaged, text.start, text.size); // so that its comments come too
    for (setting which = 0; which < SETTING_COUNT; which++) {
        int32_t value = store->preferred.value[which];
        if (SETTINGS[which].section == SECTION_PROGRESS)
            value |= other.value[which];
        else if (value == SETTINGS[which].initial)
            value = other.value[which];
        if (value != store->preferred.value[which]) {
            set_value(store, which, value);
            store->unsaved.value[which] = true;
        }
    }
    if (!store->preferred.shapes[0] && other.shapes[0]) {
        memcpy(store->preferred.shapes, other.shapes, sizeof other.shapes);
        store->unsaved.shapes = true;
    }
    bool has_bindings = merge_bindings(store, &other);
    save_bindings(store);
    buffer_free(&own);
    return has_bindings;
}

static void reset_bindings(settings_store *store) {
    catch_up(store);
    for (action what = 0; what < ACTION_COUNT; what++)
        store->in_force.bound[what] = ACTIONS[what].initial;
    save_bindings(store);
}

bool settings_store_obey(settings_store *store, app_command command) {
    switch (command.kind) {
    case DO_STEP_UP: settings_store_step(store, (setting)command.argument, 1); break;
    case DO_STEP_DOWN: settings_store_step(store, (setting)command.argument, -1); break;
    case DO_RESET_BINDINGS: reset_bindings(store); break;
    case DO_MUTE:
        settings_store_step(store, SETTING_MUTE, 1);
        notices_remark(store->io->notices,
                       store->in_force.value[SETTING_MUTE] ? "Sound off" : "Sound on");
        break;
    default: return false;
    }
    return true;
}
