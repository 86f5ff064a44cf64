// Mouse, keyboard, pad and touch, all live at once, merged into one intent.
#ifndef LANDER_APP_INPUT_CONTROLS_H
#define LANDER_APP_INPUT_CONTROLS_H

#include "pilot/assist.h"
#include "render/scene.h"
#include "settings/settings.h"

// Steering by a camera that turns: from the stick as the player sees it to the stick in the world,
// where the assists and the rules take it. A `yaw` is what picture_yaw gives.

// Zero it for a new game. It has only int32_t members, of any value, so that snapshots can store it
// as words.
typedef struct {
    int32_t is_latched;
    int32_t yaw, push; // the camera's angle and the stick's, when it latched
} stick_latch;

// For keys, pads and fingers, which are held. Held aside, the stick turns with the camera, and the
// ship flies a steady curve. Held back, or while homing, it keeps the meaning that it had until it
// is moved: otherwise the ship would turn again each time that the camera came round.
//
// A mouse's stick stays where it is put, so it does not come through here: keep it in the world's
// axes, and add each movement after camera_to_world.
flat latch_steer(stick_latch *state, flat stick, float yaw, bool is_homing);

enum {
    FULL_LEVEL = 1000,
    MAX_PADS = 8,
    MOUSE_STEPS = 256, // the mouse's stick is kept in fractions of the game's unit
    MOUSE_REACH = LANDER_STICK_CENTRE * MOUSE_STEPS,
};

// A control that has worked a menu is spent: it does nothing in the game until pressed again.
enum { CONTROL_UP, CONTROL_DOWN, CONTROL_SPENT };

typedef struct {
    int32_t level[CONTROL_COUNT]; // from 0 to FULL_LEVEL
    int32_t state[CONTROL_COUNT];
    int32_t taps;             // a bit for each action pressed since the last tick
    int32_t mouse_x, mouse_y; // the stick, in the world's axes
    int32_t mouse_rest;       // microseconds since it moved
    int32_t last_device;      // the device_kind in use
    int32_t yaw;              // of the camera that the player steers by; see controls_face
    bool is_for_modern;       // the ship in hand, for which mouse_x is a turn still to be made
    bool is_one_of_two;       // and so may have only a corner of the keyboard
    bool is_pad_raw;          // the last pad to be pressed has an unknown layout

    // Pads are asleep until someone plainly handles one. Only the last to wake counts.
    struct pad {
        bool in_use, awake;
        int device;
        unsigned seen, trusted; // a bit for each axis
    } pads[MAX_PADS];
} control_state;

// Takes in a key, mouse or pad event. Returns the control that it newly pressed, if any.
control controls_handle(control_state *controls, const player_settings *settings,
                        lander_assist assist, app_event event);

// Likewise, for the on-screen controls.
control controls_set(control_state *controls, control which, int32_t level);

// Notes a press, so that it reaches the next tick even if it is over before then.
void controls_tap(control_state *controls, action what);

// Lets an action's spent controls count again, while they are still down.
void controls_revive(control_state *controls, const player_settings *settings, action what);

// Takes over all but the pads, which belong to this machine.
void controls_restore(control_state *controls, const control_state *saved);

void controls_release_all(control_state *controls);

// Whatever is steering counts for nothing until it has been let go.
void controls_spend_steering(control_state *controls, const player_settings *settings);
void controls_centre_mouse(control_state *controls);
void controls_age(control_state *controls, const player_settings *settings, lander_assist assist,
                  uint32_t microseconds);

bool controls_held(const control_state *controls, const player_settings *settings, action what);

// Steering is relative to a camera with this yaw.
void controls_face(control_state *controls, float yaw);
float controls_yaw(const control_state *controls);

// In the world's axes. It moves `latch` on, as latch_steer does.
intent controls_intent(const control_state *controls, const player_settings *settings,
                       lander_assist assist, stick_latch *latch, bool is_homing);

// A pad and a screen have no thumb to spare for the modern ship's gun.
static inline bool controls_fire_by_themselves(const control_state *controls) {
    return controls->is_one_of_two || controls->last_device == DEVICE_PAD ||
           controls->last_device == DEVICE_TOUCH;
}

// For the modern ship, whose stick turns and leans whatever the camera does. `turn` is the ship's
// in a tick. A weapon's control that is not needed boosts or lets go.
intent controls_modern_intent(const control_state *controls, const player_settings *settings,
                              int32_t turn, bool is_armed);

// Whether the mouse is steering it, and the turn that it has asked for and not yet had.
bool controls_mouse_turn(const control_state *controls, const player_settings *settings,
                         int32_t *owed);

// Call after each of its ticks, with what that added to the heading.
void controls_note_turn(control_state *controls, const player_settings *settings, int32_t turned);

// From 0 to 1: a control's own level, even if it has worked a menu.
float controls_level(const control_state *controls, control which);

// NULL if none is awake.
const struct pad *controls_pad(const control_state *controls);

#endif
