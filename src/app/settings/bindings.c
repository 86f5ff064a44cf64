#include "app/settings/bindings.h"

#include <stdio.h>

static int count_of(const binding *bound) {
    int count = 0;
    while (count < MAX_BOUND && bound->controls[count] != CONTROL_NONE)
        count++;
    return count;
}

// The count of its controls, if it does not have this one.
static int index_of(const binding *bound, control which) {
    int index = 0;
    while (index < count_of(bound) && bound->controls[index] != which)
        index++;
    return index;
}

bool binding_has(const binding *bound, control which) {
    return index_of(bound, which) < count_of(bound);
}

control binding_first_on(const binding *bound, device_kind device) {
    for (int i = 0; i < count_of(bound); i++)
        if (control_device(bound->controls[i]) == device)
            return bound->controls[i];
    return CONTROL_NONE;
}

bool binding_read(binding *bound, slice names) {
    if (names.size == 0)
        return false;
    binding read = {0};
    for (int count = 0; names.size > 0 && !slice_match(names, "none"); count++) {
        control which = control_named(slice_take(&names, ','));
        if (which == CONTROL_NONE || count == MAX_BOUND)
            return false;
        read.controls[count] = which;
    }
    *bound = read;
    return true;
}

void binding_write(const binding *bound, char names[BOUND_NAMES_SIZE]) {
    snprintf(names, BOUND_NAMES_SIZE, "none");
    size_t length = 0;
    for (int i = 0; i < count_of(bound); i++) {
        char name[CONTROL_NAME_SIZE];
        control_name(bound->controls[i], name);
        length += (size_t)snprintf(names + length, BOUND_NAMES_SIZE - length, "%s%s",
                                   i > 0 ? ", " : "", name);
    }
}

action bindings_action(const binding all[ACTION_COUNT], control which) {
    if (control_device(which) == DEVICE_TOUCH)
        return which - CONTROL_TOUCH < ACTION_COUNT ? (action)(which - CONTROL_TOUCH) : ACTION_NONE;
    for (action what = 0; what < ACTION_COUNT; what++)
        if (binding_has(&all[what], which))
            return what;
    return ACTION_NONE;
}

// A pad of unknown layout counts as a device of its own, so that binding it leaves other pads be.
static bool are_on_one_device(control a, control b) {
    return control_device(a) == control_device(b) && control_is_raw(a) == control_is_raw(b);
}

static int count_beside(const binding *bound, control which) {
    int count = 0;
    for (int i = 0; i < count_of(bound); i++)
        count += are_on_one_device(bound->controls[i], which);
    return count;
}

// Returns the control that it displaces.
static control put_first(binding *bound, control which) {
    int index = 0;
    while (index < count_of(bound) && index < MAX_BOUND - 1 &&
           !are_on_one_device(bound->controls[index], which))
        index++;
    for (int i = count_of(bound) - 1; i >= 0; i--) // a stick for a stick, and a button for a button
        if (are_on_one_device(bound->controls[i], which) &&
            control_is_analogue(bound->controls[i]) == control_is_analogue(which))
            index = i;
    control displaced = bound->controls[index];
    bound->controls[index] = which;
    return displaced;
}

static void exchange(binding *bound, control old, control replacement) {
    int index = index_of(bound, old);
    for (; replacement == CONTROL_NONE && index < MAX_BOUND - 1; index++)
        bound->controls[index] = bound->controls[index + 1];
    bound->controls[index] = replacement;
}

void binding_yield(binding *bound, const binding *other) {
    for (int i = 0; i < count_of(other); i++)
        if (binding_has(bound, other->controls[i]))
            exchange(bound, other->controls[i], CONTROL_NONE);
}

rebinding bindings_assign(binding all[ACTION_COUNT], action what, control which) {
    rebinding effect = {ACTION_NONE, binding_has(&all[what], which) ? CONTROL_NONE
                                                                    : put_first(&all[what], which)};
    for (action other = 0; other < ACTION_COUNT; other++) {
        while (other != what && binding_has(&all[other], which)) {
            bool swaps = count_beside(&all[other], which) == 1 ||
                         (action_steers(what) && action_steers(other));
            exchange(&all[other], which, swaps ? effect.dropped : CONTROL_NONE);
            effect = (rebinding){other, swaps ? CONTROL_NONE : effect.dropped};
        }
    }
    return effect;
}
