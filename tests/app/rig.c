#include "rig.h"

#include "pilot/invasion/defence.h"
#include "pilot/modern/pilot.h"
#include "pilot/racer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void log_problem(void *user, const char *message) {
    const mount *through = user;
    if (through->is_dead)
        return;
    through->on->problems++;
    snprintf(through->on->last_problem, sizeof through->on->last_problem, "%s", message);
}

static app_time now(void *user) {
    app_time later = ((const mount *)user)->on->later;
    return (app_time){RIG_EPOCH + later.seconds, later.offset};
}

app_host rig_host(disk *on, uint64_t entropy) {
    mount *through = malloc(sizeof *through);
    *through = (mount){on, false};
    return (app_host){
        .store = disk_storage(through),
        .abilities = ~(unsigned)(APP_HAS_RETROPAD | APP_CAN_INSPECT),
        .now = now,
        .entropy = entropy,
        .log = log_problem,
        .user = through,
    };
}

app *rig_open(disk *on, uint64_t entropy) {
    app_host host = rig_host(on, entropy);
    app *game = app_create(&host);
    assert_non_null(game);
    return game;
}

void rig_close(app *game) {
    mount *through = app_inspect(game).context.host->user;
    app_destroy(game);
    disk_release_all(through);
    free(through);
}

void rig_kill(app *game) {
    ((mount *)app_inspect(game).context.host->user)->is_dead = true;
    rig_close(game);
}

const play_session *session_of(app *game) {
    return &app_inspect(game).context.activities->play.session;
}

const player_settings *settings_of(app *game) {
    return app_inspect(game).context.settings;
}

const player_store *store_of(app *game) {
    return app_inspect(game).context.store;
}

const simulation *simulation_of(app *game) {
    return activities_simulation(app_inspect(game).context.activities);
}

simulation_status status_of(app *game) {
    return simulation_status_of(simulation_of(game));
}

uint32_t checksum_of(app *game) {
    return simulation_checksum(simulation_of(game));
}

intent intent_of(app *game) {
    screen_context context = app_inspect(game).context;
    return play_intent(&context.activities->play, &context.input->controls, context.settings);
}

screen_frame *screen_of(app *game) {
    return stack_top(app_inspect(game).screens);
}

static menu_layout prepare(app *game) {
    app_inspection inside = app_inspect(game);
    if (!screen_type_of(screen_of(game)->id)->build)
        fail_msg("no menu while %s", app_status(game));
    return stack_prepare(inside.screens, &inside.context);
}

const menu *menu_of(app *game) {
    prepare(game);
    return &app_inspect(game).screens->list;
}

view_kind view_of(app *game) {
    return activities_view(app_inspect(game).context.activities);
}

const char *notice_of(app *game) {
    const char *text = notices_current(store_of(game)->io.notices);
    return text ? text : "";
}

static bool has_label(const menu_item *item, const char *label) {
    return strncmp(item->label, label, strlen(label)) == 0;
}

const menu_item *item_of(app *game, const char *label) {
    const menu *list = menu_of(game);
    for (int i = 0; i < list->count; i++)
        if (has_label(menu_item_of(list, i), label))
            return menu_item_of(list, i);
    return NULL;
}

void key(app *game, control which, bool down) {
    if (control_is_raw(which))
        app_handle(game,
                   (app_event){APP_RAW_BUTTON, PAD + 1, which - CONTROL_RAW_BUTTON, .down = down});
    else if (which >= CONTROL_PAD)
        app_handle(game, (app_event){APP_PAD_BUTTON, PAD, which - CONTROL_PAD, .down = down});
    else if (which >= CONTROL_MOUSE)
        app_handle(game,
                   (app_event){APP_MOUSE_BUTTON, .code = which - CONTROL_MOUSE, .down = down});
    else
        app_handle(game, (app_event){APP_KEY, .code = which, .down = down});
}

void tap(app *game, control which) {
    key(game, which, true);
    key(game, which, false);
}

void click(app *game, vec2 position) {
    float unit = app_inspect(game).context.layout.unit;
    app_handle(game, (app_event){APP_POINTER, .x = position.x * unit, .y = position.y * unit});
    tap(game, CONTROL_MOUSE + MOUSE_LEFT);
}

void touch(app *game, int finger, bool down, vec2 position) {
    float unit = app_inspect(game).context.layout.unit;
    app_handle(game, (app_event){APP_TOUCH, 0, finger, down, position.x * unit, position.y * unit});
}

vec2 button_of(app *game, action what) {
    screen_context context = app_inspect(game).context;
    touch_layout layout = touch_lay_out(&context.layout, context.words.buttons);
    for (int i = 0; i < layout.count; i++)
        if (layout.buttons[i].does == what)
            return layout.buttons[i].middle;
    fail_msg("there is no button for %s", ACTIONS[what].key);
    return (vec2){0, 0};
}

void pad_axis_to(app *game, pad_axis axis, float value) {
    app_handle(game, (app_event){APP_PAD_AXIS, PAD, (int)axis, .x = value});
}

void run_seconds(app *game, float seconds) {
    for (int frames = (int)(seconds * 20); frames > 0; frames--)
        app_advance(game, SECOND / 20);
}

void run_ticks(app *game, uint32_t ticks) {
    const activity_set *activities = app_inspect(game).context.activities;
    for (; ticks > 0; ticks--) {
        int32_t rate = 4 * activities_table(activities).terms.speed;
        app_advance(
            game,
            (uint32_t)((WHOLE_TICK - activities->play.state.time.progress + rate - 1) / rate));
    }
}

void fly_for(app *game, float seconds) {
    key(game, KEY_LETTER('W'), true);
    run_seconds(game, seconds);
    key(game, KEY_LETTER('W'), false);
}

void hold_rewind(app *game, float seconds) {
    key(game, KEY_LETTER('R'), true);
    app_advance(game, 1);
    for (int waited = 0; !app_inspect(game).context.activities->play.state.is_rewinding;
         waited += 1000) {
        assert_true(waited <= REWIND_HOLD);
        app_advance(game, 1000);
    }
    run_seconds(game, seconds);
    key(game, KEY_LETTER('R'), false);
    app_advance(game, 1);
}

// The canvas has not a pixel to spare, so that the sanitizers watch its edges.
void draw_at(app *game, int width, int height) {
    uint32_t *pixels = malloc((size_t)width * (size_t)height * sizeof *pixels);
    app_draw(game, (lander_canvas){pixels, width, height, width});
    free(pixels);
}

void move_to(app *game, const char *label) {
    for (int i = menu_of(game)->count; i > 0; i--, tap(game, KEY_DOWN)) {
        const menu *list = menu_of(game); // first, since it moves the cursor off a heading
        if (has_label(menu_item_of(list, screen_of(game)->cursor), label))
            return;
    }
    fail_msg("no \"%s\" in %s", label, app_status(game));
}

void choose(app *game, const char *label) {
    move_to(game, label);
    tap(game, KEY_ENTER);
}

void go_to(app *game, const char *label) {
    static const char *const WAYS[][2] = {
        {"The original", "The 1987 ship"},   {"Free flight", "The 1987 ship"},
        {"Flight school", "The 1987 ship"},  {"Games", "Games and scores"},
        {"High scores", "Games and scores"}, {"Help", "Settings"}};
    for (size_t i = 0; i < sizeof WAYS / sizeof *WAYS; i++)
        if (screen_of(game)->id == SCREEN_TITLE && strcmp(WAYS[i][0], label) == 0)
            choose(game, WAYS[i][1]);
    choose(game, label);
}

box row_of(app *game, const char *label) {
    const menu *list = menu_of(game);
    int index = 0;
    while (index < list->count && !has_label(menu_item_of(list, index), label))
        index++;
    assert_true(index < list->count);
    screen_of(game)->cursor = index;
    screen_of(game)->anchor = NOTHING;
    menu_layout layout = prepare(game);
    return menu_row(&layout, index - screen_of(game)->scroll);
}

void leave_for_title(app *game) {
    if (!screen_type_of(screen_of(game)->id)->build)
        tap(game, KEY_ESCAPE);
    choose(game, "Title");
}

void lose_all_lives(app *game) {
    for (int i = 0; i < 1000 && screen_of(game)->id == SCREEN_FLYING; i++) {
        app_handle(game, (app_event){APP_MOUSE_MOTION, .x = 2000});
        run_ticks(game, 1);
    }
    assert_int_equal(screen_of(game)->id, SCREEN_OVER);
    run_seconds(game, 1);
}

void finish_a_game(app *game, int shots) {
    app_override(game, "assist", "off");
    app_new_game(game);
    key(game, KEY_LETTER('F'), true);
    run_ticks(game, (uint32_t)shots);
    key(game, KEY_LETTER('F'), false);
    lose_all_lives(game);
}

played_replay replay_run(const buffer *text) {
    static replay_verifier verifier;
    game_replay replay = {0};
    fault why;
    assert_non_null(text);
    if (!replay_read(&replay, text->bytes, text->size, &why))
        fail_msg("line %u: %s", (unsigned)why.error.line, why.error.message);
    assert_int_equal(verifier_run(&verifier, &replay), VERDICT_VERIFIED);
    played_replay played = {replay.terms, replay.ticks, simulation_checksum(&verifier.now),
                            simulation_status_of(&verifier.now).score, replay.is_finished};
    replay_free(&replay);
    return played;
}

buffer *stored_replay(app *game, disk *on) {
    return disk_file(on, replay_path(session_of(game)->autosave.name).text);
}

int count_scores(disk *on) {
    static score_list list;
    fault why;
    const buffer *text = disk_file(on, STORAGE_SCORES);
    if (!text)
        return 0;
    assert_true(scores_read(&list, text->bytes, text->size, &why));
    return list.count;
}

void work_mouse(app *game, lander_input input) {
    static const struct {
        int bit;
        mouse_button button;
    } BUTTONS[] = {
        {LANDER_THRUST, MOUSE_LEFT}, {LANDER_HOVER, MOUSE_MIDDLE}, {LANDER_FIRE, MOUSE_RIGHT}};
    intent now = intent_of(game);
    flat way = camera_to_world((flat){(float)(input.x - LANDER_STICK_CENTRE - now.x),
                                      (float)(input.y - LANDER_STICK_CENTRE - now.y)},
                               -controls_yaw(&app_inspect(game).context.input->controls));
    app_handle(game, (app_event){APP_MOUSE_MOTION, .x = way.x, .y = -way.z});
    for (size_t i = 0; i < sizeof BUTTONS / sizeof *BUTTONS; i++)
        key(game, CONTROL_MOUSE + BUTTONS[i].button, input.buttons & BUTTONS[i].bit);
}

void play_builtin(app *game, int index) {
    static challenge course;
    builtin_load(&BUILTINS[index], &course);
    app_play_challenge(game, &course);
}

void race_to_the_end(app *game, float effort) {
    racer pilot = {.pace = raw_pace(effort)};
    for (int tick = 0; screen_of(game)->id == SCREEN_FLYING; tick++) {
        simulation_status now = status_of(game);
        assert_true(tick < 200 * LANDER_TICKS_PER_SECOND);
        if (now.progress->outcome == OUTCOME_UNFINISHED)
            work_mouse(game, race_raw(&pilot, &now));
        run_ticks(game, 1);
    }
    work_mouse(game, (lander_input){LANDER_STICK_CENTRE, LANDER_STICK_CENTRE, 0});
    run_seconds(game, 1);
}

// A key is right over or not at all, so it is tapped until it has given what was asked for.
static int tap_towards(float *owed, int16_t wanted) {
    *owed += (float)wanted / LANDER_STICK_CENTRE;
    int way = wanted == 0 ? 0 : (*owed > 0.5F) - (*owed < -0.5F);
    *owed = wanted == 0 ? 0 : *owed - (float)way;
    return way;
}

static void press_as(app *game, intent wish, vec2 *owed) {
    const struct {
        control which;
        int button;
    } buttons[] = {{KEY_SPACE, INTENT_THRUST},      {KEY_LEFT_SHIFT, INTENT_HOVER},
                   {KEY_LETTER('F'), INTENT_FIRE},  {KEY_LETTER('Q'), INTENT_MISSILE},
                   {KEY_LETTER('E'), LANDER_BOOST}, {KEY_LETTER('X'), LANDER_WINCH}};
    int turn = tap_towards(&owed->x, wish.x);
    int lean = tap_towards(&owed->y, wish.y);
    key(game, KEY_LETTER('D'), turn > 0);
    key(game, KEY_LETTER('A'), turn < 0);
    key(game, KEY_LETTER('W'), lean > 0);
    key(game, KEY_LETTER('S'), lean < 0);
    for (size_t i = 0; i < sizeof buttons / sizeof *buttons; i++)
        key(game, buttons[i].which, wish.buttons & buttons[i].button);
}

void defend_for(app *game, int seconds) {
    defence_pilot pilot = {0};
    vec2 owed = {0};
    for (int tick = 0;
         tick < seconds * LANDER_TICKS_PER_SECOND && screen_of(game)->id == SCREEN_FLYING; tick++) {
        press_as(game, defence_fly(&pilot, &DEFENCE_EXPERT, status_of(game).invasion, 0), &owed);
        run_ticks(game, 1);
    }
    if (screen_of(game)->id == SCREEN_FLYING)
        press_as(game, (intent){0}, &owed);
}

void meet_first_step(app *game) {
    modern_pilot pilot = {.style = {.pace = 0.7F}};
    while (status_of(game).progress->step == 0) {
        simulation_status now = status_of(game);
        simulation_tick((simulation *)simulation_of(game), modern_pilot_fly(&pilot, &now));
    }
}

void fly_course_by_keys(app *game) {
    modern_pilot pilot = {.style = {.pace = 0.7F, .is_on_keys = true}};
    vec2 owed = {0};
    for (int tick = 0; screen_of(game)->id == SCREEN_FLYING; tick++) {
        simulation_status now = status_of(game);
        assert_true(tick < 200 * LANDER_TICKS_PER_SECOND);
        intent wish = {0};
        if (now.outcome == LANDER_UNFINISHED) {
            lander_input input = modern_pilot_fly(&pilot, &now);
            wish = (intent){(int16_t)(input.x - LANDER_STICK_CENTRE),
                            (int16_t)(input.y - LANDER_STICK_CENTRE), input.buttons};
        }
        press_as(game, wish, &owed);
        run_ticks(game, 1);
    }
    assert_int_equal(status_of(game).outcome, LANDER_WON);
    run_seconds(game, 1);
}
