#include "render/describe/signs.h"

#include "render/describe/fire.h"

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

static void add_piece(render_scene *scene, const hoop *ring, int index, point outwards) {
    bool is_done = (float)index + 0.5F < ring->done * HOOP_PIECES;
    float size = ring->radius * (is_done ? 1 : ring->fill);
    rgb colour = is_done ? rgb_from(DONE_COLOUR) : ring->colours[index % 2];
    point middle = point_along(ring->middle, outwards, ring->radius);
    point along = point_cross(outwards, ring->axis);
    float opacity = ring->opacity * smoothstep(3, 7, point_length(middle));
    pose stance = {middle, point_times(along, size), point_times(outwards, size),
                   point_times(ring->axis, size)};
    unsigned flags = MESH_UNLIT | (ring->is_prominent ? MESH_SHOWS_THROUGH : 0);
    scene_add_mesh(scene, &(scene_mesh){&PIECE, stance, opacity, flags, {colour, TINT}});
    if (!ring->is_prominent)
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
    for (int i = 0; i < HOOP_PIECES; i++) {
        flat way = flat_towards(ring->spin + 2 * HALF_TURN * (float)i / HOOP_PIECES);
        add_piece(scene, ring, i, point_along(point_times(down, -way.x), across, way.z));
    }
}

void describe_arrow(render_scene *scene, point tip, float size, rgb colour, float opacity) {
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
    scene_add_mesh(scene, &(scene_mesh){&scene->meshes[LANDER_SHAPE_SHIP],
                                        pose_turned(place, ghost->pitch, ghost->heading),
                                        opacity * smoothstep(3, 8, point_length(place)),
                                        MESH_UNLIT | MESH_OUTLINED | MESH_SHOWS_THROUGH,
                                        {rgb_from(GHOST_COLOUR), 0.6F}});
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
        point aside = point_unit(point_cross(way, scatter(streak.luck)));
        point head = point_along(point_along(middle, aside, 2.2F + 2 * chance(streak.luck, 3)), way,
                                 mix(5, -5, streak.age));
        scene_add_line(scene, &(scene_line){head, point_along(head, way, 2.2F), 0.025F,
                                            (rgb){255, 255, 255},
                                            0.6F * strength * sinf(HALF_TURN * streak.age), false});
    }
}
