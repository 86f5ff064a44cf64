#include "modes/invasion/enemies.h"

#include "modes/invasion/cargo.h"
#include "modes/invasion/geometry.h"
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

const enemy *enemies_routed_boss(const invasion *game) {
    FOR_EACH_ENEMY (const enemy, foe, game)
        if (foe->task == TASK_FALL)
            return foe;
    return NULL;
}

enemy *enemy_nearest(invasion *game, vec3 place, fixed range, const enemy *other) {
    enemy *nearest = NULL;
    FOR_EACH_ENEMY (enemy, foe, game) {
        if (foe != other && is_near(place, foe->body.position, range) &&
            !enemy_is_armoured(game, foe)) {
            range = vec_length(vec_sub(place, foe->body.position));
            nearest = foe;
        }
    }
    return nearest;
}

static int32_t hull_for(const invasion *game, enemy_kind kind) {
    int32_t percent =
        shared_pressure(game, difficulty_of(game)->hull, tuning_of(game)->second_seat.hull);
    return scaled_hull(traits_of(game, kind), percent);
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
    FOR_EACH_PLAYER (defender, player, game) {
        if (player->lock == slot) {
            player->lock = NOBODY;
            player->in_reach = false;
        }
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

void enemy_kill(invasion *game, enemy *foe, bool is_daring) {
    vec3 position = foe->body.position;
    int32_t multiplier = score_multiplier(game);
    int32_t points = score_kill(game, foe->kind, is_daring);
    report_enemy(game, REPORT_KILL, foe, points);
    leave_wreck(game, (enemy_wreck){foe->kind, foe->body, 0, points, multiplier});
    sparks_burst(game, position, foe->body.velocity,
                 traits_of(game, foe->kind)->radius / (TILE / BURST_PER_TILE));
    drops_maybe_leave(game, foe);
    if (foe->kind == ENEMY_SPIRE)
        game->map[scenery_cell(position.x, position.z)] = TALL_TREE_CODE + SCENERY_RUINED;
    if (foe->kind == ENEMY_POD && foe->leader != NOBODY)
        enemy_begin(&game->enemies[foe->leader], TASK_SHIELD);

    if (foe->task == TASK_CARRY)
        cargo_drop_villager(game, position);
    if (has_gain(game, GAIN_CLEANSE))
        score_burn(game, position, tuning_of(game)->gains.cleanse_radius, false);
    enemy_remove(game, foe);
}

bool enemy_is_armoured(const invasion *game, const enemy *foe) {
    if (foe->kind == ENEMY_POD && foe->leader != NOBODY)
        return game->enemies[foe->leader].task == TASK_SHIELD;
    if (foe->kind == ENEMY_CARRIER || foe->kind == ENEMY_COIL)
        return foe->task != TASK_WORK;
    return kind_is_boss(foe->kind);
}

void enemy_begin_to_fall(invasion *game, enemy *boss) {
    enemy_begin(boss, TASK_FALL);
    boss->warning = boss->volley = 0;
    FOR_EACH_PLAYER (defender, player, game)
        player->safe = tuning_of(game)->raids.fall_ticks + tuning_of(game)->ship.hit_safe;
    report_enemy(game, REPORT_BOSS_FALLS, boss, 0);
}

void enemy_fall(invasion *game, enemy *boss, vec3 drift) {
    enum { DEATH_THROE = 4, THROE_BURST = 5 };
    bool is_down = boss->task_ticks >= tuning_of(game)->raids.fall_ticks;
    if (!is_down && boss->task_ticks % DEATH_THROE != 0)
        return;
    vec3 breach = random_offset(show_random(game), tuning_of(game)->raids.pod_reach);
    sparks_burst(game, vec_add(boss->body.position, breach), drift, THROE_BURST);
    FOR_EACH_ENEMY (enemy, foe, game) {
        if (foe == boss)
            continue;
        enemy_kill(game, foe, false);
        if (!is_down)
            return;
    }
    if (is_down)
        enemy_kill(game, boss, false);
}

void enemy_hurt(invasion *game, enemy *foe, int32_t damage, bool is_daring) {
    if (enemy_is_armoured(game, foe)) {
        report_enemy(game, REPORT_DEFLECTED, foe, 0);
        return;
    }
    foe->hull = max32(foe->hull - damage, 0);
    foe->flash = FLASH_TICKS;
    if (foe->hull > 0)
        report_enemy(game, REPORT_HIT, foe, enemy_slot(game, foe));
    else if (foe->kind == ENEMY_CARRIER)
        enemy_begin_to_fall(game, foe);
    else
        enemy_kill(game, foe, is_daring);
}
