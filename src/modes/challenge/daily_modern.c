// The modern ship's daily course is a valley that wanders from the pad, with another set piece on
// each leg. The day of the week gives it a world, the pieces to draw from, and its end.
#include <stdio.h>

#include "modes/challenge/daily_parts.h"
#include "modes/challenge/set_pieces.h"
#include "modes/challenge/site.h"
#include "world/modern/hazards.h"

enum { LEGS = 7, HAND = 4, CHOICES = 2 * HAND };

typedef struct {
    const char *about;
    world_kind world;
    int32_t width, bend;  // of the valley; and the most that it turns at a ring, in degrees
    piece_kind sure, end; // the first is among its choices, and is always drawn
} theme;

// clang-format off
static const theme THEMES[DAYS_IN_WEEK] = {
    {"Thursday runs through the harbour, and ends with a wrecking ball.",
     WORLD_HARBOUR, 16, 70, PIECE_BOOMS, PIECE_WRECKING},
    {"Friday dodges the volcano's fires, and ends with a boulder for its crater.",
     WORLD_VOLCANO, 16, 70, PIECE_FIRES, PIECE_OFFERING},
    {"Saturday rides the winds of the pass, and ends on a roof.",
     WORLD_PASS, 16, 75, PIECE_GALE, PIECE_ROOFTOP},
    {"Sunday goes over and under in the gorge, and ends at its great arch.",
     WORLD_GORGE, 18, 60, PIECE_SLUICE, PIECE_GREAT_ARCH},
    {"Monday threads the coast's stacks, and ends in a blowhole that throws you over the last.",
     WORLD_COAST, 14, 75, PIECE_CASTAWAY, PIECE_PINNACLE},
    {"Tuesday is a tight gorge, with bends that a boosted ship cannot make.",
     WORLD_GORGE, 14, 95, PIECE_TRENCH, PIECE_GREAT_ARCH},
    {"Wednesday races through the harbour, with a crate to deliver at the end.",
     WORLD_HARBOUR, 18, 60, PIECE_LOCK, PIECE_DELIVERY},
};
// clang-format on

// Hundredths of a second, fitted with those of the pieces to the times of the scripted expert.
enum { FOR_LIFTING_OFF = 290, FOR_A_RIGHT_ANGLE = 50 };
static const int32_t PER_CENT_OF_EXPERT[MEDALS] = {185, 120, 107, 100};

enum { EIGHTH = THOUSAND / 8, TENTH = THOUSAND / 10, LEAD_IN = 36, CLEARANCE = 52 };

// Where a leg starts, in thousandths of a tile and not wrapped, and which way it runs.
typedef struct {
    int32_t x, z;
    int32_t bearing; // in degrees
    int32_t hand;    // 1 after a bend to the left, and -1, which mirrors its piece, after the other
} leg;

// From whole tiles to its right and along it, in eighths of a tile, which a file holds exactly.
static leg moved(leg start, int32_t aside, int32_t along) {
    angle bearing = (angle)start.bearing * (QUARTER_TURN / 90);
    int64_t east = sine(bearing);
    int64_t north = cosine(bearing);
    aside *= start.hand;
    start.x += (int32_t)((along * east + aside * north) * 8 / INT32_MAX) * EIGHTH;
    start.z += (int32_t)((along * north - aside * east) * 8 / INT32_MAX) * EIGHTH;
    return start;
}

static vec3 place_of(leg start) {
    return (vec3){from_thousandths(start.x), 0, from_thousandths(start.z)};
}

// Of the pad and of all legs but the one before, however the world wraps.
static bool is_clear(const leg *route, int count) {
    for (int along = PIECE_LENGTH / 2; along <= PIECE_LENGTH; along += PIECE_LENGTH / 2) {
        vec3 place = place_of(moved(route[count], 0, along));
        for (int i = -1; i < 2 * count - 1; i++) {
            leg earlier = i < 0 ? moved(route[0], 0, -LEAD_IN)
                                : moved(route[i / 2], 0, i % 2 * PIECE_LENGTH / 2);
            if (level_size(vec_shrink(vec_sub(place, place_of(earlier)), 1)) < CLEARANCE * TILE / 2)
                return false;
        }
    }
    return true;
}

// It starts again whenever it has come too near itself.
static void lay_route(leg route[LEGS], int32_t bend, uint32_t *state) {
    for (int i = 0; i < LEGS;) {
        int32_t turn = draw_between(state, bend / 2, bend) / (i == 0 ? 2 : 1);
        route[i] = i == 0 ? (leg){4 * THOUSAND, (4 + LEAD_IN) * THOUSAND, 0, 1}
                          : moved(route[i - 1], 0, PIECE_LENGTH);
        route[i].hand = draw(state) % 2 ? 1 : -1;
        route[i].bearing = (route[i].bearing + 360 - route[i].hand * turn) % 360;
        i = is_clear(route, i) ? i + 1 : 0;
    }
}

// `arrival` is when a fast ship comes to the leg.
static void add_feature(challenge *course, leg start, piece_feature drawn, int32_t arrival) {
    feature *added = &course->layout.features[course->layout.feature_count++];
    *added = (feature){drawn.kind, {0}};
    const feature_form *form = &FEATURE_FORMS[drawn.kind];
    int32_t *numbers = added->numbers;
    for (int i = 0; i < form->count; i++)
        numbers[i] = drawn.numbers[i] * THOUSAND;
    bool is_leg = feature_is_leg(added->kind);
    for (int i = is_leg ? 2 : 0; i < (is_leg ? 6 : 2); i += 2) {
        leg place = moved(start, drawn.numbers[i], drawn.numbers[i + 1]);
        numbers[i] = place.x;
        numbers[i + 1] = place.z;
    }
    bool is_headwind = drawn.kind == FEATURE_WIND && numbers[WIND_SPEED] < 0;
    if (is_headwind)
        numbers[WIND_SPEED] *= -1;
    if (form->has_bearing)
        numbers[form->count - 1] =
            (start.bearing + start.hand * drawn.numbers[form->count - 1] + 180 * is_headwind) %
            360 * THOUSAND;
    if ((drawn.kind == FEATURE_VENT || drawn.kind == FEATURE_SHUTTER) && numbers[HAZARD_PERIOD] > 0)
        numbers[HAZARD_START] =
            (numbers[HAZARD_START] + arrival / 10 * TENTH) % numbers[HAZARD_PERIOD];
}

static void add_step(challenge *course, leg start, piece_step drawn) {
    vec3 place = place_of(moved(start, drawn.x, drawn.z));
    course->steps[course->step_count++] = (challenge_step){
        drawn.kind, place.x, place.z, drawn.height * TILE, drawn.radius * TILE, .load = drawn.load};
}

static void add_valley(challenge *course, leg start, const theme *style, int8_t length) {
    add_feature(course, start,
                (piece_feature){FEATURE_VALLEY, {(int8_t)style->width, -2, 0, 0, 0, length}}, 0);
}

// A day shares one of its two hands with the third day before it, and the other with the third day
// after. So no three days running have a piece in common.
static void draw_pieces(piece_kind pieces[CHOICES], uint32_t weekday, uint32_t *state) {
    const theme *style = &THEMES[weekday];
    const uint32_t first = (5 * weekday + DAYS_IN_WEEK - 1) * HAND;
    for (int32_t i = 0; i < CHOICES; i++) {
        int32_t other = draw_between(state, 0, i);
        if (other < i)
            pieces[i] = pieces[other];
        pieces[other] = (piece_kind)((first + (uint32_t)i) % (DAYS_IN_WEEK * HAND));
    }
    for (int32_t i = LEGS - 1; i < CHOICES; i++)
        if (pieces[i] == style->sure)
            pieces[draw_between(state, 0, LEGS - 2)] = style->sure;
    pieces[LEGS - 1] = style->end;
}

void lay_modern_daily(challenge *course, uint32_t weekday, uint32_t *state) {
    const theme *style = &THEMES[weekday];
    leg route[LEGS];
    piece_kind pieces[CHOICES];
    course->ship = SHIP_MODERN;
    course->rules = 1;
    course->layout.world = style->world;
    lay_route(route, style->bend, state);
    draw_pieces(pieces, weekday, state);
    bool has_castaway = false;
    for (int i = 0; i < LEGS; i++)
        has_castaway |= pieces[i] == PIECE_CASTAWAY;
    snprintf(course->about, sizeof course->about, "%s%s", style->about,
             has_castaway ? " Slow down on the way, to pick up a castaway." : "");

    leg lead_in = {4 * THOUSAND, 14 * THOUSAND, 0, 1};
    add_valley(course, lead_in, style, LEAD_IN - 10);
    add_step(course, lead_in, (piece_step){STEP_GATE, 0, LEAD_IN - 10, 2, 4, LOAD_NONE});
    for (int i = 0; i < LEGS; i++)
        add_valley(course, route[i], style, PIECE_LENGTH);
    int32_t time = FOR_LIFTING_OFF;
    for (int i = 0; i < LEGS; i++) {
        const set_piece *piece = &SET_PIECES[pieces[i]];
        int32_t turn = (route[i].bearing - (i ? route[i - 1].bearing : 0) + 540) % 360 - 180;
        time += FOR_A_RIGHT_ANGLE * turn * turn / (90 * 90);
        for (int j = 0; j < PIECE_FEATURES && piece->features[j].numbers[1] != 0; j++)
            add_feature(course, route[i], piece->features[j], time);
        for (int j = 0; j < PIECE_STEPS && piece->steps[j].z != 0; j++)
            add_step(course, route[i], piece->steps[j]);
        time += piece->time;
    }
    course_settle(course);
    set_medals(course, time, PER_CENT_OF_EXPERT);
}
