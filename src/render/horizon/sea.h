// The sea of one picture. It is a plane, so a row of pixels crosses it in a straight line at one
// depth, and the phase of each wave changes evenly along the row.
#ifndef LANDER_RENDER_HORIZON_SEA_H
#define LANDER_RENDER_HORIZON_SEA_H

#include "render/horizon/view.h"

enum {
    SEA_WAVES = 4,
    SHALLOWS = DEPTH_UNITS * 2 / 5,  // the depth to which the sea pales towards the shore
    SHORE_MARGIN = DEPTH_UNITS / 24, // ground this near to sea level may hold the waterline
    PALEST = 170,                    // the weight of the shallows' colour, at the waterline
    SURF_SHARPNESS = 6,
    SHOALS_FROM = WHOLE / 2, // the clarity below which shallows look like the rest of the sea
    GLINT_BITS = 5,
    MOST_GLITTER = (WHOLE << GLINT_BITS) - 1, // so that a glint is at most a byte
};

// The waves add up to a ripple, which tilts the water to show more of the horizon and the sun.
typedef struct {
    uint16_t phase[SEA_WAVES], rate[SEA_WAVES]; // in column 0, and for each column; 2^16 is a cycle
    uint16_t height[SEA_WAVES];
    uint16_t mirror;        // the weight of the horizon's colour with no ripple, times WHOLE
    uint16_t glint_from;    // the ripple at which the sun starts to show; none reaches it unaided
    uint16_t own[CHANNELS]; // the rest of the colour, times WHOLE
} sea_row;

typedef struct {
    ink shallows, surf, glint;
    uint16_t surf_from; // how shallow the water must be for surf, out of 255
    sea_row rows[LANDER_HORIZON_MAX_LONG];
} sea_plan;

void sea_prepare(sea_plan *sea, const viewpoint *view, const render_scene *scene);

// What is added to the ripple in a column, for its nearness to the sun. `outwards` is of length 1.
static inline uint16_t sea_glitter(const daylight *day, flat outwards) {
    float near = saturate(1 - 20 * (1 - flat_dot(outwards, day->sun)));
    float square = near * near;
    return (uint16_t)(int32_t)(MOST_GLITTER *
                               (0.6F * square + 0.4F * square * square * square * square));
}

#endif
