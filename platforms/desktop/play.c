#include "play.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "audio.h"
#include "common/clock.h"
#include "common/files.h"
#include "common/folder_storage.h"
#include "common/problem.h"
#include "common/threads.h"
#include "complaint.h"
#include "console.h"
#include "image.h"
#include "input.h"
#include "opening.h"
#include "play_record.h"

typedef struct {
    app *app;
    storage store;
    opened_files opened;
    record_file record;
    window shown;
    SDL_AudioDeviceID speaker;
    uint64_t last_frame;
    bool is_polling, is_done, record_failed, failed;
} shell;

static void log_problem(void *user, const char *message) {
    (void)user;
    report(message);
}

static void on_recorded(void *user, int game, const char *text, size_t size, bool is_whole) {
    shell *self = user;
    buffer name = {0};
    int failure = record_file_write(&self->record, game, text, size, is_whole, &name);
    if (failure && !self->record_failed)
        complain_of_failure(self->app, name.failed ? self->record.path : name.bytes, failure);
    self->record_failed |= failure != 0;
    buffer_free(&name);
}

static void save_screenshot(shell *self, lander_canvas canvas) {
    char stamp[32];
    strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", localtime(&(time_t){time(NULL)}));
    const char *data = folder_storage_data_folder(self->store);
    char folder[PROBLEM_SIZE];
    char path[PROBLEM_SIZE + 64];
    snprintf(folder, sizeof folder, "%s%sscreenshots", data, *data ? "/" : "");
    snprintf(path, sizeof path, "%s/%s-%03u.png", folder, stamp,
             (unsigned)(clock_microseconds() / 1000 % 1000));
    int failure = folder_make(folder);
    failure = failure ? failure : image_save(path, canvas);
    if (failure) {
        complain_of_failure(self->app, path, failure);
        return;
    }
    char message[sizeof path + 8];
    snprintf(message, sizeof message, "Saved %s", path);
    app_notify(self->app, message);
}

static void show_status(const shell *self) {
    char title[PROBLEM_SIZE];
    snprintf(title, sizeof title, "Lander - %s", app_status(self->app));
    if (strcmp(title, SDL_GetWindowTitle(self->shown.handle)) != 0)
        SDL_SetWindowTitle(self->shown.handle, title);
}

static void run_frame(shell *self) {
    uint64_t now = clock_microseconds();
    uint32_t elapsed = (uint32_t)SDL_min(now - self->last_frame, UINT32_MAX);
    self->last_frame = now;
    app_advance(self->app, elapsed);
    if (self->speaker)
        audio_feed(self->speaker, self->app, elapsed);

    lander_canvas canvas;
    if (!window_canvas(&self->shown, &canvas)) {
        fprintf(stderr, "lander: cannot draw the window: %s\n", SDL_GetError());
        self->is_done = self->failed = true;
        return;
    }
    app_draw(self->app, canvas);
    app_requests asked = app_poll(self->app);
    if (asked.asks & APP_ASK_SCREENSHOT)
        save_screenshot(self, canvas);
    input_obey(&self->shown, asked);
    window_present(&self->shown);
    show_status(self);
    if (asked.asks & APP_ASK_FULLSCREEN)
        window_switch_fullscreen(&self->shown);
    self->is_done |= (asked.asks & APP_ASK_QUIT) != 0;
}

// On Windows and macOS, polling does not return for as long as the window's edge is dragged.
static int draw_while_resizing(void *user, SDL_Event *event) {
    shell *self = user;
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_EXPOSED &&
        self->is_polling) {
        self->is_polling = false;
        run_frame(self);
        self->is_polling = true;
    }
    return 0;
}

static bool next_event(shell *self, SDL_Event *event) {
    self->is_polling = true;
    bool found = SDL_PollEvent(event);
    self->is_polling = false;
    return found;
}

static void run(shell *self) {
    SDL_AddEventWatch(draw_while_resizing, self);
    self->last_frame = clock_microseconds();
    while (!self->is_done && !was_interrupted()) {
        for (SDL_Event event; next_event(self, &event);) {
            self->is_done |= event.type == SDL_QUIT;
            if (event.type == SDL_DROPFILE) {
                add_dropped(&self->opened, event.drop.file);
                SDL_free(event.drop.file);
            }
            input_forward(self->app, &self->shown, &event);
        }
        open_dropped(self->app, &self->opened);
        run_frame(self);
    }
    SDL_DelEventWatch(draw_while_resizing, self);
}

// Everything that can be wrong with the command line's files is found before a window opens.
static bool prepare(shell *self, const options *given) {
    if (given->view)
        app_override(self->app, "view", given->view);
    if (given->assist)
        app_override(self->app, "assist", given->assist);
    if (given->shapes && !open_shapes(self->app, &self->opened, given->shapes))
        return false;
    if (!given->shapes && *app_shapes_path(self->app))
        open_shapes(self->app, &self->opened, app_shapes_path(self->app));
    if (given->what == COMMAND_WATCH && !open_replay(self->app, given->files[0]))
        return false;
    int failure = given->record ? record_file_check(&self->record) : 0;
    if (failure)
        return report_failure(given->record, failure);

    if (!window_open(&self->shown)) {
        fprintf(stderr,
                "lander: there is no display to open a window on (%s); `lander render` draws a "
                "replay without one\n",
                SDL_GetError());
        return false;
    }
    input_start();
    self->speaker = audio_open();
    if (!self->speaker)
        complain(self->app, "There is no audio device, so the game is silent.");
    if (given->new_game)
        app_new_game(self->app);
    return true;
}

int play(const options *given) {
    catch_interruptions();
    shell self = {.store = folder_storage_open(NULL, NULL), .record = {.path = given->record}};
    app_host host = {
        .store = self.store,
        .threads = threads_start(0),
        .abilities = APP_CAN_QUIT | APP_CAN_FULLSCREEN | APP_CAN_SCREENSHOT | APP_CAN_NAME_SHAPES,
        .now = clock_now,
        .entropy = (uint64_t)time(NULL) << 32 ^ SDL_GetPerformanceCounter(),
        .log = log_problem,
        .recorded = given->record ? on_recorded : NULL,
        .user = &self,
    };
    self.app = app_create(&host);
    self.failed = self.app ? !prepare(&self, given) : !report(strerror(ENOMEM));
    if (!self.failed)
        run(&self);

    app_destroy(self.app);
    window_close(&self.shown);
    SDL_Quit();
    opened_files_free(&self.opened);
    threads_stop(host.threads);
    folder_storage_close(self.store);
    return self.failed || self.record_failed;
}
