#include "app/hud/shaded_land.h"

#include <stdlib.h>
#include <string.h>

#include "base/crc.h"
#include "render/describe/describe.h"

enum { MOST_SAMPLES = LANDER_WORLD_TILES, TAPS = 3, BAND_LEVELS = 2 * TILE / RELIEF_STEP };

static const uint32_t DEEP = 0x103478, SHALLOW = 0x38A0C8, SURF = 0xA8DCE8, FADED = 0x161C34;

// Heights are in a relief's levels, and slopes in levels to a tile.
static const float SHOAL = 6, SHORE_HEIGHT = 7, GENTLE = 8, STEEP = 26;

static const float ROUTE_SPACING = 12, FADING_FROM = 24, FADED_AT = 38; // tiles

void map_frame_follow(map_frame *shown, flat place) {
    int count = shown->route_count;
    if (shown->span > 1.25F * LANDER_WORLD_TILES && count < MOST_ROUTE_PLACES &&
        (count == 0 || flat_length(flat_sub(place, shown->route[count - 1])) >= ROUTE_SPACING))
        shown->route[shown->route_count++] = place;
}

// A route that is too long to hold fades nothing.
float map_frame_fade(const map_frame *shown, flat place) {
    float least = shown->route_count % MOST_ROUTE_PLACES == 0 ? 0 : INFINITY;
    for (int i = 0; i < shown->route_count; i++) {
        flat way = flat_sub(place, shown->route[i]);
        least = lesser(least, flat_dot(way, way));
    }
    return smoothstep(FADING_FROM * FADING_FROM, FADED_AT * FADED_AT, least);
}

static void sample_row(land_source land, int x, int z, int count, int stride, uint8_t *levels) {
    if (land.layout) {
        relief_row(land.layout, x, z, count, stride, levels);
        return;
    }
    for (int i = 0; i < count; i++, x += stride) {
        fixed bed = land.built ? relief_bed(land.built, x, z)
                               : terrain_bed(land.natural, wrap_shift_left(x, TILE_BITS),
                                             wrap_shift_left(z, TILE_BITS));
        fixed sea = land.built ? MODERN_SEA : land.natural->sea_level;
        levels[i] = (uint8_t)clamp32((sea - bed) / RELIEF_STEP + RELIEF_SEA, 0, UINT8_MAX);
    }
}

typedef struct {
    float value, slope;
} spline_point;

// A quadratic B-spline, `along` the way from the middle of the first two values to that of the last
// two. Unlike straight lines between them, it leaves no corners in a coast and no facets in a hill.
static spline_point spline(float a, float b, float c, float along) {
    float slope = mix(b - a, c - b, along);
    return (spline_point){(a + b + along * (b - a + slope)) / 2, slope};
}

static uint32_t blended(uint32_t under, uint32_t over, float share) {
    return pixel_blend(under, over, (uint32_t)(int)(256 * saturate(share)));
}

static uint32_t band_colour(const uint32_t bands[PALETTE_BANDS], float height) {
    float band = clamp(height / BAND_LEVELS, 0, PALETTE_BANDS - 1.01F);
    return blended(bands[(int)band], bands[(int)band + 1], band - (float)(int)band);
}

// `rise` is to the east and the south, and `pixel` is in tiles.
static uint32_t colour_of(const land_palette *palette, float height, flat rise, float pixel) {
    static const uint32_t SHADE = 0x141430, SUNLIGHT = 0xFFF4DC, FIRELIGHT = 0xA03818;
    static const float LOWLAND_SHADE = 0.3F, UPLAND = 300, SURF_TILES = 1.1F;
    float slope = flat_length(rise) + 0.01F;
    float inland = height / slope; // in tiles, if the slope were to go on
    uint32_t sea = blended(blended(SHALLOW, DEEP, 1 - 1 / (1 - lesser(height, 0) / SHOAL)), SURF,
                           0.6F * (1 + inland / SURF_TILES));
    if (inland < -pixel)
        return sea;
    uint32_t land =
        blended(blended(palette->shore, band_colour(palette->flat, height), height / SHORE_HEIGHT),
                band_colour(palette->steep, height), linearstep(GENTLE, STEEP, slope));
    land = blended(land, FIRELIGHT, palette->has_lava ? 0.35F : 0);
    float light =
        0.5F * (rise.x + rise.z) / (slope + STEEP) - LOWLAND_SHADE * (1 - height / UPLAND);
    land = light < 0 ? blended(land, SHADE, -0.8F * light) : blended(land, SUNLIGHT, 0.6F * light);
    return blended(sea, land, inland / pixel + 0.5F);
}

// It goes down the map with three rows of samples in hand.
static void shade(uint32_t *pixels, int width, int height, const map_frame *shown,
                  land_source land) {
    const land_palette *palette = palette_of(land.world);
    int stride = (int)shown->span / (MOST_SAMPLES - 2 * TAPS) + 1;
    int count = (int)shown->span / stride + TAPS + 1;
    int west = round_down(shown->middle.x - shown->span / 2) - stride;
    float pixel = shown->span / (float)width;
    float top = shown->middle.z + pixel * (float)height / 2;
    int north = round_up(top) + stride;
    float step = pixel / (float)stride;
    uint8_t rows[TAPS][MOST_SAMPLES] = {{0}};
    float fades[TAPS][MOST_SAMPLES] = {{0}};
    spline_point columns[MOST_SAMPLES] = {{0}};
    for (int y = 0, sampled = 0; y < height; y++) {
        float down = (float)y * step + ((float)round_up(top) - top) / (float)stride;
        for (; sampled < (int)down + TAPS; sampled++) {
            memmove(rows, rows + 1, sizeof rows - sizeof *rows);
            sample_row(land, west, north - sampled * stride, count, stride, rows[TAPS - 1]);
            memmove(fades, fades + 1, sizeof fades - sizeof *fades);
            for (int i = 0; i < count; i++)
                fades[TAPS - 1][i] = map_frame_fade(
                    shown, (flat){(float)(west + i * stride), (float)(north - sampled * stride)});
        }
        for (int i = 0; i < count; i++)
            columns[i] = spline(rows[0][i], rows[1][i], rows[2][i], down - (float)(int)down);
        for (int x = 0; x < width; x++) {
            const spline_point *near = columns + (int)((float)x * step);
            float along = (float)x * step - (float)(near - columns);
            spline_point level = spline(near[0].value, near[1].value, near[2].value, along);
            flat rise = {level.slope,
                         spline(near[0].slope, near[1].slope, near[2].slope, along).value};
            *pixels++ = blended(colour_of(palette, level.value - RELIEF_SEA - 0.5F,
                                          flat_scale(rise, 1 / (float)stride), pixel),
                                0xFF000000 | FADED, fades[1][near - columns + 1]);
        }
    }
}

void shaded_land_draw(const ui_canvas *ui, minimap *map, const map_frame *shown, land_source land) {
    lander_canvas patch = paint_patch(ui, shown->area);
    size_t row_size = (size_t)patch.width * sizeof *patch.pixels;
    if (row_size == 0)
        return;
    uint32_t key = crc32_add(land.built ? land.built->identity : 0, shown, sizeof *shown);
    if (land.layout)
        layout_transfer(&(transfer){.crc = &key}, (place_layout *)land.layout);
    else
        key = crc32_add(key, land.natural, sizeof *land.natural);
    if (!map->shaded || key != map->shaded_key || patch.width != map->shaded_width ||
        patch.height != map->shaded_height) {
        free(map->shaded);
        map->shaded = malloc(row_size * (size_t)patch.height);
        if (!map->shaded)
            return;
        map->shaded_key = key;
        map->shaded_width = patch.width;
        map->shaded_height = patch.height;
        shade(map->shaded, patch.width, patch.height, shown, land);
    }
    for (ptrdiff_t y = 0; y < patch.height; y++)
        memcpy(patch.pixels + y * patch.pitch, map->shaded + y * patch.width, row_size);
}
