#include "app/input/controls.h"

#include <math.h>
#include <string.h>

#include "maths/fixed.h"

static const float BACK_FROM = 115 * DEGREE; // from straight ahead
static const float FRESH_PUSH = 35 * DEGREE; // less than from one key to two
static const float STORED_RADIAN = 1 << 16;

flat latch_steer(stick_latch *state, flat stick, float yaw, bool is_homing) {
    float push = atan2f(stick.x, stick.z);
    float moved = turn_between((float)state->push / STORED_RADIAN, push);
    bool is_pushed = flat_length(stick) > 0;
    if (!is_pushed || !state->is_latched || fabsf(moved) > FRESH_PUSH) {
        *state = (stick_latch){is_pushed && (is_homing || fabsf(push) > BACK_FROM),
                               (int32_t)(yaw * STORED_RADIAN), (int32_t)(push * STORED_RADIAN)};
        return camera_to_world(stick, yaw);
    }
    // Once the camera has come round, easing the stick to the left must still steer to its left.
    float latched = (float)state->yaw / STORED_RADIAN;
    return camera_to_world(stick, latched + moved * (cosf(yaw - latched) - 1));
}

// Mouse, keyboard, pad and touch, all live at once, merged into one intent.

enum {
    PRESS_LEVEL = 500, // an axis counts as a button from here, until it falls to the next
    RELEASE_LEVEL = 350,
    REST_LEVEL = 250,
    YAW_STEPS = 1 << 20,    // to a radian
    SPRING_DELAY = 1200000, // microseconds for which a resting mouse keeps its course
    SPRING_TIME = 250000,
    // Without an assist the stick's edge is upside down, so digital and analogue controls stop
    // short.
    RAW_KEY_REACH = 112,
    RAW_ANALOGUE_REACH = 224,
};

// Stick units for one count of the mouse. Raw, 45 degrees of tilt takes 1 cm at 1,000 dpi.
static const float RAW_MOUSE_GAIN = 0.32F;
static const float ASSISTED_MOUSE_GAIN = 1.0F;

// For the modern ship the mouse's whole reach stands for this much of a turn, in degrees.
static const float MOUSE_TURN = 120, TURN_FOR_A_COUNT = 0.15F, LEAST_TURN = 0.3F;

control controls_set(control_state *controls, control which, int32_t level) {
    controls->level[which] = level;
    if (level < RELEASE_LEVEL)
        controls->state[which] = CONTROL_UP;
    if (level < PRESS_LEVEL || controls->state[which] != CONTROL_UP)
        return CONTROL_NONE;
    controls->state[which] = CONTROL_DOWN;
    return which;
}

static void release_range(control_state *controls, control first, control end) {
    for (control which = first; which < end; which++)
        controls_set(controls, which, 0);
}

void controls_release_all(control_state *controls) {
    release_range(controls, 0, CONTROL_COUNT);
    controls->taps = 0;
}

static void spend(control_state *controls, control which) {
    if (controls->level[which] >= RELEASE_LEVEL)
        controls->state[which] = CONTROL_SPENT;
}

void controls_spend_steering(control_state *controls, const player_settings *settings) {
    for (action what = 0; what < ACTION_COUNT; what++) {
        if (!action_steers(what))
            continue;
        spend(controls, CONTROL_TOUCH + (control)what);
        for (int i = 0; i < MAX_BOUND; i++)
            spend(controls, settings->bound[what].controls[i]);
    }
}

void controls_revive(control_state *controls, const player_settings *settings, action what) {
    for (int i = 0; i < MAX_BOUND; i++)
        if (controls->state[settings->bound[what].controls[i]] == CONTROL_SPENT)
            controls->state[settings->bound[what].controls[i]] = CONTROL_DOWN;
}

void controls_restore(control_state *controls, const control_state *saved) {
    control_state restored = *saved;
    memcpy(restored.pads, controls->pads, sizeof restored.pads);
    *controls = restored;
}

void controls_tap(control_state *controls, action what) {
    controls->taps |= 1 << what;
}

void controls_face(control_state *controls, float yaw) {
    controls->yaw = (int32_t)(yaw * YAW_STEPS);
}

float controls_yaw(const control_state *controls) {
    return (float)controls->yaw / YAW_STEPS;
}

float controls_level(const control_state *controls, control which) {
    return controls->level[which] < REST_LEVEL ? 0 : (float)controls->level[which] / FULL_LEVEL;
}

// One unit short of the middle, as in the original.
void controls_centre_mouse(control_state *controls) {
    controls->mouse_x = controls->mouse_y = -MOUSE_STEPS;
}

static int32_t rounded_within(float value, int32_t limit) {
    return (int32_t)lrintf(fminf(fmaxf(value, (float)-limit), (float)limit));
}

static void move_mouse(control_state *controls, const player_settings *settings,
                       lander_assist assist, app_event event) {
    float gain = (assist == LANDER_ASSIST_OFF ? RAW_MOUSE_GAIN : ASSISTED_MOUSE_GAIN) *
                 MOUSE_STEPS * (float)settings->value[SETTING_MOUSE_SENSITIVITY] / 100;
    float away = settings->value[SETTING_MOUSE_INVERT] ? event.y : -event.y;
    if (event.x == 0 && event.y == 0)
        return;
    flat motion = camera_to_world((flat){event.x, away}, controls_yaw(controls));
    if (controls->is_for_modern) {
        motion = (flat){event.x, 0};
        gain = TURN_FOR_A_COUNT * MOUSE_REACH / MOUSE_TURN *
               (float)settings->value[SETTING_MOUSE_SENSITIVITY] / 100;
    }
    controls->mouse_x = rounded_within((float)controls->mouse_x + motion.x * gain, MOUSE_REACH);
    controls->mouse_y = rounded_within((float)controls->mouse_y + motion.z * gain, MOUSE_REACH);
    controls->mouse_rest = 0;
}

void controls_age(control_state *controls, const player_settings *settings, lander_assist assist,
                  uint32_t microseconds) {
    controls->mouse_rest = min32(controls->mouse_rest + (int32_t)microseconds, SPRING_DELAY);
    if (!assist_flies_itself(assist) || !settings->value[SETTING_MOUSE_SPRING] ||
        controls->mouse_rest < SPRING_DELAY)
        return;
    int64_t divisor = (int64_t)SPRING_TIME + microseconds;
    controls->mouse_x = (int32_t)((int64_t)controls->mouse_x * SPRING_TIME / divisor);
    controls->mouse_y = (int32_t)((int64_t)controls->mouse_y * SPRING_TIME / divisor);
}

static struct pad *find_pad(control_state *controls, int device) {
    struct pad *spare = NULL;
    for (struct pad *pad = controls->pads; pad < controls->pads + MAX_PADS; pad++) {
        if (pad->in_use && pad->device == device)
            return pad;
        if (!pad->in_use)
            spare = pad;
    }
    if (spare)
        *spare = (struct pad){.in_use = true, .device = device};
    return spare;
}

const struct pad *controls_pad(const control_state *controls) {
    for (const struct pad *pad = controls->pads; pad < controls->pads + MAX_PADS; pad++)
        if (pad->awake)
            return pad;
    return NULL;
}

static void wake(control_state *controls, struct pad *pad) {
    if (!pad->awake && controls_pad(controls))
        release_range(controls, CONTROL_PAD, CONTROL_TOUCH);
    for (struct pad *other = controls->pads; other < controls->pads + MAX_PADS; other++)
        other->awake = other == pad;
}

// Devices that only pose as pads often hold an axis at its end for ever. So an axis counts only
// once it has been seen at rest, or if it first spoke after the pad woke.
static control move_axis(control_state *controls, struct pad *pad, control low_half,
                         app_event event) {
    int32_t level = rounded_within(event.x * FULL_LEVEL, FULL_LEVEL);
    unsigned bit = 1U << event.code;
    if (magnitude(level) < REST_LEVEL || (pad->awake && !(pad->seen & bit)))
        pad->trusted |= bit;
    pad->seen |= bit;
    if (!(pad->trusted & bit))
        return CONTROL_NONE;
    if (magnitude(level) >= PRESS_LEVEL)
        wake(controls, pad);
    if (!pad->awake)
        return CONTROL_NONE;
    control low = controls_set(controls, low_half, max32(-level, 0));
    control high = controls_set(controls, low_half + 1, max32(level, 0));
    return low != CONTROL_NONE ? low : high;
}

static control move_button(control_state *controls, struct pad *pad, control which, bool is_down) {
    if (is_down)
        wake(controls, pad);
    return pad->awake ? controls_set(controls, which, is_down * FULL_LEVEL) : CONTROL_NONE;
}

static control handle_pad(control_state *controls, app_event event) {
    struct pad *pad = find_pad(controls, event.device);
    if (!pad)
        return CONTROL_NONE;
    if (event.kind == APP_PAD_AXIS && within(event.code, PAD_AXIS_COUNT))
        return move_axis(controls, pad, AXIS_LOW(event.code), event);
    if (event.kind == APP_RAW_AXIS && within(event.code, RAW_AXIS_COUNT))
        return move_axis(controls, pad, CONTROL_RAW_AXIS + 2 * event.code, event);
    if (event.kind == APP_PAD_BUTTON && within(event.code, PAD_BUTTON_COUNT))
        return move_button(controls, pad, CONTROL_PAD + event.code, event.down);
    if (event.kind == APP_RAW_BUTTON && within(event.code, RAW_BUTTON_COUNT))
        return move_button(controls, pad, CONTROL_RAW_BUTTON + event.code, event.down);
    if (event.kind == APP_PAD_REMOVED) {
        if (pad->awake)
            release_range(controls, CONTROL_PAD, CONTROL_TOUCH);
        *pad = (struct pad){0};
    }
    return CONTROL_NONE;
}

static control take_in(control_state *controls, const player_settings *settings,
                       lander_assist assist, app_event event) {
    switch (event.kind) {
    case APP_KEY:
        if (event.code > 0 && event.code < CONTROL_MOUSE)
            return controls_set(controls, event.code, event.down * FULL_LEVEL);
        break;
    case APP_MOUSE_BUTTON:
        if (within(event.code, MOUSE_FORWARD + 1))
            return controls_set(controls, CONTROL_MOUSE + event.code, event.down * FULL_LEVEL);
        break;
    case APP_MOUSE_MOTION: move_mouse(controls, settings, assist, event); break;
    case APP_PAD_BUTTON:
    case APP_PAD_AXIS:
    case APP_RAW_BUTTON:
    case APP_RAW_AXIS:
    case APP_PAD_REMOVED: return handle_pad(controls, event);
    default: break;
    }
    return CONTROL_NONE;
}

// A pad of unknown layout changes nothing, not even the hints, by a control that is not bound.
control controls_handle(control_state *controls, const player_settings *settings,
                        lander_assist assist, app_event event) {
    control pressed = take_in(controls, settings, assist, event);
    bool is_idle =
        control_is_raw(pressed) && bindings_action(settings->bound, pressed) == ACTION_NONE;
    if (pressed != CONTROL_NONE && !is_idle) {
        controls->last_device = (int32_t)control_device(pressed);
        controls->is_pad_raw = control_is_raw(pressed);
    }
    return pressed;
}

static bool is_chord(const control_state *controls, const player_settings *settings) {
    return settings->value[SETTING_MOUSE_BUTTONS] == 2 &&
           controls->state[CONTROL_MOUSE + MOUSE_LEFT] == CONTROL_DOWN &&
           controls->state[CONTROL_MOUSE + MOUSE_RIGHT] == CONTROL_DOWN;
}

static int32_t level_of(const control_state *controls, const player_settings *settings,
                        control which) {
    bool is_middle = which == CONTROL_MOUSE + MOUSE_MIDDLE;
    bool is_outer = which == CONTROL_MOUSE + MOUSE_LEFT || which == CONTROL_MOUSE + MOUSE_RIGHT;
    if ((is_middle || is_outer) && is_chord(controls, settings))
        return is_middle ? FULL_LEVEL : 0;
    return controls->state[which] == CONTROL_SPENT ? 0 : controls->level[which];
}

static int32_t strongest(const control_state *controls, const player_settings *settings,
                         action what, bool analogue) {
    int32_t level = analogue ? level_of(controls, settings, CONTROL_TOUCH + (control)what) : 0;
    for (int i = 0; i < MAX_BOUND; i++) {
        control which = settings->bound[what].controls[i];
        if (control_is_analogue(which) == analogue)
            level = max32(level, level_of(controls, settings, which));
    }
    return level;
}

bool controls_held(const control_state *controls, const player_settings *settings, action what) {
    return max32(strongest(controls, settings, what, false),
                 strongest(controls, settings, what, true)) >= RELEASE_LEVEL;
}

typedef struct {
    float x, y;
} push;

static float along(const control_state *controls, const player_settings *settings, action what,
                   bool analogue) {
    bool tapped = !analogue && controls->taps >> what & 1;
    return tapped ? 1 : (float)strongest(controls, settings, what, analogue) / FULL_LEVEL;
}

static push way_pushed(const control_state *controls, const player_settings *settings,
                       bool analogue) {
    push way = {0, 0};
    for (action what = 0; what < ACTION_COUNT; what++) {
        float amount = action_steers(what) ? along(controls, settings, what, analogue) : 0;
        way.x += amount * (float)ACTIONS[what].push_x;
        way.y += amount * (float)ACTIONS[what].push_y;
    }
    int32_t inverted =
        analogue && controls->last_device == DEVICE_PAD ? settings->value[SETTING_PAD_INVERT] : 0;
    return (push){inverted & INVERTS_X ? -way.x : way.x, inverted & INVERTS_Y ? -way.y : way.y};
}

// The stick as the digital controls, or the analogue ones, would have it, in the game's units.
static push stick_from(const control_state *controls, const player_settings *settings,
                       lander_assist assist, bool analogue) {
    push way = way_pushed(controls, settings, analogue);
    float length = sqrtf(way.x * way.x + way.y * way.y);
    float dead = (float)settings->value[SETTING_DEAD_ZONE] / 100;
    if (length <= dead)
        return (push){0, 0};
    float amount = fminf((length - dead) / (1 - dead), 1);
    float reach = LANDER_STICK_CENTRE * amount;
    if (assist == LANDER_ASSIST_OFF) // with finer control near the middle
        reach = analogue ? RAW_ANALOGUE_REACH * amount * (1 + amount) / 2 : RAW_KEY_REACH;
    return (push){way.x * reach / length, way.y * reach / length};
}

static int16_t stick_axis(float units) {
    return (int16_t)min32(rounded_within(units, LANDER_STICK_CENTRE), LANDER_STICK_CENTRE - 1);
}

static uint16_t buttons_held(const control_state *controls, const player_settings *settings) {
    int32_t taps = is_chord(controls, settings) ? 0 : controls->taps;
    uint16_t buttons = 0;
    for (action what = 0; what < ACTION_COUNT; what++)
        if (ACTIONS[what].button && (taps >> what & 1 || controls_held(controls, settings, what)))
            buttons |= ACTIONS[what].button;
    return buttons;
}

intent controls_intent(const control_state *controls, const player_settings *settings,
                       lander_assist assist, stick_latch *latch, bool is_homing) {
    push digital = stick_from(controls, settings, assist, false);
    push analogue = stick_from(controls, settings, assist, true);
    flat held = latch_steer(latch, (flat){digital.x + analogue.x, digital.y + analogue.y},
                            controls_yaw(controls), is_homing);
    return (intent){
        .x = stick_axis(held.x + (float)controls->mouse_x / MOUSE_STEPS),
        .y = stick_axis(held.z + (float)controls->mouse_y / MOUSE_STEPS),
        .buttons = buttons_held(controls, settings),
    };
}

// Each axis has a dead zone of its own, so that a thumb can lean without turning. A round stick
// gives both in full at its corners, and turns finely near its middle.
static push modern_stick(const control_state *controls, const player_settings *settings) {
    push keys = way_pushed(controls, settings, false);
    push stick = way_pushed(controls, settings, true);
    float dead = (float)settings->value[SETTING_DEAD_ZONE] / 100;
    float turn = linearstep(0.6F * dead, 0.8F, fabsf(stick.x));
    return (push){keys.x + copysignf(turn * (1 + turn) / 2, stick.x),
                  keys.y + copysignf(linearstep(dead, 0.65F, fabsf(stick.y)), stick.y)};
}

static float in_degrees(int32_t turn) {
    return (float)turn * (90.0F / QUARTER_TURN);
}

// The mouse asks for a turn, and the stick is worked so as to make just that one.
intent controls_modern_intent(const control_state *controls, const player_settings *settings,
                              int32_t turn, bool is_armed) {
    push stick = modern_stick(controls, settings);
    float owed = (float)controls->mouse_x * MOUSE_TURN / MOUSE_REACH;
    if (stick.x == 0 && fabsf(owed) > LEAST_TURN)
        stick.x = (owed - 0.9F * in_degrees(turn)) / 11;
    uint16_t held = buttons_held(controls, settings);
    uint16_t trigger = controls_fire_by_themselves(controls) ? 0 : INTENT_FIRE;
    uint16_t weapons = is_armed ? held & (trigger | INTENT_MISSILE) : 0;
    held &= (uint16_t)~weapons;
    return (intent){stick_axis(stick.x * LANDER_STICK_CENTRE),
                    stick_axis(stick.y * LANDER_STICK_CENTRE),
                    weapons | (held & (INTENT_THRUST | INTENT_HOVER)) |
                        (held & (INTENT_AIM | INTENT_FIRE) ? LANDER_BOOST : 0) |
                        (held & (INTENT_BLAST | INTENT_LAND | INTENT_MISSILE) ? LANDER_WINCH : 0)};
}

bool controls_mouse_turn(const control_state *controls, const player_settings *settings,
                         int32_t *owed) {
    float degrees = (float)controls->mouse_x * MOUSE_TURN / MOUSE_REACH;
    *owed = (int32_t)(degrees * (QUARTER_TURN / 90.0F));
    return modern_stick(controls, settings).x == 0 && fabsf(degrees) > LEAST_TURN;
}

void controls_note_turn(control_state *controls, const player_settings *settings, int32_t turned) {
    float owed = (float)controls->mouse_x * MOUSE_TURN / MOUSE_REACH;
    bool is_by_mouse = controls_mouse_turn(controls, settings, &(int32_t){0});
    controls->mouse_x =
        is_by_mouse
            ? rounded_within((owed - in_degrees(turned)) * MOUSE_REACH / MOUSE_TURN, MOUSE_REACH)
            : 0;
}
