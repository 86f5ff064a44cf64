// Instructions that name the controls as they are bound now, on the device in use.
#ifndef LANDER_APP_INPUT_WORDING_H
#define LANDER_APP_INPUT_WORDING_H

#include "app/input/touch.h"
#include "host/host.h"

typedef struct {
    const app_host *host;
    const control_state *controls;
    const player_settings *settings;
    touch_set buttons;
} wording;

// The keyboard and the mouse count as one, DEVICE_KEYS. With a RetroPad there are no keys to name.
device_kind wording_device(const wording *words);

// Lists an action's controls: all of them, or those of the device in use, which may be none.
void wording_all_controls(const wording *words, action what, char names[BOUND_NAMES_SIZE]);
void wording_controls_in_use(const wording *words, action what, char names[BOUND_NAMES_SIZE]);

// Says what a new binding has taken from another action. False if it took nothing.
bool wording_rebinding(const wording *words, control which, rebinding effect, char *out,
                       size_t capacity);

// Copies `pattern`, putting controls in place of what stands in braces: an action's key, as in
// "Hold {thrust}"; {steer} for the four directions together; or a control, as in {Pad A}.
void wording_fill(const wording *words, const char *pattern, char *out, size_t capacity);

#endif
