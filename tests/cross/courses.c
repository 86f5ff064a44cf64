// Prints all about challenges that must be the same on every platform: a year of daily courses,
// runs of some of them, and a ghost of each built-in challenge.
#include <stdio.h>

#include "formats/builtin_challenges.h"
#include "formats/challenge_text.h"
#include "modes/challenge/daily.h"
#include "pilot/racer.h"

enum { NEW_YEAR_2027 = 20819, DAYS = 366, DAYS_BETWEEN_RUNS = 13 };

static challenge course;
static simulation sim;
static ghost_run run;

static void print_run(racing_style *style, racing_pace pace) {
    if (course.ship == SHIP_MODERN)
        ghost_fly_modern(&run, &course, (modern_pilot){.style = style_of_effort(1)}, &sim);
    else
        ghost_fly(&run, &course, style, pace, &sim);
    printf("%s: %s, %ld in %lu ticks, checksum %08lx\n", course.name,
           outcome_keyword(run.result.outcome), (long)challenge_value(&course, &run.result),
           (unsigned long)run.ticks, (unsigned long)simulation_checksum(&sim));
}

int main(void) {
    for (int32_t day = 0; day < DAYS; day++) {
        buffer text = {0};
        challenge_daily(&course, NEW_YEAR_2027 + day);
        challenge_write(&text, &course);
        fputs(text.bytes, stdout);
        buffer_free(&text);
        if (day % DAYS_BETWEEN_RUNS == 0)
            print_run(race_assisted, assisted_pace(0.45F));
    }
    for (int i = 0; i < BUILTIN_COUNT; i++) {
        builtin_load(&BUILTINS[i], &course);
        print_run(race_raw, raw_pace(0.5F));
    }
    return 0;
}
