// Which controls do what.
#ifndef LANDER_APP_SETTINGS_BINDINGS_H
#define LANDER_APP_SETTINGS_BINDINGS_H

#include "app/settings/actions.h"

enum { BOUND_NAMES_SIZE = MAX_BOUND * (CONTROL_NAME_SIZE + 2) };

// Gives up every control that the other has.
void binding_yield(binding *bound, const binding *other);

bool binding_has(const binding *bound, control which);

// CONTROL_NONE if it has none on that device.
control binding_first_on(const binding *bound, device_kind device);

// Reads and writes a list of names with commas between, or "none". Reading changes nothing and
// returns false if a name is unknown or there are too many.
bool binding_read(binding *bound, slice names);
void binding_write(const binding *bound, char names[BOUND_NAMES_SIZE]);

// ACTION_NONE if the control is bound to none.
action bindings_action(const binding all[ACTION_COUNT], control which);

// What a new binding did besides.
typedef struct {
    action loser;    // had the control, or is ACTION_NONE
    control dropped; // was displaced and now does nothing, or is CONTROL_NONE
} rebinding;

// Puts `which` in the place of the action's first control on that device, and keeps its others. The
// action that had `which` gets the displaced one, if it would be left with none there or if both
// of them steer.
rebinding bindings_assign(binding all[ACTION_COUNT], action what, control which);

#endif
