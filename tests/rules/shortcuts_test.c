// Each quick way of doing something, against the plain way.
#include <string.h>

#include "modes/original/view.h"
#include "render/classic/shape.h"
#include "render/classic/triangle.h"
#include "testing.h"

static int32_t random_word(uint32_t *seed) {
    uint32_t high = next_random(seed) << 8;
    return (int32_t)(high ^ next_random(seed));
}

static int32_t plain_multiply(int32_t fraction, int32_t value) {
    uint32_t half_units = magnitude(value) << 1;
    uint32_t sum = 0;
    for (int digit = 1; digit <= 8; digit++)
        if (magnitude(fraction) >> (31 - digit) & 1)
            sum += half_units >> digit;
    int32_t product = (int32_t)(sum >> 1);
    return (fraction < 0) != (value < 0) ? -product : product;
}

static void check_product(int32_t fraction, int32_t value) {
    assert_int_equal(multiply(fraction, value), plain_multiply(fraction, value));
}

// Every pattern of the fraction's sign and digits meets every lowest byte.
static void multiply_adds_a_halving_for_each_digit(void **state) {
    (void)state;
    const int32_t extremes[] = {INT32_MIN, INT32_MIN + 1, -1, 0, 1, INT32_MAX};
    uint32_t seed = 1;
    for (uint32_t top = 0; top < 512; top++) {
        int32_t fraction = (int32_t)(top << 23 | next_random(&seed) >> 1);
        for (int32_t low = 0; low < 256; low++)
            check_product(fraction, (random_word(&seed) & -256) | low);
        for (size_t i = 0; i < 6; i++) {
            check_product(fraction, extremes[i]);
            check_product(extremes[i], fraction);
            check_product(extremes[i], extremes[top % 6]);
        }
    }
}

static void a_span_paints_its_own_pixels_and_no_others(void **state) {
    (void)state;
    enum { MARGIN = SHORT_SPAN + 2, PAINT = 255 };
    play_row before;
    for (int x = 0; x < PLAY_COLUMNS; x++)
        before[x] = (uint8_t)(x % PAINT);
    for (int left = -MARGIN; left < PLAY_COLUMNS + MARGIN; left++) {
        for (int right = -MARGIN; right < PLAY_COLUMNS + MARGIN; right++) {
            play_row found;
            play_row wanted;
            memcpy(found, before, sizeof found);
            memcpy(wanted, before, sizeof wanted);
            fill_span(found, left, right, PAINT);
            for (int x = max32(left, 0); x < min32(right, PLAY_COLUMNS); x++)
                wanted[x] = PAINT;
            assert_true(memcmp(found, wanted, sizeof found) == 0);
        }
    }
}

// Gives whether the vertex is before the eye.
static bool check_vertex(vertex_cache *cache, uint16_t vertex) {
    const placement *placed = cache->placed;
    vec3 offset = placed->vertices[vertex];
    vec3 view = vec_add(
        placed->view, placed->orientation ? orientation_turn(placed->orientation, offset) : offset);
    screen_point wanted = {0, 0};
    screen_point found = {0, 0};
    bool shows =
        project_vertex(cache->is_shadow ? view_shadow(placed->camera, view) : view, &wanted);
    assert_int_equal(vertex_cache_find(cache, vertex, &found), shows);
    assert_memory_equal(&found, &wanted, sizeof found);
    return shows;
}

static void the_vertex_cache_answers_as_a_projection_would(void **state) {
    (void)state;
    enum { VERTICES = 3 * VERTEX_SLOTS, LOOK_UPS = 2000 };
    uint32_t seed = 1;
    vec3 vertices[VERTICES];
    for (int i = 0; i < VERTICES; i++)
        vertices[i] =
            (vec3){random_word(&seed) / 8, random_word(&seed) / 8, random_word(&seed) / 8};
    lander_orientation axes = orientation_from(EIGHTH_TURN / 3, EIGHTH_TURN);
    vertex_cache cache;
    for (int way = 0; way < 4; way++) {
        placement placed = {vertices, way / 2 ? &axes : NULL, {0, TILE, VIEW_NEAR}, {0, 0, TILE}};
        vertex_cache_start(&cache, &placed, way % 2);
        int shown = 0;
        for (int i = 0; i < LOOK_UPS; i++)
            shown += check_vertex(&cache, (uint16_t)(next_random(&seed) % VERTICES));
        assert_in_range(shown, LOOK_UPS / 2, LOOK_UPS - 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(multiply_adds_a_halving_for_each_digit),
        cmocka_unit_test(a_span_paints_its_own_pixels_and_no_others),
        cmocka_unit_test(the_vertex_cache_answers_as_a_projection_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
