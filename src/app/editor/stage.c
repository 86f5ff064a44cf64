#include "app/editor/stage.h"

#include "draft/things.h"

static const float NEAREST = 9, USUAL_DISTANCE = 22, FURTHEST = 80;
static const float SLOPE = 0.62F;        // at which the camera looks down at the cursor
static const float EYE_CLEARANCE = 3;    // over the ground, which clears the trees too
static const float CURSOR_PLACE = 0.56F; // down the canvas

enum { REPAIRS_EACH_FRAME = 120000 }; // some 3 ms

static vec3 moved(vec3 place, flat way) {
    return vec_add(place, (vec3){(fixed)(way.x * TILE), 0, (fixed)(way.z * TILE)});
}

static fixed ground_at(const editor_stage *stage, vec3 place) {
    return relief_altitude(&stage->game.modern.land, place.x, place.z);
}

// Its pitch is left to stage_camera, since that depends on the canvas.
static void place_camera(editor_stage *stage) {
    vec3 eye = moved(stage->cursor, camera_to_world((flat){0, -stage->distance}, stage->yaw));
    eye.y = (fixed)(TILE * lesser(stage->level - SLOPE * stage->distance,
                                  in_tiles(ground_at(stage, eye)) - EYE_CLEARANCE));
    stage->camera = (scene_camera){eye, stage->yaw, .widen = 0.3F};
}

scene_camera stage_camera(const editor_stage *stage, int width, int height) {
    scene_camera camera = stage->camera;
    camera_lens lens = lens_for(width, height, &camera);
    camera.pitch = (stage->level - in_tiles(camera.eye.y)) / stage->distance -
                   (CURSOR_PLACE * (float)height - lens.horizon) / lens.focal;
    return camera;
}

void stage_put_cursor(editor_stage *stage, vec3 place) {
    stage->cursor = (vec3){place.x, ground_at(stage, place), place.z};
    place_camera(stage);
}

void stage_move_cursor(editor_stage *stage, flat way) {
    stage_put_cursor(stage, moved(stage->cursor, camera_to_world(way, stage->yaw)));
}

void stage_zoom(editor_stage *stage, float factor, bool wraps) {
    stage->distance = wraps && stage->distance >= FURTHEST
                          ? NEAREST
                          : clamp(stage->distance * factor, NEAREST, FURTHEST);
}

void stage_face_steps(editor_stage *stage, const challenge *course) {
    static const float HALF_VIEW = 0.4F; // as a slope, on an upright phone
    static const float REACH = 1.5F;     // past the cursor, as a share of the eye's distance
    static const float SIGHT = 110;      // in tiles from the eye, which is within half the world
    flat nearest = {0};
    float least = INFINITY;
    for (course_thing step = 0; step < course_steps_made(course); step++) {
        vec3 place;
        if (!thing_place(course, step, &place))
            continue;
        flat way = flat_between(stage->cursor, place);
        flat seen = camera_to_world(way, -stage->yaw);
        if (fabsf(seen.x) < HALF_VIEW * (seen.z + stage->distance) &&
            seen.z > -HALF_VIEW * stage->distance && seen.z < REACH * stage->distance)
            return;
        nearest = flat_length(way) < least ? way : nearest;
        least = lesser(flat_length(way), least);
    }
    if (isinf(least))
        return;
    stage->yaw = atan2f(nearest.x, nearest.z);
    stage->distance = greater(lesser(least, SIGHT - least), stage->distance);
    place_camera(stage);
}

// Following the course.

static void take_course(editor_stage *stage, const challenge *course) {
    challenge *shown = &stage->game.course;
    *shown = *course;
    course_drop_steps(shown);
    shown->limit = LONGEST_LIMIT;
}

static void build(editor_stage *stage, const challenge *course) {
    take_course(stage, course);
    simulation_start(&stage->game, setup_challenge(&stage->game.course));
    stage->repairs = (relief_repairs){0};
    course_blocks(course, &stage->game.modern.blocks);
    course_plant(course, &stage->game.modern);
}

void stage_open(editor_stage *stage, const challenge *course) {
    build(stage, course);
    stage->yaw = 0;
    stage->distance = USUAL_DISTANCE;
    stage->cursor = moved(course_start(course), (flat){0, 10});
    stage->level = in_tiles(ground_at(stage, stage->cursor));
    stage_put_cursor(stage, stage->cursor);
}

void stage_follow(editor_stage *stage, const challenge *course) {
    if (course->layout.world != stage->game.course.layout.world) {
        build(stage, course);
        return;
    }
    relief_note_changes(&stage->repairs, &stage->game.course.layout, &course->layout);
    take_course(stage, course);
    course_blocks(course, &stage->game.modern.blocks);
    stage->has_stale_scenery = true;
}

// A frame does one or the other.
static void mend(editor_stage *stage, const challenge *course, bool may_plant) {
    modern_game *game = &stage->game.modern;
    if (stage->repairs.count > 0) {
        relief_repair(&game->land, &course->layout, &stage->repairs, stage->cursor,
                      REPAIRS_EACH_FRAME);
    } else if (stage->has_stale_scenery && may_plant) {
        course_plant(course, game);
        stage->has_stale_scenery = false;
    }
}

void stage_finish(editor_stage *stage, const challenge *course) {
    while (stage->repairs.count > 0 || stage->has_stale_scenery)
        mend(stage, course, true);
}

void stage_advance(editor_stage *stage, const challenge *course, float seconds, bool is_busy) {
    mend(stage, course, !is_busy);
    stage->level = mix(stage->level, in_tiles(stage->cursor.y), saturate(6 * seconds));
    stage_put_cursor(stage, stage->cursor);
}

// Between the canvas and the world.

static camera_lens lens_of(const editor_stage *stage, const ui_canvas *ui) {
    scene_camera camera = stage_camera(stage, ui->canvas.width, ui->canvas.height);
    return lens_for(ui->canvas.width, ui->canvas.height, &camera);
}

bool stage_locate(const editor_stage *stage, const ui_canvas *ui, vec3 place, vec2 *spot) {
    camera_lens lens = lens_of(stage, ui);
    point view = lens_turn(&lens, camera_offset(&stage->camera, place));
    if (view.z < 1)
        return false;
    lander_spot seen = lens_project(&lens, view);
    *spot = (vec2){seen.x / ui->unit, seen.y / ui->unit};
    return true;
}

bool stage_ground_at(const editor_stage *stage, const ui_canvas *ui, vec2 spot, vec3 *place) {
    enum { STRIDES = 1000 };
    static const float STRIDE = 0.12F; // so that it stays within half the world
    camera_lens lens = lens_of(stage, ui);
    float across = clamp((spot.x * ui->unit - lens.centre_x) / lens.focal, -4, 4);
    float down = (spot.y * ui->unit - lens.horizon) / lens.focal;
    flat stride = camera_to_world((flat){across * STRIDE, STRIDE}, stage->yaw);
    *place = stage->camera.eye;
    for (int i = 1; i <= STRIDES; i++) {
        *place = moved(*place, stride);
        if (in_tiles(place->y) + down * STRIDE * (float)i >= in_tiles(ground_at(stage, *place)))
            return true;
    }
    return false;
}

flat stage_way_of(const editor_stage *stage, const ui_canvas *ui, vec2 motion) {
    float tiles = ui->unit * stage->distance / lens_of(stage, ui).focal;
    return (flat){clamp(motion.x * tiles, -FURTHEST, FURTHEST),
                  clamp(-motion.y * tiles / SLOPE, -FURTHEST, FURTHEST)};
}
