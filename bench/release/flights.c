#define _POSIX_C_SOURCE 200809L
#include "flights.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include <lander/replay.h>

#ifdef __wasi__
#include <wasi/api.h>
#endif

static lander_replay_reader reader;
static flight_player listener;
static uint32_t ticks_played;

double microseconds_used(void) {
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

static void play(void *user, lander_input input, uint32_t ticks) {
    (void)user;
    if (ticks_played == 0)
        listener.start(reader.info.start);
    for (; ticks > 0; ticks--)
        listener.tick(++ticks_played, input);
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

bool flights_play(flight_player player) {
    listener = player;
    bool is_sound = true;
    char *text = NULL;
    size_t capacity = 0;
    for (ssize_t size; is_sound && (size = getdelim(&text, &capacity, 0, stdin)) > 0;)
        is_sound = play_replay(text, (size_t)size - 1);
    free(text);
    return is_sound;
}
