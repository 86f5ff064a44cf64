#include "input.h"

enum { RUMBLE_MILLISECONDS = 60 }; // renewed with each picture for as long as it is wanted

void input_start(void) {
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS,
                "0");                           // by position, whoever made the pad
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // without it there are still the keys and the mouse
}

static app_event axis_event(SDL_JoystickID pad, int axis, int value) {
    return (app_event){APP_PAD_AXIS, .device = pad, .code = axis,
                       .x = (float)value / SDL_JOYSTICK_AXIS_MAX};
}

// The app is told how the axes stand at first, so that it can tell a stuck one.
static void add_pad(app *game, int index) {
    SDL_GameController *pad = SDL_GameControllerOpen(index);
    if (!pad)
        return;
    SDL_GameControllerUpdate();
    for (int axis = 0; axis < PAD_AXIS_COUNT; axis++)
        app_handle(game, axis_event(SDL_JoystickGetDeviceInstanceID(index), axis,
                                    SDL_GameControllerGetAxis(pad, axis)));
}

static void forward_pad(app *game, const SDL_Event *event) {
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED: add_pad(game, event->cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        app_handle(game, (app_event){APP_PAD_REMOVED, .device = event->cdevice.which});
        break;
    case SDL_CONTROLLERAXISMOTION:
        app_handle(game, axis_event(event->caxis.which, event->caxis.axis, event->caxis.value));
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        app_handle(game, (app_event){APP_PAD_BUTTON, event->cbutton.which, event->cbutton.button,
                                     .down = event->cbutton.state});
        break;
    default: break;
    }
}

static void point(app *game, const window *shown, int x, int y) {
    SDL_FPoint at = window_to_canvas(shown, x, y);
    app_handle(game, (app_event){APP_POINTER, .x = at.x, .y = at.y});
}

static void forward_touch(app *game, const window *shown, const SDL_TouchFingerEvent *touch) {
    if (shown->frame &&
        SDL_GetTouchDeviceType(touch->touchId) == SDL_TOUCH_DEVICE_DIRECT) // not a trackpad
        app_handle(game, (app_event){APP_TOUCH, 0, (int)touch->fingerId,
                                     touch->type != SDL_FINGERUP, touch->x * (float)shown->frame->w,
                                     touch->y * (float)shown->frame->h});
}

void input_forward(app *game, const window *shown, const SDL_Event *event) {
    bool is_captured = SDL_GetRelativeMouseMode();
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        app_handle(game, (app_event){APP_KEY, .code = (int)event->key.keysym.scancode,
                                     .down = event->key.state});
        break;
    case SDL_MOUSEMOTION:
        if (is_captured)
            app_handle(game, (app_event){APP_MOUSE_MOTION, .x = (float)event->motion.xrel,
                                         .y = (float)event->motion.yrel});
        else
            point(game, shown, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (!is_captured)
            point(game, shown, event->button.x, event->button.y);
        app_handle(game,
                   (app_event){APP_MOUSE_BUTTON, .code = event->button.button - SDL_BUTTON_LEFT,
                               .down = event->button.state});
        break;
    case SDL_MOUSEWHEEL:
        app_handle(game, (app_event){APP_WHEEL, .y = (float)-event->wheel.y});
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: forward_touch(game, shown, &event->tfinger); break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            app_handle(game, (app_event){.kind = APP_FOCUS_LOST});
        break;
    default: forward_pad(game, event); break;
    }
}

void input_obey(const window *shown, app_requests asked) {
    if (asked.capture_mouse != (bool)SDL_GetRelativeMouseMode()) {
        // With no window manager nobody else gives the window the focus, which capture needs.
        if (asked.capture_mouse && !SDL_GetKeyboardFocus())
            SDL_SetWindowInputFocus(shown->handle);
        SDL_SetRelativeMouseMode(asked.capture_mouse);
        SDL_FlushEvent(SDL_MOUSEMOTION); // the jump to the middle of the window is not steering
    }
    if (asked.rumble > 0) {
        uint16_t strength = (uint16_t)(asked.rumble * UINT16_MAX);
        SDL_GameControllerRumble(SDL_GameControllerFromInstanceID(asked.rumble_device), strength,
                                 strength, RUMBLE_MILLISECONDS);
    }
}
