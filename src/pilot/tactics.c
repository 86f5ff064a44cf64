#include "pilot/tactics.h"

#include "modes/invasion/blight.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "pilot/dossiers.h"

static const float LOYALTY = 6; // the detour, in tiles, that the lock is worth

static const int GAIN_WORTH[GAINS] = {
    [GAIN_GUN] = 7,  [GAIN_SHIELD] = 6, [GAIN_SHIP] = 5,  [GAIN_SIGHT] = 4,
    [GAIN_RACK] = 3, [GAIN_TORCH] = 2,  [GAIN_BLAST] = 1,
};

const enemy *tactics_prey(const invasion *game, bool is_shrewd) {
    const enemy *prey = NULL;
    float least = INFINITY;
    FOR_EACH_ENEMY (const enemy, foe, game) {
        float cost = flat_length(flat_between(game->player.ship.position, foe->body.position));
        cost -= enemy_slot(game, foe) == game->player.lock ? LOYALTY : 0;
        if (is_shrewd)
            cost += enemy_is_armoured(game, foe) ? 30 : -ENEMY_DOSSIERS[foe->kind].harm;
        if (cost < least) {
            least = cost;
            prey = foe;
        }
    }
    return prey;
}

static int blighted_in_block(const invasion *game, int32_t corner, int side, int32_t *cell) {
    int count = 0;
    for (int i = 0; i < side * side; i++) {
        int32_t each = corner + i / side * FIELD_TILES + i % side;
        if (is_blighted(game->field[each]) && count++ <= side * side / 2)
            *cell = each;
    }
    return count;
}

int32_t tactics_patch(const flight *ship) {
    enum { SIDE = 4, BLOCKS = FIELD_TILES / SIDE };
    const float coasting_ticks = 14;
    const invasion *game = ship->status->invasion;
    int32_t best = OFF_FIELD;
    float most = 0;
    for (int block = 0; block < BLOCKS * BLOCKS && game->blighted_tiles > 0; block++) {
        int32_t cell = 0;
        int32_t corner = (block / BLOCKS * FIELD_TILES + block % BLOCKS) * SIDE;
        int count = blighted_in_block(game, corner, SIDE, &cell);
        if (count == 0)
            continue;
        flat way = flat_sub(flat_between(ship->status->ship.position, field_place(cell)),
                            flat_scale(ship->velocity, coasting_ticks));
        float worth = (float)(count + SIDE) / (flat_length(way) + SIDE);
        if (worth > most) {
            most = worth;
            best = cell;
        }
    }
    return best;
}

vec3 tactics_gate(const invasion *game) {
    const gain_gate *best = game->gates;
    for (const gain_gate *gate = game->gates; gate < game->gates + GAIN_GATES; gate++)
        if (GAIN_WORTH[gate->prize] > GAIN_WORTH[best->prize])
            best = gate;
    return best->position;
}

int tactics_count_attackers(const invasion *game, int tiles) {
    int count = 0;
    FOR_EACH_ENEMY (const enemy, foe, game)
        count += (foe->task == TASK_CHASE || foe->task == TASK_DODGE || enemy_threatens(foe)) &&
                 is_near(foe->body.position, game->player.ship.position, tiles * TILE);
    return count;
}

static bool will_pass_close(const lander_ship *ship, vec3 position, vec3 velocity) {
    enum { FORESIGHT = 20, BERTH = 2 * TILE };
    vec3 closing = vec_sub(velocity, vec_level(ship->velocity));
    return passes_within(vec_sub(position, ship->position), vec_scale(closing, FORESIGHT, 1),
                         BERTH);
}

bool tactics_is_under_fire(const invasion *game) {
    enum { LAST_MOMENT = 4 };
    const lander_ship *ship = &game->player.ship;
    for (const projectile *each = game->shots; each < game->shots + game->shot_count; each++)
        if (each->kind == SHOT_BOLT && will_pass_close(ship, each->position, each->velocity))
            return true;
    FOR_EACH_ENEMY (const enemy, foe, game)
        if (foe->kind != ENEMY_LEECH && enemy_threatens(foe) && foe->warning < LAST_MOMENT)
            return true;
    return false;
}

bool tactics_favour_missile(const invasion *game) {
    const defender *player = &game->player;
    if (player->lock == NOBODY)
        return false;
    for (const projectile *each = game->shots; each < game->shots + game->shot_count; each++)
        if (each->kind == SHOT_MISSILE &&
            (each->target == player->lock || game->enemies[player->lock].kind == ENEMY_POD))
            return false;
    const enemy *foe = &game->enemies[player->lock];
    const enemy_dossier *known = &ENEMY_DOSSIERS[foe->kind];
    bool is_remote = !player->in_reach && known->is_pressing;
    return !enemy_is_armoured(game, foe) && foe->hull > 16 &&
           (known->is_hardy || (is_remote && player->missiles > 1));
}
