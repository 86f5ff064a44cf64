// The app's life, and its smaller dealings with the platform.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/navigation.h"
#include "app/ui/text.h"

// Spreads a few changing bits, such as a clock's, over the whole seed. This is SplitMix64's step.
static lander_random stirred(uint64_t bits) {
    bits += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    bits ^= bits >> 31;
    return (lander_random){(uint32_t)bits | 1, (uint32_t)(bits >> 32)};
}

app *app_create(const app_host *host) {
    app *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    self->host = *host;
    self->notices.host = &self->host;
    self->archive.store = host->store;
    self->archive.notices = &self->notices;
    self->archive.date = host->now(host->user).seconds;
    self->game.archive = &self->archive;
    self->game.host = &self->host;
    self->live.seeds = stirred(host->entropy);
    self->width = LANDER_HORIZON_MIN_LONG;
    self->height = LANDER_HORIZON_MIN_SHORT;
    self->painter = picture_create(host->threads);
    self->glyphs = glyph_cache_create();
    if (!self->painter || !self->glyphs) {
        app_destroy(self);
        return NULL;
    }
    chart_survey(&self->map);
    archive_load_settings(&self->archive, &self->chosen);
    go_to_title(self);
    return self;
}

void app_destroy(app *self) {
    if (!self)
        return;
    session_end(&self->game);
    timeline_free(&self->watch.line);
    buffer_free(&self->watched_text);
    picture_destroy(self->painter);
    glyph_cache_destroy(self->glyphs);
    free(self);
}

bool app_override(app *self, const char *key, const char *value) {
    return settings_set(&self->chosen, slice_of(key), slice_of(value));
}

void app_new_game(app *self) {
    start_game(self, GAME_ORDINARY);
}

bool app_watch(app *self, const char *name, const char *text, size_t size, lander_error *error) {
    tape read = {0};
    if (!tape_read(&read, text, size, error))
        return false;
    buffer kept = {0}; // `text` may be the recording of the game that watching ends
    if (self->host.abilities & APP_CAN_OPEN)
        buffer_add(&kept, text, size);
    app_watch_tape(self, name, read);
    self->watched_text = kept;
    return true;
}

bool app_is_replay(const char *name, const char *text, size_t size) {
    static const char MAGIC[] = "lander-replay";
    const char *extension = strrchr(name, '.');
    slice rest = slice_of_file(text, size);
    slice first = {"", 0};
    while (rest.size > 0 && (first.size == 0 || first.start[0] == '#'))
        first = slice_trim(slice_take_line(&rest));
    first.size = first.size < strlen(MAGIC) ? first.size : strlen(MAGIC);
    return slice_match(first, MAGIC) || (extension && slice_match(slice_of(extension), ".replay"));
}

void app_use_shapes(app *self, const lander_shapes *shapes, const char *path) {
    self->shapes = shapes;
    if (path && self->host.abilities & APP_CAN_NAME_SHAPES && app_override(self, "shapes", path))
        archive_save_settings(&self->archive, &self->chosen, SETTING_SHAPES, SETTING_SHAPES);
}

const char *app_shapes_path(const app *self) {
    return self->chosen.shapes;
}

void app_set_density(app *self, float pixels_per_point) {
    (void)self, (void)pixels_per_point;
}

void app_notify(app *self, const char *message) {
    notices_show(&self->notices, message);
}

void app_mix(app *self, int16_t *samples, size_t frames) {
    const int32_t *value = self->chosen.value;
    mixer_render(&self->live.sound, value[SETTING_MUTE] ? 0 : value[SETTING_VOLUME], samples,
                 frames);
}

app_requests app_poll(app *self) {
    const live_state *live = &self->live;
    const struct pad *pad = controls_pad(&live->hands);
    bool rumbles = pad && live->rumble > 0 && live->hands.last_device == DEVICE_PAD &&
                   self->chosen.value[SETTING_RUMBLE];
    app_requests asked = {
        .asks = self->asks,
        .capture_mouse = live->screen == SCREEN_FLYING && live->hands.last_device != DEVICE_TOUCH,
        .rumble = rumbles ? (float)live->rumble / LONGEST_RUMBLE : 0,
        .rumble_device = pad ? pad->device : 0,
    };
    self->asks = 0;
    return asked;
}

const char *app_status(app *self) {
    const live_state *live = &self->live;
    char *out = self->status;
    if (live->screen == SCREEN_WATCHING) {
        const timeline *line = &self->watch.line;
        snprintf(out, sizeof self->status, self->watch.is_paused ? "watching %u/%u" : "watching",
                 (unsigned)line->tick, (unsigned)line->tape.ticks);
    } else if (live->screen == SCREEN_FLYING && live->lesson.number != NO_LESSON) {
        snprintf(out, sizeof self->status, "lesson %d", (int)live->lesson.number + 1);
    } else if (live->screen == SCREEN_FLYING) {
        snprintf(out, sizeof self->status, "flying");
    } else {
        menu list;
        menu_prepare(self, &list);
        snprintf(out, sizeof self->status, "%s: %s", list.heading,
                 list.items[live->cursors[live->screen]].label);
    }
    return out;
}

bool app_replay_text(app *self, buffer *out) {
    if (self->live.stage == STAGE_WATCH) {
        buffer_add(out, self->watched_text.bytes, self->watched_text.size);
        return out->size > 0 && !out->failed;
    }
    if (self->live.stage != STAGE_PLAY || !self->game.is_recorded)
        return false;
    session_save(&self->game);
    buffer_add(out, self->game.record.text.bytes, self->game.record.text.size);
    return !out->failed && !self->game.record.text.failed;
}

const lander_game *app_game(const app *self) {
    return &world_on_show(self)->game;
}
