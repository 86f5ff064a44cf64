#include "draft/things.h"

#include <string.h>

#include "modes/challenge/site.h"

enum { TURN_NOTCH = 15 }; // degrees

void course_drop_steps(challenge *course) {
    course->step_count = 1;
    course->steps[0] = (challenge_step){STEP_SURVIVE, .amount = LONGEST_LIMIT};
}

void course_make_blank(challenge *course, world_kind world) {
    challenge_clear(course);
    course->ship = SHIP_MODERN;
    course->rules = HANDLING_TABLES;
    course->layout.world = world;
    course_drop_steps(course);
}

int32_t course_steps_made(const challenge *course) {
    const challenge_step *first = &course->steps[0];
    bool is_blank =
        course->step_count == 1 && first->kind == STEP_SURVIVE && first->amount == LONGEST_LIMIT;
    return is_blank ? 0 : course->step_count;
}

bool course_ends_loaded(const challenge *course) {
    const challenge_step *last = &course->steps[course->step_count - 1];
    return last->load != LOAD_NONE && last->kind != STEP_SET && last->kind != STEP_SLING &&
           last->kind != STEP_RESCUE;
}

bool course_begins_met(const challenge *course) {
    const challenge_step *first = &course->steps[0];
    bool is_hooked = first->kind == STEP_LOAD || first->kind == STEP_RESCUE;
    return (is_hooked || first->kind <= STEP_STOP) &&
           vec_size(vec_sub(step_position(first), course_start(course))) <=
               (is_hooked ? LINE_LENGTH : first->radius) + TILE / 2;
}

// Finding things.

bool thing_exists(const challenge *course, course_thing thing) {
    return thing >= FIRST_FEATURE ? thing - FIRST_FEATURE < course->layout.feature_count
                                  : thing >= 0 && thing < course_steps_made(course);
}

course_thing thing_after(const challenge *course, course_thing thing) {
    const course_thing tries[] = {thing + 1, thing < FIRST_FEATURE ? FIRST_FEATURE : 0, 0,
                                  FIRST_FEATURE};
    for (size_t i = 0; i < sizeof tries / sizeof *tries; i++)
        if (thing_exists(course, tries[i]))
            return tries[i];
    return NO_THING;
}

// Where a feature's x and z stand among its numbers. A leg has two such pairs.
static int first_of_place(feature_kind kind) {
    return feature_is_leg(kind) ? 2 : 0;
}

static int end_of_place(feature_kind kind) {
    return feature_is_leg(kind) ? 6 : 2;
}

bool thing_place(const challenge *course, course_thing thing, vec3 *place) {
    if (!thing_exists(course, thing))
        return false;
    if (thing_is_step(thing)) {
        *place = step_position(&course->steps[thing]);
        return step_has_position(&course->steps[thing]);
    }
    const feature *shape = &course->layout.features[thing - FIRST_FEATURE];
    const int32_t *start = shape->numbers + first_of_place(shape->kind);
    const int32_t *end = shape->numbers + end_of_place(shape->kind) - 2;
    *place = (vec3){from_thousandths((start[0] + end[0]) / 2), MODERN_SEA,
                    from_thousandths((start[1] + end[1]) / 2)};
    return true;
}

course_thing thing_near(const challenge *course, vec3 place, float reach, course_thing favourite) {
    static const float FAVOUR = 0.7F; // tiles
    course_thing nearest = NO_THING;
    for (course_thing each = 0; each < FIRST_FEATURE + MAX_FEATURES; each++) {
        vec3 there;
        if (!thing_place(course, each, &there))
            continue;
        float distance = flat_length(flat_between(place, there)) - (each == favourite ? FAVOUR : 0);
        nearest = distance < reach ? each : nearest;
        reach = lesser(distance, reach);
    }
    return nearest;
}

// Adding and deleting.

const thing_pattern PATTERNS[PATTERN_COUNT] = {
    {"Gate", "A ring to fly through.", true, STEP_GATE, LOAD_NONE, {3}},
    {"Crate",
     "A load to hook and carry. A hard knock breaks it.",
     true,
     STEP_LOAD,
     LOAD_CRATE,
     {0}},
    {"Drop zone", "Where the load must be set down.", true, STEP_SET, LOAD_NONE, {3}},
    {"Landing spot", "A place to land, best as the finish.", true, STEP_LAND, LOAD_NONE, {3}},
    {"Arch", "Its way through lies as you are facing.", false, FEATURE_ARCH, LOAD_NONE, {14, 7}},
    {"Boulder", "A heavy load, to sling or to smash with.", true, STEP_LOAD, LOAD_BOULDER, {0}},
    {"Wrecking ball", "A load to smash with.", true, STEP_LOAD, LOAD_BALL, {0}},
    {"Bell", "A load that takes two players to lift.", true, STEP_LOAD, LOAD_BELL, {0}},
    {"Sling target", "A ring to throw the load through.", true, STEP_SLING, LOAD_NONE, {3}},
    {"Brick tower", "For a ball or a boulder to knock down.", true, STEP_SMASH, LOAD_NONE, {1.5F}},
    {"Person", "Somebody to winch aboard.", true, STEP_RESCUE, LOAD_NONE, {0}},
    {"Stop ring", "A ring to come to a halt in.", true, STEP_STOP, LOAD_NONE, {3}},
    {"Hover ring", "A ring to stay in for a while.", true, STEP_HOLD, LOAD_NONE, {3, 2}},
    {"Bridge", "To fly under, or to land on.", false, FEATURE_BRIDGE, LOAD_NONE, {20, 6}},
    {"Tunnel", "It runs as you are facing.", false, FEATURE_TUNNEL, LOAD_NONE, {10, 20, 7}},
    {"Tower", "Loads and spots can stand on it.", false, FEATURE_TOWER, LOAD_NONE, {6, 4}},
    {"Sea stack", "A pillar of rock.", false, FEATURE_STACK, LOAD_NONE, {5, 10}},
    {"Block", "A wall, a slab or a roof.", false, FEATURE_BLOCK, LOAD_NONE, {8, 4, -1, 4}},
    {"Shutter", "A gate that rises and falls.", false, FEATURE_SHUTTER, LOAD_NONE, {12, 5, 6, 0}},
    {"Vent", "A geyser. On the volcano, fire.", false, FEATURE_VENT, LOAD_NONE, {3, 12, 5, 0}},
    {"Wind", "It blows as you are facing.", false, FEATURE_WIND, LOAD_NONE, {14, 40, 8, 5}},
    {"Valley", "A cut that runs as you are facing.", false, FEATURE_VALLEY, LOAD_NONE, {14, -6}},
    {"Ridge", "A bank that runs as you are facing.", false, FEATURE_RIDGE, LOAD_NONE, {4, 6}},
    {"Mesa", "A level disc. In the sea, an island.", false, FEATURE_MESA, LOAD_NONE, {7, 2}},
    {"Hill", "A round hill.", false, FEATURE_HILL, LOAD_NONE, {14, 7}},
    {"Crater", "A cone with a bowl in it.", false, FEATURE_CRATER, LOAD_NONE, {10, 6, 1}},
};

const char *thing_name(const challenge *course, course_thing thing) {
    bool is_step = thing_is_step(thing);
    int kind = is_step ? (int)course->steps[thing].kind
                       : (int)course->layout.features[thing - FIRST_FEATURE].kind;
    for (const thing_pattern *each = PATTERNS; each < PATTERNS + PATTERN_COUNT; each++)
        if (each->is_step == is_step && each->kind == kind &&
            (each->load == LOAD_NONE || each->load == course->steps[thing].load))
            return each->name;
    return "Wait";
}

// Round numbers keep a link short.
static int32_t to_a_tenth(float tiles) {
    return (int32_t)lrintf(tiles * 10) * (THOUSAND / 10);
}

static fixed fixed_to_a_tenth(float tiles) {
    return from_thousandths(to_a_tenth(tiles));
}

static challenge_step step_from(const thing_pattern *pattern, thing_site site) {
    step_kind kind = (step_kind)pattern->kind;
    bool has_height = kind == STEP_GATE || kind == STEP_STOP || kind == STEP_HOLD ||
                      kind == STEP_SLING || kind == STEP_SMASH;
    return (challenge_step){kind,
                            fixed_to_a_tenth(in_tiles(site.place.x)),
                            fixed_to_a_tenth(in_tiles(site.place.z)),
                            has_height ? fixed_to_a_tenth(kind == STEP_SMASH ? 6 : site.height) : 0,
                            fixed_to_a_tenth(pattern->numbers[0]),
                            (int32_t)(pattern->numbers[1] * HUNDREDTHS),
                            .load = pattern->load};
}

static number_role role_of(const feature_number *number) {
    static const char *const HEIGHTS[] = {"floor", "top", "rim", "bottom", "height"};
    if (slice_find(slice_of(number->name), HEIGHTS, sizeof HEIGHTS / sizeof *HEIGHTS) >= 0)
        return NUMBER_HEIGHT;
    static const char *const TIMES[] = {"period", "start", "speed"};
    if (slice_find(slice_of(number->name), TIMES, sizeof TIMES / sizeof *TIMES) >= 0)
        return NUMBER_TIME;
    return strcmp(number->name, "bearing") == 0 ? NUMBER_BEARING : NUMBER_SIZE;
}

static void lay_leg(feature *leg, flat middle, flat half) {
    const float ends[] = {middle.x - half.x, middle.z - half.z, middle.x + half.x,
                          middle.z + half.z};
    for (int i = 0; i < 4; i++)
        leg->numbers[first_of_place(leg->kind) + i] = to_a_tenth(ends[i]);
}

// A pattern's heights are over the ground, and a feature's are over the sea.
static feature feature_from(const thing_pattern *pattern, thing_site site, float ground) {
    static const float HALF_LEG = 15;
    feature made = {.kind = (feature_kind)pattern->kind};
    const feature_form *form = &FEATURE_FORMS[made.kind];
    flat middle = {in_tiles(site.place.x), in_tiles(site.place.z)};
    const float *given = pattern->numbers;
    for (int i = 0; i < form->count; i++) {
        const feature_number *number = &form->numbers[i];
        if (i >= first_of_place(made.kind) && i < end_of_place(made.kind))
            made.numbers[i] = to_a_tenth(i % 2 ? middle.z : middle.x);
        else if (role_of(number) == NUMBER_BEARING)
            made.numbers[i] = (int32_t)lrintf(turn_between(0, site.bearing) / DEGREE) * THOUSAND;
        else
            made.numbers[i] = clamp32(
                to_a_tenth(*given++ + (role_of(number) == NUMBER_HEIGHT ? roundf(ground) : 0)),
                number->low, number->high);
    }
    if (feature_is_leg(made.kind))
        lay_leg(&made, middle,
                flat_scale((flat){sinf(site.bearing), cosf(site.bearing)}, HALF_LEG));
    return made;
}

course_thing thing_add(challenge *course, int pattern, thing_site site, lander_error *error) {
    place_layout *layout = &course->layout;
    int32_t count = course_steps_made(course);
    bool is_step = PATTERNS[pattern].is_step;
    if (is_step ? count == MAX_STEPS : layout->feature_count == MAX_FEATURES) {
        error_at(error, 0, "more than the limit of %d %s", is_step ? MAX_STEPS : MAX_FEATURES,
                 is_step ? "steps" : "solids, shapings and hazards");
        return NO_THING;
    }
    if (!is_step) {
        float ground = in_tiles(MODERN_SEA - layout_altitude(layout, site.place.x, site.place.z));
        layout->features[layout->feature_count] = feature_from(&PATTERNS[pattern], site, ground);
        return FIRST_FEATURE + layout->feature_count++;
    }
    bool keeps_finish = !site.is_last && pattern != PATTERN_LAND && count > 0 &&
                        course->steps[count - 1].kind == STEP_LAND;
    course->steps[count] = step_from(&PATTERNS[pattern], site);
    course->step_count = count + 1;
    return keeps_finish ? thing_reorder(course, count, -1) : count;
}

void thing_delete(challenge *course, course_thing thing) {
    place_layout *layout = &course->layout;
    if (thing_is_step(thing)) {
        for (course->step_count--; thing < course->step_count; thing++)
            course->steps[thing] = course->steps[thing + 1];
        if (course->step_count == 0)
            course_drop_steps(course);
        return;
    }
    layout->feature_count--;
    for (int32_t i = thing - FIRST_FEATURE; i < layout->feature_count; i++)
        layout->features[i] = layout->features[i + 1];
}

// Changing one.

void thing_move(challenge *course, course_thing thing, flat way) {
    if (thing_is_step(thing)) {
        challenge_step *step = &course->steps[thing];
        if (!step_has_position(step))
            return;
        vec3 place = step_position(step);
        if (step->kind == STEP_LAND && step->radius == 0) // the whole pad becomes a spot
            step->radius = USUAL_RADIUS;
        step->x = fixed_to_a_tenth(in_tiles(place.x) + way.x);
        step->z = fixed_to_a_tenth(in_tiles(place.z) + way.z);
        return;
    }
    feature *shape = &course->layout.features[thing - FIRST_FEATURE];
    for (int i = first_of_place(shape->kind); i < end_of_place(shape->kind); i++)
        shape->numbers[i] += to_a_tenth(i % 2 ? way.z : way.x);
}

course_thing thing_reorder(challenge *course, course_thing thing, int way) {
    course_thing other = thing + way;
    if (!thing_exists(course, other) || thing_is_step(other) != thing_is_step(thing))
        return thing;
    if (thing_is_step(thing)) {
        challenge_step moved = course->steps[thing];
        course->steps[thing] = course->steps[other];
        course->steps[other] = moved;
    } else {
        feature *features = course->layout.features;
        feature moved = features[thing - FIRST_FEATURE];
        features[thing - FIRST_FEATURE] = features[other - FIRST_FEATURE];
        features[other - FIRST_FEATURE] = moved;
    }
    return other;
}

static int step_numbers(const challenge_step *step, thing_number *out) {
    bool is_tower = step->kind == STEP_SMASH;
    int count = 0;
    if (is_tower || step->kind == STEP_SLING || step->kind <= STEP_STOP)
        out[count++] = (thing_number){"height", &step->height, TILE, NUMBER_HEIGHT};
    if (step->radius > 0)
        out[count++] = (thing_number){is_tower ? "width" : "radius", &step->radius,
                                      is_tower ? TILE / 2 : TILE, NUMBER_SIZE};
    if (step->kind == STEP_HOLD || step->kind == STEP_SURVIVE)
        out[count++] = (thing_number){"seconds", &step->amount, HUNDREDTHS, NUMBER_TIME};
    return count;
}

int thing_numbers(const challenge *course, course_thing thing, thing_number out[FEATURE_NUMBERS]) {
    if (thing_is_step(thing))
        return step_numbers(&course->steps[thing], out);
    const feature *shape = &course->layout.features[thing - FIRST_FEATURE];
    const feature_form *form = &FEATURE_FORMS[shape->kind];
    int count = 0;
    for (int i = 0; i < form->count; i++)
        if (i < first_of_place(shape->kind) || i >= end_of_place(shape->kind))
            out[count++] = (thing_number){form->numbers[i].name, &shape->numbers[i], THOUSAND,
                                          role_of(&form->numbers[i])};
    return count;
}

// The notches widen with a size, and are the same on the way down as on the way up. A size stays
// above 0, which for a landing would mean the whole pad.
static int32_t nudged(thing_number number, int way) {
    int32_t value = *number.value;
    if (number.role == NUMBER_BEARING)
        return (value + way * TURN_NOTCH * number.unit) % (360 * number.unit);
    int32_t whole = (value - (way < 0)) / number.unit;
    int32_t notch = number.role == NUMBER_HEIGHT || whole < 4 ? number.unit / 2
                    : whole < 16                              ? number.unit
                                                              : 2 * number.unit;
    return number.role == NUMBER_SIZE && value + way * notch <= 0 ? value : value + way * notch;
}

void thing_nudge(challenge *course, course_thing thing, int number, int way) {
    thing_number numbers[FEATURE_NUMBERS];
    if (number < thing_numbers(course, thing, numbers))
        *(int32_t *)numbers[number].value = nudged(numbers[number], way);
}

// A leg has no bearing or length among its numbers, but its ends can swing and spread.
static void reshape_leg(feature *leg, float turn, float stretch) {
    const int32_t *ends = leg->numbers + first_of_place(leg->kind);
    flat middle =
        flat_scale((flat){(float)(ends[0] + ends[2]), (float)(ends[1] + ends[3])}, 0.5F / THOUSAND);
    flat half = flat_scale((flat){(float)(ends[2] - ends[0]), (float)(ends[3] - ends[1])},
                           stretch * 0.5F / THOUSAND);
    lay_leg(leg, middle,
            (flat){half.x * cosf(turn) + half.z * sinf(turn),
                   half.z * cosf(turn) - half.x * sinf(turn)});
}

bool thing_adjust(challenge *course, course_thing thing, number_role role, int way) {
    static const float STRETCH = 1.1F;
    thing_number numbers[FEATURE_NUMBERS];
    feature *shape = &course->layout.features[max32(thing - FIRST_FEATURE, 0)];
    bool has_any = !thing_is_step(thing) && feature_is_leg(shape->kind) && role != NUMBER_HEIGHT;
    if (has_any && role == NUMBER_BEARING)
        reshape_leg(shape, (float)way * TURN_NOTCH * DEGREE, 1);
    else if (has_any)
        reshape_leg(shape, 0, way > 0 ? STRETCH : 1 / STRETCH);
    for (int i = thing_numbers(course, thing, numbers); i-- > 0;) {
        if (numbers[i].role != role)
            continue;
        thing_nudge(course, thing, i, way);
        has_any = true;
    }
    return has_any;
}

// Each is in round tenths, and slower than the next. Where the limit leaves them too little room,
// they share what there is.
static void find_medals(int32_t medals[MEDALS], int32_t time, int32_t limit) {
    static const int32_t SLOWER[MEDALS - 1] = {60, 30, 10}; // per cent
    medals[MEDALS - 1] = time;
    for (int i = MEDALS - 1; i-- > 0;) {
        int32_t tenths = max32((time * (100 + SLOWER[i]) + 999) / 1000, medals[i + 1] / 10 + 1);
        int32_t most = time + (limit - time) * SLOWER[i] / SLOWER[0];
        medals[i] = max32(min32(tenths * 10, most), medals[i + 1] + 1);
    }
}

void course_set_medals(challenge *course, int32_t time) {
    course->has_medals = true;
    find_medals(course->medals, time, course->limit);
}

bool course_has_set_medals(const challenge *course) {
    int32_t medals[MEDALS];
    find_medals(medals, clamp32(challenge_threshold(course, MEDAL_ACE), 0, course->limit),
                course->limit);
    return course->has_medals && memcmp(medals, course->medals, sizeof medals) == 0;
}
