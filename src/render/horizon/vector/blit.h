// The sky and the open sea, and the move to the canvas, as in scalar/kernel.c. They go together, a
// row of the band at a time, so that the sums for the one fill the wait for memory in the other.
#ifndef LANDER_RENDER_HORIZON_VECTOR_BLIT_H
#define LANDER_RENDER_HORIZON_VECTOR_BLIT_H

#include "render/horizon/vector/lanes.h"

enum { GROUPS = BAND_WIDTH / LANES, PAIRS = GROUPS / HALVES, CACHE_LINE = 64 };

// How pixels reach the canvas.
typedef struct {
    words low_flash, high_flash; // are added to a pixel's two halves; the second makes it opaque
    int lowest;                  // the channel in its lowest byte
    bool streams;
} pixel_format;

// Here the channels are always in the order of the canvas, from its lowest byte.
typedef struct {
    // For the even columns of each pair of groups.
    colours haze[PAIRS], sun;
    words glitter[PAIRS], columns[PAIRS], sunward[PAIRS], halo[PAIRS], between[PAIRS];
    pixel_format format;
    window texels[GROUPS];
    uint32_t spare[BAND_WIDTH]; // for the rows of a band that is narrower than this
    band_buffer *band;
    const blit_target *target;
    int order[CHANNELS];
    bool is_direct;
} blitter;

INLINE uint32_t *canvas_row(const blitter *job, int y) {
    lander_canvas canvas = job->target->canvas;
    return canvas.pixels + (ptrdiff_t)(job->band->top + y) * canvas.pitch + job->band->left;
}

APART void copy_spare_row(blitter *job, int y) {
    memcpy(canvas_row(job, y), job->spare, sizeof *job->spare * (size_t)job->band->width);
}

INLINE words low_bits(colours colour, pixel_format format) {
    return bytes_added(colour.channel[0] >> 8 | (colour.channel[1] & 0xFF00), format.low_flash);
}

INLINE words high_bits(colours colour, pixel_format format) {
    return bytes_added(colour.channel[2] >> 8, format.high_flash);
}

INLINE void put_bits(uint32_t *pixels, words low, words high, bool streams) {
    words first = pixels_of(low, high, 0), second = pixels_of(low, high, 1);
    if (streams) {
        stream(pixels, first);
        stream(pixels + LANES / HALVES, second);
    } else {
        store(pixels, first);
        store(pixels + LANES / HALVES, second);
    }
}

INLINE void put(uint32_t *pixels, colours colour, pixel_format format) {
    put_bits(pixels, low_bits(colour, format), high_bits(colour, format), format.streams);
}

// Leaves the colour buffer zero.
INLINE colours take(pixel_row *pixel, int lowest) {
    colours colour = {
        {pixel->channel[lowest], pixel->channel[GREEN], pixel->channel[BLUE - lowest]}};
    for (int c = 0; c < CHANNELS; c++)
        pixel->channel[c] = (words){0};
    pixel->cover = (words){0};
    return colour;
}

INLINE colours laid_over(pixel_row *pixel, int lowest, colours behind) {
    words open = WHOLE - pixel->cover;
    colours colour = take(pixel, lowest);
    for (int c = 0; c < CHANNELS; c++)
        colour.channel[c] = added(colour.channel[c], (behind.channel[c] >> 8) * open);
    return colour;
}

// The even ones of two vectors' columns, in the order that `zipped` undoes.
INLINE words even_columns(words first, words second) {
    return packed((ints)first & UINT16_MAX, (ints)second & UINT16_MAX);
}

// Two groups of columns, with what lies behind their even ones.
INLINE void put_pair(uint32_t *pixels, pixel_row *pair, colours evens, pixel_format format) {
    if (!any_bit(pair[0].cover | pair[BUFFER_HEIGHT].cover)) {
        words low = low_bits(evens, format), high = high_bits(evens, format);
        for (int half = 0; half < HALVES; half++)
            put_bits(&pixels[half * LANES], zipped(low, low, half), zipped(high, high, half),
                     format.streams);
        return;
    }
    for (int half = 0; half < HALVES; half++) {
        colours behind;
        for (int c = 0; c < CHANNELS; c++)
            behind.channel[c] = zipped(evens.channel[c], evens.channel[c], half);
        put(&pixels[half * LANES], laid_over(&pair[half * BUFFER_HEIGHT], format.lowest, behind),
            format);
    }
}

APART void colour_ring(const blitter *job, const sky_ring *ring, colours made[PAIRS]) {
    colours away, change, halo;
    for (int c = 0; c < CHANNELS; c++) {
        away.channel[c] = all_words(ring->away.channel[job->order[c]] << 8);
        change.channel[c] =
            all_words(ring->towards.channel[job->order[c]] - ring->away.channel[job->order[c]]);
        halo.channel[c] = all_words(ring->halo.channel[job->order[c]]);
    }
    for (int pair = 0; pair < PAIRS; pair++, made++) {
        for (int c = 0; c < CHANNELS; c++)
            made->channel[c] = added(away.channel[c] + change.channel[c] * job->sunward[pair],
                                     halo.channel[c] * job->halo[pair]) >>
                               8;
        const window *texels = &job->texels[pair * HALVES];
        words left =
            even_columns(looked_up(ring->clouds, texels[0]), looked_up(ring->clouds, texels[1]));
        words right = even_columns(looked_up(ring->clouds + 1, texels[0]),
                                   looked_up(ring->clouds + 1, texels[1]));
        if (!any_bit((left | right) >> 8))
            continue;
        words between = job->between[pair];
        words opacity = blended(left >> 8, right >> 8, between);
        words light = blended(left & 255, right & 255, between);
        for (int c = 0; c < CHANNELS; c++)
            made->channel[c] =
                blended(made->channel[c],
                        blended(all_words(ring->cloud_shaded.channel[job->order[c]]),
                                all_words(ring->cloud_lit.channel[job->order[c]]), light),
                        opacity);
    }
}

// Rows that lie between the same two rings.
APART void blit_sky_rows(blitter *job, const sky_row *rows, row_range range,
                         const colours below[PAIRS], const colours above[PAIRS]) {
    colours start[PAIRS], change[PAIRS];
    for (int i = 0; i < PAIRS; i++) {
        for (int c = 0; c < CHANNELS; c++) {
            start[i].channel[c] = below[i].channel[c] << 8;
            change[i].channel[c] = above[i].channel[c] - below[i].channel[c];
        }
    }
    const pixel_format format = job->format;
    for (int y = range.first; y < range.end; y++) {
        uint32_t *row = job->is_direct ? canvas_row(job, y) : job->spare;
        pixel_row *drawn = pixel_group(job->band, 0) + y;
        words weight = all_words(rows[y].weight);
        UNROLLED
        for (int i = 0; i < PAIRS; i++) {
            colours colour;
            for (int c = 0; c < CHANNELS; c++)
                colour.channel[c] = start[i].channel[c] + change[i].channel[c] * weight;
            put_pair(&row[i * HALVES * LANES], &drawn[i * HALVES * BUFFER_HEIGHT], colour, format);
        }
        if (!job->is_direct)
            copy_spare_row(job, y);
    }
}

INLINE void blit_sky(blitter *job, const sky_plan *sky, int end) {
    const sky_row *rows = &sky->rows[job->band->top];
    colours rings[2][PAIRS];
    for (int y = 0, ring = -1, below = 0; y < end; below ^= 1) {
        if (rows[y].ring + sky->ring_step != ring)
            colour_ring(job, &sky->rings[rows[y].ring + sky->ring_step], rings[below ^ 1]);
        ring = rows[y].ring;
        colour_ring(job, &sky->rings[ring], rings[below]);
        row_range between = {y, min32(rows[y].end - job->band->top, end)};
        blit_sky_rows(job, rows, between, rings[below], rings[below ^ 1]);
        y = between.end;
    }
}

// A row of the sea, with each number in every lane.
typedef struct {
    words phase[SEA_WAVES], rate[SEA_WAVES], height[SEA_WAVES];
    words mirror, glint_from;
    colours own;
} sea_lanes;

INLINE void spread_row(sea_lanes *lanes, const sea_row *row, int lowest) {
    for (int i = 0; i < SEA_WAVES; i++) {
        lanes->phase[i] = all_words(row->phase[i]);
        lanes->rate[i] = all_words(row->rate[i]);
        lanes->height[i] = all_words(row->height[i]);
    }
    lanes->mirror = all_words(row->mirror);
    lanes->glint_from = all_words(row->glint_from);
    lanes->own = (colours){{all_words(row->own[lowest]), all_words(row->own[GREEN]),
                            all_words(row->own[BLUE - lowest])}};
}

// For the even columns of a pair of groups.
INLINE colours colour_water(const blitter *job, const sea_lanes *row, int pair, bool glints) {
    words ripple = {0}, swell = {0};
    for (int i = 0; i < SEA_WAVES; i++) {
        swell = size_of((shorts)(row->phase[i] + row->rate[i] * job->columns[pair] + swell));
        ripple += (swell >> 8) * row->height[i];
    }
    words mirror = (ripple + row->mirror) >> 8;
    words glint = taken(ripple + job->glitter[pair], row->glint_from) >> GLINT_BITS;
    colours water;
    for (int c = 0; c < CHANNELS; c++) {
        water.channel[c] = added(row->own.channel[c], job->haze[pair].channel[c] * mirror);
        if (glints)
            water.channel[c] = added(water.channel[c], glint * job->sun.channel[c]);
    }
    return water;
}

// Puts the pairs of groups that are wholly covered, and returns a bit for each of the others.
INLINE unsigned put_land(uint32_t *pixels, pixel_row *drawn, pixel_format format) {
    unsigned open = 0;
    UNROLLED
    for (int i = 0; i < GROUPS; i += HALVES) {
        if (any_bit(~(drawn[i * BUFFER_HEIGHT].cover & drawn[(i + 1) * BUFFER_HEIGHT].cover) &
                    WHOLE))
            open |= 1U << i;
        else
            for (int half = 0; half < HALVES; half++)
                put(&pixels[(i + half) * LANES],
                    take(&drawn[(i + half) * BUFFER_HEIGHT], format.lowest), format);
    }
    return open;
}

INLINE void put_sea(uint32_t *pixels, pixel_row *drawn, const blitter *job, const sea_row *row,
                    unsigned open, bool glints) {
    const pixel_format format = job->format;
    sea_lanes lanes;
    spread_row(&lanes, row, format.lowest);
    for (; open; open &= open - 1) {
        int i = __builtin_ctz(open);
        colours water = colour_water(job, &lanes, i / HALVES, glints);
        put_pair(&pixels[i * LANES], &drawn[i * BUFFER_HEIGHT], water, format);
    }
}

INLINE void blit_sea_rows(blitter *job, const sea_plan *sea, int first, bool glints) {
    const sea_row *rows = &sea->rows[job->band->top];
    pixel_row *drawn = pixel_group(job->band, 0);
    const pixel_format format = job->format;
    const int height = job->band->height;
    const bool is_direct = job->is_direct;
    uint32_t *pixels = is_direct ? canvas_row(job, min32(first, height - 1)) : job->spare;
    ptrdiff_t pitch = is_direct ? job->target->canvas.pitch : 0;
    for (int y = first; y < height; y++) {
        uint32_t *row = pixels + (y - first) * pitch;
        unsigned open = put_land(row, &drawn[y], format);
        if (open)
            put_sea(row, &drawn[y], job, &rows[y], open, glints);
        if (!is_direct)
            copy_spare_row(job, y);
    }
}

APART void blit_sea(blitter *job, const sea_plan *sea, int first) {
    words glitter = {0};
    for (int pair = 0; pair < PAIRS; pair++)
        glitter |= job->glitter[pair];
    for (int c = 0; c < CHANNELS; c++)
        job->sun.channel[c] = all_words(sea->glint.channel[job->order[c]]);
    if (any_bit(glitter))
        blit_sea_rows(job, sea, first, true);
    else
        blit_sea_rows(job, sea, first, false);
}

// With this inlined, clang 14 never finishes choosing instructions for WebAssembly.
APART words load_evens(const uint16_t *columns) {
    return even_columns(load(columns), load(columns + LANES));
}

INLINE void load_columns(blitter *job) {
    const band_rays *rays = &job->band->rays;
    for (int pair = 0, x = 0; pair < PAIRS; pair++, x += HALVES * LANES) {
        words columns = lane_numbers() + (uint16_t)(job->band->left + x);
        job->columns[pair] = even_columns(columns, columns + LANES);
        job->glitter[pair] = load_evens(&rays->glitter[x]);
        job->sunward[pair] = load_evens(&rays->sunward[x]);
        job->halo[pair] = load_evens(&rays->halo[x]);
        job->between[pair] = load_evens(&rays->cloud.part[x]) >> 8;
        for (int c = 0; c < CHANNELS; c++)
            job->haze[pair].channel[c] = load_evens(&rays->haze[job->order[c]][x]);
    }
    for (int i = 0; i < GROUPS; i++)
        job->texels[i] = window_at(load(&rays->cloud.whole[i * LANES]), UINT16_MAX);
}

static TARGET void blit(band_buffer *band, const landscape *scene, const blit_target *target) {
    int lowest = target->red_first ? RED : BLUE;
    blitter job = {.band = band, .target = target, .order = {lowest, GREEN, BLUE - lowest}};
    job.is_direct = band->width == BAND_WIDTH;
    uintptr_t bits =
        (uintptr_t)canvas_row(&job, 0) | (uintptr_t)target->canvas.pitch * sizeof(uint32_t);
    const uint16_t *flash = target->flash.channel;
    job.format = (pixel_format){all_words(flash[lowest] | flash[GREEN] << 8),
                                all_words(flash[BLUE - lowest] | 0xFF00), lowest,
                                job.is_direct && bits % CACHE_LINE == 0};
    load_columns(&job);
    int sky_rows = clamp32(scene->sky.bottom - band->top, 0, band->height);
    blit_sky(&job, &scene->sky, sky_rows);
    blit_sea(&job, &scene->sea, sky_rows);
    finish_streams();
}

#endif
