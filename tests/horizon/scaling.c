// The classic picture, scaled to fill a canvas.
#include "rig.h"

#include "common/threads.h"
#include "render/picture.h"

static play now;
static lander_classic_frame frame;

static lander_canvas scaled(int width, int height) {
    play_at(&now, (vec3){4 * TILE, TILE, 4 * TILE});
    lander_classic_draw(&frame, &now.game, &now.scene, lander_builtin_shapes());
    lander_classic_draw_text(&frame, &now.game);
    lander_canvas canvas = canvas_of(width, height);
    lander_moment moment = lander_moment_between(&now.game, &now.scene, NULL, 0.5F);
    picture_painter *painter = picture_create(threads_start(1));
    static simulation sim;
    sim.original.game = *moment.game;
    sim.original.scene = now.scene;
    instant shown = instant_at(&sim);
    picture_draw(painter, canvas, (picture_style){.view = VIEW_CLASSIC}, &shown);
    picture_destroy(painter);
    return canvas;
}

// A pixel that lies wholly inside a classic one has just its colour, and the borders are black.
static void expect_sharp(int width, int height, pixel_area shown) {
    lander_canvas canvas = scaled(width, height);
    int across = shown.right - shown.left;
    int down = shown.bottom - shown.top;
    for (int i = 0; i < width * height; i++) {
        int x = i % width - shown.left;
        int y = i / width - shown.top;
        int column = x * LANDER_CLASSIC_WIDTH / across;
        int row = y * LANDER_CLASSIC_HEIGHT / down;
        if (!within(x, across) || !within(y, down))
            assert_int_equal(canvas.pixels[i], OPAQUE);
        else if ((x + 1) * LANDER_CLASSIC_WIDTH <= (column + 1) * across &&
                 (y + 1) * LANDER_CLASSIC_HEIGHT <= (row + 1) * down)
            assert_int_equal(canvas.pixels[i], lander_classic_colour(frame.pixels[row][column]));
        else
            assert_int_equal(canvas.pixels[i] & OPAQUE, OPAQUE);
    }
    free(canvas.pixels);
}

static void picture_is_sharp_and_centred_at_4_by_3(void **state) {
    (void)state;
    expect_sharp(1920, 1080, (pixel_area){240, 0, 1680, 1080});
    expect_sharp(721, 1281, (pixel_area){0, 370, 721, 910});
    expect_sharp(320, 200, (pixel_area){27, 0, 293, 200});
    expect_sharp(200, 320, (pixel_area){0, 85, 200, 235});
}

// So no classic pixel comes out larger than another.
static void each_row_keeps_its_light(void **state) {
    (void)state;
    lander_canvas canvas = scaled(1365, 1024);
    for (int row = 0; row < LANDER_CLASSIC_HEIGHT; row++) {
        float wanted = 0;
        float found = 0;
        for (int x = 0; x < LANDER_CLASSIC_WIDTH; x++)
            wanted += (float)channel(lander_classic_colour(frame.pixels[row][x]), 1);
        for (int x = 0; x < canvas.width; x++)
            found += (float)channel(pixel_at(canvas, x, 4 * row), 1);
        assert_float_equal(found / canvas.width, wanted / LANDER_CLASSIC_WIDTH, 0.2F);
    }
    free(canvas.pixels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(picture_is_sharp_and_centred_at_4_by_3),
        cmocka_unit_test(each_row_keeps_its_light),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
