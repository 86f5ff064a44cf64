// Flying: where the clock, the controls and a session meet.
#ifndef LANDER_APP_ACTIVITIES_PLAY_H
#define LANDER_APP_ACTIVITIES_PLAY_H

#include "app/activities/lessons.h"
#include "app/activities/pace.h"
#include "app/activities/services.h"
#include "app/activities/session.h"

typedef enum { GAME_FREE_FLIGHT, GAME_1987 } game_kind;

enum { LONGEST_RUMBLE = SECOND / 2 };

typedef struct {
    pace time;
    lesson_progress lesson;
    int32_t has_flown; // the opening advice has done its job
    int32_t is_rewinding;
    int32_t rumble; // microseconds left
    int32_t guessed_x, guessed_y,
        guessed_buttons; // the intent that the last picture looked ahead with
    helm wheel;
} play_state;

typedef struct {
    play_state state;
    session game;
} play_activity;

void play_begin_game(play_activity *play, activity_services *services, game_kind kind);
void play_begin_lesson(play_activity *play, activity_services *services, int number);

// Takes the tape over, and plays on from its end.
void play_begin_after(play_activity *play, activity_services *services, tape past);

// The player steers by the camera of `view`.
activity_news play_advance(play_activity *play, activity_services *services, view_kind view,
                           uint32_t microseconds);
instant play_instant(const play_activity *play, activity_services *services);

// Ends the game here, and counts its score.
void play_end_game(play_activity *play);

// Goes back to a few seconds before the last ship was lost.
void play_undo_last_crash(play_activity *play, activity_services *services);

intent play_intent(const play_activity *play, const controls *hands, const settings *chosen);
game_kind play_kind(const play_activity *play);

static inline bool play_is_lesson(const play_activity *play) {
    return play->state.lesson.number != NO_LESSON;
}

#endif
