#include "render/picture.h"

#include <stdlib.h>
#include <string.h>

#include "maths/fixed.h"
#include "render/describe/describe.h"
#include "render/horizon/horizon.h"
#include "render/pixel.h"

enum { WHOLE = 256, PALETTE_SIZE = 256, WIDEST = LANDER_HORIZON_MAX_SHORT * 4 / 3 };

static const uint32_t BLACK = 0xFF000000;

// A pixel of the canvas takes one classic pixel, or shares two where it lies across their border.
// So every classic pixel comes out the same size, and as sharp as the canvas allows.
typedef struct {
    uint16_t first;
    uint16_t share; // of the one after it, out of WHOLE
} sample;

struct picture {
    lander_threads threads;
    lander_horizon *horizon;
    lander_classic_frame frame;
    uint32_t palette[PALETTE_SIZE];
    sample columns[WIDEST];
    uint32_t stretched[2][WIDEST]; // an even and an odd classic row
    char horizon_memory[];
};

picture *picture_create(lander_threads threads) {
    picture *painter = calloc(1, sizeof *painter + lander_horizon_size(threads.count));
    if (!painter)
        return NULL;
    painter->threads = threads;
    painter->horizon = lander_horizon_init(painter->horizon_memory, threads.count);
    for (int i = 0; i < PALETTE_SIZE; i++)
        painter->palette[i] = lander_classic_colour((uint8_t)i);
    return painter;
}

void picture_destroy(picture *painter) {
    free(painter);
}

static sample sample_at(int index, int classic_size, int size) {
    int first = index * classic_size / size;
    int overhang = max32((index + 1) * classic_size - (first + 1) * size, 0);
    return (sample){(uint16_t)first, (uint16_t)(overhang * WHOLE / classic_size)};
}

static void stretch_row(picture *painter, int row, int width) {
    const uint8_t *from = painter->frame.pixels[row];
    uint32_t *to = painter->stretched[row % 2];
    for (int x = 0; x < width; x++) {
        sample at = painter->columns[x];
        uint32_t colour = painter->palette[from[at.first]];
        to[x] =
            at.share ? pixel_blend(colour, painter->palette[from[at.first + 1]], at.share) : colour;
    }
}

static void stretch_frame(picture *painter, lander_canvas to) {
    for (int x = 0; x < to.width; x++)
        painter->columns[x] = sample_at(x, LANDER_CLASSIC_WIDTH, to.width);
    int rows_done = 0;
    for (int y = 0; y < to.height; y++) {
        sample at = sample_at(y, LANDER_CLASSIC_HEIGHT, to.height);
        while (rows_done <= at.first + (at.share > 0))
            stretch_row(painter, rows_done++, to.width);
        const uint32_t *upper = painter->stretched[at.first % 2];
        const uint32_t *lower = painter->stretched[1 - at.first % 2];
        uint32_t *out = to.pixels + (ptrdiff_t)y * to.pitch;
        if (at.share == 0)
            memcpy(out, upper, (size_t)to.width * sizeof *out);
        else
            for (int x = 0; x < to.width; x++)
                out[x] = pixel_blend(upper[x], lower[x], at.share);
    }
}

static void blacken(lander_canvas canvas, int left, int top, int right, int bottom) {
    for (int y = top; y < bottom; y++)
        for (int x = left; x < right; x++)
            canvas.pixels[(ptrdiff_t)y * canvas.pitch + x] = BLACK;
}

static void show_classic(picture *painter, lander_canvas canvas) {
    int width = min32(canvas.width, canvas.height * 4 / 3);
    int height = min32(canvas.height, canvas.width * 3 / 4);
    int left = (canvas.width - width) / 2;
    int top = (canvas.height - height) / 2;
    blacken(canvas, 0, 0, canvas.width, top);
    blacken(canvas, 0, top, left, top + height);
    blacken(canvas, left + width, top, canvas.width, top + height);
    blacken(canvas, 0, top + height, canvas.width, canvas.height);
    uint32_t *corner = canvas.pixels + (ptrdiff_t)top * canvas.pitch + left;
    stretch_frame(painter, (lander_canvas){corner, width, height, canvas.pitch});
}

lander_spot picture_locate(int width, int height, picture_style style, const instant *shown,
                           lander_vec3 position) {
    (void)style;
    scene_camera camera = camera_facing_north(shown->ship.position);
    return camera_locate(width, height, &camera, position);
}

void picture_draw(picture *painter, lander_canvas canvas, picture_style style,
                  const instant *shown) {
    if (style.view != VIEW_CLASSIC) {
        render_scene *scene = horizon_new_scene(painter->horizon, style.shapes);
        scene->camera = camera_facing_north(shown->ship.position);
        describe_instant(scene, shown);
        render_options options = {.distance = style.distance, .threads = painter->threads};
        horizon_render(painter->horizon, canvas, scene, &options);
        return;
    }
    const lander_game *game = &shown->now->original.game;
    lander_classic_draw(&painter->frame, game, &shown->now->original.scene,
                        style.shapes ? style.shapes : lander_builtin_shapes());
    lander_classic_draw_text(&painter->frame, game);
    show_classic(painter, canvas);
}
