// The game in a window.
#include <SDL.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "commands.h"
#include "common/clock.h"
#include "common/files.h"
#include "common/folder_storage.h"
#include "common/threads.h"
#include "console.h"
#include "input.h"
#include "opening.h"
#include "record.h"
#include "saving.h"
#include "speaker.h"
#include "system_font.h"
#include "window.h"

// The main loop: events in, a picture and its sound out, until the player leaves.

typedef struct {
    app *lander;
    storage store;
    opened_files opened;
    record_file record;
    challenge course; // for `lander challenge WHICH`
    flaw_list flaws;
    window window;
    speaker speaker;
    uint64_t last_frame;
    clip *filming;
    bool is_polling, is_done, has_failed;
} shell;

static bool report_sdl_failure(const char *what, const char *advice) {
    char message[PROBLEM_SIZE];
    snprintf(message, sizeof message, "%s: %s%s", what, SDL_GetError(), advice);
    return report(NULL, message);
}

static void advance(shell *self) {
    uint64_t now = clock_microseconds();
    uint32_t elapsed = (uint32_t)SDL_min(now - self->last_frame, UINT32_MAX);
    self->last_frame = now;
    app_advance(self->lander, elapsed);
    speaker_feed(&self->speaker, self->lander, elapsed);
}

static void grant_requests(shell *self, app_requests asked, lander_canvas canvas) {
    if (asked.asks & APP_ASK_SCREENSHOT)
        save_screenshot(self->lander, folder_storage_data_folder(self->store), canvas);
    if (asked.asks & APP_ASK_SAVE)
        save_replay(self->lander);
    if (asked.asks & APP_ASK_BACKUP)
        save_backup(self->lander);
    if (asked.asks & APP_ASK_LATEST_BACKUP)
        add_latest_backup(self->lander, &self->opened);
    if (asked.asks & APP_ASK_COPY)
        copy_caption(self->lander);
    if (asked.asks & APP_ASK_CLIP)
        clip_begin(&self->filming, self->lander);
    if (asked.asks & APP_ASK_FULLSCREEN)
        window_switch_fullscreen(&self->window);
    if (asked.asks & APP_ASK_QUIT)
        self->is_done = true;
    input_obey(&self->window, asked);
    if (asked.keep_awake)
        SDL_DisableScreenSaver();
    else
        SDL_EnableScreenSaver();
}

static void show_status(shell *self) {
    char title[PROBLEM_SIZE];
    snprintf(title, sizeof title, "Lander - %s", app_status(self->lander));
    window_set_title(&self->window, title);
}

static bool draw(shell *self) {
    lander_canvas canvas;
    if (!window_canvas(&self->window, &canvas))
        return false;
    app_set_density(self->lander, window_density(&self->window));
    app_draw(self->lander, canvas);
    grant_requests(self, app_poll(self->lander), canvas);
    show_status(self);
    return window_present(&self->window);
}

static void run_frame(shell *self) {
    advance(self);
    if (!self->has_failed && !draw(self)) {
        report_sdl_failure("cannot draw the window", "");
        self->is_done = self->has_failed = true;
    }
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

static void handle(shell *self, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT: app_ask_to_quit(self->lander); break;
    case SDL_DROPFILE:
        add_dropped(&self->opened, event->drop.file);
        SDL_free(event->drop.file);
        break;
    default: input_forward(self->lander, &self->window, event); break;
    }
}

// False, after a report, if the window could no longer be drawn.
static bool run_frames(shell *self) {
    self->last_frame = clock_microseconds();
    SDL_AddEventWatch(draw_while_resizing, self);
    while (!self->is_done && !was_interrupted()) {
        for (SDL_Event event; next_event(self, &event);)
            handle(self, &event);
        open_dropped(self->lander, &self->opened);
        clip_collect(&self->filming, self->lander, false);
        run_frame(self);
    }
    SDL_DelEventWatch(draw_while_resizing, self);
    if (self->filming)
        SDL_HideWindow(self->window.handle);
    clip_collect(&self->filming, self->lander, true);
    return !self->has_failed;
}

// Starting and ending.

static void on_recorded(void *user, int game_number, const char *text, size_t size, bool is_whole) {
    shell *self = user;
    record_write(&self->record, self->lander, game_number, text, size, is_whole);
}

// Everything that can be wrong with the command line's files is found before a window opens.
static bool follow_options(shell *self, const options *given) {
    app *lander = self->lander;
    if (given->view_name)
        app_override(lander, "view", given->view_name);
    if (given->assist)
        app_override(lander, "assist", given->assist);
    if (given->difficulty)
        app_override(lander, "difficulty", given->difficulty);
    if (given->shapes && !open_shapes(lander, given->shapes))
        return false;
    if (!given->shapes && *app_shapes_path(lander))
        open_shapes(lander, app_shapes_path(lander));
    if (given->command == COMMAND_WATCH && !open_replay(lander, given->files[0]))
        return false;
    if (given->command == COMMAND_CHALLENGE &&
        !challenge_choose(&self->course, &self->flaws, given->files[0]))
        return false;
    int failure = given->record ? record_open(&self->record, given->record) : 0;
    return !failure || report_failure(NULL, given->record, failure);
}

static bool open_window(window *game_window, placement place) {
    if (!window_connect())
        return report_sdl_failure("there is no display to open a window on",
                                  "; `lander render` draws a replay without one");
    return window_open(game_window, place) || report_sdl_failure("cannot open a window", "");
}

static bool run_in_window(shell *self, const options *given) {
    input_start();
    if (!speaker_open(&self->speaker))
        report(self->lander,
               "There is no audio device, so the game is silent until one is plugged in.");
    if (given->command == COMMAND_CHALLENGE) {
        app_play_challenge(self->lander, &self->course);
        report_flaws(self->lander, given->files[0], self->flaws);
    }
    if (given->command == COMMAND_INVASION)
        app_new_invasion(self->lander);
    if (given->new_game)
        app_new_game(self->lander);
    else if (given->command == COMMAND_PLAY && given->shapes)
        app_show_model(self->lander, true);
    return run_frames(self);
}

static bool run(shell *self, const options *given) {
    placement place = placement_load(self->store);
    place.is_fullscreen |= given->fullscreen;
    bool succeeded = open_window(&self->window, place) && run_in_window(self, given);
    if (succeeded)
        placement_store(self->store, self->window.place);
    window_close(&self->window);
    return succeeded;
}

int command_play(const options *given) {
    catch_interruptions();
    shell self = {.store = folder_storage_open(NULL, NULL)};
    app_host host = {
        .store = self.store,
        .threads = threads_start(0),
        .abilities = APP_CAN_QUIT | APP_CAN_FULLSCREEN | APP_CAN_SAVE | APP_CAN_COPY |
                     APP_CAN_SCREENSHOT | APP_CAN_NAME_SHAPES | APP_CAN_CLIP | APP_CAN_BACK_UP |
                     APP_CAN_FIND_BACKUP | APP_CAN_EDIT,
        .entropy = (uint64_t)time(NULL) << 32 ^ SDL_GetPerformanceCounter(),
        .now = clock_now,
        .key_name = keyboard_key_name,
        .log = report_for_app,
        .recorded = given->record ? on_recorded : NULL,
        .font = DESKTOP_FONT,
        .user = &self,
    };
    app *lander = self.lander = app_create(&host);
    bool succeeded =
        lander ? follow_options(&self, given) && run(&self, given) : report(NULL, strerror(ENOMEM));

    self.lander = NULL; // it records its last ticks as it ends, when it can show no message
    app_destroy(lander);
    succeeded &= record_close(&self.record);
    SDL_Quit();
    opened_files_free(&self.opened);
    threads_stop(host.threads);
    folder_storage_close(self.store);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
