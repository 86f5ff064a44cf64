// A place as a course describes it: a world, and the lines that shape its land and stand solids on
// it. docs/worlds.md gives them in words.
#ifndef LANDER_WORLD_MODERN_LAYOUT_H
#define LANDER_WORLD_MODERN_LAYOUT_H

#include "base/transfer.h"
#include "world/modern/units.h"
#include "world/terrain.h"

// Snapshots and checksums hold the numbers of both, so they grow at the end.
typedef enum {
    WORLD_SEA,
    WORLD_GORGE,
    WORLD_COAST,
    WORLD_HARBOUR,
    WORLD_VOLCANO,
    WORLD_PASS,
    WORLD_KINDS
} world_kind;

typedef enum {
    FEATURE_VALLEY, // the first five shape the land
    FEATURE_RIDGE,
    FEATURE_MESA,
    FEATURE_HILL,
    FEATURE_CRATER,
    FEATURE_BLOCK,
    FEATURE_TOWER,
    FEATURE_STACK,
    FEATURE_ARCH,
    FEATURE_BRIDGE,
    FEATURE_TUNNEL,
    FEATURE_SHUTTER,
    FEATURE_VENT, // this and the next are not solid
    FEATURE_WIND,
    FEATURE_KINDS
} feature_kind;

enum { MAX_FEATURES = 128, FEATURE_NUMBERS = 7, LONGEST_LEG = 150, THOUSAND = 1000 };

// The y of the sea in every world.
enum { MODERN_SEA = 5 * TILE + 5 * TILE / 16 };

// Its numbers are those of its line, in thousandths.
typedef struct {
    feature_kind kind;
    int32_t numbers[FEATURE_NUMBERS];
} feature;

typedef struct {
    world_kind world;
    int32_t feature_count;
    feature features[MAX_FEATURES];
} place_layout;

typedef struct {
    const char *name;
    int32_t low, high; // in thousandths
} feature_number;

typedef struct {
    const char *keyword;
    int count;
    bool has_bearing; // as its last number, which may be left out
    feature_number numbers[FEATURE_NUMBERS];
} feature_form;

extern const feature_form FEATURE_FORMS[FEATURE_KINDS];

typedef struct {
    terrain land;       // before it is shaped
    int32_t plantings;  // tries at standing scenery on it
    uint8_t scenery[4]; // the codes from which that is chosen
} world_traits;

extern const char *const WORLD_NAMES[WORLD_KINDS];
extern const world_traits WORLDS[WORLD_KINDS];

// A valley or a ridge is one leg of a path.
static inline bool feature_is_leg(feature_kind kind) {
    return kind == FEATURE_VALLEY || kind == FEATURE_RIDGE;
}

// It wraps round the world.
static inline fixed from_thousandths(int32_t thousandths) {
    return (fixed)(uint32_t)((int64_t)thousandths * TILE / THOUSAND);
}

// 0 if it has none.
static inline angle feature_bearing(const feature *source) {
    const feature_form *form = &FEATURE_FORMS[source->kind];
    int64_t degrees = form->has_bearing ? source->numbers[form->count - 1] : 0;
    return (angle)(degrees * QUARTER_TURN / 90 / THOUSAND);
}

void layout_transfer(transfer *stream, place_layout *layout);

#endif
