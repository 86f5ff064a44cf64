// The picture that a figure is drawn on. Colours are 0xRRGGBB, and drawing is clipped.
#ifndef LANDER_TOOLS_TOUR_PLATE_H
#define LANDER_TOOLS_TOUR_PLATE_H

#include "render/classic/triangle.h"

enum { PLATE_WIDTH = 1000, TALLEST_PLATE = 800, PAPER = 0x202428 };

typedef struct {
    int x, y, width, height;
} rectangle;

typedef struct {
    int height;
    uint8_t pixels[TALLEST_PLATE][PLATE_WIDTH][3];
} plate;

void plate_clear(plate *page, int height);
void plate_fill(plate *page, rectangle area, uint32_t colour);
void plate_dot(plate *page, screen_point middle, int size, uint32_t colour);
void plate_line(plate *page, screen_point start, screen_point end, uint32_t colour);

// In the score bar's lettering, at twice its size.
void plate_label(plate *page, screen_point corner, uint32_t colour, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

// Copies part of a classic play area, `zoom` times as large.
void plate_paste(plate *page, screen_point corner, play_row *play, rectangle part, int zoom);

// Writes a PNG file, or says why not.
bool plate_save(const plate *page, const char *path);

#endif
