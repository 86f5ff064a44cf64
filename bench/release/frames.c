// frames WIDTH HEIGHT: reads replays from standard input, each ended by a zero byte, and prints the
// processor time of a picture in microseconds, for one tick in every TICKS_APART.
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include <lander/replay.h>

#include "subject.h"

#ifdef __wasi__
#include <wasi/api.h>
#endif

enum { TICKS_APART = 23, MOST_PIXELS = 1920 * 1080 };

static lander_replay_reader reader;
static lander_canvas canvas;
static uint32_t ticks_played;

static double microseconds_used(void) {
#ifdef __wasi__
    __wasi_timestamp_t nanoseconds = 0;
    if (__wasi_clock_time_get(__WASI_CLOCKID_THREAD_CPUTIME_ID, 1, &nanoseconds) != 0)
        abort();
    return (double)nanoseconds / 1e3;
#else
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (double)used.tv_sec * 1e6 + (double)used.tv_nsec / 1e3;
#endif
}

// The picture a quarter of a tick earlier is drawn first, as it would be in play.
static void time_picture(lander_input input) {
    subject_look_ahead(input, 0.25F);
    subject_draw(canvas);
    subject_look_ahead(input, 0.5F);
    double start = microseconds_used();
    subject_draw(canvas);
    printf("%.0f\n", microseconds_used() - start);
}

static void play(void *user, lander_input input, uint32_t ticks) {
    (void)user;
    if (ticks_played == 0)
        subject_start(reader.info.start);
    for (; ticks > 0; ticks--) {
        if (++ticks_played % TICKS_APART == 0)
            time_picture(input);
        subject_tick(input);
    }
}

static bool play_replay(const char *text, size_t size) {
    lander_error error;
    ticks_played = 0;
    lander_replay_begin(&reader, (lander_replay_sink){.input = play});
    if (lander_replay_feed(&reader, text, size, &error) && lander_replay_end(&reader, &error))
        return true;
    fprintf(stderr, "line %lu: %s\n", (unsigned long)error.line, error.message);
    return false;
}

int main(int argc, char **argv) {
    static _Alignas(64) uint32_t pixels[MOST_PIXELS];
    if (argc != 3 || !subject_open())
        return EXIT_FAILURE;
    int width = (int)strtol(argv[1], NULL, 10);
    int height = (int)strtol(argv[2], NULL, 10);
    canvas = (lander_canvas){pixels, width, height, width};
    bool is_sound = lander_horizon_fits(width, height) && width * height <= MOST_PIXELS;
    char *text = NULL;
    size_t capacity = 0;
    for (ssize_t size; is_sound && (size = getdelim(&text, &capacity, 0, stdin)) > 0;)
        is_sound = play_replay(text, (size_t)size - 1);
    free(text);
    return is_sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
