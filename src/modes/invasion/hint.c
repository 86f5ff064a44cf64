#include "modes/invasion/hint.h"

#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/player.h"
#include "modes/invasion/tuning.h"
#include "modes/invasion/weapons.h"

enum { ENOUGH_CURED = 120, WORRYING_PERIL = 40, CROWD = 3 };
enum { TOO_HIGH = 17 * TILE / 2 }; // for most sparks to reach the ground, and for a gate

static bool is_mobbed(const invasion *game) {
    int32_t near = 0;
    FOR_EACH_ENEMY (const enemy, foe, game)
        near += foe->task == TASK_CHASE && is_near(foe->body.position, game->player.ship.position,
                                                   tuning_of(game)->blast.radius);
    return near >= CROWD;
}

static bool is_too_high(const invasion *game) {
    vec3 ship = game->player.ship.position;
    if (wrap_sub(ground_below(&game->land, ship).y, ship.y) <= TOO_HIGH)
        return false;
    if (game->stage == STAGE_GATES)
        return true;
    return game->player.lock == NOBODY && enemies_count(game, ENEMY_BOMBER) == 0 &&
           blight_is_near(game, ship, 3 * TILE);
}

static invasion_hint first_steps(const invasion *game) {
    if (player_is_parked(game))
        return HINT_TAKE_OFF;
    return game->player.in_reach ? HINT_SHOOT : HINT_APPROACH;
}

invasion_hint invasion_hint_of(const invasion *game) {
    const defender *player = &game->player;
    const invasion_statistics *done = &game->statistics;
    if (game->phase != LANDER_PHASE_FLY)
        return HINT_NONE;
    if (is_too_high(game))
        return HINT_SINK;
    if (game->stage != STAGE_BATTLE || invasion_island(game) > 0)
        return HINT_NONE;
    if (done->landings == 0 && (player->shield <= 1 || player->fuel < LANDER_FULL_TANK / 3))
        return HINT_PAD;
    if (done->kills[ENEMY_SOWER] == 0)
        return first_steps(game);
    if (done->blasts == 0 && player->blasts > 0 && is_mobbed(game))
        return HINT_BLAST;
    if (done->kills[ENEMY_BOMBER] == 0 && weapons_lock_is_too_high(game))
        return HINT_CLIMB;
    bool needs_telling = done->tiles_cured < ENOUGH_CURED || blight_peril(game) >= WORRYING_PERIL;
    if (needs_telling && game->blighted_tiles > 0 && player->lock == NOBODY)
        return HINT_CURE;
    bool could_launch = player->lock != NOBODY && player->missiles > 0 && !player_is_parked(game);
    return done->missiles == 0 && could_launch ? HINT_MISSILE : HINT_NONE;
}
