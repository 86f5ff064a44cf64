// Lengths are in tiles, times in seconds and heights over the sea.
#include "pilot/modern/pilot.h"

#include "pilot/modern/helm.h"
#include "render/colour.h"

static const float HAIRPIN_BEND = 1.85F; // as bend_at_gate gives it: 135 degrees
static const float HAIRPIN_PACE = 2;     // the speed for each tile that is left to such a gate
static const float GEYSER_PACE = 2;      // and what is added to that for a gate in a geyser
static const float LEAP_HEIGHT = 7;      // over the land, of a gate that is up in the air
static const float LEAP_LENGTH = 45;     // within which such a gate is not worth a dive to skim
static const float EASED_PACE = 0.4F;
static const float TUNNEL_DETOUR = 3; // the most that it adds to its way to take one

enum { TOWING_HEIGHT = 5 * TILE }; // at which a ship rides with a load
enum { TUNNEL_HEIGHT = 4 };        // where that stands among the numbers of its line

typedef struct {
    const simulation_status *status;
    const modern_game *game;
    const challenge_step *step;
    flying_style style;
    surroundings around;
    vec3 place, goal;
    flat way, velocity, wind;
    float distance, speed, height;
    float error; // from the nose to the way, anticlockwise
    bool is_fetching, is_carrying, stops;
    bool tows; // the gate is too low for the load to hang clear
} outlook;

flying_style style_of_effort(float effort) {
    return (flying_style){.pace = mix(0.15F, 1, linearstep(0, 0.6F, effort)),
                          .boosting = linearstep(0.6F, 0.97F, effort)};
}

// From the way into a gate to the way out, both a tile long. A slow hand does not think so far.
static flat bend_at_gate(const outlook *view) {
    const challenge *course = view->status->course;
    const challenge_step *next = view->step + 1;
    if (view->step->kind != STEP_GATE || view->is_fetching || view->style.reaction > 0 ||
        next == course->steps + course->step_count || !step_has_position(next))
        return (flat){0, 0};
    flat in = flat_towards(flat_bearing(flat_between(view->place, view->goal)));
    flat out = flat_towards(flat_bearing(flat_between(view->goal, step_position(next))));
    return flat_sub(out, in);
}

// It makes for a tunnel that is nearly on its way, if the goal is lower than the roof. Otherwise it
// cuts a little inside a gate, towards what comes next.
static vec3 aim_for(const outlook *view) {
    const place_layout *layout = &view->status->course->layout;
    float distance = flat_length(flat_between(view->place, view->goal));
    for (const feature *each = layout->features; each < layout->features + layout->feature_count;
         each++) {
        vec3 middle = {from_thousandths(each->numbers[0]), 0, from_thousandths(each->numbers[1])};
        flat way = flat_between(view->place, middle);
        float before = flat_length(way);
        float after = flat_length(flat_between(middle, view->goal));
        if (each->kind == FEATURE_TUNNEL && before > TUNNEL_DETOUR && after < distance &&
            before + after < distance + TUNNEL_DETOUR &&
            MODERN_SEA - view->goal.y < from_thousandths(each->numbers[TUNNEL_HEIGHT]))
            return moved_by(view->place, flat_scale(way, distance / before));
    }
    return moved_by(view->goal,
                    flat_scale(bend_at_gate(view), 0.25F * in_tiles(view->step->radius)));
}

static void look(outlook *view, const modern_pilot *pilot, const simulation_status *status) {
    view->status = status;
    view->game = status->modern;
    view->step = challenge_next_step(status->course, status->progress);
    view->style = pilot->style;
    view->place = status->ship.position;
    view->is_fetching = modern_needs_load(view->game, view->step);
    view->is_carrying =
        view->game->load.state == LOAD_HANGS && view->game->load.kind != LOAD_PERSON;
    view->goal = view->is_fetching || step_has_position(view->step)
                     ? modern_goal(view->game, view->step)
                     : view->place;
    step_kind kind = view->step->kind;
    view->stops =
        view->is_fetching || (kind != STEP_GATE && kind != STEP_SLING && kind != STEP_SMASH);
    view->tows = view->is_carrying && kind == STEP_GATE &&
                 view->step->height + view->step->radius <= TOWING_HEIGHT;
    view->way = flat_between(view->place, aim_for(view));
    view->velocity = level_speed(status->ship.velocity);
    view->wind = level_speed(wind_at(&status->course->layout, view->place));
    view->distance = flat_length(view->way);
    view->speed = flat_length(view->velocity);
    view->height = height_of_y(view->place.y);
    view->error = helm_error(status->craft, view->way);
    status_look_round(&view->around, status, view->place, 30 * TILE);
    // It waits for a shutter, and does not climb over it.
    for (int i = view->around.count; i-- > 0;)
        if (view->around.near[i]->shutter > 0)
            view->around.near[i] = view->around.near[--view->around.count];
}

// The heights between which it should be now, in order to clear all that lies on its way.
typedef struct {
    float low, high;
} band;

static bool has_tree_near(const outlook *view, vec3 place) {
    for (int i = 0; i < 9; i++) {
        int row = i / 3;
        vec3 beside = moved_by(place, (flat){(float)(i % 3 - 1), (float)row - 0.5F});
        if (scenery_is_standing(view->game->map[scenery_cell(beside.x, beside.z)]))
            return true;
    }
    return false;
}

// Each place is taken at the goal's height, since a course puts its goals in the openings.
static band room_at(const outlook *view, vec3 place, float goal_height) {
    const fixed margin = TILES(0.9);
    place.y = MODERN_SEA - (fixed)(goal_height * TILE);
    for (int i = 0; i < view->around.count; i++) {
        const solid_block *solid = view->around.near[i];
        fixed top = solid->middle.y - solid->half.y;
        if (block_holds(solid, place, (body_size){margin, 0}))
            place.y = top - (view->place.y < top); // a ship over a stack is over all its tiers
    }
    float floor = height_of_y(floor_under(&view->around, place, margin));
    float ground = height_of_y(status_altitude(view->status, place));
    return (band){greater(floor, has_tree_near(view, place) ? ground + 1.2F : 0),
                  height_of_y(max32(roof_over(&view->around, place, margin), -100 * TILE))};
}

static void fit(band *room, band there, float seconds) {
    room->low = greater(room->low, there.low - CRAFT_CLIMB * greater(seconds - 0.3F, 0));
    room->high = lesser(room->high, there.high + CRAFT_DIVE * greater(seconds - 0.35F, 0));
}

// What the goal itself asks for.
static band band_of(const challenge_step *step, vec3 goal, bool is_fetching) {
    float height = height_of_y(goal.y);
    float radius = in_tiles(step->radius);
    if (is_fetching || step->kind == STEP_LOAD || step->kind == STEP_RESCUE)
        return (band){height + 0.9F, height + 2.6F};
    switch (step->kind) {
    case STEP_LAND: return (band){height + 1.2F, height + 4};
    case STEP_SET: return (band){height + 4.6F, height + 6};
    case STEP_SMASH: return (band){height + 1, height + 1.8F};
    case STEP_SLING: return (band){height + 4, height + 5};
    default: return (band){height - 0.55F * radius, height + 0.55F * radius};
    }
}

static band room_ahead(const outlook *view) {
    const challenge *course = view->status->course;
    float lag = (float)view->style.reaction / LANDER_TICKS_PER_SECOND;
    float speed = greater(view->speed, 5) + 1;
    float clearance = view->is_carrying && !view->tows ? 4.3F
                      : view->style.reaction > 0       ? 1.4F
                                                       : 0.6F;
    band wanted = band_of(view->step, view->goal, view->is_fetching);
    band room = {-INFINITY, INFINITY};
    float arrival = greater(view->distance - (view->stops ? 5 : 1), 0) / speed - lag;
    fit(&room, wanted, arrival);
    const challenge_step *next = view->step + 1;
    if (!view->stops && next < course->steps + course->step_count && next->kind == STEP_GATE) {
        band later = room;
        fit(&later, band_of(next, step_position(next), false),
            arrival + flat_length(flat_between(view->goal, step_position(next))) / speed);
        room = (band){lesser(later.low, room.high), greater(later.high, room.low)};
    }
    flat along = flat_towards(flat_bearing(view->way));
    float middle = (wanted.low + wanted.high) / 2;
    band clear = {-INFINITY, INFINITY};
    for (int i = 0; i < 24 && (float)i < view->distance + 1; i++) {
        float seconds = (float)i / speed;
        flat offset = flat_add(flat_scale(along, (float)i),
                               flat_scale(flat_sub(view->velocity, flat_scale(along, view->speed)),
                                          lesser(seconds, 0.25F)));
        band there = room_at(view, moved_by(view->place, offset), middle);
        if (view->step->kind == STEP_SMASH &&
            view->distance - (float)i < in_tiles(view->step->radius) * 1.5F + 2)
            there.low -= clearance;
        fit(&clear, (band){there.low + clearance, there.high - 0.8F}, seconds - lag);
    }
    room.high = lesser(room.high, clear.high);
    room.low =
        greater(lesser(room.low, room.high), lesser(clear.low, greater(clear.high, view->height)));
    return room;
}

static bool is_over_spot(const outlook *view) {
    const slung_load *load = &view->game->load;
    float radius = view->step->radius > 0 ? in_tiles(view->step->radius) : 3;
    if (view->is_fetching)
        return false;
    if (view->step->kind == STEP_SET)
        return flat_length(flat_between(load->position, view->goal)) < 0.8F * radius &&
               flat_length(level_speed(load->velocity)) < 4 && view->speed < 3;
    return view->step->kind == STEP_LAND && view->status->progress->has_flown &&
           view->distance < 0.7F * radius;
}

static bool is_aloft(const challenge_step *step) {
    return step->kind == STEP_GATE && in_tiles(step->height) >= LEAP_HEIGHT;
}

static uint8_t height_buttons(const outlook *view, band room, bool skims) {
    float lead = 0.13F + (float)view->style.reaction / LANDER_TICKS_PER_SECOND;
    float soon =
        view->height - in_tiles(view->status->ship.velocity.y) * LANDER_TICKS_PER_SECOND * lead;
    float floor = height_of_y(floor_under(&view->around, view->place, 0));
    if (is_over_spot(view) || (view->tows && soon > room.low + 0.5F))
        return LANDER_HOVER;
    if (soon < room.low && room.low > floor + (skims ? CRAFT_HUG : 0))
        return LANDER_THRUST;
    bool is_too_high = soon > greater(room.high, room.low + 0.5F);
    bool is_over_gate = !view->stops && view->distance < 3;
    bool stays_up =
        is_aloft(view->step) && view->distance < LEAP_LENGTH && view->height > floor + CRAFT_RIDE;
    bool may_sink = !stays_up && (soon > room.low + 0.5F || room.low < floor + CRAFT_HUG);
    return (is_too_high && (!view->is_carrying || soon > room.high + 2 || is_over_gate)) ||
                   (may_sink && (skims || (soon > floor + CRAFT_RIDE + 3 && !view->is_carrying &&
                                           room.low < floor + CRAFT_RIDE)))
               ? LANDER_HOVER
               : 0;
}

// By fire or by a shutter, so many ticks from now.
static bool is_barred(const outlook *view, vec3 place, int32_t ticks) {
    const place_layout *layout = &view->status->course->layout;
    const block_list *blocks = &view->game->blocks;
    ticks += modern_course_ticks(view->game, view->status->progress);
    for (const solid_block *solid = blocks->all; solid < blocks->all + blocks->count; solid++) {
        if (solid->shutter == 0)
            continue;
        solid_block then = block_at(solid, layout, ticks);
        if (block_holds(&then, place, (body_size){TILE, TILE / 2}))
            return true;
    }
    return vents_burn(layout) && is_in_jet(layout, ticks, place, TILE / 2);
}

// The most that it may do if it is to wait short of whatever will bar its way. Once in the way of
// that, it presses on.
static float speed_before_hazard(const outlook *view) {
    enum { CROSSING_TICKS = 6, STANDOFF = 3 };
    flat along = flat_towards(flat_bearing(view->way));
    float standoff = STANDOFF + view->speed * (float)view->style.reaction / LANDER_TICKS_PER_SECOND;
    float reach = lesser(view->distance + 1, standoff + 2 + view->speed / 2);
    for (int i = 0, brink = 0; (float)i < reach; i++) {
        int32_t ticks = (int32_t)((float)i * LANDER_TICKS_PER_SECOND / greater(view->speed, 5));
        vec3 place = moved_by(view->place, flat_scale(along, (float)i));
        brink = is_over_fire(&view->status->course->layout, place) ? brink : i;
        if (is_barred(view, place, ticks) || is_barred(view, place, ticks + CROSSING_TICKS))
            return brink == 0 ? INFINITY : 2 * ((float)brink - standoff);
    }
    return INFINITY;
}

// A gate in a geyser is to be met slowly, so as to be thrown all the way up.
static bool is_in_geyser(const outlook *view) {
    const place_layout *layout = &view->status->course->layout;
    return !vents_burn(layout) && is_in_jet(layout, 0, view->goal, 0);
}

static float speed_wanted(const outlook *view, band room) {
    float lag = (float)view->style.reaction / LANDER_TICKS_PER_SECOND;
    float wanted = view->style.pace < 1 ? view->style.pace * CRAFT_TOP : 2 * CRAFT_TOP;
    if (view->step->kind == STEP_SMASH && !view->is_fetching && view->distance < 20)
        wanted = greater(wanted, 10);
    if (view->step->kind == STEP_SLING && view->is_carrying && view->distance < 30)
        wanted = greater(wanted, CRAFT_TOP);
    else
        wanted = lesser(wanted, speed_before_hazard(view));
    wanted = lesser(wanted, helm_speed(view->status->craft, view->way));
    if (flat_length(bend_at_gate(view)) > HAIRPIN_BEND)
        wanted = lesser(wanted, HAIRPIN_PACE * view->distance);
    if (is_in_geyser(view))
        wanted = lesser(wanted, GEYSER_PACE + HAIRPIN_PACE * view->distance);
    if (view->stops) {
        float left = greater(view->distance - 1.3F * view->speed * lag, 0);
        float braking = view->is_carrying ? 3.5F : 10;
        float passing = view->is_fetching && lag == 0 ? 2.5F : 0;
        wanted =
            lesser(wanted, passing + lesser(sqrtf(2 * braking * left),
                                            (view->is_carrying || lag > 0 ? 1.1F : 2.6F) * left));
    }
    if (!view->style.only_points)
        wanted = lesser(wanted,
                        2 * CRAFT_TOP *
                            linearstep(3.2F, 0.6F,
                                       greater(room.low - view->height,
                                               view->height - greater(room.high, room.low) - 1)));
    return wanted;
}

// Whether the load would fly through the ring, if it were let go when the hand can.
static bool would_hit(const outlook *view) {
    vec3 place = view->game->load.position;
    vec3 velocity = view->game->load.velocity;
    place = vec_add(place, vec_portion(velocity, view->style.reaction * ENTIRE));
    for (int step = 0; step < FLIGHT_STEPS && place.y < MODERN_SEA; step++) {
        load_fall(&velocity);
        place = vec_add(place, vec_portion(velocity, ENTIRE / TICK_STEPS));
        if (vec_size(vec_sub(place, view->goal)) < view->step->radius / 4 * 3)
            return true;
    }
    return false;
}

// A slow hand allows for the turning that it has already asked for.
static float turn_wanted(const modern_pilot *pilot, const outlook *view) {
    float asked = 0;
    for (int i = 0; i < view->style.reaction && (uint32_t)i < pilot->ticks; i++)
        asked += (float)(pilot->decided[i].x - LANDER_STICK_CENTRE) / LANDER_STICK_CENTRE;
    float speed = greater(view->speed, greater(flat_length(view->wind) + 2, 6));
    flat upwind = flat_scale(view->wind, -view->distance / speed);
    float error = helm_error_to_come(view->status->craft, flat_add(view->way, upwind), asked);
    if (view->speed > 4)
        error += 0.5F * clamp(turn_between(flat_bearing(view->velocity), flat_bearing(view->way)) -
                                  view->error,
                              -0.4F, 0.4F);
    error += view->style.wobble * (2 * chance(scramble(pilot->seed + pilot->ticks / 12), 0) - 1);
    bool is_there = view->stops && view->distance < 0.6F;
    return is_there ? 0 : clamp(-error / ((view->style.reaction > 0 ? 36 : 15) * DEGREE), -1, 1);
}

// A key is held for the share of the time that a stick would be pushed.
static uint16_t axis_of(float push, float *owed, bool is_on_keys) {
    if (is_on_keys) {
        *owed += push;
        push = *owed > 0.5F ? 1 : *owed < -0.5F ? -1.0F : 0;
        *owed -= push;
    }
    return (uint16_t)(LANDER_STICK_CENTRE + (int)(push * (LANDER_STICK_CENTRE - 1)));
}

// It starts no boost with less. On the way to a leap it saves up, to spend in the air.
static int32_t charge_to_keep(const outlook *view) {
    const challenge *course = view->status->course;
    const challenge_step *next = view->step + 1;
    bool saves = is_aloft(view->step)
                     ? view->game->own.ship.is_skimming && view->height < LEAP_HEIGHT
                     : next < course->steps + course->step_count && is_aloft(next);
    return saves ? FULL_CHARGE / 10 * 9 : FULL_CHARGE / 5;
}

static lander_input decide(modern_pilot *pilot, const outlook *view) {
    const flying_style *style = &view->style;
    const modern_ship *ship = &view->game->own.ship;
    band room = room_ahead(view);
    float wanted = speed_wanted(view, room);
    float headwind = -flat_dot(view->wind, flat_towards(bearing_of_heading(ship->body.heading)));
    float lean =
        lesser(helm_lean(ship, wanted, style->reaction > 0) + greater(headwind, 0) / CRAFT_TOP, 1);
    bool is_keen = (float)(pilot->ticks % 90) < 90 * style->boosting;
    bool skims = is_keen && !view->is_carrying && wanted > 9 && view->speed > 5;
    uint8_t buttons = height_buttons(view, room, skims);
    if (is_over_spot(view))
        lean = lesser(lean, 0.2F);
    if (ship->is_parked)
        lean = 1;
    if (style->boosting > 0 && wanted > 19 && fabsf(view->error) < 0.5F && !ship->has_run_dry &&
        (ship->is_boosting || ship->charge > charge_to_keep(view)))
        buttons |= LANDER_BOOST;
    buttons = style->held | (style->only_points ? 0 : buttons);
    if (view->step->kind == STEP_SLING && view->is_carrying && would_hit(view)) {
        buttons |= LANDER_WINCH;
        lean = style->reaction > 0 ? -1 : lean;
    }
    return (lander_input){axis_of(turn_wanted(pilot, view), &pilot->owed.x, style->is_on_keys),
                          axis_of(lean, &pilot->owed.z, style->is_on_keys), buttons};
}

lander_input modern_pilot_fly(modern_pilot *pilot, const simulation_status *status) {
    outlook view;
    if (pilot->ticks > 0 && pilot->ticks == pilot->style.eases_at) {
        pilot->style.pace *= EASED_PACE;
        pilot->style.boosting = 0;
    }
    look(&view, pilot, status);
    lander_input decided = decide(pilot, &view);
    uint32_t delay = (uint32_t)pilot->style.reaction;
    uint32_t tick = pilot->ticks++;
    if (delay == 0)
        return decided;
    lander_input done = tick < delay ? (lander_input){LANDER_STICK_CENTRE, LANDER_STICK_CENTRE, 0}
                                     : pilot->decided[tick % delay];
    pilot->decided[tick % delay] = decided;
    return done;
}
