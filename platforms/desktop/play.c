#include "play.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "audio.h"
#include "challenges.h"
#include "common/clock.h"
#include "common/folder_storage.h"
#include "common/threads.h"
#include "complaint.h"
#include "console.h"
#include "input.h"
#include "keyboard.h"
#include "loop.h"
#include "record.h"

typedef struct {
    app *lander;
    storage store;
    opened_files opened;
    record_file record;
    challenge course; // for `lander challenge WHICH`
} shell;

static void log_problem(void *user, const char *message) {
    (void)user;
    report(message);
}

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
    if (given->shapes && !open_shapes(lander, &self->opened, given->shapes))
        return false;
    if (!given->shapes && *app_shapes_path(lander))
        open_shapes(lander, &self->opened, app_shapes_path(lander));
    if (given->command == COMMAND_WATCH && !open_replay(lander, given->files[0]))
        return false;
    if (given->command == COMMAND_CHALLENGE && !challenge_choose(&self->course, given->files[0]))
        return false;
    int failure = given->record ? record_open(&self->record, given->record) : 0;
    return !failure || report_failure(given->record, failure);
}

static bool open_window(window *shown, placement place) {
    if (!window_connect())
        fprintf(stderr,
                "lander: there is no display to open a window on (%s); `lander render` draws a "
                "replay without one\n",
                SDL_GetError());
    else if (!window_open(shown, place))
        fprintf(stderr, "lander: cannot open a window: %s\n", SDL_GetError());
    else
        return true;
    return false;
}

static bool run_in_window(shell *self, window *shown, const options *given) {
    input_start();
    SDL_AudioDeviceID speaker = audio_open();
    if (!speaker)
        complain(self->lander, "There is no audio device, so the game is silent.");
    if (given->command == COMMAND_CHALLENGE)
        app_play_challenge(self->lander, &self->course);
    if (given->command == COMMAND_INVASION)
        app_new_invasion(self->lander);
    if (given->new_game)
        app_new_game(self->lander);
    return loop_run((loop_parts){
        .lander = self->lander,
        .shown = shown,
        .speaker = speaker,
        .opened = &self->opened,
        .data_folder = folder_storage_data_folder(self->store),
    });
}

static bool run(shell *self, const options *given) {
    placement place = placement_load(self->store);
    place.is_fullscreen |= given->fullscreen;
    window shown = {0};
    bool succeeded = open_window(&shown, place) && run_in_window(self, &shown, given);
    if (succeeded)
        placement_store(self->store, shown.place);
    window_close(&shown);
    return succeeded;
}

int play(const options *given) {
    catch_interruptions();
    shell self = {.store = folder_storage_open(NULL, NULL)};
    app_host host = {
        .store = self.store,
        .threads = threads_start(0),
        .abilities = APP_CAN_QUIT | APP_CAN_FULLSCREEN | APP_CAN_SAVE | APP_CAN_COPY |
                     APP_CAN_SCREENSHOT | APP_CAN_NAME_SHAPES | APP_CAN_CLIP | APP_CAN_BACK_UP |
                     APP_CAN_FIND_BACKUP,
        .entropy = (uint64_t)time(NULL) << 32 ^ SDL_GetPerformanceCounter(),
        .now = clock_now,
        .key_name = keyboard_key_name,
        .log = log_problem,
        .recorded = given->record ? on_recorded : NULL,
        .user = &self,
    };
    app *lander = self.lander = app_create(&host);
    bool succeeded =
        lander ? follow_options(&self, given) && run(&self, given) : report(strerror(ENOMEM));

    self.lander = NULL; // it records its last ticks as it ends, when it can show no message
    app_destroy(lander);
    succeeded &= record_close(&self.record);
    SDL_Quit();
    opened_files_free(&self.opened);
    threads_stop(host.threads);
    folder_storage_close(self.store);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
