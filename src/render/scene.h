// What one picture shows, in terms that belong to no game. `describe/` fills a scene in, and the
// horizon renderer draws it.
//
// Every `point` here is in tiles from the camera's eye, along the world's own axes, with y down:
// scene_place gives it for a place in the world. In every struct, zero means none or the usual.
#ifndef LANDER_RENDER_SCENE_H
#define LANDER_RENDER_SCENE_H

#include <lander/horizon.h>

#include "render/colour.h"
#include "render/mesh.h"
#include "world/modern/relief.h"
#include "world/terrain.h"

// A camera, and the lens that takes what it sees to a canvas.

// It turns but never rolls, and it looks down by sliding the picture up, as an architect's camera
// does. So what is upright in the world is upright on the canvas. All zero is the classic lens.
typedef struct {
    vec3 eye;
    float yaw;   // radians, clockwise from above: 0 looks along z, and a quarter turn along x
    float pitch; // how much further down it looks than the classic lens, as a slope
    float widen; // 0.25 takes in a quarter more, across and down
    // Nearer than this the ground sinks out of the way, with all that is on it. It is for a camera
    // that does not itself keep clear of the hills. It sinks by `sag` times the square of how much
    // nearer it is.
    float clearing, sag;
} scene_camera;

typedef struct {
    int width, height;
    float focal;             // in pixels
    float centre_x, horizon; // the vanishing point
    flat right, forward;     // in the world
} camera_lens;

camera_lens lens_for(int width, int height, const scene_camera *camera);

// A place in the world, counted from the eye the short way round. Height alone does not wrap.
static inline point camera_offset(const scene_camera *camera, vec3 place) {
    point offset = point_from(vec_sub(place, camera->eye));
    offset.y = in_tiles(place.y) - in_tiles(camera->eye.y);
    return offset;
}

// From the world's axes to the view's, in which x is to the right and z is depth.
static inline point lens_turn(const camera_lens *lens, point offset) {
    flat over = {offset.x, offset.z};
    return (point){flat_dot(over, lens->right), offset.y, flat_dot(over, lens->forward)};
}

// `view` must be in front of the eye.
static inline lander_spot lens_project(const camera_lens *lens, point view) {
    float scale = lens->focal / view.z;
    return (lander_spot){lens->centre_x + view.x * scale, lens->horizon + view.y * scale, scale};
}

// Where a place in the world falls on a canvas. It is all zero for one behind the eye.
lander_spot camera_locate(int width, int height, const scene_camera *camera, vec3 place);

// From right and away in the picture of a camera with this yaw, to x and z in the world. With -yaw
// it goes back again.
static inline flat camera_to_world(flat seen, float yaw) {
    flat forward = {sinf(yaw), cosf(yaw)};
    return flat_add(flat_scale((flat){forward.z, -forward.x}, seen.x), flat_scale(forward, seen.z));
}

enum {
    SCENE_MAX_ITEMS = 4096, // any more are left out, so add what matters first
    SCENE_TINTS = 16,
    SCENE_CODES = 256,
    TIME_LOOP = 1 << 12, // ticks; all that moves by itself repeats after this
};

typedef enum {
    SKY_DUSK,
    SKY_DAY,
    SKY_DAWN,
    SKY_NIGHT,
    SKY_KINDS,               // that a seed chooses among
    SKY_EVENING = SKY_KINDS, // the harbour's: clear air and a golden sun
    SKY_ASHEN,               // the volcano's: a red sun in smoke, over dark water
    ALL_SKIES
} sky_kind;

typedef enum {
    MESH_OUTLINED = 1 << 0,
    MESH_CASTS_SHADOW = 1 << 1,  // of its own shape, straight down, to judge its height by
    MESH_SHOWS_THROUGH = 1 << 2, // a hill before it only dims it
    MESH_KEPT_IN_SIGHT = 1 << 3, // scenery fades where it would hide the first such mesh
    MESH_UNLIT = 1 << 4,         // it has its full colours under any sky
    MESH_SHOWS_FAINTLY = 1 << 5, // a hill before it leaves only a trace
    MESH_FOREMOST = 1 << 6,      // it is drawn over whatever is nearer, and its outline is bold
} mesh_flag;

// A colour that takes the place of some of a thing's own.
typedef struct {
    rgb colour;
    float amount; // 0 to 1
} scene_tint;

typedef struct {
    const mesh *model;
    pose stance;    // its axes may be of any one length, to scale it
    float opacity;  // below 1 it is translucent as a whole, and its far side stays hidden
    unsigned flags; // of mesh_flag
    scene_tint tint;
} scene_mesh;

// One loose triangle, lit on both sides: a piece of a wreck.
typedef struct {
    point corners[3];
    rgb colour;
    float opacity;
} scene_shard;

// A spark, a puff of smoke or a glow: a ball or a streak, with a body and light round it.
typedef struct {
    point middle;
    point stretch; // it reaches this much further than its radius, both ways
    float radius;
    float core; // the part of the radius that a hard body fills
    float mist; // or how solid a soft one is, at most
    rgb body;   // covers what lies behind
    rgb glow;   // is added to it
    float opacity;
    bool is_lit; // the body takes the sky's light, as smoke does and fire does not
} scene_particle;

// A trail or a beam. However far away, it is drawn at least a pixel wide.
typedef struct {
    point start, end;
    float width;
    rgb colour;
    float opacity;
    bool glows; // its colour is added, and its sides are soft
} scene_line;

// A ring that lies on the ground or the sea, and follows its slopes.
typedef struct {
    point middle; // its y does not count
    float radius, width;
    rgb colour;
    float opacity;
} scene_ring;

// A ring in the air, drawn flat and as one, for when it is too far off to be flown through.
typedef struct {
    point middle, across, down; // the last two are radii
    float width;
    rgb colour;
    float opacity;
    bool is_dashed; // as it always is behind a hill
} scene_halo;

// A rectangle on the ground, with its sides along x and z.
typedef struct {
    point origin;       // its y does not count
    flat middle, reach; // from the origin, and from that middle to a corner
    rgb colour;
    float opacity;
} scene_bar;

// How a block's walls are patterned.
typedef enum {
    FACING_METAL,
    FACING_ROCK,
    FACING_MASONRY,
    FACING_RAGS,
    FACING_WINDOWS, // from here on they have glass
    FACING_HULL,
    FACING_RUST,
    FACING_BRICK,
    FACING_CABIN,
    FACING_KINDS
} facing_kind;

// Colours are 0xRRGGBB.
typedef struct {
    facing_kind facing;
    uint32_t wall, layer; // each course or stratum is somewhere between these
    uint32_t rim, foot;   // along a wall's top, unless it is 0, and where it meets the ground
    uint32_t top;         // or 0 if a roof that overhangs hides it
} block_look;

// An upright block, of any size. A ship can fly round, over and under it.
typedef struct {
    point middle, half;
    flat ahead; // the direction of its own z
    block_look look;
    bool is_topped;    // so that its top is not drawn
    bool is_roof;      // whose shadow the walls below would hide
    float obstruction; // from 0 to 1, as it comes between the eye and the ship, and so fades
    float buried[4];   // how much of each wall's height is against another block: -x, x, -z and z
} scene_block;

// As much of a mesh's shadow as falls on the top of a block.
typedef struct {
    const mesh *model;
    pose stance;
    point top, half; // the middle of the block's top, and the block's own half
    flat ahead;
} scene_block_shadow;

// The colours of a relief, as 0xRRGGBB.
enum { PALETTE_BANDS = 7 };
typedef struct {
    uint32_t flat[PALETTE_BANDS], steep[PALETTE_BANDS]; // from the sea up, two tiles apart
    uint32_t shore, fleck;
    uint32_t paving; // of streets and quays, or 0 if there is no town
    bool has_lava;
} land_palette;

typedef enum {
    ITEM_MESH,
    ITEM_SHARD,
    ITEM_PARTICLE,
    ITEM_PATCH, // a particle that lies flat on the ground below its middle
    ITEM_LINE,
    ITEM_RING,
    ITEM_PAINTED_RING, // paint takes the light of the sky, and lies under all else
    ITEM_PAINTED_BAR,
    ITEM_LAMP, // a particle whose y counts from the ground
    ITEM_HALO,
    ITEM_BLOCK,
    ITEM_BLOCK_SHADOW,
} item_kind;

typedef struct {
    item_kind kind;
    union {
        scene_mesh mesh;
        scene_shard shard;
        scene_particle particle;
        scene_line line;
        scene_ring ring;
        scene_bar bar;
        scene_halo halo;
        scene_block block;
        scene_block_shadow block_shadow;
    };
} scene_item;

// What a code in the scenery's map stands for.
typedef struct {
    const mesh *model; // NULL for nothing
    bool casts_shadow, smoulders;
    scene_tint tint;
} scenery_kind;

// Maps have a byte for each tile, row by row: see scenery_cell.
typedef struct {
    scene_camera camera;
    sky_kind sky;
    float time;       // in ticks, below TIME_LOOP
    rgb flash;        // is added to the whole picture
    bool shares_rows; // a large, soft particle may be worked out for only some rows, to save time

    const terrain *land;
    const relief *relief;        // takes the place of the terrain's own shape, unless it is NULL
    const land_palette *palette; // of the relief, and always the same for it
    const uint8_t *tint_map;     // NULL, or for each tile 0 or an index into `tints`
    scene_tint tints[SCENE_TINTS];

    const uint8_t *scenery_map; // NULL for none; 255 is always an empty tile
    scenery_kind scenery[SCENE_CODES];
    bounds smokeless; // nothing smoulders over this ground

    const mesh *meshes; // one for each lander_shape_id
    const mesh *ship;   // the player's, for ghosts and wrecks too
    bool ship_banks;
    unsigned ship_flags; // of mesh_flag, besides those that the player's ship always has
    int item_count;
    scene_item items[SCENE_MAX_ITEMS];
} render_scene;

// Empties a scene. It needs at least a terrain before it is drawn.
void scene_clear(render_scene *scene);

void scene_add(render_scene *scene, scene_item item);
void scene_add_mesh(render_scene *scene, const scene_mesh *added);
void scene_add_shard(render_scene *scene, const scene_shard *added);
void scene_add_particle(render_scene *scene, const scene_particle *added);
void scene_add_patch(render_scene *scene, const scene_particle *added);
void scene_add_line(render_scene *scene, const scene_line *added);
void scene_add_ring(render_scene *scene, const scene_ring *added);

static inline point scene_place(const render_scene *scene, vec3 place) {
    return camera_offset(&scene->camera, place);
}

// How far below `origin` the land or the sea lies, some way off from it. This is the ground as it
// is drawn: in straight lines between corners.
float depth_of_ground(const terrain *land, vec3 origin, flat offset);

// The y of the ground below a point.
static inline float scene_ground(const render_scene *scene, point over) {
    vec3 eye = scene->camera.eye;
    if (!scene->relief)
        return depth_of_ground(scene->land, eye, (flat){over.x, over.z});
    fixed x = wrap_add(eye.x, (fixed)(uint32_t)(int64_t)(over.x * TILE));
    fixed z = wrap_add(eye.z, (fixed)(uint32_t)(int64_t)(over.z * TILE));
    return in_tiles(relief_altitude(scene->relief, x, z)) - in_tiles(eye.y);
}

// As orientation_from, but without the steps of the game's table of sines.
pose pose_turned(point origin, angle pitch, angle heading);

// Of the scene's own ship. One that banks does so as far as it slips sideways.
pose ship_pose(const render_scene *scene, const lander_ship *ship);

// Is told, by each thread that draws and as it goes, how many of a picture's columns from the left
// are finished. So they can be shown while the rest are drawn.
typedef void progress_sink(int columns);

#endif
