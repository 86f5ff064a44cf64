// The screens of settings, bindings and help.
#include "app/screens/items.h"

// The settings, in their groups.

// To a finger, the touch controls matter as the mouse's speed does at a desk, and the mouse's
// settings not at all.
static setting_section section_of(const screen_context *context, setting which) {
    if (context->input->controls.last_device != DEVICE_TOUCH)
        return SETTINGS[which].section;
    if (which >= SETTING_TOUCH_SIZE && which <= SETTING_TOUCH_MIRROR)
        return SECTION_COMMON;
    bool is_for_mouse = which == SETTING_MOUSE_SENSITIVITY || which == SETTING_MOUSE_SPRING ||
                        which == SETTING_MOUSE_BUTTONS;
    return is_for_mouse ? SECTION_PROGRESS : SETTINGS[which].section;
}

static void add_section(const screen_context *context, menu *list, setting_section section) {
    for (setting which = 0; which < SETTING_COUNT; which++)
        if (section_of(context, which) == section)
            add_setting(context, list, which);
}

static void add_bindings(menu *list) {
    add_item(list, "Keys and buttons...", "Change what any of them does.", DO_OPEN,
             SCREEN_CONTROLS);
}

// What most players change comes first, under no heading. What a finger has no use for comes late.
static void build_settings(const screen_context *context, menu *list) {
    bool is_by_touch = context->input->controls.last_device == DEVICE_TOUCH;
    begin_menu(list, MENU_MEDIUM, "Settings");
    list->may_be_paired = true;
    add_section(context, list, SECTION_SOUND);
    add_request(context, list, "Full screen", ACTIONS[ACTION_FULLSCREEN].hint, APP_CAN_FULLSCREEN,
                APP_ASK_FULLSCREEN);
    add_section(context, list, SECTION_COMMON);
    if (!is_by_touch)
        add_bindings(list);
    add_help(list);
    add_heading(list, "Game");
    add_section(context, list, SECTION_GAME);
    add_heading(list, "Picture");
    add_section(context, list, SECTION_PICTURE);
    if (context->store->shapes.has_model)
        add_item(list, "Turn the model...", "If it does not face the way that it flies.", DO_OPEN,
                 SCREEN_MODEL);
    if (context->store->shapes.opened)
        add_item(list, "Use the built-in shapes", "Other shapes are loaded now.", DO_BUILTIN_SHAPES,
                 0);
    if (!is_by_touch) {
        add_heading(list, "Controls");
        add_section(context, list, SECTION_CONTROLS);
    }
    add_heading(list, "The 1987 ship");
    add_section(context, list, SECTION_1987);
    if (is_by_touch) {
        add_heading(list, "Keyboard and gamepad");
        add_bindings(list);
        add_section(context, list, SECTION_CONTROLS);
    }
    if (context->host->abilities & APP_CAN_BACK_UP)
        add_heading(list, "Stored data");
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

// What an action is to the modern ship, where that differs. One with no label does nothing for it.
static const struct {
    bool differs;
    const char *label, *hint;
    const char *by_touch; // how a thumb does it, since a button only repeats the label
} MODERN_ACTIONS[ACTION_COUNT] = {
    [ACTION_LEFT] = {true, "Turn left", "The ship carves after its nose.", "Stick left"},
    [ACTION_RIGHT] = {true, "Turn right", "The ship carves after its nose.", "Stick right"},
    [ACTION_AWAY] = {true, "Forward", "Lean into it to gather speed.", "Stick forward"},
    [ACTION_NEAR] = {true, "Brake", "Lean back to stop, and then to reverse.", "Stick back"},
    [ACTION_THRUST] = {true, "Climb", "The ship stays at the height where you let go.",
                       "Hold to rise"},
    [ACTION_HOVER] = {true, "Sink", "Keep holding it to skim, which earns boost.", "Hold to skim"},
    [ACTION_FIRE] = {true, "Fire", "The gun, in Invasion. On a course it boosts.", NULL},
    [ACTION_MISSILE] = {true, "Missile", "In Invasion, it homes on the enemy that is marked.",
                        "In Invasion, once an enemy is marked"},
    [ACTION_BLAST] = {true, "Let go", "Drops or throws what hangs from the winch.",
                      "Tap, while you carry a load"},
    [ACTION_AIM] = {true, "Boost", "Spends what flying low has earned.",
                    "Hold, or slide from SINK for both"},
    [ACTION_LAND] = {.differs = true},
    [ACTION_RECENTRE] = {.differs = true},
    [ACTION_VIEW] = {.differs = true},
};

// Away from any game it tells of the modern ship.
static void build_help(const screen_context *context, menu *list) {
    const activity_set *activities = context->activities;
    bool is_playing = activities->current == ACTIVITY_PLAY;
    bool is_modern = !is_playing || simulation_status_of(activities_simulation(activities)).craft;
    wording words = context->words;
    words.buttons.extras |= is_modern ? TOUCH_MODERN | TOUCH_WINCH : 0;
    bool is_pair = is_playing && play_seats(&activities->play) > 1;
    const friends_seat *friend = &activities->services.friend;
    player_settings oranges = first_seats_settings(&friend->seats, context->settings);
    player_settings greens = friends_settings(&friend->seats, context->settings);
    wording friends_words = {words.host, &friend->controls, &greens, words.buttons};
    words.settings = is_pair ? &oranges : words.settings;
    begin_menu(list, MENU_WIDE, "Help");
    list->may_be_paired = !is_pair;
    wording_fill(&words, MODE_SCREENS[is_playing ? activities_mode(activities) : MODE_MODERN]->goal,
                 list->body, sizeof list->body);
    for (action what = 0; what < ACTION_COUNT; what++) {
        bool differs = is_modern && MODERN_ACTIONS[what].differs;
        const char *label = differs ? MODERN_ACTIONS[what].label : ACTIONS[what].label;
        char names[BOUND_NAMES_SIZE];
        wording_controls_in_use(&words, what, names);
        if (differs && MODERN_ACTIONS[what].by_touch && wording_device(&words) == DEVICE_TOUCH)
            SET_TEXT(names, "%s", MODERN_ACTIONS[what].by_touch);
        if (!label || !names[0] || (is_pair && what == ACTION_RETRY) ||
            !is_action_available(context, what))
            continue;
        menu_item *item =
            add_item(list, label, differs ? MODERN_ACTIONS[what].hint : action_hint(context, what),
                     DO_NOTHING, 0);
        char friends_names[BOUND_NAMES_SIZE];
        wording_controls_in_use(&friends_words, what, friends_names);
        if (is_pair && friends_names[0])
            SET_TEXT(item->value, "Orange: %.28s    Green: %.16s", names, friends_names);
        else
            SET_TEXT(item->value, "%s", names);
    }
    add_back(list);
}

const screen_type HELP_SCREEN = {.build = build_help};
