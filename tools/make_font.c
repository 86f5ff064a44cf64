// make_font FONT [LETTERS]: prints the C file that src/ui/font_table.h describes. Given LETTERS, it
// writes the whole table to that file, and prints one with only the commonest characters.
// cmake/font.cmake builds and runs it on the build machine.
#include <math.h>
#include <stb_truetype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/crc.h"
#include "ui/font_table.h"

// Latin with its accents, Greek, Cyrillic, punctuation, currencies, and the commonest signs.
static const int ALL[][2] = {
    {0x20, 0x24F},    {0x259, 0x259},   {0x2B9, 0x2DD},   {0x300, 0x315},   {0x31B, 0x31B},
    {0x323, 0x331},   {0x342, 0x345},   {0x370, 0x3CE},   {0x400, 0x52F},   {0x1E00, 0x1FFF},
    {0x2000, 0x205F}, {0x20A0, 0x20BF}, {0x2116, 0x2116}, {0x2122, 0x2122}, {0x2190, 0x2195},
    {0x2212, 0x2212}, {0x221E, 0x221E}, {0x2248, 0x2248}, {0x2260, 0x2265}, {0x2605, 0x2606},
    {0x2713, 0x2713},
};

// Those of English and its neighbours.
static const int COMMONEST[][2] = {{0x20, 0xFF}, {0x2010, 0x2026}};

// The layouts are tight, and the font is a wide one.
static const double NARROWING = 0.95;

enum { LARGEST_FILE = 1 << 25, LARGEST_LIST = 1 << 18 };

typedef struct {
    uint8_t bytes[LARGEST_LIST];
    size_t size;
} packed_list;

static stbtt_fontinfo font;
static double scale;
static packed_list characters, contours;
static int last_code;

static void fail(const char *cause) {
    fprintf(stderr, "make_font: %s\n", cause);
    exit(EXIT_FAILURE);
}

static int across(int length) {
    return (int)lround(length * scale * NARROWING);
}

static int up(int length) {
    return (int)lround(length * scale);
}

static void add_byte(packed_list *list, unsigned byte) {
    if (list->size == LARGEST_LIST)
        fail("the font has too much in it");
    list->bytes[list->size++] = (uint8_t)byte;
}

static void add_number(packed_list *list, int number) {
    unsigned bits = number < 0 ? (unsigned)(-2 * number - 1) : (unsigned)(2 * number);
    for (; bits > 0x7F; bits >>= 7)
        add_byte(list, (bits & 0x7F) | 0x80);
    add_byte(list, bits);
}

// Gives its place in the list, which is that of an earlier one if they are alike.
static int add_contour(const stbtt_vertex *start, int segments) {
    size_t place = contours.size;
    int x = 0;
    int y = up(start->y);
    add_number(&contours, segments);
    for (const stbtt_vertex *to = start + 1; to <= start + segments; to++) {
        int controls = to->type - STBTT_vline;
        int points[3][2] = {{to->cx, to->cy}, {to->cx1, to->cy1}};
        points[controls][0] = to->x;
        points[controls][1] = to->y;
        add_number(&contours, controls + 1);
        for (int i = 0; i <= controls; i++) {
            add_number(&contours, across(points[i][0] - start->x) - x);
            add_number(&contours, up(points[i][1]) - y);
            x = across(points[i][0] - start->x);
            y = up(points[i][1]);
        }
    }
    size_t earlier = 0;
    while (memcmp(contours.bytes + earlier, contours.bytes + place, contours.size - place) != 0)
        earlier++;
    contours.size = earlier + contours.size - place <= place ? place : contours.size;
    return (int)earlier;
}

typedef struct {
    int advance, shift;
    int left, bottom, right, top;
    stbtt_vertex *vertices;
    int count;
} outline;

static void add_character(int code, const outline *shape) {
    int contour_count = 0;
    if (shape->count > FONT_MOST_POINTS)
        fail("a letter of the font has too many points");
    for (int i = 0; i < shape->count; i++)
        contour_count += shape->vertices[i].type == STBTT_vmove;
    add_number(&characters, code - last_code);
    add_number(&characters, across(shape->advance));
    add_number(&characters, contour_count);
    for (int first = 0, end = 1; end <= shape->count; end++) {
        if (end < shape->count && shape->vertices[end].type != STBTT_vmove)
            continue;
        const stbtt_vertex *start = &shape->vertices[first];
        add_number(&characters, add_contour(start, end - first - 1));
        add_number(&characters, across(start->x + shape->shift));
        add_number(&characters, up(start->y));
        first = end;
    }
    last_code = code;
}

static outline measure(int code) {
    outline shape = {0};
    stbtt_GetCodepointHMetrics(&font, code, &shape.advance, NULL);
    stbtt_GetCodepointBox(&font, code, &shape.left, &shape.bottom, &shape.right, &shape.top);
    return shape;
}

// It takes the room of an H. Its inner contour runs the other way round, which makes a hole.
static void add_box(void) {
    enum { CORNERS = 4 };
    outline shape = measure('H');
    stbtt_vertex vertices[2 * CORNERS];
    for (int i = 0; i < 2 * CORNERS; i++) {
        int inset = i < CORNERS ? 0 : shape.top / 10;
        int corner = i < CORNERS ? i : 2 * CORNERS - 1 - i;
        vertices[i] = (stbtt_vertex){
            .x = (short)(corner < 2 ? shape.left + inset : shape.right - inset),
            .y = (short)(corner % 3 == 0 ? inset : shape.top - inset),
            .type = i % CORNERS == 0 ? STBTT_vmove : STBTT_vline,
        };
    }
    shape.vertices = vertices;
    shape.count = 2 * CORNERS;
    add_character(FONT_BOX, &shape);
}

static bool is_digit(int code) {
    return code >= '0' && code <= '9';
}

// Digits are of one width, so that a clock stands still as it runs.
static void add_from_font(int code) {
    outline shape = measure(code);
    if (is_digit(code)) {
        shape.shift = (measure('8').advance - shape.advance) / 2;
        shape.advance = measure('8').advance;
    }
    shape.count = stbtt_GetCodepointShape(&font, code, &shape.vertices);
    add_character(code, &shape);
    stbtt_FreeShape(&font, shape.vertices);
}

// The table ends up in `characters`.
static void make_table(const int (*ranges)[2], size_t count) {
    characters.size = contours.size = 0;
    last_code = 0;
    add_box();
    for (size_t i = 0; i < count; i++)
        for (int code = ranges[i][0]; code <= ranges[i][1]; code++)
            if (stbtt_FindGlyphIndex(&font, code) != 0)
                add_from_font(code);
    add_number(&characters, -1);
    for (size_t i = 0; i < contours.size; i++)
        add_byte(&characters, contours.bytes[i]);
}

static void write_table(const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(characters.bytes, characters.size, 1, file) != 1 || fclose(file) != 0)
        fail("the letters cannot be written");
}

static void print_table(void) {
    printf("const uint8_t FONT_TABLE[] = {");
    for (size_t i = 0; i < characters.size; i++)
        printf("%s%d,", i % 24 == 0 ? "\n" : "", characters.bytes[i]);
    puts("};");
}

static void print_crc(const char *name, const uint8_t *bytes, size_t size) {
    printf("const uint32_t %s = 0x%08lx;\n", name, (unsigned long)crc32_add(0, bytes, size));
}

static void print_kerning(void) {
    puts("const int8_t FONT_KERNING[FONT_KERNED][FONT_KERNED] = {");
    for (int first = '!'; first <= '~'; first++) {
        for (int second = '!'; second <= '~'; second++) {
            int change = across(stbtt_GetCodepointKernAdvance(&font, first, second));
            if (change != 0 && !is_digit(first) && !is_digit(second))
                printf("[%d][%d] = %d,\n", first, second, change);
        }
    }
    puts("[0][0] = 0};");
}

// A collection holds every weight.
static void open_font(const uint8_t *bytes) {
    int offset = stbtt_GetNumberOfFonts(bytes) > 1
                     ? stbtt_FindMatchingFont(bytes, "Inter Medium", STBTT_MACSTYLE_NONE)
                     : stbtt_GetFontOffsetForIndex(bytes, 0);
    if (offset < 0 || !stbtt_InitFont(&font, bytes, offset) || measure('H').top <= 0)
        fail("the file does not hold Inter Medium as TrueType or OpenType");
    scale = (double)FONT_CAPITAL / measure('H').top;
}

int main(int count, char **arguments) {
    static uint8_t bytes[LARGEST_FILE];
    FILE *file = count > 1 ? fopen(arguments[1], "rb") : NULL;
    if (!file)
        fail("the font cannot be opened");
    size_t size = fread(bytes, 1, sizeof bytes, file);
    if (!feof(file) || fclose(file) != 0)
        fail("the font cannot be read");
    open_font(bytes);

    puts("// Made by tools/make_font.c.\n#include \"ui/font_table.h\"");
    print_crc("FONT_FILE_CRC", bytes, size);
    make_table(ALL, sizeof ALL / sizeof *ALL);
    print_crc("FONT_WHOLE_TABLE_CRC", characters.bytes, characters.size);
    if (count > 2) {
        write_table(arguments[2]);
        make_table(COMMONEST, sizeof COMMONEST / sizeof *COMMONEST);
    }
    print_table();
    print_kerning();
    printf("const int32_t FONT_X_HEIGHT = %d;\n", up(measure('x').top));
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
