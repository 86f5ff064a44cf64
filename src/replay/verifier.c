#include "replay/verifier.h"

static bool is_check_due(const replay_verifier *verifier, const game_replay *replay) {
    return !verifier->differs && verifier->next_check < replay_check_count(replay) &&
           replay_check(replay, verifier->next_check).after == verifier->tick;
}

static void compare(replay_verifier *verifier, const game_replay *replay) {
    if (!is_check_due(verifier, replay))
        return;
    uint32_t checksum = simulation_checksum(&verifier->now);
    int32_t score = simulation_status_of(&verifier->now).score;
    while (is_check_due(verifier, replay)) {
        lander_check check = replay_check(replay, verifier->next_check++).check;
        verifier->differs = check.tick != verifier->tick || check.checksum != checksum ||
                            (check.is_result && check.score != score);
    }
    *(verifier->differs ? &verifier->bad_at : &verifier->good_until) = verifier->tick;
}

void verifier_begin(replay_verifier *verifier, const game_replay *replay) {
    simulation_start(&verifier->now, replay->setup);
    verifier->tick = verifier->good_until = verifier->bad_at = 0;
    verifier->next_check = 0;
    verifier->differs = false;
    compare(verifier, replay);
}

bool verifier_step(replay_verifier *verifier, const game_replay *replay) {
    if (verifier->tick == replay->ticks)
        return false;
    simulation_tick(&verifier->now, replay_input(replay, verifier->tick++));
    compare(verifier, replay);
    return true;
}

verdict verifier_run(replay_verifier *verifier, const game_replay *replay) {
    verifier_begin(verifier, replay);
    while (verifier_step(verifier, replay))
        ;
    if (verifier->differs)
        return VERDICT_DIFFERS;
    if (replay_check_count(replay) == 0)
        return VERDICT_UNCHECKED;
    return verifier->good_until == replay->ticks ? VERDICT_VERIFIED : VERDICT_PARTLY_CHECKED;
}

uint32_t verifier_first_doubtful(const replay_verifier *verifier) {
    return verifier->good_until < verifier->bad_at ? verifier->good_until + 1 : verifier->bad_at;
}

lander_error verifier_complaint(const replay_verifier *verifier, const game_replay *replay) {
    unsigned tick = verifier_first_doubtful(verifier);
    unsigned seconds = tick / (unsigned)replay->terms.speed;
    lander_error error;
    error_at(&error, 0,
             "differs from the game that was recorded, from tick %u (%u:%02u) on; the file has "
             "been changed or damaged",
             tick, seconds / 60, seconds % 60);
    return error;
}
