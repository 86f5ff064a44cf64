#include "replay/replay.h"

#include <stdlib.h>
#include <string.h>

#include "base/crc.h"
#include "formats/replay_text.h"
#include "modes/challenge/challenge.h"

enum { AXIS_BITS = 10, DIGEST_INTERVAL = 64 };

static uint32_t input_pack(lander_input input) {
    return input.x | (uint32_t)input.y << AXIS_BITS | (uint32_t)input.buttons << 2 * AXIS_BITS;
}

static lander_input input_unpack(uint32_t word) {
    return (lander_input){word & LANDER_STICK_MAX, word >> AXIS_BITS & LANDER_STICK_MAX,
                          (uint8_t)(word >> 2 * AXIS_BITS)};
}

static uint32_t word_of(const buffer *list, size_t index) {
    uint32_t word;
    memcpy(&word, list->bytes + index * sizeof word, sizeof word);
    return word;
}

static bool take_setup(game_replay *replay, game_setup setup) {
    challenge *course = setup.course ? malloc(sizeof *course) : NULL;
    if (setup.course && !course)
        return false;
    if (course)
        *course = *setup.course;
    replay->setup = setup;
    replay->setup.course = course;
    return true;
}

bool replay_create(game_replay *replay, game_setup setup, play_terms terms) {
    *replay = (game_replay){.terms = terms};
    return take_setup(replay, setup);
}

bool replay_copy(game_replay *replay, const game_replay *source, uint32_t ticks) {
    return replay_create(replay, source->setup, source->terms) &&
           replay_extend(replay, source, ticks);
}

lander_input replay_input(const game_replay *replay, uint32_t tick) {
    return input_unpack(word_of(&replay->inputs, tick));
}

seat_inputs replay_inputs(const game_replay *replay, uint32_t tick) {
    return (seat_inputs){
        {replay_input(replay, tick), replay->second_inputs.size > 0
                                         ? input_unpack(word_of(&replay->second_inputs, tick))
                                         : HANDS_OFF}};
}

static void add_word(buffer *list, lander_input input) {
    uint32_t word = input_pack(input);
    buffer_add(list, &word, sizeof word);
}

static bool has_failed(const game_replay *replay) {
    return replay->inputs.failed || replay->second_inputs.failed;
}

static bool append(game_replay *replay, seat_inputs inputs) {
    if (replay->ticks == LANDER_MAX_REPLAY_TICKS)
        return false;
    add_word(&replay->inputs, inputs.of[0]);
    if (replay->setup.seats > 1)
        add_word(&replay->second_inputs, inputs.of[1]);
    replay->ticks += !has_failed(replay);
    return !has_failed(replay);
}

bool replay_add_seats(game_replay *replay, seat_inputs inputs) {
    return !((inputs.of[0].buttons | inputs.of[1].buttons) & ~setup_buttons(&replay->setup)) &&
           append(replay, inputs);
}

void replay_add_check(game_replay *replay, placed_check check) {
    buffer_add(&replay->checks, &check, sizeof check);
    replay->is_finished |= check.check.is_result;
}

size_t replay_check_count(const game_replay *replay) {
    return replay->checks.size / sizeof(placed_check);
}

placed_check replay_check(const game_replay *replay, size_t index) {
    placed_check check;
    memcpy(&check, replay->checks.bytes + index * sizeof check, sizeof check);
    return check;
}

placed_check replay_last_check(const game_replay *replay) {
    size_t count = replay_check_count(replay);
    return count > 0 ? replay_check(replay, count - 1) : (placed_check){0};
}

void replay_cut(game_replay *replay, uint32_t ticks) {
    size_t checks = replay_check_count(replay);
    while (checks > 0 && replay_check(replay, checks - 1).after > ticks)
        checks--;
    buffer_cut(&replay->checks, checks * sizeof(placed_check));
    buffer_cut(&replay->inputs, ticks * sizeof(uint32_t));
    buffer_cut(&replay->second_inputs, ticks * sizeof(uint32_t));
    buffer_cut(&replay->digests, ticks / DIGEST_INTERVAL * sizeof(uint32_t));
    replay->ticks = ticks < replay->ticks ? ticks : replay->ticks;
    replay->is_finished = false;
}

bool replay_extend(game_replay *replay, const game_replay *source, uint32_t ticks) {
    if (ticks <= replay->ticks)
        return true;
    size_t start = replay->inputs.size;
    size_t size = (ticks - replay->ticks) * sizeof(uint32_t);
    buffer_add(&replay->inputs, source->inputs.bytes + start, size);
    if (replay->setup.seats > 1)
        buffer_add(&replay->second_inputs, source->second_inputs.bytes + start, size);
    replay->ticks = has_failed(replay) ? replay->ticks : ticks;
    return !has_failed(replay);
}

static bool are_alike(const game_replay *a, uint32_t tick, const game_replay *b, uint32_t other) {
    return word_of(&a->inputs, tick) == word_of(&b->inputs, other) &&
           a->setup.seats == b->setup.seats &&
           (a->setup.seats < 2 ||
            word_of(&a->second_inputs, tick) == word_of(&b->second_inputs, other));
}

uint32_t replay_ticks_in_common(const game_replay *a, const game_replay *b, uint32_t known) {
    while (known < a->ticks && known < b->ticks && are_alike(a, known, b, known))
        known++;
    return known;
}

packed_inputs replay_packed(const game_replay *replay, uint32_t tick) {
    uint64_t second = replay->second_inputs.size > 0 ? word_of(&replay->second_inputs, tick) : 0;
    return second << 32 | word_of(&replay->inputs, tick);
}

bool replay_add_packed(game_replay *replay, packed_inputs inputs) {
    return replay_add_seats(replay, (seat_inputs){{input_unpack((uint32_t)inputs),
                                                   input_unpack((uint32_t)(inputs >> 32))}});
}

uint32_t digest_add(uint32_t digest, packed_inputs inputs) {
    do {
        lander_input input = input_unpack((uint32_t)inputs);
        const uint8_t bytes[] = {(uint8_t)input.x, (uint8_t)(input.x >> 8), (uint8_t)input.y,
                                 (uint8_t)(input.y >> 8), input.buttons};
        digest = crc32_add(digest, bytes, sizeof bytes);
        inputs >>= 32;
    } while (inputs != 0);
    return digest;
}

static uint32_t first_digest(game_setup setup) {
    enum { ISLANDS = 4, LEVELS = 3 };
    if (setup.mode == MODE_INVASION) // its own part takes the place of a score
        setup.score = ~((setup.rules * ISLANDS + setup.invasion.island) * LEVELS +
                        (int32_t)setup.invasion.difficulty) ^
                      setup.invasion.gains << 8;
    return setup.course ? record_identity(setup.course, setup.seats)
                        : setup.seed.a ^ setup.seed.b * 3 ^ (uint32_t)setup.score * 5;
}

uint32_t replay_digest(game_replay *replay, uint32_t ticks) {
    uint32_t known = (uint32_t)(replay->digests.size / sizeof(uint32_t));
    uint32_t passed = ticks / DIGEST_INTERVAL < known ? ticks / DIGEST_INTERVAL : known;
    uint32_t digest =
        passed > 0 ? word_of(&replay->digests, passed - 1) : first_digest(replay->setup);
    for (uint32_t tick = passed * DIGEST_INTERVAL; tick < ticks; tick++) {
        digest = digest_add(digest, replay_packed(replay, tick));
        if ((tick + 1) % DIGEST_INTERVAL == 0)
            buffer_add(&replay->digests, &digest, sizeof digest);
    }
    return digest;
}

static void read_input(void *replay, lander_input input, uint32_t ticks) {
    while (ticks-- > 0)
        append(replay, (seat_inputs){{input}});
}

// The replay does not know its seats until the reading ends.
static void read_second_input(void *user, lander_input input, uint32_t ticks) {
    game_replay *replay = user;
    while (ticks-- > 0)
        add_word(&replay->second_inputs, input);
}

static void read_check(void *user, lander_check check) {
    game_replay *replay = user;
    replay_add_check(replay, (placed_check){replay->ticks, check});
}

void replay_begin_reading(game_replay *replay, lander_replay_reader *reader) {
    lander_replay_begin(reader, (lander_replay_sink){read_input, read_check, replay});
    lander_replay_want_second_seat(reader, read_second_input);
}

bool replay_end_reading(game_replay *replay, const lander_replay_reader *reader, bool is_sound,
                        fault *why) {
    game_setup setup;
    replay_reader_setup(reader, &setup);
    replay->terms = terms_of(reader->info);
    replay->ends_mid_line = replay_reader_ends_mid_line(reader);
    if (!take_setup(replay, setup) || has_failed(replay) || replay->checks.failed)
        return FAULT(why, CAUSE_NO_MEMORY, 0, "there is not enough memory for this replay");
    why->cause = replay_reader_cause(reader);
    return is_sound;
}

bool replay_read(game_replay *replay, const char *text, size_t size, fault *why) {
    lander_replay_reader reader;
    replay_begin_reading(replay, &reader);
    bool is_sound = lander_replay_feed(&reader, text, size, &why->error) &&
                    lander_replay_end(&reader, &why->error);
    return replay_end_reading(replay, &reader, is_sound, why);
}

static void write_inputs(buffer *out, const game_replay *replay, uint32_t tick, uint32_t end) {
    while (tick < end) {
        uint32_t run = 1;
        while (tick + run < end && are_alike(replay, tick, replay, tick + run))
            run++;
        char line[LANDER_LINE_SIZE];
        buffer_add(out, line,
                   replay_write_input(line, replay_inputs(replay, tick).of,
                                      max32(replay->setup.seats, 1), run,
                                      setup_buttons(&replay->setup)));
        tick += run;
    }
}

void replay_write_after(buffer *out, const game_replay *replay, uint32_t tick, bool is_finished) {
    size_t count = replay_check_count(replay);
    size_t first = is_finished && count > 0 ? count - 1 : count;
    while (first > 0 && replay_check(replay, first - 1).after > tick)
        first--;
    for (size_t i = first; i < count; i++) {
        placed_check next = replay_check(replay, i);
        next.check.is_result = is_finished && i == count - 1;
        write_inputs(out, replay, tick, next.after);
        char line[LANDER_LINE_SIZE];
        buffer_add(out, line, lander_replay_write_check(line, next.check));
        tick = next.after;
    }
}

// No rule depends on which item of the title began a game, so a comment states it, and the replay
// stays one that every release can read.
#define KIND_COMMENT "# game"

void replay_write(buffer *out, const game_replay *replay, bool is_finished) {
    char head[LANDER_HEAD_SIZE];
    buffer_add(out, head, replay_write_head(head, replay->setup, replay->terms));
    if (replay->setup.mode == MODE_ORIGINAL)
        buffer_print(out, KIND_COMMENT ": %s\n", replay->is_1987 ? "1987" : "free flight");
    replay_write_after(out, replay, 0, is_finished);
}

bool replay_states_1987(slice text, lander_random seed, play_terms terms) {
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
    return !terms.practice && seed.a == original.a && seed.b == original.b;
}

void replay_free(game_replay *replay) {
    free((challenge *)replay->setup.course);
    buffer_free(&replay->inputs);
    buffer_free(&replay->second_inputs);
    buffer_free(&replay->checks);
    buffer_free(&replay->digests);
    *replay = (game_replay){0};
}
