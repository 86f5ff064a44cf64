// lander-balance: plays Invasion and the modern ship's courses with scripted players, and holds the
// results to their aims. docs/invasion.md and docs/ship.md describe them.
#include <errno.h>
#include <getopt.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "aims.h"
#include "common/files.h"
#include "courses.h"
#include "modes/setup.h"

#include "trial.h"

enum { WRONG_USAGE = 2, USUAL_SEEDS = 100, MOST_SEEDS = 1000 };

static const char USAGE[] = "usage: lander-balance [--tsv] [--save DIR] [--seeds N] [--modern]\n";

typedef enum {
    SITTER,
    MASHER,
    FOLLOWER,
    NOVICE,
    NOVICE_ON_EASY,
    EXPERT, // one for each family of gains, and the same again on hard
    EXPERT_ON_HARD = EXPERT + FAMILIES,
    NEVER_WINCHES = EXPERT_ON_HARD + FAMILIES,
    NEVER_SKIMS,
    NEVER_CURES,
    TWO_EXPERTS,
    PLAYERS
} player_id;

static contestant contestant_of(player_id id) {
    static const char *const NAMES[PLAYERS] = {
        "sitter", "masher",        "follower",    "novice",      "novice",
        "gunner", "skimmer",       "hauler",      "gunner",      "skimmer",
        "hauler", "never-winches", "never-skims", "never-cures", "two-gunners"};
    contestant player = {NAMES[id],
                         DIFFICULTY_NORMAL,
                         1 + (id == TWO_EXPERTS),
                         (playing_style)min32((int32_t)id, STYLE_SKILLED),
                         id < EXPERT ? DEFENCE_NOVICE : DEFENCE_EXPERT,
                         id >= EXPERT && id < EXPERT_ON_HARD};
    if (id == FOLLOWER)
        player.skill = (defence_skill){.reaction = DEFENCE_EXPERT.reaction};
    if (id >= EXPERT && id < NEVER_WINCHES)
        player.skill.build = (gain_family)((id - EXPERT) % FAMILIES);
    if (id == NOVICE_ON_EASY || (id >= EXPERT_ON_HARD && id < NEVER_WINCHES))
        player.level = id == NOVICE_ON_EASY ? DIFFICULTY_EASY : DIFFICULTY_HARD;
    player.skill.winches &= id != NEVER_WINCHES;
    player.skill.skims &= id != NEVER_SKIMS;
    player.skill.cures &= id != NEVER_CURES;
    return player;
}

// Each is a total over the games, but for the waves.
typedef struct {
    double games, won, overrun, past_first_wave, past_first_boss;
    double median_wave, furthest_wave, score, tally_points;
    double minutes, winning_minutes, battle_ticks, busy_ticks, ships_lost, lost_to_bosses;
    double circled, circled_through, circled_free;
} summary;

static int by_wave(const void *a, const void *b) {
    return ((const trial_result *)a)->wave - ((const trial_result *)b)->wave;
}

static summary summarise(trial_result *results, int count) {
    summary all = {.games = count};
    for (const trial_result *each = results; each < results + count; each++) {
        double minutes = each->ticks / (60.0 * ONE_SECOND);
        all.won += each->is_won;
        all.overrun += each->is_overrun;
        all.past_first_wave += each->wave > 1;
        all.past_first_boss += each->wave > ISLAND_WAVES;
        all.score += each->score;
        all.tally_points += each->tally_points;
        all.minutes += minutes;
        all.winning_minutes += each->is_won ? minutes : 0;
        all.battle_ticks += each->battle_ticks;
        all.busy_ticks += each->busy_ticks;
        all.ships_lost += each->ships_lost;
        all.lost_to_bosses += each->lost_to_bosses;
        all.circled += each->circled;
        all.circled_through += each->circled_through;
        all.circled_free += each->circled_free;
    }
    qsort(results, (size_t)count, sizeof *results, by_wave);
    int middle = count / 2;
    all.median_wave = (results[middle].wave + results[count - 1 - middle].wave) / 2.0;
    all.furthest_wave = results[count - 1].wave;
    return all;
}

static double per_cent(double part, double whole) {
    return whole > 0 ? 100 * part / whole : 0;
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
                          .terms.speed = LANDER_TICKS_PER_SECOND};
    *result = trial_play(player, number, folder ? &replay : NULL);
    bool is_sound = !folder || save(folder, player, number, &replay);
    replay_free(&replay);
    return is_sound;
}

static void print_player(const contestant *player, const summary *all) {
    printf("%-14s %-7s %4.0f%% %7.0f%% %7.1f %9.0f %7.0f %8.1f %5.0f%% %6.1f\n", player->name,
           difficulty_name(player->level), per_cent(all->won, all->games),
           per_cent(all->overrun, all->games), all->median_wave, all->furthest_wave,
           all->score / all->games, all->minutes / all->games,
           per_cent(all->busy_ticks, all->battle_ticks), all->ships_lost / all->games);
}

static bool judge(const summary all[PLAYERS], bool tsv) {
    const summary *novice = &all[NOVICE];
    const summary *expert = &all[EXPERT];
    double least_wins = INFINITY, most_hard_wins = 0, least_busy = INFINITY;
    double defeats = novice->games - novice->won, overrun = novice->overrun;
    double lost = novice->ships_lost, lost_to_bosses = novice->lost_to_bosses;
    double circled = 0, circled_through = 0, circled_free = 0;
    for (int build = 0; build < FAMILIES; build++) {
        const summary *each = &expert[build];
        least_wins = fmin(least_wins, each->won);
        most_hard_wins = fmax(most_hard_wins, all[EXPERT_ON_HARD + build].won);
        least_busy = fmin(least_busy, per_cent(each->busy_ticks, each->battle_ticks));
        defeats += each->games - each->won;
        overrun += each->overrun;
        lost += each->ships_lost;
        lost_to_bosses += each->lost_to_bosses;
        circled += each->circled;
        circled_through += each->circled_through;
        circled_free += each->circled_free;
    }
    const aim aims[] = {
        {"follower_wins", all[FOLLOWER].won, 0, 0},
        {"follower_median_wave", all[FOLLOWER].median_wave, 1, 4},
        {"sitter_furthest_wave", all[SITTER].furthest_wave, 1, ISLAND_WAVES},
        {"masher_furthest_wave", all[MASHER].furthest_wave, 1, ISLAND_WAVES},
        {"circler_wins_waves_per_cent", per_cent(circled_through, circled), 0, 10},
        {"circler_wins_waves_free_per_cent", per_cent(circled_free, circled), 0, 3},
        {"novice_clears_wave_1_per_cent", per_cent(novice->past_first_wave, novice->games), 90,
         100},
        {"novice_beats_boss_1_per_cent", per_cent(novice->past_first_boss, novice->games), 50, 100},
        {"novice_easy_median_wave", all[NOVICE_ON_EASY].median_wave, novice->median_wave + 1,
         CAMPAIGN_WAVES},
        {"weakest_build_wins_per_cent", per_cent(least_wins, expert->games), 50, 100},
        {"strongest_build_wins_hard_per_cent", per_cent(most_hard_wins, expert->games), 0, 24},
        {"never_winches_wins_per_cent", per_cent(all[NEVER_WINCHES].won, expert->games), 0, 24},
        {"never_winches_score_per_cent", per_cent(all[NEVER_WINCHES].score, expert->score), 0, 75},
        {"never_skims_score_per_cent", per_cent(all[NEVER_SKIMS].score, expert->score), 0, 75},
        {"never_cures_score_per_cent", per_cent(all[NEVER_CURES].score, expert->score), 0, 75},
        {"least_busy_build_per_cent", least_busy, 60, 100},
        {"ships_lost_to_bosses_per_cent", per_cent(lost_to_bosses, lost), 0, 50},
        {"score_from_tallies_per_cent",
         fmax(per_cent(expert->tally_points, expert->score),
              per_cent(novice->tally_points, novice->score)),
         0, 33},
        {"defeats_by_blight_per_cent", per_cent(overrun, defeats), 10, 50},
        {"minutes_to_win", expert->winning_minutes / fmax(expert->won, 1), 12, 18},
        {"two_seats_more_wins_per_cent",
         per_cent(all[TWO_EXPERTS].won - expert->won, expert->games), -20, 20},
    };
    return print_aims(aims, sizeof aims / sizeof *aims, tsv);
}

static bool balance(int seeds, const char *folder, bool tsv) {
    static trial_result results[MOST_SEEDS];
    summary all[PLAYERS];
    if (!tsv)
        puts("player         level     won  overrun  median  furthest   score  minutes   busy  "
             "ships");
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
    return judge(all, tsv) && fflush(stdout) == 0;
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
