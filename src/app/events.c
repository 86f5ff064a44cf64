// Takes each event from a device to a seat, and on to the top screen.
#include "app/parts.h"

void answer_gesture(app *self, input_gesture gesture) {
    screen_context context = context_of(self);
    bool is_on_notice =
        notices_current(&self->notices) && box_holds(self->display.notice_plate, gesture.position);
    if (gesture.kind != GESTURE_NONE && top_screen(self)->orbit)
        activities_orbit(&self->activities, top_screen(self)->orbit(&context, gesture), 1);
    if (gesture.kind == GESTURE_CLICK && is_on_notice) {
        notices_dismiss(&self->notices);
        return;
    }
    app_command command = stack_answer(&self->screens, &context, gesture, &self->seat.sound);
    if (command.kind == DO_POINT)
        editor_point(&self->editor, &context.layout, gesture);
    else
        run_command(self, command);
}

// Unlike Escape it never resumes, so that enough steps always lead out.
static app_command step_out(const app *self) {
    int depth = self->screens.trail.depth;
    if (depth > 2 || self->activities.current == ACTIVITY_DEMO)
        return (app_command){DO_BACK, 0};
    return (app_command){depth == 1 ? DO_PAUSE : DO_TITLE, 0};
}

// In flight the second seat's device works only its own ship, but for pausing. In
// menus it counts as any other does. Returns what the first seat is to be told.
static app_event pass_to_friend(app *self, app_event event) {
    friends_seat *friend = friend_of(self);
    if (event.kind == APP_FOCUS_LOST)
        controls_release_all(&friend->controls);
    if (!seating_is_friends(&friend->seats, event))
        return event;
    player_settings settings = friends_settings(&friend->seats, settings_of(self));
    control pressed = controls_handle(&friend->controls, &settings, LANDER_ASSIST_OFF, event);
    action what = pressed == CONTROL_NONE ? ACTION_NONE : bindings_action(settings.bound, pressed);
    if (!app_is_flying(self) || !has_two_seats(self)) {
        friend->controls.state[pressed] = pressed == CONTROL_NONE ? CONTROL_UP : CONTROL_SPENT;
        return event;
    }
    if (what == ACTION_PAUSE || what == ACTION_RETRY)
        run_command(self, (app_command){DO_PAUSE, 0});
    else if (action_flies(what) && !(action_steers(what) && control_is_analogue(pressed)))
        controls_tap(&friend->controls, what);
    return (app_event){event.kind, event.device, event.code, .down = false};
}

void app_handle(app *self, app_event event) {
    seating *seats = &friend_of(self)->seats;
    if (shows(self, SCREEN_JOINING) && seating_join(seats, event)) {
        pass_to_friend(self, event);
        if (seating_is_full(seats))
            go_back(self);
        return;
    }
    event = pass_to_friend(self, event);
    bool has_lost_seat = seating_leave(seats, event);
    if (event.kind == APP_BACK)
        run_command(self, step_out(self));
    if (event.kind == APP_TEXT && top_screen(self)->takes_text)
        run_command(self, (app_command){DO_TYPE, event.code});
    const struct pad *pad = controls_pad(&self->seat.input.controls);
    bool is_unplugged =
        has_lost_seat || (event.kind == APP_PAD_REMOVED && pad && pad->device == event.device);
    if ((is_unplugged || event.kind == APP_FOCUS_LOST) && app_is_flying(self))
        pause_activity(self);
    if (is_unplugged)
        notices_remark(&self->notices, "The gamepad was unplugged.");
    if (event.kind == APP_TOUCH) // first, since the layout follows it
        self->seat.input.controls.last_device = DEVICE_TOUCH;
    screen_context context = context_of(self);
    input_context input = {context.settings,
                           context.layout,
                           context.words.buttons,
                           app_is_flying(self),
                           top_screen(self)->takes_pinch,
                           top_screen(self)->takes_text};
    answer_gesture(self, input_handle(&self->seat.input, &input, event));
}

bool app_is_key_bound(const app *self, int usage) {
    return usage > 0 && usage < CONTROL_MOUSE &&
           bindings_action(settings_of(self)->bound, usage) != ACTION_NONE;
}
