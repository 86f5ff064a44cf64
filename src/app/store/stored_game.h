// Reading one stored game.
#ifndef LANDER_APP_STORE_STORED_GAME_H
#define LANDER_APP_STORE_STORED_GAME_H

#include "app/store/io.h"
#include "replay/tape.h"

// Zero it first, and free it whether or not it loads.
typedef struct {
    buffer text;
    tape replay;  // after CAUSE_MALFORMED, all that comes before the bad line
    bool is_torn; // the writing of its last line was cut off, and that line is left out
} stored_game;

bool stored_game_load(stored_game *game, store_io *io, const char *name, fault *why);
void stored_game_free(stored_game *game);

// Whether a line is a result, with all of its fields.
bool stored_line_is_result(slice line);

#endif
