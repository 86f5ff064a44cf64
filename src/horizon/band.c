#include "horizon/band.h"

#include "horizon/figure.h"

// A band while it is drawn. The rows above `first_drawn` are plain sky, and are never touched.
typedef struct {
    band *to;
    const stage *set;
    const kernel *with;
    const int32_t *skyline;
    int first_drawn;
} easel;

static int lowest_row(const int32_t *ridge, int left, int right) {
    int32_t lowest = 0;
    for (int x = left; x < right; x++)
        lowest = max32(lowest, ridge[x]);
    return (lowest + FULL) / UNIT;
}

static int highest_row(const int32_t *ridge) {
    int32_t highest = ridge[0];
    for (int x = 0; x < BAND_WIDTH; x++)
        highest = min32(highest, ridge[x]);
    return highest / UNIT;
}

// Adds the stars that fall in some of the band's rows to `pixels`, which is the band's corner.
static void add_stars(const easel *at, box area, uint32_t *pixels, int pitch, uint32_t alpha) {
    const lens *through = &at->set->through;
    int left = at->to->left;
    int top = at->to->top;
    int spacing = air_star_spacing(through);
    area = (box){left + area.left, top + area.top, left + area.right,
                 min32(top + area.bottom, (int)through->horizon)};
    for (int row = area.top / spacing; row * spacing < area.bottom; row++) {
        for (int column = max32(area.left, 0) / spacing; column * spacing < area.right; column++) {
            star one = air_star(through, column, row);
            box lit = box_overlap(area, (box){one.x, one.y, one.x + one.size, one.y + one.size});
            for (int y = lit.top; y < lit.bottom && one.glow; y++)
                for (int x = lit.left; x < lit.right; x++)
                    pixels[(ptrdiff_t)(y - top) * pitch + x - left] =
                        alpha | pixel_add(at->set->backdrop[y], one.glow);
        }
    }
}

static void draw_sky_from(easel *at, int top) {
    if (top >= at->first_drawn)
        return;
    at->with->backdrop(at->to, at->set->backdrop + at->to->top, at->skyline, top, at->first_drawn);
    add_stars(at, (box){0, top, BAND_WIDTH, at->first_drawn}, at->to->pixels, BAND_WIDTH, 0);
    at->first_drawn = top;
}

static void draw_sprite(easel *at, const sprite *what) {
    band *to = at->to;
    box area = {what->area.left - to->left, what->area.top - to->top, what->area.right - to->left,
                what->area.bottom - to->top};
    overlay how = {
        .area = box_overlap(area, (box){0, 0, BAND_WIDTH, to->height}),
        .ridge = &to->ridges[what->ridge_row * BAND_WIDTH],
        .opacity = weight_from(what->opacity),
        .ghost = weight_from(what->ghost),
    };
    if (how.ghost == 0)
        how.area.bottom =
            min32(how.area.bottom, lowest_row(how.ridge, how.area.left, how.area.right));
    if (box_is_empty(how.area))
        return;
    draw_sky_from(at, how.area.top);
    if (what->is_blob)
        at->with->blob(to, &how, &what->blob);
    else
        figure_paint(&what->figure, how, &at->set->through, at->with, to);
}

void band_draw(band *to, const stage *set, const uint64_t *sprites, const kernel *with,
               lander_canvas canvas) {
    with->ground(to, &set->land, set->through.centre_x);
    const int32_t *skyline = &to->ridges[(set->land.row_count - 1) * BAND_WIDTH];
    easel at = {to, set, with, skyline, lowest_row(skyline, 0, BAND_WIDTH)};
    draw_sky_from(&at, highest_row(skyline));

    const sprite_list *list = &set->sprites;
    for (int word = 0; word * 64 < list->count; word++)
        for (uint64_t bits = sprites[word]; bits; bits &= bits - 1)
            draw_sprite(&at, &list->all[list->order[word * 64 + __builtin_ctzll(bits)]]);

    lander_canvas part = {canvas.pixels + (ptrdiff_t)to->top * canvas.pitch + to->left,
                          min32(BAND_WIDTH, canvas.width - to->left), to->height, canvas.pitch};
    with->deliver(to, part, set->backdrop + to->top, at.first_drawn);
    add_stars(&at, (box){0, 0, part.width, at.first_drawn}, part.pixels, part.pitch, OPAQUE);
}
