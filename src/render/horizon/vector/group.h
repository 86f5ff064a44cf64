// LANES columns of a band, while their ground is drawn. The names follow scalar/.
//
// A run's strips are all found and measured before any is painted, so that the long chains of the
// one job are not held up by the unforeseeable loops of the other.
#ifndef LANDER_RENDER_HORIZON_VECTOR_GROUP_H
#define LANDER_RENDER_HORIZON_VECTOR_GROUP_H

#include "render/horizon/vector/lanes.h"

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
    pixel_row *pixels;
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

// A strip needs none if it is hidden, or all open water.
INLINE bool needs_paint(words top, words bottom, shorts near_depth, shorts far_depth) {
    return any(((shorts)top < (shorts)bottom) &
               (least_short(near_depth, far_depth) < SHALLOWS + 1));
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
    words closeness = taken(clarity, all_words(SHOALS_FROM)) << 1;
    return (shoal_look){all_words(sea->surf_from), closeness * closeness >> 8,
                        closeness * PALEST >> 8, all_colours(sea->surf),
                        all_colours(sea->shallows)};
}

// What one subpixel of shallow water adds to the channels, and the weight of that.
typedef struct {
    colours colour;
    words weight;
} shoals;

INLINE shoals shoals_of(const shoal_look *look, words depth) {
    words shallowness = taken(all_words(255), depth >> (RAMP_BITS - 8));
    words foaming =
        least_word(taken(shallowness, look->surf_from) * SURF_SHARPNESS, all_words(255));
    words surf = foaming * look->surf >> 8;
    words pale = (WHOLE - surf) * ((shallowness * shallowness >> 8) * look->pale >> 8) >> 8;
    shoals made = {.weight = surf + pale};
    for (int c = 0; c < CHANNELS; c++)
        made.colour.channel[c] =
            (look->surf_colour.channel[c] * surf + look->pale_colour.channel[c] * pale) >>
            SUBPIXEL_BITS;
    return made;
}

INLINE void add_shoals(pixel_row *pixel, shoals shows, words cover) {
    pixel->cover += (shows.weight * cover + (SUBPIXELS - 1)) >> SUBPIXEL_BITS;
    for (int c = 0; c < CHANNELS; c++)
        pixel->channel[c] += shows.colour.channel[c] * cover;
}

INLINE void add_land(pixel_row *pixel, const sides *tiles, words share, words cover) {
    pixel->cover += cover << SUBPIXEL_BITS;
    for (int c = 0; c < CHANNELS; c++)
        pixel->channel[c] += (tiles->left.channel[c] + tiles->gain.channel[c] * share) * cover;
}

// Weights that change evenly down each column.

typedef struct {
    ints top[HALVES], step[HALVES];
} ramps;

INLINE void set_ramp(ramps *made, int half, floats value, floats y, floats step) {
    made->step[half] = truncated(step * (float)RAMP_WHOLE);
    floats top =
        value * (float)RAMP_WHOLE + (0.5F - y) * __builtin_convertvector(made->step[half], floats);
    made->top[half] = truncated(clamped(top, -FAR_OUTSIDE, FAR_OUTSIDE));
}

// Holds a ramp at 0 in the `low` columns, and at the whole in the `high` ones.
INLINE void pin_ramps(ramps *weights, shorts low, shorts high) {
    for (int half = 0; half < HALVES; half++) {
        ints loose = ~(ints)zipped((words)(low | high), (words)(low | high), half);
        weights->top[half] =
            (weights->top[half] & loose) | (widened((words)high, half) & RAMP_WHOLE);
        weights->step[half] &= loose;
    }
}

INLINE ramps ramps_from_row(const ramps *weights, int y) {
    ramps moved = *weights;
    for (int half = 0; half < HALVES; half++)
        moved.top[half] += moved.step[half] * y;
    return moved;
}

// Gives the ramp's value, and moves it down a row.
INLINE words ramps_next(ramps *weights) {
    words value = least_word(packed(weights->top[0], weights->top[1]), all_words(RAMP_WHOLE));
    for (int half = 0; half < HALVES; half++)
        weights->top[half] += weights->step[half];
    return value;
}

INLINE words next_subpixels(ramps *weights) {
    return ramps_next(weights) >> (RAMP_BITS - SUBPIXEL_BITS);
}

#endif
