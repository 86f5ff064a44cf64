#include "app/store/settings_store.h"

#include <string.h>

enum { MAX_COMPLAINTS = 3 };

static bool read_text(settings_store *store, buffer *text) {
    if (!io_read_small(store->io, STORAGE_SETTINGS, MAX_SETTINGS_FILE, text, &store->has_told))
        return false;
    if (text->size == 0 || !memchr(text->bytes, '\0', text->size))
        return true;
    buffer_free(text);
    return io_set_aside(store->io, STORAGE_SETTINGS, &(lander_error){0, "not UTF-8 text"});
}

typedef struct {
    notices *notices;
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
    settings_read(&store->chosen, text.bytes, text.size, complain, &so_far);
    store->in_force = store->chosen;
    if (so_far.count > MAX_COMPLAINTS)
        notices_report(io->notices, STORAGE_SETTINGS ": and %d more bad lines",
                       so_far.count - MAX_COMPLAINTS);
    buffer_free(&text);
}

bool settings_store_override(settings_store *store, const char *key, const char *value) {
    if (value)
        return settings_set(&store->in_force, slice_of(key), slice_of(value));
    for (setting which = 0; which < SETTING_COUNT; which++) {
        if (slice_match(slice_of(key), SETTINGS[which].key)) {
            store->in_force.value[which] = store->chosen.value[which];
            return true;
        }
    }
    return false;
}

static void set_value(settings_store *store, setting which, int32_t value) {
    store->in_force.value[which] = store->chosen.value[which] = value;
}

// Progress is made for good, whichever copy saw it. And a control must be taken from the action
// that has it now, which another copy may have changed.
static void take_in(settings_store *store, const buffer *text) {
    settings stored;
    settings_read(&stored, text->bytes, text->size, NULL, NULL);
    for (setting which = 0; which < SETTING_COUNT; which++)
        if (SETTINGS[which].section == SECTION_PROGRESS)
            set_value(store, which, store->chosen.value[which] | stored.value[which]);
    for (action what = 0; what < ACTION_COUNT && text->size > 0; what++)
        if (!store->unsaved.bound[what])
            store->in_force.bound[what] = store->chosen.bound[what] = stored.bound[what];
}

void settings_store_save(settings_store *store) {
    if (!store->is_behind || !io_claim(store->io, STORAGE_SETTINGS, true))
        return;
    buffer before = {0};
    buffer after = {0};
    if (read_text(store, &before)) {
        take_in(store, &before);
        settings_write(&store->chosen, store->unsaved, before.bytes, before.size, &after);
        store->is_behind = !io_replace(store->io, STORAGE_SETTINGS, &after);
    }
    if (!store->is_behind)
        store->unsaved = (settings_selection){0};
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
    int32_t value = store->chosen.value[which] | (int32_t)bits;
    if (value != store->chosen.value[which])
        change_value(store, which, value);
}

void settings_store_name_shapes(settings_store *store, const char *path) {
    if (!settings_set(&store->chosen, slice_of("shapes"), slice_of(path)))
        return;
    memcpy(store->in_force.shapes, store->chosen.shapes, sizeof store->chosen.shapes);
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
        store->unsaved.bound[what] |= memcmp(now, &store->chosen.bound[what], sizeof *now) != 0;
        store->chosen.bound[what] = *now;
    }
    save_change(store);
}

rebinding settings_store_bind(settings_store *store, action what, control which) {
    catch_up(store);
    rebinding effect = bindings_assign(store->in_force.bound, what, which);
    save_bindings(store);
    return effect;
}

static void reset_bindings(settings_store *store) {
    catch_up(store);
    for (action what = 0; what < ACTION_COUNT; what++)
        store->in_force.bound[what] = ACTIONS[what].initial;
    save_bindings(store);
}

bool settings_store_obey(settings_store *store, app_command order) {
    switch (order.kind) {
    case DO_STEP_UP: settings_store_step(store, (setting)order.argument, 1); break;
    case DO_STEP_DOWN: settings_store_step(store, (setting)order.argument, -1); break;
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
