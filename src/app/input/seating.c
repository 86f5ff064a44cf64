#include "app/input/seating.h"

enum { KEY_COMMA = 54, KEY_PERIOD, KEY_SLASH, KEY_RIGHT_SHIFT = KEY_LEFT_SHIFT + 4 };

static const binding RIGHT_END[ACTION_COUNT] = {
    [ACTION_AWAY] = {{KEY_UP}},       [ACTION_NEAR] = {{KEY_DOWN}},
    [ACTION_LEFT] = {{KEY_LEFT}},     [ACTION_RIGHT] = {{KEY_RIGHT}},
    [ACTION_THRUST] = {{KEY_ENTER}},  [ACTION_HOVER] = {{KEY_RIGHT_SHIFT}},
    [ACTION_AIM] = {{KEY_SLASH}},     [ACTION_BLAST] = {{KEY_PERIOD}},
    [ACTION_MISSILE] = {{KEY_COMMA}}, [ACTION_REWIND] = {{KEY_BACKSPACE}},
};

static bool is_of_pad(app_event event) {
    return event.kind == APP_PAD_BUTTON || event.kind == APP_PAD_AXIS ||
           event.kind == APP_RAW_BUTTON || event.kind == APP_RAW_AXIS ||
           event.kind == APP_PAD_REMOVED;
}

static bool has_pad(struct place seat, app_event event) {
    return seat.by == JOINED_BY_PAD && is_of_pad(event) && seat.pad == event.device;
}

// A pad can fly either ship, and so makes way for keys.
static void join_by_keys(seating *seats, int seat) {
    struct place *wanted = &seats->of[seat];
    struct place *other = &seats->of[1 - seat];
    if (wanted->by == JOINED_BY_PAD && other->by == JOINED_BY_NOTHING)
        SWAP(struct place, *wanted, *other);
    if (wanted->by == JOINED_BY_NOTHING)
        wanted->by = JOINED_BY_KEYS;
}

bool seating_join(seating *seats, app_event event) {
    bool is_key = event.kind == APP_KEY && (event.code == KEY_SPACE || event.code == KEY_ENTER);
    bool is_button =
        event.kind == APP_RAW_BUTTON || (event.kind == APP_PAD_BUTTON && event.code != PAD_EAST);
    if (!event.down || !(is_key || is_button))
        return false;
    struct place *empty = &seats->of[seats->of[0].by != JOINED_BY_NOTHING];
    if (is_key)
        join_by_keys(seats, event.code == KEY_ENTER);
    else if (!has_pad(seats->of[0], event) && !has_pad(seats->of[1], event) &&
             empty->by == JOINED_BY_NOTHING)
        *empty = (struct place){JOINED_BY_PAD, event.device};
    return true;
}

bool seating_leave(seating *seats, app_event event) {
    for (int seat = 0; seat < MAX_SEATS && event.kind == APP_PAD_REMOVED; seat++) {
        if (has_pad(seats->of[seat], event)) {
            seats->of[seat] = (struct place){0};
            return true;
        }
    }
    return false;
}

bool seating_is_friends(const seating *seats, app_event event) {
    if (seats->of[1].by == JOINED_BY_KEYS)
        return event.kind == APP_KEY && event.code > 0 &&
               bindings_action(RIGHT_END, event.code) != ACTION_NONE;
    return has_pad(seats->of[1], event);
}

player_settings first_seats_settings(const seating *seats, const player_settings *settings) {
    player_settings own = *settings;
    for (action what = 0; what < ACTION_COUNT; what++) {
        own.bound[what] = (binding){0};
        for (int i = 0, kept = 0; i < MAX_BOUND; i++) {
            control each = settings->bound[what].controls[i];
            if (!seating_is_friends(seats, (app_event){APP_KEY, .code = each}))
                own.bound[what].controls[kept++] = each;
        }
    }
    return own;
}

player_settings friends_settings(const seating *seats, const player_settings *settings) {
    player_settings own = *settings;
    for (action what = 0; what < ACTION_COUNT && seats->of[1].by == JOINED_BY_KEYS; what++)
        own.bound[what] = RIGHT_END[what];
    return own;
}
