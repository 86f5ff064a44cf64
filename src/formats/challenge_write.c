#include "formats/challenge_write.h"

#include <inttypes.h>
#include <lander/replay.h>
#include <stdio.h>

#include "formats/challenge_read.h"

// A space, and a number with no more decimal places than it needs. printf would follow the locale.
static void write_thousandths(buffer *out, int64_t thousandths) {
    int64_t size = thousandths < 0 ? -thousandths : thousandths;
    buffer_print(out, " %s%ld", thousandths < 0 ? "-" : "", (long)(size / 1000));
    if (size % 1000 != 0)
        buffer_print(out, ".");
    for (int64_t rest = size % 1000; rest != 0; rest = rest % 100 * 10)
        buffer_print(out, "%d", (int)(rest / 100));
}

static void write_length(buffer *out, fixed length) {
    write_thousandths(out, ((int64_t)length * 1000 + TILE / 2) >> TILE_BITS);
}

static void write_hundredths(buffer *out, int32_t hundredths) {
    write_thousandths(out, (int64_t)hundredths * 10);
}

static void write_step(buffer *out, const challenge_step *step) {
    bool is_sphere = step->kind == STEP_GATE || step->kind == STEP_HOLD || step->kind == STEP_STOP;
    if (step->radius > 0 || step->kind == STEP_TARGET) {
        write_length(out, step->x);
        write_length(out, step->z);
    }
    if (is_sphere)
        write_length(out, step->height);
    if (step->kind == STEP_HOLD || step->kind == STEP_SURVIVE)
        write_hundredths(out, step->amount);
    if (step->kind == STEP_DESTROY || step->kind == STEP_POINTS)
        buffer_print(out, " %" PRId32, step->amount);
    if (step->radius > 0 && step->radius != USUAL_RADIUS)
        write_length(out, step->radius);
}

static void write_text(buffer *out, const char *prefix, const char *keyword, const char *text) {
    if (text[0])
        buffer_print(out, "%s%s %s\n", prefix, keyword, text);
}

static void write_steps(buffer *out, const challenge *course, const char *prefix) {
    for (int32_t i = 0; i < course->step_count; i++) {
        const challenge_step *step = &course->steps[i];
        if (step->ceiling != (i == 0 ? 0 : step[-1].ceiling)) {
            buffer_print(out, "%sceiling%s", prefix, step->ceiling == 0 ? " off" : "");
            if (step->ceiling != 0)
                write_length(out, step->ceiling);
            buffer_print(out, "\n");
        }
        write_text(out, prefix, "prompt", challenge_prompt(course, i));
        buffer_print(out, "%s%s", prefix, step_keyword(step->kind));
        write_step(out, step);
        buffer_print(out, "\n");
    }
}

static void write_medals(buffer *out, const challenge *course, const char *prefix) {
    buffer_print(out, "%smedals", prefix);
    for (int i = 0; i < MEDALS; i++)
        write_thousandths(out, (int64_t)course->medals[i] *
                                   (course->measure == MEASURE_SCORE ? 1000 : 10));
    buffer_print(out, "\n");
}

void challenge_write_lines(buffer *out, const challenge *course, const char *prefix) {
    write_text(out, prefix, "name", course->name);
    write_text(out, prefix, "about", course->about);
    write_text(out, prefix, "assist",
               course->asks_assist ? lander_assist_name(course->assist) : "");
    buffer_print(out, "%sseed %08" PRIx32 " %08" PRIx32 "\n%sscore %" PRId32 "\n%slimit", prefix,
                 course->start.seed.a, course->start.seed.b, prefix, course->start.score, prefix);
    write_hundredths(out, course->limit);
    buffer_print(out, "\n");
    write_steps(out, course, prefix);
    write_text(out, prefix, "measure", measure_keyword(course->measure));
    if (course->has_medals)
        write_medals(out, course, prefix);
}

void challenge_write(buffer *out, const challenge *course) {
    buffer_print(out, "lander-challenge 1\n");
    challenge_write_lines(out, course, "");
}

void challenge_write_value(char out[VALUE_SIZE], challenge_measure measure, int32_t value) {
    if (measure == MEASURE_SCORE)
        snprintf(out, VALUE_SIZE, "%" PRId32 " points", value);
    else
        snprintf(out, VALUE_SIZE, "%" PRId32 ".%02" PRId32 "%s", value / HUNDREDTHS,
                 value % HUNDREDTHS, measure == MEASURE_TIME ? " s" : "% fuel");
}

const char *outcome_keyword(challenge_outcome outcome) {
    if (outcome == OUTCOME_UNFINISHED)
        return "unfinished";
    return outcome == OUTCOME_WON ? "won" : "lost";
}

void challenge_write_result(char out[VALUE_SIZE], const challenge *course,
                            const challenge_progress *progress) {
    challenge_write_value(out, course->measure, challenge_value(course, progress));
}
