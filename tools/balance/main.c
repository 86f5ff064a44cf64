// lander-balance: plays Invasion and the modern ship's courses with scripted players, and holds the
// results to their aims. docs/invasion.md and docs/ship.md describe them.
#include <errno.h>
#include <getopt.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/files.h"
#include "courses.h"
#include "modes/setup.h"
#include "replay/timeline.h"
#include "trial.h"

enum { WRONG_USAGE = 2, USUAL_SEEDS = 24, MOST_SEEDS = 1000, CHECK_INTERVAL = 60 * ONE_SECOND };

static const char USAGE[] = "usage: lander-balance [--tsv] [--save DIR] [--seeds N] [--modern]\n";

typedef enum {
    SITTER,
    MASHER,
    ASSISTED_MASHER,
    NOVICE,
    NOVICE_ON_EASY,
    EXPERT,
    EXPERT_ON_HARD,
    NEVER_CURES,
    NEVER_LAUNCHES,
    PLAYERS
} player_id;

static contestant contestant_of(player_id id) {
    static const contestant ROLL[PLAYERS] = {
        [SITTER] = {"sitter", DIFFICULTY_NORMAL, LANDER_ASSIST_OFF, HANDS_IDLE, {0}},
        [MASHER] = {"masher", DIFFICULTY_NORMAL, LANDER_ASSIST_OFF, HANDS_MASHING, {0}},
        [ASSISTED_MASHER] =
            {"masher-full", DIFFICULTY_NORMAL, LANDER_ASSIST_FULL, HANDS_MASHING, {0}},
        [NOVICE] = {"novice", DIFFICULTY_NORMAL, LANDER_ASSIST_FULL, HANDS_SKILLED, {0}},
        [NOVICE_ON_EASY] = {"novice", DIFFICULTY_EASY, LANDER_ASSIST_FULL, HANDS_SKILLED, {0}},
        [EXPERT] = {"expert", DIFFICULTY_NORMAL, LANDER_ASSIST_FULL, HANDS_SKILLED, {0}},
        [EXPERT_ON_HARD] = {"expert", DIFFICULTY_HARD, LANDER_ASSIST_FULL, HANDS_SKILLED, {0}},
        [NEVER_CURES] = {"never-cures", DIFFICULTY_NORMAL, LANDER_ASSIST_FULL, HANDS_SKILLED, {0}},
        [NEVER_LAUNCHES] =
            {"no-missiles", DIFFICULTY_NORMAL, LANDER_ASSIST_FULL, HANDS_SKILLED, {0}},
    };
    contestant player = ROLL[id];
    player.skill = id < EXPERT ? DEFENCE_NOVICE : DEFENCE_EXPERT;
    player.skill.cures = id != NEVER_CURES;
    player.skill.launches = id != NEVER_LAUNCHES;
    return player;
}

// Shares are percentages.
typedef struct {
    double won, overrun, past_first_wave;
    double median_wave, furthest_wave, mean_score;
    double shortest, mean_minutes, longest;
    double longest_wait, homing;
} summary;

static int by_wave(const void *a, const void *b) {
    return ((const trial_result *)a)->wave - ((const trial_result *)b)->wave;
}

static summary summarise(trial_result *results, int count) {
    summary all = {.shortest = INFINITY};
    for (const trial_result *each = results; each < results + count; each++) {
        double minutes = each->ticks / (60.0 * ONE_SECOND);
        all.won += each->is_won;
        all.overrun += each->is_overrun;
        all.past_first_wave += each->wave > 1;
        all.mean_score += (double)each->score / count;
        all.shortest = fmin(all.shortest, minutes);
        all.mean_minutes += minutes / count;
        all.longest = fmax(all.longest, minutes);
        all.longest_wait = fmax(all.longest_wait, (double)each->longest_wait / ONE_SECOND);
        all.homing += each->homing_ticks / (60.0 * ONE_SECOND) / count;
    }
    all.won = 100 * all.won / count;
    all.overrun = 100 * all.overrun / count;
    all.past_first_wave = 100 * all.past_first_wave / count;
    all.homing = 100 * all.homing / all.mean_minutes;
    qsort(results, (size_t)count, sizeof *results, by_wave);
    int middle = count / 2;
    all.median_wave = (results[middle].wave + results[count - 1 - middle].wave) / 2.0;
    all.furthest_wave = results[count - 1].wave;
    return all;
}

static void add_check(game_replay *replay, const simulation *sim) {
    lander_check check = {replay->ticks, simulation_checksum(sim), false, sim->invasion.score};
    replay_add_check(replay, (placed_check){replay->ticks, check});
}

static void record(void *user, lander_input input, const simulation *sim, bool is_last) {
    game_replay *replay = user;
    replay_add(replay, input);
    if (is_last || replay->ticks % CHECK_INTERVAL == 0)
        add_check(replay, sim);
}

static int put_text(void *text, FILE *file) {
    return file_put(file, ((buffer *)text)->bytes, ((buffer *)text)->size);
}

static bool save(const char *folder, const contestant *player, int number,
                 const game_replay *replay) {
    buffer path = {0};
    buffer text = {0};
    buffer_print(&path, "%s/%s-%s-%02d.replay", folder, player->name,
                 difficulty_name(player->level), number);
    replay_write(&text, replay, true);
    bool has_memory = !path.failed && !text.failed && !replay->inputs.failed;
    int cause = has_memory ? file_write(path.bytes, put_text, &text) : ENOMEM;
    if (cause)
        fprintf(stderr, "lander-balance: %s: %s\n", has_memory ? path.bytes : folder,
                strerror(cause));
    buffer_free(&path);
    buffer_free(&text);
    return !cause;
}

// `folder` may be NULL.
static bool play(const contestant *player, int number, const char *folder, trial_result *result) {
    game_replay replay = {.setup = trial_setup(player, number),
                          .terms = {.speed = LANDER_TICKS_PER_SECOND, .assist = player->assist}};
    *result = trial_play(player, number, (trial_witness){folder ? record : NULL, &replay});
    bool is_sound = !folder || save(folder, player, number, &replay);
    replay_free(&replay);
    return is_sound;
}

static void print_player(const contestant *player, const summary *all) {
    printf("%-12s %-7s %4.0f%% %7.0f%% %7.1f %9.0f %7.0f %8.1f\n", player->name,
           difficulty_name(player->level), all->won, all->overrun, all->median_wave,
           all->furthest_wave, all->mean_score, all->mean_minutes);
}

// Returns whether all were met.
static bool print_aims(const summary all[PLAYERS], bool tsv) {
    const summary *novice = &all[NOVICE];
    const summary *expert = &all[EXPERT];
    const struct {
        const char *name;
        double value, low, high;
    } aims[] = {
        {"sitter_loses_island_percent", all[SITTER].overrun, 100, 100},
        {"sitter_shortest_minutes", all[SITTER].shortest, 2, 8},
        {"sitter_longest_minutes", all[SITTER].longest, 2, 8},
        {"masher_furthest_wave", all[MASHER].furthest_wave, 1, 3},
        {"masher_full_furthest_wave", all[ASSISTED_MASHER].furthest_wave, 1, 3},
        {"novice_clears_wave_1_percent", novice->past_first_wave, 90, 100},
        {"novice_median_wave", novice->median_wave, 3, 6},
        {"novice_easy_median_wave", all[NOVICE_ON_EASY].median_wave, novice->median_wave + 1,
         CAMPAIGN_WAVES},
        {"expert_wins_percent", expert->won, 50, 100},
        {"expert_hard_wins_percent", all[EXPERT_ON_HARD].won, 0, 24},
        {"never_cures_score_percent", 100 * all[NEVER_CURES].mean_score / expert->mean_score, 0,
         80},
        {"no_missiles_score_percent", 100 * all[NEVER_LAUNCHES].mean_score / expert->mean_score, 0,
         80},
        {"longest_wait_seconds", fmax(novice->longest_wait, expert->longest_wait), 0, 14.9},
        {"going_home_percent", fmax(novice->homing, expert->homing), 0, 14.9},
    };
    bool are_met = true;
    for (size_t i = 0; i < sizeof aims / sizeof *aims; i++) {
        bool is_met = aims[i].value >= aims[i].low && aims[i].value <= aims[i].high;
        printf(tsv ? "%s\t%.1f\t%g\t%g\t%s\n" : "%-29s %6.1f   aim %g to %g: %s\n", aims[i].name,
               aims[i].value, aims[i].low, aims[i].high, is_met ? "met" : "missed");
        are_met &= is_met;
    }
    return are_met;
}

static bool balance(int seeds, const char *folder, bool tsv) {
    static trial_result results[MOST_SEEDS];
    summary all[PLAYERS];
    if (!tsv)
        puts("player       level     won  overrun  median  furthest   score  minutes");
    for (player_id id = 0; id < PLAYERS; id++) {
        contestant player = contestant_of(id);
        for (int i = 0; i < seeds; i++)
            if (!play(&player, i + 1, folder, &results[i]))
                return false;
        all[id] = summarise(results, seeds);
        if (!tsv)
            print_player(&player, &all[id]);
    }
    if (!tsv)
        putchar('\n');
    return print_aims(all, tsv) && fflush(stdout) == 0;
}

static int complain_of_usage(void) {
    fputs(USAGE, stderr);
    return WRONG_USAGE;
}

int main(int argc, char **argv) {
    static const struct option OPTIONS[] = {
        {"tsv", no_argument, NULL, 't'},         {"save", required_argument, NULL, 's'},
        {"seeds", required_argument, NULL, 'n'}, {"modern", no_argument, NULL, 'm'},
        {"help", no_argument, NULL, 'h'},        {0}};
    bool tsv = false;
    bool only_modern = false;
    const char *folder = NULL;
    int64_t seeds = USUAL_SEEDS;
    for (int option; (option = getopt_long(argc, argv, "h", OPTIONS, NULL)) != -1;) {
        switch (option) {
        case 't': tsv = true; break;
        case 'm': only_modern = true; break;
        case 's': folder = optarg; break;
        case 'n':
            if (!slice_number(slice_of(optarg), 10, 1, MOST_SEEDS, &seeds))
                return complain_of_usage();
            break;
        case 'h': fputs(USAGE, stdout); return EXIT_SUCCESS;
        default: return complain_of_usage();
        }
    }
    if (optind != argc)
        return complain_of_usage();
    int cause = folder ? folder_make(folder) : 0;
    if (cause) {
        fprintf(stderr, "lander-balance: %s: %s\n", folder, strerror(cause));
        return EXIT_FAILURE;
    }
    bool is_balanced = only_modern || balance((int)seeds, folder, tsv);
    return balance_modern(tsv) && is_balanced ? EXIT_SUCCESS : EXIT_FAILURE;
}
