// What a screen or an action asks for. They change nothing themselves: app/commands.c hands each of
// these to the part that carries it out.
#ifndef LANDER_UI_COMMAND_H
#define LANDER_UI_COMMAND_H

#include <stdint.h>

// A comment gives the argument.
typedef enum {
    DO_NOTHING,

    DO_OPEN, // a screen_id
    DO_BACK,
    DO_ASK,             // one of the APP_ASK bits
    DO_ASK_FOR_CONTROL, // the action to bind
    DO_SHOW_TABLE,      // the index of one of its scores

    DO_TAP, // an action
    DO_CENTRE_MOUSE,
    DO_BIND, // a control, for the action that was asked about
    DO_RESET_BINDINGS,
    DO_STEP_UP, // a setting
    DO_STEP_DOWN,
    DO_MUTE,
    DO_BUILTIN_SHAPES,
    DO_TURN_MODEL,  // a quarter_turn
    DO_SWITCH_VIEW, // 1 or -1

    DO_TITLE,
    DO_PLAY,     // a game_kind
    DO_INVASION, // the island to start on
    DO_DAILY_RUN,
    DO_CHALLENGE,      // its index among the built-in ones, which include the lessons
    DO_DAILY,          // its day
    DO_RETRY,          // in a challenge only
    DO_PAIR_INVASION,  // its difficulty
    DO_PAIR_CHALLENGE, // as for DO_CHALLENGE, or THE_BELL
    DO_PAIR_DAILY,     // its day
    DO_RETRY_AS_PAIR,
    DO_RACE, // the run that is being watched
    DO_PAUSE,
    DO_RESTART,
    DO_RESTART_AT, // an island of Invasion
    DO_END_GAME,
    DO_UNDO_ENDING,
    DO_UNDO_LAST_CRASH, // true to wait there, paused
    DO_WATCH_OWN,
    DO_TRANSPORT, // a transport_button
    DO_SEEK,      // a tick
    DO_CLIP,      // marks an end of one
    DO_TAKE_OVER,

    DO_NEW_COURSE,    // a world_kind; from here to DO_MOVE_TO_LETTER they are the editor's
    DO_COPY_COURSE,   // a built-in one's index, or COURSE_IN_PLAY
    DO_SELECT_COURSE, // its index in the store
    DO_EDIT,          // an editor_tool
    DO_ADD_THING,     // the index of its pattern
    DO_NUDGE_UP,      // the index of one of the chosen thing's numbers
    DO_NUDGE_DOWN,
    DO_NAME_COURSE,
    DO_TYPE,           // the code of an APP_TEXT
    DO_MOVE_TO_LETTER, // a cell of the screen's keyboard
    DO_POINT,          // the gesture is for the editor's picture

    DO_SELECT_GAME, // its index in the catalogue
    DO_SHOW_TRIES,  // the course under which they are folded
    DO_USE_GAME,    // a request_kind, for the selected game
    DO_CONTINUE,
    DO_CONTINUE_INVASION, // 1 for the game for two
    DO_WATCH_SCORE,       // its index
    DO_WATCH_RECORD,      // its index
    DO_SHARE_COURSE,
    DO_DELETE_GAME,
    DO_BACK_UP,
    DO_QUIT, // after a question, if anything is unsaved
} app_command_kind;

typedef struct {
    app_command_kind kind;
    int32_t argument;
} app_command;

#endif
