#include "formats/challenge_text.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/printf_like.h"
#include "base/utf8.h"
#include "modes/challenge/site.h"
#include "modes/original/land.h"
#include "modes/setup.h"
#include "world/modern/hazards.h"
#include "world/scenery.h"

// Reading a challenge's text.

enum { CHALLENGE_VERSION = 2, FARTHEST = 10000, MOST_OBJECTS = 1000, TARGET_REACH = 8 };
static const double SMALLEST_RADIUS = 0.1, LARGEST_MEDAL = 1e7;

// A line on its way through: what is left of it, and where a complaint goes.
typedef struct {
    challenge_reader *reader;
    challenge *course;
    slice rest;
    slice text; // all that follows the keyword, comment included
    uint32_t number;
    lander_error *error;
} line_in;

#define REFUSE(line, ...) error_at((line)->error, (line)->number, __VA_ARGS__)

static bool has_more(const line_in *line) {
    return slice_trim(line->rest).size > 0;
}

static bool take_decimal(line_in *line, const char *what, double low, double high, double *number) {
    slice field = slice_take_field(&line->rest);
    if (field.size == 0)
        return REFUSE(line, "the %s is missing", what);
    if (!slice_decimal(field, number) || *number < low || *number > high)
        return REFUSE(line, "the %s must be a number from %.10g to %.10g, not \"%.*s\"%s", what,
                      low, high, QUOTED(field),
                      slice_contain(field, ',') ? "; use a point for a fraction, and no commas"
                                                : "");
    return true;
}

// As 1.000 or 1,000 has, either of which is a thousand to some people and one to others.
static bool has_separator(slice number) {
    size_t first = number.size > 0 && (number.start[0] == '-' || number.start[0] == '+');
    return slice_contain(number, ',') || (number.size >= first + 5 && number.size <= first + 7 &&
                                          number.start[number.size - 4] == '.');
}

static bool refuse_as_not_whole(lander_error *error, uint32_t line, const char *what, slice field) {
    return error_at(error, line,
                    "the %s must be a whole number, with no point or comma, not \"%.*s\"", what,
                    QUOTED(field));
}

static slice next_field(const line_in *line) {
    slice rest = line->rest;
    return slice_take_field(&rest);
}

static bool take_whole(line_in *line, const char *what, int32_t low, int32_t high, int32_t *whole) {
    double number = 0;
    slice field = next_field(line);
    if (line->reader->is_file && has_separator(field))
        return refuse_as_not_whole(line->error, line->number, what, field);
    if (!take_decimal(line, what, low, high, &number))
        return false;
    *whole = (int32_t)number;
    return *whole == number || refuse_as_not_whole(line->error, line->number, what, field);
}

// To the nearest thousandth of a tile, and round the world as often as need be.
static bool take_length(line_in *line, const char *what, double low, double high, fixed *length) {
    double tiles = 0;
    if (!take_decimal(line, what, low, high, &tiles))
        return false;
    int64_t thousandths = llround(tiles * 1000) + (int64_t)FARTHEST * LANDER_WORLD_TILES * 1000;
    *length = (fixed)(uint32_t)(thousandths * TILE / 1000);
    return true;
}

static bool take_time(line_in *line, const char *what, int32_t *time) {
    double seconds = 0;
    bool is_sound =
        take_decimal(line, what, 1.0 / HUNDREDTHS, (double)LONGEST_LIMIT / HUNDREDTHS, &seconds);
    *time = is_sound ? (int32_t)llround(seconds * HUNDREDTHS) : 0;
    return is_sound;
}

static bool take_size(line_in *line, const char *what, double low, fixed *length) {
    return take_length(line, what, low, (double)LONGEST_LENGTH / TILE, length);
}

static bool take_place(line_in *line, challenge_step *step) {
    return take_length(line, "x", -FARTHEST, FARTHEST, &step->x) &&
           take_length(line, "z", -FARTHEST, FARTHEST, &step->z);
}

static bool take_radius(line_in *line, challenge_step *step) {
    step->radius = USUAL_RADIUS;
    return !has_more(line) || take_size(line, "radius", SMALLEST_RADIUS, &step->radius);
}

static bool take_centre(line_in *line, challenge_step *step) {
    return take_place(line, step) && take_size(line, "height", 0, &step->height);
}

static bool take_spot(line_in *line, challenge_step *step) {
    return take_place(line, step) && take_radius(line, step);
}

static const char *const LOAD_KEYWORDS[LOAD_KINDS] = {"", "crate", "boulder", "ball", "", "bell"};

static bool take_load(line_in *line, challenge_step *step) {
    slice name = slice_take_field(&line->rest);
    step->load = (load_kind)max32(slice_find(name, LOAD_KEYWORDS, LOAD_KINDS), LOAD_NONE);
    return step->load != LOAD_NONE ||
           REFUSE(line, "the load must be crate, boulder, ball or bell, not \"%.*s\"",
                  QUOTED(name));
}

static bool take_tower(line_in *line, challenge_step *step) {
    fixed width = 0;
    bool is_sound = take_place(line, step) && take_length(line, "width", 1, 20, &width) &&
                    take_length(line, "height", 1, 40, &step->height);
    step->radius = width / 2;
    return is_sound;
}

// Version 1 knows only the ship of 1987.
static bool allows_modern(line_in *line, const char *keyword) {
    if (line->reader->version >= 2)
        return true;
    return REFUSE(
        line,
        "\"%s\" needs \"lander-challenge 2\" as the first line, or in a replay \"lander-replay 3\"",
        keyword);
}

static void note_first(uint32_t *first, const line_in *line) {
    *first = *first ? *first : line->number;
}

static bool needs_modern(line_in *line, const char *keyword) {
    note_first(&line->reader->modern_line, line);
    return allows_modern(line, keyword);
}

static bool take_step(line_in *line, challenge_step *step) {
    switch (step->kind) {
    case STEP_GATE:
    case STEP_SLING:
    case STEP_STOP: return take_centre(line, step) && take_radius(line, step);
    case STEP_HOLD:
        return take_centre(line, step) && take_time(line, "time", &step->amount) &&
               take_radius(line, step);
    case STEP_LAND: return !has_more(line) || take_spot(line, step);
    case STEP_SET: return take_spot(line, step);
    case STEP_LOAD: return take_load(line, step) && take_place(line, step);
    case STEP_SMASH: return take_tower(line, step);
    case STEP_RESCUE:
    case STEP_TARGET: return take_place(line, step);
    case STEP_DESTROY: return take_whole(line, "count", 1, MOST_OBJECTS, &step->amount);
    case STEP_POINTS: return take_whole(line, "score", INT32_MIN, INT32_MAX, &step->amount);
    case STEP_SURVIVE: return take_time(line, "time", &step->amount);
    }
    return false;
}

// Whether it counts or not, it no longer awaits a step.
static void settle_ceiling(challenge_reader *reader, bool counts) {
    if (!counts && !reader->lines.idle_ceiling)
        reader->lines.idle_ceiling = reader->ceiling_line;
    reader->ceiling_line = 0;
}

static bool read_step(line_in *line, step_kind kind) {
    challenge_reader *reader = line->reader;
    if (line->course->step_count == MAX_STEPS)
        return REFUSE(line, "more than the limit of %d steps", MAX_STEPS);
    reader->lines.steps[line->course->step_count] = line->number;
    challenge_step *step = &line->course->steps[line->course->step_count++];
    *step = (challenge_step){.kind = kind, .ceiling = reader->ceiling, .prompt = reader->prompt};
    reader->prompt = 0;
    settle_ceiling(reader, step->ceiling != (step == line->course->steps ? 0 : step[-1].ceiling));
    if (kind == STEP_TARGET || kind == STEP_DESTROY || kind == STEP_POINTS)
        note_first(&reader->old_line, line);
    return take_step(line, step);
}

// `out` is zeroed, and has room for `longest` bytes and one more. Words get one space between them.
// Here only a # that stands alone starts a comment, so "Course #2" stays whole.
static bool take_text(line_in *line, const char *what, size_t longest, char *out) {
    size_t size = 0;
    line->rest = slice_of("");
    for (slice word; (word = slice_take_field(&line->text)).size > 0; size += word.size) {
        if (word.size == 1 && word.start[0] == '#')
            break;
        if (!utf8_is_printable(word))
            return REFUSE(line, "the %s is not plain UTF-8 text", what);
        if (size + (size > 0) + word.size > longest)
            return REFUSE(line, "the %s is longer than the limit of %d bytes", what, (int)longest);
        if (size > 0)
            out[size++] = ' ';
        memcpy(out + size, word.start, word.size);
    }
    return size > 0 || REFUSE(line, "the %s is missing", what);
}

static bool read_name(line_in *line) {
    return take_text(line, "name", LONGEST_NAME, line->course->name);
}

static bool read_about(line_in *line) {
    return take_text(line, "description", LONGEST_TEXT, line->course->about);
}

static bool read_prompt(line_in *line) {
    challenge_reader *reader = line->reader;
    char text[LONGEST_TEXT + 1] = "";
    if (reader->prompt != 0)
        return REFUSE(line, "a second prompt for one step");
    if (!take_text(line, "prompt", LONGEST_TEXT, text))
        return false;
    size_t size = strlen(text) + 1;
    if ((size_t)reader->prompts_end + size > PROMPTS_SIZE)
        return REFUSE(line, "the prompts are longer than the limit of %d bytes in all",
                      PROMPTS_SIZE);
    memcpy(line->course->prompts + reader->prompts_end, text, size);
    reader->prompt = reader->prompts_end;
    reader->prompt_line = line->number;
    reader->prompts_end += (int32_t)size;
    return true;
}

static bool read_seed(line_in *line) {
    int64_t words[2];
    line->reader->lines.seed = line->number;
    for (int i = 0; i < 2; i++)
        if (!slice_number(slice_take_field(&line->rest), 16, 0, UINT32_MAX, &words[i]))
            return REFUSE(line, "the seed must be two words of up to 8 hexadecimal digits");
    line->course->start.seed = (lander_random){(uint32_t)words[0], (uint32_t)words[1]};
    return true;
}

static bool read_score(line_in *line) {
    line->reader->lines.score = line->number;
    return take_whole(line, "score", INT32_MIN, INT32_MAX, &line->course->start.score);
}

static bool read_limit(line_in *line) {
    line->reader->lines.limit = line->number;
    return take_time(line, "limit", &line->course->limit);
}

static bool read_assist(line_in *line) {
    slice name = slice_take_field(&line->rest);
    line->course->asks_assist = true;
    note_first(&line->reader->old_line, line);
    return assist_named(name, &line->course->assist) ||
           REFUSE(line, "the assist must be off, steady or full, not \"%.*s\"", QUOTED(name));
}

static bool read_ceiling(line_in *line) {
    settle_ceiling(line->reader, false);
    line->reader->ceiling_line = line->number;
    if (!slice_match(line->rest, "off"))
        return take_size(line, "ceiling", 1, &line->reader->ceiling);
    line->rest = slice_of("");
    line->reader->ceiling = 0;
    return true;
}

static const char *const MEASURE_KEYWORDS[] = {
    [MEASURE_TIME] = "time", [MEASURE_FUEL] = "fuel", [MEASURE_SCORE] = "score"};

const char *measure_keyword(challenge_measure measure) {
    return MEASURE_KEYWORDS[measure];
}

static bool read_measure(line_in *line) {
    slice name = slice_take_field(&line->rest);
    for (size_t i = 0; i < sizeof MEASURE_KEYWORDS / sizeof *MEASURE_KEYWORDS; i++) {
        line->course->measure = (challenge_measure)i;
        if (i != MEASURE_TIME && slice_match(name, MEASURE_KEYWORDS[i]))
            note_first(&line->reader->old_line, line);
        if (slice_match(name, MEASURE_KEYWORDS[i]))
            return true;
    }
    return REFUSE(line, "the measure must be time, fuel or score, not \"%.*s\"", QUOTED(name));
}

static bool read_medals(line_in *line) {
    static const char *const NAMES[MEDALS] = {"bronze medal", "silver medal", "gold medal",
                                              "ace medal"};
    line->course->has_medals = true;
    line->reader->lines.medals = line->number;
    for (int i = 0; i < MEDALS; i++) {
        slice field = next_field(line);
        double *number = &line->reader->medals[i];
        if (!take_decimal(line, NAMES[i], -LARGEST_MEDAL, LARGEST_MEDAL, number))
            return false;
        if (line->reader->is_file && line->reader->unfit_for_points.size == 0 &&
            (has_separator(field) || *number != floor(*number)))
            line->reader->unfit_for_points = field;
    }
    return true;
}

// The modern ship, and its place.

static bool read_ship(line_in *line) {
    static const char *const NAMES[] = {[SHIP_1987] = "1987", [SHIP_MODERN] = "modern"};
    slice name = slice_take_field(&line->rest);
    int found = slice_find(name, NAMES, sizeof NAMES / sizeof *NAMES);
    line->course->ship = (ship_kind)max32(found, 0);
    return allows_modern(line, "ship") &&
           (found >= 0 ||
            REFUSE(line, "the ship must be modern or 1987, not \"%.*s\"", QUOTED(name)));
}

static bool read_rules(line_in *line) {
    return needs_modern(line, "rules") &&
           take_whole(line, "version of the rules", 1, INT32_MAX, &line->course->rules) &&
           (line->course->rules <= HANDLING_TABLES ||
            REFUSE(line, "these are rules %ld, from a newer Lander; this one knows up to %d",
                   (long)line->course->rules, HANDLING_TABLES));
}

static bool read_world(line_in *line) {
    slice name = slice_take_field(&line->rest);
    int found =
        slice_match(name, "harbor") ? WORLD_HARBOUR : slice_find(name, WORLD_NAMES, WORLD_KINDS);
    line->course->layout.world = (world_kind)max32(found, 0);
    return needs_modern(line, "world") &&
           (found >= 0 ||
            REFUSE(line,
                   "the world must be sea, gorge, coast, harbour, volcano or pass, not \"%.*s\"",
                   QUOTED(name)));
}

static bool take_numbers(line_in *line, feature *added, int first) {
    const feature_form *form = &FEATURE_FORMS[added->kind];
    for (int i = first; i < form->count; i++) {
        const feature_number *wanted = &form->numbers[i];
        double number = 0;
        bool is_left_out = form->has_bearing && i == form->count - 1 && !has_more(line);
        if (!is_left_out && !take_decimal(line, wanted->name, (double)wanted->low / THOUSAND,
                                          (double)wanted->high / THOUSAND, &number))
            return false;
        added->numbers[i] = (int32_t)llround(number * THOUSAND);
    }
    return true;
}

static bool add_feature(line_in *line, feature added) {
    place_layout *layout = &line->course->layout;
    const int32_t *n = added.numbers;
    if (feature_is_leg(added.kind) && hypot(n[4] - n[2], n[5] - n[3]) > LONGEST_LEG * THOUSAND)
        return REFUSE(line, "a leg is longer than the limit of %d tiles; add a point on the way",
                      LONGEST_LEG);
    if (added.kind == FEATURE_BLOCK && n[5] <= n[4])
        return REFUSE(line, "the top must be above the bottom");
    if (layout->feature_count == MAX_FEATURES)
        return REFUSE(line,
                      "more than the limit of %d solids, shapings and hazards, in which each leg "
                      "of a path counts",
                      MAX_FEATURES);
    line->reader->lines.features[layout->feature_count] = line->number;
    layout->features[layout->feature_count++] = added;
    return true;
}

// A path goes on from the end of each leg.
static bool read_feature(line_in *line, feature_kind kind) {
    feature added = {.kind = kind};
    bool is_sound = needs_modern(line, FEATURE_FORMS[kind].keyword) &&
                    take_numbers(line, &added, 0) && add_feature(line, added);
    while (is_sound && feature_is_leg(kind) && has_more(line)) {
        added.numbers[2] = added.numbers[4];
        added.numbers[3] = added.numbers[5];
        is_sound = take_numbers(line, &added, 4) && add_feature(line, added);
    }
    return is_sound;
}

static const struct {
    const char *keyword;
    bool (*read)(line_in *line);
    bool may_repeat;
} SETTINGS[] = {
    {"name", read_name, false},       {"about", read_about, false},
    {"seed", read_seed, false},       {"score", read_score, false},
    {"limit", read_limit, false},     {"assist", read_assist, false},
    {"measure", read_measure, false}, {"medals", read_medals, false},
    {"prompt", read_prompt, true},    {"ceiling", read_ceiling, true},
    {"ship", read_ship, false},       {"rules", read_rules, false},
    {"world", read_world, false},
};

static const char *const STEP_KEYWORDS[] = {
    [STEP_GATE] = "gate",     [STEP_HOLD] = "hold",       [STEP_STOP] = "stop",
    [STEP_LAND] = "land",     [STEP_TARGET] = "target",   [STEP_DESTROY] = "destroy",
    [STEP_POINTS] = "points", [STEP_SURVIVE] = "survive", [STEP_LOAD] = "load",
    [STEP_RESCUE] = "rescue", [STEP_SET] = "set",         [STEP_SLING] = "sling",
    [STEP_SMASH] = "smash",
};

static bool read_keyword(line_in *line, slice keyword) {
    int step = slice_find(keyword, STEP_KEYWORDS, sizeof STEP_KEYWORDS / sizeof *STEP_KEYWORDS);
    if (step >= 0)
        return (step < STEP_LOAD || needs_modern(line, STEP_KEYWORDS[step])) &&
               read_step(line, (step_kind)step);
    for (feature_kind kind = 0; kind < FEATURE_KINDS; kind++)
        if (slice_match(keyword, FEATURE_FORMS[kind].keyword))
            return read_feature(line, kind);
    for (size_t i = 0; i < sizeof SETTINGS / sizeof *SETTINGS; i++) {
        if (!slice_match(keyword, SETTINGS[i].keyword))
            continue;
        if (!SETTINGS[i].may_repeat && line->reader->seen >> i & 1)
            return REFUSE(line, "a second \"%s\" line", SETTINGS[i].keyword);
        line->reader->seen |= 1U << i;
        return SETTINGS[i].read(line);
    }
    return REFUSE(line, "\"%.*s\" is not a word that challenges use", QUOTED(keyword));
}

bool challenge_has_stated(const challenge_reader *reader, const char *keyword) {
    for (size_t i = 0; i < sizeof SETTINGS / sizeof *SETTINGS; i++)
        if (strcmp(keyword, SETTINGS[i].keyword) == 0)
            return reader->seen >> i & 1;
    return false;
}

static slice before_comment(slice text) {
    return slice_take(&text, '#');
}

static bool ends_here(line_in *line) {
    slice extra = slice_trim(line->rest);
    return extra.size == 0 ||
           REFUSE(line, "unexpected \"%.*s\" at the end of the line", QUOTED(extra));
}

void challenge_begin_reading(challenge_reader *reader, challenge *course) {
    challenge_clear(course);
    *reader = (challenge_reader){.course = course, .version = CHALLENGE_VERSION, .prompts_end = 1};
}

bool challenge_read_line(challenge_reader *reader, slice text, uint32_t line, lander_error *error) {
    line_in rest = {reader, reader->course, before_comment(text), text, line, error};
    slice keyword = slice_take_field(&rest.rest);
    slice_take_field(&rest.text);
    return keyword.size == 0 || (read_keyword(&rest, keyword) && ends_here(&rest));
}

static bool settle_medals(const challenge_reader *reader, lander_error *error) {
    challenge *course = reader->course;
    bool is_score = course->measure == MEASURE_SCORE;
    if (is_score && reader->unfit_for_points.size > 0)
        return refuse_as_not_whole(error, reader->lines.medals, "score of a medal",
                                   reader->unfit_for_points);
    for (int i = 0; i < MEDALS && course->has_medals; i++) {
        course->medals[i] = (int32_t)llround(reader->medals[i] * (is_score ? 1 : HUNDREDTHS));
        if (!is_score && course->medals[i] < 0)
            return error_at(error, reader->lines.medals, "a medal's %s cannot be below 0",
                            measure_keyword(course->measure));
        if (i > 0 && !challenge_is_as_good(course, course->medals[i], course->medals[i - 1]))
            return error_at(error, reader->lines.medals,
                            "the medals go from bronze to ace, so the numbers must %s",
                            is_score ? "rise" : "fall");
    }
    return true;
}

// Moves a target to the middle of the nearest tile with an object that can be seen, and takes that
// off `map`, so that no two targets share one.
static bool settle_target(challenge_step *target, uint8_t *map) {
    vec3 wanted = {target->x, 0, target->z};
    int64_t least = INT64_MAX;
    for (int ahead = -TARGET_REACH; ahead <= TARGET_REACH; ahead++) {
        for (int across = -TARGET_REACH; across <= TARGET_REACH; across++) {
            fixed x = wrap_add(tile_start(wanted.x), across * TILE + TILE / 2);
            fixed z = wrap_add(tile_start(wanted.z), ahead * TILE + TILE / 2);
            int64_t right = wrap_sub(x, wanted.x);
            int64_t away = wrap_sub(z, wanted.z);
            if (!scenery_is_standing(map[scenery_cell(x, z)]) ||
                original_altitude(x, tile_start(z)) == SEA_LEVEL ||
                right * right + away * away >= least)
                continue;
            least = right * right + away * away;
            target->x = x;
            target->z = z;
        }
    }
    map[scenery_cell(target->x, target->z)] = SCENERY_EMPTY;
    return least < INT64_MAX;
}

static bool settle_1987(const challenge_reader *reader, lander_error *error) {
    challenge *course = reader->course;
    if (reader->modern_line)
        return error_at(error, reader->modern_line, "this line needs \"ship modern\"");
    for (int32_t i = 0; i < course->step_count; i++)
        if (course->steps[i].kind == STEP_LAND &&
            !terrain_is_pad(&ORIGINAL_TERRAIN, course->steps[i].x, course->steps[i].z))
            return error_at(error, reader->lines.steps[i],
                            "a ship can land only on the pad, where x and z are from 0 to 8");
    uint8_t map[MAP_CELLS];
    lander_random random = course->start.seed;
    scenery_plant(map, &ORIGINAL_TERRAIN, &random);
    for (int32_t i = 0; i < course->step_count; i++)
        if (course->steps[i].kind == STEP_TARGET && !settle_target(&course->steps[i], map))
            return error_at(error, reader->lines.steps[i],
                            "there is nothing left to mark within %d tiles of this target",
                            TARGET_REACH);
    return true;
}

// NULL if it can be met, for all that is known.
static const char *flaw_of(const challenge_step *step) {
    bool needs_ground = step->kind == STEP_LAND || step->kind == STEP_SET ||
                        step->kind == STEP_LOAD || step->kind == STEP_RESCUE;
    if (step->kind >= STEP_SET && step->load == LOAD_NONE)
        return "this step needs a \"load\" line before it";
    if (step->kind == STEP_SMASH && step->load == LOAD_CRATE)
        return "a crate would break; smash with a ball or a boulder";
    if (needs_ground && step->floor == MODERN_SEA)
        return "this place is in the sea; put a mesa, a tower or a block there";
    return NULL;
}

static bool settle_modern(const challenge_reader *reader, lander_error *error) {
    challenge *course = reader->course;
    course->rules = max32(course->rules, 1);
    if (reader->old_line)
        return error_at(
            error, reader->old_line,
            "this line is for the ship of 1987; the modern one has no assist, fuel or score");
    int count = 0;
    for (int32_t i = 0; i < course->layout.feature_count; i++) {
        solid_block parts[MOST_FEATURE_BLOCKS];
        if (vent_covers(&course->layout.features[i], course_start(course), 2 * TILE))
            return error_at(error, reader->lines.features[i], "this vent is where the ship starts");
        for (int part = feature_blocks(&course->layout.features[i], parts); part-- > 0;) {
            if (block_holds(&parts[part], course_start(course), handling_of(course)->size))
                return error_at(error, reader->lines.features[i],
                                "this solid is where the ship starts");
            if (++count > MAX_BLOCKS)
                return error_at(error, reader->lines.features[i],
                                "the solids are made of more than the limit of %d blocks",
                                MAX_BLOCKS);
        }
    }
    course_settle(course);
    for (int32_t i = 0; i < course->step_count; i++) {
        if (flaw_of(&course->steps[i]))
            return error_at(error, reader->lines.steps[i], "%s", flaw_of(&course->steps[i]));
        if (course->steps[i].kind == STEP_SMASH && ++count > MAX_BLOCKS)
            return error_at(error, reader->lines.steps[i],
                            "with this tower there are more than the limit of %d blocks",
                            MAX_BLOCKS);
    }
    return true;
}

bool challenge_end_reading(challenge_reader *reader, uint32_t last_line, lander_error *error) {
    if (reader->course->step_count == 0)
        return error_at(error, last_line,
                        "the challenge has no steps, such as \"gate\" or \"land\"");
    if (reader->prompt != 0)
        return error_at(error, reader->prompt_line, "a prompt must come before its step");
    settle_ceiling(reader, false);
    return settle_medals(reader, error) &&
           (reader->course->ship == SHIP_MODERN ? settle_modern : settle_1987)(reader, error);
}

// Takes lines off `file`, up to the first that says anything.
static bool read_header(slice *file, line_in *line) {
    int32_t version = 0;
    do {
        line->rest = before_comment(slice_take_line(file));
        line->number++;
    } while (line->rest.size == 0 && file->size > 0);
    if (!slice_match(slice_take_field(&line->rest), "lander-challenge"))
        return REFUSE(line, "not a Lander challenge: it should start with \"lander-challenge 1\"");
    if (!take_whole(line, "version", 1, INT32_MAX, &version))
        return false;
    line->reader->version = version;
    if (version > CHALLENGE_VERSION)
        return REFUSE(line,
                      "this challenge is of version %ld, from a newer Lander"
                      "; this one reads up to version %d",
                      (long)version, CHALLENGE_VERSION);
    return ends_here(line);
}

bool challenge_read_file(challenge_reader *reader, challenge *course, slice text,
                         lander_error *error) {
    challenge_begin_reading(reader, course);
    reader->is_file = true;
    if (text.size > MAX_CHALLENGE_FILE)
        return error_at(error, 0, "larger than the limit of %d MB", MAX_CHALLENGE_FILE >> 20);
    slice file = slice_of_file(text.start, text.size);
    if (slice_contain(file, '\0'))
        return error_at(error, 1, "not a Lander challenge: this is not UTF-8 text");
    line_in header = {reader, .error = error};
    if (!read_header(&file, &header))
        return false;
    uint32_t line = header.number;
    while (file.size > 0)
        if (!challenge_read_line(reader, slice_take_line(&file), ++line, error))
            return false;
    return challenge_end_reading(reader, line, error);
}

bool challenge_read(challenge *course, const char *text, size_t size, lander_error *error) {
    challenge_reader reader;
    return challenge_read_file(&reader, course, (slice){text, size}, error);
}

// A challenge as text, which reads back as the same challenge.

// What does not fit is left out.
typedef struct {
    char *text;
    size_t capacity, length;
} printer;

PRINTF_LIKE(2, 3) static void print(printer *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t room = out->capacity - out->length;
    size_t length = (size_t)vsnprintf(out->text + out->length, room, format, arguments);
    va_end(arguments);
    out->length += length < room ? length : room - 1;
}

// A space, and a number with no more decimal places than it needs. printf would follow the locale.
static void write_thousandths(printer *out, int64_t thousandths) {
    int64_t size = thousandths < 0 ? -thousandths : thousandths;
    print(out, " %s%ld", thousandths < 0 ? "-" : "", (long)(size / 1000));
    if (size % 1000 != 0)
        print(out, ".");
    for (int64_t rest = size % 1000; rest != 0; rest = rest % 100 * 10)
        print(out, "%d", (int)(rest / 100));
}

static void write_length(printer *out, fixed length) {
    write_thousandths(out, ((int64_t)length * 1000 + TILE / 2) >> TILE_BITS);
}

static void write_hundredths(printer *out, int32_t hundredths) {
    write_thousandths(out, (int64_t)hundredths * 10);
}

static void write_step(printer *out, const challenge_step *step) {
    bool is_sphere = step->kind == STEP_GATE || step->kind == STEP_HOLD ||
                     step->kind == STEP_STOP || step->kind == STEP_SLING;
    if (step->kind == STEP_LOAD)
        print(out, " %s", LOAD_KEYWORDS[step->load]);
    if (step->radius > 0 || step->kind == STEP_TARGET || step->kind >= STEP_LOAD) {
        write_length(out, step->x);
        write_length(out, step->z);
    }
    if (step->kind == STEP_SMASH)
        write_length(out, wrap_add(step->radius, step->radius));
    if (is_sphere || step->kind == STEP_SMASH)
        write_length(out, step->height);
    if (step->kind == STEP_HOLD || step->kind == STEP_SURVIVE)
        write_hundredths(out, step->amount);
    if (step->kind == STEP_DESTROY || step->kind == STEP_POINTS)
        print(out, " %" PRId32, step->amount);
    if (step->radius > 0 && step->radius != USUAL_RADIUS && step->kind != STEP_SMASH)
        write_length(out, step->radius);
}

static void write_text(printer *out, const char *prefix, const char *keyword, const char *text) {
    if (text[0])
        print(out, "%s%s %s\n", prefix, keyword, text);
}

static void write_steps(printer *out, const challenge *course, const char *prefix) {
    for (int32_t i = 0; i < course->step_count; i++) {
        const challenge_step *step = &course->steps[i];
        if (step->ceiling != (i == 0 ? 0 : step[-1].ceiling)) {
            print(out, "%sceiling%s", prefix, step->ceiling == 0 ? " off" : "");
            if (step->ceiling != 0)
                write_length(out, step->ceiling);
            print(out, "\n");
        }
        write_text(out, prefix, "prompt", challenge_prompt(course, i));
        print(out, "%s%s", prefix, STEP_KEYWORDS[step->kind]);
        write_step(out, step);
        print(out, "\n");
    }
}

static void write_place(printer *out, const challenge *course, const char *prefix) {
    const place_layout *layout = &course->layout;
    print(out, "%sship modern\n%srules %d\n", prefix, prefix, (int)course->rules);
    write_text(out, prefix, "world", WORLD_NAMES[layout->world]);
    for (const feature *each = layout->features; each < layout->features + layout->feature_count;
         each++) {
        const feature_form *form = &FEATURE_FORMS[each->kind];
        print(out, "%s%s", prefix, form->keyword);
        for (int i = 0; i < form->count; i++)
            write_thousandths(out, each->numbers[i]);
        print(out, "\n");
    }
}

static void write_medals(printer *out, const challenge *course, const char *prefix) {
    print(out, "%smedals", prefix);
    for (int i = 0; i < MEDALS; i++)
        write_thousandths(out, (int64_t)course->medals[i] *
                                   (course->measure == MEASURE_SCORE ? 1000 : 10));
    print(out, "\n");
}

size_t challenge_write_lines(char *text, size_t capacity, const challenge *course,
                             const char *prefix) {
    printer *out = &(printer){.capacity = capacity};
    out->text = text;
    write_text(out, prefix, "name", course->name);
    write_text(out, prefix, "about", course->about);
    write_text(out, prefix, "assist",
               course->asks_assist ? lander_assist_name(course->assist) : "");
    print(out, "%sseed %08" PRIx32 " %08" PRIx32 "\n%sscore %" PRId32 "\n%slimit", prefix,
          course->start.seed.a, course->start.seed.b, prefix, course->start.score, prefix);
    write_hundredths(out, course->limit);
    print(out, "\n");
    if (course->ship == SHIP_MODERN)
        write_place(out, course, prefix);
    write_steps(out, course, prefix);
    write_text(out, prefix, "measure", measure_keyword(course->measure));
    if (course->has_medals)
        write_medals(out, course, prefix);
    return out->length;
}

void challenge_write_value(char out[VALUE_SIZE], challenge_measure measure, int32_t value) {
    if (measure == MEASURE_SCORE)
        snprintf(out, VALUE_SIZE, "%" PRId32 " points", value);
    else
        snprintf(out, VALUE_SIZE, "%" PRId32 ".%02" PRId32 "%s", value / HUNDREDTHS,
                 value % HUNDREDTHS, measure == MEASURE_TIME ? " s" : "% fuel");
}

const char *outcome_keyword(challenge_outcome outcome) {
    if (outcome == OUTCOME_UNFINISHED)
        return "unfinished";
    return outcome == OUTCOME_WON ? "won" : "lost";
}

void challenge_write_result(char out[VALUE_SIZE], const challenge *course,
                            const challenge_progress *progress) {
    challenge_write_value(out, course->measure, challenge_value(course, progress));
}
