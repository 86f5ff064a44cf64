#include "modes/invasion/shots.h"

#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/player.h"
#include "modes/invasion/report.h"
#include "modes/invasion/rewards.h"
#include "modes/invasion/sparks.h"
#include "modes/invasion/tuning.h"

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
    [SHOT_BULLET] = MAX_SHOTS,     [SHOT_MISSILE] = MAX_SHOTS,     [SHOT_BOLT] = MAX_SHOTS - 24,
    [SHOT_SPORE] = MAX_SHOTS - 56, [SHOT_TREMOR] = MAX_SHOTS - 24, [SHOT_FLAME] = MAX_SHOTS - 24,
    [SHOT_ARC] = MAX_SHOTS - 24,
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
    vec3 way = vec_sub(ground_below(game, target), start);
    int32_t ticks = SPORE_FLIGHT + max32(way.y, 0) / (TILE / 2);
    vec3 velocity = vec_raise(vec_scale(way, 1, ticks), SPORE_GRAVITY * (ticks + 1) / 2);
    shots_add(game, (projectile){SHOT_SPORE, start, velocity, SPORE_LIFE, NOBODY, source, false});
}

static bool is_hostile(const projectile *shot) {
    return shot->kind == SHOT_BOLT || shot->kind == SHOT_SPORE || shot->kind == SHOT_TREMOR;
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
    return wrap_sub(ground_below(game, flying->position).y, flying->position.y);
}

static void strike_ground(invasion *game, vec3 place) {
    enum { SPLASH = 6 };
    place = ground_below(game, place);
    bool is_sea = place.y == game->land.sea_level;
    if (is_sea)
        emit_spray(SHOW_POOL(game), vec_raise(place, TILE / 16), SPLASH);
    else
        emit_burst(SHOW_POOL(game), place, 1);
    report_event(game, is_sea ? LANDER_EVENT_SPLASH : LANDER_EVENT_BURST, place);
}

static void jump(invasion *game, const projectile *bullet, const enemy *struck) {
    enum { SHOWN_TICKS = 3 };
    vec3 place = struck->body.position;
    enemy *next = enemy_nearest(game, place, tuning_of(game)->gains.arc_range, struck);
    if (!next)
        return;
    shots_add(game, (projectile){SHOT_ARC, place, vec_sub(next->body.position, place), SHOWN_TICKS,
                                 .target = NOBODY});
    enemy_hurt(game, next, tuning_of(game)->gun.damage.base / 3, bullet->is_daring);
}

// Each of those that FLIGHTS lists returns false when the shot is spent.
static bool fly_bullet(invasion *game, projectile *bullet) {
    enemy *struck = enemy_in_path(game, bullet, BULLET_RADIUS);
    if (struck) {
        count_up(&game->statistics.hits, 1);
        emit_exhaust(SHOW_POOL(game), bullet->position, struck->body.velocity, 2);
        if (has_gain(game, GAIN_ARC) && !enemy_is_armoured(game, struck))
            jump(game, bullet, struck);
        enemy_hurt(game, struck, grown(game, tuning_of(game)->gun.damage, GAIN_GUN),
                   bullet->is_daring);
        return false;
    }
    fixed height = advance(game, bullet);
    if (within(height, SCENERY_HEIGHT) && villages_fell_tree(game, bullet->position))
        return false;
    if (height < 0)
        strike_ground(game, bullet->position);
    return height >= 0 && !land_stops(game, bullet->position, bullet->velocity);
}

static void home(invasion *game, projectile *missile) {
    const invasion_tuning *tuning = tuning_of(game);
    const enemy *nearest = missile->target == NOBODY
                               ? enemy_nearest(game, missile->position, tuning->missile.range, NULL)
                               : NULL;
    if (nearest)
        missile->target = enemy_slot(game, nearest);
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
        enemy_hurt(game, struck, tuning->missile.damage, false);
    FOR_EACH_ENEMY (enemy, foe, game)
        if (foe != struck && !enemy_is_armoured(game, foe) &&
            is_near(place, foe->body.position, tuning->missile.splash))
            enemy_hurt(game, foe, tuning->missile.splash_damage, false);
}

static bool fly_missile(invasion *game, projectile *missile) {
    home(game, missile);
    enemy *struck = enemy_in_path(game, missile, MISSILE_RADIUS);
    emit_smoke(SHOW_POOL(game), missile->position);
    fixed height = advance(game, missile);
    if (height < MISSILE_HEIGHT)
        missile->position = vec_raise(ground_below(game, missile->position), MISSILE_HEIGHT);
    if (!struck && missile->life > 1 && !land_stops(game, missile->position, missile->velocity))
        return true;
    explode(game, missile->position, struck);
    return false;
}

// The bolt must be met with the nose. It costs half of a full charge.
static bool throws_back(invasion *game, defender *player, projectile *bolt) {
    enum { FACE = QUARTER_TURN / 3 }; // to either side
    angle source = heading_of(bolt->velocity) + 2U * QUARTER_TURN;
    if (!has_gain(game, GAIN_MIRROR) || player->craft.charge < FULL_CHARGE / 2 ||
        angle_between(source, player->ship.heading) > FACE)
        return false;
    player->craft.charge -= FULL_CHARGE / 2;
    *bolt = (projectile){SHOT_MISSILE, bolt->position, vec_scale(bolt->velocity, -1, 1),
                         tuning_of(game)->missile.life, .target = NOBODY};
    report_ship(game, REPORT_MISSILE, player, 0);
    return true;
}

static bool fly_bolt(invasion *game, projectile *bolt) {
    FOR_EACH_PLAYER (defender, player, game) {
        const lander_ship *ship = &player->ship;
        vec3 offset = vec_sub(bolt->position, vec_sub(ship->position, ship->velocity));
        if (!player_flies(player) || !passes_within(offset, vec_sub(bolt->velocity, ship->velocity),
                                                    tuning_of(game)->ship.radius))
            continue;
        if (throws_back(game, player, bolt))
            return true;
        player_hurt(game, player, bolt->source,
                    vec_sub(bolt->position, vec_scale(bolt->velocity, 4, 1)));
        return false;
    }
    return advance(game, bolt) >= 0 && !land_stops(game, bolt->position, bolt->velocity);
}

fixed tremor_radius(const invasion *game, const projectile *tremor) {
    const invasion_tuning *tuning = tuning_of(game);
    return max32(tuning->bosses.tremor_life - tuning->bosses.tremor_warning - tremor->life, 0) *
           tuning->bosses.tremor_speed;
}

// It hurts a low ship that it crosses.
static bool fly_tremor(invasion *game, projectile *tremor) {
    const invasion_tuning *tuning = tuning_of(game);
    fixed radius = tremor_radius(game, tremor);
    FOR_EACH_PLAYER (defender, player, game) {
        vec3 place = player->ship.position;
        bool is_inside = is_over(place, tremor->position, radius);
        bool was_inside = is_over(vec_sub(place, player->ship.velocity), tremor->position,
                                  max32(radius - tuning->bosses.tremor_speed, 0));
        if (is_inside != was_inside &&
            ground_below(game, place).y - place.y < tuning->bosses.tremor_height)
            player_hurt(game, player, tremor->source, tremor->position);
    }
    return true;
}

static bool fly_flame(invasion *game, projectile *flame) {
    enum { PERIOD = 3 };
    const invasion_tuning *tuning = tuning_of(game);
    if (flame->life == tuning->gains.flame_life &&
        ground_below(game, flame->position).y - flame->position.y < tuning->blight.torch_height)
        score_burn(game, flame->position, tuning->gains.flame_radius + TILE, true);
    if (flame->life % PERIOD != 0)
        return true;
    FOR_EACH_ENEMY (enemy, foe, game) {
        if (foe->dazed == 0 &&
            is_near(foe->body.position, flame->position, tuning->gains.flame_radius) &&
            !enemy_is_armoured(game, foe)) {
            foe->dazed = PERIOD;
            enemy_hurt(game, foe, tuning->gains.flame_damage, true);
        }
    }
    return true;
}

static bool fade(invasion *game, projectile *arc) {
    (void)game, (void)arc;
    return true;
}

static bool fly_spore(invasion *game, projectile *spore) {
    spore->velocity.y += SPORE_GRAVITY;
    if (advance(game, spore) > 0)
        return true;
    blight_sow(game, spore->position, tuning_of(game)->blight.spore_radius);
    return false;
}

static bool (*const FLIGHTS[SHOT_KINDS])(invasion *, projectile *) = {
    [SHOT_BULLET] = fly_bullet, [SHOT_MISSILE] = fly_missile, [SHOT_BOLT] = fly_bolt,
    [SHOT_SPORE] = fly_spore,   [SHOT_TREMOR] = fly_tremor,   [SHOT_FLAME] = fly_flame,
    [SHOT_ARC] = fade,
};

void shots_move(invasion *game) {
    for (uint32_t i = game->shot_count; i-- > 0;) {
        projectile *flying = &game->shots[i];
        if (!FLIGHTS[flying->kind](game, flying) || --flying->life == 0)
            *flying = game->shots[--game->shot_count];
    }
}
