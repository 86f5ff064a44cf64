#include "app/snapshot/snapshot.h"

#include <string.h>

#include "app/snapshot/parts.h"
#include "app/snapshot/version_1.h"
#include "base/crc.h"
#include "base/little_endian.h"

enum {
    VERSION = 2,
    MAGIC_SIZE = 8,
    VERSION_OFFSET = MAGIC_SIZE,
    SIZE_OFFSET = VERSION_OFFSET + WORD,
    HEADER_SIZE = SIZE_OFFSET + WORD,
    PART_HEADER_SIZE = TAG_SIZE + WORD,
};

static const char MAGIC[] = "LANDSNAP", SIMULATION_TAG[] = "SIMU";

// Returns the offset of the next part.
static size_t close_part(uint8_t *bytes, size_t offset, const char *tag, size_t size) {
    memcpy(bytes + offset, tag, TAG_SIZE);
    word_write(bytes + offset + TAG_SIZE, (uint32_t)size);
    return offset + PART_HEADER_SIZE + size;
}

// The simulation goes first, so that it keeps its place from one snapshot to the next, and a front
// end that stores their differences finds few.
void snapshot_write(uint8_t *bytes, snapshot *shot) {
    memcpy(bytes, MAGIC, MAGIC_SIZE);
    word_write(bytes + VERSION_OFFSET, VERSION);
    word_write(bytes + SIZE_OFFSET, SNAPSHOT_SIZE);
    simulation_write(bytes + HEADER_SIZE + PART_HEADER_SIZE, &shot->now);
    size_t offset = close_part(bytes, HEADER_SIZE, SIMULATION_TAG, SIMULATION_BYTES);
    for (const snapshot_part *part = SNAPSHOT_PARTS; part->tag[0]; part++) {
        transfer stream = {.output = bytes + offset + PART_HEADER_SIZE};
        part->transfer(&stream, shot);
        offset = close_part(bytes, offset, part->tag, stream.offset);
    }
    memset(bytes + offset, 0, SNAPSHOT_SIZE - offset);
    word_write(bytes + SNAPSHOT_SIZE - WORD, crc32_add(0, bytes, SNAPSHOT_SIZE - WORD));
}

typedef struct {
    const uint8_t *start;
    size_t size;
} span;

// Empty if there is none of that tag.
static span find_part(span parts, const char *tag) {
    while (parts.size >= PART_HEADER_SIZE && parts.start[0] != 0) {
        span found = {parts.start + PART_HEADER_SIZE, word_read(parts.start + TAG_SIZE)};
        if (found.size > parts.size - PART_HEADER_SIZE)
            break;
        if (memcmp(parts.start, tag, TAG_SIZE) == 0)
            return found;
        parts = (span){found.start + found.size, parts.size - PART_HEADER_SIZE - found.size};
    }
    return (span){parts.start, 0};
}

// Each part is read from a copy with zeros after it, so that no list can run off its end.
static bool read_parts(snapshot *shot, span parts) {
    uint8_t padded[PART_ROOM];
    for (const snapshot_part *part = SNAPSHOT_PARTS; part->tag[0]; part++) {
        span found = find_part(parts, part->tag);
        memset(padded, 0, sizeof padded);
        memcpy(padded, found.start, found.size < sizeof padded ? found.size : sizeof padded);
        transfer stream = {.input = padded};
        part->transfer(&stream, shot);
        if (stream.out_of_range && !part->may_fail)
            return false;
    }
    span state = find_part(parts, SIMULATION_TAG);
    return state.size >= SIMULATION_BYTES && simulation_read(&shot->now, state.start);
}

bool snapshot_read(snapshot *shot, const uint8_t *bytes, size_t size, fault *why) {
    if (size < HEADER_SIZE || memcmp(bytes, MAGIC, MAGIC_SIZE) != 0)
        return FAULT(why, CAUSE_MALFORMED, 0, "this is not a state saved by Lander");
    uint32_t version = word_read(bytes + VERSION_OFFSET);
    if (version > VERSION)
        return FAULT(why, CAUSE_NEWER, 0, "this state was saved by a newer Lander");
    size_t whole = version == VERSION ? word_read(bytes + SIZE_OFFSET) : VERSION_1_SIZE;
    if (size < whole)
        return FAULT(why, CAUSE_MALFORMED, 0, "the saved state is cut short");
    if (whole < HEADER_SIZE + WORD ||
        word_read(bytes + whole - WORD) != crc32_add(0, bytes, whole - WORD))
        return FAULT(why, CAUSE_MALFORMED, 0, "the saved state is damaged");

    memset(shot, 0, sizeof *shot);
    bool is_sound = version == VERSION
                        ? read_parts(shot, (span){bytes + HEADER_SIZE, whole - HEADER_SIZE - WORD})
                        : version_1_read(shot, bytes + SIZE_OFFSET);
    return is_sound || FAULT(why, CAUSE_MALFORMED, 0, "the saved state holds impossible values");
}
