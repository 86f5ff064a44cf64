// A game in flight: its gauges, and the few controls that are not the ship's.
#include "app/hud/advice.h"
#include "app/hud/gauges.h"
#include "app/screens/items.h"
#include "app/ui/banner.h"
#include "maths/real.h"

static const float MARGIN = 8;

// A browser grants the mouse within a moment, unless it wants a click first.
enum { MOUSE_PATIENCE = SECOND / 5 };

static app_command answer(const screen_context *context, const screen_frame *frame, gesture made) {
    (void)frame;
    if (made.kind != GESTURE_PRESS)
        return NOTHING;
    action what = bindings_action(context->chosen->bound, made.pressed);
    if (made.pressed == KEY_ESCAPE || what == ACTION_PAUSE)
        return (app_command){DO_PAUSE, 0};
    bool is_analogue_steering = action_steers(what) && control_is_analogue(made.pressed);
    return action_flies(what) && !is_analogue_steering ? (app_command){DO_TAP, (int32_t)what}
                                                       : NOTHING;
}

// Returns the part of the sheet that the controls leave free.
static box draw_controls(const screen_context *context, const sheet *layer, view_kind view) {
    const input_devices *input = context->input;
    lander_assist assist = context->terms.buttons.assist;
    box room = {0, 0, BANNER_WIDTH, layer->height - MARGIN};
    if (input->hands.last_device == DEVICE_TOUCH) {
        touch_draw(&input->touch, &input->hands, layer, context->terms.buttons);
        float between_thumbs = layer->width - 2 * TOUCH_AREA_WIDTH;
        if (between_thumbs > BANNER_WIDTH / 2)
            room.width = fminf(room.width, between_thumbs);
        else
            room.height -= TOUCH_AREA_HEIGHT;
    } else if (view != VIEW_CLASSIC) {
        intent wish = play_intent(&context->doing->play, &input->hands, context->chosen);
        flat seen = helm_turn((flat){wish.x, wish.y}, -controls_yaw(&input->hands));
        gauges_draw_stick(layer, (vec2){seen.x, seen.z}, assist, wish.buttons, false);
    }
    return room;
}

static box draw_advice(const screen_context *context, const sheet *layer, const char *prompt,
                       box room) {
    char heading[MENU_LABEL_SIZE];
    char text[MENU_BODY_SIZE];
    advice_heading(&context->doing->play, heading, sizeof heading);
    wording_fill(&context->terms, prompt, text, sizeof text);
    banner advice = {heading, text, room.width, false};
    box plate = banner_lay_out(layer, &advice, room.height);
    banner_draw(layer, &advice, plate);
    room.height = plate.y - BANNER_GAP;
    return room;
}

static box draw(const screen_context *context, const screen_frame *frame, const sheet *layer,
                minimap *map, const hud_subject *subject) {
    const play_activity *play = &context->doing->play;
    if (subject->style.view != VIEW_CLASSIC)
        gauges_draw(layer, map, subject, NULL);
    box room = draw_controls(context, layer, subject->style.view);
    flight_flag flag = advice_flag(play, &subject->status);
    if (input_awaits_mouse(context->input) && frame->age > MOUSE_PATIENCE)
        flag = (flight_flag){"Click to take the mouse", false};
    if (flag.text)
        gauges_draw_flag(layer, flag.text, flag.is_warning, subject->style.view == VIEW_CLASSIC);
    const char *prompt = advice_prompt(play, &subject->status);
    return prompt ? draw_advice(context, layer, prompt, room) : room;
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
