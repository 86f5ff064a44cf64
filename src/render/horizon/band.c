#include "render/horizon/band.h"

#include "render/horizon/figure.h"

enum { SKY_STEP = 16 }; // rows; the sky is drawn only as high as sprites need it

// A band while it is drawn. The rows above `first_drawn` are plain sky, and are never touched.
typedef struct {
    band *to;
    const stage *set;
    const kernel *with;
    const int32_t *skyline;
    int first_drawn;
} easel;

static int highest_row(const int32_t *ridge, int width) {
    int32_t highest = ridge[0];
    for (int x = 0; x < width; x++)
        highest = min32(highest, ridge[x]);
    return highest / UNIT;
}

// Draws the stars into a part of the canvas or of a band, whose corner is at `left` and `top`.
static void add_stars(const stage *set, lander_canvas to, int left, int top, uint32_t alpha) {
    const lens *through = &set->through;
    int spacing = air_star_spacing(through);
    box area = {left, top, left + to.width, min32(top + to.height, (int)through->horizon)};
    for (int row = top / spacing; row * spacing < area.bottom; row++) {
        for (int column = left / spacing; column * spacing < area.right; column++) {
            star one = air_star(through, spacing, column, row);
            box lit = box_overlap(area, (box){one.x, one.y, one.x + one.size, one.y + one.size});
            for (int y = lit.top; y < lit.bottom && one.glow; y++)
                for (int x = lit.left; x < lit.right; x++)
                    to.pixels[(ptrdiff_t)(y - top) * to.pitch + x - left] =
                        alpha | pixel_add(set->backdrop[y], one.glow);
        }
    }
}

static void draw_sky_from(easel *at, int top) {
    if (top >= at->first_drawn)
        return;
    top -= top % SKY_STEP;
    at->with->backdrop(at->to, at->set->backdrop + at->to->top, at->skyline, top, at->first_drawn);
    lander_canvas sky = {&at->to->pixels[top * BAND_WIDTH], BAND_WIDTH, at->first_drawn - top,
                         BAND_WIDTH};
    add_stars(at->set, sky, at->to->left, at->to->top + top, 0);
    at->first_drawn = top;
}

static void draw_sprite(easel *at, const sprite *what) {
    band *to = at->to;
    box area = box_moved(what->area, -to->left, -to->top);
    overlay how = {
        .area = box_overlap(area, (box){0, 0, to->width, to->height}),
        .ridge = &to->ridges[what->ridge_row * BAND_WIDTH],
        .opacity = weight_from(what->opacity),
        .ghost = weight_from(what->ghost),
    };
    if (how.ghost == 0)
        how.area.bottom =
            min32(how.area.bottom, at->with->lowest(how.ridge, how.area.left, how.area.right));
    if (box_is_empty(how.area))
        return;
    draw_sky_from(at, how.area.top);
    if (what->is_blob)
        at->with->blob(to, &how, &what->blob);
    else
        figure_paint(&what->figure, area, how, &at->set->through, at->with, to);
}

void band_finish(band *to, const commission *job) {
    delivery *parcel = &to->outgoing;
    job->with->deliver(parcel);
    lander_canvas sky = parcel->to;
    sky.height = parcel->first_drawn;
    add_stars(job->set, sky, parcel->left, parcel->top, OPAQUE);
    *parcel = (delivery){0};
}

static void dispatch(band *from, const commission *job, int first_drawn) {
    lander_canvas canvas = job->canvas;
    band_finish(from, job);
    from->outgoing = (delivery){
        .from = from->pixels,
        .to = {canvas.pixels + (ptrdiff_t)from->top * canvas.pitch + from->left, from->width,
               from->height, canvas.pitch},
        .left = from->left,
        .top = from->top,
        .backdrop = job->set->backdrop + from->top,
        .first_drawn = first_drawn,
        .streams = canvas.pitch % CACHE_LINE_PIXELS == 0 && from->width == BAND_WIDTH,
    };
    if (!from->outgoing.streams)
        band_finish(from, job);
}

// Returns the first row that is not plain sky.
static int paint(band *to, const commission *job, const uint64_t *sprites) {
    const stage *set = job->set;
    job->with->ground(to, &set->land);
    const int32_t *skyline = &to->ridges[(set->land.row_count - 1) * BAND_WIDTH];
    easel at = {to, set, job->with, skyline, job->with->lowest(skyline, 0, to->width)};
    draw_sky_from(&at, highest_row(skyline, to->width));

    const sprite_list *list = &set->sprites;
    for (int word = 0; word * 64 < list->count; word++)
        for (uint64_t bits = sprites[word]; bits; bits &= bits - 1)
            draw_sprite(&at, &list->all[list->order[word * 64 + __builtin_ctzll(bits)]]);
    return at.first_drawn;
}

void band_draw(band *to, const commission *job, int column) {
    to->left = max32(job->first_left + column * BAND_WIDTH, 0);
    to->width = min32(job->first_left + (column + 1) * BAND_WIDTH, job->canvas.width) - to->left;
    for (to->top = 0; to->top < job->canvas.height; to->top += BAND_HEIGHT) {
        to->height = min32(job->canvas.height - to->top, BAND_HEIGHT);
        to->pixels = to->sheets[to->outgoing.from == to->sheets[0]];
        dispatch(to, job, paint(to, job, job->set->sprites.in_band[column]));
    }
}
