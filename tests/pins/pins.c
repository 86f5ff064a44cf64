#include "pins.h"

#include <ctype.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/files.h"
#include "ui/font_table.h"

enum { SKIPPED = 77, NAME_SIZE = 64, MOST_PICTURES = 256, THUMBNAIL_SCALE = 8 };
enum { MAGENTA = 0xFF00FF, RGB = 0xFFFFFF };

// The screens are pinned in Inter 4.0 beta 7, as Debian 12 has it.
static const uint32_t PINNED_FONT = 0xC536ADC3;

static const char *suite;
static bool may_repin, has_skipped;
static int failures, picture_count;
static char file_names[MOST_PICTURES][NAME_SIZE];
static buffer pinned_hashes; // a line end comes first, so that one precedes every name
static buffer new_hashes;

typedef struct {
    char text[FILENAME_MAX];
} pin_path;

// "High scores" becomes "high-scores.png".
static const char *add_file_name(const char *name) {
    assert_true(picture_count < MOST_PICTURES && strlen(name) + sizeof ".png" <= NAME_SIZE);
    char *file_name = file_names[picture_count], *end = file_name;
    for (; *name; name++)
        if (*name != ',')
            *end++ = *name == ' ' ? '-' : (char)tolower(*name);
    memcpy(end, ".png", sizeof ".png");
    for (int i = 0; i < picture_count; i++)
        assert_string_not_equal(file_names[i], file_name);
    return file_names[picture_count++];
}

static pin_path path_in(const char *root, const char *prefix, const char *file_name) {
    pin_path path;
    snprintf(path.text, sizeof path.text, "%s/%s/%s%s", root, suite, prefix, file_name);
    return path;
}

// NULL if there is no picture of the canvas's size.
static uint32_t *read_picture(pin_path path, lander_canvas like) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    uint32_t *pixels = NULL;
    if (png_image_begin_read_from_file(&image, path.text) && (int)image.width == like.width &&
        (int)image.height == like.height) {
        image.format = PNG_FORMAT_BGRA;
        pixels = malloc((size_t)like.width * (size_t)like.height * sizeof *pixels);
        assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    }
    png_image_free(&image);
    return pixels;
}

// Flat colours pack smallest with no filter. An error in libpng aborts the test.
static void write_picture(pin_path path, lander_canvas canvas) {
    FILE *file = fopen(path.text, "wb");
    assert_non_null(file);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_set_compression_level(png, 9);
    png_set_IHDR(png, info, (uint32_t)canvas.width, (uint32_t)canvas.height, 8, PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    png_set_filler(png, 0, PNG_FILLER_AFTER);
    png_set_bgr(png);
    for (ptrdiff_t y = 0; y < canvas.height; y++)
        png_write_row(png, (png_const_bytep)(canvas.pixels + y * canvas.width));
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    assert_int_equal(fclose(file), 0);
    printf("    wrote %s\n", path.text);
}

// Turns `pinned` into a dim picture in which the differences are magenta, and says if it has any.
static bool mark_differences(const char *name, uint32_t *pinned, lander_canvas canvas) {
    int count = 0, left = canvas.width, right = 0, top = 0, bottom = 0;
    for (int i = 0; i < canvas.width * canvas.height; i++) {
        bool differs = (pinned[i] ^ canvas.pixels[i]) & RGB;
        pinned[i] = differs ? MAGENTA : pinned[i] >> 2 & 0x3F3F3F;
        if (!differs)
            continue;
        int x = i % canvas.width;
        left = x < left ? x : left;
        right = x > right ? x : right;
        bottom = i / canvas.width;
        top = count++ == 0 ? bottom : top;
    }
    if (count > 0)
        printf("%s: %d pixels differ, from %d,%d to %d,%d\n", name, count, left, top, right,
               bottom);
    return count > 0;
}

static bool matches_picture(const char *file_name, lander_canvas canvas) {
    pin_path path = path_in(PINS_DIR, "", file_name);
    uint32_t *pinned = read_picture(path, canvas);
    bool matches = pinned && !mark_differences(path.text, pinned, canvas);
    if (!pinned)
        printf("%s: there is no such picture of this size\n", path.text);
    else if (!matches)
        write_picture(path_in(CHANGES_DIR, "difference-", file_name),
                      (lander_canvas){pinned, canvas.width, canvas.height, canvas.width});
    free(pinned);
    return matches;
}

void pin_screen(const char *name, lander_canvas canvas) {
    const char *file_name = add_file_name(name);
    if (FONT_FILE_CRC != PINNED_FONT) {
        printf("Skipped: %s, since the font's CRC is %08x.\n", name, (unsigned)FONT_FILE_CRC);
        has_skipped = true;
        return;
    }
    if (matches_picture(file_name, canvas))
        return;
    write_picture(path_in(may_repin ? PINS_DIR : CHANGES_DIR, "", file_name), canvas);
    failures += !may_repin;
}

// Compares the FNV-1a hash of some bytes with the table's, and says if it stands.
static bool pin_hash(const char *name, const void *bytes, size_t size, bool is_frozen) {
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 16777619U;
    char key[NAME_SIZE];
    snprintf(key, sizeof key, "\n%s\t", name);
    const char *row = strstr(pinned_hashes.bytes, key);
    uint32_t pinned = row ? (uint32_t)strtoul(row + strlen(key), NULL, 16) : ~hash;
    bool stands = hash == pinned || (may_repin && !(row && is_frozen));
    if (hash != pinned)
        printf("%s.tsv: \"%s\" is now %08x\n", suite, name, (unsigned)hash);
    buffer_print(&new_hashes, "%s\t%08x\n", name, (unsigned)(stands ? hash : pinned));
    failures += !stands;
    return stands;
}

void pin_sound(const char *name, const void *samples, size_t size) {
    pin_hash(name, samples, size, false);
}

// Each pixel is the mean of a block. The caller frees them.
static lander_canvas thumbnail_of(lander_canvas canvas) {
    enum { BLOCK = THUMBNAIL_SCALE * THUMBNAIL_SCALE };
    int width = canvas.width / THUMBNAIL_SCALE, height = canvas.height / THUMBNAIL_SCALE;
    uint32_t *pixels = calloc((size_t)width * (size_t)height, sizeof *pixels);
    for (int i = 0; i < width * height; i++) {
        int corner = (i / width * canvas.width + i % width) * THUMBNAIL_SCALE;
        uint32_t red_blue = 0, green = 0;
        for (int j = 0; j < BLOCK; j++) {
            int place = corner + j / THUMBNAIL_SCALE * canvas.width + j % THUMBNAIL_SCALE;
            red_blue += canvas.pixels[place] & MAGENTA;
            green += canvas.pixels[place] & (RGB - MAGENTA);
        }
        pixels[i] = (red_blue / BLOCK & MAGENTA) | (green / BLOCK & (RGB - MAGENTA));
    }
    return (lander_canvas){pixels, width, height, width};
}

void pin_world(const char *name, lander_canvas canvas) {
    const char *file_name = add_file_name(name);
    size_t size = (size_t)canvas.width * (size_t)canvas.height * sizeof *canvas.pixels;
    bool stands = pin_hash(name, canvas.pixels, size, true);
    lander_canvas thumbnail = thumbnail_of(canvas);
    bool matches = matches_picture(file_name, thumbnail);
    if (!stands)
        write_picture(path_in(CHANGES_DIR, "", file_name), canvas);
    else if (!matches && may_repin)
        write_picture(path_in(PINS_DIR, "", file_name), thumbnail);
    else
        failures += !matches;
    free(thumbnail.pixels);
}

static void check_is_used(void *user, const char *file_name) {
    (void)user;
    for (int i = 0; i < picture_count; i++)
        if (strcmp(file_names[i], file_name) == 0)
            return;
    if (file_name[0] != '.') {
        printf("%s: no test makes this any more\n", path_in(PINS_DIR, "", file_name).text);
        failures++;
    }
}

static void remove_change(void *user, const char *file_name) {
    (void)user;
    file_remove(path_in(CHANGES_DIR, "", file_name).text);
}

int pins_run(const char *name, void (*make_all)(void)) {
#if !defined(__x86_64__) || !defined(__GLIBC__)
    puts("Skipped: the pins are those of x86-64 with glibc.");
    return SKIPPED;
#endif
    suite = name;
    may_repin = getenv("LANDER_REPIN") != NULL;
    assert_int_equal(folder_make(path_in(CHANGES_DIR, "", "").text), 0);
    folder_list(path_in(CHANGES_DIR, "", "").text, remove_change, NULL);
    char table[FILENAME_MAX];
    snprintf(table, sizeof table, PINS_DIR "/%s.tsv", suite);
    buffer_print(&pinned_hashes, "\n");
    assert_int_equal(file_read(table, 1 << 20, &pinned_hashes), 0);
    buffer_add(&pinned_hashes, "", 1);
    make_all();
    assert_int_equal(folder_list(path_in(PINS_DIR, "", "").text, check_is_used, NULL), 0);
    if (may_repin) {
        assert_int_equal(file_replace(table, new_hashes.bytes, new_hashes.size), 0);
    } else if (failures == 0 && strcmp(new_hashes.bytes, pinned_hashes.bytes + 1) != 0) {
        printf("%s has rows that no test makes, or is out of order\n", table);
        failures++;
    }
    printf("%d pins fail\n", failures);
    return failures == 0 && has_skipped ? SKIPPED : failures > 0;
}
