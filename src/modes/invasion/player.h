// A player's ship, under either rules: its shield, its wreck, and the pad that serves it.
#ifndef LANDER_MODES_INVASION_PLAYER_H
#define LANDER_MODES_INVASION_PLAYER_H

#include "modes/invasion/game.h"

bool player_is_parked(const invasion *game, const defender *player);

// Whether it is low and slow over the pad, which then serves it.
bool player_is_docked(const invasion *game, const defender *player);

// One of two can be rescued once in each wave, for as long as the other flies on.
static inline bool player_awaits_rescue(const invasion *game, const defender *player) {
    return game->setup.seats > 1 && game->stage == STAGE_BATTLE &&
           player->phase == LANDER_PHASE_CRASH && !player->was_rescued &&
           player_flies(&game->players[1 - seat_of(game, player)]);
}

// A wreck waits this long for a rescue, or with no ship to spare for one that is lent. The loan
// costs one part in LOAN_SHARE of the score.
enum { LONGEST_HOPE = 15 * ONE_SECOND, LOAN_TICKS = 25 * ONE_SECOND, LOAN_SHARE = 10 };

// Whether it is wrecked, and the friend flies the last ship.
static inline bool player_awaits_loan(const invasion *game, const defender *player) {
    return game->setup.seats > 1 && player->phase == LANDER_PHASE_CRASH &&
           game->lives - !player->is_waiting < MAX_SEATS &&
           player_flies(&game->players[1 - seat_of(game, player)]);
}

// Whether enemies should take aim at it.
bool player_is_target(const invasion *game, const defender *player);

void player_crash(invasion *game, defender *player);

// Takes one from the shield, or with none left wrecks the ship. A safe ship ignores it.
void player_hurt(invasion *game, defender *player, enemy_kind attacker, vec3 source);

// In a battle of rules 2 it has only so many repairs.
static inline bool pad_can_repair(const invasion *game) {
    return !is_modern(game) || game->stage != STAGE_BATTLE || game->repairs > 0;
}

// The pad's work on the shield and the rack, in one tick.
void player_repair(invasion *game, defender *player, int32_t effort);

void players_end_game(invasion *game);

#endif
