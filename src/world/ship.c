#include "world/ship.h"

enum { THRUST_SPARKS = 8, HOVER_SPARKS = 2, UNIT_TO_TILE_BITS = 7 };

enum { BELLY = 5 * TILE / 16, WING_TIP = 6 * TILE / 5, TENTH = TILE / 10, FIFTH = TILE / 5 };
const vec3 SHIP_HULL[SHIP_HULL_POINTS] = {
    {TILE, BELLY, TILE / 2}, // the nose
    {TILE, BELLY, -TILE / 2},       {0, 5 * TILE / 128, WING_TIP},
    {0, 5 * TILE / 128, -WING_TIP}, {-9 * TILE / 10, BELLY, 0}, // the tail
    {-TENTH, -15 * TILE / 32, 0},                               // the top
    {TILE / 3, BELLY, TILE / 4},                                // the engine
    {TILE / 3, BELLY, -TILE / 4},   {-FIFTH, BELLY, 0},
};

lander_ship ship_on_pad(const terrain *land) {
    fixed middle = land->pad_size / 2;
    // A pitch of 0 would equal the centred stick's target, and lurch: see pitch_gap.
    return (lander_ship){.position = {middle, land->pad_level - SHIP_LEGS, middle}, .pitch = 1};
}

uint8_t ship_burn(const lander_ship *ship, lander_input input, int32_t fuel) {
    if (fuel == 0)
        return 0;
    int engines = ship->position.y < SHIP_CEILING ? 0 : LANDER_THRUST | LANDER_HOVER;
    return (uint8_t)(input.buttons & (engines | LANDER_FIRE));
}

// Quirk: thrust acts before the move and hover after it, so hover answers a tick later.
void ship_move(lander_ship *ship, vec3 belly, uint8_t burn, fixed gravity) {
    ship->velocity = vec_sub(ship->velocity, vec_shrink(ship->velocity, SHIP_DRAG_BITS));
    if (burn & LANDER_THRUST)
        ship->velocity = vec_sub(ship->velocity, vec_shrink(belly, SHIP_THRUST_BITS));
    ship->position = vec_add(ship->position, ship->velocity);
    if (burn & LANDER_HOVER)
        ship->velocity = vec_sub(ship->velocity, vec_shrink(belly, SHIP_HOVER_BITS));
    ship->velocity.y = wrap_add(ship->velocity.y, gravity);
}

ship_fate ship_meet_ground(lander_ship *ship, const terrain *land, const uint8_t map[MAP_CELLS]) {
    vec3 middle = ship->position;
    fixed floor = terrain_altitude(land, middle.x, middle.z) - SHIP_LEGS;
    if (scenery_reaches(middle.y, floor) &&
        scenery_is_standing(map[scenery_cell(middle.x, middle.z)]))
        return SHIP_CRASHES;
    if (middle.y <= floor)
        return SHIP_FLIES_ON;
    if (!terrain_is_pad(land, middle.x, middle.z))
        return SHIP_CRASHES;
    // A fast arrival on the pad is left to the hull, and may yet be survived.
    if (ship_speed(ship) >= SHIP_LANDING_SPEED)
        return SHIP_FLIES_ON;
    ship->position.y = floor;
    ship->velocity = (vec3){0, 0, 0};
    return SHIP_LANDS;
}

// At rest, the ship gains one tick of gravity between one landing and the next.
bool ship_is_parked(const lander_ship *ship, const terrain *land, fixed gravity) {
    vec3 position = ship->position;
    vec3 velocity = ship->velocity;
    return position.y == land->pad_level - SHIP_LEGS &&
           terrain_is_pad(land, position.x, position.z) && velocity.x == 0 && velocity.z == 0 &&
           velocity.y >= 0 && velocity.y <= gravity;
}

// Particles start one step back from where they are meant to appear, as this tick still moves them.
static vec3 one_tile_along(const lander_ship *ship, vec3 direction, vec3 velocity) {
    return vec_add(vec_sub(ship->position, velocity), vec_shrink(direction, UNIT_TO_TILE_BITS));
}

void ship_blow_exhaust(const lander_ship *ship, vec3 belly, uint8_t burn,
                       const particle_pool *pool) {
    if (!(burn & (LANDER_THRUST | LANDER_HOVER)))
        return;
    vec3 jet = vec_add(ship->velocity, vec_shrink(belly, UNIT_TO_TILE_BITS));
    vec3 velocity = vec_shrink(jet, 1);
    int sparks = burn & LANDER_THRUST ? THRUST_SPARKS : HOVER_SPARKS;
    emit_exhaust(pool, one_tile_along(ship, belly, velocity), velocity, sparks);
}

void ship_shoot(const lander_ship *ship, vec3 aim, const particle_pool *pool) {
    vec3 velocity = vec_add(ship->velocity, vec_shrink(aim, SHIP_MUZZLE_SPEED_BITS));
    emit_bullet(pool, one_tile_along(ship, aim, velocity), velocity);
}

// How the stick turns the ship.

enum { STICK_SCALE_BITS = 22, LARGEST_GAP = 3 << 28 /* 67.5 degrees */ };

// w * w / 2^32, using only the top 8 bits of one factor.
static uint32_t rough_square(uint32_t w) {
    return (w >> 24) * (w >> 8);
}

polar stick_polar(int x, int y) {
    int32_t right = wrap_shift_left(x - LANDER_STICK_CENTRE, STICK_SCALE_BITS);
    int32_t near = wrap_shift_left(LANDER_STICK_CENTRE - y, STICK_SCALE_BITS);
    uint32_t u = magnitude(right);
    uint32_t v = magnitude(near);

    // Mirror the stick into the first octant, where the table applies, and the angle back out.
    // Quirk: y = 0 overflows `near`, so the very bottom of the stick counts as the top.
    uint32_t octant = (right < 0 ? 3U : 0U) ^ (near < 0 ? 7U : 0U) ^ (u < v ? 1U : 0U);
    angle from_axis = ARCTAN_TABLE[u < v ? ratio(u, v, 7) : ratio(v, u, 7)];
    return (polar){
        .radius = ROOT_TABLE[(rough_square(u) + rough_square(v)) >> 22],
        .direction = octant % 2 == 0 ? octant * EIGHTH_TURN + from_axis
                                     : (octant + 1) * EIGHTH_TURN - from_axis,
    };
}

angle stick_pitch(uint32_t radius) {
    return 2 * (radius < QUARTER_TURN ? radius : QUARTER_TURN - 1);
}

static int32_t heading_gap(angle heading, angle target) {
    return clamp32((int32_t)(heading - target), -LARGEST_GAP - 1, LARGEST_GAP);
}

// Quirk: a gap of exactly 0 is taken for the largest one, so the ship lurches by 34 degrees
// when its pitch catches up with a stick held still.
static int32_t pitch_gap(angle pitch, angle target) {
    int32_t gap = (int32_t)(pitch - target);
    if ((int32_t)pitch > (int32_t)target)
        return min32(gap, LARGEST_GAP);
    return gap >= -LARGEST_GAP && gap < 0 ? gap : -LARGEST_GAP - 1;
}

void stick_steer(lander_ship *ship, lander_input input) {
    polar stick = stick_polar(min32(input.x, LANDER_STICK_MAX), min32(input.y, LANDER_STICK_MAX));
    ship->pitch -= (angle)(pitch_gap(ship->pitch, stick_pitch(stick.radius)) >> 1);
    ship->heading -= (angle)(heading_gap(ship->heading, stick.direction) >> 1);
}
