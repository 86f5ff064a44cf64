#include "input.h"

#include "base/utf8.h"

// SDL's keyboard, as the app's events.

// Keys go by position, so that W A S D keep their shape in every layout. The menus' own go by
// meaning, since people move them on purpose, above all to Caps Lock.
static SDL_Scancode scancode_of(SDL_Keysym key) {
    switch (key.sym) {
    case SDLK_ESCAPE: return SDL_SCANCODE_ESCAPE;
    case SDLK_BACKSPACE: return SDL_SCANCODE_BACKSPACE;
    case SDLK_RETURN: return SDL_SCANCODE_RETURN;
    case SDLK_TAB: return SDL_SCANCODE_TAB;
    default: return key.scancode;
    }
}

// Alt+Enter is the window's, and the app does not hear of it.
static void keyboard_forward(app *lander, window *game_window, const SDL_KeyboardEvent *key) {
    static bool is_enter_taken; // it goes on repeating if Alt is let go first
    SDL_Scancode usage = scancode_of(key->keysym);
    bool is_enter = usage == SDL_SCANCODE_RETURN || usage == SDL_SCANCODE_KP_ENTER;
    if (is_enter && key->state && !key->repeat) {
        is_enter_taken = key->keysym.mod & KMOD_ALT;
        if (is_enter_taken)
            window_switch_fullscreen(game_window);
    }
    if (!(is_enter && is_enter_taken))
        app_handle(lander, (app_event){APP_KEY, .code = (int)usage, .down = key->state});
}

static void forward_text(app *lander, slice text) {
    while (text.size > 0)
        app_handle(lander, (app_event){APP_TEXT, .code = utf8_take(&text)});
}

// These marks would be lost in a sentence or a list.
static const char *word_for(SDL_Keycode typed) {
    switch (typed) {
    case ',': return "Comma";
    case '.': return "Period";
    case ';': return "Semicolon";
    case '\'': return "Apostrophe";
    default: return NULL;
    }
}

// The code of a key that types a character is that character.
bool keyboard_key_name(void *unused, int usage, char name[APP_KEY_NAME_SIZE]) {
    (void)unused;
    SDL_Keycode typed = SDL_GetKeyFromScancode((SDL_Scancode)usage);
    if (typed <= ' ' || typed > '~')
        return false;
    const char *word = word_for(typed);
    SDL_strlcpy(name, word ? word : SDL_GetKeyName(typed), APP_KEY_NAME_SIZE);
    return true;
}

// SDL's gamepads, and the joysticks whose layout it does not know, as the app's events.

enum { RUMBLE_MILLISECONDS = 60 };

static const uint8_t HAT_DIRECTIONS[] = {SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT};

static void move_axis(app *lander, app_event_kind kind, SDL_JoystickID pad, int axis, int value) {
    float travel = SDL_max((float)value / SDL_JOYSTICK_AXIS_MAX, -1);
    app_handle(lander, (app_event){kind, pad, axis, .x = travel});
}

// The app is told how the axes stand at first, so that it can tell a stuck one.
static void add_gamepad(app *lander, int index) {
    SDL_GameController *pad = SDL_GameControllerOpen(index);
    if (!pad)
        return;
    SDL_GameControllerUpdate();
    for (int axis = 0; axis < PAD_AXIS_COUNT; axis++)
        move_axis(lander, APP_PAD_AXIS, SDL_JoystickGetDeviceInstanceID(index), axis,
                  SDL_GameControllerGetAxis(pad, axis));
}

static void add_joystick(app *lander, int index) {
    SDL_Joystick *stick = SDL_JoystickOpen(index);
    if (!stick)
        return;
    SDL_JoystickUpdate();
    for (int axis = 0; axis < SDL_min(SDL_JoystickNumAxes(stick), RAW_AXIS_COUNT); axis++)
        move_axis(lander, APP_RAW_AXIS, SDL_JoystickInstanceID(stick), axis,
                  SDL_JoystickGetAxis(stick, axis));
}

static void remove_device(app *lander, SDL_JoystickID id) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    SDL_Joystick *stick = SDL_JoystickFromInstanceID(id);
    if (pad)
        SDL_GameControllerClose(pad);
    else if (stick)
        SDL_JoystickClose(stick);
    app_handle(lander, (app_event){APP_PAD_REMOVED, .device = id});
}

// SDL tells of a gamepad's every move twice, the second time as a joystick's.
static SDL_Joystick *unmapped_joystick(SDL_JoystickID id) {
    return SDL_GameControllerFromInstanceID(id) ? NULL : SDL_JoystickFromInstanceID(id);
}

static void forward_raw_axis(app *lander, const SDL_JoyAxisEvent *event) {
    if (unmapped_joystick(event->which) && event->axis < RAW_AXIS_COUNT)
        move_axis(lander, APP_RAW_AXIS, event->which, event->axis, event->value);
}

static void forward_raw_button(app *lander, const SDL_JoyButtonEvent *event) {
    SDL_Joystick *stick = unmapped_joystick(event->which);
    if (stick &&
        event->button < (SDL_JoystickNumHats(stick) > 0 ? FIRST_HAT_BUTTON : RAW_BUTTON_COUNT))
        app_handle(lander,
                   (app_event){APP_RAW_BUTTON, event->which, event->button, .down = event->state});
}

static void forward_hat(app *lander, const SDL_JoyHatEvent *event) {
    if (!unmapped_joystick(event->which) || event->hat != 0)
        return;
    for (int i = 0; i < (int)SDL_arraysize(HAT_DIRECTIONS); i++)
        app_handle(lander, (app_event){APP_RAW_BUTTON, event->which, FIRST_HAT_BUTTON + i,
                                       .down = event->value & HAT_DIRECTIONS[i]});
}

// Ignores events that are not a pad's.
static void pads_forward(app *lander, const SDL_Event *event) {
    switch (event->type) {
    case SDL_JOYDEVICEADDED:
        if (SDL_IsGameController(event->jdevice.which))
            add_gamepad(lander, event->jdevice.which);
        else
            add_joystick(lander, event->jdevice.which);
        break;
    case SDL_JOYDEVICEREMOVED: remove_device(lander, event->jdevice.which); break;
    case SDL_JOYAXISMOTION: forward_raw_axis(lander, &event->jaxis); break;
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP: forward_raw_button(lander, &event->jbutton); break;
    case SDL_JOYHATMOTION: forward_hat(lander, &event->jhat); break;
    case SDL_CONTROLLERAXISMOTION:
        move_axis(lander, APP_PAD_AXIS, event->caxis.which, event->caxis.axis, event->caxis.value);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        app_handle(lander, (app_event){APP_PAD_BUTTON, event->cbutton.which, event->cbutton.button,
                                       .down = event->cbutton.state});
        break;
    default: break;
    }
}

// For a moment, so call it with each picture. `strength` is from 0 to 1.
static void pads_rumble(int device, float strength) {
    SDL_Joystick *stick = SDL_JoystickFromInstanceID(device);
    uint16_t level = (uint16_t)(strength * UINT16_MAX);
    if (stick && level > 0)
        SDL_JoystickRumble(stick, level, level, RUMBLE_MILLISECONDS);
}

// SDL's keyboard, mouse, touch screen and gamepads, as the app's events.

void input_start(void) {
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    // Buttons go by position, whoever made the pad.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // without it there are still the keys and the mouse
}

static void move_pointer(app *lander, const window *game_window, int x, int y) {
    SDL_FPoint spot = window_to_canvas(game_window, x, y);
    app_handle(lander, (app_event){APP_POINTER, .x = spot.x, .y = spot.y});
}

// SDL 2 has no event for a touch that is cancelled.
static void forward_touch(app *lander, const window *game_window,
                          const SDL_TouchFingerEvent *touch) {
    if (game_window->frame &&
        SDL_GetTouchDeviceType(touch->touchId) == SDL_TOUCH_DEVICE_DIRECT) // not a trackpad
        app_handle(lander,
                   (app_event){APP_TOUCH, 0, (int)touch->fingerId, touch->type != SDL_FINGERUP,
                               touch->x * (float)game_window->frame->w,
                               touch->y * (float)game_window->frame->h});
}

void input_forward(app *lander, window *game_window, const SDL_Event *event) {
    bool is_captured = SDL_GetRelativeMouseMode();
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: keyboard_forward(lander, game_window, &event->key); break;
    case SDL_TEXTINPUT: forward_text(lander, slice_of(event->text.text)); break;
    case SDL_MOUSEMOTION:
        if (is_captured)
            app_handle(lander, (app_event){APP_MOUSE_MOTION, .x = (float)event->motion.xrel,
                                           .y = (float)event->motion.yrel});
        else
            move_pointer(lander, game_window, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (!is_captured)
            move_pointer(lander, game_window, event->button.x, event->button.y);
        app_handle(lander,
                   (app_event){APP_MOUSE_BUTTON, .code = event->button.button - SDL_BUTTON_LEFT,
                               .down = event->button.state});
        break;
    case SDL_MOUSEWHEEL:
        app_handle(lander, (app_event){APP_WHEEL, .y = (float)-event->wheel.y});
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: forward_touch(lander, game_window, &event->tfinger); break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            app_handle(lander, (app_event){.kind = APP_FOCUS_LOST});
        break;
    default: pads_forward(lander, event); break;
    }
}

// SDL drops the motion that it has queued, but not what the system still holds: the way to the
// menu's item, and the cursor's own jump. None of that is steering.
static void capture_mouse(const window *game_window, bool is_wanted) {
    // With no window manager nobody else gives the window the focus, which capture needs.
    if (is_wanted && !SDL_GetKeyboardFocus())
        SDL_SetWindowInputFocus(game_window->handle);
    SDL_SetRelativeMouseMode(is_wanted);
    SDL_PumpEvents();
    SDL_FlushEvent(SDL_MOUSEMOTION);
}

void input_obey(const window *game_window, app_requests asked) {
    if (asked.capture_mouse != (bool)SDL_GetRelativeMouseMode())
        capture_mouse(game_window, asked.capture_mouse);
    if (asked.typed && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    else if (!asked.typed && SDL_IsTextInputActive())
        SDL_StopTextInput();
    for (int seat = 0; seat < APP_SEATS; seat++)
        pads_rumble(asked.rumbles[seat].device, asked.rumbles[seat].strength);
}
