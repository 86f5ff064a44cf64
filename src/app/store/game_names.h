// The names of stored games, such as "000123-2030-01-31.replay": a count, and the player's date.
#ifndef LANDER_APP_STORE_GAME_NAMES_H
#define LANDER_APP_STORE_GAME_NAMES_H

#include "app/store/scores.h"

// The count in a name, or 0 if the app cannot have chosen it. Files that a player has renamed, or
// has put in the folder, are never written to.
int64_t game_name_count(const char *name);

// Claims a name that has never been used, even by a game that has since been renamed or deleted.
void game_name_claim_new(store_io *io, const score_list *scores, char name[REPLAY_NAME_SIZE]);

// Makes sure that the count never falls back to that of a game which is about to go.
void game_name_retire(store_io *io, const char *name);

#endif
