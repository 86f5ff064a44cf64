// What the app keeps in storage, and the care that it takes: nothing damaged is overwritten, no
// other copy's work is undone, and when writing fails the player is told once and plays on.
#ifndef LANDER_APP_ARCHIVE_H
#define LANDER_APP_ARCHIVE_H

#include "app/notices.h"
#include "app/scores.h"
#include "app/settings.h"
#include "replay/tape.h"

enum {
    KEPT_REPLAYS = 50, // besides those of high scores
    MAX_UNSAVED = 32,
};

typedef struct {
    storage store;
    notices *notices;
    int64_t date; // seconds since 1970
    bool told_of_failure, told_of_scores;
    score_list scores;
    int unsaved_count;
    score_entry unsaved[MAX_UNSAVED];
} archive;

void archive_load_settings(archive *kept, settings *all);
void archive_save_settings(archive *kept, const settings *all, setting first, setting last);

// Brings `kept->scores` up to date with what other copies have stored.
void archive_load_scores(archive *kept);

// Dates the entry, and returns its place as scores_add does.
int archive_add_score(archive *kept, score_entry entry);

// Replays are named here without their folder. A name is claimed for as long as its game is played.

// Whether the app might have chosen this name. Files that a player has put in the folder, or has
// renamed, are never continued or pruned.
bool archive_is_replay_name(const char *name);

// Claims a name that comes after all others, and prunes the oldest replays.
void archive_begin_replay(archive *kept, char name[REPLAY_NAME_SIZE]);
bool archive_claim_replay(archive *kept, const char *name);
void archive_release_replay(archive *kept, const char *name);

// Stores `text`, of which the first `stored` bytes are all that the replay holds now.
bool archive_save_replay(archive *kept, const char *name, const buffer *text, size_t stored);

// Reads a replay's whole lines, leaving out a torn last one. False if it is missing or unreadable.
bool archive_load_replay(archive *kept, const char *name, buffer *text);

// The newest game that no other copy is playing, unless it was finished. `name` is its name even
// then, and "" if there is none.
bool archive_find_unfinished(archive *kept, char name[REPLAY_NAME_SIZE], tape *game);

#endif
