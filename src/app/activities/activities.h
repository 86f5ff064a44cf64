// Which game is on show: the title's demonstration, one being played, or one being watched.
#ifndef LANDER_APP_ACTIVITIES_ACTIVITIES_H
#define LANDER_APP_ACTIVITIES_ACTIVITIES_H

#include "app/activities/play.h"
#include "app/activities/watch.h"
#include "pilot/autopilot.h"
#include "sound/music.h"

// The game that flies itself behind the title.

typedef struct {
    autopilot pilot;

    assist_memory assist;
    tick_clock time;
} demo_state;

typedef struct {
    demo_state state;
    simulation now;
} demo_activity;

// Snapshots hold these numbers.
typedef enum { ACTIVITY_DEMO = 0, ACTIVITY_PLAY = 1, ACTIVITY_WATCH = 2 } activity_kind;

typedef struct {
    activity_services services;
    player_seat *seat;
    activity_kind current;
    demo_activity demo;
    play_activity play;
    watch_activity watch;
    music_player music;
} activity_set;

// `activities` must be zeroed. Nothing is on show until one of the next is called.
void activities_open(activity_set *activities, player_store *store, player_seat *seat);

// Each of these leaves whatever was on show, storing it if it was being played.
activity_news activities_show_demo(activity_set *activities);
activity_news activities_play(activity_set *activities, game_kind kind);
activity_news activities_play_in_seats(activity_set *activities, const challenge *course,
                                       int32_t seats);
activity_news activities_play_challenge(activity_set *activities, const challenge *course);
activity_news activities_play_trial(activity_set *activities, const challenge *course,
                                    const simulation *midway);
activity_news activities_play_after(activity_set *activities, game_past *past);
activity_news activities_watch(activity_set *activities, const char *name, game_replay replay);

// Flies the challenge that is being watched, with that run as the ghost.
activity_news activities_race(activity_set *activities);

// On bad input, fills in `why` and changes nothing.
bool activities_watch_text(activity_set *activities, const char *name, slice text, fault *why);

// Carries out a command for the activities, and passes over any other.
activity_news activities_obey(activity_set *activities, app_command command);

// Call when a command has changed a setting, since the view and the ghost follow theirs.
void activities_heed_settings(activity_set *activities, app_command command);

activity_news activities_advance(activity_set *activities, uint32_t microseconds);
instant activities_instant(activity_set *activities);
const simulation *activities_simulation(const activity_set *activities);

view_kind activities_view(const activity_set *activities);

// All but the shapes.
picture_style activities_style(const activity_set *activities);

// Moves the camera round the ship, until flight goes on.
void activities_orbit(activity_set *activities, camera_orbit change, float times);

// The terms of the game being played, or else of the next one.
game_mode activities_mode(const activity_set *activities);
lander_assist activities_assist(const activity_set *activities);
score_table activities_table(const activity_set *activities);
touch_set activities_buttons(const activity_set *activities);

// Adds the replay being watched or played. False if there is none.
bool activities_write_replay(activity_set *activities, buffer *out);

void activities_close(activity_set *activities);

// A result as one line of text, to send to a friend.

// Adds nothing unless a challenge has just been won.
void caption_write(const activity_set *activities, buffer *out);

#endif
