// What the activities work with, and what they have to tell.
#ifndef LANDER_APP_ACTIVITIES_SERVICES_H
#define LANDER_APP_ACTIVITIES_SERVICES_H

#include "app/activities/courses.h"
#include "app/input/controls.h"
#include "app/sound/mixer.h"
#include "app/store/store.h"
#include "render/picture.h"

typedef struct {
    const app_host *host;
    const settings *chosen;
    store *kept;
    controls *hands;
    mixer *sound;
    notices *notices;
    course_index courses;
    lander_random seeds;
    simulation scratch; // for looking ahead
} activity_services;

// What has happened that calls for another screen.
typedef enum {
    NEWS_NONE,
    NEWS_RUNNING, // an activity has begun, or goes on
    NEWS_PAUSED,
    NEWS_GAME_OVER,
    NEWS_LESSON_PASSED,
    NEWS_CHALLENGE_DECIDED,
    NEWS_DAMAGE, // a stored game cannot be continued as it is
    NEWS_CLIP,   // a stretch of the replay on show has been chosen
    NEWS_SAVE,   // a stored game's text is ready for the platform to offer as a file,
    NEWS_LINK,   // or that or a course's as a link
} activity_news;

#endif
