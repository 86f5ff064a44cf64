#include "pilot/attitude.h"

#include "world/stick.h"

// The stick offers few tilts. They lie in rings: ring n starts about 32 √n counts from the centre
// and tilts by 11.25 √n degrees. Ring 0 is level, yet still points the nose.
enum { FIRST_RING_COUNTS = 32, LEVEL_COUNTS = 28 };
static const float FIRST_RING_TILT = 11.25F * DEGREE;

static const float STEEPEST = 86 * DEGREE, STEEPEST_WHEN_LOW = 60 * DEGREE;
static const float TILT_INERTIA = 0.35F; // stops the nose chattering between two rings
static const float FASTEST_TURN = 33.75F * DEGREE;
static const float LEVEL_BELOW = 0.8F, FREE_ABOVE = 1.9F; // heights
static const float LEVELLING_TICKS = 4;

static float steepest_safe(const flight *ship) {
    float soon = ship->height + lesser(ship->climb, 0) * LEVELLING_TICKS;
    if (ship->status->invasion) { // its slopes are steep enough to meet a dipped nose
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

lander_input attitude_stick(const flight *ship, attitude wanted) {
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

static float next_bearing(const flight *ship, float bearing) {
    float half_way = turn_between(ship->bearing, bearing) / 2;
    return ship->bearing + clamp(half_way, -FASTEST_TURN, FASTEST_TURN);
}

attitude attitude_for_push(const flight *ship, float bearing, float push, float lift) {
    float alignment = greater(cosine_of(turn_between(next_bearing(ship, bearing), bearing)), 0);
    float tilt = slope_angle(push * alignment * alignment, lift);
    return (attitude){bearing, tilt + TILT_INERTIA * (ship->tilt - tilt)};
}
