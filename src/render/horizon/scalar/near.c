// A strip that is tall on the canvas, in which every line takes its true course.
#include "render/horizon/scalar/column.h"

// Where the ray passes over the edge, or the end of the strip that comes nearest to doing so.
typedef struct {
    float near_gap, closing; // pixels to the right of the edge, and how many fewer at the far end
    float part;              // of the way from the near end to the far, as the eye sees it
    float twist;             // of the surface, in pixels
    float sea_y, sunk;
} crease;

// The surface is straight along the rows and along the edge, but the two rows slope differently.
// So at the edge it lies off the straight line between the crossings, by part * (1 - part) * twist.
// With that point put in, a ray finds the same surface whichever way its band faces.
static crease crease_of(const column *in, const strip *ground) {
    crossing near = ground->near;
    crossing far = ground->far;
    float offset = (float)ground->offset * 0x1p-16F;
    float half_drift = in->rays->tangent[in->x] * 0.5F;
    crease edge = {.near_gap = (offset - half_drift) * near.scale};
    edge.closing = edge.near_gap - (offset + half_drift) * far.scale;
    edge.part = saturate(edge.near_gap / edge.closing); // which takes 0 / 0 to 0
    edge.twist = edge.closing * (float)(int16_t)(near.slope - far.slope) * (1.0F / DEPTH_UNITS);
    edge.sea_y = mix(near.sea_y, far.sea_y, edge.part);
    edge.sunk = mix(near.sunk, far.sunk, edge.part) - edge.part * (1 - edge.part) * edge.twist;
    return edge;
}

// A pixel's share of the right-hand tile is a half, plus its distance from the edge. On the canvas
// the edge runs `closing` across for `height` down, so a gap beside it is a distance of
// gap * height / longer, measured across a steep edge and up a shallow one. A strip too thin to
// show the edge's course takes the share that it has at its middle.
static ramp ramp_over_edge(crease edge, float near_y, float edge_y, float far_y) {
    float height = greater(greater(near_y, edge_y) - lesser(far_y, edge_y), 1);
    float per_longer = 1 / greater(height, fabsf(edge.closing));
    float tallness = lesser(height - 1, 1);
    float gap = edge.near_gap - mix(0.5F, edge.part, tallness) * edge.closing;
    return ramp_through(ON_THE_LINE + gap * height * per_longer, edge_y,
                        edge.closing * per_longer * tallness);
}

// The waterline lies in the plane of the sea, of which the strip spans `height`. From the crease,
// the bed sinks by `sinking` in that height, on whichever side the waterline is; if it is on
// neither, the crease is left out. As with an edge, the distance to the line is the depth divided
// by the faster of its changes, down and across.
static ramp ramp_over_waterline(const strip *ground, crease edge, float height) {
    float near_sunk = ground->near.sunk;
    float far_sunk = ground->far.sunk;
    bool is_before = near_sunk * edge.sunk < 0;
    bool is_beyond = edge.sunk * far_sunk < 0;
    float twist = is_before || is_beyond ? edge.twist : 0;
    float sunk = mix(near_sunk, far_sunk, edge.part) - edge.part * (1 - edge.part) * twist;
    float sinking = far_sunk - near_sunk + (edge.part - (is_before ? 1.0F : 0)) * twist;
    float across = greater(fabsf((float)ground->far.slope) * (1.0F / DEPTH_UNITS), GENTLEST_SHORE);
    float per_faster = 1 / greater(fabsf(sinking), across * height);
    return ramp_through(ON_THE_LINE + sunk * height * per_faster, edge.sea_y,
                        -sinking * per_faster);
}

// How far the depth has gone from 0 to SHALLOWS. It has the same crease as the surface.
typedef struct {
    ramp sides[2];  // before the edge, and beyond it
    bool is_hollow; // the depth is the greater of the two, and not the lesser
} depth_ramps;

// A thin strip has its mean depth all over.
static depth_ramps ramps_of_depth(const strip *ground, crease edge, float height) {
    float near = (float)ground->near.depth * (1.0F / SHALLOWS);
    float deepening = (float)ground->far.depth * (1.0F / SHALLOWS) - near;
    float tallness = saturate(height - 1);
    float twist = edge.twist * ((float)DEPTH_UNITS / SHALLOWS) / ground->far.scale * tallness;
    float at_edge =
        near + deepening * mix(0.5F, edge.part, tallness) - edge.part * (1 - edge.part) * twist;
    depth_ramps made = {.is_hollow = twist > 0};
    for (int side = 0; side < 2; side++)
        made.sides[side] = ramp_through(
            at_edge, edge.sea_y,
            (deepening * tallness + (edge.part - (float)(1 - side)) * twist) * (-1 / height));
    return made;
}

static int depth_at(depth_ramps deep, int y) {
    int before = ramp_value(deep.sides[0], y);
    int beyond = ramp_value(deep.sides[1], y);
    return deep.is_hollow ? max32(before, beyond) : min32(before, beyond);
}

int paint_near_strip(const column *in, const strip *ground, int skyline) {
    crossing near = ground->near;
    crossing far = ground->far;
    crease edge = crease_of(in, ground);
    float edge_y = surface_y(edge.sea_y, edge.sunk);
    float far_y = surface_y(far.sea_y, far.sunk);
    int top = min32(in_subpixels(lesser(edge_y, far_y)), skyline);
    ramp rightwards = ramp_over_edge(edge, surface_y(near.sea_y, near.sunk), edge_y, far_y);

    float height = greater(near.sea_y - far.sea_y, 1e-3F);
    ramp wet = ramp_over_waterline(ground, edge, height);
    depth_ramps deep = ramps_of_depth(ground, edge, height);
    if (max32(near.depth, far.depth) < -SHORE_MARGIN)
        wet = (ramp){0, 0};
    if (min32(near.depth, far.depth) > SHORE_MARGIN)
        wet = (ramp){RAMP_WHOLE, 0};
    if (min32(near.depth, far.depth) > SHALLOWS)
        deep.sides[0] = deep.sides[1] = (ramp){RAMP_WHOLE, 0};

    for (int y = top / SUBPIXELS; y * SUBPIXELS < skyline; y++) {
        int cover = coverage(top, skyline, y);
        int dry = cover * (SUBPIXELS - ramp_subpixels(wet, y)) / SUBPIXELS;
        add_land(in, y, ground, ramp_subpixels(rightwards, y), dry);
        add_water(in, y, shoal_of(in, ground, depth_at(deep, y)), cover - dry);
    }
    return top;
}
