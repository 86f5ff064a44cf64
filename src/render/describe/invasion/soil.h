// The island: its colours, its blight and its villages.
#ifndef LANDER_RENDER_DESCRIBE_INVASION_SOIL_H
#define LANDER_RENDER_DESCRIBE_INVASION_SOIL_H

#include "render/describe/invasion/battle.h"

// The maps that a scene points to. Zero it to begin with.
typedef struct {
    terrain land;               // from which the next was made
    uint8_t grain[FIELD_CELLS]; // each tile's height and luck, which choose among a soil's looks
    uint8_t tints[MAP_CELLS], scenery[MAP_CELLS];
} soil_maps;

void describe_soil(const battle *view, soil_maps *maps);
void describe_villages(const battle *view);

#endif
