// The world and the overlay drawn apart, and the pixels of the primitives.
#include <stdlib.h>
#include <string.h>

#include "fixture.h"
#include "ui/primitive.h"

enum { WIDTH = 1100, HEIGHT = 500, SIDE = 96 };

static uint32_t layer[HEIGHT][WIDTH], world[HEIGHT][WIDTH], whole[HEIGHT][WIDTH];
static int pixels_shown;

static void show(int left, int top, lander_canvas part) {
    assert_true(left + part.width <= WIDTH && top + part.height <= HEIGHT);
    for (int y = 0; y < part.height; y++)
        memcpy(&layer[top + y][left], part.pixels + (ptrdiff_t)y * part.width,
               sizeof(uint32_t) * (size_t)part.width);
    pixels_shown += part.width * part.height;
}

static int draw_changes(bool is_blank) {
    pixels_shown = 0;
    if (is_blank)
        memset(layer, 0, sizeof layer);
    assert_true(app_draw_overlay(game, WIDTH, HEIGHT, is_blank, show));
    return pixels_shown;
}

// Each blend rounds down, so a pile of them may differ by a little.
static void assert_layers_make_the_picture(void) {
    draw_changes(false);
    app_draw_world(game, (lander_canvas){&world[0][0], WIDTH, HEIGHT, WIDTH}, false, NULL);
    app_draw(game, (lander_canvas){&whole[0][0], WIDTH, HEIGHT, WIDTH});
    int worst = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            for (int shift = 0; shift < 24; shift += 8) {
                uint32_t through = (world[y][x] >> shift & 255) * (255 - (layer[y][x] >> 24)) / 255;
                int stacked = (int)((layer[y][x] >> shift & 255) + through);
                worst = max32(worst, abs(stacked - (int)(whole[y][x] >> shift & 255)));
            }
    assert_in_range(worst, 0, 4);
}

static void the_layers_make_the_whole_picture_frame_after_frame(void **state) {
    (void)state;
    draw_changes(true);
    assert_layers_make_the_picture();
    go_to(game, "Free flight");
    key(game, KEY_SPACE, true);
    key(game, KEY_RIGHT, true);
    for (int frame = 0; frame < 3; frame++) {
        run_seconds(game, 0.7F);
        assert_layers_make_the_picture();
    }
    for (int frame = 0; frame < 3; frame++) {
        touch(game, 1, true, (vec2){60 + 17 * (float)frame, 200});
        assert_layers_make_the_picture();
    }
    tap(game, KEY_ESCAPE);
    assert_layers_make_the_picture();
    choose(game, "Settings");
    assert_layers_make_the_picture();
}

static void only_what_has_changed_is_drawn(void **state) {
    (void)state;
    int all = draw_changes(true);
    assert_true(all > 0);
    run_seconds(game, 0.5F);
    assert_int_equal(draw_changes(false), 0);
    tap(game, KEY_DOWN);
    assert_in_range(draw_changes(false), 1, all - 1);
    tap(game, KEY_UP);
    assert_int_equal(draw_changes(true), all);
}

static void what_is_called_clear_has_nothing_in_it(void **state) {
    (void)state;
    draw_changes(true);
    go_to(game, "Free flight");
    run_seconds(game, 1);
    draw_changes(false);
    int clear = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            if (app_overlay_is_clear(game, x, y, 1, 1)) {
                assert_int_equal(layer[y][x], 0);
                clear++;
            }
    assert_true(clear > WIDTH * HEIGHT / 2);
    assert_false(app_overlay_is_clear(game, 0, 0, WIDTH, HEIGHT));
}

static void the_layout_follows_the_overlay_alone(void **state) {
    (void)state;
    draw_changes(true);
    box before = row_of(game, "Settings");
    draw_changes(false);
    app_draw_world(game, (lander_canvas){&world[0][0], 440, 200, WIDTH}, true, NULL);
    box after = row_of(game, "Settings");
    assert_memory_equal(&before, &after, sizeof before);
    assert_int_equal(draw_changes(false), 0);
}

static float some(float limit) {
    static uint32_t seed = 11;
    seed = seed * 1664525 + 1013904223;
    return limit * (float)(seed >> 8) / (1 << 24);
}

static float plain_cover(const primitive *shape, vec2 middle) {
    if (shape->kind == PRIMITIVE_BOX) {
        const pixel_area *area = &shape->bounds;
        float radius = shape->radius;
        vec2 nearest = {clamp(middle.x, (float)area->left + radius, (float)area->right - radius),
                        clamp(middle.y, (float)area->top + radius, (float)area->bottom - radius)};
        bool is_inside = middle.x > (float)area->left && middle.x < (float)area->right &&
                         middle.y > (float)area->top && middle.y < (float)area->bottom;
        return radius > 0 ? stroke_cover(middle, nearest, nearest, radius) : (float)is_inside;
    }
    float hole =
        shape->hollow > 0 ? stroke_cover(middle, shape->start, shape->end, shape->hollow) : 0;
    return stroke_cover(middle, shape->start, shape->end, shape->radius) - hole;
}

static primitive some_primitive(primitive_kind kind) {
    primitive shape = {
        kind, 0xFFFFFFFF, {0, 0, SIDE, SIDE}, {some(SIDE), some(SIDE)}, .radius = 0.2F + some(40)};
    shape.end = shape.start;
    if (kind == PRIMITIVE_LINE) {
        shape.end = (vec2){some(SIDE), some(2) < 1 ? some(SIDE) : shape.start.y + some(2)};
        shape.radius /= 5;
    } else if (kind == PRIMITIVE_RING) {
        shape.hollow = shape.radius - some(9);
    } else {
        shape.radius = floorf(shape.radius);
        shape.bounds = (pixel_area){(int)some(9) - 4, (int)some(9) - 4, 85 + (int)some(15),
                                    85 + (int)some(15)};
    }
    return shape;
}

static void skipping_and_filling_runs_changes_no_pixel(void **state) {
    (void)state;
    for (int trial = 0; trial < 300; trial++) {
        uint32_t pixels[SIDE][SIDE] = {0};
        primitive shape = some_primitive((primitive_kind)(trial % PRIMITIVE_GLYPH));
        int cut = (int)some(SIDE);
        primitive_paint(&shape, &(paint_surface){&pixels[0][0], SIDE, {0, 0, cut, SIDE}}, NULL);
        primitive_paint(&shape, &(paint_surface){&pixels[0][cut], SIDE, {cut, 0, SIDE, SIDE}},
                        NULL);
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++) {
                float cover = plain_cover(&shape, (vec2){(float)x + 0.5F, (float)y + 0.5F});
                assert_float_equal((float)(pixels[y][x] >> 24), 255 * cover, 1.6F);
            }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(the_layers_make_the_whole_picture_frame_after_frame),
        APP_TEST(only_what_has_changed_is_drawn),
        APP_TEST(what_is_called_clear_has_nothing_in_it),
        APP_TEST(the_layout_follows_the_overlay_alone),
        cmocka_unit_test(skipping_and_filling_runs_changes_no_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
