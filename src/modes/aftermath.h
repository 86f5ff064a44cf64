// What has lately blown up, for the effects to be drawn from. No rule reads it, and no checksum
// covers it.
#ifndef LANDER_MODES_AFTERMATH_H
#define LANDER_MODES_AFTERMATH_H

#include <lander/game.h>

#include "base/transfer.h"
#include "maths/fixed.h"
#include "modes/invasion/game.h"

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

void aftermath_note(aftermath *record, const lander_event *event, uint32_t clock,
                    const lander_ship *ship);

void aftermath_note_report(aftermath *record, const invasion_report *report, uint32_t clock);

void aftermath_transfer(transfer *stream, aftermath *record);

#endif
