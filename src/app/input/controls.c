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

control controls_set(controls *hands, control which, int32_t level) {
    hands->level[which] = level;
    if (level < RELEASE_LEVEL)
        hands->state[which] = CONTROL_UP;
    if (level < PRESS_LEVEL || hands->state[which] != CONTROL_UP)
        return CONTROL_NONE;
    hands->state[which] = CONTROL_DOWN;
    return which;
}

static void release_range(controls *hands, control first, control end) {
    for (control which = first; which < end; which++)
        controls_set(hands, which, 0);
}

void controls_release_all(controls *hands) {
    release_range(hands, 0, CONTROL_COUNT);
    hands->taps = 0;
}

static void spend(controls *hands, control which) {
    if (hands->level[which] >= RELEASE_LEVEL)
        hands->state[which] = CONTROL_SPENT;
}

void controls_spend_steering(controls *hands, const settings *chosen) {
    for (action what = 0; what < ACTION_COUNT; what++) {
        if (!action_steers(what))
            continue;
        spend(hands, CONTROL_TOUCH + (control)what);
        for (int i = 0; i < MAX_BOUND; i++)
            spend(hands, chosen->bound[what].controls[i]);
    }
}

void controls_revive(controls *hands, const settings *chosen, action what) {
    for (int i = 0; i < MAX_BOUND; i++)
        if (hands->state[chosen->bound[what].controls[i]] == CONTROL_SPENT)
            hands->state[chosen->bound[what].controls[i]] = CONTROL_DOWN;
}

void controls_restore(controls *hands, const controls *saved) {
    controls restored = *saved;
    memcpy(restored.pads, hands->pads, sizeof restored.pads);
    *hands = restored;
}

void controls_tap(controls *hands, action what) {
    hands->taps |= 1 << what;
}

void controls_face(controls *hands, float yaw) {
    hands->yaw = (int32_t)(yaw * YAW_STEPS);
}

float controls_yaw(const controls *hands) {
    return (float)hands->yaw / YAW_STEPS;
}

float controls_level(const controls *hands, control which) {
    return hands->level[which] < REST_LEVEL ? 0 : (float)hands->level[which] / FULL_LEVEL;
}

// One unit short of the middle, as in the original.
void controls_centre_mouse(controls *hands) {
    hands->mouse_x = hands->mouse_y = -MOUSE_STEPS;
}

static int32_t rounded_within(float value, int32_t limit) {
    return (int32_t)lrintf(fminf(fmaxf(value, (float)-limit), (float)limit));
}

static void move_mouse(controls *hands, const settings *chosen, lander_assist assist,
                       app_event event) {
    float gain = (assist == LANDER_ASSIST_OFF ? RAW_MOUSE_GAIN : ASSISTED_MOUSE_GAIN) *
                 MOUSE_STEPS * (float)chosen->value[SETTING_MOUSE_SENSITIVITY] / 100;
    float away = chosen->value[SETTING_MOUSE_INVERT] ? event.y : -event.y;
    if (event.x == 0 && event.y == 0)
        return;
    flat motion = camera_to_world((flat){event.x, away}, controls_yaw(hands));
    hands->mouse_x = rounded_within((float)hands->mouse_x + motion.x * gain, MOUSE_REACH);
    hands->mouse_y = rounded_within((float)hands->mouse_y + motion.z * gain, MOUSE_REACH);
    hands->mouse_rest = 0;
}

void controls_age(controls *hands, const settings *chosen, lander_assist assist,
                  uint32_t microseconds) {
    hands->mouse_rest = min32(hands->mouse_rest + (int32_t)microseconds, SPRING_DELAY);
    if (!assist_flies_itself(assist) || !chosen->value[SETTING_MOUSE_SPRING] ||
        hands->mouse_rest < SPRING_DELAY)
        return;
    int64_t divisor = (int64_t)SPRING_TIME + microseconds;
    hands->mouse_x = (int32_t)((int64_t)hands->mouse_x * SPRING_TIME / divisor);
    hands->mouse_y = (int32_t)((int64_t)hands->mouse_y * SPRING_TIME / divisor);
}

static struct pad *find_pad(controls *hands, int device) {
    struct pad *spare = NULL;
    for (struct pad *pad = hands->pads; pad < hands->pads + MAX_PADS; pad++) {
        if (pad->in_use && pad->device == device)
            return pad;
        if (!pad->in_use)
            spare = pad;
    }
    if (spare)
        *spare = (struct pad){.in_use = true, .device = device};
    return spare;
}

const struct pad *controls_pad(const controls *hands) {
    for (const struct pad *pad = hands->pads; pad < hands->pads + MAX_PADS; pad++)
        if (pad->awake)
            return pad;
    return NULL;
}

static void wake(controls *hands, struct pad *pad) {
    if (!pad->awake && controls_pad(hands))
        release_range(hands, CONTROL_PAD, CONTROL_TOUCH);
    for (struct pad *other = hands->pads; other < hands->pads + MAX_PADS; other++)
        other->awake = other == pad;
}

// Devices that only pose as pads often hold an axis at its end for ever. So an axis counts only
// once it has been seen at rest, or if it first spoke after the pad woke.
static control move_axis(controls *hands, struct pad *pad, control low_half, app_event event) {
    int32_t level = rounded_within(event.x * FULL_LEVEL, FULL_LEVEL);
    unsigned bit = 1U << event.code;
    if (magnitude(level) < REST_LEVEL || (pad->awake && !(pad->seen & bit)))
        pad->trusted |= bit;
    pad->seen |= bit;
    if (!(pad->trusted & bit))
        return CONTROL_NONE;
    if (magnitude(level) >= PRESS_LEVEL)
        wake(hands, pad);
    if (!pad->awake)
        return CONTROL_NONE;
    control low = controls_set(hands, low_half, max32(-level, 0));
    control high = controls_set(hands, low_half + 1, max32(level, 0));
    return low != CONTROL_NONE ? low : high;
}

static control move_button(controls *hands, struct pad *pad, control which, bool is_down) {
    if (is_down)
        wake(hands, pad);
    return pad->awake ? controls_set(hands, which, is_down * FULL_LEVEL) : CONTROL_NONE;
}

static control handle_pad(controls *hands, app_event event) {
    struct pad *pad = find_pad(hands, event.device);
    if (!pad)
        return CONTROL_NONE;
    if (event.kind == APP_PAD_AXIS && within(event.code, PAD_AXIS_COUNT))
        return move_axis(hands, pad, AXIS_LOW(event.code), event);
    if (event.kind == APP_RAW_AXIS && within(event.code, RAW_AXIS_COUNT))
        return move_axis(hands, pad, CONTROL_RAW_AXIS + 2 * event.code, event);
    if (event.kind == APP_PAD_BUTTON && within(event.code, PAD_BUTTON_COUNT))
        return move_button(hands, pad, CONTROL_PAD + event.code, event.down);
    if (event.kind == APP_RAW_BUTTON && within(event.code, RAW_BUTTON_COUNT))
        return move_button(hands, pad, CONTROL_RAW_BUTTON + event.code, event.down);
    if (event.kind == APP_PAD_REMOVED) {
        if (pad->awake)
            release_range(hands, CONTROL_PAD, CONTROL_TOUCH);
        *pad = (struct pad){0};
    }
    return CONTROL_NONE;
}

static control take_in(controls *hands, const settings *chosen, lander_assist assist,
                       app_event event) {
    switch (event.kind) {
    case APP_KEY:
        if (event.code > 0 && event.code < CONTROL_MOUSE)
            return controls_set(hands, event.code, event.down * FULL_LEVEL);
        break;
    case APP_MOUSE_BUTTON:
        if (within(event.code, MOUSE_FORWARD + 1))
            return controls_set(hands, CONTROL_MOUSE + event.code, event.down * FULL_LEVEL);
        break;
    case APP_MOUSE_MOTION: move_mouse(hands, chosen, assist, event); break;
    case APP_PAD_BUTTON:
    case APP_PAD_AXIS:
    case APP_RAW_BUTTON:
    case APP_RAW_AXIS:
    case APP_PAD_REMOVED: return handle_pad(hands, event);
    default: break;
    }
    return CONTROL_NONE;
}

// A pad of unknown layout changes nothing, not even the hints, by a control that is not bound.
control controls_handle(controls *hands, const settings *chosen, lander_assist assist,
                        app_event event) {
    control pressed = take_in(hands, chosen, assist, event);
    bool is_idle =
        control_is_raw(pressed) && bindings_action(chosen->bound, pressed) == ACTION_NONE;
    if (pressed != CONTROL_NONE && !is_idle) {
        hands->last_device = (int32_t)control_device(pressed);
        hands->is_pad_raw = control_is_raw(pressed);
    }
    return pressed;
}

static bool is_chord(const controls *hands, const settings *chosen) {
    return chosen->value[SETTING_MOUSE_BUTTONS] == 2 &&
           hands->state[CONTROL_MOUSE + MOUSE_LEFT] == CONTROL_DOWN &&
           hands->state[CONTROL_MOUSE + MOUSE_RIGHT] == CONTROL_DOWN;
}

static int32_t level_of(const controls *hands, const settings *chosen, control which) {
    bool is_middle = which == CONTROL_MOUSE + MOUSE_MIDDLE;
    bool is_outer = which == CONTROL_MOUSE + MOUSE_LEFT || which == CONTROL_MOUSE + MOUSE_RIGHT;
    if ((is_middle || is_outer) && is_chord(hands, chosen))
        return is_middle ? FULL_LEVEL : 0;
    return hands->state[which] == CONTROL_SPENT ? 0 : hands->level[which];
}

static int32_t strongest(const controls *hands, const settings *chosen, action what,
                         bool analogue) {
    int32_t level = analogue ? level_of(hands, chosen, CONTROL_TOUCH + (control)what) : 0;
    for (int i = 0; i < MAX_BOUND; i++) {
        control which = chosen->bound[what].controls[i];
        if (control_is_analogue(which) == analogue)
            level = max32(level, level_of(hands, chosen, which));
    }
    return level;
}

bool controls_held(const controls *hands, const settings *chosen, action what) {
    return max32(strongest(hands, chosen, what, false), strongest(hands, chosen, what, true)) >=
           RELEASE_LEVEL;
}

typedef struct {
    float x, y;
} push;

static float along(const controls *hands, const settings *chosen, action what, bool analogue) {
    bool tapped = !analogue && hands->taps >> what & 1;
    return tapped ? 1 : (float)strongest(hands, chosen, what, analogue) / FULL_LEVEL;
}

// The stick as the digital controls, or the analogue ones, would have it, in the game's units.
static push stick_from(const controls *hands, const settings *chosen, lander_assist assist,
                       bool analogue) {
    push way = {0, 0};
    for (action what = 0; what < ACTION_COUNT; what++) {
        float amount = action_steers(what) ? along(hands, chosen, what, analogue) : 0;
        way.x += amount * (float)ACTIONS[what].push_x;
        way.y += amount * (float)ACTIONS[what].push_y;
    }
    float length = sqrtf(way.x * way.x + way.y * way.y);
    float dead = (float)chosen->value[SETTING_DEAD_ZONE] / 100;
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

intent controls_intent(const controls *hands, const settings *chosen, lander_assist assist,
                       stick_latch *latch, bool is_homing) {
    push digital = stick_from(hands, chosen, assist, false);
    push analogue = stick_from(hands, chosen, assist, true);
    flat held = latch_steer(latch, (flat){digital.x + analogue.x, digital.y + analogue.y},
                            controls_yaw(hands), is_homing);
    intent wish = {
        .x = stick_axis(held.x + (float)hands->mouse_x / MOUSE_STEPS),
        .y = stick_axis(held.z + (float)hands->mouse_y / MOUSE_STEPS),
    };
    int32_t taps = is_chord(hands, chosen) ? 0 : hands->taps;
    for (action what = 0; what < ACTION_COUNT; what++)
        if (ACTIONS[what].button && (taps >> what & 1 || controls_held(hands, chosen, what)))
            wish.buttons |= ACTIONS[what].button;
    return wish;
}
