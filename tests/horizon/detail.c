// What the short cuts for far ground cost. The truth is the full-detail picture, drawn four times
// as large and scaled down. Against that, the usual picture may have a tenth more error than the
// full-detail one of its own size, both in a still and in the change from one frame to the next.
#include "rig.h"

#include <stdio.h>

enum { FINER = 4, FRAMES = 2, METHODS = 2 };

static const double BOUND = 1.1;

typedef struct {
    double still[METHODS], moving[METHODS]; // sums of squares: the usual, then the full detail
} errors;

static float shrunk(lander_canvas large, int x, int y, int c) {
    int sum = 0;
    for (int i = 0; i < FINER * FINER; i++)
        sum += channel(pixel_at(large, FINER * x + i % FINER, FINER * y + i / FINER), c);
    return (float)sum / (FINER * FINER);
}

static void render_fully(lander_canvas canvas, const render_scene *scene) {
    assert_true(horizon_render(renderer(), canvas, scene, &(render_options){.full_detail = true}));
}

static void add_errors(errors *sums, lander_canvas large[FRAMES],
                       lander_canvas drawn[FRAMES][METHODS]) {
    int width = drawn[0][0].width;
    for (int i = 0; i < CHANNELS * width * drawn[0][0].height; i++) {
        int c = i % CHANNELS, x = i / CHANNELS % width, y = i / CHANNELS / width;
        float truth[FRAMES] = {shrunk(large[0], x, y, c), shrunk(large[1], x, y, c)};
        for (int method = 0; method < METHODS; method++) {
            float first = (float)channel(pixel_at(drawn[0][method], x, y), c) - truth[0];
            float second = (float)channel(pixel_at(drawn[1][method], x, y), c) - truth[1];
            sums->still[method] += (first * first + second * second) / 2;
            sums->moving[method] += (second - first) * (second - first);
        }
    }
}

// The land is bare, so that no error in scenery can hide the ground's. Between the frames the
// camera flies and turns as it might in a sixtieth of a second.
static void measure(errors *sums, int width, int height, float altitude) {
    lander_canvas large[FRAMES], drawn[FRAMES][METHODS];
    render_scene *scene = bare_scene(random_camera(altitude), NULL);
    for (int frame = 0; frame < FRAMES; frame++) {
        render_fully(large[frame] = canvas_of(FINER * width, FINER * height), scene);
        render(drawn[frame][0] = canvas_of(width, height), scene);
        render_fully(drawn[frame][1] = canvas_of(width, height), scene);
        scene->camera.eye = vec_add(scene->camera.eye, (vec3){TILE / 9, 0, TILE / 7});
        scene->camera.yaw += 0.2F * DEGREE;
    }
    add_errors(sums, large, drawn);
    for (int frame = 0; frame < FRAMES; frame++) {
        free(large[frame].pixels);
        for (int method = 0; method < METHODS; method++)
            free(drawn[frame][method].pixels);
    }
}

static bool is_within_bound(int width, int height, float altitude, int places) {
    errors sums = {0};
    for (int i = 0; i < places; i++)
        measure(&sums, width, height, altitude);
    double still = sqrt(sums.still[0] / sums.still[1]);
    double moving = sqrt(sums.moving[0] / sums.moving[1]);
    printf("%d x %d from %.0f tiles up: %.3f of the error in a still, %.3f in motion (of %.2f "
           "levels)\n",
           width, height, altitude, still, moving,
           sqrt(sums.still[1] / (CHANNELS * width * height * places)));
    return still <= BOUND && moving <= BOUND;
}

static void error_is_within_a_tenth_of_full_detail(void **state) {
    (void)state;
    static const float ALTITUDES[] = {4, 12, 40};
    bool is_long = getenv("LANDER_LONG") != NULL;
    bool holds = true;
    for (size_t i = 0; i < sizeof ALTITUDES / sizeof *ALTITUDES; i++) {
        holds &= is_within_bound(480, 270, ALTITUDES[i], is_long ? 4 : 1);
        if (is_long) {
            holds &= is_within_bound(844, 390, ALTITUDES[i], 4);
            holds &= is_within_bound(1920, 1080, ALTITUDES[i], 2);
        }
    }
    assert_true(holds);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(error_is_within_a_tenth_of_full_detail)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
