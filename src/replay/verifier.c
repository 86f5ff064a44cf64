#include "replay/verifier.h"

static bool is_check_due(const verifier *checker, const tape *replay) {
    return !checker->differs && checker->next_check < tape_check_count(replay) &&
           tape_check(replay, checker->next_check).after == checker->tick;
}

static void compare(verifier *checker, const tape *replay) {
    if (!is_check_due(checker, replay))
        return;
    uint32_t checksum = simulation_checksum(&checker->now);
    int32_t score = simulation_status_of(&checker->now).score;
    while (is_check_due(checker, replay)) {
        lander_check check = tape_check(replay, checker->next_check++).check;
        checker->differs = check.tick != checker->tick || check.checksum != checksum ||
                           (check.is_result && check.score != score);
    }
    *(checker->differs ? &checker->bad_at : &checker->good_until) = checker->tick;
}

void verifier_begin(verifier *checker, const tape *replay) {
    tape_start(replay, &checker->now);
    checker->tick = checker->good_until = checker->bad_at = 0;
    checker->next_check = 0;
    checker->differs = false;
    compare(checker, replay);
}

bool verifier_step(verifier *checker, const tape *replay) {
    if (checker->tick == replay->ticks)
        return false;
    simulation_tick(&checker->now, tape_input(replay, checker->tick++));
    compare(checker, replay);
    return true;
}

verdict verifier_run(verifier *checker, const tape *replay) {
    verifier_begin(checker, replay);
    while (verifier_step(checker, replay))
        ;
    if (checker->differs)
        return VERDICT_DIFFERS;
    if (tape_check_count(replay) == 0)
        return VERDICT_UNCHECKED;
    return checker->good_until == replay->ticks ? VERDICT_VERIFIED : VERDICT_PARTLY_CHECKED;
}

uint32_t verifier_first_doubtful(const verifier *checker) {
    return checker->good_until < checker->bad_at ? checker->good_until + 1 : checker->bad_at;
}

lander_error verifier_complaint(const verifier *checker, const tape *replay) {
    unsigned tick = verifier_first_doubtful(checker);
    unsigned seconds = tick / (unsigned)replay->info.speed;
    lander_error error;
    error_at(&error, 0,
             "differs from the game that was recorded, from tick %u (%u:%02u) on; the file has "
             "been changed or damaged",
             tick, seconds / 60, seconds % 60);
    return error;
}
