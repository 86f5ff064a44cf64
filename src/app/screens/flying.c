// A game in flight: its gauges, and the few controls that are not the ship's.
#include "app/hud/advice.h"
#include "app/hud/gauges.h"
#include "app/hud/stick.h"
#include "app/screens/items.h"

// A browser grants the mouse within a moment, unless it wants a click first.
enum { MOUSE_PATIENCE = SECOND / 5 };

static app_command answer(const screen_context *context, const screen_frame *frame, gesture made) {
    (void)frame;
    if (made.kind != GESTURE_PRESS)
        return NOTHING;
    action what = action_pressed(context, made);
    if (made.pressed == KEY_ESCAPE || what == ACTION_PAUSE)
        return (app_command){DO_PAUSE, 0};
    bool is_analogue_steering = action_steers(what) && control_is_analogue(made.pressed);
    return action_flies(what) && !is_analogue_steering ? (app_command){DO_TAP, (int32_t)what}
                                                       : NOTHING;
}

static box room_beside_controls(const screen_context *context, const sheet *layer) {
    box room = gauges_whole_room(layer);
    if (context->input->hands.last_device != DEVICE_TOUCH)
        return room;
    float between_thumbs = layer->width - 2 * TOUCH_AREA_WIDTH;
    if (between_thumbs > room.width / 2)
        room.width = lesser(room.width, between_thumbs);
    else
        room.height -= TOUCH_AREA_HEIGHT;
    return room;
}

// Under the full assist the dial is only for the mouse, whose stick cannot be felt.
static void draw_controls(const screen_context *context, const sheet *layer,
                          const hud_subject *subject) {
    const controls *hands = &context->input->hands;
    lander_assist assist = context->terms.buttons.assist;
    bool needs_dial = assist != LANDER_ASSIST_FULL || hands->last_device == DEVICE_MOUSE;
    if (hands->last_device == DEVICE_TOUCH)
        touch_draw(&context->input->touch, hands, layer, context->terms.buttons);
    else if (subject->style.view != VIEW_CLASSIC && needs_dial)
        stick_draw(layer, subject, play_intent(&context->doing->play, hands, context->chosen),
                   assist);
}

static box draw(const screen_context *context, const screen_frame *frame, const sheet *layer,
                minimap *map, const hud_subject *subject) {
    const play_activity *play = &context->doing->play;
    const char *pattern = advice_prompt(play, &subject->status);
    char heading[LINE_SIZE];
    char prompt[MENU_BODY_SIZE];
    advice_heading(play, heading, sizeof heading);
    wording_fill(&context->terms, pattern ? pattern : "", prompt, sizeof prompt);
    cockpit inside = {.info = play->game.line.tape.info,
                      .is_live = true,
                      .assist = play->game.assist,
                      .ghost = &play->ghost,
                      .flag = advice_flag(play, &subject->status),
                      .lesson = heading,
                      .prompt = prompt};
    if (input_awaits_mouse(context->input) && frame->age > MOUSE_PATIENCE)
        inside.flag = (flight_flag){"Click to take the mouse", false};
    box room = gauges_draw(layer, map, subject, &inside, room_beside_controls(context, layer));
    draw_controls(context, layer, subject);
    return room;
}

static void describe(const screen_context *context, char *out, size_t capacity) {
    const play_activity *play = &context->doing->play;
    if (input_awaits_mouse(context->input))
        snprintf(out, capacity, "click to take the mouse");
    else if (play_is_lesson(play))
        snprintf(out, capacity, "lesson %d", (int)play->origin.builtin + 1);
    else
        snprintf(out, capacity, "flying");
}

const screen_type FLYING_SCREEN = {.draw = draw, .describe = describe, .answer = answer};
