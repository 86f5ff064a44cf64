#include "app/hud/route.h"

#include "maths/real.h"

enum { MOST_SEGMENTS = 600, LOG_STEPS = 256 }; // a logbook's places are in these parts of a tile

static const float LEAST_SPAN = 32, BORDER = 1.25F;

// The part of the world that is shown, in tiles. The pad's corner is at 0, and the seam at 128.
typedef struct {
    flat middle;
    float span;
    box area;
} frame;

static flat place_of(log_entry entry) {
    return (flat){(float)(int16_t)entry.x / LOG_STEPS, (float)(int16_t)entry.z / LOG_STEPS};
}

static uint32_t stride_of(const logbook *log) {
    return logbook_length(log) / MOST_SEGMENTS + 1;
}

static frame frame_round(const logbook *log, box area) {
    flat low = {0, 0};
    flat high = {0, 0};
    for (uint32_t i = 0; i < logbook_length(log); i += stride_of(log)) {
        flat place = place_of(logbook_entry(log, i));
        low = (flat){lesser(low.x, place.x), lesser(low.z, place.z)};
        high = (flat){greater(high.x, place.x), greater(high.z, place.z)};
    }
    float span = BORDER * greater(high.x - low.x, high.z - low.z);
    return (frame){flat_scale(flat_add(low, high), 0.5F), greater(span, LEAST_SPAN), area};
}

static vec2 on_sheet(const frame *shown, flat place) {
    flat offset = flat_scale(flat_sub(place, shown->middle), shown->area.width / shown->span);
    return (vec2){box_middle(shown->area).x + offset.x, box_middle(shown->area).y - offset.z};
}

static void draw_land(const minimap *map, const sheet *layer, const frame *shown) {
    lander_canvas patch = paint_patch(layer, shown->area);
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

static void draw_goals(const sheet *layer, const frame *shown, const simulation_status *status) {
    for (int32_t i = 0; status->course && i < status->course->step_count; i++) {
        const challenge_step *step = &status->course->steps[i];
        vec2 middle = on_sheet(shown, (flat){in_tiles(step->x), in_tiles(step->z)});
        if (step_has_position(step) && box_holds(shown->area, middle))
            paint_ring(layer, middle, 2.4F, 0.8F,
                       i < status->progress->step ? INK_TEXT : INK_QUIET);
    }
}

// The line breaks where a ship was lost, and where it crosses the seam.
static void draw_track(const sheet *layer, const frame *shown, const logbook *log) {
    flat last = place_of(logbook_entry(log, 0));
    for (uint32_t i = 1; i < logbook_length(log); i++) {
        log_entry entry = logbook_entry(log, i);
        if (i % stride_of(log) != 0 && !entry.is_crash && !entry.is_fresh &&
            i + 1 < logbook_length(log))
            continue;
        flat place = place_of(entry);
        if (!entry.is_fresh && flat_length(flat_sub(place, last)) < LANDER_WORLD_TILES / 2.0F)
            paint_line(layer, on_sheet(shown, last), on_sheet(shown, place), 1.1F, INK_ACCENT);
        if (entry.is_crash)
            paint_cross(layer, on_sheet(shown, place), 2.5F, INK_DANGER);
        last = place;
    }
}

void route_draw(minimap *map, const sheet *layer, box area, const logbook *log,
                const hud_subject *subject) {
    frame shown = frame_round(log, area);
    minimap_survey(map, subject->status.terrain);
    draw_land(map, layer, &shown);
    draw_goals(layer, &shown, &subject->status);
    draw_track(layer, &shown, log);
}
