// A game that waits.
#include "app/screens/items.h"
#include "app/screens/orbiting.h"

static void add_camera_items(const screen_context *context, menu *list) {
    add_view(context, list);
    if (activities_view(context->doing) != VIEW_CLASSIC)
        add_item(list, "Look round", "Move the camera round the ship.", DO_OPEN, SCREEN_LOOKING);
}

static void add_challenge_items(const screen_context *context, menu *list) {
    const play_activity *play = &context->doing->play;
    const challenge_record *best =
        records_find(&context->kept->records.list, play->identity, false);
    SET_TEXT(list->body, "%s", play_course(play)->about);
    add_retry(context, list);
    if (!rival_is_chosen(&play->ghost))
        add_setting(context, list, SETTING_GHOST);
    add_camera_items(context, list);
    if (best)
        add_item(list, "Watch your best", "", DO_WATCH_RECORD,
                 (int)(best - records_nth(&context->kept->records.list, 0)));
    if (context->host->abilities & APP_CAN_LINK)
        add_item(list, "Share this course", "A link that carries the course alone.",
                 DO_SHARE_COURSE, 0);
    add_item(list, "Challenges", "", DO_OPEN, SCREEN_CHALLENGES);
}

static void add_game_items(const screen_context *context, menu *list, bool is_saved) {
    add_camera_items(context, list);
    if (play_invasion(&context->doing->play))
        add_enemy_guide(list);
    add_item(list, "Restart",
             is_saved ? "A new game. This one is kept, under Games on the title." : "A new game.",
             DO_RESTART, 0);
    add_item(list, "End game",
             context->doing->play.game.line.tape.info.practice
                 ? "Finish here."
                 : "Finish here, and count the score.",
             DO_END_GAME, 0);
}

static void build(const screen_context *context, const screen_frame *frame, menu *list) {
    (void)frame;
    const play_activity *play = &context->doing->play;
    const session *game = &play->game;
    bool is_saved =
        game->keeping == KEEP_STORED && game->is_worth_storing && !store_is_unsaved(context->kept);
    begin_menu(list, MENU_NARROW, "Paused");
    menu_item *resume = add_item(list, "Resume", "", DO_BACK, 0);
    wording_fill(&context->terms,
                 by_device(context, "Escape resumes too.", "{pause} resumes too.", ""),
                 resume->hint, sizeof resume->hint);
    if (play_is_lesson(play)) {
        add_retry(context, list);
        add_item(list, "Other lessons", "Take them in any order.", DO_OPEN, SCREEN_SCHOOL);
    } else if (play_course(play)) {
        add_challenge_items(context, list);
    } else {
        SET_TEXT(list->body, "Your score is %d.", (int)simulation_status_of(&game->line.now).score);
        add_game_items(context, list, is_saved);
    }
    add_settings_and_help(list);
    if (game->keeping != KEEP_NOTHING && !play_course(play))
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
