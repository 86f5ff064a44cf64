// Flies each built-in challenge at many paces, prints the best results with the full assist and
// without, and stores a gold and an ace run in the folder that its argument names.
#include <stdio.h>
#include <stdlib.h>

#include "common/files.h"
#include "formats/builtin_challenges.h"
#include "formats/challenge_text.h"
#include "pilot/racer.h"
#include "replay/timeline.h"

enum { EFFORTS = 32 };

static challenge course;
static simulation scratch;

static int32_t value_of(const ghost_run *run) {
    return challenge_value(&course, &run->result);
}

// It has no ticks if no pace wins.
static void fly_best(ghost_run *best, racing_style *style, racing_pace (*pace)(float effort)) {
    static ghost_run trial;
    best->ticks = 0;
    for (int effort = EFFORTS / 4; effort <= EFFORTS; effort++) {
        ghost_fly(&trial, &course, style, pace((float)effort / EFFORTS), &scratch);
        if (trial.result.outcome == OUTCOME_WON &&
            (best->ticks == 0 || !challenge_is_as_good(&course, value_of(best), value_of(&trial))))
            *best = trial;
    }
}

static int put_text(void *text, FILE *file) {
    return file_put(file, ((buffer *)text)->bytes, ((buffer *)text)->size);
}

static bool store(const char *stem, const ghost_run *run, lander_assist assist, medal prize) {
    static game_timeline timeline;
    game_replay replay;
    play_terms terms = {.speed = LANDER_TICKS_PER_SECOND, .assist = assist};
    if (run->ticks == 0 || challenge_medal(&course, value_of(run)) != prize ||
        !replay_create(&replay, setup_challenge(&course), terms))
        return false;
    for (uint32_t tick = 0; tick < run->ticks; tick++)
        replay_add(&replay, run->inputs[tick]);
    timeline_begin(&timeline, replay);
    timeline_seek(&timeline, run->ticks);
    timeline_add_check(&timeline);

    buffer path = {0};
    buffer text = {0};
    buffer_print(&path, "%s.%s.replay", stem, medal_name(prize));
    replay_write(&text, &timeline.replay, true);
    bool is_stored = !path.failed && !text.failed && file_write(path.bytes, put_text, &text) == 0;
    buffer_free(&path);
    buffer_free(&text);
    return is_stored;
}

static bool fly(const builtin_challenge *entry, const char *folder) {
    static ghost_run assisted;
    static ghost_run raw;
    builtin_load(entry, &course);
    fly_best(&assisted, race_assisted, assisted_pace);
    fly_best(&raw, race_raw, raw_pace);
    char assisted_value[VALUE_SIZE];
    char raw_value[VALUE_SIZE];
    char stem[FILENAME_MAX];
    challenge_write_value(assisted_value, course.measure, value_of(&assisted));
    challenge_write_value(raw_value, course.measure, value_of(&raw));
    snprintf(stem, sizeof stem, "%s/%s", folder, entry->key);
    bool is_stored = store(stem, &assisted, LANDER_ASSIST_FULL, MEDAL_GOLD) &&
                     store(stem, &raw, LANDER_ASSIST_OFF, MEDAL_ACE);
    printf("%-17s full %-12s raw %-12s%s\n", entry->key, assisted_value, raw_value,
           is_stored ? "" : " NOT STORED: these must be gold and ace");
    return is_stored;
}

// The modern ship has no assist, so it gets only an ace run.
static bool fly_modern(const builtin_challenge *entry, const char *folder) {
    static ghost_run run;
    char stem[FILENAME_MAX];
    builtin_load(entry, &course);
    ghost_fly_modern(&run, &course, (modern_pilot){.style = style_of_effort(1)}, &scratch);
    snprintf(stem, sizeof stem, "%s/%s", folder, entry->key);
    bool is_stored = store(stem, &run, LANDER_ASSIST_OFF, MEDAL_ACE);
    printf("%-17s %.2f s%s\n", entry->key, (double)value_of(&run) / HUNDREDTHS,
           is_stored ? "" : " NOT STORED: this must be an ace");
    return is_stored;
}

int main(int argc, char **argv) {
    bool is_sound = argc == 2;
    for (int i = BUILTIN_LESSONS; argc == 2 && i < BUILTIN_COUNT; i++)
        is_sound &= (i < BUILTIN_1987 ? fly_modern : fly)(&BUILTINS[i], argv[1]);
    return is_sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
