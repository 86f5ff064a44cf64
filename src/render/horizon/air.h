// The dusk: the sky, its stars, and the light and haze at each depth.
#ifndef LANDER_RENDER_HORIZON_AIR_H
#define LANDER_RENDER_HORIZON_AIR_H

#include "render/horizon/lens.h"
#include "render/horizon/paint.h"

typedef struct {
    float altitude;
    float clear_until, far; // the depths at which the haze begins, and hides everything
} air;

typedef struct {
    float light;   // in levels
    float clarity; // how much of a thing's own colour gets through
    rgb haze;      // what the air adds to that
} air_sample;

enum { BRIGHTEST_LIGHT = 6 };

air air_for(const lens *through, int distance);

air_sample air_at(const air *dusk, float z);

// The colour of each row of the canvas where there is no ground.
void air_backdrop(const air *dusk, const lens *through, pixel *rows);

// The sky is ruled into square cells, each with one star, which lies wholly inside it.
typedef struct {
    int x, y, size;
    pixel glow;
} star;

int air_star_spacing(const lens *through);
star air_star(const lens *through, int spacing, int cell_x, int cell_y);

#endif
