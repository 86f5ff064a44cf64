#include "modes/invasion/rewards.h"

#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/report.h"
#include "modes/invasion/seats.h"
#include "modes/invasion/tuning.h"

// Points, the multiplier for a quick run of kills, and spare ships.

void score_spare_ship(invasion *game) {
    game->lives = min32(game->lives + 1, tuning_of(game)->score.most_lives);
    report_game(game, REPORT_SPARE_SHIP, 0);
}

// Each spare ship is further off than the last: they come at 1, 3, 6, 10... times the first.
int64_t score_to_spare_ship(const invasion *game) {
    int64_t next = game->spare_ships_earned + 1;
    return next * (next + 1) / 2 * tuning_of(game)->score.spare_ship -
           (is_modern(game) ? game->statistics.rescued : game->score);
}

static int32_t earn(invasion *game, int32_t points) {
    if (game->stage == STAGE_OVERRUN)
        return 0;
    count_up(&game->score, points);
    if (score_to_spare_ship(game) <= 0) {
        game->spare_ships_earned++;
        score_spare_ship(game);
    }
    return points;
}

int32_t score_overtime(const invasion *game) {
    return max32(game->stage_ticks - tuning_of(game)->score.overtime, 0);
}

// Blight, spires, bombs and a boss's brood come without end, so it must not pay to spin a wave
// out.
static int32_t earn_in_time(invasion *game, int32_t points) {
    return earn(game, score_overtime(game) > 0 ? 0 : points);
}

int32_t score_multiplier(const invasion *game) {
    return min32(1 + game->chain / tuning_of(game)->score.chain_step,
                 tuning_of(game)->score.best_multiplier);
}

static void lengthen_chain(invasion *game) {
    count_up(&game->chain, 1);
    game->chain_ticks = tuning_of(game)->score.chain_ticks;
    game->statistics.best_chain = max32(game->statistics.best_chain, game->chain);
}

int32_t score_deed(invasion *game, int32_t points) {
    points = earn(game, points * score_multiplier(game));
    lengthen_chain(game);
    return points;
}

int32_t score_kill(invasion *game, enemy_kind kind, bool is_daring) {
    const enemy_traits *traits = traits_of(game, kind);
    bool is_boss_wave = game->wave % ISLAND_WAVES == 0;
    bool is_endless = traits->is_endless || (traits->may_be_brood && is_boss_wave);
    int32_t points = traits->points * score_multiplier(game) * (1 + is_daring);
    points = is_endless ? earn_in_time(game, points) : earn(game, points);
    lengthen_chain(game);
    count_up(&game->statistics.kills[kind], 1);
    if (has_gain(game, GAIN_SALVO) && game->stage == STAGE_BATTLE)
        game->salvoes = min32(game->salvoes + 1, 2 * tuning_of(game)->gains.salvo_kills);
    return points;
}

// It must not pay to let the blight grow, so a tile is worth less once that is past half its limit.
// It is worth more with each wave, since it would outscore the few enemies of the first.
// Mopping up earns nothing, so that nobody need stay for it.
static int32_t worth_of_tile(const invasion *game) {
    enum { HEAD_START = 1, FULL_WORTH = 5 + HEAD_START };
    int32_t worth = tuning_of(game)->score.tile;
    if (!is_modern(game))
        return worth;
    if (game->stage != STAGE_BATTLE)
        return 0;
    return worth * clamp32(150 - blight_peril(game), 50, 100) *
           (min32(game->wave, CAMPAIGN_WAVES) + HEAD_START) / (100 * FULL_WORTH);
}

void score_cure(invasion *game, vec3 place, int32_t tiles, bool is_skimmed) {
    if (tiles == 0)
        return;
    int32_t points = earn_in_time(game, tiles * worth_of_tile(game) *
                                            (is_skimmed ? 2 * score_multiplier(game) : 1));
    count_up(&game->statistics.tiles_cured, tiles);
    if (game->chain > 0)
        game->chain_ticks = max32(game->chain_ticks, tuning_of(game)->score.chain_ticks / 2);
    report_place(game, REPORT_CURE, place, points);
}

int32_t score_burn(invasion *game, vec3 place, fixed radius, bool is_skimmed) {
    bool is_in_reach = game->stage == STAGE_BATTLE || blight_mopping_left(game) > 0;
    int32_t tiles = is_in_reach ? blight_burn(game, place, radius) : 0;
    score_cure(game, place, tiles, is_skimmed);
    return tiles;
}

int32_t score_landing(invasion *game) {
    int32_t points = game->landing_paid ? 0 : tuning_of(game)->score.landing;
    game->landing_paid = true;
    return earn(game, points);
}

// The land's worth falls as the square of the room left under the limit, so the last tiles count.
int32_t score_wave(invasion *game) {
    const invasion_tuning *tuning = tuning_of(game);
    int32_t worth = min32(invasion_island(game), CAMPAIGN_ISLANDS) + 1;
    int32_t room = max32(100 - blight_peril(game), 0);
    wave_tally *tally = &game->tally;
    *tally = (wave_tally){
        .clean_percent = 100 - 100 * game->blighted_tiles / max32(game->land_tiles, 1),
        .seconds = game->stage_ticks / ONE_SECOND,
        .land_points = tuning->score.land * room * room / 100000 * 10 * worth,
    };
    for (int i = 0; i < game->village_count; i++)
        tally->villages += game->villages[i].houses > 0;
    tally->village_points = tally->villages * tuning->score.village * worth;
    int32_t par = game->raid * tuning->score.par_seconds_a_raid;
    tally->speed_points = max32(par - tally->seconds, 0) * tuning->score.second;
    game->landing_paid = false;
    return earn(game, tally->land_points + tally->village_points + tally->speed_points);
}

void score_tick(invasion *game) {
    count_down(&game->chain_ticks);
    if (game->chain_ticks == 0)
        game->chain = 0;
}

// What kills leave behind.

enum { FLOATING_HEIGHT = 3 * TILE, SINK = TILE / 12, PULL_SPEED = TILE / 2, REACH = 3 * TILE / 2 };

// The more that the ship lacks of a thing, the likelier it is.
static drop_kind choose(invasion *game, const defender *player) {
    if (random_chance(&game->random, tuning_of(game)->drops.blast_chance))
        return DROP_BLAST;
    int32_t fuel = 110 - 100 * player->fuel / LANDER_FULL_TANK;
    int32_t shield = 110 - 100 * player->shield / full_shield(game);
    int32_t missile = 110 - 100 * player->missiles / full_rack(game);
    int32_t draw = random_below(&game->random, fuel + shield + missile);
    if (draw < fuel)
        return DROP_FUEL;
    return draw < fuel + shield ? DROP_SHIELD : DROP_MISSILE;
}

// A leech gives back the fuel that it took. If every slot is full, the oldest drop makes way.
void drops_maybe_leave(invasion *game, const enemy *foe) {
    int32_t luck = grown(game, tuning_of(game)->drops.chance, GAIN_SALVAGE);
    if (!random_chance(&game->random, traits_of(game, foe->kind)->drop_chance * luck / 100))
        return;
    supply_drop *oldest = game->drops;
    for (supply_drop *each = game->drops; each < game->drops + MAX_DROPS; each++)
        if (each->life < oldest->life)
            oldest = each;
    *oldest = (supply_drop){
        .kind = foe->kind == ENEMY_LEECH
                    ? DROP_FUEL
                    : choose(game, &game->players[players_nearest(game, foe->body.position)]),
        .position = foe->body.position,
        .life = tuning_of(game)->drops.life};
}

void drops_supply(const invasion *game, defender *player, drop_kind kind) {
    const invasion_tuning *tuning = tuning_of(game);
    if (kind == DROP_FUEL && is_modern(game))
        player->craft.charge = FULL_CHARGE;
    else if (kind == DROP_FUEL)
        player->fuel = min32(player->fuel + tuning->drops.fuel, LANDER_FULL_TANK);
    else if (kind == DROP_SHIELD)
        player->shield = min32(player->shield + 1, full_shield(game));
    else if (kind == DROP_MISSILE)
        player->missiles = min32(player->missiles + 1, full_rack(game));
    else
        player->blasts = min32(player->blasts + 1, tuning->blast.most);
}

static vec3 drift(const invasion *game, const supply_drop *prize, const defender *player) {
    const lander_ship *ship = &player->ship;
    vec3 way = vec_sub(ship->position, prize->position);
    if (player_flies(player) &&
        is_shorter(way, grown(game, tuning_of(game)->drops.pull, GAIN_SALVAGE)))
        return vec_add(ship->velocity, vec_limit(way, PULL_SPEED));
    fixed level = crest_below(game, prize->position).y - FLOATING_HEIGHT;
    return (vec3){0, clamp32(wrap_sub(level, prize->position.y), -SINK, SINK), 0};
}

void drops_move(invasion *game) {
    for (supply_drop *each = game->drops; each < game->drops + MAX_DROPS; each++) {
        if (each->life == 0)
            continue;
        each->life--;
        defender *player = &game->players[players_nearest(game, each->position)];
        each->velocity = drift(game, each, player);
        each->position = vec_add(each->position, each->velocity);
        if (player_flies(player) && is_near(each->position, player->ship.position, REACH)) {
            each->life = 0;
            drops_supply(game, player, each->kind);
            report_ship(game, REPORT_DROP_TAKEN, player, (int32_t)each->kind);
        }
    }
}
