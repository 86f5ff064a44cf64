// Laying the stencil and blobs over a band, LANES columns at a time.
#ifndef LANDER_RENDER_HORIZON_VECTOR_SPRITES_H
#define LANDER_RENDER_HORIZON_VECTOR_SPRITES_H

#include "render/horizon/vector/faces.h"

// The overlay's opacity for the columns from `x`, or 0 beyond its area.
INLINE pairs opacity_from(const overlay *how, int x) {
    return all_weights(how->opacity) & (pairs)(x + lane_numbers() < how->area.right);
}

static TARGET void stamp(band *to, const overlay *how) {
    box area = how->area;
    pairs ghost = all_weights(how->ghost);
    for (int x = 0; x < area.right - area.left; x += LANES) {
        int top = STENCIL_HEIGHT - to->stencil_rows[x].headroom;
        uint32_t *end = stencil_at(to, x, to->stencil_rows[x].bottom);
        to->stencil_rows[x].headroom = to->stencil_rows[x].bottom = 0;
        pairs opacity = opacity_from(how, area.left + x);
        ints open = (ints)load(&how->ridge[area.left + x]) - (area.top + top) * UNIT;
        pixel *corner = &to->pixels[area.top * BAND_WIDTH + area.left + x];
        for (uint32_t *at = stencil_at(to, x, top); at < end; at += 2 * LANES, open -= UNIT) {
            pairs shown = weighed(most_pair(weights_of(open, open).first, ghost), opacity);
            pairs left_over = FULL - weighed((pairs)load(at + LANES), shown);
            pixel *out = &corner[top++ * BAND_WIDTH];
            store(out, added(pixels_of(tones_weighed(tones_of(load(out)), left_over)),
                             pixels_of(tones_weighed(tones_of(load(at)), shown))));
            store(at, (pixels){0});
            store(at + LANES, (pixels){0});
        }
    }
}

INLINE void paint_blob(band *to, const overlay *how, blob what, bool has_body, bool has_glow) {
    box area = how->area;
    tones body = all_tones(what.body);
    tones glow = all_tones(what.glow);
    for (int x = area.left; x < area.right; x += LANES) {
        pairs opacity = opacity_from(how, x);
        ints open = (ints)load(&how->ridge[x]) - area.top * UNIT;
        trickle(to);
        floats across = to_floats(to->left + x + lane_numbers()) - what.x;
        floats row = all((float)(to->top + area.top));
        pixel *column = &to->pixels[x];
        for (int y = area.top; y < area.bottom; y++, open -= UNIT, row += 1) {
            floats down = row - what.y;
            floats along = across * what.along_x + down * what.along_y;
            floats aside = across * what.aside_x + down * what.aside_y;
            floats near = most(1 - along * along - aside * aside, all(0));
            ints solidity = to_ints((near - what.body_from) * (what.body_gain * UNIT));
            two_weights weights =
                weights_of(has_glow ? to_ints(near * (float)FULL) : solidity, open);
            pairs shown = weighed(weights.second, opacity);
            pixels colours = load(&column[y * BAND_WIDTH]);
            if (has_body) {
                pairs solid = has_glow ? weights_of(solidity, solidity).first : weights.first;
                colours = pixels_of(
                    tones_mixed(tones_of(colours), body, weighed(weighed(solid, solid), shown)));
            }
            if (has_glow) {
                pairs light = weighed(weighed(weights.first, weights.first), shown);
                colours = added(colours, pixels_of(tones_weighed(glow, light)));
            }
            store(&column[y * BAND_WIDTH], colours);
        }
    }
}

static TARGET void draw_blob(band *to, const overlay *how, const blob *what) {
    if (what->body_gain == 0)
        paint_blob(to, how, *what, false, true);
    else if (what->glow == 0)
        paint_blob(to, how, *what, true, false);
    else
        paint_blob(to, how, *what, true, true);
}

#endif
