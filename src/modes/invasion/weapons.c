#include "modes/invasion/weapons.h"

#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/player.h"
#include "modes/invasion/report.h"
#include "modes/invasion/sparks.h"
#include "modes/invasion/tuning.h"

// All that is fired or thrown: bullets, missiles, bolts and spores.

enum {
    SPORE_GRAVITY = TILE / 128,
    SPORE_FLIGHT = 36, // ticks, and one more for each half tile that it has to fall
    SPORE_LIFE = 255,
    BULLET_RADIUS = TILE / 5,
    MISSILE_RADIUS = TILE / 2,
    MISSILE_HEIGHT = TILE / 2, // at which it skims a hill
    MISSILE_BURST = 6,
    LONGEST_STEP = 12 * TILE, // more than any shot's travel in a tick plus any enemy's radius
};

static const uint32_t ROOM[SHOT_KINDS] = {
    [SHOT_BULLET] = MAX_SHOTS,
    [SHOT_MISSILE] = MAX_SHOTS,
    [SHOT_BOLT] = MAX_SHOTS - 24,
    [SHOT_SPORE] = MAX_SHOTS - 56,
};

void shots_add(invasion *game, projectile fired) {
    if (game->shot_count < ROOM[fired.kind])
        game->shots[game->shot_count++] = fired;
}

// In n ticks it travels n v, and falls by a further g n (n + 1) / 2. With no room to fly, it lands
// at once.
void shots_throw_spore(invasion *game, enemy_kind source, vec3 start, vec3 target) {
    if (game->shot_count >= ROOM[SHOT_SPORE]) {
        blight_sow(game, target, tuning_of(game)->blight.spore_radius);
        return;
    }
    vec3 way = vec_sub(ground_below(&game->land, target), start);
    int32_t ticks = SPORE_FLIGHT + max32(way.y, 0) / (TILE / 2);
    vec3 velocity = vec_raise(vec_scale(way, 1, ticks), SPORE_GRAVITY * (ticks + 1) / 2);
    shots_add(game, (projectile){SHOT_SPORE, start, velocity, SPORE_LIFE, NOBODY, source});
}

static bool is_hostile(const projectile *shot) {
    return shot->kind == SHOT_BOLT || shot->kind == SHOT_SPORE;
}

void shots_sweep(invasion *game, vec3 centre, fixed radius) {
    for (uint32_t i = game->shot_count; i-- > 0;)
        if (is_hostile(&game->shots[i]) && is_near(game->shots[i].position, centre, radius))
            game->shots[i] = game->shots[--game->shot_count];
}

// The nearest enemy on the path that a shot is about to take.
static enemy *enemy_in_path(invasion *game, const projectile *flying, fixed radius) {
    enemy *struck = NULL;
    int64_t nearest = INT64_MAX;
    FOR_EACH_ENEMY (enemy, foe, game) {
        vec3 offset = vec_sub(flying->position, foe->body.position);
        if (magnitude(offset.x) < LONGEST_STEP && coarse_dot(offset, offset) < nearest &&
            passes_within(offset, vec_sub(flying->velocity, foe->body.velocity),
                          radius + traits_of(game, foe->kind)->radius)) {
            nearest = coarse_dot(offset, offset);
            struck = foe;
        }
    }
    return struck;
}

// Moves it on, and returns how high it then is over the ground.
static fixed advance(const invasion *game, projectile *flying) {
    flying->position = vec_add(flying->position, flying->velocity);
    return wrap_sub(ground_below(&game->land, flying->position).y, flying->position.y);
}

static void strike_ground(invasion *game, vec3 place) {
    enum { SPLASH = 6 };
    place = ground_below(&game->land, place);
    bool is_sea = place.y == game->land.sea_level;
    if (is_sea)
        emit_spray(SHOW_POOL(game), vec_raise(place, TILE / 16), SPLASH);
    else
        emit_burst(SHOW_POOL(game), place, 1);
    report_event(game, is_sea ? LANDER_EVENT_SPLASH : LANDER_EVENT_BURST, place);
}

// This and the next three return false when the shot is spent.
static bool fly_bullet(invasion *game, projectile *bullet) {
    enemy *struck = enemy_in_path(game, bullet, BULLET_RADIUS);
    if (struck) {
        count_up(&game->statistics.hits, 1);
        emit_exhaust(SHOW_POOL(game), bullet->position, struck->body.velocity, 2);
        enemy_hurt(game, struck, grown(game, tuning_of(game)->gun.damage, GAIN_GUN));
        return false;
    }
    fixed height = advance(game, bullet);
    if (within(height, SCENERY_HEIGHT) && villages_fell_tree(game, bullet->position))
        return false;
    if (height < 0)
        strike_ground(game, bullet->position);
    return height >= 0;
}

static int32_t nearest_prey(const invasion *game, vec3 place) {
    int32_t slot = NOBODY;
    fixed nearest = tuning_of(game)->missile.range;
    FOR_EACH_ENEMY (const enemy, foe, game) {
        if (is_near(place, foe->body.position, nearest) && !enemy_is_armoured(game, foe)) {
            nearest = vec_length(vec_sub(place, foe->body.position));
            slot = enemy_slot(game, foe);
        }
    }
    return slot;
}

static void home(const invasion *game, projectile *missile) {
    const invasion_tuning *tuning = tuning_of(game);
    if (missile->target == NOBODY)
        missile->target = nearest_prey(game, missile->position);
    vec3 wanted = vec_resize(missile->velocity, tuning->missile.speed);
    if (missile->target != NOBODY) {
        const lander_ship *prey = &game->enemies[missile->target].body;
        wanted = intercept(vec_sub(prey->position, missile->position), prey->velocity,
                           tuning->missile.speed);
    }
    vec3 change = vec_limit(vec_sub(wanted, missile->velocity), tuning->missile.agility);
    missile->velocity = vec_add(missile->velocity, change);
}

static void explode(invasion *game, vec3 place, enemy *struck) {
    const invasion_tuning *tuning = tuning_of(game);
    report_place(game, REPORT_MISSILE_BURST, place, 0);
    emit_burst(SHOW_POOL(game), place, MISSILE_BURST);
    if (struck)
        enemy_hurt(game, struck, tuning->missile.damage);
    FOR_EACH_ENEMY (enemy, foe, game)
        if (foe != struck && !enemy_is_armoured(game, foe) &&
            is_near(place, foe->body.position, tuning->missile.splash))
            enemy_hurt(game, foe, tuning->missile.splash_damage);
}

static bool fly_missile(invasion *game, projectile *missile) {
    home(game, missile);
    enemy *struck = enemy_in_path(game, missile, MISSILE_RADIUS);
    emit_smoke(SHOW_POOL(game), missile->position);
    fixed height = advance(game, missile);
    if (height < MISSILE_HEIGHT)
        missile->position = vec_raise(ground_below(&game->land, missile->position), MISSILE_HEIGHT);
    if (!struck && missile->life > 1)
        return true;
    explode(game, missile->position, struck);
    return false;
}

static bool fly_bolt(invasion *game, projectile *bolt) {
    const lander_ship *ship = &game->player.ship;
    vec3 offset = vec_sub(bolt->position, vec_sub(ship->position, ship->velocity));
    if (game->phase == LANDER_PHASE_FLY &&
        passes_within(offset, vec_sub(bolt->velocity, ship->velocity),
                      tuning_of(game)->ship.radius)) {
        player_hurt(game, bolt->source, vec_sub(bolt->position, vec_scale(bolt->velocity, 4, 1)));
        return false;
    }
    return advance(game, bolt) >= 0;
}

static bool fly_spore(invasion *game, projectile *spore) {
    spore->velocity.y += SPORE_GRAVITY;
    if (advance(game, spore) > 0)
        return true;
    blight_sow(game, spore->position, tuning_of(game)->blight.spore_radius);
    return false;
}

static bool (*const FLIGHTS[SHOT_KINDS])(invasion *, projectile *) = {
    [SHOT_BULLET] = fly_bullet,
    [SHOT_MISSILE] = fly_missile,
    [SHOT_BOLT] = fly_bolt,
    [SHOT_SPORE] = fly_spore,
};

void shots_move(invasion *game) {
    for (uint32_t i = game->shot_count; i-- > 0;) {
        projectile *flying = &game->shots[i];
        if (!FLIGHTS[flying->kind](game, flying) || --flying->life == 0)
            *flying = game->shots[--game->shot_count];
    }
}

// The lock, the gun that swivels to it, the missiles and the blast.

// In choosing a lock, each of these counts as so much distance.
enum {
    ANGLE_PER_TILE = QUARTER_TURN / 24,
    LOYALTY = 5 * TILE, // being the lock already
    OUT_OF_REACH = 8 * TILE,
};

static fixed weapons_gun_range(const invasion *game) {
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

// How far the blast's front has spread; 0 while there is none.
static fixed weapons_blast_radius(const invasion *game) {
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
