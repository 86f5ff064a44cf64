// The guide to the enemies that have been met. The one at the cursor takes the picture's place.
#include "app/hud/invasion/signs.h"
#include "app/screens/items.h"

enum { PAGES = ENEMY_CARRIER - ENEMY_NONE };

static bool is_met(const screen_context *context, int32_t kind) {
    return kind <= PAGES && context->chosen->value[SETTING_ENEMIES_MET] >> kind & 1;
}

static void build(const screen_context *context, const screen_frame *frame, menu *list) {
    (void)frame;
    begin_menu(list, MENU_AT_SIDE, "Enemies");
    for (int32_t kind = ENEMY_SOWER; kind <= PAGES; kind++)
        if (is_met(context, kind))
            add_item(list, ENEMY_LOOKS[kind].name, enemy_advice((enemy_kind)kind), DO_NOTHING, 0);
        else
            add_item(list, "?", "You have not met this one yet.", DO_NOTHING, 0);
    add_back(list);
}

static enemy_kind exhibit(const screen_context *context, const screen_frame *frame) {
    int32_t kind = ENEMY_SOWER + clamp32(frame->cursor, 0, PAGES);
    return is_met(context, kind) ? (enemy_kind)kind : ENEMY_NONE;
}

const screen_type ENEMIES_SCREEN = {.build = build, .exhibit = exhibit};
