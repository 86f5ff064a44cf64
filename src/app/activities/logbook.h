// What happened in each tick of a game, for its statistics and its route. It rewinds with the game.
#ifndef LANDER_APP_ACTIVITIES_LOGBOOK_H
#define LANDER_APP_ACTIVITIES_LOGBOOK_H

#include "base/buffer.h"
#include "modes/simulation.h"

// The totals are of the whole game up to this tick.
typedef struct {
    uint16_t x, z; // in 1/256 of a tile, wrapping as the world does
    bool is_fresh; // the ship has not flown here, but was put here
    bool is_crash, is_airborne, is_wreck;
    float distance, top_speed; // in tiles, and in tiles a tick
    int32_t shots, hits, landings;
} log_entry;

// Zeroed, it is empty.
typedef struct {
    buffer entries;
} logbook;

uint32_t logbook_length(const logbook *log);

// A zeroed entry, past the end.
log_entry logbook_entry(const logbook *log, uint32_t index);

static inline log_entry logbook_totals(const logbook *log) {
    return logbook_entry(log, logbook_length(log) - 1);
}

// Call after each tick.
void logbook_add(logbook *log, const simulation *now, int32_t score_before);
void logbook_cut(logbook *log, uint32_t ticks);

#endif
