// A replay being watched, with its bar.
#include "app/hud/gauges.h"
#include "app/hud/replay_bar.h"
#include "app/hud/stick.h"
#include "app/input/navigation.h"
#include "app/screens/items.h"
#include "app/screens/orbiting.h"
#include "app/ui/banner.h"

static app_command transport(transport_button button) {
    return (app_command){DO_TRANSPORT, (int32_t)button};
}

static replay_bar bar_on(const screen_context *context, const sheet *layer) {
    return (replay_bar){layer, context->host->abilities & APP_CAN_CLIP};
}

static app_command press(const screen_context *context, control pressed) {
    if (is_orbit_control(pressed))
        return NOTHING;
    if (pressed == KEY_LETTER('T') || pressed == CONTROL_PAD + PAD_WEST)
        return (app_command){DO_TAKE_OVER, 0};
    if (pressed == KEY_LETTER('K') && context->host->abilities & APP_CAN_CLIP)
        return (app_command){DO_CLIP, 0};
    switch (pressed == CONTROL_PAD + PAD_START ? NAV_BACK
                                               : navigation_of(context->chosen, pressed)) {
    case NAV_UP: return transport(TRANSPORT_FASTER);
    case NAV_DOWN: return transport(TRANSPORT_SLOWER);
    case NAV_LEFT: return transport(TRANSPORT_STEP_BACK);
    case NAV_RIGHT: return transport(TRANSPORT_STEP);
    case NAV_PAGE_UP: return transport(TRANSPORT_SKIP_BACK);
    case NAV_PAGE_DOWN: return transport(TRANSPORT_SKIP);
    case NAV_FIRST: return transport(TRANSPORT_START);
    case NAV_LAST: return transport(TRANSPORT_END);
    case NAV_CHOOSE: return transport(TRANSPORT_PLAY);
    case NAV_BACK: return (app_command){DO_PAUSE, 0};
    default: return NOTHING;
    }
}

static app_command answer(const screen_context *context, const screen_frame *frame, gesture made) {
    (void)frame;
    const watch_activity *watch = &context->doing->watch;
    replay_bar bar = bar_on(context, &context->layout);
    if (made.kind == GESTURE_PRESS)
        return press(context, made.pressed);
    if (made.kind == GESTURE_WHEEL)
        return (app_command){DO_SEEK, (int32_t)watch->line.tick +
                                          made.notches * watch->line.tape.info.speed};
    if (made.kind != GESTURE_HOVER && replay_bar_seeks_at(bar, made.origin))
        return (app_command){DO_SEEK, (int32_t)replay_bar_tick_at(bar, watch, made.position.x)};
    if (made.position.y >= replay_bar_top(bar))
        return made.kind == GESTURE_CLICK ? replay_bar_button_at(bar, made.position) : NOTHING;
    return made.kind == (made.is_by_finger ? GESTURE_CLICK : GESTURE_RELEASE)
               ? transport(TRANSPORT_PLAY)
               : NOTHING;
}

static camera_orbit orbit(const screen_context *context, gesture made) {
    bool is_on_bar = made.kind == GESTURE_DRAG &&
                     made.origin.y >= replay_bar_top(bar_on(context, &context->layout));
    return is_on_bar ? (camera_orbit){0} : orbit_by_hand(context, made);
}

static box draw(const screen_context *context, const screen_frame *frame, const sheet *layer,
                minimap *map, const hud_subject *subject) {
    (void)frame;
    const watch_activity *watch = &context->doing->watch;
    const input_devices *devices = context->input;
    replay_bar bar = bar_on(context, layer);
    cockpit inside = {.info = watch->line.tape.info};
    if (watch_is_in_doubt(watch))
        inside.flag = (flight_flag){"Not as recorded", true};
    if (watch->has_clip_mark)
        inside.prompt = "Play or seek to the clip's other end, and then save it.";
    box room = gauges_draw(layer, map, subject, &inside,
                           (box){0, 0, BANNER_WIDTH, replay_bar_top(bar) - BANNER_GAP});
    if (watch->line.tick > 0) {
        lander_input input = tape_input(&watch->line.tape, watch->line.tick - 1);
        intent wish = {(int16_t)(input.x - LANDER_STICK_CENTRE),
                       (int16_t)(input.y - LANDER_STICK_CENTRE), input.buttons};
        stick_draw(layer, subject, wish, LANDER_ASSIST_OFF);
    }
    replay_bar_draw(bar, watch,
                    devices->hands.last_device == DEVICE_TOUCH ? (vec2){0, 0}
                                                               : devices->mouse.position);
    return room;
}

static void describe(const screen_context *context, char *out, size_t capacity) {
    const watch_activity *watch = &context->doing->watch;
    snprintf(out, capacity, watch->state.is_paused ? "watching %u/%u" : "watching",
             (unsigned)watch->line.tick, (unsigned)watch->line.tape.ticks);
}

const screen_type WATCHING_SCREEN = {
    .draw = draw, .describe = describe, .answer = answer, .orbit = orbit};
