#include "app/store/journal_file.h"

#include "replay/journal.h"

static void add_lines(store_io *io, const char *game, buffer *lines) {
    stored_path path = journal_path(game);
    if (!io_append(io, path.text, lines)) {
        buffer whole = {0};
        storage_status status = io_read(io, path.text, LANDER_MAX_REPLAY_FILE, &whole);
        if (status == STORAGE_MISSING)
            buffer_print(&whole, JOURNAL_HEADER);
        buffer_add(&whole, lines->bytes, lines->size);
        if (status == STORAGE_OK || status == STORAGE_MISSING)
            io_replace_or_hold(io, path.text, &whole);
        buffer_free(&whole);
    }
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
