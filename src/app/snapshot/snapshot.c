#include "app/snapshot/snapshot.h"

#include <stdio.h>
#include <string.h>

#include "base/crc.h"
#include "base/little_endian.h"
#include "base/transfer.h"
#include "replay/timeline.h"
#include "store/stored_game.h"

// The small parts of a snapshot. Each is one list of members, which serves to write and to read.
//
// A member may be added at a part's end, and is zero in an older snapshot. Whatever has one entry
// for each value of an enum is stored with its count.

enum { TAG_SIZE = 4, PART_ROOM = SMALL_PARTS_ROOM }; // no part reads further than this
enum { SCREEN_NAME_SIZE = 16, MOST_CONTROLS_DOWN = 64, LONGEST_LIST = 256 };

#define NAME_FITS(name)                                                                            \
    _Static_assert(sizeof #name <= SCREEN_NAME_SIZE, #name " is too long a name");
SCREEN_LIST(NAME_FITS)

#define TRANSFER_BOOL(stream, member) TRANSFER_NARROW(stream, bool, member, 0, 1)
#define TRANSFER_STRUCT(stream, member)                                                            \
    transfer_struct(stream, &(member), sizeof(member),                                             \
                    transfer_count(stream, sizeof(member) / WORD))

static int32_t transfer_count(transfer *stream, size_t count) {
    if (stream->offset < PART_ROOM / 2)
        return transfer_value(stream, (int32_t)count, 0, LONGEST_LIST);
    stream->out_of_range = true;
    return 0;
}

// `count` words of the stream, for a struct of int32_t that may have grown or shrunk since.
static void transfer_struct(transfer *stream, void *address, size_t size, int32_t count) {
    size_t stored = (size_t)count * WORD;
    size_t shared = stored < size ? stored : size;
    transfer_words(stream, address, shared, INT32_MIN, INT32_MAX);
    transfer_padding(stream, stored - shared);
}

static void transfer_text(transfer *stream, char *text, size_t size) {
    if (stream->output)
        memset(text + strlen(text), 0, size - strlen(text));
    transfer_bytes(stream, text, size);
    text[size - 1] = '\0';
}

// It names a file, so it must not lead out of the folder.
static void transfer_file_name(transfer *stream, char name[FILE_NAME_SIZE]) {
    transfer_text(stream, name, FILE_NAME_SIZE);
    stream->out_of_range |= strpbrk(name, "/\\") != NULL || name[0] == '.';
}

static void transfer_real(transfer *stream, float *value) {
    enum { STEPS = 1 << 16, LIMIT = 4 * STEPS };
    *value = (float)transfer_value(stream, (int32_t)(*value * STEPS), -LIMIT, LIMIT) / STEPS;
}

static void transfer_app(transfer *stream, snapshot *shot) {
    TRANSFER_ANY(stream, shot->instance);
    TRANSFER_ANY(stream, shot->seeds);
    TRANSFER_NARROW(stream, activity_kind, shot->activity, ACTIVITY_DEMO, ACTIVITY_WATCH);
    TRANSFER_WITHIN(stream, shot->own_view, VIEW_AS_SET, setting_choice_count(SETTING_VIEW) - 1);
    transfer_real(stream, &shot->orbit.yaw);
    transfer_real(stream, &shot->orbit.pitch);
    transfer_real(stream, &shot->orbit.distance);
}

// A screen that this release does not have, and all above it, are left closed.
static void transfer_screens(transfer *stream, snapshot *shot) {
    screen_trail *trail = &shot->screens;
    int32_t depth = transfer_value(stream, trail->depth, 1, MAX_SCREEN_DEPTH);
    trail->depth = depth;
    for (int i = 0; i < depth; i++) {
        screen_frame *frame = &trail->frames[i];
        char name[SCREEN_NAME_SIZE];
        snprintf(name, sizeof name, "%s", screen_name(frame->id));
        transfer_text(stream, name, sizeof name);
        frame->id = screen_named(name);
        if (i > 0 && (frame->id == SCREEN_COUNT || frame->id == SCREEN_FLYING ||
                      frame->id == SCREEN_WATCHING))
            trail->depth = min32(trail->depth, i);
        TRANSFER_ANY(stream, frame->argument);
        TRANSFER_WITHIN(stream, frame->cursor, 0, INT32_MAX / 2);
        TRANSFER_WITHIN(stream, frame->scroll, 0, INT32_MAX / 2);
        TRANSFER_WITHIN(stream, frame->age, 0, LONGEST_AGE);
        TRANSFER_WITHIN(stream, frame->quiet, 0, LONGEST_AGE);
    }
    transfer_file_name(stream, shot->selected_game);
}

static void transfer_mouse(transfer *stream, controls *hands) {
    TRANSFER_WITHIN(stream, hands->taps, 0, INT32_MAX);
    TRANSFER_WITHIN(stream, hands->mouse_x, -MOUSE_REACH, MOUSE_REACH);
    TRANSFER_WITHIN(stream, hands->mouse_y, -MOUSE_REACH, MOUSE_REACH);
    TRANSFER_WITHIN(stream, hands->mouse_rest, 0, LONGEST_AGE);
    TRANSFER_WITHIN(stream, hands->last_device, 0, DEVICE_COUNT - 1);
}

// Only the controls that are not at rest are listed, up to one that is CONTROL_NONE.
static void transfer_controls(transfer *stream, snapshot *shot) {
    controls *hands = &shot->hands;
    control which = CONTROL_NONE;
    for (int i = 0; i < MOST_CONTROLS_DOWN; i++) {
        do
            which++;
        while (which < CONTROL_TOUCH && hands->level[which] == 0 &&
               hands->state[which] == CONTROL_UP);
        which = transfer_value(stream, which < CONTROL_TOUCH ? which : CONTROL_NONE, 0,
                               CONTROL_TOUCH - 1);
        if (which == CONTROL_NONE)
            break;
        TRANSFER_WITHIN(stream, hands->level[which], 0, FULL_LEVEL);
        TRANSFER_WITHIN(stream, hands->state[which], CONTROL_UP, CONTROL_SPENT);
    }
    transfer_mouse(stream, hands);
    TRANSFER_WITHIN(stream, shot->repeat.held, 0, CONTROL_COUNT - 1);
    TRANSFER_WITHIN(stream, shot->repeat.wait, 0, SECOND);
    TRANSFER_ANY(stream, hands->yaw);
}

static void transfer_sound(transfer *stream, snapshot *shot) {
    mixer *sound = &shot->sound;
    TRANSFER_ANY(stream, sound->loudness);
    TRANSFER_ANY(stream, sound->airborne);
    TRANSFER_STRUCT(stream, sound->rests);
    TRANSFER_STRUCT(stream, sound->engine);
    int32_t count = transfer_count(stream, MIXER_VOICES);
    for (int i = 0; i < count; i++) {
        voice spare = {0};
        voice *each = i < MIXER_VOICES ? &sound->voices[i] : &spare;
        TRANSFER_STRUCT(stream, *each);
    }
}

static void transfer_pace(transfer *stream, pace *time) {
    TRANSFER_WITHIN(stream, time->progress, 0, WHOLE_TICK - 1);
    TRANSFER_ANY(stream, time->slip);
    TRANSFER_ANY(stream, time->pitch_slip);
    TRANSFER_ANY(stream, time->heading_slip);
}

static void transfer_demo(transfer *stream, demo_state *demo) {
    transfer_pace(stream, &demo->time);
    TRANSFER_STRUCT(stream, demo->pilot.touring);
    TRANSFER_STRUCT(stream, demo->pilot.defence);
    TRANSFER_STRUCT(stream, demo->assist);
}

static void transfer_play(transfer *stream, play_state *play, seat_flight *flying) {
    transfer_pace(stream, &play->time);
    TRANSFER_WITHIN(stream, play->epilogue, 0, LONGEST_EPILOGUE);
    TRANSFER_FLAG(stream, play->has_flown);
    TRANSFER_FLAG(stream, play->is_rewinding);
    TRANSFER_WITHIN(stream, flying->rumble, 0, LONGEST_RUMBLE);
    TRANSFER_WITHIN(stream, flying->guessed_x, -LANDER_STICK_CENTRE, LANDER_STICK_CENTRE - 1);
    TRANSFER_WITHIN(stream, flying->guessed_y, -LANDER_STICK_CENTRE, LANDER_STICK_CENTRE - 1);
    TRANSFER_WITHIN(stream, flying->guessed_buttons, 0, UINT16_MAX);
    TRANSFER_STRUCT(stream, flying->latch);
    TRANSFER_FLAG(stream, play->has_best);
    TRANSFER_ANY(stream, play->best);
    TRANSFER_WITHIN(stream, play->hurry, 0, HURRY_PEAKS);
}

static void transfer_watch(transfer *stream, watch_state *watch) {
    transfer_pace(stream, &watch->time);
    TRANSFER_WITHIN(stream, watch->rate, SLOWEST_RATE, FASTEST_RATE);
    TRANSFER_FLAG(stream, watch->is_paused);
}

static void transfer_activity(transfer *stream, snapshot *shot) {
    switch (shot->activity) {
    case ACTIVITY_DEMO: transfer_demo(stream, &shot->demo); break;
    case ACTIVITY_PLAY: transfer_play(stream, &shot->play, &shot->flying); break;
    case ACTIVITY_WATCH: transfer_watch(stream, &shot->watch); break;
    }
}

static void transfer_terms(transfer *stream, bookmark *mark) {
    TRANSFER_ANY(stream, mark->start.seed);
    TRANSFER_ANY(stream, mark->start.score);
    TRANSFER_NARROW(stream, int, mark->terms.speed, LANDER_MIN_SPEED, LANDER_MAX_SPEED);
    TRANSFER_NARROW(stream, lander_assist, mark->terms.assist, 0, ASSIST_LEVELS - 1);
    TRANSFER_BOOL(stream, mark->terms.rewound);
    TRANSFER_BOOL(stream, mark->terms.practice);
}

static void transfer_bookmark(transfer *stream, snapshot *shot) {
    static const int32_t KEEPINGS[] = {KEEP_NOTHING, KEEP_REPLAY, KEEP_STORED};
    bookmark *mark = &shot->mark;
    if (shot->activity == ACTIVITY_DEMO)
        return;
    transfer_terms(stream, mark);
    TRANSFER_BOOL(stream, mark->is_1987);
    TRANSFER_BOOL(stream, mark->is_ended);
    TRANSFER_CHOICE(stream, session_keeping, mark->keeping, KEEPINGS);
    transfer_file_name(stream, mark->name);
    TRANSFER_WITHIN(stream, mark->tick, 0, LANDER_MAX_REPLAY_TICKS);
    TRANSFER_ANY(stream, mark->digest);
    TRANSFER_WITHIN(stream, mark->recent_count, 0, min32(RECENT_INPUTS, (int32_t)mark->tick));
    TRANSFER_ANY(stream, mark->digest_before_recent);
    transfer_words(stream, mark->recent, mark->recent_count * sizeof *mark->recent, 0, INT32_MAX);
    TRANSFER_WITHIN(stream, mark->place, 0, TABLE_LENGTH);
    TRANSFER_STRUCT(stream, mark->assist);
}

static void transfer_mirror(transfer *stream, snapshot *shot) {
    snapshot_mirror *mirror = &shot->mirror;
    stream->out_of_range |= transfer_count(stream, SETTING_COUNT) != SETTING_COUNT;
    stream->out_of_range |= transfer_count(stream, ACTION_COUNT) != ACTION_COUNT;
    for (setting which = 0; which < SETTING_COUNT; which++)
        TRANSFER_WITHIN(stream, mirror->in_force.value[which], SETTINGS[which].low,
                        max32(SETTINGS[which].high, setting_choice_count(which) - 1));
    TRANSFER_WITHIN(stream, mirror->in_force.bound, 0, CONTROL_TOUCH - 1);
    mirror->board.count = transfer_value(stream, min32(mirror->board.count, 1), 0, 1);
    TRANSFER_WITHIN(stream, mirror->board.shown_for, 0, LONGEST_AGE);
    transfer_text(stream, mirror->board.queue[0].text, NOTICE_SIZE);
    mirror->is_present = !stream->out_of_range;
}

typedef struct {
    char tag[TAG_SIZE + 1];
    bool may_fail; // it is of use only to the build that wrote it
    void (*transfer)(transfer *stream, snapshot *shot);
} snapshot_part;

// The last has no tag.
static const snapshot_part SNAPSHOT_PARTS[] = {
    {"APP ", false, transfer_app},      {"SCRN", false, transfer_screens},
    {"CTRL", false, transfer_controls}, {"SND ", false, transfer_sound},
    {"ACTV", false, transfer_activity}, {"MARK", false, transfer_bookmark},
    {"MIRR", true, transfer_mirror},    {"", false, NULL},
};

// Every count here is that release's, whatever has become of the enum that it came from.

enum {
    SCREENS = 12,
    LESSONS = 7,
    SOUNDS_THEN = 13,
    ENGINE_WORDS = 13,
    VOICES = 64,
    VOICE_WORDS = 11,
    ASSIST_WORDS = 9,
    PILOT_WORDS = 3,
    NAME_SIZE = 48
};

static const screen_id SCREEN_IDS[SCREENS] = {
    SCREEN_FLYING, SCREEN_WATCHING, SCREEN_TITLE,  SCREEN_PAUSE,    SCREEN_OVER,     SCREEN_PASSED,
    SCREEN_REPLAY, SCREEN_SCHOOL,   SCREEN_SCORES, SCREEN_SETTINGS, SCREEN_CONTROLS, SCREEN_HELP};

// Its controls' numbers ran on without gaps. The last were for touch, which a snapshot drops.
static const struct {
    control first;
    int count;
} CONTROL_RANGES[] = {
    {CONTROL_NONE, 256}, {CONTROL_MOUSE, 5}, {CONTROL_PAD, 15}, {CONTROL_AXIS, 12}};
enum { TOUCH_CONTROLS = 16 };

typedef struct {
    int32_t number, step;
} old_lesson;

static void skip(transfer *stream, size_t words) {
    transfer_padding(stream, words * WORD);
}

static void read_for_each_control(transfer *stream, int32_t *values, int32_t highest) {
    for (size_t i = 0; i < sizeof CONTROL_RANGES / sizeof *CONTROL_RANGES; i++)
        transfer_words(stream, values + CONTROL_RANGES[i].first,
                       (size_t)CONTROL_RANGES[i].count * WORD, 0, highest);
    skip(stream, TOUCH_CONTROLS);
}

static void read_sound(transfer *stream, mixer *sound) {
    TRANSFER_ANY(stream, sound->loudness);
    TRANSFER_ANY(stream, sound->airborne);
    transfer_struct(stream, sound->rests, sizeof sound->rests, SOUNDS_THEN);
    transfer_struct(stream, &sound->engine, sizeof sound->engine, ENGINE_WORDS);
    for (int i = 0; i < VOICES; i++)
        transfer_struct(stream, &sound->voices[i], sizeof(voice), VOICE_WORDS);
}

// Returns the screen. Menus have changed, so their cursors mean nothing now.
static screen_id read_live(transfer *stream, snapshot *shot, old_lesson *lesson) {
    play_state *play = &shot->play;
    seat_flight *flying = &shot->flying;
    TRANSFER_NARROW(stream, activity_kind, shot->activity, ACTIVITY_DEMO, ACTIVITY_WATCH);
    screen_id screen = SCREEN_IDS[transfer_value(stream, 0, 0, SCREENS - 1)];
    skip(stream, 1 + SCREENS + 5);
    shot->own_view = transfer_value(stream, 0, 0, 1) ? VIEW_CLASSIC : VIEW_AS_SET;
    TRANSFER_FLAG(stream, play->has_flown);
    TRANSFER_FLAG(stream, play->is_rewinding);
    TRANSFER_WITHIN(stream, flying->rumble, 0, LONGEST_RUMBLE);
    TRANSFER_WITHIN(stream, flying->guessed_x, -LANDER_STICK_CENTRE, LANDER_STICK_CENTRE - 1);
    TRANSFER_WITHIN(stream, flying->guessed_y, -LANDER_STICK_CENTRE, LANDER_STICK_CENTRE - 1);
    flying->guessed_buttons =
        transfer_value(stream, 0, 0, UINT8_MAX) & (INTENT_FIRE | INTENT_HOVER | INTENT_THRUST);
    TRANSFER_ANY(stream, shot->seeds);
    TRANSFER_WITHIN(stream, lesson->number, -1, LESSONS - 1);
    TRANSFER_WITHIN(stream, lesson->step, 0, 2);
    skip(stream, 1);
    transfer_pace(stream, &play->time);
    shot->demo.time = shot->watch.time = play->time;
    read_for_each_control(stream, shot->hands.level, FULL_LEVEL);
    read_for_each_control(stream, shot->hands.state, CONTROL_SPENT);
    transfer_mouse(stream, &shot->hands);
    read_sound(stream, &shot->sound);
    return screen;
}

static void read_bookmark(transfer *stream, snapshot *shot) {
    bookmark *mark = &shot->mark;
    TRANSFER_WITHIN(stream, mark->tick, 0, LANDER_MAX_REPLAY_TICKS);
    TRANSFER_ANY(stream, mark->digest);
    mark->digest_before_recent = mark->digest;
    transfer_terms(stream, mark);
    mark->is_1987 = replay_states_1987(slice_of(""), mark->start.seed, mark->terms);
    bool is_recorded = transfer_value(stream, 0, 0, 1);
    session_keeping keeping = transfer_value(stream, 0, 0, 1) ? KEEP_STORED : KEEP_REPLAY;
    mark->keeping = is_recorded ? keeping : KEEP_NOTHING;
    TRANSFER_WITHIN(stream, shot->watch.rate, SLOWEST_RATE, FASTEST_RATE);
    TRANSFER_FLAG(stream, shot->watch.is_paused);
    transfer_struct(stream, &mark->assist, sizeof mark->assist, ASSIST_WORDS);
    shot->demo.assist = mark->assist;
    transfer_struct(stream, &shot->demo.pilot, sizeof shot->demo.pilot, PILOT_WORDS);
    transfer_bytes(stream, mark->name, NAME_SIZE);
    stream->out_of_range |= mark->name[0] && game_name_count(mark->name) == 0;
}

// Lessons are challenges now. This one goes on from the same flight and step, with a fresh judge.
static void turn_into_challenge(snapshot *shot, old_lesson lesson) {
    simulation *now = &shot->now;
    const builtin_challenge *entry = BUILTINS;
    while (entry->lesson_bit != 1U << lesson.number)
        entry++;
    builtin_load(entry, &now->course);
    now->mode = MODE_CHALLENGE;
    now->progress = (challenge_progress){.step = min32(lesson.step, now->course.step_count - 1)};
    shot->mark.keeping = KEEP_NOTHING;
}

// That release had no stack, and reached its other menus from the activity's own.
static void stack_up(snapshot *shot, screen_id top) {
    screen_trail *trail = &shot->screens;
    bool is_over = simulation_status_of(&shot->now).phase == LANDER_PHASE_OVER;
    screen_id home = is_over ? SCREEN_OVER : SCREEN_PAUSE;
    trail->depth = 1;
    if (top == SCREEN_TITLE || !screen_type_of(top)->build)
        return;
    if (shot->activity == ACTIVITY_WATCH)
        home = SCREEN_REPLAY;
    if (shot->activity != ACTIVITY_DEMO && top != home && top != SCREEN_PASSED)
        trail->frames[trail->depth++].id = home;
    trail->frames[trail->depth++].id = top;
}

// `bytes` are those after the version.
static bool version_1_read(snapshot *shot, const uint8_t *bytes) {
    transfer stream = {.input = bytes};
    TRANSFER_ANY(&stream, shot->instance);
    old_lesson lesson;
    screen_id screen = read_live(&stream, shot, &lesson);
    read_bookmark(&stream, shot);
    if (stream.out_of_range || !simulation_read_v1(&shot->now, bytes + stream.offset))
        return false;
    if (lesson.number >= 0 && shot->activity == ACTIVITY_PLAY)
        turn_into_challenge(shot, lesson);
    stack_up(shot, screen);
    return true;
}

// The whole, with its header and its checksum.

enum {
    VERSION = 2,
    VERSION_1_SIZE = 112604,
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
