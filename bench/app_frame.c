// What the gauges add to a frame.
#include "measure.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "app/app.h"
#include "common/clock.h"

enum { WIDTH = 1920, HEIGHT = 1080, MOMENTS = 31, ROUNDS = 12 };
enum { STEP_MICROSECONDS = 100000, STEPS_APART = 10, USB_F = 9, USB_W = 26, USB_SPACE = 44 };

// The app is given storage that keeps nothing.

static storage_status read_nothing(void *self, const char *name, size_t limit, buffer *out) {
    (void)self, (void)name, (void)limit, (void)out;
    return STORAGE_MISSING;
}

static storage_status glimpse_nothing(void *self, const char *name, storage_glimpse *out) {
    (void)self, (void)name, (void)out;
    return STORAGE_MISSING;
}

static bool write_nowhere(void *self, const char *name, const char *bytes, size_t size) {
    (void)self, (void)name, (void)bytes, (void)size;
    return true;
}

static bool list_nothing(void *self, void (*visit)(void *user, const char *name), void *user) {
    (void)self, (void)visit, (void)user;
    return true;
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

// The quickest round of each counts, as whatever else the machine does can only add time.
static double ratio_now(app *game, lander_canvas canvas) {
    double world = INFINITY;
    double whole = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        uint64_t start = clock_microseconds();
        app_draw_world(game, canvas, false);
        uint64_t between = clock_microseconds();
        app_draw(game, canvas);
        whole = fmin(whole, (double)(clock_microseconds() - between));
        world = fmin(world, (double)(between - start));
    }
    return whole / world;
}

static void hold(app *game, int key, bool is_down) {
    app_handle(game, (app_event){.kind = APP_KEY, .code = key, .down = is_down});
}

// The ship lifts off, and then flies north with the full assist, firing.
static double ratio_in_flight(app *game, lander_canvas canvas) {
    double ratios[MOMENTS];
    app_override(game, "view", "horizon");
    app_new_game(game);
    for (int moment = 0; moment < MOMENTS; moment++) {
        hold(game, USB_SPACE, moment == 0);
        hold(game, USB_W, moment > 0);
        hold(game, USB_F, moment > 1);
        for (int step = 0; step < STEPS_APART; step++)
            app_advance(game, STEP_MICROSECONDS);
        ratios[moment] = ratio_now(game, canvas);
    }
    return strcmp(app_status(game), "flying") == 0 ? middle_of(ratios, MOMENTS) : 0;
}

double app_frame_ratio(void) {
    storage nowhere = {.read = read_nothing,
                       .glimpse = glimpse_nothing,
                       .replace = write_nowhere,
                       .append = write_nowhere,
                       .list_replays = list_nothing};
    app *game = app_create(&(app_host){.store = nowhere, .now = no_time});
    uint32_t *pixels = malloc(sizeof *pixels * WIDTH * HEIGHT);
    double ratio =
        game && pixels ? ratio_in_flight(game, (lander_canvas){pixels, WIDTH, HEIGHT, WIDTH}) : 0;
    free(pixels);
    app_destroy(game);
    return ratio;
}
