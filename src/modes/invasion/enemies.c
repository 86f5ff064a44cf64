#include "modes/invasion/enemies.h"

#include "modes/invasion/island.h"
#include "modes/invasion/report.h"
#include "modes/invasion/rewards.h"
#include "modes/invasion/sparks.h"
#include "modes/invasion/tuning.h"

enum { BURST_PER_TILE = 10 }; // of an enemy's radius

int32_t enemies_count(const invasion *game, enemy_kind kind) {
    int32_t count = 0;
    for (int slot = 0; slot < MAX_ENEMIES; slot++)
        count += game->enemies[slot].kind == kind;
    return count;
}

int32_t enemies_raiding(const invasion *game) {
    int32_t count = 0;
    FOR_EACH_ENEMY (const enemy, foe, game)
        count += enemy_is_raider(foe);
    return count;
}

bool enemies_are_routed(const invasion *game) {
    FOR_EACH_ENEMY (const enemy, foe, game)
        if (foe->task == TASK_FALL)
            return true;
    return false;
}

static int32_t hull_for(const invasion *game, enemy_kind kind) {
    return (traits_of(game, kind)->hull * pressure(game, difficulty_of(game)->hull) + 50) / 100;
}

enemy *enemy_add(invasion *game, enemy_kind kind, vec3 position) {
    for (enemy *foe = game->enemies; foe < game->enemies + MAX_ENEMIES; foe++) {
        if (foe->kind != ENEMY_NONE)
            continue;
        *foe = (enemy){.kind = kind, .body.position = position, .goal = position, .leader = NOBODY};
        foe->hull = foe->full_hull = hull_for(game, kind);
        return foe;
    }
    return NULL;
}

// Nothing may go on pointing at the slot, since another enemy will take it.
void enemy_remove(invasion *game, enemy *foe) {
    int32_t slot = enemy_slot(game, foe);
    *foe = (enemy){0};
    FOR_EACH_ENEMY (enemy, follower, game)
        if (follower->leader == slot)
            follower->leader = NOBODY;
    for (uint32_t i = 0; i < game->shot_count; i++)
        if (game->shots[i].target == slot)
            game->shots[i].target = NOBODY;
    if (game->player.lock == slot) {
        game->player.lock = NOBODY;
        game->player.in_reach = false;
    }
}

static void leave_wreck(invasion *game, enemy_wreck remains) {
    enemy_wreck *oldest = game->wrecks;
    for (enemy_wreck *each = game->wrecks; each < game->wrecks + MAX_WRECKS; each++)
        if (oldest->kind != ENEMY_NONE && (each->kind == ENEMY_NONE || each->age > oldest->age))
            oldest = each;
    *oldest = remains;
}

void wrecks_age(invasion *game) {
    for (enemy_wreck *each = game->wrecks; each < game->wrecks + MAX_WRECKS; each++)
        if (each->kind != ENEMY_NONE && ++each->age == WRECK_TICKS)
            *each = (enemy_wreck){0};
}

void enemy_kill(invasion *game, enemy *foe) {
    vec3 position = foe->body.position;
    int32_t multiplier = score_multiplier(game);
    int32_t points = score_kill(game, foe->kind);
    report_enemy(game, REPORT_KILL, foe, points);
    leave_wreck(game, (enemy_wreck){foe->kind, foe->body, 0, points, multiplier});
    sparks_burst(game, position, foe->body.velocity,
                 traits_of(game, foe->kind)->radius / (TILE / BURST_PER_TILE));
    drops_maybe_leave(game, foe);
    if (foe->kind == ENEMY_SPIRE)
        game->map[scenery_cell(position.x, position.z)] = TALL_TREE_CODE + SCENERY_RUINED;
    if (foe->kind == ENEMY_POD && foe->leader != NOBODY)
        enemy_begin(&game->enemies[foe->leader], TASK_SHIELD);
    enemy_remove(game, foe);
}

bool enemy_is_armoured(const invasion *game, const enemy *foe) {
    if (foe->kind == ENEMY_POD && foe->leader != NOBODY)
        return game->enemies[foe->leader].task == TASK_SHIELD;
    return foe->kind == ENEMY_CARRIER && foe->task != TASK_WORK;
}

void enemy_hurt(invasion *game, enemy *foe, int32_t damage) {
    if (enemy_is_armoured(game, foe)) {
        report_enemy(game, REPORT_DEFLECTED, foe, 0);
        return;
    }
    foe->hull = max32(foe->hull - damage, 0);
    foe->flash = FLASH_TICKS;
    if (foe->hull > 0) {
        report_enemy(game, REPORT_HIT, foe, enemy_slot(game, foe));
    } else if (foe->kind == ENEMY_CARRIER) {
        enemy_begin(foe, TASK_FALL);
        foe->warning = foe->volley = 0;
        game->player.safe = tuning_of(game)->raids.fall_ticks + tuning_of(game)->ship.hit_safe;
        report_enemy(game, REPORT_CARRIER_FALLS, foe, 0);
    } else {
        enemy_kill(game, foe);
    }
}
