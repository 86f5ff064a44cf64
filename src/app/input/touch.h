// On-screen controls: a stick wherever the left thumb comes down, and buttons under the right.
#ifndef LANDER_APP_INPUT_TOUCH_H
#define LANDER_APP_INPUT_TOUCH_H

#include "app/input/controls.h"
#include "ui/paint.h"

enum { MAX_FINGERS = 10, MAX_TOUCH_BUTTONS = 20 };

enum {
    TOUCH_RETRY = 1,
    TOUCH_WEAPONS = 2,
    TOUCH_MODERN = 4,
    TOUCH_BOOST = 8, // there is some to spend; without it the button is dim
    TOUCH_WINCH = 16,
    TOUCH_GATE = 32,       // while a course is being made
    TOUCH_NO_MISSILE = 64, // the button is dim
    TOUCH_MIRRORED = 128,
    TOUCH_SKIMMING = 256
};

// Which buttons there are, what they say, and how large they and the stick are.
typedef struct {
    lander_assist assist;
    unsigned extras;
    int32_t size, sensitivity; // as percentages
} touch_set;

// The editor's GATE button borrows an action that the modern ship has no use for.
enum { ACTION_FOR_GATE = ACTION_RECENTRE };

typedef struct {
    action does;
    const char *label;
    vec2 middle;
    float radius;
} touch_button;

typedef struct {
    touch_button buttons[MAX_TOUCH_BUTTONS];
    int count;
    touch_button resting_stick; // where it is drawn while no thumb has it
} touch_layout;

// Each button is as large as a fingertip, unless it would then meet another.
touch_layout touch_lay_out(const ui_canvas *ui, touch_set set);

// The size of the bottom corner that the buttons of any set take up.
vec2 touch_area(const ui_canvas *ui, touch_set set);

typedef struct {
    struct finger {
        bool is_down, is_stick;
        int id;
        action button; // ACTION_NONE for none
        action lift;   // the modern ship's SINK or CLIMB, which it may hold besides that
        vec2 origin, now;
    } fingers[MAX_FINGERS];
    bool has_left_sink; // a thumb has, and the ship is still skimming
} touch_controls;

// Returns the control that the finger newly pressed, if any.
control touch_handle(touch_controls *touch, control_state *controls, const ui_canvas *ui,
                     touch_set set, app_event event);

bool touch_has_finger(const touch_controls *touch, int id);

// Lifts every finger.
void touch_release(touch_controls *touch, control_state *controls);

void touch_draw(const touch_controls *touch, const control_state *controls, const ui_canvas *ui,
                touch_set set, bool is_over_snow);

// What a button says on it.
const char *touch_label(action button, touch_set set);

#endif
