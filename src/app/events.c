// Sending each event to whatever has the player's attention.
#include <math.h>

#include "app/navigation.h"
#include "maths/fixed.h"

enum {
    REPEAT_DELAY = 400000,
    REPEAT_INTERVAL = 70000,
    POINTER_DELAY = 150000,
    REBINDING_PATIENCE = 6 * SECOND
};

// Actions that mean the same on every screen.
static void do_anywhere(app *self, action what) {
    if (what == ACTION_VIEW) {
        switch_view(self);
    } else if (what == ACTION_MUTE) {
        change_setting(self, SETTING_MUTE, 1);
        notices_show(&self->notices, self->chosen.value[SETTING_MUTE] ? "Sound off" : "Sound on");
    } else if (what == ACTION_SCREENSHOT && self->host.abilities & APP_CAN_SCREENSHOT) {
        self->asks |= APP_ASK_SCREENSHOT;
    } else if (what == ACTION_FULLSCREEN && self->host.abilities & APP_CAN_FULLSCREEN) {
        self->asks |= APP_ASK_FULLSCREEN;
    }
}

static void press_in_flight(app *self, control pressed) {
    action what = controls_action(&self->chosen, pressed);
    bool is_analogue_steering = what <= ACTION_NEAR && pressed >= CONTROL_AXIS;
    if (pressed == KEY_ESCAPE || what == ACTION_PAUSE)
        pause_game(self);
    else if (what == ACTION_RECENTRE)
        controls_centre_mouse(&self->live.hands);
    else if (what <= ACTION_LAND && !is_analogue_steering)
        controls_tap(&self->live.hands, what);
    else
        do_anywhere(self, what);
}

static void rebind(app *self, control pressed) {
    if (pressed != KEY_ESCAPE) {
        bindings_assign(self->chosen.bound, (action)self->live.rebinding, pressed);
        archive_save_settings(&self->archive, &self->chosen, SETTING_BINDINGS, SETTING_COUNT - 1);
    }
    self->live.rebinding = NOT_REBINDING;
}

static void press(app *self, control pressed) {
    live_state *live = &self->live;
    if (live->screen == SCREEN_FLYING) {
        press_in_flight(self, pressed);
        return;
    }
    live->hands.state[pressed] = CONTROL_SPENT;
    if (live->rebinding != NOT_REBINDING) {
        rebind(self, pressed);
        return;
    }
    live->repeating = control_repeats(pressed) ? pressed : CONTROL_NONE;
    live->repeat_wait = REPEAT_DELAY;
    if (pressed == CONTROL_MOUSE + MOUSE_LEFT)
        pointer_clicked(self);
    else if (!(live->screen == SCREEN_WATCHING ? deck_press : menu_press)(self, pressed))
        do_anywhere(self, controls_action(&self->chosen, pressed));
}

void repeat_held_control(app *self, uint32_t microseconds) {
    live_state *live = &self->live;
    if (live->age > REBINDING_PATIENCE)
        live->rebinding = NOT_REBINDING;
    if (live->hands.state[live->repeating] == CONTROL_UP || live->screen == SCREEN_FLYING)
        live->repeating = CONTROL_NONE;
    if (live->repeating == CONTROL_NONE)
        return;
    // A slow frame must not turn a tap into a hold.
    live->repeat_wait -= min32((int32_t)microseconds, REPEAT_INTERVAL);
    if (live->repeat_wait <= 0) {
        press(self, live->repeating);
        live->repeat_wait = REPEAT_INTERVAL;
    }
}

// A finger that came down on one screen does nothing on the next.
static control handle_touch(app *self, app_event event) {
    uint64_t bit = (uint64_t)1 << (unsigned)event.code % 64;
    bool is_stale = self->stale_fingers & bit;
    self->fingers_down = event.down ? self->fingers_down | bit : self->fingers_down & ~bit;
    self->stale_fingers &= self->fingers_down;
    self->live.hands.last_device = DEVICE_TOUCH;
    if (is_stale)
        return CONTROL_NONE;
    if (self->live.screen == SCREEN_FLYING) {
        sheet on = current_sheet(self);
        return touch_handle(&self->touch, &self->live.hands, &on, current_assist(self), event);
    }
    self->live.rebinding = NOT_REBINDING;
    finger_event(self, event);
    return CONTROL_NONE;
}

static void lose_focus(app *self) {
    pause_game(self);
    controls_release_all(&self->live.hands);
    self->fingers_down = self->stale_fingers = 0;
    self->is_pressing = false;
}

static void unplug(app *self, app_event event) {
    const struct pad *pad = controls_pad(&self->live.hands);
    if (pad && pad->device == event.device) {
        pause_game(self);
        notices_show(&self->notices, "The gamepad was unplugged.");
    }
}

// A pointer that only happens to lie where a menu opens does not choose anything in it.
static void move_pointer(app *self, place to) {
    bool has_moved = self->has_pointer && (to.x != self->pointer.x || to.y != self->pointer.y);
    self->pointer = to;
    self->has_pointer = true;
    if (has_moved && self->live.screen != SCREEN_FLYING && self->live.age >= POINTER_DELAY)
        pointer_moved(self);
}

// Returns the control that the event newly pressed, if any.
static control take_in(app *self, app_event event) {
    bool is_flying = self->live.screen == SCREEN_FLYING;
    switch (event.kind) {
    case APP_TOUCH: return handle_touch(self, event);
    case APP_FOCUS_LOST: lose_focus(self); break;
    case APP_PAD_REMOVED: unplug(self, event); break;
    case APP_MOUSE_MOTION:
        if (!is_flying)
            return CONTROL_NONE;
        break;
    case APP_MOUSE_BUTTON:
        if (event.code == MOUSE_LEFT && !event.down && !self->fingers_down)
            self->is_pressing = false;
        break;
    case APP_POINTER: move_pointer(self, (place){event.x, event.y}); break;
    case APP_WHEEL:
        if (!is_flying)
            wheel_turned(self, (int)fminf(fmaxf(event.y, -MAX_MENU_ITEMS), MAX_MENU_ITEMS));
        break;
    default: break;
    }
    return controls_handle(&self->live.hands, &self->chosen, current_assist(self), event);
}

void app_handle(app *self, app_event event) {
    control pressed = isfinite(event.x + event.y) ? take_in(self, event) : CONTROL_NONE;
    if (pressed != CONTROL_NONE)
        press(self, pressed);
}
