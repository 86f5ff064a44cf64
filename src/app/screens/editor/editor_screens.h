// What the other screens show of the editor.
#ifndef LANDER_APP_SCREENS_EDITOR_EDITOR_SCREENS_H
#define LANDER_APP_SCREENS_EDITOR_EDITOR_SCREENS_H

#include "app/screens/items.h"

static inline app_command use_tool(editor_tool tool) {
    return (app_command){DO_EDIT, (int32_t)tool};
}

// These two pass over any flight that is not the editor's. The second draws its buttons, and gives
// what they leave of `room`.
app_command trial_answer(const screen_context *context, input_gesture gesture);
box trial_draw(const screen_context *context, const ui_canvas *ui, box room);

// A flight of the editor's has a pause and a result of its own. Any other screen is given back.
screen_id trial_screen_for(const screen_context *context, screen_id id);

// For the menus of a course in play. It adds nothing unless that can be edited.
void add_copy_of_course(const screen_context *context, menu *list);

#endif
