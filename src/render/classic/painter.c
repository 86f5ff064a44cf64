#include "render/classic/painter.h"

#include "maths/colour.h"
#include "modes/original/land.h"
#include "render/classic/shape.h"
#include "world/scenery.h"
#include "world/terrain.h"

// The window's tiles, a row at a time.

// Nearer rows are brighter, and so are slopes that face left, by one level for a quarter tile.
uint8_t landscape_tile_colour(fixed left, fixed here, int row) {
    bool is_sea = left == SEA_LEVEL && here == SEA_LEVEL;
    tile_tint tint = is_sea ? (tile_tint){0, 0, 4} : patchwork_tint(&ORIGINAL_TERRAIN, here);
    int light = row + max32(left - here, 0) / (TILE / 4);
    OBSERVE(SEEN_LIGHT, .numbers = {tint.red, tint.green, tint.blue}, .number = light);
    return colour_lit(tint.red, tint.green, tint.blue, light);
}

typedef struct {
    fixed altitude[WINDOW_COLUMNS];
    screen_point point[WINDOW_COLUMNS];
} corner_row;

static void landscape_project_row(corner_row *corners, vec3 camera, int row) {
    for (int column = 0; column < WINDOW_COLUMNS; column++) {
        vec3 corner = window_corner(camera, row, column);
        corners->altitude[column] = corner.y;
        vec3 view = view_position(camera, corner);
        project_vertex(view, &corners->point[column]);
        OBSERVE(SEEN_CORNER, .number = CORNER(row, column), .view = view,
                .points = {corners->point[column]});
    }
}

// Paints the tiles between two rows of corners. `row` is the number of the nearer.
static void landscape_draw_row(play_row *play, const corner_row *far, const corner_row *near,
                               int row) {
    for (int right = 1; right < WINDOW_COLUMNS; right++) {
        int left = right - 1;
        uint8_t colour = landscape_tile_colour(near->altitude[left], near->altitude[right], row);
        OBSERVE(SEEN_TILE,
                .numbers = {CORNER(row, right), CORNER(row - 1, right), CORNER(row, left)});
        triangle_fill(play, near->point[right], far->point[right], near->point[left], colour);
        OBSERVE(SEEN_TILE,
                .numbers = {CORNER(row - 1, right), CORNER(row, left), CORNER(row - 1, left)});
        triangle_fill(play, far->point[right], near->point[left], far->point[left], colour);
    }
}

// There is no depth buffer. Items are sorted into layers one tile deep, which are painted from
// far to near in between the rows of tiles.

enum {
    LAYER_COUNT = WINDOW_ROWS,
    MAX_SCENERY = WINDOW_ROWS * WINDOW_COLUMNS,
    MAX_LAYER_ENTRIES = 2 * (LANDER_MAX_SCENE_ITEMS + MAX_SCENERY),
};

// Each layer is a linked list. Item n owns entry 2n for its shadow and 2n + 1 for its body;
// items are numbered through the scene and then through the scenery.
typedef struct {
    uint16_t first[LAYER_COUNT], next[MAX_LAYER_ENTRIES];
    uint32_t scenery_count;
    lander_scene_item scenery[MAX_SCENERY];
} layer_set;

enum { END_OF_LIST = UINT16_MAX, NEAREST_LAYER = LAYER_COUNT - 1 };

static void gather_scenery(layer_set *layers, const lander_game *game) {
    layers->scenery_count = 0;
    for (int row = 0; row < WINDOW_ROWS; row++) {
        for (int column = 0; column < WINDOW_COLUMNS; column++) {
            uint8_t code = game->map[window_cell(game->camera, row, column)];
            if (code == SCENERY_EMPTY)
                continue;
            vec3 foot = window_corner(game->camera, row, column);
            if (foot.y != SEA_LEVEL)
                layers->scenery[layers->scenery_count++] = (lander_scene_item){
                    .view = view_position(game->camera, foot),
                    .shape = (uint8_t)scenery_shape(code),
                };
        }
    }
}

static const lander_scene_item *numbered_item(const layer_set *layers, const lander_scene *scene,
                                              uint32_t number) {
    return number < scene->item_count ? &scene->items[number]
                                      : &layers->scenery[number - scene->item_count];
}

static uint32_t shadow_layer(const lander_scene_item *item) {
    return tile_index(wrap_sub(VIEW_FAR, item->view.z));
}

static void prepend(layer_set *layers, uint32_t layer, uint32_t entry) {
    if (layer > NEAREST_LAYER)
        return;
    layers->next[entry] = layers->first[layer];
    layers->first[layer] = (uint16_t)entry;
}

static void layers_sort(layer_set *layers, const lander_game *game, const lander_scene *scene) {
    gather_scenery(layers, game);
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        layers->first[layer] = END_OF_LIST;
    for (uint32_t number = scene->item_count + layers->scenery_count; number-- > 0;) {
        uint32_t layer = shadow_layer(numbered_item(layers, scene, number));
        prepend(layers, layer, 2 * number);
        prepend(layers, layer + 1, 2 * number + 1);
    }
}

static void paint_dot_row(play_row *play, int32_t row, int32_t left, int32_t middle, int32_t right,
                          uint8_t colour) {
    OBSERVE(SEEN_ROW, .number = row);
    OBSERVE(SEEN_SPAN, .numbers = {left, right + 1});
    play[row][left] = play[row][middle] = play[row][right] = colour;
}

// Dots shrink with depth, in steps of two tiles. Shadows are always one row tall.
static void dot_draw(play_row *play, const lander_scene_item *item, bool is_shadow) {
    vec3 view = {item->view.x, is_shadow ? item->ground : item->view.y, item->view.z};
    screen_point middle;
    if (!project_dot(view, &middle))
        return;
    uint8_t colour = is_shadow ? COLOUR_BLACK : item->colour;
    int32_t left = max32(middle.x - (view.z < 12 * TILE), 0);
    int32_t right = min32(middle.x + (view.z < 16 * TILE), PLAY_COLUMNS - 1);
    int32_t bottom = middle.y + ((view.z < 14 * TILE) & !is_shadow);
    OBSERVE(SEEN_DOT, .view = view, .points = {middle}, .is_shadow = is_shadow, .colour = colour);
    paint_dot_row(play, middle.y, left, middle.x, right, colour);
    paint_dot_row(play, bottom, left, middle.x, right, colour);
}

// A shape whose shadow is in the nearest layer is painted along with it, face by face.
// Quirk: a dot there shows only its shadow.
static void layers_draw(const layer_set *layers, int layer, const draw_context *context) {
    int with_shadow = layer == NEAREST_LAYER ? PART_SHADOW | PART_BODY : PART_SHADOW;
    for (uint32_t entry = layers->first[layer]; entry != END_OF_LIST; entry = layers->next[entry]) {
        const lander_scene_item *item = numbered_item(layers, context->scene, entry / 2);
        bool is_shadow = entry % 2 == 0;
        OBSERVE(SEEN_ITEM, .item = item, .number = layer);
        if (item->shape == LANDER_SHAPE_NONE)
            dot_draw(context->play, item, is_shadow);
        else if (context->shapes)
            shape_draw(context, item, is_shadow ? with_shadow : PART_BODY);
    }
}

// The painter's algorithm: the play area is painted from far to near, so that what is nearer covers
// what is further.

enum { FUEL_PER_PIXEL = 16 };

static void draw_fuel_bar(play_row *play, int32_t fuel) {
    const uint8_t orange = colour_pack(15, 7, 3);
    OBSERVE(SEEN_BAR, .colour = orange);
    for (int row = 1; row <= 3; row++) {
        OBSERVE(SEEN_ROW, .number = row);
        fill_span(play[row], 0, fuel / FUEL_PER_PIXEL, orange);
    }
}

// Each step projects a row of corners, paints the tiles behind it, and then paints one layer.
void classic_paint(play_row *play, const lander_game *game, const lander_scene *scene,
                   const lander_shapes *shapes) {
    draw_context context = {play, game->camera, scene, shapes};
    layer_set layers;
    layers_sort(&layers, game, scene);

    __builtin_memset(play, COLOUR_BLACK, LANDER_PLAY_HEIGHT * sizeof *play);
    corner_row corners[2];
    for (int row = 0; row < PAINTING_STEPS; row++) {
        OBSERVE(SEEN_STEP, .number = row);
        if (row < WINDOW_ROWS) {
            landscape_project_row(&corners[row % 2], game->camera, row);
            if (row > 0)
                landscape_draw_row(play, &corners[(row - 1) % 2], &corners[row % 2], row);
        }
        if (row >= LAYER_DELAY)
            layers_draw(&layers, row - LAYER_DELAY, &context);
    }
    if (game->phase == LANDER_PHASE_FLY)
        draw_fuel_bar(play, game->fuel);
}

#ifndef CLASSIC_OBSERVED
void lander_classic_draw(lander_classic_frame *frame, const lander_game *game,
                         const lander_scene *scene, const lander_shapes *shapes) {
    classic_paint(&frame->pixels[LANDER_SCORE_BAR_HEIGHT], game, scene, shapes);
}

uint32_t lander_classic_colour(uint8_t pixel) {
    return (uint32_t)UINT8_MAX << 24 | colour_unpack(pixel);
}
#endif
