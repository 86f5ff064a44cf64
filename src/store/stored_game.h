// One game in storage: its name, its text and its journal.
#ifndef LANDER_STORE_STORED_GAME_H
#define LANDER_STORE_STORED_GAME_H

#include "replay/replay.h"
#include "store/io.h"
#include "store/scores.h"

// The names of stored games, such as "000123-2030-01-31.replay": a count, and the player's date.

// The count in a name, or 0 if the app cannot have chosen it. Files that a player has renamed, or
// has put in the folder, are never written to.
int64_t game_name_count(const char *name);

// The length of a name up to its tag or its extension.
size_t game_name_stem(const char *name);

// The name with a tag, as in "000123-2030-01-31-1a2b3c4d.replay", for when another game may have
// the plain one.
void game_name_tagged(char *out, size_t capacity, const char *name, uint32_t tag);

// Claims a name that has never been used, even by a game that has since been renamed or deleted.
// While the count cannot be stored another copy may come to the same, so the flight tags it.
void game_name_claim_new(store_io *io, const score_list *scores, uint32_t flight,
                         char name[REPLAY_NAME_SIZE]);

// The last count given, or 0. It is raised so that it never falls back to that of a game that was.
int64_t game_count_read(store_io *io);
void game_count_raise(store_io *io, int64_t count);

// The text of one stored game.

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
void stored_game_write(buffer *out, const game_replay *replay, const game_notes *notes,
                       bool is_finished);

// Zero it first, and free it whether or not it loads.
typedef struct {
    buffer text;
    game_replay replay; // after CAUSE_MALFORMED, all that comes before the bad line
    game_notes notes;
    bool is_torn; // the writing of its last line was cut off, and that line is left out
} stored_game;

bool stored_game_load(stored_game *game, store_io *io, const char *name, fault *why);
void stored_game_free(stored_game *game);

// Whether a line is a result, with all of its fields.
bool stored_line_is_result(slice line);

// A game's journal in storage. It goes by the name that the game's first replay has, or would have.

// Adds the replay's inputs from a tick on.
void journal_file_add_inputs(store_io *io, const char *game, game_replay *replay,
                             uint32_t first_tick);
void journal_file_add_replay(store_io *io, const char *game, const char *name);

// Adds nothing if there is none.
void journal_file_read(store_io *io, const char *game, buffer *text);

#endif
