#include "app/snapshot/parts.h"

#include <stdio.h>
#include <string.h>

#include "base/little_endian.h"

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

void transfer_struct(transfer *stream, void *address, size_t size, int32_t count) {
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

void transfer_mouse(transfer *stream, controls *hands) {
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

void transfer_pace(transfer *stream, pace *time) {
    TRANSFER_WITHIN(stream, time->progress, 0, WHOLE_TICK - 1);
    TRANSFER_ANY(stream, time->slip);
    TRANSFER_ANY(stream, time->pitch_slip);
    TRANSFER_ANY(stream, time->heading_slip);
}

static void transfer_demo(transfer *stream, demo_state *demo) {
    transfer_pace(stream, &demo->time);
    TRANSFER_STRUCT(stream, demo->pilot);
    TRANSFER_STRUCT(stream, demo->defender);
    TRANSFER_STRUCT(stream, demo->assist);
}

static void transfer_play(transfer *stream, play_state *play) {
    transfer_pace(stream, &play->time);
    TRANSFER_WITHIN(stream, play->epilogue, 0, LONGEST_EPILOGUE);
    TRANSFER_FLAG(stream, play->has_flown);
    TRANSFER_FLAG(stream, play->is_rewinding);
    TRANSFER_WITHIN(stream, play->rumble, 0, LONGEST_RUMBLE);
    TRANSFER_WITHIN(stream, play->guessed_x, -LANDER_STICK_CENTRE, LANDER_STICK_CENTRE - 1);
    TRANSFER_WITHIN(stream, play->guessed_y, -LANDER_STICK_CENTRE, LANDER_STICK_CENTRE - 1);
    TRANSFER_WITHIN(stream, play->guessed_buttons, 0, UINT8_MAX);
    TRANSFER_STRUCT(stream, play->wheel);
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
    case ACTIVITY_PLAY: transfer_play(stream, &shot->play); break;
    case ACTIVITY_WATCH: transfer_watch(stream, &shot->watch); break;
    }
}

void transfer_terms(transfer *stream, lander_replay_info *info) {
    TRANSFER_ANY(stream, info->start.seed);
    TRANSFER_ANY(stream, info->start.score);
    TRANSFER_NARROW(stream, int, info->speed, LANDER_MIN_SPEED, LANDER_MAX_SPEED);
    TRANSFER_NARROW(stream, lander_assist, info->assist, LANDER_ASSIST_OFF, LANDER_ASSIST_FULL);
    TRANSFER_BOOL(stream, info->rewound);
    TRANSFER_BOOL(stream, info->practice);
}

static void transfer_bookmark(transfer *stream, snapshot *shot) {
    static const int32_t KEEPINGS[] = {KEEP_NOTHING, KEEP_REPLAY, KEEP_STORED};
    bookmark *mark = &shot->mark;
    if (shot->activity == ACTIVITY_DEMO)
        return;
    transfer_terms(stream, &mark->info);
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

const snapshot_part SNAPSHOT_PARTS[] = {
    {"APP ", false, transfer_app},      {"SCRN", false, transfer_screens},
    {"CTRL", false, transfer_controls}, {"SND ", false, transfer_sound},
    {"ACTV", false, transfer_activity}, {"MARK", false, transfer_bookmark},
    {"MIRR", true, transfer_mirror},    {"", false, NULL},
};
