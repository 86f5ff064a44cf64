#include "app/snapshot/snapshot.h"

#include <stdio.h>
#include <string.h>

#include "base/crc.h"
#include "base/little_endian.h"
#include "base/transfer.h"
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

static void transfer_app(transfer *stream, app_snapshot *snapshot) {
    TRANSFER_ANY(stream, snapshot->instance);
    TRANSFER_ANY(stream, snapshot->seeds);
    TRANSFER_NARROW(stream, activity_kind, snapshot->activity, ACTIVITY_DEMO, ACTIVITY_WATCH);
    TRANSFER_WITHIN(stream, snapshot->own_view, VIEW_AS_SET,
                    setting_choice_count(SETTING_VIEW) - 1);
    transfer_real(stream, &snapshot->orbit.yaw);
    transfer_real(stream, &snapshot->orbit.pitch);
    transfer_real(stream, &snapshot->orbit.distance);
}

// A screen that this release does not have, and all above it, are left closed.
static void transfer_screens(transfer *stream, app_snapshot *snapshot) {
    screen_trail *trail = &snapshot->screens;
    int32_t depth = transfer_value(stream, trail->depth, 1, MAX_SCREEN_DEPTH);
    trail->depth = depth;
    for (int i = 0; i < depth; i++) {
        screen_frame *frame = &trail->frames[i];
        char name[SCREEN_NAME_SIZE];
        snprintf(name, sizeof name, "%s", screen_name(frame->id));
        transfer_text(stream, name, sizeof name);
        frame->id = screen_named(name);
        if (i > 0 && (frame->id == SCREEN_COUNT || frame->id == SCREEN_FLYING ||
                      frame->id == SCREEN_WATCHING || screen_is_editors(frame->id)))
            trail->depth = min32(trail->depth, i);
        TRANSFER_ANY(stream, frame->argument);
        TRANSFER_WITHIN(stream, frame->cursor, 0, INT32_MAX / 2);
        TRANSFER_WITHIN(stream, frame->scroll, 0, INT32_MAX / 2);
        TRANSFER_WITHIN(stream, frame->age, 0, LONGEST_AGE);
        TRANSFER_WITHIN(stream, frame->quiet, 0, LONGEST_AGE);
    }
    transfer_file_name(stream, snapshot->selected_game);
}

static void transfer_mouse(transfer *stream, control_state *controls) {
    TRANSFER_WITHIN(stream, controls->taps, 0, INT32_MAX);
    TRANSFER_WITHIN(stream, controls->mouse_x, -MOUSE_REACH, MOUSE_REACH);
    TRANSFER_WITHIN(stream, controls->mouse_y, -MOUSE_REACH, MOUSE_REACH);
    TRANSFER_WITHIN(stream, controls->mouse_rest, 0, LONGEST_AGE);
    TRANSFER_WITHIN(stream, controls->last_device, 0, DEVICE_COUNT - 1);
}

// Only the controls that are not at rest are listed, up to one that is CONTROL_NONE.
static void transfer_levels(transfer *stream, control_state *controls) {
    control which = CONTROL_NONE;
    for (int i = 0; i < MOST_CONTROLS_DOWN; i++) {
        do
            which++;
        while (which < CONTROL_TOUCH && controls->level[which] == 0 &&
               controls->state[which] == CONTROL_UP);
        which = transfer_value(stream, which < CONTROL_TOUCH ? which : CONTROL_NONE, 0,
                               CONTROL_TOUCH - 1);
        if (which == CONTROL_NONE)
            break;
        TRANSFER_WITHIN(stream, controls->level[which], 0, FULL_LEVEL);
        TRANSFER_WITHIN(stream, controls->state[which], CONTROL_UP, CONTROL_SPENT);
    }
    transfer_mouse(stream, controls);
}

static void transfer_controls(transfer *stream, app_snapshot *snapshot) {
    control_state *controls = &snapshot->controls;
    transfer_levels(stream, controls);
    TRANSFER_WITHIN(stream, snapshot->repeat.held, 0, CONTROL_COUNT - 1);
    TRANSFER_WITHIN(stream, snapshot->repeat.wait, 0, SECOND);
    TRANSFER_ANY(stream, controls->yaw);
}

static void transfer_pads(transfer *stream, control_state *controls) {
    for (struct pad *pad = controls->pads; pad < controls->pads + MAX_PADS; pad++) {
        TRANSFER_BOOL(stream, pad->in_use);
        TRANSFER_BOOL(stream, pad->awake);
        TRANSFER_ANY(stream, pad->device);
        TRANSFER_ANY(stream, pad->seen);
        TRANSFER_ANY(stream, pad->trusted);
    }
}

static void transfer_friend(transfer *stream, app_snapshot *snapshot) {
    friends_seat *friend = &snapshot->friend;
    for (struct place *seat = friend->seats.of; seat < friend->seats.of + MAX_SEATS; seat++) {
        TRANSFER_WITHIN(stream, seat->by, JOINED_BY_NOTHING, JOINED_BY_PAD);
        TRANSFER_ANY(stream, seat->pad);
    }
    TRANSFER_WITHIN(stream, friend->rumble, 0, LONGEST_RUMBLE);
    transfer_levels(stream, &friend->controls);
    transfer_pads(stream, &friend->controls);
    transfer_pads(stream, &snapshot->controls);
}

static void transfer_mixer(transfer *stream, mixer *sound) {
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
    TRANSFER_ANY(stream, sound->key_shift);
    TRANSFER_ANY(stream, sound->charge_fifths);
}

static void transfer_sound(transfer *stream, app_snapshot *snapshot) {
    transfer_mixer(stream, &snapshot->sound);
}

static void transfer_friends_sound(transfer *stream, app_snapshot *snapshot) {
    transfer_mixer(stream, &snapshot->friend.sound);
}

static void transfer_music(transfer *stream, app_snapshot *snapshot) {
    TRANSFER_STRUCT(stream, snapshot->music.now);
    int32_t count = transfer_count(stream, MUSIC_NOTES);
    for (int i = 0; i < count; i++) {
        sounding_note spare = {0};
        sounding_note *each = i < MUSIC_NOTES ? &snapshot->music.notes[i] : &spare;
        TRANSFER_STRUCT(stream, *each);
    }
}

static void transfer_pace(transfer *stream, tick_clock *time) {
    TRANSFER_WITHIN(stream, time->progress, 0, WHOLE_TICK - 1);
    TRANSFER_ANY(stream, time->correction);
    TRANSFER_ANY(stream, time->pitch_correction);
    TRANSFER_ANY(stream, time->heading_correction);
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
    TRANSFER_WITHIN(stream, play->rewind_wait, 0, REWIND_HOLD);
}

static void transfer_watch(transfer *stream, watch_state *watch) {
    transfer_pace(stream, &watch->time);
    TRANSFER_WITHIN(stream, watch->rate, SLOWEST_RATE, FASTEST_RATE);
    TRANSFER_FLAG(stream, watch->is_paused);
    TRANSFER_WITHIN(stream, watch->goal, 0, LANDER_MAX_REPLAY_TICKS);
}

static void transfer_activity(transfer *stream, app_snapshot *snapshot) {
    switch (snapshot->activity) {
    case ACTIVITY_DEMO: transfer_demo(stream, &snapshot->demo); break;
    case ACTIVITY_PLAY: transfer_play(stream, &snapshot->play, &snapshot->flying); break;
    case ACTIVITY_WATCH: transfer_watch(stream, &snapshot->watch); break;
    }
}

static void transfer_terms(transfer *stream, save_point *saved) {
    TRANSFER_ANY(stream, saved->start.seed);
    TRANSFER_ANY(stream, saved->start.score);
    TRANSFER_NARROW(stream, int, saved->terms.speed, LANDER_MIN_SPEED, LANDER_MAX_SPEED);
    TRANSFER_NARROW(stream, lander_assist, saved->terms.assist, 0, ASSIST_LEVELS - 1);
    TRANSFER_BOOL(stream, saved->terms.rewound);
    TRANSFER_BOOL(stream, saved->terms.practice);
}

static void transfer_recent(transfer *stream, save_point *saved, int seat) {
    for (packed_inputs *each = saved->recent; each < saved->recent + saved->recent_count; each++)
        *each |= (packed_inputs)transfer_value(stream, (int32_t)(uint32_t)(*each >> 32 * seat), 0,
                                               INT32_MAX)
                 << 32 * seat;
}

static void transfer_save_point(transfer *stream, app_snapshot *snapshot) {
    static const int32_t KEEPINGS[] = {KEEP_NOTHING, KEEP_REPLAY, KEEP_STORED};
    save_point *saved = &snapshot->saved;
    if (snapshot->activity == ACTIVITY_DEMO)
        return;
    transfer_terms(stream, saved);
    TRANSFER_BOOL(stream, saved->is_1987);
    TRANSFER_BOOL(stream, saved->is_ended);
    TRANSFER_CHOICE(stream, session_keeping, saved->keeping, KEEPINGS);
    transfer_file_name(stream, saved->name);
    TRANSFER_WITHIN(stream, saved->tick, 0, LANDER_MAX_REPLAY_TICKS);
    TRANSFER_ANY(stream, saved->digest);
    TRANSFER_WITHIN(stream, saved->recent_count, 0, min32(RECENT_INPUTS, (int32_t)saved->tick));
    TRANSFER_ANY(stream, saved->digest_before_recent);
    transfer_recent(stream, saved, 0);
    TRANSFER_WITHIN(stream, saved->place, 0, TABLE_LENGTH);
    TRANSFER_STRUCT(stream, saved->assist);
    transfer_recent(stream, saved, 1);
}

static void transfer_mirror(transfer *stream, app_snapshot *snapshot) {
    snapshot_mirror *mirror = &snapshot->mirror;
    stream->out_of_range |= transfer_count(stream, SETTING_COUNT) != SETTING_COUNT;
    stream->out_of_range |= transfer_count(stream, ACTION_COUNT) != ACTION_COUNT;
    for (setting which = 0; which < SETTING_COUNT; which++)
        TRANSFER_WITHIN(stream, mirror->in_force.value[which], SETTINGS[which].low,
                        max32(SETTINGS[which].high, setting_choice_count(which) - 1));
    TRANSFER_WITHIN(stream, mirror->in_force.bound, 0, CONTROL_TOUCH - 1);
    mirror->notices.count = transfer_value(stream, min32(mirror->notices.count, 1), 0, 1);
    TRANSFER_WITHIN(stream, mirror->notices.shown_for, 0, LONGEST_AGE);
    transfer_text(stream, mirror->notices.queue[0].text, NOTICE_SIZE);
    mirror->is_present = !stream->out_of_range;
}

typedef struct {
    char tag[TAG_SIZE + 1];
    bool may_fail; // it is of use only to the build that wrote it
    void (*transfer)(transfer *stream, app_snapshot *snapshot);
} snapshot_part;

// The last has no tag.
static const snapshot_part SNAPSHOT_PARTS[] = {
    {"APP ", false, transfer_app},
    {"SCRN", false, transfer_screens},
    {"CTRL", false, transfer_controls},
    {"SND ", false, transfer_sound},
    {"ACTV", false, transfer_activity},
    {"MARK", false, transfer_save_point},
    {"PAIR", false, transfer_friend},
    {"SND2", false, transfer_friends_sound},
    {"MUSC", false, transfer_music},
    {"MIRR", true, transfer_mirror},
    {"", false, NULL},
};

// Reading version 1. Every count here is that release's, whatever has become of the enum that it
// came from.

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
static screen_id read_live(transfer *stream, app_snapshot *snapshot, old_lesson *lesson) {
    play_state *play = &snapshot->play;
    seat_flight *flying = &snapshot->flying;
    TRANSFER_NARROW(stream, activity_kind, snapshot->activity, ACTIVITY_DEMO, ACTIVITY_WATCH);
    screen_id screen = SCREEN_IDS[transfer_value(stream, 0, 0, SCREENS - 1)];
    skip(stream, 1 + SCREENS + 5);
    snapshot->own_view = transfer_value(stream, 0, 0, 1) ? VIEW_CLASSIC : VIEW_AS_SET;
    TRANSFER_FLAG(stream, play->has_flown);
    TRANSFER_FLAG(stream, play->is_rewinding);
    TRANSFER_WITHIN(stream, flying->rumble, 0, LONGEST_RUMBLE);
    TRANSFER_WITHIN(stream, flying->guessed_x, -LANDER_STICK_CENTRE, LANDER_STICK_CENTRE - 1);
    TRANSFER_WITHIN(stream, flying->guessed_y, -LANDER_STICK_CENTRE, LANDER_STICK_CENTRE - 1);
    flying->guessed_buttons =
        transfer_value(stream, 0, 0, UINT8_MAX) & (INTENT_FIRE | INTENT_HOVER | INTENT_THRUST);
    TRANSFER_ANY(stream, snapshot->seeds);
    TRANSFER_WITHIN(stream, lesson->number, -1, LESSONS - 1);
    TRANSFER_WITHIN(stream, lesson->step, 0, 2);
    skip(stream, 1);
    transfer_pace(stream, &play->time);
    snapshot->demo.time = snapshot->watch.time = play->time;
    read_for_each_control(stream, snapshot->controls.level, FULL_LEVEL);
    read_for_each_control(stream, snapshot->controls.state, CONTROL_SPENT);
    transfer_mouse(stream, &snapshot->controls);
    read_sound(stream, &snapshot->sound);
    return screen;
}

static void read_save_point(transfer *stream, app_snapshot *snapshot) {
    save_point *saved = &snapshot->saved;
    TRANSFER_WITHIN(stream, saved->tick, 0, LANDER_MAX_REPLAY_TICKS);
    TRANSFER_ANY(stream, saved->digest);
    saved->digest_before_recent = saved->digest;
    transfer_terms(stream, saved);
    saved->is_1987 = replay_states_1987(slice_of(""), saved->start.seed, saved->terms);
    bool is_recorded = transfer_value(stream, 0, 0, 1);
    session_keeping keeping = transfer_value(stream, 0, 0, 1) ? KEEP_STORED : KEEP_REPLAY;
    saved->keeping = is_recorded ? keeping : KEEP_NOTHING;
    TRANSFER_WITHIN(stream, snapshot->watch.rate, SLOWEST_RATE, FASTEST_RATE);
    TRANSFER_FLAG(stream, snapshot->watch.is_paused);
    transfer_struct(stream, &saved->assist, sizeof saved->assist, ASSIST_WORDS);
    snapshot->demo.assist = saved->assist;
    transfer_struct(stream, &snapshot->demo.pilot, sizeof snapshot->demo.pilot, PILOT_WORDS);
    transfer_bytes(stream, saved->name, NAME_SIZE);
    stream->out_of_range |= saved->name[0] && game_name_count(saved->name) == 0;
}

// Lessons are challenges now. This one goes on from the same flight and step, with a fresh judge.
static void turn_into_challenge(app_snapshot *snapshot, old_lesson lesson) {
    simulation *now = &snapshot->now;
    const builtin_challenge *entry = BUILTINS;
    while (entry->lesson_bit != 1U << lesson.number)
        entry++;
    builtin_load(entry, &now->course);
    now->mode = MODE_CHALLENGE;
    now->progress = (challenge_progress){.step = min32(lesson.step, now->course.step_count - 1)};
    snapshot->saved.keeping = KEEP_NOTHING;
}

// That release had no stack, and reached its other menus from the activity's own.
static void stack_up(app_snapshot *snapshot, screen_id top) {
    screen_trail *trail = &snapshot->screens;
    bool is_over = simulation_status_of(&snapshot->now).phase == LANDER_PHASE_OVER;
    screen_id home = is_over ? SCREEN_OVER : SCREEN_PAUSE;
    trail->depth = 1;
    if (top == SCREEN_TITLE || !screen_type_of(top)->build)
        return;
    if (snapshot->activity == ACTIVITY_WATCH)
        home = SCREEN_REPLAY;
    if (snapshot->activity != ACTIVITY_DEMO && top != home && top != SCREEN_PASSED)
        trail->frames[trail->depth++].id = home;
    trail->frames[trail->depth++].id = top;
}

// `bytes` are those after the version.
static bool version_1_read(app_snapshot *snapshot, const uint8_t *bytes) {
    transfer stream = {.input = bytes};
    TRANSFER_ANY(&stream, snapshot->instance);
    old_lesson lesson;
    screen_id screen = read_live(&stream, snapshot, &lesson);
    read_save_point(&stream, snapshot);
    if (stream.out_of_range || !simulation_read_v1(&snapshot->now, bytes + stream.offset))
        return false;
    if (lesson.number >= 0 && snapshot->activity == ACTIVITY_PLAY)
        turn_into_challenge(snapshot, lesson);
    stack_up(snapshot, screen);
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
void snapshot_write(uint8_t *bytes, app_snapshot *snapshot) {
    memcpy(bytes, MAGIC, MAGIC_SIZE);
    word_write(bytes + VERSION_OFFSET, VERSION);
    word_write(bytes + SIZE_OFFSET, SNAPSHOT_SIZE);
    simulation_write(bytes + HEADER_SIZE + PART_HEADER_SIZE, &snapshot->now);
    size_t offset = close_part(bytes, HEADER_SIZE, SIMULATION_TAG, SIMULATION_BYTES);
    for (const snapshot_part *part = SNAPSHOT_PARTS; part->tag[0]; part++) {
        transfer stream = {.output = bytes + offset + PART_HEADER_SIZE};
        part->transfer(&stream, snapshot);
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
static bool read_parts(app_snapshot *snapshot, span parts) {
    uint8_t padded[PART_ROOM];
    for (const snapshot_part *part = SNAPSHOT_PARTS; part->tag[0]; part++) {
        span found = find_part(parts, part->tag);
        memset(padded, 0, sizeof padded);
        memcpy(padded, found.start, found.size < sizeof padded ? found.size : sizeof padded);
        transfer stream = {.input = padded};
        part->transfer(&stream, snapshot);
        if (stream.out_of_range && !part->may_fail)
            return false;
    }
    span state = find_part(parts, SIMULATION_TAG);
    return state.size >= SIMULATION_BYTES && simulation_read(&snapshot->now, state.start);
}

bool snapshot_read(app_snapshot *snapshot, const uint8_t *bytes, size_t size, fault *why) {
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

    memset(snapshot, 0, sizeof *snapshot);
    bool is_sound =
        version == VERSION
            ? read_parts(snapshot, (span){bytes + HEADER_SIZE, whole - HEADER_SIZE - WORD})
            : version_1_read(snapshot, bytes + SIZE_OFFSET);
    return is_sound || FAULT(why, CAUSE_MALFORMED, 0, "the saved state holds impossible values");
}
