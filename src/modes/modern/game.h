// A challenge flown by the modern ship: its place, its ship and its load, and their judge.
#ifndef LANDER_MODES_MODERN_GAME_H
#define LANDER_MODES_MODERN_GAME_H

#include "modes/challenge/site.h"
#include "modes/recent.h"
#include "world/modern/hazards.h"
#include "world/scenery.h"

enum { MODERN_EVENTS = 12 };

// A wreck lasts so many ticks. The ship that comes back then turns so far in each, and the count
// runs on while it does, and while a Sink that is held is ignored.
enum {
    COMEBACK_TICKS = 21,
    COMEBACK_TURN = QUARTER_TURN / 8,
    SWUNG_TICKS = COMEBACK_TICKS + 2 * (QUARTER_TURN / COMEBACK_TURN),
    LONGEST_COMEBACK = SWUNG_TICKS + 3 * TICKS_A_SECOND,
};

// After so many on the way to one step, a ship is shielded from fire and blows until it meets it.
// If it is then at a fire, the shield lingers until it is clear.
enum { SHIELDING_WRECKS = 2, SHIELD_LINGERS };

// A ring may be passed so far outside its rim, for a penalty that grows with each band of that.
enum { WIDEST_PASS = 8 * TILE, WIDE_BAND = 2 * TILE };

// A wreck's penalty grows with each band by which it is further from the goal than its checkpoint.
enum { STRAYING_BAND = 10 * TILE };

// Of a slung load, before it counts as having missed.
enum { FLIGHT_STEPS = 8 * STEPS_A_SECOND / 5 };

// For two: the wait before a race, the time that the second ship has to finish it, and how long a
// line bears a strain.
enum {
    COUNTDOWN_TICKS = 3 * TICKS_A_SECOND,
    GRACE_TICKS = 10 * TICKS_A_SECOND,
    STRAIN_STEPS = 5 * STEPS_A_SECOND / 2,
};

// What happened in the last tick, besides the events that every mode has.
enum {
    HAD_BLOW = 1 << 0,
    HAD_BOOST = 1 << 1,
    HAD_HOOKING = 1 << 2,
    HAD_RELEASE = 1 << 3,
    HAD_LOST_LOAD = 1 << 4,
    HAD_MISS = 1 << 5,
    HAD_COUNT = 1 << 6, // of the countdown
    HAD_PARTING = 1 << 7,
    HAD_BREAKAGE = 1 << 8, // which is how that load was lost
    HAD_WIDE_RING = 1 << 9,
    HAD_WRECK = 1 << 10,
    HAD_ANYTHING = (1 << 11) - 1,
};

// When one of those last happened, and the penalty that came in that tick.
static inline last_report modern_report(const recent_events *recent, uint32_t news) {
    return recent->reports[31 - leading_zeros(news)];
}

// Its clock, which is 0 if it never has.
static inline uint32_t modern_last(const recent_events *recent, uint32_t news) {
    return modern_report(recent, news).clock;
}

// Where a wrecked ship comes back.
typedef struct {
    vec3 position;
    angle heading;
    int32_t is_parked;
    slung_load load;
} checkpoint;

// What each player has apart.
typedef struct {
    lander_phase phase;
    int32_t wreck_ticks;
    int32_t wrecks; // since the last step, up to SHIELDING_WRECKS; or SHIELD_LINGERS
    modern_ship ship;
    int32_t has_line;      // on the load; only a game for two keeps it
    int32_t strain;        // on that line, in steps
    int32_t has_left_load; // since it was let go
    checkpoint restart;
    fixed first_distance, least_distance; // from a gate or tower: as it fell due, or 0; and since
    int32_t has_missed;
    int32_t buttons, news; // of the last tick
} modern_seat;

// Two seats race, each with its own progress, unless the course has a load. Then they share it.
typedef struct {
    uint32_t clock;
    int32_t seats;
    modern_seat own, friend;
    int32_t is_race;
    challenge_progress friends_progress;
    slung_load load;   // the one that the course has come to
    int32_t load_step; // the step that brought it

    uint32_t event_count; // of the last tick
    lander_event events[MODERN_EVENTS];

    relief land;
    uint8_t map[MAP_CELLS];
    block_list blocks;
} modern_game;

void modern_start(modern_game *game, const challenge *course, int32_t seats);

void modern_tick(modern_game *game, const challenge *course, challenge_progress *progress,
                 const lander_input *inputs);

void modern_wreck(modern_game *game, modern_seat *seat, const challenge *course,
                  challenge_progress *progress);

// The clock by which vents and shutters go. In a race it runs until both have finished.
static inline int32_t modern_course_ticks(const modern_game *game, const challenge_progress *own) {
    return max32(own->ticks, game->is_race ? game->friends_progress.ticks : 0);
}

// Puts each shutter where that clock has it. A game that is read from a snapshot needs this.
void modern_place_shutters(modern_game *game, const challenge *course,
                           const challenge_progress *own);

// Whether a step slings a load into a vent of fire. The eruption is only seen and heard.
bool erupts_at(const challenge *course, int32_t index);

bool course_has_loads(const challenge *course);
bool course_needs_two(const challenge *course);

// A race is decided once both runs are.
static inline bool modern_race_goes_on(const modern_game *game, const challenge_progress *own) {
    return game->is_race && (own->outcome == OUTCOME_UNFINISHED ||
                             game->friends_progress.outcome == OUTCOME_UNFINISHED);
}

static inline bool run_beats(const challenge_progress *run, const challenge_progress *other) {
    return run->outcome == OUTCOME_WON &&
           (other->outcome != OUTCOME_WON || run->time < other->time);
}

static inline bool modern_is_shielded(const modern_seat *seat) {
    return seat->wrecks >= SHIELDING_WRECKS;
}

// A racer holds Sink out of habit, which would undo a lift after a wreck. So that waits for a fresh
// press, or for a while.
static inline bool modern_ignores_sink(const modern_seat *seat) {
    return seat->wreck_ticks >= COMEBACK_TICKS && seat->buttons & LANDER_HOVER &&
           seat->ship.level < seat->restart.position.y;
}

// Whether a seat's line is on the load, which may still lie waiting for a second.
static inline bool modern_has_line(const modern_game *game, const modern_seat *seat) {
    return game->seats > 1 ? seat->has_line && game->load.kind != LOAD_NONE
                           : game->load.state == LOAD_HANGS;
}

// Whether the load must be fetched, or fetched again, before the step can be met.
static inline bool modern_needs_load(const modern_game *game, const challenge_step *step) {
    bool is_in_flight = step->kind == STEP_SLING && game->load.state == LOAD_IS_LOOSE &&
                        game->load.age < FLIGHT_STEPS;
    return step->load != LOAD_NONE && game->load.state != LOAD_HANGS && !is_in_flight;
}

// Where to fly next, for a step that has a position or needs the load.
static inline vec3 modern_goal(const modern_game *game, const challenge_step *step) {
    return modern_needs_load(game, step) ? game->load.position : step_position(step);
}

static inline void modern_look_round(surroundings *around, const modern_game *game,
                                     const challenge_progress *progress, vec3 place, fixed reach) {
    surroundings_gather(around, &game->land, &game->blocks, progress->step, place, reach);
}

// The state that changes, for a checksum; and all of it, for a snapshot.
void modern_transfer_run(transfer *stream, modern_game *game, const challenge *course);
void modern_transfer(transfer *stream, modern_game *game, const challenge *course);

void course_plant(const challenge *course, modern_game *game);

#endif
