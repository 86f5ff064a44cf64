// The worked numbers of docs/engine.md.
#include "maths/angle.h"
#include "render/classic/triangle.h"
#include "testing.h"

static void the_product(void **state) {
    (void)state;
    assert_int_equal(multiply(sine(EIGHTH_TURN), TILE), 181 * (TILE / 256));
}

static void the_projections(void **state) {
    (void)state;
    screen_point spot;
    assert_true(project_dot((vec3){4 * TILE, TILE, 15 * TILE}, &spot));
    assert_int_equal(spot.x, 228);
    assert_int_equal(spot.y, 81);

    const vec3 aside = {12 * TILE, TILE, 10 * TILE};
    assert_false(project_dot(aside, &spot));
    assert_true(project_vertex(aside, &spot));
    assert_int_equal(spot.x, 774);
    assert_int_equal(project_ahead(aside).x, 467);
}

static void the_spans(void **state) {
    (void)state;
    static const struct {
        int row, first, last;
    } SPANS[] = {{15, 3, 4}, {14, 2, 6}, {9, 0, 16}, {8, 0, 14}, {1, 0, 1}};
    static play_row play[PLAY_HEIGHT];
    triangle_fill(play, (screen_point){3, 15}, (screen_point){17, 8}, (screen_point){-7, -5}, 1);
    for (size_t i = 0; i < sizeof SPANS / sizeof *SPANS; i++)
        for (int x = 0; x < PLAY_COLUMNS; x++)
            assert_int_equal(play[SPANS[i].row][x], x >= SPANS[i].first && x <= SPANS[i].last);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_product),
        cmocka_unit_test(the_projections),
        cmocka_unit_test(the_spans),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
