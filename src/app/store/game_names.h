// The names of stored games, such as "000123-2030-01-31.replay": a count, and the player's date.
#ifndef LANDER_APP_STORE_GAME_NAMES_H
#define LANDER_APP_STORE_GAME_NAMES_H

#include "app/store/scores.h"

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

#endif
