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
    ERRAND_RACE,
    ERRAND_SAVE,
    ERRAND_LINK,
} errand_kind;

typedef struct {
    errand_kind kind;
    char name[FILE_NAME_SIZE];
    uint32_t checksum; // of a score's last state, which its replay must end in
    buffer text;       // what was fetched for NEWS_SAVE or NEWS_LINK
    replay_verifier verifier;
} errand;

// Begins the errand that a command calls for, in place of any before it, and has a first try. It
// passes over any other command.
activity_news errand_obey(errand *task, activities *all, app_command order);

void errand_drop(errand *task);

// Call for each frame.
activity_news errand_run(errand *task, activities *all);

#endif
