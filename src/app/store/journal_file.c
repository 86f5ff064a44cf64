#include "app/store/journal_file.h"

#include "replay/journal.h"

static void add_lines(store_io *io, const char *game, buffer *lines) {
    io_add_lines(io, journal_path(game).text, JOURNAL_HEADER, lines);
    buffer_free(lines);
}

void journal_file_add_inputs(store_io *io, const char *game, tape *replay, uint32_t first_tick) {
    buffer lines = {0};
    journal_write_inputs(&lines, replay, first_tick);
    add_lines(io, game, &lines);
}

void journal_file_add_replay(store_io *io, const char *game, const char *name) {
    buffer lines = {0};
    journal_write_replay_name(&lines, name);
    add_lines(io, game, &lines);
}

void journal_file_read(store_io *io, const char *game, buffer *text) {
    io_read(io, journal_path(game).text, LANDER_MAX_REPLAY_FILE, text);
}
