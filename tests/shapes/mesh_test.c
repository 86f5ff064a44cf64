#include "render/mesh.h"

#include <stdlib.h>
#include <string.h>

#include "common/files.h"
#include "shape_file.h"
#include "testing.h"

enum { MOST_FACES = 40000 };

static mesh_set set;
static lander_shape_pack pack;
static vec3 vertices[1 << 16];
static lander_face faces[MOST_FACES];

static const mesh *mesh_of_text(lander_shape_id id, const char *mtl, const char *obj) {
    lander_error error;
    lander_pack_clear(&pack);
    assert_true(lander_pack_read_mtl(&pack, mtl, strlen(mtl), &error));
    assert_true(lander_pack_read_obj(&pack, obj, strlen(obj), &error));
    mesh_set_update(&set, &pack.shapes);
    return &set.meshes[id];
}

static const mesh *mesh_of_faces(uint32_t count) {
    lander_shapes shapes = *lander_builtin_shapes();
    shapes.shape[LANDER_SHAPE_FIR] = (lander_shape){vertices, faces, count};
    mesh_set_update(&set, &shapes);
    return &set.meshes[LANDER_SHAPE_FIR];
}

// A ball one tile in radius, with 4 rings^2 faces, of which those at the poles have no area.
static uint32_t make_ball(int rings) {
    int sectors = 2 * rings;
    uint32_t count = 0;
    for (int ring = 0; ring <= rings; ring++) {
        for (int i = 0; i < sectors; i++) {
            float down = HALF_TURN * (float)ring / (float)rings;
            float round = HALF_TURN * (float)i / (float)rings;
            float radius = ring % rings ? sinf(down) * TILE : 0;
            vertices[ring * sectors + i] = (vec3){
                (int)(radius * cosf(round)), (int)(cosf(down) * TILE), (int)(radius * sinf(round))};
            uint16_t a = (uint16_t)(ring * sectors + i);
            uint16_t b = (uint16_t)(ring * sectors + (i + 1) % sectors);
            if (ring == rings)
                continue;
            faces[count++] = (lander_face){.corners = {a, b, (uint16_t)(b + sectors)}};
            faces[count++] =
                (lander_face){.corners = {a, (uint16_t)(b + sectors), (uint16_t)(a + sectors)}};
        }
    }
    return count;
}

static void assert_sound(const mesh *model) {
    assert_in_range(model->level_count, 1, MESH_MAX_LEVELS);
    for (const mesh_level *level = model->levels; level < model->levels + model->level_count;
         level++) {
        assert_true(level == model->levels || level->face_count <= level[-1].face_count / 2);
        for (uint32_t i = 0; i < level->face_count; i++) {
            assert_true(fabsf(point_length(level->faces[i].normal) - 1) < 1e-3F);
            for (int c = 0; c < 3; c++) {
                assert_true(level->faces[i].corners[c] < level->vertex_count);
                point p = level->vertices[level->faces[i].corners[c]];
                assert_true(point_length(p) <= model->radius);
                assert_true(p.x >= model->box.low.x && p.y >= model->box.low.y &&
                            p.z >= model->box.low.z && p.x <= model->box.high.x &&
                            p.y <= model->box.high.y && p.z <= model->box.high.z);
            }
        }
    }
    assert_true(set.face_count <= MESH_SET_FACES && set.vertex_count <= 3 * MESH_SET_FACES);
}

static void a_dense_ball_gets_simpler_and_stays_a_ball(void **state) {
    (void)state;
    const mesh *ball = mesh_of_faces(make_ball(64));
    assert_sound(ball);
    assert_true(ball->is_solid && !ball->is_one_sided && ball->level_count >= 6);
    assert_int_equal(ball->levels[0].face_count, 4 * 64 * 63);
    for (const mesh_level *level = ball->levels; level < ball->levels + ball->level_count; level++)
        for (uint32_t i = 0; i < level->vertex_count; i++)
            assert_true(fabsf(point_length(level->vertices[i]) - 1) <= level->error / 3 + 1e-3F);
    for (int scale = 1; scale < 2000; scale += 7) {
        uint32_t count = mesh_level_for(ball, (float)scale, MESH_DETAIL_CROWD)->face_count;
        assert_in_range(count, 8, max32(MESH_FEW_FACES, 4 * scale * scale / MESH_DETAIL_CROWD));
    }
    assert_ptr_equal(mesh_level_for(ball, 100, MESH_DETAIL_SINGLE), ball->levels);
}

// A program may make shapes of its own, with more faces than any file.
static void any_heap_of_triangles_fits_and_ends_simple(void **state) {
    (void)state;
    uint32_t seed = 1;
    for (int round = 0; round < 24; round++) {
        uint32_t count = round == 0 ? 0 : MOST_FACES >> next_random(&seed) % 12;
        uint32_t spread = next_random(&seed) % 3 ? 0 : 200;
        for (int i = 0; i < 1 << 16; i++)
            vertices[i] = (vec3){(int)next_random(&seed) * 8, (int)next_random(&seed) * -8,
                                 round % 5 ? (int)next_random(&seed) + i * 999 : 0};
        for (uint32_t i = 0; i < 3 * count; i++)
            faces[i / 3].corners[i % 3] = (uint16_t)(spread ? i % spread : next_random(&seed));
        lander_shapes shapes;
        for (int id = 0; id < LANDER_SHAPE_COUNT; id++)
            shapes.shape[id] = (lander_shape){vertices, faces, id <= round % 13 ? count : 1};
        mesh_set_update(&set, &shapes);
        for (int id = 0; id < LANDER_SHAPE_COUNT; id++)
            assert_sound(&set.meshes[id]);
        assert_in_range(mesh_level_for(set.meshes, 1, MESH_DETAIL_CROWD)->face_count, count > 0,
                        SIMPLEST_MAX_FACES);
    }
}

static void a_change_in_the_same_memory_is_noticed(void **state) {
    (void)state;
    lander_shapes shapes = *lander_builtin_shapes();
    shapes.shape[LANDER_SHAPE_ROCK] = (lander_shape){vertices, faces, make_ball(8)};
    assert_true(mesh_set_update(&set, &shapes));
    assert_false(mesh_set_update(&set, &shapes));
    vertices[70].z++;
    assert_true(mesh_set_update(&set, &shapes));
    faces[99].green++;
    assert_true(mesh_set_update(&set, &shapes));
    mesh_set_init(&set);
    assert_true(mesh_set_update(&set, &shapes));
}

#define PYRAMID "v -1 0 1\nv 1 0 1\nv 1 0 -1\nv -1 0 -1\nv 0 1 0\n"
#define FRONT_AND_SIDES "f 1 2 5\nf 2 3 5\nf 4 1 5\n"

static void what_has_no_back_is_one_sided(void **state) {
    (void)state;
    const mesh *house = mesh_of_text(LANDER_SHAPE_HOUSE, "", "o house\n" PYRAMID FRONT_AND_SIDES);
    assert_true(house->is_one_sided && !house->is_solid);
    mesh_of_text(LANDER_SHAPE_HOUSE, "", "o house\n" PYRAMID FRONT_AND_SIDES "f 3 4 5");
    assert_true(!house->is_one_sided && !house->is_solid);
    mesh_of_text(LANDER_SHAPE_HOUSE, "", "o house\n" PYRAMID FRONT_AND_SIDES "f 3 4 5\nf 4 3 2 1");
    assert_true(!house->is_one_sided && house->is_solid);
    assert_true(house->levels[0].faces[0].normal.z < -0.7F);
    mesh_of_text(LANDER_SHAPE_HOUSE, "",
                 "o house\n" PYRAMID "f 2 1 5\nf 3 2 5\nf 1 4 5\nf 4 3 5\nf 1 2 3 4");
    assert_false(house->is_solid);
    assert_false(
        mesh_of_text(LANDER_SHAPE_SHIP, "", "o ship\n" PYRAMID FRONT_AND_SIDES)->is_one_sided);
}

static void the_scenery_of_1987_is_one_sided(void **state) {
    (void)state;
    char message[PROBLEM_SIZE];
    lander_shape_pack *original = shape_file_load(
        SOURCE_DIR "/../shared/reference/original-shapes/shapes.obj", message, sizeof message);
    if (!original) {
        print_message("skipped: there is no reference data\n");
        skip();
    }
    mesh_set_update(&set, &original->shapes);
    for (int id = LANDER_SHAPE_SMALL_TREE; id < LANDER_SHAPE_COUNT; id++)
        if (!set.meshes[id].is_one_sided)
            fail_msg("shape %d", id);
    free(original);
}

static void dark_colours_brighten_and_keep_their_hue(void **state) {
    (void)state;
    const mesh *fir =
        mesh_of_text(LANDER_SHAPE_FIR, "newmtl leaf\nKd .07 .13 .07",
                     "o fir\n" PYRAMID "usemtl leaf\nvn 0 -1 0\nf 1 2 5\nf 2//1 3//1 5//1");
    const mesh_face *lit = &fir->levels[0].faces[0];
    assert_true(lit->red == 42 && lit->green == 84 && lit->blue == 42);
    assert_true(lit[1].red == 17 && lit[1].green == 34 && lit[1].blue == 17);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dense_ball_gets_simpler_and_stays_a_ball),
        cmocka_unit_test(any_heap_of_triangles_fits_and_ends_simple),
        cmocka_unit_test(a_change_in_the_same_memory_is_noticed),
        cmocka_unit_test(what_has_no_back_is_one_sided),
        cmocka_unit_test(the_scenery_of_1987_is_one_sided),
        cmocka_unit_test(dark_colours_brighten_and_keep_their_hue),
    };
    mesh_set_init(&set);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
