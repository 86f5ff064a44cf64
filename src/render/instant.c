#include "render/instant.h"

#include "maths/real.h"

instant instant_at(const simulation *now) {
    return (instant){now, simulation_status_of(now).ship, 0, now->show.camera,
                     (float)now->show.flame / FULL_FLAME};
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

static chase_camera camera_between(chase_camera start, const chase_camera *end, float fraction) {
    start.yaw = (angle)part_way((int32_t)start.yaw, (int32_t)end->yaw, fraction);
    start.slack = vec_part_way(start.slack, end->slack, fraction);
    start.speed = part_way(start.speed, end->speed, fraction);
    start.height = part_way(start.height, end->height, fraction);
    return start;
}

instant instant_ahead(const simulation *now, lander_input input, float fraction,
                      simulation *scratch) {
    if (simulation_status_of(now).phase == LANDER_PHASE_OVER)
        return instant_at(now);
    *scratch = *now;
    simulation_tick(scratch, input);
    instant shown = instant_at(now);
    shown.fraction = saturate(fraction);
    simulation_status next = simulation_status_of(scratch);
    if (status_count_events(&next, LANDER_EVENT_NEW_LIFE) > 0)
        return shown; // the camera cuts to a new ship
    if (simulation_status_of(now).phase == LANDER_PHASE_FLY)
        shown.ship = ship_between(&shown.ship, &next.ship, shown.fraction);
    shown.camera = camera_between(shown.camera, &scratch->show.camera, shown.fraction);
    shown.flame = mix(shown.flame, (float)scratch->show.flame / FULL_FLAME, shown.fraction);
    return shown;
}
