// A challenge flown by the modern ship: its place, its ship and its load, and their judge.
#ifndef LANDER_MODES_MODERN_GAME_H
#define LANDER_MODES_MODERN_GAME_H

#include "modes/challenge/site.h"
#include "modes/recent.h"
#include "world/scenery.h"

enum { COMEBACK_TICKS = 18, MODERN_EVENTS = 12 };

// What happened in the last tick, besides the events that every mode has.
enum {
    HAD_BLOW = 1 << 0,
    HAD_BOOST = 1 << 1,
    HAD_HOOKING = 1 << 2,
    HAD_RELEASE = 1 << 3,
    HAD_LOST_LOAD = 1 << 4,
    HAD_MISS = 1 << 5,
    HAD_ANYTHING = (1 << 6) - 1,
};

// The clock when one of those last happened, or 0.
static inline uint32_t modern_last(const recent_events *recent, uint32_t news) {
    return recent->reports[31 - leading_zeros(news)].clock;
}

// Where a wrecked ship comes back.
typedef struct {
    vec3 position;
    angle heading;
    int32_t is_parked;
    slung_load load;
} checkpoint;

typedef struct {
    lander_phase phase;
    uint32_t clock;
    int32_t wreck_ticks;
    modern_ship ship;
    slung_load load;       // the one that the course has come to
    int32_t load_step;     // the step that brought it
    int32_t has_left_load; // since it was let go
    checkpoint restart;
    fixed first_distance,
        least_distance; // from the next gate: as it became that, or 0; and the least since
    int32_t has_missed;

    int32_t buttons; // of the last tick, as are the next three
    int32_t news;
    uint32_t event_count;
    lander_event events[MODERN_EVENTS];

    relief land;
    uint8_t map[MAP_CELLS];
    block_list blocks;
} modern_game;

void modern_start(modern_game *game, const challenge *course);

void modern_tick(modern_game *game, const challenge *course, challenge_progress *progress,
                 lander_input input);

// Whether the load must be fetched, or fetched again, before the step can be met.
bool modern_needs_load(const modern_game *game, const challenge_step *step);

// Where to fly next, for a step that has a position or needs the load.
vec3 modern_goal(const modern_game *game, const challenge_step *step);

void modern_look_round(surroundings *around, const modern_game *game,
                       const challenge_progress *progress, vec3 place, fixed reach);

// The state that changes, for a checksum; and all of it, for a snapshot.
void modern_transfer_run(transfer *stream, modern_game *game, const challenge *course);
void modern_transfer(transfer *stream, modern_game *game, const challenge *course);

void course_plant(const challenge *course, modern_game *game);

#endif
