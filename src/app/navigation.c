#include "app/navigation.h"

#include <math.h>

#include "maths/fixed.h"

typedef enum { NAV_UP, NAV_DOWN, NAV_LEFT, NAV_RIGHT, NAV_CHOOSE, NAV_BACK, NAV_NONE } navigation;

static const binding NAVIGATION[NAV_NONE] = {
    [NAV_UP] = {{KEY_UP, KEY_LETTER('W'), CONTROL_PAD + PAD_UP, AXIS_LOW(PAD_LEFT_Y)}},
    [NAV_DOWN] = {{KEY_DOWN, KEY_LETTER('S'), CONTROL_PAD + PAD_DOWN, AXIS_HIGH(PAD_LEFT_Y),
                   KEY_TAB}},
    [NAV_LEFT] = {{KEY_LEFT, KEY_LETTER('A'), CONTROL_PAD + PAD_LEFT, AXIS_LOW(PAD_LEFT_X)}},
    [NAV_RIGHT] = {{KEY_RIGHT, KEY_LETTER('D'), CONTROL_PAD + PAD_RIGHT, AXIS_HIGH(PAD_LEFT_X)}},
    [NAV_CHOOSE] = {{KEY_ENTER, KEY_PAD_ENTER, KEY_SPACE, CONTROL_PAD + PAD_SOUTH}},
    [NAV_BACK] = {{KEY_ESCAPE, KEY_BACKSPACE, CONTROL_PAD + PAD_EAST, CONTROL_MOUSE + MOUSE_RIGHT}},
};

enum { SKIP_SECONDS = 10, SETTLING_TIME = SECOND / 2 };

static navigation navigation_of(control which) {
    navigation way = 0;
    while (way < NAV_NONE && !binding_has(&NAVIGATION[way], which))
        way++;
    return way;
}

bool control_repeats(control which) {
    return navigation_of(which) <= NAV_RIGHT;
}

static int32_t *cursor_of(app *self) {
    return &self->live.cursors[self->live.screen];
}

menu_layout menu_prepare(app *self, menu *list) {
    sheet on = current_sheet(self);
    screen_menu(self, list);
    menu_layout layout = menu_lay_out(list, &on);
    int32_t cursor = *cursor_of(self) = clamp32(*cursor_of(self), 0, list->count - 1);
    int32_t scroll = clamp32(self->live.scroll, cursor - layout.rows + 1, cursor);
    self->live.scroll = clamp32(scroll, 0, list->count - layout.rows);
    return layout;
}

// These two menus come up by themselves, while the player may still be pressing things.
static bool is_settling(const app *self) {
    bool came_unasked = self->live.screen == SCREEN_OVER || self->live.screen == SCREEN_PASSED;
    return came_unasked && self->live.age < SETTLING_TIME;
}

static void move_cursor(app *self, int to) {
    if (to != *cursor_of(self))
        mixer_play(&self->live.sound, CUE_MOVE);
    *cursor_of(self) = to;
}

// What a control does that has no meaning of its own in menus.
static bool press_other(app *self, const menu *list, control pressed) {
    action what = controls_action(&self->chosen, pressed);
    bool is_paused = self->live.screen == SCREEN_PAUSE || self->live.screen == SCREEN_REPLAY;
    bool is_modifier = pressed >= KEY_LEFT_CTRL && pressed < CONTROL_MOUSE; // as in Alt+Tab
    if (what == ACTION_PAUSE && is_paused)
        go_back(self);
    else if (pressed == CONTROL_PAD + PAD_START)
        screen_choose(self, &list->items[*cursor_of(self)], 1);
    else if (self->live.screen == SCREEN_OVER && !is_modifier &&
             (what <= ACTION_RECENTRE || what == ACTION_COUNT))
        screen_choose(self, &list->items[0], 1);
    else
        return false;
    return true;
}

bool menu_press(app *self, control pressed) {
    if (is_settling(self))
        return true;
    menu list;
    menu_prepare(self, &list);
    int cursor = *cursor_of(self);
    const menu_item *item = &list.items[cursor];
    bool is_any_click = self->live.screen == SCREEN_OVER && control_device(pressed) == DEVICE_MOUSE;
    navigation way = is_any_click ? NAV_NONE : navigation_of(pressed);
    switch (way) {
    case NAV_UP: move_cursor(self, (cursor + list.count - 1) % list.count); break;
    case NAV_DOWN: move_cursor(self, (cursor + 1) % list.count); break;
    case NAV_LEFT:
    case NAV_RIGHT:
        if (item->is_adjustable)
            screen_choose(self, item, way == NAV_LEFT ? -1 : 1);
        break;
    case NAV_CHOOSE: screen_choose(self, item, 1); break;
    case NAV_BACK: go_back(self); break;
    case NAV_NONE: return press_other(self, &list, pressed);
    }
    return true;
}

static void seek_by(app *self, int64_t ticks) {
    viewer_seek(&self->watch, self->watch.line.tick + ticks);
    self->live.time = (pace){0};
}

static void work_deck(app *self, deck_part part) {
    viewer *watch = &self->watch;
    int64_t skip = (int64_t)SKIP_SECONDS * watch->line.tape.info.speed;
    switch (part) {
    case DECK_STEP_BACK:
    case DECK_STEP:
        watch->is_paused = true;
        seek_by(self, part == DECK_STEP ? 1 : -1);
        break;
    case DECK_PLAY:
        watch->is_paused = !watch->is_paused;
        seek_by(self, !watch->is_paused && watch->line.tick == watch->line.tape.ticks
                          ? -LANDER_MAX_REPLAY_TICKS
                          : 0);
        break;
    case DECK_SLOWER: watch->rate = max32(watch->rate / 2, SLOWEST_RATE); break;
    case DECK_FASTER: watch->rate = min32(watch->rate * 2, FASTEST_RATE); break;
    case DECK_SKIP_BACK: seek_by(self, -skip); break;
    case DECK_SKIP: seek_by(self, skip); break;
    case DECK_START: seek_by(self, -LANDER_MAX_REPLAY_TICKS); break;
    case DECK_END: seek_by(self, LANDER_MAX_REPLAY_TICKS); break;
    case DECK_VIEW: switch_view(self); break;
    case DECK_TAKE_OVER: take_over(self); break;
    case DECK_MENU: go_to_screen(self, SCREEN_REPLAY); break;
    default: break;
    }
}

bool deck_press(app *self, control pressed) {
    static const deck_part BY_NAVIGATION[NAV_NONE + 1] = {
        [NAV_UP] = DECK_FASTER,    [NAV_DOWN] = DECK_SLOWER, [NAV_LEFT] = DECK_STEP_BACK,
        [NAV_RIGHT] = DECK_STEP,   [NAV_CHOOSE] = DECK_PLAY, [NAV_BACK] = DECK_MENU,
        [NAV_NONE] = DECK_NOTHING,
    };
    static const binding OTHERS[DECK_NOTHING] = {
        [DECK_SKIP_BACK] = {{KEY_PAGE_UP, CONTROL_PAD + PAD_LEFT_SHOULDER}},
        [DECK_SKIP] = {{KEY_PAGE_DOWN, CONTROL_PAD + PAD_RIGHT_SHOULDER}},
        [DECK_START] = {{KEY_HOME}},
        [DECK_END] = {{KEY_END}},
        [DECK_TAKE_OVER] = {{KEY_LETTER('T'), CONTROL_PAD + PAD_WEST}},
        [DECK_MENU] = {{CONTROL_PAD + PAD_START}},
    };
    deck_part part = BY_NAVIGATION[navigation_of(pressed)];
    for (deck_part other = 0; other < DECK_NOTHING; other++)
        if (binding_has(&OTHERS[other], pressed))
            part = other;
    work_deck(self, part);
    return part != DECK_NOTHING;
}

static place pointer_place(const app *self) {
    float unit = current_sheet(self).unit;
    return (place){self->pointer.x / unit, self->pointer.y / unit};
}

void pointer_moved(app *self) {
    place at = pointer_place(self);
    if (self->live.screen == SCREEN_WATCHING) {
        sheet on = current_sheet(self);
        if (self->is_pressing)
            seek_by(self, (int64_t)deck_tick_at(&on, &self->watch, at.x) - self->watch.line.tick);
    } else if (self->live.rebinding == NOT_REBINDING && !is_settling(self)) {
        menu list;
        menu_layout layout = menu_prepare(self, &list);
        int item = menu_item_at(&layout, self->live.scroll, at);
        if (item >= 0)
            move_cursor(self, item);
    }
}

static void click_menu(app *self, place at) {
    menu list;
    menu_layout layout = menu_prepare(self, &list);
    int item = menu_item_at(&layout, self->live.scroll, at);
    if (item >= 0) {
        *cursor_of(self) = item;
        screen_choose(self, &list.items[item], menu_direction_at(&layout, at));
    } else if (self->live.screen == SCREEN_OVER) {
        screen_choose(self, &list.items[0], 1);
    } else if (box_holds(layout.close_button, at) ||
               (!box_holds(layout.panel, at) && self->live.screen != SCREEN_PASSED)) {
        go_back(self);
    }
}

void pointer_clicked(app *self) {
    place at = pointer_place(self);
    if (self->live.screen != SCREEN_WATCHING) {
        if (!is_settling(self))
            click_menu(self, at);
        return;
    }
    sheet on = current_sheet(self);
    deck_part part = deck_part_at(&on, at);
    self->is_pressing = part == DECK_SEEK_BAR;
    if (self->is_pressing)
        pointer_moved(self);
    else
        work_deck(self, part == DECK_NOTHING && at.y < deck_top(&on) ? DECK_PLAY : part);
}

void wheel_turned(app *self, int notches) {
    if (self->live.screen == SCREEN_WATCHING) {
        seek_by(self, (int64_t)notches * self->watch.line.tape.info.speed);
    } else if (self->live.rebinding == NOT_REBINDING) {
        menu list;
        int rows = menu_prepare(self, &list).rows;
        int32_t scroll = self->live.scroll =
            clamp32(self->live.scroll + notches, 0, list.count - rows);
        *cursor_of(self) = clamp32(*cursor_of(self), scroll, scroll + rows - 1);
    }
}

static void drag_menu(app *self) {
    menu list;
    float row = menu_prepare(self, &list).first_row.height;
    float rows = truncf(fminf(
        fmaxf((self->drag_from - pointer_place(self).y) / row, -MAX_MENU_ITEMS), MAX_MENU_ITEMS));
    self->drag_from -= rows * row;
    self->is_dragging |= rows != 0;
    wheel_turned(self, (int)rows);
}

// A finger chooses when it lifts, unless it has scrolled the list.
void finger_event(app *self, app_event event) {
    if (self->is_pressing && self->finger != event.code)
        return;
    self->pointer = (place){event.x, event.y};
    if (self->is_pressing && !event.down) {
        if (!self->is_dragging)
            pointer_clicked(self);
        self->is_pressing = false;
    } else if (self->is_pressing && self->live.screen != SCREEN_WATCHING) {
        drag_menu(self);
    } else if (self->is_pressing && self->is_dragging) {
        pointer_moved(self);
    } else if (!self->is_pressing && event.down) {
        sheet on = current_sheet(self);
        bool in_menu = self->live.screen != SCREEN_WATCHING;
        self->finger = event.code;
        self->drag_from = pointer_place(self).y;
        self->is_pressing = true;
        self->is_dragging = !in_menu && deck_part_at(&on, pointer_place(self)) == DECK_SEEK_BAR;
        if (in_menu || self->is_dragging)
            pointer_moved(self);
    }
}
