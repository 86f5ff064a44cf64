#include "measure.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "common/clock.h"
#include "common/threads.h"
#include "llvmpipe.h"
#include "render/colour.h"
#include "render/picture.h"

static void look_ahead(sample *taken, const game_replay *flight, uint32_t tick) {
    static simulation next;
    for (uint32_t i = 0; i < SAMPLE_TICKS; i++)
        taken->inputs[i] =
            replay_input(flight, tick + i < flight->ticks ? tick + i : flight->ticks - 1);
    taken->before = instant_ahead(&taken->now, first_seat_alone(taken->inputs[0]), 0.25F, &next);
    taken->timed = instant_ahead(&taken->now, first_seat_alone(taken->inputs[0]), 0.5F, &next);
}

void samples_take(sample *samples, int count, const game_replay *flight) {
    static simulation now;
    simulation_start(&now, flight->setup);
    uint32_t tick = 0;
    for (int i = 0; i < count; i++) {
        while (tick < (uint32_t)(flight->ticks * (i + 0.5) / count))
            simulation_tick(&now, replay_input(flight, tick++));
        samples[i].now = now;
        look_ahead(&samples[i], flight, tick);
    }
}

// Shape packs that are as hard to draw as the limits allow.

typedef enum {
    PACK_BALLS,       // every shape is a finely cut ball, of the usual size
    PACK_HEAPS,       // every shape is a heap of large triangles that cut through each other
    PACK_GIANT_HEAPS, // and those as large as is allowed
    PACK_KINDS
} pack_kind;

enum { RINGS = 26, FACES = 2 * RINGS * RINGS }; // twelve such shapes fill a pack

static vec3 in_fixed(point place, float size) {
    point scaled = point_times(place, size * TILE);
    return (vec3){(fixed)scaled.x, (fixed)scaled.y, (fixed)scaled.z};
}

static point on_ball(int ring, int step) {
    float down = HALF_TURN * (float)ring / RINGS;
    flat out = flat_scale(flat_towards(2 * HALF_TURN * (float)step / RINGS), sinf(down));
    return (point){out.x, -1 - cosf(down), out.z};
}

static point in_heap(uint32_t seed) {
    uint32_t luck = scramble(seed + 1);
    return (point){2 * chance(luck, 0) - 1, -chance(luck, 1), 2 * chance(luck, 2) - 1};
}

// The result lasts until the next call.
static const lander_shapes *hard_pack(pack_kind kind) {
    static vec3 vertices[FACES];
    static lander_face faces[FACES];
    static lander_shapes shapes;
    static const float SIZES[PACK_KINDS] = {1, 1.5F, LANDER_MAX_SHAPE_RADIUS};
    for (int i = 0; i < FACES; i++) {
        point place = kind == PACK_BALLS ? on_ball(i / RINGS, i % RINGS) : in_heap((uint32_t)i);
        vertices[i] = in_fixed(place, SIZES[kind]);
        int corner = i / 2;
        int beside = corner - corner % RINGS + (corner + 1) % RINGS;
        faces[i] = (lander_face){.corners = {(uint16_t)(i % 2 ? beside + RINGS : corner),
                                             (uint16_t)(i % 2 ? beside : corner + RINGS),
                                             (uint16_t)(i % 2 ? corner : beside + RINGS)},
                                 .red = (uint8_t)(i % 16),
                                 .green = 8,
                                 .blue = 4};
    }
    for (int id = 0; id < LANDER_SHAPE_COUNT; id++)
        shapes.shape[id] = (lander_shape){vertices, faces, FACES};
    return &shapes;
}

// The timings.

enum {
    ROUNDS = 5,
    SPARSE_ROUNDS = 3,
    HEADINGS = 16,
    SPARSE = 8, // only one sample in so many is drawn at every heading, and with every pack
    TIMED_TICKS = SAMPLE_TICKS / 2,
    HD_WIDTH = 1920,
    HD_HEIGHT = 1080,
    CLASSIC_FILLS = 64, // timed together, as one is too quick for the clock
    ALIKE = 34,         // in each channel
};

typedef struct {
    picture_painter *alone, *paired;
    picture_style style;
    lander_canvas hd, uhd;
    llvmpipe *mesa;
    lander_game game;
    lander_scene scene;
    lander_classic_frame frame;
} rig;

// Called through this, memset cannot be optimised away.
static void *(*const volatile fill)(void *, int, size_t) = memset;

// Processor time, which other programs on the machine do not add to.
static double since(clock_t start) {
    return (double)(clock() - start) * 1e6 / CLOCKS_PER_SEC;
}

// Each job is run untimed first, so that it meets the caches as it would leave them itself, and
// not as the last job did.
static double time_fill(void *bytes, size_t size, int times) {
    fill(bytes, 1, size);
    fill(bytes, 2, size);
    clock_t start = clock();
    for (int i = 0; i < times; i++)
        fill(bytes, 3, size);
    return since(start) / times;
}

static double time_canvas_fill(lander_canvas canvas) {
    return time_fill(canvas.pixels, (size_t)(canvas.pitch * canvas.height) * sizeof(uint32_t), 1);
}

static double time_picture(picture_painter *painter, lander_canvas canvas, picture_style style,
                           const sample *of) {
    picture_draw(painter, canvas, style, &of->before);
    clock_t start = clock();
    picture_draw(painter, canvas, style, &of->timed);
    return since(start);
}

// This alone goes by the wall clock.
static double time_paired(rig *bench, const sample *of) {
    picture_draw(bench->paired, bench->uhd, bench->style, &of->before);
    uint64_t start = clock_microseconds();
    picture_draw(bench->paired, bench->uhd, bench->style, &of->timed);
    return (double)(clock_microseconds() - start);
}

static double time_llvmpipe(llvmpipe *mesa, const sample *of) {
    clock_t start = clock();
    llvmpipe_draw(mesa, of->timed.ship.position);
    return since(start);
}

static void play(rig *bench, const lander_input *inputs) {
    for (int i = 0; i < TIMED_TICKS; i++) {
        lander_game_tick(&bench->game, &bench->scene, inputs[i]);
        lander_classic_draw(&bench->frame, &bench->game, &bench->scene, lander_builtin_shapes());
    }
}

// The untimed ticks are earlier ones, so that the processor cannot learn the timed ones by heart.
static double time_classic(rig *bench, const sample *of) {
    bench->game = of->now.original.game;
    bench->scene = of->now.original.scene;
    play(bench, of->inputs);
    clock_t start = clock();
    play(bench, of->inputs + TIMED_TICKS);
    return since(start) / TIMED_TICKS;
}

static int by_size(const void *a, const void *b) {
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

double percentile(double *values, int count, int percent) {
    qsort(values, (size_t)count, sizeof *values, by_size);
    return values[(count * percent + 99) / 100 - 1];
}

typedef struct {
    double times[MAX_SAMPLES][ROUNDS];
} series;

static double summary(series *of, int count, int percent) {
    double least[MAX_SAMPLES];
    for (int i = 0; i < count; i++)
        least[i] = percentile(of->times[i], ROUNDS, 1);
    return percentile(least, count, percent);
}

static bool alike(uint32_t a, uint32_t b) {
    for (int i = 0; i < 3; i++)
        if (abs((int)(a >> 8 * i & 255) - (int)(b >> 8 * i & 255)) > ALIKE)
            return false;
    return true;
}

// Shows that Mesa was given the same ground, from the lower half of the picture.
static double likeness(rig *bench, const sample *of) {
    lander_canvas theirs = bench->hd;
    theirs.pixels += HD_WIDTH * HD_HEIGHT;
    llvmpipe_read(bench->mesa, theirs);
    picture_draw(bench->alone, bench->hd, (picture_style){.has_sky = true}, &of->timed);
    int same = 0;
    for (int i = HD_WIDTH * HD_HEIGHT / 2; i < HD_WIDTH * HD_HEIGHT; i++)
        same += alike(bench->hd.pixels[i], theirs.pixels[i]);
    return 2.0 * same / (HD_WIDTH * HD_HEIGHT);
}

// The median, over some of the samples, of a style's time over the usual one's. The chase view is
// turned to the heading that the style's orbit gives.
static double cost_of(rig *bench, const sample *samples, int count, picture_style style) {
    double ratios[MAX_SAMPLES];
    int taken = 0;
    for (int i = 0; i < count; i += SPARSE) {
        const sample *of = &samples[i];
        picture_style turned = style;
        turned.orbit.yaw -= picture_yaw((picture_style){.view = style.view}, &of->timed);
        double usual = INFINITY, styled = INFINITY;
        for (int round = 0; round < SPARSE_ROUNDS; round++)
            usual = fmin(usual, time_picture(bench->alone, bench->hd, bench->style, of));
        for (int round = 0; round < SPARSE_ROUNDS; round++)
            styled = fmin(styled, time_picture(bench->alone, bench->hd, turned, of));
        ratios[taken++] = styled / usual;
    }
    return percentile(ratios, taken, 50);
}

static double worst_heading(rig *bench, const sample *samples, int count) {
    picture_style style = bench->style;
    style.view = VIEW_CHASE;
    double worst = 0;
    for (int i = 0; i < HEADINGS; i++) {
        style.orbit.yaw = 2 * HALF_TURN * (float)i / HEADINGS;
        worst = fmax(worst, cost_of(bench, samples, count, style));
    }
    return worst;
}

static double worst_pack(rig *bench, const sample *samples, int count) {
    picture_style style = bench->style;
    double worst = 0;
    for (pack_kind kind = 0; kind < PACK_KINDS; kind++) {
        style.shapes = hard_pack(kind);
        worst = fmax(worst, cost_of(bench, samples, count, style));
    }
    return worst;
}

// The rounds take turns with each other, so a busy spell on the machine touches all sides alike.
// Mesa is slow, and draws each sample in only one of the rounds.
static timings run(rig *bench, const sample *samples, int count) {
    series hd, hd_fill, uhd, uhd_fill, paired, classic, classic_fill;
    double mesa[MAX_SAMPLES] = {0};
    double likenesses[MAX_SAMPLES] = {0};
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < count; i++) {
            const sample *of = &samples[i];
            hd.times[i][round] = time_picture(bench->alone, bench->hd, bench->style, of);
            hd_fill.times[i][round] = time_canvas_fill(bench->hd);
            uhd.times[i][round] = time_picture(bench->alone, bench->uhd, bench->style, of);
            paired.times[i][round] = time_paired(bench, of);
            uhd_fill.times[i][round] = time_canvas_fill(bench->uhd);
            classic.times[i][round] = time_classic(bench, of);
            classic_fill.times[i][round] =
                time_fill(&bench->frame, LANDER_CLASSIC_WIDTH * LANDER_PLAY_HEIGHT, CLASSIC_FILLS);
        }
        if (bench->mesa)
            llvmpipe_draw(bench->mesa, samples[0].before.ship.position);
        for (int i = round; bench->mesa && i < count; i += ROUNDS) {
            mesa[i] = time_llvmpipe(bench->mesa, &samples[i]);
            likenesses[i] = likeness(bench, &samples[i]);
        }
    }
    return (timings){
        .horizon_1080p = summary(&hd, count, 50),
        .fill_1080p = summary(&hd_fill, count, 50),
        .worst_1080p = summary(&hd, count, 99),
        .horizon_4k = summary(&uhd, count, 50),
        .fill_4k = summary(&uhd_fill, count, 50),
        .two_threads_4k = summary(&paired, count, 50),
        .worst_heading = worst_heading(bench, samples, count),
        .worst_pack = worst_pack(bench, samples, count),
        .classic = summary(&classic, count, 50),
        .fill_classic = summary(&classic_fill, count, 50),
        .llvmpipe_1080p = percentile(mesa, count, 50),
        .llvmpipe_likeness = percentile(likenesses, count, 50),
    };
}

bool measure(timings *result, const sample *samples, int count, lander_kernel kernel) {
    static rig bench;
    lander_threads pair = threads_start(2);
    char *frame = malloc(sizeof(uint32_t) * 4 * HD_WIDTH * HD_HEIGHT + CACHE_LINE);
    bench.alone = picture_create((lander_threads){.count = 1});
    bench.paired = picture_create(pair);
    bool ready = bench.alone && bench.paired && frame;
    if (ready) {
        uint32_t *pixels = (void *)(frame + -(uintptr_t)frame % CACHE_LINE);
        bench.hd = (lander_canvas){pixels, HD_WIDTH, HD_HEIGHT, HD_WIDTH};
        bench.uhd = (lander_canvas){pixels, 2 * HD_WIDTH, 2 * HD_HEIGHT, 2 * HD_WIDTH};
        bench.style = (picture_style){.view = VIEW_HORIZON, .kernel = kernel};
        bench.mesa = llvmpipe_open(HD_WIDTH, HD_HEIGHT);
        *result = run(&bench, samples, count);
        if (bench.mesa)
            llvmpipe_close(bench.mesa);
    }
    picture_destroy(bench.paired);
    picture_destroy(bench.alone);
    threads_stop(pair);
    free(frame);
    return ready;
}
