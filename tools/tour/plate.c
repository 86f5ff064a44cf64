#include "plate.h"

#include <png.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "maths/colour.h"
#include "render/classic/text.h"

void plate_clear(plate *page, int height) {
    page->height = height;
    plate_fill(page, (rectangle){0, 0, PLATE_WIDTH, height}, PAPER);
}

void plate_fill(plate *page, rectangle area, uint32_t colour) {
    for (int y = max32(area.y, 0); y < min32(area.y + area.height, page->height); y++)
        for (int x = max32(area.x, 0); x < min32(area.x + area.width, PLATE_WIDTH); x++)
            for (int channel = 0; channel < 3; channel++)
                page->pixels[y][x][channel] = (uint8_t)(colour >> (16 - 8 * channel));
}

void plate_dot(plate *page, screen_point middle, int size, uint32_t colour) {
    plate_fill(page, (rectangle){middle.x - size / 2, middle.y - size / 2, size, size}, colour);
}

void plate_line(plate *page, screen_point start, screen_point end, uint32_t colour) {
    int across = end.x - start.x;
    int down = end.y - start.y;
    int steps = max32(max32(abs(across), abs(down)), 1);
    for (int i = 0; i <= steps; i++)
        plate_dot(page, (screen_point){start.x + across * i / steps, start.y + down * i / steps}, 2,
                  colour);
}

void plate_label(plate *page, screen_point corner, uint32_t colour, const char *format, ...) {
    char text[PLATE_WIDTH / GLYPH_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (const char *letter = text; *letter; letter++, corner.x += 2 * GLYPH_SIZE)
        for (int y = 0; y < GLYPH_SIZE; y++)
            for (int x = 0; x < GLYPH_SIZE; x++)
                if (font_glyph(*letter)[y] << x & 0x80)
                    plate_fill(page, (rectangle){corner.x + 2 * x, corner.y + 2 * y, 2, 2}, colour);
}

void plate_paste(plate *page, screen_point corner, play_row *play, rectangle part, int zoom) {
    for (int y = 0; y < part.height; y++)
        for (int x = 0; x < part.width; x++)
            plate_fill(page, (rectangle){corner.x + x * zoom, corner.y + y * zoom, zoom, zoom},
                       colour_unpack(play[part.y + y][part.x + x]));
}

bool plate_save(const plate *page, const char *path) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = PLATE_WIDTH,
                       .height = (png_uint_32)page->height,
                       .format = PNG_FORMAT_RGB};
    if (png_image_write_to_file(&image, path, false, page->pixels, 0, NULL))
        return true;
    fprintf(stderr, "tour: %s: %s\n", path, image.message);
    return false;
}
