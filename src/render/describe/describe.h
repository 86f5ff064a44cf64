// From a game to a render scene.
#ifndef LANDER_RENDER_DESCRIBE_DESCRIBE_H
#define LANDER_RENDER_DESCRIBE_DESCRIBE_H

#include "modes/simulation.h"
#include "render/camera.h"
#include "render/scene.h"

// Of the ships, in a game for two.
static const uint32_t SEAT_COLOURS[MAX_SEATS] = {0xFF9A3C, 0x3CE08C};

// What a scene is made from.

typedef struct {
    simulation_status status; // with the ship as it is to be drawn
    float fraction;           // of the way to the next tick
    float flame;              // from 0 to 1
    const wreck *last_wreck;
    // AFTERMATH_BLASTS of them. Where they are not known this is NULL, and the rules' own sparks
    // and debris are drawn in their place.
    const blast *blasts;
    bool is_calm;
    const recent_events *recent;
    lander_ship friend;  // as it is to be drawn, if there is one
    bool has_other_ship; // than the built-in one: a player's, which flies in every mode
    angle nose_turn;     // by which the ship is drawn turned about its own upright
    // For a mode that has a workspace or enemies. Either may be NULL in any other.
    void *workspace;                     // the mode's own, zeroed at first and never moved
    const enemy_shape_set *enemy_shapes; // a pack's, or NULL
} scene_source;

// How an obstacle stands to the line of sight from the eye to a target.
typedef struct {
    float along, aside;
    float short_by; // how much further on the target is
} sight_line;

static inline sight_line sight_line_to(point target, point obstacle) {
    point way = point_unit(target);
    float along = point_dot(obstacle, way);
    return (sight_line){along, point_length(point_along(obstacle, way, -along)),
                        point_length(target) - along};
}

// In ticks.
static inline float age_of(const scene_source *source, uint32_t clock) {
    return (float)(source->status.clock - clock) + source->fraction;
}

// What a mode adds to the picture. Any member may be zero.
typedef struct {
    void (*prepare)(render_scene *scene, const scene_source *source); // before anything is added

    // Before the particles and the damage, and after them. What is later lies on top.
    void (*describe_first)(render_scene *scene, const scene_source *source);
    void (*describe_last)(render_scene *scene, const scene_source *source);
    size_t workspace_size; // for meshes and maps of its own, to which its scenes point

    sky_kind (*sky)(const simulation *sim); // or else the seed chooses
    float (*ship_opacity)(const render_scene *scene, const scene_source *source);
    float (*jolt)(const scene_source *source); // how hard its own blasts shake the camera, up to 1

    // For the chase camera: the height up to which it keeps the ship's shadow in sight, and how
    // much more sky it needs, as a slope, if it stands like this. That must change smoothly.
    float shadow_height;
    float (*headroom)(const instant *shown, const scene_camera *camera, const camera_lens *lens);
} mode_look;

extern const mode_look INVASION_LOOK, MODERN_LOOK;

const land_palette *palette_of(world_kind world);

extern const mode_look *const MODE_LOOKS[MODE_COUNT];

// Where a mode's workspace starts, among those of all the modes. MODE_COUNT gives their size.
size_t workspace_offset(game_mode mode);

scene_source scene_source_of(const instant *shown, bool is_calm);

// The camera, as the latest explosions shake it.
scene_camera camera_shaken(scene_camera camera, const scene_source *source);

// Fills in a scene that has its meshes and its camera, and nothing else.
void describe_game(render_scene *scene, const scene_source *source);

// The paint and the lamps of the pad, which describe_game includes.
void describe_pad(render_scene *scene);

// Makes any scene into a portrait of one kind of enemy against its sky. It keeps the land, so that
// the renderer need not make its tables again for the next picture of the game.
void describe_portrait(render_scene *scene, const scene_source *source, int kind, float ticks);

#endif
