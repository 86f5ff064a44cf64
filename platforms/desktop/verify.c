#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "commands.h"
#include "common/game_files.h"
#include "console.h"
#include "formats/builtin_challenges.h"
#include "formats/challenge_text.h"
#include "modes/challenge/challenge.h"
#include "modes/challenge/daily.h"
#include "modes/setup.h"
#include "replay/timeline.h"

static const char *const VERDICTS[] = {[VERDICT_VERIFIED] = "verified",
                                       [VERDICT_PARTLY_CHECKED] = "partly checked",
                                       [VERDICT_UNCHECKED] = "unchecked",
                                       [VERDICT_DIFFERS] = "differs"};

typedef struct {
    game_replay replay;
    replay_verifier verifier;
    verdict verdict;
    simulation_status end;
} audit;

// The whole file is read before any tick is run, so that a bad one is refused at once.
static bool audit_file(const char *path, audit *found, lander_error *error) {
    if (!replay_file_load(path, &found->replay, error))
        return false;
    report_flaws(NULL, path, review_replay(&found->replay));
    found->verdict = verifier_run(&found->verifier, &found->replay);
    found->end = simulation_status_of(&found->verifier.now);
    return true;
}

static bool is_over(const audit *found) {
    return found->end.phase == LANDER_PHASE_OVER;
}

// By the player, with a result that is the last thing in the replay.
static bool was_ended(const audit *found) {
    placed_check last = replay_last_check(&found->replay);
    bool has_outcome = found->end.progress && found->end.outcome != LANDER_UNFINISHED;
    return !is_over(found) && !has_outcome && last.check.is_result &&
           last.after == found->replay.ticks;
}

static const char *outcome_of(const audit *found) {
    if (found->end.progress)
        return outcome_keyword(found->end.progress->outcome);
    if (found->end.invasion && found->end.invasion->is_won)
        return "won";
    return is_over(found) ? "lost" : "unfinished";
}

// NULL for none. A file that has been changed earns nothing.
static const char *medal_of(const audit *found) {
    if (found->verdict == VERDICT_DIFFERS)
        return NULL;
    return medal_name(challenge_award(found->end.course, found->end.progress, found->replay.terms));
}

// Whether it is the game's own course of that name, with the same steps and the same medals.
static bool is_built_in(const challenge *course) {
    static challenge real;
    const builtin_challenge *builtin = builtin_of(course);
    int32_t day;
    if (builtin)
        builtin_load(builtin, &real);
    else if (challenge_is_daily(course, &day))
        (course->ship == SHIP_MODERN ? challenge_daily : challenge_daily_1987)(&real, day);
    else
        return false;
    return strcmp(real.name, course->name) == 0 && real.has_medals == course->has_medals &&
           memcmp(real.medals, course->medals, sizeof real.medals) == 0;
}

static void print_plain_challenge(const audit *found) {
    static const char *const CAUSES[] = {[OUTCOME_UNFINISHED] = "",
                                         [OUTCOME_WON] = "",
                                         [OUTCOME_CRASHED] = " by a crash",
                                         [OUTCOME_OUT_OF_TIME] = " to the limit",
                                         [OUTCOME_TOO_HIGH] = " by flying too high"};
    const challenge *course = found->end.course;
    const challenge_progress *progress = found->end.progress;
    char value[VALUE_SIZE];
    challenge_write_value(value, MEASURE_TIME, progress->time);
    printf("%s: challenge \"%s\"%s %s%s at %s", is_built_in(course) ? "built in" : "not built in",
           course->name, found->end.friend ? " for two" : "", outcome_of(found),
           CAUSES[progress->outcome], value);
    challenge_write_result(value, course, progress);
    if (course->measure != MEASURE_TIME)
        printf(" with %s", value);
    printf(", %s medal\n", medal_of(found) ? medal_of(found) : "no");
}

static void print_plain_invasion(const audit *found) {
    game_setup setup = found->replay.setup;
    printf("Invasion%s on %s", setup.seats > 1 ? " for two" : "",
           difficulty_name(setup.invasion.difficulty));
    if (setup.invasion.island > 0)
        printf(" from island %d", (int)setup.invasion.island + 1);
    printf(", %s, in wave %d\n",
           was_ended(found) && found->end.outcome != LANDER_WON ? "ended by the player"
                                                                : outcome_of(found),
           (int)found->end.wave);
}

static void print_plain(const char *path, const audit *found) {
    const play_terms *terms = &found->replay.terms;
    unsigned seconds = found->replay.ticks / (unsigned)terms->speed;
    const char *otherwise = was_ended(found) ? "ended by the player" : "unfinished";
    printf("%s: %s", path, VERDICTS[found->verdict]);
    if (found->verifier.is_cut_short)
        printf(", since it is cut short");
    else if (found->verdict == VERDICT_DIFFERS)
        printf(" in ticks %u to %u", (unsigned)verifier_first_doubtful(&found->verifier),
               (unsigned)found->verifier.bad_at);
    else if (found->verdict == VERDICT_PARTLY_CHECKED)
        printf(", up to tick %u", (unsigned)found->verifier.good_until);
    printf("; score %d to %d; %u ticks (%u:%02u:%02u at %d a second); assist %s%s%s (speed, assist "
           "and rewinding as claimed, not proved); ",
           (int)found->replay.setup.score, (int)found->end.score, (unsigned)found->replay.ticks,
           seconds / 3600, seconds / 60 % 60, seconds % 60, terms->speed,
           lander_assist_name(terms->assist), terms->rewound ? ", rewound" : "",
           terms->practice ? ", practice" : "");
    if (found->end.course)
        print_plain_challenge(found);
    else if (found->replay.setup.mode == MODE_INVASION)
        print_plain_invasion(found);
    else
        puts(is_over(found) ? "game over" : otherwise);
}

// JSON is UTF-8, which a file's name need not be.
static void print_string(const char *text) {
    enum { REPLACEMENT = 0xFFFD };
    putchar('"');
    for (slice rest = slice_of(text); rest.size > 0; text = rest.start) {
        int32_t code = utf8_take(&rest);
        if (utf8_is_control(code) || code == '"' || code == '\\')
            printf("\\u%04x", code == NOT_UTF8 ? REPLACEMENT : (unsigned)code);
        else
            fwrite(text, 1, (size_t)(rest.start - text), stdout);
    }
    putchar('"');
}

static const char *truth(bool value) {
    return value ? "true" : "false";
}

static void print_challenge_members(const audit *found) {
    const challenge *course = found->end.course;
    int time = found->end.progress->time;
    int value = challenge_value(course, found->end.progress);
    printf(", \"name\": ");
    print_string(course->name);
    printf(", \"built_in\": %s, \"identity\": \"%08x\"", truth(is_built_in(course)),
           (unsigned)record_identity(course, found->replay.setup.seats));
    printf(", \"seats\": %d", (int)found->replay.setup.seats);
    printf(", \"seconds\": %d.%02d, \"measure\": \"%s\"", time / HUNDREDTHS, time % HUNDREDTHS,
           measure_keyword(course->measure));
    if (course->measure == MEASURE_SCORE)
        printf(", \"value\": %d", value);
    else
        printf(", \"value\": %d.%02d", value / HUNDREDTHS, value % HUNDREDTHS);
    if (medal_of(found))
        printf(", \"medal\": \"%s\"", medal_of(found));
    else
        printf(", \"medal\": null");
}

static void print_invasion_members(const audit *found) {
    game_setup setup = found->replay.setup;
    printf(", \"wave\": %d, \"difficulty\": \"%s\", \"first_island\": %d, \"rules\": %d, "
           "\"seats\": %d",
           (int)found->end.wave, difficulty_name(setup.invasion.difficulty),
           (int)setup.invasion.island + 1, (int)setup.rules, (int)setup.seats);
}

static void print_members(const audit *found) {
    printf(", \"verdict\": \"%s\", \"start_score\": %d, \"final_score\": %d, \"ticks\": %u, "
           "\"checked_ticks\": %u, \"speed\": %d, "
           "\"assist\": \"%s\", \"rewound\": %s, \"practice\": %s, \"game_over\": %s",
           VERDICTS[found->verdict], (int)found->replay.setup.score, (int)found->end.score,
           (unsigned)found->replay.ticks, (unsigned)found->verifier.good_until,
           found->replay.terms.speed, lander_assist_name(found->replay.terms.assist),
           truth(found->replay.terms.rewound), truth(found->replay.terms.practice),
           truth(is_over(found)));
    printf(", \"ended\": %s, \"claimed\": [\"speed\", \"assist\", \"rewound\", \"practice\"]",
           truth(was_ended(found)));
    printf(", \"mode\": \"%s\", \"outcome\": \"%s\"", MODE_RULES[found->replay.setup.mode]->name,
           outcome_of(found));
    if (found->end.course)
        print_challenge_members(found);
    if (found->replay.setup.mode == MODE_INVASION)
        print_invasion_members(found);
    if (found->verdict == VERDICT_DIFFERS)
        printf(", \"differs_from\": %u, \"differs_to\": %u",
               (unsigned)verifier_first_doubtful(&found->verifier),
               (unsigned)found->verifier.bad_at);
    if (found->verifier.is_cut_short)
        printf(", \"cut_short\": true");
}

// `found` is NULL if the file could not be read.
static void print_object(const char *path, const audit *found, const lander_error *error) {
    printf("{\"file\": ");
    print_string(path);
    if (found) {
        print_members(found);
    } else {
        printf(", \"verdict\": \"unreadable\", \"line\": %u, \"error\": ", (unsigned)error->line);
        print_string(error->message);
    }
    putchar('}');
}

int command_verify(const options *given) {
    bool all_sound = true;
    for (int i = 0; i < given->file_count; i++) {
        const char *path = given->files[i];
        static audit found;
        lander_error error;
        bool is_read = audit_file(path, &found, &error) || report_error(NULL, path, &error);
        all_sound &= is_read && found.verdict != VERDICT_DIFFERS;
        if (given->json) {
            printf(i == 0 ? "[\n  " : ",\n  ");
            print_object(path, is_read ? &found : NULL, &error);
        } else if (is_read) {
            print_plain(path, &found);
        }
        replay_free(&found.replay);
    }
    if (given->json)
        printf("\n]\n");
    return all_sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
