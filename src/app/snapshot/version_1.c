// Every count here is that release's, whatever has become of the enum that it came from.
#include "app/snapshot/version_1.h"

#include "app/snapshot/parts.h"
#include "app/store/game_names.h"
#include "base/little_endian.h"
#include "replay/recorder.h"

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
    TRANSFER_NARROW(stream, activity_kind, shot->activity, ACTIVITY_DEMO, ACTIVITY_WATCH);
    screen_id screen = SCREEN_IDS[transfer_value(stream, 0, 0, SCREENS - 1)];
    skip(stream, 1 + SCREENS + 5);
    shot->own_view = transfer_value(stream, 0, 0, 1) ? VIEW_CLASSIC : VIEW_AS_SET;
    TRANSFER_FLAG(stream, play->has_flown);
    TRANSFER_FLAG(stream, play->is_rewinding);
    TRANSFER_WITHIN(stream, play->rumble, 0, LONGEST_RUMBLE);
    TRANSFER_WITHIN(stream, play->guessed_x, -LANDER_STICK_CENTRE, LANDER_STICK_CENTRE - 1);
    TRANSFER_WITHIN(stream, play->guessed_y, -LANDER_STICK_CENTRE, LANDER_STICK_CENTRE - 1);
    play->guessed_buttons =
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
    transfer_terms(stream, &mark->info);
    mark->is_1987 = recorder_states_1987(slice_of(""), mark->info);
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

bool version_1_read(snapshot *shot, const uint8_t *bytes) {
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
