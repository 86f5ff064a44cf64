// The old ship's daily course is a loop: gates round a circle that runs through the pad, each moved
// in or out, and then a landing. The day of the week gives it a character.
#include "modes/challenge/daily.h"

#include <stdio.h>
#include <string.h>

#include "base/date.h"
#include "modes/challenge/challenge.h"
#include "modes/challenge/daily_parts.h"
#include "modes/original/land.h"

#define NAME_PREFIX "Daily "

enum { MIDDLE_OF_PAD = PAD_SIZE / 2 / TILE };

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
    set_medals(course, gold, PER_CENT_OF_GOLD);
}

void challenge_daily(challenge *course, int32_t day) {
    if (day < FIRST_MODERN_DAY) {
        challenge_daily_1987(course, day);
        return;
    }
    uint32_t state = (uint32_t)day;
    begin_daily(course, day, "", &state);
    lay_modern_daily(course, (uint32_t)day % DAYS_IN_WEEK, &state);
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
