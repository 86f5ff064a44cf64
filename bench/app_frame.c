// The whole app's frames: what the gauges add to one, and what an edit costs.
#include "measure.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "app/inspect.h"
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
        app_draw_world(game, canvas, false, NULL);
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

static app *open_app(void) {
    storage nowhere = {.read = read_nothing,
                       .glimpse = glimpse_nothing,
                       .replace = write_nowhere,
                       .append = write_nowhere,
                       .list_replays = list_nothing};
    return app_create(&(app_host){.store = nowhere, .abilities = APP_CAN_EDIT, .now = no_time});
}

double app_frame_ratio(void) {
    app *game = open_app();
    uint32_t *pixels = malloc(sizeof *pixels * WIDTH * HEIGHT);
    double ratio =
        game && pixels ? ratio_in_flight(game, (lander_canvas){pixels, WIDTH, HEIGHT, WIDTH}) : 0;
    free(pixels);
    app_destroy(game);
    return ratio;
}

// Editing.

enum { CARRYING_FRAMES = 20, EDITING_ROUNDS = 4 };

static void press(app *game, int key) {
    hold(game, key, true);
    hold(game, key, false);
}

// Every step and every feature that a file may have. The shapings all reach round the whole world.
static bool edit_largest(app *game, int arches) {
    buffer text = {0};
    buffer_print(&text, "lander-challenge 2\nship modern\nworld coast\n");
    for (int i = 0; i < MAX_FEATURES - arches; i++)
        buffer_print(&text, "crater %d %d 80 3 1\n", 4 + i % 16, 30 + i / 16);
    for (int i = 0; i < arches; i++)
        buffer_print(&text, "arch %d %d 12 8\n", i % 6 * 22 - 50, 44 + i / 6 * 14);
    for (int i = 0; i < MAX_STEPS; i++)
        buffer_print(&text, "gate %d %d 3\n", i % 16 * 8 - 60, 20 + i / 16 * 8);
    bool is_open = app_open(game, "largest", text.bytes, text.size, &(lander_error){0});
    buffer_free(&text);
    press(game, KEY_ESCAPE);
    for (int i = 0; i < MAX_MENU_ROWS && !strstr(app_status(game), "Edit a copy"); i++)
        press(game, KEY_DOWN);
    press(game, KEY_ENTER);
    return is_open && strcmp(app_status(game), "editing") == 0;
}

// Each frame's time is its least over the rounds, in which the thing goes left and right by turns.
static void carry(app *game, lander_canvas canvas, course_thing thing, editing_cost *cost) {
    const course_editor *editor = app_inspect(game).context.editor;
    double least[CARRYING_FRAMES + 2]; // and then one frame of settling, and one of planting
    while (editor->chosen != thing)
        press(game, KEY_LETTER('N'));
    app_draw(game, canvas);
    for (int round = 0; round < EDITING_ROUNDS; round++) {
        int way = round % 2 ? KEY_LEFT : KEY_RIGHT;
        for (int frame = 0; frame < CARRYING_FRAMES + 2; frame++) {
            int settling = 1;
            for (; frame > CARRYING_FRAMES && editor->stage.repairs.count > 0; settling++)
                app_advance(game, SECOND / 60);
            cost->settling = fmax(cost->settling, settling);
            uint64_t start = clock_microseconds();
            if (frame == 0 || frame == CARRYING_FRAMES)
                press(game, KEY_SPACE);
            hold(game, way, frame < CARRYING_FRAMES);
            app_advance(game, SECOND / 60);
            app_draw(game, canvas);
            least[frame] =
                fmin(round ? least[frame] : INFINITY, (double)(clock_microseconds() - start));
        }
    }
    for (int frame = 0; frame < CARRYING_FRAMES + 2; frame++)
        cost->frame = fmax(cost->frame, least[frame]);
}

editing_cost measure_editing(void) {
    static const int ARCHES[] = {0, MAX_BLOCKS / 6};
    editing_cost cost = {0};
    uint32_t *pixels = malloc(sizeof *pixels * WIDTH * HEIGHT);
    lander_canvas canvas = {pixels, WIDTH, HEIGHT, WIDTH};
    for (size_t i = 0; i < sizeof ARCHES / sizeof *ARCHES && pixels; i++) {
        app *game = open_app();
        if (game && edit_largest(game, ARCHES[i]))
            carry(game, canvas, FIRST_FEATURE, &cost);
        app_destroy(game);
    }
    free(pixels);
    return cost;
}
