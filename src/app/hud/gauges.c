#include "app/hud/gauges.h"

#include <stdio.h>

#include "app/hud/split.h"
#include "modes/original/rules.h"
#include "render/describe/course.h"

// Free flight and the game of 1987.

// Sprinting is told of when the opening advice has gone.
enum { SPRINT_ADVICE_TICKS = 22 * LANDER_TICKS_PER_SECOND };

static const float SCORE_SIZE = 14;

static float draw_score(const ui_canvas *ui, const game_view *hud) {
    const simulation_status *status = &hud->status;
    char score[LINE_SIZE];
    snprintf(score, sizeof score, "%d", (int)status->score);
    float width = greater(text_width(ui, score, SCORE_SIZE) + 20, 64);
    box plate = {(ui->width - width) / 2, HUD_EDGE, width, 36};
    draw_plate(ui, plate, 1);
    text_draw(ui, (vec2){ui->width / 2, plate.y + 13}, score,
              (lettering){SCORE_SIZE, INK_TEXT, ALIGN_MIDDLE, 0});
    int ships = clamp32(status->lives, 0, 5);
    for (int i = 0; i < ships; i++)
        draw_ship_sign(ui, (vec2){ui->width / 2 + 6 * (float)(2 * i + 1 - ships), plate.y + 28},
                       INK_QUIET);
    return plate.y + plate.height;
}

static const char *full_assist_prompt(const play_activity *play, const simulation_status *status) {
    if (play_can_hurry(play))
        return play_is_hurrying(play) ? NULL : "Hold {land} to fast-forward.";
    if (!play->session.seat->assist.homing && warning_low_fuel(status))
        return "Press {land} to fly home and refuel.";
    if (!play->state.has_flown)
        return "Steer with {steer}. Shoot the scenery with {fire}. Press {land} to fly home to "
               "refuel.";
    return status->clock < SPRINT_ADVICE_TICKS ? HOW_TO_SPRINT : NULL;
}

static const char *original_prompt(const play_activity *play, const simulation_status *status) {
    if (assist_flies_itself(play->session.timeline.replay.terms.assist))
        return full_assist_prompt(play, status);
    if (play->state.has_flown || (play_kind(play) == GAME_1987 && !status->is_parked))
        return NULL;
    return "Rise with {thrust} before you tilt with {steer}. Shoot with {fire}.";
}

static const mode_gauges ORIGINAL_GAUGES = {
    .draw_panels = draw_score,
    .prompt = original_prompt,
    .tells_of_refuelling = true,
};

static const mode_gauges *const MODE_GAUGES[MODE_COUNT] = {
    [MODE_ORIGINAL] = &ORIGINAL_GAUGES,
    [MODE_CHALLENGE] = &CHALLENGE_GAUGES,
    [MODE_INVASION] = &INVASION_GAUGES,
    [MODE_MODERN] = &MODERN_GAUGES,
};

// The ship's own state, in the top left corner.

static const float SPEED_RANGE = 1.1F; // for the whole bar, in tiles a tick

// The bar goes by the square root, which leaves room for the speeds of a landing.
static meter speed_meter(const simulation_status *status, const assist_memory *assist) {
    if (status->phase != LANDER_PHASE_FLY)
        return (meter){.label = "Speed"};
    float speed = (float)ship_speed(&status->ship) / TILE;
    float safe = in_tiles(SHIP_LANDING_SPEED);
    meter gauge = {"Speed", sqrtf(speed / SPEED_RANGE), sqrtf(safe / SPEED_RANGE), INK_GOOD, "Safe",
                   0};
    if (speed < safe)
        return gauge;
    bool is_sprinting = assist_sprint(assist) > 0;
    gauge.label = is_sprinting ? "Sprint" : "Speed";
    gauge.colour = is_sprinting ? INK_ACCENT : INK_TEXT;
    write_tenths(&gauge, point_length(point_from(status->ship.velocity)) * LANDER_TICKS_PER_SECOND);
    return gauge;
}

// Fuel, height and speed.
static void meters_draw(const ui_canvas *ui, const game_view *hud) {
    const mode_gauges *mode = MODE_GAUGES[hud->status.mode];
    meter meters[] = {fuel_meter(&hud->status), height_meter(hud),
                      speed_meter(&hud->status, &hud->assist)};
    if (mode->adjust_meters)
        mode->adjust_meters(meters, hud);
    int skipped = meters[0].label == NULL;
    meters_draw_plate(ui, hud, meters + skipped, (int)(sizeof meters / sizeof *meters) - skipped);
}

// What the player is told for a moment.

enum {
    LANDING_TICKS = 5 * LANDER_TICKS_PER_SECOND / 2,
    OMEN_TICKS = 4 * LANDER_TICKS_PER_SECOND,
    CAUSE_TICKS = 6 * LANDER_TICKS_PER_SECOND,
    MOST_STARS = 3,
};

static const float STAR_SPACING = 12;

// What threatens the ship, as far as the game alone can tell.
static flight_flag danger_flag(const simulation_status *status) {
    if (warning_rock(status))
        return (flight_flag){"Falling rock", true};
    if (warning_low_fuel(status))
        return (flight_flag){status->fuel > 0 ? "Low fuel" : "No fuel", true};
    return (flight_flag){0};
}

// It stays while the next ship stands on the pad, so that there is time to read it.
static void add_crash(bulletin_list *list, const game_view *hud) {
    const wreck *last = &hud->shown.now->visuals.damage.last_wreck;
    bool is_aloft = hud->status.phase == LANDER_PHASE_FLY && !hud->status.is_parked;
    if (!last->exists || is_aloft || hud_recent(hud)->landed > last->clock)
        return;
    char cause[CRASH_CAUSE_SIZE];
    crash_describe(hud->shown.now, cause);
    bool is_over = hud->status.phase == LANDER_PHASE_OVER;
    const char *what = hud_recent(hud)->last_crash > CRASH_NO_SHIELD ? "Ship lost" : "Crashed";
    bulletin_add_headline(list, is_over ? "Game over" : what, cause, INK_DANGER,
                          presence(hud_age(hud, last->clock), CAUSE_TICKS));
}

// The stars come one after another.
static void add_landing(bulletin_list *list, const game_view *hud) {
    float age = hud_age(hud, hud_recent(hud)->landed);
    float opacity = presence(age, LANDING_TICKS);
    if (opacity <= 0 || hud->status.phase != LANDER_PHASE_FLY)
        return;
    const ui_canvas *ui = list->ui;
    landing_grade grade = landing_judge(hud_recent(hud)->landing_speed);
    float word = text_width(ui, grade.word, HEADLINE_SIZE);
    float phrase = word + 5 + text_width(ui, "landing", HEADLINE_SIZE);
    box plate = bulletin_take_room(list, phrase + MOST_STARS * STAR_SPACING + 24, HEADLINE_HEIGHT);
    vec2 pen = {plate.x + 10, box_middle(plate).y};
    lettering style = {HEADLINE_SIZE, ink_faded(INK_TEXT, opacity), ALIGN_LEFT, 0};
    char spoken[LINE_SIZE];
    snprintf(spoken, sizeof spoken, "%s landing", grade.word);
    speech_add(ui->voice, spoken);
    draw_plate(ui, plate, opacity);
    text_draw(ui, pen, grade.word, style);
    text_draw(ui, (vec2){pen.x + word + 5, pen.y}, "landing", style);
    for (int i = 0; i < MOST_STARS; i++)
        draw_star(ui, (vec2){pen.x + phrase + STAR_SPACING * (float)(i + 1), pen.y}, 4.6F,
                  i < grade.stars && age >= 2 * (float)i, opacity);
}

static void add_omens(bulletin_list *list, const game_view *hud) {
    const recent_events *recent = hud_recent(hud);
    const simulation_status *status = &hud->status;
    bulletin_add_headline(list, "Rocks are coming", "The more you score, the more will fall.",
                          INK_ACCENT, presence(hud_age(hud, recent->rocks_came), OMEN_TICKS));
    bulletin_add_headline(
        list, status->gravity == GRAVITY_HEAVY ? "Heaviest gravity" : "Stronger gravity",
        status->score < OBJECT_SCORE ? "Your score is below zero. Each shot costs a point."
                                     : "The ship falls faster, and burns more fuel.",
        INK_ACCENT, presence(hud_age(hud, recent->gravity_rose), OMEN_TICKS));
}

// Guides in the world.

// In tiles from the pad's middle, for any flight and for one whose next step is to land.
static const float NEAR_PAD = 9, ON_APPROACH = 22;
// Just after lifting off, the ship is not landing.
static const float CLIMBING = 0.03F;

// False unless the ship is coming in to land, without the full assist.
static bool touchdown_on_show(const instant *shown, lander_assist assist, touchdown *expected) {
    simulation_status status = simulation_status_of(shown->now);
    const challenge_step *step = step_due(&status);
    if (assist_flies_itself(assist) || status.craft)
        return false;
    status.ship = shown->ship;
    flat home = flat_between(status.ship.position, pad_middle(status.terrain));
    point velocity = point_from(status.ship.velocity);
    bool is_asked = step && step->kind == STEP_LAND;
    bool is_leaving = -velocity.y > CLIMBING || (step && !is_asked && step_has_position(step)) ||
                      flat_dot(home, (flat){velocity.x, velocity.z}) < -0.5F;
    bool is_landing =
        is_asked ? flat_length(home) < ON_APPROACH : flat_length(home) < NEAR_PAD && !is_leaving;
    return is_landing && touchdown_foresee(&status, expected);
}

// By the speed that the ship has now, since the engine is there to keep it so.
static bool touchdown_is_safe(const simulation_status *status, const touchdown *expected) {
    return expected->is_on_pad && ship_speed(&status->ship) < SHIP_LANDING_SPEED;
}

static void add_guides(render_scene *scene, const instant *shown, const void *context) {
    const play_activity *play = context;
    simulation_status status = simulation_status_of(shown->now);
    lander_ship ghost;
    touchdown expected;
    if (rival_on_show(&play->ghost, shown->now, shown->fraction, &ghost))
        describe_ghost(scene, &ghost, shown->ship.position);
    if (touchdown_on_show(shown, play->session.timeline.replay.terms.assist, &expected))
        describe_touchdown(scene, expected.place, touchdown_is_safe(&status, &expected));
    if (status.phase == LANDER_PHASE_FLY && play->state.epilogue == 0)
        describe_slipstream(scene, &shown->ship, assist_sprint(&play->session.seat->assist));
}

picture_extras guides_of(const play_activity *play) {
    return (picture_extras){add_guides, play};
}

// Marks that follow things in the world.

enum { POINTS_TICKS = 18, GHOST_NAMED_TICKS = 5 * LANDER_TICKS_PER_SECOND };

static const float FAR_AWAY = 45; // tiles

// Shaped land stands between the eye and a place, and hides even what is a little over it.
static bool is_behind_cliff(const relief *land, vec3 eye, vec3 place) {
    enum { SUNKEN = 8 * TILE }; // a cliff so near the eye is drawn out of the way
    return land && relief_hides(land, eye, vec_raise(place, 2 * TILE), SUNKEN);
}

// A pointer if it is off the screen, a tag if it is hidden, and a sign over it if it is far away.
static void markers_draw_goal(const hud_camera *view, const relief *land, flight_goal goal) {
    static const float SIGN_REACH = 7;
    static const vec2 TAG_REACH = {40, 7};
    static const char *const NAMES[] = {[AIM_RING] = "Ring",
                                        [AIM_TARGET] = "Target",
                                        [AIM_PAD] = "Pad",
                                        [AIM_LOAD] = "Pick up",
                                        [AIM_ZONE] = "Set down"};
    if (goal.kind == AIM_NONE)
        return;
    const ui_canvas *ui = view->ui;
    hud_spot spot = hud_locate(view, goal.place);
    vec2 middle = {spot.position.x, spot.position.y - 4.5F * spot.tile - 14};
    if (!spot.is_seen) {
        draw_goal_pointer(view, goal, NAMES[goal.kind]);
    } else if (is_behind_cliff(land, view->camera.eye, goal.place)) {
        middle.y = hud_clear_height(view, (vec2){middle.x, middle.y + 6}, TAG_REACH);
        draw_tag(ui, middle, "Behind the cliff", goal_ink(goal.kind));
    } else if (flat_length(flat_between(view->ship, goal.place)) > FAR_AWAY) {
        middle.y = hud_clear_height(view, middle, (vec2){SIGN_REACH, SIGN_REACH});
        if (middle.y + SIGN_REACH > spot.position.y)
            return;
        paint_disc(ui, middle, 6.5F, INK_PANEL);
        draw_goal_sign(ui, middle, goal.kind, 3.4F);
        paint_chevron(ui, (vec2){middle.x, middle.y + 9.5F}, (vec2){0, 1}, 3, goal_ink(goal.kind));
    }
}

// In a race, a bracket that hops from tree to tree would only distract.
static bool wants_lock(const simulation_status *status, const assist_memory *assist) {
    const challenge_step *step = step_due(status);
    bool is_shooting =
        step && (step->kind == STEP_TARGET || step->kind == STEP_DESTROY ||
                 step->kind == STEP_POINTS || status->course->measure == MEASURE_SCORE);
    return assist->trigger_held || is_shooting || (!status->course && assist_sprint(assist) == 0);
}

static void draw_lock(const hud_camera *view, const game_view *hud) {
    vec3 target;
    if (!wants_lock(&hud->status, &hud->assist) ||
        !assist_lock(hud->terms.assist, &hud->assist, &hud->status, &target))
        return;
    hud_spot spot = hud_locate(view, target);
    if (spot.is_seen)
        draw_bracket(view->ui, spot.position, clamp(0.95F * spot.tile, 7, 30), INK_TEXT);
}

static void draw_points(const hud_camera *view, const game_view *hud) {
    char text[LINE_SIZE];
    snprintf(text, sizeof text, "+%d", OBJECT_SCORE);
    for (int i = RECENT_HITS - 1; i >= 0; i--) {
        const scoring_hit *hit = &hud_recent(hud)->hits[i];
        draw_floater(view, hit->position, text, hud_age(hud, hit->clock) / POINTS_TICKS, INK_TEXT);
    }
}

static void name_ghost(const hud_camera *view, const game_view *hud) {
    lander_ship ship;
    if (hud->status.craft || !step_due(&hud->status) ||
        !rival_on_show(hud->ghost, hud->shown.now, hud->shown.fraction, &ship))
        return;
    hud_spot spot = hud_locate(view, ship.position);
    float opacity = presence((float)hud->status.progress->ticks, GHOST_NAMED_TICKS);
    const char *name = rival_name(hud->ghost);
    vec2 over = {spot.position.x, spot.position.y - 0.8F * spot.tile - 7};
    if (spot.is_seen && opacity > 0)
        draw_label(view->ui, hud_make_way(view, over, name, TEXT_SMALL), name, TEXT_SMALL,
                   ink_faded(ink_of(GHOST_COLOUR), opacity));
}

// Beside the ship, where the eye is.
static void judge_touchdown(const hud_camera *view, const game_view *hud) {
    touchdown expected;
    if (!touchdown_on_show(&hud->shown, hud->terms.assist, &expected) || !expected.is_on_pad)
        return;
    hud_spot spot = hud_locate(view, view->ship);
    bool is_safe = touchdown_is_safe(&hud->status, &expected);
    draw_tag(view->ui, (vec2){spot.position.x + 1.4F * spot.tile + 28, spot.position.y},
             is_safe ? "Safe speed" : "Too fast", is_safe ? INK_GOOD : INK_DANGER);
}

// The lock, the points of each hit, the ghost's name, and a word on the coming touchdown.
static void markers_draw(const hud_camera *view, const game_view *hud) {
    if (hud->is_live) {
        draw_lock(view, hud);
        name_ghost(view, hud);
        judge_touchdown(view, hud);
    }
    if (hud->status.phase != LANDER_PHASE_OVER)
        draw_points(view, hud);
}

// The whole.

static const float MAP_SIZE = 66;

box gauges_whole_room(const ui_canvas *ui) {
    return (box){0, 0, BANNER_WIDTH, ui->height - HUD_EDGE};
}

static float below_score_bar(const ui_canvas *ui) {
    float picture_height = lesser(ui->height, ui->width * 3 / 4);
    return (ui->height - picture_height) / 2 + picture_height / 10;
}

static bool is_classic(const game_view *hud) {
    return hud->style.view == VIEW_CLASSIC && hud->status.classic_game;
}

// Where the free part of the right edge begins.
static float gauges_below_map(const ui_canvas *ui, const game_view *hud) {
    float own_foot = MODE_GAUGES[hud->status.mode]->map_foot;
    if (is_classic(hud))
        return below_score_bar(ui);
    return (own_foot > 0 ? own_foot : HUD_EDGE + MAP_SIZE) + 4;
}

static flight_goal goal_of(const game_view *hud) {
    const simulation_status *status = &hud->status;
    const mode_gauges *mode = MODE_GAUGES[status->mode];
    if (status->phase != LANDER_PHASE_FLY)
        return (flight_goal){0};
    flight_goal goal = mode->goal ? mode->goal(status) : (flight_goal){0};
    if (hud->assist.homing || (goal.kind == AIM_NONE && warning_low_fuel(status)))
        return (flight_goal){AIM_PAD, pad_middle(status->terrain)};
    return goal;
}

ui_canvas gauges_canvas(const ui_canvas *ui, const game_view *hud) {
    static const float LEAST_RADIUS = 1.5F, WIDEST_REACH = 60; // in tiles, and on the canvas
    const challenge_step *step = step_due(&hud->status);
    flight_goal goal = goal_of(hud);
    hud_camera view = hud_camera_of(ui, hud, 0, 0);
    const lander_ship *lock = hud->status.target;
    hud_spot spot = hud_locate(&view, lock ? instant_place(&hud->shown, lock) : goal.place);
    float radius = greater(step ? in_tiles(step->radius) : 0, LEAST_RADIUS);
    float reach = lesser(radius * spot.tile, WIDEST_REACH);
    ui_canvas knowing = *ui;
    knowing.is_goal_white = !lock && goal.kind == AIM_PAD;
    if ((lock || goal.kind != AIM_NONE) && !is_classic(hud))
        knowing.goal =
            (box){spot.position.x - reach, spot.position.y - reach, 2 * reach, 2 * reach};
    return knowing;
}

static float bulletins_top(const ui_canvas *ui, const game_view *hud, float board_foot) {
    if (ui->width >= NARROW)
        return board_foot + 4;
    return ui->finger > 0 || hud->status.craft ? below_corners(ui, hud) : gauges_below_map(ui, hud);
}

static float between_corners(const ui_canvas *ui) {
    return ui->width -
           2 * (corner_buttons_width(ui) + CORNER_BOARD.x + CORNER_BOARD.width + HUD_EDGE);
}

// A phone on its side has no room for a prompt under a ship that is making for a load or a spot.
static bool looks_below(const ui_canvas *ui, const game_view *hud) {
    enum { NARROWEST = 200 };
    const challenge_step *step = step_due(&hud->status);
    return ui->finger > 0 && hud->status.modern && step && hud->status.progress->ticks > 0 &&
           (step->kind == STEP_LAND || step->load != LOAD_NONE) && between_corners(ui) >= NARROWEST;
}

static void draw_bulletins(bulletin_list *list, const game_view *hud) {
    const mode_gauges *mode = MODE_GAUGES[hud->status.mode];
    bulletin_add_flag(list, hud->flag.text ? hud->flag : danger_flag(&hud->status));
    add_crash(list, hud);
    split_add_bulletins(list, hud);
    if (mode->add_bulletins)
        mode->add_bulletins(list, hud);
    if (!hud->status.craft)
        add_landing(list, hud);
    if (hud->status.phase == LANDER_PHASE_FLY)
        add_omens(list, hud);
}

bool gauges_are_put_away(const game_view *hud) {
    const mode_gauges *mode = MODE_GAUGES[hud->status.mode];
    return mode->is_finale && mode->is_finale(&hud->status);
}

box gauges_draw(const ui_canvas *ui, const game_view *hud, box room) {
    const mode_gauges *mode = MODE_GAUGES[hud->status.mode];
    float (*draw_foot)(const ui_canvas *, const game_view *, box) =
        mode->draw_foot ? mode->draw_foot : draw_prompt;
    if (is_classic(hud) || gauges_are_put_away(hud)) {
        float top = is_classic(hud) ? below_score_bar(ui) : ui->height / 10;
        draw_bulletins(&(bulletin_list){ui, top, 0, false}, hud);
        room.height = draw_foot(ui, hud, room);
        return room;
    }
    flight_goal goal = goal_of(hud);
    hud_camera view = hud_camera_of(ui, hud, 0, room.height);
    markers_draw(&view, hud);
    if (mode->draw_marks)
        mode->draw_marks(&view, hud);

    ui_canvas plates = gauges_canvas(ui, hud);
    // Pause and Rewind have the corner. The 1987 ship's board stays in the middle all the same.
    ui_canvas panels = ui_right_of(&plates, hud->status.craft ? corner_buttons_width(ui) : 0);
    if (mode->map_foot == 0) {
        if (!gauges_are_compact(ui, hud))
            meters_draw(&panels, hud);
        minimap_draw(ui, (box){ui->width - HUD_EDGE - MAP_SIZE, HUD_EDGE, MAP_SIZE, MAP_SIZE}, hud,
                     goal);
    }
    float top = bulletins_top(ui, hud, mode->draw_panels(&panels, hud));
    if (prompts_hang(ui))
        top = draw_foot(&plates, hud, (box){0, top, room.width, room.height});
    else if (looks_below(ui, hud))
        top = draw_foot(&plates, hud,
                        (box){0, HUD_EDGE, lesser(room.width, between_corners(ui)), room.height});
    else
        room.height = draw_foot(&plates, hud, room);
    // Only an upright touch screen has sky to spare over the modern ship's line of flight.
    bool rises = hud->status.craft && !prompts_hang(ui);
    bulletin_list list = {&plates, rises ? room.height : top, 0, rises};
    draw_bulletins(&list, hud);
    if (rises)
        room.height = list.y;
    else
        top = list.y;

    view = hud_camera_of(ui, hud, top, room.height);
    uint32_t tabs[2] = {0};
    if (hud->status.craft && mode->draw_pointers)
        view.tabs = tabs;
    markers_draw_goal(&view, hud->status.course ? hud->status.relief : NULL, goal);
    split_mark_friend(&view, hud);
    if (mode->draw_pointers)
        mode->draw_pointers(&view, hud, goal);
    if (prompts_hang(ui))
        room.height = list.y + NOTICE_HEIGHT;
    return room;
}

void gauges_draw_seats(const ui_canvas *ui, const game_view *hud, float covered) {
    for (int32_t seat = 0; seat < split_count(hud); seat++) {
        ui_canvas part = split_part(ui, hud, seat);
        game_view view = split_view(hud, seat);
        box room = gauges_whole_room(&part);
        if (!ui_is_upright(ui) || seat > 0)
            room.height -= covered / ui->height * part.height * (float)ui->canvas.height /
                           (float)part.canvas.height;
        gauges_draw(&part, &view, room);
    }
}

// A dial that shows the stick, and names the buttons that are down.

static const float RADIUS = 14;

// Without an assist, all useful tilts lie near the stick's middle, so it shows just that part.
void stick_draw(const ui_canvas *ui, const game_view *hud, intent wish, lander_assist assist) {
    if (hud->status.craft)
        return; // its bank and lean show the stick
    static const struct {
        uint8_t button;
        const char *name, *assisted_name;
    } LAMPS[] = {{INTENT_THRUST, "Thrust", "Climb"},
                 {INTENT_HOVER, "Hover", "Descend"},
                 {INTENT_FIRE, "Fire", "Fire"}};
    float reach = assist == LANDER_ASSIST_OFF ? LANDER_STICK_CENTRE / 2.0F : LANDER_STICK_CENTRE;
    flat stick = camera_to_world(flat_scale((flat){wish.x, wish.y}, 1 / reach),
                                 -picture_yaw(hud->style, &hud->shown));
    stick = flat_scale(stick, (RADIUS - 3) / greater(flat_length(stick), 1));
    vec2 middle = {ui->width - HUD_EDGE - RADIUS - 4, gauges_below_map(ui, hud) + RADIUS};
    vec2 knob = {middle.x + stick.x, middle.y - stick.z};
    paint_disc(ui, middle, RADIUS, ink_faded(INK_PANEL, 0.74F));
    paint_line(ui, middle, middle, 2, INK_QUIET);
    paint_line(ui, middle, knob, 1, INK_ACCENT);
    paint_line(ui, knob, knob, 5, INK_ACCENT);
    for (int i = 0; i < 3; i++)
        if (wish.buttons & LAMPS[i].button)
            draw_label(ui, (vec2){middle.x, middle.y + RADIUS + 7 + 9 * (float)i},
                       assist_flies_itself(assist) ? LAMPS[i].assisted_name : LAMPS[i].name,
                       TEXT_SMALL, INK_TEXT);
}

// What a player in flight is told, besides the gauges.

static flight_flag flag_on_pad(const play_activity *play, const simulation_status *status) {
    if (assist_is_refuelling(&play->session.seat->assist, status))
        return (flight_flag){"Filling up", false};
    if (!play->state.has_flown || !MODE_GAUGES[status->mode]->tells_of_refuelling)
        return (flight_flag){0};
    return (flight_flag){status->fuel < LANDER_FULL_TANK * 99 / 100 ? "Refuelling" : "Tank full",
                         false};
}

flight_flag advice_flag(const play_activity *play, const simulation_status *status) {
    const assist_memory *assist = &play->session.seat->assist;
    bool has_medal = status->course && !play_is_lesson(play);
    if (play_awaits_rewind(play))
        return (flight_flag){
            has_medal ? "Hold on to rewind, for no medal" : "Keep holding to rewind", false};
    if (play->state.is_rewinding)
        return (flight_flag){has_medal ? "<< Rewind: no medal" : "<< Rewind", false};
    if (status->phase != LANDER_PHASE_FLY || play->state.epilogue > 0 || warning_rock(status))
        return (flight_flag){0};
    if (play_is_hurrying(play))
        return (flight_flag){"Fast forward >>", false};
    if (status->is_parked)
        return flag_on_pad(play, status);
    if (assist->homing)
        return (flight_flag){assist->forced ? "Low fuel: flying home" : "Flying home to land",
                             assist->forced};
    return (flight_flag){0};
}

static const char *crash_prompt(const play_activity *play) {
    if (play_kind(play) == GAME_1987 || play_is_lesson(play))
        return NULL;
    return play_course(play) ? "Press {retry} to try again." : "Hold {rewind} to rewind.";
}

const char *advice_prompt(const play_activity *play, const simulation_status *status) {
    if (play->state.is_rewinding)
        return NULL;
    if (status->phase == LANDER_PHASE_CRASH)
        return status->craft ? NULL : crash_prompt(play);
    return MODE_GAUGES[status->mode]->prompt(play, status);
}

void advice_heading(const play_activity *play, char *out, size_t capacity) {
    out[0] = '\0';
    if (play_is_lesson(play))
        snprintf(out, capacity, "Lesson %d: %s", (int)play->origin.builtin + 1,
                 play_course(play)->name);
}
