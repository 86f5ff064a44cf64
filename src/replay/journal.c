#include "replay/journal.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/digits.h"

enum { INPUTS_PER_LINE = 128 };

// Each line starts with its line end, so that it cannot run on from a torn one.
void journal_write_inputs(buffer *out, game_replay *replay, uint32_t first_tick) {
    for (uint32_t tick = first_tick; tick < replay->ticks; tick++) {
        if ((tick - first_tick) % INPUTS_PER_LINE == 0)
            buffer_print(out, "\nfrom %" PRIu32 " %08" PRIx32, tick, replay_digest(replay, tick));
        packed_inputs inputs = replay_packed(replay, tick);
        char field[1 + MOST_DIGITS_WRITTEN] = " ";
        if (inputs > UINT32_MAX)
            buffer_print(out, " %" PRIx64, inputs);
        else
            buffer_add(out, field, 1 + digits_write(field + 1, (uint32_t)inputs, 16));
    }
}

void journal_write_replay_name(buffer *out, const char *name) {
    buffer_print(out, "\nreplay %s", name);
}

slice journal_take_replay_name(slice *rest) {
    while (rest->size > 0) {
        slice line = slice_take_line(rest);
        if (slice_match(slice_take_field(&line), "replay") && slice_trim(line).size > 0)
            return slice_trim(line);
    }
    return *rest;
}

static slice take_last_line(slice *rest) {
    size_t start = rest->size;
    while (start > 0 && rest->start[start - 1] != '\n' && rest->start[start - 1] != '\r')
        start--;
    slice line = {rest->start + start, rest->size - start};
    rest->size = start > 0 ? start - 1 : 0;
    return line;
}

static bool take_number(slice *line, int base, uint32_t *number) {
    int64_t value = 0;
    bool is_sound = slice_number(slice_take_field(line), base, 0, UINT32_MAX, &value);
    *number = (uint32_t)value;
    return is_sound;
}

// If the line's stretch passes through `goal`, fills in its inputs and gives its start instead.
static waypoint follow_back(slice line, waypoint goal, packed_inputs *inputs) {
    waypoint start;
    if (!slice_match(slice_take_field(&line), "from") || !take_number(&line, 10, &start.tick) ||
        start.tick >= goal.tick || !take_number(&line, 16, &start.digest))
        return goal;
    uint32_t digest = start.digest;
    for (uint32_t tick = start.tick; tick < goal.tick; tick++) {
        int64_t value;
        if (!slice_number(slice_take_field(&line), 16, 0, INT64_MAX / 8, &value))
            return goal;
        inputs[tick] = (packed_inputs)value;
        digest = digest_add(digest, inputs[tick]);
    }
    return digest == goal.digest ? start : goal;
}

void journal_search_begin(journal_search *search, slice text, uint32_t tick, uint32_t digest) {
    *search = (journal_search){
        text, {tick, digest}, tick, calloc((size_t)tick + 1, sizeof(packed_inputs))};
}

// A stretch is always written after the one that it branches from, so one pass backwards is enough.
bool journal_search_advance(journal_search *search, size_t bytes) {
    size_t size_before = search->rest.size;
    while (search->inputs && search->goal.tick > 0 && search->rest.size > 0) {
        if (size_before - search->rest.size >= bytes)
            return false;
        search->goal = follow_back(take_last_line(&search->rest), search->goal, search->inputs);
    }
    return true;
}

bool journal_search_end(const journal_search *search, game_replay *past) {
    bool is_found =
        search->inputs && search->goal.tick == 0 && search->goal.digest == replay_digest(past, 0);
    for (uint32_t i = 0; is_found && i < search->ticks; i++)
        is_found = replay_add_packed(past, search->inputs[i]);
    return is_found;
}

void journal_search_free(journal_search *search) {
    free(search->inputs);
    *search = (journal_search){0};
}
