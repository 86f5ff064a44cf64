#include "app/snapshot_format.h"

#include <string.h>

#include "app/ui/menu.h"
#include "base/crc.h"
#include "base/error.h"
#include "base/little_endian.h"
#include "base/transfer.h"
#include "formats/state.h"

// Any change to the list in transfer_facts, or to a struct in it, makes a new version.
enum { SNAPSHOT_VERSION = 1, MAGIC_SIZE = 8, HEADER_SIZE = MAGIC_SIZE + WORD };
static const uint8_t MAGIC[MAGIC_SIZE] = {'L', 'A', 'N', 'D', 'S', 'N', 'A', 'P'};

static void transfer_controls(transfer *how, controls *hands) {
    TRANSFER_WITHIN(how, hands->level, 0, FULL_LEVEL);
    TRANSFER_WITHIN(how, hands->state, CONTROL_UP, CONTROL_SPENT);
    TRANSFER_WITHIN(how, hands->taps, 0, (1 << ACTION_COUNT) - 1);
    TRANSFER_WITHIN(how, hands->mouse_x, -MOUSE_REACH, MOUSE_REACH);
    TRANSFER_WITHIN(how, hands->mouse_y, -MOUSE_REACH, MOUSE_REACH);
    TRANSFER_WITHIN(how, hands->mouse_rest, 0, LONGEST_AGE);
    TRANSFER_WITHIN(how, hands->last_device, 0, DEVICE_COUNT - 1);
}

static void transfer_live(transfer *how, live_state *live) {
    TRANSFER_WITHIN(how, live->stage, 0, STAGE_COUNT - 1);
    TRANSFER_WITHIN(how, live->screen, 0, SCREEN_COUNT - 1);
    TRANSFER_WITHIN(how, live->age, 0, LONGEST_AGE);
    TRANSFER_WITHIN(how, live->cursors, 0, MAX_MENU_ITEMS);
    TRANSFER_WITHIN(how, live->scroll, 0, MAX_MENU_ITEMS);
    TRANSFER_WITHIN(how, live->table, 0, MAX_SCORES);
    TRANSFER_WITHIN(how, live->rebinding, NOT_REBINDING, ACTION_COUNT - 1);
    TRANSFER_WITHIN(how, live->repeating, 0, CONTROL_COUNT - 1);
    TRANSFER_WITHIN(how, live->repeat_wait, 0, SECOND);
    TRANSFER_FLAG(how, live->starts_classic);
    TRANSFER_FLAG(how, live->has_flown);
    TRANSFER_FLAG(how, live->is_rewinding);
    TRANSFER_WITHIN(how, live->rumble, 0, LONGEST_RUMBLE);
    TRANSFER_WITHIN(how, live->guessed_x, -LANDER_STICK_CENTRE, LANDER_STICK_CENTRE - 1);
    TRANSFER_WITHIN(how, live->guessed_y, -LANDER_STICK_CENTRE, LANDER_STICK_CENTRE - 1);
    TRANSFER_WITHIN(how, live->guessed_buttons, 0, UINT8_MAX);
    TRANSFER_ANY(how, live->seeds);
    TRANSFER_WITHIN(how, live->lesson.number, NO_LESSON, LESSON_COUNT - 1);
    TRANSFER_WITHIN(how, live->lesson.step, 0, MAX_LESSON_STEPS - 1);
    TRANSFER_WITHIN(how, live->lesson.count, 0, INT16_MAX);
    TRANSFER_WITHIN(how, live->time.progress, 0, WHOLE_TICK - 1);
    TRANSFER_ANY(how, live->time.slip);
    TRANSFER_ANY(how, live->time.pitch_slip);
    TRANSFER_ANY(how, live->time.heading_slip);
    transfer_controls(how, &live->hands);
    TRANSFER_ANY(how, live->sound);
}

static void transfer_facts(transfer *how, snapshot_facts *facts) {
    TRANSFER_ANY(how, facts->instance);
    transfer_live(how, &facts->live);
    TRANSFER_WITHIN(how, facts->tick, 0, LANDER_MAX_REPLAY_TICKS);
    TRANSFER_ANY(how, facts->past);
    TRANSFER_ANY(how, facts->seed_a);
    TRANSFER_ANY(how, facts->seed_b);
    TRANSFER_ANY(how, facts->start_score);
    TRANSFER_WITHIN(how, facts->speed, LANDER_MIN_SPEED, LANDER_MAX_SPEED);
    TRANSFER_WITHIN(how, facts->assist_level, LANDER_ASSIST_OFF, LANDER_ASSIST_FULL);
    TRANSFER_FLAG(how, facts->rewound);
    TRANSFER_FLAG(how, facts->practice);
    TRANSFER_FLAG(how, facts->is_recorded);
    TRANSFER_FLAG(how, facts->is_kept);
    TRANSFER_WITHIN(how, facts->rate, SLOWEST_RATE, FASTEST_RATE);
    TRANSFER_FLAG(how, facts->is_paused);
    TRANSFER_ANY(how, facts->assist);
    TRANSFER_ANY(how, facts->pilot);
}

size_t app_snapshot_size(void) {
    transfer measure = {.offset = HEADER_SIZE};
    transfer_facts(&measure, &(snapshot_facts){0});
    return measure.offset + REPLAY_NAME_SIZE + ORIGINAL_BYTES + WORD;
}

void snapshot_write(uint8_t *bytes, const snapshot_facts *facts, const world *now) {
    snapshot_facts copy = *facts;
    transfer to = {.output = bytes, .offset = HEADER_SIZE};
    memcpy(bytes, MAGIC, MAGIC_SIZE);
    word_write(bytes + MAGIC_SIZE, SNAPSHOT_VERSION);
    transfer_facts(&to, &copy);
    memcpy(bytes + to.offset, facts->name, REPLAY_NAME_SIZE);
    to.offset += REPLAY_NAME_SIZE;
    original_transfer(&to, (lander_game *)&now->game, (lander_scene *)&now->scene);
    word_write(bytes + to.offset, crc32_add(0, bytes, to.offset));
}

static bool screen_suits_stage(const live_state *live) {
    bool in_lesson = live->lesson.number != NO_LESSON;
    if (in_lesson &&
        (live->stage != STAGE_PLAY || lesson_step_of(&live->lesson)->goal == GOAL_NONE))
        return false;
    switch (live->screen) {
    case SCREEN_TITLE: return live->stage == STAGE_DEMO;
    case SCREEN_PASSED: return in_lesson;
    case SCREEN_FLYING:
    case SCREEN_PAUSE:
    case SCREEN_OVER: return live->stage == STAGE_PLAY;
    case SCREEN_WATCHING:
    case SCREEN_REPLAY: return live->stage == STAGE_WATCH;
    default: return true;
    }
}

// Gives the fault, or NULL.
static const char *read_checked(const uint8_t *bytes, size_t size, snapshot_facts *facts,
                                world *now) {
    if (size < HEADER_SIZE || memcmp(bytes, MAGIC, MAGIC_SIZE) != 0)
        return "this is not a state saved by Lander";
    if (word_read(bytes + MAGIC_SIZE) > SNAPSHOT_VERSION)
        return "this state was saved by a newer Lander";
    size_t expected = app_snapshot_size();
    if (size < expected)
        return "the saved state is cut short";
    if (word_read(bytes + expected - WORD) != crc32_add(0, bytes, expected - WORD))
        return "the saved state is damaged";

    transfer from = {.input = bytes, .offset = HEADER_SIZE};
    transfer_facts(&from, facts);
    memcpy(facts->name, bytes + from.offset, REPLAY_NAME_SIZE);
    from.offset += REPLAY_NAME_SIZE;
    memset(now, 0, sizeof *now);
    original_transfer(&from, &now->game, &now->scene);
    bool name_is_sound = memchr(facts->name, '\0', REPLAY_NAME_SIZE) &&
                         (!facts->name[0] || archive_is_replay_name(facts->name));
    if (from.out_of_range || !name_is_sound || !screen_suits_stage(&facts->live))
        return "the saved state holds impossible values";
    return NULL;
}

bool snapshot_read(const uint8_t *bytes, size_t size, snapshot_facts *facts, world *now,
                   lander_error *error) {
    const char *fault = read_checked(bytes, size, facts, now);
    return !fault || error_at(error, 0, "%s", fault);
}
