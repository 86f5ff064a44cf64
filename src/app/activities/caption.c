#include "app/activities/caption.h"

#include "formats/challenge_write.h"

void caption_write(const activities *all, buffer *out) {
    const play_activity *play = &all->play;
    simulation_status end = simulation_status_of(&play->game.line.now);
    if (all->current != ACTIVITY_PLAY || !end.course || end.progress->outcome != OUTCOME_WON)
        return;
    lander_replay_info info = play->game.line.tape.info;
    medal prize = challenge_award(end.course, end.progress, info);
    char value[VALUE_SIZE];
    challenge_write_result(value, end.course, end.progress);
    buffer_print(out, "Lander, %s: %s", end.course->name[0] ? end.course->name : "a challenge",
                 value);
    if (prize != MEDAL_NONE)
        buffer_print(out, ", %s", medal_name(prize));
    buffer_print(out, " (assist %s%s)", lander_assist_name(info.assist),
                 run_is_fair(info) ? "" : ", rewound or slowed");
    int streak = record_store_streak(&all->services.kept->records);
    if (play->origin.day != NOT_DAILY && play_counts_for_streak(play) && streak > 1)
        buffer_print(out, ", %d days in a row", streak);
}
