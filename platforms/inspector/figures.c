// The figures of the tour, each drawn by the functions that it explains.
#include <string.h>

#include "maths/colour.h"
#include "modes/original/land.h"
#include "module.h"
#include "render/classic/shape.h"

// The six sines

static terrain land;

terrain_wave *EXPORT(reset_waves)(void) {
    land = ORIGINAL_TERRAIN;
    return land.waves;
}

// The whole world from above, with the pad in the middle. Higher is brighter.
static void draw_map(const terrain *shown, int left, int top, int size) {
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            fixed east = (fixed)(((int64_t)x << 32) / size + INT32_MIN);
            fixed north = (fixed)(INT32_MAX - ((int64_t)y << 32) / size);
            fixed altitude = terrain_altitude(shown, east, north);
            uint32_t light =
                (uint32_t)clamp32(100 + (shown->mean_level - altitude) / (TILE / 40), 0, 255);
            uint32_t colour =
                altitude == shown->sea_level ? 0x1133AA : light / 2 * 0x010001 + light * 0x100;
            picture[top + y][left + x] =
                page_colour(terrain_is_pad(shown, east, north) ? 0xFFFFFF : colour);
        }
    }
}

// The waves are in two columns on the left, and their sum is on the right.
const uint32_t *EXPORT(draw_waves)(void) {
    enum { SMALL = 62, STEP = SMALL + 2, LARGE = 3 * STEP - 2 };
    memset(picture, 0, sizeof picture);
    for (int i = 0; i < TERRAIN_WAVES; i++)
        draw_map(&(terrain){.waves = {land.waves[i]}, .sea_level = INT32_MAX}, i % 2 * STEP,
                 i / 2 * STEP, SMALL);
    draw_map(&land, PLAY_COLUMNS - LARGE, 0, LARGE);
    return picture[0];
}

// The ship's axes

static const vec3 SHIP_PLACE = {0, 6 * TILE / 5, 11 * TILE / 2};
static lander_scene posed;

const uint32_t *EXPORT(draw_ship)(double pitch, double heading) {
    static play_row play[PLAY_HEIGHT];
    posed.ship_orientation = orientation_from(angle_from(pitch), angle_from(heading));
    memset(play, COLOUR_BLACK, sizeof play);
    shape_draw(&(draw_context){play, .scene = &posed, .shapes = lander_builtin_shapes()},
               &(lander_scene_item){.view = SHIP_PLACE, .shape = LANDER_SHAPE_SHIP}, PART_BODY);
    return picture_of(play);
}

const lander_orientation *EXPORT(ship_axes)(void) {
    return &posed.ship_orientation;
}

// Where a point lands that is so many tiles along the ship's nose, belly and side.
const screen_point *EXPORT(place_on_ship)(double nose, double belly, double side) {
    static screen_point point;
    vec3 offset = {fixed_from(nose), fixed_from(belly), fixed_from(side)};
    project_vertex(vec_add(SHIP_PLACE, orientation_turn(&posed.ship_orientation, offset)), &point);
    return &point;
}

// A particle, and a triangle

// NULL if it is not drawn.
const screen_point *EXPORT(place_particle)(double x, double y, double z) {
    static screen_point point;
    return project_dot((vec3){fixed_from(x), fixed_from(y), fixed_from(z)}, &point) ? &point : NULL;
}

const char *EXPORT(explain_projection)(double x, double y, double z) {
    buffer *text = fresh_text();
    explain_particle(text, (vec3){fixed_from(x), fixed_from(y), fixed_from(z)});
    return text->bytes;
}

const draw_list *EXPORT(draw_triangle)(int32_t ax, int32_t ay, int32_t bx, int32_t by, int32_t cx,
                                       int32_t cy) {
    static draw_list list;
    draw_list_of_triangle(&list, (screen_point){ax, ay}, (screen_point){bx, by},
                          (screen_point){cx, cy});
    return &list;
}

// The y-buffer

static uint32_t ground_colour(fixed x, fixed z, int depth) {
    if (original_altitude(x, z) == SEA_LEVEL)
        return colour_unpack(colour_lit(0, 0, 8, 2));
    tile_tint tint =
        patchwork_tint(&ORIGINAL_TERRAIN, original_altitude(tile_start(x), tile_start(z)));
    return colour_unpack(colour_lit(tint.red, tint.green, tint.blue, max32(5 - depth / 20, 0)));
}

// The y-buffer at its barest, for one column of pixels. Gives the top of what it painted.
static int paint_column(int column, fixed furthest) {
    const vec3 eye = {4 * TILE, -2 * TILE, -15 * TILE};
    int top = PLAY_HEIGHT;
    for (fixed depth = 4 * TILE; depth <= furthest; depth += depth / 96) {
        fixed x = eye.x + (column - VANISHING_X) * (depth / FOCAL_LENGTH);
        fixed z = eye.z + depth;
        int y = project_ahead((vec3){0, original_altitude(x, z) - eye.y, depth}).y;
        uint32_t colour = y < top ? page_colour(ground_colour(x, z, depth / TILE)) : 0;
        while (y < top)
            picture[--top][column] = colour;
    }
    return top;
}

const uint32_t *EXPORT(draw_y_buffer)(double furthest) {
    memset(picture, 0, sizeof picture);
    for (int column = 0; column < PLAY_COLUMNS; column++)
        picture[paint_column(column, fixed_from(furthest)) - 1][column] = UINT32_MAX;
    return picture[0];
}
