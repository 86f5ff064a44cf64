// lander-bench: the renderers' speed beside memset and beside Mesa. See docs/benchmarks.md.
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/files.h"
#include "common/game_files.h"
#include "measure.h"
#include "render/horizon/horizon.h"

enum { WRONG_USAGE = 2, SCALAR_SAMPLES = 6 }; // the scalar kernel is too slow for more

static const char USAGE[] =
    "usage: lander-bench [--tsv] [--kernel scalar|128|avx2|avx512] REPLAY...\n";

static const char *const KERNELS[LANDER_KERNEL_COUNT] = {"best", "scalar", "128", "avx2", "avx512"};

static lander_kernel kernel_called(const char *name) {
    int kernel = 0;
    while (kernel < LANDER_KERNEL_COUNT && strcmp(name, KERNELS[kernel]) != 0)
        kernel++;
    return (lander_kernel)kernel;
}

static bool complain(const char *path, const lander_error *error) {
    char message[PROBLEM_SIZE];
    error_describe(message, sizeof message, path, error);
    fprintf(stderr, "lander-bench: %s\n", message);
    return false;
}

static bool sample_file(sample *samples, int count, const char *path) {
    game_replay flight = {0};
    lander_error error;
    bool good = replay_file_load(path, &flight, &error) &&
                (flight.ticks > 0 || error_at(&error, 0, "the replay has no ticks")) &&
                ((flight.setup.mode != MODE_INVASION && flight.setup.ship == SHIP_1987) ||
                 error_at(&error, 0, "give a flight under the 1987 rules"));
    if (good)
        samples_take(samples, count, &flight);
    replay_free(&flight);
    return good || complain(path, &error);
}

static void report(const timings *took, double app_vs_horizon, tick_costs tick, battle_cost battle,
                   modern_costs modern, bool tsv) {
    editing_cost editing = measure_editing();
    const struct {
        const char *name;
        double value;
    } lines[] = {
        {"horizon_1080p_vs_fill", took->horizon_1080p / took->fill_1080p},
        {"llvmpipe_vs_horizon_1080p", took->llvmpipe_1080p / took->horizon_1080p},
        {"horizon_4k_vs_fill", took->horizon_4k / took->fill_4k},
        {"horizon_worst_vs_median", took->worst_1080p / took->horizon_1080p},
        {"chase_vs_horizon", took->worst_heading},
        {"worst_pack_vs_horizon", took->worst_pack},
        {"app_vs_horizon", app_vs_horizon},
        {"invasion_frame_vs_flight", battle.median},
        {"invasion_worst_vs_flight", battle.worst},
        {"split_vs_one_view", battle.split},
        {"modern_worst_vs_flight", modern.worst_frame},
        {"loaded_tick_vs_1987", modern.loaded_tick / tick.flight},
        {"world_ready_ms", modern.ready / 1000},
        {"edit_vs_60hz_frame", editing.frame * 60 / 1e6},
        {"edit_settling_frames", editing.settling},
        {"music_percent_of_core", music_cost()},
        {"title_5000_vs_50", title_ratio()},
        {"two_threads_speedup", took->horizon_4k / took->two_threads_4k},
        {"classic_vs_fill", took->classic / took->fill_classic},
        {"invasion_tick_vs_1987", tick.invasion / tick.flight},
        {"horizon_1080p_us", took->horizon_1080p},
        {"fill_1080p_us", took->fill_1080p},
        {"llvmpipe_1080p_us", took->llvmpipe_1080p},
        {"llvmpipe_likeness", took->llvmpipe_likeness},
        {"horizon_4k_us", took->horizon_4k},
        {"fill_4k_us", took->fill_4k},
        {"classic_us", took->classic},
        {"fill_classic_us", took->fill_classic},
        {"invasion_tick_us", tick.invasion},
        {"tick_1987_us", tick.flight},
        {"renderer_megabytes", (double)horizon_size(LANDER_MAX_THREADS) / 1e6},
    };
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
        if (lines[i].value > 0)
            printf(tsv ? "%s\t%.2f\n" : "%-26s %9.2f\n", lines[i].name, lines[i].value);
    if (took->llvmpipe_1080p == 0)
        fputs("lander-bench: Mesa's llvmpipe is not available, so its lines are left out\n",
              stderr);
}

// The replays share the samples equally.
static bool bench(char **paths, int path_count, lander_kernel kernel, bool tsv) {
    static sample samples[MAX_SAMPLES];
    int each = (kernel == LANDER_KERNEL_SCALAR ? SCALAR_SAMPLES : MAX_SAMPLES) / path_count;
    each = each > 0 ? each : 1;
    for (int i = 0; i < path_count; i++)
        if (!sample_file(&samples[i * each], each, paths[i]))
            return false;
    timings took;
    if (!measure(&took, samples, each * path_count, kernel))
        return complain(paths[0], &(lander_error){0, "out of memory"});
    // The app always takes the best kernel.
    report(&took, kernel == LANDER_KERNEL_BEST ? app_frame_ratio() : 0, measure_ticks(),
           kernel == LANDER_KERNEL_SCALAR ? (battle_cost){0} : invasion_frame_cost(kernel),
           measure_modern(kernel), tsv);
    return fflush(stdout) == 0;
}

int main(int argc, char **argv) {
    static const struct option OPTIONS[] = {{"tsv", no_argument, NULL, 't'},
                                            {"kernel", required_argument, NULL, 'k'},
                                            {"help", no_argument, NULL, 'h'},
                                            {0}};
    bool tsv = false;
    lander_kernel kernel = LANDER_KERNEL_BEST;
    for (int option; (option = getopt_long(argc, argv, "h", OPTIONS, NULL)) != -1;) {
        switch (option) {
        case 't': tsv = true; break;
        case 'k': kernel = kernel_called(optarg); break;
        case 'h': fputs(USAGE, stdout); return EXIT_SUCCESS;
        default: fputs(USAGE, stderr); return WRONG_USAGE;
        }
    }
    if (optind == argc || kernel == LANDER_KERNEL_COUNT) {
        fputs(USAGE, stderr);
        return WRONG_USAGE;
    }
    if (argc - optind > MAX_SAMPLES) {
        fprintf(stderr, "lander-bench: at most %d replays can be measured at once\n", MAX_SAMPLES);
        return WRONG_USAGE;
    }
    if (!lander_kernel_available(kernel)) {
        complain(KERNELS[kernel], &(lander_error){0, "this processor cannot run that kernel"});
        return EXIT_FAILURE;
    }
    return bench(&argv[optind], argc - optind, kernel, tsv) ? EXIT_SUCCESS : EXIT_FAILURE;
}
