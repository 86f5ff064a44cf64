// The roll of enemies: how one joins it, is hurt, and leaves it. roles.c has what they do.
#ifndef LANDER_MODES_INVASION_ENEMIES_H
#define LANDER_MODES_INVASION_ENEMIES_H

#include "modes/invasion/game.h"

// Visits every enemy that is alive. `type` is `enemy` or `const enemy`.
#define FOR_EACH_ENEMY(type, foe, game)                                                            \
    /* NOLINTNEXTLINE(bugprone-macro-parentheses): a declaration cannot have them */               \
    for (type *foe = (game)->enemies; (foe) < (game)->enemies + MAX_ENEMIES; (foe)++)              \
        if ((foe)->kind != ENEMY_NONE)

static inline int32_t enemy_slot(const invasion *game, const enemy *foe) {
    return (int32_t)(foe - game->enemies);
}

// NULL if the weapons have no lock.
static inline const enemy *locked_enemy(const invasion *game, const defender *player) {
    return player->lock == NOBODY ? NULL : &game->enemies[player->lock];
}

// Of rules 2. The carrier of rules 1 has ways of its own.
static inline bool kind_is_boss(enemy_kind kind) {
    return kind >= ENEMY_STRIDER && kind <= ENEMY_SOVEREIGN;
}

static inline void enemy_begin(enemy *foe, enemy_task task) {
    foe->task = task;
    foe->task_ticks = 0;
}

// Whether it is attacking the ship, or about to.
static inline bool enemy_threatens(const enemy *foe) {
    return foe->warning > 0 || foe->volley > 0 || foe->task == TASK_STRIKE;
}

// How many there are of a kind. ENEMY_NONE counts the free slots.
int32_t enemies_count(const invasion *game, enemy_kind kind);

// Whether it must be beaten to end the wave.
static inline bool enemy_is_raider(const enemy *foe) {
    return foe->kind != ENEMY_SPIRE && foe->kind != ENEMY_BOMB && foe->kind != ENEMY_POD &&
           foe->kind != ENEMY_COIL;
}

int32_t enemies_raiding(const invasion *game);

// A boss that is going down, after which nothing can take the wave from the players; or NULL.
const enemy *enemies_routed_boss(const invasion *game);

// Of those that can be hurt and are within `range`, but for `other`. NULL if there is none.
enemy *enemy_nearest(invasion *game, vec3 place, fixed range, const enemy *other);

// NULL if there is no room.
enemy *enemy_add(invasion *game, enemy_kind kind, vec3 position);

// Whether weapons can do nothing to it for now.
bool enemy_is_armoured(const invasion *game, const enemy *foe);

// A kill is worth double if it was daring: made while skimming, by ramming or with a boulder.
void enemy_hurt(invasion *game, enemy *foe, int32_t damage, bool is_daring);
void enemy_kill(invasion *game, enemy *foe, bool is_daring);

// The ships are safe from then on.
void enemy_begin_to_fall(invasion *game, enemy *boss);

// One tick of that. It takes the whole raid with it, one after another, and dies last.
void enemy_fall(invasion *game, enemy *boss, vec3 drift);

// With no wreck and no points.
void enemy_remove(invasion *game, enemy *foe);

void wrecks_age(invasion *game);

#endif
