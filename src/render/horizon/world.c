#include "render/horizon/world.h"

#include <string.h>

// The limits of a depth, such that the difference of two still fits 16 bits.
static const float LEAST_DEPTH = -13.9F;
static const float GREATEST_DEPTH = 2;

static const float RELIEF = 1.7F; // slopes are lit as if they were this much steeper
static const float HIGHEST_TOWN = 4;
enum { QUAY = 3 }; // tiles wide
static const rgb SAND = {216, 196, 132};
static const rgb TARMAC = {112, 116, 126};

static fixed bed(const world_tables *world, int x, int z) {
    return world->beds[z & WORLD_MASK][x & WORLD_MASK];
}

static float depth_of(const world_tables *world, int x, int z) {
    return clamp(in_tiles(bed(world, x, z) - world->land.sea_level), LEAST_DEPTH, GREATEST_DEPTH);
}

static rgb banded(const uint32_t bands[PALETTE_BANDS], float height) {
    float place = clamp(height / 2, 0, PALETTE_BANDS - 1.001F);
    return rgb_mix(rgb_from(bands[(int)place]), rgb_from(bands[(int)place + 1]),
                   place - (float)(int)place);
}

static bool is_on_pad(const world_tables *world, int x, int z) {
    return max32(x, z) < world->land.pad_size / TILE - 1;
}

// A town is a grid of streets round greens and squares, with a quay wherever water is near.
static bool is_paved(const world_tables *world, int x, int z) {
    enum { PLOT = 16, STREET = 2 };
    bool is_quay = false;
    for (int i = 0; i < 9; i++)
        is_quay |= depth_of(world, x + (i % 3 - 1) * QUAY, z + (i / 3 - 1) * QUAY) > 0;
    return is_quay || x % PLOT < STREET || z % PLOT < STREET ||
           chance(scramble((uint32_t)(z / PLOT * PLOT + x / PLOT)), 0) < 0.2F;
}

// Lava winds along the lines where some waves cancel. This is 1 there, and 0 a few tiles away.
static float lava_heat(int x, int z) {
    const float turn = 2 * HALF_TURN / WORLD_TILES; // so that the waves wrap with the world
    float sum = sinf(turn * (float)(5 * x + 2 * z)) + sinf(turn * (float)(6 * z - 3 * x)) +
                0.35F * sinf(turn * (float)(11 * x + 13 * z));
    return smoothstep(0.6F, 0, fabsf(sum));
}

// The flows are cold, since only a vent's lava burns: black glass, with a few embers that shine by
// their own light. They keep off cliffs.
static rgb with_lava(const world_tables *world, rgb lit, point normal, int x, int z) {
    static const rgb GLASS = {34, 26, 38}, EMBER = {128, 34, 26};
    float heat = lava_heat(x, z) * smoothstep(0, -0.6F, depth_of(world, x, z)) *
                 smoothstep(0.6F, 0.85F, -normal.y);
    float ember = heat * heat * chance(scramble((uint32_t)(z * WORLD_TILES + x)), 2);
    return rgb_mix(lit, rgb_mix(GLASS, EMBER, ember), smoothstep(0, 0.7F, heat));
}

// A relief is coloured by its height and its slope, and then each tile gets a shade of its own.
static rgb relief_colour(const world_tables *world, int x, int z) {
    const land_palette *palette = world->palette;
    if (is_on_pad(world, x, z))
        return rgb_times(TARMAC, (x + z) % 2 ? 1 : 1.07F);
    float rising = depth_of(world, x + 1, z + 1) - depth_of(world, x, z);
    float falling = depth_of(world, x + 1, z) - depth_of(world, x, z + 1);
    float height = -depth_of(world, x, z) - rising / 2;
    float steepness = smoothstep(0.7F, 1.5F, flat_length((flat){rising, falling}));
    uint32_t dice = scramble((uint32_t)(z * WORLD_TILES + x));
    rgb level = rgb_mix(banded(palette->flat, height), rgb_from(palette->fleck),
                        chance(dice, 1) > 0.8F ? chance(dice, 2) : 0);
    if (palette->paving && height < HIGHEST_TOWN && is_paved(world, x, z))
        level = rgb_from(palette->paving);
    level = rgb_mix(level, rgb_from(palette->shore), smoothstep(0.5F, 0.1F, height));
    return rgb_times(rgb_mix(level, banded(palette->steep, height), steepness),
                     mix(0.86F, 1.06F, chance(dice, 0)));
}

// The patchwork is the classic one, as it looks half-way up the classic window.
static rgb own_colour(const world_tables *world, int x, int z) {
    fixed here = bed(world, x + 1, z);
    if (here == world->land.pad_level)
        return rgb_times(TARMAC, (x + z) % 2 ? 1 : 1.07F);
    tile_tint tint = patchwork_tint(&world->land, here);
    rgb levels = {(float)tint.red + 3.8F, (float)tint.green + 3.8F, (float)tint.blue + 3.2F};
    float depth = (depth_of(world, x, z) + depth_of(world, x + 1, z + 1)) / 2;
    return rgb_mix(rgb_times(levels, 17), SAND, 0.75F * smoothstep(-0.28F, 0, depth));
}

static point tile_normal(const world_tables *world, int x, int z) {
    float rising = depth_of(world, x + 1, z + 1) - depth_of(world, x, z);
    float falling = depth_of(world, x + 1, z) - depth_of(world, x, z + 1);
    return point_unit((point){rising + falling, -2 / RELIEF, rising - falling});
}

// Writes a tile's colour into the tables of all four facings. See facing_turn: where that negates
// a coordinate, tile n becomes tile -n - 1, which is ~n.
static void spread_colour(world_tables *world, int level, int x, int z) {
    const uint8_t *colour = world->colours[level_row(level, z)][x];
    int red = min32((colour[RED] + 4) >> 3, 31);
    int green = min32((colour[GREEN] + 2) >> 2, 63);
    int blue = min32((colour[BLUE] + 4) >> 3, 31);
    const int columns[FACINGS] = {x, ~z, ~x, z};
    const int rows[FACINGS] = {z, x, ~z, ~x};
    int size = WORLD_TILES >> level;
    for (int facing = 0; facing < FACINGS; facing++) {
        world_row *row = &world->rows[facing][level_row(level, rows[facing])];
        for (int column = columns[facing] & (size - 1); column < WORLD_PITCH; column += size)
            row->colour[column] = (uint16_t)(red << 11 | green << 5 | blue);
    }
}

static void colour_tile(world_tables *world, const lighting *light, int x, int z) {
    rgb own = world->palette ? relief_colour(world, x, z) : own_colour(world, x, z);
    int tint = world->tint_map[z * WORLD_TILES + x] % SCENE_TINTS;
    if (tint)
        own = rgb_mix(own, world->tints[tint].colour, world->tints[tint].amount);
    point normal = tile_normal(world, x, z);
    rgb lit = rgb_lit(own, light_on(light, normal));
    if (world->palette && world->palette->has_lava && !tint && !is_on_pad(world, x, z))
        lit = with_lava(world, lit, normal, x, z);
    rgb16 stored = rgb16_from(rgb_times(lit, (float)WHOLE / (float)world->exposure));
    for (int c = 0; c < CHANNELS; c++)
        world->colours[z][x][c] = (uint8_t)stored.channel[c];
    spread_colour(world, 0, x, z);
}

// A tile of a coarser level has the mean colour of the four that it stands for.
static void blend_tile(world_tables *world, int level, int x, int z) {
    for (int c = 0; c < CHANNELS; c++) {
        int sum = 2;
        for (int i = 0; i < 4; i++)
            sum += world->colours[level_row(level - 1, 2 * z + i / 2)][2 * x + i % 2][c];
        world->colours[level_row(level, z)][x][c] = (uint8_t)(sum / 4);
    }
    spread_colour(world, level, x, z);
}

static void colour_all(world_tables *world) {
    lighting light = lighting_of(world->day);
    rgb brightest = light_on(&light, light.sunwards);
    world->exposure = weight_from(greater(brightest.green, brightest.blue) / 255);
    for (int i = 0; i < WORLD_TILES * WORLD_TILES; i++)
        colour_tile(world, &light, i % WORLD_TILES, i / WORLD_TILES);
    for (int level = 1; level < WORLD_LEVELS; level++)
        for (int z = 0; z < WORLD_TILES >> level; z++)
            for (int x = 0; x < WORLD_TILES >> level; x++)
                blend_tile(world, level, x, z);
}

static void shape_row(world_tables *world, int level, int row) {
    for (int column = 0; column < WORLD_PITCH; column++) {
        int across = column << level;
        int along = row << level;
        const int xs[FACINGS] = {across, along, -across, -along};
        const int zs[FACINGS] = {along, -across, -along, across};
        for (int facing = 0; facing < FACINGS; facing++)
            world->rows[facing][level_row(level, row)].depth[column] =
                (int16_t)round_down(depth_of(world, xs[facing], zs[facing]) * DEPTH_UNITS + 0.5F);
    }
}

static void shape_all(world_tables *world, const relief *shaped) {
    world->peak = 0;
    for (int z = 0; z < WORLD_TILES; z++) {
        for (int x = 0; x < WORLD_TILES; x++) {
            world->beds[z][x] =
                shaped ? relief_bed(shaped, x, z)
                       : terrain_bed(&world->land, wrap_shift_left(x, TILE_BITS) + TILE / 2,
                                     wrap_shift_left(z, TILE_BITS));
            world->peak = greater(world->peak, -depth_of(world, x, z));
        }
    }
    for (int level = 0; level < WORLD_LEVELS; level++)
        for (int row = 0; row < WORLD_TILES >> level; row++)
            shape_row(world, level, row);
}

// The reverse of shape_row, for one corner.
static void spread_depth(world_tables *world, int x, int z) {
    const int acrosses[FACINGS] = {x, -z, -x, z};
    const int alongs[FACINGS] = {z, x, -z, -x};
    int16_t depth = (int16_t)round_down(depth_of(world, x, z) * DEPTH_UNITS + 0.5F);
    for (int level = 0; level < WORLD_LEVELS && (x | z) % (1 << level) == 0; level++) {
        for (int facing = 0; facing < FACINGS; facing++) {
            int along = (alongs[facing] & WORLD_MASK) >> level;
            for (int column = (acrosses[facing] & WORLD_MASK) >> level; column < WORLD_PITCH;
                 column += WORLD_TILES >> level)
                world->rows[facing][level_row(level, along)].depth[column] = depth;
        }
    }
}

// Takes in a relief that differs in only some corners, as it does from frame to frame of an edit.
static void reshape(world_tables *world, const relief *shaped) {
    enum { SQUARE = 1 << (WORLD_LEVELS - 1), SQUARES = WORLD_TILES / SQUARE };
    bool is_stale[SQUARES][SQUARES] = {{false}};
    fixed highest = world->land.sea_level;
    for (int z = 0; z < WORLD_TILES; z++) {
        for (int x = 0; x < WORLD_TILES; x++) {
            fixed wanted = relief_bed(shaped, x, z);
            highest = min32(highest, wanted);
            if (wanted == world->beds[z][x])
                continue;
            world->beds[z][x] = wanted;
            spread_depth(world, x, z);
            for (int i = 0; i < 4; i++) // the furthest tiles whose colour it bears on
                is_stale[((z + (i / 2 * 2 - 1) * QUAY) & WORLD_MASK) / SQUARE]
                        [((x + (i % 2 * 2 - 1) * QUAY) & WORLD_MASK) / SQUARE] = true;
        }
    }
    world->peak = lesser(in_tiles(world->land.sea_level - highest), -LEAST_DEPTH);
    lighting light = lighting_of(world->day);
    for (int square = 0; square < SQUARES * SQUARES; square++) {
        int column = square % SQUARES;
        int row = square / SQUARES;
        for (int level = 0; level < WORLD_LEVELS && is_stale[row][column]; level++) {
            int size = SQUARE >> level;
            for (int i = 0; i < size * size; i++) {
                if (level == 0)
                    colour_tile(world, &light, column * size + i % size, row * size + i / size);
                else
                    blend_tile(world, level, column * size + i % size, row * size + i / size);
            }
        }
    }
}

// Returns a bit for each tint that is not what it was.
static unsigned take_tints(world_tables *world, const scene_tint tints[SCENE_TINTS]) {
    unsigned changed = 0;
    for (int i = 1; i < SCENE_TINTS; i++) {
        scene_tint old = world->tints[i];
        rgb colour = tints[i].colour;
        if (old.amount != tints[i].amount || old.colour.red != colour.red ||
            old.colour.green != colour.green || old.colour.blue != colour.blue)
            changed |= 1U << i;
        world->tints[i] = tints[i];
    }
    return changed;
}

static void retint_row(world_tables *world, int z, const uint8_t *wanted, unsigned changed_tints) {
    uint8_t *kept = &world->tint_map[z * WORLD_TILES];
    uint64_t differences = changed_tints;
    for (int x = 0; x < WORLD_TILES; x += 8) {
        uint64_t old, new;
        memcpy(&old, &kept[x], sizeof old);
        memcpy(&new, &wanted[x], sizeof new);
        differences |= old ^ new;
    }
    if (!differences)
        return;
    lighting light = lighting_of(world->day);
    for (int x = 0; x < WORLD_TILES; x++) {
        if (kept[x] == wanted[x] && !(changed_tints >> kept[x] % SCENE_TINTS & 1))
            continue;
        kept[x] = wanted[x];
        colour_tile(world, &light, x, z);
        for (int level = 1; level < WORLD_LEVELS; level++)
            blend_tile(world, level, x >> level, z >> level);
    }
}

void world_update(world_tables *world, const render_scene *scene) {
    static const uint8_t UNTINTED[WORLD_TILES];
    const daylight *day = daylight_of(scene->sky);
    uint32_t identity = scene->relief ? scene->relief->identity : 0;
    bool is_same_world = world->day && memcmp(&world->land, scene->land, sizeof world->land) == 0;
    if (is_same_world && identity && world->relief_identity && identity != world->relief_identity &&
        world->palette == scene->palette) {
        reshape(world, scene->relief);
        world->relief_identity = identity;
    }
    bool is_new_land = !is_same_world || world->relief_identity != identity;
    if (is_new_land) {
        world->land = *scene->land;
        world->relief_identity = identity;
        world->palette = scene->palette;
        shape_all(world, scene->relief);
    }
    if (is_new_land || world->day != day) {
        world->day = day;
        memset(world->tints, 0, sizeof world->tints);
        memset(world->tint_map, 0, sizeof world->tint_map);
        colour_all(world);
    }
    unsigned changed_tints = take_tints(world, scene->tints);
    for (int z = 0; z < WORLD_TILES; z++)
        retint_row(world, z, scene->tint_map ? &scene->tint_map[z * WORLD_TILES] : UNTINTED,
                   changed_tints);
}

float world_depth(const world_tables *world, flat place) {
    int column = round_down(place.x);
    int row = round_down(place.z);
    const int16_t *near = &world->rows[0][row & WORLD_MASK].depth[column & WORLD_MASK];
    const int16_t *far = &world->rows[0][(row + 1) & WORLD_MASK].depth[column & WORLD_MASK];
    float across = place.x - (float)column;
    return mix(mix(near[0], near[1], across), mix(far[0], far[1], across), place.z - (float)row) /
           DEPTH_UNITS;
}

// Where the eye of one picture stands, and how far it sees.

static const float HAZE_FROM = 24;
static const float HIGHEST_EYE = 128;

static float in_corners(fixed place) {
    return (float)((uint32_t)place >> 8) * 0x1p-16F;
}

// The higher the eye, the further it sees, so that there is always ground in sight.
viewpoint view_for(int width, int height, const render_scene *scene, const world_tables *world,
                   int distance) {
    vec3 eye = scene->camera.eye;
    float altitude = clamp(-in_tiles(eye.y), 0, HIGHEST_EYE);
    return (viewpoint){
        .lens = lens_for(width, height, &scene->camera),
        .world = world,
        .eye = {in_corners(wrap_sub(eye.x, TILE / 2)), in_corners(eye.z)},
        .sea_level = in_tiles(scene->land->sea_level) - in_tiles(eye.y),
        .altitude = altitude,
        .clearing = scene->camera.clearing,
        .sag = scene->camera.sag,
        .clear_until = lesser(HAZE_FROM, (float)distance / 2) + 1.5F * altitude,
        .far = (float)distance + 3 * altitude,
    };
}

float view_clarity(const viewpoint *view, point seen) {
    float distance = lesser(flat_length((flat){seen.x, seen.z}), MOST_OBLIQUE * seen.z);
    float openness = saturate(view_openness(view, distance));
    return openness * openness;
}
