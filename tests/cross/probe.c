// Reads a replay from standard input, and does the job that its argument names:
//
//     trace     prints the trace
//     kernels   checks that each vector kernel draws what the scalar one does
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <lander/lander.h>

#include "render/describe/describe.h"
#include "render/horizon/horizon.h"
#include "replay/replay.h"

// The width is no multiple of any vector's.
enum { WIDTH = 643, HEIGHT = 361, PICTURES = 3 };

static lander_game game;
static lander_scene scene;

static bool read_flight(game_replay *flight) {
    buffer text = {0};
    char piece[BUFSIZ];
    for (size_t size; (size = fread(piece, 1, sizeof piece, stdin)) > 0;)
        buffer_add(&text, piece, size);
    fault why;
    bool is_read = replay_read(flight, text.bytes, text.size, &why);
    if (!is_read)
        fprintf(stderr, "line %lu: %s\n", (unsigned long)why.error.line, why.error.message);
    buffer_free(&text);
    return is_read;
}

static bool print_trace(const game_replay *flight) {
    static lander_classic_frame scratch;
    char line[LANDER_LINE_SIZE];
    lander_trace_header(line);
    fputs(line, stdout);
    for (uint32_t tick = 0; tick < flight->ticks; tick++) {
        lander_game_tick(&game, &scene, replay_input(flight, tick));
        lander_trace_line(line, tick + 1, &game, &scene, lander_builtin_shapes(), &scratch);
        fputs(line, stdout);
    }
    return true;
}

// Clears first, so that a kernel that draws nothing cannot pass on another's picture. The clock
// chooses the heading and the sky.
static bool draw(horizon_renderer *horizon, lander_kernel kernel, uint32_t *pixels) {
    memset(pixels, (int)kernel, sizeof *pixels * WIDTH * HEIGHT);
    lander_moment moment = lander_moment_between(&game, &scene, NULL, 0.25F);
    render_scene *seen = horizon_new_scene(horizon, NULL);
    seen->camera = camera_orbiting(moment.ship.position, (camera_orbit){.yaw = (float)game.clock});
    static simulation sim;
    instant shown = instant_of_moment(&moment, &sim);
    scene_source source = scene_source_of(&shown, true);
    describe_game(seen, &source);
    seen->sky = (sky_kind)(scramble(game.clock) % SKY_KINDS);
    return horizon_render(horizon, (lander_canvas){pixels, WIDTH, HEIGHT, WIDTH}, seen,
                          &(render_options){.kernel = kernel});
}

static bool kernels_agree(horizon_renderer *horizon) {
    static uint32_t expected[WIDTH * HEIGHT], drawn[WIDTH * HEIGHT];
    bool agree = draw(horizon, LANDER_KERNEL_SCALAR, expected);
    for (lander_kernel kernel = LANDER_KERNEL_128; kernel < LANDER_KERNEL_COUNT; kernel++) {
        if (!lander_kernel_available(kernel))
            continue;
        bool is_same = draw(horizon, kernel, drawn) && memcmp(expected, drawn, sizeof drawn) == 0;
        printf("kernel %d: %s\n", kernel, is_same ? "same" : "DIFFERENT");
        agree = agree && is_same;
    }
    return agree;
}

static bool compare_kernels(const game_replay *flight, horizon_renderer *horizon) {
    uint32_t spacing = flight->ticks / PICTURES + 1;
    bool agree = true;
    for (uint32_t tick = 0; tick < flight->ticks; tick++) {
        lander_game_tick(&game, &scene, replay_input(flight, tick));
        if (tick % spacing == spacing / 2)
            agree = kernels_agree(horizon) && agree;
    }
    return agree;
}

static bool run(const char *job, const game_replay *flight) {
    if (strcmp(job, "trace") == 0)
        return print_trace(flight);
    void *memory = malloc(horizon_size(1));
    bool passed = memory && compare_kernels(flight, horizon_init(memory, 1));
    free(memory);
    return passed;
}

int main(int argc, char **argv) {
    game_replay flight = {0};
    if (argc != 2 || !read_flight(&flight))
        return EXIT_FAILURE;
    lander_game_start(&game, &scene, setup_start(flight.setup));
    bool passed = run(argv[1], &flight);
    replay_free(&flight);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
