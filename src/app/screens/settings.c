// The settings, in their groups.
#include "app/screens/items.h"

static void add_section(const screen_context *context, menu *list, setting_section section,
                        const char *heading) {
    add_heading(list, heading, "");
    for (setting which = 0; which < SETTING_COUNT; which++)
        if (SETTINGS[which].section == section)
            add_setting(context, list, which);
}

static void build(const screen_context *context, const screen_frame *frame, menu *list) {
    (void)frame;
    begin_menu(list, MENU_MEDIUM, "Settings");
    add_section(context, list, SECTION_GAME, "GAME");
    add_section(context, list, SECTION_PICTURE, "PICTURE");
    add_request(context, list, "Full screen", ACTIONS[ACTION_FULLSCREEN].hint, APP_CAN_FULLSCREEN,
                APP_ASK_FULLSCREEN);
    if (context->has_other_shapes)
        add_item(list, "Use the built-in shapes", "Other shapes are loaded now.", DO_BUILTIN_SHAPES,
                 0);
    add_section(context, list, SECTION_SOUND, "SOUND");
    add_section(context, list, SECTION_CONTROLS, "CONTROLS");
    add_item(list, "Keys and buttons...", "Change what any of them does.", DO_OPEN,
             SCREEN_CONTROLS);
    if (context->host->abilities & APP_CAN_BACK_UP)
        add_heading(list, "STORED DATA", "");
    add_backup(context, list);
    add_back(list);
}

const screen_type SETTINGS_SCREEN = {.build = build};
