#include "render/horizon/ground.h"

#include <stdlib.h>

enum { PAD_TILES = 8, MOST_PAD_CUTS = 8 };

static const float NEAREST_ROW = 0.125F;
static const float USUAL_SLOPE = 0.2F;
static const float THIN_STRIP = 3; // pixels
static const float PAD_STRIP = 6;
static const float FURTHEST_SURF = 80;
static const rgb SURF = {75, 100, 68};

// The last row that lies below the canvas even where the ground is at its highest.
static int first_tile_row(const ground *land, const lens *through) {
    float lowest_slope = ((float)through->height - through->horizon) / through->focal;
    for (int row = 1;; row++) {
        float z = (float)row - land->eye_z;
        if (lens_altitude(through) + ground_sag(z) < lowest_slope * z)
            return row - 1;
    }
}

static bool shows_pad(const ground *land, const lens *through, int tile_row) {
    int columns_away = abs((int8_t)(land->eye_column - PAD_TILES / 2)) - PAD_TILES;
    return ((land->eye_row + tile_row + 1) & WORLD_MASK) <= PAD_TILES &&
           (float)columns_away * through->focal < (float)tile_row * through->centre_x;
}

// A strip is drawn as if each column of pixels crossed it in a straight line, over one edge at
// most. It is cut thinner where that would show: on a very wide canvas, and at the pad's cliffs.
static int cuts_needed(const ground *land, const lens *through, int tile_row) {
    float z = (float)tile_row + 1 - land->eye_z;
    float height = through->focal / z * (land->sea_level / z + USUAL_SLOPE);
    int cuts = height > THIN_STRIP ? round_up(through->centre_x / through->focal) : 1;
    if (shows_pad(land, through, tile_row))
        return max32(cuts, (int)lesser(height / PAD_STRIP, MOST_PAD_CUTS));
    return cuts;
}

// Adds the row that ends a strip `beyond` of the way across a row of tiles.
static void add_row(ground *land, const lens *through, const air *dusk, int tile_row,
                    float beyond) {
    const world_row *tiles = &land->tables->rows[(land->eye_row + tile_row) & WORLD_MASK];
    const world_row *next = &land->tables->rows[(land->eye_row + tile_row + 1) & WORLD_MASK];
    float z = greater((float)tile_row + beyond - land->eye_z, NEAREST_ROW);
    float scale = through->focal / z;
    float span = z / through->focal;
    fixed x_step = (fixed)(span * TILE);
    fixed half_row = (fixed)((int64_t)x_step * (through->width - 1) / 2);
    air_sample seen = air_at(dusk, (float)tile_row + 1 - land->eye_z);
    float half_pixel = USUAL_SLOPE * span / 2; // as a change of depth
    float surf = seen.clarity * smoothstep(FURTHEST_SURF, 0, z);
    int light = (int)(LEVEL * (seen.light - DIMMEST_LIGHT));
    land->rows[land->row_count++] = (ground_row){
        .scale = scale,
        .span = span,
        .fine_scale = scale / TILE,
        .x = wrap_sub(through->eye.x, wrap_add(TILE / 2, half_row)),
        .x_step = x_step,
        .sea_y = through->horizon + (land->sea_level + ground_sag(z)) * scale,
        .beyond = beyond,
        .corners = beyond < 1 ? tiles->depth : next->depth,
        .next_corners = next->depth,
        .tiles = tiles,
        .light = pixel_of(light, light, light),
        .haze = pixel_from(seen.haze),
        .surf = pixel_from(rgb_times(SURF, surf)),
        .clarity = weight_from(seen.clarity),
        .dry_above = -half_pixel,
        .calm_below = half_pixel + (surf > 0 ? SURF_DEPTH : 0),
    };
}

void ground_lay(ground *land, const world_tables *tables, const lens *through, const air *dusk) {
    fixed x = wrap_sub(through->eye.x, TILE / 2);
    land->tables = tables;
    land->eye_column = (int)tile_index(x);
    land->eye_row = (int)tile_index(through->eye.z);
    land->eye_x = in_tiles(x & (TILE - 1));
    land->eye_z = in_tiles(through->eye.z & (TILE - 1));
    land->sea_level = through->sea_level + lens_altitude(through);

    int first = land->first_tile_row = first_tile_row(land, through);
    int last = max32((int)(dusk->far + land->eye_z), first);
    land->tile_row_count = last - first + 1;
    land->row_count = 0;
    land->row_at[0] = 0;
    add_row(land, through, dusk, first, 0);
    for (int row = first; row < last; row++) {
        int spare = MAX_ROWS - land->row_count - (last - row);
        int cuts = min32(cuts_needed(land, through, row), 1 + spare);
        for (int cut = 1; cut <= cuts; cut++)
            add_row(land, through, dusk, row, (float)cut / (float)cuts);
        land->row_at[row + 1 - first] = (uint16_t)(land->row_count - 1);
    }
}
