// There is no depth buffer. Items are sorted into layers one tile deep, which are painted from
// far to near in between the rows of tiles.
#ifndef LANDER_RENDER_CLASSIC_LAYERS_H
#define LANDER_RENDER_CLASSIC_LAYERS_H

#include "modes/original/view.h"
#include "render/classic/shape.h"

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

void layers_sort(layer_set *layers, const lander_game *game, const lander_scene *scene);
void layers_draw(const layer_set *layers, int layer, const draw_context *context);

#endif
