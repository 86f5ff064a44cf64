#include "modes/invasion/player.h"

#include "modes/invasion/cargo.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/report.h"
#include "modes/invasion/rewards.h"
#include "modes/invasion/sparks.h"
#include "modes/invasion/tuning.h"
#include "world/ship.h"

enum { CRASH_BURST = 60, HIT_BURST = 2, DOCK_RADIUS = 6 * TILE };

bool player_is_parked(const invasion *game, const defender *player) {
    return player->phase == LANDER_PHASE_FLY &&
           (is_modern(game) ? player->craft.is_parked
                            : ship_is_parked(&player->ship, &game->land, game->gravity));
}

bool player_is_docked(const invasion *game, const defender *player) {
    const invasion_tuning *tuning = tuning_of(game);
    return player_flies(player) && is_over(player->ship.position, ISLAND_MIDDLE, DOCK_RADIUS) &&
           is_shorter(vec_level(player->ship.velocity), tuning->ship.docking_speed) &&
           ground_below(game, player->ship.position).y - player->ship.position.y <
               tuning->ship.docking_height + cargo_burden(game, player).drop;
}

bool player_is_target(const invasion *game, const defender *player) {
    return player->phase == LANDER_PHASE_FLY && game->stage == STAGE_BATTLE &&
           player->safe <= tuning_of(game)->ship.hit_safe;
}

void player_crash(invasion *game, defender *player) {
    player->phase = LANDER_PHASE_CRASH;
    game->chain_ticks = 0;
    player->crash_ticks = player->burn = player->in_reach = 0;
    player->lock = NOBODY;
    count_up(&game->statistics.ships_lost, 1);
    cargo_spill(game, player);
    emit_burst(SHOW_POOL(game), vec_raise(player->ship.position, SHIP_LEGS), CRASH_BURST);
    report_event(game, LANDER_EVENT_CRASH, player->ship.position);
}

void player_hurt(invasion *game, defender *player, enemy_kind attacker, vec3 source) {
    if (!player_is_target(game, player) || player->safe > 0)
        return;
    player->safe = tuning_of(game)->ship.hit_safe;
    player->flash = FLASH_TICKS;
    player->hit_from = source;
    game->chain = 0;
    count_up(&game->statistics.hits_taken, 1);
    if (player->shield == 0)
        player_crash(game, player);
    count_down(&player->shield);
    sparks_burst(game, player->ship.position, player->ship.velocity, HIT_BURST);
    report_add(game, (invasion_report){REPORT_HURT, source, attacker, player->shield,
                                       seat_of(game, player)});
}

static void repair(invasion *game, defender *player, drop_kind kind, bool is_needed) {
    if (!is_needed)
        return;
    drops_supply(game, player, kind);
    report_ship(game, REPORT_SERVICE, player, (int32_t)kind);
}

void player_repair(invasion *game, defender *player, int32_t effort) {
    player->service += effort;
    if (player->service < tuning_of(game)->ship.service_ticks)
        return;
    player->service = 0;
    bool mends = player->shield < full_shield(game) && pad_can_repair(game);
    game->repairs = max32(game->repairs - mends, 0);
    repair(game, player, DROP_SHIELD, mends);
    repair(game, player, DROP_MISSILE, player->missiles < full_rack(game) && !is_modern(game));
}

void players_end_game(invasion *game) {
    FOR_EACH_PLAYER (defender, player, game)
        player->phase = LANDER_PHASE_OVER;
    report_event(game, LANDER_EVENT_GAME_OVER, game->players[0].ship.position);
}
