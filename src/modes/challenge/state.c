// Replays hold checksums of these bytes and snapshots hold the bytes, so they must never change.
#include "modes/challenge/state.h"

enum { MOST_TICKS = LONGEST_LIMIT / HUNDREDTHS * LANDER_TICKS_PER_SECOND, MOST_COUNTED = 1 << 24 };

static const int32_t STEP_KINDS[] = {STEP_GATE,   STEP_HOLD,    STEP_STOP,   STEP_LAND,
                                     STEP_TARGET, STEP_DESTROY, STEP_POINTS, STEP_SURVIVE};
static const int32_t MEASURES[] = {MEASURE_TIME, MEASURE_FUEL, MEASURE_SCORE};
static const int32_t OUTCOMES[] = {OUTCOME_UNFINISHED, OUTCOME_WON, OUTCOME_CRASHED,
                                   OUTCOME_OUT_OF_TIME, OUTCOME_TOO_HIGH};
static const int32_t ASSISTS[] = {LANDER_ASSIST_OFF, LANDER_ASSIST_STEADY, LANDER_ASSIST_FULL};

static void transfer_rules(transfer *stream, challenge *course) {
    TRANSFER_ANY(stream, course->start.seed);
    TRANSFER_ANY(stream, course->start.score);
    TRANSFER_WITHIN(stream, course->limit, 1, LONGEST_LIMIT);
    TRANSFER_CHOICE(stream, challenge_measure, course->measure, MEASURES);
    TRANSFER_WITHIN(stream, course->step_count, 1, MAX_STEPS);
    for (challenge_step *step = course->steps; step < course->steps + course->step_count; step++) {
        TRANSFER_CHOICE(stream, step_kind, step->kind, STEP_KINDS);
        TRANSFER_ANY(stream, step->x);
        TRANSFER_ANY(stream, step->z);
        TRANSFER_WITHIN(stream, step->height, 0, LONGEST_LENGTH);
        TRANSFER_WITHIN(stream, step->radius, 0, LONGEST_LENGTH);
        TRANSFER_ANY(stream, step->amount);
        TRANSFER_WITHIN(stream, step->ceiling, 0, LONGEST_LENGTH);
    }
}

static void transfer_run(transfer *stream, challenge *course, challenge_progress *progress) {
    transfer_rules(stream, course);
    TRANSFER_NARROW(stream, bool, course->has_medals, 0, 1);
    TRANSFER_ANY(stream, course->medals);
    TRANSFER_CHOICE(stream, challenge_outcome, progress->outcome, OUTCOMES);
    TRANSFER_WITHIN(stream, progress->ticks, 0, MOST_TICKS);
    TRANSFER_WITHIN(stream, progress->time, 0, course->limit);
    TRANSFER_WITHIN(stream, progress->fuel, 0, MOST_COUNTED);
    TRANSFER_ANY(stream, progress->score);
    bool is_won = progress->outcome == OUTCOME_WON;
    TRANSFER_WITHIN(stream, progress->step, is_won ? course->step_count : 0,
                    course->step_count - !is_won);
    TRANSFER_WITHIN(stream, progress->tally, 0, MOST_COUNTED);
    TRANSFER_WITHIN(stream, progress->too_high, 0, CEILING_GRACE + 1);
    TRANSFER_FLAG(stream, progress->has_flown);
    TRANSFER_FLAG(stream, progress->is_news);
    for (int32_t i = 0; i < progress->step; i++)
        TRANSFER_WITHIN(stream, progress->splits[i], 0, course->limit);
}

static void transfer_text(transfer *stream, char *text, size_t size) {
    transfer_bytes(stream, text, size);
    stream->out_of_range |= text[size - 1] != '\0';
}

void challenge_transfer(transfer *stream, challenge *course, challenge_progress *progress) {
    transfer_run(stream, course, progress);
    TRANSFER_NARROW(stream, bool, course->asks_assist, 0, 1);
    TRANSFER_CHOICE(stream, lander_assist, course->assist, ASSISTS);
    for (int32_t i = 0; i < course->step_count; i++)
        TRANSFER_WITHIN(stream, course->steps[i].prompt, 0, PROMPTS_SIZE - 1);
    transfer_text(stream, course->name, sizeof course->name);
    transfer_text(stream, course->about, sizeof course->about);
    transfer_text(stream, course->prompts, sizeof course->prompts);
}

uint32_t challenge_checksum(uint32_t crc, const challenge *course,
                            const challenge_progress *progress) {
    transfer_run(&(transfer){.crc = &crc}, (challenge *)course, (challenge_progress *)progress);
    return crc;
}

uint32_t challenge_identity(const challenge *course) {
    uint32_t crc = 0;
    transfer_rules(&(transfer){.crc = &crc}, (challenge *)course);
    return crc;
}
