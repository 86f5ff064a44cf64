// The screens of a game in flight or on show, and their menus.
#include "app/hud/chart.h"
#include "app/hud/gauges.h"
#include "app/hud/replay_bar.h"
#include "app/hud/split.h"
#include "app/screens/editor/editor_screens.h"
#include "app/screens/items.h"

// Moving the camera round the ship, which a replay and a paused game both allow.

static const float YAW_PER_UNIT = 0.012F, PITCH_PER_UNIT = 0.004F;

// What each does in a second.
static const struct {
    control key, axis;
    camera_orbit rate;
} MOVES[] = {
    {KEY_LETTER('A'), AXIS_LOW(PAD_RIGHT_X), {.yaw = -1.8F}},
    {KEY_LETTER('D'), AXIS_HIGH(PAD_RIGHT_X), {.yaw = 1.8F}},
    {KEY_LETTER('W'), AXIS_LOW(PAD_RIGHT_Y), {.pitch = 0.7F}},
    {KEY_LETTER('S'), AXIS_HIGH(PAD_RIGHT_Y), {.pitch = -0.7F}},
    {KEY_LETTER('Q'), AXIS_HIGH(PAD_LEFT_TRIGGER), {.distance = 1.2F}},
    {KEY_LETTER('E'), AXIS_HIGH(PAD_RIGHT_TRIGGER), {.distance = -1.2F}},
};

enum { MOVE_COUNT = sizeof MOVES / sizeof *MOVES };

static bool is_orbit_control(control which) {
    for (int i = 0; i < MOVE_COUNT; i++)
        if (MOVES[i].key == which || MOVES[i].axis == which)
            return true;
    return false;
}

// By dragging, by W A S D with Q and E for the distance, and by a pad's right stick with its
// triggers.
static camera_orbit orbit_by_hand(const screen_context *context, input_gesture gesture) {
    const control_state *controls = &context->input->controls;
    camera_orbit sum = {0};
    if (gesture.kind == GESTURE_DRAG)
        return (camera_orbit){gesture.motion.x * YAW_PER_UNIT, gesture.motion.y * PITCH_PER_UNIT,
                              0};
    for (int i = 0; i < MOVE_COUNT && gesture.kind == GESTURE_NONE; i++) {
        float level = greater(controls_level(controls, MOVES[i].key),
                              controls_level(controls, MOVES[i].axis));
        sum.yaw += MOVES[i].rate.yaw * level;
        sum.pitch += MOVES[i].rate.pitch * level;
        sum.distance += MOVES[i].rate.distance * level;
    }
    return sum;
}

// A game in flight: its gauges, and the few controls that are not the ship's.

// A browser grants the mouse within a moment, unless it wants a click first.
enum { MOUSE_PATIENCE = SECOND / 5 };

static app_command answer_flying(const screen_context *context, input_gesture gesture) {
    app_command for_editor = trial_answer(context, gesture);
    if (gesture.kind != GESTURE_PRESS || for_editor.kind != DO_NOTHING)
        return for_editor;
    action what = action_pressed(context, gesture);
    if (gesture.pressed == KEY_ESCAPE || what == ACTION_PAUSE)
        return (app_command){DO_PAUSE, 0};
    bool is_analogue_steering = action_steers(what) && control_is_analogue(gesture.pressed);
    return action_flies(what) && !is_analogue_steering ? (app_command){DO_TAP, (int32_t)what}
                                                       : NOTHING;
}

static box room_beside_controls(const screen_context *context, const ui_canvas *ui) {
    box room = gauges_whole_room(ui);
    if (context->input->controls.last_device != DEVICE_TOUCH)
        return room;
    float between_thumbs = ui->width - 2 * touch_area(ui, context->words.buttons).x;
    if (between_thumbs > room.width / 2)
        room.width = lesser(room.width, between_thumbs);
    else
        room.height -= touch_area(ui, context->words.buttons).y;
    return room;
}

// Under the full assist the dial is only for the mouse, whose stick cannot be felt.
static void draw_controls(const screen_context *context, const ui_canvas *ui,
                          const game_view *hud) {
    const control_state *controls = &context->input->controls;
    lander_assist assist = context->words.buttons.assist;
    bool needs_dial = !assist_flies_itself(assist) || controls->last_device == DEVICE_MOUSE;
    if (controls->last_device == DEVICE_TOUCH)
        touch_draw(&context->input->touch, controls, ui, context->words.buttons,
                   chart_world(&hud->status) == WORLD_PASS);
    else if (hud->style.view != VIEW_CLASSIC && needs_dial)
        stick_draw(ui, hud, play_intent(&context->activities->play, controls, context->settings),
                   assist);
}

static box draw_seat(const screen_context *context, const ui_canvas *ui, const game_view *hud) {
    const play_activity *play = &context->activities->play;
    const char *pattern = advice_prompt(play, &hud->status);
    char heading[LINE_SIZE];
    char prompt[MENU_BODY_SIZE];
    advice_heading(play, heading, sizeof heading);
    wording_fill(&context->words, pattern ? pattern : "", prompt, sizeof prompt);
    game_view live = *hud;
    live.is_live = true;
    live.assist = play->session.seat->assist;
    live.ghost = &play->ghost;
    live.flag = advice_flag(play, &hud->status);
    if (hud->status.friend && play_count_rewinders(play, &context->activities->services) == 1)
        live.flag = (flight_flag){"To rewind, both hold Rewind", false};
    live.lesson = heading;
    live.prompt = prompt;
    if (input_awaits_mouse(context->input) && context->frame->age > MOUSE_PATIENCE)
        live.flag = (flight_flag){"Click to take the mouse", false};
    box room = trial_draw(context, ui, room_beside_controls(context, ui));
    if (!editor_is_scouting(context->editor))
        room = gauges_draw(ui, &live, room);
    ui_canvas plates = gauges_canvas(ui, &live);
    if (!gauges_are_put_away(hud))
        draw_controls(context, &plates, hud);
    return room;
}

// Each seat's prompts name its own controls.
static box draw_flying(const screen_context *context, const ui_canvas *ui, const game_view *hud) {
    ui_canvas part = split_part(ui, hud, 0);
    game_view view = split_view(hud, 0);
    box room = draw_seat(context, &part, &view);
    if (!hud->status.friend)
        return room;
    const friends_seat *friend = &context->activities->services.friend;
    player_settings settings = friends_settings(&friend->seats, context->settings);
    screen_context friends = *context;
    friends.words.controls = &friend->controls;
    friends.words.settings = &settings;
    view = split_view(hud, 1);
    part = split_part(ui, hud, 1);
    draw_seat(&friends, &part, &view);
    return gauges_whole_room(ui);
}

static void describe_flying(const screen_context *context, char *out, size_t capacity) {
    const play_activity *play = &context->activities->play;
    if (input_awaits_mouse(context->input))
        snprintf(out, capacity, "click to take the mouse");
    else if (play_is_lesson(play))
        snprintf(out, capacity, "lesson %d", (int)play->origin.builtin + 1);
    else
        snprintf(out, capacity, "flying");
}

const screen_type FLYING_SCREEN = {
    .draw = draw_flying, .describe = describe_flying, .answer = answer_flying};

// A game that waits.

static void add_inspector(const screen_context *context, menu *list) {
    if (simulation_status_of(activities_simulation(context->activities)).classic_game)
        add_request(context, list, "Look inside",
                    "See how the 1987 picture of this moment is painted.", APP_CAN_INSPECT,
                    APP_ASK_INSPECT);
}

static void add_camera_items(const screen_context *context, menu *list) {
    add_view(context, list);
    if (activities_view(context->activities) != VIEW_CLASSIC)
        add_item(list, "Look round", "Move the camera round the ship.", DO_OPEN, SCREEN_LOOKING);
    add_inspector(context, list);
}

static void add_challenge_items(const screen_context *context, menu *list) {
    const play_activity *play = &context->activities->play;
    const challenge_record *best =
        records_find(&context->store->records.list, play->identity, false);
    SET_TEXT(list->body, "%s", play_course(play)->about);
    add_retry(context, list);
    if (play_seats(play) == 1 && play_course(play)->ship == SHIP_MODERN && can_two_play(context))
        add_item(list, "Fly it with a friend", "Start again, on a split screen.", DO_RETRY_AS_PAIR,
                 0);
    if (!rival_is_chosen(&play->ghost) && play_seats(play) == 1)
        add_setting(context, list, SETTING_GHOST);
    add_camera_items(context, list);
    if (best)
        add_item(list, "Watch your best", "", DO_WATCH_RECORD,
                 (int)(best - records_nth(&context->store->records.list, 0)));
    if (context->host->abilities & APP_CAN_LINK)
        add_item(list, "Share this course", "A link that carries the course alone.",
                 DO_SHARE_COURSE, 0);
    add_copy_of_course(context, list);
    add_other_courses(play, list);
}

static void add_game_items(const screen_context *context, menu *list, bool is_saved) {
    add_camera_items(context, list);
    const mode_screens *mode = MODE_SCREENS[activities_mode(context->activities)];
    if (mode->add_pause_items)
        mode->add_pause_items(list);
    list->strip = mode->draw_build;
    list->strip_subject = activities_simulation(context->activities);
    add_item(list, "Restart",
             is_saved ? "A new game. This one is kept, under Games and scores." : "A new game.",
             DO_RESTART, 0);
    add_item(list, "End game",
             context->activities->play.session.timeline.replay.terms.practice
                 ? "Finish here."
                 : "Finish here, and count the score.",
             DO_END_GAME, 0);
}

static void build_pause(const screen_context *context, menu *list) {
    const play_activity *play = &context->activities->play;
    const play_session *session = &play->session;
    bool is_saved = session->keeping == KEEP_STORED && session->is_worth_storing &&
                    !store_is_unsaved(context->store);
    begin_menu(list, MENU_NARROW, "Paused");
    menu_item *resume = add_item(list, "Resume", "", DO_BACK, 0);
    wording_fill(
        &context->words,
        by_device(context, "Escape resumes too.", "{pause} resumes too.", "Fly on from here."),
        resume->hint, sizeof resume->hint);
    if (is_shared(&context->activities->services)) {
        add_item(list, "Start again", "", DO_RESTART, 0);
        add_item(list, "Another game", "", DO_TITLE, 0);
        return;
    }
    if (play_is_lesson(play)) {
        add_retry(context, list);
        add_item(list, "Other lessons", "Take them in any order.", DO_OPEN, SCREEN_SCHOOL);
    } else if (play_course(play)) {
        add_challenge_items(context, list);
    } else {
        SET_TEXT(list->body, "Your score is %d.",
                 (int)simulation_status_of(&session->timeline.now).score);
        add_game_items(context, list, is_saved);
    }
    add_settings(list);
    add_help(list);
    if (session->keeping != KEEP_NOTHING && !play_course(play))
        add_sharing(context, list);
    add_item(list, "Title", is_saved ? "The game is saved, and Continue brings it back." : "",
             DO_TITLE, 0);
}

// The other ways to do it work the menu here.
static camera_orbit orbit_pause(const screen_context *context, input_gesture gesture) {
    bool is_by_pad =
        gesture.kind == GESTURE_NONE && context->input->controls.last_device == DEVICE_PAD;
    return is_by_pad ? orbit_by_hand(context, gesture) : (camera_orbit){0};
}

const screen_type PAUSE_SCREEN = {
    .build = build_pause, .orbit = orbit_pause, .ends_by_pause = true};

// A paused game with nothing over it, to look round the ship.

static const float MARGIN = 8, DISTANCE_PER_NOTCH = 0.15F;

enum { PROMPT_TIME = 5 * SECOND };

static camera_orbit orbit_looking(const screen_context *context, input_gesture gesture) {
    if (gesture.kind == GESTURE_WHEEL)
        return (camera_orbit){.distance = DISTANCE_PER_NOTCH * (float)gesture.notches};
    return orbit_by_hand(context, gesture);
}

static app_command answer_looking(const screen_context *context, input_gesture gesture) {
    navigation way = navigation_of(context->settings, gesture.pressed);
    bool pauses = bindings_action(context->settings->bound, gesture.pressed) == ACTION_PAUSE;
    bool is_tap =
        gesture.kind == GESTURE_RELEASE || (gesture.kind == GESTURE_CLICK && gesture.is_by_finger);
    return is_tap || way == NAV_BACK || way == NAV_CHOOSE || pauses ? (app_command){DO_BACK, 0}
                                                                    : NOTHING;
}

// The prompt goes after a while, to leave a clear picture.
static box draw_looking(const screen_context *context, const ui_canvas *ui, const game_view *hud) {
    (void)hud;
    char text[MENU_TEXT_SIZE];
    wording_fill(
        &context->words,
        by_device(context,
                  "Drag, or hold {W} {A} {S} {D}, to go round the ship. {Q}, {E} and the wheel "
                  "zoom. Escape goes back.",
                  "The right stick goes round the ship, and the triggers zoom. {Pad B} goes back.",
                  "Drag to go round the ship. Tap to go back."),
        text, sizeof text);
    banner prompt = {"", text, BANNER_WIDTH, false};
    box plate = banner_lay_out(ui, &prompt, ui->height - MARGIN);
    if (context->frame->age < PROMPT_TIME)
        banner_draw(ui, &prompt, plate);
    return (box){0, 0, BANNER_WIDTH, plate.y - BANNER_GAP};
}

static void describe_looking(const screen_context *context, char *out, size_t capacity) {
    (void)context;
    snprintf(out, capacity, "looking round");
}

const screen_type LOOKING_SCREEN = {.draw = draw_looking,
                                    .describe = describe_looking,
                                    .answer = answer_looking,
                                    .orbit = orbit_looking};

// A replay being watched, with its bar.

static app_command transport(transport_button button) {
    return (app_command){DO_TRANSPORT, (int32_t)button};
}

static replay_bar bar_on(const screen_context *context, const ui_canvas *ui) {
    return (replay_bar){ui, context->host->abilities & APP_CAN_CLIP};
}

static app_command press(const screen_context *context, control pressed) {
    if (is_orbit_control(pressed))
        return NOTHING;
    if (pressed == KEY_LETTER('T') || pressed == CONTROL_PAD + PAD_WEST)
        return (app_command){DO_TAKE_OVER, 0};
    if (pressed == KEY_LETTER('K') && context->host->abilities & APP_CAN_CLIP)
        return (app_command){DO_CLIP, 0};
    switch (pressed == CONTROL_PAD + PAD_START ? NAV_BACK
                                               : navigation_of(context->settings, pressed)) {
    case NAV_UP: return transport(TRANSPORT_FASTER);
    case NAV_DOWN: return transport(TRANSPORT_SLOWER);
    case NAV_LEFT: return transport(TRANSPORT_STEP_BACK);
    case NAV_RIGHT: return transport(TRANSPORT_STEP);
    case NAV_PAGE_UP: return transport(TRANSPORT_SKIP_BACK);
    case NAV_PAGE_DOWN: return transport(TRANSPORT_SKIP);
    case NAV_FIRST: return transport(TRANSPORT_START);
    case NAV_LAST: return transport(TRANSPORT_END);
    case NAV_CHOOSE: return transport(TRANSPORT_PLAY);
    case NAV_BACK: return (app_command){DO_PAUSE, 0};
    default: return NOTHING;
    }
}

static app_command answer_watching(const screen_context *context, input_gesture gesture) {
    const watch_activity *watch = &context->activities->watch;
    replay_bar bar = bar_on(context, &context->layout);
    if (gesture.kind == GESTURE_PRESS)
        return press(context, gesture.pressed);
    if (gesture.kind == GESTURE_WHEEL)
        return (app_command){DO_SEEK, (int32_t)watch->timeline.tick +
                                          gesture.notches * watch->timeline.replay.terms.speed};
    if (gesture.kind != GESTURE_HOVER && replay_bar_seeks_at(bar, gesture.origin))
        return (app_command){DO_SEEK, (int32_t)replay_bar_tick_at(bar, watch, gesture.position.x)};
    if (gesture.position.y >= replay_bar_top(bar))
        return gesture.kind == GESTURE_CLICK ? replay_bar_button_at(bar, gesture.position)
                                             : NOTHING;
    return gesture.kind == (gesture.is_by_finger ? GESTURE_CLICK : GESTURE_RELEASE)
               ? transport(TRANSPORT_PLAY)
               : NOTHING;
}

static camera_orbit orbit_watching(const screen_context *context, input_gesture gesture) {
    bool is_on_bar = gesture.kind == GESTURE_DRAG &&
                     gesture.origin.y >= replay_bar_top(bar_on(context, &context->layout));
    return is_on_bar ? (camera_orbit){0} : orbit_by_hand(context, gesture);
}

static box draw_watching(const screen_context *context, const ui_canvas *ui, const game_view *hud) {
    const watch_activity *watch = &context->activities->watch;
    const input_devices *devices = context->input;
    replay_bar bar = bar_on(context, ui);
    game_view watched = *hud;
    if (watch_is_in_doubt(watch))
        watched.flag = (flight_flag){"Not as recorded", true};
    if (watch->has_clip_mark)
        watched.prompt = "Play or seek to the clip's other end, and then save it.";
    box room = {0, 0, BANNER_WIDTH, replay_bar_top(bar) - BANNER_GAP};
    if (hud->status.friend)
        gauges_draw_seats(ui, &watched, ui->height - room.height);
    else
        room = gauges_draw(ui, &watched, room);
    if (watch->timeline.tick > 0) {
        lander_input input = replay_input(&watch->timeline.replay, watch->timeline.tick - 1);
        intent wish = {(int16_t)(input.x - LANDER_STICK_CENTRE),
                       (int16_t)(input.y - LANDER_STICK_CENTRE), input.buttons};
        stick_draw(ui, hud, wish, LANDER_ASSIST_OFF);
    }
    replay_bar_draw(bar, watch,
                    devices->controls.last_device == DEVICE_TOUCH ? (vec2){0, 0}
                                                                  : devices->mouse.position);
    return room;
}

static void describe_watching(const screen_context *context, char *out, size_t capacity) {
    const watch_activity *watch = &context->activities->watch;
    snprintf(out, capacity, watch->state.is_paused ? "watching %u/%u" : "watching",
             (unsigned)watch->timeline.tick, (unsigned)watch->timeline.replay.ticks);
}

const screen_type WATCHING_SCREEN = {.draw = draw_watching,
                                     .describe = describe_watching,
                                     .answer = answer_watching,
                                     .orbit = orbit_watching};

// The menu of a replay.

static const char BY_KEYS[] =
    "Space pauses. Left and Right step a frame, Up and Down change the speed, Page up and Page "
    "down "
    "skip ten seconds, and {T} takes over. Drag, or hold {W} {A} {S} {D}, to go round the ship.";
static const char BY_PAD[] =
    "{Pad A} pauses. Left and right step a frame, up and down change the speed, {Pad LB} and {Pad "
    "RB} skip ten seconds, and {Pad X} takes over. The right stick goes round the ship.";
static const char BY_TOUCH[] = "Tap the picture to pause, and drag it to go round the ship. Drag "
                               "along the bar to go to any moment.";

static void build_replay(const screen_context *context, menu *list) {
    begin_menu(list, MENU_MEDIUM, "Replay");
    wording_fill(&context->words, by_device(context, BY_KEYS, BY_PAD, BY_TOUCH), list->body,
                 sizeof list->body);
    add_item(list, "Go on watching", by_device(context, "Escape goes back too.", "", ""), DO_BACK,
             0);
    if (context->activities->watch.is_stored)
        add_item(list, "Games", "Go back to the list, at this game.", DO_OPEN, SCREEN_GAMES);
    if (context->activities->watch.timeline.replay.setup.course)
        add_race(list, DO_RACE, 0);
    add_item(list, "Take over from here", "Fly on yourself. The score is not entered.",
             DO_TAKE_OVER, 0);
    if (context->host->abilities & APP_CAN_CLIP)
        add_item(list,
                 context->activities->watch.has_clip_mark ? "End the clip here"
                                                          : "Begin a clip here",
                 "A clip is saved as a video. K marks each end too.", DO_CLIP, 0);
    add_view(context, list);
    if (context->activities->watch.text.size > 0) {
        add_inspector(context, list);
        add_sharing(context, list);
    }
    add_item(list, "High scores", "", DO_OPEN, SCREEN_SCORES);
    add_item(list, "Title", "", DO_TITLE, 0);
}

const screen_type REPLAY_SCREEN = {.build = build_replay, .ends_by_pause = true};
