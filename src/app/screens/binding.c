// Waiting for the control that an action is to have. The argument is the action.
#include "app/screens/items.h"

static void build(const screen_context *context, const screen_frame *frame, menu *list) {
    begin_menu(list, MENU_MEDIUM, ACTIONS[clamp32(frame->argument, 0, ACTION_COUNT - 1)].label);
    SET_TEXT(list->body, "Press the key or button that should do this.");
    if (wording_device(&context->terms) == DEVICE_PAD)
        add_item(list, "Waiting for a button", "Wait a few seconds to cancel.", DO_NOTHING, 0);
    else
        add_item(list, "Cancel", by_device(context, "Enter or Escape, or just wait.", "", ""),
                 DO_BACK, 0);
    add_item(list, "Use Enter", "", DO_BIND, KEY_ENTER);
    add_item(list, "Use the left mouse button", "", DO_BIND, CONTROL_MOUSE + MOUSE_LEFT);
    list->has_close_button = true;
}

// A left click is no press but a click, so it works this menu, and is never bound by accident.
// The same goes for Enter.
static app_command answer(const screen_context *context, const screen_frame *frame, gesture made) {
    (void)context, (void)frame;
    bool works_menu =
        made.pressed == KEY_ESCAPE || made.pressed == KEY_ENTER || made.pressed == KEY_PAD_ENTER;
    return made.kind == GESTURE_PRESS && !works_menu ? (app_command){DO_BIND, made.pressed}
                                                     : NOTHING;
}

const screen_type BINDING_SCREEN = {.build = build, .answer = answer, .patience = 6 * SECOND};
