#include "app/ui/chart.h"

#include <math.h>
#include <stdio.h>

#include "app/ui/text.h"
#include "modes/original/land.h"
#include "world/scenery.h"

enum { TILES_ACROSS = 64 };

static const ink SEA = 0xFF1B2A6E, LOWLAND = 0xFF2C6B35, HIGHLAND = 0xFF7DB356, PAD = 0xFFB8BCC8;
static const ink TARGET = 0xFFFFF3B0, RUIN = 0xFF2A2020;

void chart_survey(chart *map) {
    for (uint32_t cell = 0; cell < sizeof map->ground / sizeof *map->ground; cell++) {
        fixed x = (fixed)(cell << TILE_BITS | TILE / 2);
        fixed z = (fixed)(cell / LANDER_WORLD_TILES << TILE_BITS | TILE / 2);
        fixed height = SEA_LEVEL - original_altitude(x, z);
        ink land = pixel_blend(LOWLAND, HIGHLAND, (uint32_t)min32(height / (TILE / 64), 256));
        ink natural = height > 0 ? land : SEA;
        map->ground[cell] = terrain_is_pad(&ORIGINAL_TERRAIN, x, z) ? PAD : natural;
    }
}

static void draw_ground(const chart *map, const sheet *on, box area, const lander_moment *moment) {
    int left = (int)lrintf(area.x * on->unit);
    int top = (int)lrintf(area.y * on->unit);
    int size = (int)lrintf((area.x + area.width) * on->unit) - left;
    fixed step = TILES_ACROSS * TILE / size;
    vec3 ship = moment->ship.position;
    for (int y = 0; y < size; y++) {
        uint32_t *row = on->canvas.pixels + (size_t)(top + y) * (size_t)on->canvas.pitch + left;
        fixed z = wrap_add(ship.z, (size / 2 - y) * step);
        for (int x = 0; x < size; x++) {
            uint32_t cell = scenery_cell(wrap_add(ship.x, (x - size / 2) * step), z);
            uint8_t code = moment->game->map[cell];
            ink object = scenery_is_standing(code) ? TARGET : RUIN;
            row[x] = code == SCENERY_EMPTY ? map->ground[cell] : object;
        }
    }
}

// In tiles, the short way round the world, and with y down the map.
static place offset_to(const lander_moment *moment, vec3 there) {
    vec3 way = vec_sub(there, moment->ship.position);
    return (place){(float)way.x / TILE, -(float)way.z / TILE};
}

// A ring round the place or, if it is off the map, an arrow at the edge.
static void draw_mark(const sheet *on, box area, place offset, ink colour) {
    place middle = box_middle(area);
    float scale = area.width / TILES_ACROSS;
    float reach = fmaxf(fabsf(offset.x), fabsf(offset.y)) * scale;
    float edge = area.width / 2 - 5;
    if (reach <= edge) {
        paint_ring(on, (place){middle.x + offset.x * scale, middle.y + offset.y * scale}, 4.5F,
                   1.2F, colour);
        return;
    }
    float length = sqrtf(offset.x * offset.x + offset.y * offset.y);
    place at = {middle.x + offset.x * scale * edge / reach,
                middle.y + offset.y * scale * edge / reach};
    paint_disc(on, at, 5, INK_PANEL);
    paint_chevron(on, at, (place){offset.x / length, offset.y / length}, 2.8F, colour);
}

void chart_draw(const chart *map, const sheet *on, box area, const lander_moment *moment,
                const lander_vec3 *goal) {
    paint_box(on, (box){area.x - 2, area.y - 2, area.width + 4, area.height + 15}, 3, INK_PANEL);
    draw_ground(map, on, area, moment);
    place home = offset_to(moment, (vec3){PAD_SIZE / 2, 0, PAD_SIZE / 2});
    draw_mark(on, area, home, INK_TEXT);
    if (goal)
        draw_mark(on, area, offset_to(moment, *goal), INK_ACCENT);

    place middle = box_middle(area);
    place nose = {(float)cosine(moment->ship.heading) / (float)INT32_MAX,
                  (float)sine(moment->ship.heading) / (float)INT32_MAX};
    paint_disc(on, middle, 3.5F, INK_PANEL);
    paint_chevron(on, middle, nose, 2.2F, INK_TEXT);

    char caption[24] = "OVER PAD";
    if (!terrain_is_pad(&ORIGINAL_TERRAIN, moment->ship.position.x, moment->ship.position.z))
        snprintf(caption, sizeof caption, "PAD %d",
                 (int)lrintf(sqrtf(home.x * home.x + home.y * home.y)));
    text_draw(on, (place){middle.x, area.y + area.height + 6.5F}, caption,
              (lettering){TEXT_SMALL, INK_TEXT, ALIGN_MIDDLE, 0});
}
