#include "app/screens/menu_answer.h"

#include "app/input/navigation.h"
#include "app/screens/items.h"

enum { SETTLING_TIME = SECOND / 2, QUIET_TIME = SECOND * 3 / 4 };

static void put_cursor(const open_menu *open, int index) {
    open->frame->cursor = clamp32(index, 0, open->list->count - 1);
    open->frame->anchor = NOTHING;
}

static app_command move_cursor(const open_menu *open, int index) {
    int32_t before = open->frame->cursor;
    put_cursor(open, index);
    if (open->frame->cursor != before)
        mixer_play(open->sound, CUE_MOVE);
    return NOTHING;
}

static app_command scroll_to(const open_menu *open, int scroll) {
    int shown = min32(open->layout.rows * open->layout.columns, open->list->count);
    scroll = open->frame->scroll = clamp32(scroll, 0, open->list->count - shown);
    // The cursor keeps clear of headings at the ends, which would pull the list back.
    int first = scroll + (scroll > 0 && menu_item_of(open->list, scroll - 1)->is_heading);
    int last = scroll + shown - 1 - menu_item_of(open->list, scroll + shown - 1)->is_heading;
    put_cursor(open, clamp32(open->frame->cursor, first, max32(first, last)));
    return NOTHING;
}

static app_command choose(const open_menu *open, bool is_backward) {
    const menu_item *item = menu_item_of(open->list, open->frame->cursor);
    bool is_adjustable = menu_item_is_adjustable(item);
    if (item->forward.kind != DO_NOTHING)
        mixer_play(open->sound, is_adjustable ? CUE_MOVE : CUE_CHOOSE);
    return is_backward && is_adjustable ? item->backward : item->forward;
}

app_command screen_back(const screen_type *type) {
    return type->back.kind != DO_NOTHING ? type->back : (app_command){DO_BACK, 0};
}

// A heading passes the cursor on downwards, so on the way up it must be stepped over.
static int item_before(const menu *list, int index) {
    index -= index > 0 && menu_item_of(list, index - 1)->is_heading;
    return (index + list->count - 1) % list->count;
}

static app_command navigate(const open_menu *open, navigation way) {
    int cursor = open->frame->cursor;
    int count = open->list->count;
    bool is_adjustable = menu_item_is_adjustable(menu_item_of(open->list, cursor));
    switch (way) {
    case NAV_UP: return move_cursor(open, item_before(open->list, cursor));
    case NAV_DOWN: return move_cursor(open, (cursor + 1) % count);
    case NAV_PAGE_UP: return move_cursor(open, cursor - open->layout.rows);
    case NAV_PAGE_DOWN: return move_cursor(open, cursor + open->layout.rows);
    case NAV_FIRST: return move_cursor(open, 0);
    case NAV_LAST: return move_cursor(open, count - 1);
    case NAV_LEFT:
    case NAV_RIGHT: return is_adjustable ? choose(open, way == NAV_LEFT) : NOTHING;
    case NAV_CHOOSE: return choose(open, false);
    default: return screen_back(open->type);
    }
}

app_command screen_answer_anywhere(const screen_context *context, control pressed) {
    action what = bindings_action(context->chosen->bound, pressed);
    return what != ACTION_NONE && is_action_available(context, what) ? ACTIONS[what].anywhere
                                                                     : NOTHING;
}

static app_command press(const open_menu *open, const screen_context *context, control pressed) {
    navigation way = navigation_of(context->chosen, pressed);
    if (way != NAV_NONE)
        return navigate(open, way);
    if (open->type->ends_by_pause &&
        bindings_action(context->chosen->bound, pressed) == ACTION_PAUSE)
        return screen_back(open->type);
    return pressed == CONTROL_PAD + PAD_START ? choose(open, false)
                                              : screen_answer_anywhere(context, pressed);
}

static app_command click(const open_menu *open, vec2 position) {
    int index = menu_index_at(open->list, &open->layout, open->frame->scroll, position);
    if (index >= 0 && !menu_item_of(open->list, index)->is_heading) {
        put_cursor(open, index);
        return choose(open, menu_is_backward_at(
                                menu_row(&open->layout, index - open->frame->scroll), position));
    }
    bool is_outside = !box_holds(open->layout.panel, position) && !open->type->comes_unasked;
    return is_outside || box_holds(open->layout.close_button, position) ? screen_back(open->type)
                                                                        : NOTHING;
}

static app_command hover(const open_menu *open, vec2 position) {
    int index = menu_index_at(open->list, &open->layout, open->frame->scroll, position);
    return index >= 0 && !menu_item_of(open->list, index)->is_heading ? move_cursor(open, index)
                                                                      : NOTHING;
}

// A menu that came up in mid-flight must not take flying for an answer. A click, a tap or a pad's
// button that also works the ship counts only after a lull, and no other such control counts at
// all.
static bool is_stray(screen_frame *frame, const screen_context *context, gesture made) {
    action what = action_pressed(context, made);
    bool is_button = action_flies(what) && !action_steers(what);
    if (!is_button && made.kind != GESTURE_CLICK && made.kind != GESTURE_TOUCH)
        return frame->age < SETTLING_TIME;
    bool may_choose = !is_button || (control_device(made.pressed) == DEVICE_PAD &&
                                     navigation_of(context->chosen, made.pressed) == NAV_CHOOSE);
    if (may_choose && frame->quiet >= QUIET_TIME)
        return false;
    frame->quiet = 0;
    return true;
}

app_command menu_answer(const open_menu *open, const screen_context *context, gesture made) {
    if (made.kind == GESTURE_TOUCH)
        open->frame->scroll_before = open->frame->scroll;
    if (open->type->comes_unasked && is_stray(open->frame, context, made))
        return NOTHING;
    if (made.kind == GESTURE_DRAG && made.is_by_finger) {
        float rows = (made.origin.y - made.position.y) / open->layout.first_row.height;
        return scroll_to(open, open->frame->scroll_before +
                                   (int)fminf(fmaxf(rows, -MENU_WINDOW), MENU_WINDOW));
    }
    switch (made.kind) {
    case GESTURE_PRESS: return press(open, context, made.pressed);
    case GESTURE_CLICK: return click(open, made.position);
    case GESTURE_WHEEL: return scroll_to(open, open->frame->scroll + made.notches);
    case GESTURE_RELEASE: return NOTHING;
    default: return hover(open, made.position);
    }
}
