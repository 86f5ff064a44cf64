#include "ui/paint.h"

#include <math.h>
#include <string.h>

#include "base/utf8.h"
#include "render/icon.h"

// Smooth-edged drawing over a finished picture, in units that scale with its size.

// Below this the lettering could not be read.
static const float SMALLEST_UNIT = 0.8F;

static const float LEGIBLE_OPACITY = 0.72F; // of a plate whose words lie over white

static const float FARTHEST = 1 << 20; // in pixels

ui_canvas ui_canvas_over(lander_canvas canvas, float finger_pixels, struct glyph_cache *glyphs) {
    float width = (float)canvas.width;
    float height = (float)canvas.height;
    float unit =
        fmaxf(fminf(width / 300, height / (finger_pixels > 0 ? 290.0F : 380.0F)), SMALLEST_UNIT);
    return (ui_canvas){canvas, unit,         width / unit, height / unit, finger_pixels / unit,
                       glyphs, .apart = NULL};
}

ui_canvas ui_part_of(const ui_canvas *ui, pixel_area part) {
    ui_canvas within = ui_canvas_over(canvas_part(ui->canvas, part), 0, ui->glyphs);
    within.apart = ui->apart;
    within.voice = ui->voice;
    within.left = part.left;
    within.top = part.top;
    return within;
}

ui_canvas ui_right_of(const ui_canvas *ui, float strip) {
    int pixels = (int)(strip * ui->unit);
    ui_canvas rest = *ui;
    rest.canvas = canvas_part(
        ui->canvas,
        (pixel_area){.left = pixels, .right = ui->canvas.width, .bottom = ui->canvas.height});
    rest.left += pixels;
    rest.width -= (float)pixels / ui->unit;
    rest.goal.x -= (float)pixels / ui->unit;
    return rest;
}

float ui_plate_opacity(const ui_canvas *ui, box plate) {
    static const float THINNEST = 0.25F, EASING = 8;
    box goal = ui->goal;
    float across = lesser(goal.x + goal.width - plate.x, plate.x + plate.width - goal.x);
    float down = lesser(goal.y + goal.height - plate.y, plate.y + plate.height - goal.y);
    float least = ui->is_goal_white ? LEGIBLE_OPACITY : THINNEST;
    return goal.width > 0 ? mix(1, least, linearstep(0, EASING, lesser(across, down))) : 1;
}

// Keeps what is far off the canvas within the range of an integer.
static int32_t whole_pixel(float coordinate) {
    return round_down(clamp(coordinate, -FARTHEST, FARTHEST));
}

static paint_surface surface_of(const ui_canvas *ui) {
    const lander_canvas *canvas = &ui->canvas;
    return (paint_surface){canvas->pixels, canvas->pitch, {0, 0, canvas->width, canvas->height}};
}

static void paint_primitive(const ui_canvas *ui, const primitive *shape) {
    paint_surface target = surface_of(ui);
    if (!ui->apart) {
        primitive_paint(shape, &target, ui->glyphs);
        return;
    }
    primitive moved = *shape;
    moved.bounds = area_moved(shape->bounds, ui->left, ui->top);
    if (shape->kind == PRIMITIVE_LINE || shape->kind == PRIMITIVE_RING) {
        moved.start = (vec2){shape->start.x + (float)ui->left, shape->start.y + (float)ui->top};
        moved.end = (vec2){shape->end.x + (float)ui->left, shape->end.y + (float)ui->top};
    }
    overlay_add(ui->apart, &moved);
}

// A box's edges are moved to whole pixels, so only its corners need any care.
static pixel_area pixels_of(const ui_canvas *ui, box area) {
    int32_t left = whole_pixel(area.x * ui->unit + 0.5F);
    int32_t top = whole_pixel(area.y * ui->unit + 0.5F);
    return (pixel_area){left, top,
                        max32(whole_pixel((area.x + area.width) * ui->unit + 0.5F), left + 1),
                        max32(whole_pixel((area.y + area.height) * ui->unit + 0.5F), top + 1)};
}

lander_canvas paint_patch(const ui_canvas *ui, box area) {
    paint_surface target = surface_of(ui);
    pixel_area bounds = pixels_of(ui, area);
    int width = bounds.right - bounds.left;
    int height = bounds.bottom - bounds.top;
    if (bounds.left < 0 || bounds.top < 0 || bounds.right > target.area.right ||
        bounds.bottom > target.area.bottom)
        return (lander_canvas){0};
    if (!ui->apart)
        return (lander_canvas){surface_pixel(&target, bounds.left, bounds.top), width, height,
                               target.pitch};
    uint32_t *pixels = overlay_add_patch(ui->apart, area_moved(bounds, ui->left, ui->top));
    return pixels ? (lander_canvas){pixels, width, height, width} : (lander_canvas){0};
}

void paint_box(const ui_canvas *ui, box area, float corner, ink colour) {
    pixel_area bounds = pixels_of(ui, area);
    int32_t shorter = min32(bounds.right - bounds.left, bounds.bottom - bounds.top);
    float radius = floorf(lesser(corner * ui->unit, (float)shorter / 2));
    paint_primitive(ui, &(primitive){PRIMITIVE_BOX, colour, bounds, .radius = radius});
}

static void paint_stroke(const ui_canvas *ui, primitive shape) {
    float reach = shape.radius + 1;
    shape.bounds = (pixel_area){whole_pixel(lesser(shape.start.x, shape.end.x) - reach),
                                whole_pixel(lesser(shape.start.y, shape.end.y) - reach),
                                whole_pixel(greater(shape.start.x, shape.end.x) + reach) + 1,
                                whole_pixel(greater(shape.start.y, shape.end.y) + reach) + 1};
    paint_primitive(ui, &shape);
}

static vec2 in_pixels(const ui_canvas *ui, vec2 position) {
    return (vec2){position.x * ui->unit, position.y * ui->unit};
}

void paint_line(const ui_canvas *ui, vec2 start, vec2 end, float thickness, ink colour) {
    paint_stroke(ui, (primitive){PRIMITIVE_LINE, colour, .start = in_pixels(ui, start),
                                 .end = in_pixels(ui, end), .radius = thickness * ui->unit / 2});
}

void paint_disc(const ui_canvas *ui, vec2 middle, float radius, ink colour) {
    paint_box(ui, (box){middle.x - radius, middle.y - radius, 2 * radius, 2 * radius}, radius,
              colour);
}

void paint_ring(const ui_canvas *ui, vec2 middle, float radius, float thickness, ink colour) {
    vec2 position = in_pixels(ui, middle);
    paint_stroke(ui, (primitive){PRIMITIVE_RING, colour, .start = position, .end = position,
                                 .radius = (radius + thickness / 2) * ui->unit,
                                 .hollow = (radius - thickness / 2) * ui->unit});
}

void paint_chevron(const ui_canvas *ui, vec2 position, vec2 way, float size, ink colour) {
    vec2 tip = {position.x + way.x * size / 2, position.y + way.y * size / 2};
    for (int side = -1; side <= 1; side += 2) {
        vec2 wing = {tip.x - (way.x + (float)side * way.y) * size,
                     tip.y - (way.y - (float)side * way.x) * size};
        paint_line(ui, tip, wing, size * 0.45F, colour);
    }
}

void paint_cross(const ui_canvas *ui, vec2 position, float size, ink colour) {
    paint_line(ui, (vec2){position.x - size, position.y - size},
               (vec2){position.x + size, position.y + size}, size * 0.45F, colour);
    paint_line(ui, (vec2){position.x - size, position.y + size},
               (vec2){position.x + size, position.y - size}, size * 0.45F, colour);
}

void paint_icon(const ui_canvas *ui, vec2 middle, float radius, const char *icon, ink colour) {
    icon_stroke strokes[MOST_ICON_STROKES];
    for (int i = icon_strokes(icon, strokes) - 1; i >= 0; i--) {
        flat start = flat_scale(strokes[i].start, radius);
        flat end = flat_scale(strokes[i].end, radius);
        paint_line(ui, (vec2){middle.x + start.x, middle.y + start.z},
                   (vec2){middle.x + end.x, middle.y + end.z}, radius / 4.5F, colour);
    }
}

// Lettering at any size.

enum { SMALLEST_PIXELS = 7, LONGEST_SHORTENED = 512 };

static const float LINE_SPACING = 1.75F, MOST_SHRINKING = 0.8F;

static int pixels_for(const ui_canvas *ui, float size) {
    return max32((int)lrintf(size * ui->unit), SMALLEST_PIXELS);
}

static int pixel_width(const ui_canvas *ui, slice text, int capital) {
    return font_set_line(ui->glyphs, text, capital, NULL, NULL);
}

// The left end of a line's baseline.
typedef struct {
    const ui_canvas *ui;
    int x, y;
    ink colour;
} line_origin;

static void draw_glyph(void *user, glyph which, pixel_area bounds) {
    const line_origin *origin = user;
    paint_primitive(origin->ui,
                    &(primitive){PRIMITIVE_GLYPH, origin->colour,
                                 area_moved(bounds, origin->x, origin->y), .letter = which});
}

static void draw_line(const ui_canvas *ui, vec2 position, slice text, int capital,
                      lettering style) {
    line_origin origin = {ui, (int)lrintf(position.x * ui->unit),
                          (int)lrintf(position.y * ui->unit - (float)capital / 2) + capital,
                          style.colour};
    if (style.align != ALIGN_LEFT)
        origin.x -= pixel_width(ui, text, capital) * (int)style.align / 2;
    font_set_line(ui->glyphs, text, capital, draw_glyph, &origin);
}

// A limit that was worked out from a text's own width must not lose it a letter by rounding.
static int pixels_within(const ui_canvas *ui, float limit) {
    return whole_pixel(limit * ui->unit + 0.01F);
}

// As many letters as fit in a width, but at least one. A letter's width depends on its neighbours,
// so this halves the text until it finds the place.
static slice fitting(const ui_canvas *ui, slice text, int capital, int pixels) {
    if (pixel_width(ui, text, capital) <= pixels)
        return text;
    size_t fits = utf8_letter_size(text);
    for (size_t too_many = text.size; too_many - fits > 1;) {
        size_t middle = (fits + too_many) / 2;
        slice rest = {text.start + fits, text.size - fits};
        size_t more = utf8_cut(rest, middle - fits).size;
        size_t size = fits + (more > 0 ? more : utf8_letter_size(rest));
        if (size >= too_many)
            break;
        if (pixel_width(ui, (slice){text.start, size}, capital) <= pixels)
            fits = size;
        else
            too_many = size;
    }
    return (slice){text.start, fits};
}

float text_width(const ui_canvas *ui, const char *text, float size) {
    return (float)pixel_width(ui, slice_of(text), pixels_for(ui, size)) / ui->unit;
}

void text_draw(const ui_canvas *ui, vec2 position, const char *text, lettering style) {
    static const char ELLIPSIS[] = "\xE2\x80\xA6";
    char shortened[LONGEST_SHORTENED + sizeof ELLIPSIS];
    slice line = slice_of(text);
    int capital = pixels_for(ui, style.size);
    int room = pixels_within(ui, style.limit);
    while (style.limit > 0 && pixel_width(ui, line, capital) > room) {
        if (capital > pixels_for(ui, style.size * MOST_SHRINKING)) {
            capital--;
            continue;
        }
        room -= pixel_width(ui, slice_of(ELLIPSIS), capital);
        line = slice_trim(fitting(ui, utf8_cut(line, LONGEST_SHORTENED), capital, room));
        memcpy(shortened, line.start, line.size);
        memcpy(shortened + line.size, ELLIPSIS, sizeof ELLIPSIS);
        line = slice_of(pixel_width(ui, line, capital) <= room ? shortened : "");
        break;
    }
    draw_line(ui, position, line, capital, style);
}

// Lines end at spaces, or where there are none, between letters.
static float set_lines(const ui_canvas *ui, vec2 top, const char *text, lettering style) {
    int capital = pixels_for(ui, style.size);
    float spacing = LINE_SPACING * (float)capital / ui->unit;
    float height = 0;
    while (*text) {
        slice rest = {text, strcspn(text, "\n")};
        size_t length = fitting(ui, rest, capital, pixels_within(ui, style.limit)).size;
        size_t whole_words = length;
        while (whole_words > 0 && whole_words < rest.size && text[whole_words] != ' ')
            whole_words--;
        length = whole_words > 0 ? whole_words : length;
        if (style.colour)
            draw_line(ui, (vec2){top.x, top.y + height + spacing / 2}, (slice){text, length},
                      capital, style);
        height += spacing;
        text += length + (text[length] == ' ' || text[length] == '\n');
    }
    return height;
}

// The width in which a text takes no more lines than in `style.limit`, and they are about as long
// as each other: an even share of it, and room for half a long word.
static float balanced_width(const ui_canvas *ui, const char *text, lettering style) {
    static const float SLACK = 4; // in capitals' heights
    float whole = text_width(ui, text, style.size);
    float widest = style.limit;
    if (whole <= widest)
        return whole;
    style.colour = 0;
    float height = set_lines(ui, (vec2){0, 0}, text, style);
    style.limit = whole * set_lines(ui, (vec2){0, 0}, " ", style) / height + SLACK * style.size;
    return style.limit < widest && set_lines(ui, (vec2){0, 0}, text, style) == height ? style.limit
                                                                                      : widest;
}

float text_paragraph(const ui_canvas *ui, vec2 top, const char *text, lettering style) {
    if (style.align == ALIGN_MIDDLE && style.colour)
        style.limit = balanced_width(ui, text, style);
    return set_lines(ui, top, text, style);
}

// A paragraph on a plate, in the middle of the canvas's width.

static const float MARGIN = 8, PADDING = 6, HEADING_HEIGHT = 12, CLOSER_WIDTH = 18;

static lettering prose(const ui_canvas *ui, const banner *content) {
    float room = fminf(content->width, ui->width - 2 * MARGIN) - 2 * PADDING;
    return (lettering){TEXT_SMALL * 1.15F, 0, ALIGN_MIDDLE,
                       room - (content->can_close ? CLOSER_WIDTH : 0)};
}

box banner_lay_out(const ui_canvas *ui, const banner *content, float bottom) {
    lettering style = prose(ui, content);
    float head = *content->heading ? HEADING_HEIGHT : 0;
    float height = head + text_paragraph(ui, (vec2){0, 0}, content->text, style) + PADDING;
    float widest = fmaxf(balanced_width(ui, content->text, style),
                         text_width(ui, content->heading, TEXT_SMALL));
    float width =
        fminf(widest, style.limit) + 2 * PADDING + (content->can_close ? CLOSER_WIDTH : 0);
    return (box){(ui->width - width) / 2, bottom - height, width, height};
}

void banner_draw(const ui_canvas *ui, const banner *content, box plate) {
    lettering style = prose(ui, content);
    float middle = ui->width / 2 - (content->can_close ? CLOSER_WIDTH / 2 : 0);
    float head = *content->heading ? HEADING_HEIGHT : 0;
    speech_add(ui->voice, content->text);
    float opacity = greater(ui_plate_opacity(ui, plate), LEGIBLE_OPACITY);
    paint_box(ui, plate, 4, ink_faded(content->can_close ? INK_NOTICE : INK_PANEL, opacity));
    text_draw(ui, (vec2){middle, plate.y + 9}, content->heading,
              (lettering){TEXT_SMALL, INK_ACCENT, ALIGN_MIDDLE, style.limit});
    style.colour = INK_TEXT;
    text_paragraph(ui, (vec2){middle, plate.y + head + PADDING / 2}, content->text, style);
    if (content->can_close)
        paint_cross(ui, (vec2){plate.x + plate.width - CLOSER_WIDTH * 0.6F, box_middle(plate).y},
                    2.5F, INK_QUIET);
}
