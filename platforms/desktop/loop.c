#include "loop.h"

#include <stdio.h>

#include "audio.h"
#include "clip.h"
#include "common/clock.h"
#include "common/problem.h"
#include "console.h"
#include "input.h"
#include "saving.h"

typedef struct {
    loop_parts parts;
    uint64_t last_frame;
    clip *filming;
    bool is_polling, is_done, has_failed;
} loop;

static void advance(loop *self) {
    uint64_t now = clock_microseconds();
    uint32_t elapsed = (uint32_t)SDL_min(now - self->last_frame, UINT32_MAX);
    self->last_frame = now;
    app_advance(self->parts.lander, elapsed);
    if (self->parts.speaker)
        audio_feed(self->parts.speaker, self->parts.lander, elapsed);
}

static void obey(loop *self, app_requests asked, lander_canvas canvas) {
    const loop_parts *parts = &self->parts;
    if (asked.asks & APP_ASK_SCREENSHOT)
        save_screenshot(parts->lander, parts->data_folder, canvas);
    if (asked.asks & APP_ASK_SAVE)
        save_replay(parts->lander);
    if (asked.asks & APP_ASK_BACKUP)
        save_backup(parts->lander);
    if (asked.asks & APP_ASK_LATEST_BACKUP)
        add_latest_backup(parts->lander, parts->opened);
    if (asked.asks & APP_ASK_COPY)
        copy_caption(parts->lander);
    if (asked.asks & APP_ASK_CLIP)
        clip_begin(&self->filming, parts->lander, parts->opened);
    if (asked.asks & APP_ASK_FULLSCREEN)
        window_switch_fullscreen(parts->shown);
    if (asked.asks & APP_ASK_QUIT)
        self->is_done = true;
    input_obey(parts->shown, asked);
    window_keep_awake(asked.keep_awake);
}

static void show_status(const loop_parts *parts) {
    char title[PROBLEM_SIZE];
    snprintf(title, sizeof title, "Lander - %s", app_status(parts->lander));
    window_set_title(parts->shown, title);
}

static bool draw(loop *self) {
    const loop_parts *parts = &self->parts;
    lander_canvas canvas;
    if (!window_canvas(parts->shown, &canvas))
        return false;
    app_set_density(parts->lander, window_density(parts->shown));
    app_draw(parts->lander, canvas);
    obey(self, app_poll(parts->lander), canvas);
    show_status(parts);
    return window_present(parts->shown);
}

static void run_frame(loop *self) {
    advance(self);
    if (!self->has_failed && !draw(self)) {
        fprintf(stderr, "lander: cannot draw the window: %s\n", SDL_GetError());
        self->is_done = self->has_failed = true;
    }
}

// On Windows and macOS, polling does not return for as long as the window's edge is dragged.
static int draw_while_resizing(void *user, SDL_Event *event) {
    loop *self = user;
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_EXPOSED &&
        self->is_polling) {
        self->is_polling = false;
        run_frame(self);
        self->is_polling = true;
    }
    return 0;
}

static bool next_event(loop *self, SDL_Event *event) {
    self->is_polling = true;
    bool found = SDL_PollEvent(event);
    self->is_polling = false;
    return found;
}

static void handle(loop *self, const SDL_Event *event) {
    const loop_parts *parts = &self->parts;
    switch (event->type) {
    case SDL_QUIT: app_ask_to_quit(parts->lander); break;
    case SDL_DROPFILE:
        add_dropped(parts->opened, event->drop.file);
        SDL_free(event->drop.file);
        break;
    default: input_forward(parts->lander, parts->shown, event); break;
    }
}

bool loop_run(loop_parts parts) {
    loop self = {.parts = parts, .last_frame = clock_microseconds()};
    SDL_AddEventWatch(draw_while_resizing, &self);
    while (!self.is_done && !was_interrupted()) {
        for (SDL_Event event; next_event(&self, &event);)
            handle(&self, &event);
        open_dropped(parts.lander, parts.opened);
        clip_collect(&self.filming, parts.lander, parts.opened, false);
        run_frame(&self);
    }
    SDL_DelEventWatch(draw_while_resizing, &self);
    if (self.filming)
        SDL_HideWindow(parts.shown->handle);
    clip_collect(&self.filming, parts.lander, parts.opened, true);
    return !self.has_failed;
}
