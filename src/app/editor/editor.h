// The course editor. It holds one course, which it stores after every change. Its flights are
// trials of the play activity, and its own screen lies over one of those as a pause menu would.
#ifndef LANDER_APP_EDITOR_EDITOR_H
#define LANDER_APP_EDITOR_EDITOR_H

#include "app/activities/activities.h"
#include "app/editor/proof.h"
#include "app/editor/stage.h"
#include "draft/draft.h"
#include "draft/things.h"

// What DO_EDIT asks for.
typedef enum {
    TOOL_NONE,
    TOOL_CARRY, // the chosen thing goes with the cursor, until this is used again
    TOOL_RAISE,
    TOOL_LOWER,
    TOOL_TURN,
    TOOL_GROW,
    TOOL_SHRINK,
    TOOL_DELETE,
    TOOL_EARLIER,
    TOOL_LATER,
    TOOL_NEXT,
    TOOL_UNDO,
    TOOL_REDO,
    TOOL_LOOK_LEFT,
    TOOL_LOOK_RIGHT,
    TOOL_ZOOM,
    TOOL_MORE_TIME,
    TOOL_LESS_TIME,
    TOOL_TAKE_NAME,

    TOOL_DROP_GATE, // in flight, just ahead of the ship
    TOOL_DROP_LOAD, // or the zone for it, if there is one on the line
    TOOL_DROP_LANDING,

    TOOL_EDIT,
    TOOL_SCOUT, // fly from the cursor with no clock, and drop things
    TOOL_TEST,
    TOOL_RACE,
    TOOL_RACE_AS_PAIR,
    TOOL_CLOSE,
    TOOL_COPY,
    TOOL_DELETE_COURSE,
    TOOL_SHARE_LINK,
    TOOL_SHARE_QR,
    TOOL_SHARE_FILE,
    TOOL_SHARE_TEXT,
} editor_tool;

enum { COURSE_IN_PLAY = -1 }; // for DO_COPY_COURSE

typedef struct {
    activity_set *activities;
    uint32_t id; // in the store; 0 for a new course, until it is first changed
    bool is_own;
    uint32_t stored_checksum;
    course_draft draft;
    course_proof proof;
    bool is_proven;

    editor_stage stage;
    course_thing chosen;
    enum { HAND_FREE, HAND_CARRIES, HAND_DRAGS, HAND_PANS } hand;
    bool has_carried;    // so that the draft has a version for this move already
    bool has_to_follow;  // the cursor has moved since the thing did
    int32_t unsaved_for; // microseconds

    bool is_scouting;
    int judged_trial; // the session's number
    bool is_new_proof;

    char typed[LONGEST_NAME + 1];
    int32_t letter; // the one on the screen's keyboard that a pad is at
} course_editor;

// What calls for another screen, or for the platform.
typedef enum {
    EDITOR_STAYS,
    EDITOR_GOES_BACK,
    EDITOR_EDITS,
    EDITOR_FLIES,
    EDITOR_SHOWS_COURSE,
    EDITOR_LISTS,
    EDITOR_ASKS_NAME,
    EDITOR_OFFERS_LINK, // of the text in `offered`, as are the next two
    EDITOR_OFFERS_QR,
    EDITOR_OFFERS_FILE,
} editor_news;

// Whether the game in play is one of the editor's flights.
static inline bool editor_is_flying(const course_editor *editor) {
    return editor->activities->current == ACTIVITY_PLAY && play_is_trial(&editor->activities->play);
}

static inline bool editor_is_scouting(const course_editor *editor) {
    return editor_is_flying(editor) && editor->is_scouting;
}

// Whether the player has proved an earlier version of the course, but not this one.
static inline bool editor_has_old_proof(const course_editor *editor) {
    return editor->is_own && !editor->is_proven && editor->proof.run.ticks > 0;
}

// Whether a command is for editor_obey.
bool editor_takes(const course_editor *editor, app_command command);
editor_news editor_obey(course_editor *editor, app_command command, buffer *offered);

// For the mouse and a finger, on the picture itself.
void editor_point(course_editor *editor, const ui_canvas *ui, input_gesture gesture);

// For each frame. `has_hands` says that the editing screen is on top.
void editor_advance(course_editor *editor, uint32_t microseconds, bool has_hands);

// Where a thing is marked in the picture. False if it is nowhere.
bool editor_mark_of(const course_editor *editor, course_thing thing, vec3 *place);

// Adds the draft's steps to the picture of a flight in which they are dropped. With `shows_stage`
// it makes the picture one of the stage, which then needs the camera that stage_camera gives.
void editor_dress(const course_editor *editor, bool shows_stage, instant *shown,
                  picture_style *style);

// Lists a course that has come from outside as a friend's, with `run` unless that is NULL.
void editor_keep_friends(course_editor *editor, const challenge *course, const game_replay *run);

// Stores what a move has not yet stored.
void editor_save(course_editor *editor);

void editor_free(course_editor *editor);

#endif
