#include "modes/challenge/challenge.h"

#include <string.h>

#include "modes/original/land.h"
#include "modes/original/rules.h"
#include "world/scenery.h"
#include "world/ship.h"

// A challenge: a start for the 1987 rules, steps to meet in order, and what earns each medal.

void challenge_clear(challenge *course) {
    memset(course, 0, sizeof *course);
    course->start = lander_original_start();
    course->limit = LONGEST_LIMIT;
}

bool challenge_is_as_good(const challenge *course, int32_t value, int32_t other) {
    return course->measure == MEASURE_SCORE ? value >= other : value <= other;
}

medal challenge_medal(const challenge *course, int32_t value) {
    medal prize = course->has_medals ? MEDAL_ACE : MEDAL_NONE;
    while (prize != MEDAL_NONE &&
           !challenge_is_as_good(course, value, challenge_threshold(course, prize)))
        prize--;
    return prize;
}

const char *medal_name(medal prize) {
    static const char *const NAMES[] = {[MEDAL_BRONZE] = "bronze",
                                        [MEDAL_SILVER] = "silver",
                                        [MEDAL_GOLD] = "gold",
                                        [MEDAL_ACE] = "ace"};
    return NAMES[prize];
}

bool step_has_position(const challenge_step *step) {
    return step->kind != STEP_DESTROY && step->kind != STEP_POINTS && step->kind != STEP_SURVIVE;
}

vec3 step_position(const challenge_step *step) {
    bool is_whole_pad = step->kind == STEP_LAND && step->radius == 0;
    fixed x = is_whole_pad ? PAD_SIZE / 2 : step->x;
    fixed z = is_whole_pad ? PAD_SIZE / 2 : step->z;
    fixed floor = step->is_modern ? step->floor : original_altitude(x, z);
    return (vec3){x, wrap_sub(floor, step->height), z};
}

bool step_target_stands(const challenge_step *step, const uint8_t *map) {
    return step->kind == STEP_TARGET && scenery_is_standing(map[scenery_cell(step->x, step->z)]);
}

// The judge of a challenge.

enum { PARTS = 256 }; // into which a tick is cut, to tell when in it something happened

// One tick, as the judge sees it.
typedef struct {
    lander_ship ship; // this and the next two as they were before it
    int32_t score, gravity;
    const lander_game *game;
    const lander_scene *scene;
} tick_view;

static int32_t count_events(const tick_view *tick, lander_event_kind kind) {
    int32_t count = 0;
    for (uint32_t i = 0; i < tick->scene->event_count; i++)
        count += tick->scene->events[i].kind == kind;
    return count;
}

static int32_t hundredths_in(int32_t ticks, int32_t parts) {
    int64_t all_parts = (int64_t)ticks * PARTS + parts;
    return (int32_t)(all_parts * HUNDREDTHS / PARTS / LANDER_TICKS_PER_SECOND);
}

static uint64_t square(fixed length) {
    return (uint64_t)((int64_t)length * length);
}

static bool is_within(vec3 offset, fixed radius) {
    return square(offset.x) + square(offset.y) + square(offset.z) <= square(radius);
}

static bool ends_inside(const tick_view *tick, const challenge_step *step) {
    return is_within(vec_sub(tick->game->ship.position, step_position(step)), step->radius);
}

static fixed parts_of(fixed length, int32_t parts) {
    return (fixed)((int64_t)length * parts / PARTS);
}

// Follows the line between the two ticks on from `part`, and leaves that where it meets the sphere.
static bool passes_gate(const tick_view *tick, const challenge_step *gate, int32_t *part) {
    vec3 start = vec_sub(tick->ship.position, step_position(gate));
    vec3 travel = vec_sub(tick->game->ship.position, tick->ship.position);
    for (; *part <= PARTS; ++*part) {
        vec3 gone = {parts_of(travel.x, *part), parts_of(travel.y, *part),
                     parts_of(travel.z, *part)};
        if (is_within(vec_add(start, gone), gate->radius))
            return true;
    }
    return false;
}

// A landing cuts the tick's fall short, so it is made again to see how far it would have gone.
static int32_t touchdown_part(const tick_view *tick) {
    lander_ship unstopped = tick->ship;
    ship_move(&unstopped, tick->scene->ship_orientation.belly, tick->scene->burn, tick->gravity);
    int64_t drop = wrap_sub(tick->game->ship.position.y, tick->ship.position.y);
    int64_t fall = wrap_sub(unstopped.position.y, tick->ship.position.y);
    return drop > 0 && fall > drop ? (int32_t)(drop * PARTS / fall) : 0;
}

// A ship that comes down slowly but tilted lands and crashes in the same tick.
static bool has_landed(const tick_view *tick) {
    return count_events(tick, LANDER_EVENT_LANDING) > 0 && tick->game->phase == LANDER_PHASE_FLY;
}

static bool lands_on_spot(const tick_view *tick, const challenge_step *spot, int32_t *part) {
    vec3 miss = vec_sub(tick->game->ship.position, step_position(spot));
    miss.y = 0;
    if (!has_landed(tick) || (spot->radius > 0 && !is_within(miss, spot->radius)))
        return false;
    *part = max32(*part, touchdown_part(tick));
    return true;
}

// `part` comes in as where the last step was met in this tick, and goes out as where this one is.
static bool is_met(const challenge *course, const challenge_progress *progress,
                   const tick_view *tick, int32_t *part) {
    const challenge_step *step = &course->steps[progress->step];
    if (step->kind == STEP_GATE)
        return passes_gate(tick, step, part);
    if (step->kind == STEP_LAND)
        return progress->has_flown && lands_on_spot(tick, step, part);
    // The rest are judged at the tick's end, by which time a crash has come first.
    *part = PARTS;
    if (tick->game->phase != LANDER_PHASE_FLY)
        return false;
    if (step->kind == STEP_STOP)
        return ends_inside(tick, step) && ship_speed(&tick->game->ship) < SHIP_LANDING_SPEED;
    if (step->kind == STEP_TARGET)
        return !step_target_stands(step, tick->game->map);
    return challenge_amount_done(course, progress) >= step->amount;
}

// Told by the score, since the events also count what rocks destroy.
static int32_t objects_shot(const tick_view *tick) {
    int32_t spent = count_events(tick, LANDER_EVENT_SHOT) * SHOT_COST;
    return (wrap_sub(tick->game->score, tick->score) + spent) / OBJECT_SCORE;
}

static void keep_count(challenge_progress *progress, const challenge_step *step,
                       const tick_view *tick) {
    vec3 position = tick->game->ship.position;
    fixed height = wrap_sub(original_altitude(position.x, position.z), position.y);
    progress->time = hundredths_in(++progress->ticks, 0);
    progress->fuel += tick->scene->burn;
    progress->has_flown |= height > SHIP_LEGS;
    progress->too_high += step->ceiling > 0 && height > step->ceiling;
    if (step->kind == STEP_DESTROY)
        progress->tally += objects_shot(tick);
    else if (step->kind == STEP_SURVIVE || (step->kind == STEP_HOLD && ends_inside(tick, step)))
        progress->tally++;
}

static void meet_steps(const challenge *course, challenge_progress *progress,
                       const tick_view *tick) {
    int32_t part = 0;
    while (progress->step < course->step_count && is_met(course, progress, tick, &part)) {
        int32_t time = hundredths_in(progress->ticks - 1, part);
        if (time > course->limit)
            return;
        progress->has_flown &= course->steps[progress->step].kind != STEP_LAND;
        progress->splits[progress->step++] = time;
        progress->tally = 0;
        progress->is_news = true;
    }
}

static challenge_outcome outcome_of(const challenge *course, const challenge_progress *progress,
                                    const lander_game *game) {
    if (progress->step == course->step_count)
        return OUTCOME_WON;
    if (game->phase != LANDER_PHASE_FLY)
        return OUTCOME_CRASHED;
    if (progress->time >= course->limit)
        return OUTCOME_OUT_OF_TIME;
    return progress->too_high > CEILING_GRACE ? OUTCOME_TOO_HIGH : OUTCOME_UNFINISHED;
}

void challenge_tick(const challenge *course, challenge_progress *progress, lander_game *game,
                    lander_scene *scene, lander_input input) {
    tick_view tick = {game->ship, game->score, game->gravity, game, scene};
    lander_game_tick(game, scene, input);
    progress->is_news = false;
    if (progress->outcome != OUTCOME_UNFINISHED)
        return;

    progress->score = game->score;
    if (progress->ticks > 0 || input.buttons & (LANDER_THRUST | LANDER_HOVER)) {
        keep_count(progress, &course->steps[progress->step], &tick);
        meet_steps(course, progress, &tick);
    }
    progress->outcome = outcome_of(course, progress, game);
    progress->is_news |= progress->outcome != OUTCOME_UNFINISHED;
    progress->time = progress->outcome == OUTCOME_WON ? progress->splits[progress->step - 1]
                                                      : min32(progress->time, course->limit);
}

const challenge_step *challenge_next_step(const challenge *course,
                                          const challenge_progress *progress) {
    return progress->outcome == OUTCOME_UNFINISHED ? &course->steps[progress->step] : NULL;
}

bool challenge_marks(const challenge *course, const challenge_progress *progress,
                     const uint8_t *map, int32_t step) {
    if (step < progress->step || step >= course->step_count)
        return false;
    for (int32_t earlier = progress->step; earlier < step; earlier++)
        if (course->steps[earlier].kind != STEP_TARGET)
            return false;
    return step_target_stands(&course->steps[step], map);
}

int32_t challenge_amount_done(const challenge *course, const challenge_progress *progress) {
    const challenge_step *step = challenge_next_step(course, progress);
    if (!step || step->kind == STEP_DESTROY)
        return progress->tally;
    return step->kind == STEP_POINTS ? progress->score : hundredths_in(progress->tally, 0);
}

int32_t challenge_value(const challenge *course, const challenge_progress *progress) {
    if (course->measure == MEASURE_FUEL)
        return (int32_t)((int64_t)progress->fuel * 100 * HUNDREDTHS / LANDER_FULL_TANK);
    return course->measure == MEASURE_SCORE ? progress->score : progress->time;
}

medal challenge_award(const challenge *course, const challenge_progress *progress,
                      play_terms terms) {
    if (progress->outcome != OUTCOME_WON || !run_is_fair(terms))
        return MEDAL_NONE;
    return challenge_medal(course, challenge_value(course, progress));
}

// Replays hold checksums of these bytes and snapshots hold the bytes, so they must never change.

enum { MOST_TICKS = LONGEST_LIMIT / HUNDREDTHS * LANDER_TICKS_PER_SECOND, MOST_COUNTED = 1 << 24 };

static const int32_t STEP_KINDS[] = {
    STEP_GATE,    STEP_HOLD, STEP_STOP,   STEP_LAND, STEP_TARGET, STEP_DESTROY, STEP_POINTS,
    STEP_SURVIVE, STEP_LOAD, STEP_RESCUE, STEP_SET,  STEP_SLING,  STEP_SMASH};
static const int32_t MEASURES[] = {MEASURE_TIME, MEASURE_FUEL, MEASURE_SCORE};
static const int32_t OUTCOMES[] = {OUTCOME_UNFINISHED, OUTCOME_WON, OUTCOME_CRASHED,
                                   OUTCOME_OUT_OF_TIME, OUTCOME_TOO_HIGH};
static const int32_t ASSISTS[] = {LANDER_ASSIST_OFF, LANDER_ASSIST_STEADY, LANDER_ASSIST_FULL};

static void transfer_modern(transfer *stream, challenge *course) {
    TRANSFER_WITHIN(stream, course->rules, 1, HANDLING_TABLES);
    layout_transfer(stream, &course->layout);
    for (challenge_step *step = course->steps; step < course->steps + course->step_count; step++) {
        TRANSFER_NARROW(stream, bool, step->is_modern, 1, 1);
        TRANSFER_WITHIN(stream, step->floor, MODERN_SEA - LONGEST_LENGTH, MODERN_SEA);
        TRANSFER_NARROW(stream, load_kind, step->load, 0, LOAD_KINDS - 1);
    }
}

static void transfer_rules(transfer *stream, challenge *course) {
    TRANSFER_ANY(stream, course->start.seed);
    TRANSFER_ANY(stream, course->start.score);
    TRANSFER_WITHIN(stream, course->limit, 1, LONGEST_LIMIT);
    TRANSFER_CHOICE(stream, challenge_measure, course->measure, MEASURES);
    TRANSFER_WITHIN(stream, course->step_count, 1, MAX_STEPS);
    for (challenge_step *step = course->steps; step < course->steps + course->step_count; step++) {
        TRANSFER_CHOICE(stream, step_kind, step->kind, STEP_KINDS);
        TRANSFER_ANY(stream, step->x);
        TRANSFER_ANY(stream, step->z);
        TRANSFER_WITHIN(stream, step->height, 0, LONGEST_LENGTH);
        TRANSFER_WITHIN(stream, step->radius, 0, LONGEST_LENGTH);
        TRANSFER_ANY(stream, step->amount);
        TRANSFER_WITHIN(stream, step->ceiling, 0, LONGEST_LENGTH);
    }
    if (course->ship == SHIP_MODERN)
        transfer_modern(stream, course);
}

void challenge_transfer_progress(transfer *stream, const challenge *course,
                                 challenge_progress *progress) {
    TRANSFER_CHOICE(stream, challenge_outcome, progress->outcome, OUTCOMES);
    TRANSFER_WITHIN(stream, progress->ticks, 0, MOST_TICKS);
    TRANSFER_WITHIN(stream, progress->time, 0, course->limit);
    TRANSFER_WITHIN(stream, progress->fuel, 0, MOST_COUNTED);
    TRANSFER_ANY(stream, progress->score);
    bool is_won = progress->outcome == OUTCOME_WON;
    TRANSFER_WITHIN(stream, progress->step, is_won ? course->step_count : 0,
                    course->step_count - !is_won);
    TRANSFER_WITHIN(stream, progress->tally, 0, MOST_COUNTED);
    TRANSFER_WITHIN(stream, progress->too_high, 0, CEILING_GRACE + 1);
    TRANSFER_FLAG(stream, progress->has_flown);
    TRANSFER_FLAG(stream, progress->is_news);
    if (course->ship == SHIP_MODERN)
        TRANSFER_WITHIN(stream, progress->penalty, 0, course->limit);
    for (int32_t i = 0; i < progress->step; i++)
        TRANSFER_WITHIN(stream, progress->splits[i], 0, course->limit);
}

static void transfer_run(transfer *stream, challenge *course, challenge_progress *progress) {
    transfer_rules(stream, course);
    TRANSFER_NARROW(stream, bool, course->has_medals, 0, 1);
    TRANSFER_ANY(stream, course->medals);
    challenge_transfer_progress(stream, course, progress);
}

static void transfer_text(transfer *stream, char *text, size_t size) {
    transfer_bytes(stream, text, size);
    stream->out_of_range |= text[size - 1] != '\0';
}

void challenge_transfer(transfer *stream, challenge *course, challenge_progress *progress) {
    transfer_run(stream, course, progress);
    TRANSFER_NARROW(stream, bool, course->asks_assist, 0, 1);
    TRANSFER_CHOICE(stream, lander_assist, course->assist, ASSISTS);
    for (int32_t i = 0; i < course->step_count; i++)
        TRANSFER_WITHIN(stream, course->steps[i].prompt, 0, PROMPTS_SIZE - 1);
    transfer_text(stream, course->name, sizeof course->name);
    transfer_text(stream, course->about, sizeof course->about);
    transfer_text(stream, course->prompts, sizeof course->prompts);
}

uint32_t challenge_checksum(uint32_t crc, const challenge *course,
                            const challenge_progress *progress) {
    transfer_run(&(transfer){.crc = &crc}, (challenge *)course, (challenge_progress *)progress);
    return crc;
}

uint32_t challenge_identity(const challenge *course) {
    uint32_t crc = 0;
    transfer_rules(&(transfer){.crc = &crc}, (challenge *)course);
    return crc;
}
