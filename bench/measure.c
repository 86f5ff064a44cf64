#include "measure.h"

#include <stdlib.h>
#include <string.h>

#include "common/clock.h"
#include "common/threads.h"
#include "llvmpipe.h"
#include "render/pixel.h"

enum {
    ROUNDS = 5,
    TIMED_TICKS = SAMPLE_TICKS / 2,
    CACHE_LINE = 64,
    HD_WIDTH = 1920,
    HD_HEIGHT = 1080,
    CLASSIC_FILLS = 64, // timed together, as one is too quick for the clock
    ALIKE = 34,         // in each channel
};

typedef struct {
    lander_horizon *horizon;
    lander_canvas hd, uhd;
    lander_horizon_options alone, paired;
    llvmpipe *mesa;
    sample played;
    lander_classic_frame frame;
} rig;

// Called through this, memset cannot be optimised away.
static void *(*const volatile fill)(void *, int, size_t) = memset;

static double since(uint64_t start) {
    return (double)(clock_microseconds() - start);
}

// Each job is run untimed first, so that it meets the caches as it would leave them itself, and
// not as the last job did.
static double time_fill(void *bytes, size_t size, int times) {
    fill(bytes, 1, size);
    fill(bytes, 2, size);
    uint64_t start = clock_microseconds();
    for (int i = 0; i < times; i++)
        fill(bytes, 3, size);
    return since(start) / times;
}

static double time_canvas_fill(lander_canvas canvas) {
    return time_fill(canvas.pixels, (size_t)(canvas.pitch * canvas.height) * sizeof(uint32_t), 1);
}

static double time_horizon(rig *with, lander_canvas canvas, const sample *of,
                           const lander_horizon_options *options) {
    lander_horizon_draw(with->horizon, canvas, &of->before, options);
    uint64_t start = clock_microseconds();
    lander_horizon_draw(with->horizon, canvas, &of->moment, options);
    return since(start);
}

static double time_llvmpipe(llvmpipe *mesa, const sample *of) {
    uint64_t start = clock_microseconds();
    llvmpipe_draw(mesa, of->moment.ship.position);
    return since(start);
}

static void play(rig *with, const lander_input *inputs) {
    sample *now = &with->played;
    for (int i = 0; i < TIMED_TICKS; i++) {
        lander_game_tick(&now->game, &now->scene, inputs[i]);
        lander_classic_draw(&with->frame, &now->game, &now->scene, lander_builtin_shapes());
    }
}

// The untimed ticks are earlier ones, so that the processor cannot learn the timed ones by heart.
static double time_classic(rig *with, const sample *of) {
    with->played = *of;
    play(with, of->inputs);
    uint64_t start = clock_microseconds();
    play(with, of->inputs + TIMED_TICKS);
    return since(start) / TIMED_TICKS;
}

static int by_size(const void *a, const void *b) {
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

static double percentile(double *values, int count, int percent) {
    qsort(values, (size_t)count, sizeof *values, by_size);
    return values[(count * percent + 99) / 100 - 1];
}

typedef struct {
    double times[MAX_SAMPLES][ROUNDS];
} series;

static double summary(series *of, int count, int percent) {
    double medians[MAX_SAMPLES];
    for (int i = 0; i < count; i++)
        medians[i] = percentile(of->times[i], ROUNDS, 50);
    return percentile(medians, count, percent);
}

static bool alike(uint32_t a, uint32_t b) {
    for (int i = 0; i < 3; i++)
        if (abs((int)(a >> 8 * i & 255) - (int)(b >> 8 * i & 255)) > ALIKE)
            return false;
    return true;
}

// Shows that Mesa was given the same ground, from the lower half of the picture.
static double likeness(rig *with, const sample *of) {
    lander_canvas theirs = with->hd;
    theirs.pixels += HD_WIDTH * HD_HEIGHT;
    llvmpipe_read(with->mesa, theirs);
    lander_horizon_draw(with->horizon, with->hd, &of->moment, NULL);
    int same = 0;
    for (int i = HD_WIDTH * HD_HEIGHT / 2; i < HD_WIDTH * HD_HEIGHT; i++)
        same += alike(with->hd.pixels[i], theirs.pixels[i]);
    return 2.0 * same / (HD_WIDTH * HD_HEIGHT);
}

// The rounds take turns with each other, so a busy spell on the machine touches all sides alike.
// Mesa is slow, and draws each sample in only one of the rounds.
static timings run(rig *with, const sample *samples, int count) {
    series hd, hd_fill, uhd, uhd_fill, paired, classic, classic_fill;
    double mesa[MAX_SAMPLES] = {0};
    double likenesses[MAX_SAMPLES] = {0};
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < count; i++) {
            const sample *of = &samples[i];
            hd.times[i][round] = time_horizon(with, with->hd, of, &with->alone);
            hd_fill.times[i][round] = time_canvas_fill(with->hd);
            uhd.times[i][round] = time_horizon(with, with->uhd, of, &with->alone);
            paired.times[i][round] = time_horizon(with, with->uhd, of, &with->paired);
            uhd_fill.times[i][round] = time_canvas_fill(with->uhd);
            classic.times[i][round] = time_classic(with, of);
            classic_fill.times[i][round] =
                time_fill(&with->frame, LANDER_CLASSIC_WIDTH * LANDER_PLAY_HEIGHT, CLASSIC_FILLS);
        }
        if (with->mesa)
            llvmpipe_draw(with->mesa, samples[0].before.ship.position);
        for (int i = round; with->mesa && i < count; i += ROUNDS) {
            mesa[i] = time_llvmpipe(with->mesa, &samples[i]);
            likenesses[i] = likeness(with, &samples[i]);
        }
    }
    return (timings){
        .horizon_1080p = summary(&hd, count, 50),
        .fill_1080p = summary(&hd_fill, count, 50),
        .worst_1080p = summary(&hd, count, 99),
        .horizon_4k = summary(&uhd, count, 50),
        .fill_4k = summary(&uhd_fill, count, 50),
        .two_threads_4k = summary(&paired, count, 50),
        .classic = summary(&classic, count, 50),
        .fill_classic = summary(&classic_fill, count, 50),
        .llvmpipe_1080p = percentile(mesa, count, 50),
        .llvmpipe_likeness = percentile(likenesses, count, 50),
    };
}

bool measure(timings *result, const sample *samples, int count, lander_kernel kernel) {
    rig *with = malloc(sizeof *with);
    void *memory = malloc(lander_horizon_size(2));
    char *frame = malloc(sizeof(uint32_t) * 4 * HD_WIDTH * HD_HEIGHT + CACHE_LINE);
    bool ready = with && memory && frame;
    if (ready) {
        uint32_t *pixels = (void *)(frame + -(uintptr_t)frame % CACHE_LINE);
        with->horizon = lander_horizon_init(memory, 2);
        with->hd = (lander_canvas){pixels, HD_WIDTH, HD_HEIGHT, HD_WIDTH};
        with->uhd = (lander_canvas){pixels, 2 * HD_WIDTH, 2 * HD_HEIGHT, 2 * HD_WIDTH};
        with->alone = (lander_horizon_options){.kernel = kernel};
        with->paired = (lander_horizon_options){.kernel = kernel, .threads = threads_start(2)};
        with->mesa = llvmpipe_open(HD_WIDTH, HD_HEIGHT);
        *result = run(with, samples, count);
        if (with->mesa)
            llvmpipe_close(with->mesa);
        threads_stop(with->paired.threads);
    }
    free(frame);
    free(memory);
    free(with);
    return ready;
}
