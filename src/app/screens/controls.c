// The bindings, to be changed.
#include "app/screens/items.h"

static void build(const screen_context *context, const screen_frame *frame, menu *list) {
    (void)frame;
    begin_menu(list, MENU_WIDE, "Keys and buttons");
    SET_TEXT(list->body, "Choose an action, then press what should do it.");
    for (action what = 0; what < ACTION_COUNT; what++) {
        if (!is_action_available(context, what))
            continue;
        menu_item *item = add_item(list, ACTIONS[what].label, action_hint(context, what),
                                   DO_ASK_FOR_CONTROL, (int)what);
        wording_all_controls(&context->terms, what, item->value);
        if (!item->value[0])
            SET_TEXT(item->value, "none");
    }
    add_item(list, "Restore the defaults", "For every key and button.", DO_RESET_BINDINGS, 0);
    add_back(list);
}

const screen_type CONTROLS_SCREEN = {.build = build};
