#include "modes/invasion/weapons.h"

#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/player.h"
#include "modes/invasion/report.h"
#include "modes/invasion/shots.h"
#include "modes/invasion/tuning.h"

// In choosing a lock, each of these counts as so much distance.
enum {
    ANGLE_PER_TILE = QUARTER_TURN / 24,
    LOYALTY = 5 * TILE, // being the lock already
    OUT_OF_REACH = 8 * TILE,
};

fixed weapons_gun_range(const invasion *game) {
    return grown(game, tuning_of(game)->gun.range, GAIN_SIGHT);
}

static bool is_in_reach(const invasion *game, vec3 offset) {
    return is_shorter(offset, weapons_gun_range(game)) &&
           -offset.y <= TILE + vec_length(offset) / 100 * tuning_of(game)->gun.steepest;
}

bool weapons_lock_is_too_high(const invasion *game) {
    const defender *player = &game->player;
    return player->lock != NOBODY && !player->in_reach &&
           is_near(game->enemies[player->lock].body.position, player->ship.position,
                   weapons_gun_range(game));
}

// The lower the better, and INT32_MAX for what cannot be locked. Only the heading counts, since
// the nose cannot rise. A lock is kept in a cone half as wide again, so that it does not flicker.
static int32_t awkwardness(const invasion *game, const enemy *foe) {
    const defender *player = &game->player;
    vec3 offset = vec_sub(foe->body.position, player->ship.position);
    if (!is_shorter(offset, tuning_of(game)->missile.range) ||
        (foe->kind == ENEMY_CARRIER && enemy_is_armoured(game, foe)))
        return INT32_MAX;
    bool is_held = enemy_slot(game, foe) == player->lock;
    uint32_t cone = (uint32_t)grown(game, tuning_of(game)->gun.cone, GAIN_SIGHT);
    uint32_t aside = angle_between(heading_of(offset), player->ship.heading);
    if (aside > (is_held ? cone + cone / 2 : cone))
        return INT32_MAX;
    return vec_length(offset) + (int32_t)(aside / (ANGLE_PER_TILE / 16)) * (TILE / 16) -
           (is_held ? LOYALTY : 0) + (is_in_reach(game, offset) ? 0 : OUT_OF_REACH);
}

static void choose_lock(invasion *game) {
    defender *player = &game->player;
    const enemy *best = NULL;
    int32_t least = INT32_MAX;
    FOR_EACH_ENEMY (const enemy, foe, game) {
        int32_t cost = awkwardness(game, foe);
        if (cost < least && is_in_sight(&game->land, player->ship.position, foe->body.position)) {
            least = cost;
            best = foe;
        }
    }
    int32_t slot = best ? enemy_slot(game, best) : NOBODY;
    if (best && slot != player->lock)
        report_enemy(game, REPORT_LOCK, best, slot);
    player->lock = slot;
    player->in_reach =
        best && is_in_reach(game, vec_sub(best->body.position, player->ship.position));
}

// Relative to the ship. With nothing in reach the gun points along the nose.
static vec3 muzzle_velocity(const invasion *game) {
    const lander_ship *ship = &game->player.ship;
    fixed speed = tuning_of(game)->gun.speed;
    if (!game->player.in_reach)
        return vec_resize(vec_shrink(orientation_from(ship->pitch, ship->heading).nose, 7), speed);
    const lander_ship *prey = &game->enemies[game->player.lock].body;
    return intercept(vec_sub(prey->position, ship->position),
                     vec_sub(prey->velocity, ship->velocity), speed);
}

static void fire_gun(invasion *game) {
    const invasion_tuning *tuning = tuning_of(game);
    defender *player = &game->player;
    vec3 velocity = vec_add(player->ship.velocity, muzzle_velocity(game));
    velocity = vec_add(velocity, random_offset(&game->random, tuning->gun.scatter));
    int32_t life = weapons_gun_range(game) / tuning->gun.speed + 4;
    shots_add(game,
              (projectile){SHOT_BULLET, player->ship.position, velocity, life, NOBODY, ENEMY_NONE});
    player->reload = tuning->gun.reload;
    player->burn |= LANDER_FIRE;
    count_up(&game->statistics.bullets, 1);
    report_event(game, LANDER_EVENT_SHOT, player->ship.position);
}

// Not from the pad, whose supply has no end.
static void launch_missile(invasion *game) {
    const invasion_tuning *tuning = tuning_of(game);
    defender *player = &game->player;
    if (player->missiles == 0 || player_is_parked(game)) {
        report_ship(game, REPORT_EMPTY, 0);
        return;
    }
    vec3 kick = vec_raise(vec_heading(player->ship.heading, TILE / 4), TILE / 2);
    shots_add(game, (projectile){SHOT_MISSILE, player->ship.position,
                                 vec_add(player->ship.velocity, kick), tuning->missile.life,
                                 player->lock, ENEMY_NONE});
    player->missiles--;
    count_up(&game->statistics.missiles, 1);
    report_ship(game, REPORT_MISSILE, 0);
}

static void set_off_blast(invasion *game) {
    defender *player = &game->player;
    if (player->blasts == 0 || player->blast > 0) {
        report_ship(game, REPORT_EMPTY, 0);
        return;
    }
    player->blasts--;
    player->blast = BLAST_TICKS + 1;
    player->blast_centre = player->ship.position;
    player->safe = max32(player->safe, BLAST_TICKS);
    count_up(&game->statistics.blasts, 1);
    report_ship(game, REPORT_BLAST, 0);
}

fixed weapons_blast_radius(const invasion *game) {
    int32_t left = game->player.blast;
    return left == 0 ? 0 : tuning_of(game)->blast.radius / BLAST_TICKS * (BLAST_TICKS + 1 - left);
}

// The front strikes each enemy once, as it passes.
static void spread_blast(invasion *game) {
    count_down(&game->player.blast);
    fixed radius = weapons_blast_radius(game);
    if (radius == 0)
        return;
    vec3 centre = game->player.blast_centre;
    shots_sweep(game, centre, radius);
    FOR_EACH_ENEMY (enemy, foe, game) {
        if (foe->last_blast != game->statistics.blasts &&
            is_near(foe->body.position, centre, radius)) {
            foe->last_blast = game->statistics.blasts;
            enemy_hurt(game, foe, tuning_of(game)->blast.damage);
        }
    }
}

void weapons_tick(invasion *game, uint8_t buttons) {
    defender *player = &game->player;
    int32_t pressed = buttons & ~player->held;
    player->held = buttons & (LANDER_MISSILE | LANDER_BLAST);
    count_down(&player->reload);
    if (game->phase == LANDER_PHASE_FLY && game->stage != STAGE_DEPARTURE) {
        choose_lock(game);
        if ((buttons & LANDER_FIRE) && player->reload == 0)
            fire_gun(game);
        if (pressed & LANDER_MISSILE)
            launch_missile(game);
        if (pressed & LANDER_BLAST)
            set_off_blast(game);
    }
    spread_blast(game);
}
