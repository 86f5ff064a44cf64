#include "render/classic/layers.h"

#include "modes/original/land.h"
#include "render/classic/dot.h"
#include "world/scenery.h"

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

void layers_sort(layer_set *layers, const lander_game *game, const lander_scene *scene) {
    gather_scenery(layers, game);
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        layers->first[layer] = END_OF_LIST;
    for (uint32_t number = scene->item_count + layers->scenery_count; number-- > 0;) {
        uint32_t layer = shadow_layer(numbered_item(layers, scene, number));
        prepend(layers, layer, 2 * number);
        prepend(layers, layer + 1, 2 * number + 1);
    }
}

// A shape whose shadow is in the nearest layer is painted along with it, face by face.
// Quirk: a dot there shows only its shadow.
void layers_draw(const layer_set *layers, int layer, const draw_context *context) {
    int with_shadow = layer == NEAREST_LAYER ? PART_SHADOW | PART_BODY : PART_SHADOW;
    for (uint32_t entry = layers->first[layer]; entry != END_OF_LIST; entry = layers->next[entry]) {
        const lander_scene_item *item = numbered_item(layers, context->scene, entry / 2);
        bool is_shadow = entry % 2 == 0;
        if (item->shape == LANDER_SHAPE_NONE)
            dot_draw(context->play, item, is_shadow);
        else if (context->shapes)
            shape_draw(context, item, is_shadow ? with_shadow : PART_BODY);
    }
}
