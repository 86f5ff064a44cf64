// What has lately happened. It is kept with the game so that it rewinds, seeks and is stored with
// it. No rule reads it, and no checksum covers it.
#ifndef LANDER_MODES_RECENT_H
#define LANDER_MODES_RECENT_H

#include <lander/game.h>

#include "base/transfer.h"
#include "maths/fixed.h"

enum { AFTERMATH_BLASTS = 48 };

typedef enum {
    BLAST_NONE,
    BLAST_BURST,
    BLAST_KILL,
    BLAST_SPLASH,
    BLAST_MISSILE, // this and the rest are Invasion's
    BLAST_BOMB,
    BLAST_DEFLECTION,
    BLAST_CURE,
    BLAST_SUPPLY,
    BLAST_FIREWORK,
    BLAST_BOULDER,
    BLAST_WOUND,
} blast_kind;

typedef struct {
    blast_kind kind;
    uint32_t clock; // after the tick in which it happened
    vec3 position;
} blast;

typedef struct {
    bool exists;
    uint32_t clock;
    lander_ship ship; // as it struck
} wreck;

typedef struct {
    blast blasts[AFTERMATH_BLASTS]; // a ring, in which the newest takes the place of the oldest
    uint32_t next;
    wreck last_wreck;
} aftermath;

void aftermath_add(aftermath *record, blast added);
void aftermath_note(aftermath *record, const lander_event *event, uint32_t clock,
                    const lander_ship *ship);

void aftermath_transfer(transfer *stream, aftermath *record);

struct simulation_status;

enum { RECENT_HITS = 8, RECENT_REPORTS = 48 };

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
    scoring_hit hits[RECENT_HITS]; // the newest first
    uint32_t landed;
    uint32_t landing_speed; // as ship_speed gives it
    crash_kind last_crash;
    uint32_t rocks_came, gravity_rose;
    uint32_t course_began;               // the first tick on a challenge's clock
    last_report reports[RECENT_REPORTS]; // in Invasion, by report_kind, for the first so many
} recent_events;

// Of `before`, which is the status before the tick, it follows no pointer.
void recent_note(recent_events *record, const struct simulation_status *before,
                 const struct simulation_status *after);

// The same for what only the rules of 1987 have: hits on scenery, rocks and rising gravity.
void recent_note_scoring(recent_events *record, const struct simulation_status *before,
                         const struct simulation_status *after);

// `enemy_kinds` is how many the game's rules know.
void recent_transfer(transfer *stream, recent_events *record, int32_t enemy_kinds);

#endif
