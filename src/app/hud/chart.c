#include "app/hud/chart.h"

#include <math.h>
#include <string.h>

#include "app/hud/shaded_land.h"
#include "modes/original/land.h"
#include "render/describe/course.h"
#include "render/describe/describe.h"
#include "render/describe/invasion/legend.h"

static const ink SEA = 0xFF1B2A6E, LOWLAND = 0xFF2C6B35, HIGHLAND = 0xFF7DB356, PAD = 0xFFB8BCC8,
                 ROCK_IN_SNOW = 0xFF30384C;
static const ink CASING = 0xFF1C1830;

static ink terrain_ink(const terrain *land, fixed x, fixed z) {
    fixed height = land->sea_level - terrain_altitude(land, x, z);
    return height > 0 ? pixel_blend(LOWLAND, HIGHLAND, (uint32_t)min32(height / (TILE / 64), 256))
                      : SEA;
}

// The higher it is the lighter, so that a way between the hills stands out.
static ink relief_ink(world_kind world, uint8_t level) {
    if (level <= RELIEF_SEA)
        return SEA;
    uint32_t height = (uint32_t)(level - RELIEF_SEA);
    ink colour = palette_of(world)->flat[min32((int32_t)height / 32, PALETTE_BANDS - 1)];
    return pixel_blend(0xFF101018, colour, 90 + height * 5 / 8);
}

// It is dabbed on every half tile, so that no thin wall has gaps. One that is to be knocked down is
// marked as a step instead.
static void survey_solid(minimap *map, const solid_block *solid, ink colour) {
    for (fixed x = -solid->half.x; x < solid->half.x && !solid->broken_from; x += TILE / 2) {
        vec3 row = vec_add(solid->middle, vec_portion(to_the_right_of(solid->ahead), x));
        for (fixed z = -solid->half.z; z < solid->half.z; z += TILE / 2) {
            vec3 spot = vec_add(row, vec_portion(solid->ahead, z));
            map->ground[scenery_cell(spot.x, spot.z)] = colour;
        }
    }
}

void chart_survey(minimap *map, const simulation_status *status) {
    const terrain *land = status->terrain;
    const relief *shaped = status->relief;
    uint32_t identity = shaped ? shaped->identity : 0;
    if (memcmp(land, &map->land, sizeof *land) == 0 && identity == map->relief_identity)
        return;
    map->land = *land;
    map->relief_identity = identity;
    for (uint32_t cell = 0; cell < sizeof map->ground / sizeof *map->ground; cell++) {
        fixed x = (fixed)(cell << TILE_BITS | TILE / 2);
        fixed z = (fixed)(cell / LANDER_WORLD_TILES << TILE_BITS | TILE / 2);
        ink natural = shaped
                          ? relief_ink(shaped->world, shaped->levels[tile_index(z)][tile_index(x)])
                          : terrain_ink(land, x, z);
        map->ground[cell] = terrain_is_pad(land, x, z) ? PAD : natural;
    }
    for (int32_t i = 0; status->blocks && i < status->blocks->count; i++)
        survey_solid(map, &status->blocks->all[i],
                     chart_world(status) == WORLD_PASS ? ROCK_IN_SNOW : PAD);
}

world_kind chart_world(const simulation_status *status) {
    return status->invasion ? look_of_island(status->invasion)->world
           : status->relief ? status->relief->world
                            : WORLD_SEA;
}

void chart_draw_mark(const ui_canvas *ui, vec2 position, aim_kind kind) {
    paint_line(ui, position, position, 2 * MARK_RADIUS, INK_PANEL);
    draw_goal_sign(ui, position, kind, 0.56F * MARK_RADIUS);
}

// A finished flight's route, on a map that is just large enough for it.

enum { MOST_SEGMENTS = 600, TRACK_STEPS = 256 }; // a track's places are in these parts of a tile

static const float LEAST_SPAN = 32, BORDER = 1.25F, ISLAND_SPAN = 140, MOST_WORLDS = 3;

static flat place_of(track_point entry) {
    return (flat){(float)(int16_t)entry.x / TRACK_STEPS, (float)(int16_t)entry.z / TRACK_STEPS};
}

// The shortest way, which may cross the world's seam.
static flat way_between(flat from, flat to) {
    flat way = flat_sub(to, from);
    return (flat){way.x - LANDER_WORLD_TILES * (float)round_down(way.x / LANDER_WORLD_TILES + 0.5F),
                  way.z -
                      LANDER_WORLD_TILES * (float)round_down(way.z / LANDER_WORLD_TILES + 0.5F)};
}

// Its sides lie on whole tiles, as the land's samples do.
static map_frame frame_between(flat low, flat high, float span, box area) {
    flat middle = flat_scale(flat_add(low, high), 0.5F);
    return (map_frame){{(float)round_down(middle.x), (float)round_down(middle.z)},
                       2 * (float)round_up(greater(span, LEAST_SPAN) / 2),
                       .area = area};
}

static map_frame frame_on_pad(float span, box area) {
    return (map_frame){{in_tiles(PAD_SIZE / 2), in_tiles(PAD_SIZE / 2)}, span, .area = area};
}

// A course may be longer than the world, and is then unrolled. Otherwise no land is shown twice, so
// a flight that goes right round the world has the pad at its middle.
static map_frame frame_round(const flight_track *track, box area, bool is_course) {
    flat low = {0, 0};
    flat high = {0, 0};
    flat place = {0, 0};
    for (uint32_t i = 0; i < track_length(track); i += track_length(track) / MOST_SEGMENTS + 1) {
        place = flat_add(place, way_between(place, place_of(track_at(track, i))));
        low = (flat){lesser(low.x, place.x), lesser(low.z, place.z)};
        high = (flat){greater(high.x, place.x), greater(high.z, place.z)};
    }
    float extent = greater(high.x - low.x, high.z - low.z);
    float widest = is_course ? MOST_WORLDS * LANDER_WORLD_TILES : LANDER_WORLD_TILES;
    return extent < widest ? frame_between(low, high, lesser(BORDER * extent, widest), area)
                           : frame_on_pad(LANDER_WORLD_TILES, area);
}

static vec2 unwrapped_on_sheet(const map_frame *shown, flat place) {
    flat offset = flat_scale(flat_sub(place, shown->middle), shown->area.width / shown->span);
    return (vec2){box_middle(shown->area).x + offset.x, box_middle(shown->area).y - offset.z};
}

static vec2 on_sheet(const map_frame *shown, flat place) {
    return unwrapped_on_sheet(shown, flat_add(shown->middle, way_between(shown->middle, place)));
}

// Moves `place` on by the shortest way to `next`, which is where it then falls on an unrolled map.
static vec2 follow(const map_frame *shown, flat *place, flat next) {
    *place = flat_add(*place, way_between(*place, next));
    return shown->span > LANDER_WORLD_TILES ? unwrapped_on_sheet(shown, *place)
                                            : on_sheet(shown, next);
}

// A block is a stroke along its longer side, with square corners if it lies along an axis. `offset`
// is from the map's middle, and `shift` is to the south-east, for a shadow.
static void draw_block(const ui_canvas *ui, const map_frame *shown, const solid_block *solid,
                       flat offset, float shift, ink colour) {
    float margin = in_tiles(solid->reach) + shift;
    if (greater(fabsf(offset.x) + margin, (fabsf(offset.z) + margin) * shown->area.width /
                                              shown->area.height) >= shown->span / 2)
        return;
    if (map_frame_fade(shown, flat_add(shown->middle, offset)) > 0.5F)
        return;
    bool is_wide = solid->half.x > solid->half.z;
    vec3 arm = vec_portion(is_wide ? to_the_right_of(solid->ahead) : solid->ahead,
                           (fixed)magnitude(solid->half.x - solid->half.z));
    flat place = flat_add(shown->middle, flat_add(offset, (flat){shift, -shift}));
    flat reach = {in_tiles(arm.x), in_tiles(arm.z)};
    vec2 start = unwrapped_on_sheet(shown, flat_sub(place, reach));
    vec2 end = unwrapped_on_sheet(shown, flat_add(place, reach));
    float girth =
        2 * in_tiles(min32(solid->half.x, solid->half.z)) * shown->area.width / shown->span;
    if (magnitude(solid->ahead.x) > ENTIRE / 64 && magnitude(solid->ahead.z) > ENTIRE / 64)
        paint_line(ui, start, end, girth, colour);
    else
        paint_box(ui,
                  (box){lesser(start.x, end.x) - girth / 2, lesser(start.y, end.y) - girth / 2,
                        fabsf(end.x - start.x) + girth, fabsf(end.y - start.y) + girth},
                  0, colour);
}

// On a map that is larger than the world, a block may belong in any copy of the land.
static void draw_blocks(const ui_canvas *ui, const map_frame *shown, const block_list *blocks,
                        float shift, ink colour) {
    vec3 middle = {wrap_shift_left((int)shown->middle.x, TILE_BITS), 0,
                   wrap_shift_left((int)shown->middle.z, TILE_BITS)};
    for (const solid_block *solid = blocks->all; solid < blocks->all + blocks->count; solid++)
        for (int x = -LANDER_WORLD_TILES; x <= LANDER_WORLD_TILES; x += LANDER_WORLD_TILES)
            for (int z = -LANDER_WORLD_TILES; z <= LANDER_WORLD_TILES; z += LANDER_WORLD_TILES)
                draw_block(
                    ui, shown, solid,
                    flat_add(flat_between(middle, solid->middle), (flat){(float)x, (float)z}),
                    shift, colour);
}

static void draw_solids(const ui_canvas *ui, const map_frame *shown, const block_list *blocks) {
    static const ink ROOF = 0xFFE4DCD0;
    draw_blocks(ui, shown, blocks, 0.7F, ink_faded(CASING, 0.6F));
    draw_blocks(ui, shown, blocks, 0, ROOF);
}

static void draw_goals(const ui_canvas *ui, const map_frame *shown,
                       const simulation_status *status) {
    flat place = {0, 0};
    for (int32_t i = 0; status->course && i < status->course->step_count; i++) {
        const challenge_step *step = &status->course->steps[i];
        if (!step_has_position(step))
            continue;
        vec2 middle = follow(shown, &place, (flat){in_tiles(step->x), in_tiles(step->z)});
        if (box_holds(shown->area, middle))
            paint_ring(ui, middle, 2.4F, 0.8F, i < status->progress->step ? INK_TEXT : INK_QUIET);
    }
}

enum { EVERY_LEG = -1 };

// Only what was flown over the last island. The line breaks where a ship was lost, where it leaves
// the map, and where it goes right round the world.
static void draw_track(const ui_canvas *ui, const map_frame *shown, const flight_track *track,
                       int32_t leg, float thickness, ink colour) {
    uint32_t first = 0;
    while (track_at(track, first).island != track_totals(track).island)
        first++;
    uint32_t stride = (track_length(track) - first) / MOST_SEGMENTS + 1;
    flat place = {0, 0};
    vec2 last = follow(shown, &place, place_of(track_at(track, first)));
    for (uint32_t i = first + 1; i < track_length(track); i++) {
        track_point entry = track_at(track, i);
        if (i % stride != 0 && !entry.is_crash && !entry.is_fresh && i + 1 < track_length(track))
            continue;
        vec2 next = follow(shown, &place, place_of(entry));
        bool is_shown = box_holds(shown->area, next);
        if (is_shown && box_holds(shown->area, last) && !entry.is_fresh &&
            (leg == EVERY_LEG || leg == entry.leg) &&
            flat_length((flat){next.x - last.x, next.y - last.y}) * shown->span <
                shown->area.width * LANDER_WORLD_TILES / 2)
            paint_line(ui, last, next, thickness, colour);
        if (is_shown && entry.is_crash)
            paint_cross(ui, next, 2.5F, INK_DANGER);
        last = next;
    }
}

void route_draw(const ui_canvas *ui, box area, const flight_track *track, int32_t worst_leg,
                const game_view *hud) {
    const simulation_status *status = &hud->status;
    map_frame shown = status->invasion ? frame_on_pad(ISLAND_SPAN, area)
                                       : frame_round(track, area, status->course);
    vec2 pad =
        follow(&shown, &(flat){0, 0}, (flat){in_tiles(PAD_SIZE / 2), in_tiles(PAD_SIZE / 2)});
    flat place = {0, 0};
    for (uint32_t i = 0; i < track_length(track); i += track_length(track) / MOST_SEGMENTS + 1) {
        follow(&shown, &place, place_of(track_at(track, i)));
        map_frame_follow(&shown, place);
    }
    shaded_land_draw(ui, hud->map, &shown,
                     (land_source){status->relief, NULL, status->terrain, chart_world(status)});
    if (status->blocks)
        draw_solids(ui, &shown, status->blocks);
    float thickness = status->invasion ? 0.65F : 1.1F; // a battle's track would hide its island
    draw_track(ui, &shown, track, EVERY_LEG, 2.4F * thickness, CASING);
    draw_track(ui, &shown, track, EVERY_LEG, thickness, INK_TEXT);
    if (worst_leg >= 0) {
        draw_track(ui, &shown, track, worst_leg, 4 * thickness, CASING);
        draw_track(ui, &shown, track, worst_leg, 2.4F * thickness, INK_DANGER);
    }
    draw_goals(ui, &shown, status);
    chart_draw_mark(ui, pad, AIM_PAD);
}

// A course that has not been started.

typedef struct {
    flat place; // it does not wrap, but goes on round the world
    aim_kind kind;
} waypoint;

// The pad, and then each step that has a place.
static int list_route(const challenge *course, waypoint route[MAX_STEPS + 1]) {
    static const uint8_t SIGNS[] = {
        [STEP_GATE] = AIM_RING,   [STEP_HOLD] = AIM_ZONE,     [STEP_STOP] = AIM_ZONE,
        [STEP_LAND] = AIM_PAD,    [STEP_TARGET] = AIM_TARGET, [STEP_LOAD] = AIM_LOAD,
        [STEP_RESCUE] = AIM_LOAD, [STEP_SET] = AIM_ZONE,      [STEP_SLING] = AIM_RING,
        [STEP_SMASH] = AIM_TARGET};
    vec3 last = {PAD_SIZE / 2, 0, PAD_SIZE / 2};
    int count = 1;
    route[0] = (waypoint){{in_tiles(last.x), in_tiles(last.z)}, AIM_PAD};
    for (const challenge_step *step = course->steps; step < course->steps + course->step_count;
         step++) {
        if (!step_has_position(step))
            continue;
        route[count] =
            (waypoint){flat_add(route[count - 1].place, flat_between(last, step_position(step))),
                       SIGNS[step->kind]};
        last = step_position(step);
        count++;
    }
    return count;
}

// The way that a ship goes through a gate, or zero where it stops.
static flat way_through(const waypoint *route, int count, int index) {
    if (route[index].kind != AIM_RING || index == count - 1)
        return (flat){0, 0};
    flat way = flat_sub(route[index + 1].place, route[index - 1].place);
    return flat_scale(way, 1 / (flat_length(way) + 1));
}

// Each leg is a cubic Hermite curve. One that is long enough has an arrowhead half-way.
static void draw_legs(const ui_canvas *ui, const map_frame *shown, const waypoint *route, int count,
                      float thickness, ink colour) {
    enum { PIECES = 8 };
    static const float ARROWED = 22, ARROW = 2.6F;
    for (int i = 1; i < count; i++) {
        flat leg = flat_sub(route[i].place, route[i - 1].place);
        vec2 last = unwrapped_on_sheet(shown, route[i - 1].place);
        for (int piece = 1; piece <= PIECES; piece++) {
            float t = (float)piece / PIECES;
            flat bend = flat_sub(flat_scale(way_through(route, count, i - 1), 1 - t),
                                 flat_scale(way_through(route, count, i), t));
            flat gone = flat_add(flat_scale(leg, smoothstep(0, 1, t)),
                                 flat_scale(bend, flat_length(leg) * t * (1 - t)));
            vec2 next = unwrapped_on_sheet(shown, flat_add(route[i - 1].place, gone));
            flat way = {next.x - last.x, next.y - last.y};
            paint_line(ui, last, next, thickness, colour);
            if (piece == PIECES / 2 && flat_length(way) * PIECES > 1.5F * ARROWED) {
                way = flat_scale(way, ARROW / flat_length(way));
                paint_line(ui, next, (vec2){next.x - way.x - way.z, next.y - way.z + way.x},
                           thickness, colour);
                paint_line(ui, next, (vec2){next.x - way.x + way.z, next.y - way.z - way.x},
                           thickness, colour);
            }
            last = next;
        }
    }
}

void course_map_draw(const ui_canvas *ui, box area, const challenge *course, minimap *map) {
    enum { LEG_PARTS = 8 };
    static const float MARGIN = 24; // tiles
    waypoint route[MAX_STEPS + 1];
    int count = list_route(course, route);
    flat low = route[0].place;
    flat high = low;
    for (int i = 1; i < count; i++) {
        low = (flat){lesser(low.x, route[i].place.x), lesser(low.z, route[i].place.z)};
        high = (flat){greater(high.x, route[i].place.x), greater(high.z, route[i].place.z)};
    }
    float span =
        greater(high.x - low.x + MARGIN, (high.z - low.z + MARGIN) * area.width / area.height);
    map_frame shown = frame_between(low, high, 1.1F * span, area);
    for (int i = 1; i < count; i++)
        for (int part = 0; part <= LEG_PARTS; part++)
            map_frame_follow(&shown,
                             flat_add(route[i - 1].place,
                                      flat_scale(flat_sub(route[i].place, route[i - 1].place),
                                                 (float)part / LEG_PARTS)));
    block_list blocks;
    course_blocks(course, &blocks);
    shaded_land_draw(ui, map, &shown,
                     course->ship == SHIP_MODERN
                         ? (land_source){.layout = &course->layout, .world = course->layout.world}
                         : (land_source){.natural = &ORIGINAL_TERRAIN, .world = WORLD_SEA});
    draw_solids(ui, &shown, &blocks);
    draw_legs(ui, &shown, route, count, 2.6F, CASING);
    draw_legs(ui, &shown, route, count, 1.3F, ink_of(GOAL_COLOUR));
    for (int i = count - 1; i >= 0; i--) {
        vec2 middle = unwrapped_on_sheet(&shown, route[i].place);
        if (route[i].kind == AIM_RING) {
            paint_line(ui, middle, middle, 5.6F, CASING);
            draw_goal_sign(ui, middle, AIM_RING, 1.8F);
        } else {
            chart_draw_mark(ui, middle, route[i].kind);
        }
    }
}
