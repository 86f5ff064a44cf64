#include "ui/font.h"

#include <stb_truetype.h>
#include <stdlib.h>
#include <string.h>

#include "base/crc.h"
#include "base/utf8.h"
#include "maths/real.h"
#include "ui/font_table.h"

enum {
    PHASES = 4,
    GLYPH_BITS = 11,
    GLYPH_SLOTS = 1 << GLYPH_BITS,
    MOST_GLYPHS = GLYPH_SLOTS * 3 / 4,
    STRETCH_SLOTS = 256, // more than any screen has
    WIDTH_SLOTS = 1024,
};

// A character of the font, in its units.
typedef struct {
    const uint8_t *contours; // its list of them
    int16_t advance;
    int16_t left, bottom, right, top; // of its ink, once it `is_measured`
    bool is_measured;
} outline;

typedef struct {
    glyph which;
    uint8_t *covers; // NULL in an empty slot
} drawn_glyph;

typedef struct {
    int32_t name;
    uint64_t last_use;
    uint8_t *covers;
} drawn_stretch;

typedef struct {
    int32_t name, width;
} measured_stretch;

struct glyph_cache {
    host_font *host;
    drawn_glyph glyphs[GLYPH_SLOTS];
    int glyph_count;
    drawn_stretch stretches[STRETCH_SLOTS];
    uint64_t uses;
    measured_stretch widths[WIDTH_SLOTS];
    uint16_t places[FONT_CODES]; // in `outlines`, where 0 is the box
    outline *outlines;
    const uint8_t *contours; // the table's second list
};

// Reading the font's table.

static int take_number(const uint8_t **next) {
    int bits = 0;
    for (int shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
        byte = *(*next)++;
        bits |= (byte & 0x7F) << shift;
    }
    return bits & 1 ? -(bits + 1) / 2 : bits / 2;
}

// Gives their count. Unless there are `outlines`, it only counts.
static size_t read_outlines(struct glyph_cache *cache, const uint8_t *next, outline *outlines) {
    size_t count = 0;
    for (int code = 0, step; (step = take_number(&next)) >= 0; count++) {
        outline shape = {.advance = (int16_t)take_number(&next)};
        shape.contours = next;
        for (int numbers = 3 * take_number(&next); numbers > 0; numbers--)
            take_number(&next);
        code += step;
        if (outlines) {
            cache->places[code] = (uint16_t)count;
            outlines[count] = shape;
        }
    }
    if (outlines)
        cache->contours = next;
    return count;
}

// Glyphs that are drawn already stay, since every table gives a character the same shape.
static bool read_table(struct glyph_cache *cache, const uint8_t *table) {
    outline *outlines = calloc(read_outlines(cache, table, NULL) + 1, sizeof *outlines);
    if (!outlines)
        return false;
    read_outlines(cache, table, outlines);
    free(cache->outlines);
    cache->outlines = outlines;
    return true;
}

struct glyph_cache *glyph_cache_create(host_font *host) {
    struct glyph_cache *cache = calloc(1, sizeof *cache);
    if (!cache || !read_table(cache, FONT_TABLE)) {
        free(cache);
        return NULL;
    }
    cache->host = host;
    return cache;
}

bool glyph_cache_use_letters(struct glyph_cache *cache, const uint8_t *bytes, size_t size) {
    return crc32_add(0, bytes, size) == FONT_WHOLE_TABLE_CRC && read_table(cache, bytes);
}

static void forget_glyphs(struct glyph_cache *cache) {
    for (int i = 0; i < GLYPH_SLOTS; i++)
        free(cache->glyphs[i].covers);
    memset(cache->glyphs, 0, sizeof cache->glyphs);
    cache->glyph_count = 0;
}

void glyph_cache_destroy(struct glyph_cache *cache) {
    if (!cache)
        return;
    forget_glyphs(cache);
    for (int i = 0; i < STRETCH_SLOTS; i++)
        free(cache->stretches[i].covers);
    free(cache->outlines);
    free(cache);
}

static bool is_in_font(const struct glyph_cache *cache, int32_t code) {
    return within(code, FONT_CODES) && cache->places[code] != 0;
}

static void take_point(const uint8_t **next, int at[2], short *x, short *y) {
    *x = (short)(at[0] += take_number(next));
    *y = (short)(at[1] += take_number(next));
}

// Gives their count.
static int read_vertices(const struct glyph_cache *cache, const outline *shape,
                         stbtt_vertex vertices[FONT_MOST_POINTS]) {
    stbtt_vertex *to = vertices;
    const uint8_t *list = shape->contours;
    for (int contours = take_number(&list); contours > 0; contours--) {
        const uint8_t *next = cache->contours + take_number(&list);
        int at[2] = {0, 0};
        *to = (stbtt_vertex){.type = STBTT_vmove};
        take_point(&list, at, &to->x, &to->y);
        to++;
        for (int segments = take_number(&next); segments > 0; segments--, to++) {
            int controls = take_number(&next) - 1;
            *to = (stbtt_vertex){.type = (unsigned char)(STBTT_vline + controls)};
            if (controls > 0)
                take_point(&next, at, &to->cx, &to->cy);
            if (controls > 1)
                take_point(&next, at, &to->cx1, &to->cy1);
            take_point(&next, at, &to->x, &to->y);
        }
    }
    return (int)(to - vertices);
}

static void take_in(outline *shape, short x, short y) {
    if (!shape->is_measured)
        *shape = (outline){shape->contours, shape->advance, x, y, x, y, true};
    shape->left = (int16_t)min32(shape->left, x);
    shape->bottom = (int16_t)min32(shape->bottom, y);
    shape->right = (int16_t)max32(shape->right, x);
    shape->top = (int16_t)max32(shape->top, y);
}

// A curve stays within its ends and its control points.
static void measure(const struct glyph_cache *cache, outline *shape) {
    stbtt_vertex vertices[FONT_MOST_POINTS];
    int count = read_vertices(cache, shape, vertices);
    for (const stbtt_vertex *to = vertices; to < vertices + count; to++) {
        take_in(shape, to->x, to->y);
        if (to->type >= STBTT_vcurve)
            take_in(shape, to->cx, to->cy);
        if (to->type == STBTT_vcubic)
            take_in(shape, to->cx1, to->cy1);
    }
    shape->is_measured = true;
}

static const outline *outline_of(struct glyph_cache *cache, int32_t code) {
    outline *shape = &cache->outlines[within(code, FONT_CODES) ? cache->places[code] : 0];
    if (!shape->is_measured)
        measure(cache, shape);
    return shape;
}

// A glyph's pixels. Lengths on their way to pixels are in 256ths of one, which is a length of the
// font's times the capital.

// The tops of small letters are moved to a whole pixel, as the baseline and the tops of capitals
// are on one. That keeps small text sharp.
static int fitted_height(int y, int capital) {
    int wanted = (FONT_X_HEIGHT * capital + FONT_CAPITAL / 2) / FONT_CAPITAL * FONT_CAPITAL;
    int move = wanted - FONT_X_HEIGHT * capital;
    if (y <= 0 || y >= FONT_CAPITAL)
        return y * capital;
    return y * capital + (y <= FONT_X_HEIGHT
                              ? move * y / FONT_X_HEIGHT
                              : move * (FONT_CAPITAL - y) / (FONT_CAPITAL - FONT_X_HEIGHT));
}

static int pixel_below(int length) {
    return round_down((float)length / FONT_CAPITAL);
}

static pixel_area bounds_of(const outline *shape, glyph which) {
    int shift = which.phase * FONT_CAPITAL / PHASES;
    return (pixel_area){pixel_below(shape->left * which.capital + shift),
                        pixel_below(-fitted_height(shape->top, which.capital)),
                        -pixel_below(-shape->right * which.capital - shift),
                        -pixel_below(fitted_height(shape->bottom, which.capital))};
}

// Vertices are whole numbers, so they go to the library in a finer unit than the font's.
enum { FINER = 16 };

static void fit_point(short *x, short *y, int capital) {
    *x = (short)(*x * FINER);
    *y = (short)(fitted_height(*y, capital) * FINER / capital);
}

static uint8_t *rasterise(struct glyph_cache *cache, glyph which) {
    static const float FLATNESS = 0.1F; // how far, in pixels, a curve's chords may stray from it
    const outline *shape = outline_of(cache, which.character);
    stbtt_vertex vertices[FONT_MOST_POINTS];
    int count = read_vertices(cache, shape, vertices);
    for (stbtt_vertex *to = vertices; to < vertices + count; to++) {
        fit_point(&to->x, &to->y, which.capital);
        fit_point(&to->cx, &to->cy, which.capital);
        fit_point(&to->cx1, &to->cy1, which.capital);
    }
    pixel_area bounds = bounds_of(shape, which);
    int width = bounds.right - bounds.left;
    int height = bounds.bottom - bounds.top;
    stbtt__bitmap bitmap = {width, height, width, calloc((size_t)width, (size_t)height)};
    float scale = (float)which.capital / (FONT_CAPITAL * FINER);
    if (bitmap.pixels)
        stbtt_Rasterize(&bitmap, FLATNESS, vertices, count, scale, scale,
                        (float)which.phase / PHASES, 0, bounds.left, bounds.top, true, NULL);
    return bitmap.pixels;
}

// Its slot, or the empty one where it belongs. The multiplier is 2^32 over the golden ratio.
static drawn_glyph *find_glyph(struct glyph_cache *cache, glyph which) {
    uint32_t key = ((uint32_t)which.capital * FONT_CODES + (uint32_t)which.character) * PHASES +
                   (uint32_t)which.phase;
    uint32_t slot = key * 0x9E3779B9 >> (32 - GLYPH_BITS);
    while (cache->glyphs[slot].covers &&
           memcmp(&cache->glyphs[slot].which, &which, sizeof which) != 0)
        slot = (slot + 1) % GLYPH_SLOTS;
    return &cache->glyphs[slot];
}

// Its slot, or else the one that has gone unused for longest.
static drawn_stretch *find_stretch(struct glyph_cache *cache, int32_t name) {
    drawn_stretch *oldest = cache->stretches;
    for (drawn_stretch *each = cache->stretches; each < cache->stretches + STRETCH_SLOTS; each++) {
        if (each->name == name)
            return each;
        oldest = each->last_use < oldest->last_use ? each : oldest;
    }
    return oldest;
}

const uint8_t *glyph_covers(struct glyph_cache *cache, glyph which) {
    if (which.character < 0) {
        const drawn_stretch *found = find_stretch(cache, which.character);
        return found->name == which.character ? found->covers : NULL;
    }
    if (cache->glyph_count == MOST_GLYPHS)
        forget_glyphs(cache);
    drawn_glyph *slot = find_glyph(cache, which);
    if (!slot->covers) {
        *slot = (drawn_glyph){which, rasterise(cache, which)};
        cache->glyph_count++;
    }
    return slot->covers;
}

// Setting a line.

typedef struct {
    struct glyph_cache *cache;
    int capital;
    glyph_sink *place;
    void *user;
    int pen; // in 256ths of a pixel
} line_setter;

static void place_glyph(const line_setter *line, int32_t code, int x, int rise) {
    const outline *shape = outline_of(line->cache, code);
    if (!line->place || shape->left == shape->right)
        return;
    int nearest = x + FONT_CAPITAL / PHASES / 2;
    int left = pixel_below(nearest);
    glyph which = {code, line->capital, (nearest - left * FONT_CAPITAL) * PHASES / FONT_CAPITAL};
    line->place(line->user, which, area_moved(bounds_of(shape, which), left, -rise));
}

// Hints on breaking, joining and direction, and the choosers of variants.
static bool is_invisible(int32_t code) {
    return code == 0xAD || (code >= 0x200B && code <= 0x200F) ||
           (code >= 0x2028 && code <= 0x202E) || (code >= 0x2060 && code <= 0x206F) ||
           (code >= 0xFE00 && code <= 0xFE0F) || code == 0xFEFF;
}

// Accents are drawn for a small letter. Each is centred on its own, and lifted clear of it.
static void place_accent(const line_setter *line, int32_t code, int middle, int *top) {
    const outline *accent = outline_of(line->cache, code);
    int lift = accent->bottom >= FONT_X_HEIGHT ? max32(*top - FONT_X_HEIGHT, 0) : 0;
    place_glyph(line, code, middle - (accent->left + accent->right) * line->capital / 2,
                pixel_below(lift * line->capital + FONT_CAPITAL / 2));
    *top = max32(*top, accent->top + lift);
}

// An i gives up its dot to an accent above it.
static int32_t base_before(struct glyph_cache *cache, int32_t code, slice rest) {
    enum { DOTLESS_I = 0x131, CYRILLIC_I = 0x456 };
    if ((code != 'i' && code != CYRILLIC_I) || rest.size == 0)
        return code;
    int32_t next = utf8_take(&rest);
    return utf8_is_mark(next) && outline_of(cache, next)->bottom >= FONT_X_HEIGHT ? DOTLESS_I
                                                                                  : code;
}

static void set_in_font(line_setter *line, slice text) {
    int32_t last = FONT_BOX;
    int middle = line->pen;
    int top = 0;
    while (text.size > 0) {
        int32_t code = utf8_take(&text);
        if (code > '~' && is_invisible(code))
            continue;
        if (code > '~' && utf8_is_mark(code) && top > 0) {
            if (is_in_font(line->cache, code))
                place_accent(line, code, middle, &top);
            continue;
        }
        code = is_in_font(line->cache, code) ? base_before(line->cache, code, text) : FONT_BOX;
        const outline *shape = outline_of(line->cache, code);
        if (last < FONT_KERNED && code < FONT_KERNED)
            line->pen += FONT_KERNING[last][code] * line->capital;
        place_glyph(line, code, line->pen, 0);
        middle = line->pen + (shape->left + shape->right) * line->capital / 2;
        top = shape->top;
        line->pen += shape->advance * line->capital;
        last = code;
    }
}

// The host's letters get room for tall marks and deep tails, in the font's proportions.
static void set_by_host(line_setter *line, slice text) {
    struct glyph_cache *cache = line->cache;
    int capital = line->capital;
    host_text request = {text, .em = capital * 11 / 8, .baseline = capital * 3 / 2};
    int32_t name = -1 - (int32_t)(crc32_add((uint32_t)capital, text.start, text.size) / 2);
    measured_stretch *measured = &cache->widths[(uint32_t)name % WIDTH_SLOTS];
    if (measured->name != name)
        *measured = (measured_stretch){name, cache->host(&request)};
    request.width = measured->width;
    request.height = request.baseline + capital * 2 / 3;
    int left = -pixel_below(-line->pen);
    line->pen = (left + request.width) * FONT_CAPITAL;
    if (!line->place || request.width == 0)
        return;

    drawn_stretch *drawn = find_stretch(cache, name);
    if (drawn->name != name) {
        free(drawn->covers);
        request.covers = calloc((size_t)request.width, (size_t)request.height);
        *drawn = (drawn_stretch){name, .covers = request.covers};
        if (request.covers)
            cache->host(&request);
    }
    drawn->last_use = ++cache->uses;
    line->place(line->user, (glyph){name, capital, 0},
                (pixel_area){left, -request.baseline, left + request.width,
                             request.height - request.baseline});
}

static bool is_right_to_left(int32_t code) {
    return (code >= 0x590 && code <= 0x8FF) || (code >= 0xFB1D && code <= 0xFDFF) ||
           (code >= 0xFE70 && code <= 0xFEFC);
}

// Whether a line is all ASCII, or is not fit to be handed to anybody.
static bool is_for_font_alone(slice text) {
    for (size_t i = 0; i < text.size; i++)
        if ((unsigned char)text.start[i] > '~')
            return !utf8_is_printable(text);
    return true;
}

static bool needs_host(const struct glyph_cache *cache, slice letter) {
    while (letter.size > 0) {
        int32_t code = utf8_take(&letter);
        if (!is_in_font(cache, code) && !is_invisible(code))
            return true;
    }
    return false;
}

// The host gets whole stretches, since the shapes of its letters may depend on their neighbours.
// Where any run from right to left, so does the order of the words, and it gets the whole line.
static void set_with_host(line_setter *line, slice text) {
    for (slice rest = text; rest.size > 0;) {
        if (is_right_to_left(utf8_take(&rest))) {
            set_by_host(line, text);
            return;
        }
    }
    for (bool is_hosts = false; text.size > 0; is_hosts = !is_hosts) {
        slice rest = text;
        for (size_t size; (size = utf8_letter_size(rest)) > 0 &&
                          needs_host(line->cache, (slice){rest.start, size}) == is_hosts;)
            rest = (slice){rest.start + size, rest.size - size};
        (is_hosts ? set_by_host : set_in_font)(line, (slice){text.start, text.size - rest.size});
        text = rest;
    }
}

int font_set_line(struct glyph_cache *cache, slice text, int capital, glyph_sink *place,
                  void *user) {
    line_setter line = {cache, capital, place, user, 0};
    (cache->host && !is_for_font_alone(text) ? set_with_host : set_in_font)(&line, text);
    return pixel_below(line.pen + FONT_CAPITAL / 2);
}
