#include "modes/invasion/shots.h"

#include "modes/invasion/blight.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/player.h"
#include "modes/invasion/report.h"
#include "modes/invasion/sparks.h"
#include "modes/invasion/tuning.h"
#include "modes/invasion/villages.h"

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
