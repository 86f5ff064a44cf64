// An island's ground: its colours, the blight that grows on it, and its lava.
#ifndef LANDER_RENDER_DESCRIBE_INVASION_SOIL_H
#define LANDER_RENDER_DESCRIBE_INVASION_SOIL_H

#include "render/describe/invasion/battle.h"

// What is settled about a tile for as long as the island lasts. Each drains into its lowest
// neighbour, and the blight's veins and the streams of lava are where many drain through one.
typedef struct {
    float level;     // of soil, how far it is from a heart of the blight; of rock, its height
    uint16_t outlet; // the cell that it drains into, which at a heart is its own
    uint8_t flow;    // how many others drain through it, up to 255
    uint8_t shade;   // of LAND_SHADES
    uint32_t dice;
} tile_grain;

// The maps that a scene points to. Zero it to begin with.
typedef struct {
    terrain land; // from this and the identity of the relief, the grain was made
    uint32_t relief;
    tile_grain grain[FIELD_CELLS];
    uint8_t painted[FIELD_CELLS]; // the soil for which each tint was chosen
    uint16_t blighted[FIELD_CELLS];
    int32_t blighted_count;
    uint8_t tints[MAP_CELLS], scenery[MAP_CELLS];
} soil_maps;

void describe_soil(const battle *view, soil_maps *maps);

// The small lights over it, which come after describe_soil.
void describe_specks(const battle *view, const soil_maps *maps);

#endif
