#include "app/hud/chart.h"

#include <math.h>
#include <string.h>

#include "modes/original/land.h"
#include "render/describe/course.h"
#include "render/describe/describe.h"

static const ink SEA = 0xFF1B2A6E, LOWLAND = 0xFF2C6B35, HIGHLAND = 0xFF7DB356, PAD = 0xFFB8BCC8;
static const ink EMBERS = 0xFFFFB890;

static ink terrain_ink(const terrain *land, fixed x, fixed z) {
    fixed height = land->sea_level - terrain_altitude(land, x, z);
    return height > 0 ? pixel_blend(LOWLAND, HIGHLAND, (uint32_t)min32(height / (TILE / 64), 256))
                      : SEA;
}

// The higher it is the lighter, so that a way between the hills stands out. A dark world's colours
// are lifted first, to leave room for that.
static ink relief_ink(world_kind world, uint8_t level) {
    if (level <= RELIEF_SEA)
        return SEA;
    uint32_t height = (uint32_t)(level - RELIEF_SEA);
    ink colour = palette_of(world)->flat[min32((int32_t)height / 32, PALETTE_BANDS - 1)];
    if (world == WORLD_VOLCANO)
        colour = pixel_blend(colour, EMBERS, 150);
    return pixel_blend(0xFF101018, colour, 90 + height * 5 / 8);
}

// It is dabbed on every half tile, so that no thin wall has gaps. One that is to be knocked down is
// marked as a step instead.
static void survey_solid(minimap *map, const solid_block *solid) {
    for (fixed x = -solid->half.x; x < solid->half.x && !solid->broken_from; x += TILE / 2) {
        vec3 row = vec_add(solid->middle, vec_portion(to_the_right_of(solid->ahead), x));
        for (fixed z = -solid->half.z; z < solid->half.z; z += TILE / 2) {
            vec3 spot = vec_add(row, vec_portion(solid->ahead, z));
            map->ground[scenery_cell(spot.x, spot.z)] = PAD;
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
        survey_solid(map, &status->blocks->all[i]);
}

void chart_draw_mark(const ui_canvas *ui, vec2 position, aim_kind kind) {
    paint_line(ui, position, position, 2 * MARK_RADIUS, INK_PANEL);
    draw_goal_sign(ui, position, kind, 0.56F * MARK_RADIUS);
}

// A finished flight's route, on a map that is just large enough for it.

enum { MOST_SEGMENTS = 600, TRACK_STEPS = 256 }; // a track's places are in these parts of a tile

static const float LEAST_SPAN = 32, BORDER = 1.25F;

// The part of the world that is shown, in tiles. The pad's corner is at 0.
typedef struct {
    flat middle;
    float span;
    box area;
} frame;

static flat place_of(track_point entry) {
    return (flat){(float)(int16_t)entry.x / TRACK_STEPS, (float)(int16_t)entry.z / TRACK_STEPS};
}

static uint32_t stride_of(const flight_track *track) {
    return track_length(track) / MOST_SEGMENTS + 1;
}

// The shortest way, which may cross the world's seam.
static flat way_between(flat from, flat to) {
    flat way = flat_sub(to, from);
    return (flat){way.x - LANDER_WORLD_TILES * (float)round_down(way.x / LANDER_WORLD_TILES + 0.5F),
                  way.z -
                      LANDER_WORLD_TILES * (float)round_down(way.z / LANDER_WORLD_TILES + 0.5F)};
}

static frame frame_round(const flight_track *track, box area) {
    flat low = {0, 0};
    flat high = {0, 0};
    flat place = {0, 0};
    for (uint32_t i = 0; i < track_length(track); i += stride_of(track)) {
        place = flat_add(place, way_between(place, place_of(track_at(track, i))));
        low = (flat){lesser(low.x, place.x), lesser(low.z, place.z)};
        high = (flat){greater(high.x, place.x), greater(high.z, place.z)};
    }
    float span = BORDER * lesser(greater(high.x - low.x, high.z - low.z), LANDER_WORLD_TILES);
    return (frame){flat_scale(flat_add(low, high), 0.5F), greater(span, LEAST_SPAN), area};
}

static vec2 unwrapped_on_sheet(const frame *shown, flat place) {
    flat offset = flat_scale(flat_sub(place, shown->middle), shown->area.width / shown->span);
    return (vec2){box_middle(shown->area).x + offset.x, box_middle(shown->area).y - offset.z};
}

static vec2 on_sheet(const frame *shown, flat place) {
    return unwrapped_on_sheet(shown, flat_add(shown->middle, way_between(shown->middle, place)));
}

static void draw_land(const minimap *map, const ui_canvas *ui, const frame *shown) {
    lander_canvas patch = paint_patch(ui, shown->area);
    float step = shown->span / (float)max32(patch.width, 1);
    for (int y = 0; y < patch.height; y++) {
        int row = round_down(shown->middle.z + shown->span / 2 - (float)y * step) &
                  (LANDER_WORLD_TILES - 1);
        for (int x = 0; x < patch.width; x++) {
            int column = round_down(shown->middle.x - shown->span / 2 + (float)x * step) &
                         (LANDER_WORLD_TILES - 1);
            patch.pixels[(ptrdiff_t)y * patch.pitch + x] =
                map->ground[row * LANDER_WORLD_TILES + column];
        }
    }
}

static void draw_goals(const ui_canvas *ui, const frame *shown, const simulation_status *status) {
    for (int32_t i = 0; status->course && i < status->course->step_count; i++) {
        const challenge_step *step = &status->course->steps[i];
        vec2 middle = on_sheet(shown, (flat){in_tiles(step->x), in_tiles(step->z)});
        if (step_has_position(step) && box_holds(shown->area, middle))
            paint_ring(ui, middle, 2.4F, 0.8F, i < status->progress->step ? INK_TEXT : INK_QUIET);
    }
}

// The line breaks where a ship was lost, and where it goes right round the world.
static void draw_track(const ui_canvas *ui, const frame *shown, const flight_track *track) {
    flat last = place_of(track_at(track, 0));
    for (uint32_t i = 1; i < track_length(track); i++) {
        track_point entry = track_at(track, i);
        if (i % stride_of(track) != 0 && !entry.is_crash && !entry.is_fresh &&
            i + 1 < track_length(track))
            continue;
        flat place = place_of(entry);
        if (!entry.is_fresh &&
            flat_length(flat_sub(way_between(shown->middle, place),
                                 way_between(shown->middle, last))) < LANDER_WORLD_TILES / 2.0F)
            paint_line(ui, on_sheet(shown, last), on_sheet(shown, place), 1.1F, INK_ACCENT);
        if (entry.is_crash)
            paint_cross(ui, on_sheet(shown, place), 2.5F, INK_DANGER);
        last = place;
    }
}

void route_draw(const ui_canvas *ui, box area, const flight_track *track, const game_view *hud) {
    frame shown = frame_round(track, area);
    chart_survey(hud->map, &hud->status);
    draw_land(hud->map, ui, &shown);
    draw_goals(ui, &shown, &hud->status);
    draw_track(ui, &shown, track);
}

// A course that has not been started.

enum { SAMPLES = 72 }; // of the land, along each side

// The route does not wrap, but goes on round the world. `route` gets the pad and each step's place.
static int list_route(const challenge *course, flat route[MAX_STEPS + 1]) {
    vec3 last = {PAD_SIZE / 2, 0, PAD_SIZE / 2};
    int count = 1;
    route[0] = (flat){in_tiles(last.x), in_tiles(last.z)};
    for (const challenge_step *step = course->steps; step < course->steps + course->step_count;
         step++) {
        if (!step_has_position(step))
            continue;
        route[count] = flat_add(route[count - 1], flat_between(last, step_position(step)));
        last = step_position(step);
        count++;
    }
    return count;
}

static void sample_row(const challenge *course, int x, int z, int stride, ink row[SAMPLES]) {
    uint8_t levels[SAMPLES];
    if (course->ship == SHIP_MODERN)
        relief_row(&course->layout, x, z, SAMPLES, stride, levels);
    for (int i = 0; i < SAMPLES; i++) {
        if (course->ship == SHIP_MODERN)
            row[i] = relief_ink(course->layout.world, levels[i]);
        else
            row[i] = terrain_ink(&ORIGINAL_TERRAIN, wrap_shift_left(x + i * stride, TILE_BITS),
                                 wrap_shift_left(z, TILE_BITS));
    }
}

static void draw_samples(const ui_canvas *ui, const frame *shown, const challenge *course) {
    lander_canvas patch = paint_patch(ui, shown->area);
    int stride = (int)shown->span / SAMPLES;
    ink row[SAMPLES];
    for (int y = 0, sampled = -1; y < patch.height; y++) {
        if (sampled != y * SAMPLES / patch.height) {
            sampled = y * SAMPLES / patch.height;
            sample_row(course, (int)(shown->middle.x - shown->span / 2),
                       (int)(shown->middle.z + shown->span / 2) - sampled * stride, stride, row);
        }
        for (int x = 0; x < patch.width; x++)
            patch.pixels[(ptrdiff_t)y * patch.pitch + x] = row[x * SAMPLES / patch.width];
    }
}

// Each block is a stroke along its longer side, with square corners if it lies along an axis.
static void draw_solids(const ui_canvas *ui, const frame *shown, const challenge *course) {
    block_list blocks;
    course_blocks(course, &blocks);
    vec3 middle = {wrap_shift_left((int)shown->middle.x, TILE_BITS), 0,
                   wrap_shift_left((int)shown->middle.z, TILE_BITS)};
    for (const solid_block *solid = blocks.all; solid < blocks.all + blocks.count; solid++) {
        bool is_wide = solid->half.x > solid->half.z;
        vec3 arm = vec_portion(is_wide ? to_the_right_of(solid->ahead) : solid->ahead,
                               (fixed)magnitude(solid->half.x - solid->half.z));
        flat offset = flat_between(middle, solid->middle);
        flat place = flat_add(shown->middle, offset);
        flat reach = {in_tiles(arm.x), in_tiles(arm.z)};
        if (greater(fabsf(offset.x), fabsf(offset.z)) + in_tiles(solid->reach) >= shown->span / 2)
            continue;
        vec2 start = unwrapped_on_sheet(shown, flat_sub(place, reach));
        vec2 end = unwrapped_on_sheet(shown, flat_add(place, reach));
        float girth =
            2 * in_tiles(min32(solid->half.x, solid->half.z)) * shown->area.width / shown->span;
        if (magnitude(solid->ahead.x) > ENTIRE / 64 && magnitude(solid->ahead.z) > ENTIRE / 64)
            paint_line(ui, start, end, girth, PAD);
        else
            paint_box(ui,
                      (box){lesser(start.x, end.x) - girth / 2, lesser(start.y, end.y) - girth / 2,
                            fabsf(end.x - start.x) + girth, fabsf(end.y - start.y) + girth},
                      0, PAD);
    }
}

void course_map_draw(const ui_canvas *ui, box area, const challenge *course) {
    flat route[MAX_STEPS + 1];
    int count = list_route(course, route);
    flat low = route[0];
    flat high = route[0];
    for (int i = 1; i < count; i++) {
        low = (flat){lesser(low.x, route[i].x), lesser(low.z, route[i].z)};
        high = (flat){greater(high.x, route[i].x), greater(high.z, route[i].z)};
    }
    int stride = round_up((greater(high.x - low.x, high.z - low.z) + 16) / SAMPLES);
    frame shown = {{roundf((low.x + high.x) / 2), roundf((low.z + high.z) / 2)},
                   (float)(stride * SAMPLES),
                   area};
    draw_samples(ui, &shown, course);
    draw_solids(ui, &shown, course);
    for (int i = 1; i < count; i++) {
        paint_line(ui, unwrapped_on_sheet(&shown, route[i - 1]),
                   unwrapped_on_sheet(&shown, route[i]), 0.8F, ink_of(GOAL_COLOUR));
        paint_disc(ui, unwrapped_on_sheet(&shown, route[i]), 1.8F, ink_of(GOAL_COLOUR));
    }
    chart_draw_mark(ui, unwrapped_on_sheet(&shown, route[0]), AIM_PAD);
}
