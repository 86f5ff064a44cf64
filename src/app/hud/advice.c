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

static const char *step_prompt(const simulation_status *status) {
    const char *prompt = challenge_next_step(status->course, status->progress)
                             ? challenge_prompt(status->course, status->progress->step)
                             : "";
    return prompt[0] ? prompt : NULL;
}

const char *advice_prompt(const play_activity *play, const simulation_status *status) {
    bool is_full = play->game.line.tape.info.assist == LANDER_ASSIST_FULL;
    bool is_1987 = play_kind(play) == GAME_1987;
    if (play->state.is_rewinding)
        return NULL;
    if (status->phase == LANDER_PHASE_CRASH)
        return is_1987 ? NULL : "Hold {rewind} to rewind.";
    if (status->course)
        return step_prompt(status);
    if (is_full && !play->game.assist.homing && warning_low_fuel(status))
        return "Press {land} to fly home and refuel.";
    if (play->state.has_flown || (is_1987 && !status->is_parked))
        return NULL;
    return is_full ? "Steer with {steer}. Shoot the scenery with {fire}. Press {land} to fly home "
                     "to refuel."
                   : "Rise with {thrust} before you tilt with {steer}. Shoot with {fire}.";
}

void advice_heading(const play_activity *play, char *out, size_t capacity) {
    out[0] = '\0';
    if (play_is_lesson(play))
        snprintf(out, capacity, "Lesson %d: %s", (int)play->origin.builtin + 1,
                 play_course(play)->name);
}
