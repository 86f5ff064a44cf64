#include "pilot/assist.h"

#include "pilot/gunsight.h"
#include "pilot/hazards.h"

// The steady assist: the stick is still tilt and the buttons still engines, but tamed.

// The bearing of the stick, or the last that it had.
static float follow_stick(assist_memory *memory, intent wish) {
    if (intent_push(wish) > 0)
        memory->nose = (int32_t)heading_of_bearing(flat_bearing((flat){wish.x, wish.y}));
    return bearing_of_heading((angle)memory->nose);
}

// Hover can still carry the ship at this tilt, in the first gravity.
static const float STEADY_TILT = 36 * DEGREE;

// The share of the engine's strength on which the cushion counts to stop a fall.
static const float CUSHION_EFFORT = 0.4F;

// Thrust that the player did not ask for, where the ground or scenery would otherwise be hit.
static uint8_t cushion(const flight_state *ship) {
    if (ship->status->is_parked)
        return 0;
    float room = ship->height - LOWEST_SAFE_HEIGHT;
    float braking = CUSHION_EFFORT * (THRUST * cosine_of(STEADY_TILT) - ship->gravity);
    float stoppable = -sqrtf(2 * greater(braking * room, 0));
    bool landing = home_is_below(ship) && slow_enough_to_land(ship);
    float gentle = landing ? climb_to_land(ship) : climb_to_hold(ship, LOWEST_SAFE_HEIGHT);
    return engines_for(ship, room > 0 ? greater(gentle, stoppable) : gentle);
}

static lander_input steady_choose(assist_memory *memory, const flight_state *ship, intent wish) {
    *memory = (assist_memory){.nose = memory->nose};
    attitude wanted = {follow_stick(memory, wish), STEADY_TILT * intent_push(wish)};
    lander_input input = attitude_stick(ship, wanted);
    input.buttons = cushion(ship) | (wish.buttons & (LANDER_FIRE | LANDER_HOVER | LANDER_THRUST));
    return input;
}

// The full assist: the player says where to go, and it does the flying.
//
// The engine pushes only along the ship's own upright, so the one way to speed up or slow down is
// to point the nose that way and dip it, while pulses of thrust keep the height.

// Speeds are in tiles a tick.
static const float SLOWEST = 0.03F;       // for the least push
static const float EAGERNESS = 0.11F;     // the share of a wrong velocity to put right in a tick
static const float HARDEST_PUSH = 0.018F; // the same in every gravity
static const float COASTING = 0.16F;      // an excess that is left to drag, to save turning round
static const float SIDESLIP = 0.008F;     // not worth turning the nose for
static const float DRIFTING = 0.02F, STOPPED = 0.005F; // where braking starts and ends
static const float NEARLY_LEVEL = 2 * DEGREE;
static const float LEAST_TILT = 6 * DEGREE; // anything less is rounded to level

static const float CRUISING_HEIGHT = 2.8F;
static const float CLIMB = 0.2F;
static const float SURGE = 0.07F, SURGE_FROM_TILT = 36 * DEGREE, SURGE_TO_TILT = 55 * DEGREE;
static const float CLIMB_LEAD = 1.2F; // how far the chosen height may run ahead of the ship

static const float AIM_TILT = 36 * DEGREE;
static const float RUNAWAY = 0.55F; // a dipped nose gathers speed, so it is level again by this
enum { POISE_TICKS = 7 };           // the nose stays on target between taps of the trigger

static const float WIDEST_ENGAGEMENT = 75 * DEGREE; // a stick further from an enemy breaks off

static const float FIRING_RANGE = 10; // it does not coast away from one beyond this

static const float HIGHEST_OVER_TARGET = 5;
enum { REPEAT_TICKS = 3 }; // between shots, while fire is held

// A sprint builds while the stick is right over and points about where the ship is going. It fades
// by degrees, so that it lasts while a hand goes from one key to the next.
enum { SPRINT_BEGINS = 15, SPRINT_PEAKS = 30, SPRINT_FADE = 3 }; // ticks
static const float RIGHT_OVER = 0.9F, SHARPEST_SPRINT_TURN = 75 * DEGREE;

static const float HOMING_BRAKE = 0.006F;   // well within HARDEST_PUSH, as turning round takes time
static const float HOMING_APPROACH = 0.05F; // the share of the last few tiles to cover in a tick
enum { FRESH_PUSH = 200 };                  // counts of the stick
enum { SPARE_FUEL = 900 };
enum { TAKE_OFF_FUEL = 200 }; // beyond the reserve, so as not to be called straight back

static void begin_homing(assist_memory *memory, intent wish) {
    memory->homing = 1;
    memory->held_x = wish.x;
    memory->held_y = wish.y;
    memory->held_thrust = wish.buttons & INTENT_THRUST;
}

static int32_t still_held(int32_t held, int32_t now) {
    return clamp32(held, min32(now, 0), max32(now, 0));
}

// Takes out what has been held since homing began. Easing the stick off is no new command, since
// a mouse springs back slowly and two keys never come up together; pushing it further is.
static intent fresh_controls(assist_memory *memory, intent wish) {
    memory->held_x = still_held(memory->held_x, wish.x);
    memory->held_y = still_held(memory->held_y, wish.y);
    flat held = {(float)memory->held_x, (float)memory->held_y};
    if (flat_length(held) > 0 && flat_length(flat_sub((flat){wish.x, wish.y}, held)) < FRESH_PUSH)
        wish.x = wish.y = 0;
    else
        memory->held_x = memory->held_y = 0;
    memory->held_thrust = memory->held_thrust && (wish.buttons & INTENT_THRUST);
    if (memory->held_thrust)
        wish.buttons &= (uint16_t)~INTENT_THRUST;
    return wish;
}

static bool wants_to_fly(intent wish) {
    return intent_push(wish) > 0 || (wish.buttons & INTENT_THRUST);
}

static bool descends_onto_pad(const flight_state *ship, intent wish) {
    vec3 position = ship->status->ship.position;
    return (wish.buttons & INTENT_HOVER) && !wants_to_fly(wish) &&
           terrain_is_pad(ship->status->terrain, position.x, position.z) &&
           ship->height < CRUISING_HEIGHT;
}

// A forced trip home is called off if a drop fills the tank on the way, or none is needed any more.
static bool is_excused(const flight_state *ship) {
    const simulation_status *status = ship->status;
    if (!ship->mode->is_done_with_fuel || status->is_parked)
        return false;
    return ship->mode->is_done_with_fuel(status) || status->fuel > home_fuel(ship) + SPARE_FUEL;
}

// Starts and ends homing. Returns the part of the wish that is to be obeyed.
static intent decide_homing(assist_memory *memory, const flight_state *ship, intent wish) {
    bool parked = ship->status->is_parked;
    if (memory->forced && parked && home_has_filled_tank(ship))
        *memory = (assist_memory){.nose = memory->nose};
    memory->forced = memory->forced || (!parked && ship->status->fuel <= home_fuel(ship));
    if (memory->forced && is_excused(ship))
        memory->forced = memory->homing = 0;
    if (memory->forced) {
        memory->homing = !parked;
        return (intent){0};
    }
    if (!parked && ((wish.buttons & INTENT_LAND) || descends_onto_pad(ship, wish)))
        begin_homing(memory, wish);
    wish = fresh_controls(memory, wish);
    if (parked || wants_to_fly(wish))
        memory->homing = 0;
    return wish;
}

// The height that the player has chosen with climb and descend.
static float chosen_height(assist_memory *memory, const flight_state *ship, intent wish) {
    if (ship->mode->resets_height && ship->mode->resets_height(ship->status))
        memory->extra_height = 0;
    float chosen = CRUISING_HEIGHT + in_tiles(memory->extra_height);
    if (wish.buttons & INTENT_THRUST)
        chosen = greater(chosen, ship->height + CLIMB_LEAD);
    else if (wish.buttons & INTENT_HOVER)
        chosen = lesser(chosen, ship->height - CLIMB_LEAD);
    chosen = clamp(chosen, LOWEST_SAFE_HEIGHT, GREATEST_HEIGHT);
    memory->extra_height = (int32_t)((chosen - CRUISING_HEIGHT) * (float)TILE);
    return chosen;
}

static float climb_to_cruise(const flight_state *ship, float height) {
    // Only pulses push the ship along, so a steep lean takes a few early and rises a little.
    float surge = SURGE * linearstep(SURGE_FROM_TILT, SURGE_TO_TILT, ship->tilt);
    float comfortable = clamp(climb_to_hold(ship, height) + surge, -GENTLE_SINK, CLIMB);
    return greater(comfortable, climb_to_hold(ship, LOWEST_SAFE_HEIGHT));
}

// The acceleration that reaches a velocity, and holds it against drag.
static flat push_for(const flight_state *ship, flat velocity) {
    flat error = flat_sub(velocity, ship->velocity);
    return flat_add(flat_scale(velocity, DRAG), flat_scale(error, EAGERNESS));
}

static attitude lean(const flight_state *ship, float bearing, flat push) {
    float useful = clamp(flat_dot(push, flat_towards(bearing)), 0, HARDEST_PUSH);
    return attitude_for_push(ship, bearing, useful, ship->gravity);
}

// The nose stays near `bearing`, and leaves it only to cancel a sideways drift.
static attitude travel(const flight_state *ship, float bearing, float speed) {
    flat forward = flat_towards(bearing);
    flat left = {-forward.z, forward.x};
    flat push = push_for(ship, flat_scale(forward, speed));
    if (flat_dot(ship->velocity, forward) > speed + COASTING)
        return lean(ship, flat_bearing(push), push);
    float aside = flat_dot(push, left);
    aside -= clamp(aside, -SIDESLIP * EAGERNESS, SIDESLIP * EAGERNESS);
    float ahead = greater(flat_dot(push, forward), TOP_SPEED * DRAG / 2);
    return lean(ship, bearing + slope_angle(aside, ahead), push);
}

static attitude halt(assist_memory *memory, const flight_state *ship, float bearing) {
    float speed = flat_length(ship->velocity);
    flat push = push_for(ship, (flat){0, 0});
    // Once slow, it does not chase the last of the drift round in circles.
    bool in_line = fabsf(turn_between(ship->bearing, flat_bearing(push))) < HALF_TURN / 4;
    memory->braking = speed > DRIFTING || (memory->braking && speed > STOPPED && in_line);
    if (!memory->braking)
        return (attitude){ship->tilt > NEARLY_LEVEL ? ship->bearing : bearing, 0};
    attitude braking = lean(ship, flat_bearing(push), push);
    if (speed <= DRIFTING)
        braking.tilt = greater(braking.tilt, LEAST_TILT);
    return braking;
}

static attitude shoot(const flight_state *ship, float bearing, float speed, intent wish) {
    attitude aim = lean(ship, bearing, push_for(ship, flat_scale(flat_towards(bearing), speed)));
    gun_lock lock;
    if (gunsight_lock(ship, bearing, &lock))
        aim = lock.aim;
    else if (wish.buttons & INTENT_AIM)
        aim.tilt = AIM_TILT;
    float onward = flat_dot(ship->velocity, flat_towards(aim.bearing));
    aim.tilt *= linearstep(RUNAWAY, TOP_SPEED, onward);
    return aim;
}

float assist_sprint(const assist_memory *memory) {
    return linearstep(SPRINT_BEGINS, SPRINT_PEAKS, (float)memory->sprint);
}

static float chosen_speed(assist_memory *memory, const flight_state *ship, intent wish) {
    float push = intent_push(wish);
    float turn = turn_between(flat_bearing(ship->velocity), follow_stick(memory, wish));
    bool hurries = push >= RIGHT_OVER && !(wish.buttons & (INTENT_FIRE | INTENT_AIM));
    int32_t change = hurries && fabsf(turn) < SHARPEST_SPRINT_TURN ? 1 : -SPRINT_FADE;
    memory->sprint = clamp32(clamp32(memory->sprint, 0, SPRINT_PEAKS) + change, 0, SPRINT_PEAKS);
    float sprint = hurries ? assist_sprint(memory) : 0;
    return push > 0 ? mix(mix(SLOWEST, TOP_SPEED, push), SPRINT_SPEED, sprint) : 0;
}

static attitude obey(assist_memory *memory, const flight_state *ship, intent wish) {
    float bearing = follow_stick(memory, wish);
    float push = intent_push(wish);
    float speed = chosen_speed(memory, ship, wish);
    bool shooting = wish.buttons & (INTENT_FIRE | INTENT_AIM);
    memory->poised = shooting ? POISE_TICKS : clamp32(memory->poised, 1, POISE_TICKS) - 1;
    if (shooting || (memory->poised > 0 && push == 0))
        return shoot(ship, bearing, speed, wish);
    return push > 0 ? travel(ship, bearing, speed) : halt(memory, ship, bearing);
}

// The attitude nearest to `wanted` that keeps the lock on what lies at a bearing.
static attitude keep_lock(float bearing, attitude wanted) {
    float aside = turn_between(bearing, wanted.bearing);
    float allowed = clamp(aside, -WIDEST_LOCK, WIDEST_LOCK);
    return (attitude){bearing + allowed, wanted.tilt * greater(cosine_of(aside - allowed), 0)};
}

// The height over the ground nearest to `height` from which the gun can reach it.
static float firing_height(const flight_state *ship, const gun_target *target, float height) {
    float level =
        ship->height + in_tiles(wrap_sub(ship->status->ship.position.y, target->position.y));
    return clamp(height, level + target->lowest, level + HIGHEST_OVER_TARGET);
}

// For a gun that aims itself, the assist has only to keep the lock ahead and within reach. With the
// trigger held and the stick let go, the ship coasts and turns to face it, so that it can fly
// backwards and fire. Braking swings the nose away, so then any enemy nearby will do for a lock.
static attitude fight(assist_memory *memory, const flight_state *ship, intent wish, float *height) {
    bool is_pushed = intent_push(wish) > 0;
    bool fires = wish.buttons & INTENT_FIRE;
    gun_target target = {0};
    bool has_target = ship->mode->find_target(ship->status, fires && !is_pushed, &target);
    bool shooting = has_target && (wish.buttons & (INTENT_FIRE | INTENT_AIM | INTENT_MISSILE));
    memory->poised = shooting ? POISE_TICKS : clamp32(memory->poised, 1, POISE_TICKS) - 1;

    float bearing = follow_stick(memory, wish);
    flat way = flight_way_to(ship, target.position);
    float to_target = flat_bearing(way);
    bool engages = has_target && memory->poised > 0 &&
                   (!is_pushed || fabsf(turn_between(bearing, to_target)) < WIDEST_ENGAGEMENT);
    bool eases_off = (engages && target.is_in_reach) ||
                     (fires && ship->mode->has_target_ahead(ship->status, bearing));
    float speed = chosen_speed(memory, ship, (intent){wish.x, wish.y, eases_off ? INTENT_FIRE : 0});
    if (!engages)
        return is_pushed ? travel(ship, bearing, speed) : halt(memory, ship, bearing);

    if (!(wish.buttons & (INTENT_THRUST | INTENT_HOVER)))
        *height = firing_height(ship, &target, *height);
    if (is_pushed)
        return keep_lock(to_target, travel(ship, bearing, speed));
    memory->nose = (int32_t)heading_of_bearing(to_target);
    flat braking = flat_length(way) > FIRING_RANGE ? push_for(ship, (flat){0, 0}) : (flat){0, 0};
    return lean(ship, to_target, braking);
}

static lander_input fly(const flight_state *ship, attitude wanted, float climb) {
    lander_input input = attitude_stick(ship, wanted);
    input.buttons = engines_for(ship, climb);
    return input;
}

static flat homeward_velocity(const flight_state *ship) {
    flat way = home_offset(ship);
    float distance = flat_length(way);
    float stoppable = lesser(sqrtf(2 * HOMING_BRAKE * distance), HOMING_APPROACH * distance);
    return flat_scale(flat_towards(flat_bearing(way)), lesser(stoppable, HOMING_SPEED));
}

static bool dodges_rock(const flight_state *ship, flat *velocity) {
    return ship->status->fuel > home_fuel(ship) / 2 && rock_avoid(ship, velocity);
}

// Nobody else is steering, so it dodges rocks too, while it has the fuel.
static lander_input fly_home(assist_memory *memory, const flight_state *ship) {
    memory->extra_height = memory->sprint = 0;
    memory->nose = (int32_t)ship->status->ship.heading;
    flat velocity = homeward_velocity(ship);
    bool dodging = dodges_rock(ship, &velocity);
    if (!dodging && home_is_below(ship) && slow_enough_to_land(ship))
        return fly(ship, halt(memory, ship, ship->bearing),
                   greater(climb_to_land(ship), -GENTLE_SINK));
    flat push = push_for(ship, velocity);
    float speed = flat_length(velocity);
    attitude wanted = speed > TOP_SPEED ? travel(ship, flat_bearing(velocity), speed)
                                        : lean(ship, flat_bearing(push), push);
    return fly(ship, wanted, climb_to_cruise(ship, CRUISING_HEIGHT));
}

static lander_input stand(assist_memory *memory, const flight_state *ship, intent wish) {
    memory->extra_height = memory->braking = memory->poised = memory->sprint = 0;
    lander_input input = attitude_stick(ship, (attitude){follow_stick(memory, wish), 0});
    // A player who is made to wait cannot dodge, so the assist does.
    if ((memory->forced && dodges_rock(ship, &(flat){0, 0})) ||
        (wants_to_fly(wish) && ship->status->fuel > home_fuel(ship) + TAKE_OFF_FUEL))
        input.buttons = LANDER_THRUST;
    return input;
}

// What it would shoot if fire were held.
static bool full_lock(const assist_memory *memory, const flight_state *ship, gun_lock *lock) {
    return !ship->mode->find_target && !ship->status->is_parked && !memory->homing &&
           gunsight_lock(ship, bearing_of_heading((angle)memory->nose), lock);
}

// A press always shoots. Holding on shoots only at a lock, as each shot costs a point.
static bool pulls_trigger(assist_memory *memory, const flight_state *ship, intent wish) {
    bool is_press = !memory->trigger_held;
    memory->trigger_held = wish.buttons & INTENT_FIRE;
    memory->reload = clamp32(memory->reload, 1, REPEAT_TICKS) - 1;
    if (!memory->trigger_held)
        return false;
    gun_lock lock;
    if (!is_press && (memory->reload > 0 || !full_lock(memory, ship, &lock) ||
                      !gunsight_is_laid(ship, lock.aim)))
        return false;
    memory->reload = REPEAT_TICKS;
    return true;
}

static lander_input full_choose(assist_memory *memory, const flight_state *ship, intent wish) {
    wish = decide_homing(memory, ship, wish);
    lander_input input;
    if (ship->status->is_parked) {
        input = stand(memory, ship, wish);
    } else if (memory->homing) {
        input = fly_home(memory, ship);
    } else {
        float height = chosen_height(memory, ship, wish);
        attitude wanted =
            ship->mode->find_target ? fight(memory, ship, wish, &height) : obey(memory, ship, wish);
        input = fly(ship, wanted, climb_to_cruise(ship, height));
    }
    input.buttons |= pulls_trigger(memory, ship, wish) ? LANDER_FIRE : 0;
    return input;
}

// Choosing among the levels.

enum { GAME_BUTTONS = LANDER_FIRE | LANDER_HOVER | LANDER_THRUST };

// Level and pointing right, as a new ship stands. A new life's first tick is flown with an input
// that was chosen while the wreck still burned.
static const lander_input AT_REST = {LANDER_STICK_CENTRE + 16, LANDER_STICK_CENTRE, 0};

static uint16_t raw_axis(int deflection) {
    return (uint16_t)clamp32(LANDER_STICK_CENTRE + deflection, 0, LANDER_STICK_MAX);
}

static lander_input choose_flight(lander_assist level, assist_memory *memory,
                                  const simulation_status *status, intent wish) {
    if (level == LANDER_ASSIST_OFF) {
        *memory = (assist_memory){.nose = (int32_t)status->ship.heading};
        return (lander_input){raw_axis(wish.x), raw_axis(wish.y), wish.buttons & GAME_BUTTONS};
    }
    if (status->phase != LANDER_PHASE_FLY) {
        *memory = (assist_memory){0};
        return AT_REST;
    }
    flight_state ship = flight_state_of(status);
    return assist_flies_itself(level) ? full_choose(memory, &ship, wish)
                                      : steady_choose(memory, &ship, wish);
}

lander_input assist_choose(lander_assist level, assist_memory *memory,
                           const simulation_status *status, intent wish) {
    if (status->craft)
        return input_of(wish);
    lander_input input = choose_flight(level, memory, status, wish);
    input.buttons |= (uint8_t)wish.buttons & MODE_ASSISTS[status->mode]->weapons;
    return input;
}

bool assist_is_refuelling(const assist_memory *memory, const simulation_status *status) {
    return memory->forced && status->is_parked;
}

bool assist_lock(lander_assist level, const assist_memory *memory, const simulation_status *status,
                 lander_vec3 *target) {

    flight_state ship = flight_state_of(status);
    gun_lock lock;
    if (!assist_flies_itself(level) || status->phase != LANDER_PHASE_FLY ||
        !full_lock(memory, &ship, &lock))
        return false;
    *target = lock.target;
    return true;
}
