// The desktop's libraries, on the files that make_models.py writes and on those of ../shared.
#include "desktop/readers/readers.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "common/files.h"
#include "render/mesh.h"
#include "testing.h"

#define SHARED SOURCE_DIR "/../shared/cases"

static buffer told;

static void tell(void *listener, const char *name, const lander_error *message) {
    (void)listener;
    buffer_print(&told, "%s: %s\n", name, message->message);
}

static imported_shapes *open_in(const char *folder, slice name, const file_host *host,
                                bool is_apart) {
    buffer path = {0};
    buffer_print(&path, "%s/%.*s", folder, (int)name.size, name.start);
    buffer_free(&told);
    imported_shapes *shapes =
        (is_apart ? import_apart : import_shapes)(&(file_set){host, .tell = tell}, path.bytes);
    buffer_free(&path);
    return shapes;
}

static const lander_shape *ship_of(const imported_shapes *shapes) {
    return &shapes->pack.shapes.shape[LANDER_SHAPE_SHIP];
}

static int colour_of(const lander_face *face) {
    return face->red << 8 | face->green << 4 | face->blue;
}

// With the same corners, in the same direction.
static bool has_face(const lander_shape *shape, const lander_shape *other, uint32_t face) {
    for (uint32_t i = 0; i < 3 * shape->face_count; i++) {
        bool is_same = colour_of(&shape->faces[i / 3]) == colour_of(&other->faces[face]);
        for (int corner = 0; corner < 3; corner++)
            is_same &= point_length(point_sub(shape_corner(shape, i / 3, (i + corner) % 3),
                                              shape_corner(other, face, corner))) < 0.01F;
        if (is_same)
            return true;
    }
    return false;
}

static bool is_like(const imported_shapes *shapes, slice twin_name) {
    if (!shapes || slice_equal(twin_name, slice_of("-")))
        return !shapes && twin_name.start[0] == '-';
    imported_shapes *twin = open_in(MODELS, twin_name, &DESKTOP_READERS, false);
    bool is_same = ship_of(shapes)->face_count == ship_of(twin)->face_count;
    for (uint32_t i = 0; i < ship_of(twin)->face_count; i++)
        is_same &= has_face(ship_of(shapes), ship_of(twin), i);
    free(twin);
    return is_same;
}

static void needs_libraries(void) {
    if (!DESKTOP_READERS.read_model || !DESKTOP_READERS.list_zip)
        skip();
}

// A sound file is read in this process too, where the sanitizers can see any leak.
static void every_case_is_its_twin_or_is_refused(void **state) {
    (void)state;
    needs_libraries();
    buffer table = {0};
    assert_int_equal(file_read(MODELS "/cases.tsv", 1 << 20, &table), 0);
    int count = 0;
    int failures = 0;
    for (slice rest = slice_of_bytes(&table); rest.size > 0; count++) {
        slice line = slice_take_line(&rest);
        slice files = slice_take(&line, '\t');
        slice name = slice_take(&files, '|');
        slice twin = slice_take(&line, '\t');
        for (int is_apart = twin.start[0] == '-'; is_apart < 2; is_apart++) {
            char words[128];
            char said[1024];
            imported_shapes *shapes = open_in(MODELS, name, &DESKTOP_READERS, is_apart);
            snprintf(words, sizeof words, "%.*s", (int)line.size, line.start);
            snprintf(said, sizeof said, "%s", slice_of_bytes(&told).start);
            if (!strstr(said, words) || (!words[0] && strstr(said, "left out")) ||
                !is_like(shapes, twin)) {
                print_error("%.*s is wrong, and was told:\n%s", (int)name.size, name.start, said);
                failures++;
            }
            free(shapes);
        }
    }
    buffer_free(&table);
    assert_true(count > 50);
    assert_int_equal(failures, 0);
}

static bool crash(part_reader *reader, const char *name, file_kind kind, slice bytes,
                  lander_error *error) {
    (void)reader, (void)name, (void)kind, (void)bytes, (void)error;
    return raise(SIGKILL);
}

static void a_library_that_crashes_only_refuses_the_file(void **state) {
    (void)state;
    assert_null(open_in(MODELS, slice_of("factors.glb"),
                        &(file_host){DESKTOP_READERS.read, .read_model = crash}, true));
    assert_non_null(strstr(told.bytes, "factors.glb: it is damaged, or needs more than the limit"));
    needs_libraries();
    assert_null(open_in(MODELS, slice_of("loop.glb"), &DESKTOP_READERS, true));
    assert_non_null(strstr(told.bytes, "loop.glb: it is damaged"));
}

static void a_build_that_lacks_a_library_says_so(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"factors.glb", "glTF"}, {"binary.stl", "STL"}, {"site.zip", "zip"}, {"jpeg.obj", "JPEG"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        char words[64];
        snprintf(words, sizeof words, "this build of Lander has no reader for %s", CASES[i][1]);
        free(open_in(MODELS, slice_of(CASES[i][0]), &(file_host){.read = DESKTOP_READERS.read},
                     false));
        assert_non_null(strstr(told.bytes, words));
    }
    assert_null(open_in(MODELS, slice_of("quantised.glb"), &DESKTOP_READERS, false));
    assert_non_null(strstr(told.bytes, "this build of Lander has no reader for"));
}

// The tip of the fin is the highest corner, and the nose the furthest ahead, as in our own dart.
static void the_shared_cases_have_their_right_results(void **state) {
    (void)state;
    static const struct {
        const char *name;
        int hull, fin;
    } CASES[] = {{"dart.glb", 0xE22, 0xE22},   {"dart.stl", 0x444, 0x444},
                 {"dart.zip", 0xE22, 0x23E},   {"jpeg.obj", 0xF70, 0xF70},
                 {"linear.obj", 0xF80, 0x236}, {"hash.obj", 0xE22, 0x23E}};
    needs_libraries();
    if (file_inspect(SHARED "/dart.glb", &(file_facts){0}) != 0) {
        print_message("skipped, as there is no ../shared\n");
        skip();
    }
    imported_shapes *dart = open_in(MODELS, slice_of("dart.obj"), &DESKTOP_READERS, false);
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        imported_shapes *shapes = open_in(SHARED, slice_of(CASES[i].name), &DESKTOP_READERS, true);
        assert_true(shapes && ship_of(shapes)->face_count == 7);
        bounds box = shape_bounds(ship_of(shapes));
        assert_true(point_length(point_sub(box.low, shape_bounds(ship_of(dart)).low)) < 0.2F);
        for (uint32_t face = 0; face < 7; face++) {
            bool is_fin = fabsf(point_unit(shape_face_area(ship_of(shapes), face)).z) > 0.99F;
            assert_int_equal(colour_of(&ship_of(shapes)->faces[face]),
                             is_fin ? CASES[i].fin : CASES[i].hull);
            for (int corner = 0; corner < 3; corner++) {
                point p = shape_corner(ship_of(shapes), face, corner);
                assert_true((p.y > box.low.y || is_fin) &&
                            (p.x < box.high.x || fabsf(p.z) < 0.01F));
            }
        }
        free(shapes);
    }
    free(dart);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_case_is_its_twin_or_is_refused),
        cmocka_unit_test(a_library_that_crashes_only_refuses_the_file),
        cmocka_unit_test(a_build_that_lacks_a_library_says_so),
        cmocka_unit_test(the_shared_cases_have_their_right_results),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
