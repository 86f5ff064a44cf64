#include "render/horizon/rays.h"

static const float NEAREST_ROW = 1.0F / 16;
static const float USUAL_SLOPE = 0.2F;
static const float FAINTEST = 0.07F; // the openness past which no pixel would change

// Heights of a strip, in pixels, times the openness. tests/horizon/detail.c holds these to a
// bound on the error.
static const float NEAR_STRIP = 10, STEEP_ALTITUDE = 9;
// Thinner ones are merged in pairs. On a large canvas, less of the picture is so thin.
static const float MERGED_WHEN_SMALL = 0.36F, MERGED_WHEN_LARGE = 0.8F;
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

static void aim_at_ground(band_rays *rays, const viewpoint *view, int left) {
    float focal = view->lens.focal;
    flat first = facing_turn(rays->facing, view_ray(view, (float)left + 0.5F));
    flat step = facing_turn(rays->facing, flat_scale(view->lens.right, 1 / focal));
    for (int x = 0; x < BAND_WIDTH; x++) {
        flat ray = flat_add(first, flat_scale(step, (float)x));
        float tangent = ray.x / ray.z;
        rays->gain[x] = focal * ray.z;
        rays->depth[x] = 1 / ray.z;
        rays->tangent[x] = tangent;
        set_number(&rays->drift, x, tangent);
        set_number(&rays->middle, x, tangent / 2 - 0.5F);
        rays->short_drift[x] = (int16_t)(int32_t)(clamp(tangent, -1, 1) * WHOLE);
        rays->per_drift[x] = (int16_t)(int32_t)clamp(16 / tangent, -255, 255);
    }
}

static void aim_at_sky(band_rays *restrict rays, const viewpoint *view, const sky_plan *sky,
                       int left) {
    flat first = view_ray(view, (float)left + 0.5F);
    flat step = flat_scale(view->lens.right, 1 / view->lens.focal);
    for (int x = 0; x < BAND_WIDTH; x++) {
        flat ray = flat_add(first, flat_scale(step, (float)x));
        flat outwards = flat_scale(ray, 1 / flat_length(ray));
        sky_aspect aspect = sky_aspect_of(sky->day, outwards);
        rays->sunward[x] = aspect.sunward;
        rays->halo[x] = aspect.halo;
        rays->glitter[x] = sea_glitter(sky->day, outwards);
    }
    for (int c = 0; c < CHANNELS; c++)
        for (int x = 0; x < BAND_WIDTH; x++)
            rays->haze[c][x] =
                (uint16_t)clear_sky(sky->rings, (sky_aspect){rays->sunward[x], rays->halo[x]}, c);
}

// Across so narrow a band, the angle changes evenly enough.
static void aim_at_clouds(band_rays *rays, const viewpoint *view, const sky_plan *sky, int left) {
    float first = sky_texel(sky, view_ray(view, (float)left + 0.5F));
    float span = sky_texel(sky, view_ray(view, (float)(left + BAND_WIDTH) + 0.5F)) - first;
    if (span < -sky->texels / 2)
        span += sky->texels;
    for (int x = 0; x < BAND_WIDTH; x++)
        set_number(&rays->cloud, x, first + greater(span, 0) * (float)x / BAND_WIDTH);
}

// The haze's distance in a column, at a distance of 1.
static float haze_rate(const band_rays *rays, int x) {
    return lesser(sqrtf(1 + rays->tangent[x] * rays->tangent[x]), MOST_OBLIQUE * rays->depth[x]);
}

// What the rows of a band are chosen by.
typedef struct {
    const viewpoint *view;
    flat eye; // as the band faces
    bool full_detail;
    float least_along, middle_along, most_along; // the distance at a depth of 1
    float haze_rate, merged;
} survey;

// About how tall a strip one tile deep is on the canvas, where the ground faces the eye, and
// lessened as far as the haze hides it.
static float strip_height(const survey *band, float distance) {
    const viewpoint *view = band->view;
    float slope = fabsf(view->sea_level) * band->middle_along / distance + USUAL_SLOPE;
    return view->lens.focal / distance * slope *
           lesser(view_openness(view, distance * band->haze_rate), 1);
}

static bool sags(const survey *band, float distance) {
    return distance < band->view->clearing * band->most_along;
}

// Too narrow a tile must be merged, whatever else is so.
static int level_at(const survey *band, float distance) {
    float width = band->view->lens.focal * band->least_along * band->least_along;
    float height = sags(band, distance) ? INFINITY : strip_height(band, distance);
    int level = 0;
    for (; level < WORLD_LEVELS - 1 && !band->full_detail; level++) {
        float size = (float)(1 << level);
        if (width * size >= NARROWEST_TILE * (distance + 2 * size) && height * size >= band->merged)
            break;
    }
    return level;
}

// Seen from high up, more of the edges are steep on the canvas, and those are what a far strip
// draws worst.
static bool is_near(const survey *band, float distance) {
    float steepness = 1 + band->view->altitude / STEEP_ALTITUDE;
    return band->full_detail || sags(band, distance) ||
           strip_height(band, distance) * steepness > NEAR_STRIP;
}

// The last row that lies below the canvas even where the ground is at its highest.
static int first_row(const survey *band) {
    const camera_lens *lens = &band->view->lens;
    float lowest_slope = greater(((float)lens->height - lens->horizon) / lens->focal, 0.01F);
    float hidden = (band->view->sea_level - band->view->world->peak) / lowest_slope;
    return max32(round_down(band->eye.z + lesser(hidden, band->view->far) * band->least_along),
                 round_up(band->eye.z + NEAREST_ROW));
}

// The haze of a strip is that of its middle, and so starts half a strip early.
static void start_columns(band_rays *restrict rays, const survey *band, int level, float distance) {
    float size = (float)(1 << level);
    float at_eye = view_openness(band->view, 0) * (1 << OPEN_BITS);
    float fall = at_eye / band->view->far;
    for (int x = 0; x < BAND_WIDTH; x++) {
        set_number(&rays->start, x, (band->eye.x + rays->tangent[x] * distance) / size);
        float rate = fall * haze_rate(rays, x);
        rays->openness[x] =
            (uint16_t)(int32_t)clamp(at_eye - rate * (distance - size / 2), 0, INT16_MAX);
        rays->closing[x] = (uint16_t)(int32_t)(rate + 0.5F);
    }
}

static bool goes_on(const survey *band, const ground_run *run, int strips) {
    float distance = run->distance + (float)(strips << run->level);
    return level_at(band, distance) <= run->level && sags(band, distance) == run->sags &&
           (!run->is_near || is_near(band, distance));
}

// The first row at which the run should end, by halving. It is one that the next level has too.
static int strips_in(const survey *band, const ground_run *run, int most) {
    int least = goes_on(band, run, most) ? most : 1;
    while (least < most) {
        int middle = (least + most) / 2;
        if (goes_on(band, run, middle))
            least = middle + 1;
        else
            most = middle;
    }
    return least + ((run->first_row + least) & 1);
}

static void list_rows(band_rays *restrict rays, const ground_run *run, float width) {
    float size = (float)(1 << run->level);
    for (int i = 0; i <= run->strips; i++) {
        float nearness = 1 / (run->distance + size * (float)i);
        rays->nearness[run->first_y_row + i] = nearness;
        rays->tile_width[run->first_y_row + i] =
            (int16_t)(int32_t)lesser(2 * width * size * nearness + 0.5F, 127);
    }
}

static void lay_runs(band_rays *rays, const survey *band) {
    const viewpoint *view = band->view;
    float end = mix(view->far, view->clear_until, FAINTEST) /
                lesser(haze_rate(rays, 0), haze_rate(rays, BAND_WIDTH - 1));
    int row = first_row(band);
    int level = level_at(band, (float)row - band->eye.z);
    ground_run run = {.level = level, .first_row = row >> level};
    run.distance = (float)(row & -(1 << level)) - band->eye.z;
    start_columns(rays, band, level, run.distance);
    for (rays->run_count = 0; rays->run_count < MAX_RUNS && run.distance < end &&
                              run.first_y_row + RUN_STRIPS < MAX_ROWS;) {
        run.is_near = run.level == 0 && is_near(band, run.distance);
        run.sags = run.is_near && sags(band, run.distance);
        int to_end = round_up((end - run.distance) / (float)(1 << run.level));
        run.strips =
            strips_in(band, &run, min32(to_end, (run.is_near ? NEAR_RUN_STRIPS : RUN_STRIPS) - 1));
        list_rows(rays, &run, view->lens.focal * band->middle_along * band->middle_along);
        rays->runs[rays->run_count++] = run;

        run.distance += (float)(run.strips << run.level);
        run.first_y_row += run.strips;
        run.coarsens = level_at(band, run.distance) > run.level;
        run.first_row = (run.first_row + run.strips) >> run.coarsens;
        run.level += run.coarsens;
    }
}

void rays_cast(band_rays *rays, const viewpoint *view, const sky_plan *sky, int left,
               bool full_detail) {
    rays->facing = facing_of(view, left);
    rays->rows = view->world->rows[rays->facing];
    aim_at_ground(rays, view, left);
    aim_at_sky(rays, view, sky, left);
    aim_at_clouds(rays, view, sky, left);
    lay_runs(rays, &(survey){
                       .view = view,
                       .eye = facing_turn(rays->facing, view->eye),
                       .full_detail = full_detail,
                       .least_along = 1 / greater(rays->depth[0], rays->depth[BAND_WIDTH - 1]),
                       .middle_along = 1 / rays->depth[BAND_WIDTH / 2],
                       .most_along = 1 / lesser(rays->depth[0], rays->depth[BAND_WIDTH - 1]),
                       .haze_rate = haze_rate(rays, BAND_WIDTH / 2),
                       .merged = mix(MERGED_WHEN_SMALL, MERGED_WHEN_LARGE,
                                     linearstep(400, 1150, view->lens.focal)),
                   });
}

int rays_row_before(const band_rays *rays, flat middle, float radius) {
    float distance = facing_turn(rays->facing, middle).z - radius;
    for (int i = rays->run_count - 1; i >= 0; i--) {
        const ground_run *run = &rays->runs[i];
        if (distance >= run->distance)
            return run->first_y_row +
                   min32((int)(distance - run->distance) >> run->level, run->strips);
    }
    return 0;
}
