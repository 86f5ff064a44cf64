#include "controls.h"

enum { PORT = 0, FULL_TRAVEL = 0x7FFF };

// By position: the RetroPad has B where an Xbox pad has A.
static const struct {
    unsigned id;
    pad_button button;
} BUTTONS[] = {
    {RETRO_DEVICE_ID_JOYPAD_B, PAD_SOUTH},         {RETRO_DEVICE_ID_JOYPAD_A, PAD_EAST},
    {RETRO_DEVICE_ID_JOYPAD_Y, PAD_WEST},          {RETRO_DEVICE_ID_JOYPAD_X, PAD_NORTH},
    {RETRO_DEVICE_ID_JOYPAD_SELECT, PAD_BACK},     {RETRO_DEVICE_ID_JOYPAD_START, PAD_START},
    {RETRO_DEVICE_ID_JOYPAD_L3, PAD_LEFT_STICK},   {RETRO_DEVICE_ID_JOYPAD_R3, PAD_RIGHT_STICK},
    {RETRO_DEVICE_ID_JOYPAD_L, PAD_LEFT_SHOULDER}, {RETRO_DEVICE_ID_JOYPAD_R, PAD_RIGHT_SHOULDER},
    {RETRO_DEVICE_ID_JOYPAD_UP, PAD_UP},           {RETRO_DEVICE_ID_JOYPAD_DOWN, PAD_DOWN},
    {RETRO_DEVICE_ID_JOYPAD_LEFT, PAD_LEFT},       {RETRO_DEVICE_ID_JOYPAD_RIGHT, PAD_RIGHT},
};

static const unsigned MOUSE_BUTTONS[CONTROLS_MOUSE_BUTTONS] = {
    [MOUSE_LEFT] = RETRO_DEVICE_ID_MOUSE_LEFT,
    [MOUSE_MIDDLE] = RETRO_DEVICE_ID_MOUSE_MIDDLE,
    [MOUSE_RIGHT] = RETRO_DEVICE_ID_MOUSE_RIGHT,
};

#define JOYPAD(name) PORT, RETRO_DEVICE_JOYPAD, 0, RETRO_DEVICE_ID_JOYPAD_##name
#define STICK(side, axis)                                                                          \
    PORT, RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_##side, RETRO_DEVICE_ID_ANALOG_##axis
#define MOUSE(name) PORT, RETRO_DEVICE_MOUSE, 0, RETRO_DEVICE_ID_MOUSE_##name

void controls_describe(retro_environment_t environment) {
    static struct retro_input_descriptor descriptors[] = {
        {JOYPAD(UP), "Steer away"},
        {JOYPAD(DOWN), "Steer nearer"},
        {JOYPAD(LEFT), "Steer left"},
        {JOYPAD(RIGHT), "Steer right"},
        {JOYPAD(B), "Thrust / Choose"},
        {JOYPAD(A), "Hover / Back"},
        {JOYPAD(Y), "Fire"},
        {JOYPAD(X), "Land"},
        {JOYPAD(L), "Rewind"},
        {JOYPAD(R), "Fire"},
        {JOYPAD(L2), "Hover"},
        {JOYPAD(R2), "Thrust"},
        {JOYPAD(SELECT), "Change view"},
        {JOYPAD(START), "Pause"},
        {STICK(LEFT, X), "Steer left and right"},
        {STICK(LEFT, Y), "Steer away and nearer"},
        {STICK(RIGHT, Y), "Aim down"},
        {MOUSE(X), "Steer left and right"},
        {MOUSE(Y), "Steer away and nearer"},
        {MOUSE(LEFT), "Thrust / Choose"},
        {MOUSE(MIDDLE), "Hover"},
        {MOUSE(RIGHT), "Fire"},
        {0},
    };
    environment(RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS, descriptors);
}

static float travel(int16_t reading) {
    return reading < -FULL_TRAVEL ? -1 : (float)reading / FULL_TRAVEL;
}

static float read_stick(retro_input_state_t input, unsigned stick, unsigned axis) {
    return travel(input(PORT, RETRO_DEVICE_ANALOG, stick, axis));
}

// A front end without analogue buttons reads them as 0.
static float read_trigger(retro_input_state_t input, unsigned id) {
    int16_t pull = input(PORT, RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_BUTTON, id);
    return pull != 0 ? travel(pull) : (float)(input(PORT, RETRO_DEVICE_JOYPAD, 0, id) != 0);
}

static void read_axes(controls *held, retro_input_state_t input, app *lander) {
    const float axes[PAD_AXIS_COUNT] = {
        [PAD_LEFT_X] = read_stick(input, RETRO_DEVICE_INDEX_ANALOG_LEFT, RETRO_DEVICE_ID_ANALOG_X),
        [PAD_LEFT_Y] = read_stick(input, RETRO_DEVICE_INDEX_ANALOG_LEFT, RETRO_DEVICE_ID_ANALOG_Y),
        [PAD_RIGHT_X] =
            read_stick(input, RETRO_DEVICE_INDEX_ANALOG_RIGHT, RETRO_DEVICE_ID_ANALOG_X),
        [PAD_RIGHT_Y] =
            read_stick(input, RETRO_DEVICE_INDEX_ANALOG_RIGHT, RETRO_DEVICE_ID_ANALOG_Y),
        [PAD_LEFT_TRIGGER] = read_trigger(input, RETRO_DEVICE_ID_JOYPAD_L2),
        [PAD_RIGHT_TRIGGER] = read_trigger(input, RETRO_DEVICE_ID_JOYPAD_R2),
    };
    for (int axis = 0; axis < PAD_AXIS_COUNT; axis++) {
        if (!held->is_known || axes[axis] != held->axes[axis])
            app_handle(lander, (app_event){.kind = APP_PAD_AXIS, .code = axis, .x = axes[axis]});
        held->axes[axis] = axes[axis];
    }
}

static void report_button(app *lander, app_event event, bool *was_down, bool is_known) {
    if (!is_known || event.down != *was_down)
        app_handle(lander, event);
    *was_down = event.down;
}

static void read_buttons(controls *held, retro_input_state_t input, app *lander) {
    for (size_t i = 0; i < sizeof BUTTONS / sizeof *BUTTONS; i++) {
        app_event event = {.kind = APP_PAD_BUTTON, .code = (int)BUTTONS[i].button};
        event.down = input(PORT, RETRO_DEVICE_JOYPAD, 0, BUTTONS[i].id);
        report_button(lander, event, &held->buttons[event.code], held->is_known);
    }
    for (int button = 0; button < CONTROLS_MOUSE_BUTTONS; button++) {
        app_event event = {.kind = APP_MOUSE_BUTTON, .code = button};
        event.down = input(PORT, RETRO_DEVICE_MOUSE, 0, MOUSE_BUTTONS[button]);
        report_button(lander, event, &held->mouse_buttons[button], held->is_known);
    }
}

static void read_motion(retro_input_state_t input, app *lander) {
    int16_t x = input(PORT, RETRO_DEVICE_MOUSE, 0, RETRO_DEVICE_ID_MOUSE_X);
    int16_t y = input(PORT, RETRO_DEVICE_MOUSE, 0, RETRO_DEVICE_ID_MOUSE_Y);
    if (x != 0 || y != 0)
        app_handle(lander, (app_event){.kind = APP_MOUSE_MOTION, .x = x, .y = y});
}

static void read_pointer(controls *held, retro_input_state_t input, app *lander,
                         lander_canvas canvas) {
    int16_t x = input(PORT, RETRO_DEVICE_POINTER, 0, RETRO_DEVICE_ID_POINTER_X);
    int16_t y = input(PORT, RETRO_DEVICE_POINTER, 0, RETRO_DEVICE_ID_POINTER_Y);
    if (x != held->pointer_x || y != held->pointer_y)
        app_handle(lander, (app_event){.kind = APP_POINTER,
                                       .x = (travel(x) + 1) * (float)canvas.width / 2,
                                       .y = (travel(y) + 1) * (float)canvas.height / 2});
    held->pointer_x = x;
    held->pointer_y = y;

    int notches = (input(PORT, RETRO_DEVICE_MOUSE, 0, RETRO_DEVICE_ID_MOUSE_WHEELDOWN) != 0) -
                  (input(PORT, RETRO_DEVICE_MOUSE, 0, RETRO_DEVICE_ID_MOUSE_WHEELUP) != 0);
    if (notches != 0)
        app_handle(lander, (app_event){.kind = APP_WHEEL, .y = (float)notches});
}

void controls_read(controls *held, retro_input_state_t input, app *lander, lander_canvas canvas,
                   bool is_mouse_captured) {
    if (is_mouse_captured)
        read_motion(input, lander);
    else
        read_pointer(held, input, lander, canvas);
    read_axes(held, input, lander);
    read_buttons(held, input, lander);
    held->is_known = true;
}
