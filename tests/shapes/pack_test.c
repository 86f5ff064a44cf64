#include <lander/lander.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/little_endian.h"
#include "common/files.h"
#include "maths/fixed.h"
#include "shape_file.h"
#include "testing.h"

#define REFERENCE SOURCE_DIR "/../shared/reference/"

static lander_shape_pack pack, other;
static lander_error error;

static bool read_into(lander_shape_pack *into, const char *mtl, const char *obj) {
    lander_pack_clear(into);
    return lander_pack_read_mtl(into, mtl, strlen(mtl), &error) &&
           lander_pack_read_obj(into, obj, strlen(obj), &error);
}

static void assert_same_shapes(const lander_shapes *a, const lander_shapes *b) {
    for (int id = 0; id < LANDER_SHAPE_COUNT; id++) {
        assert_int_equal(a->shape[id].face_count, b->shape[id].face_count);
        for (uint32_t i = 0; i < a->shape[id].face_count; i++) {
            const lander_face *f = &a->shape[id].faces[i];
            const lander_face *g = &b->shape[id].faces[i];
            assert_memory_equal(&f->normal, &g->normal, sizeof f->normal);
            assert_true(f->red == g->red && f->green == g->green && f->blue == g->blue);
            for (int c = 0; c < 3; c++)
                assert_memory_equal(&a->shape[id].vertices[f->corners[c]],
                                    &b->shape[id].vertices[g->corners[c]], sizeof(vec3));
        }
    }
}

static void the_built_in_shapes_are_those_in_assets(void **state) {
    (void)state;
    char message[PROBLEM_SIZE];
    lander_shape_pack *loaded =
        shape_file_load(SOURCE_DIR "/assets/shapes.obj", message, sizeof message);
    assert_non_null(loaded);
    for (int id = 0; id < LANDER_SHAPE_COUNT; id++)
        assert_ptr_equal(loaded->shapes.shape[id].vertices, loaded->vertices);
    assert_same_shapes(&loaded->shapes, lander_builtin_shapes());
    free(loaded);
}

#define MTL "newmtl red paint\nKd 1 0.2 0\n"
#define SQUARE "v 0 0 0\nv 1 0 0\nv 1 0.5 0\nv 0 0.5 0\n"

static void obj_as_modellers_save_it(void **state) {
    (void)state;
    static const char *const VARIANTS[] = {
        "o House_Ruin.001\n" SQUARE "usemtl red paint\ns off\nf 1 2 3 4",
        "\xEF\xBB\xBF# Blender\r\ng house_ruin_Cube.002\r\n" SQUARE
        "vt 0 0\r\nusemtl red paint\r\nf 1/1 2/1 3/1 4/1 # quad\r\n",
        SQUARE "g default House Ruin\nUSEMTL Red_Paint\nl 1 2\nf -4 -3 \\\n -2 -1\n",
        "o house-ruin\nv\t0\t-0.0\t0\t1\nv +1. 0 0 .5 .5 .5\nv 10E-1 .5 0\nv 0 0.05e+1 0\nvn 0 0 "
        "1\nvn 0 1 0\ng walls\nusemtl red paint\nf 1/1/1 2/1/2 3//1 4//1\n",
        SQUARE "usemtl red paint\no house_ruin\nf 1 2 3\no Houseboat\nf 1 2 4\no house_ruin.001\nf "
               "1 3 4\n",
    };
    assert_true(
        read_into(&pack, MTL, "o house_ruin\n" SQUARE "usemtl red paint\nf 1 2 3\nf 1 3 4\n"));
    const lander_shape *ruin = &pack.shapes.shape[LANDER_SHAPE_HOUSE_RUIN];
    assert_true(ruin->face_count == 2 && ruin->faces->red == 15 && ruin->faces->green == 3 &&
                ruin->faces->normal.z < 0);
    assert_int_equal(ruin->vertices[2].y, -TILE / 2);
    assert_ptr_equal(pack.shapes.shape[LANDER_SHAPE_HOUSE].faces,
                     lander_builtin_shapes()->shape[LANDER_SHAPE_HOUSE].faces);
    for (size_t i = 0; i < sizeof VARIANTS / sizeof *VARIANTS; i++) {
        if (!read_into(&other,
                       "# MTL\r\nnewmtl red paint \r\nNs 250\r\n\tkd 1.0 0.2 0.0\r\nmap_Kd a.png",
                       VARIANTS[i]))
            fail_msg("case %zu: %s", i, error.message);
        assert_same_shapes(&other.shapes, &pack.shapes);
    }
    assert_true(
        read_into(&pack, "", "o ship\n" SQUARE "vn 0 1 0\nusemtl None\nf 1//1 2//1 3//1\n"));
    assert_int_equal(pack.faces[0].normal.y, -INT32_MAX);
}

// The triangles of a star with random points must cover just its own area.
static void concave_polygons_are_cut_within_their_outline(void **state) {
    (void)state;
    uint32_t seed = 1;
    for (int round = 0; round < 100; round++) {
        int corners = 4 + round % 30;
        buffer obj = {0};
        for (int i = 0; i < corners; i++) {
            double radius = 0.2 + next_random(&seed) % 100 / 50.0;
            buffer_print(&obj, "v %f %f 0\n", radius * cos(i * 6.2831 / corners),
                         radius * sin(i * 6.2831 / corners));
        }
        buffer_print(&obj, "o fir\nf");
        for (int i = 0; i < corners; i++)
            buffer_print(&obj, " %d", round % 2 ? i + 1 : corners - i);
        assert_true(read_into(&pack, "", obj.bytes));
        assert_int_equal(pack.face_count, corners - 2);
        double left_over = 0;
        for (int i = 0; i < corners; i++) {
            vec3 a = pack.vertices[i];
            vec3 b = pack.vertices[(i + 1) % corners];
            left_over += fabs((double)a.x * b.y - (double)a.y * b.x);
        }
        for (const lander_face *f = pack.faces; f < pack.faces + pack.face_count; f++) {
            vec3 a = vec_sub(pack.vertices[f->corners[1]], pack.vertices[f->corners[0]]);
            vec3 b = vec_sub(pack.vertices[f->corners[2]], pack.vertices[f->corners[0]]);
            left_over -= fabs((double)a.x * b.y - (double)a.y * b.x);
        }
        assert_true(fabs(left_over) < TILE);
        buffer_free(&obj);
    }
}

static void assert_refused(const char *mtl, const char *obj, uint32_t line, const char *cause) {
    assert_false(read_into(&pack, mtl, obj));
    if (error.line != line || !strstr(error.message, cause))
        fail_msg("wanted \"%s\", got line %u: %s", cause, (unsigned)error.line, error.message);
}

static void each_fault_names_its_line_and_cause(void **state) {
    (void)state;
    assert_refused("", "", 1, "no shapes");
    assert_refused("", "v 0 0\n", 1, "missing");
    assert_refused("", "\nv 0,5 0 0\n", 2, "not a comma");
    assert_refused("", "v nan 0 0\n", 1, "not a number");
    assert_refused("", "v 1e999 0 0\n", 1, "not a number");
    assert_refused("", "v 0 -2e9 0\n", 1, "limit of 1000000000 units");
    assert_refused("", SQUARE "f 1 2 5\n", 5, "no vertex \"5\"");
    assert_refused("", SQUARE "f 0 1 2\n", 5, "no vertex \"0\"");
    assert_refused("", SQUARE "f 1//1 2//1 3//1\n", 5, "no normal");
    assert_refused("", SQUARE "f 1 2\n", 5, "three corners");
    assert_refused("newmtl a\nKd 255 0 0\n", "", 2, "from 0 to 1");
    assert_refused("Kd 1 0 0\n", "", 1, "before any newmtl");
}

static void limits_are_met_exactly(void **state) {
    (void)state;
    buffer obj = {0};
    for (int i = 0; i < LANDER_MAX_VERTICES; i++)
        buffer_print(&obj, "v 16 -16 %d\no rock\nf 1 -1 1\n", i % 16);
    assert_true(read_into(&pack, "", obj.bytes));
    size_t size = obj.size;
    buffer_print(&obj, "v 0 0 0\n");
    assert_refused("", obj.bytes, 3 * LANDER_MAX_VERTICES + 1, "vertices");
    buffer_cut(&obj, size);
    buffer_print(&obj, "f 1 2 3\n");
    assert_refused("", obj.bytes, 3 * LANDER_MAX_VERTICES + 1, "triangles");
    buffer_free(&obj);
}

static void the_library_takes_a_lone_model_of_any_size_as_the_ship(void **state) {
    (void)state;
    assert_true(
        read_into(&pack, "", "o jet\nv 0 0 0 0 1 0\nv 900 0 0 0 1 0\nv 0 9 0 0 1 0\nf 1 2 3"));
    const lander_shape *ship = &pack.shapes.shape[LANDER_SHAPE_SHIP];
    assert_true(ship->face_count == 1 && ship->faces->green == 15 && ship->faces->red == 0);
    assert_in_range(ship->vertices[1].x - ship->vertices[0].x, 2.39 * TILE, 2.41 * TILE);
}

static void add_word(buffer *file, uint32_t word) {
    uint8_t bytes[WORD];
    word_write(bytes, word);
    buffer_add(file, bytes, WORD);
}

static void add_vector(buffer *file, vec3 v) {
    add_word(file, (uint32_t)v.x);
    add_word(file, (uint32_t)v.y);
    add_word(file, (uint32_t)v.z);
}

enum { TABLE_OFFSET = 10593, TAIL = 3000 };

// Shapes in the layout of the 1987 program, amid noise and at an odd offset.
static buffer assemble(const lander_shapes *shapes) {
    static const int ORDER[] = {1, 1, 0, 2, 3, 8, 9, 4, 5, 6, 11, 10, 7};
    buffer file = {0};
    uint32_t seed = 1;
    while (file.size < TABLE_OFFSET)
        buffer_add(&file, &(uint8_t){(uint8_t)(next_random(&seed) >> 21)}, 1);
    for (int i = 0; i < 13; i++) {
        const lander_shape *shape = &shapes->shape[ORDER[i]];
        add_word(&file, 3 * shape->face_count);
        add_word(&file, shape->face_count);
        add_word(&file, 16 + 36 * shape->face_count);
        add_word(&file, 3);
        for (uint32_t v = 0; v < 3 * shape->face_count; v++)
            add_vector(&file, shape->vertices[shape->faces[v / 3].corners[v % 3]]);
        for (uint32_t f = 0; f < shape->face_count; f++) {
            add_vector(&file, shape->faces[f].normal);
            for (uint32_t c = 0; c < 3; c++)
                add_word(&file, 3 * f + c);
            add_word(&file, (uint32_t)(shape->faces[f].red << 8 | shape->faces[f].green << 4 |
                                       shape->faces[f].blue));
        }
    }
    for (int i = 0; i < TAIL / WORD; i++)
        add_word(&file, next_random(&seed));
    return file;
}

static bool read_program(const buffer *file, size_t size) {
    lander_pack_clear(&pack);
    return lander_pack_read_program(&pack, (const uint8_t *)file->bytes, size, &error);
}

static void a_table_is_found_and_checked(void **state) {
    (void)state;
    buffer file = assemble(lander_builtin_shapes());
    assert_false(lander_shapes_are_text(file.bytes, file.size));
    assert_true(read_program(&file, file.size - TAIL));
    assert_same_shapes(&pack.shapes, lander_builtin_shapes());
    assert_false(read_program(&file, file.size - TAIL - 1));
    assert_non_null(strstr(error.message, "cut short"));
    file.bytes[file.size - TAIL - 8] = 127;
    assert_false(read_program(&file, file.size));
    assert_non_null(strstr(error.message, "shape 13 has a face whose vertex does not exist"));

    buffer_cut(&file, TABLE_OFFSET);
    assert_false(read_program(&file, file.size));
    assert_null(strstr(error.message, "RunImage"));
    while (file.size < 28703)
        buffer_add(&file, "x", 1);
    assert_false(read_program(&file, file.size));
    assert_non_null(strstr(error.message, "is the packed !RunImage"));
    assert_non_null(strstr(error.message, "GameCode"));
    buffer_free(&file);
}

static void a_table_of_the_reference_shapes_gives_the_reference_pictures(void **state) {
    (void)state;
    static lander_game game;
    static lander_scene scene;
    static lander_classic_frame frame;
    char line[PROBLEM_SIZE];
    buffer expected = {0};
    if (file_read(REFERENCE "flights/14-rocks-in-flight.tsv", 1 << 20, &expected) != 0) {
        print_message("skipped: there is no reference data\n");
        skip();
    }
    lander_shape_pack *original =
        shape_file_load(REFERENCE "original-shapes/shapes.obj", line, sizeof line);
    buffer file = assemble(&original->shapes);
    assert_true(read_program(&file, file.size));
    assert_same_shapes(&pack.shapes, &original->shapes);

    game_replay flight = {0};
    buffer trace = {0};
    assert_true(replay_file_load(REFERENCE "flights/14-rocks-in-flight.replay", &flight, &error));
    lander_game_start(&game, &scene, setup_start(flight.setup));
    buffer_add(&trace, line, lander_trace_header(line));
    for (uint32_t tick = 0; tick < flight.ticks; tick++) {
        lander_game_tick(&game, &scene, replay_input(&flight, tick));
        buffer_add(&trace, line,
                   lander_trace_line(line, tick + 1, &game, &scene, &pack.shapes, &frame));
    }
    assert_int_equal(strcmp(trace.bytes, expected.bytes), 0);
    free(original);
    replay_free(&flight);
    buffer_free(&file);
    buffer_free(&trace);
    buffer_free(&expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_built_in_shapes_are_those_in_assets),
        cmocka_unit_test(obj_as_modellers_save_it),
        cmocka_unit_test(concave_polygons_are_cut_within_their_outline),
        cmocka_unit_test(each_fault_names_its_line_and_cause),
        cmocka_unit_test(limits_are_met_exactly),
        cmocka_unit_test(the_library_takes_a_lone_model_of_any_size_as_the_ship),
        cmocka_unit_test(a_table_is_found_and_checked),
        cmocka_unit_test(a_table_of_the_reference_shapes_gives_the_reference_pictures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
