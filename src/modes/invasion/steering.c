#include "modes/invasion/steering.h"

#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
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
    WALL = TILE / 2,
};

vec3 steer_towards(const enemy *foe, vec3 place, fixed speed) {
    vec3 way = vec_shrink(vec_sub(place, foe->body.position), ARRIVAL_BITS);
    vec3 velocity = vec_limit(vec_level(way), speed);
    velocity.y = clamp32(way.y, -FASTEST_CLIMB, FASTEST_CLIMB);
    return velocity;
}

vec3 steer_clear(const invasion *game, const enemy *foe, vec3 place, fixed height, int32_t ticks) {
    vec3 ahead = vec_add(foe->body.position, vec_scale(foe->body.velocity, ticks, 1));
    place.y = min32(place.y, crest_below(game, ahead).y - height);
    return place;
}

vec3 steer_over_ground(const invasion *game, const enemy *foe, vec3 place, fixed speed,
                       fixed height) {
    place.y = game->land.sea_level;
    return steer_towards(foe, steer_clear(game, foe, place, height, LOOK_AHEAD), speed);
}

vec3 steer_orbit(const enemy *foe, vec3 centre, fixed radius) {
    angle present = heading_of(vec_sub(foe->body.position, centre));
    angle next = foe->lane % 2 ? present - EIGHTH_TURN : present + EIGHTH_TURN;
    return vec_add(centre, vec_heading(next, radius + foe->lane / 2 % 3 * TILE));
}

void move_gliding(const invasion *game, enemy *foe, vec3 wanted) {
    const enemy_traits *traits = traits_of(game, foe->kind);
    lander_ship *body = &foe->body;
    vec3 change = vec_limit(vec_sub(wanted, body->velocity), traits->agility);
    body->velocity = vec_add(body->velocity, change);
    vec3 next = vec_add(body->position, body->velocity);
    fixed floor = crest_below(game, next).y - traits->radius / 2;
    if (is_modern(game) && next.y - floor > WALL) // it climbs the face, and does not leap it
        next = vec_raise(body->position, 2 * FASTEST_CLIMB);
    else
        next.y = min32(next.y, floor);
    body->position = next;
    if (!is_shorter(vec_level(body->velocity), TILE / 32))
        body->heading = turn_towards(body->heading, heading_of(body->velocity), GLIDING_TURN);
}

// The ground kills it.
// As for the player, the engine pushes only along the body's upright. So it points its nose the
// way that it wants to be pushed, dips it, and keeps its height with pulses of thrust.
static void move_by_thrust(invasion *game, enemy *foe, vec3 wanted) {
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
    if (body->position.y > ground_below(game, body->position).y - SHIP_LEGS)
        enemy_kill(game, foe, false);
}

void move_flying(invasion *game, enemy *foe, vec3 wanted) {
    if (traits_of(game, foe->kind)->steepest > 0) {
        move_by_thrust(game, foe, wanted);
    } else {
        move_gliding(game, foe, wanted);
        foe->is_thrusting = foe->body.velocity.y < 0;
    }
}

bool sees_ship(const invasion *game, const enemy *foe) {
    vec3 ship = quarry_of(game, foe)->ship.position;
    return player_is_target(game, quarry_of(game, foe)) &&
           is_near(ship, foe->body.position, traits_of(game, foe->kind)->range) &&
           is_in_sight(game, foe->body.position, ship);
}

// Only so many take aim at once, so that the warnings can be read.
static bool has_turn(const invasion *game) {
    int32_t aiming = 0;
    FOR_EACH_ENEMY (const enemy, foe, game)
        aiming += foe->warning > 0;
    return aiming < difficulty_of(game)->attackers +
                        (game->setup.seats - 1) * tuning_of(game)->second_seat.attackers;
}

bool attack_begins(invasion *game, enemy *foe) {
    enum { GLANCE = 4 }; // ticks between looks for the ship
    const enemy_traits *traits = traits_of(game, foe->kind);
    if (!player_is_target(game, quarry_of(game, foe)))
        foe->warning = 0;
    if (foe->warning > 0 && --foe->warning == 0) {
        int32_t reload =
            traits->reload * 100 /
            pressure(game, difficulty_of(game)->pace * (100 + island_plan_of(game)->fury) / 100);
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

// It follows the arc that the ship is on, a tick at a time, to the first place that a shot can
// reach as soon. So a steady turn is no dodge.
static vec3 lead_round_turn(const enemy *foe, const enemy_traits *traits,
                            const modern_ship *craft) {
    enum { MOST_TICKS = 2 * ONE_SECOND };
    vec3 way = vec_sub(craft->body.position, foe->body.position);
    fixed speed = vec_length(vec_scale(vec_level(craft->body.velocity), traits->lead, 100));
    angle course = heading_of(craft->body.velocity);
    for (int32_t ticks = 1; ticks <= MOST_TICKS; ticks++) {
        course += (angle)craft->turn;
        way = vec_add(way, vec_heading(course, speed));
        if (is_shorter(way, ticks * traits->shot_speed))
            return vec_scale(way, 1, ticks);
    }
    return vec_resize(way, traits->shot_speed);
}

vec3 attack_velocity(const invasion *game, const enemy *foe) {
    const enemy_traits *traits = traits_of(game, foe->kind);
    const lander_ship *ship = &quarry_of(game, foe)->ship;
    if (is_modern(game))
        return lead_round_turn(foe, traits, &quarry_of(game, foe)->craft);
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
                                 NOBODY, foe->kind, false});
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

void launch_brood(invasion *game, enemy *boss) {
    enum { INNER_LANE = 0, OUTER_LANE = 2 }; // both go the same way round
    const invasion_tuning *tuning = tuning_of(game);
    if (enemies_raiding(game) >= island_plan_of(game)->most_raiders)
        return;
    boss->lane = boss->lane == INNER_LANE ? OUTER_LANE : INNER_LANE;
    enemy_kind kind = island_plan_of(game)->brood[boss->lane == OUTER_LANE];
    int32_t count = kind == ENEMY_SWARM ? tuning->raids.flock : 1;
    vec3 hatch = vec_raise(boss->body.position, tuning->enemies[boss->kind].radius);
    for (int32_t lane = 0; lane < count; lane++) {
        enemy *child = enemy_add(game, kind, hatch);
        if (!child)
            return;
        child->lane = lane;
        child->body.velocity = vec_raise(vec_heading(turn_share(lane, count), TILE / 4), TILE / 8);
        child->goal = island_site(game, &game->random, ISLAND_MIDDLE, game->land.island_radius);
        child->reload = 2 * ONE_SECOND;
        child->target = boss->target;
    }
    report_add(game, (invasion_report){REPORT_LAUNCH, hatch, kind, count, NOBODY});
}
