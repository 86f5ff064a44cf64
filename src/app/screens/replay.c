// The menu of a replay.
#include "app/screens/items.h"

static const char BY_KEYS[] =
    "Space pauses. Left and Right step a tick, Up and Down change the speed, Page up and Page down "
    "skip ten seconds, and {T} takes over. Drag, or hold {W} {A} {S} {D}, to go round the ship.";
static const char BY_PAD[] =
    "{Pad A} pauses. Left and right step a tick, up and down change the speed, {Pad LB} and {Pad "
    "RB} skip ten seconds, and {Pad X} takes over. The right stick goes round the ship.";
static const char BY_TOUCH[] = "Tap the picture to pause, and drag it to go round the ship. Drag "
                               "along the bar to go to any moment.";

static void build(const screen_context *context, const screen_frame *frame, menu *list) {
    (void)frame;
    begin_menu(list, MENU_MEDIUM, "Replay");
    wording_fill(&context->terms, by_device(context, BY_KEYS, BY_PAD, BY_TOUCH), list->body,
                 sizeof list->body);
    add_item(list, "Go on watching", by_device(context, "Escape goes back too.", "", ""), DO_BACK,
             0);
    if (context->doing->watch.line.tape.course)
        add_race(list, DO_RACE, 0);
    add_item(list, "Take over from here", "Fly on yourself. The score is not entered.",
             DO_TAKE_OVER, 0);
    if (context->host->abilities & APP_CAN_CLIP)
        add_item(list,
                 context->doing->watch.has_clip_mark ? "End the clip here" : "Begin a clip here",
                 "A clip is saved as a video. K marks each end too.", DO_CLIP, 0);
    add_view(context, list);
    if (context->doing->watch.text.size > 0)
        add_sharing(context, list);
    if (context->doing->watch.is_stored)
        add_item(list, "Games", "", DO_OPEN, SCREEN_GAMES);
    add_item(list, "High scores", "", DO_OPEN, SCREEN_SCORES);
    add_item(list, "Title", "", DO_TITLE, 0);
}

const screen_type REPLAY_SCREEN = {.build = build, .ends_by_pause = true};
