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
static inline const enemy *locked_enemy(const invasion *game) {
    return game->player.lock == NOBODY ? NULL : &game->enemies[game->player.lock];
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
    return foe->kind != ENEMY_SPIRE && foe->kind != ENEMY_BOMB && foe->kind != ENEMY_POD;
}

int32_t enemies_raiding(const invasion *game);

// Whether a carrier is going down, after which nothing can take the wave from the player.
bool enemies_are_routed(const invasion *game);

// NULL if there is no room.
enemy *enemy_add(invasion *game, enemy_kind kind, vec3 position);

// A carrier's hull is proof against everything until its last pod is gone.
bool enemy_is_armoured(const invasion *game, const enemy *foe);

void enemy_hurt(invasion *game, enemy *foe, int32_t damage);
void enemy_kill(invasion *game, enemy *foe);

// With no wreck and no points.
void enemy_remove(invasion *game, enemy *foe);

void wrecks_age(invasion *game);

#endif
