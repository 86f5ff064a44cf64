#include "world/modern/layout.h"

#define NUMBER(name, low, high)                                                                    \
    { name, (int32_t)((low)*THOUSAND), (int32_t)((high)*THOUSAND) }
#define X_AND_Z NUMBER("x", -10000, 10000), NUMBER("z", -10000, 10000)
#define LEVEL(name) NUMBER(name, -2, 13.8)
#define BEARING NUMBER("bearing", -360, 360)

const feature_form FEATURE_FORMS[FEATURE_KINDS] = {
    {"valley", 6, false, {NUMBER("width", 0, 100), LEVEL("floor"), X_AND_Z, X_AND_Z}},
    {"ridge", 6, false, {NUMBER("width", 0, 100), LEVEL("top"), X_AND_Z, X_AND_Z}},
    {"mesa", 4, false, {X_AND_Z, NUMBER("radius", 0, 100), LEVEL("top")}},
    {"hill", 4, false, {X_AND_Z, NUMBER("radius", 1, 100), LEVEL("top")}},
    {"crater", 5, false, {X_AND_Z, NUMBER("radius", 1, 80), LEVEL("rim"), LEVEL("floor")}},
    {"block",
     7,
     true,
     {X_AND_Z, NUMBER("width", 0.01, 160), NUMBER("depth", 0.01, 160), NUMBER("bottom", -10, 100),
      NUMBER("top", 0.01, 100), BEARING}},
    {"tower", 5, true, {X_AND_Z, NUMBER("width", 1, 40), NUMBER("top", 1, 60), BEARING}},
    {"stack", 4, false, {X_AND_Z, NUMBER("width", 1, 40), NUMBER("top", 1, 60)}},
    {"arch", 5, true, {X_AND_Z, NUMBER("span", 3, 60), NUMBER("height", 2, 50), BEARING}},
    {"bridge", 5, true, {X_AND_Z, NUMBER("span", 3, 100), NUMBER("height", 1, 50), BEARING}},
    {"tunnel",
     6,
     true,
     {X_AND_Z, NUMBER("span", 3, 40), NUMBER("length", 1, 120), NUMBER("height", 2, 50), BEARING}},
    {"shutter",
     7,
     true,
     {X_AND_Z, NUMBER("width", 1, 60), NUMBER("top", 1, 20), NUMBER("period", 4, 60),
      NUMBER("start", 0, 60), BEARING}},
    {"vent",
     6,
     false,
     {X_AND_Z, NUMBER("radius", 1, 20), NUMBER("top", 1, 50), NUMBER("period", 0, 60),
      NUMBER("start", 0, 60)}},
    {"wind",
     7,
     true,
     {X_AND_Z, NUMBER("width", 1, 160), NUMBER("length", 1, 160), NUMBER("top", 1, 60),
      NUMBER("speed", 0.5, 10), BEARING}},
};

const char *const WORLD_NAMES[WORLD_KINDS] = {"sea",     "gorge",   "coast",
                                              "harbour", "volcano", "pass"};

// Its mean height over the sea, and the heights of its long, middling and short waves.
#define LAND(mean, long, middling, short)                                                          \
    {                                                                                              \
        .waves = {{2, -1, TILES(long), 1U << 30},     {3, 4, TILES(long), 5U << 28},               \
                  {-7, 4, TILES(middling), 3U << 29}, {6, 9, TILES(middling), 7U << 27},           \
                  {-11, 17, TILES(short), 11U << 27}, {21, 8, TILES(short), 0}},                   \
        .mean_level = MODERN_SEA - TILES(mean), .sea_level = MODERN_SEA,                           \
        .pad_level = MODERN_SEA - 2 * TILE, .pad_size = 8 * TILE,                                  \
    }

// Codes of scenery. A stump smokes, and harms nobody.
enum { BUSH = 1, TREE = 2, GAZEBO = 5, FIR = 7, HOUSE = 8, STUMP = 13 };

const world_traits WORLDS[WORLD_KINDS] = {
    [WORLD_SEA] = {LAND(-2, 0, 0, 0), 0, {0}},
    [WORLD_GORGE] = {LAND(11.6, 0.6, 0.35, 0.15), 500, {BUSH, BUSH, BUSH, TREE}},
    [WORLD_COAST] = {LAND(-2, 0.9, 0.6, 0.2), 2200, {TREE, TREE, BUSH, GAZEBO}},
    [WORLD_HARBOUR] = {LAND(1.3, 0.35, 0.15, 0.04), 600, {HOUSE, HOUSE, HOUSE, TREE}},
    [WORLD_VOLCANO] = {LAND(2.2, 0.8, 0.6, 0.3), 350, {STUMP, STUMP, STUMP, STUMP}},
    [WORLD_PASS] = {LAND(8.6, 1.4, 0.9, 0.35), 1800, {FIR, FIR, FIR, FIR}},
};

void layout_transfer(transfer *stream, place_layout *layout) {
    TRANSFER_NARROW(stream, world_kind, layout->world, 0, WORLD_KINDS - 1);
    TRANSFER_WITHIN(stream, layout->feature_count, 0, MAX_FEATURES);
    for (feature *each = layout->features; each < layout->features + layout->feature_count;
         each++) {
        TRANSFER_NARROW(stream, feature_kind, each->kind, 0, FEATURE_KINDS - 1);
        const feature_form *form = &FEATURE_FORMS[each->kind];
        for (int i = 0; i < form->count; i++)
            TRANSFER_WITHIN(stream, each->numbers[i], form->numbers[i].low, form->numbers[i].high);
    }
}
