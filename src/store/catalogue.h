// Every stored game. Nothing but the replays themselves is kept, so nothing can fall out of step
// with them. To stay quick with thousands, it learns about them a little at a time: first the
// names, then from each file's two ends what was played and whether it is finished, and for those
// on show the rest.
#ifndef LANDER_STORE_CATALOGUE_H
#define LANDER_STORE_CATALOGUE_H

#include "replay/timeline.h"
#include "store/stored_game.h"

typedef enum {
    GAME_UNSEEN,
    GAME_UNFINISHED,
    GAME_FINISHED,
    GAME_NEWER,
    GAME_UNREADABLE,
    GAME_GONE
} game_state;

enum { GAME_RESULT_SIZE = 48 };

typedef struct {
    size_t name;      // an offset among the catalogue's names
    int64_t count;    // see game_name_count
    int64_t modified; // milliseconds since 1970
    game_state state;
    bool is_challenge, is_invasion;
    int32_t seats;
    char title[LONGEST_NAME + 1]; // what was played
    // The rest is known once the game has been run.
    bool is_run, is_damaged, is_own;
    char result[GAME_RESULT_SIZE];
    medal prize;
    uint32_t course;    // its identity, unless it is a daily one; or 0
    uint32_t abandoned; // the course, if this is the player's own try of one and did not win; or 0
    int32_t seconds, sound_seconds;
    ship_kind ship;
    lander_assist assist;
} game_entry;

// A game, which may also stand for the abandoned tries of its course that are listed after it.
typedef struct {
    const game_entry *entry;
    int count;
} game_row;

enum { NO_GAME = -1 };

#define FRIEND_PREFIX "friend-" // of the name of a run that has been raced

typedef struct {
    store_io *io;
    buffer names, entries; // the entries keep their places until the next refresh
    buffer order;          // pointers to those that are there, as they are listed
    buffer rows;           // the same, with tries folded
    own_games own;         // read when it is first needed after a refresh
    bool has_read_own;
    int unseen_from;
    int latest;                     // the game that Continue would take, or NO_GAME
    int latest_invasion[MAX_SEATS]; // the same, among games of Invasion for one and for two
    uint32_t patience; // microseconds until a game that another copy holds is tried again, or 0
    char selected[FILE_NAME_SIZE];

    int running; // the entry that is being run, or NO_GAME
    game_replay replay;
    replay_verifier verifier;
} catalogue;

// Lists the games afresh, and looks at the newest.
void catalogue_refresh(catalogue *games);

// Call while Continue may be offered, since another copy may let go of a game at any time.
void catalogue_await_busy(catalogue *games, uint32_t microseconds);

// Looks at some more of them, or at all that are to be had at once.
void catalogue_look_further(catalogue *games);
void catalogue_look_at_all(catalogue *games);

// Each spends a frame's share of time on running games. The first takes those in some rows, and
// then any others that may fold.
void catalogue_run_rows(catalogue *games, int first, int count);
void catalogue_run_one(catalogue *games, int index);
void catalogue_run_latest_invasions(catalogue *games);

// Unfinished games that are not races come first, the last played at their head, and then the rest
// from the newest.
int catalogue_length(const catalogue *games);
const game_entry *catalogue_listed(const catalogue *games, int position);

int catalogue_row_count(const catalogue *games);
game_row catalogue_row(const catalogue *games, int row);

// The row that shows or folds the game of this name, or NO_GAME.
int catalogue_row_of(const catalogue *games, const char *name);

// The course under which a game is folded, or 0. The game that Continue would take stands alone.
uint32_t catalogue_fold(const catalogue *games, const game_entry *entry);

// NULL for NO_GAME.
const game_entry *catalogue_entry(const catalogue *games, int index);

const char *catalogue_name(const catalogue *games, const game_entry *entry);
int catalogue_index(const catalogue *games, const game_entry *entry);

// When it was played, as "today 14:05" or "2027-03-14 14:05".
enum { GAME_TIME_SIZE = 24 };
void catalogue_time(const catalogue *games, const game_entry *entry, char out[GAME_TIME_SIZE]);

// The selection goes by name, so that no change in the list can shift it to another game.
void catalogue_select(catalogue *games, int index);

// Its index, or NO_GAME if it has gone.
int catalogue_selected(const catalogue *games);

// Tells the player if it cannot.
void catalogue_delete_selected(catalogue *games);

void catalogue_free(catalogue *games);

#endif
