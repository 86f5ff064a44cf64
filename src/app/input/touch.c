#include "app/input/touch.h"

#include <math.h>

#include "maths/real.h"
#include "ui/paint.h"

static const float STICK_RADIUS = 36, STICK_MARGIN = 22, FINGER_SLACK = 9, LEAST_GAP = 1;
static const float SEAM = 4; // the slack of SINK for a thumb that is only passing

// The table has room for a fingertip of this size.
static const float USUAL_FINGER = 36, LARGE_FINGER = 46, MOST_SPREAD = 1.4F;

// From their corner, the right-hand buttons' middles reach this far, and then they need a border.
static const vec2 REACH = {93, 141}, BORDER = {35, 19};

// However large they are set, their middles keep this far from the top.
static const float TOP_BUTTONS = 128;

static const float UNDRAWN_RIM = 4, LABEL_MARGIN = 5;

// Measured from the bottom right corner, or for the small ones from a top corner. RETRY throws a
// run away, so it stands alone.
static const struct {
    action does;
    vec2 position;
    float radius;
    const char *label, *assisted_label; // only with the full assist, if it has no plain label
    unsigned needs, shuns;              // of the extras
} BUTTONS[] = {
    {ACTION_THRUST, {-36, -86}, 25, "THRUST", "CLIMB", 0, TOUCH_MODERN},
    {ACTION_HOVER, {-36, -32}, 23, "HOVER", "SINK", 0, TOUCH_MODERN},
    {ACTION_FIRE, {-92, -40}, 27, "FIRE", "FIRE", 0, TOUCH_MODERN},
    {ACTION_THRUST, {-36, -90}, 27, "CLIMB", "CLIMB", TOUCH_MODERN, 0},
    {ACTION_HOVER, {-36, -33}, 27, "SINK", "SINK", TOUCH_MODERN, 0},
    {ACTION_AIM, {-93, -38}, 27, "BOOST", "BOOST", TOUCH_MODERN, 0},
    {ACTION_BLAST, {-93, -96}, 25, "LET GO", "LET GO", TOUCH_MODERN | TOUCH_WINCH, TOUCH_WEAPONS},
    {ACTION_MISSILE, {-93, -96}, 25, "MISSILE", "MISSILE", TOUCH_MODERN | TOUCH_WEAPONS, 0},
    {ACTION_BLAST,
     {-61, -137},
     23,
     "LET GO",
     "LET GO",
     TOUCH_MODERN | TOUCH_WINCH | TOUCH_WEAPONS,
     0},
    {(action)ACTION_FOR_GATE, {-93, -96}, 27, "GATE", "GATE", TOUCH_GATE, TOUCH_WINCH},
    {(action)ACTION_FOR_GATE,
     {-61, -137},
     23,
     "GATE",
     "GATE",
     TOUCH_GATE | TOUCH_WINCH,
     TOUCH_WEAPONS},
    {ACTION_AIM, {-88, -94}, 18, NULL, "AIM", 0, TOUCH_MODERN | TOUCH_WEAPONS},
    {ACTION_MISSILE, {-90, -95}, 23, "MISSILE", "MISSILE", TOUCH_WEAPONS, TOUCH_MODERN},
    {ACTION_BLAST, {-76, -141}, 19, "BLAST", "BLAST", TOUCH_WEAPONS, TOUCH_MODERN},
    {ACTION_LAND, {-30, -138}, 18, NULL, "LAND", 0, TOUCH_MODERN},
    {ACTION_PAUSE, {20, 22}, 15, "II", "II", 0, 0},
    {ACTION_REWIND, {20, 60}, 15, "<<", "<<", 0, 0},
    {ACTION_RETRY, {-26, 94}, 17, "RETRY", "RETRY", TOUCH_RETRY, 0},
};

enum { BUTTON_COUNT = sizeof BUTTONS / sizeof *BUTTONS };

_Static_assert((int)BUTTON_COUNT <= (int)MAX_TOUCH_BUTTONS, "a layout must hold any set");

// NULL if it is not in the set.
static const char *label_of(int i, touch_set set) {
    if (BUTTONS[i].needs & ~set.extras || BUTTONS[i].shuns & set.extras)
        return NULL;
    return assist_flies_itself(set.assist) ? BUTTONS[i].assisted_label : BUTTONS[i].label;
}

const char *touch_label(action button, touch_set set) {
    for (int i = 0; i < BUTTON_COUNT; i++)
        if (BUTTONS[i].does == button && label_of(i, set))
            return label_of(i, set);
    return NULL;
}

// From the usual layout to the one in use, or back.
static float across(const ui_canvas *ui, touch_set set, float x) {
    return set.extras & TOUCH_MIRRORED ? ui->width - x : x;
}

static float distance(vec2 a, vec2 b) {
    return sqrtf((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

// On a small screen a fingertip covers more units, so the buttons grow, and spread sideways.
static float spread_of(const ui_canvas *ui) {
    return clamp(ui->finger / USUAL_FINGER, 1, MOST_SPREAD);
}

// The small buttons at the top keep their size. On the smallest screens so do the rest, which
// could neither shrink under a fingertip nor find room to grow.
static float scale_of(const ui_canvas *ui, touch_set set, int i) {
    float freedom =
        BUTTONS[i].position.y < 0 ? linearstep(LARGE_FINGER, USUAL_FINGER, ui->finger) : 0;
    float most = greater((ui->height - TOP_BUTTONS) / REACH.y, 1);
    return mix(1, lesser((float)set.size / 100, most), freedom);
}

static float stick_radius(touch_set set) {
    return STICK_RADIUS * 100 / (float)set.sensitivity;
}

vec2 touch_area(const ui_canvas *ui, touch_set set) {
    float scale = scale_of(ui, set, 0);
    return (vec2){(REACH.x * spread_of(ui) + BORDER.x) * scale, (REACH.y + BORDER.y) * scale};
}

static vec2 button_middle(const ui_canvas *ui, touch_set set, int i) {
    vec2 position = {BUTTONS[i].position.x * spread_of(ui) * scale_of(ui, set, i),
                     BUTTONS[i].position.y * scale_of(ui, set, i)};
    position.x += position.x < 0 ? ui->width : 0;
    if (position.y < 0)
        return (vec2){across(ui, set, position.x), ui->height + position.y};
    // Those at the top grow away from the top edge, from the map and from each other.
    float growth = greater(ui->finger - USUAL_FINGER, 0);
    position.y += BUTTONS[i].does == ACTION_REWIND ? 1.5F * growth : growth / 2;
    return position;
}

// Two that would meet share the room between their middles in proportion to their sizes.
static void shrink_apart(touch_button *a, touch_button *b) {
    float room = greater(distance(a->middle, b->middle) - LEAST_GAP, 0);
    float scale = lesser(room / (a->radius + b->radius), 1);
    a->radius *= scale;
    b->radius *= scale;
}

touch_layout touch_lay_out(const ui_canvas *ui, touch_set set) {
    float inset = STICK_RADIUS + STICK_MARGIN;
    touch_layout layout = {.resting_stick = {.middle = {across(ui, set, inset), ui->height - inset},
                                             .radius = stick_radius(set)}};
    for (int i = 0; i < BUTTON_COUNT; i++) {
        touch_button button = {BUTTONS[i].does, label_of(i, set), button_middle(ui, set, i),
                               greater(BUTTONS[i].radius * scale_of(ui, set, i), ui->finger / 2)};
        if (!button.label)
            continue;
        for (int earlier = 0; earlier < layout.count; earlier++)
            shrink_apart(&layout.buttons[earlier], &button);
        layout.buttons[layout.count++] = button;
    }
    return layout;
}

static float gap_to(touch_button button, vec2 position) {
    return distance(position, button.middle) - button.radius;
}

static action button_near(const touch_layout *layout, vec2 position) {
    action nearest = ACTION_NONE;
    float least = FINGER_SLACK;
    for (int i = 0; i < layout->count; i++) {
        float gap = gap_to(layout->buttons[i], position);
        if (gap < least) {
            least = gap;
            nearest = layout->buttons[i].does;
        }
    }
    return nearest;
}

static bool is_within(const touch_layout *layout, action what, vec2 position, float slack) {
    for (int i = 0; i < layout->count; i++)
        if (layout->buttons[i].does == what)
            return gap_to(layout->buttons[i], position) < slack;
    return false;
}

static void push_stick(control_state *controls, vec2 way) {
    for (action what = 0; what < ACTION_COUNT; what++) {
        float level = way.x * (float)ACTIONS[what].push_x - way.y * (float)ACTIONS[what].push_y;
        if (action_steers(what))
            controls_set(controls, CONTROL_TOUCH + (control)what,
                         (int32_t)(clamp(level, 0, 1) * FULL_LEVEL));
    }
}

// Past its rim the stick follows the thumb, so that the way back is always short. The modern ship's
// two axes are apart, so that a hard turn costs no lean, and it follows only from well past its
// rim, so that a thumb which comes back finds the middle where it was.
static void move_stick(struct finger *thumb, control_state *controls, float radius,
                       bool is_modern) {
    static const float OVERSHOOT = 1.75F;
    vec2 way = {thumb->now.x - thumb->origin.x, thumb->now.y - thumb->origin.y};
    float beyond = fmaxf(distance(thumb->now, thumb->origin) / radius, 1);
    float reach = OVERSHOOT * radius;
    way = is_modern ? (vec2){clamp(way.x, -reach, reach), clamp(way.y, -reach, reach)}
                    : (vec2){way.x / beyond, way.y / beyond};
    thumb->origin = (vec2){thumb->now.x - way.x, thumb->now.y - way.y};
    push_stick(controls, (vec2){way.x / radius, way.y / radius});
}

// `held` is one of a finger's two buttons, which becomes `button`.
static control hold(action *held, control_state *controls, action button) {
    if (*held != ACTION_NONE && *held != button)
        controls_set(controls, CONTROL_TOUCH + (control)*held, 0);
    *held = button;
    return button == ACTION_NONE
               ? CONTROL_NONE
               : controls_set(controls, CONTROL_TOUCH + (control)button, FULL_LEVEL);
}

// The modern ship's thumb has two holds: `lift`, which is CLIMB or SINK, and `button`, which is any
// other. Boosting goes with both lifts, so a thumb on the seam of SINK and BOOST has both, one that
// slides or hops from SINK to BOOST keeps the first, and so does one that slides from BOOST to
// CLIMB.

// Between BOOST and CLIMB, where the thumb brushes the rims of other buttons.
static bool is_passing(const struct finger *thumb) {
    return thumb->lift == ACTION_THRUST || thumb->button == ACTION_AIM;
}

static bool is_on_sink(const struct finger *thumb, const touch_layout *layout) {
    return is_within(layout, ACTION_HOVER, thumb->now, is_passing(thumb) ? SEAM : FINGER_SLACK);
}

static action next_lift(const struct finger *thumb, const touch_layout *layout, action nearest) {
    if (nearest == ACTION_THRUST)
        return ACTION_THRUST;
    if (is_on_sink(thumb, layout))
        return ACTION_HOVER;
    bool levels_off = thumb->lift == ACTION_THRUST && is_within(layout, ACTION_AIM, thumb->now, 0);
    return levels_off ? ACTION_NONE : thumb->lift;
}

// Whether a passing thumb is far enough onto the nearest button to give up the one that it has. One
// that strays from CLIMB never drops the load.
static bool has_arrived(const struct finger *thumb, const touch_layout *layout, action nearest) {
    switch (nearest) {
    case ACTION_AIM: return true;
    case ACTION_THRUST: return false;
    case ACTION_BLAST:
        return thumb->lift != ACTION_THRUST && is_within(layout, nearest, thumb->now, 0);
    case ACTION_HOVER: return is_on_sink(thumb, layout);
    default: return is_within(layout, nearest, thumb->now, 0);
    }
}

static action next_button(const struct finger *thumb, const touch_layout *layout, action nearest) {
    if (is_passing(thumb) && !has_arrived(thumb, layout, nearest))
        return thumb->button;
    if (nearest != ACTION_HOVER && nearest != ACTION_THRUST)
        return nearest;
    return is_within(layout, ACTION_AIM, thumb->now, FINGER_SLACK) ? ACTION_AIM : ACTION_NONE;
}

// A thumb may slide from one button to the next.
static control slide(struct finger *thumb, control_state *controls, const touch_layout *layout,
                     touch_set set) {
    action nearest = button_near(layout, thumb->now);
    if (!(set.extras & TOUCH_MODERN))
        return hold(&thumb->button, controls, nearest);
    action button = next_button(thumb, layout, nearest);
    bool allows_lift = button == ACTION_NONE || button == ACTION_AIM;
    action lift = allows_lift ? next_lift(thumb, layout, nearest) : ACTION_NONE;
    control pressed = hold(&thumb->button, controls, button);
    control lifted = hold(&thumb->lift, controls, lift);
    return lifted != CONTROL_NONE ? lifted : pressed;
}

static void release(struct finger *finger, control_state *controls) {
    if (finger->is_down && finger->is_stick)
        push_stick(controls, (vec2){0, 0});
    else if (finger->is_down)
        hold(&finger->button, controls, ACTION_NONE);
    if (finger->is_down)
        hold(&finger->lift, controls, ACTION_NONE);
    *finger = (struct finger){0};
}

void touch_release(touch_controls *touch, control_state *controls) {
    for (int i = 0; i < MAX_FINGERS; i++)
        release(&touch->fingers[i], controls);
}

bool touch_has_finger(const touch_controls *touch, int id) {
    for (int i = 0; i < MAX_FINGERS; i++)
        if (touch->fingers[i].is_down && touch->fingers[i].id == id)
            return true;
    return false;
}

static const struct finger *stick_finger(const touch_controls *touch) {
    for (int i = 0; i < MAX_FINGERS; i++)
        if (touch->fingers[i].is_stick)
            return &touch->fingers[i];
    return NULL;
}

static struct finger *find_finger(touch_controls *touch, int id) {
    struct finger *spare = NULL;
    for (struct finger *finger = touch->fingers; finger < touch->fingers + MAX_FINGERS; finger++) {
        if (finger->is_down && finger->id == id)
            return finger;
        if (!finger->is_down)
            spare = finger;
    }
    return spare;
}

control touch_handle(touch_controls *touch, control_state *controls, const ui_canvas *ui,
                     touch_set set, app_event event) {
    struct finger *finger = find_finger(touch, event.code);
    touch->has_left_sink &= (set.extras & TOUCH_SKIMMING) != 0;
    if (finger && !event.down) {
        touch->has_left_sink |= finger->is_down && finger->lift == ACTION_HOVER;
        release(finger, controls);
    }
    if (!finger || !event.down)
        return CONTROL_NONE;

    vec2 position = {event.x / ui->unit, event.y / ui->unit};
    touch_layout layout = touch_lay_out(ui, set);
    if (!finger->is_down) {
        action nearest = button_near(&layout, position);
        bool is_stick = nearest == ACTION_NONE && across(ui, set, position.x) < ui->width / 2 &&
                        !stick_finger(touch);
        *finger = (struct finger){true,        is_stick, event.code, ACTION_NONE,
                                  ACTION_NONE, position, position};
        if (touch->has_left_sink && nearest == ACTION_AIM)
            hold(&finger->lift, controls, ACTION_HOVER);
        touch->has_left_sink &= is_stick;
    }
    finger->now = position;
    if (!finger->is_stick)
        return slide(finger, controls, &layout, set);
    move_stick(finger, controls, layout.resting_stick.radius, set.extras & TOUCH_MODERN);
    return CONTROL_NONE;
}

void touch_draw(const touch_controls *touch, const control_state *controls, const ui_canvas *ui,
                touch_set set, bool is_over_snow) {
    // The modern ship's are faint, and drawn within their reach, so as to hide little of the world.
    bool is_faint = set.extras & TOUCH_MODERN;
    float weight = is_faint && !is_over_snow ? 0.6F : 1;
    ink plate = ink_faded(INK_PANEL, is_over_snow ? 0.85F : 0.5F);
    ink rim = ink_faded(INK_TEXT, 0.6F * weight);
    ink held = ink_faded(INK_ACCENT, weight);
    touch_layout layout = touch_lay_out(ui, set);
    for (int i = 0; i < layout.count; i++) {
        touch_button button = layout.buttons[i];
        float snug = text_width(ui, button.label, TEXT_SMALL) / 2 + LABEL_MARGIN;
        if (is_faint)
            button.radius = clamp(snug, button.radius - UNDRAWN_RIM, button.radius);
        bool is_down = controls->level[CONTROL_TOUCH + button.does] > 0;
        bool is_empty = button.does == ACTION_AIM
                            ? (set.extras & (TOUCH_MODERN | TOUCH_BOOST)) == TOUCH_MODERN
                            : button.does == ACTION_MISSILE && set.extras & TOUCH_NO_MISSILE;
        float strength = is_empty ? 0.45F : 1;
        float opacity = ui_plate_opacity(ui, (box){button.middle.x - button.radius,
                                                   button.middle.y - button.radius,
                                                   2 * button.radius, 2 * button.radius});
        ink label = is_down && opacity > 0.5F ? INK_ON_ACCENT : INK_TEXT;
        paint_disc(ui, button.middle, button.radius, ink_faded(is_down ? held : plate, opacity));
        paint_ring(ui, button.middle, button.radius, 1.2F,
                   ink_faded(is_down ? INK_PANEL : rim, strength * opacity));
        text_draw(ui, button.middle, button.label,
                  (lettering){TEXT_SMALL, ink_faded(label, strength), ALIGN_MIDDLE, 0});
    }
    const struct finger *thumb = stick_finger(touch);
    vec2 origin = thumb ? thumb->origin : layout.resting_stick.middle;
    paint_disc(ui, origin, layout.resting_stick.radius, plate);
    paint_ring(ui, origin, layout.resting_stick.radius, 1.2F, rim);
    paint_disc(ui, thumb ? thumb->now : origin, 15, thumb ? held : rim);
}
