// What the modern ship's line can lift: boulders to throw, and villagers to bring to the pad.
#ifndef LANDER_MODES_INVASION_CARGO_H
#define LANDER_MODES_INVASION_CARGO_H

#include "modes/invasion/game.h"

enum { LONGEST_FLIGHT = 4 * STEPS_A_SECOND }; // of a boulder

// `type` is `cargo_item` or `const cargo_item`.
#define FOR_EACH_CARGO(type, item, game)                                                           \
    /* NOLINTNEXTLINE(bugprone-macro-parentheses): a declaration cannot have them */               \
    for (type *item = (game)->cargo; (item) < (game)->cargo + MAX_CARGO; (item)++)                 \
        if ((item)->load.kind != LOAD_NONE)

static inline bool cargo_hangs_from(const invasion *game, const cargo_item *item,
                                    const defender *player) {
    return item->load.state == LOAD_HANGS && item->holder == seat_of(game, player);
}

// The first of a kind that is on a ship's lines, or NULL.
const cargo_item *cargo_on_line(const invasion *game, const defender *player, load_kind kind);

// The nearest of a kind that waits to be picked up, or NULL.
const cargo_item *cargo_nearest(const invasion *game, vec3 place, load_kind kind);

ship_burden cargo_burden(const invasion *game, const defender *player);

void cargo_strand_villagers(invasion *game, vec3 site, int32_t count);

// The villagers who wait for the winch, or are floating down to do so.
int32_t cargo_count_stranded(const invasion *game);

// They walk home once a boss has fallen.
void cargo_dismiss_villagers(invasion *game);

// From a wreck, or a snatcher that is shot down. The villager floats to the ground, and waits
// there.
void cargo_drop_villager(invasion *game, vec3 place);

void cargo_remove(invasion *game, const cargo_item *item);
void cargo_lose_villager(invasion *game, vec3 place);

// One of a tick's steps, for all that hangs from a ship.
void cargo_swing(invasion *game, defender *player, const surroundings *around);

// Throws a boulder, or else hooks what is within reach.
void cargo_work_winch(invasion *game, defender *player, bool throws, bool has_use_for_boulder);

// The velocity with which a boulder would leave the line.
vec3 cargo_throw(const invasion *game, const defender *player, const slung_load *boulder);

// Where it would then come down, if it met no enemy.
vec3 cargo_landing(const invasion *game, const defender *player, const slung_load *boulder);

void cargo_deliver(invasion *game, defender *player);

// A wreck drops all that is aboard or on its lines.
void cargo_spill(invasion *game, defender *player);

// Those who are not on a line.
void villagers_tick(invasion *game);

#endif
