// Something that the player wants done with a stored game. A browser may take some frames to fetch
// it, so a request is tried on each until it is done.
#ifndef LANDER_APP_ACTIVITIES_GAME_REQUEST_H
#define LANDER_APP_ACTIVITIES_GAME_REQUEST_H

#include "app/activities/activities.h"

typedef enum {
    REQUEST_NONE,
    REQUEST_CONTINUE,
    REQUEST_CONTINUE_SOUND_PART, // in a new file
    REQUEST_WATCH,
    REQUEST_WATCH_SCORE,
    REQUEST_RACE,
    REQUEST_SAVE,
    REQUEST_LINK,
} request_kind;

typedef struct {
    request_kind kind;
    char name[FILE_NAME_SIZE];
    uint32_t checksum; // of a score's last state, which its replay must end in
    buffer text;       // what was fetched for NEWS_SAVE or NEWS_LINK
    replay_verifier verifier;
} game_request;

// Begins the request that a command calls for, in place of any before it, and has a first try. It
// passes over any other command.
activity_news request_obey(game_request *request, activity_set *activities, app_command command);

void request_drop(game_request *request);

// Call for each frame.
activity_news request_run(game_request *request, activity_set *activities);

#endif
