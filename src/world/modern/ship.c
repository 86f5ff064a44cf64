#include "world/modern/ship.h"

#include "world/scenery.h"

const ship_handling HANDLING[HANDLING_TABLES] = {{
    .size = {TILES(0.6), TILES(0.35)},
    .turn_at_rest = TURN(140),
    .turn_at_speed = TURN(110),
    .turn_growth = RATE(6.2),
    .turn_decay = RATE(15),
    .lean_rate = RATE(12),
    .push = PUSH(18),
    .brake = PUSH(17),
    .backing = PUSH(4),
    .boost = PUSH(9.5),
    .friction = PUSH(1.5),
    .drag = RATE(1.3),
    .grip = RATE(5),
    .carve = SHARE(0.8),
    .top_speed = SPEED(13.8),

    .ride = TILES(2.8),
    .hug = TILES(0.8),
    .ceiling = TILES(60),
    .foresight = 5,
    .climb = SPEED(7.5),
    .dive = SPEED(7),
    .ride_rise = SPEED(4.5),
    .ride_fall = SPEED(3),
    .hug_rise = SPEED(2.5),
    .touchdown = SPEED(0.4),
    .landing_speed = SPEED(3),
    .lift_rate = RATE(9),
    .height_gain = SHARE(3.5 / TICKS_A_SECOND),

    .skim_height = TILES(1.5),
    .skim_speed = SPEED(8),
    .earning = FULL_CHARGE / (3 * STEPS_A_SECOND),
    .spending = FULL_CHARGE / (2 * STEPS_A_SECOND),
    .least_charge = FULL_CHARGE / 6,

    .scrape = SPEED(2.5),
    .wreck = SPEED(9.5),
    .bounce = SHARE(0.45),
    .kept = SHARE(0.55),
}};

enum {
    NO_LEVEL = MODERN_SEA,
    FASTEST = 2 * TILE, // along any axis. A step is then shorter than the ship is tall
    FIRM_LEAN = ENTIRE / 4,
    COASTING_TICKS = 2, // in which a climb or a dive dies away
    LEAN_PITCH = QUARTER_TURN / 7,
};

modern_ship modern_ship_at(vec3 position, angle heading, bool is_parked) {
    return (modern_ship){.body = {.position = position, .heading = heading},
                         .level = is_parked ? NO_LEVEL : position.y,
                         .is_parked = is_parked};
}

// From -ENTIRE to ENTIRE.
static int32_t stick_share(uint16_t axis) {
    int32_t offset = min32(axis, LANDER_STICK_MAX) - LANDER_STICK_CENTRE;
    return clamp32(offset * ENTIRE / (LANDER_STICK_CENTRE - 1), -ENTIRE, ENTIRE);
}

static void steer(modern_ship *ship, const ship_handling *rules, int32_t stick, fixed speed) {
    int32_t haste = (int32_t)((int64_t)min32(speed, rules->top_speed) * ENTIRE / rules->top_speed);
    int32_t wanted = portion(closed_on(rules->turn_at_rest, rules->turn_at_speed, haste), stick);
    bool is_growing = wanted > ship->turn ? ship->turn >= 0 : ship->turn <= 0;
    ship->turn = closed_on(ship->turn, wanted, is_growing ? rules->turn_growth : rules->turn_decay);
    ship->body.heading += (angle)(ship->turn / TICK_STEPS);
}

static fixed engine_push(const modern_ship *ship, const ship_handling *rules, fixed forward) {
    fixed backwards = forward > 0 ? rules->brake : rules->backing;
    return portion(ship->lean > 0 ? rules->push : backwards, ship->lean) +
           (ship->is_boosting ? rules->boost : 0);
}

// Its wings and its drag work on its way through the air.
static void fly_level(modern_ship *ship, const ship_handling *rules, int32_t stick, vec3 wind) {
    vec3 way = vec_sub(ship->body.velocity, wind);
    fixed speed = level_size(way);
    vec3 nose = heading_direction(ship->body.heading);
    vec3 right = to_the_right_of(nose);
    fixed forward = vec_along(way, nose);
    fixed sideways = vec_along(way, right);
    ship->lean = closed_on(ship->lean, ship->is_boosting ? ENTIRE : stick, rules->lean_rate);

    fixed slip = portion(sideways, rules->grip);
    fixed gain = engine_push(ship, rules, forward) - portion(forward, rules->drag);
    // Taking `slip` off the side takes about slip * sideways / speed off the whole.
    if (forward > 0 && speed > 0)
        gain += portion((fixed)((int64_t)slip * sideways / speed), rules->carve);
    if (magnitude(stick) < ENTIRE / 16)
        gain -= clamp32(forward, -rules->friction, rules->friction);
    slip += portion(sideways, rules->drag);
    ship->body.velocity =
        vec_add(ship->body.velocity, vec_sub(vec_portion(nose, gain), vec_portion(right, slip)));
}

// Rates of descent here are a tick's, and so negative for a climb. It rides up nothing steep.
static fixed riding_rate(const modern_ship *ship, const ship_handling *rules,
                         const surroundings *around, fixed floor, fixed drop) {
    vec3 ahead =
        vec_add(ship->body.position, vec_portion(ship->body.velocity, rules->foresight * ENTIRE));
    fixed ground = relief_altitude(around->land, ahead.x, ahead.z);
    ground = ground > ship->body.position.y ? min32(floor, ground) : floor;
    fixed goal = min32(ship->level, ground - max32(rules->ride, drop + TILE + TILE / 4));
    return clamp32(portion(goal - ship->body.position.y, rules->height_gain),
                   is_on_cliff(around->land, ship->body.position) ? 0 : -rules->ride_rise,
                   rules->ride_fall);
}

// With a load, it is the load that comes gently down.
static fixed sinking_rate(const ship_handling *rules, fixed height, fixed drop, bool lands) {
    if (drop > 0 && height > drop)
        return min32(3 * rules->touchdown + portion(height - drop, rules->height_gain),
                     rules->dive);
    if (lands)
        return min32(rules->touchdown + portion(height - rules->size.height, rules->height_gain),
                     rules->dive);
    return clamp32(portion(height - rules->hug, rules->height_gain), -rules->hug_rise, rules->dive);
}

static void fly_upright(modern_ship *ship, const ship_handling *rules, uint8_t buttons,
                        const surroundings *around, ship_burden burden, fixed floor, bool lands) {
    fixed y = ship->body.position.y;
    fixed *rate = &ship->body.velocity.y;
    fixed wanted;
    if (buttons & LANDER_THRUST)
        wanted = -(fixed)((int64_t)rules->climb * ENTIRE / (ENTIRE + burden.mass));
    else if (buttons & LANDER_HOVER)
        wanted = sinking_rate(rules, floor - y, burden.drop, lands);
    else
        wanted = riding_rate(ship, rules, around, floor, burden.drop);
    wanted = max32(wanted, portion(MODERN_SEA - rules->ceiling - y, rules->height_gain));
    *rate = closed_on(*rate, wanted, rules->lift_rate);
    if (buttons & (LANDER_THRUST | LANDER_HOVER)) {
        fixed stop = y + COASTING_TICKS * *rate;
        ship->level = floor - stop > rules->ride ? stop : NO_LEVEL;
    }
}

// A boost lasts while it is held and there is charge. One that is still held comes again once
// the charge has stopped rising. Letting go spills some, so that tapping gains nothing on holding.
static void use_charge(modern_ship *ship, const ship_handling *rules, bool boosts) {
    if (ship->is_boosting && !boosts)
        ship->charge = max32(ship->charge - rules->least_charge, 0);
    ship->has_run_dry =
        boosts && ship->charge < (ship->is_skimming ? FULL_CHARGE : rules->least_charge) &&
        (ship->has_run_dry || (ship->is_boosting && ship->charge < rules->spending));
    ship->is_boosting = boosts && !ship->has_run_dry &&
                        ship->charge >= (ship->is_boosting ? rules->spending : rules->least_charge);
    ship->charge = min32(ship->charge + ship->is_skimming * rules->earning -
                             ship->is_boosting * rules->spending,
                         FULL_CHARGE);
}

void modern_ship_stagger(modern_ship *ship, const ship_handling *rules) {
    ship->body.velocity.x = portion(ship->body.velocity.x, rules->kept);
    ship->body.velocity.z = portion(ship->body.velocity.z, rules->kept);
    ship->charge = ship->is_boosting = 0;
}

// One that is parked stays where it is.
bool modern_ships_bump(modern_ship *one, modern_ship *other, const ship_handling *rules) {
    vec3 way = vec_sub(other->body.position, one->body.position);
    if (magnitude(way.y) > TILE || level_size(way) > TILES(1.6))
        return false;
    way.y = 0;
    vec3 apart = vec_direction(way, vec_size(way));
    fixed closing = vec_along(vec_sub(one->body.velocity, other->body.velocity), apart);
    vec3 shove = vec_portion(apart, portion(max32(closing, 0), SHARE(0.9)));
    if (!one->is_parked)
        one->body.velocity = vec_sub(one->body.velocity, shove);
    if (!other->is_parked)
        other->body.velocity = vec_add(other->body.velocity, shove);
    return closing > rules->scrape;
}

bool modern_ship_meets_scenery(const modern_ship *ship, const relief *land, const uint8_t *map,
                               vec3 *foot) {
    vec3 place = ship->body.position;
    *foot = (vec3){tile_start(place.x) + TILE / 2, 0, tile_start(wrap_add(place.z, TILE / 2))};
    if (!scenery_is_standing(map[scenery_cell(foot->x, foot->z)]))
        return false;
    foot->y = relief_altitude(land, foot->x, foot->z);
    return foot->y - place.y < SCENERY_HEIGHT;
}

static step_fate meet(modern_ship *ship, const ship_handling *rules, contact met, bool lands) {
    if (met.impact >= rules->wreck)
        return IS_WRECKED;
    if (met.impact > rules->scrape) {
        modern_ship_stagger(ship, rules);
        return GLANCES_OFF;
    }
    if (!met.is_made || !lands || met.normal.y > -SHARE(0.94))
        return FLIES_ON;
    ship->is_parked = true;
    ship->level = NO_LEVEL;
    return TOUCHES_DOWN;
}

static fixed limited(fixed speed) {
    return clamp32(speed, -FASTEST, FASTEST);
}

step_fate modern_ship_step(modern_ship *ship, const ship_handling *rules, lander_input input,
                           const surroundings *around, ship_burden burden) {
    lander_ship *body = &ship->body;
    int32_t lean = stick_share(input.y);
    bool leaves = lean > FIRM_LEAN || input.buttons & LANDER_THRUST;
    ship->is_parked &= !leaves;
    if (ship->is_parked) {
        body->velocity = (vec3){0, 0, 0};
        ship->lean = closed_on(ship->lean, 0, rules->lean_rate);
    }
    fixed speed = level_size(body->velocity);
    steer(ship, rules, stick_share(input.x), speed);
    body->pitch = (angle)(portion(LEAN_PITCH, ship->lean) + 20 * body->velocity.y);
    if (ship->is_parked)
        return FLIES_ON;

    fixed floor = floor_under(around, body->position, rules->size.side);
    bool lands = input.buttons & LANDER_HOVER && !leaves && !ship->is_boosting &&
                 speed < rules->landing_speed && floor < MODERN_SEA &&
                 floor == floor_under(around, body->position, 0); // and not a wing alone
    ship->is_skimming =
        speed > rules->skim_speed &&
        is_blocked(around, body->position, (body_size){rules->skim_height, rules->skim_height});
    use_charge(ship, rules, input.buttons & LANDER_BOOST);
    fly_level(ship, rules, lean, around->wind);
    fly_upright(ship, rules, input.buttons, around, burden, floor, lands);
    body->velocity =
        (vec3){limited(body->velocity.x), limited(body->velocity.y), limited(body->velocity.z)};
    return meet(ship, rules,
                body_move(around, &body->position, &body->velocity, rules->size, rules->scrape,
                          rules->bounce),
                lands);
}

void modern_ship_transfer(transfer *stream, modern_ship *ship) {
    TRANSFER_ANY(stream, ship->body.position.x);
    TRANSFER_WITHIN(stream, ship->body.position.y, -80 * TILE, MODERN_SEA);
    TRANSFER_ANY(stream, ship->body.position.z);
    TRANSFER_WITHIN(stream, ship->body.velocity, -2 * FASTEST, 2 * FASTEST);
    TRANSFER_ANY(stream, ship->body.pitch);
    TRANSFER_ANY(stream, ship->body.heading);
    TRANSFER_WITHIN(stream, ship->turn, -TURN(360), TURN(360));
    TRANSFER_WITHIN(stream, ship->lean, -ENTIRE, ENTIRE);
    TRANSFER_WITHIN(stream, ship->level, -90 * TILE, MODERN_SEA);
    TRANSFER_WITHIN(stream, ship->charge, 0, FULL_CHARGE);
    TRANSFER_FLAG(stream, ship->is_parked);
    TRANSFER_FLAG(stream, ship->is_boosting);
    TRANSFER_FLAG(stream, ship->is_skimming);
    TRANSFER_FLAG(stream, ship->has_run_dry);
}
