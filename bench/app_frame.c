#include "app_frame.h"

#include <stdlib.h>

#include "app/app.h"
#include "common/clock.h"
#include "common/replay_file.h"

enum { WIDTH = 1920, HEIGHT = 1080, MOMENTS = 41, ROUNDS = 5, MICROSECONDS = 1000000 };

// The app is given storage with nothing in it, and watching a replay stores nothing.

static storage_status read_nothing(void *self, const char *name, size_t limit, buffer *out) {
    (void)self, (void)name, (void)limit, (void)out;
    return STORAGE_MISSING;
}

static void list_nothing(void *self, void (*visit)(void *user, const char *name), void *user) {
    (void)self, (void)visit, (void)user;
}

static bool claim_freely(void *self, const char *name, bool wait) {
    (void)self, (void)name, (void)wait;
    return true;
}

static void release_nothing(void *self, const char *name) {
    (void)self, (void)name;
}

static app_time no_time(void *user) {
    (void)user;
    return (app_time){0};
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double middle_of(double *values, size_t count) {
    qsort(values, count, sizeof *values, ascending);
    return values[count / 2];
}

// The first drawing is not timed, as it fills the caches.
static double ratio_now(app *game, lander_canvas canvas) {
    double ratios[ROUNDS];
    app_draw(game, canvas);
    for (int round = 0; round < ROUNDS; round++) {
        uint64_t start = clock_microseconds();
        app_draw_world(game, canvas, false);
        uint64_t between = clock_microseconds();
        app_draw(game, canvas);
        ratios[round] = (double)(clock_microseconds() - between) / (double)(between - start);
    }
    return middle_of(ratios, ROUNDS);
}

static double ratio_over(app *game, lander_canvas canvas, uint64_t microseconds) {
    double ratios[MOMENTS];
    uint64_t played = 0;
    for (uint64_t moment = 0; moment < MOMENTS; moment++) {
        for (; played < microseconds * moment / MOMENTS; played += MICROSECONDS / 10)
            app_advance(game, MICROSECONDS / 10);
        ratios[moment] = ratio_now(game, canvas);
    }
    return middle_of(ratios, MOMENTS);
}

double app_frame_ratio(const char *replay_path) {
    storage empty = {.read = read_nothing,
                     .list_replays = list_nothing,
                     .claim = claim_freely,
                     .release = release_nothing};
    app *game = app_create(&(app_host){.store = empty, .now = no_time});
    uint32_t *pixels = malloc(sizeof *pixels * WIDTH * HEIGHT);
    tape flight = {0};
    lander_error error;
    double ratio = 0;
    if (game && pixels && replay_file_load(replay_path, &flight, &error)) {
        uint64_t length = (uint64_t)flight.ticks * MICROSECONDS / (uint64_t)flight.info.speed;
        app_override(game, "view", "horizon");
        app_watch_tape(game, replay_path, flight);
        ratio = ratio_over(game, (lander_canvas){pixels, WIDTH, HEIGHT, WIDTH}, length);
    } else {
        tape_free(&flight);
    }
    free(pixels);
    app_destroy(game);
    return ratio;
}
