#include "app/screens/stack.h"

#include <stdio.h>
#include <string.h>

#include "app/screens/menu_answer.h"
#include "app/ui/banner.h"
#include "app/ui/text.h"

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
}

void stack_pop(screen_stack *stack) {
    stack->trail.depth = max32(stack->trail.depth - 1, 1);
    stack_top(stack)->age = 0;
}

static bool is_anchor(const screen_frame *frame, const menu_item *item) {
    return item->forward.kind == frame->anchor.kind &&
           item->forward.argument == frame->anchor.argument;
}

static void build(screen_stack *stack, const screen_context *context) {
    menu_clear(&stack->list, stack_top(stack)->cursor);
    stack_top_type(stack)->build(context, stack_top(stack), &stack->list);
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

app_command stack_answer(screen_stack *stack, const screen_context *context, gesture made,
                         mixer *sound) {
    const screen_type *type = stack_top_type(stack);
    if (made.kind == GESTURE_NONE)
        return NOTHING;
    app_command own = type->answer ? type->answer(context, stack_top(stack), made) : NOTHING;
    if (own.kind != DO_NOTHING)
        return own;
    if (!type->build)
        return made.kind == GESTURE_PRESS ? screen_answer_anywhere(context, made.pressed) : NOTHING;
    open_menu open = {stack_top(stack), type, &stack->list, stack_prepare(stack, context), sound};
    return menu_answer(&open, context, made);
}

app_command stack_advance(screen_stack *stack, int32_t microseconds) {
    screen_frame *frame = stack_top(stack);
    int32_t patience = stack_top_type(stack)->patience;
    frame->age = min32(frame->age + microseconds, LONGEST_AGE);
    frame->quiet = min32(frame->quiet + microseconds, LONGEST_AGE);
    return patience > 0 && frame->age > patience ? screen_back(stack_top_type(stack)) : NOTHING;
}

// Below a menu's last row there is always its hint, over which a notice has the sheet's whole
// width.
static box draw_top(screen_stack *stack, const screen_context *context, const sheet *layer,
                    minimap *map, const hud_subject *subject) {
    const screen_frame *frame = stack_top(stack);
    if (!stack_top_type(stack)->build)
        return stack_top_type(stack)->draw(context, frame, layer, map, subject);
    menu_layout layout = stack_prepare(stack, context);
    box panel = layout.panel;
    menu_draw(&stack->list, layer, frame->cursor, frame->scroll);
    if (stack_top_type(stack)->draw_aside)
        stack_top_type(stack)->draw_aside(context, layer, layout.aside, map, subject);
    if (stack_top_type(stack)->draw_page)
        stack_top_type(stack)->draw_page(context, frame, layer);
    bool fits_above = panel.y > TALLEST_NOTICE && sheet_is_upright(layer);
    return (box){0, 0, layer->width, (fits_above ? panel.y : layer->height) - BANNER_GAP};
}

// The sign hangs in the margin that every screen leaves.
box stack_draw(screen_stack *stack, const screen_context *context, const sheet *layer, minimap *map,
               const hud_subject *subject) {
    static const float SIGN_WIDTH = 64, SIGN_HEIGHT = 9, CORNER = 3;
    box room = draw_top(stack, context, layer, map, subject);
    if (store_is_unsaved(context->kept)) {
        box sign = {(layer->width - SIGN_WIDTH) / 2, -CORNER, SIGN_WIDTH, SIGN_HEIGHT + CORNER};
        paint_box(layer, sign, CORNER, INK_DANGER);
        text_draw(layer, (vec2){layer->width / 2, SIGN_HEIGHT / 2}, "NOT SAVED",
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
