// How any menu answers keys, a pad, the mouse and a finger.
#ifndef LANDER_APP_SCREENS_MENU_ANSWER_H
#define LANDER_APP_SCREENS_MENU_ANSWER_H

#include "app/screens/screen.h"

// A menu in the act of answering one gesture.
typedef struct {
    screen_frame *frame;
    const screen_type *type;
    const menu *list;
    menu_layout layout;
    mixer *sound;
} open_menu;

app_command menu_answer(const open_menu *open, const screen_context *context, gesture made);

// What a control does on a screen that has no use of its own for it.
app_command screen_answer_anywhere(const screen_context *context, control pressed);

app_command screen_back(const screen_type *type);

#endif
