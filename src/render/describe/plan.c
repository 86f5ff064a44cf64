#include "render/describe/plan.h"

#include "render/describe/course.h"
#include "render/describe/effects.h"
#include "render/describe/modern/look.h"

// Any more rings than this are drawn as dots, which keeps the longest course within a frame.
enum { MOST_HOOPS = 24 };
static const float HOOP_REACH = 110;

static const rgb CHOSEN = {120, 230, 255};

static void add_dot(render_scene *scene, point middle, float radius, rgb colour) {
    scene_add_particle(scene, &(scene_particle){middle, .radius = radius, .core = 0.9F,
                                                .body = colour, .opacity = 1});
}

static void add_ring(render_scene *scene, const challenge_step *step, point middle, point approach,
                     rgb colour) {
    point foot = {middle.x, scene_ground(scene, middle), middle.z};
    describe_hoop(scene,
                  &(hoop){middle,
                          point_unit(point_along(point_unit(middle), point_unit(approach), 0.7F)),
                          in_tiles(step->radius), step->kind == STEP_GATE ? 1 : 0.62F,
                          .colours = {colour, WHITE}, .opacity = 1});
    scene_add_line(scene, &(scene_line){middle, foot, 0.07F, colour, 0.8F, false});
}

static void add_resting(render_scene *scene, const challenge_step *step, point foot, rgb colour) {
    static const block_look WOOD = {FACING_METAL, 0xC88C46, 0xC88C46, 0, 0xC88C46, 0xC88C46};
    static const rgb STONE = {130, 130, 140};
    point middle = {foot.x, foot.y - in_tiles(LOAD_RADIUS), foot.z};
    float radius = step->radius > 0          ? in_tiles(step->radius)
                   : step->kind == STEP_LAND ? 3.4F
                                             : 1.6F;
    if (step->kind == STEP_RESCUE)
        describe_person(scene, middle, true);
    else if (step->kind == STEP_LOAD && step->load == LOAD_CRATE)
        scene_add(scene, (scene_item){ITEM_BLOCK,
                                      .block = {middle, {0.5F, 0.5F, 0.5F}, {0, 1}, .look = WOOD}});
    else if (step->kind == STEP_LOAD)
        add_dot(scene, middle, 0.7F, STONE);
    describe_hoop(scene, &(hoop){{foot.x, foot.y - 0.3F, foot.z},
                                 {0, 1, 0},
                                 radius,
                                 1,
                                 .colours = {colour, WHITE},
                                 .opacity = 1});
}

// The distance within which no more than MOST_HOOPS of the steps lie.
static float reach_of_hoops(const render_scene *scene, const challenge *course) {
    enum { BANDS = 55 };
    int counts[BANDS + 1] = {0};
    for (int32_t i = 0; i < course->step_count; i++) {
        float distance = point_length(scene_place(scene, step_position(&course->steps[i])));
        counts[(int)lesser(distance * BANDS / HOOP_REACH, BANDS)]++;
    }
    int band = 0;
    for (int total = counts[0]; band < BANDS && total <= MOST_HOOPS;)
        total += counts[++band];
    return (float)band * HOOP_REACH / BANDS;
}

void describe_plan(render_scene *scene, const challenge *course, int32_t chosen) {
    float reach = reach_of_hoops(scene, course);
    vec3 before = course_start(course);
    for (int32_t i = 0; i < course->step_count; i++) {
        const challenge_step *step = &course->steps[i];
        if (!step_has_position(step))
            continue;
        point middle = scene_place(scene, step_position(step));
        point approach = point_from(vec_sub(step_position(step), before));
        bool is_spot = step->kind == STEP_LAND || step->kind == STEP_SET;
        bool is_mark = step->kind == STEP_SLING || step->kind == STEP_SMASH;
        rgb colour = i == chosen ? CHOSEN
                                 : rgb_from(is_spot   ? DONE_COLOUR
                                            : is_mark ? TARGET_COLOUR
                                                      : GOAL_COLOUR);
        before = step_position(step);
        scene_add_line(
            scene, &(scene_line){point_sub(middle, approach), middle, 0.08F, WHITE, 0.55F, false});
        if (i != chosen && point_length(middle) >= reach)
            add_dot(scene, middle, 0.8F, colour);
        else if (step->kind <= STEP_STOP || step->kind == STEP_SLING)
            add_ring(scene, step, middle, approach, colour);
        else
            add_resting(scene, step, middle, colour);
    }
}

void describe_cursor(render_scene *scene, vec3 place, float radius) {
    scene_add_ring(scene, &(scene_ring){scene_place(scene, place), radius, radius / 5, WHITE, 1});
}
