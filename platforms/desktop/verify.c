#include <stdio.h>
#include <stdlib.h>

#include "audit.h"
#include "commands.h"
#include "console.h"

static const char *const VERDICTS[] = {"verified", "partly checked", "unchecked", "differs"};

static unsigned first_doubtful(const audit *found) {
    return found->good_until < found->bad_at ? found->good_until + 1 : found->bad_at;
}

static void print_plain(const char *path, const audit *found) {
    unsigned seconds = found->ticks / (unsigned)found->info.speed;
    printf("%s: %s", path, VERDICTS[found->verdict]);
    if (found->verdict == VERDICT_DIFFERS)
        printf(" in ticks %u to %u", first_doubtful(found), (unsigned)found->bad_at);
    else if (found->verdict == VERDICT_PARTLY_CHECKED)
        printf(", up to tick %u", (unsigned)found->good_until);
    printf("; score %d to %d; %u ticks (%u:%02u:%02u at %d a second); assist %s%s%s; %s\n",
           (int)found->info.start.score, (int)found->final_score, (unsigned)found->ticks,
           seconds / 3600, seconds / 60 % 60, seconds % 60, found->info.speed,
           lander_assist_name(found->info.assist), found->info.rewound ? ", rewound" : "",
           found->info.practice ? ", practice" : "", found->is_over ? "game over" : "unfinished");
}

// A message may quote bytes that are not UTF-8, so there `ascii_only` replaces all that might be.
static void print_string(const char *text, bool ascii_only) {
    putchar('"');
    for (; *text; text++) {
        if ((unsigned char)*text < ' ' || *text == '"' || *text == '\\')
            printf("\\u%04x", *text);
        else
            putchar(ascii_only && (unsigned char)*text > '~' ? '?' : *text);
    }
    putchar('"');
}

static const char *truth(bool value) {
    return value ? "true" : "false";
}

static void print_members(const audit *found) {
    printf(", \"verdict\": \"%s\", \"start_score\": %d, \"final_score\": %d, \"ticks\": %u, "
           "\"checked_ticks\": %u, \"speed\": %d, "
           "\"assist\": \"%s\", \"rewound\": %s, \"practice\": %s, \"game_over\": %s",
           VERDICTS[found->verdict], (int)found->info.start.score, (int)found->final_score,
           (unsigned)found->ticks, (unsigned)found->good_until, found->info.speed,
           lander_assist_name(found->info.assist), truth(found->info.rewound),
           truth(found->info.practice), truth(found->is_over));
    if (found->verdict == VERDICT_DIFFERS)
        printf(", \"differs_from\": %u, \"differs_to\": %u", first_doubtful(found),
               (unsigned)found->bad_at);
}

// `found` is NULL if the file could not be read.
static void print_object(const char *path, const audit *found, const lander_error *error) {
    printf("{\"file\": ");
    print_string(path, false);
    if (found) {
        print_members(found);
    } else {
        printf(", \"verdict\": \"unreadable\", \"line\": %u, \"error\": ", (unsigned)error->line);
        print_string(error->message, true);
    }
    putchar('}');
}

int command_verify(const options *given) {
    bool all_sound = true;
    for (int i = 0; i < given->file_count; i++) {
        const char *path = given->files[i];
        audit found;
        lander_error error;
        bool is_read = audit_file(path, &found, &error) || report_error(path, &error);
        all_sound &= is_read && found.verdict != VERDICT_DIFFERS;
        if (given->json) {
            printf(i == 0 ? "[\n  " : ",\n  ");
            print_object(path, is_read ? &found : NULL, &error);
        } else if (is_read) {
            print_plain(path, &found);
        }
    }
    if (given->json)
        printf("\n]\n");
    return all_sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
