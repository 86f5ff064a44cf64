// Read whole or a byte at a time, a replay must give the same.
#include <string.h>

#include "formats/replay_text.h"
#include "fuzz.h"

static void add_up(void *user, lander_input input, uint32_t ticks) {
    require(ticks > 0 && input.x <= LANDER_STICK_MAX && input.y <= LANDER_STICK_MAX);
    *(uint32_t *)user = *(uint32_t *)user * 31 + ticks + input.x + input.y + input.buttons;
}

static uint32_t read_in_pieces(const uint8_t *data, size_t size, size_t piece) {
    uint32_t sum = 0;
    lander_replay_reader reader;
    lander_error error;
    lander_replay_begin(&reader, (lander_replay_sink){add_up, NULL, &sum});
    bool is_sound = true;
    for (size_t at = 0; at < size && is_sound; at += piece)
        is_sound = lander_replay_feed(&reader, (const char *)data + at, piece, &error);
    return is_sound && lander_replay_end(&reader, &error)
               ? sum
               : error.line + (uint32_t)strlen(error.message);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    require(read_in_pieces(data, size, size) == read_in_pieces(data, size, 1));
    return 0;
}
