#include "render/instant.h"

#include "maths/real.h"

instant instant_at(const simulation *now) {
    simulation_status status = simulation_status_of(now);
    instant shown = {.now = now,
                     .ship = status.ship,
                     .camera = now->visuals.camera,
                     .flame = (float)now->visuals.flame / FULL_FLAME};
    if (status.friend) {
        shown.friend.ship = status.friend->body;
        shown.friend.camera = now->friends_visuals.camera;
        shown.friend.flame = (float)now->friends_visuals.flame / FULL_FLAME;
    }
    return shown;
}

instant instant_of_friend(const instant *shown, simulation *scratch) {
    *scratch = *shown->now;
    simulation_turn_seats(scratch);
    return (instant){scratch,
                     shown->friend.ship,
                     shown->fraction,
                     shown->friend.camera,
                     shown->friend.flame,
                     .friend = {shown->ship, shown->camera, shown->flame}};
}

vec3 instant_place(const instant *shown, const lander_ship *body) {
    return vec_add(body->position, vec_part(body->velocity, shown->fraction));
}

// It goes the short way round, so it serves for angles too.
static int32_t part_way(int32_t start, int32_t end, float fraction) {
    return wrap_add(start, part_of(wrap_sub(end, start), fraction));
}

static vec3 vec_part_way(vec3 start, vec3 end, float fraction) {
    return vec_add(start, vec_part(vec_sub(end, start), fraction));
}

lander_ship ship_between(const lander_ship *start, const lander_ship *end, float fraction) {
    return (lander_ship){
        .position = vec_part_way(start->position, end->position, fraction),
        .velocity = vec_part_way(start->velocity, end->velocity, fraction),
        .pitch = (angle)part_way((int32_t)start->pitch, (int32_t)end->pitch, fraction),
        .heading = (angle)part_way((int32_t)start->heading, (int32_t)end->heading, fraction),
    };
}

// What to add to the straight way between two ticks, for a curve that has the ship's velocity at
// each end. It is Hermite's cubic.
static vec3 bend_between(const lander_ship *start, const lander_ship *end, float fraction) {
    vec3 travel = vec_sub(end->position, start->position);
    float left = 1 - fraction;
    return vec_sub(vec_part(vec_sub(start->velocity, travel), fraction * left * left),
                   vec_part(vec_sub(end->velocity, travel), fraction * fraction * left));
}

static chase_camera camera_between(chase_camera start, const chase_camera *end, float fraction) {
    start.yaw = (angle)part_way((int32_t)start.yaw, (int32_t)end->yaw, fraction);
    start.slack = vec_part_way(start.slack, end->slack, fraction);
    start.speed = part_way(start.speed, end->speed, fraction);
    start.height = part_way(start.height, end->height, fraction);
    start.boom_length = part_way(start.boom_length, end->boom_length, fraction);
    start.boom_rise = part_way(start.boom_rise, end->boom_rise, fraction);
    return start;
}

static lander_ship ship_on_curve(const lander_ship *start, const lander_ship *end, float fraction) {
    lander_ship ship = ship_between(start, end, fraction);
    ship.position = vec_add(ship.position, bend_between(start, end, fraction));
    return ship;
}

// A camera cuts to a new ship.
instant instant_between(const simulation *now, const simulation *next, float fraction) {
    instant shown = instant_at(now);
    instant then = instant_at(next);
    simulation_status before = simulation_status_of(now);
    simulation_status after = simulation_status_of(next);
    fraction = shown.fraction = before.phase == LANDER_PHASE_OVER ? 0 : saturate(fraction);
    if (before.friend_flies && after.friend_flies && !status_has_new_ship(&after)) {
        shown.friend.ship = ship_on_curve(&shown.friend.ship, &then.friend.ship, fraction);
        shown.friend.camera = camera_between(shown.friend.camera, &then.friend.camera, fraction);
    }
    if (status_has_new_ship(&after))
        return shown;
    if (before.phase == LANDER_PHASE_FLY)
        shown.ship = (after.craft && after.phase == LANDER_PHASE_FLY
                          ? ship_on_curve
                          : ship_between)(&shown.ship, &then.ship, fraction);
    shown.camera = camera_between(shown.camera, &then.camera, fraction);
    shown.flame = mix(shown.flame, then.flame, fraction);
    return shown;
}

instant instant_ahead(const simulation *now, seat_inputs inputs, float fraction,
                      simulation *scratch) {
    if (simulation_status_of(now).phase == LANDER_PHASE_OVER)
        return instant_at(now);
    *scratch = *now;
    simulation_tick_seats(scratch, inputs.of);
    return instant_between(now, scratch, fraction);
}

lander_moment lander_moment_between(const lander_game *game, const lander_scene *scene,
                                    const lander_game *next, float fraction) {
    lander_moment moment = {game, game->ship, scene->burn, clamp(fraction, 0, 1)};
    if (next && game->phase == LANDER_PHASE_FLY)
        moment.ship = ship_between(&game->ship, &next->ship, moment.fraction);
    return moment;
}

// With no memory of past ticks, the flame follows the buttons, and a wreck lasts only as long as
// its crash.
instant instant_of_moment(const lander_moment *moment, simulation *scratch) {
    const lander_game *game = moment->game;
    simulation_adopt(scratch, game);
    scratch->visuals.flame = flame_of(moment->burn);
    scratch->visuals.damage.last_wreck =
        (wreck){game->phase != LANDER_PHASE_FLY, game->clock + 1 - game->crash_ticks, game->ship};
    instant shown = instant_at(scratch);
    shown.ship = moment->ship;
    shown.fraction = moment->fraction;
    shown.has_no_past = true;
    return shown;
}
