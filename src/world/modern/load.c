#include "world/modern/load.h"

#include "world/modern/hazards.h"

const load_traits LOADS[LOAD_KINDS] = {
    [LOAD_CRATE] = {SHARE(0.35), SPEED(9), SHARE(0.2), RATE(5), false},
    [LOAD_BOULDER] = {SHARE(0.6), 0, SHARE(0.3), RATE(2), false},
    [LOAD_BALL] = {SHARE(0.8), 0, SHARE(0.3), RATE(1.5), false},
    [LOAD_PERSON] = {SHARE(0.05), 0, 0, RATE(5), false},
    [LOAD_BELL] = {SHARE(1.3), 0, SHARE(0.1), RATE(5), true},
};

enum { FASTEST = 2 * TILE, OLDEST = 60 * STEPS_A_SECOND };

bool load_is_in_reach(const slung_load *load, vec3 ship) {
    vec3 way = vec_sub(load->position, ship);
    return way.y > -LOAD_RADIUS && vec_size(way) <= LINE_LENGTH;
}

bool load_can_be_hooked(const slung_load *load, const lander_ship *ship) {
    return load_is_in_reach(load, ship->position) && level_size(ship->velocity) < HOOKING_SPEED;
}

bool load_draws(const slung_load *load, const lander_ship *ship, lander_input input, vec3 *way) {
    enum { REACH = 6 * TILE };
    vec3 gap = vec_sub(load->position, ship->position);
    fixed distance = level_size(gap);
    if (magnitude(input.y - LANDER_STICK_CENTRE) > LANDER_STICK_CENTRE / 4 ||
        level_size(ship->velocity) >= HOOKING_SPEED || !within(gap.y, REACH) ||
        !within(distance - TILE, REACH - TILE))
        return false;
    *way = vec_direction((vec3){gap.x, 0, gap.z}, distance);
    return true;
}

ship_burden load_burden(const slung_load *load) {
    if (load->state != LOAD_HANGS || load->kind == LOAD_PERSON)
        return (ship_burden){0};
    return (ship_burden){LINE_LENGTH + LOAD_RADIUS, LOADS[load->kind].mass};
}

// A person climbs it.
static fixed line_length(const slung_load *load) {
    if (load->kind != LOAD_PERSON)
        return LINE_LENGTH;
    return LINE_LENGTH - (LINE_LENGTH - TILE) / CLIMBING_STEPS * min32(load->age, CLIMBING_STEPS);
}

static vec3 limited(vec3 v) {
    return (vec3){clamp32(v.x, -FASTEST, FASTEST), clamp32(v.y, -FASTEST, FASTEST),
                  clamp32(v.z, -FASTEST, FASTEST)};
}

// The line takes away whatever speed apart would stretch it in this step, and so only ever loses
// energy. A stretch that is already there is drawn in gently. The engine bears the weight, so the
// ship feels only the level part of the pull.
void load_pull(slung_load *load, lander_ship *ship) {
    vec3 way = vec_sub(load->position, ship->position);
    fixed length = vec_size(way);
    vec3 outwards = vec_direction(way, length);
    fixed slack = clamp32(line_length(load) - length, -2 * TILE, LINE_LENGTH);
    fixed allowed = slack > 0 ? slack * TICK_STEPS : slack / 2;
    fixed excess = vec_along(vec_sub(load->velocity, ship->velocity), outwards) - allowed;
    if (excess <= 0)
        return;
    int32_t mass = LOADS[load->kind].mass;
    vec3 level = {outwards.x, 0, outwards.z};
    fixed change =
        (fixed)((int64_t)excess * ENTIRE / (ENTIRE + portion(mass, vec_along(level, level))));
    load->velocity = vec_sub(load->velocity, vec_portion(outwards, change));
    ship->velocity = limited(vec_add(ship->velocity, vec_portion(level, portion(change, mass))));
}

void load_fall(vec3 *velocity) {
    velocity->y += LOAD_GRAVITY;
    *velocity = vec_sub(*velocity, vec_portion(*velocity, RATE(0.3)));
}

contact load_step(slung_load *load, lander_ship *ship, const surroundings *around) {
    const load_traits *traits = &LOADS[load->kind];
    load->age = min32(load->age + 1, OLDEST);
    load_fall(&load->velocity);
    if (load->state == LOAD_HANGS) {
        load->velocity =
            vec_sub(load->velocity, vec_portion(vec_sub(load->velocity, ship->velocity),
                                                RATE(0.5))); // a swing dies away
        load->velocity = vec_add(load->velocity, vec_portion(around->wind, WIND_GRIP));
        load_pull(load, ship);
    }
    load->velocity = limited(load->velocity);
    contact met = body_move(around, &load->position, &load->velocity,
                            (body_size){LOAD_RADIUS, LOAD_RADIUS}, SPEED(2), traits->bounce);
    if (met.is_made && met.normal.y < -ENTIRE / 2)
        load->velocity = vec_sub(load->velocity, vec_portion(load->velocity, traits->friction));
    return met;
}

void load_transfer(transfer *stream, slung_load *load) {
    TRANSFER_NARROW(stream, load_kind, load->kind, 0, LOAD_KINDS - 1);
    TRANSFER_NARROW(stream, load_phase, load->state, 0, LOAD_PHASES - 1);
    TRANSFER_ANY(stream, load->position.x);
    TRANSFER_WITHIN(stream, load->position.y, -110 * TILE, MODERN_SEA);
    TRANSFER_ANY(stream, load->position.z);
    TRANSFER_WITHIN(stream, load->velocity, -2 * FASTEST, 2 * FASTEST);
    TRANSFER_WITHIN(stream, load->age, 0, OLDEST);
}
