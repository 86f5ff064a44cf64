// A game's journal in storage. It goes by the name that the game's first replay has, or would have.
#ifndef LANDER_APP_STORE_JOURNAL_FILE_H
#define LANDER_APP_STORE_JOURNAL_FILE_H

#include "app/store/io.h"
#include "replay/tape.h"

// Adds the tape's inputs from a tick on.
void journal_file_add_inputs(store_io *io, const char *game, tape *replay, uint32_t first_tick);
void journal_file_add_replay(store_io *io, const char *game, const char *name);

// Adds nothing if there is none.
void journal_file_read(store_io *io, const char *game, buffer *text);

#endif
