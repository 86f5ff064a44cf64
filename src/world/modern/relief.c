#include "world/modern/relief.h"

#include <string.h>

// Here lengths are in 256ths of a tile, so that 16 bits wrap as the world does, and heights are
// over the sea. Slopes are in tenths.
enum { UNIT = 256, UNIT_BITS = 16, LOWEST = -2 * UNIT, HIGHEST = 222 * UNIT / 16 };
enum { CLIFF = 24, FLANK = 11, BOWL = 13, CONE = 5, BANK = 6, SKIRT = 20 };

// A feature that shapes the land. It is measured from a line, which for most is only a point.
typedef struct {
    feature_kind kind;
    int32_t x, z, half_x, half_z; // the line's middle, and the way from there to one end
    int32_t radius, level, floor;
    int32_t reach; // beyond which it changes nothing
} shaping;

static int32_t in_units(int32_t thousandths) {
    return (int32_t)((int64_t)thousandths * UNIT / THOUSAND);
}

static shaping shaping_of(const feature *source) {
    int32_t n[FEATURE_NUMBERS];
    for (int i = 0; i < FEATURE_NUMBERS; i++)
        n[i] = in_units(source->numbers[i]);
    shaping shape = {source->kind, n[0], n[1], .radius = n[2], .level = n[3], .floor = n[4]};
    if (feature_is_leg(source->kind))
        shape =
            (shaping){source->kind,      (n[2] + n[4]) / 2,  (n[3] + n[5]) / 2, (n[4] - n[2]) / 2,
                      (n[5] - n[3]) / 2, .radius = n[0] / 2, .level = n[1]};
    static const int32_t FOOT[] = {[FEATURE_VALLEY] = 11,
                                   [FEATURE_RIDGE] = 23,
                                   [FEATURE_MESA] = 11,
                                   [FEATURE_HILL] = 0,
                                   [FEATURE_CRATER] = 50};
    shape.reach = shape.radius + FOOT[source->kind] * UNIT;
    return shape;
}

static int32_t distance_from(const shaping *shape, int32_t x, int32_t z) {
    int64_t square =
        (int64_t)shape->half_x * shape->half_x + (int64_t)shape->half_z * shape->half_z;
    if (square > 0) {
        int64_t along = (int64_t)x * shape->half_x + (int64_t)z * shape->half_z;
        int32_t share = along >= square
                            ? ENTIRE
                            : (int32_t)(along <= -square ? -ENTIRE : along * ENTIRE / square);
        x -= portion(shape->half_x, share);
        z -= portion(shape->half_z, share);
    }
    return (int32_t)whole_root((uint32_t)x * (uint32_t)x + (uint32_t)z * (uint32_t)z);
}

// From about two thirds to four thirds, as a share. It makes slopes into buttresses and gullies.
static int32_t roughness(int x, int z) {
    angle first = (angle)(29 * x + 13 * z) << TILE_BITS;
    angle second = (angle)(37 * z - 19 * x) << TILE_BITS;
    return ENTIRE + (sine(first) / 2 + sine(second) / 2) / (INT32_MAX / ENTIRE) / 3;
}

static int32_t shaped(const shaping *shape, int32_t height, int32_t distance, int32_t rough) {
    int32_t beyond = portion(max32(distance - shape->radius, 0), rough);
    int32_t within = max32(shape->radius - distance, 0);
    switch (shape->kind) {
    case FEATURE_VALLEY: return min32(height, shape->level + beyond * CLIFF / 10);
    case FEATURE_RIDGE: return max32(height, shape->level - beyond * FLANK / 10);
    case FEATURE_MESA:
        return clamp32(height, shape->level - beyond * CLIFF / 10,
                       shape->level + beyond * CLIFF / 10);
    case FEATURE_HILL: {
        int32_t near = (int32_t)((int64_t)within * ENTIRE / shape->radius);
        int32_t share = portion(portion(near, near), 3 * ENTIRE - 2 * near);
        return max32(height, closed_on(height, shape->level, share));
    }
    default:
        return within > 0 ? max32(shape->floor, shape->level - portion(within, rough) * BOWL / 10)
                          : max32(height, shape->level - beyond * CONE / 10);
    }
}

// Whatever else is there, the land comes to meet the pad.
static int32_t round_pad(const terrain *land, int32_t height, int x, int z) {
    int last = land->pad_size / TILE - 1;
    int32_t level = (land->sea_level - land->pad_level) >> UNIT_BITS;
    int32_t across = max32((int32_t)magnitude((int8_t)x * 2 - last) - last, 0) * UNIT / 2;
    int32_t ahead = max32((int32_t)magnitude((int8_t)z * 2 - last) - last, 0) * UNIT / 2;
    int32_t apart = max32(across, ahead) + min32(across, ahead) / 2;
    return clamp32(height, level - apart * SKIRT / 10, level + apart * BANK / 10);
}

static int32_t offset_of(int32_t place, int32_t middle) {
    return (int16_t)(place - middle);
}

static bool reaches(const shaping *shape, int32_t offset, int32_t half) {
    return magnitude(offset) <= magnitude(half) + (uint32_t)shape->reach;
}

void relief_row(const place_layout *layout, int x, int z, int count, int stride, uint8_t *levels) {
    const terrain *land = &WORLDS[layout->world].land;
    shaping shapes[MAX_FEATURES];
    shaping *end = shapes;
    for (int32_t i = 0; i < layout->feature_count; i++) {
        if (layout->features[i].kind >= FEATURE_BLOCK)
            continue;
        *end = shaping_of(&layout->features[i]);
        end += reaches(end, offset_of(z * UNIT, end->z), end->half_z);
    }
    for (int i = 0; i < count; i++, x += stride) {
        fixed bed = terrain_bed(land, wrap_shift_left(x, TILE_BITS) + TILE / 2,
                                wrap_shift_left(z, TILE_BITS));
        int32_t height = (land->sea_level - bed) >> UNIT_BITS;
        int32_t rough = roughness(x, z);
        for (const shaping *shape = shapes; shape < end; shape++) {
            int32_t across = offset_of(x * UNIT + UNIT / 2, shape->x);
            if (reaches(shape, across, shape->half_x))
                height = shaped(shape, height,
                                distance_from(shape, across, offset_of(z * UNIT, shape->z)), rough);
        }
        height = clamp32(round_pad(land, height, x, z), LOWEST, HIGHEST);
        levels[i] = (uint8_t)((height - LOWEST + 8) / 16);
    }
}

static uint32_t identity_of(const place_layout *layout) {
    uint32_t crc = 0;
    layout_transfer(&(transfer){.crc = &crc}, (place_layout *)layout);
    return crc | 1; // 0 stands for no relief
}

void relief_build(relief *land, const place_layout *layout) {
    land->identity = identity_of(layout);
    land->world = layout->world;
    for (int z = 0; z < LANDER_WORLD_TILES; z++)
        relief_row(layout, 0, z, LANDER_WORLD_TILES, 1, land->levels[z]);
}

// Building again only what an edit has touched.

static bool touches_patch(const feature *source, int column, int row) {
    const int32_t half = PATCH_TILES * UNIT / 2;
    if (source->kind >= FEATURE_BLOCK)
        return false;
    shaping shape = shaping_of(source);
    shape.reach += half;
    return reaches(&shape, offset_of((2 * column + 1) * half, shape.x), shape.half_x) &&
           reaches(&shape, offset_of((2 * row + 1) * half, shape.z), shape.half_z);
}

static void note_features(relief_repairs *repairs, const feature *first, const feature *end) {
    for (int i = 0; i < PATCHES_ACROSS * PATCHES_ACROSS; i++) {
        bool *is_stale = &repairs->is_stale[i / PATCHES_ACROSS][i % PATCHES_ACROSS];
        for (const feature *each = first; each < end && !*is_stale; each++) {
            *is_stale = touches_patch(each, i % PATCHES_ACROSS, i / PATCHES_ACROSS);
            repairs->count += *is_stale;
        }
    }
}

// What the two have in common at either end has not changed.
void relief_note_changes(relief_repairs *repairs, const place_layout *before,
                         const place_layout *after) {
    const feature *old = before->features;
    const feature *new = after->features;
    int32_t old_end = before->feature_count;
    int32_t new_end = after->feature_count;
    int32_t first = 0;
    while (first < min32(old_end, new_end) && memcmp(old + first, new + first, sizeof *old) == 0)
        first++;
    for (; first < min32(old_end, new_end); old_end--, new_end--)
        if (memcmp(old + old_end - 1, new + new_end - 1, sizeof *old) != 0)
            break;
    note_features(repairs, old + first, old + old_end);
    note_features(repairs, new + first, new + new_end);
}

static int nearest_stale(const relief_repairs *repairs, vec3 place) {
    int nearest = 0;
    int32_t least = INT32_MAX;
    for (int i = 0; i < PATCHES_ACROSS * PATCHES_ACROSS; i++) {
        int column = i % PATCHES_ACROSS;
        int row = i / PATCHES_ACROSS;
        int32_t across = offset_of((2 * column + 1) * PATCH_TILES * UNIT / 2, place.x >> UNIT_BITS);
        int32_t ahead = offset_of((2 * row + 1) * PATCH_TILES * UNIT / 2, place.z >> UNIT_BITS);
        int32_t distance = (int32_t)(magnitude(across) + magnitude(ahead));
        if (repairs->is_stale[row][column] && distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

void relief_repair(relief *land, const place_layout *layout, relief_repairs *repairs, vec3 place,
                   int32_t effort) {
    enum { BARE_EFFORT = 6 }; // of a corner with no shaping
    for (; repairs->count > 0 && effort > 0; repairs->count--) {
        int patch = nearest_stale(repairs, place);
        int column = patch % PATCHES_ACROSS;
        int row = patch / PATCHES_ACROSS;
        place_layout near = {.world = layout->world};
        for (int32_t i = 0; i < layout->feature_count; i++)
            if (touches_patch(&layout->features[i], column, row))
                near.features[near.feature_count++] = layout->features[i];
        int x = column * PATCH_TILES;
        for (int z = row * PATCH_TILES; z < (row + 1) * PATCH_TILES; z++)
            relief_row(&near, x, z, PATCH_TILES, 1, land->levels[z] + x);
        repairs->is_stale[row][column] = false;
        effort -= PATCH_TILES * PATCH_TILES * (BARE_EFFORT + near.feature_count);
    }
    land->identity = identity_of(layout) + 2 * (uint32_t)repairs->count;
}

// `x` counts from a corner. `near` and `far` each have the levels on its left and its right.
static fixed altitude_between(const uint8_t near[2], const uint8_t far[2], fixed x, fixed z) {
    int32_t across = (x & (TILE - 1)) / (TILE / ENTIRE);
    fixed height = closed_on(closed_on(near[0] * RELIEF_STEP, near[1] * RELIEF_STEP, across),
                             closed_on(far[0] * RELIEF_STEP, far[1] * RELIEF_STEP, across),
                             (z & (TILE - 1)) / (TILE / ENTIRE));
    return MODERN_SEA - max32(height - RELIEF_SEA * RELIEF_STEP, 0);
}

fixed relief_altitude(const relief *land, fixed x, fixed z) {
    x = wrap_sub(x, TILE / 2);
    uint8_t left = (uint8_t)tile_index(x);
    uint8_t right = (uint8_t)(left + 1);
    const uint8_t *near = land->levels[tile_index(z)];
    const uint8_t *far = land->levels[(uint8_t)(tile_index(z) + 1)];
    return altitude_between((uint8_t[]){near[left], near[right]},
                            (uint8_t[]){far[left], far[right]}, x, z);
}

fixed layout_altitude(const place_layout *layout, fixed x, fixed z) {
    uint8_t rows[2][2];
    x = wrap_sub(x, TILE / 2);
    for (int i = 0; i < 2; i++)
        relief_row(layout, (int)tile_index(x), (int)tile_index(z) + i, 2, 1, rows[i]);
    return altitude_between(rows[0], rows[1], x, z);
}

bool relief_hides(const relief *land, vec3 eye, vec3 place, fixed spared) {
    enum { LOOKS = 64 };
    for (int32_t i = 1; i < LOOKS; i++) {
        vec3 way = vec_portion(vec_sub(place, eye), i * (ENTIRE / LOOKS));
        vec3 spot = vec_add(eye, way);
        if (spot.y > relief_altitude(land, spot.x, spot.z) && level_size(way) > spared)
            return true;
    }
    return false;
}
