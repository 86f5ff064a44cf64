#include "replay/tape.h"

#include <stdlib.h>
#include <string.h>

#include "base/crc.h"
#include "formats/replay_write.h"
#include "modes/challenge/state.h"

enum { AXIS_BITS = 10, DIGEST_INTERVAL = 64 };

uint32_t input_pack(lander_input input) {
    return input.x | (uint32_t)input.y << AXIS_BITS | (uint32_t)input.buttons << 2 * AXIS_BITS;
}

lander_input input_unpack(uint32_t word) {
    return (lander_input){word & LANDER_STICK_MAX, word >> AXIS_BITS & LANDER_STICK_MAX,
                          (uint8_t)(word >> 2 * AXIS_BITS)};
}

static uint32_t word_of(const buffer *list, size_t index) {
    uint32_t word;
    memcpy(&word, list->bytes + index * sizeof word, sizeof word);
    return word;
}

bool tape_set_challenge(tape *replay, const challenge *course) {
    replay->course = malloc(sizeof *course);
    if (!replay->course)
        return false;
    *replay->course = *course;
    replay->info.start = course->start;
    return true;
}

bool tape_set_game_of(tape *replay, const simulation *sim) {
    simulation_status status = simulation_status_of(sim);
    if (status.invasion)
        tape_set_invasion(replay, status.invasion->setup);
    return !status.course || tape_set_challenge(replay, status.course);
}

void tape_set_invasion(tape *replay, invasion_setup setup) {
    replay->is_invasion = true;
    replay->setup = setup;
    replay->info.start = (lander_start){setup.seed, 0};
}

unsigned tape_buttons(const tape *replay) {
    return replay->is_invasion ? INVASION_BUTTONS : REPLAY_BUTTONS;
}

void tape_start(const tape *replay, simulation *sim) {
    if (replay->course)
        simulation_start_challenge(sim, replay->course);
    else if (replay->is_invasion)
        simulation_start_invasion(sim, replay->setup);
    else
        simulation_start(sim, replay->info.start);
}

lander_input tape_input(const tape *replay, uint32_t tick) {
    return input_unpack(word_of(&replay->inputs, tick));
}

static bool append(tape *replay, lander_input input) {
    if (replay->ticks == LANDER_MAX_REPLAY_TICKS)
        return false;
    uint32_t word = input_pack(input);
    buffer_add(&replay->inputs, &word, sizeof word);
    replay->ticks += !replay->inputs.failed;
    return !replay->inputs.failed;
}

bool tape_add(tape *replay, lander_input input) {
    return !(input.buttons & ~tape_buttons(replay)) && append(replay, input);
}

void tape_add_check(tape *replay, placed_check check) {
    buffer_add(&replay->checks, &check, sizeof check);
    replay->is_finished |= check.check.is_result;
}

size_t tape_check_count(const tape *replay) {
    return replay->checks.size / sizeof(placed_check);
}

placed_check tape_check(const tape *replay, size_t index) {
    placed_check check;
    memcpy(&check, replay->checks.bytes + index * sizeof check, sizeof check);
    return check;
}

void tape_cut(tape *replay, uint32_t ticks) {
    size_t checks = tape_check_count(replay);
    while (checks > 0 && tape_check(replay, checks - 1).after > ticks)
        checks--;
    buffer_cut(&replay->checks, checks * sizeof(placed_check));
    buffer_cut(&replay->inputs, ticks * sizeof(uint32_t));
    buffer_cut(&replay->digests, ticks / DIGEST_INTERVAL * sizeof(uint32_t));
    replay->ticks = ticks < replay->ticks ? ticks : replay->ticks;
    replay->is_finished = false;
}

bool tape_extend(tape *replay, const tape *source, uint32_t ticks) {
    while (replay->ticks < ticks)
        if (!append(replay, tape_input(source, replay->ticks)))
            return false;
    return true;
}

// Snapshots hold these sums, so neither this nor the first sum below may change.
uint32_t digest_add(uint32_t digest, lander_input input) {
    const uint8_t bytes[] = {(uint8_t)input.x, (uint8_t)(input.x >> 8), (uint8_t)input.y,
                             (uint8_t)(input.y >> 8), input.buttons};
    return crc32_add(digest, bytes, sizeof bytes);
}

static uint32_t first_digest(const tape *replay) {
    lander_start start = replay->info.start;
    const invasion_setup *setup = &replay->setup;
    if (replay->is_invasion) // its setup takes the place of a score
        start.score = ~((setup->rules * CAMPAIGN_ISLANDS + setup->island) * DIFFICULTIES +
                        (int32_t)setup->level);
    return replay->course ? challenge_identity(replay->course)
                          : start.seed.a ^ start.seed.b * 3 ^ (uint32_t)start.score * 5;
}

uint32_t tape_digest(tape *replay, uint32_t ticks) {
    uint32_t known = (uint32_t)(replay->digests.size / sizeof(uint32_t));
    uint32_t passed = ticks / DIGEST_INTERVAL < known ? ticks / DIGEST_INTERVAL : known;
    uint32_t digest = passed > 0 ? word_of(&replay->digests, passed - 1) : first_digest(replay);
    for (uint32_t tick = passed * DIGEST_INTERVAL; tick < ticks; tick++) {
        digest = digest_add(digest, tape_input(replay, tick));
        if ((tick + 1) % DIGEST_INTERVAL == 0)
            buffer_add(&replay->digests, &digest, sizeof digest);
    }
    return digest;
}

static void read_input(void *replay, lander_input input, uint32_t ticks) {
    while (ticks-- > 0)
        append(replay, input);
}

static void read_check(void *user, lander_check check) {
    tape *replay = user;
    tape_add_check(replay, (placed_check){replay->ticks, check});
}

void tape_begin_reading(tape *replay, replay_reader *reader) {
    replay_begin(reader, (lander_replay_sink){read_input, read_check, replay});
}

bool tape_end_reading(tape *replay, const replay_reader *reader, bool is_sound, fault *why) {
    replay->info = reader->common.info;
    if (reader->is_invasion)
        tape_set_invasion(replay, reader->setup);
    if ((reader->has_course && !tape_set_challenge(replay, &reader->course)) ||
        replay->inputs.failed || replay->checks.failed)
        return FAULT(why, CAUSE_NO_MEMORY, 0, "there is not enough memory for this replay");
    why->cause = replay_reader_cause(reader);
    return is_sound;
}

bool tape_read(tape *replay, const char *text, size_t size, fault *why) {
    replay_reader reader;
    tape_begin_reading(replay, &reader);
    bool is_sound =
        replay_feed(&reader, text, size, &why->error) && replay_end(&reader, &why->error);
    return tape_end_reading(replay, &reader, is_sound, why);
}

void tape_free(tape *replay) {
    free(replay->course);
    buffer_free(&replay->inputs);
    buffer_free(&replay->checks);
    buffer_free(&replay->digests);
    *replay = (tape){0};
}
