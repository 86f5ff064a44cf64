#include "modes/invasion/weapons.h"

#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/land.h"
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

// A ship that sits still is outranged by what shoots at it.
fixed weapons_gun_range(const invasion *game, const defender *player) {
    const invasion_tuning *tuning = tuning_of(game);
    fixed range = grown(game, tuning->gun.range, GAIN_SIGHT);
    if (!is_modern(game))
        return range;
    fixed speed = min32(vec_length(player->ship.velocity), tuning->gun.running_speed);
    return range + (fixed)((int64_t)tuning->gun.run_up * speed / tuning->gun.running_speed);
}

// The gun of rules 1 can point straight down.
static bool is_in_reach(const invasion *game, const defender *player, vec3 offset) {
    fixed rise = is_modern(game) ? (fixed)magnitude(offset.y) - TILE : -offset.y;
    return is_shorter(offset, weapons_gun_range(game, player)) &&
           rise <= TILE + vec_length(offset) / 100 * tuning_of(game)->gun.steepest;
}

bool weapons_lock_is_too_high(const invasion *game, const defender *player) {
    const enemy *foe = locked_enemy(game, player);
    return foe && !player->in_reach && foe->body.position.y < player->ship.position.y &&
           is_near(foe->body.position, player->ship.position, weapons_gun_range(game, player));
}

// The lower the better, and INT32_MAX for what cannot be locked. Only the heading counts, since
// the nose cannot rise. Lest it flicker, a lock is kept in a wider cone: by a half in rules 1, and
// by a fifth in rules 2.
static int32_t awkwardness(const invasion *game, const defender *player, const enemy *foe) {
    vec3 offset = vec_sub(foe->body.position, player->ship.position);
    if (!is_shorter(offset, tuning_of(game)->missile.range) ||
        (foe->kind != ENEMY_POD && enemy_is_armoured(game, foe)))
        return INT32_MAX;
    bool is_held = enemy_slot(game, foe) == player->lock;
    uint32_t cone = (uint32_t)grown(game, tuning_of(game)->gun.cone, GAIN_SIGHT);
    uint32_t aside = angle_between(heading_of(offset), player->ship.heading);
    if (is_modern(game)) // for what is near, and so large
        cone += angle_of(traits_of(game, foe->kind)->radius, vec_length(offset));
    if (aside > (is_held ? cone + cone / (is_modern(game) ? 5 : 2) : cone))
        return INT32_MAX;
    return vec_length(offset) + (int32_t)(aside / (ANGLE_PER_TILE / 16)) * (TILE / 16) -
           (is_held ? LOYALTY : 0) + (is_in_reach(game, player, offset) ? 0 : OUT_OF_REACH);
}

// A nose that only sweeps over an enemy gives the gun no time to aim. A kill hands the aim on to
// whatever else is ahead.
static void take_aim(const invasion *game, defender *player, int32_t slot) {
    if (slot == NOBODY || (player->lock != NOBODY && player->lock != slot))
        player->aiming = tuning_of(game)->gun.aim_ticks;
    else
        count_down(&player->aiming);
}

static void choose_lock(invasion *game, defender *player) {
    const enemy *best = NULL;
    int32_t least = INT32_MAX;
    FOR_EACH_ENEMY (const enemy, foe, game) {
        int32_t cost = awkwardness(game, player, foe);
        if (cost < least && is_in_sight(game, player->ship.position, foe->body.position)) {
            least = cost;
            best = foe;
        }
    }
    int32_t slot = best ? enemy_slot(game, best) : NOBODY;
    if (best && slot != player->lock)
        report_enemy(game, REPORT_LOCK, best, slot);
    take_aim(game, player, slot);
    player->lock = slot;
    player->in_reach =
        best && is_in_reach(game, player, vec_sub(best->body.position, player->ship.position));
}

// Relative to the ship. With no prey, the gun points along the nose.
static vec3 muzzle_velocity(const invasion *game, const lander_ship *ship, vec3 muzzle,
                            const enemy *prey) {
    fixed speed = tuning_of(game)->gun.speed;
    if (prey)
        return intercept(vec_sub(prey->body.position, muzzle),
                         vec_sub(prey->body.velocity, ship->velocity), speed);
    return vec_resize(
        vec_shrink(orientation_from(is_modern(game) ? 0 : ship->pitch, ship->heading).nose, 7),
        speed);
}

static void shoot(invasion *game, const defender *player, vec3 muzzle, const enemy *prey) {
    const invasion_tuning *tuning = tuning_of(game);
    vec3 velocity =
        vec_add(player->ship.velocity, muzzle_velocity(game, &player->ship, muzzle, prey));
    velocity = vec_add(velocity, random_offset(&game->random, tuning->gun.scatter));
    int32_t life = weapons_gun_range(game, player) / tuning->gun.speed + 4;
    shots_add(game, (projectile){SHOT_BULLET, muzzle, velocity, life, NOBODY, ENEMY_NONE,
                                 is_modern(game) && player->craft.is_skimming});
    count_up(&game->statistics.bullets, 1);
}

static void fire_gun(invasion *game, defender *player) {
    bool is_quick = has_gain(game, GAIN_DYNAMO) && player->craft.is_skimming;
    shoot(game, player, player->ship.position,
          weapons_have_aim(player) ? locked_enemy(game, player) : NULL);
    player->reload = tuning_of(game)->gun.reload / (1 + is_quick);
    player->burn |= LANDER_FIRE;
    report_event(game, LANDER_EVENT_SHOT, player->ship.position);
}

// The guns that gains add. Each fires by itself, at the nearest enemy on its own side.
typedef struct {
    gain_kind gain;
    int32_t degrees, half_width; // from the nose
    int32_t range, period;       // in tiles, and in ticks
} turret;

static const turret TURRETS[] = {
    {GAIN_FAN, -30, 19, 16, 8},    {GAIN_FAN, 30, 19, 16, 8},  {GAIN_TAIL, 180, 35, 18, 5},
    {GAIN_WINGMAN, 0, 180, 13, 9}, {GAIN_CREW, 0, 180, 18, 6},
};

vec3 weapons_wingman(const lander_ship *ship) {
    return vec_raise(
        vec_add(ship->position, vec_heading(ship->heading + QUARTER_TURN, 9 * TILE / 4)), TILE / 2);
}

static const enemy *prey_of(const invasion *game, const lander_ship *ship, const turret *gun) {
    const angle degree = QUARTER_TURN / 90;
    const enemy *prey = NULL;
    fixed range = gun->range * TILE;
    FOR_EACH_ENEMY (const enemy, foe, game) {
        vec3 way = vec_sub(foe->body.position, ship->position);
        if (is_shorter(way, range) && !enemy_is_armoured(game, foe) &&
            angle_between(heading_of(way), ship->heading + (angle)gun->degrees * degree) <=
                (angle)gun->half_width * degree) {
            range = vec_length(way);
            prey = foe;
        }
    }
    return prey && is_in_sight(game, ship->position, prey->body.position) ? prey : NULL;
}

// A ship that circles over an island turns harder than this allows.
static bool is_steady(const invasion *game, const defender *player) {
    enum { SHARE_OF_FULL_TURN = 5 };
    return weapons_have_aim(player) ||
           magnitude(player->craft.turn) <=
               (uint32_t)handling_in(game)->turn_at_speed / SHARE_OF_FULL_TURN;
}

// Each villager who is aboard adds a shot to the crew's round. None can aim in a turn, unless the
// nose is following an enemy.
static void fire_turrets(invasion *game, const defender *player) {
    if (!is_modern(game) || !is_steady(game, player))
        return;
    for (const turret *gun = TURRETS; gun < TURRETS + sizeof TURRETS / sizeof *TURRETS; gun++) {
        int32_t shots = gun->gain == GAIN_CREW ? 2 * player->aboard : 1;
        if (!has_gain(game, gun->gain) || (int32_t)(game->clock % (uint32_t)gun->period) >= shots)
            continue;
        const enemy *prey = prey_of(game, &player->ship, gun);
        if (prey)
            shoot(game, player,
                  gun->gain == GAIN_WINGMAN ? weapons_wingman(&player->ship)
                                            : player->ship.position,
                  prey);
    }
}

static void send_missile(invasion *game, const defender *player) {
    vec3 kick = vec_raise(vec_heading(player->ship.heading, TILE / 4), TILE / 2);
    shots_add(game, (projectile){SHOT_MISSILE, player->ship.position,
                                 vec_add(player->ship.velocity, kick),
                                 tuning_of(game)->missile.life, player->lock, ENEMY_NONE, false});
    report_ship(game, REPORT_MISSILE, player, 0);
}

// In rules 1, not from the pad, whose supply has no end; and in rules 2, only at a lock.
static void ask_for_missile(invasion *game, defender *player) {
    player->is_launching =
        player->missiles > 0 &&
        (is_modern(game) ? player->lock != NOBODY : !player_is_parked(game, player));
    if (!player->is_launching)
        report_ship(game, REPORT_EMPTY, player, 0);
}

// It waits for the aim, and stays in the rack if the lock is lost first.
static void launch_missile(invasion *game, defender *player) {
    if (player->aiming > 0) {
        player->is_launching = player->lock != NOBODY;
        return;
    }
    player->is_launching = false;
    send_missile(game, player);
    count_down(&player->missiles);
    count_up(&game->statistics.missiles, 1);
}

static void launch_salvo(invasion *game, const defender *player) {
    const invasion_tuning *tuning = tuning_of(game);
    if (has_gain(game, GAIN_SALVO) && game->salvoes >= tuning->gains.salvo_kills &&
        enemy_nearest(game, player->ship.position, tuning->missile.range, NULL)) {
        game->salvoes -= tuning->gains.salvo_kills;
        send_missile(game, player);
    }
}

void weapons_blast(invasion *game, defender *player) {
    player->blast = BLAST_TICKS + 1;
    player->blast_centre = player->ship.position;
    count_up(&game->statistics.blasts, 1);
    report_ship(game, REPORT_BLAST, player, 0);
}

static void set_off_blast(invasion *game, defender *player) {
    if (player->blasts == 0 || player->blast > 0) {
        report_ship(game, REPORT_EMPTY, player, 0);
        return;
    }
    player->blasts--;
    player->safe = max32(player->safe, BLAST_TICKS);
    weapons_blast(game, player);
}

// How far the blast's front has spread; 0 while there is none.
static fixed weapons_blast_radius(const invasion *game, const defender *player) {
    int32_t left = player->blast;
    return left == 0 ? 0 : tuning_of(game)->blast.radius / BLAST_TICKS * (BLAST_TICKS + 1 - left);
}

// The front strikes each enemy once, as it passes.
static void spread_blast(invasion *game, defender *player) {
    count_down(&player->blast);
    fixed radius = weapons_blast_radius(game, player);
    if (radius == 0)
        return;
    vec3 centre = player->blast_centre;
    shots_sweep(game, centre, radius);
    FOR_EACH_ENEMY (enemy, foe, game) {
        if (foe->last_blast != game->statistics.blasts &&
            is_near(foe->body.position, centre, radius)) {
            foe->last_blast = game->statistics.blasts;
            enemy_hurt(game, foe, tuning_of(game)->blast.damage, false);
        }
    }
}

void weapons_tick(invasion *game, defender *player, uint8_t buttons) {
    int32_t pressed = buttons & ~player->held;
    player->held = buttons & (LANDER_MISSILE | (is_modern(game) ? LANDER_WINCH : LANDER_BLAST));
    count_down(&player->reload);
    if (player_flies(player) && game->stage != STAGE_DEPARTURE) {
        choose_lock(game, player);
        if ((buttons & LANDER_FIRE) && player->reload == 0)
            fire_gun(game, player);
        fire_turrets(game, player);
        launch_salvo(game, player);
        if (pressed & LANDER_MISSILE)
            ask_for_missile(game, player);
        if (player->is_launching)
            launch_missile(game, player);
        if (pressed & player->held & LANDER_BLAST)
            set_off_blast(game, player);
    }
    spread_blast(game, player);
}
