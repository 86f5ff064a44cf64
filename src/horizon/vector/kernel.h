// The vector kernel. Each instruction set includes this once, to make its own VECTOR_KERNEL.
#ifndef LANDER_HORIZON_VECTOR_KERNEL_H
#define LANDER_HORIZON_VECTOR_KERNEL_H

#include "horizon/vector/ground.h"

// A canvas of more pixels would not stay in the cache, so it is better sent straight to memory.
enum { CACHED_PITCH = 2560 };

static TARGET void draw_backdrop(band *to, const pixel *colours, const int32_t *ridge, int top,
                                 int bottom) {
    for (int y = top; y < bottom; y++) {
        for (int x = 0; x < BAND_WIDTH; x += LANES) {
            ints open = (ints)load(&ridge[x]) - y * UNIT;
            add_to(&to->pixels[y * BAND_WIDTH + x], all_tones(colours[y]),
                   weights_of(open, open).first);
        }
    }
}

INLINE ints slants_at(slant edge, ints x, int y) {
    return edge.at_origin + edge.down * y + edge.across * x;
}

static TARGET void draw_triangle(band *to, const triangle *face) {
    box area = face->area;
    tones colour = all_tones(face->colour);
    ints down[3] = {all_int(face->edges[0].down), all_int(face->edges[1].down),
                    all_int(face->edges[2].down)};
    for (int x = area.left & -LANES; x < area.right; x += LANES) {
        ints columns = x + lane_numbers();
        ints inside = (columns >= area.left) & (columns < area.right);
        ints a =
            choose(inside, slants_at(face->edges[0], columns, area.top), all_int(INT32_MIN / 2));
        ints b = slants_at(face->edges[1], columns, area.top);
        ints c = slants_at(face->edges[2], columns, area.top);
        for (int at = area.top * BAND_WIDTH + x; at < area.bottom * BAND_WIDTH; at += BAND_WIDTH) {
            two_weights two = weights_of(a, b);
            pairs share = weighed(weighed(two.first, two.second), weights_of(c, c).first);
            pairs taken = (pairs)load(&to->stencil_cover[at]);
            share = least_pair(share, FULL - taken);
            store(&to->stencil_cover[at], (pixels)(taken + share));
            add_to(&to->stencil[at], colour, share);
            a += down[0];
            b += down[1];
            c += down[2];
        }
    }
}

// The overlay's opacity for the columns from `x`, or 0 beyond its area.
INLINE pairs opacity_from(const overlay *how, int x) {
    return all_weights(how->opacity) & (pairs)(x + lane_numbers() < how->area.right);
}

static TARGET void stamp(band *to, const overlay *how, int first_row) {
    box area = how->area;
    pairs ghost = all_weights(how->ghost);
    for (int x = area.left; x < area.right; x += LANES) {
        pairs opacity = opacity_from(how, x);
        ints open = (ints)load(&how->ridge[x]) - area.top * UNIT;
        int at = first_row * BAND_WIDTH + x - area.left;
        for (int y = area.top; y < area.bottom; y++, at += BAND_WIDTH, open -= UNIT) {
            pairs shown = weighed(most_pair(weights_of(open, open).first, ghost), opacity);
            pairs left_over = FULL - weighed((pairs)load(&to->stencil_cover[at]), shown);
            pixel *out = &to->pixels[y * BAND_WIDTH + x];
            store(out, added(pixels_of(tones_weighed(tones_of(load(out)), left_over)),
                             pixels_of(tones_weighed(tones_of(load(&to->stencil[at])), shown))));
            store(&to->stencil[at], (pixels){0});
            store(&to->stencil_cover[at], (pixels){0});
        }
    }
}

static TARGET void draw_blob(band *to, const overlay *how, const blob *from) {
    box area = how->area;
    blob what = *from;
    tones body = all_tones(what.body);
    tones glow = all_tones(what.glow);
    for (int x = area.left; x < area.right; x += LANES) {
        pairs opacity = opacity_from(how, x);
        ints open = (ints)load(&how->ridge[x]) - area.top * UNIT;
        floats across = to_floats(to->left + x + lane_numbers()) - what.x;
        floats row = all((float)(to->top + area.top));
        for (int y = area.top; y < area.bottom; y++, open -= UNIT, row += 1) {
            floats down = row - what.y;
            floats along = absolute(across * what.along_x + down * what.along_y);
            along = most(along - what.half_length, all(0));
            floats aside = across * what.aside_x + down * what.aside_y;
            floats near = most(1 - along * along - aside * aside, all(0));
            two_weights weights =
                weights_of(to_ints((near - what.body_from) * (what.body_gain * UNIT)),
                           to_ints(near * (float)FULL));
            pairs shown = weighed(weights_of(open, open).first, opacity);
            pairs squared = weighed(weights.second, weights.second);
            pixel *out = &to->pixels[y * BAND_WIDTH + x];
            tones solid = tones_mixed(tones_of(load(out)), body, weighed(weights.first, shown));
            tones light = tones_weighed(glow, weighed(weighed(squared, squared), shown));
            store(out, added(pixels_of(solid), pixels_of(light)));
        }
    }
}

INLINE void deliver_rows(band *from, lander_canvas to, const pixel *backdrop, int first_drawn,
                         bool streams) {
    for (int y = 0; y < to.height; y++) {
        uint32_t *out = to.pixels + (ptrdiff_t)y * to.pitch;
        pixel *row = &from->pixels[y * BAND_WIDTH];
        for (int x = 0; x < BAND_WIDTH; x += LANES) {
            pixels colours = backdrop[y] + (pixels){0};
            if (y >= first_drawn) {
                colours = load(&row[x]);
                store(&row[x], (pixels){0});
            }
            if (streams)
                stream(&out[x], colours | OPAQUE);
            else
                store(&out[x], colours | OPAQUE);
        }
    }
}

static TARGET void deliver(band *from, lander_canvas to, const pixel *backdrop, int first_drawn) {
    bool aligned = (uintptr_t)to.pixels % 64 == 0 && to.pitch % WIDEST_VECTOR == 0;
    if (to.width < BAND_WIDTH) {
        kernel_scalar()->deliver(from, to, backdrop, first_drawn);
    } else if (aligned && to.pitch > CACHED_PITCH) {
        deliver_rows(from, to, backdrop, first_drawn, true);
        finish_streams();
    } else {
        deliver_rows(from, to, backdrop, first_drawn, false);
    }
}

static const kernel VECTOR_KERNEL = {draw_ground, draw_backdrop, draw_triangle,
                                     stamp,       draw_blob,     deliver};

#endif
