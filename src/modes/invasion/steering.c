#include "modes/invasion/steering.h"

#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/player.h"
#include "modes/invasion/report.h"
#include "modes/invasion/shots.h"
#include "modes/invasion/tuning.h"
#include "world/ship.h"

enum {
    ARRIVAL_BITS = 3, // it covers an eighth of the way that is left in a tick
    FASTEST_CLIMB = TILE / 4,
    FASTEST_TURN = QUARTER_TURN / 3,
    GLIDING_TURN = QUARTER_TURN / 16,
    THRUST_PULSE = 1 << (31 - SHIP_THRUST_BITS),
    BOLT_GAP = 3, // ticks, within a volley
    LOOK_AHEAD = 12,
};

vec3 steer_towards(const enemy *foe, vec3 place, fixed speed) {
    vec3 way = vec_shrink(vec_sub(place, foe->body.position), ARRIVAL_BITS);
    vec3 velocity = vec_limit(vec_level(way), speed);
    velocity.y = clamp32(way.y, -FASTEST_CLIMB, FASTEST_CLIMB);
    return velocity;
}

vec3 steer_clear(const invasion *game, const enemy *foe, vec3 place, fixed height, int32_t ticks) {
    vec3 ahead = vec_add(foe->body.position, vec_scale(foe->body.velocity, ticks, 1));
    place.y = min32(place.y, ground_below(&game->land, ahead).y - height);
    return place;
}

vec3 steer_over_ground(const invasion *game, const enemy *foe, vec3 place, fixed speed,
                       fixed height) {
    place.y = game->land.sea_level;
    return steer_towards(foe, steer_clear(game, foe, place, height, LOOK_AHEAD), speed);
}

vec3 steer_orbit(const enemy *foe, vec3 centre, fixed radius) {
    angle present = heading_of(vec_sub(foe->body.position, centre));
    angle next = foe->rank % 2 ? present - EIGHTH_TURN : present + EIGHTH_TURN;
    return vec_add(centre, vec_heading(next, radius + foe->rank / 2 % 3 * TILE));
}

void move_gliding(const invasion *game, enemy *foe, vec3 wanted) {
    const enemy_traits *traits = traits_of(game, foe->kind);
    lander_ship *body = &foe->body;
    vec3 change = vec_limit(vec_sub(wanted, body->velocity), traits->agility);
    body->velocity = vec_add(body->velocity, change);
    body->position = vec_add(body->position, body->velocity);
    fixed floor = ground_below(&game->land, body->position).y - traits->radius / 2;
    body->position.y = min32(body->position.y, floor);
    if (!is_shorter(vec_level(body->velocity), TILE / 32))
        body->heading = turn_towards(body->heading, heading_of(body->velocity), GLIDING_TURN);
}

// As for the player, the engine pushes only along the body's upright. So it points its nose the
// way that it wants to be pushed, dips it, and keeps its height with pulses of thrust.
void move_by_thrust(invasion *game, enemy *foe, vec3 wanted) {
    lander_ship *body = &foe->body;
    vec3 push = vec_level(vec_add(vec_shrink(vec_sub(wanted, body->velocity), ARRIVAL_BITS),
                                  vec_shrink(wanted, SHIP_DRAG_BITS)));
    angle bearing = heading_of(push);
    body->heading = turn_towards(body->heading, bearing, FASTEST_TURN);
    fixed useful = scale_exactly(max32(cosine(bearing - body->heading), 0), vec_length(push));
    int32_t tilt = min32((int32_t)angle_of(useful, game->gravity),
                         (int32_t)traits_of(game, foe->kind)->steepest);
    body->pitch = (angle)(tilt / 2 + (int32_t)body->pitch / 2);
    fixed pulse = scale_exactly(cosine(body->pitch), THRUST_PULSE);
    foe->is_thrusting = body->velocity.y - wanted.y > pulse / 2;
    ship_move(body, orientation_from(body->pitch, body->heading).belly,
              foe->is_thrusting ? LANDER_THRUST : 0, game->gravity);
    if (body->position.y > ground_below(&game->land, body->position).y - SHIP_LEGS)
        enemy_kill(game, foe);
}

bool sees_ship(const invasion *game, const enemy *foe) {
    vec3 ship = game->player.ship.position;
    return player_is_target(game) &&
           is_near(ship, foe->body.position, traits_of(game, foe->kind)->range) &&
           is_in_sight(&game->land, foe->body.position, ship);
}

// Only so many take aim at once, so that the warnings can be read.
static bool has_turn(const invasion *game) {
    int32_t aiming = 0;
    FOR_EACH_ENEMY (const enemy, foe, game)
        aiming += foe->warning > 0;
    return aiming < difficulty_of(game)->attackers;
}

bool attack_begins(invasion *game, enemy *foe) {
    enum { GLANCE = 4 }; // ticks between looks for the ship
    const enemy_traits *traits = traits_of(game, foe->kind);
    if (!player_is_target(game))
        foe->warning = 0;
    if (foe->warning > 0 && --foe->warning == 0) {
        int32_t reload = traits->reload * 100 / pressure(game, difficulty_of(game)->pace);
        foe->reload = reload + random_below(&game->random, reload / 2 + 1);
        return true;
    }
    count_down(&foe->reload);
    if (foe->reload == 0 && !enemy_threatens(foe) && foe->age % GLANCE == 0 &&
        sees_ship(game, foe) && has_turn(game)) {
        foe->warning = traits->warning;
        report_enemy(game, REPORT_WARNING, foe, enemy_slot(game, foe));
    }
    return false;
}

// The ship bobs between pulses of thrust, so its climb is not worth leading.
vec3 attack_velocity(const invasion *game, const enemy *foe) {
    const enemy_traits *traits = traits_of(game, foe->kind);
    const lander_ship *ship = &game->player.ship;
    return intercept(vec_sub(ship->position, foe->body.position),
                     vec_scale(vec_level(ship->velocity), traits->lead, 100), traits->shot_speed);
}

void attack_with_bolts(invasion *game, enemy *foe) {
    const enemy_traits *traits = traits_of(game, foe->kind);
    if (attack_begins(game, foe))
        foe->volley = (traits->volley - 1) * BOLT_GAP + 1;
    if (foe->volley == 0 || --foe->volley % BOLT_GAP != 0)
        return;
    int32_t life = 3 * (traits->range / traits->shot_speed) / 2;
    shots_add(game, (projectile){SHOT_BOLT, foe->body.position, attack_velocity(game, foe), life,
                                 NOBODY, foe->kind});
    report_enemy(game, REPORT_BOLT, foe, 0);
}

void shed_spores(invasion *game, const enemy *foe) {
    const enemy_traits *traits = traits_of(game, foe->kind);
    int32_t period = max32(traits->period * 100 / blight_vigour(game), 1);
    if (game->stage != STAGE_BATTLE || foe->age % period != 0)
        return;
    vec3 target = vec_add(foe->body.position, random_offset(&game->random, traits->spread));
    shots_throw_spore(game, foe->kind, vec_raise(foe->body.position, TILE / 2), target);
}
