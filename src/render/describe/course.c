#include "render/describe/course.h"

#include "render/describe/effects.h"
#include "world/ship.h"

// Things that stand in the world only to guide the player.

// A piece of a ring of radius 1, about its own middle: x runs along it and y outwards. Its section
// is a diamond, and its ends are mitred by the tangent of half its arc.
#define GIRTH 0.075F
#define MITRE 0.15838F
#define DIAGONAL 0.7071F

static const point PIECE_VERTICES[] = {
    {-MITRE * (1 + GIRTH), GIRTH, 0},  {-MITRE, 0, GIRTH},
    {-MITRE * (1 - GIRTH), -GIRTH, 0}, {-MITRE, 0, -GIRTH},
    {MITRE * (1 + GIRTH), GIRTH, 0},   {MITRE, 0, GIRTH},
    {MITRE * (1 - GIRTH), -GIRTH, 0},  {MITRE, 0, -GIRTH},
};

// A tint takes the place of most of each grey, and what is left tells the faces apart.
#define GREY(level) level, level, level

static const mesh_face PIECE_FACES[] = {
    {{0, DIAGONAL, DIAGONAL}, {0, 1, 5}, GREY(255)},
    {{0, DIAGONAL, DIAGONAL}, {0, 5, 4}, GREY(255)},
    {{0, -DIAGONAL, DIAGONAL}, {1, 2, 6}, GREY(0)},
    {{0, -DIAGONAL, DIAGONAL}, {1, 6, 5}, GREY(0)},
    {{0, -DIAGONAL, -DIAGONAL}, {2, 3, 7}, GREY(0)},
    {{0, -DIAGONAL, -DIAGONAL}, {2, 7, 6}, GREY(0)},
    {{0, DIAGONAL, -DIAGONAL}, {3, 0, 4}, GREY(255)},
    {{0, DIAGONAL, -DIAGONAL}, {3, 4, 7}, GREY(255)},
};

static const mesh PIECE = {
    .levels = {{PIECE_VERTICES, PIECE_FACES, 8, 8, 0}},
    .level_count = 1,
    .box = {{-0.17F, -GIRTH, -GIRTH}, {0.17F, GIRTH, GIRTH}},
    .radius = 0.18F,
};

// A pyramid of height 1 that stands on its point.
static const point ARROW_VERTICES[] = {
    {0, 0, 0}, {-0.4F, -1, -0.4F}, {0.4F, -1, -0.4F}, {0.4F, -1, 0.4F}, {-0.4F, -1, 0.4F}};

static const mesh_face ARROW_FACES[] = {
    {{0, 0.371F, -0.928F}, {0, 1, 2}, GREY(170)}, {{0.928F, 0.371F, 0}, {0, 2, 3}, GREY(0)},
    {{0, 0.371F, 0.928F}, {0, 3, 4}, GREY(170)},  {{-0.928F, 0.371F, 0}, {0, 4, 1}, GREY(0)},
    {{0, -1, 0}, {1, 3, 2}, GREY(255)},           {{0, -1, 0}, {1, 4, 3}, GREY(255)},
};

static const mesh ARROW = {
    .levels = {{ARROW_VERTICES, ARROW_FACES, 5, 6, 0}},
    .level_count = 1,
    .box = {{-0.4F, -1, -0.4F}, {0.4F, 0, 0.4F}},
    .radius = 1.15F,
    .is_solid = true,
};

static const float TINT = 0.8F;

// Among solids, the next ring turns from pieces into a halo between these distances.
static const float HALO_FROM = 18, HALO_BY = 26;

// Shortens a piece that runs into the land or the sea, and marks the place. False if all is buried.
static bool cut_at_ground(render_scene *scene, pose *piece, float opacity) {
    point ends[2];
    float heights[2];
    for (int i = 0; i < 2; i++) {
        ends[i] = point_along(piece->origin, piece->x, i ? MITRE : -MITRE);
        heights[i] = scene_ground(scene, ends[i]) - ends[i].y;
    }
    if ((heights[0] > 0) == (heights[1] > 0))
        return heights[0] > 0;
    float share = greater(heights[0], heights[1]) / fabsf(heights[0] - heights[1]);
    float way = heights[0] > 0 ? MITRE : -MITRE;
    piece->origin = point_along(piece->origin, piece->x, way * (share - 1));
    piece->x = point_times(piece->x, greater(share, 0.01F));
    scene_add_ring(scene, &(scene_ring){point_along(piece->origin, piece->x, way), 0.5F, 0.2F,
                                        WHITE, 0.6F * opacity});
    return true;
}

static void add_piece(render_scene *scene, const hoop *ring, int index, point outwards) {
    bool is_done = (float)index + 0.5F < ring->done * HOOP_PIECES;
    float size = ring->radius * (is_done ? 1 : ring->fill);
    rgb colour = is_done ? rgb_from(DONE_COLOUR) : ring->colours[index % 2];
    point middle = point_along(ring->middle, outwards, ring->radius);
    point along = point_cross(outwards, ring->axis);
    float opacity = ring->opacity * smoothstep(3, 7, point_length(middle));
    pose stance = {middle, point_times(along, size), point_times(outwards, size),
                   point_times(ring->axis, size)};
    if (scene->relief && !cut_at_ground(scene, &stance, opacity))
        return;
    // Behind a cliff it is dashed, or it would seem to stand in front.
    bool shows_through = ring->is_prominent && (!scene->relief || index % 2 == 0);
    unsigned flags = MESH_UNLIT | (shows_through ? MESH_SHOWS_THROUGH : 0);
    scene_add_mesh(scene, &(scene_mesh){&PIECE, stance, opacity, flags, {colour, TINT}});
    if (!ring->is_prominent || scene->relief)
        return;
    // The haze swallows a colour long before a light, which so takes over in the distance.
    float distance = point_length(ring->middle);
    scene_add_line(scene, &(scene_line){point_along(middle, along, -MITRE * size),
                                        point_along(middle, along, MITRE * size),
                                        0.2F * size + distance / 150, ring->colours[0],
                                        opacity * smoothstep(10, 45, distance), true});
}

void describe_hoop(render_scene *scene, const hoop *ring) {
    point across = point_unit(point_cross((point){0, 1, 0}, ring->axis));
    if (point_length(across) == 0)
        across = (point){1, 0, 0};
    point down = point_cross(ring->axis, across);
    hoop pieces = *ring;
    float distance = point_length(ring->middle);
    if (ring->is_prominent && scene->relief && distance > HALO_FROM) {
        scene_halo halo = {ring->middle,
                           point_times(across, ring->radius),
                           point_times(down, ring->radius),
                           2 * GIRTH * ring->radius + (distance - HALO_FROM) / 90,
                           ring->colours[0],
                           ring->opacity * smoothstep(HALO_FROM, HALO_BY, distance),
                           ring->fill < 1};
        scene_add(scene, (scene_item){ITEM_HALO, .halo = halo});
        pieces.opacity *= 1 - halo.opacity * halo.opacity;
    }
    for (int i = 0; i < HOOP_PIECES && pieces.opacity > 0; i++) {
        flat way = flat_towards(ring->spin + 2 * HALF_TURN * (float)i / HOOP_PIECES);
        add_piece(scene, &pieces, i, point_along(point_times(down, -way.x), across, way.z));
    }
}

// It points down. `size` is its height.
static void describe_arrow(render_scene *scene, point tip, float size, rgb colour, float opacity) {
    flat way = flat_scale(flat_towards(scene->time * 2 * HALF_TURN / 64), size);
    pose stance = {tip, {way.x, 0, way.z}, {0, size, 0}, {-way.z, 0, way.x}};
    scene_add_mesh(scene, &(scene_mesh){&ARROW,
                                        stance,
                                        opacity * smoothstep(3, 7, point_length(tip)),
                                        MESH_UNLIT | MESH_OUTLINED | MESH_SHOWS_THROUGH,
                                        {colour, TINT}});
}

void describe_ghost(render_scene *scene, const lander_ship *ghost, vec3 player) {
    point place = scene_place(scene, ghost->position);
    float apart = point_length(point_sub(place, scene_place(scene, player)));
    float opacity = mix(0.25F, 0.8F, smoothstep(0.5F, 4, apart));
    bool is_over_snow = scene->relief && scene->relief->world == WORLD_PASS;
    rgb colour = is_over_snow ? (rgb){0, 70, 220} : rgb_from(GHOST_COLOUR);
    scene_add_mesh(scene, &(scene_mesh){scene->ship,
                                        ship_pose(scene, ghost),
                                        opacity * smoothstep(3, 8, point_length(place)),
                                        MESH_UNLIT | MESH_OUTLINED | MESH_SHOWS_THROUGH,
                                        {colour, 0.6F}});
}

void describe_touchdown(render_scene *scene, vec3 place, bool is_safe) {
    point middle = scene_place(scene, place);
    if (is_safe) {
        scene_add_ring(scene, &(scene_ring){middle, 0.7F, 0.16F, rgb_from(DONE_COLOUR), 1});
        scene_add_ring(scene, &(scene_ring){middle, 0.08F, 0.16F, rgb_from(DONE_COLOUR), 1});
        return;
    }
    for (int corner = 0; corner < 4; corner++) {
        point ends[2] = {
            middle,
            point_along(middle, (point){corner & 1 ? 1 : -1, 0, corner & 2 ? 1 : -1}, 0.5F)};
        for (int i = 0; i < 2; i++)
            ends[i].y = scene_ground(scene, ends[i]) - 0.08F;
        scene_add_line(scene,
                       &(scene_line){ends[0], ends[1], 0.13F, rgb_from(TARGET_COLOUR), 1, false});
    }
}

void describe_slipstream(render_scene *scene, const lander_ship *ship, float strength) {
    enum { STREAKS = 14, STREAK_TICKS = 8 };
    point way = point_unit(point_from(ship->velocity));
    point middle = scene_place(scene, ship->position);
    for (int i = 0; i < STREAKS && strength > 0; i++) {
        stream_item streak = stream_item_of(scene, STREAK_TICKS, i, STREAKS);
        point aside = point_unit(point_cross(way, scatter(streak.seed)));
        point head = point_along(point_along(middle, aside, 2.2F + 2 * chance(streak.seed, 3)), way,
                                 mix(5, -5, streak.age));
        scene_add_line(scene, &(scene_line){head, point_along(head, way, 2.2F), 0.025F,
                                            (rgb){255, 255, 255},
                                            0.6F * strength * sinf(HALF_TURN * streak.age), false});
    }
}

// A challenge's things in the world: its rings, spots, targets and ceiling.

enum {
    STEPS_AHEAD = 3, // shown after the next
    STEPS_BEHIND = 4,
    FLOURISH_TICKS = 11,
    PULSE_TICKS = 16,
    MOST_TRAIL_DOTS = 14,
    CEILING_CELLS = 4, // to each side of the ship
    CEILING_CELL = 2 * TILE,
};

static const float TRAIL_SPACING = 2.5F;

float course_age(const scene_source *source, int32_t time) {
    return age_of(source, source->recent->course_began - 1) -
           (float)time * LANDER_TICKS_PER_SECOND / HUNDREDTHS;
}

// Runs from 0 to 1 over and over.
static float pulse_of(const render_scene *scene) {
    return fmodf(scene->time, PULSE_TICKS) / PULSE_TICKS;
}

static bool is_ring(const challenge_step *step) {
    return step->kind == STEP_GATE || step->kind == STEP_HOLD || step->kind == STEP_STOP ||
           step->kind == STEP_SLING;
}

vec3 place_before(const scene_source *source, int32_t index) {
    const challenge_step *steps = source->status.course->steps;
    while (--index >= 0)
        if (step_has_position(&steps[index]))
            return step_position(&steps[index]);
    return ship_on_pad(source->status.terrain).position;
}

// A ring stands for a sphere, so it may face any way. It leans towards the line of the course, but
// never so far that it is seen edge on.
static hoop hoop_of(const render_scene *scene, const scene_source *source, int32_t index) {
    const challenge_step *step = &source->status.course->steps[index];
    point middle = scene_place(scene, step_position(step));
    point approach = point_from(vec_sub(step_position(step), place_before(source, index)));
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

// The camera looks down on the ship, so a ring that is lower can lie straight behind it in the
// picture. Chevrons run down to a ring that the ship would pass over, and up to one that it would
// pass under.
static void add_chevrons(render_scene *scene, const hoop *ring, point ship) {
    enum { CHEVRONS = 3 };
    const float spacing = 0.9F;
    float down = ring->middle.y > ship.y ? 1 : -1;
    float miss = fabsf(ring->middle.y - ship.y) - ring->radius;
    float opacity = smoothstep(-0.6F, 0.2F, miss) * smoothstep(45, 35, point_length(ring->middle)) *
                    smoothstep(5, 9, point_length(ring->middle));
    point aside = point_aside(ring->middle);
    for (int i = 0; i < 2 * CHEVRONS && opacity > 0; i++) {
        float left = (float)(i >> 1) + 1 - pulse_of(scene);
        point tip = ring->middle;
        tip.y -= down * (1.1F * ring->radius + spacing * left);
        point end = point_along(tip, aside, i % 2 ? 1 : -1);
        end.y -= 0.6F * down;
        if (end.y < scene_ground(scene, end))
            scene_add_line(
                scene, &(scene_line){tip, end, 0.26F, ring->colours[0],
                                     opacity * saturate(2 * lesser(left, CHEVRONS - left)), false});
    }
}

static void add_next_ring(render_scene *scene, const scene_source *source, int32_t index) {
    const simulation_status *status = &source->status;
    const challenge_step *step = &status->course->steps[index];
    hoop ring = hoop_of(scene, source, index);
    float arrival = index > 0 ? course_age(source, status->progress->splits[index - 1]) : INFINITY;
    ring.colours[0] = rgb_from(GOAL_COLOUR);
    ring.colours[1] = rgb_mix(ring.colours[0], (rgb){255, 110, 0}, 0.7F);
    if (step->kind == STEP_SLING || (status->modern && status->modern->own.has_missed)) {
        static const rgb ICE = {60, 170, 255}; // red would be lost in a fire, or on a roof
        ring.colours[0] = step->kind == STEP_SLING ? ICE : rgb_from(TARGET_COLOUR);
        ring.colours[1] = WHITE;
    }
    ring.radius *= 1 + 0.25F * smoothstep(5, 0, arrival);
    ring.spin = scene->time * 2 * HALF_TURN / 256;
    ring.is_prominent = true;
    if (step->kind == STEP_HOLD)
        ring.done = (float)challenge_amount_done(status->course, status->progress) /
                    (float)max32(step->amount, 1);
    describe_hoop(scene, &ring);
    add_footing(scene, &ring, ring.colours[0], 0.9F);
    if (status->modern && step->kind == STEP_GATE)
        add_chevrons(scene, &ring, scene_place(scene, status->ship.position));
    if (step->kind == STEP_GATE || step->kind == STEP_SLING)
        return;
    // A second, lying level, makes it a place to be in and not a thing to go through.
    ring.axis = (point){0, 1, 0};
    ring.fill = 0.4F;
    ring.done = 0;
    ring.is_prominent = false;
    describe_hoop(scene, &ring);
}

static void add_later_ring(render_scene *scene, const scene_source *source, int32_t index,
                           int32_t steps_away) {
    hoop ring = hoop_of(scene, source, index);
    ring.opacity = 0.55F / (float)steps_away;
    describe_hoop(scene, &ring);
    add_footing(scene, &ring, WHITE, 0.6F * ring.opacity);
}

// It turns green, or red if it was passed wide, and whirls apart in sparks.
static void add_flourish(render_scene *scene, const scene_source *source, int32_t index) {
    float age = course_age(source, source->status.progress->splits[index]);
    float spent = age / FLOURISH_TICKS;
    if (spent >= 1)
        return;
    uint32_t wide = source->status.modern ? modern_last(source->recent, HAD_WIDE_RING) : 0;
    bool was_wide = wide > 0 && fabsf(age - age_of(source, wide)) < 1.5F;
    spent = greater(spent, 0);
    float thrown = 1 - (1 - spent) * (1 - spent);
    hoop ring = hoop_of(scene, source, index);
    ring.colours[0] = rgb_from(was_wide ? TARGET_COLOUR : DONE_COLOUR);
    ring.radius *= 1 + 0.7F * thrown;
    ring.fill = mix(0.9F, 0.1F, thrown);
    ring.spin = 0.9F * thrown;
    ring.opacity = 1 - spent * spent;
    describe_hoop(scene, &ring);
    rgb glow = rgb_times(ring.colours[0], source->is_calm ? 0.3F : 0.8F);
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
static void add_site(render_scene *scene, const scene_source *source, vec3 place, float radius,
                     rgb colour) {
    point foot = scene_place(scene, place);
    float pulse = pulse_of(scene);
    if (scene->relief &&
        status_altitude(&source->status, place) - place.y > TILE / 8) { // on a solid
        describe_hoop(scene, &(hoop){{foot.x, foot.y - 0.1F, foot.z},
                                     {0, 1, 0},
                                     radius,
                                     1,
                                     .colours = {colour, WHITE},
                                     .opacity = 1});
    } else {
        scene_add_ring(scene, &(scene_ring){foot, radius, 0.2F, colour, 1});
        scene_add_ring(scene, &(scene_ring){foot, radius + 1.3F * (1 - pulse), 0.12F, colour,
                                            0.8F * sinf(HALF_TURN * pulse)});
    }
    float size = 0.75F + point_length(foot) / 45;
    point tip = {foot.x, foot.y - 2.3F - 0.25F * size * sinf(2 * HALF_TURN * pulse), foot.z};
    float apart = flat_length(flat_between(source->status.ship.position, place));
    describe_arrow(scene, tip, size, colour, smoothstep(2, 5, apart));
    point top = {foot.x, foot.y - 2.3F - 4 * size, foot.z};
    scene_add_line(scene, &(scene_line){foot, top, 0.22F * size, colour,
                                        0.8F * smoothstep(5, 14, apart), true});
}

// Chevrons run up it for a ship that would not clear its top.
static void add_tower(render_scene *scene, const scene_source *source, const challenge_step *step) {
    static const float CLEARANCE = 0.4F;
    point ship = scene_place(scene, source->status.ship.position);
    point top = scene_place(scene, step_position(step));
    add_site(scene, source, step_position(step), in_tiles(step->radius), rgb_from(TARGET_COLOUR));
    point before = point_along(top, point_unit(top), -2 * in_tiles(step->radius));
    before.y = top.y - CLEARANCE;
    if (ship.y > before.y)
        add_chevrons(scene, &(hoop){before, .colours = {rgb_from(GOAL_COLOUR)}}, ship);
}

static void add_targets(render_scene *scene, const scene_source *source) {
    const simulation_status *status = &source->status;
    const challenge *course = status->course;
    for (int32_t i = status->progress->step;
         i < course->step_count && course->steps[i].kind == STEP_TARGET; i++)
        if (step_target_stands(&course->steps[i], status->map))
            add_site(scene, source, step_position(&course->steps[i]), 1.3F,
                     rgb_from(TARGET_COLOUR));
}

static point ceiling_corner(const render_scene *scene, vec3 corner, fixed ceiling) {
    point place = scene_place(scene, corner);
    place.y = scene_ground(scene, place) - in_tiles(ceiling);
    return place;
}

// A net round the ship, fixed to the ground below. It shows more as the ship nears it.
static void add_ceiling(render_scene *scene, const scene_source *source, fixed ceiling) {
    point ship = scene_place(scene, source->status.ship.position);
    float room = in_tiles(ceiling) - (scene_ground(scene, ship) - ship.y);
    rgb colour = room < 0 ? rgb_from(TARGET_COLOUR) : (rgb){200, 235, 255};
    vec3 middle = source->status.ship.position;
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

static void add_next(render_scene *scene, const scene_source *source, const challenge_step *next) {
    const challenge *course = source->status.course;
    int32_t index = source->status.progress->step;
    float whole_pad = 0.42F * in_tiles(source->status.terrain->pad_size);
    const modern_game *modern = source->status.modern;
    if (modern && modern_needs_load(modern, next))
        add_site(scene, source, vec_raise(modern->load.position, -LOAD_RADIUS), 1.8F,
                 rgb_from(GOAL_COLOUR));
    else if (next->kind == STEP_SMASH)
        add_tower(scene, source, next);
    else if (is_ring(next))
        add_next_ring(scene, source, index);
    else if (next->kind == STEP_TARGET)
        add_targets(scene, source);
    else if (next->kind == STEP_LAND || next->kind == STEP_SET)
        add_site(scene, source, step_position(next),
                 next->radius > 0 ? in_tiles(next->radius) : whole_pad, rgb_from(DONE_COLOUR));
    if (next->ceiling > 0)
        add_ceiling(scene, source, next->ceiling);
    if (next->kind == STEP_GATE && index + 1 < course->step_count && step_has_position(next + 1))
        add_trail(scene, step_position(next), step_position(next + 1));
}

void describe_course(render_scene *scene, const scene_source *source) {
    const challenge *course = source->status.course;
    int32_t met = source->status.progress->step;
    for (int32_t i = max32(met - STEPS_BEHIND, 0); i < met; i++)
        if (is_ring(&course->steps[i]))
            add_flourish(scene, source, i);
    const challenge_step *next = challenge_next_step(course, source->status.progress);
    if (!next)
        return;
    add_next(scene, source, next);
    for (int32_t i = met + 1; i <= met + STEPS_AHEAD && i < course->step_count; i++)
        if (is_ring(&course->steps[i]))
            add_later_ring(scene, source, i, i - met);
}
