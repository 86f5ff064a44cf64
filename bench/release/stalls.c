// stalls FOLDER REPLAY: FOLDER is a store whose only game is a long one, and REPLAY is a copy of
// that. Prints the longest frame, in milliseconds by the wall clock, of continuing it and of
// loading a state of it, and then how much of the way End goes in the replay. It is built in each
// tree, so it uses only what the app of every release has.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/app.h"
#include "common/clock.h"
#include "common/folder_storage.h"

enum { WIDTH = 1280, HEIGHT = 720, FRAME = 1000000 / 60, MOST_FRAMES = 6000, LATER_FRAMES = 180 };
enum { USAGE_A = 4, USAGE_ENTER = 40, USAGE_SPACE = 44, USAGE_END = 77 };

static storage store;
static app *game;
static uint64_t frame_began;
static double longest;

static void require(bool holds, const char *what) {
    if (holds)
        return;
    fprintf(stderr, "stalls: cannot %s\n", what);
    exit(EXIT_FAILURE);
}

static void begin_timing(void) {
    longest = 0;
    frame_began = clock_microseconds();
}

// A frame takes in whatever was done since the last.
static void run_frames(int count) {
    static uint32_t pixels[WIDTH * HEIGHT];
    while (count-- > 0) {
        app_advance(game, FRAME);
        app_draw(game, (lander_canvas){pixels, WIDTH, HEIGHT, WIDTH});
        uint64_t now = clock_microseconds();
        longest = fmax(longest, (double)(now - frame_began) / 1e3);
        frame_began = now;
    }
}

static void run_until(const char *status) {
    run_frames(1);
    for (int frames = 0; strncmp(app_status(game), status, strlen(status)) != 0; frames++) {
        require(frames < MOST_FRAMES, "reach the screen");
        run_frames(1);
    }
}

static void key(int usage, bool down) {
    app_handle(game, (app_event){.kind = APP_KEY, .code = usage, .down = down});
}

static void hold(int usage, int frames) {
    key(usage, true);
    run_frames(frames);
    key(usage, false);
}

static void close_game(void) {
    app_destroy(game);
    folder_storage_close(store);
}

static void open_game(const char *folder) {
    store = folder_storage_open(folder, folder);
    game = app_create(&(app_host){.store = store, .now = clock_now, .entropy = frame_began});
    require(game, "start");
    run_frames(1);
}

static void time_continuing(void) {
    run_until("Title: Continue");
    begin_timing();
    hold(USAGE_ENTER, 0);
    run_until("Paused");
    hold(USAGE_ENTER, LATER_FRAMES);
    printf("%.1f\n", longest);
}

// The game has gone on since the state, and now goes another way, so a second file is written.
static void time_loading(const char *folder) {
    uint8_t *state = malloc(app_snapshot_size());
    require(state, "hold a state");
    app_snapshot_save(game, state);
    hold(USAGE_SPACE, LATER_FRAMES);
    close_game();
    open_game(folder);
    begin_timing();
    require(app_snapshot_load(game, state, app_snapshot_size(), false, &(lander_error){0}),
            "load the state");
    run_until("flying");
    hold(USAGE_A, LATER_FRAMES);
    printf("%.1f\n", longest);
    free(state);
}

static void follow_end(const char *path) {
    static char text[32 << 20];
    FILE *file = fopen(path, "rb");
    require(file, "open the replay");
    size_t size = fread(text, 1, sizeof text, file);
    fclose(file);
    require(app_watch(game, path, text, size, &(lander_error){0}), "watch the replay");
    hold(USAGE_SPACE, 0);
    hold(USAGE_END, 2 * LATER_FRAMES);
    char *slash;
    double tick = strtod(app_status(game) + strlen("watching"), &slash);
    require(*slash == '/', "tell the tick");
    printf("%.4f\n", tick / strtod(slash + 1, NULL));
}

int main(int argc, char **argv) {
    require(argc == 3, "do without a folder and a replay");
    open_game(argv[1]);
    time_continuing();
    time_loading(argv[1]);
    follow_end(argv[2]);
    close_game();
    return EXIT_SUCCESS;
}
