// A snapshot has no room for a game's inputs. It holds a bookmark, by which they are found again:
// in the game in hand, or else in the game's journal or its replay.
#ifndef LANDER_APP_SNAPSHOT_BOOKMARK_H
#define LANDER_APP_SNAPSHOT_BOOKMARK_H

#include "app/activities/session.h"

// The last inputs go into the bookmark itself, so the journal is written only this often.
enum { RECENT_INPUTS = 64 };

typedef struct {
    lander_start start;
    play_terms terms;
    bool is_1987, is_ended;
    session_keeping keeping;
    char name[FILE_NAME_SIZE]; // "" for a game that is not stored
    uint32_t tick, digest;
    uint32_t recent_count, digest_before_recent;
    uint32_t recent[RECENT_INPUTS];
    assist_memory assist;
    int32_t place;
} bookmark;

// The part of a bookmark that a replay gives.
bookmark bookmark_in_replay(game_replay *replay, uint32_t tick);
bool bookmark_lies_in(const bookmark *mark, game_replay *replay);

// Also makes sure that storage holds whatever the bookmark will need.
bookmark bookmark_session(session *game);

// Takes the session to a bookmark, where the state is `then`. `is_rerun` says that what is undone
// was never shown. If the past cannot be found the game goes on unrecorded, and this gives false.
bool bookmark_return(session *game, const bookmark *mark, const simulation *then, bool is_rerun);

#endif
