// Finds the trees, buildings and ruins in view.
#include <string.h>

#include "render/horizon/stage.h"

static const float FURTHEST_SCENERY = 128;
static const float NEAREST_SCENERY = 6;

// Most of the map is empty, so it is passed over eight cells at a time.
static int next_occupied(const uint8_t *cells, int column, int last) {
    for (; column <= last; column = (column | 7) + 1) {
        uint64_t eight;
        memcpy(&eight, &cells[column & WORLD_MASK & ~7], sizeof eight);
        for (int at = column; eight != UINT64_MAX && at <= (column | 7); at++)
            if (cells[at & WORLD_MASK] != UINT8_MAX)
                return at;
    }
    return column;
}

// How far any scenery reaches from its foot, to the side or in depth.
static float widest_reach(const stage *set) {
    float widest = 1; // for smoke
    for (int id = LANDER_SHAPE_SMALL_TREE; id < LANDER_SHAPE_COUNT; id++) {
        extent of = set->extents[id];
        widest = greater(widest,
                         greater(fabsf(of.middle.x) + of.reach.x, fabsf(of.middle.z) + of.reach.z));
    }
    return widest;
}

enum { SMOULDER_PUFFS = 6, SMOULDER_TICKS = 64 };

static void add_smoulder(stage *set, point foot, uint32_t seed, float opacity) {
    bounds clear = set->scene->smokeless;
    float outside =
        greater(foot.z - clear.high.z, greater(foot.x - clear.high.x, clear.low.x - foot.x));
    opacity *= smoothstep(-1, 3, outside);
    for (uint32_t i = 0; i < SMOULDER_PUFFS && opacity > 0; i++) {
        uint32_t luck = scramble(seed * SMOULDER_PUFFS + i);
        float laps = set->scene->time / SMOULDER_TICKS + chance(scramble(seed), 0) +
                     (float)i / SMOULDER_PUFFS;
        float age = laps - (float)(int)laps;
        point middle = {foot.x + age * age * mix(0.3F, 0.9F, chance(luck, 0)),
                        foot.y - mix(0.5F, 3, age), foot.z};
        float grey = mix(95, 150, chance(luck, 1));
        stage_add_puff(
            set, &(scene_particle){middle,
                                   {0, 0.1F, 0},
                                   .radius = mix(0.2F, 0.55F, age),
                                   .mist = 1,
                                   .body = {grey, grey, grey + 8},
                                   .opacity = 0.6F * opacity * lesser(8 * age, 1) * (1 - age)});
    }
}

static void add_row(stage *set, int tile_row, float margin, float opacity) {
    const ground *land = &set->land;
    int row = (land->eye_row + tile_row) & WORLD_MASK;
    const uint8_t *cells = &set->scene->scenery_map[row * LANDER_WORLD_TILES];
    float z = (float)tile_row - land->eye_z;
    int reach = round_up((z + margin) * set->through.centre_x / set->through.focal + margin) + 1;
    int last = land->eye_column + reach;
    for (int column = next_occupied(cells, land->eye_column - reach, last); column <= last;
         column = next_occupied(cells, column + 1, last)) {
        int cell = column & WORLD_MASK;
        float depth = land->tables->rows[row].depth[cell];
        const scenery_kind *kind = &set->scene->scenery[cells[cell]];
        if (depth >= 0 || !kind->model)
            continue;
        point foot = {(float)(column - land->eye_column) - land->eye_x, land->sea_level + depth, z};
        stage_add_shape(set,
                        &(scene_mesh){kind->model,
                                      {foot, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
                                      opacity,
                                      .flags = kind->casts_shadow ? MESH_CASTS_SHADOW : 0},
                        true);
        if (kind->smoulders)
            add_smoulder(set, foot, (uint32_t)(row * LANDER_WORLD_TILES + cell), opacity);
    }
}

void stage_add_scenery(stage *set, int distance) {
    float end = lesser(FURTHEST_SCENERY, 0.9F * (float)distance) + set->dusk.altitude;
    float start =
        greater(NEAREST_SCENERY, (float)(set->land.first_tile_row - LANDER_MAX_SHAPE_RADIUS));
    float margin = widest_reach(set);
    for (int row = (int)start; (float)row < end + 1; row++)
        add_row(set, row, margin, smoothstep(end, 0.6F * end, (float)row - set->land.eye_z));
}
