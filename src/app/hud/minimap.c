#include "app/hud/minimap.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "app/pilot/helm.h"
#include "app/ui/text.h"
#include "world/scenery.h"

enum { TILES_ACROSS = 64 };

static const ink SEA = 0xFF1B2A6E, LOWLAND = 0xFF2C6B35, HIGHLAND = 0xFF7DB356, PAD = 0xFFB8BCC8;
static const ink TARGET = 0xFFFFF3B0, RUIN = 0xFF2A2020;

void minimap_survey(minimap *map, const terrain *land) {
    if (memcmp(land, &map->land, sizeof *land) == 0)
        return;
    map->land = *land;
    for (uint32_t cell = 0; cell < sizeof map->ground / sizeof *map->ground; cell++) {
        fixed x = (fixed)(cell << TILE_BITS | TILE / 2);
        fixed z = (fixed)(cell / LANDER_WORLD_TILES << TILE_BITS | TILE / 2);
        fixed height = land->sea_level - terrain_altitude(land, x, z);
        ink grass = pixel_blend(LOWLAND, HIGHLAND, (uint32_t)min32(height / (TILE / 64), 256));
        ink natural = height > 0 ? grass : SEA;
        map->ground[cell] = terrain_is_pad(land, x, z) ? PAD : natural;
    }
}

// The map turns with the camera, so that up is always ahead.
static float yaw_of(const hud_subject *subject) {
    return picture_yaw(subject->style, &subject->shown);
}

static vec2 on_map(const hud_subject *subject, flat way) {
    flat seen = helm_turn(way, -yaw_of(subject));
    return (vec2){seen.x, -seen.z};
}

static void draw_ground(const minimap *map, const sheet *layer, box area,
                        const hud_subject *subject) {
    lander_canvas patch = paint_patch(layer, area);
    int size = max32(patch.width, 1);
    vec3 ship = subject->shown.ship.position;
    float tiles = (float)TILES_ACROSS / (float)size;
    flat right = helm_turn((flat){tiles * TILE, 0}, yaw_of(subject));
    vec3 across = {(fixed)right.x, 0, (fixed)right.z};
    for (int y = 0; y < patch.height; y++) {
        uint32_t *row = patch.pixels + (ptrdiff_t)y * patch.pitch;
        vec3 spot = {wrap_add(ship.x, (y - size / 2) * across.z - size / 2 * across.x), 0,
                     wrap_add(ship.z, (size / 2 - y) * across.x - size / 2 * across.z)};
        for (int x = 0; x < size; x++, spot = vec_add(spot, across)) {
            uint32_t cell = scenery_cell(spot.x, spot.z);
            uint8_t code = subject->status.map[cell];
            ink object = scenery_is_standing(code) ? TARGET : RUIN;
            row[x] = code == SCENERY_EMPTY ? map->ground[cell] : object;
        }
    }
}

// In tiles, the short way round the world, and with y down the map.
static vec2 offset_to(const hud_subject *subject, vec3 there) {
    return on_map(subject, flat_between(subject->shown.ship.position, there));
}

// A ring round the place or, if it is off the map, an arrow at the edge.
static void draw_mark(const sheet *layer, box area, vec2 offset, ink colour) {
    vec2 middle = box_middle(area);
    float scale = area.width / TILES_ACROSS;
    float reach = fmaxf(fabsf(offset.x), fabsf(offset.y)) * scale;
    float edge = area.width / 2 - 5;
    if (reach <= edge) {
        paint_ring(layer, (vec2){middle.x + offset.x * scale, middle.y + offset.y * scale}, 4.5F,
                   1.2F, colour);
        return;
    }
    float length = sqrtf(offset.x * offset.x + offset.y * offset.y);
    vec2 position = {middle.x + offset.x * scale * edge / reach,
                     middle.y + offset.y * scale * edge / reach};
    paint_disc(layer, position, 5, INK_PANEL);
    paint_chevron(layer, position, (vec2){offset.x / length, offset.y / length}, 2.8F, colour);
}

void minimap_draw(minimap *map, const sheet *layer, box area, const hud_subject *subject,
                  const lander_vec3 *goal) {
    const terrain *land = subject->status.terrain;
    minimap_survey(map, land);
    paint_box(layer, (box){area.x - 2, area.y - 2, area.width + 4, area.height + 15}, 3, INK_PANEL);
    draw_ground(map, layer, area, subject);
    vec2 home = offset_to(subject, (vec3){land->pad_size / 2, 0, land->pad_size / 2});
    draw_mark(layer, area, home, INK_TEXT);
    if (goal)
        draw_mark(layer, area, offset_to(subject, *goal), INK_ACCENT);

    vec2 middle = box_middle(area);
    angle heading = subject->shown.ship.heading;
    vec2 nose = on_map(subject,
                       (flat){(float)cosine(heading) * 0x1p-31F, (float)sine(heading) * -0x1p-31F});
    paint_disc(layer, middle, 3.5F, INK_PANEL);
    paint_chevron(layer, middle, nose, 2.2F, INK_TEXT);

    char caption[24] = "OVER PAD";
    if (!terrain_is_pad(land, subject->shown.ship.position.x, subject->shown.ship.position.z))
        snprintf(caption, sizeof caption, "PAD %d",
                 (int)lrintf(sqrtf(home.x * home.x + home.y * home.y)));
    text_draw(layer, (vec2){middle.x, area.y + area.height + 6.5F}, caption,
              (lettering){TEXT_SMALL, INK_TEXT, ALIGN_MIDDLE, 0});
}
