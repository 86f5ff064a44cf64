// The text of one stored game.
#ifndef LANDER_APP_STORE_STORED_GAME_H
#define LANDER_APP_STORE_STORED_GAME_H

#include "app/store/io.h"
#include "replay/tape.h"

// What the store knows of a game besides its replay, and keeps in comments after the first line.
typedef struct {
    uint32_t flight;            // see own_games.h; 0 for none
    int32_t day;                // on which a daily course was begun, in UTC; 0 if it is not known
    char rival[FILE_NAME_SIZE]; // the stored run that it was raced against, or ""
} game_notes;

// The start of a text is enough.
game_notes game_notes_read(slice text);

bool stored_by_release_1_0(slice text);

// Adds the whole of a game's text.
void stored_game_write(buffer *out, const tape *replay, const game_notes *notes, bool is_finished);

// Zero it first, and free it whether or not it loads.
typedef struct {
    buffer text;
    tape replay; // after CAUSE_MALFORMED, all that comes before the bad line
    game_notes notes;
    bool is_torn; // the writing of its last line was cut off, and that line is left out
} stored_game;

bool stored_game_load(stored_game *game, store_io *io, const char *name, fault *why);
void stored_game_free(stored_game *game);

// Whether a line is a result, with all of its fields.
bool stored_line_is_result(slice line);

#endif
