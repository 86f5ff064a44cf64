#include "modes/invasion/rewards.h"

#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/report.h"
#include "modes/invasion/tuning.h"

// Points, the multiplier for a quick run of kills, and spare ships.

static void score_spare_ship(invasion *game) {
    game->player.lives = min32(game->player.lives + 1, tuning_of(game)->score.most_lives);
    report_ship(game, REPORT_SPARE_SHIP, 0);
}

// Each spare ship is further off than the last: they come at 1, 3, 6, 10... times the first.
static int64_t next_spare_ship(const invasion *game) {
    int64_t next = game->spare_ships_earned + 1;
    return next * (next + 1) / 2 * tuning_of(game)->score.spare_ship;
}

static int32_t earn(invasion *game, int32_t points) {
    if (game->stage == STAGE_OVERRUN)
        return 0;
    count_up(&game->score, points);
    if (game->score >= next_spare_ship(game)) {
        game->spare_ships_earned++;
        score_spare_ship(game);
    }
    return points;
}

// Blight, spires, bombs and a carrier's brood come without end, so it must not pay to spin a wave
// out.
static int32_t earn_in_time(invasion *game, int32_t points) {
    bool is_late = game->stage_ticks > tuning_of(game)->score.overtime;
    return earn(game, is_late ? 0 : points);
}

int32_t score_multiplier(const invasion *game) {
    return min32(1 + game->chain / tuning_of(game)->score.chain_step,
                 tuning_of(game)->score.best_multiplier);
}

int32_t score_kill(invasion *game, enemy_kind kind) {
    const enemy_traits *traits = traits_of(game, kind);
    bool is_carriers_wave = game->wave % ISLAND_WAVES == 0;
    bool is_endless = traits->is_endless || (traits->may_be_brood && is_carriers_wave);
    int32_t points = traits->points * score_multiplier(game);
    points = is_endless ? earn_in_time(game, points) : earn(game, points);
    count_up(&game->chain, 1);
    game->chain_ticks = tuning_of(game)->score.chain_ticks;
    count_up(&game->statistics.kills[kind], 1);
    game->statistics.best_chain = max32(game->statistics.best_chain, game->chain);
    return points;
}

void score_cure(invasion *game, int32_t tiles) {
    earn_in_time(game, tiles * tuning_of(game)->score.tile);
    count_up(&game->statistics.tiles_cured, tiles);
    if (game->chain > 0)
        game->chain_ticks = max32(game->chain_ticks, tuning_of(game)->score.chain_ticks / 2);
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
static drop_kind choose(invasion *game) {
    const defender *player = &game->player;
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
    *oldest = (supply_drop){.kind = foe->kind == ENEMY_LEECH ? DROP_FUEL : choose(game),
                            .position = foe->body.position,
                            .life = tuning_of(game)->drops.life};
}

void drops_supply(invasion *game, drop_kind kind) {
    const invasion_tuning *tuning = tuning_of(game);
    defender *player = &game->player;
    if (kind == DROP_FUEL)
        player->fuel = min32(player->fuel + tuning->drops.fuel, LANDER_FULL_TANK);
    else if (kind == DROP_SHIELD)
        player->shield = min32(player->shield + 1, full_shield(game));
    else if (kind == DROP_MISSILE)
        player->missiles = min32(player->missiles + 1, full_rack(game));
    else
        player->blasts = min32(player->blasts + 1, tuning->blast.most);
}

static vec3 drift(const invasion *game, const supply_drop *prize) {
    const lander_ship *ship = &game->player.ship;
    vec3 way = vec_sub(ship->position, prize->position);
    if (game->phase == LANDER_PHASE_FLY &&
        is_shorter(way, grown(game, tuning_of(game)->drops.pull, GAIN_SALVAGE)))
        return vec_add(ship->velocity, vec_limit(way, PULL_SPEED));
    fixed level = ground_below(&game->land, prize->position).y - FLOATING_HEIGHT;
    return (vec3){0, clamp32(wrap_sub(level, prize->position.y), -SINK, SINK), 0};
}

void drops_move(invasion *game) {
    for (supply_drop *each = game->drops; each < game->drops + MAX_DROPS; each++) {
        if (each->life == 0)
            continue;
        each->life--;
        each->velocity = drift(game, each);
        each->position = vec_add(each->position, each->velocity);
        if (game->phase == LANDER_PHASE_FLY &&
            is_near(each->position, game->player.ship.position, REACH)) {
            each->life = 0;
            drops_supply(game, each->kind);
            report_ship(game, REPORT_DROP_TAKEN, (int32_t)each->kind);
        }
    }
}

// Between islands, three gates each offer a lasting gain.

enum { AHEAD = 16 * TILE, APART = 8 * TILE, HEIGHT = 7 * TILE / 2 };

// Three different gains, by the first steps of a shuffle.
void gates_raise(invasion *game) {
    gain_kind deck[GAIN_SHIP];
    for (int i = 0; i < GAIN_SHIP; i++)
        deck[i] = (gain_kind)i;
    for (int i = 0; i < GAIN_GATES; i++) {
        int32_t drawn = i + random_below(&game->random, GAIN_SHIP - i);
        gain_kind prize = deck[drawn];
        deck[drawn] = deck[i];
        vec3 place = vec_add(game->player.ship.position, (vec3){(i - 1) * APART, 0, AHEAD});
        game->gates[i] = (gain_gate){
            .position = vec_raise(ground_below(&game->land, place), HEIGHT),
            .prize =
                game->player.gains[prize] < tuning_of(game)->ship.most_gains ? prize : GAIN_SHIP,
        };
    }
    report_place(game, REPORT_GATES, game->gates[1].position, 0);
}

// Height counts for half, since it is hard to judge.
static bool is_entered(const lander_ship *ship, const gain_gate *gate) {
    vec3 offset = vec_sub(gate->position, ship->position);
    offset.y /= 2;
    return passes_within(offset, vec_level(ship->velocity), GAIN_GATE_RADIUS);
}

bool gates_enter(invasion *game) {
    if (game->phase != LANDER_PHASE_FLY || game->stage_ticks < GAIN_GATE_OPENING)
        return false;
    for (const gain_gate *gate = game->gates; gate < game->gates + GAIN_GATES; gate++) {
        if (!is_entered(&game->player.ship, gate))
            continue;
        int32_t *level = &game->player.gains[gate->prize];
        *level = min32(*level + 1, tuning_of(game)->ship.most_gains);
        if (gate->prize == GAIN_SHIP)
            score_spare_ship(game);
        report_place(game, REPORT_GAIN, gate->position, (int32_t)gate->prize);
        return true;
    }
    return false;
}
