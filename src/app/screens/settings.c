// The screens of settings, bindings and help.
#include "app/screens/items.h"

// The settings, in their groups.

static void add_section(const screen_context *context, menu *list, setting_section section,
                        const char *heading) {
    add_heading(list, heading, "");
    for (setting which = 0; which < SETTING_COUNT; which++)
        if (SETTINGS[which].section == section)
            add_setting(context, list, which);
}

static void build_settings(const screen_context *context, menu *list) {
    begin_menu(list, MENU_MEDIUM, "Settings");
    add_section(context, list, SECTION_GAME, "GAME");
    add_section(context, list, SECTION_PICTURE, "PICTURE");
    add_request(context, list, "Full screen", ACTIONS[ACTION_FULLSCREEN].hint, APP_CAN_FULLSCREEN,
                APP_ASK_FULLSCREEN);
    if (context->store->shapes.has_model)
        add_item(list, "Turn the model...", "If it does not face the way that it flies.", DO_OPEN,
                 SCREEN_MODEL);
    if (context->store->shapes.opened)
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

const screen_type SETTINGS_SCREEN = {.build = build_settings};

// The bindings, to be changed.

static void build_controls(const screen_context *context, menu *list) {
    begin_menu(list, MENU_WIDE, "Keys and buttons");
    SET_TEXT(list->body, "Choose an action, then press what should do it.");
    for (action what = 0; what < ACTION_COUNT; what++) {
        if (!is_action_available(context, what))
            continue;
        menu_item *item = add_item(list, ACTIONS[what].label, action_hint(context, what),
                                   DO_ASK_FOR_CONTROL, (int)what);
        wording_all_controls(&context->words, what, item->value);
        if (!item->value[0])
            SET_TEXT(item->value, "none");
    }
    add_item(list, "Restore the defaults", "For every key and button.", DO_RESET_BINDINGS, 0);
    add_back(list);
}

const screen_type CONTROLS_SCREEN = {.build = build_controls};

// Waiting for the control that an action is to have. The argument is the action.

static void build_binding(const screen_context *context, menu *list) {
    begin_menu(list, MENU_MEDIUM,
               ACTIONS[clamp32(context->frame->argument, 0, ACTION_COUNT - 1)].label);
    SET_TEXT(list->body, "Press the key or button that should do this.");
    if (wording_device(&context->words) == DEVICE_PAD)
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
static app_command answer(const screen_context *context, input_gesture gesture) {
    (void)context;
    bool works_menu = gesture.pressed == KEY_ESCAPE || gesture.pressed == KEY_ENTER ||
                      gesture.pressed == KEY_PAD_ENTER;
    return gesture.kind == GESTURE_PRESS && !works_menu ? (app_command){DO_BIND, gesture.pressed}
                                                        : NOTHING;
}

const screen_type BINDING_SCREEN = {
    .build = build_binding, .answer = answer, .patience = 6 * SECOND};

// The goal and the controls, for the device in use. It only reads.

static void build_help(const screen_context *context, menu *list) {
    begin_menu(list, MENU_WIDE, "Help");
    wording_fill(&context->words, MODE_SCREENS[activities_mode(context->activities)]->goal,
                 list->body, sizeof list->body);
    for (action what = 0; what < ACTION_COUNT; what++) {
        char names[BOUND_NAMES_SIZE];
        wording_controls_in_use(&context->words, what, names);
        if (!names[0] || !is_action_available(context, what))
            continue;
        menu_item *item =
            add_item(list, ACTIONS[what].label, action_hint(context, what), DO_NOTHING, 0);
        SET_TEXT(item->value, "%s", names);
    }
    add_back(list);
}

const screen_type HELP_SCREEN = {.build = build_help};
