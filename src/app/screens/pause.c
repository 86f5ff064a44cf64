// A game that waits.
#include "app/screens/items.h"
#include "app/screens/orbiting.h"

static void add_game_items(const screen_context *context, menu *list, bool is_saved) {
    add_view(context, list);
    if (activities_view(context->doing) != VIEW_CLASSIC)
        add_item(list, "Look round", "Move the camera round the ship.", DO_OPEN, SCREEN_LOOKING);
    add_item(list, "Restart",
             is_saved ? "A new game. This one is kept, under Games on the title." : "A new game.",
             DO_RESTART, 0);
    add_item(list, "End game", "Finish here, and count the score.", DO_END_GAME, 0);
}

static void build(const screen_context *context, const screen_frame *frame, menu *list) {
    (void)frame;
    const play_activity *play = &context->doing->play;
    const session *game = &play->game;
    bool is_saved =
        game->keeping == KEEP_STORED && game->is_worth_storing && !context->kept->is_failing;
    begin_menu(list, MENU_NARROW, "Paused");
    menu_item *resume = add_item(list, "Resume", "", DO_BACK, 0);
    wording_fill(&context->terms,
                 by_device(context, "Escape resumes too.", "{pause} resumes too.", ""),
                 resume->hint, sizeof resume->hint);
    if (play_is_lesson(play)) {
        add_item(list, "Start the lesson again", "From the pad.", DO_RESTART, 0);
        add_item(list, "Other lessons", "Take them in any order.", DO_OPEN, SCREEN_SCHOOL);
    } else {
        SET_TEXT(list->body, "Your score is %d.", (int)simulation_status_of(&game->line.now).score);
        add_game_items(context, list, is_saved);
    }
    add_settings_and_help(list);
    if (game->keeping != KEEP_NOTHING)
        add_sharing(context, list);
    add_item(list, "Title", is_saved ? "The game is saved, and Continue brings it back." : "",
             DO_TITLE, 0);
}

// The other ways to do it work the menu here.
static camera_orbit orbit(const screen_context *context, gesture made) {
    bool is_by_pad = made.kind == GESTURE_NONE && context->input->hands.last_device == DEVICE_PAD;
    return is_by_pad ? orbit_by_hand(context, made) : (camera_orbit){0};
}

const screen_type PAUSE_SCREEN = {.build = build, .orbit = orbit, .ends_by_pause = true};
