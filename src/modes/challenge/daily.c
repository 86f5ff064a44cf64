// A daily course is a loop: gates round a circle that runs through the pad, each moved in or out,
// and then a landing. The day of the week gives it a character.
#include "modes/challenge/daily.h"

#include <stdio.h>
#include <string.h>

#include "base/date.h"
#include "modes/challenge/challenge.h"
#include "modes/challenge/site.h"
#include "modes/original/land.h"

#define NAME_PREFIX "Daily "

enum { MIDDLE_OF_PAD = PAD_SIZE / 2 / TILE, DAYS_IN_WEEK = 7 };

// Lengths are in whole tiles.
typedef struct {
    const char *about;
    int32_t gates, gate_radius;
    int32_t loop_radius; // the least; it may be a third more
    int32_t weave;       // how far each gate may stand from the circle, by turns inside and outside
    int32_t lowest, highest, ceiling;
    int32_t score;
    int32_t par; // gold, as a percentage of the reckoned time
} theme;

// From Thursday, which is what day 0 was.
static const theme THEMES[DAYS_IN_WEEK] = {
    {"Thursday is flown low. Stay under 5.", 9, 2, 32, 6, 2, 2, 5, LANDER_START_SCORE, 120},
    {"Friday is heavy: it is flown in the strongest gravity.", 8, 2, 30, 8, 3, 4, 0, -1, 112},
    {"Saturday is a long tour.", 13, 3, 54, 12, 3, 6, 0, LANDER_START_SCORE, 110},
    {"Sunday has a little of everything, and rocks.", 11, 2, 40, 9, 2, 8, 0, 1100, 118},
    {"Monday is a short sprint through wide gates.", 6, 3, 26, 5, 3, 4, 0, LANDER_START_SCORE, 105},
    {"Tuesday is a slalom.", 12, 2, 36, 9, 3, 3, 0, LANDER_START_SCORE, 120},
    {"Wednesday goes up and down.", 8, 3, 34, 5, 3, 12, 0, LANDER_START_SCORE, 114},
};

// Hundredths of a second, fitted to the times of the racer under the full assist.
enum { FOR_A_TILE = 6, FOR_A_TILE_OF_BEND = 8, FOR_THE_PAD = 1050 };
static const int32_t PER_CENT_OF_GOLD[MEDALS] = {220, 140, 100, 70};
enum { LIMIT_SECONDS = 170 };

// A Weyl sequence through MurmurHash3's finaliser, so that neighbouring days have nothing alike.
static uint32_t draw(uint32_t *state) {
    uint32_t bits = *state += 0x9E3779B9;
    bits = (bits ^ bits >> 16) * 0x85EBCA6B;
    bits = (bits ^ bits >> 13) * 0xC2B2AE35;
    return bits ^ bits >> 16;
}

static int32_t draw_between(uint32_t *state, int32_t low, int32_t high) {
    return low + (int32_t)(draw(state) % (uint32_t)(high - low + 1));
}

typedef struct {
    int32_t x, z, height; // in tiles, and not wrapped
} waypoint;

static waypoint step_towards(waypoint start, angle direction, int32_t tiles) {
    start.x += (int32_t)((int64_t)cosine(direction) * tiles / INT32_MAX);
    start.z += (int32_t)((int64_t)sine(direction) * tiles / INT32_MAX);
    return start;
}

// `route` gets the pad, the gates, and the pad again.
static void lay_route(waypoint *route, const theme *style, uint32_t *state) {
    waypoint pad = {MIDDLE_OF_PAD, MIDDLE_OF_PAD, style->lowest};
    int32_t radius = draw_between(state, style->loop_radius, style->loop_radius * 4 / 3);
    angle direction = draw(state); // from the circle's centre to each point in turn
    angle stride = UINT32_MAX / (uint32_t)(style->gates + 1);
    stride = draw(state) % 2 ? stride : 0 - stride;
    waypoint centre = step_towards(pad, direction, -radius);
    route[0] = route[style->gates + 1] = pad;
    for (int32_t i = 1; i <= style->gates; i++) {
        int32_t weave = draw_between(state, 0, style->weave);
        direction += stride;
        route[i] = step_towards(centre, direction, radius + (i % 2 ? weave : -weave));
        route[i].height = draw_between(state, style->lowest, style->highest);
    }
}

static int32_t length_of(int32_t x, int32_t z) {
    int32_t length = 0;
    while (length * length < x * x + z * z)
        length++;
    return length;
}

// A gate's bend is how far the next point lies from where flying straight on would lead.
static int32_t reckoned_time(const waypoint *route, int32_t gates) {
    int32_t time = FOR_THE_PAD;
    for (const waypoint *here = route + 1; here <= route + gates + 1; here++) {
        time += FOR_A_TILE * length_of(here->x - here[-1].x, here->z - here[-1].z);
        if (here <= route + gates)
            time += FOR_A_TILE_OF_BEND * length_of(here[1].x - 2 * here->x + here[-1].x,
                                                   here[1].z - 2 * here->z + here[-1].z);
    }
    return time;
}

static void begin_daily(challenge *course, int32_t day, const char *about, uint32_t *state) {
    char date[DATE_SIZE];
    challenge_clear(course);
    date_write(date, day);
    snprintf(course->name, sizeof course->name, NAME_PREFIX "%s", date);
    snprintf(course->about, sizeof course->about, "%s", about);
    course->start.seed.a = draw(state);
    course->start.seed.b = draw(state);
    course->limit = LIMIT_SECONDS * HUNDREDTHS;
}

void challenge_daily_1987(challenge *course, int32_t day) {
    const theme *style = &THEMES[(uint32_t)day % DAYS_IN_WEEK];
    uint32_t state = (uint32_t)day;
    waypoint route[MAX_STEPS];
    begin_daily(course, day, style->about, &state);
    course->start.score = style->score;

    lay_route(route, style, &state);
    for (int32_t i = 1; i <= style->gates; i++)
        course->steps[course->step_count++] = (challenge_step){
            .kind = STEP_GATE,
            .x = wrap_shift_left(route[i].x, TILE_BITS),
            .z = wrap_shift_left(route[i].z, TILE_BITS),
            .height = route[i].height * TILE,
            .radius = style->gate_radius * TILE,
            .ceiling = style->ceiling * TILE,
        };
    course->steps[course->step_count++] = (challenge_step){.kind = STEP_LAND};

    int32_t gold = reckoned_time(route, style->gates) * style->par / 100;
    course->has_medals = true;
    for (int i = 0; i < MEDALS; i++) // in whole tenths of a second
        course->medals[i] = gold * PER_CENT_OF_GOLD[i] / 1000 * 10;
}

// The modern ship's is a winding valley, with gates at its bends and something over or across most
// of its legs.

typedef struct {
    const char *about;
    world_kind world;
    int32_t width, bend; // of the valley; and the most that it turns at a gate, in degrees
    feature_kind cover;
    int32_t walls; // the chance, in tenths, that a leg has a wall to climb in place of that
} modern_theme;

static const modern_theme MODERN_THEMES[DAYS_IN_WEEK] = {
    {"Thursday runs under the harbour's bridges.", WORLD_HARBOUR, 14, 45, FEATURE_BRIDGE, 0},
    {"Friday goes through the volcano's tunnels.", WORLD_VOLCANO, 14, 45, FEATURE_TUNNEL, 1},
    {"Saturday winds through the pass.", WORLD_PASS, 14, 60, FEATURE_BRIDGE, 2},
    {"Sunday goes over and under in the gorge.", WORLD_GORGE, 18, 45, FEATURE_ARCH, 5},
    {"Monday threads the sea arches.", WORLD_COAST, 30, 40, FEATURE_ARCH, 0},
    {"Tuesday is a tight gorge.", WORLD_GORGE, 13, 60, FEATURE_ARCH, 1},
    {"Wednesday hurdles the harbour's locks.", WORLD_HARBOUR, 16, 40, FEATURE_TUNNEL, 5},
};

enum { LEGS = 9, WIDEST_BEARING = 70, WALL_TOP = 6 };

// Hundredths of a second, fitted to the times of the scripted expert.
enum { FOR_A_MODERN_TILE = 6, FOR_A_WALL = 45, FOR_LIFTING_OFF = 90 };
static const int32_t PER_CENT_OF_MODERN_GOLD[MEDALS] = {165, 120, 100, 92};

// The numbers are whole.
static void add_feature(challenge *course, feature added) {
    for (int i = 0; i < FEATURE_NUMBERS; i++)
        added.numbers[i] *= THOUSAND;
    course->layout.features[course->layout.feature_count++] = added;
}

static void add_gate(challenge *course, waypoint place, int32_t radius) {
    course->steps[course->step_count++] = (challenge_step){
        STEP_GATE, wrap_shift_left(place.x, TILE_BITS), wrap_shift_left(place.z, TILE_BITS),
        place.height * TILE, .radius = radius * TILE};
}

// Returns the time that it adds.
static int32_t add_obstacle(challenge *course, const modern_theme *style, waypoint place,
                            int32_t bearing, uint32_t *state) {
    enum { RADIUS = 4, SPAN = 2 * RADIUS + 2 }; // so that the ring fills the way through
    int32_t height = draw_between(state, 5, 6);
    bool is_wall = draw_between(state, 0, 9) < style->walls;
    if (is_wall)
        add_feature(course,
                    (feature){FEATURE_BLOCK,
                              {place.x, place.z, style->width + 8, 2, 0, WALL_TOP, bearing}});
    else if (style->cover == FEATURE_TUNNEL)
        add_feature(course,
                    (feature){FEATURE_TUNNEL, {place.x, place.z, SPAN, 8, height, bearing}});
    else
        add_feature(course, (feature){style->cover, {place.x, place.z, SPAN, height, bearing}});
    place.height = is_wall ? WALL_TOP + 2 : 1;
    add_gate(course, place, is_wall ? 3 : RADIUS);
    return is_wall ? FOR_A_WALL : 0;
}

static void lay_modern_daily(challenge *course, int32_t day) {
    const modern_theme *style = &MODERN_THEMES[(uint32_t)day % DAYS_IN_WEEK];
    uint32_t state = (uint32_t)day;
    begin_daily(course, day, style->about, &state);
    course->ship = SHIP_MODERN;
    course->rules = 1;
    course->layout.world = style->world;
    waypoint here = {MIDDLE_OF_PAD, PAD_SIZE / TILE + 6, 2};
    int32_t gold = FOR_LIFTING_OFF + 10 * FOR_A_MODERN_TILE;
    // It keeps to one side of north, and so never crosses itself.
    int32_t side = draw(&state) % 2 ? 1 : -1;
    int32_t bearing = 0;
    for (int leg = 0; leg < LEGS; leg++) {
        int32_t length = draw_between(&state, 34, 40);
        angle direction = QUARTER_TURN - (angle)bearing * (QUARTER_TURN / 90);
        waypoint next = step_towards(here, direction, length);
        add_feature(course,
                    (feature){FEATURE_VALLEY, {style->width, -1, here.x, here.z, next.x, next.z}});
        if (leg % 2)
            gold += add_obstacle(course, style, step_towards(here, direction, length / 2), bearing,
                                 &state);
        add_gate(course, next, 4);
        gold += length * FOR_A_MODERN_TILE;
        here = next;
        int32_t turn = draw_between(&state, style->bend / 2, style->bend);
        bool swings_back = bearing * side >= WIDEST_BEARING - 20 && leg > 0;
        bearing =
            side * clamp32(bearing * side + (swings_back ? -turn : turn), 0, WIDEST_BEARING + 20);
    }
    course_settle(course);
    course->has_medals = true;
    for (int i = 0; i < MEDALS; i++)
        course->medals[i] = gold * PER_CENT_OF_MODERN_GOLD[i] / 1000 * 10;
}

void challenge_daily(challenge *course, int32_t day) {
    (day < FIRST_MODERN_DAY ? challenge_daily_1987 : lay_modern_daily)(course, day);
}

// Release 1.1 flies the old ship on every day, and its runs still count as that day's.
bool challenge_is_daily(const challenge *course, int32_t *day) {
    size_t skipped = strlen(NAME_PREFIX);
    if (strncmp(course->name, NAME_PREFIX, skipped) != 0 ||
        !date_read(slice_of(course->name + skipped), day))
        return false;
    challenge daily;
    (course->ship == SHIP_MODERN ? challenge_daily : challenge_daily_1987)(&daily, *day);
    return challenge_identity(&daily) == challenge_identity(course);
}
