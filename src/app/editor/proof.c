#include "app/editor/proof.h"

#include <stdlib.h>

#include "store/autosave.h"

static void discard(game_timeline *flown) {
    if (flown)
        timeline_free(flown);
    free(flown);
}

// Flies a run's inputs on a course. It has a check only at its end, which keeps a link short. NULL
// if it does not win, or memory has run out.
static game_timeline *fly_again(const game_replay *run, const challenge *course) {
    game_timeline *flown = calloc(1, sizeof *flown);
    game_replay copy = {0};
    game_setup setup = setup_challenge(course);
    setup.seats = run->setup.seats;
    if (flown && replay_create(&copy, setup, run->terms) && replay_extend(&copy, run, run->ticks)) {
        timeline_begin(flown, replay_take(&copy));
        while (flown->tick < run->ticks)
            timeline_step(flown);
        timeline_add_check(flown);
        if (simulation_status_of(&flown->now).outcome == LANDER_WON)
            return flown;
    }
    replay_free(&copy);
    discard(flown);
    return NULL;
}

bool proof_holds(const course_proof *proof, const challenge *course) {
    return proof->run.ticks > 0 && proof->identity == challenge_identity(course);
}

void proof_take(course_proof *proof, const game_replay *run, int32_t time) {
    proof_free(proof);
    proof->identity = challenge_identity(run->setup.course);
    proof->time = time;
    if (!replay_copy(&proof->run, run, run->ticks))
        proof_free(proof);
}

void proof_read(course_proof *proof, const buffer *text) {
    game_replay run = {0};
    bool is_sound = replay_read(&run, text->bytes, text->size, &(fault){0}) && run.setup.course;
    game_timeline *flown = is_sound ? fly_again(&run, run.setup.course) : NULL;
    proof_free(proof);
    if (flown)
        proof_take(proof, &run, simulation_status_of(&flown->now).progress->time);
    discard(flown);
    replay_free(&run);
}

bool proof_write(const course_proof *proof, const challenge *course, buffer *out) {
    game_timeline *flown = fly_again(&proof->run, course);
    bool is_flown = flown != NULL;
    if (is_flown)
        replay_write(out, &flown->replay, true);
    discard(flown);
    return is_flown && !out->failed;
}

void proof_enter(const course_proof *proof, const challenge *course, player_store *store) {
    game_timeline *flown = fly_again(&proof->run, course);
    game_autosave autosave = {0};
    if (!flown)
        return;
    autosave_begin(&autosave, store);
    autosave_save(&autosave, flown, true);
    autosave_end(&autosave);
    discard(flown);
}

void proof_free(course_proof *proof) {
    replay_free(&proof->run);
    *proof = (course_proof){0};
}
