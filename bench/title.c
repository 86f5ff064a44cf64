// How much longer the title takes to open with many stored games than with few.
#include "measure.h"

#include <math.h>
#include <stdlib.h>

#include "common/clock.h"
#include "common/files.h"
#include "common/folder_storage.h"

enum { FEW = 50, MANY = 5000, ROUNDS = 15, WIDTH = 1280, HEIGHT = 720, NAME_SIZE = 1024 };

static app_time no_time(void *user) {
    (void)user;
    return (app_time){0};
}

static void name_game(char name[NAME_SIZE], const char *folder, int count) {
    snprintf(name, NAME_SIZE, "%.900s/replays/%06d-2001-09-09.replay", folder, count);
}

static bool store_games(const char *folder, int first, int last) {
    for (int count = first; count <= last; count++) {
        char name[NAME_SIZE];
        name_game(name, folder, count);
        FILE *file = fopen(name, "w");
        if (!file)
            return false;
        fputs("lander-replay 1\n150 512 512 T\n", file);
        fclose(file);
    }
    return true;
}

static double quickest_opening(const char *folder) {
    static uint32_t pixels[WIDTH * HEIGHT];
    double least = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        uint64_t start = clock_microseconds();
        storage store = folder_storage_open(folder, folder);
        app *game = app_create(&(app_host){.store = store, .now = no_time});
        if (game) {
            app_advance(game, 0);
            app_draw(game, (lander_canvas){pixels, WIDTH, HEIGHT, WIDTH});
            least = fmin(least, (double)(clock_microseconds() - start));
        }
        app_destroy(game);
        folder_storage_close(store);
    }
    return least;
}

static void remove_within(void *folder, const char *name) {
    char path[NAME_SIZE];
    snprintf(path, sizeof path, "%.700s/%.300s", (const char *)folder, name);
    folder_list(path, remove_within, path);
    remove(path);
}

double title_ratio(void) {
    const char *temporary = getenv("TMPDIR");
    char folder[NAME_SIZE / 2];
    char replays[NAME_SIZE];
    snprintf(folder, sizeof folder, "%.400s/lander-bench-%llu", temporary ? temporary : "/tmp",
             (unsigned long long)clock_microseconds());
    snprintf(replays, sizeof replays, "%s/replays", folder);
    double ratio = 0;
    if (folder_make(replays) == 0 && store_games(folder, 1, FEW)) {
        double few = quickest_opening(folder);
        ratio = store_games(folder, FEW + 1, MANY) ? quickest_opening(folder) / few : 0;
    }
    folder_list(folder, remove_within, folder);
    remove(folder);
    return ratio;
}
