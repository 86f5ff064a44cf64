// High scores: a table of ten for each set of terms, kept as tab-separated text.
#ifndef LANDER_STORE_SCORES_H
#define LANDER_STORE_SCORES_H

#include "base/error.h"
#include "replay/replay.h"
#include "store/io.h"

enum {
    TABLE_LENGTH = 10,
    INVASION_STARTS = 2 * DIFFICULTIES + 1, // each difficulty early and late, and the daily run
    RANKED_GAMES = 1 + INVASION_STARTS * (1 + MAX_SEATS),
    MAX_SCORES =
        TABLE_LENGTH * RANKED_GAMES * 2 * ASSIST_LEVELS * (LANDER_MAX_SPEED - LANDER_MIN_SPEED + 1),
    MAX_SCORES_FILE = 4 << 20,
};

// The games that are ranked together. Of the setup, only the mode, the rules, the seats, the
// difficulty, and whether it is past the first island or a daily run count.
typedef struct {
    game_setup setup;
    play_terms terms;
} score_table;

score_table score_table_of(const game_replay *replay);

typedef struct {
    score_table table;
    int32_t score;
    uint32_t checksum; // of the game's last state, which tells one game from another
    int32_t wave;      // that Invasion reached
    char date[DATE_SIZE];
    char replay[REPLAY_NAME_SIZE]; // its file's name, in the replays' folder
} score_entry;

// In order of table, and then of score from the highest.
typedef struct {
    int count;
    score_entry entries[MAX_SCORES];
} score_list;

// Keeps every line that can be read, even from damaged text. `why` tells of the first that
// cannot.
bool scores_read(score_list *list, const char *text, size_t size, fault *why);
void scores_write(const score_list *list, buffer *out);

// Returns the entry's place in its table, from 1, or 0 if it is too low. A game that is there
// already is not entered again.
int scores_add(score_list *list, const score_entry *entry);

bool scores_name_replay(const score_list *list, const char *name);

// The highest score of a table's mode, in whichever table.
int32_t scores_best_on_any_terms(const score_list *list, score_table table);

// Gives the length of one table, and where it starts.
int scores_table(const score_list *list, score_table table, int *first);

// The high scores and their file, which is read again before each change.

typedef struct {
    store_io *io;
    score_list list;
    buffer unsaved; // entries that are in the list, but not yet in the file
    bool has_told;
} score_store;

// Brings the list up to date with other copies, and writes whatever could not be written before.
// False if the file may hold more than the list.
bool score_store_sync(score_store *store);

// Dates the entry, and returns its place in its table, from 1, or 0 if it has none.
int score_store_add(score_store *store, score_entry entry, uint32_t flight);

void score_store_merge(score_store *store, const score_entry *entries, int count);

// The top of one table, or `otherwise` if that is higher.
int32_t score_store_best(const score_store *store, score_table table, int32_t otherwise);

#endif
