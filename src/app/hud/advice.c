#include "app/hud/advice.h"

#include <stdio.h>

#include "app/pilot/warnings.h"

flight_flag advice_flag(const play_activity *play, const simulation_status *status) {
    const assist_memory *assist = &play->game.assist;
    if (play->state.is_rewinding)
        return (flight_flag){"<< REWIND", false};
    if (status->phase != LANDER_PHASE_FLY)
        return (flight_flag){0};
    if (warning_rock(status))
        return (flight_flag){"FALLING ROCK", true};
    if (assist->homing && !status->is_parked)
        return (flight_flag){assist->forced ? "LOW FUEL: GOING HOME" : "LANDING", assist->forced};
    if (warning_low_fuel(status))
        return (flight_flag){status->fuel > 0 ? "LOW FUEL" : "NO FUEL", true};
    if (status->is_parked && play->state.has_flown)
        return (flight_flag){
            status->fuel < LANDER_FULL_TANK * 99 / 100 ? "REFUELLING" : "TANK FULL", false};
    return (flight_flag){0};
}

const char *advice_prompt(const play_activity *play, const simulation_status *status) {
    bool is_full = play->game.line.tape.info.assist == LANDER_ASSIST_FULL;
    bool is_1987 = play_kind(play) == GAME_1987;
    if (play->state.is_rewinding)
        return NULL;
    if (status->phase == LANDER_PHASE_CRASH)
        return is_1987 ? NULL : "Hold {rewind} to rewind.";
    if (play_is_lesson(play))
        return lesson_step_of(&play->state.lesson)->text;
    if (is_full && !play->game.assist.homing && warning_low_fuel(status))
        return "Press {land} to fly home and refuel.";
    if (play->state.has_flown || (is_1987 && !status->is_parked))
        return NULL;
    return is_full ? "Steer with {steer}. Shoot the scenery with {fire}. Press {land} to fly home "
                     "to refuel."
                   : "Rise with {thrust} before you tilt with {steer}. Shoot with {fire}.";
}

void advice_heading(const play_activity *play, char *out, size_t capacity) {
    const lesson_progress *progress = &play->state.lesson;
    char tally[32] = "";
    out[0] = '\0';
    if (!play_is_lesson(play))
        return;
    const lesson_step *step = lesson_step_of(progress);
    if (step->goal == GOAL_DESTROY)
        snprintf(tally, sizeof tally, "  (%d of %d)", (int)progress->count, step->amount);
    snprintf(out, capacity, "Lesson %d: %s%s", (int)progress->number + 1,
             LESSONS[progress->number].name, tally);
}

const lander_vec3 *advice_goal(const play_activity *play) {
    const lesson_step *step = play_is_lesson(play) ? lesson_step_of(&play->state.lesson) : NULL;
    return step && step->goal == GOAL_RING ? &step->ring : NULL;
}
