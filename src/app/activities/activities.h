// Which game is on show: the title's demonstration, one being played, or one being watched.
#ifndef LANDER_APP_ACTIVITIES_ACTIVITIES_H
#define LANDER_APP_ACTIVITIES_ACTIVITIES_H

#include "app/activities/play.h"
#include "app/activities/watch.h"
#include "pilot/autopilot.h"

// The game that flies itself behind the title.

typedef struct {
    autopilot pilot;

    assist_memory assist;
    pace time;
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
} activities;

// `all` must be zeroed. Nothing is on show until one of the next is called.
void activities_open(activities *all, store *kept, player_seat *seat);

// Each of these leaves whatever was on show, storing it if it was being played.
activity_news activities_show_demo(activities *all);
activity_news activities_play(activities *all, game_kind kind);
activity_news activities_play_challenge(activities *all, const challenge *course);
activity_news activities_play_after(activities *all, game_replay past);
activity_news activities_watch(activities *all, const char *name, game_replay replay);

// Flies the challenge that is being watched, with that run as the ghost.
activity_news activities_race(activities *all);

// On bad input, fills in `why` and changes nothing.
bool activities_watch_text(activities *all, const char *name, slice text, fault *why);

// Carries out a command for the activities, and passes over any other.
activity_news activities_obey(activities *all, app_command order);

// Call when a command has changed a setting, since the view and the ghost follow theirs.
void activities_heed_settings(activities *all, app_command order);

activity_news activities_advance(activities *all, uint32_t microseconds);
instant activities_instant(activities *all);
const simulation *activities_simulation(const activities *all);

view_kind activities_view(const activities *all);

// All but the shapes.
picture_style activities_style(const activities *all);

// Moves the camera round the ship, until flight goes on.
void activities_orbit(activities *all, camera_orbit change, float times);

// The terms of the game being played, or else of the next one.
game_mode activities_mode(const activities *all);
lander_assist activities_assist(const activities *all);
score_table activities_table(const activities *all);
touch_set activities_buttons(const activities *all);

// Adds the replay being watched or played. False if there is none.
bool activities_write_replay(activities *all, buffer *out);

void activities_close(activities *all);

// A result as one line of text, to send to a friend.

// Adds nothing unless a challenge has just been won.
void caption_write(const activities *all, buffer *out);

#endif
