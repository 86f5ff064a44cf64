#include "replay/recorder.h"

#include "formats/challenge_write.h"
#include "formats/replay_write.h"

// No rule depends on which item of the title began a game, so a comment states it, and the replay
// stays one that every release can read.
#define KIND_COMMENT "# game"

void recorder_add_check(timeline *line) {
    size_t count = tape_check_count(&line->tape);
    if (count > 0 && tape_check(&line->tape, count - 1).after > line->tick)
        return;
    // A check that was read from a file lacks the score, which a result needs.
    if (count > 0 && tape_check(&line->tape, count - 1).after == line->tick)
        buffer_cut(&line->tape.checks, (count - 1) * sizeof(placed_check));
    lander_check check = {.tick = line->tick,
                          .checksum = simulation_checksum(&line->now),
                          .score = simulation_status_of(&line->now).score};
    tape_add_check(&line->tape, (placed_check){line->tick, check});
}

static void write_inputs(buffer *out, const tape *replay, uint32_t tick, uint32_t end) {
    while (tick < end) {
        lander_input input = tape_input(replay, tick);
        uint32_t run = 1;
        while (tick + run < end && input_pack(tape_input(replay, tick + run)) == input_pack(input))
            run++;
        char line[LANDER_LINE_SIZE];
        buffer_add(out, line, replay_write_input(line, input, run, tape_buttons(replay)));
        tick += run;
    }
}

void recorder_write_after(buffer *out, const tape *replay, uint32_t tick, bool is_finished) {
    size_t count = tape_check_count(replay);
    size_t first = is_finished && count > 0 ? count - 1 : count;
    while (first > 0 && tape_check(replay, first - 1).after > tick)
        first--;
    for (size_t i = first; i < count; i++) {
        placed_check next = tape_check(replay, i);
        next.check.is_result = is_finished && i == count - 1;
        write_inputs(out, replay, tick, next.after);
        char line[LANDER_LINE_SIZE];
        buffer_add(out, line, lander_replay_write_check(line, next.check));
        tick = next.after;
    }
}

static void write_head(buffer *out, const tape *replay) {
    char head[LANDER_LINE_SIZE];
    if (replay->is_invasion) {
        buffer_add(out, head, replay_write_invasion(head, replay->setup, replay->info));
        return;
    }
    buffer_add(out, head, replay_write_info(head, replay->course ? 2 : 1, replay->info));
    if (replay->course) {
        buffer_print(out, "mode challenge\n");
        challenge_write_lines(out, replay->course, "challenge ");
    } else {
        buffer_print(out, KIND_COMMENT ": %s\n", replay->is_1987 ? "1987" : "free flight");
    }
}

void recorder_write_whole(buffer *out, const tape *replay, bool is_finished) {
    write_head(out, replay);
    recorder_write_after(out, replay, 0, is_finished);
}

bool recorder_states_1987(slice text, lander_replay_info info) {
    while (text.size > 0) {
        slice line = slice_take_line(&text);
        slice fields = line;
        if (slice_match(slice_take_field(&fields), "mode"))
            return false;
        if (slice_match(slice_take(&line, ':'), KIND_COMMENT))
            return slice_match(line, "1987");
    }
    // Release 1.0 states nothing, but gave this seed to no other game that counts.
    lander_random original = lander_original_start().seed;
    return !info.practice && info.start.seed.a == original.a && info.start.seed.b == original.b;
}
