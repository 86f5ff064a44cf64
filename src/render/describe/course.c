#include "render/describe/course.h"

#include "render/describe/fire.h"
#include "render/describe/signs.h"
#include "world/ship.h"

enum {
    STEPS_AHEAD = 3, // shown after the next
    STEPS_BEHIND = 4,
    FLOURISH_TICKS = 11,
    PULSE_TICKS = 16,
    MOST_TRAIL_DOTS = 14,
    CEILING_CELLS = 4, // to each side of the ship
    CEILING_CELL = 2 * TILE,
};

static const rgb WHITE = {255, 255, 255};
static const float TRAIL_SPACING = 2.5F;

// The ticks since the challenge's clock showed `time`, in hundredths of a second.
static float course_age(const subject *shown, int32_t time) {
    return age_of(shown, shown->recent->course_began - 1) -
           (float)time * LANDER_TICKS_PER_SECOND / HUNDREDTHS;
}

// Runs from 0 to 1 over and over.
static float pulse_of(const render_scene *scene) {
    return fmodf(scene->time, PULSE_TICKS) / PULSE_TICKS;
}

static bool is_ring(const challenge_step *step) {
    return step->kind == STEP_GATE || step->kind == STEP_HOLD || step->kind == STEP_STOP;
}

static vec3 place_before(const subject *shown, int32_t index) {
    const challenge_step *steps = shown->status.course->steps;
    while (--index >= 0)
        if (step_has_position(&steps[index]))
            return step_position(&steps[index]);
    return ship_on_pad(shown->status.terrain).position;
}

// A ring stands for a sphere, so it may face any way. It leans towards the line of the course, but
// never so far that it is seen edge on.
static hoop hoop_of(const render_scene *scene, const subject *shown, int32_t index) {
    const challenge_step *step = &shown->status.course->steps[index];
    point middle = scene_place(scene, step_position(step));
    point approach = point_from(vec_sub(step_position(step), place_before(shown, index)));
    return (hoop){
        .middle = middle,
        .axis = point_unit(point_along(point_unit(middle), point_unit(approach), 0.7F)),
        .radius = in_tiles(step->radius),
        .fill = step->kind == STEP_GATE ? 1 : 0.62F,
        .colours = {WHITE, WHITE},
        .opacity = 1,
    };
}

// A stem and a footprint tell how high it stands, and over what.
static void add_footing(render_scene *scene, const hoop *ring, rgb colour, float opacity) {
    point foot = {ring->middle.x, scene_ground(scene, ring->middle), ring->middle.z};
    point top = {foot.x, ring->middle.y + ring->radius, foot.z};
    if (top.y < foot.y)
        scene_add_line(scene, &(scene_line){top, foot, 0.09F, colour, opacity, false});
    scene_add_ring(scene, &(scene_ring){foot, 0.4F * ring->radius, 0.14F, colour, 0.7F * opacity});
}

static void add_next_ring(render_scene *scene, const subject *shown, int32_t index) {
    const simulation_status *status = &shown->status;
    const challenge_step *step = &status->course->steps[index];
    hoop ring = hoop_of(scene, shown, index);
    float arrival = index > 0 ? course_age(shown, status->progress->splits[index - 1]) : INFINITY;
    ring.colours[0] = rgb_from(GOAL_COLOUR);
    ring.colours[1] = rgb_mix(ring.colours[0], (rgb){255, 110, 0}, 0.7F);
    ring.radius *= 1 + 0.25F * smoothstep(5, 0, arrival);
    ring.spin = scene->time * 2 * HALF_TURN / 256;
    ring.is_prominent = true;
    if (step->kind == STEP_HOLD)
        ring.done = (float)challenge_amount_done(status->course, status->progress) /
                    (float)max32(step->amount, 1);
    describe_hoop(scene, &ring);
    add_footing(scene, &ring, ring.colours[0], 0.9F);
    if (step->kind == STEP_GATE)
        return;
    // A second, lying level, makes it a place to be in and not a thing to go through.
    ring.axis = (point){0, 1, 0};
    ring.fill = 0.4F;
    ring.done = 0;
    ring.is_prominent = false;
    describe_hoop(scene, &ring);
}

static void add_later_ring(render_scene *scene, const subject *shown, int32_t index,
                           int32_t steps_away) {
    hoop ring = hoop_of(scene, shown, index);
    ring.opacity = 0.55F / (float)steps_away;
    describe_hoop(scene, &ring);
    add_footing(scene, &ring, WHITE, 0.6F * ring.opacity);
}

// It turns green, and whirls apart in sparks.
static void add_flourish(render_scene *scene, const subject *shown, int32_t index) {
    float spent = course_age(shown, shown->status.progress->splits[index]) / FLOURISH_TICKS;
    if (spent >= 1)
        return;
    spent = greater(spent, 0);
    float thrown = 1 - (1 - spent) * (1 - spent);
    hoop ring = hoop_of(scene, shown, index);
    ring.colours[0] = rgb_from(DONE_COLOUR);
    ring.radius *= 1 + 0.7F * thrown;
    ring.fill = mix(0.9F, 0.1F, thrown);
    ring.spin = 0.9F * thrown;
    ring.opacity = 1 - spent * spent;
    describe_hoop(scene, &ring);
    rgb glow = rgb_times(ring.colours[0], shown->is_calm ? 0.3F : 0.8F);
    for (uint32_t i = 0; i < 2 * HOOP_PIECES; i++) {
        point way = point_unit(scatter(scramble(i + 97 * (uint32_t)index)));
        scene_add_particle(
            scene, &(scene_particle){point_along(ring.middle, way, ring.radius * thrown),
                                     point_times(way, 0.3F * (1 - spent)), .radius = 0.16F,
                                     .core = 0.3F, .body = WHITE, .glow = glow,
                                     .opacity = ring.opacity * smoothstep(0, 0.15F, spent)});
    }
}

// Lights run on from the next goal towards the one after, so that a turn can be begun early.
static void add_trail(render_scene *scene, vec3 start, vec3 end) {
    point origin = scene_place(scene, start);
    point way = point_from(vec_sub(end, start));
    float count = lesser(point_length(way) / TRAIL_SPACING, MOST_TRAIL_DOTS);
    way = point_unit(way);
    for (int i = 0; (float)i < count; i++) {
        float along = (float)i + pulse_of(scene);
        point place = point_along(origin, way, along * TRAIL_SPACING);
        place.y = lesser(place.y, scene_ground(scene, place) - 1);
        float opacity = smoothstep(0, 1, along) * linearstep(count, 0.5F * count, along) *
                        smoothstep(4, 9, point_length(place));
        scene_add_particle(scene, &(scene_particle){place, point_times(way, 0.35F), .radius = 0.2F,
                                                    .core = 0.55F, .body = {255, 245, 200},
                                                    .glow = {120, 90, 20}, .opacity = opacity});
    }
}

// A ring on the ground, another that closes on it, and an arrow that bobs over both.
static void add_site(render_scene *scene, const subject *shown, const challenge_step *step,
                     float radius, rgb colour) {
    point foot = scene_place(scene, step_position(step));
    float pulse = pulse_of(scene);
    scene_add_ring(scene, &(scene_ring){foot, radius, 0.2F, colour, 1});
    scene_add_ring(scene, &(scene_ring){foot, radius + 1.3F * (1 - pulse), 0.12F, colour,
                                        0.8F * sinf(HALF_TURN * pulse)});
    float size = 0.75F + point_length(foot) / 45;
    point tip = {foot.x, foot.y - 2.3F - 0.25F * size * sinf(2 * HALF_TURN * pulse), foot.z};
    float apart = flat_length(flat_between(shown->status.ship.position, step_position(step)));
    describe_arrow(scene, tip, size, colour, smoothstep(2, 5, apart));
    point top = {foot.x, foot.y - 2.3F - 4 * size, foot.z};
    scene_add_line(scene, &(scene_line){foot, top, 0.22F * size, colour,
                                        0.8F * smoothstep(5, 14, apart), true});
}

static void add_targets(render_scene *scene, const subject *shown) {
    const simulation_status *status = &shown->status;
    const challenge *course = status->course;
    for (int32_t i = status->progress->step;
         i < course->step_count && course->steps[i].kind == STEP_TARGET; i++)
        if (step_target_stands(&course->steps[i], status->map))
            add_site(scene, shown, &course->steps[i], 1.3F, rgb_from(TARGET_COLOUR));
}

static point ceiling_corner(const render_scene *scene, vec3 corner, fixed ceiling) {
    point place = scene_place(scene, corner);
    place.y = scene_ground(scene, place) - in_tiles(ceiling);
    return place;
}

// A net round the ship, fixed to the ground below. It shows more as the ship nears it.
static void add_ceiling(render_scene *scene, const subject *shown, fixed ceiling) {
    point ship = scene_place(scene, shown->status.ship.position);
    float room = in_tiles(ceiling) - (scene_ground(scene, ship) - ship.y);
    rgb colour = room < 0 ? rgb_from(TARGET_COLOUR) : (rgb){200, 235, 255};
    vec3 middle = shown->status.ship.position;
    middle.x &= -CEILING_CELL;
    middle.z &= -CEILING_CELL;
    for (int row = -CEILING_CELLS; row <= CEILING_CELLS; row++) {
        for (int column = -CEILING_CELLS; column <= CEILING_CELLS; column++) {
            vec3 corner = vec_add(middle, (vec3){column * CEILING_CELL, 0, row * CEILING_CELL});
            point start = ceiling_corner(scene, corner, ceiling);
            float apart = flat_length((flat){start.x + 0.5F - ship.x, start.z + 0.5F - ship.z});
            float opacity = mix(0.45F, 1, smoothstep(1.5F, 0, room)) * smoothstep(7.5F, 2, apart) *
                            smoothstep(3, 7, point_length(start));
            for (int side = 0; side < 2 && opacity > 0; side++) {
                vec3 along = {side * CEILING_CELL, 0, (1 - side) * CEILING_CELL};
                point end = ceiling_corner(scene, vec_add(corner, along), ceiling);
                scene_add_line(scene, &(scene_line){start, end, 0.035F, colour, opacity, false});
            }
        }
    }
}

static void add_next(render_scene *scene, const subject *shown, const challenge_step *next) {
    const challenge *course = shown->status.course;
    int32_t index = shown->status.progress->step;
    float whole_pad = 0.42F * in_tiles(shown->status.terrain->pad_size);
    if (is_ring(next))
        add_next_ring(scene, shown, index);
    else if (next->kind == STEP_TARGET)
        add_targets(scene, shown);
    else if (next->kind == STEP_LAND)
        add_site(scene, shown, next, next->radius > 0 ? in_tiles(next->radius) : whole_pad,
                 rgb_from(DONE_COLOUR));
    if (next->ceiling > 0)
        add_ceiling(scene, shown, next->ceiling);
    if (next->kind == STEP_GATE && index + 1 < course->step_count && step_has_position(next + 1))
        add_trail(scene, step_position(next), step_position(next + 1));
}

void describe_course(render_scene *scene, const subject *shown) {
    const challenge *course = shown->status.course;
    int32_t met = shown->status.progress->step;
    for (int32_t i = max32(met - STEPS_BEHIND, 0); i < met; i++)
        if (is_ring(&course->steps[i]))
            add_flourish(scene, shown, i);
    const challenge_step *next = challenge_next_step(course, shown->status.progress);
    if (!next)
        return;
    add_next(scene, shown, next);
    for (int32_t i = met + 1; i <= met + STEPS_AHEAD && i < course->step_count; i++)
        if (is_ring(&course->steps[i]))
            add_later_ring(scene, shown, i, i - met);
}
