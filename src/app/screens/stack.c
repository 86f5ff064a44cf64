#include "app/screens/stack.h"

#include <stdio.h>
#include <string.h>

#include "app/screens/items.h"

// How any menu answers keys, a pad, the mouse and a finger.

enum { SETTLING_TIME = SECOND / 2, QUIET_TIME = SECOND * 3 / 4, SETTLING_FOR_TWO = 2 * SECOND };

// A menu in the act of answering one gesture.
typedef struct {
    screen_frame *frame;
    const screen_type *type;
    const menu *list;
    menu_layout layout;
    mixer *sound;
} open_menu;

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

static app_command screen_back(const screen_type *type) {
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

// What a control does on a screen that has no use of its own for it.
static app_command screen_answer_anywhere(const screen_context *context, control pressed) {
    action what = bindings_action(context->settings->bound, pressed);
    return what != ACTION_NONE && is_action_available(context, what) ? ACTIONS[what].anywhere
                                                                     : NOTHING;
}

static app_command press(const open_menu *open, const screen_context *context, control pressed) {
    navigation way = navigation_of(context->settings, pressed);
    if (way != NAV_NONE)
        return navigate(open, way);
    if (open->type->ends_by_pause &&
        bindings_action(context->settings->bound, pressed) == ACTION_PAUSE)
        return screen_back(open->type);
    return pressed == CONTROL_PAD + PAD_START ? choose(open, false)
                                              : screen_answer_anywhere(context, pressed);
}

// A row that only leads to another menu has nothing to be seen first.
static bool needs_second_tap(const screen_type *type, const menu_item *item) {
    return type->previews_rows && item->forward.kind != DO_OPEN && item->forward.kind != DO_BACK;
}

static app_command click(const open_menu *open, const screen_context *context,
                         input_gesture gesture) {
    vec2 position = gesture.position;
    int32_t sought = open->type->row_in_aside
                         ? open->type->row_in_aside(context, open->layout.aside, position)
                         : 0;
    if (sought > 0) {
        open->frame->scroll = sought;
        return move_cursor(open, sought);
    }
    int index = menu_index_at(open->list, &open->layout, open->frame->scroll, position);
    if (index >= 0 && !menu_item_of(open->list, index)->is_heading) {
        if (gesture.is_by_finger && index != open->frame->cursor &&
            needs_second_tap(open->type, menu_item_of(open->list, index)))
            return move_cursor(open, index);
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

// A menu that came up in mid-flight must not take flying for an answer. A click, a tap, or a key or
// button that both chooses and works the ship counts only after a lull. No other control of the
// ship counts at all. Of two players, one may fly on for a while, and climbs with what chooses.
static bool is_stray(screen_frame *frame, const screen_context *context, input_gesture gesture) {
    action what = action_pressed(context, gesture);
    bool is_button = action_flies(what) && !action_steers(what);
    bool chooses = navigation_of(context->settings, gesture.pressed) == NAV_CHOOSE;
    bool is_pair = play_seats(&context->activities->play) > 1;
    bool is_early = is_pair && frame->age < SETTLING_FOR_TWO;
    is_button |= is_pair && chooses;
    if (!is_button && gesture.kind != GESTURE_CLICK && gesture.kind != GESTURE_TOUCH)
        return is_early || frame->age < SETTLING_TIME;
    if ((!is_button || chooses) && !is_early && frame->quiet >= QUIET_TIME)
        return false;
    frame->quiet = 0;
    return true;
}

static app_command menu_answer(const open_menu *open, const screen_context *context,
                               input_gesture gesture) {
    menu_swipe *swipe = &open->frame->swipe;
    if (gesture.kind != GESTURE_DRAG)
        *swipe = (menu_swipe){.scroll = open->frame->scroll};
    if (open->type->comes_unasked && is_stray(open->frame, context, gesture))
        return NOTHING;
    if (gesture.kind == GESTURE_DRAG && gesture.is_by_finger) {
        swipe->rows = clamp((gesture.origin.y - gesture.position.y) / open->layout.first_row.height,
                            -MENU_WINDOW, MENU_WINDOW);
        return scroll_to(open, swipe->scroll + (int)swipe->rows);
    }
    switch (gesture.kind) {
    case GESTURE_PRESS: return press(open, context, gesture.pressed);
    case GESTURE_CLICK: return click(open, context, gesture);
    case GESTURE_WHEEL: return scroll_to(open, open->frame->scroll + gesture.notches);
    case GESTURE_RELEASE: return NOTHING;
    case GESTURE_TOUCH: return open->type->previews_rows ? NOTHING : hover(open, gesture.position);
    default: return hover(open, gesture.position);
    }
}

// The screens, of which the top one has the player's attention.

enum { TALLEST_NOTICE = 70 };

#define SCREEN_ROW(name) [SCREEN_##name] = {#name, &name##_SCREEN},

static const struct {
    const char *name;
    const screen_type *type;
} SCREENS[SCREEN_COUNT] = {SCREEN_LIST(SCREEN_ROW)};

const screen_type *screen_type_of(screen_id id) {
    return SCREENS[id].type;
}

const char *screen_name(screen_id id) {
    return SCREENS[id].name;
}

screen_id screen_named(const char *name) {
    screen_id id = 0;
    while (id < SCREEN_COUNT && strcmp(SCREENS[id].name, name) != 0)
        id++;
    return id;
}

screen_id screen_of_activity(activity_kind activity) {
    static const screen_id OWN[] = {[ACTIVITY_DEMO] = SCREEN_TITLE,
                                    [ACTIVITY_PLAY] = SCREEN_FLYING,
                                    [ACTIVITY_WATCH] = SCREEN_WATCHING};
    return OWN[activity];
}

screen_frame *stack_top(screen_stack *stack) {
    return &stack->trail.frames[stack->trail.depth - 1];
}

const screen_type *stack_top_type(screen_stack *stack) {
    return screen_type_of(stack_top(stack)->id);
}

void stack_reset(screen_stack *stack, activity_kind activity) {
    stack->trail = (screen_trail){1, {{.id = screen_of_activity(activity)}}};
}

void stack_push(screen_stack *stack, const screen_context *context, screen_id id) {
    const screen_type *type = screen_type_of(id);
    stack->trail.depth = min32(stack->trail.depth + 1, MAX_SCREEN_DEPTH);
    *stack_top(stack) =
        (screen_frame){id, .cursor = type->first_cursor ? type->first_cursor(context) : 0,
                       .argument = type->first_argument ? type->first_argument(context) : 0};
    // A phone on its side has few rows, so they go to the next course and those after it.
    if (type->row_in_aside && context->layout.finger > 0 &&
        context->layout.width > context->layout.height)
        stack_top(stack)->scroll = stack_top(stack)->cursor;
}

// A medal is awarded only once.
void stack_pop(screen_stack *stack) {
    stack->trail.depth = max32(stack->trail.depth - 1, 1);
    if (!stack_top_type(stack)->chime_time)
        stack_top(stack)->age = 0;
}

static bool is_anchor(const screen_frame *frame, const menu_item *item) {
    return item->forward.kind == frame->anchor.kind &&
           item->forward.argument == frame->anchor.argument;
}

static void build(screen_stack *stack, const screen_context *context) {
    menu_clear(&stack->list, stack_top(stack)->cursor);
    stack_top_type(stack)->build(context, &stack->list);
}

// Items may come and go, as stored games are found. A cursor that has been moved stays with its
// own.
static int32_t settled_cursor(const screen_frame *frame, const menu *list) {
    bool is_adrift = frame->cursor > 0 && frame->anchor.kind != DO_NOTHING &&
                     !is_anchor(frame, menu_item_of(list, frame->cursor));
    for (int i = list->first; is_adrift && i < min32(list->count, list->first + MENU_WINDOW); i++)
        if (is_anchor(frame, menu_item_of(list, i)))
            return i;
    int32_t cursor = clamp32(frame->cursor, 0, list->count - 1);
    return cursor + menu_item_of(list, cursor)->is_heading;
}

menu_layout stack_prepare(screen_stack *stack, const screen_context *context) {
    screen_frame *frame = stack_top(stack);
    const menu *list = &stack->list;
    build(stack, context);
    int32_t cursor = settled_cursor(frame, list);
    if (cursor != frame->cursor) {
        frame->cursor = cursor;
        build(stack, context);
    }
    frame->anchor = menu_item_of(list, cursor)->forward;
    menu_layout layout = menu_lay_out(list, &context->layout);
    int top =
        cursor - (cursor > 0 && layout.rows > 1 && menu_item_of(list, cursor - 1)->is_heading);
    int shown = min32(layout.rows * layout.columns, list->count);
    frame->scroll =
        clamp32(clamp32(frame->scroll, cursor - shown + 1, top), 0, list->count - shown);
    return layout;
}

app_command stack_answer(screen_stack *stack, const screen_context *context, input_gesture gesture,
                         mixer *sound) {
    const screen_type *type = stack_top_type(stack);
    if (gesture.kind == GESTURE_NONE)
        return NOTHING;
    app_command own = type->answer ? type->answer(context, gesture) : NOTHING;
    if (own.kind != DO_NOTHING)
        return own;
    if (!type->build)
        return gesture.kind == GESTURE_PRESS ? screen_answer_anywhere(context, gesture.pressed)
                                             : NOTHING;
    open_menu open = {stack_top(stack), type, &stack->list, stack_prepare(stack, context), sound};
    return menu_answer(&open, context, gesture);
}

// The list's speed follows the finger's, and dies away once that is lifted.
static void glide(screen_stack *stack, const screen_context *context, float seconds) {
    static const float FOLLOWING = 0.05F, DYING = 0.3F, SLOWEST = 4, FASTEST = 80;
    menu_swipe *swipe = &stack_top(stack)->swipe;
    if (context->input->mouse.is_down) {
        swipe->speed =
            clamp((swipe->speed * FOLLOWING + swipe->rows - swipe->before) / (FOLLOWING + seconds),
                  -FASTEST, FASTEST);
        swipe->before = swipe->rows;
    } else if (fabsf(swipe->speed) > SLOWEST) {
        swipe->speed *= DYING / (DYING + seconds);
        swipe->rows += swipe->speed * seconds;
        open_menu open = {stack_top(stack), stack_top_type(stack), &stack->list,
                          stack_prepare(stack, context), NULL};
        scroll_to(&open, swipe->scroll + (int)swipe->rows);
    }
}

app_command stack_advance(screen_stack *stack, const screen_context *context,
                          int32_t microseconds) {
    screen_frame *frame = stack_top(stack);
    glide(stack, context, (float)microseconds / SECOND);
    int32_t patience = stack_top_type(stack)->patience;
    frame->age = min32(frame->age + microseconds, LONGEST_AGE);
    frame->quiet = min32(frame->quiet + microseconds, LONGEST_AGE);
    return patience > 0 && frame->age > patience ? screen_back(stack_top_type(stack)) : NOTHING;
}

// Below a menu's last row there is always its hint, over which a notice has the canvas's whole
// width.
static box draw_top(screen_stack *stack, const screen_context *context, const ui_canvas *ui,
                    const game_view *hud) {
    const screen_frame *frame = stack_top(stack);
    if (!stack_top_type(stack)->build)
        return stack_top_type(stack)->draw(context, ui, hud);
    menu_layout layout = stack_prepare(stack, context);
    box panel = layout.panel;
    if (stack_top_type(stack)->draw_behind)
        stack_top_type(stack)->draw_behind(context, ui, panel);
    menu_draw(&stack->list, ui, frame->cursor, frame->scroll);
    if (ui->finger > 0 &&
        needs_second_tap(stack_top_type(stack), menu_item_of(&stack->list, frame->cursor)))
        menu_draw_go_sign(ui, menu_item_of(&stack->list, frame->cursor),
                          menu_row(&layout, frame->cursor - frame->scroll));
    if (stack_top_type(stack)->draw_aside)
        stack_top_type(stack)->draw_aside(context, ui, layout.aside, hud);
    if (stack_top_type(stack)->draw_page)
        stack_top_type(stack)->draw_page(context, ui);
    bool fits_above = panel.y > TALLEST_NOTICE && ui_is_upright(ui);
    return (box){0, 0, ui->width, (fits_above ? panel.y : ui->height) - BANNER_GAP};
}

// The sign hangs in the margin that every screen leaves.
box stack_draw(screen_stack *stack, const screen_context *context, const ui_canvas *ui,
               const game_view *hud) {
    static const float SIGN_WIDTH = 64, SIGN_HEIGHT = 9, CORNER = 3;
    box room = draw_top(stack, context, ui, hud);
    if (store_is_unsaved(context->store)) {
        box sign = {(ui->width - SIGN_WIDTH) / 2, -CORNER, SIGN_WIDTH, SIGN_HEIGHT + CORNER};
        paint_box(ui, sign, CORNER, INK_DANGER);
        text_draw(ui, (vec2){ui->width / 2, SIGN_HEIGHT / 2}, "NOT SAVED",
                  (lettering){TEXT_SMALL, INK_ON_ACCENT, ALIGN_MIDDLE, 0});
    }
    return room;
}

void stack_describe(screen_stack *stack, const screen_context *context, char *out,
                    size_t capacity) {
    if (!stack_top_type(stack)->build) {
        stack_top_type(stack)->describe(context, out, capacity);
        return;
    }
    stack_prepare(stack, context);
    snprintf(out, capacity, "%s: %s", stack->list.heading,
             menu_item_of(&stack->list, stack_top(stack)->cursor)->label);
}

// Keeping up to date what screens show of the store, which other copies of the game may add to.

void refresh_store(player_store *store, screen_content content) {
    if (content == SHOWS_SCORES)
        score_store_sync(&store->scores);
    if (content == SHOWS_SCORES || content == SHOWS_RECORDS || content == SHOWS_COURSES)
        record_store_sync(&store->records);
    if (content == SHOWS_COURSES || content == SHOWS_LATEST_GAME || content == SHOWS_GAMES)
        course_store_refresh(&store->courses);
    if (content == SHOWS_LATEST_GAME || content == SHOWS_LATEST_INVASION || content == SHOWS_GAMES)
        catalogue_refresh(&store->games);
    if (content == SHOWS_GAMES || content == SHOWS_SELECTED_GAME)
        catalogue_look_at_all(&store->games);
}

// Only running it tells whether its course is one that the player has since renamed.
static void refresh_latest_game(player_store *store, uint32_t microseconds) {
    catalogue_await_busy(&store->games, microseconds);
    const game_entry *latest = catalogue_entry(&store->games, store->games.latest);
    if (latest && latest->is_challenge && course_store_count(&store->courses) > 0)
        catalogue_run_one(&store->games, store->games.latest);
}

void refresh_games_on_show(player_store *store, screen_stack *stack, uint32_t microseconds) {
    catalogue *games = &store->games;
    screen_content content = stack_top_type(stack)->content;
    if (content == SHOWS_LATEST_GAME)
        refresh_latest_game(store, microseconds);
    else if (content == SHOWS_LATEST_INVASION)
        catalogue_run_latest_invasions(games);
    else if (content == SHOWS_GAMES)
        catalogue_run_rows(games, stack_top(stack)->scroll, MAX_MENU_ROWS);
    else if (content == SHOWS_SELECTED_GAME)
        catalogue_run_one(games, catalogue_selected(games));
}
