#include "formats/import.h"

#include <stdlib.h>
#include <string.h>

#include "formats/pack.h"
#include "formats/packing.h"
#include "modes/invasion/game.h"
#include "render/mesh.h"
#include "shelf.h"
#include "testing.h"

#define CORNERS "v 1 0 0\nv -1 0 -1\nv -1 0 1\n"
#define DART CORNERS "f 1 2 3\n"
#define RED "\xFF\0\0\xFF"
#define GREEN "\0\xFF\0\xFF"
#define BLUE "\0\0\xFF\xFF"
#define CLEAR "\0\0\0\0"

static imported_shapes *imported;
static const lander_shape_pack *pack;

static void tell(void *listener, const char *name, const lander_error *message) {
    (void)listener;
    shelf_log(name, message);
}

static bool try_import(const char *name, const char *text) {
    shelve(name, text);
    free(imported);
    imported = import_shapes(&(file_set){&SHELF_HOST, .tell = tell}, name);
    pack = imported ? &imported->pack : NULL;
    return pack;
}

// The file must give this shape.
static const lander_shape *import(lander_shape_id id, const char *name, const char *text) {
    if (!try_import(name, text))
        assert_told("");
    assert_ptr_equal(pack->shapes.shape[id].vertices, pack->vertices);
    return &pack->shapes.shape[id];
}

static const lander_shape *import_ship(const char *text) {
    return import(LANDER_SHAPE_SHIP, "art/model.obj", text);
}

static int colour_of(const lander_shape *shape, uint32_t index) {
    assert_true(index < shape->face_count);
    const lander_face *face = &shape->faces[index];
    return face->red << 8 | face->green << 4 | face->blue;
}

static float longest_side(bounds box) {
    point size = point_sub(box.high, box.low);
    return greater(size.x, greater(size.y, size.z));
}

static void a_lone_model_is_what_its_file_is_named_for_or_the_ship(void **state) {
    (void)state;
    const lander_shape *ship = import_ship("o dart\n" DART);
    assert_told("art/model.obj:1: *taken as the ship: \"dart\"\n");
    assert_true(ship->vertices[0].x == TILE && ship->vertices[1].z == TILE);
    import(LANDER_SHAPE_TALL_TREE, "ship/Tall Tree (2).obj", "o Cone\n" DART "o Cube\nf 3 2 1\n");
    assert_told("");
    assert_int_equal(pack->face_count, 2);
    import(LANDER_SHAPE_SHIP, "download", "s off\n" DART);
    assert_told("download:5: *faces with no name\n");
}

static void objects_that_are_no_shape_are_named_and_left_out(void **state) {
    (void)state;
    const lander_shape *ship =
        import_ship("o ship\n" DART "o floor\nv -900 0 0\nv 900 0 0\nv 0 0 900\nf 4 5 6\n"
                    "o Camera\no lamp\nf 4 5 6\no floor\nf 4 5 6\n");
    assert_told("*:6: *left out: \"floor\", \"lamp\"\n");
    assert_true(pack->face_count == 1 && ship->vertices[0].x == TILE);
}

static void a_misspelt_name_gets_one_line(void **state) {
    (void)state;
    import_ship("o ship\n" DART "o Smal_Tree.001\nf 1 2 3\ng trunk\nf 1 2 3\n");
    assert_told("*:6: \"Smal_Tree.001\" is no shape's name (small_tree?), so it is left out\n");
    import_ship("o ship\n" DART "o scene\ng default rokcet\nf 1 2 3\n");
    assert_told("*:7: \"default rokcet\" *(rocket?)*\n");
    import_ship("o fyr\n" DART);
    assert_told("*:1: \"fyr\" *(fir?), so it is taken as the ship\n");
    import(LANDER_SHAPE_HOUSE, "a.obj", "o house_riun\n" DART);
    assert_told("*:1: \"house_riun\" *(house_ruin?), so it is taken as the house\n");
    import(LANDER_SHAPE_HOUSE, "a.obj", "o house_roof\n" DART "o rock_e\nf 1 2 3\n");
    assert_told("");
}

static void a_named_shape_within_the_limit_stays_exactly_as_it_is(void **state) {
    (void)state;
    const lander_shape *fir = import(LANDER_SHAPE_FIR, "a.obj",
                                     "o fir\nv 16 3 0\nv 15 3 0\nv 16 3.1 -16\nf 1 2 3\nf 3 2 1\n");
    assert_told("");
    assert_memory_equal(&fir->vertices[2], (&(vec3){16 * TILE, -52009370, 16 * TILE}),
                        sizeof(vec3));
    assert_int_equal(fir->faces[0].corners[0], 0);
}

static void a_model_of_any_size_and_place_is_fitted_to_its_shape(void **state) {
    (void)state;
    uint32_t seed = 1;
    for (int round = 0; round < 40; round++) {
        static const char *const NAMES[] = {"ship.obj", "rock.obj", "small_tree.obj"};
        lander_shape_id id = round % 3;
        double scale = pow(10, round % 2 ? 2 + round % 5 : -1 - round % 3);
        double offset = scale * (next_random(&seed) % 200 - 100.0);
        buffer obj = {0};
        for (int i = 0; i < 27; i++)
            buffer_print(
                &obj, "v %.12f %.12f %.12f\n%s", offset + scale * (next_random(&seed) % 99) / 99,
                scale * (next_random(&seed) % 99) / 50,
                scale * (next_random(&seed) % 99) / 99 - offset, i % 3 == 2 ? "f -1 -2 -3\n" : "");
        bounds box = shape_bounds(import(id, NAMES[id], obj.bytes));
        bounds usual = shape_bounds(&lander_builtin_shapes()->shape[id]);
        assert_told("*.obj: scaled to the usual size*\n");
        assert_float_equal(longest_side(box), longest_side(usual), 1e-3);
        assert_float_equal(box.low.x + box.high.x, usual.low.x + usual.high.x, 1e-3);
        assert_true(id == LANDER_SHAPE_ROCK || fabsf(box.high.y - usual.high.y) < 1e-3F);
        buffer_free(&obj);
    }
    import(LANDER_SHAPE_FIR, "a.obj",
           "o fir\nv -9 0 0\nv 9 0 0\nv 0 70 0\nv 0 9 0\nf 1 2 3\n"
           "o rock\nv 0 0 0\nv 9 0 0\nv 0 9 0\nf 5 6 7\n");
    assert_told("a.obj: scaled to the usual size and place of the rock, fir\n");
}

static void a_craft_that_faces_the_front_gets_its_nose_forward(void **state) {
    (void)state;
    const lander_shape *ship =
        import_ship("v 0 0 5\nv 2 0 -3\nv -2 0 -3\nvn 0 .6 .8\nf 1//1 2//1 3//1");
    assert_told("*\n*+Z is the nose\n");
    assert_true(ship->vertices[0].x > TILE && ship->vertices[0].z == 0);
    assert_true(ship->faces->normal.x > 0 && ship->faces->normal.z == 0);
}

static void as_blender_saves_it(void **state) {
    (void)state;
    shelve("art/my ship.mtl",
           "newmtl Hull\nNs 250\nmap_Kd -s 2 1 1 -o 0.5 0 0 C:\\Users\\Me\\my paint.png\n"
           "newmtl Glass\nKd 0 0.2 0.4\nmap_Bump -bm 1 bumps.png\n"
           "newmtl Unused\nmap_Kd gone.png\n");
    shelve_texture("art/my paint.png", 2, 2, RED GREEN BLUE RED);
    const lander_shape *ship = import_ship(
        "# Blender 4.1\nmtllib my ship.mtl\no Ship_Cube.001\n" CORNERS "vn nan nan nan\n"
        "vt 0.1 0.9\nvt 0.3 0.1\ns 0\nusemtl Hull\nf 1/1/1 2/1/1 3/1/1\nf 1/2 2/2 3/2\nusemtl "
        "Glass\nf 1/1 2/1 3/1\n");
    assert_told("");
    assert_int_equal(colour_of(ship, 0), 0x0F0);
    assert_int_equal(colour_of(ship, 1), 0x00F);
    assert_int_equal(colour_of(ship, 2), 0x036);
    assert_true(ship->faces[0].normal.y < 0);
}

static void as_maya_saves_it(void **state) {
    (void)state;
    shelve("art/a.mtl",
           "newmtl lambert2SG\nillum 4\nKd 0.00 0.00 0.00\nmap_Kd -clamp on images/skin.png\n");
    shelve("art/b.mtl", "newmtl blinn1SG\nKd 0.00 0.00 0.00\nmap_Kd lost.png\n");
    shelve_texture("art/images/skin.png", 1, 1, BLUE);
    const lander_shape *ship =
        import_ship("mtllib a.mtl b.mtl\ng default\n" CORNERS "vt 1 1\ns off\ng pCube1 fleet:ship\n"
                    "usemtl lambert2SG\nf 1/1 2/1 3/1\nusemtl blinn1SG\nf 1/1 2/1 3/1\n"
                    "usemtl initialShadingGroup\nf 1 2 3\n");
    assert_told("art/model.obj: the texture \"lost.png\" is left out: not there\n");
    assert_int_equal(colour_of(ship, 0), 0x00F);
    assert_int_equal(colour_of(ship, 1), 0x444);
}

static void as_magicavoxel_and_blockbench_save_it(void **state) {
    (void)state;
    shelve("ship.mtl", "newmtl palette\nKd 1.000 1.000 1.000\nmap_Kd ship.png\n");
    shelve_texture("ship.png", 4, 1, RED GREEN BLUE CLEAR);
    const lander_shape *ship =
        import(LANDER_SHAPE_SHIP, "ship.obj",
               "# MagicaVoxel\no \nmtllib ship.mtl\nusemtl palette\nvt 0.375 0.5\n" CORNERS
               "f 1/1 2/1 3/1\n");
    assert_int_equal(colour_of(ship, 0), 0x0F0);

    shelve("ship.mtl", "newmtl m_5c1e\nmap_Kd ship\nnewmtl none");
    ship =
        import(LANDER_SHAPE_SHIP, "ship.obj",
               "mtllib ship.mtl\no cube\n" CORNERS "v 0 0 1\nvt .5 0\nvt .75 0\nvt .75 1\nvt .5 1\n"
               "usemtl m_5c1e\nf 1/1 2/2 3/3 4/4\no cube\nvt .9 .5\nf 1/5 2/5 3/5\n");
    assert_told("");
    assert_true(ship->face_count == 2 && colour_of(ship, 0) == 0x00F &&
                colour_of(ship, 1) == 0x00F);
}

static void as_meshlab_saves_it(void **state) {
    (void)state;
    shelve("art/./model.obj.mtl", "newmtl material_0\nKd 0.752941 0.752941 0.752941\n");
    const lander_shape *ship =
        import_ship("mtllib ./model.obj.mtl\no ship\nvn 0 3.1 0\nv 1 0 0 0.6 0 0\nvn 0 3.2 1\nv -1 "
                    "0 -1 0.6 0 0.6\n"
                    "vn 1 2 0\nv -1 0 1 0.6 0 0\nusemtl material_0\nf 1//1 2//2 3//3\n");
    assert_int_equal(colour_of(ship, 0), 0x903);
    ship =
        import_ship("o ship\nv 1 0 0 0 153 0\nv -1 0 -1 1 153 1\nv -1 0 1 0 153 0 255\nf 1 2 3\n");
    assert_int_equal(colour_of(ship, 0), 0x090);
    assert_told("");
}

static void as_tinkercad_saves_it(void **state) {
    (void)state;
    shelve("obj.mtl", "newmtl color_16089887\nKa 0 0 0 \nKd 0.96 0.51 0.12\nd 1.0\nillum 0.0\n");
    const lander_shape *fir =
        import(LANDER_SHAPE_FIR, "fir.obj",
               "# Object Export From Tinkercad Server 2015\n\nmtllib obj.mtl\n\no obj_0\n"
               "v -10 \t\t0 \t\t0\nv 10 \t\t0 \t\t0\nv 0 \t\t0 \t\t60\n\ng group_0_16089887\n\n"
               "usemtl color_16089887\ns 0\n\nf 1 \t2 \t3\n");
    assert_told("fir.obj: scaled*\n");
    assert_int_equal(colour_of(fir, 0), 0xE82);
    assert_true(fir->vertices[0].y == 0 && fir->vertices[2].y < -TILE && fir->faces->normal.z < 0);
}

static void what_cannot_be_used_is_named_and_the_rest_flies(void **state) {
    (void)state;
#define PAINTED(material) "o ship\n" CORNERS "vt 0 0\nusemtl " material "\nf 1/1 2/1 3/1\n"
    assert_int_equal(colour_of(import_ship("\nmtllib lib/gone.mtl\n" PAINTED("a")), 0), 0x444);
    assert_told("art/model.obj:2: the colours in \"gone.mtl\" are left out: not there\n");
    shelve("art/model.mtl", "newmtl a\nKd 0 1 0\nmap_Kd a.png");
    import_ship("mtllib model.mtl\n" PAINTED("b") PAINTED("c"));
    assert_told("*:7: no MTL file has the material \"b\", so its faces are grey\n");

    shelve("art/a.png", "GIF89a");
    assert_int_equal(colour_of(import_ship("mtllib renamed.mtl\n" PAINTED("a")), 0), 0x0F0);
    assert_told("*\"a.png\" is left out: it is not a PNG*\n");
    shelve_texture("art/a.png", 8193, 1, NULL);
    import_ship(PAINTED("a"));
    assert_told("*\"a.png\" is left out: *limit of 8192*\n");
    shelve_texture("art/a.png", 2, 2, NULL);
    import_ship(PAINTED("a"));
    assert_told("*\"a.png\" is left out: it is damaged\n");

    shelve_texture("art/a.png", 1, 1, CLEAR);
    assert_false(try_import("art/model.obj", PAINTED("a")));
    assert_told("*nothing of it would show*\n");
    shelve("art/model.mtl", "newmtl a\nKd 0 x 0");
    assert_false(try_import("art/model.obj", PAINTED("a")));
    assert_told("art/model.mtl:2: \"x\" is not a number\n");
}

static void foreign_scenery_is_painted_from_the_back(void **state) {
    (void)state;
    const lander_shape *house =
        import(LANDER_SHAPE_HOUSE, "house.obj",
               "v -.7 0 .5\nv .7 0 .5\nv 0 1 0\nv .7 0 -.5\nv -.7 0 -.5\nf 1 2 3\nf 4 5 3\n");
    assert_true(house->faces[0].normal.z > 0 && house->faces[1].normal.z < 0);
}

// A wavy sheet of side * side vertices, red on its left and blue on its right.
static void print_sheet(buffer *obj, int side) {
    for (int z = 0; z < side; z++)
        for (int x = 0; x < side; x++)
            buffer_print(obj, "v %f %f %f %s\n", 2.0 * x / side - 1, sin(x * 9.0 / side) / 4,
                         2.0 * z / side - 1, 2 * x < side ? "1 0 0" : "0 0 1");
    for (int i = 1; i <= side * (side - 1); i++)
        if (i % side != 0)
            buffer_print(obj, "f -%d -%d -%d -%d\n", i, i + side, i + side + 1, i + 1);
}

static void a_model_too_dense_for_a_pack_is_simplified(void **state) {
    (void)state;
    buffer obj = {0};
    buffer_print(&obj, "o ship\n");
    print_sheet(&obj, 256);
    const lander_shape *ship = import_ship(obj.bytes);
    assert_told("*: simplified from 130050 triangles to *\n");
    assert_in_range(ship->face_count, 3000, LANDER_MAX_FACES);
    assert_float_equal(longest_side(shape_bounds(ship)), 2, 0.1);
    for (uint32_t i = 0; i < ship->face_count; i++) {
        float x = shape_corner(ship, i, 0).x;
        assert_true(fabsf(x) < 0.1F || colour_of(ship, i) == (x < 0 ? 0xF00 : 0x00F));
        assert_true(ship->faces[i].normal.y < 0);
    }
    buffer_free(&obj);
}

// The same sheet, with three vertices for each triangle.
static void print_loose_sheet(buffer *obj, int side) {
    static const int CORNER[6][2] = {{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}};
    for (int i = 0; i < 6 * side * side; i++) {
        int x = i / 6 % side + CORNER[i % 6][0];
        int z = i / 6 / side + CORNER[i % 6][1];
        buffer_print(obj, "v %d %d %d\n%s", x, (int)(side * sin(x * 9.0 / side) / 8), z,
                     i % 3 == 2 ? "f -3 -2 -1\n" : "");
    }
}

static void vertices_that_are_not_shared_cost_nothing(void **state) {
    (void)state;
    static const int SIDES[] = {80, 112, 270}; // it fits; 25,000 triangles; too many to number
    for (int i = 0; i < 3; i++) {
        buffer obj = {0};
        print_loose_sheet(&obj, SIDES[i]);
        const lander_shape *ship = import(LANDER_SHAPE_SHIP, "ship.obj", obj.bytes);
        assert_told(i == 0   ? "*scaled*\n"
                    : i == 1 ? "*\n*simplified from 25088 *\n"
                             : "*\n*simplified from 145800 *\n");
        assert_in_range(ship->face_count, i == 0 ? 2 * 80 * 80 : 3000, LANDER_MAX_FACES);
        float covered = 0;
        for (uint32_t face = 0; face < ship->face_count; face++)
            covered -= shape_face_area(ship, face).y / 2;
        assert_float_equal(covered / powf(longest_side(shape_bounds(ship)), 2), 1, 0.06);
        buffer_free(&obj);
    }
}

static void the_limit_is_on_triangles(void **state) {
    (void)state;
    buffer obj = {0};
    buffer_print(&obj, CORNERS);
    for (int i = 0; i < IMPORT_MAX_FACES / 4; i++)
        buffer_print(&obj, "f 1 2 3 1 2 3\n");
    buffer_print(&obj, "f 1 2 3\n");
    assert_false(try_import("a.obj", obj.bytes));
    assert_told("a.obj:500004: more than the limit of 2000000 triangles*\n");
    buffer_free(&obj);
}

#define FACE_OF(material) "usemtl " material "\nf 1 2 3\n"

static void blenders_colours_are_amounts_of_light(void **state) {
    (void)state;
    static const char *const HEADS[] = {"# Blender 4.1.0 MTL File: 'None'\r\n",
                                        "\xEF\xBB\xBF# Blender MTL File: 'a.blend'\n", "# Mine\n"};
    for (int i = 0; i < 3; i++) {
        buffer mtl = {0};
        buffer_print(&mtl,
                     "%snewmtl a\nKd 1 0.246201 0\nnewmtl b\nKd 0.015996 0.033105 0.132868\nnewmtl "
                     "c\nKd 0.8 0.8 0.8\n",
                     HEADS[i]);
        shelve("art/model.mtl", mtl.bytes);
        const lander_shape *ship =
            import_ship("o ship\n" CORNERS FACE_OF("a") FACE_OF("b") FACE_OF("c"));
        assert_int_equal(colour_of(ship, 0), i < 2 ? 0xF80 : 0xF40);
        assert_int_equal(colour_of(ship, 1), i < 2 ? 0x236 : 0x002);
        assert_int_equal(colour_of(ship, 2), i < 2 ? 0xEEE : 0xCCC);
        assert_int_equal(normal_length(ship->faces[1].normal) < SHORT_NORMAL, i < 2);
        buffer_free(&mtl);
    }
}

static void a_pack_of_ours_keeps_its_colours_through_blender(void **state) {
    (void)state;
    shelve("art/model.mtl",
           "# Blender 4.1.0 MTL File: 'None'\nnewmtl a\nKd 0.000000 0.400000 0.000000\n"
           "newmtl b\nKd 0.000000 0.333300 0.933300\nnewmtl c\nKd 1 0.246201 0\n");
    const lander_shape *ship =
        import_ship("o ship\n" CORNERS FACE_OF("a") FACE_OF("b") FACE_OF("c"));
    assert_true(colour_of(ship, 0) == 0x060 && colour_of(ship, 1) == 0x05E);
    assert_int_equal(colour_of(ship, 2), 0xF80);
}

static void a_hash_may_be_part_of_any_name(void **state) {
    (void)state;
    shelve("art/ship #2.mtl",
           "newmtl Material #25\nKd 1 0 0 # red\nnewmtl Material #26\nKd 0 0 1\n"
           "newmtl #ff0\nKd 1 1 0\nnewmtl #0ff\nKd 0 1 1\nnewmtl No #a\nKd 0 0 0\n"
           "newmtl No #b\nKd 1 1 1\nnewmtl fin # the fin\nKd 1 0 1\n"
           "newmtl skin\nmap_Kd -s 1.0 1.0 Map #3.png # from skin.psd\n");
    shelve_texture("art/Map #3.png", 1, 1, GREEN);
    const lander_shape *ship = import_ship(
        "mtllib ship #2.mtl\no ship\n" CORNERS FACE_OF("Material #26")
            FACE_OF("material  #25 # hull") FACE_OF("#0ff") FACE_OF("No #b") FACE_OF(
                "fin #blue") "vt 0 0\nusemtl skin\nf 1/1 2/1 3/1\n" FACE_OF("Material #27"));
    assert_told("*no MTL file has the material \"Material #27\"*\n");
    static const int COLOURS[] = {0x00F, 0xF00, 0x0FF, 0xFFF, 0xF0F, 0x0F0, 0x444};
    for (uint32_t i = 0; i < 7; i++)
        assert_int_equal(colour_of(ship, i), COLOURS[i]);
}

static void shapes_come_back_from_their_bytes(void **state) {
    (void)state;
    import(LANDER_SHAPE_FIR, "a.obj", CORNERS "v 99 0 0\no fir\nf 1 2 3\no enemy_pod\nf 3 2 1\n");
    buffer bytes = {0};
    imported_write(imported, &bytes);
    imported_shapes *back = imported_read(slice_of_bytes(&bytes));
    assert_true(back->checksum == imported->checksum && strcmp(back->name, "a.obj") == 0);
    assert_memory_equal(back->pack.vertices, pack->vertices, 3 * sizeof(vec3));
    assert_memory_equal(&back->pack.faces[1].normal, &pack->faces[1].normal, sizeof(vec3));
    assert_int_equal(pack_enemies(&back->pack).shape[ENEMY_POD].faces->corners[0], 2);
    assert_int_equal(colour_of(&back->pack.shapes.shape[LANDER_SHAPE_FIR], 0), 0x444);
    assert_null(imported_read((slice){bytes.bytes, bytes.size - 1}));
    free(back);
    buffer_free(&bytes);
}

static void enemies_are_named_with_a_prefix(void **state) {
    (void)state;
    import(LANDER_SHAPE_FIR, "a.obj",
           CORNERS "o Enemy_Bomber.001\nf 1 2 3\nf 3 2 1\no fir\nf 1 2 3\no enemy_bomb\nf 1 3 2\n");
    assert_told("");
    enemy_shape_set enemies = pack_enemies(pack);
    for (int kind = 0; kind < ENEMY_KINDS; kind++)
        assert_int_equal(enemies.shape[kind].face_count,
                         kind == ENEMY_BOMBER ? 2 : kind == ENEMY_BOMB);
    assert_ptr_equal(enemies.shape[ENEMY_BOMB].faces, &pack->faces[3]);

    assert_true(try_import("enemy_leech.obj", DART));
    assert_int_equal(pack_enemies(pack).shape[ENEMY_LEECH].face_count, 1);
    import(LANDER_SHAPE_SHIP, "bomber.obj", DART);
    assert_int_equal(pack_enemies(pack).shape[ENEMY_BOMBER].face_count, 0);
}

static void a_misspelt_enemy_is_named(void **state) {
    (void)state;
    import(LANDER_SHAPE_FIR, "a.obj", CORNERS "o fir\nf 1 2 3\no enemy_gaurd\nf 1 2 3\n");
    assert_told("a.obj:6: \"enemy_gaurd\" is no shape's name (enemy_guard?), so it is left out\n");
}

#define CASE(name) cmocka_unit_test_teardown(name, shelf_clear)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_lone_model_is_what_its_file_is_named_for_or_the_ship),
        CASE(objects_that_are_no_shape_are_named_and_left_out),
        CASE(a_misspelt_name_gets_one_line),
        CASE(enemies_are_named_with_a_prefix),
        CASE(a_misspelt_enemy_is_named),
        CASE(a_named_shape_within_the_limit_stays_exactly_as_it_is),
        CASE(a_model_of_any_size_and_place_is_fitted_to_its_shape),
        CASE(a_craft_that_faces_the_front_gets_its_nose_forward),
        CASE(as_blender_saves_it),
        CASE(as_maya_saves_it),
        CASE(as_magicavoxel_and_blockbench_save_it),
        CASE(as_meshlab_saves_it),
        CASE(as_tinkercad_saves_it),
        CASE(what_cannot_be_used_is_named_and_the_rest_flies),
        CASE(foreign_scenery_is_painted_from_the_back),
        CASE(a_model_too_dense_for_a_pack_is_simplified),
        CASE(vertices_that_are_not_shared_cost_nothing),
        CASE(the_limit_is_on_triangles),
        CASE(blenders_colours_are_amounts_of_light),
        CASE(a_pack_of_ours_keeps_its_colours_through_blender),
        CASE(a_hash_may_be_part_of_any_name),
        CASE(shapes_come_back_from_their_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
