#include "pilot/flight.h"

#include "modes/original/rules.h"
#include "world/ship.h"

#define RADIANS_PER_UNIT (HALF_TURN / 0x1p31F)

static const mode_assist PLAIN_ASSIST = {0};

const mode_assist *const MODE_ASSISTS[MODE_COUNT] = {
    [MODE_ORIGINAL] = &PLAIN_ASSIST,
    [MODE_CHALLENGE] = &PLAIN_ASSIST,
    [MODE_INVASION] = &INVASION_ASSIST,
    [MODE_MODERN] = &PLAIN_ASSIST,
};

// Wraps, as the game's lengths and angles do.
static int32_t wrapped(float units) {
    return (int32_t)(uint32_t)(int64_t)units;
}

// The game's headings run clockwise, seen from above.
float bearing_of_heading(angle heading) {
    return -(float)(int32_t)heading * RADIANS_PER_UNIT;
}

angle heading_of_bearing(float bearing) {
    return (angle)wrapped(-bearing / RADIANS_PER_UNIT);
}

vec3 flight_ground_under(const flight_state *ship, flat offset) {
    vec3 place = ship->status->ship.position;
    place.x = wrap_add(place.x, wrapped(offset.x * (float)TILE));
    place.z = wrap_add(place.z, wrapped(offset.z * (float)TILE));
    place.y = status_altitude(ship->status, place);
    return place;
}

float flight_height_over(const flight_state *ship, flat offset) {
    return in_tiles(flight_ground_under(ship, offset).y) - in_tiles(ship->status->ship.position.y);
}

flight_state flight_state_of(const simulation_status *status) {
    const lander_ship *ship = &status->ship;
    flight_state seen = {
        .status = status,
        .mode = MODE_ASSISTS[status->mode],
        .place = {in_tiles(ship->position.x), in_tiles(ship->position.z)},
        .velocity = {in_tiles(ship->velocity.x), in_tiles(ship->velocity.z)},
        .climb = -in_tiles(ship->velocity.y),
        .tilt = (float)(int32_t)ship->pitch * RADIANS_PER_UNIT,
        .bearing = bearing_of_heading(ship->heading),
        .gravity = in_tiles(max32(status->gravity, 1)),
    };
    seen.height = flight_height_over(&seen, (flat){0, 0});
    return seen;
}

// The way back to the pad, and the fuel that it takes.

// A part of the pad, as its margins from the edges. Rockets stand on the last tile to the right.
typedef struct {
    flat low, high;
} margins;
static const margins WHOLE = {{0, 0}, {0, 0}};
static const margins MIDDLE = {{3, 3}, {3.5F, 3}};
static const margins CLEAR = {{1.3F, 1.3F}, {1.7F, 1.3F}};

static const float DESCENT_TICKS_PER_TILE = 12;
static const float MANOEUVRE_TICKS = 150; // to turn round, brake and set down
static const float TILT_AND_HILLS = 1.2F; // what they add to the fuel used

// Gravity may rise on the way: by a step as the score grows, or all the way if it runs out.
enum { GRAVITY_STEP = GRAVITY_MEDIUM - GRAVITY_LIGHT, NEARLY_IN_DEBT = 100 };

static flat way_into(const flight_state *ship, margins part, flat place) {
    float size = in_tiles(ship->status->terrain->pad_size);
    return (flat){clamp(place.x, part.low.x, size - part.high.x) - place.x,
                  clamp(place.z, part.low.z, size - part.high.z) - place.z};
}

static bool is_clear(const flight_state *ship, flat place) {
    return flat_length(way_into(ship, CLEAR, place)) == 0;
}

flat home_offset(const flight_state *ship) {
    return way_into(ship, MIDDLE, ship->place);
}

// 0 anywhere on the pad.
static float home_distance_from_edge(const flight_state *ship, flat place) {
    return flat_length(way_into(ship, WHOLE, place));
}

bool home_is_below(const flight_state *ship) {
    float ticks = DESCENT_TICKS_PER_TILE * lesser(ship->height, 2);
    return is_clear(ship, ship->place) &&
           is_clear(ship, flat_add(ship->place, flat_scale(ship->velocity, ticks)));
}

static fixed worst_gravity(const flight_state *ship) {
    const simulation_status *status = ship->status;
    if (ship->mode->has_fixed_gravity)
        return status->gravity;
    return status->score < NEARLY_IN_DEBT ? GRAVITY_HEAVY
                                          : min32(status->gravity + GRAVITY_STEP, GRAVITY_HEAVY);
}

int32_t home_fuel(const flight_state *ship) {
    fixed gravity = worst_gravity(ship);
    float fuel_per_tick = LANDER_THRUST * in_tiles(gravity) / THRUST * TILT_AND_HILLS;
    float ticks =
        greater(flat_length(home_offset(ship)) / HOMING_SPEED, ship->height / GENTLE_SINK);
    return (int32_t)(fuel_per_tick * (ticks + MANOEUVRE_TICKS));
}

bool home_has_filled_tank(const flight_state *ship) {
    return ship->status->fuel + REFUEL_STEP >= LANDER_FULL_TANK;
}

// Holding a height.

static const float LOOK_AHEAD_TICKS[] = {5, 10, 16, 24};
static const float FASTEST_CLIMB = 0.4F;
static const float TOUCHDOWN_SINK = 0.02F;
static const float FLARE = 0.06F; // the sink that each tile of height allows

// The pad ends in cliffs up to 1.7 tiles high, too sudden to climb. So it is taken to have a
// ledge that is wider than the hull, and then a slope.
static const float PAD_LEDGE = 1, PAD_SLOPE = 0.4F;

static float height_after(const flight_state *ship, float ticks) {
    flat offset = flat_scale(ship->velocity, ticks);
    float beyond =
        greater(home_distance_from_edge(ship, flat_add(ship->place, offset)) - PAD_LEDGE, 0);
    float over_pad =
        in_tiles(ship->status->terrain->pad_level) - in_tiles(ship->status->ship.position.y);
    return lesser(flight_height_over(ship, offset), over_pad + PAD_SLOPE * beyond);
}

// Only gravity can stop a climb, and while the ship coasts upwards it cannot be steered. So the
// climb is kept to what half of gravity would stop.
static float climb_to_gain(const flight_state *ship, float gain, float ticks) {
    if (gain < 0)
        return gain / LOOK_AHEAD_TICKS[0];
    return lesser(gain / ticks, sqrtf(ship->gravity * gain));
}

// A cliff must be climbed whatever it costs in steering.
static float climb_to_clear_cliff(const flight_state *ship) {
    float climb = -INFINITY;
    for (int i = 0; i < 2; i++) {
        float ticks = LOOK_AHEAD_TICKS[i];
        climb = greater(climb, (LOWEST_SAFE_HEIGHT - height_after(ship, ticks)) / ticks);
    }
    return climb;
}

float climb_to_hold(const flight_state *ship, float height) {
    float climb = climb_to_gain(ship, height - height_after(ship, 0), LOOK_AHEAD_TICKS[0]);
    for (size_t i = 0; i < sizeof LOOK_AHEAD_TICKS / sizeof *LOOK_AHEAD_TICKS; i++) {
        float ticks = LOOK_AHEAD_TICKS[i];
        climb = greater(climb, climb_to_gain(ship, height - height_after(ship, ticks), ticks));
    }
    if (ship->mode->has_cliffs)
        return greater(lesser(climb, FASTEST_CLIMB), climb_to_clear_cliff(ship));
    return lesser(climb, FASTEST_CLIMB);
}

float climb_to_land(const flight_state *ship) {
    float drop = greater(ship->height - in_tiles(SHIP_LEGS), 0);
    return -(TOUCHDOWN_SINK + FLARE * drop);
}

bool slow_enough_to_land(const flight_state *ship) {
    // The sink is greatest just before a pulse, and the game adds gravity before it judges.
    float sink = TOUCHDOWN_SINK + THRUST / 2 + ship->gravity;
    return fabsf(ship->velocity.x) + fabsf(ship->velocity.z) + sink < in_tiles(SHIP_LANDING_SPEED);
}

uint8_t engines_for(const flight_state *ship, float climb) {
    float pulse = THRUST * cosine_of(ship->tilt);
    float shortfall = climb - ship->climb * (1 - DRAG);
    if (pulse <= 0 || shortfall < pulse / 2)
        return 0;
    return shortfall > 3 * THRUST ? LANDER_THRUST | LANDER_HOVER : LANDER_THRUST;
}

// Finding the stick position that gives a wanted attitude.

// The stick offers few tilts. They lie in rings: ring n starts about 32 √n counts from the centre
// and tilts by 11.25 √n degrees. Ring 0 is level, yet still points the nose.
enum { FIRST_RING_COUNTS = 32, LEVEL_COUNTS = 28 };
static const float FIRST_RING_TILT = 11.25F * DEGREE;

static const float STEEPEST = 86 * DEGREE, STEEPEST_WHEN_LOW = 60 * DEGREE;
static const float TILT_INERTIA = 0.35F; // stops the nose chattering between two rings
static const float FASTEST_TURN = 33.75F * DEGREE;
static const float LEVEL_BELOW = 0.8F, FREE_ABOVE = 1.9F; // heights
static const float LEVELLING_TICKS = 4;

static float steepest_safe(const flight_state *ship) {
    float soon = ship->height + lesser(ship->climb, 0) * LEVELLING_TICKS;
    if (ship->mode->has_cliffs) {
        flat ahead = flat_scale(ship->velocity, LEVELLING_TICKS);
        soon = lesser(soon, flight_height_over(ship, ahead) + ship->climb * LEVELLING_TICKS / 2);
    }
    return soon > FREE_ABOVE ? STEEPEST
                             : STEEPEST_WHEN_LOW * linearstep(LEVEL_BELOW, FREE_ABOVE, soon);
}

static float ring_tilt(int ring) {
    return FIRST_RING_TILT * sqrtf((float)ring);
}

static int nearest_ring(float tilt) {
    int below = (int)(tilt * tilt / (FIRST_RING_TILT * FIRST_RING_TILT));
    return below + (2 * tilt > ring_tilt(below) + ring_tilt(below + 1));
}

static lander_input stick_towards(flat direction, int counts) {
    flat offset = flat_scale(direction, (float)counts);
    return (lander_input){.x = (uint16_t)(LANDER_STICK_CENTRE + lrintf(offset.x)),
                          .y = (uint16_t)(LANDER_STICK_CENTRE + lrintf(offset.z))};
}

static int32_t pitch_asked(lander_input stick) {
    return (int32_t)stick_pitch(stick_polar(stick.x, stick.y).radius);
}

static int32_t ring_pitch(int ring) {
    return (int32_t)stick_pitch(ROOT_TABLE[ring]);
}

// The game rounds the stick's radius down, so search outwards from where the ring should start.
static lander_input stick_reaching(flat direction, int ring, int32_t least_pitch) {
    int counts = ring == 0 ? LEVEL_COUNTS : (int)(FIRST_RING_COUNTS * sqrtf((float)ring));
    while (pitch_asked(stick_towards(direction, counts)) < least_pitch)
        counts++;
    return stick_towards(direction, counts);
}

lander_input attitude_stick(const flight_state *ship, attitude wanted) {
    int ring = nearest_ring(clamp(wanted.tilt, 0, steepest_safe(ship)));
    flat direction = flat_towards(wanted.bearing);
    lander_input stick = stick_reaching(direction, ring, ring_pitch(ring));

    // A pitch that rises to its target meets it and jumps; one that falls stops just short for
    // ever. So the last step up overshoots a little, and the ship settles from above.
    int32_t target = pitch_asked(stick);
    int64_t shortfall = (int64_t)target - (int32_t)ship->status->ship.pitch;
    bool last_step = shortfall >= 0 && shortfall < (ring_pitch(ring + 1) - ring_pitch(ring)) / 2;
    return last_step ? stick_reaching(direction, ring, target + 1) : stick;
}

static float next_bearing(const flight_state *ship, float bearing) {
    float half_way = turn_between(ship->bearing, bearing) / 2;
    return ship->bearing + clamp(half_way, -FASTEST_TURN, FASTEST_TURN);
}

attitude attitude_for_push(const flight_state *ship, float bearing, float push, float lift) {
    float alignment = greater(cosine_of(turn_between(next_bearing(ship, bearing), bearing)), 0);
    float tilt = slope_angle(push * alignment * alignment, lift);
    return (attitude){bearing, tilt + TILT_INERTIA * (ship->tilt - tilt)};
}
