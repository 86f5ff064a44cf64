#include "horizon/figure.h"

enum { SINE_STEP = 1 << 22, OUTLINE_COLOUR = 0x04060C };

static const float NORMAL_LENGTH = 2147483648.0F;

static float smooth_sine(angle a) {
    float between = (float)(a % SINE_STEP) / SINE_STEP;
    return mix((float)sine(a), (float)sine(a + SINE_STEP), between) / NORMAL_LENGTH;
}

pose pose_turned(point origin, angle pitch, angle heading) {
    float sin_pitch = smooth_sine(pitch);
    float cos_pitch = smooth_sine(pitch + QUARTER_TURN);
    float sin_heading = smooth_sine(heading);
    float cos_heading = smooth_sine(heading + QUARTER_TURN);
    return (pose){
        origin,
        {cos_pitch * cos_heading, sin_pitch, -cos_pitch * sin_heading},
        {-sin_pitch * cos_heading, cos_pitch, sin_pitch * sin_heading},
        {sin_heading, 0, cos_heading},
    };
}

// The classic light, from above and a little from the left, but without its steps.
static pixel face_colour(const figure *of, const lander_face *face, point normal) {
    float light = greater(3 - 8 * normal.y - 0.8F * normal.x, 0);
    float dimming = LEVEL * of->seen.clarity * mix(0.6F, 1, lesser(of->seen.light / 4.5F, 1));
    rgb haze = of->seen.haze;
    return pixel_from((rgb){lesser((float)face->red + light, 15) * dimming + haze.red,
                            lesser((float)face->green + light, 15) * dimming + haze.green,
                            lesser((float)face->blue + light, 15) * dimming + haze.blue});
}

// A part of a figure, no larger than the stencil, on its way there.
typedef struct {
    const figure *what;
    const kernel *with;
    band *to;
    lens through; // on to the stencil
    box limit, touched;
} cutting;

// The weight is a half on the line, and rises to the side that `inwards` gives.
static slant edge_between(lander_spot from, lander_spot to, float inwards, float spread) {
    float across = from.y - to.y;
    float down = to.x - from.x;
    float unit = inwards * UNIT / sqrtf(across * across + down * down);
    across *= unit;
    down *= unit;
    float at_origin = (0.5F + spread) * UNIT + across * (0.5F - from.x) + down * (0.5F - from.y);
    return (slant){(int32_t)clamp(at_origin, -FAR_OUTSIDE, FAR_OUTSIDE), (int32_t)across,
                   (int32_t)down};
}

static box area_of(const lander_spot p[3], float spread, box limit) {
    float right = (float)limit.right;
    float bottom = (float)limit.bottom;
    return (box){
        (int)clamp(lesser(lesser(p[0].x, p[1].x), p[2].x) - spread, 0, right),
        (int)clamp(lesser(lesser(p[0].y, p[1].y), p[2].y) - spread, 0, bottom),
        (int)clamp(greater(greater(p[0].x, p[1].x), p[2].x) + spread + 1, 0, right),
        (int)clamp(greater(greater(p[0].y, p[1].y), p[2].y) + spread + 1, 0, bottom),
    };
}

static bool project_face(const cutting *cut, const lander_face *face, lander_spot corners[3]) {
    const pose *stance = &cut->what->stance;
    for (int i = 0; i < 3; i++) {
        point own = point_from(cut->what->shape->vertices[face->corners[i]]);
        point view = point_along(stance->origin, pose_turn(stance, own), 1);
        if (view.z < NEAREST_VERTEX)
            return false;
        corners[i] = lens_project(&cut->through, view);
    }
    return true;
}

// With a `spread`, the face is grown by that many pixels, in the outline's colour.
static void add_face(cutting *cut, const lander_face *face, float spread) {
    const figure *what = cut->what;
    point normal = {(float)face->normal.x / NORMAL_LENGTH, (float)face->normal.y / NORMAL_LENGTH,
                    (float)face->normal.z / NORMAL_LENGTH};
    if (what->turns) {
        normal = pose_turn(&what->stance, normal);
        if (point_dot(normal, what->stance.origin) >= 0)
            return;
    }
    lander_spot p[3];
    if (!project_face(cut, face, p))
        return;
    box area = area_of(p, spread, cut->limit);
    float twice_area =
        (p[1].x - p[0].x) * (p[2].y - p[0].y) - (p[1].y - p[0].y) * (p[2].x - p[0].x);
    if (box_is_empty(area) || fabsf(twice_area) < 1e-3F)
        return;
    float inwards = twice_area > 0 ? 1 : -1;
    triangle shown = {area, .colour = what->is_shadow ? 0 : OUTLINE_COLOUR};
    for (int i = 0; i < 3; i++)
        shown.edges[i] = edge_between(p[i], p[(i + 1) % 3], inwards, spread);
    if (!what->is_shadow && spread == 0)
        shown.colour = face_colour(what, face, normal);
    cut->with->triangle(cut->to, &shown);
    cut->touched.top = min32(cut->touched.top, area.top);
    cut->touched.right = max32(cut->touched.right, area.right);
    cut->touched.bottom = max32(cut->touched.bottom, area.bottom);
}

// The stencil fills from the front, so the face that is painted last goes in first.
static void add_faces(cutting *cut, float spread) {
    for (uint32_t i = cut->what->shape->face_count; i-- > 0;)
        add_face(cut, &cut->what->shape->faces[i], spread);
}

void figure_paint(const figure *what, overlay how, const lens *through, const kernel *with,
                  band *to) {
    box whole = how.area;
    for (int top = whole.top; top < whole.bottom; top += STENCIL_HEIGHT) {
        cutting cut = {
            what,
            with,
            to,
            *through,
            .limit = {0, 0, whole.right - whole.left, min32(whole.bottom - top, STENCIL_HEIGHT)},
            .touched = {.top = STENCIL_HEIGHT}};
        cut.through.centre_x -= (float)(to->left + whole.left);
        cut.through.horizon -= (float)(to->top + top);
        add_faces(&cut, 0);
        if (what->outline > 0)
            add_faces(&cut, what->outline);
        how.area = (box){whole.left, top + cut.touched.top, whole.left + cut.touched.right,
                         top + cut.touched.bottom};
        with->stamp(to, &how, cut.touched.top);
    }
}
