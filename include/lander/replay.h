// Replays and traces, as text in memory. docs/formats.md describes both.
#ifndef LANDER_REPLAY_H
#define LANDER_REPLAY_H

#include "classic.h"

enum {
    LANDER_MAX_REPLAY_TICKS = 10000000,
    LANDER_MAX_REPLAY_FILE = 256 << 20, // bytes
    LANDER_MIN_SPEED = 10,              // ticks a second
    LANDER_MAX_SPEED = 50,
    LANDER_LINE_SIZE = 256,      // room for anything that one call below writes, and its zero byte
    LANDER_HEAD_SIZE = 48 << 10, // the same for lander_simulation_write_head
};

// The line `check TICK CHECKSUM`, or `result TICK CHECKSUM SCORE` at the end of a finished game.
// It stands straight after the input of its tick.
typedef struct {
    uint32_t tick, checksum;
    bool is_result;
    int32_t score;
} lander_check;

// Receives a replay's lines in order. Either function may be NULL.
typedef struct {
    void (*input)(void *user, lander_input input, uint32_t ticks);
    void (*check)(void *user, lander_check check);
    void *user;
} lander_replay_sink;

// Reads a replay of any mode and any length, in pieces of any size.
typedef struct {
    lander_replay_info info; // `start` is final at the first input, and the rest at the end
    uint32_t ticks;
    int version; // above 1, it is no lander_game: see lander_simulation_start_replay
    union {
        double alignment;
        char bytes[32 << 10];
    } state; // private
} lander_replay_reader;

LANDER_API void lander_replay_begin(lander_replay_reader *reader, lander_replay_sink sink);

// Call it next to be given the second seat's part of each line too, just before the first seat's.
LANDER_API void lander_replay_want_second_seat(lander_replay_reader *reader,
                                               void (*input)(void *user, lander_input input,
                                                             uint32_t ticks));

// These two return false and fill in `error` on bad input, which ends the reading.
LANDER_API bool lander_replay_feed(lander_replay_reader *reader, const char *text, size_t size,
                                   lander_error *error);
LANDER_API bool lander_replay_end(lander_replay_reader *reader, lander_error *error);

// Each of these writes whole lines and a zero byte, and returns the length of the lines.
LANDER_API size_t lander_replay_write_info(char out[LANDER_LINE_SIZE], lander_replay_info info);
LANDER_API size_t lander_replay_write_input(char out[LANDER_LINE_SIZE], lander_input input,
                                            uint32_t ticks);
LANDER_API size_t lander_replay_write_check(char out[LANDER_LINE_SIZE], lander_check check);
LANDER_API size_t lander_trace_header(char out[LANDER_LINE_SIZE]);

// Draws the tick twice, into `scratch`, for the two checksums of its picture.
LANDER_API size_t lander_trace_line(char out[LANDER_LINE_SIZE], uint32_t tick,
                                    const lander_game *game, const lander_scene *scene,
                                    const lander_shapes *shapes, lander_classic_frame *scratch);

#endif
