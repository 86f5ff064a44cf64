// Draws the figures of docs/engine.md into the current folder, with the engine's own functions.
#include <lander/lander.h>
#include <stdlib.h>
#include <string.h>

#include "maths/colour.h"
#include "plate.h"
#include "render/classic/painter.h"
#include "render/classic/shape.h"
#include "world/terrain.h"

enum { WHITE = 0xFFFFFF, GREY = 0x808890, RED = 0xFF6655, YELLOW = 0xFFDD44, BLUE = 0x66BBFF };
enum { MARGIN = 10, CAPTION = 26, PANEL = PLAY_COLUMNS + MARGIN };

static const rectangle WHOLE = {0, 0, PLAY_COLUMNS, PLAY_HEIGHT};

static plate page;
static play_row play[PLAY_HEIGHT];
static lander_game game;
static lander_scene scene;

// Drifts off the pad, a little way above it.
static void fly(void) {
    lander_game_start(&game, &scene, lander_original_start());
    for (int tick = 0; tick < 64; tick++) {
        bool is_low = game.ship.position.y + 8 * game.ship.velocity.y > PAD_LEVEL - 9 * TILE / 4;
        lander_game_tick(&game, &scene,
                         (lander_input){(uint16_t)(520 + tick / 2), (uint16_t)(505 - tick / 2),
                                        is_low ? LANDER_THRUST : 0});
    }
}

// Captions one of a grid of panels, three to a row, and gives the corner of its picture.
static screen_point panel(int number, const char *caption) {
    screen_point corner = {MARGIN + number % 3 * PANEL,
                           MARGIN + number / 3 * (CAPTION + PLAY_HEIGHT + MARGIN)};
    plate_label(&page, corner, WHITE, "%s", caption);
    return (screen_point){corner.x, corner.y + CAPTION};
}

static void clear_for_panels(int rows) {
    plate_clear(&page, MARGIN + rows * (CAPTION + PLAY_HEIGHT + MARGIN));
}

// The whole world from above, with the pad in the middle. Higher is brighter.
static void draw_map(screen_point corner, int size, const terrain *land) {
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            fixed east = (fixed)(((int64_t)x << 32) / size + INT32_MIN);
            fixed north = (fixed)(INT32_MAX - ((int64_t)y << 32) / size);
            fixed altitude = terrain_altitude(land, east, north);
            uint32_t light =
                (uint32_t)clamp32(100 + (land->mean_level - altitude) / (TILE / 40), 0, 255);
            uint32_t colour =
                altitude == land->sea_level ? 0x1133AA : light / 2 * 0x010001 + light * 0x100;
            plate_dot(&page, (screen_point){corner.x + x, corner.y + y}, 1,
                      terrain_is_pad(land, east, north) ? WHITE : colour);
        }
    }
}

static void waves(void) {
    enum { SMALL = 160, LARGE = 2 * SMALL + CAPTION + MARGIN + 100, STEP = SMALL + MARGIN };
    plate_clear(&page, LARGE + CAPTION + 2 * MARGIN);
    for (int i = 0; i < TERRAIN_WAVES; i++) {
        terrain one = {.waves = {ORIGINAL_TERRAIN.waves[i]}, .sea_level = INT32_MAX};
        screen_point corner = {MARGIN + i % 3 * STEP, MARGIN + i / 3 * (LARGE - SMALL)};
        plate_label(&page, corner, WHITE, "X %d Z %d", (int)one.waves[0].cycles_x,
                    (int)one.waves[0].cycles_z);
        draw_map((screen_point){corner.x, corner.y + CAPTION}, SMALL, &one);
    }
    int left = PLATE_WIDTH - MARGIN - LARGE;
    plate_label(&page, (screen_point){left, MARGIN}, WHITE, "ADDED UP AND FLOODED");
    draw_map((screen_point){left, MARGIN + CAPTION}, LARGE, &ORIGINAL_TERRAIN);
}

static screen_point enlarged(screen_point spot, screen_point corner, int zoom) {
    return (screen_point){corner.x + spot.x * zoom + zoom / 2, corner.y + spot.y * zoom + zoom / 2};
}

// Each axis is drawn two tiles long.
static void draw_axes(screen_point corner, vec3 view, lander_orientation turned) {
    const struct {
        vec3 direction;
        uint32_t colour;
        const char *name;
    } axes[] = {
        {turned.nose, RED, "NOSE"}, {turned.belly, YELLOW, "BELLY"}, {turned.side, BLUE, "SIDE"}};
    for (int i = 0; i < 3; i++) {
        screen_point tip = project_ahead(vec_add(view, vec_shrink(axes[i].direction, 6)));
        plate_line(&page, enlarged(project_ahead(view), corner, 1), enlarged(tip, corner, 1),
                   axes[i].colour);
        plate_label(&page, (screen_point){corner.x + MARGIN + 108 * i, corner.y + MARGIN},
                    axes[i].colour, "%s", axes[i].name);
    }
}

static void orientation(void) {
    static const struct {
        angle pitch, heading;
        const char *caption;
    } POSES[] = {{0, 0, "LEVEL"},
                 {EIGHTH_TURN, 0, "PITCH 45"},
                 {EIGHTH_TURN, 3U * EIGHTH_TURN, "AND HEADING 135"}};
    clear_for_panels(1);
    for (int i = 0; i < 3; i++) {
        static lander_scene posed;
        posed.ship_orientation = orientation_from(POSES[i].pitch, POSES[i].heading);
        lander_scene_item ship = {.view = {-TILE, 3 * TILE / 2, 11 * TILE / 2},
                                  .shape = LANDER_SHAPE_SHIP};
        memset(play, COLOUR_BLACK, sizeof play);
        shape_draw(&(draw_context){play, game.camera, &posed, lander_builtin_shapes()}, &ship,
                   PART_BODY);
        screen_point corner = panel(i, POSES[i].caption);
        plate_paste(&page, corner, play, WHOLE, 1);
        draw_axes(corner, ship.view, posed.ship_orientation);
    }
}

static void projection(void) {
    enum { ZOOM = 3 };
    const screen_point corner = {(PLATE_WIDTH - ZOOM * PLAY_COLUMNS) / 2, MARGIN};
    plate_clear(&page, ZOOM * PLAY_HEIGHT + 2 * MARGIN);
    plate_fill(&page, (rectangle){corner.x, corner.y, ZOOM * PLAY_COLUMNS, ZOOM * PLAY_HEIGHT}, 0);
    corner_row rows[WINDOW_ROWS];
    for (int row = 0; row < WINDOW_ROWS; row++) {
        landscape_project_row(&rows[row], game.camera, row);
        for (int column = 0; column < WINDOW_COLUMNS; column++) {
            screen_point here = enlarged(rows[row].point[column], corner, ZOOM);
            plate_line(&page, here, enlarged(rows[row].point[max32(column - 1, 0)], corner, ZOOM),
                       GREY);
            plate_line(&page, here, enlarged(rows[max32(row - 1, 0)].point[column], corner, ZOOM),
                       GREY);
        }
    }
    screen_point vanishing = enlarged((screen_point){VANISHING_X, VANISHING_Y}, corner, ZOOM);
    plate_dot(&page, vanishing, 9, WHITE);
    plate_label(&page, (screen_point){vanishing.x - 120, vanishing.y - 30}, WHITE,
                "VANISHING POINT");
    for (int depth = 10; depth <= 40; depth += 5) {
        screen_point spot =
            enlarged(project_ahead((vec3){4 * TILE, TILE, depth * TILE}), corner, ZOOM);
        plate_dot(&page, spot, 9, depth == 15 ? YELLOW : BLUE);
        if (depth <= 15 || depth == 40)
            plate_label(&page, (screen_point){spot.x, spot.y - 26}, depth == 15 ? YELLOW : BLUE,
                        "Z %d", depth);
    }
}

static void triangle(void) {
    enum { ZOOM = 28, COLUMNS = 20, ROWS = 17 };
    const screen_point corners[] = {{3, 15}, {17, 8}, {-7, -5}};
    const screen_point origin = {MARGIN + 9 * ZOOM, MARGIN + 6 * ZOOM};
    plate_clear(&page, origin.y + ROWS * ZOOM + MARGIN);
    memset(play, COLOUR_BLACK, sizeof play);
    triangle_fill(play, corners[0], corners[1], corners[2], COLOUR_WHITE);
    for (int y = 0; y < ROWS; y++) {
        for (int x = 0; x < COLUMNS; x++)
            plate_fill(&page,
                       (rectangle){origin.x + x * ZOOM, origin.y + y * ZOOM, ZOOM - 2, ZOOM - 2},
                       play[y][x] ? 0x448844 : 0);
        plate_label(&page,
                    (screen_point){origin.x + COLUMNS * ZOOM + MARGIN, origin.y + y * ZOOM + 6},
                    GREY, "ROW %d", y);
    }
    for (int i = 0; i < 3; i++) {
        screen_point spot = enlarged(corners[i], origin, ZOOM);
        plate_line(&page, spot, enlarged(corners[(i + 1) % 3], origin, ZOOM), WHITE);
        plate_dot(&page, spot, 9, YELLOW);
        plate_label(&page, (screen_point){spot.x + 16, spot.y - (i == 2 ? 20 : 4)}, YELLOW, "%c",
                    'A' + i);
    }
    plate_label(&page, (screen_point){origin.x + 8 * ZOOM, origin.y - 2 * ZOOM}, GREY,
                "OFF THE SCREEN");
}

// No row gets the light that its nearness would add.
static void paint_tiles_as_furthest(void) {
    corner_row rows[WINDOW_ROWS];
    memset(play, COLOUR_BLACK, sizeof play);
    for (int row = 0; row < WINDOW_ROWS; row++) {
        landscape_project_row(&rows[row], game.camera, row);
        if (row > 0)
            landscape_draw_row(play, &rows[row - 1], &rows[row], 0);
    }
}

static void light(void) {
    clear_for_panels(1);
    paint_tiles_as_furthest();
    plate_paste(&page, panel(0, "LIT BY SLOPE"), play, WHOLE, 1);
    paint_far_to_near(play, &game, &scene, lander_builtin_shapes(), PAINTING_STEPS);
    plate_paste(&page, panel(1, "AND BY NEARNESS"), play, WHOLE, 1);
    plate_paste(&page, panel(2, "FACES AND SHADOWS"), play,
                (rectangle){80, 45, PLAY_COLUMNS / 2, PLAY_HEIGHT / 2}, 2);
}

static void layers(void) {
    static const struct {
        int steps;
        const char *caption;
    } STOPS[] = {{3, "AFTER 3 STEPS"},      {6, "6"}, {8, "8"}, {9, "9"}, {10, "10"},
                 {PAINTING_STEPS, "ALL 13"}};
    clear_for_panels(2);
    for (int i = 0; i < 6; i++) {
        paint_far_to_near(play, &game, &scene, lander_builtin_shapes(), STOPS[i].steps);
        plate_paste(&page, panel(i, STOPS[i].caption), play, WHOLE, 1);
    }
}

static uint32_t tile_colour(fixed x, fixed z, int depth) {
    if (original_altitude(x, z) == SEA_LEVEL)
        return colour_unpack(colour_lit(0, 0, 8, 2));
    tile_tint tint =
        patchwork_tint(&ORIGINAL_TERRAIN, original_altitude(tile_start(x), tile_start(z)));
    return colour_unpack(colour_lit(tint.red, tint.green, tint.blue, max32(5 - depth / 20, 0)));
}

// The y-buffer at its barest, for one column of pixels. Gives the top of what it painted.
static int paint_column(screen_point corner, int column, int furthest) {
    const vec3 eye = {4 * TILE, -2 * TILE, -15 * TILE};
    int top = PLAY_HEIGHT;
    for (fixed depth = 4 * TILE; depth <= furthest * TILE; depth += TILE / 8) {
        fixed x = eye.x + (column - VANISHING_X) * (depth / FOCAL_LENGTH);
        fixed z = eye.z + depth;
        int y = project_ahead((vec3){0, original_altitude(x, z) - eye.y, depth}).y;
        if (y < top)
            plate_fill(&page, (rectangle){corner.x + column, corner.y + y, 1, top - y},
                       tile_colour(x, z, depth / TILE));
        top = min32(top, y);
    }
    return top;
}

static void y_buffer(void) {
    static const struct {
        int tiles;
        const char *caption;
    } STOPS[] = {{16, "OUT TO 16 TILES"}, {32, "32"}, {120, "120"}};
    clear_for_panels(1);
    for (int i = 0; i < 3; i++) {
        screen_point corner = panel(i, STOPS[i].caption);
        plate_fill(&page, (rectangle){corner.x, corner.y, PLAY_COLUMNS, PLAY_HEIGHT}, 0);
        for (int column = 0; column < PLAY_COLUMNS; column++) {
            int top = paint_column(corner, column, STOPS[i].tiles);
            plate_fill(&page, (rectangle){corner.x + column, corner.y + top - 2, 1, 2}, WHITE);
        }
    }
}

int main(void) {
    static const struct {
        const char *file;
        void (*draw)(void);
    } FIGURES[] = {
        {"waves.png", waves},           {"orientation.png", orientation},
        {"projection.png", projection}, {"triangle.png", triangle},
        {"light.png", light},           {"layers.png", layers},
        {"y-buffer.png", y_buffer},
    };
    fly();
    for (size_t i = 0; i < sizeof FIGURES / sizeof *FIGURES; i++) {
        FIGURES[i].draw();
        if (!plate_save(&page, FIGURES[i].file))
            return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
