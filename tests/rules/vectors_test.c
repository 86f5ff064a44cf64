// Single operations, against results measured on the original.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/crc.h"
#include "maths/random.h"
#include "render/classic/painter.h"
#include "testing.h"
#include "world/ship.h"

enum { MAX_COLUMNS = 11, FAILED = INT32_MIN };

// `bases` has an x for each hexadecimal column and a d for each decimal one.
static void each_row(const char *name, const char *bases, int rows,
                     void (*check)(const int32_t *)) {
    char line[512];
    snprintf(line, sizeof line, SOURCE_DIR "/tests/data/vectors/%s.tsv", name);
    FILE *file = fopen(line, "r");
    assert_non_null(file);
    assert_non_null(fgets(line, sizeof line, file));
    for (; fgets(line, sizeof line, file); rows--) {
        int32_t row[MAX_COLUMNS];
        for (int i = 0; bases[i]; i++) {
            const char *field = strtok(i == 0 ? line : NULL, "\t\r\n");
            row[i] = strcmp(field, "-") == 0
                         ? FAILED
                         : (int32_t)strtoll(field, NULL, bases[i] == 'x' ? 16 : 10);
        }
        check(row);
    }
    fclose(file);
    assert_int_equal(rows, 0);
}

static void check_altitude(const int32_t *row) {
    assert_int_equal(lander_altitude(row[0], row[1]), row[2]);
}

static void check_multiply(const int32_t *row) {
    assert_int_equal(multiply(row[0], row[1]), row[2]);
}

static void check_orientation(const int32_t *row) {
    lander_orientation found = orientation_from((angle)row[0], (angle)row[1]);
    assert_memory_equal(&found, row + 2, sizeof found);
}

static void check_projection(const int32_t *row, bool (*project)(vec3, screen_point *)) {
    screen_point point;
    if (!project((vec3){row[0], row[1], row[2]}, &point))
        point = (screen_point){FAILED, FAILED};
    assert_memory_equal(&point, row + 3, sizeof point);
}

static void check_dot(const int32_t *row) {
    check_projection(row, project_dot);
}

static void check_vertex(const int32_t *row) {
    check_projection(row, project_vertex);
}

static void check_random(const int32_t *row) {
    lander_random random = {(uint32_t)row[0], (uint32_t)row[1]};
    assert_int_equal((int32_t)random_draw(&random), row[2]);
    assert_int_equal((int32_t)random.a, row[3]);
    assert_memory_equal(&random, row + 4, sizeof random);
}

static void check_stick(const int32_t *row) {
    polar found = stick_polar(row[0], row[1]);
    assert_memory_equal(&found, row + 2, sizeof found);
}

static void check_tile_colour(const int32_t *row) {
    assert_int_equal(landscape_tile_colour(row[0], row[1], row[2]), row[3]);
}

static void check_triangle(const int32_t *row) {
    static play_row play[LANDER_PLAY_HEIGHT];
    memset(play, 0, sizeof play);
    triangle_fill(play, (screen_point){row[0], row[1]}, (screen_point){row[2], row[3]},
                  (screen_point){row[4], row[5]}, 255);
    int pixels = 0;
    for (size_t i = 0; i < sizeof play; i++)
        pixels += ((const uint8_t *)play)[i] != 0;
    assert_int_equal(pixels, row[6]);
    assert_int_equal((int32_t)crc32_add(0, play, sizeof play), row[7]);
}

#define VECTORS(test, name, bases, rows)                                                           \
    static void test##_vectors(void **state) {                                                     \
        (void)state;                                                                               \
        each_row(name, bases, rows, check_##test);                                                 \
    }

VECTORS(altitude, "altitude", "xxx", 500)
VECTORS(multiply, "multiply", "xxx", 500)
VECTORS(orientation, "orientation", "xxxxxxxxxxx", 300)
VECTORS(dot, "project-particle", "xxxdd", 1000)
VECTORS(vertex, "project-vertex", "xxxdd", 1000)
VECTORS(random, "random", "xxxxxx", 100)
VECTORS(stick, "stick", "ddxx", 500)
VECTORS(tile_colour, "tile-colour", "xxdd", 300)
VECTORS(triangle, "triangle", "dddddddx", 2000)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(altitude_vectors),    cmocka_unit_test(multiply_vectors),
        cmocka_unit_test(orientation_vectors), cmocka_unit_test(dot_vectors),
        cmocka_unit_test(vertex_vectors),      cmocka_unit_test(random_vectors),
        cmocka_unit_test(stick_vectors),       cmocka_unit_test(tile_colour_vectors),
        cmocka_unit_test(triangle_vectors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
