// How a game starts, and on what terms it is played. The setup, with one input for each seat and
// tick, is the whole game.
#ifndef LANDER_MODES_SETUP_H
#define LANDER_MODES_SETUP_H

#include <lander/game.h>

#include "base/slice.h"

// Snapshots hold the number, so a new mode goes at the end.
typedef enum {
    MODE_ORIGINAL,
    MODE_CHALLENGE,
    MODE_INVASION,
    MODE_MODERN, // a challenge of the modern ship
    MODE_COUNT
} game_mode;

typedef enum { SHIP_1987, SHIP_MODERN } ship_kind;

enum { ASSIST_LEVELS = LANDER_ASSIST_FULL + 1 };

// A seat is one player's place in a game.
enum { MAX_SEATS = 2 };

typedef enum { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTIES } difficulty_level;

typedef struct {
    game_mode mode;
    int32_t rules; // the version of the mode's rules, from 1
    ship_kind ship;
    int32_t seats;
    lander_random seed;
    int32_t score; // at the start

    // Each mode's own part, which is zero in any other.
    const struct challenge *course; // whoever holds the setup keeps this alive
    struct {
        difficulty_level difficulty;
        int32_t island; // from 0
        int32_t gains;  // a bit for each that a later start is to be given
    } invasion;
} game_setup;

// Each of these is for one seat. A course names its own ship. Invasion takes its newest rules.
game_setup setup_original(lander_start start);
game_setup setup_challenge(const struct challenge *course);
game_setup setup_invasion(lander_random seed, difficulty_level difficulty, int32_t island);

// The same game of Invasion under other rules, and so perhaps with the other ship.
game_setup setup_with_rules(game_setup setup, int32_t rules);

// The game of Invasion that is the same for everyone on a day.
game_setup setup_daily_run(int32_t day);
bool setup_is_daily_run(game_setup setup);

static inline lander_start setup_start(game_setup setup) {
    return (lander_start){setup.seed, setup.score};
}

// How the inputs were chosen. No rule reads it, but it decides what a game may earn.
typedef struct {
    int speed; // ticks a second
    lander_assist assist;
    bool rewound;
    bool practice; // a lesson, or a game taken over from a replay
} play_terms;

// Whether a run may earn a medal: it was not rewound, slowed, or taken over from another.
static inline bool run_is_fair(play_terms terms) {
    return !terms.rewound && !terms.practice && terms.speed >= LANDER_TICKS_PER_SECOND;
}

extern const char *const DIFFICULTY_NAMES[DIFFICULTIES];

static inline const char *difficulty_name(difficulty_level difficulty) {
    return DIFFICULTY_NAMES[difficulty];
}

// These two give false, and change nothing, if there is none of that name.
bool difficulty_named(slice name, difficulty_level *difficulty);
bool assist_named(slice name, lander_assist *assist);

#define SWAP(type, one, other)                                                                     \
    do {                                                                                           \
        type swapped = (one);                                                                      \
        (one) = (other);                                                                           \
        (other) = swapped;                                                                         \
    } while (0)

#endif
