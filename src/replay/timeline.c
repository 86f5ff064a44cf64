#include "replay/timeline.h"

#include <stdlib.h>

enum { FIRST_INTERVAL = 256 };

static void keep_keyframes(timeline *line, uint32_t count) {
    while (line->keyframe_count > count)
        free(line->keyframes[--line->keyframe_count]);
}

static void thin_keyframes(timeline *line) {
    for (size_t i = 0; i < MAX_KEYFRAMES / 2; i++) {
        free(line->keyframes[2 * i]);
        line->keyframes[i] = line->keyframes[2 * i + 1];
    }
    line->keyframe_count = MAX_KEYFRAMES / 2;
    line->interval *= 2;
}

// Without memory for a keyframe, seeking is only slower.
void timeline_remember(timeline *line, const simulation *then, uint32_t tick) {
    if (tick != (line->keyframe_count + 1) * line->interval)
        return;
    simulation *copy = malloc(sizeof *copy);
    if (!copy)
        return;
    *copy = *then;
    line->keyframes[line->keyframe_count++] = copy;
    if (line->keyframe_count == MAX_KEYFRAMES)
        thin_keyframes(line);
}

void timeline_jump(timeline *line, uint32_t tick, const simulation *then) {
    line->tick = tick;
    line->now = *then;
}

static void go_to_keyframe(timeline *line, uint32_t passed) {
    timeline_jump(line, passed * line->interval,
                  passed > 0 ? line->keyframes[passed - 1] : &line->origin);
}

static void load_tape(timeline *line, tape replay) {
    timeline_free(line);
    line->tape = replay;
    line->interval = FIRST_INTERVAL;
    go_to_keyframe(line, 0);
}

void timeline_begin(timeline *line, tape replay) {
    tape_start(&replay, &line->origin);
    load_tape(line, replay);
}

void timeline_begin_midway(timeline *line, lander_replay_info info, const simulation *origin) {
    line->origin = *origin;
    info.start.seed.a = simulation_checksum(origin); // so that digests tell origins apart
    tape replay = {.info = info, .is_invasion = origin->mode == MODE_INVASION};
    if (replay.is_invasion)
        replay.setup = origin->invasion.setup;
    load_tape(line, replay);
}

void timeline_free(timeline *line) {
    keep_keyframes(line, 0);
    tape_free(&line->tape);
}

void timeline_step(timeline *line) {
    simulation_tick(&line->now, tape_input(&line->tape, line->tick++));
    timeline_remember(line, &line->now, line->tick);
}

void timeline_seek(timeline *line, uint32_t tick) {
    uint32_t passed = tick / line->interval;
    if (passed > line->keyframe_count)
        passed = line->keyframe_count;
    if (line->tick > tick || line->tick < passed * line->interval)
        go_to_keyframe(line, passed);
    while (line->tick < tick)
        timeline_step(line);
}

void timeline_cut(timeline *line) {
    tape_cut(&line->tape, line->tick);
    keep_keyframes(line, line->tick / line->interval);
}
