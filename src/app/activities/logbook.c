#include "app/activities/logbook.h"

#include "maths/real.h"
#include "modes/original/rules.h"

enum { PLACE_BITS = 16 };

uint32_t logbook_length(const logbook *log) {
    return (uint32_t)(log->entries.size / sizeof(log_entry));
}

log_entry logbook_entry(const logbook *log, uint32_t index) {
    return index < logbook_length(log) ? ((const log_entry *)log->entries.bytes)[index]
                                       : (log_entry){0};
}

void logbook_add(logbook *log, const simulation *now, int32_t score_before) {
    simulation_status status = simulation_status_of(now);
    log_entry entry = logbook_totals(log);
    bool is_flying = status.phase == LANDER_PHASE_FLY && !status.is_parked;
    float speed = is_flying ? point_length(point_from(status.ship.velocity)) : 0;
    entry.x = (uint16_t)((uint32_t)status.ship.position.x >> PLACE_BITS);
    entry.z = (uint16_t)((uint32_t)status.ship.position.z >> PLACE_BITS);
    entry.is_fresh =
        logbook_length(log) == 0 || status_count_events(&status, LANDER_EVENT_NEW_LIFE) > 0;
    entry.is_crash = status_count_events(&status, LANDER_EVENT_CRASH) > 0;
    entry.landings += entry.is_airborne && status_count_events(&status, LANDER_EVENT_LANDING) > 0;
    entry.is_airborne = is_flying;
    entry.distance += speed;
    entry.top_speed = greater(entry.top_speed, speed);
    entry.is_wreck = status.phase != LANDER_PHASE_FLY;
    int shots = status_count_events(&status, LANDER_EVENT_SHOT);
    entry.shots += shots;
    // Told by the score, since the events also count what rocks destroy.
    entry.hits += (wrap_sub(status.score, score_before) + shots * SHOT_COST) / OBJECT_SCORE;
    buffer_add(&log->entries, &entry, sizeof entry);
}

void logbook_cut(logbook *log, uint32_t ticks) {
    buffer_cut(&log->entries, ticks * sizeof(log_entry));
}
