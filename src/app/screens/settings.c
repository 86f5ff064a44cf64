// The settings, in their groups.
#include "app/screens/items.h"

static void add_group(const screen_context *context, menu *list, setting_group group) {
    for (setting which = 0; which < SETTING_COUNT; which++) {
        const setting_traits *traits = &SETTINGS[which];
        if (traits->group != group)
            continue;
        bool waits = traits->is_for_next_game && context->doing->current == ACTIVITY_PLAY;
        const char *hint =
            waits ? "A game keeps its assist and speed. This is for the next one." : traits->hint;
        menu_item *item = add_item(list, traits->label, hint, DO_STEP_UP, (int)which);
        item->backward = (app_command){DO_STEP_DOWN, (int32_t)which};
        setting_write(which, context->chosen->value[which], item->value);
    }
}

static void build(const screen_context *context, const screen_frame *frame, menu *list) {
    (void)frame;
    begin_menu(list, MENU_MEDIUM, "Settings");
    add_group(context, list, GROUP_GAME);
    add_item(list, "Keys and buttons...", "Change what any of them does.", DO_OPEN,
             SCREEN_CONTROLS);
    add_group(context, list, GROUP_CONTROLS);
    add_request(context, list, "Full screen", ACTIONS[ACTION_FULLSCREEN].hint, APP_CAN_FULLSCREEN,
                APP_ASK_FULLSCREEN);
    if (context->has_other_shapes)
        add_item(list, "Use the built-in shapes", "Other shapes are loaded now.", DO_BUILTIN_SHAPES,
                 0);
    add_back(list);
}

const screen_type SETTINGS_SCREEN = {.build = build};
