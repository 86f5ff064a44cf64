// Something that the player wants done with a stored game. A browser may take some frames to fetch
// it, so an errand is tried on each until it is done.
#ifndef LANDER_APP_ACTIVITIES_ERRAND_H
#define LANDER_APP_ACTIVITIES_ERRAND_H

#include "app/activities/activities.h"

typedef enum {
    ERRAND_NONE,
    ERRAND_CONTINUE,
    ERRAND_CONTINUE_SOUND_PART, // in a new file
    ERRAND_WATCH,
    ERRAND_WATCH_SCORE,
    ERRAND_SAVE,
    ERRAND_LINK,
} errand_kind;

typedef struct {
    errand_kind kind;
    char name[FILE_NAME_SIZE];
    uint32_t checksum; // of a score's last state, which its replay must end in
    buffer text;       // what was fetched for NEWS_SAVE or NEWS_LINK
    verifier checker;
} errand;

// Each drops the errand before it.
void errand_begin(errand *task, errand_kind kind, const char *name);
void errand_begin_watching(errand *task, const char *name, uint32_t checksum);
void errand_drop(errand *task);

activity_news errand_run(errand *task, activities *all);

#endif
