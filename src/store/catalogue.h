// Every stored game. Nothing but the replays themselves is kept, so nothing can fall out of step
// with them. To stay quick with thousands, it learns about them a little at a time: first the
// names, then from each file's two ends whether it is finished, and for those on show the rest.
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

typedef struct {
    size_t name;      // an offset among the catalogue's names
    int64_t count;    // see game_name_count
    int64_t modified; // milliseconds since 1970
    game_state state;
    // The rest is known once the game has been run.
    bool is_run, is_damaged, is_challenge, is_own;
    size_t title, result; // offsets among the names: what was played, and how it went
    int32_t seconds, sound_seconds;
    lander_assist assist;
} game_entry;

enum { NO_GAME = -1 };

#define FRIEND_PREFIX "friend-" // of the name of a run that has been raced

typedef struct {
    store_io *io;
    buffer names, entries; // the entries keep their places until the next refresh
    buffer order;          // pointers to those that are there, as they are listed
    own_games own;         // read when it is first needed after a refresh
    bool has_read_own;
    int unseen_from;
    int latest;        // the game that Continue would take, or NO_GAME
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

// Spends a frame's share of time on running the games listed at some places.
void catalogue_run_listed(catalogue *games, int first, int count);

// Unfinished games come first, the last played at their head, and then the rest from the newest.
int catalogue_length(const catalogue *games);
const game_entry *catalogue_listed(const catalogue *games, int position);

const char *catalogue_name(const catalogue *games, const game_entry *entry);
const char *catalogue_text(const catalogue *games, size_t offset);
int catalogue_index(const catalogue *games, const game_entry *entry);
void catalogue_date(const catalogue *games, const game_entry *entry, char date[DATE_SIZE]);

// The selection goes by name, so that no change in the list can shift it to another game.
void catalogue_select(catalogue *games, int index);

// Its place in the list, or NO_GAME.
int catalogue_selected_position(const catalogue *games);

// Tells the player if it cannot.
void catalogue_delete_selected(catalogue *games);

void catalogue_free(catalogue *games);

#endif
