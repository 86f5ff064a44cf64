#include "render/horizon/rays.h"

static const float NEAREST_ROW = 1.0F / 16;
static const float USUAL_SLOPE = 0.2F;
static const float FURTHEST_SURF = 90;

// In pixels. tests/horizon/detail.c holds the first two to a bound on the error.
static const float THIN_STRIP = 1.2F;   // a thinner one is drawn in one colour for each column
static const float MERGED_STRIP = 0.5F; // and thinner ones than this are merged in pairs
// A vector finds all its tiles in one load, so it must have no fewer columns than tiles.
static const float NARROWEST_TILE = 1.2F;

static void set_number(column_numbers *numbers, int x, float value) {
    uint32_t bits = (uint32_t)(int32_t)(value * 0x1p16F);
    numbers->whole[x] = (uint16_t)(bits >> 16);
    numbers->part[x] = (uint16_t)bits;
}

static int facing_of(const viewpoint *view, int x) {
    flat ray = view_ray(view, (float)x + 0.5F);
    if (fabsf(ray.z) >= fabsf(ray.x))
        return ray.z > 0 ? 0 : 2;
    return ray.x > 0 ? 1 : 3;
}

int rays_facing_alike(const viewpoint *view, int left, int right) {
    int facing = facing_of(view, left);
    while (facing_of(view, right - 1) != facing)
        right--;
    return right - left;
}

// What the rows of a band are chosen by.
typedef struct {
    const viewpoint *view;
    flat eye; // as the band faces
    bool full_detail;
    float haze_rate[BAND_WIDTH];                 // the haze's distance, at a distance of 1
    float least_along, middle_along, most_along; // the distance at a depth of 1
} survey;

static void aim_columns(band_rays *rays, survey *band, const sky_plan *sky, int left) {
    const viewpoint *view = band->view;
    const daylight day = *sky->day;
    const sky_ring horizon = sky->rings[0];
    flat first = view_ray(view, (float)left + 0.5F);
    flat step = flat_scale(view->lens.right, 1 / view->lens.focal);
    flat first_turned = facing_turn(rays->facing, first);
    flat step_turned = facing_turn(rays->facing, step);
    for (int x = 0; x < BAND_WIDTH; x++) {
        flat turned = flat_add(first_turned, flat_scale(step_turned, (float)x));
        float length = flat_length(turned);
        rays->gain[x] = view->lens.focal * turned.z;
        rays->depth[x] = 1 / turned.z;
        rays->tangent[x] = turned.x * rays->depth[x];
        set_number(&rays->drift, x, rays->tangent[x]);
        set_number(&rays->middle, x, rays->tangent[x] / 2 - 0.5F);
        rays->sharpness[x] = byte_from(SUBPIXELS / greater(fabsf(rays->tangent[x]), 1e-3F));
        band->haze_rate[x] = lesser(length, MOST_OBLIQUE) * rays->depth[x];

        flat outwards = flat_scale(flat_add(first, flat_scale(step, (float)x)), 1 / length);
        sky_aspect aspect = sky_aspect_of(&day, outwards);
        rays->sunward[x] = aspect.sunward;
        rays->halo[x] = aspect.halo;
        rays->glitter[x] = sea_glitter(&day, outwards);
        for (int c = 0; c < CHANNELS; c++)
            rays->haze[c][x] = (uint16_t)clear_sky(&horizon, aspect, c);
    }
}

// Across so narrow a band, the angle changes evenly enough.
static void aim_at_clouds(band_rays *rays, const viewpoint *view, const sky_plan *sky, int left) {
    float first = sky_texel(sky, view_ray(view, (float)left + 0.5F));
    float span = sky_texel(sky, view_ray(view, (float)(left + BAND_WIDTH) + 0.5F)) - first;
    if (span < -CLOUD_TEXELS / 2.0F)
        span += CLOUD_TEXELS;
    for (int x = 0; x < BAND_WIDTH; x++)
        set_number(&rays->cloud, x, first + greater(span, 0) * (float)x / BAND_WIDTH);
}

// About how tall a strip one tile deep is on the canvas, where the ground faces the eye.
static float strip_height(const survey *band, float distance) {
    float depth = distance / band->middle_along;
    return band->view->lens.focal / distance * (fabsf(band->view->sea_level) / depth + USUAL_SLOPE);
}

static bool is_near(const survey *band, float distance) {
    return band->full_detail || distance < band->view->clearing * band->most_along ||
           strip_height(band, distance) > THIN_STRIP;
}

static bool is_too_fine(const survey *band, float distance, int level) {
    if (band->full_detail || level == WORLD_LEVELS - 1)
        return false;
    float size = (float)(1 << level);
    float width = band->view->lens.focal * band->least_along * band->least_along * size;
    return width < NARROWEST_TILE * (distance + 2 * size) ||
           strip_height(band, distance) * size < MERGED_STRIP;
}

// The last row that lies below the canvas even where the ground is at its highest.
static int first_row(const survey *band) {
    const camera_lens *lens = &band->view->lens;
    float lowest_slope = greater(((float)lens->height - lens->horizon) / lens->focal, 0.01F);
    float hidden = (band->view->sea_level - band->view->world->peak) / lowest_slope;
    return max32(round_down(band->eye.z + lesser(hidden, band->view->far) * band->least_along),
                 round_up(band->eye.z + NEAREST_ROW));
}

static ground_row row_for(const band_rays *rays, const survey *band, int row, int level) {
    const world_row *rows = band->view->world->rows[rays->facing];
    float distance = (float)row - band->eye.z;
    float nearness = 1 / distance;
    float width = rays->gain[BAND_WIDTH / 2] * band->middle_along * nearness * (float)(1 << level);
    return (ground_row){
        .depths = rows[level_row(level, row >> level)].depth,
        .colours = rows[level_row(level, (row >> level) - 1)].colour,
        .distance = distance,
        .nearness = nearness,
        .sharpness = byte_from(SUBPIXELS * width),
        .surf = byte_from(220 - distance * rays->depth[BAND_WIDTH / 2] * (220 / FURTHEST_SURF)),
    };
}

static void start_run(ground_run *run, const band_rays *rays, const survey *band, int row,
                      int level) {
    const viewpoint view = *band->view;
    run->rows[0] = row_for(rays, band, row, level);
    float distance = run->rows[0].distance;
    float size = (float)(1 << level);
    run->is_near = level == 0 && is_near(band, distance);
    run->sags = run->is_near && distance < view.clearing * band->most_along;
    run->strips = 0;
    run->strip_depth = size;
    float eye = band->eye.x;
    float per_size = 1 / size;
    float at_eye = view_openness(&view, 0) * (1 << OPEN_BITS);
    float fall = at_eye / view.far;
    for (int x = 0; x < BAND_WIDTH; x++) {
        set_number(&run->start, x, (eye + rays->tangent[x] * distance) * per_size);
        float rate = fall * band->haze_rate[x];
        run->openness[x] =
            (int16_t)clamp(at_eye - rate * (distance - size / 2), INT16_MIN / 2.0F, INT16_MAX);
        run->closing[x] = (int16_t)(rate * size + 0.5F);
    }
}

// The level rises only at a row that the coarser level has too.
static void lay_rows(band_rays *rays, const survey *band) {
    float end = band->view->far / lesser(band->haze_rate[0], band->haze_rate[BAND_WIDTH - 1]);
    int row = first_row(band);
    int level = 0;
    while (is_too_fine(band, (float)row - band->eye.z, level))
        level++;
    row &= -(1 << level);
    int y_row = 0;
    for (rays->run_count = 0; rays->run_count < MAX_RUNS && (float)row - band->eye.z < end;) {
        ground_run *run = &rays->runs[rays->run_count++];
        start_run(run, rays, band, row, level);
        run->first_y_row = y_row;
        for (bool goes_on = true; goes_on; y_row++) {
            row += 1 << level;
            run->rows[++run->strips] = row_for(rays, band, row, level);
            float distance = run->rows[run->strips].distance;
            bool coarsens = (row >> level) % 2 == 0 && is_too_fine(band, distance, level);
            level += coarsens;
            goes_on = !coarsens && run->strips < RUN_STRIPS && distance < end &&
                      (!run->is_near || is_near(band, distance)) &&
                      (!run->sags || distance < band->view->clearing * band->most_along);
        }
    }
}

void rays_cast(band_rays *rays, const viewpoint *view, const sky_plan *sky, int left,
               bool full_detail) {
    rays->facing = facing_of(view, left);
    survey band = {view, facing_turn(rays->facing, view->eye), .full_detail = full_detail};
    aim_columns(rays, &band, sky, left);
    aim_at_clouds(rays, view, sky, left);
    band.least_along = 1 / greater(rays->depth[0], rays->depth[BAND_WIDTH - 1]);
    band.most_along = 1 / lesser(rays->depth[0], rays->depth[BAND_WIDTH - 1]);
    band.middle_along = 1 / rays->depth[BAND_WIDTH / 2];
    lay_rows(rays, &band);
}

int rays_row_before(const band_rays *rays, flat middle, float radius) {
    float distance = facing_turn(rays->facing, middle).z - radius;
    for (int i = rays->run_count - 1; i >= 0; i--) {
        const ground_run *run = &rays->runs[i];
        float strips = (distance - run->rows[0].distance) / run->strip_depth;
        if (strips >= 0)
            return run->first_y_row + (int)lesser(strips, (float)run->strips);
    }
    return 0;
}
