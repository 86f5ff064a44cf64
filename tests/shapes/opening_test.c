#include "common/opening.h"

#include <stdlib.h>
#include <string.h>

#include "app/inspect.h"
#include "common/clock.h"
#include "common/folder_storage.h"
#include "formats/import.h"
#include "formats/pack.h"
#include "shelf.h"
#include "testing.h"

#define SHIP                                                                                       \
    "mtllib C:\\art\\Paint.MTL\no ship\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl a\nf 1/1 2/1 "   \
    "3/1\n"
#define REPLAY "lander-replay 1\n3 512 512 T\n"

// `names` is a literal, with a zero byte between the names.
#define DROP(names) open_files(&platform, (slice){names, sizeof(names)})

static opener platform = {
    .host = &SHELF_HOST, .log = shelf_log, .import = import_shapes, .has_paths = true};

static const lander_shape_pack *shapes(void) {
    return app_inspect(platform.lander).context.store->shapes.pack;
}

static storage store;

static int start(void **state) {
    (void)state;
    store = folder_storage_open("", "");
    platform.lander =
        app_create(&(app_host){.store = store, .abilities = APP_CAN_NAME_SHAPES, .now = clock_now});
    return platform.lander ? 0 : -1;
}

static int stop(void **state) {
    app_destroy(platform.lander);
    folder_storage_close(store);
    return shelf_clear(state);
}

static bool is_watching(void) {
    return strncmp(app_status(platform.lander), "watching", 8) == 0;
}

static void a_model_and_a_replay_open_together_in_any_order(void **state) {
    (void)state;
    shelve("a/ship.obj", SHIP);
    shelve("b/paint.mtl", "newmtl a\nmap_Kd textures/red.png\n");
    shelve_texture("c/red.png", 1, 1, "\xFF\0\0\xFF");
    shelve("flight.txt", "\xEF\xBB\xBF# mine\r\n\r\n" REPLAY);
    DROP("c/red.png\0flight.txt\0b/paint.mtl\0a/ship.obj");
    assert_told("");
    assert_true(is_watching());
    assert_true(shapes()->faces[0].red == 15 && shapes()->faces[0].green == 0);
    assert_string_equal(app_shapes_path(platform.lander), "a/ship.obj");
}

static void a_second_of_a_kind_is_named_unless_the_first_was_bad(void **state) {
    (void)state;
    shelve("bad.obj", "f 1 2 3\n");
    shelve("ship.obj", SHIP);
    shelve("fir.obj", SHIP);
    shelve("paint.mtl", "newmtl a\n");
    shelve("a.replay", REPLAY);
    shelve("b.replay", REPLAY);
    shelve("notes.txt", "Have fun\n");
    shelve("scene.bin", "");
    DROP("scene.bin\0notes.txt\0a.replay\0b.replay\0bad.obj\0ship.obj\0fir.obj\0paint.mtl");
    assert_told("bad.obj:1: *\nfir.obj: not opened*\nnotes.txt: this is not a replay or shapes*\n"
                "b.replay: not opened*\n");
    assert_string_equal(app_shapes_path(platform.lander), "ship.obj");
    DROP("ship.obj\0paint.mtl");
    assert_string_equal(app_status(platform.lander), "Model: Done");
}

static void what_is_not_ours_is_told_what_to_give_and_changes_nothing(void **state) {
    (void)state;
    static char noise[PACKED_PROGRAM_SIZE] = "\xFF\xD8\xFF";
    static const struct {
        const char *name, *bytes;
        size_t size;
        const char *message;
    } CASES[] = {
        {"photo", noise, sizeof noise, "*a picture, not a replay or shapes; open a .replay*\n"},
        {"IMG_1.HEIC", noise + 3, 99, "*a picture, not*\n"},
        {"pack.obj", "Rar!\0!RunImage", 14, "*an archive, not*unpack it*\n"},
        {"jet.fbx", "; FBX 7.4\n", 10, "*cannot be read; export it as glTF*\n"},
        {"paint.mtl", "newmtl a\n", 9, "*together with its OBJ file\n"},
        {"song.mp3", noise + 3, 999, "*not a replay or shapes; open*\n"},
        {"empty", "", 0, "*not a replay or shapes; open*\n"},
        {"empty.replay", "", 0, "empty.replay*not a Lander replay*\n"},
        {"!RunImage,ff8", noise + 3, 999, "*the packed !RunImage*GameCode*\n"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        shelve_bytes(CASES[i].name, CASES[i].bytes, CASES[i].size);
        open_files(&platform, (slice){CASES[i].name, strlen(CASES[i].name) + 1});
        assert_told(CASES[i].message);
    }
    DROP("gone.replay\0gone");
    assert_told("gone.replay: not there\ngone: not there\n");
    assert_true(!shapes() && !is_watching() && !*app_shapes_path(platform.lander));
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, start, stop)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_model_and_a_replay_open_together_in_any_order),
        CASE(a_second_of_a_kind_is_named_unless_the_first_was_bad),
        CASE(what_is_not_ours_is_told_what_to_give_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
