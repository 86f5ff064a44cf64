// Waiting for the control that an action is to have. The argument is the action.
#include "app/screens/items.h"

static void build(const screen_context *context, const screen_frame *frame, menu *list) {
    begin_menu(list, MENU_MEDIUM, ACTIONS[clamp32(frame->argument, 0, ACTION_COUNT - 1)].label);
    SET_TEXT(list->body, "Press the key or button that should do this.");
    add_item(list, "Cancel",
             by_device(context, "Escape cancels too, and so does waiting.",
                       "Wait a few seconds to cancel.", ""),
             DO_BACK, 0);
    add_item(list, "Use the left mouse button", "", DO_BIND, CONTROL_MOUSE + MOUSE_LEFT);
    list->has_close_button = true;
}

// A left click is no press but a click, so it works this menu, and is never bound by accident.
static app_command answer(const screen_context *context, const screen_frame *frame, gesture made) {
    (void)context, (void)frame;
    return made.kind == GESTURE_PRESS && made.pressed != KEY_ESCAPE
               ? (app_command){DO_BIND, made.pressed}
               : NOTHING;
}

const screen_type BINDING_SCREEN = {.build = build, .answer = answer, .patience = 6 * SECOND};
