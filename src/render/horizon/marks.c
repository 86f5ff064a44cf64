#include "render/horizon/marks.h"

#include "render/horizon/figures.h"

// Particles, glows and soft shadows, each of which is drawn as an ellipse.

static const float SMALLEST_BLOB = 1.1F; // pixels; a smaller one would twinkle as it moved
static const float NEAREST_BLOB = 1;

// The solidity is to rise by `gain` times the strength that there is over `start`, up to 1.
static void set_solidity(blob *shape, float start, float gain) {
    shape->solid_from = (uint16_t)(start * UINT16_MAX);
    shape->solid_gain = (uint16_t)(clamp(gain, 0, WHOLE) * SOLID_STEP + 0.5F);
    shape->solid_limit = (uint16_t)(UINT16_MAX / max32(shape->solid_gain, 1));
}

// With the radii as the columns of a matrix R, the ellipse holds each p for which p'Mp < 1, where M
// is the inverse of RR'. The diagonal of RR' is the square of its reach across and down, and adding
// to it fattens the ellipse all round.
void add_ellipse(frame_plan *frame, const ellipse *shape, const scene_particle *look,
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
    flat reach = {sqrtf(across) - 0.5F, sqrtf(down) - 0.5F};
    pixel_area covered = canvas_area(&frame->land.view.lens, middle.x - reach.x, middle.y - reach.z,
                                     middle.x + reach.x, middle.y + reach.z);
    sprite *added = sprites_add(&frame->sprites, covered, &where);
    if (!added)
        return;
    float unit = UINT16_MAX / determinant;
    added->is_blob = true;
    added->blob = (blob){
        middle.x - 0.5F,
        middle.y - 0.5F,
        down * unit,
        -2 * skew * unit,
        across * unit,
        .body = rgb16_from(look->is_lit ? rgb_lit(look->body, frame->even_light) : look->body),
        .glow = rgb16_from(look->glow)};
    if (look->core > 0) {
        // The body's edge is about one pixel wide.
        float radius = sqrtf(2 * thinnest + fat);
        float edge = look->core + 0.7F / radius;
        set_solidity(&added->blob, greater(1 - edge * edge, 0), radius / (2 * look->core));
    } else {
        set_solidity(&added->blob, 0, look->mist);
    }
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

void add_particle(frame_plan *frame, const scene_particle *particle) {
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

void add_patch(frame_plan *frame, const scene_particle *patch) {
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
void add_line(frame_plan *frame, const scene_line *line) {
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

// A ring has as few sides as look round at its size, and a small one is all one stroke.
void add_ring(frame_plan *frame, const scene_ring *ring, float layer) {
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

// Paint is bright enough to be seen at night.
static rgb lit_paint(const frame_plan *frame, rgb colour) {
    return rgb_lit(colour, rgb_mix(frame->even_light, WHITE, 0.3F));
}

void add_painted_ring(frame_plan *frame, scene_ring ring) {
    ring.colour = lit_paint(frame, ring.colour);
    add_ring(frame, &ring, PAINTED_ON);
}

void add_painted_bar(frame_plan *frame, const scene_bar *bar) {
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

void add_lamp(frame_plan *frame, scene_particle lamp) {
    lamp.middle.y += view_ground(&frame->land.view, lamp.middle).y;
    add_particle(frame, &lamp);
}
