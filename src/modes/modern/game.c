// The tick. In each of its steps the ship flies, the load follows, and the judge looks at both.
#include "modes/modern/game.h"

#include <string.h>

#include "modes/modern/comeback.h"
#include "world/ship.h"

enum {
    LOOSE_STEPS = 4 * STEPS_A_SECOND,   // until a load that was let go is back where it began
    LEFT_BEHIND = 12 * TILE,            // if the ship is this far off
    DROPPED_STEPS = 2 * STEPS_A_SECOND, // until a ship that has stayed by it can hook it again
    SMASHING_SPEED = 6 * TILE / LANDER_TICKS_PER_SECOND,
    RESTING_SPEED = 2 * TILE / LANDER_TICKS_PER_SECOND,
    NEAR_MISS = 9 * TILE, // a gate or a tower is missed by passing this near it,
    GONE_BY = 3 * TILE,   // and going on by this
    FAR_GONE = 14 * TILE, // or, from any distance, by this
    CLEAR_TILES = 8,      // ahead of a checkpoint
    HALF_SPAN = TILE,     // of a ship as it is drawn. It has landed in a ring that a wing touches
    ABREAST = 3 * TILE / 2,
    PARTING = LINE_LENGTH + 3 * TILE, // a line on a load that lies still lets go at this length
    STRETCHED = LINE_LENGTH + 3 * TILE / 2,
    TOWING_SPEED = SPEED(2.5),
};

// All that one tick works on for one seat.
typedef struct {
    modern_game *game;
    modern_seat *self;
    const challenge *course;
    challenge_progress *progress;
    const ship_handling *rules;
    surroundings round_ship, round_load;
    int32_t course_ticks;
    contact load_contact; // in this step
} tick_work;

static void report(modern_game *game, lander_event_kind kind, vec3 place) {
    if (game->event_count < MODERN_EVENTS - (kind != LANDER_EVENT_CRASH))
        game->events[game->event_count++] = (lander_event){kind, place};
}

static void look_round(tick_work *tick) {
    const modern_game *game = tick->game;
    modern_look_round(&tick->round_ship, game, tick->progress, tick->self->ship.body.position,
                      SHIP_REACH);
    tick->round_ship.wind = wind_at(&tick->course->layout, tick->self->ship.body.position);
    if (game->load.kind == LOAD_NONE)
        return;
    modern_look_round(&tick->round_load, game, tick->progress, game->load.position, LOAD_REACH);
    tick->round_load.wind = wind_at(&tick->course->layout, game->load.position);
}

// Returns whether a geyser is throwing the body up.
static bool ride_geyser(const tick_work *tick, vec3 place, vec3 *velocity) {
    const place_layout *layout = &tick->course->layout;
    if (vents_burn(layout) || !is_in_jet(layout, tick->course_ticks, place, 0))
        return false;
    velocity->y = closed_on(velocity->y, -GEYSER_SPEED, GEYSER_GRIP);
    return true;
}

// The load.

static void put_out_load(modern_game *game, const challenge *course, int32_t index) {
    const challenge_step *step = &course->steps[index];
    game->load = (slung_load){step->load, .position = vec_raise(step_position(step), LOAD_RADIUS)};
    game->load_step = index;
    game->own.has_line = game->friend.has_line = false;
}

static void change_load(modern_game *game, load_phase state, int32_t news) {
    game->load.state = state;
    game->load.age = 0;
    game->own.news |= news;
    game->friend.news |= news;
}

static fixed distance_to_load(const modern_game *game, const modern_seat *seat) {
    return vec_size(vec_sub(game->load.position, seat->ship.body.position));
}

static bool is_left_behind(const modern_game *game) {
    return distance_to_load(game, &game->own) > LEFT_BEHIND &&
           (game->seats == 1 || distance_to_load(game, &game->friend) > LEFT_BEHIND);
}

// On the line it breaks only against a wall, and so never by being lowered, however roughly.
static bool is_broken(const tick_work *tick) {
    const slung_load *load = &tick->game->load;
    const contact *met = &tick->load_contact;
    fixed limit = LOADS[load->kind].breaks_at;
    return limit > 0 && met->impact > limit &&
           (load->state == LOAD_IS_LOOSE || met->normal.y > -ENTIRE / 2);
}

// Nobody is ever let go of, but for a wreck.
static bool is_lost(const tick_work *tick) {
    const slung_load *load = &tick->game->load;
    const contact *met = &tick->load_contact;
    bool is_in_sea =
        met->is_made && !met->solid && load->position.y > MODERN_SEA - TILES(0.6) &&
        relief_altitude(&tick->game->land, load->position.x, load->position.z) == MODERN_SEA;
    return load->state == LOAD_IS_LOOSE &&
           (is_in_sea || load->kind == LOAD_PERSON ||
            is_in_lava(&tick->course->layout, &tick->game->land, load->position) ||
            (load->age >= LOOSE_STEPS && is_left_behind(tick->game)));
}

// One of two lines is strained by being stretched, or by towing a ship that should be pulling.
// Returns whether it parts.
static bool strain_line(modern_game *game, modern_seat *seat, fixed distance) {
    const slung_load *load = &game->load;
    if (!seat->has_line || load->state != LOAD_HANGS) {
        seat->strain = 0;
        return distance > PARTING;
    }
    bool is_towed = LOADS[load->kind].needs_two && magnitude(seat->ship.lean) < ENTIRE / 8 &&
                    level_size(load->velocity) > TOWING_SPEED;
    seat->strain =
        clamp32(seat->strain + (is_towed || distance > STRETCHED ? 1 : -1), 0, STRAIN_STEPS);
    if (seat->strain < STRAIN_STEPS)
        return false;
    game->own.news |= HAD_PARTING;
    game->friend.news |= HAD_PARTING;
    return true;
}

// Returns whether the seat's line is on the load afterwards. What was let go is hooked again only
// once the ship has been away from it, or after a while.
static bool work_line(modern_game *game, modern_seat *seat) {
    const slung_load *load = &game->load;
    bool is_pair = game->seats > 1;
    bool has_line = modern_has_line(game, seat);
    bool lets_go = seat->buttons & LANDER_WINCH && load->kind != LOAD_PERSON;
    fixed distance = distance_to_load(game, seat);
    seat->has_left_load =
        !has_line && (load->state == LOAD_IS_LOOSE || is_pair) &&
        (seat->has_left_load || load->state == LOAD_WAITS || distance > LINE_LENGTH + 2 * TILE ||
         (load->state == LOAD_IS_LOOSE && load->age >= DROPPED_STEPS));
    if (lets_go ||
        (is_pair && (seat->phase != LANDER_PHASE_FLY || strain_line(game, seat, distance))))
        return false;
    bool is_free = seat->phase == LANDER_PHASE_FLY &&
                   (load->state == LOAD_WAITS || seat->has_left_load) &&
                   (load->state != LOAD_HANGS || load->kind != LOAD_PERSON);
    return has_line || (is_free && load_can_be_hooked(load, &seat->ship.body));
}

// Gives the ships that bear it, and returns how many.
static int work_lines(tick_work *seats, lander_ship *bearers[MAX_SEATS]) {
    modern_game *game = seats->game;
    int lines = 0;
    for (tick_work *tick = seats; tick < seats + game->seats; tick++) {
        tick->self->has_line = work_line(game, tick->self);
        if (tick->self->has_line)
            bearers[lines++] = &tick->self->ship.body;
    }
    bool is_lifted = lines > LOADS[game->load.kind].needs_two;
    if (is_lifted && game->load.state != LOAD_HANGS) {
        change_load(game, LOAD_HANGS, HAD_HOOKING);
    } else if (!is_lifted && game->load.state == LOAD_HANGS) {
        change_load(game, LOAD_IS_LOOSE, HAD_RELEASE);
        game->own.has_line = game->friend.has_line = false;
    }
    return is_lifted ? lines : 0;
}

static void lose_load(tick_work *tick, int32_t news) {
    modern_game *game = tick->game;
    report(game, LANDER_EVENT_BURST, game->load.position);
    put_out_load(game, tick->course, game->load_step);
    change_load(game, LOAD_WAITS, HAD_LOST_LOAD | news);
    tick->load_contact = (contact){0};
    look_round(tick);
}

static void move_load(tick_work *seats) {
    modern_game *game = seats->game;
    slung_load *load = &game->load;
    lander_ship *bearers[MAX_SEATS] = {NULL};
    seats->load_contact = (contact){0};
    if (load->kind != LOAD_NONE && work_lines(seats, bearers) > 1)
        load_pull(load, bearers[1]);
    if (load->kind != LOAD_NONE && load->state != LOAD_WAITS) {
        ride_geyser(seats, load->position, &load->velocity);
        seats->load_contact = load_step(load, bearers[0], &seats->round_load);
        int32_t breakage = is_broken(seats) ? HAD_BREAKAGE : 0;
        if (breakage || is_lost(seats))
            lose_load(seats, breakage);
    }
    seats[game->seats - 1].load_contact = seats->load_contact;
}

// It is not drawn into a vent.
static void draw_to_load(tick_work *tick, lander_input input) {
    const modern_game *game = tick->game;
    const place_layout *layout = &tick->course->layout;
    const lander_ship *ship = &tick->self->ship.body;
    vec3 way;
    if (game->load.kind == LOAD_NONE || modern_has_line(game, tick->self) ||
        (game->load.state != LOAD_WAITS && !tick->self->has_left_load) ||
        !load_draws(&game->load, ship, input, &way))
        return;
    if (is_over_vent(layout, ship->position) ||
        !is_over_vent(layout, vec_add(ship->position, vec_portion(way, 2 * TILE))))
        tick->round_ship.wind = vec_add(tick->round_ship.wind, vec_portion(way, DRAWING_SPEED));
}

static ship_burden burden_of(const modern_game *game, const modern_seat *seat) {
    ship_burden burden = modern_has_line(game, seat) ? load_burden(&game->load) : (ship_burden){0};
    burden.mass /= game->seats > 1 && game->own.has_line && game->friend.has_line ? 2 : 1;
    return burden;
}

// The ship.

// A tree or a house is knocked down, and that is a glancing blow.
static void meet_scenery(tick_work *tick) {
    modern_game *game = tick->game;
    vec3 foot;
    if (!modern_ship_meets_scenery(&tick->self->ship, &game->land, game->map, &foot))
        return;
    game->map[scenery_cell(foot.x, foot.z)] += SCENERY_RUINED;
    report(game, LANDER_EVENT_DESTROYED, vec_raise(foot, TILE / 2));
    modern_ship_stagger(&tick->self->ship, tick->rules);
    tick->self->news |= HAD_BLOW;
}

void modern_wreck(modern_game *game, modern_seat *seat, const challenge *course,
                  challenge_progress *progress) {
    const challenge_step *step = challenge_next_step(course, progress);
    if (step && !game->is_race)
        progress->penalty =
            min32(progress->penalty + wreck_penalty(game, seat, step), course->limit);
    seat->phase = LANDER_PHASE_CRASH;
    seat->wrecks += !modern_is_shielded(seat);
    seat->wreck_ticks = seat->ship.is_boosting = seat->ship.is_skimming = 0;
    seat->news |= HAD_WRECK;
    report(game, LANDER_EVENT_CRASH, seat->ship.body.position);
}

static void wreck_ship(tick_work *tick) {
    modern_wreck(tick->game, tick->self, tick->course, tick->progress);
}

// A geyser leaves the ship holding the height to which it was thrown. Fire spares one that is
// shielded or has finished.
static void meet_vents(tick_work *tick) {
    const place_layout *layout = &tick->course->layout;
    modern_ship *ship = &tick->self->ship;
    vec3 place = ship->body.position;
    if (ride_geyser(tick, place, &ship->body.velocity)) {
        ship->is_parked = false;
        ship->level = min32(ship->level, place.y);
    } else if (vents_burn(layout) && tick->progress->outcome == OUTCOME_UNFINISHED &&
               !modern_is_shielded(tick->self) &&
               (is_in_jet(layout, tick->course_ticks, place, 0) ||
                is_in_lava(layout, &tick->game->land, place))) {
        wreck_ship(tick);
    }
}

static void move_ship(tick_work *tick, lander_input input) {
    modern_seat *self = tick->self;
    modern_ship *ship = &self->ship;
    bool was_boosting = ship->is_boosting;
    switch (modern_ship_step(ship, tick->rules, input, &tick->round_ship,
                             burden_of(tick->game, self))) {
    case TOUCHES_DOWN: report(tick->game, LANDER_EVENT_LANDING, ship->body.position); break;
    case GLANCES_OFF: self->news |= HAD_BLOW; break;
    case IS_WRECKED:
        if (!modern_is_shielded(self)) {
            wreck_ship(tick);
            return;
        }
        modern_ship_stagger(ship, tick->rules);
        self->news |= HAD_BLOW;
        break;
    case FLIES_ON: break;
    }
    self->news |= ship->is_boosting && !was_boosting ? HAD_BOOST : 0;
    meet_scenery(tick);
    meet_vents(tick);
}

static void bump(modern_game *game, const ship_handling *rules) {
    if (game->seats > 1 && game->own.phase == LANDER_PHASE_FLY &&
        game->friend.phase == LANDER_PHASE_FLY &&
        modern_ships_bump(&game->own.ship, &game->friend.ship, rules)) {
        game->own.news |= HAD_BLOW;
        game->friend.news |= HAD_BLOW;
    }
}

// A ship that has come back swings round to its way out before it sets off, unless its player
// steers. That takes as long as any turn, so a wreck saves none. Returns whether it is over.
static bool swing_to_goal(modern_seat *self, lander_input *input) {
    enum { STEERING = LANDER_STICK_CENTRE / 2 };
    if (magnitude(input->x - LANDER_STICK_CENTRE) > STEERING)
        return true;
    angle *heading = &self->ship.body.heading;
    int32_t left = (int32_t)(self->restart.heading - *heading);
    *heading += (angle)clamp32(left, -COMEBACK_TURN, COMEBACK_TURN);
    if (magnitude(left) <= COMEBACK_TURN || self->wreck_ticks >= SWUNG_TICKS)
        return true;
    input->x = input->y = LANDER_STICK_CENTRE;
    return false;
}

// A load that was not on the line, or that two share, stays where it has fallen.
static void come_back(tick_work *tick) {
    modern_game *game = tick->game;
    modern_seat *self = tick->self;
    self->phase = LANDER_PHASE_FLY;
    if (game->seats == 1 && game->load.state == LOAD_HANGS) {
        game->load = self->restart.load;
        game->load.velocity = (vec3){0, 0, 0};
    }
    way_out way = choose_way_out(game, tick->course, tick->progress, self);
    self->ship = modern_ship_at(vec_raise(self->restart.position, way.lift), self->restart.heading,
                                self->restart.is_parked && way.lift == 0);
    self->restart.heading = way.heading;
    self->first_distance = self->has_missed = 0;
    report(game, LANDER_EVENT_NEW_LIFE, self->ship.body.position);
}

// Counts a wreck's ticks, and gives the input that the ship is to obey.
static lander_input recover(tick_work *tick, lander_input input) {
    modern_seat *self = tick->self;
    bool is_wrecked = self->phase == LANDER_PHASE_CRASH;
    if ((!is_wrecked && self->wreck_ticks == 0) || ++self->wreck_ticks < COMEBACK_TICKS)
        return input;
    if (is_wrecked)
        come_back(tick);
    bool ignores_sink = modern_ignores_sink(self);
    if (ignores_sink)
        input.buttons &= (uint8_t)~LANDER_HOVER;
    if (self->wreck_ticks > SWUNG_TICKS || swing_to_goal(self, &input))
        self->wreck_ticks = ignores_sink && self->wreck_ticks < LONGEST_COMEBACK
                                ? max32(self->wreck_ticks, SWUNG_TICKS)
                                : 0;
    return input;
}

// Shutters.

void modern_place_shutters(modern_game *game, const challenge *course,
                           const challenge_progress *own) {
    for (solid_block *solid = game->blocks.all; solid < game->blocks.all + game->blocks.count;
         solid++)
        if (solid->shutter > 0)
            *solid = block_at(solid, &course->layout, modern_course_ticks(game, own));
}

// A shutter that has risen into a body lifts it. Returns whether that crushes it against something.
static bool ride_shutters(const surroundings *around, vec3 *place, body_size size) {
    for (int i = 0; i < around->count; i++) {
        const solid_block *solid = around->near[i];
        if (solid->shutter > 0 && block_holds(solid, *place, size)) {
            place->y = solid->middle.y - solid->half.y - size.height;
            return is_blocked(around, *place, size);
        }
    }
    return false;
}

// A ship cannot stay parked on one, since it would be left in the air.
static void meet_shutters(tick_work *tick) {
    modern_game *game = tick->game;
    modern_ship *ship = &tick->self->ship;
    const surroundings *around = &tick->round_ship;
    for (int i = 0; i < around->count; i++)
        ship->is_parked &= around->near[i]->shutter == 0 ||
                           !block_holds(around->near[i], vec_raise(ship->body.position, -TILE / 2),
                                        tick->rules->size);
    if (tick->self->phase == LANDER_PHASE_FLY &&
        ride_shutters(around, &ship->body.position, tick->rules->size))
        wreck_ship(tick);
    if (game->load.kind != LOAD_NONE && game->load.state != LOAD_WAITS &&
        ride_shutters(&tick->round_load, &game->load.position,
                      (body_size){LOAD_RADIUS, LOAD_RADIUS}))
        lose_load(tick, HAD_BREAKAGE);
}

// The judge.

static bool is_within(vec3 place, const challenge_step *step) {
    return vec_size(vec_sub(place, step_position(step))) <= step->radius;
}

static bool stands_on(vec3 place, fixed reach, const challenge_step *spot) {
    vec3 miss = vec_sub(place, step_position(spot));
    bool is_over = spot->radius > 0 ? level_size(miss) <= spot->radius + reach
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
        return met->is_made && stands_on(load->position, 0, step) &&
               vec_size(load->velocity) < RESTING_SPEED;
    case STEP_SLING: return load->state == LOAD_IS_LOOSE && is_within(load->position, step);
    case STEP_SMASH:
        return met->solid && met->solid->broken_from == tick->progress->step + 1 &&
               met->impact >= SMASHING_SPEED;
    default: return false;
    }
}

// A load that was let go flies on, and counts, though its ship is wrecked.
static bool is_met(const tick_work *tick, const challenge_step *step) {
    const modern_ship *ship = &tick->self->ship;
    bool is_flying = tick->self->phase == LANDER_PHASE_FLY;
    if (step->kind >= STEP_LOAD)
        return (is_flying || tick->game->load.state == LOAD_IS_LOOSE) && is_load_done(tick, step);
    if (!is_flying || modern_needs_load(tick->game, step) ||
        (step->load != LOAD_NONE && !modern_has_line(tick->game, tick->self)))
        return false;
    switch (step->kind) {
    case STEP_GATE:
        return is_within(ship->body.position, step) ||
               (step->load != LOAD_NONE && is_within(tick->game->load.position, step));
    case STEP_STOP:
        return is_within(ship->body.position, step) &&
               vec_size(ship->body.velocity) < RESTING_SPEED;
    case STEP_LAND:
        return tick->progress->has_flown && ship->is_parked &&
               stands_on(ship->body.position, HALF_SPAN, step);
    default: return challenge_amount_done(tick->course, tick->progress) >= step->amount;
    }
}

static bool faces_fire(const challenge *course, const lander_ship *ship) {
    vec3 nose = heading_direction(ship->heading);
    for (int32_t i = 0; i < CLEAR_TILES; i++)
        if (is_over_fire(&course->layout, vec_add(ship->position, vec_portion(nose, i * TILE))))
            return true;
    return false;
}

// Makes this the place to come back to. The brink of a fire would be a trap, so there the last
// place stands, if it can.
static void set_checkpoint(const modern_game *game, modern_seat *seat, const challenge *course) {
    const modern_ship *ship = &seat->ship;
    seat->restart.load = game->load;
    if (seat->phase == LANDER_PHASE_FLY &&
        (ship->is_parked || game->load.state == LOAD_HANGS || !faces_fire(course, &ship->body)))
        seat->restart =
            (checkpoint){ship->body.position, ship->body.heading, ship->is_parked, game->load};
}

// Sets the scene for a step, to which `seat` has come.
static void begin_step(modern_game *game, modern_seat *seat, const challenge *course,
                       int32_t index) {
    const challenge_step *step = &course->steps[index];
    if (step->kind == STEP_LOAD || step->kind == STEP_RESCUE)
        put_out_load(game, course, index);
    else if (step->load == LOAD_NONE)
        game->load = (slung_load){0};
    for (int32_t i = 0; i < game->seats; i++) {
        modern_seat *each = i == 0 ? &game->own : &game->friend;
        if (each != seat && game->is_race && index > 0)
            continue;
        set_checkpoint(game, each, course);
        each->first_distance = each->has_missed = 0;
        each->wrecks =
            modern_is_shielded(each) && faces_fire(course, &each->ship.body) ? SHIELD_LINGERS : 0;
    }
}

// The load goes on through what it has smashed, at half its speed.
static void smash(tick_work *tick, const challenge_step *step) {
    const contact *met = &tick->load_contact;
    slung_load *load = &tick->game->load;
    fixed back = portion(met->impact, LOADS[load->kind].bounce + ENTIRE / 2);
    load->velocity = vec_sub(load->velocity, vec_portion(met->normal, back));
    report(tick->game, LANDER_EVENT_DESTROYED, vec_raise(step_position(step), -TILE));
}

// Whether the ship could meet a gate or a tower as it is now, and so could miss it.
static bool is_watched(const tick_work *tick, const challenge_step *step) {
    return (step->kind == STEP_GATE || step->kind == STEP_SMASH) &&
           tick->self->phase == LANDER_PHASE_FLY && !modern_needs_load(tick->game, step) &&
           (step->load == LOAD_NONE || modern_has_line(tick->game, tick->self));
}

// A ring that a quick ship has missed counts, for a penalty, so that the run flows on. Returns
// that, or 0. A slow ship can turn back for less, and a race for two has no penalties.
static int32_t wide_penalty(const tick_work *tick, const challenge_step *step) {
    const modern_seat *seat = tick->self;
    const lander_ship *ship = &seat->ship.body;
    fixed miss = seat->least_distance - step->radius;
    if (step->kind != STEP_GATE || seat->first_distance - seat->least_distance <= GONE_BY ||
        miss >= WIDEST_PASS || seat->has_missed || tick->game->is_race || !is_watched(tick, step))
        return 0;
    fixed gone = vec_size(vec_sub(ship->position, step_position(step))) - seat->least_distance;
    bool has_passed =
        gone > GONE_BY / 4 && gone < GONE_BY && level_size(ship->velocity) > HOOKING_SPEED;
    return has_passed ? WIDE_PENALTY * (1 + max32(miss, 0) / WIDE_BAND) : 0;
}

static void meet_step(tick_work *tick, int32_t time) {
    const challenge *course = tick->course;
    challenge_progress *progress = tick->progress;
    const challenge_step *step = challenge_next_step(course, progress);
    if (!step)
        return;
    bool is_wide = !is_met(tick, step);
    int32_t penalty = is_wide ? wide_penalty(tick, step) : 0;
    int32_t result = time + progress->penalty + penalty;
    if (result > course->limit || (is_wide && penalty == 0))
        return;
    progress->penalty += penalty;
    tick->self->news |= is_wide ? HAD_WIDE_RING : 0;
    if (step->kind == STEP_SMASH)
        smash(tick, step);
    progress->has_flown &= step->kind != STEP_LAND;
    progress->splits[progress->step++] = time;
    progress->tally = 0;
    progress->is_news = true;
    if (progress->step < course->step_count) {
        begin_step(tick->game, tick->self, course, progress->step);
    } else {
        progress->outcome = OUTCOME_WON;
        progress->time = result;
        if (step->kind != STEP_GATE && step->kind != STEP_SMASH)
            tick->game->load = (slung_load){0};
    }
    look_round(tick);
}

static void watch_for_miss(modern_seat *seat, const challenge_step *step) {
    fixed distance = vec_size(vec_sub(seat->ship.body.position, step_position(step)));
    if (seat->first_distance == 0)
        seat->first_distance = seat->least_distance = max32(distance, 1);
    seat->least_distance = min32(seat->least_distance, distance);
    bool is_missed = seat->least_distance - step->radius < NEAR_MISS &&
                     seat->first_distance - seat->least_distance > GONE_BY &&
                     distance - seat->least_distance > GONE_BY;
    is_missed |= distance - seat->least_distance > FAR_GONE;
    seat->news |= is_missed && !seat->has_missed ? HAD_MISS : 0;
    seat->has_missed |= is_missed;
}

// One of two that is too high for too long is wrecked, so as not to end the other's run.
static void keep_count(tick_work *tick, const challenge_step *step, bool keeps_clock) {
    modern_game *game = tick->game;
    modern_seat *self = tick->self;
    challenge_progress *progress = tick->progress;
    vec3 place = self->ship.body.position;
    bool is_flying = self->phase == LANDER_PHASE_FLY;
    fixed height = relief_altitude(&game->land, place.x, place.z) - place.y;
    bool is_too_high = is_flying && step->ceiling > 0 && height > step->ceiling;
    progress->has_flown |=
        !self->ship.is_parked && floor_under(&tick->round_ship, place, 0) - place.y > TILE;
    progress->too_high += is_too_high;
    progress->tally += (step->kind == STEP_SURVIVE && keeps_clock) ||
                       (step->kind == STEP_HOLD && is_flying && is_within(place, step));
    if (is_watched(tick, step))
        watch_for_miss(self, step);
    if (self->wrecks == SHIELD_LINGERS && !faces_fire(tick->course, &self->ship.body))
        self->wrecks = 0;
    if (game->seats > 1 && progress->too_high > CEILING_GRACE) {
        progress->too_high = 0;
        wreck_ship(tick);
    }
    progress->time =
        min32(hundredths_in(progress->ticks * TICK_STEPS) + progress->penalty, tick->course->limit);
    if (progress->time >= tick->course->limit)
        progress->outcome = OUTCOME_OUT_OF_TIME;
    else if (progress->too_high > CEILING_GRACE)
        progress->outcome = OUTCOME_TOO_HIGH;
    progress->is_news |= progress->outcome != OUTCOME_UNFINISHED;
}

bool erupts_at(const challenge *course, int32_t index) {
    const challenge_step *step = &course->steps[index];
    return step->kind == STEP_SLING && is_over_fire(&course->layout, step_position(step));
}

bool course_has_loads(const challenge *course) {
    for (int32_t i = 0; i < course->step_count; i++)
        if (course->steps[i].load != LOAD_NONE)
            return true;
    return false;
}

bool course_needs_two(const challenge *course) {
    for (int32_t i = 0; i < course->step_count; i++)
        if (LOADS[course->steps[i].load].needs_two)
            return true;
    return false;
}

void modern_start(modern_game *game, const challenge *course, int32_t seats) {
    memset(game, 0, sizeof *game);
    game->seats = clamp32(seats, 1, MAX_SEATS);
    game->is_race = game->seats > 1 && !course_has_loads(course);
    relief_build(&game->land, &course->layout);
    course_blocks(course, &game->blocks);
    course_plant(course, game);
    modern_place_shutters(game, course, &game->friends_progress); // which is at the start
    vec3 aside = {game->seats > 1 ? ABREAST : 0, 0, 0};
    game->own.ship = modern_ship_at(vec_sub(course_start(course), aside), 0U - QUARTER_TURN, true);
    game->friend.ship =
        modern_ship_at(vec_add(course_start(course), aside), 0U - QUARTER_TURN, true);
    begin_step(game, &game->own, course, 0);
}

// The second ship has only so long after the first.
static void end_grace(challenge_progress *progress, const challenge_progress *other) {
    if (progress->outcome == OUTCOME_UNFINISHED && other->outcome == OUTCOME_WON &&
        progress->ticks - other->ticks >= GRACE_TICKS) {
        progress->outcome = OUTCOME_OUT_OF_TIME;
        progress->is_news = true;
    }
}

// Returns whether the clock is running afterwards.
static bool take_step(tick_work *seats, const lander_input *inputs, int step, bool is_timed) {
    modern_game *game = seats->game;
    bool has_moved = false;
    for (int32_t i = 0; i < game->seats; i++) {
        if (seats[i].self->phase != LANDER_PHASE_FLY)
            continue;
        move_ship(&seats[i], inputs[i]);
        has_moved = true;
        is_timed |= !seats[i].self->ship.is_parked;
    }
    if (!game->is_race || (seats[0].progress->outcome == OUTCOME_UNFINISHED &&
                           seats[1].progress->outcome == OUTCOME_UNFINISHED))
        bump(game, seats->rules);
    if (has_moved || game->load.state == LOAD_IS_LOOSE)
        move_load(seats);
    for (int32_t i = 0; i < game->seats && is_timed; i++) {
        const challenge_progress *progress = seats[i].progress;
        if (progress->outcome != OUTCOME_UNFINISHED)
            continue;
        int32_t met = progress->step;
        meet_step(&seats[i], hundredths_in(progress->ticks * TICK_STEPS + step));
        if (progress->step != met && game->seats > 1) {
            seats[1 - i].load_contact = (contact){0};
            look_round(&seats[1 - i]);
        }
    }
    return is_timed;
}

// The clock starts as a ship leaves the pad, or in a race after the countdown, and runs on through
// a wreck.
void modern_tick(modern_game *game, const challenge *course, challenge_progress *progress,
                 const lander_input *inputs) {
    tick_work seats[MAX_SEATS]; // their lists are long, so they are not zeroed
    int32_t count = game->seats > 1 ? MAX_SEATS : 1;
    game->clock++;
    game->event_count = 0;
    bool is_counted = game->is_race && game->clock <= COUNTDOWN_TICKS;
    game->own.news = game->friend.news =
        is_counted && game->clock % TICKS_A_SECOND == 0 ? HAD_COUNT : 0;
    if (is_counted)
        return;
    lander_input obeyed[MAX_SEATS];
    for (int32_t i = 0; i < count; i++) {
        tick_work *tick = &seats[i];
        tick->game = game;
        tick->self = i == 0 ? &game->own : &game->friend;
        tick->course = course;
        tick->progress = i > 0 && game->is_race ? &game->friends_progress : progress;
        tick->rules = handling_of(course);
        tick->course_ticks = modern_course_ticks(game, progress);
        tick->self->buttons = inputs[i].buttons;
        tick->progress->is_news = false;
        obeyed[i] = recover(tick, inputs[i]);
        look_round(tick);
        draw_to_load(tick, obeyed[i]);
    }

    bool is_timed = game->is_race || progress->ticks > 0;
    for (int step = 1; step <= TICK_STEPS; step++)
        is_timed = take_step(seats, obeyed, step, is_timed);
    for (int32_t i = 0; i < count && is_timed; i++) {
        bool keeps_clock = i == 0 || game->is_race;
        const challenge_step *next = challenge_next_step(course, seats[i].progress);
        seats[i].progress->ticks += keeps_clock && (next || seats[i].progress->is_news);
        if (next)
            keep_count(&seats[i], next, keeps_clock);
    }
    modern_place_shutters(game, course, progress);
    for (int32_t i = 0; i < count; i++)
        meet_shutters(&seats[i]);
    if (game->is_race) {
        end_grace(progress, &game->friends_progress);
        end_grace(&game->friends_progress, progress);
    }
}
