// The tick. In each of its steps the ship flies, the load follows, and the judge looks at both.
#include "modes/modern/game.h"

#include <string.h>

#include "world/ship.h"

enum {
    LOOSE_STEPS = 4 * STEPS_A_SECOND, // until a load that was let go is back where it began
    LEFT_BEHIND = 12 * TILE,          // if the ship is this far off
    FLIGHT_STEPS = STEPS_A_SECOND,    // of a slung load, before it counts as having missed
    SMASHING_SPEED = 6 * TILE / LANDER_TICKS_PER_SECOND,
    RESTING_SPEED = 2 * TILE / LANDER_TICKS_PER_SECOND,
    NEAR_MISS = 9 * TILE, // a gate is missed by passing this near it, and going on by the next
    GONE_BY = 3 * TILE,
    FAR_GONE = 14 * TILE, // or, from any distance, by this
};

// All that one tick works on.
typedef struct {
    modern_game *game;
    const challenge *course;
    challenge_progress *progress;
    const ship_handling *rules;
    surroundings round_ship, round_load;
    contact load_contact; // in this step
} tick_work;

static void report(modern_game *game, lander_event_kind kind, vec3 place) {
    if (game->event_count < MODERN_EVENTS - (kind != LANDER_EVENT_CRASH))
        game->events[game->event_count++] = (lander_event){kind, place};
}

void modern_look_round(surroundings *around, const modern_game *game,
                       const challenge_progress *progress, vec3 place, fixed reach) {
    surroundings_gather(around, &game->land, &game->blocks, progress->step, place, reach);
}

static void look_round(tick_work *tick) {
    const modern_game *game = tick->game;
    modern_look_round(&tick->round_ship, game, tick->progress, game->ship.body.position,
                      SHIP_REACH);
    if (game->load.kind != LOAD_NONE)
        modern_look_round(&tick->round_load, game, tick->progress, game->load.position, LOAD_REACH);
}

// The load.

static void put_out_load(modern_game *game, const challenge *course, int32_t index) {
    const challenge_step *step = &course->steps[index];
    game->load = (slung_load){step->load, .position = vec_raise(step_position(step), LOAD_RADIUS)};
    game->load_step = index;
}

static void change_load(modern_game *game, load_phase state, int32_t news) {
    game->load.state = state;
    game->load.age = 0;
    game->news |= news;
}

bool modern_needs_load(const modern_game *game, const challenge_step *step) {
    bool is_in_flight = step->kind == STEP_SLING && game->load.state == LOAD_IS_LOOSE &&
                        game->load.age < FLIGHT_STEPS;
    return step->load != LOAD_NONE && game->load.state != LOAD_HANGS && !is_in_flight;
}

vec3 modern_goal(const modern_game *game, const challenge_step *step) {
    return modern_needs_load(game, step) ? game->load.position : step_position(step);
}

static fixed distance_to_load(const modern_game *game) {
    return vec_size(vec_sub(game->load.position, game->ship.body.position));
}

// Nobody is ever let go of, or lost.
static bool is_lost(const tick_work *tick) {
    const slung_load *load = &tick->game->load;
    const contact *met = &tick->load_contact;
    fixed limit = LOADS[load->kind].breaks_at;
    bool is_in_sea =
        met->is_made && !met->solid && load->position.y > MODERN_SEA - TILES(0.6) &&
        relief_altitude(&tick->game->land, load->position.x, load->position.z) == MODERN_SEA;
    if (limit > 0 && met->impact > limit)
        return true;
    return load->state == LOAD_IS_LOOSE &&
           (is_in_sea || (load->age >= LOOSE_STEPS && distance_to_load(tick->game) > LEFT_BEHIND));
}

static void move_load(tick_work *tick, uint8_t buttons) {
    modern_game *game = tick->game;
    slung_load *load = &game->load;
    tick->load_contact = (contact){0};
    if (load->kind == LOAD_NONE)
        return;
    // What was let go is hooked again only once the ship has been away from it.
    game->has_left_load = load->state == LOAD_IS_LOOSE &&
                          (game->has_left_load || distance_to_load(game) > LINE_LENGTH + 2 * TILE);
    bool is_free = load->state == LOAD_WAITS || game->has_left_load;
    bool lets_go = buttons & LANDER_WINCH && load->kind != LOAD_PERSON;
    if (is_free && !lets_go && load_can_be_hooked(load, &game->ship.body))
        change_load(game, LOAD_HANGS, HAD_HOOKING);
    else if (load->state == LOAD_HANGS && lets_go)
        change_load(game, LOAD_IS_LOOSE, HAD_RELEASE);
    if (load->state == LOAD_WAITS)
        return;
    tick->load_contact = load_step(load, &game->ship.body, &tick->round_load);
    if (is_lost(tick)) {
        report(game, LANDER_EVENT_BURST, load->position);
        game->news |= HAD_LOST_LOAD;
        put_out_load(game, tick->course, game->load_step);
        tick->load_contact = (contact){0};
        look_round(tick);
    }
}

// The ship.

// A tree or a house is knocked down, and that is a glancing blow.
static void meet_scenery(tick_work *tick) {
    modern_game *game = tick->game;
    vec3 foot;
    if (!modern_ship_meets_scenery(&game->ship, &game->land, game->map, &foot))
        return;
    game->map[scenery_cell(foot.x, foot.z)] += SCENERY_RUINED;
    report(game, LANDER_EVENT_DESTROYED, vec_raise(foot, TILE / 2));
    modern_ship_stagger(&game->ship, tick->rules);
    game->news |= HAD_BLOW;
}

static void move_ship(tick_work *tick, lander_input input) {
    modern_game *game = tick->game;
    modern_ship *ship = &game->ship;
    bool was_boosting = ship->is_boosting;
    switch (
        modern_ship_step(ship, tick->rules, input, &tick->round_ship, load_burden(&game->load))) {
    case TOUCHES_DOWN: report(game, LANDER_EVENT_LANDING, ship->body.position); break;
    case GLANCES_OFF: game->news |= HAD_BLOW; break;
    case IS_WRECKED:
        game->phase = LANDER_PHASE_CRASH;
        game->wreck_ticks = ship->is_boosting = ship->is_skimming = 0;
        report(game, LANDER_EVENT_CRASH, ship->body.position);
        return;
    case FLIES_ON: break;
    }
    game->news |= ship->is_boosting && !was_boosting ? HAD_BOOST : 0;
    meet_scenery(tick);
}

// The stick's table gives the angle.
static angle heading_towards(vec3 way) {
    way.y = 0;
    way = vec_direction(way, vec_size(way));
    return stick_polar(LANDER_STICK_CENTRE + way.x / 256, LANDER_STICK_CENTRE + way.z / 256)
        .direction;
}

static void come_back(tick_work *tick) {
    modern_game *game = tick->game;
    game->phase = LANDER_PHASE_FLY;
    game->ship =
        modern_ship_at(game->restart.position, game->restart.heading, game->restart.is_parked);
    game->load = game->restart.load;
    game->load.velocity = (vec3){0, 0, 0};
    game->first_distance = game->has_missed = 0;
    report(game, LANDER_EVENT_NEW_LIFE, game->restart.position);
}

// The judge.

static bool is_within(vec3 place, const challenge_step *step) {
    return vec_size(vec_sub(place, step_position(step))) <= step->radius;
}

static bool stands_on(vec3 place, const challenge_step *spot) {
    vec3 miss = vec_sub(place, step_position(spot));
    bool is_over = spot->radius > 0 ? level_size(miss) <= spot->radius
                                    : terrain_is_pad(&WORLDS[WORLD_SEA].land, place.x, place.z);
    return is_over && magnitude(miss.y) < 2 * TILE;
}

static int32_t hundredths_in(int32_t steps) {
    return steps * HUNDREDTHS / STEPS_A_SECOND;
}

static bool is_load_done(const tick_work *tick, const challenge_step *step) {
    const slung_load *load = &tick->game->load;
    const contact *met = &tick->load_contact;
    switch (step->kind) {
    case STEP_LOAD: return load->state == LOAD_HANGS;
    case STEP_RESCUE: return load->state == LOAD_HANGS && load->age >= CLIMBING_STEPS;
    case STEP_SET:
        return met->is_made && stands_on(load->position, step) &&
               vec_size(load->velocity) < RESTING_SPEED;
    case STEP_SLING: return load->state == LOAD_IS_LOOSE && is_within(load->position, step);
    case STEP_SMASH:
        return met->solid && met->solid->broken_from == tick->progress->step + 1 &&
               met->impact >= SMASHING_SPEED;
    default: return false;
    }
}

static bool is_met(const tick_work *tick, const challenge_step *step) {
    const modern_ship *ship = &tick->game->ship;
    if (step->kind >= STEP_LOAD)
        return is_load_done(tick, step);
    if (modern_needs_load(tick->game, step))
        return false;
    switch (step->kind) {
    case STEP_GATE: return is_within(ship->body.position, step);
    case STEP_STOP:
        return is_within(ship->body.position, step) &&
               vec_size(ship->body.velocity) < RESTING_SPEED;
    case STEP_LAND:
        return tick->progress->has_flown && ship->is_parked && stands_on(ship->body.position, step);
    default: return challenge_amount_done(tick->course, tick->progress) >= step->amount;
    }
}

// Sets the scene for a step, and makes this the place to come back to.
static void begin_step(modern_game *game, const challenge *course, int32_t index) {
    const challenge_step *step = &course->steps[index];
    const modern_ship *ship = &game->ship;
    if (step->kind == STEP_LOAD || step->kind == STEP_RESCUE)
        put_out_load(game, course, index);
    else if (step->load == LOAD_NONE)
        game->load = (slung_load){0};
    vec3 way = vec_sub(modern_goal(game, step), ship->body.position);
    angle heading =
        step_has_position(step) && index > 0 ? heading_towards(way) : ship->body.heading;
    game->restart = (checkpoint){ship->body.position, heading, ship->is_parked, game->load};
    game->first_distance = game->has_missed = 0;
}

// The load goes on through what it has smashed, at half its speed.
static void smash(tick_work *tick, const challenge_step *step) {
    const contact *met = &tick->load_contact;
    slung_load *load = &tick->game->load;
    fixed back = portion(met->impact, LOADS[load->kind].bounce + ENTIRE / 2);
    load->velocity = vec_sub(load->velocity, vec_portion(met->normal, back));
    report(tick->game, LANDER_EVENT_DESTROYED, vec_raise(step_position(step), -TILE));
}

static void meet_step(tick_work *tick, int32_t time) {
    const challenge *course = tick->course;
    challenge_progress *progress = tick->progress;
    const challenge_step *step = challenge_next_step(course, progress);
    if (!step || time > course->limit || !is_met(tick, step))
        return;
    if (step->kind == STEP_SMASH)
        smash(tick, step);
    progress->has_flown &= step->kind != STEP_LAND;
    progress->splits[progress->step++] = time;
    progress->tally = 0;
    progress->is_news = true;
    if (progress->step < course->step_count) {
        begin_step(tick->game, course, progress->step);
    } else {
        progress->outcome = OUTCOME_WON;
        progress->time = time;
        if (step->kind != STEP_GATE && step->kind != STEP_SMASH)
            tick->game->load = (slung_load){0};
    }
    look_round(tick);
}

static void watch_for_miss(modern_game *game, const challenge_step *gate) {
    fixed distance = vec_size(vec_sub(game->ship.body.position, step_position(gate)));
    if (game->first_distance == 0)
        game->first_distance = game->least_distance = max32(distance, 1);
    game->least_distance = min32(game->least_distance, distance);
    bool is_missed = game->least_distance - gate->radius < NEAR_MISS &&
                     game->first_distance - game->least_distance > GONE_BY &&
                     distance - game->least_distance > GONE_BY;
    is_missed |= distance - game->least_distance > FAR_GONE;
    game->news |= is_missed && !game->has_missed ? HAD_MISS : 0;
    game->has_missed |= is_missed;
}

static void keep_count(tick_work *tick, const challenge_step *step) {
    modern_game *game = tick->game;
    challenge_progress *progress = tick->progress;
    vec3 place = game->ship.body.position;
    bool is_flying = game->phase == LANDER_PHASE_FLY;
    fixed height = relief_altitude(&game->land, place.x, place.z) - place.y;
    progress->has_flown |=
        !game->ship.is_parked && floor_under(&tick->round_ship, place, 0) - place.y > TILE;
    progress->too_high += is_flying && step->ceiling > 0 && height > step->ceiling;
    progress->tally += step->kind == STEP_SURVIVE ||
                       (step->kind == STEP_HOLD && is_flying && is_within(place, step));
    if (step->kind == STEP_GATE && is_flying && !modern_needs_load(game, step))
        watch_for_miss(game, step);
    progress->time = min32(hundredths_in(progress->ticks * TICK_STEPS), tick->course->limit);
    if (progress->time >= tick->course->limit)
        progress->outcome = OUTCOME_OUT_OF_TIME;
    else if (progress->too_high > CEILING_GRACE)
        progress->outcome = OUTCOME_TOO_HIGH;
    progress->is_news |= progress->outcome != OUTCOME_UNFINISHED;
}

void modern_start(modern_game *game, const challenge *course) {
    memset(game, 0, sizeof *game);
    relief_build(&game->land, &course->layout);
    course_blocks(course, &game->blocks);
    course_plant(course, game);
    game->ship = modern_ship_at(course_start(course), 0U - QUARTER_TURN, true);
    begin_step(game, course, 0);
}

// The clock starts as the ship leaves the pad, and runs on through a wreck.
void modern_tick(modern_game *game, const challenge *course, challenge_progress *progress,
                 lander_input input) {
    tick_work tick; // its lists are long, so they are not zeroed
    tick.game = game;
    tick.course = course;
    tick.progress = progress;
    tick.rules = handling_of(course);
    game->clock++;
    game->buttons = input.buttons;
    game->event_count = 0;
    game->news = progress->is_news = 0;
    if (game->phase == LANDER_PHASE_CRASH && ++game->wreck_ticks >= COMEBACK_TICKS)
        come_back(&tick);
    look_round(&tick);

    bool is_timed = progress->ticks > 0;
    for (int step = 1; step <= TICK_STEPS && game->phase == LANDER_PHASE_FLY; step++) {
        move_ship(&tick, input);
        move_load(&tick, input.buttons);
        is_timed |= !game->ship.is_parked;
        if (is_timed && game->phase == LANDER_PHASE_FLY)
            meet_step(&tick, hundredths_in(progress->ticks * TICK_STEPS + step));
    }
    const challenge_step *next = challenge_next_step(course, progress);
    progress->ticks += is_timed && (next || progress->is_news);
    if (is_timed && next)
        keep_count(&tick, next);
}

// The state as bytes.

void modern_transfer_run(transfer *stream, modern_game *game, const challenge *course) {
    TRANSFER_NARROW(stream, lander_phase, game->phase, LANDER_PHASE_FLY, LANDER_PHASE_CRASH);
    TRANSFER_ANY(stream, game->clock);
    TRANSFER_WITHIN(stream, game->wreck_ticks, 0, COMEBACK_TICKS);
    modern_ship_transfer(stream, &game->ship);
    load_transfer(stream, &game->load);
    TRANSFER_FLAG(stream, game->has_left_load);
    TRANSFER_WITHIN(stream, game->load_step, 0, course->step_count - 1);
    TRANSFER_ANY(stream, game->restart.position.x);
    TRANSFER_WITHIN(stream, game->restart.position.y, -80 * TILE, MODERN_SEA);
    TRANSFER_ANY(stream, game->restart.position.z);
    TRANSFER_ANY(stream, game->restart.heading);
    TRANSFER_FLAG(stream, game->restart.is_parked);
    load_transfer(stream, &game->restart.load);
    transfer_bytes(stream, game->map, sizeof game->map);
}

void modern_transfer(transfer *stream, modern_game *game, const challenge *course) {
    modern_transfer_run(stream, game, course);
    TRANSFER_WITHIN(stream, game->first_distance, 0, INT32_MAX);
    TRANSFER_WITHIN(stream, game->least_distance, 0, INT32_MAX);
    TRANSFER_FLAG(stream, game->has_missed);
    TRANSFER_WITHIN(stream, game->buttons, 0, UINT8_MAX);
    TRANSFER_WITHIN(stream, game->news, 0, HAD_ANYTHING);
    TRANSFER_WITHIN(stream, game->event_count, 0, MODERN_EVENTS);
    for (lander_event *each = game->events; each < game->events + game->event_count; each++) {
        TRANSFER_NARROW(stream, lander_event_kind, each->kind, 0, LANDER_EVENT_KINDS - 1);
        TRANSFER_ANY(stream, each->position);
    }
    TRANSFER_ANY(stream, game->land.identity);
    transfer_bytes(stream, game->land.levels, sizeof game->land.levels);
    if (stream->input) {
        game->land.world = course->layout.world;
        course_blocks(course, &game->blocks);
    }
}
