#include "input.h"

#include "keyboard.h"
#include "pads.h"

void input_start(void) {
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    pads_start();
}

static void move_pointer(app *lander, const window *shown, int x, int y) {
    SDL_FPoint spot = window_to_canvas(shown, x, y);
    app_handle(lander, (app_event){APP_POINTER, .x = spot.x, .y = spot.y});
}

// SDL 2 has no event for a touch that is cancelled.
static void forward_touch(app *lander, const window *shown, const SDL_TouchFingerEvent *touch) {
    if (shown->frame &&
        SDL_GetTouchDeviceType(touch->touchId) == SDL_TOUCH_DEVICE_DIRECT) // not a trackpad
        app_handle(lander,
                   (app_event){APP_TOUCH, 0, (int)touch->fingerId, touch->type != SDL_FINGERUP,
                               touch->x * (float)shown->frame->w,
                               touch->y * (float)shown->frame->h});
}

void input_forward(app *lander, window *shown, const SDL_Event *event) {
    bool is_captured = SDL_GetRelativeMouseMode();
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: keyboard_forward(lander, shown, &event->key); break;
    case SDL_MOUSEMOTION:
        if (is_captured)
            app_handle(lander, (app_event){APP_MOUSE_MOTION, .x = (float)event->motion.xrel,
                                           .y = (float)event->motion.yrel});
        else
            move_pointer(lander, shown, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (!is_captured)
            move_pointer(lander, shown, event->button.x, event->button.y);
        app_handle(lander,
                   (app_event){APP_MOUSE_BUTTON, .code = event->button.button - SDL_BUTTON_LEFT,
                               .down = event->button.state});
        break;
    case SDL_MOUSEWHEEL:
        app_handle(lander, (app_event){APP_WHEEL, .y = (float)-event->wheel.y});
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: forward_touch(lander, shown, &event->tfinger); break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            app_handle(lander, (app_event){.kind = APP_FOCUS_LOST});
        break;
    default: pads_forward(lander, event); break;
    }
}

// SDL drops the motion that it has queued, but not what the system still holds: the way to the
// menu's item, and the cursor's own jump. None of that is steering.
static void capture_mouse(const window *shown, bool is_wanted) {
    // With no window manager nobody else gives the window the focus, which capture needs.
    if (is_wanted && !SDL_GetKeyboardFocus())
        SDL_SetWindowInputFocus(shown->handle);
    SDL_SetRelativeMouseMode(is_wanted);
    SDL_PumpEvents();
    SDL_FlushEvent(SDL_MOUSEMOTION);
}

void input_obey(const window *shown, app_requests asked) {
    if (asked.capture_mouse != (bool)SDL_GetRelativeMouseMode())
        capture_mouse(shown, asked.capture_mouse);
    pads_rumble(asked.rumble_device, asked.rumble);
}
