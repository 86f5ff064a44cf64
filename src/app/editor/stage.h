// The place that the editor shows: a game that never ticks, kept in step with the draft, and a free
// camera that looks at a cursor on the land.
#ifndef LANDER_APP_EDITOR_STAGE_H
#define LANDER_APP_EDITOR_STAGE_H

#include "render/picture.h"
#include "ui/paint.h"

typedef struct {
    simulation game; // its course has the draft's land and solids, and no steps
    relief_repairs repairs;
    bool has_stale_scenery;

    vec3 cursor;    // on the ground or the sea
    float yaw;      // radians, clockwise from z
    float distance; // over the ground, from the eye to the cursor
    float level;    // the y that is looked at, in tiles, which follows the cursor's gently
    scene_camera camera;
} editor_stage;

// Builds it whole, with the cursor just ahead of the pad.
void stage_open(editor_stage *stage, const challenge *course);

// Call when the course has changed. Solids follow at once, and the land over the next frames.
void stage_follow(editor_stage *stage, const challenge *course);

// For each frame. Scenery is planted again only once the hand is at rest.
void stage_advance(editor_stage *stage, const challenge *course, float seconds, bool is_busy);

// Does all that is left of following the course.
void stage_finish(editor_stage *stage, const challenge *course);

scene_camera stage_camera(const editor_stage *stage, int width, int height);

void stage_put_cursor(editor_stage *stage, vec3 place);

// Unless a step is in view already, it turns and draws back to show the nearest. The cursor stays.
void stage_face_steps(editor_stage *stage, const challenge *course);

// `way` is in tiles, to the right and away as the camera faces.
void stage_move_cursor(editor_stage *stage, flat way);

// By a factor, within the camera's limits. Past the far one, `wraps` takes it to the near one.
void stage_zoom(editor_stage *stage, float factor, bool wraps);

// False if a place is behind the eye.
bool stage_locate(const editor_stage *stage, const ui_canvas *ui, vec3 place, vec2 *spot);

// The ground or sea that is seen at a spot of the canvas. False for the sky.
bool stage_ground_at(const editor_stage *stage, const ui_canvas *ui, vec2 spot, vec3 *place);

// The way, as stage_move_cursor takes it, that a hand's motion stands for beside the cursor.
flat stage_way_of(const editor_stage *stage, const ui_canvas *ui, vec2 motion);

#endif
