// Each test is generous to the course, since a false alarm would teach an author to ignore them
// all.
#include "pilot/review.h"

#include <string.h>

#include "formats/challenge_text.h"
#include "maths/random.h"
#include "modes/challenge/site.h"
#include "modes/original/land.h"
#include "modes/original/rules.h"
#include "pilot/assist.h"
#include "pilot/flight.h"
#include "world/modern/hazards.h"
#include "world/ship.h"

typedef struct {
    const challenge *course;
    const challenge_lines *lines; // all 0 for a replay's
    bool is_modern;
    block_list blocks;
    flaw_list *flaws;
    int32_t effort; // that shaping land has taken, in rows times features
} review;

static bool is_full(const flaw_list *flaws) {
    return flaws->count == MOST_FLAWS;
}

#define NOTE(flaws, ...)                                                                           \
    ((void)(is_full(flaws) || error_at(&(flaws)->found[(flaws)->count++], __VA_ARGS__)))
#define UNWINNABLE(work, line, ...)                                                                \
    NOTE((work)->flaws, line, "the course cannot be won: " __VA_ARGS__)
#define IDLE(work, line, ...) NOTE((work)->flaws, line, "this line does nothing: " __VA_ARGS__)

// A few seeds besides 0 0 lead to zeros too, or go round a handful of numbers.
static void review_seed(flaw_list *flaws, lander_random seed, uint32_t line) {
    enum { SETTLING_DRAWS = 64, SHORTEST_CYCLE = 256 };
    for (int i = 0; i < SETTLING_DRAWS; i++)
        random_draw(&seed);
    lander_random settled = seed;
    for (int i = 0; i < SHORTEST_CYCLE; i++) {
        random_draw(&seed);
        if (seed.a == settled.a && seed.b == settled.b) {
            NOTE(flaws, line,
                 "this seed gives no random numbers, so the world is almost bare; choose one such "
                 "as 4f9c3490 da0383cf");
            return;
        }
    }
}

// Whether there is room to meet each step.

enum { GRID = 6, SLACK = TILE / 20 }; // the points from a sphere's middle to its edge

static const int32_t GRACE = CEILING_GRACE * HUNDREDTHS / LANDER_TICKS_PER_SECOND;

static fixed ground_at(const review *work, vec3 place) {
    return work->is_modern ? layout_altitude(&work->course->layout, place.x, place.z)
                           : original_altitude(place.x, place.z);
}

typedef struct {
    vec3 middle;
    fixed radius;
} sphere;

// Where the ship must come, or for a sling the load. A spot to stand on counts as a sphere too.
static sphere sphere_of(const challenge_step *step) {
    bool is_fetched = step->kind == STEP_LOAD || step->kind == STEP_RESCUE;
    bool is_spot = step->kind == STEP_LAND || step->kind == STEP_SET;
    fixed radius = step->radius > 0 ? step->radius : PAD_SIZE;
    return (sphere){vec_raise(step_position(step), is_spot ? LOAD_RADIUS : 0),
                    is_fetched ? LINE_LENGTH : radius};
}

static bool is_in_solid(const review *work, int32_t step, vec3 place, body_size size) {
    const block_list *blocks = &work->blocks;
    for (const solid_block *solid = blocks->all; solid < blocks->all + blocks->count; solid++)
        if ((solid->broken_from == 0 || step < solid->broken_from) &&
            block_holds(solid, place, size))
            return true;
    return false;
}

// The y of the highest fire that never stops at a place, or of the sea.
static fixed top_of_steady_fire(const place_layout *layout, vec3 place) {
    fixed top = 0;
    for (const feature *each = layout->features; each < layout->features + layout->feature_count;
         each++)
        if (vents_burn(layout) && vent_covers(each, place, -SLACK) && vent_is_steady(each))
            top = max32(top, hazard_length(each, HAZARD_TOP));
    return MODERN_SEA - top;
}

// Whether a step's sphere has a point clear of everything, from `low` to `high` over the ground.
static bool has_room(const review *work, int32_t index, fixed low, fixed high, bool heeds_fire) {
    const challenge_step *step = &work->course->steps[index];
    body_size size = work->is_modern ? handling_of(work->course)->size : (body_size){0, SHIP_LEGS};
    if (step->kind == STEP_SET || step->kind == STEP_SLING)
        size = (body_size){LOAD_RADIUS, LOAD_RADIUS};
    size = (body_size){size.side - SLACK, size.height - SLACK};
    sphere goal = sphere_of(step);
    fixed pace = goal.radius / GRID;
    for (int column = 0; column < (2 * GRID + 1) * (2 * GRID + 1); column++) {
        int x = column % (2 * GRID + 1) - GRID;
        int z = column / (2 * GRID + 1) - GRID;
        if (x * x + z * z > GRID * GRID)
            continue;
        vec3 place = vec_add(goal.middle, (vec3){x * pace, 0, z * pace});
        double reach = pace * sqrt(GRID * GRID - x * x - z * z);
        double ground = ground_at(work, place);
        double top = fmax(place.y - reach, ground - high);
        double bottom = fmin(place.y + reach, ground - max32(low, size.height));
        if (heeds_fire)
            bottom = fmin(bottom, top_of_steady_fire(&work->course->layout, place));
        for (int level = 0; top <= bottom && level <= 2 * GRID; level++) {
            place.y = (fixed)(top + (bottom - top) * level / (2 * GRID));
            if (!is_in_solid(work, index, place, size))
                return true;
        }
    }
    return false;
}

// The full assist strays a little from its heights, as the ground rises and falls under it.
static void review_assisted_height(review *work, int32_t index, uint32_t line) {
    const challenge_step *step = &work->course->steps[index];
    vec3 place = step_position(step);
    if (!has_room(work, index, 0, TILES(GREATEST_HEIGHT + 1), false))
        UNWINNABLE(work, line, "this ring is too high for the full assist, which climbs to %d",
                   (int)GREATEST_HEIGHT);
    else if (!terrain_is_pad(&ORIGINAL_TERRAIN, place.x, place.z) &&
             !has_room(work, index, TILES(LOWEST_SAFE_HEIGHT / 2), LONGEST_LENGTH, false))
        UNWINNABLE(work, line, "this ring is too low for the full assist, which stays above %.1f",
                   LOWEST_SAFE_HEIGHT);
}

// How far above a ceiling the ship can meet a step, in the time that it may spend up there.
static fixed reach_over_ceiling(const review *work, const challenge_step *step) {
    if (step->kind == STEP_HOLD && step->amount > GRACE + HUNDREDTHS / 5)
        return 0;
    const fixed tallest_cliff = 14 * TILE; // from whose top it may set out
    return work->is_modern ? handling_of(work->course)->climb * (CEILING_GRACE + 1) + tallest_cliff
                           : LONGEST_LENGTH;
}

static void review_room(review *work, int32_t index) {
    const challenge *course = work->course;
    const challenge_step *step = &course->steps[index];
    uint32_t line = work->lines->steps[index];
    sphere goal = sphere_of(step);
    bool is_flown_to = step->kind != STEP_SLING;
    int64_t lowest = (int64_t)MODERN_SEA - goal.middle.y - goal.radius;
    int64_t allowed = (int64_t)step->ceiling + reach_over_ceiling(work, step);
    if (!has_room(work, index, 0, LONGEST_LENGTH + TILE, false))
        UNWINNABLE(work, line, "this step's place is inside the ground or a solid");
    else if (work->is_modern && is_flown_to && step->kind != STEP_SET &&
             !has_room(work, index, 0, LONGEST_LENGTH + TILE, true))
        NOTE(work->flaws, line,
             "the course cannot be won without wrecks: this step's place is inside a fire that "
             "never stops");
    else if (work->is_modern && is_flown_to && lowest > handling_of(course)->ceiling + 4 * TILE)
        UNWINNABLE(work, line,
                   "this step is too high for the ship, which climbs to %d over the sea",
                   (int)(handling_of(course)->ceiling / TILE));
    else if (step->ceiling > 0 && is_flown_to && allowed < LONGEST_LENGTH &&
             !has_room(work, index, 0, (fixed)allowed, false))
        UNWINNABLE(work, line, "this step needs more than %d seconds above its ceiling",
                   (int)GRACE / HUNDREDTHS);
    else if (course->asks_assist && assist_flies_itself(course->assist) && step->kind != STEP_LAND)
        review_assisted_height(work, index, line);
}

static void review_places(review *work) {
    const challenge *course = work->course;
    for (int32_t i = 0; i < course->step_count && !is_full(work->flaws); i++)
        if (step_has_position(&course->steps[i]) && course->steps[i].kind != STEP_TARGET &&
            course->steps[i].kind != STEP_SMASH)
            review_room(work, i);
    for (int32_t i = 0; i < work->blocks.count; i++) {
        const solid_block *solid = &work->blocks.all[i];
        if (solid->broken_from > 0 &&
            block_holds(solid, course_start(course), handling_of(course)->size))
            UNWINNABLE(work, work->lines->steps[solid->broken_from - 1],
                       "this tower is where the ship starts");
    }
}

// Whether there is time.

static bool is_visited(const challenge_step *step) {
    return step->kind == STEP_GATE || step->kind == STEP_HOLD || step->kind == STEP_STOP ||
           step->kind == STEP_LAND || step->kind == STEP_LOAD || step->kind == STEP_RESCUE;
}

static sphere start_of(const review *work) {
    return (sphere){
        work->is_modern ? course_start(work->course) : ship_on_pad(&ORIGINAL_TERRAIN).position, 0};
}

// In tiles, by the shorter way round the world.
static double level_distance(vec3 a, vec3 b) {
    double across = in_tiles(wrap_sub(a.x, b.x));
    double ahead = in_tiles(wrap_sub(a.z, b.z));
    return sqrt(across * across + ahead * ahead);
}

// In hundredths. No ship beats one that flies straight with all its engines, never slows for a
// corner, and meets drag only at its top speed. It may travel while a `survive` runs.
static int32_t least_time(const review *work) {
    const challenge *course = work->course;
    double push = in_tiles((INT32_MAX >> SHIP_THRUST_BITS) + (INT32_MAX >> SHIP_HOVER_BITS));
    double top_speed = push * (1 << SHIP_DRAG_BITS); // both in tiles and ticks
    if (work->is_modern) {
        const ship_handling *rules = handling_of(course);
        push = in_tiles(rules->push + rules->boost) * TICK_STEPS;
        top_speed = 1.1 * push / TICK_STEPS * ENTIRE / rules->drag;
    }
    sphere last = start_of(work);
    double ticks = 0;
    double left_at = 0;
    double path = 0;
    for (const challenge_step *step = course->steps; step < course->steps + course->step_count;
         step++) {
        if (is_visited(step)) {
            sphere next = sphere_of(step);
            double leg = fmax(level_distance(last.middle, next.middle) - in_tiles(last.radius) -
                                  in_tiles(next.radius),
                              0);
            path += leg;
            ticks = fmax(ticks, fmax(left_at + leg / top_speed, sqrt(2 * path / push) - 1));
            last = next;
        }
        if (step->kind == STEP_HOLD || step->kind == STEP_SURVIVE)
            ticks += (double)step->amount * LANDER_TICKS_PER_SECOND / HUNDREDTHS;
        left_at = is_visited(step) ? ticks : left_at;
    }
    return (int32_t)(ticks * HUNDREDTHS / LANDER_TICKS_PER_SECOND + 1e-3);
}

// Whether there is enough to shoot.

static int32_t count_objects(const challenge *course) {
    uint8_t map[MAP_CELLS];
    lander_random random = course->start.seed;
    scenery_plant(map, &ORIGINAL_TERRAIN, &random);
    int32_t count = 0;
    for (int i = 0; i < MAP_CELLS; i++)
        count += scenery_is_standing(map[i]);
    return count;
}

static void review_shooting(review *work, int32_t objects, int64_t best_score) {
    int32_t wanted = 0;
    for (int32_t i = 0; i < work->course->step_count; i++) {
        const challenge_step *step = &work->course->steps[i];
        if (step->kind == STEP_DESTROY && wanted <= objects && (wanted += step->amount) > objects)
            UNWINNABLE(work, work->lines->steps[i], "the world has only %d objects to destroy",
                       (int)objects);
        if (step->kind == STEP_POINTS && step->amount > best_score)
            UNWINNABLE(work, work->lines->steps[i],
                       "shooting every object brings the score only to %ld", (long)best_score);
    }
}

// Gives the best that any run could measure.
static int64_t review_winning(review *work) {
    const challenge *course = work->course;
    int32_t objects = work->is_modern ? 0 : count_objects(course);
    int64_t best_score = (int64_t)course->start.score + objects * (OBJECT_SCORE - SHOT_COST);
    int32_t time = least_time(work);
    if (time > course->limit) {
        char needed[VALUE_SIZE];
        char limit[VALUE_SIZE];
        challenge_write_value(needed, MEASURE_TIME, time);
        challenge_write_value(limit, MEASURE_TIME, course->limit);
        UNWINNABLE(work, work->lines->limit, "its steps take at least %s, and its limit is %s",
                   needed, limit);
    }
    review_places(work);
    review_shooting(work, objects, best_score);
    review_seed(work->flaws, course->start.seed, work->lines->seed);
    if (course->measure == MEASURE_FUEL)
        return 0;
    return course->measure == MEASURE_TIME ? time : best_score;
}

// Lines that do nothing.

static void review_medals(review *work, int64_t best) {
    const challenge *course = work->course;
    for (medal prize = MEDAL_BRONZE; course->has_medals && prize <= MEDAL_ACE; prize++) {
        int32_t wanted = challenge_threshold(course, prize);
        int32_t worst_win = course->measure == MEASURE_TIME ? min32(wanted, course->limit) : wanted;
        bool is_beyond = course->measure == MEASURE_SCORE ? wanted > best : wanted < best;
        if (is_beyond || challenge_medal(course, worst_win) != prize) {
            NOTE(work->flaws, work->lines->medals, "the %s medal cannot be earned: %s",
                 medal_name(prize),
                 is_beyond ? "no run can be that good"
                           : "any win that is as good earns a better one");
            return;
        }
    }
}

static bool holds(sphere outer, sphere inner) {
    double level = level_distance(outer.middle, inner.middle);
    double rise = in_tiles(wrap_sub(outer.middle.y, inner.middle.y));
    return sqrt(level * level + rise * rise) <= in_tiles(outer.radius - inner.radius);
}

static void review_idle_steps(review *work) {
    const challenge *course = work->course;
    const challenge_step *first = course->steps;
    if (first->kind == STEP_POINTS && first->amount <= course->start.score)
        IDLE(work, work->lines->steps[0], "the score starts at %ld, which is enough",
             (long)course->start.score);
    for (int32_t i = 0; i < course->step_count; i++) {
        const challenge_step *step = &course->steps[i];
        if (step->kind != STEP_GATE || (i > 0 && step[-1].kind > STEP_STOP))
            continue;
        if (holds(sphere_of(step), i == 0 ? start_of(work) : sphere_of(step - 1)))
            IDLE(work, work->lines->steps[i], "the ship is inside this gate already");
    }
}

static bool is_buried(const review *work, const solid_block *solid) {
    vec3 aside = to_the_right_of(solid->ahead);
    for (int x = -GRID; x <= GRID; x++) {
        for (int z = -GRID; z <= GRID; z++) {
            vec3 way = vec_add(vec_portion(aside, solid->half.x / GRID * x),
                               vec_portion(solid->ahead, solid->half.z / GRID * z));
            if (ground_at(work, vec_add(solid->middle, way)) > solid->middle.y - solid->half.y)
                return false;
        }
    }
    return true;
}

// Whether the land would be the same without the features from `first` up to `end`. Rows are tried
// outwards from the first of them, since that is where a difference is likeliest.
static bool leaves_land_alone(review *work, int32_t first, int32_t end) {
    enum { MOST_EFFORT = 16000 }; // past which it gives up, so that no file is slow to open
    const place_layout *layout = &work->course->layout;
    place_layout without = *layout;
    without.feature_count -= end - first;
    memmove(without.features + first, without.features + end,
            sizeof(feature) * (size_t)(layout->feature_count - end));
    const feature *source = &layout->features[first];
    int middle = source->numbers[feature_is_leg(source->kind) ? 3 : 1] / THOUSAND;
    for (int i = 0; i < LANDER_WORLD_TILES; i++) {
        if ((work->effort += layout->feature_count) > MOST_EFFORT)
            return false;
        uint8_t rows[2][LANDER_WORLD_TILES];
        int z = (uint8_t)(middle + (i % 2 ? -(i + 1) / 2 : i / 2));
        relief_row(layout, 0, z, LANDER_WORLD_TILES, 1, rows[0]);
        relief_row(&without, 0, z, LANDER_WORLD_TILES, 1, rows[1]);
        if (memcmp(rows[0], rows[1], sizeof *rows) != 0)
            return false;
    }
    return true;
}

static void review_solid(review *work, int32_t index) {
    const feature *features = work->course->layout.features;
    const uint32_t *lines = work->lines->features;
    solid_block parts[MOST_FEATURE_BLOCKS];
    int count = feature_blocks(&features[index], parts);
    while (count > 0 && is_buried(work, &parts[count - 1]))
        count--;
    int32_t twin = 0;
    while (memcmp(&features[twin], &features[index], sizeof *features) != 0)
        twin++;
    if (count == 0 && features[index].kind < FEATURE_VENT)
        IDLE(work, lines[index], "this solid is under the ground; its heights count from the sea");
    else if (twin < index)
        IDLE(work, lines[index], "it repeats line %u", (unsigned)lines[twin]);
}

static bool goes_on_from(const feature *leg, const feature *last) {
    return feature_is_leg(leg->kind) && leg->kind == last->kind &&
           leg->numbers[2] == last->numbers[4] && leg->numbers[3] == last->numbers[5];
}

// A path is judged whole, whether or not its legs share a line.
static void review_features(review *work) {
    const place_layout *layout = &work->course->layout;
    const uint32_t *lines = work->lines->features;
    for (int32_t first = 0, end = 0; first < layout->feature_count && !is_full(work->flaws);
         first = end) {
        end = first + 1;
        while (end < layout->feature_count &&
               goes_on_from(&layout->features[end], &layout->features[end - 1]))
            end++;
        if (layout->features[first].kind >= FEATURE_BLOCK)
            review_solid(work, first);
        else if (leaves_land_alone(work, first, end))
            IDLE(work, lines[first],
                 "the land is the same without it; its heights count from the sea");
    }
}

static void review_settings(review *work) {
    const challenge *course = work->course;
    const challenge_lines *lines = work->lines;
    if (lines->idle_ceiling)
        IDLE(work, lines->idle_ceiling,
             "a ceiling holds for the steps after it, and this one changes it for none");
    if (work->is_modern && course->start.score != LANDER_START_SCORE)
        IDLE(work, lines->score, "the modern ship has no score");
}

static void begin_review(review *work, const challenge *course, const challenge_lines *lines,
                         flaw_list *flaws) {
    *work = (review){course, lines, course->ship == SHIP_MODERN, .flaws = flaws};
    course_blocks(course, &work->blocks);
}

bool review_challenge(challenge *course, slice text, flaw_list *flaws, lander_error *error) {
    challenge_reader reader;
    review work;
    flaws->count = 0;
    if (!challenge_read_file(&reader, course, text, error))
        return false;
    begin_review(&work, course, &reader.lines, flaws);
    int64_t best = review_winning(&work);
    review_settings(&work);
    review_medals(&work, best);
    review_idle_steps(&work);
    review_features(&work);
    return true;
}

// People leave off a last line end too, but not from a replay that the game wrote, nor from a head.
static bool is_cut_short(const game_replay *replay) {
    bool has_unchecked_end =
        replay_check_count(replay) > 0 && replay_last_check(replay).after < replay->ticks;
    return replay->ends_mid_line &&
           (has_unchecked_end || replay->ticks + replay_check_count(replay) == 0);
}

flaw_list review_replay(const game_replay *replay) {
    flaw_list flaws = {0};
    review work;
    if (is_cut_short(replay))
        NOTE(&flaws, 0, "this replay is cut short, after tick %u", (unsigned)replay->ticks);
    if (replay->setup.course) {
        begin_review(&work, replay->setup.course, &(challenge_lines){0}, &flaws);
        review_winning(&work);
    } else if (replay->setup.mode == MODE_ORIGINAL) { // any other stirs its seed first
        review_seed(&flaws, replay->setup.seed, 0);
    }
    return flaws;
}
