// The goal and the controls, for the device in use. It only reads.
#include "app/screens/items.h"

static const char GOAL[] =
    "Shoot trees and buildings for points. Steer with {steer}. Land on the grey pad to refuel: all "
    "other ground is fatal. Above 800 points rocks fall, and later gravity grows.";

static const char INVASION_GOAL[] =
    "Shoot the raiders down, and fly over the blight to burn it off. If it passes its limit, "
    "the island is lost. Steer with {steer}. The pad refuels, repairs and rearms.";

static const char CHALLENGE_GOAL[] =
    "Follow the prompts and the arrow: fly through each bright ring, shoot what is marked in red, "
    "and land where it is green. Steer with {steer}. Only the pad is safe to touch.";

static const char *goal_in_words(touch_set buttons) {
    if (buttons.extras & TOUCH_IN_INVASION)
        return INVASION_GOAL;
    return buttons.extras & TOUCH_IN_CHALLENGE ? CHALLENGE_GOAL : GOAL;
}

static void build(const screen_context *context, const screen_frame *frame, menu *list) {
    (void)frame;
    begin_menu(list, MENU_WIDE, "Help");
    wording_fill(&context->terms, goal_in_words(context->terms.buttons), list->body,
                 sizeof list->body);
    for (action what = 0; what < ACTION_COUNT; what++) {
        char names[BOUND_NAMES_SIZE];
        wording_controls_in_use(&context->terms, what, names);
        if (!names[0] || !is_action_available(context, what))
            continue;
        menu_item *item =
            add_item(list, ACTIONS[what].label, action_hint(context, what), DO_NOTHING, 0);
        SET_TEXT(item->value, "%s", names);
    }
    add_back(list);
}

const screen_type HELP_SCREEN = {.build = build};
