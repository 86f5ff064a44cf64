// What has lately happened that the gauges go on telling of. It is kept with the game so that it
// rewinds, seeks and is stored with it. No rule reads it, and no checksum covers it.
#ifndef LANDER_MODES_CHRONICLE_H
#define LANDER_MODES_CHRONICLE_H

#include "base/transfer.h"
#include "maths/fixed.h"
#include "modes/invasion/game.h"

struct simulation_status;

enum { CHRONICLE_HITS = 8, CHRONICLE_REPORTS = 48 };

// It is stored by value, so it grows at the end.
typedef enum {
    CRASH_GROUND,
    CRASH_SEA,
    CRASH_PAD, // too fast, or tilted
    CRASH_PAD_EDGE,
    CRASH_TREE,
    CRASH_BUILDING,
    CRASH_ROCKET,
    CRASH_ROCK,
    CRASH_NO_FUEL,
    CRASH_NO_SHIELD, // in Invasion, plus the enemy_kind that struck the last blow
} crash_kind;

// A shot that earned points.
typedef struct {
    uint32_t clock;
    vec3 position;
} scoring_hit;

typedef struct {
    uint32_t clock;
    int32_t value; // it may be anything, in a state that was loaded
} last_report;

// Each time is the game's clock after the tick in which the thing happened, or 0 if it has not.
typedef struct {
    scoring_hit hits[CHRONICLE_HITS]; // the newest first
    uint32_t landed;
    uint32_t landing_speed; // as ship_speed gives it
    crash_kind last_crash;
    uint32_t rocks_came, gravity_rose;
    uint32_t course_began;                  // the first tick on a challenge's clock
    last_report reports[CHRONICLE_REPORTS]; // in Invasion, by report_kind, with room for more
} chronicle;

// Of `before`, which is the status before the tick, it follows no pointer.
void chronicle_note(chronicle *record, const struct simulation_status *before,
                    const struct simulation_status *after);

// Why the ship crashed, if it did so in the last tick.
crash_kind crash_kind_of(const struct simulation_status *status);

// `enemy_kinds` is how many the game's rules know.
void chronicle_transfer(transfer *stream, chronicle *record, int32_t enemy_kinds);

#endif
