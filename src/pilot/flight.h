// The ship as its pilot sees it: in tiles, ticks and radians, with heights measured UP.
#ifndef LANDER_PILOT_FLIGHT_H
#define LANDER_PILOT_FLIGHT_H

#include "maths/real.h"
#include "modes/simulation.h"
#include "world/ship.h"

#define DRAG (1.0F / (1 << SHIP_DRAG_BITS))                      // of the velocity, each tick
#define THRUST (0x1p31F / (float)TILE / (1 << SHIP_THRUST_BITS)) // the speed that one tick adds
#define TOP_SPEED 0.36F           // of the full assist, with the stick right over
#define SPRINT_SPEED 0.72F        // once it has been held there
#define WIDEST_LOCK (28 * DEGREE) // how far from the nose the assist lets a target stray

typedef struct {
    vec3 position;
    float lowest;     // the ship flies no lower than this, in tiles above it
    bool is_in_reach; // of the gun
} gun_target;

// What the assists must know of a mode. All zero suits the rules of 1987.
typedef struct {
    uint8_t weapons;        // buttons that cost no points, and so pass through any assist
    bool has_cliffs;        // its slopes are steep enough to meet a dipped nose
    bool has_fixed_gravity; // or else that grows with the score

    // These two are for a gun that aims itself. The first finds its lock or, if it `may_turn`, the
    // enemy that is most worth turning round for. The second tells whether a sprint on a bearing
    // would soon overshoot one.
    bool (*find_target)(const simulation_status *status, bool may_turn, gun_target *target);
    bool (*has_target_ahead)(const simulation_status *status, float bearing);

    // For a mode in which fuel can be found in the air: whether the ship has no more need of it.
    bool (*is_done_with_fuel)(const simulation_status *status);

    // Whether the ship should go back to its cruising height at this tick.
    bool (*resets_height)(const simulation_status *status);

    // How an attacker wrecked the ship, as in "A guard got you". See CRASH_NO_SHIELD.
    const char *(*name_blow)(int attacker);
} mode_assist;

extern const mode_assist INVASION_ASSIST;
extern const mode_assist *const MODE_ASSISTS[MODE_COUNT];

typedef struct {
    const simulation_status *status;
    const mode_assist *mode;
    flat place; // from the pad's corner, the short way round
    flat velocity;
    float height; // of the ship's middle over the ground
    float climb;
    float tilt, bearing; // of the nose
    float gravity;
} flight_state;

flight_state flight_state_of(const simulation_status *status);

static inline flat flight_way_to(const flight_state *ship, vec3 place) {
    return flat_between(ship->status->ship.position, place);
}

// The ground at some distance from the ship, and the ship's present height over that.
vec3 flight_ground_under(const flight_state *ship, flat offset);
float flight_height_over(const flight_state *ship, flat offset);

float bearing_of_heading(angle heading);
angle heading_of_bearing(float bearing);

// With these, no pilot calls on libm for an angle, so each flies alike on every platform.
static inline float cosine_of(float radians) {
    return flat_towards(radians).x;
}

static inline float slope_angle(float rise, float run) {
    return flat_bearing((flat){run, rise});
}

#define HOMING_SPEED 0.42F
#define GENTLE_SINK 0.16F

// From the ship to the nearest point of the middle of the pad.
flat home_offset(const flight_state *ship);

// Whether the ship is over the pad, with its hull clear of the edges and the rockets, and will
// stay so for as long as it takes to come down.
bool home_is_below(const flight_state *ship);

// Enough for the full assist to fly home and land.
int32_t home_fuel(const flight_state *ship);

// Whether the pad has given all the fuel that it will.
bool home_has_filled_tank(const flight_state *ship);

// Holding a height. Thrust is pulsed, which gives the same lift as hover for half the fuel.

// Clear of any scenery, with room for the bob between pulses and for a sudden slope.
#define LOWEST_SAFE_HEIGHT 2.3F

// To which the full assist lets the player climb.
#define GREATEST_HEIGHT 16.0F

// The rate of climb that keeps `height` over the ground, here and along the ship's path.
float climb_to_hold(const flight_state *ship, float height);

// The rate of climb, always negative, that ends in a gentle touchdown on the pad.
float climb_to_land(const flight_state *ship);

// Whether the ship drifts slowly enough for climb_to_land to end in a landing.
bool slow_enough_to_land(const flight_state *ship);

// This tick's engine buttons, for a rate of climb that averages `climb`.
uint8_t engines_for(const flight_state *ship, float climb);

typedef struct {
    float bearing;
    float tilt; // how far the nose dips
} attitude;

// The stick that eases the ship towards `wanted`, and never makes its pitch jump. It keeps the
// ship level close to the ground, where a tilt would dig the nose in.
lander_input attitude_stick(const flight_state *ship, attitude wanted);

// Turns the nose to `bearing`, and dips it only as far as helps on the way round. While the engine
// gives `lift` upwards, it then gives `push` along the ground.
attitude attitude_for_push(const flight_state *ship, float bearing, float push, float lift);

#endif
