#include "app/hud/advice.h"

#include <stdio.h>

#include "modes/invasion/hint.h"
#include "pilot/hazards.h"

// In free flight, sprinting is told of when the opening advice has gone.
enum { SPRINT_ADVICE_TICKS = 22 * LANDER_TICKS_PER_SECOND };

static const char HOW_TO_SPRINT[] = "To sprint, keep pushing straight ahead, and do not fire.";

static flight_flag flag_on_pad(const play_activity *play, const simulation_status *status) {
    if (assist_is_refuelling(&play->game.assist, status))
        return (flight_flag){"Filling up", false};
    if (!play->state.has_flown || status->course || status->invasion)
        return (flight_flag){0};
    return (flight_flag){status->fuel < LANDER_FULL_TANK * 99 / 100 ? "Refuelling" : "Tank full",
                         false};
}

flight_flag advice_flag(const play_activity *play, const simulation_status *status) {
    const assist_memory *assist = &play->game.assist;
    if (play->state.is_rewinding)
        return (flight_flag){"<< Rewind", false};
    if (status->phase != LANDER_PHASE_FLY || play->state.epilogue > 0 || warning_rock(status))
        return (flight_flag){0};
    if (play_is_hurrying(play))
        return (flight_flag){"Fast forward >>", false};
    if (status->is_parked)
        return flag_on_pad(play, status);
    if (assist->homing)
        return (flight_flag){assist->forced ? "Low fuel: flying home" : "Flying home to land",
                             assist->forced};
    return (flight_flag){0};
}

static const char *step_prompt(const play_activity *play, const simulation_status *status) {
    const challenge_step *step = challenge_next_step(status->course, status->progress);
    const char *prompt = step ? challenge_prompt(status->course, status->progress->step) : "";
    bool is_full = play->game.line.replay.terms.assist == LANDER_ASSIST_FULL;
    if (prompt[0] || !step || !is_full)
        return prompt;
    if (status->progress->ticks == 0)
        return status->course->has_medals ? HOW_TO_SPRINT : NULL;
    bool is_any_spot = step->kind == STEP_LAND && step->radius == 0;
    return is_any_spot && !play->game.assist.homing ? "Press {land} to fly home and land." : NULL;
}

static const char *crash_prompt(const play_activity *play) {
    if (play_kind(play) == GAME_1987 || play_is_lesson(play))
        return NULL;
    return play_course(play) ? "Press {retry} to try again." : "Hold {rewind} to rewind.";
}

static const char *full_assist_prompt(const play_activity *play, const simulation_status *status) {
    if (play_can_hurry(play))
        return play_is_hurrying(play) ? NULL : "Hold {land} to fast-forward.";
    if (!play->game.assist.homing && warning_low_fuel(status))
        return "Press {land} to fly home and refuel.";
    if (!play->state.has_flown)
        return "Steer with {steer}. Shoot the scenery with {fire}. Press {land} to fly home to "
               "refuel.";
    return status->clock < SPRINT_ADVICE_TICKS ? HOW_TO_SPRINT : NULL;
}

static const char *invasion_prompt(const play_activity *play, const simulation_status *status) {
    static const struct {
        const char *plain, *assisted; // the second is for the full assist, if it differs
    } WORDS[HINTS] = {
        [HINT_TAKE_OFF] = {"Rise with {thrust} before you tilt with {steer}.",
                           "Take off with {steer}."},
        [HINT_APPROACH] = {"Fly at the orange sower. If it is out of sight, follow its arrow.",
                           NULL},
        [HINT_SHOOT] = {"Hold {fire}. The gun aims itself at what is in the bracket.", NULL},
        [HINT_CURE] =
            {"Fly over the blight: your exhaust burns it off. At 100% the island is lost.", NULL},
        [HINT_MISSILE] = {"Press {missile} for a homing missile. The pad has more.", NULL},
        [HINT_CLIMB] = {"It is too high for the gun. Climb with {thrust}.", NULL},
        [HINT_BLAST] = {"Press {blast} to blast everything near you.", NULL},
        [HINT_PAD] = {"Land on the pad to repair, refuel and rearm.",
                      "Press {land} to fly home and repair, refuel and rearm."},
        [HINT_SINK] = {"You are too high. Come down.", "You are too high. Sink with {hover}."},
    };
    bool is_full = play->game.line.replay.terms.assist == LANDER_ASSIST_FULL;
    invasion_hint hint = invasion_hint_of(status->invasion);
    if (play->game.assist.homing)
        return NULL;
    if (hint == HINT_NONE && warning_low_fuel(status))
        hint = HINT_PAD;
    return is_full && WORDS[hint].assisted ? WORDS[hint].assisted : WORDS[hint].plain;
}

const char *advice_prompt(const play_activity *play, const simulation_status *status) {
    if (play->state.is_rewinding)
        return NULL;
    if (status->phase == LANDER_PHASE_CRASH)
        return crash_prompt(play);
    if (status->course)
        return step_prompt(play, status);
    if (status->invasion)
        return invasion_prompt(play, status);
    if (play->game.line.replay.terms.assist == LANDER_ASSIST_FULL)
        return full_assist_prompt(play, status);
    if (play->state.has_flown || (play_kind(play) == GAME_1987 && !status->is_parked))
        return NULL;
    return "Rise with {thrust} before you tilt with {steer}. Shoot with {fire}.";
}

void advice_heading(const play_activity *play, char *out, size_t capacity) {
    out[0] = '\0';
    if (play_is_lesson(play))
        snprintf(out, capacity, "Lesson %d: %s", (int)play->origin.builtin + 1,
                 play_course(play)->name);
}
