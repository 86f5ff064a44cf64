// The project's own shapes, looked at along random rays.
#include "render/mesh.h"
#include "testing.h"

enum { RAYS = 20000 };

static uint32_t seed = 1;

static float random_between(float low, float high) {
    return mix(low, high, (float)next_random(&seed) / (1 << 24));
}

static point random_within(bounds box) {
    return (point){random_between(box.low.x, box.high.x), random_between(box.low.y, box.high.y),
                   random_between(box.low.z, box.high.z)};
}

static point any_direction(void) {
    return point_unit(random_within((bounds){{-1, -1, -1}, {1, 1, 1}}));
}

// As the classic window shows scenery: from the front, a little aside and above.
static point classic_direction(void) {
    return point_unit(random_within((bounds){{-0.5F, 0.05F, 1}, {0.5F, 0.6F, 1}}));
}

// Of the faces that a ray meets, the nearest and the last to be painted, or -1.
typedef struct {
    int nearest, last;
} sighting;

static bool looks_away(const lander_shape *shape, int face, point sight) {
    return point_dot(shape_face_area(shape, face), sight) > 0;
}

static bool meets(const lander_shape *shape, int face, point through, point sight) {
    int turns = 0;
    for (int corner = 0; corner < 3; corner++)
        turns += point_dot(triangle_area(through, shape_corner(shape, face, corner),
                                         shape_corner(shape, face, (corner + 1) % 3)),
                           sight) > 0;
    return turns % 3 == 0;
}

static sighting look(const lander_shape *shape, point sight, bool culls) {
    point through = random_within(shape_bounds(shape));
    sighting seen = {-1, -1};
    float least = INFINITY;
    for (int i = 0; i < (int)shape->face_count; i++) {
        point area = shape_face_area(shape, i);
        bool is_back = looks_away(shape, i, sight);
        if (!meets(shape, i, through, sight) || (culls && is_back))
            continue;
        // Where a front and a back lie in one plane, the front is seen.
        float depth = point_dot(point_sub(shape_corner(shape, i, 0), through), area) /
                          point_dot(sight, area) +
                      (is_back ? 1e-3F : 0);
        seen = (sighting){depth < least ? i : seen.nearest, i};
        least = lesser(least, depth);
    }
    return seen;
}

static void each_is_solid_and_shows_no_inside_from_any_side(void **state) {
    (void)state;
    for (int id = 0; id < LANDER_SHAPE_COUNT; id++) {
        const lander_shape *shape = &lander_builtin_shapes()->shape[id];
        assert_true(shape_is_solid(shape));
        assert_false(shape_is_one_sided(shape));
        for (int ray = 0; ray < RAYS; ray++) {
            point sight = any_direction();
            int nearest = look(shape, sight, false).nearest;
            if (nearest >= 0 && looks_away(shape, nearest, sight))
                fail_msg("face %d of shape %d shows its back", nearest, id);
        }
    }
}

static bool is_same_colour(const lander_face *a, const lander_face *b) {
    return a->red == b->red && a->green == b->green && a->blue == b->blue;
}

static void painting_in_order_gives_nearly_what_depth_does(void **state) {
    (void)state;
    for (int id = 0; id < LANDER_SHAPE_COUNT; id++) {
        const lander_shape *shape = &lander_builtin_shapes()->shape[id];
        bool tumbles = id == LANDER_SHAPE_SHIP || id == LANDER_SHAPE_ROCK;
        int hits = 0;
        int wrong = 0;
        for (int ray = 0; ray < RAYS; ray++) {
            sighting seen = look(shape, tumbles ? any_direction() : classic_direction(), tumbles);
            hits += seen.last >= 0;
            wrong += seen.last >= 0 &&
                     !is_same_colour(&shape->faces[seen.last], &shape->faces[seen.nearest]);
        }
        if (hits < RAYS / 10 || wrong > hits / 40)
            fail_msg("shape %d is wrong along %d rays of %d", id, wrong, hits);
    }
}

// The classic view leaves out faces by their normals, and not by their corners.
static void the_normals_of_what_tumbles_are_true(void **state) {
    (void)state;
    for (int id = LANDER_SHAPE_SHIP; id <= LANDER_SHAPE_ROCK; id++) {
        const lander_shape *shape = &lander_builtin_shapes()->shape[id];
        for (uint32_t i = 0; i < shape->face_count; i++)
            assert_true(point_dot(point_unit(point_from(shape->faces[i].normal)),
                                  point_unit(shape_face_area(shape, i))) > 0.999F);
    }
}

static void the_ship_spans_what_collides(void **state) {
    (void)state;
    bounds box = shape_bounds(&lander_builtin_shapes()->shape[LANDER_SHAPE_SHIP]);
    assert_true(point_length(point_sub(box.low, (point){-0.9F, -15.0F / 32, -1.2F})) < 1e-4F);
    assert_true(point_length(point_sub(box.high, (point){1, 5.0F / 16, 1.2F})) < 1e-4F);
}

static void none_changes_with_distance(void **state) {
    (void)state;
    static mesh_set set;
    mesh_set_init(&set);
    mesh_set_update(&set, lander_builtin_shapes());
    for (int id = 0; id < LANDER_SHAPE_COUNT; id++)
        assert_int_equal(set.meshes[id].level_count, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_solid_and_shows_no_inside_from_any_side),
        cmocka_unit_test(painting_in_order_gives_nearly_what_depth_does),
        cmocka_unit_test(the_normals_of_what_tumbles_are_true),
        cmocka_unit_test(the_ship_spans_what_collides),
        cmocka_unit_test(none_changes_with_distance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
