// Something that the player wants done with a stored game, or the one being watched. A browser may
// take some frames to fetch it, and a long one takes more to read and run, so a request is tried on
// each until it is done. Only the last try changes anything, so until then it can be dropped.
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
    REQUEST_TAKE_OVER,
} request_kind;

typedef struct {
    request_kind kind;
    char name[FILE_NAME_SIZE];
    uint32_t checksum; // of a score's last state, which its replay must end in
    buffer text;       // what was fetched for NEWS_SAVE or NEWS_LINK

    stored_game stored;
    game_past past;
    bool is_running;   // the replay has been read, and has gone to `past`
    bool has_bad_line; // and holds only what comes before it
    bool is_cut_short; // at its last sound tick
} game_request;

// Begins the request that a command calls for, in place of any before it, and has a first try. It
// passes over any other command.
activity_news request_obey(game_request *request, activity_set *activities, app_command command);

void request_drop(game_request *request);

// Whether a long game is being read or run, and how far that has come, from 0 to 1.
bool request_is_loading(const game_request *request);
float request_progress(const game_request *request);

// Call for each frame.
activity_news request_run(game_request *request, activity_set *activities);

#endif
