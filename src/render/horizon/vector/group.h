// LANES columns of a band, while their ground is drawn. The names follow scalar/.
//
// A run's strips are all found and measured before any is painted, so that the long chains of the
// one job are not held up by the unforeseeable loops of the other.
#ifndef LANDER_RENDER_HORIZON_VECTOR_GROUP_H
#define LANDER_RENDER_HORIZON_VECTOR_GROUP_H

#include "render/horizon/vector/lanes.h"

enum { CLEARED_AT_ONCE = 16 };

// The part counts from the middle of a tile, so that a carry shows in a signed comparison.
typedef struct {
    words whole;
    shorts part;
} places;

typedef struct {
    colours haze;
    floats gain[HALVES], depth[HALVES], half_drift[HALVES];
    places drift, middle; // these are steps, and their parts count from 0
    shorts short_drift, per_drift;
    words closing, exposure;
    // At the last row so far.
    places place;
    words openness, skyline;

    band_buffer *band;
    const landscape *scene;
    int x;
    float horizon; // in the band
    colours *pixels;
    words *water;
    int first_cleared;  // rows are cleared only as the ground reaches them
    row_range wet_rows; // outside these there is no water
} column_group;

INLINE places places_plus(places start, places step) {
    shorts part = (shorts)((words)start.part + (words)step.part);
    return (places){start.whole + step.whole - (words)(part < start.part), part};
}

typedef struct {
    shorts depth, slope;
} crossings;

INLINE crossings cross(const world_row *row, places place) {
    window corners = window_at(place.whole, WORLD_MASK);
    shorts left = (shorts)looked_up(row->depth, corners);
    shorts slope = (shorts)looked_up(row->depth + 1, corners) - left;
    return (crossings){left + scaled(slope, (shorts)(((words)place.part ^ 0x8000) >> 1)), slope};
}

INLINE words in_subpixels(const floats y[HALVES]) {
    return packed(rounded(y[0] * (float)SUBPIXELS), rounded(y[1] * (float)SUBPIXELS));
}

INLINE words clarity_of(words fine_openness) {
    words openness = (words)least_short(
        most_short((shorts)fine_openness >> (OPEN_BITS - 8), (shorts){0}), all_shorts(255));
    return openness * openness >> 8;
}

// The colours on the left of an edge, in subpixels of a level, and what each subpixel of the tile
// on its right adds.
typedef struct {
    colours left, gain;
} sides;

INLINE words tile_channel(words tiles, int c) {
    if (c == RED)
        return tiles >> 11 << 1;
    return c == GREEN ? tiles << 5 >> 10 : tiles << 11 >> 10;
}

INLINE sides sides_of(const column_group *group, const world_row *row, words left_tile,
                      words clarity) {
    window tiles = window_at(left_tile, WORLD_MASK);
    words left = looked_up(row->colour, tiles);
    words right = looked_up(row->colour + 1, tiles);
    words gain = clarity * group->exposure >> 6;
    sides made;
    for (int c = 0; c < CHANNELS; c++) {
        words haze = group->haze.channel[c] * (WHOLE - clarity);
        words level = (tile_channel(left, c) * gain + haze) >> 8;
        made.left.channel[c] = level << SUBPIXEL_BITS;
        made.gain.channel[c] = ((tile_channel(right, c) * gain + haze) >> 8) - level;
    }
    return made;
}

// What is the same all the way down a strip's shallows.
typedef struct {
    words surf_from, surf, pale;
    colours surf_colour, pale_colour;
} shoal_look;

INLINE shoal_look shoal_look_of(const sea_plan *sea, words clarity) {
    words closeness = clarity * clarity >> 8;
    return (shoal_look){all_words(sea->surf_from), closeness * closeness >> 8,
                        clarity * PALEST >> 8, all_colours(sea->surf), all_colours(sea->shallows)};
}

// What one subpixel of shallow water adds to the sheet, and sixteen times what it adds to the
// water.
typedef struct {
    colours colour;
    words open;
} shoals;

INLINE shoals shoals_of(const shoal_look *look, words depth) {
    words shallowness = taken(all_words(255), depth >> (RAMP_BITS - 8));
    words foaming =
        least_word(taken(shallowness, look->surf_from) * SURF_SHARPNESS, all_words(255));
    words surf = foaming * look->surf >> 8;
    words pale = (WHOLE - surf) * ((shallowness * shallowness >> 8) * look->pale >> 8) >> 8;
    shoals made = {.open = WHOLE - surf - pale};
    for (int c = 0; c < CHANNELS; c++)
        made.colour.channel[c] =
            (look->surf_colour.channel[c] * surf + look->pale_colour.channel[c] * pale) >>
            SUBPIXEL_BITS;
    return made;
}

// It may clear a few rows more than it is asked to.
INLINE void clear_from(column_group *group, int first) {
    while (group->first_cleared > first) {
        int count = min32(group->first_cleared, CLEARED_AT_ONCE);
        group->first_cleared -= count;
        words *row = group->pixels[group->first_cleared].channel;
        if (count < CLEARED_AT_ONCE) {
            memset(row, 0, (size_t)count * sizeof(colours));
            return;
        }
        // Through a volatile pointer, this is not made into a slow call of memset.
        volatile words *cleared = row;
        UNROLLED
        for (int i = 0; i < CLEARED_AT_ONCE * CHANNELS; i++)
            cleared[i] = (words){0};
    }
}

INLINE void note_wet_rows(column_group *group, row_range rows) {
    group->wet_rows.first = min32(group->wet_rows.first, rows.first);
    group->wet_rows.end = max32(group->wet_rows.end, rows.end);
}

// The water runs along each row of the band in turn.
enum { WATER_PITCH = BAND_WIDTH / LANES };

INLINE void add_shoals(colours *pixel, words *water, shoals shows, words cover) {
    *water += shows.open * cover >> SUBPIXEL_BITS;
    for (int c = 0; c < CHANNELS; c++)
        pixel->channel[c] += shows.colour.channel[c] * cover;
}

INLINE void add_open_water(column_group *group, words top, words bottom) {
    row_range rows = rows_between(top, bottom);
    words *water = group->water;
    words y = all_words(rows.first * SUBPIXELS);
    for (int row = rows.first; row < rows.end; row++, y += SUBPIXELS)
        water[row * WATER_PITCH] += covered(top, bottom, y) << SUBPIXEL_BITS;
    note_wet_rows(group, rows);
}

#endif
