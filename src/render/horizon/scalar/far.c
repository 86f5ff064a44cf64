// A strip that is only a few pixels tall. It is cut where the ray passes over the edge and the
// waterline, and each piece of land is of one colour.
#include "render/horizon/scalar/column.h"

// The share of the right-hand tile in a pixel that is `gap` to the right of the edge, in 256ths of
// a tile.
static int share_at(int gap, int tile_width) {
    return clamp32((gap * tile_width + (SUBPIXELS + 1) * 16) >> 5, 0, SUBPIXELS);
}

static float far_surface_y(const column *in, crossing end) {
    float sea_level = in->scene->view.sea_level * DEPTH_UNITS;
    return in->horizon +
           ((float)min32(end.depth, 0) + sea_level) * end.scale * (1.0F / DEPTH_UNITS);
}

static int waterline_y(crossing near, crossing far) {
    float part = saturate((float)near.depth / (float)(near.depth - far.depth));
    return in_subpixels(mix(near.sea_y, far.sea_y, part));
}

// A thin strip has its mean depth all over.
static ramp ramp_of_depth(crossing near, crossing far) {
    if (min32(near.depth, far.depth) > SHALLOWS)
        return (ramp){RAMP_WHOLE, 0};
    float height = greater(near.sea_y - far.sea_y, 1);
    float deepening = (float)(near.depth - far.depth) * (1.0F / SHALLOWS);
    return ramp_through((float)near.depth * (1.0F / SHALLOWS) - deepening * 0.5F,
                        (near.sea_y + far.sea_y) * 0.5F,
                        deepening * lesser(height - 1, 1) / height);
}

int paint_far_strip(const column *in, const strip *ground, int tile_width, int skyline) {
    crossing near = ground->near;
    crossing far = ground->far;
    int near_y = in_subpixels(far_surface_y(in, near));
    int far_y = in_subpixels(far_surface_y(in, far));
    int top = min32(far_y, skyline);

    // The gap grows by the drift from one end to the other. It is 0 after `part` of the way, and
    // each piece takes the gap at its own middle.
    int gap = ground->offset >> 8;
    int drift = in->rays->short_drift[in->x];
    int part = clamp32(PARTS / 2 - (gap * in->rays->per_drift[in->x] >> 6), 0, PARTS);
    int near_gap = gap + (drift * (part - PARTS) >> 7);
    int near_share = share_at(near_gap, tile_width);
    int far_share = share_at(near_gap + (drift >> 1), tile_width);
    int edge_y = near_y - clamp32(near_y - far_y, 0, TALLEST_FAR) * part / PARTS;

    int shore = clamp32(waterline_y(near, far), top, skyline);
    int land_top = far.depth < 0 ? top : shore;
    int land_bottom = near.depth < 0 ? skyline : shore;
    ramp deep = ramp_of_depth(near, far);

    for (int y = top / SUBPIXELS; y * SUBPIXELS < skyline; y++) {
        int dry = coverage(land_top, land_bottom, y);
        int beyond = coverage(land_top, min32(edge_y, land_bottom), y);
        add_land(in, y, ground, near_share, dry - beyond);
        add_land(in, y, ground, far_share, beyond);
        add_water(in, y, shoal_of(in, ground, ramp_value(deep, y)),
                  coverage(top, skyline, y) - dry);
    }
    return top;
}
