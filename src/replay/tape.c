#include "replay/tape.h"

#include "base/error.h"
#include "base/little_endian.h"

enum { AXIS_BITS = 10 };

lander_input tape_input(const tape *from, uint32_t tick) {
    uint32_t word = word_read((const uint8_t *)from->inputs.bytes + (size_t)tick * WORD);
    return (lander_input){word & LANDER_STICK_MAX, word >> AXIS_BITS & LANDER_STICK_MAX,
                          (uint8_t)(word >> 2 * AXIS_BITS)};
}

bool tape_add(tape *to, lander_input input) {
    if (to->ticks == LANDER_MAX_REPLAY_TICKS)
        return false;
    uint8_t bytes[WORD];
    word_write(bytes,
               input.x | (uint32_t)input.y << AXIS_BITS | (uint32_t)input.buttons << 2 * AXIS_BITS);
    buffer_add(&to->inputs, bytes, WORD);
    to->ticks += !to->inputs.failed;
    return !to->inputs.failed;
}

void tape_cut(tape *from, uint32_t ticks) {
    if (ticks >= from->ticks)
        return;
    buffer_cut(&from->inputs, (size_t)ticks * WORD);
    from->ticks = ticks;
    from->finished = false;
}

static void add_run(void *user, lander_input input, uint32_t ticks) {
    while (ticks-- > 0)
        tape_add(user, input);
}

static void note_result(void *user, lander_check check) {
    ((tape *)user)->finished |= check.is_result;
}

void tape_begin_reading(tape *to, lander_replay_reader *reader) {
    lander_replay_begin(reader, (lander_replay_sink){add_run, note_result, to});
}

bool tape_end_reading(tape *to, const lander_replay_reader *reader, bool is_sound,
                      lander_error *error) {
    to->info = reader->info;
    if (is_sound &&
        (!to->inputs.failed || error_at(error, 0, "there is not enough memory for this replay")))
        return true;
    tape_free(to);
    return false;
}

bool tape_read(tape *to, const char *text, size_t size, lander_error *error) {
    lander_replay_reader reader;
    tape_begin_reading(to, &reader);
    bool is_sound =
        lander_replay_feed(&reader, text, size, error) && lander_replay_end(&reader, error);
    return tape_end_reading(to, &reader, is_sound, error);
}

void tape_free(tape *what) {
    buffer_free(&what->inputs);
    *what = (tape){0};
}
