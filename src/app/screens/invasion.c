// The way into Invasion.
#include "app/screens/items.h"
#include "render/describe/invasion/legend.h"

static void add_later_islands(const screen_context *context, menu *list) {
    for (int32_t island = 1; island < CAMPAIGN_ISLANDS; island++) {
        if (!(context->chosen->value[SETTING_ISLANDS_REACHED] >> island & 1))
            continue;
        menu_item *item =
            add_item(list, "", "A game from a later island is ranked apart.", DO_INVASION, island);
        SET_TEXT(item->label, "Begin at %s", island_look_of(island)->name);
        SET_TEXT(item->value, "island %d", (int)island + 1);
    }
}

static void build(const screen_context *context, const screen_frame *frame, menu *list) {
    (void)frame;
    begin_menu(list, MENU_MEDIUM, "Invasion");
    SET_TEXT(list->body, "Raiders come over the sea to sow a blight. Shoot them down, and burn it "
                         "off with your exhaust before it takes the island.");
    add_item(list, "Begin", "Four islands, in about half an hour. You can stop, and go on later.",
             DO_INVASION, 0);
    add_later_islands(context, list);
    add_setting(context, list, SETTING_DIFFICULTY);
    add_setting(context, list, SETTING_ASSIST);
    add_enemy_guide(list);
    add_back(list);
}

const screen_type INVASION_SCREEN = {.build = build};
