#include "app/play/recorder.h"

#include <string.h>

typedef struct {
    uint32_t tick;
    size_t offset;
} stretch_end;

static stretch_end last_end(const recorder *record) {
    stretch_end end = {0};
    if (record->stretches.size > 0)
        memcpy(&end, record->stretches.bytes + record->stretches.size - sizeof end, sizeof end);
    return end;
}

static void end_stretch(recorder *record, uint32_t tick) {
    stretch_end end = {tick, record->text.size};
    buffer_add(&record->stretches, &end, sizeof end);
    record->text.failed |= record->stretches.failed;
}

static bool same_input(lander_input a, lander_input b) {
    return a.x == b.x && a.y == b.y && a.buttons == b.buttons;
}

static void write_inputs(recorder *record, const tape *from, uint32_t tick, uint32_t end) {
    while (tick < end) {
        lander_input input = tape_input(from, tick);
        uint32_t run = 1;
        while (tick + run < end && same_input(tape_input(from, tick + run), input))
            run++;
        char line[LANDER_LINE_SIZE];
        buffer_add(&record->text, line, lander_replay_write_input(line, input, run));
        tick += run;
    }
}

void recorder_catch_up(recorder *record, const timeline *line) {
    char text[LANDER_LINE_SIZE];
    lander_replay_info info = line->tape.info;
    if (record->text.size == 0) {
        info.rewound = false; // said below, where it can be appended
        buffer_add(&record->text, text, lander_replay_write_info(text, info));
        end_stretch(record, 0);
    }
    if (line->tape.info.rewound && record->rewound_line == 0) {
        buffer_print(&record->text, "rewound\n");
        record->rewound_line = record->text.size;
    }
    uint32_t written = last_end(record).tick;
    if (written == line->tick)
        return;
    const lander_game *game = &line->now.game;
    lander_check check = {line->tick, lander_game_checksum(game), game->phase == LANDER_PHASE_OVER,
                          game->score};
    write_inputs(record, &line->tape, written, line->tick);
    buffer_add(&record->text, text, lander_replay_write_check(text, check));
    end_stretch(record, line->tick);
}

void recorder_cut(recorder *record, uint32_t tick) {
    while (last_end(record).tick > tick)
        buffer_cut(&record->stretches, record->stretches.size - sizeof(stretch_end));
    buffer_cut(&record->text, last_end(record).offset);
    if (record->rewound_line > record->text.size)
        record->rewound_line = 0;
}

void recorder_free(recorder *record) {
    buffer_free(&record->text);
    buffer_free(&record->stretches);
    record->rewound_line = 0;
}
