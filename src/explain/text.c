// A frame's draws in words, each step with its own numbers, its function, and the name that the
// original's routine has in the annotated source.
#include <stdlib.h>

#include "explain/division.h"
#include "explain/draws.h"
#include "maths/colour.h"
#include "render/classic/painter.h"

enum { ONE_PIXEL = 1 << 16, LONGEST_EDGE = 1 << 15 };

// One draw that is being explained.
typedef struct {
    buffer *out;
    const draw_list *list;
    const draw *one;
    const screen_point *pixel; // or NULL
    bool is_in_full;
} telling;

static void heading(buffer *out, const char *title, const char *here, const char *original) {
    buffer_print(out, "  %s [%s(); in 1987, %s]\n", title, here, original);
}

static double tiles(fixed length) {
    return (double)length / TILE;
}

static double pixels(int32_t fixed_point) {
    return (double)fixed_point / ONE_PIXEL;
}

static const char *plural(int count) {
    return count == 1 ? "" : "s";
}

static void write_place(buffer *out, vec3 place) {
    buffer_print(out, "(%.3f, %.3f, %.3f)", tiles(place.x), tiles(place.y), tiles(place.z));
}

static void write_digits(buffer *out, uint32_t number, int count) {
    while (count-- > 0)
        buffer_add(out, number >> count & 1 ? "1" : "0", 1);
}

// The numbers are shown in tiles, where the original has them in units that are this much smaller.
static void write_fraction_rounds(buffer *out, const long_division *work, double tile) {
    buffer_print(out, "      round     doubled   digit        left\n");
    for (int i = 0; i < work->round_count; i++) {
        uint32_t tried = work->rounds[i].tried;
        bool fits = work->rounds[i].fits;
        buffer_print(out, "      %5d %11.5f %7d %11.5f\n", i + 1, tried / tile, fits,
                     (fits ? tried - work->divisor : tried) / tile);
    }
}

// The rounds in which nothing has yet been brought down are told in a line.
static void write_slope_rounds(buffer *out, const long_division *work) {
    int first = 0;
    while (first < work->round_count - 1 && work->rounds[first].tried == 0)
        first++;
    buffer_print(out, "      round  brought  doubled,  digit  left\n"
                      "                down  plus that\n");
    if (first > 0)
        buffer_print(out, "       1-%-2d %8d %9d %6d %5d\n", first, 0, 0, 0, 0);
    for (int i = first; i < work->round_count; i++) {
        unsigned tried = work->rounds[i].tried;
        bool fits = work->rounds[i].fits;
        buffer_print(out, "      %5d %8u %9u %6d %5u\n", i + 1, tried % 2, tried, fits,
                     fits ? tried - (unsigned)work->divisor : tried);
    }
}

// Placing and projecting

static void tell_order(const telling *tell) {
    const draw *one = tell->one;
    if (one->owner == OWNER_TILE) {
        heading(tell->out, "Order", "landscape_draw_row", "DrawQuadrilateral");
        buffer_print(tell->out, "    The ground is painted from row 1, the furthest, to row %d. ",
                     WINDOW_ROWS - 1);
    } else {
        heading(tell->out, "Order", "layers_draw", "DrawGraphicsBuffer");
        buffer_print(tell->out, "    Its distance puts it in layer %d, of 0 (the furthest) to %d. ",
                     (int)one->layer, WINDOW_ROWS - 1);
    }
    buffer_print(tell->out, "So it comes in step %d of %d.\n", (int)one->step + 1, PAINTING_STEPS);
}

static void tell_places(const telling *tell) {
    const draw *one = tell->one;
    buffer *out = tell->out;
    heading(out, "Place", one->is_shadow ? "view_shadow" : "view_position",
            one->owner == OWNER_TILE    ? "DrawLandscapeAndBuffers"
            : one->owner == OWNER_SHAPE ? "DrawObject"
                                        : "MoveAndDrawParticles");
    buffer_print(out, "    In tiles, x is to the right, y down and z away. The eye is at ");
    write_place(out, draw_world_position(tell->list, (vec3){0, 0, 0}));
    buffer_print(out, ", and is subtracted.\n");
    for (int i = 0; i < (one->kind == DRAW_TRIANGLE ? 3 : 1); i++) {
        buffer_print(out, "    %c%s is at ", one->kind == DRAW_TRIANGLE ? 'A' + i : 'I',
                     one->kind == DRAW_TRIANGLE ? "" : "t");
        write_place(out, draw_world_position(tell->list, one->views[i]));
        buffer_print(out, " in the world, and at ");
        write_place(out, one->views[i]);
        buffer_print(out, " from the eye.\n");
    }
}

static void write_axis(buffer *out, const char *name, int middle, fixed offset, fixed z,
                       int result) {
    buffer_print(out, "%s %d %c %d = %d, as %d × %.3f / %.3f rounds down to %d", name, middle,
                 offset < 0 ? '-' : '+', abs(result - middle), result, FOCAL_LENGTH,
                 (double)magnitude(offset) / TILE, tiles(z), abs(result - middle));
}

static void write_projection(buffer *out, vec3 view, screen_point spot) {
    if (!is_ahead(view)) {
        buffer_print(out,
                     "(%d, %d). It is 45 degrees or more from straight ahead, where the "
                     "original's answer is rough.\n",
                     (int)spot.x, (int)spot.y);
        return;
    }
    write_axis(out, "column", VANISHING_X, view.x, view.z, spot.x);
    write_axis(out, "; and on row", VANISHING_Y, view.y, view.z, spot.y);
    buffer_print(out, ".\n");
}

static void tell_corners(const telling *tell) {
    heading(tell->out, "Projection", "project_vertex", "ProjectVertexOntoScreen");
    for (int i = 0; i < 3; i++) {
        buffer_print(tell->out, "    %c lands on ", 'A' + i);
        write_projection(tell->out, tell->one->views[i], tell->one->corners[i]);
    }
}

static void write_quotient(buffer *out, const char *axis, fixed coordinate, double tile,
                           const long_division *work, int32_t middle, int32_t result) {
    buffer_print(out,
                 "    For %s, start from %.5f. In each round, double what is left. If z fits "
                 "into that, take it away and write 1, or else write 0.\n",
                 axis, (double)magnitude(coordinate) / TILE);
    write_fraction_rounds(out, work, tile);
    buffer_print(out, "    The digits are ");
    write_digits(out, work->quotient, PROJECTION_ROUNDS);
    buffer_print(out, ". The first eight make %d, so the %s is %d %c %d = %d.\n",
                 abs(result - middle), axis[0] == 'x' ? "column" : "row", (int)middle,
                 coordinate < 0 ? '-' : '+', abs(result - middle), (int)result);
}

static void tell_dot(buffer *out, vec3 view, bool is_in_full) {
    screen_point point = {0, 0};
    bool shows = project_dot(view, &point);
    heading(out, "Projection", "project_dot", "ProjectParticleOntoScreen");
    if (!is_ahead(view)) {
        buffer_print(out,
                     "    z is %.3f, which is no more than the size of %s. So the particle is "
                     "outside the cone of 45 degrees, and is not drawn.\n",
                     tiles(view.z), (int64_t)magnitude(view.x) >= view.z ? "x" : "y");
        return;
    }
    buffer_print(out, "    It lands on ");
    write_projection(out, view, point);
    if (!shows)
        buffer_print(out, "    That is off the screen, so it is not drawn.\n");
    if (!is_in_full)
        return;
    projection_working work = project_by_hand(view);
    double tile = (double)((int64_t)TILE << work.doublings);
    heading(out, "The same without dividing", "project_by_hand", "ProjectParticleOntoScreen");
    buffer_print(out,
                 "    A tile is 16777216. Without their signs, x is %u, y is %u and z is %u. "
                 "Doubling all three %d time%s changes no ratio, and makes z %u. Below, they are "
                 "in tiles again, and z is %.5f.\n",
                 (unsigned)magnitude(view.x), (unsigned)magnitude(view.y), (unsigned)view.z,
                 work.doublings, plural(work.doublings), (unsigned)work.z, tiles(view.z));
    write_quotient(out, "x", view.x, tile, &work.across, VANISHING_X, work.point.x);
    write_quotient(out, "y", view.y, tile, &work.down, VANISHING_Y, work.point.y);
}

void explain_particle(buffer *out, vec3 view) {
    tell_dot(out, view, true);
}

static void tell_colour(const telling *tell) {
    const draw *one = tell->one;
    buffer *out = tell->out;
    bool is_tile = one->owner == OWNER_TILE;
    if (one->kind == DRAW_DOT) {
        heading(out, "Colour", "dot_draw", "DrawParticleToBuffer");
        buffer_print(out, "    %s",
                     one->is_shadow ? "A shadow is black" : "A particle has its own colour");
    } else if (one->is_shadow) {
        heading(out, "Colour", "shape_draw", "DrawObject");
        buffer_print(out, "    A shadow is black");
    } else {
        heading(out, "Light and colour", is_tile ? "landscape_tile_colour" : "face_colour",
                is_tile ? "GetLandscapeTileColour" : "DrawObject");
        buffer_print(out, "    Its own red, green and blue are %d, %d and %d. Each gains %d",
                     (int)one->unlit[0], (int)one->unlit[1], (int)one->unlit[2], (int)one->light);
        if (is_tile)
            buffer_print(out, " (%d for its row, and %d for facing left)", (int)one->tile_row,
                         (int)(one->light - one->tile_row));
        else
            buffer_print(out, " for the way that it faces");
        buffer_print(out, ", up to %d", CHANNEL_MAX);
    }
    buffer_print(out, ". Packed into a byte, that is ");
    write_digits(out, (uint32_t)one->colour, 8);
    buffer_print(out, ", or %d, which shows as #%06X.\n", (int)one->colour,
                 (unsigned)colour_unpack((uint32_t)one->colour));
}

// Filling

static char corner_letter(const draw *one, screen_point corner) {
    int i = 0;
    while (i < 2 && (one->corners[i].x != corner.x || one->corners[i].y != corner.y))
        i++;
    return (char)('A' + i);
}

static void tell_slope(const telling *tell, const draw_edge *edge) {
    buffer *out = tell->out;
    int32_t run = wrap_sub(edge->high.x, edge->low.x);
    int32_t rise = wrap_sub(edge->low.y, edge->high.y);
    buffer_print(
        out,
        "    From %c to %c is %d across and %d up: 65536 × %d / %d = %d, or %.4f columns a row.",
        corner_letter(tell->one, edge->low), corner_letter(tell->one, edge->high), (int)run,
        (int)rise, (int)run, (int)rise, (int)edge->slope, pixels(edge->slope));
    if (!tell->is_in_full || magnitude(run) >= LONGEST_EDGE || !within(rise, LONGEST_EDGE)) {
        buffer_print(out, "\n");
        return;
    }
    slope_working work = slope_by_hand(run, rise);
    if (work.is_from_table) {
        buffer_print(out, " Both are under %d, so the original looks that up.\n", SLOPE_TABLE_SIDE);
        return;
    }
    buffer_print(out,
                 " That is beyond the table, so the original divides. Written in 32 digits, "
                 "65536 × %u is ",
                 (unsigned)magnitude(run));
    write_digits(out, magnitude(run) * ONE_PIXEL, SLOPE_ROUNDS);
    buffer_print(out,
                 ". Each round doubles what is left and adds the next of those digits. If %d "
                 "fits into that, take it away and write 1, or else write 0.\n",
                 (int)rise);
    write_slope_rounds(out, &work.division);
    buffer_print(out, "    The digits are ");
    write_digits(out, work.division.quotient / ONE_PIXEL, SLOPE_ROUNDS / 2);
    buffer_print(out, " and, after the point, ");
    write_digits(out, work.division.quotient, SLOPE_ROUNDS / 2);
    buffer_print(out, ". Together they make %u%s.\n", (unsigned)work.division.quotient,
                 run < 0 ? ". The minus sign is then put back" : "");
}

static void tell_slopes(const telling *tell) {
    const screen_point *corner = tell->one->corners;
    heading(tell->out, "Slopes", "edge_between",
            tell->one->is_clipped ? "DrawTriangle, part 7" : "DrawTriangle");
    buffer_print(tell->out,
                 "    From the lowest up, the corners are A (%d, %d), B (%d, %d) and C (%d, %d).\n",
                 (int)corner[0].x, (int)corner[0].y, (int)corner[1].x, (int)corner[1].y,
                 (int)corner[2].x, (int)corner[2].y);
    for (int32_t i = 0; i < tell->one->edge_count; i++)
        tell_slope(tell, &tell->one->edges[i]);
}

static int32_t column_of(int32_t edge) {
    return edge >> 16;
}

typedef enum { CUT_LEFT, CUT_RIGHT, CUT_BELOW, CUT_NOT } cut_side;

static bool is_cut(const draw_row *span, cut_side side) {
    if (span->row >= PLAY_ROWS)
        return side == CUT_BELOW;
    bool has_width = column_of(span->left_edge) < column_of(span->right_edge);
    return has_width && ((side == CUT_LEFT && column_of(span->left_edge) < 0) ||
                         (side == CUT_RIGHT && column_of(span->right_edge) > PLAY_COLUMNS));
}

static void tell_cut_rows(const telling *tell, cut_side side) {
    static const char *const FATES[] = {
        [CUT_LEFT] = "would begin left of the screen, and so start at column 0",
        [CUT_RIGHT] =
            "would end right of the screen, and so stop at its edge, just before column 320",
        [CUT_BELOW] = "lie below the screen, so the edges move on and nothing is painted"};
    int count = 0;
    int32_t first = 0;
    int32_t last = 0;
    for (int32_t i = 0; i < tell->one->row_count; i++) {
        const draw_row *span = draw_row_at(tell->list, tell->one, i);
        if (is_cut(span, side)) {
            first = count++ == 0 ? span->row : first;
            last = span->row;
        }
    }
    if (count > 0)
        buffer_print(tell->out, "    %d of its rows, from %d up to %d, %s.\n", count, (int)first,
                     (int)last, FATES[side]);
}

static void tell_clipping(const telling *tell) {
    heading(tell->out, "Clipping", "fill_span", "DrawHorizontalLine");
    if (!tell->one->is_clipped) {
        buffer_print(tell->out, "    Every corner is on the screen, so it is not clipped.\n");
        return;
    }
    buffer_print(tell->out, "    The screen has columns 0 to %d and rows 0 to %d.",
                 PLAY_COLUMNS - 1, PLAY_ROWS - 1);
    for (int i = 0; i < 3; i++) {
        screen_point corner = tell->one->corners[i];
        if (!within(corner.x, PLAY_COLUMNS) || !within(corner.y, PLAY_ROWS))
            buffer_print(tell->out, " %c is off it.", 'A' + i);
    }
    buffer_print(tell->out,
                 " The slopes still come from the true corners, and only the spans are cut.\n");
    for (cut_side side = 0; side < CUT_NOT; side++)
        tell_cut_rows(tell, side);
    if (tell->one->corners[2].y < -1)
        buffer_print(tell->out, "    The walk stops at row 0, the top of the screen.\n");
}

static void write_columns(buffer *out, const draw_row *span) {
    if (span->right - span->left > 1)
        buffer_print(out, "%d to %d", (int)span->left, (int)span->right - 1);
    else if (span->left < span->right)
        buffer_print(out, "%d", (int)span->left);
    else
        buffer_print(out, "none");
}

static void tell_walk(const telling *tell) {
    buffer *out = tell->out;
    buffer_print(
        out, "    Each edge starts at the middle of its lowest corner's pixel. For each row, "
             "both add their slopes, and the span runs from the left edge's column up to, "
             "but not including, the right edge's.\n"
             "    Adding comes before filling, so the pixels sit a row below the true outline.\n"
             "      row     left    right   columns\n");
    for (int32_t i = 0; i < tell->one->row_count; i++) {
        const draw_row *span = draw_row_at(tell->list, tell->one, i);
        buffer_print(out, "      %3d %8.2f %8.2f   ", (int)span->row, pixels(span->left_edge),
                     pixels(span->right_edge));
        write_columns(out, span);
        buffer_print(out, "%s%s\n",
                     is_cut(span, CUT_LEFT) || is_cut(span, CUT_RIGHT) ? ", cut" : "",
                     tell->pixel && tell->pixel->y == span->row ? "  <- this pixel" : "");
    }
}

static void tell_spans(const telling *tell) {
    static const char *const NAMES[][2] = {[DRAW_TRIANGLE] = {"walk", "DrawTriangle"},
                                           [DRAW_DOT] = {"dot_draw", "DrawGraphicsBuffer"},
                                           [DRAW_BAR] = {"draw_fuel_bar", "DrawFuelLevel"}};
    const draw *one = tell->one;
    heading(tell->out, "Spans", NAMES[one->kind][0], NAMES[one->kind][1]);
    if (one->kind == DRAW_TRIANGLE && tell->is_in_full) {
        tell_walk(tell);
        return;
    }
    buffer_print(tell->out, "    It paints");
    for (int32_t i = 0; i < one->row_count; i++) {
        const draw_row *span = draw_row_at(tell->list, one, i);
        buffer_print(tell->out, "%s row %d: ", i > 0 ? ";" : "", (int)span->row);
        write_columns(tell->out, span);
    }
    buffer_print(tell->out, "%s.\n", one->row_count > 0 ? "" : " nothing");
}

static void tell_draw(const telling *tell) {
    const draw *one = tell->one;
    if (one->owner < OWNER_FUEL) {
        tell_order(tell);
        tell_places(tell);
        if (one->kind == DRAW_DOT)
            tell_dot(tell->out, one->views[0], tell->is_in_full);
        else
            tell_corners(tell);
        tell_colour(tell);
    }
    if (one->kind == DRAW_TRIANGLE) {
        tell_slopes(tell);
        tell_clipping(tell);
    }
    tell_spans(tell);
}

void explain_draw(buffer *out, const draw_list *list, size_t index, const screen_point *pixel) {
    tell_draw(&(telling){out, list, draw_at(list, index), pixel, true});
}

// The whole frame

static void tell_frame(buffer *out, const draw_list *list) {
    int clipped = 0;
    buffer_print(out, "The play area starts black, and %zu draws paint it from far to near.\n",
                 draw_count(list));
    for (size_t i = 0; i < draw_count(list); i++)
        if (draw_at(list, i)->is_clipped)
            buffer_print(out, clipped++ > 0 ? ", %zu" : "The draws that are clipped: %zu", i + 1);
    buffer_print(out, clipped > 0 ? ".\n" : "None is clipped.\n");
}

static void tell_pixel(buffer *out, const draw_list *list, screen_point pixel) {
    int count = 0;
    for (size_t i = 0; i < draw_count(list); i++)
        count += draw_touches(list, draw_at(list, i), &pixel);
    buffer_print(out, "The pixel in column %d of row %d starts black, and ", (int)pixel.x,
                 (int)pixel.y);
    if (count == 0)
        buffer_print(out, "nothing paints it.\n");
    else
        buffer_print(out, "is painted by %d draw%s. The last one shows.\n", count, plural(count));
}

void explain_as_text(buffer *out, const draw_list *list, const screen_point *pixel) {
    static const char *const KINDS[] = {
        [DRAW_TRIANGLE] = "a triangle of", [DRAW_DOT] = "a dot for", [DRAW_BAR] = "the bar of"};
    if (pixel)
        tell_pixel(out, list, *pixel);
    else
        tell_frame(out, list);
    for (size_t i = 0; i < draw_count(list); i++) {
        const draw *one = draw_at(list, i);
        if (!draw_touches(list, one, pixel))
            continue;
        buffer_print(out, "\nDraw %zu is %s ", i + 1, KINDS[one->kind]);
        draw_write_owner(out, one);
        buffer_print(out, ".\n");
        tell_draw(&(telling){out, list, one, pixel, pixel || one->is_clipped});
    }
}
