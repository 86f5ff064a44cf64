// What the players earn: points, and the drops that kills leave.
#ifndef LANDER_MODES_INVASION_REWARDS_H
#define LANDER_MODES_INVASION_REWARDS_H

#include "modes/invasion/game.h"

int32_t score_multiplier(const invasion *game);
int32_t score_overtime(const invasion *game); // the ticks for which cures have earned nothing

// These four return the points given.
int32_t score_deed(invasion *game, int32_t points); // it is multiplied, and lengthens the chain
int32_t score_kill(invasion *game, enemy_kind kind, bool is_daring);
int32_t score_landing(invasion *game);
int32_t score_wave(invasion *game); // fills in the tally

// Curing keeps a chain alive. Tiles that were skimmed are worth double, times the multiplier.
void score_cure(invasion *game, vec3 place, int32_t tiles, bool is_skimmed);

// Burns the blight off a disc, if it is within reach, and scores that. Returns how many tiles.
int32_t score_burn(invasion *game, vec3 place, fixed radius, bool is_skimmed);

void score_spare_ship(invasion *game);

// What the next still costs: villagers brought to the pad, or in rules 1 points.
int64_t score_to_spare_ship(const invasion *game);

void score_tick(invasion *game);

// What kills leave behind. A drop sinks to cruising height, and is drawn to a ship nearby.

void drops_maybe_leave(invasion *game, const enemy *foe);
void drops_move(invasion *game);

// Gives the ship one measure of something, as far as it has room.
void drops_supply(const invasion *game, defender *player, drop_kind kind);

#endif
