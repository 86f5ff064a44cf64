// A paused game with nothing over it, to look round the ship.
#include "app/input/navigation.h"
#include "app/screens/items.h"
#include "app/screens/orbiting.h"
#include "app/ui/banner.h"

static const float MARGIN = 8, DISTANCE_PER_NOTCH = 0.15F;

enum { PROMPT_TIME = 5 * SECOND };

static camera_orbit orbit(const screen_context *context, gesture made) {
    if (made.kind == GESTURE_WHEEL)
        return (camera_orbit){.distance = DISTANCE_PER_NOTCH * (float)made.notches};
    return orbit_by_hand(context, made);
}

static app_command answer(const screen_context *context, const screen_frame *frame, gesture made) {
    (void)frame;
    navigation way = navigation_of(context->chosen, made.pressed);
    bool pauses = bindings_action(context->chosen->bound, made.pressed) == ACTION_PAUSE;
    bool is_tap = made.kind == GESTURE_RELEASE || (made.kind == GESTURE_CLICK && made.is_by_finger);
    return is_tap || way == NAV_BACK || way == NAV_CHOOSE || pauses ? (app_command){DO_BACK, 0}
                                                                    : NOTHING;
}

// The prompt goes after a while, to leave a clear picture.
static box draw(const screen_context *context, const screen_frame *frame, const sheet *layer,
                minimap *map, const hud_subject *subject) {
    (void)map, (void)subject;
    char text[MENU_TEXT_SIZE];
    wording_fill(
        &context->terms,
        by_device(context,
                  "Drag, or hold {W} {A} {S} {D}, to go round the ship. {Q}, {E} and the wheel "
                  "zoom. Escape goes back.",
                  "The right stick goes round the ship, and the triggers zoom. {Pad B} goes back.",
                  "Drag to go round the ship. Tap to go back."),
        text, sizeof text);
    banner prompt = {"", text, BANNER_WIDTH, false};
    box plate = banner_lay_out(layer, &prompt, layer->height - MARGIN);
    if (frame->age < PROMPT_TIME)
        banner_draw(layer, &prompt, plate);
    return (box){0, 0, BANNER_WIDTH, plate.y - BANNER_GAP};
}

static void describe(const screen_context *context, char *out, size_t capacity) {
    (void)context;
    snprintf(out, capacity, "looking round");
}

const screen_type LOOKING_SCREEN = {
    .draw = draw, .describe = describe, .answer = answer, .orbit = orbit};
