// Running a replay again against its own checksums.
#ifndef LANDER_DESKTOP_AUDIT_H
#define LANDER_DESKTOP_AUDIT_H

#include <lander/replay.h>

typedef enum {
    VERDICT_VERIFIED,
    VERDICT_PARTLY_CHECKED,
    VERDICT_UNCHECKED,
    VERDICT_DIFFERS
} verdict;

typedef struct {
    verdict verdict;
    lander_replay_info info;
    uint32_t ticks;
    int32_t final_score;
    bool is_over;
    uint32_t good_until; // the last tick whose check held, before any that did not
    uint32_t bad_at;     // the tick of the first that did not
} audit;

bool audit_file(const char *path, audit *found, lander_error *error);

#endif
