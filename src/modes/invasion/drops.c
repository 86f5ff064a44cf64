#include "modes/invasion/drops.h"

#include "modes/invasion/geometry.h"
#include "modes/invasion/report.h"
#include "modes/invasion/tuning.h"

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
