#include "render/horizon/frame.h"

#include <string.h>

#include "render/horizon/figures.h"

// An ellipse on the canvas. Any two conjugate radii will do, such as those of a circle seen aslant.
typedef struct {
    lander_spot middle;
    flat radii[2]; // z is down
} ellipse;

// Particles, glows and soft shadows, each of which is drawn as an ellipse.

static const float SMALLEST_BLOB = 1.1F; // pixels; a smaller one would twinkle as it moved
static const float NEAREST_BLOB = 1;
static const float SMALLEST_SHARING = 16; // pixels from middle to top, for rows to share a strength

// The solidity is to rise by `gain` times the strength that there is over `start`, up to 1.
static void set_solidity(blob *shape, float start, float gain) {
    shape->solid_from = (uint16_t)(start * UINT16_MAX);
    shape->solid_gain = (uint16_t)(clamp(gain, 0, WHOLE) * SOLID_STEP + 0.5F);
    shape->solid_limit = (uint16_t)(UINT16_MAX / max32(shape->solid_gain, 1));
}

// The glow and the body each count by a square, which the opacity scales and which rounds down.
static uint16_t faintest_strength(const blob *shape, float opacity) {
    float least = UINT16_MAX / sqrtf((float)weight_from(opacity) + 1);
    float of_body =
        (float)shape->solid_from + least * SOLID_STEP / (float)max32(shape->solid_gain, 1);
    return (uint16_t)lesser(is_black(shape->glow) ? of_body : lesser(least, of_body), UINT16_MAX);
}

// Rows can share a strength if it changes by only a few levels from one to the next.
static uint16_t row_step_of(const blob *shape, float opacity) {
    const float steepest_for_two = 1.0F / 72; // of its full strength, in a row
    float gain = greater((float)shape->solid_gain / SOLID_STEP, 1);
    const float least_opacity = 0.6F; // since faint puffs come in heaps, and their steps add up
    float steepness = greater(opacity, least_opacity) * gain * sqrtf(shape->yy / UINT16_MAX);
    return steepness > steepest_for_two ? 1 : steepness > steepest_for_two / 3 ? 2 : 4;
}

// Takes from `look` only its body and glow.
// With the radii as the columns of a matrix R, the ellipse holds each p for which p'Mp < 1, where M
// is the inverse of RR'. The diagonal of RR' is the square of its reach across and down, and adding
// to it fattens the ellipse all round.
static void add_ellipse(frame_plan *frame, const ellipse *shape, const scene_particle *look,
                        placing where) {
    flat a = shape->radii[0];
    flat b = shape->radii[1];
    float across = a.x * a.x + b.x * b.x;
    float down = a.z * a.z + b.z * b.z;
    float skew = a.x * a.z + b.x * b.z;
    float area = a.x * b.z - a.z * b.x;
    float thinnest =
        area * area / greater(across + down, 1e-9F); // about the lesser radius, squared
    float fat = greater(SMALLEST_BLOB * SMALLEST_BLOB - thinnest, 0);
    float determinant = area * area + fat * (across + down + fat);
    where.opacity *= sqrtf(sqrtf(area * area / determinant));
    across += fat;
    down += fat;

    lander_spot middle = shape->middle;
    float unit = UINT16_MAX / determinant;
    blob made = {middle.x - 0.5F,
                 middle.y - 0.5F,
                 down * unit,
                 -2 * skew * unit,
                 across * unit,
                 .body =
                     rgb16_from(look->is_lit ? rgb_lit(look->body, frame->even_light) : look->body),
                 .glow = rgb16_from(look->glow)};
    if (look->core > 0) {
        // The body's edge is about one pixel wide.
        float radius = sqrtf(2 * thinnest + fat);
        float edge = look->core + 0.7F / radius;
        set_solidity(&made, greater(1 - edge * edge, 0), radius / (2 * look->core));
    } else {
        set_solidity(&made, 0, look->mist);
    }
    made.faintest = faintest_strength(&made, where.opacity);
    made.row_step = frame->scene->shares_rows && down > SMALLEST_SHARING * SMALLEST_SHARING
                        ? row_step_of(&made, where.opacity)
                        : 1;

    float showing = 1 - (float)made.faintest / UINT16_MAX;
    flat reach = {sqrtf(across * showing) - 0.5F, sqrtf(down * showing) - 0.5F};
    pixel_area covered = canvas_area(&frame->land.view.lens, middle.x - reach.x, middle.y - reach.z,
                                     middle.x + reach.x, middle.y + reach.z);
    sprite *added = sprites_add(&frame->sprites, covered, &where);
    if (!added)
        return;
    added->kind = SPRITE_BLOB;
    added->blob = made;
}

// How a short step from a point looks on the canvas. Both are in the view's axes.
static flat seen_step(point seen, point move, float scale) {
    point across = point_along(move, seen, -move.z / seen.z);
    return (flat){across.x * scale, across.y * scale};
}

// What comes close to the eye fades, before it can fill the picture.
static placing placing_of(const frame_plan *frame, const scene_particle *particle, point seen) {
    const viewpoint *view = &frame->land.view;
    float nearest = NEAREST_BLOB + view->clearing / 4;
    float opacity = particle->opacity * view_clarity(view, seen) *
                    smoothstep(nearest, nearest + 2 + 2 * particle->radius, seen.z);
    return (placing){{particle->middle.x, particle->middle.z}, 0.5F, seen.z, .opacity = opacity};
}

static void add_particle(frame_plan *frame, const scene_particle *particle) {
    const camera_lens *lens = &frame->land.view.lens;
    point seen = view_point(&frame->land.view, particle->middle);
    if (seen.z < NEAREST_BLOB ||
        is_out_of_sight(lens, seen, particle->radius + point_length(particle->stretch)))
        return;
    lander_spot middle = lens_project(lens, seen);
    flat spine = seen_step(seen, lens_turn(lens, particle->stretch), middle.scale);
    spine.z += 1e-3F; // so that even a ball has a direction
    float length = greater(flat_length(spine), 1e-6F);
    float radius = particle->radius * middle.scale;
    flat along = flat_scale(spine, 1 / length);
    ellipse shape = {middle,
                     {flat_scale(along, length + radius), {-along.z * radius, along.x * radius}}};
    placing where = placing_of(frame, particle, seen);
    where.opacity *= frame_fading(frame, seen, (flat){particle->radius, particle->radius}, 4);
    add_ellipse(frame, &shape, particle, where);
}

// The step along the ground that passes over a step from a point.
static point ground_step(const viewpoint *view, point middle, point step) {
    point ahead = view_point(view, view_ground(view, point_along(middle, step, 0.5F)));
    point behind = view_point(view, view_ground(view, point_along(middle, step, -0.5F)));
    return point_sub(ahead, behind);
}

// A patch is drawn out along the ground by its stretch.
static void add_patch(frame_plan *frame, const scene_particle *patch) {
    const viewpoint *view = &frame->land.view;
    float stretch = flat_length((flat){patch->stretch.x, patch->stretch.z});
    float length = patch->radius + stretch;
    point over = lens_turn(&view->lens, patch->middle);
    if (over.z < NEAREST_BLOB || is_out_of_sight(&view->lens, over, length))
        return;
    point seen = view_point(view, view_ground(view, patch->middle));
    point along = stretch > 0 ? point_times(patch->stretch, 1 / stretch) : (point){1, 0, 0};
    point steps[2] = {point_times(along, length),
                      {-along.z * patch->radius, 0, along.x * patch->radius}};
    ellipse shape = {.middle = lens_project(&view->lens, seen)};
    for (int i = 0; i < 2; i++)
        shape.radii[i] =
            seen_step(seen, ground_step(view, patch->middle, steps[i]), shape.middle.scale);

    // It goes as the ground turns away from the eye, when its area on the canvas changes sign.
    float area = shape.radii[0].z * shape.radii[1].x - shape.radii[0].x * shape.radii[1].z;
    float full_area = length * patch->radius * shape.middle.scale * shape.middle.scale;
    placing where = placing_of(frame, patch, seen);
    where.opacity *= smoothstep(0, 0.06F, area / full_area);
    where.reach = length;
    where.depth = ON_THE_GROUND;
    add_ellipse(frame, &shape, patch, where);
}

// Lines in the air, and rings, paint and lamps on the ground.

enum { RING_STEPS = 32 };

static const float NEAREST_LINE = 0.5F;

// Moves an end that is behind the eye along the line, until it is in front.
static point clipped_end(point moved, point kept) {
    if (moved.z >= NEAREST_LINE)
        return moved;
    return point_along(moved, point_sub(kept, moved),
                       (NEAREST_LINE - moved.z) / (kept.z - moved.z));
}

// A line too thin for the pixels is drawn wider and fainter. One that glows has a soft edge as wide
// as itself.
static void add_line(frame_plan *frame, const scene_line *line) {
    const viewpoint *view = &frame->land.view;
    point start = view_point(view, line->start);
    point end = view_point(view, line->end);
    if (greater(start.z, end.z) <= NEAREST_LINE)
        return;
    point ends[2] = {clipped_end(start, end), clipped_end(end, start)};
    lander_spot spots[2] = {lens_project(&view->lens, ends[0]), lens_project(&view->lens, ends[1])};
    flat along = {spots[1].x - spots[0].x, spots[1].y - spots[0].y};
    along = flat_scale(along, 1 / greater(flat_length(along), 1e-6F));
    point corners[4];
    for (int i = 0; i < 4; i++) {
        lander_spot spot = spots[i / 2];
        float aside = greater(line->width * spot.scale, 1.2F) * (i == 1 || i == 2 ? 0.5F : -0.5F);
        corners[i] = (point){spot.x - along.z * aside, spot.y + along.x * aside, 0};
    }
    figure_builder builder;
    figure_begin(&builder, frame);
    builder.made.glows = line->glows;
    if (line->glows)
        builder.blur = greater(0.7F * line->width * lesser(spots[0].scale, spots[1].scale), 1);
    figure_add(&builder, &corners[0], &corners[1], &corners[2], rgb16_from(line->colour));
    figure_add(&builder, &corners[0], &corners[2], &corners[3], rgb16_from(line->colour));

    point middle = point_times(point_along(ends[0], ends[1], 1), 0.5F);
    point place = point_times(point_along(line->start, line->end, 1), 0.5F);
    float thinness = saturate(line->width * view->lens.focal / middle.z);
    // A light carries further through the haze than a colour does.
    float clarity = view_clarity(view, middle);
    float opacity = line->opacity * sqrtf(thinness) * (line->glows ? sqrtf(clarity) : clarity);
    figure_end(&builder, &(placing){{place.x, place.z}, 0.5F, middle.z, .opacity = opacity});
}

// Paint on the ground. Each stroke is a sprite of its own, so that hills hide the right parts.
typedef struct {
    point middle;
    rgb16 colour;
    float opacity, layer;
} paint;

static point on_ground(const frame_plan *frame, const paint *brush, flat offset) {
    const viewpoint *view = &frame->land.view;
    point over = {brush->middle.x + offset.x, 0, brush->middle.z + offset.z};
    return view_point(view, view_ground(view, over));
}

static void end_stroke(figure_builder *builder, const paint *brush, flat offset, float reach) {
    const frame_plan *frame = builder->frame;
    float clarity = view_clarity(&frame->land.view, on_ground(frame, brush, offset));
    figure_end(builder, &(placing){{brush->middle.x + offset.x, brush->middle.z + offset.z},
                                   reach,
                                   brush->layer,
                                   .opacity = brush->opacity * clarity});
}

static flat round_ring(int step) {
    angle bearing = (angle)step * (angle)(QUARTER_TURN / (RING_STEPS / 4));
    return (flat){(float)cosine(bearing) * 0x1p-31F, (float)sine(bearing) * 0x1p-31F};
}

// `layer` is ON_THE_GROUND or PAINTED_ON.
// A ring has as few sides as look round at its size, and a small one is all one stroke.
static void add_ring(frame_plan *frame, const scene_ring *ring, float layer) {
    const camera_lens *lens = &frame->land.view.lens;
    float inner = greater(ring->radius - ring->width / 2, 0);
    float outer = ring->radius + ring->width / 2;
    point seen = lens_turn(lens, ring->middle);
    if (is_too_faint(ring->opacity) || is_out_of_sight(lens, seen, outer))
        return;
    float pixels = outer * lens->focal / greater(seen.z, 1);
    int stride = 1 << ((pixels < 32) + (pixels < 8));
    int stroke = stride > 1 && outer < 1.5F ? RING_STEPS : RING_STEPS / 8;
    paint brush = {ring->middle, rgb16_from(ring->colour), ring->opacity, layer};
    point corners[4];
    corners[2] = on_ground(frame, &brush, flat_scale(round_ring(0), outer));
    corners[3] = on_ground(frame, &brush, flat_scale(round_ring(0), inner));
    for (int first = 0; first < RING_STEPS; first += stroke) {
        figure_builder builder;
        figure_begin(&builder, frame);
        for (int step = first + stride; step <= first + stroke; step += stride) {
            corners[0] = corners[3];
            corners[1] = corners[2];
            corners[2] = on_ground(frame, &brush, flat_scale(round_ring(step), outer));
            corners[3] = on_ground(frame, &brush, flat_scale(round_ring(step), inner));
            figure_add_quad(&builder, corners, brush.colour);
        }
        if (stroke == RING_STEPS)
            end_stroke(&builder, &brush, (flat){0, 0}, outer);
        else
            end_stroke(&builder, &brush, flat_scale(round_ring(first + stroke / 2), ring->radius),
                       0.4F * outer + ring->width);
    }
}

// A halo is a dark border, a band, and dashes that only a hill reveals. Each stops at the ground.
static void add_halo(frame_plan *frame, const scene_halo *halo) {
    enum { BORDER, BAND, DASHES, LAYERS };
    static const rgb AMBER = {235, 140, 60};
    const viewpoint *view = &frame->land.view;
    float radius = point_length(halo->across);
    float depth = view_point(view, halo->middle).z;
    float clarity = view_clarity(view, view_point(view, halo->middle));
    for (int layer = 0; layer < LAYERS && depth > radius + 1; layer++) {
        float half = (layer == BORDER ? 0.72F : 0.5F) * halo->width / radius;
        figure_builder builder;
        figure_begin(&builder, frame);
        rgb16 colour = rgb16_from(layer == BORDER ? rgb_lit(halo->colour, AMBER) : halo->colour);
        for (int step = 0; step < RING_STEPS; step++) {
            point corners[4];
            bool shows = false;
            for (int i = 0; i < 4; i++) {
                flat way = flat_scale(round_ring(step + i / 2), i % 3 ? 1 + half : 1 - half);
                point corner =
                    point_along(point_along(halo->middle, halo->across, way.x), halo->down, way.z);
                float ground = view_ground(view, corner).y;
                shows |= corner.y < ground;
                corner.y = lesser(corner.y, ground);
                corners[i] = view_point(view, corner);
            }
            if (shows && (step % 2 == 0 || (layer != DASHES && !halo->is_dashed)))
                figure_add_quad(&builder, corners, colour);
        }
        figure_end(&builder, &(placing){{halo->middle.x, halo->middle.z},
                                        1,
                                        depth,
                                        halo->opacity * smoothstep(0, 0.25F, clarity),
                                        layer == DASHES ? 0.65F : 0});
    }
}

// Paint is bright enough to be seen at night.
static rgb lit_paint(const frame_plan *frame, rgb colour) {
    return rgb_lit(colour, rgb_mix(frame->even_light, WHITE, 0.3F));
}

static void add_painted_ring(frame_plan *frame, scene_ring ring) {
    ring.colour = lit_paint(frame, ring.colour);
    add_ring(frame, &ring, PAINTED_ON);
}

static void add_painted_bar(frame_plan *frame, const scene_bar *bar) {
    paint brush = {bar->origin, rgb16_from(lit_paint(frame, bar->colour)), bar->opacity,
                   PAINTED_ON};
    point corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] =
            on_ground(frame, &brush,
                      (flat){bar->middle.x + (i == 1 || i == 2 ? bar->reach.x : -bar->reach.x),
                             bar->middle.z + (i < 2 ? bar->reach.z : -bar->reach.z)});
    figure_builder builder;
    figure_begin(&builder, frame);
    figure_add_quad(&builder, corners, brush.colour);
    end_stroke(&builder, &brush, bar->middle, greater(bar->reach.x, bar->reach.z));
}

static void add_lamp(frame_plan *frame, scene_particle lamp) {
    lamp.middle.y += view_ground(&frame->land.view, lamp.middle).y;
    add_particle(frame, &lamp);
}

// The lights in the sky.

enum { STARS = 1400 };

static const float BEYOND_THE_HILLS = 1e4F;

// Like the clouds, the lights stand on a cylinder round the eye: each keeps its height on the
// canvas as the camera turns. False if it is well out of the picture.
static bool find_in_sky(const camera_lens *lens, flat outwards, float height, lander_spot *spot) {
    point seen = lens_turn(lens, (point){outwards.x, 0, outwards.z});
    if (seen.z < 0.05F)
        return false;
    *spot = lens_project(lens, seen);
    spot->y -= height * lens->focal;
    float margin = lens->focal / 10;
    return fabsf(spot->x - lens->centre_x) < lens->centre_x + margin && spot->y > -margin;
}

static void add_light(frame_plan *frame, flat outwards, lander_spot spot,
                      const scene_particle *look) {
    float radius = look->radius * frame->land.view.lens.focal;
    add_ellipse(frame, &(ellipse){spot, {{radius, 0}, {0, radius}}}, look,
                (placing){flat_scale(outwards, BEYOND_THE_HILLS), .depth = IN_THE_SKY,
                          .opacity = look->opacity});
}

static void add_sun(frame_plan *frame, const daylight *day) {
    const float core = 0.4F;
    lander_spot spot;
    if (find_in_sky(&frame->land.view.lens, day->sun, day->sun_height, &spot))
        add_light(frame, day->sun, spot,
                  &(scene_particle){.radius = day->sun_radius / core,
                                    .core = core,
                                    .body = rgb_from(day->disc),
                                    .glow = rgb_times(rgb_from(day->halo), 0.8F),
                                    .opacity = 1});
}

// The brightest come first, so that twilight need look at only a few. Each is turned from the last
// by the golden angle, which spreads them evenly.
static void add_stars(frame_plan *frame, const daylight *day) {
    const flat golden = {-0.73736888F, 0.67549029F};
    flat outwards = {1, 0};
    for (uint32_t i = 0; (float)i < STARS * day->stars * day->stars; i++) {
        outwards = (flat){outwards.x * golden.x - outwards.z * golden.z,
                          outwards.x * golden.z + outwards.z * golden.x};
        uint32_t seed = scramble(i + 1);
        float rise = (float)(seed >> 16) / UINT16_MAX;
        float height = 0.03F + rise * (0.4F + rise * rise);
        lander_spot spot;
        if (!find_in_sky(&frame->land.view.lens, outwards, height, &spot))
            continue;
        float rank = 1 / (1 + (float)i / 150);
        float darkness = smoothstep(0, 0.14F, height * day->stars - 0.02F);
        add_light(frame, outwards, spot,
                  &(scene_particle){
                      .radius = mix(0.0011F, 0.0022F, rank),
                      .glow = rgb_mix((rgb){255, 225, 195}, (rgb){190, 210, 255}, chance(seed, 0)),
                      .opacity = mix(0.35F, 1, rank) * darkness *
                                 sky_gap(&frame->land.sky, outwards, height)});
    }
}

static void add_sun_and_stars(frame_plan *frame) {
    add_stars(frame, frame->land.sky.day);
    add_sun(frame, frame->land.sky.day);
}

// The trees, buildings and ruins in view.

enum { EMPTY = UINT8_MAX, SMOULDER_PUFFS = 6, SMOULDER_TICKS = 64 }; // which divides TIME_LOOP

static const float FURTHEST_SCENERY = 100;
static const float FURTHEST_SHADOW = 52;
static const float SMALLEST_SQUEEZE = 0.5F;
// From near to far, scenery fades out as what it costs to draw nears this many canvases. The
// built-in shapes come nowhere near it; a pack of huge ones does.
static const float FILL_BUDGET = 3.5F;

// An object is listed by its corner, which is less than REACH outside the world.
enum { REACH = 512, PLACE_BITS = 16 };

// It fades out over the ground that the scene keeps clear.
static void add_smoulder(frame_plan *frame, point foot, uint32_t cell, float opacity) {
    bounds clear = frame->scene->smokeless;
    float outside = greater(greater(foot.x - clear.high.x, clear.low.x - foot.x),
                            greater(foot.z - clear.high.z, clear.low.z - foot.z));
    opacity *= smoothstep(-1, 3, outside);
    for (uint32_t i = 0; i < SMOULDER_PUFFS && opacity > 0; i++) {
        uint32_t seed = scramble(cell * SMOULDER_PUFFS + i);
        float laps = frame->scene->time / SMOULDER_TICKS + chance(scramble(cell), 0) +
                     (float)i / SMOULDER_PUFFS;
        float age = laps - (float)(int)laps;
        point middle = {foot.x + age * age * mix(0.3F, 0.9F, chance(seed, 0)),
                        foot.y - mix(0.5F, 3, age), foot.z};
        float grey = mix(95, 150, chance(seed, 1));
        add_particle(frame,
                     &(scene_particle){middle,
                                       {0, 0.1F, 0},
                                       .radius = mix(0.2F, 0.55F, age),
                                       .mist = 1,
                                       .body = {grey, grey, grey + 8},
                                       .is_lit = true,
                                       .opacity = 0.6F * opacity * lesser(8 * age, 1) * (1 - age)});
    }
}

static const scenery_kind *kind_at(const render_scene *scene, int x, int z) {
    return &scene->scenery[scene->scenery_map[(z & WORLD_MASK) * WORLD_TILES + (x & WORLD_MASK)]];
}

// How far a mesh reaches from its foot along x and z.
static flat footprint(const mesh *model) {
    point reach = point_greater(model->box.high, point_times(model->box.low, -1));
    return model->is_one_sided ? (flat){reach.x, reach.x} : (flat){reach.x, reach.z};
}

// Neighbours are drawn smaller, until they stand clear of each other along one axis.
static float squeeze(const render_scene *scene, int x, int z) {
    flat own = footprint(kind_at(scene, x, z)->model);
    float size = 1;
    for (int down = -1; down <= 1; down++) {
        for (int across = -1; across <= 1; across++) {
            const mesh *other = kind_at(scene, x + across, z + down)->model;
            if (!other || (across == 0 && down == 0))
                continue;
            flat both = flat_add(flat_add(own, footprint(other)), (flat){0.05F, 0.05F});
            size = lesser(size, greater(across ? 1 / both.x : 0, down ? 1 / both.z : 0));
        }
    }
    return greater(size, SMALLEST_SQUEEZE);
}

// A soft shadow, which falls away from the sun.
static void add_shade(frame_plan *frame, const scene_mesh *placed, float size, float opacity) {
    const daylight *day = frame->land.sky.day;
    flat reach = footprint(placed->model);
    float length = -placed->model->box.low.y * size * lesser(0.3F / day->light_height, 0.5F);
    point stretch = {-day->sun.x * length, 0, -day->sun.z * length};
    add_patch(frame, &(scene_particle){
                         point_along(placed->stance.origin, stretch, 1), point_times(stretch, 0.7F),
                         .radius = lesser(0.62F * size * (reach.x + reach.z), 2), .mist = 1.7F,
                         .body = {2, 8, 24}, .opacity = 0.38F * opacity});
}

// A thing fades where it would hide the focus, and as the eye is about to pass through it.
static float fading(const frame_plan *frame, const mesh *model, point seen, float size) {
    flat reach = footprint(model);
    float wide = size * greater(reach.x, reach.z);
    float half_height = size * (model->box.high.y - model->box.low.y) / 2;
    seen.y += size * model->box.low.y + half_height;
    float nearness = smoothstep(1, 3, seen.z - wide);
    return nearness > 0 ? nearness * frame_fading(frame, seen, (flat){wide, half_height}, 0.2F) : 0;
}

static void add_object(frame_plan *frame, int x, int z, float furthest, float opacity) {
    const viewpoint *view = &frame->land.view;
    const scenery_kind *kind = kind_at(frame->scene, x, z);
    int depth = view->world->rows[0][z & WORLD_MASK].depth[x & WORLD_MASK];
    if (!kind->model || depth >= 0)
        return;
    point foot = {(float)x - view->eye.x, view->sea_level + (float)depth / DEPTH_UNITS,
                  (float)z - view->eye.z};
    float distance = greater(flat_length((flat){foot.x, foot.z}), 1e-3F);
    opacity *= smoothstep(furthest, 0.75F * furthest, distance);
    float size = squeeze(frame->scene, x, z);
    flat back = kind->model->is_one_sided ? flat_scale((flat){foot.x, foot.z}, size / distance)
                                          : (flat){0, size};
    scene_mesh placed = {kind->model,
                         {foot, {back.z, 0, -back.x}, {0, size, 0}, {back.x, 0, back.z}},
                         opacity * fading(frame, kind->model, view_point(view, foot), size),
                         .tint = kind->tint};
    add_mesh(frame, &placed, MESH_DETAIL_CROWD);
    if (kind->casts_shadow && distance < FURTHEST_SHADOW)
        add_shade(frame, &placed, size,
                  opacity * smoothstep(FURTHEST_SHADOW, 0.6F * FURTHEST_SHADOW, distance));
    if (kind->smoulders)
        add_smoulder(frame, foot, (uint32_t)((z & WORLD_MASK) * WORLD_TILES + (x & WORLD_MASK)),
                     opacity);
}

// Most of the map is empty, so it is passed over eight cells at a time.
static int next_occupied(const uint8_t *cells, int column, int last) {
    for (; column <= last; column = (column | 7) + 1) {
        uint64_t eight;
        memcpy(&eight, &cells[column & WORLD_MASK & ~7], sizeof eight);
        for (int x = column; eight != UINT64_MAX && x <= (column | 7); x++)
            if (cells[x & WORLD_MASK] != EMPTY)
                return x;
    }
    return column;
}

// Adds to the list of objects, and returns its length. It takes the part of a row that lies within
// the furthest distance, and within `margin` of the wedge between the two sides of the picture.
static int list_row(frame_plan *frame, int count, int z, float furthest, float margin) {
    const viewpoint *view = &frame->land.view;
    float ahead = (float)z - view->eye.z;
    float last = sqrtf(greater(furthest * furthest - ahead * ahead, 0));
    float first = -last;
    for (int side = 0; side < 2; side++) {
        flat ray = view_ray(view, (float)(side * view->lens.width));
        flat inwards = flat_scale((flat){ray.z, -ray.x}, (side ? -1 : 1) / flat_length(ray));
        float room = inwards.z * ahead + margin; // inwards.x * x must make up what this lacks
        if (inwards.x > 0)
            first = greater(first, -room / inwards.x);
        else
            last = lesser(last, room / greater(-inwards.x, 1e-6F));
    }
    if (first > last)
        return count;
    const uint8_t *cells = &frame->scene->scenery_map[(z & WORLD_MASK) * WORLD_TILES];
    int end = round_down(view->eye.x + last);
    for (int x = next_occupied(cells, round_up(view->eye.x + first), end);
         x <= end && count < MOST_OBJECTS; x = next_occupied(cells, x + 1, end)) {
        float distance = flat_length((flat){(float)x - view->eye.x, ahead});
        frame->objects[0][count++] = (sort_entry){
            (uint32_t)(distance * 1024), (uint32_t)((z + REACH) << PLACE_BITS | (x + REACH))};
    }
    return count;
}

// Rows are taken from the eye outwards, so that the nearest are kept if there is no room for all.
static int list_objects(frame_plan *frame, float furthest) {
    float margin = 3; // for smoke and shadows
    for (int code = 0; code < EMPTY; code++)
        if (frame->scene->scenery[code].model)
            margin = greater(margin, frame->scene->scenery[code].model->radius);
    int here = round_down(frame->land.view.eye.z);
    int count = 0;
    for (int away = 0; (float)away < furthest; away++) {
        count = list_row(frame, count, here - away, furthest, margin);
        count = list_row(frame, count, here + 1 + away, furthest, margin);
    }
    return count;
}

static void add_scenery(frame_plan *frame) {
    const viewpoint *view = &frame->land.view;
    float furthest = lesser(FURTHEST_SCENERY + view->altitude, 0.9F * view->far);
    int count = list_objects(frame, furthest);
    const sort_entry *order = sort_entries(frame->objects[0], frame->objects[1], count);
    frame->sprites.fill /= 2; // a huge mesh among the items leaves scenery less, but not nothing
    for (int i = 0; i < count && frame_fill(frame) < 0.98F * FILL_BUDGET; i++)
        add_object(frame, (int)(order[i].index % (1 << PLACE_BITS)) - REACH,
                   (int)(order[i].index >> PLACE_BITS) - REACH, furthest,
                   smoothstep(FILL_BUDGET, 0.7F * FILL_BUDGET, frame_fill(frame)));
}

// All that is worked out once for a picture, before its bands are drawn.

static const float SMALLEST_BUDGETED = 4e5F; // pixels

static void find_focus(frame_plan *frame) {
    const render_scene *scene = frame->scene;
    frame->focus.radius = frame->focus.depth = 0;
    for (const scene_item *item = scene->items; item < scene->items + scene->item_count; item++) {
        if (item->kind != ITEM_MESH || !(item->mesh.flags & MESH_KEPT_IN_SIGHT))
            continue;
        point seen = view_point(&frame->land.view, item->mesh.stance.origin);
        if (seen.z < NEAREST_VERTEX)
            return;
        frame->focus.spot = lens_project(&frame->land.view.lens, seen);
        frame->focus.radius = greater(mesh_radius(&item->mesh) * frame->focus.spot.scale, 1);
        frame->focus.depth = seen.z;
        return;
    }
}

static void add_item(frame_plan *frame, const scene_item *item) {
    switch (item->kind) {
    case ITEM_MESH: add_mesh(frame, &item->mesh, MESH_DETAIL_CROWD); break;
    case ITEM_SHARD: add_shard(frame, &item->shard); break;
    case ITEM_PARTICLE: add_particle(frame, &item->particle); break;
    case ITEM_PATCH: add_patch(frame, &item->particle); break;
    case ITEM_LINE: add_line(frame, &item->line); break;
    case ITEM_RING: add_ring(frame, &item->ring, ON_THE_GROUND); break;
    case ITEM_PAINTED_RING: add_painted_ring(frame, item->ring); break;
    case ITEM_PAINTED_BAR: add_painted_bar(frame, &item->bar); break;
    case ITEM_LAMP: add_lamp(frame, item->particle); break;
    case ITEM_HALO: add_halo(frame, &item->halo); break;
    case ITEM_BLOCK: add_block(frame, &item->block); break;
    case ITEM_BLOCK_SHADOW: add_block_shadow(frame, &item->block_shadow); break;
    }
}

void frame_prepare(frame_plan *frame, const render_scene *scene, const viewpoint *view,
                   const cloud_panorama *clouds) {
    frame->scene = scene;
    frame->land.view = *view;
    sky_prepare(&frame->land.sky, view, clouds, scene->time);
    sea_prepare(&frame->land.sea, view, scene);
    frame->light = lighting_of(clouds->day);
    frame->even_light = rgb_add(frame->light.sky, rgb_times(frame->light.sun, 0.55F));
    find_focus(frame);

    frame->sprites.count = frame->sprites.triangle_count = 0;
    frame->sprites.fill = 0;
    frame->per_canvas =
        1 / greater((float)view->lens.width * (float)view->lens.height, SMALLEST_BUDGETED);
    frame->waiting = (triangle_batch){0};
    for (int i = 0; i < scene->item_count; i++)
        add_item(frame, &scene->items[i]);
    add_sun_and_stars(frame);

    if (scene->scenery_map)
        add_scenery(frame);
}
