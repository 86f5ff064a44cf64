#include "pads.h"

enum { RUMBLE_MILLISECONDS = 60 };

// A joystick's first hat stands in for the last of its buttons.
static const uint8_t HAT_DIRECTIONS[] = {SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT};
enum { FIRST_HAT_BUTTON = RAW_BUTTON_COUNT - SDL_arraysize(HAT_DIRECTIONS) };

void pads_start(void) {
    // Buttons go by position, whoever made the pad.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // without it there are still the keys and the mouse
}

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

void pads_forward(app *lander, const SDL_Event *event) {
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

void pads_rumble(int device, float strength) {
    SDL_Joystick *stick = SDL_JoystickFromInstanceID(device);
    uint16_t level = (uint16_t)(strength * UINT16_MAX);
    if (stick && level > 0)
        SDL_JoystickRumble(stick, level, level, RUMBLE_MILLISECONDS);
}
