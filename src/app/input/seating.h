// Which device each of two players has. The first also has whatever the second has not.
#ifndef LANDER_APP_INPUT_SEATING_H
#define LANDER_APP_INPUT_SEATING_H

#include "app/input/controls.h"
#include "modes/setup.h"

// The second seat's keys are the right end of the keyboard.
typedef enum { JOINED_BY_NOTHING, JOINED_BY_KEYS, JOINED_BY_PAD } joining;

// Zeroed, nobody has joined. Snapshots store it as words.
typedef struct {
    struct place {
        int32_t by; // a joining
        int32_t pad;
    } of[MAX_SEATS];
} seating;

static inline bool seating_is_full(const seating *seats) {
    return seats->of[0].by != JOINED_BY_NOTHING && seats->of[1].by != JOINED_BY_NOTHING;
}

// Gives an empty seat to whoever has pressed a button. Returns whether the event was such a press,
// even by one who has a seat already.
bool seating_join(seating *seats, app_event event);

// Empties the seat of a pad that has been unplugged, and returns whether it had one.
bool seating_leave(seating *seats, app_event event);

bool seating_is_friends(const seating *seats, app_event event);

// The settings as the first seat has them, without the second's keys; and as the second has them.
player_settings first_seats_settings(const seating *seats, const player_settings *settings);
player_settings friends_settings(const seating *seats, const player_settings *settings);

#endif
