#include "app/editor/editor.h"

#include <ctype.h>
#include <string.h>

#include "base/crc.h"
#include "base/utf8.h"
#include "maths/random.h"
#include "modes/modern/staging.h"
#include "render/describe/plan.h"

static const float RING_HEIGHT = 3;
static const float REACH = 0.3F; // within which the cursor picks, as a share of the eye's distance

static activity_services *services_of(const course_editor *editor) {
    return &editor->activities->services;
}

static course_store *courses_of(const course_editor *editor) {
    return &services_of(editor)->store->courses;
}

static void tell(const course_editor *editor, const char *text) {
    notices_remark(services_of(editor)->notices, "%s", text);
}

static bool refuse(const course_editor *editor, const lander_error *error) {
    notices_remark(services_of(editor)->notices, "%c%s.", toupper(error->message[0]),
                   error->message + 1);
    return false;
}

// Keeping the course.

static void store_proof(course_editor *editor) {
    buffer run = {0};
    const challenge *course =
        editor->is_proven ? &editor->draft.course : editor->proof.run.setup.course;
    if (course && proof_write(&editor->proof, course, &run))
        course_store_write_proof(courses_of(editor), editor->id, &run);
    buffer_free(&run);
}

static uint32_t checksum_of_draft(const course_editor *editor) {
    const buffer *text = draft_text(&editor->draft);
    return crc32_add(0, text->bytes, text->size);
}

static void store_draft(course_editor *editor) {
    const buffer *text = draft_text(&editor->draft);
    uint32_t checksum = checksum_of_draft(editor);
    uint32_t id = editor->id;
    editor->unsaved_for = 0;
    if (id != 0 && checksum == editor->stored_checksum)
        return;
    editor->id = id ? course_store_update(courses_of(editor), id, editor->stored_checksum, text)
                    : course_store_add(courses_of(editor), random_draw(&services_of(editor)->seeds),
                                       true, text);
    editor->stored_checksum = checksum;
    if (id != 0 && editor->id != id) {
        store_proof(editor);
        tell(editor, "This course was changed in another window or tab, so yours is now a copy.");
    }
}

void editor_save(course_editor *editor) {
    if (editor->unsaved_for > 0)
        store_draft(editor);
}

// A proven course of the player's own has the medals of its proof, whichever version it is at.
static void weigh_proof(course_editor *editor) {
    challenge wanted = editor->draft.course;
    editor->is_proven = proof_holds(&editor->proof, &wanted);
    if (!editor->is_proven || !editor->is_own || wanted.measure != MEASURE_TIME)
        return;
    course_set_medals(&wanted, editor->proof.time);
    draft_amend(&editor->draft, &wanted, &(lander_error){0});
}

static void follow_draft(course_editor *editor) {
    weigh_proof(editor);
    stage_follow(&editor->stage, &editor->draft.course);
    if (!thing_exists(&editor->draft.course, editor->chosen))
        editor->chosen = NO_THING;
}

// Medals that came from a proof go with it. Those that were written by hand stay.
static bool revise(course_editor *editor, challenge *wanted, bool is_new_version) {
    const challenge *course = &editor->draft.course;
    lander_error error;
    if (course_has_set_medals(course) && challenge_identity(wanted) != challenge_identity(course))
        wanted->has_medals = false;
    return (is_new_version ? draft_change : draft_amend)(&editor->draft, wanted, &error) ||
           refuse(editor, &error);
}

static bool change(course_editor *editor, challenge *wanted) {
    if (!revise(editor, wanted, true))
        return false;
    follow_draft(editor);
    store_draft(editor);
    return true;
}

static void hold(course_editor *editor, const challenge *course, uint32_t id, bool is_own) {
    editor_save(editor);
    draft_free(&editor->draft);
    proof_free(&editor->proof);
    draft_change(&editor->draft, course, &(lander_error){0});
    editor->id = id;
    editor->is_own = is_own;
    editor->is_proven = false;
    editor->chosen = NO_THING;
    editor->hand = HAND_FREE;
}

// The proof holds all of the course that it was flown on, so undo can always reach that.
static void recall_proven_version(course_editor *editor) {
    if (!editor_has_old_proof(editor))
        return;
    challenge proven = *editor->proof.run.setup.course;
    memcpy(proven.name, editor->draft.course.name, sizeof proven.name);
    draft_precede(&editor->draft, &proven);
}

// One that cannot be read is held with no version, so that it can still be deleted.
static editor_news select_course(course_editor *editor, const stored_course *entry) {
    challenge course;
    lander_error error;
    buffer run = {0};
    course_make_blank(&course, WORLD_SEA);
    hold(editor, &course, entry->id, entry->is_own);
    draft_free(&editor->draft);
    if (!challenge_read(&course, entry->text.bytes, entry->text.size, &error))
        notices_refuse(services_of(editor)->notices, "This course", &error);
    if (entry->identity == 0)
        return EDITOR_SHOWS_COURSE;
    draft_change(&editor->draft, &course, &error);
    editor->stored_checksum = crc32_add(0, entry->text.bytes, entry->text.size);
    if (course_store_read_proof(courses_of(editor), entry->id, &run))
        proof_read(&editor->proof, &run);
    buffer_free(&run);
    weigh_proof(editor);
    recall_proven_version(editor);
    return EDITOR_SHOWS_COURSE;
}

void editor_keep_friends(course_editor *editor, const challenge *course, const game_replay *run) {
    activity_services *services = services_of(editor);
    course_origin origin = course_origin_of(&services->courses, course);
    if (!course || course->ship != SHIP_MODERN || !(services->host->abilities & APP_CAN_EDIT) ||
        origin.builtin != NOT_BUILT_IN || origin.day != NOT_DAILY)
        return;
    buffer text = {0};
    if (run)
        replay_write(&text, run, run->is_finished);
    course_store_keep(courses_of(editor), course, &text);
    buffer_free(&text);
}

// Flights.

static editor_news begin_trial(course_editor *editor, const simulation *midway) {
    editor->is_scouting = midway != NULL;
    editor->is_new_proof = false;
    activities_play_trial(editor->activities, &editor->draft.course, midway);
    return EDITOR_FLIES;
}

static editor_news scout_from_pad(course_editor *editor) {
    stage_finish(&editor->stage, &editor->draft.course);
    return begin_trial(editor, &editor->stage.game);
}

// It starts over whatever stands there.
static editor_news scout_from_cursor(course_editor *editor) {
    editor_stage *stage = &editor->stage;
    simulation *start = &services_of(editor)->scratch;
    surroundings around;
    stage_finish(stage, &editor->draft.course);
    *start = stage->game;
    simulation_status status = simulation_status_of(start);
    vec3 place = {stage->cursor.x, MODERN_SEA - 60 * TILE, stage->cursor.z};
    status_look_round(&around, &status, place, 2 * TILE);
    place.y = floor_under(&around, place, TILE) - (fixed)(RING_HEIGHT * TILE);
    start->visuals.camera.yaw = (angle)(int64_t)(turn_between(0, stage->yaw) / HALF_TURN * 0x1p31F);
    modern_put_ship(&start->modern, place, chase_heading(&start->visuals.camera));
    return begin_trial(editor, start);
}

static editor_news test(course_editor *editor) {
    return course_steps_made(&editor->draft.course) > 0 ? begin_trial(editor, NULL)
                                                        : scout_from_pad(editor);
}

static editor_news begin_editing(course_editor *editor) {
    stage_open(&editor->stage, &editor->draft.course);
    stage_face_steps(&editor->stage, &editor->draft.course);
    scout_from_pad(editor);
    return EDITOR_EDITS;
}

static void choose_near_cursor(course_editor *editor) {
    editor->chosen = thing_near(&editor->draft.course, editor->stage.cursor,
                                REACH * editor->stage.distance, editor->chosen);
}

// A little ahead of a moving ship, so that what is dropped is seen before it is passed.
static vec3 drop_place(const simulation_status *status) {
    enum { LEAD = LANDER_TICKS_PER_SECOND * 2 / 3 };
    vec3 velocity = status->ship.velocity;
    return vec_add(status->ship.position, (vec3){velocity.x * LEAD, 0, velocity.z * LEAD});
}

// The cursor goes where a drop would, unless the ship never left the pad. The stage is never split
// for two.
static editor_news stop_the_clock(course_editor *editor) {
    const simulation *now = activities_simulation(editor->activities);
    simulation_status status = simulation_status_of(now);
    if (status.progress->ticks > 0) {
        editor->stage.yaw = chase_yaw(&now->visuals.camera);
        stage_put_cursor(&editor->stage, drop_place(&status));
        choose_near_cursor(editor);
    }
    stage_face_steps(&editor->stage, &editor->draft.course);
    if (status.friend)
        scout_from_pad(editor);
    return EDITOR_EDITS;
}

static editor_news make_new(course_editor *editor, world_kind world) {
    challenge course;
    draft_first_course(&course, world);
    hold(editor, &course, 0, true);
    stage_open(&editor->stage, &editor->draft.course);
    return scout_from_pad(editor);
}

static editor_news make_copy(course_editor *editor, const challenge *source) {
    challenge course = *source;
    utf8_print(course.name, sizeof course.name, "%s (copy)", course_title(source));
    hold(editor, &course, 0, true);
    store_draft(editor);
    return begin_editing(editor);
}

static editor_news copy_listed(course_editor *editor, int builtin) {
    challenge course;
    if (builtin == COURSE_IN_PLAY)
        return make_copy(editor, play_course(&editor->activities->play));
    builtin_load(&BUILTINS[builtin], &course);
    return make_copy(editor, &course);
}

static editor_news race(course_editor *editor) {
    activity_set *activities = editor->activities;
    rival_free(&activities->play.ghost);
    if (editor->is_proven && editor->proof.run.setup.seats == 1)
        rival_from_run(&activities->play.ghost, &activities->services, &editor->proof.run, "",
                       editor->is_own);
    activities_play_challenge(activities, &editor->draft.course);
    return EDITOR_FLIES;
}

// A fair win proves the course, unless a faster one has.
static void judge_trial(course_editor *editor) {
    const play_session *session = &editor->activities->play.session;
    const game_replay *run = &session->timeline.replay;
    simulation_status end = simulation_status_of(&session->timeline.now);
    if (editor->is_scouting || end.outcome != LANDER_WON || editor->judged_trial == session->number)
        return;
    editor->judged_trial = session->number;
    if (!run_is_fair(run->terms) || (editor->is_proven && editor->proof.time <= end.progress->time))
        return;
    proof_take(&editor->proof, run, end.progress->time);
    editor->is_new_proof = true;
    weigh_proof(editor);
    store_draft(editor);
    store_proof(editor);
    proof_enter(&editor->proof, &editor->draft.course, session->store);
}

// Edits.

static bool add(course_editor *editor, int pattern, thing_site site) {
    challenge wanted = editor->draft.course;
    lander_error error;
    course_thing added = thing_add(&wanted, pattern, site, &error);
    if (added == NO_THING)
        return refuse(editor, &error);
    if (!change(editor, &wanted))
        return false;
    editor->chosen = added;
    mixer_play(&editor->activities->seat->sound, CUE_CHOOSE);
    return true;
}

static void drop(course_editor *editor, int pattern) {
    simulation *now = &editor->activities->play.session.timeline.now;
    simulation_status status = simulation_status_of(now);
    vec3 place = drop_place(&status);
    thing_site site = {place, greater(in_tiles(status_altitude(&status, place) - place.y), 1),
                       .is_last = true};
    if (status.phase == LANDER_PHASE_FLY && add(editor, pattern, site))
        modern_mark_restart(&now->modern);
}

static void go_through_history(course_editor *editor, bool is_undo) {
    bool was_proven = editor->is_proven;
    if (!(is_undo ? draft_undo : draft_redo)(&editor->draft)) {
        tell(editor, is_undo ? "There is nothing to undo." : "There is nothing to redo.");
        return;
    }
    follow_draft(editor);
    store_draft(editor);
    if (is_undo && editor->is_proven && !was_proven)
        tell(editor, "This is the version that you proved. Redo brings your changes back.");
}

static void choose(course_editor *editor, course_thing thing) {
    vec3 place;
    editor->chosen = thing;
    if (thing_place(&editor->draft.course, thing, &place))
        stage_put_cursor(&editor->stage, place);
}

static void let_go(course_editor *editor) {
    editor->hand = HAND_FREE;
    editor->has_carried = editor->has_to_follow = false;
    editor_save(editor);
}

// Where the reader refuses the thing, it waits at the last place that would do.
static void carry(course_editor *editor) {
    challenge wanted = editor->draft.course;
    vec3 place;
    editor->has_to_follow = false;
    if (!thing_place(&wanted, editor->chosen, &place))
        return;
    thing_move(&wanted, editor->chosen, flat_between(place, editor->stage.cursor));
    uint32_t before = checksum_of_draft(editor);
    if (!revise(editor, &wanted, !editor->has_carried))
        return;
    editor->has_carried |= checksum_of_draft(editor) != before;
    editor->unsaved_for = max32(editor->unsaved_for, 1);
    follow_draft(editor);
}

static void adjust(course_editor *editor, number_role role, int way) {
    static const char *const LACKS[] = {[NUMBER_SIZE] = "This has only one size.",
                                        [NUMBER_HEIGHT] = "This rests on whatever is under it.",
                                        [NUMBER_BEARING] = "This is the same from every side."};
    challenge wanted = editor->draft.course;
    if (thing_adjust(&wanted, editor->chosen, role, way))
        change(editor, &wanted);
    else
        tell(editor, LACKS[role]);
}

static void work_on_chosen(course_editor *editor, editor_tool tool) {
    challenge wanted = editor->draft.course;
    course_thing thing = editor->chosen;
    switch (tool) {
    case TOOL_RAISE:
    case TOOL_LOWER: adjust(editor, NUMBER_HEIGHT, tool == TOOL_RAISE ? 1 : -1); return;
    case TOOL_GROW:
    case TOOL_SHRINK: adjust(editor, NUMBER_SIZE, tool == TOOL_GROW ? 1 : -1); return;
    case TOOL_TURN: adjust(editor, NUMBER_BEARING, 1); return;
    case TOOL_DELETE:
        thing_delete(&wanted, thing);
        thing = NO_THING;
        break;
    default: thing = thing_reorder(&wanted, thing, tool == TOOL_LATER ? 1 : -1); break;
    }
    if (change(editor, &wanted))
        editor->chosen = thing;
}

static void nudge(course_editor *editor, int number, int way) {
    challenge wanted = editor->draft.course;
    if (editor->chosen == NO_THING)
        return;
    thing_nudge(&wanted, editor->chosen, number, way);
    change(editor, &wanted);
}

static void change_limit(course_editor *editor, int way) {
    static const int32_t SECONDS[] = {15, 20, 30, 45, 60, 90, 120, 180, 300, 600, 3600};
    enum { COUNT = sizeof SECONDS / sizeof *SECONDS };
    challenge wanted = editor->draft.course;
    for (int i = 0; i < COUNT && wanted.limit == editor->draft.course.limit; i++) {
        int32_t limit = SECONDS[way > 0 ? i : COUNT - 1 - i] * HUNDREDTHS;
        wanted.limit = (limit - wanted.limit) * way > 0 ? limit : wanted.limit;
    }
    change(editor, &wanted);
}

// The name.

static void type(course_editor *editor, int32_t code) {
    char *name = editor->typed;
    size_t size = strlen(name);
    char bytes[UTF8_LONGEST];
    if (code == TEXT_CLEAR || code == TEXT_ERASE) {
        name[code == TEXT_CLEAR || size == 0 ? 0 : utf8_cut(slice_of(name), size - 1).size] = '\0';
        return;
    }
    slice added = {bytes, utf8_put(code, bytes)};
    if (size + added.size > LONGEST_NAME || !utf8_is_printable(added))
        return;
    memcpy(name + size, bytes, added.size);
    name[size + added.size] = '\0';
}

static editor_news take_name(course_editor *editor) {
    challenge wanted = editor->draft.course;
    slice name = slice_trim(slice_of(editor->typed));
    utf8_print(wanted.name, sizeof wanted.name, "%.*s", (int)name.size, name.start);
    return change(editor, &wanted) ? EDITOR_GOES_BACK : EDITOR_STAYS;
}

// Commands.

static editor_news offer(const course_editor *editor, editor_news news, buffer *offered) {
    return proof_write(&editor->proof, &editor->draft.course, offered) ? news : EDITOR_STAYS;
}

static editor_news close_course(course_editor *editor) {
    activities_show_demo(editor->activities);
    return EDITOR_LISTS;
}

static editor_news delete_course(course_editor *editor) {
    if (!course_store_delete(courses_of(editor), editor->id))
        tell(editor, "The course cannot be deleted.");
    return close_course(editor);
}

static editor_news use_on_course(course_editor *editor, editor_tool tool, buffer *offered) {
    switch (tool) {
    case TOOL_TAKE_NAME: return take_name(editor);
    case TOOL_EDIT:
        return editor_is_flying(editor) ? stop_the_clock(editor) : begin_editing(editor);
    case TOOL_SCOUT: return scout_from_cursor(editor);
    case TOOL_TEST: return test(editor);
    case TOOL_RACE: return race(editor);
    case TOOL_RACE_AS_PAIR:
        activities_play_in_seats(editor->activities, &editor->draft.course, MAX_SEATS);
        return EDITOR_FLIES;
    case TOOL_CLOSE: return close_course(editor);
    case TOOL_COPY: return make_copy(editor, &editor->draft.course);
    case TOOL_DELETE_COURSE: return delete_course(editor);
    case TOOL_SHARE_LINK: return offer(editor, EDITOR_OFFERS_LINK, offered);
    case TOOL_SHARE_QR: return offer(editor, EDITOR_OFFERS_QR, offered);
    case TOOL_SHARE_FILE: return offer(editor, EDITOR_OFFERS_FILE, offered);
    case TOOL_SHARE_TEXT:
        challenge_write(offered, &editor->draft.course);
        return EDITOR_OFFERS_FILE;
    default: return EDITOR_STAYS;
    }
}

static editor_news use(course_editor *editor, editor_tool tool, bool was_carrying,
                       buffer *offered) {
    const challenge *course = &editor->draft.course;
    if (tool >= TOOL_CARRY && tool <= TOOL_LATER && editor->chosen == NO_THING) {
        tell(editor, "Bring the cursor to a thing first.");
        return EDITOR_STAYS;
    }
    if (tool > TOOL_CARRY && tool <= TOOL_LATER)
        work_on_chosen(editor, tool);
    switch (tool) {
    case TOOL_CARRY:
        choose(editor, editor->chosen);
        editor->hand = was_carrying ? HAND_FREE : HAND_CARRIES;
        break;
    case TOOL_NEXT: choose(editor, thing_after(course, editor->chosen)); break;
    case TOOL_UNDO:
    case TOOL_REDO: go_through_history(editor, tool == TOOL_UNDO); break;
    case TOOL_LOOK_LEFT: editor->stage.yaw -= HALF_TURN / 6; break;
    case TOOL_LOOK_RIGHT: editor->stage.yaw += HALF_TURN / 6; break;
    case TOOL_ZOOM: stage_zoom(&editor->stage, 1.6F, true); break;
    case TOOL_MORE_TIME:
    case TOOL_LESS_TIME: change_limit(editor, tool == TOOL_MORE_TIME ? 1 : -1); break;
    case TOOL_DROP_GATE: drop(editor, PATTERN_GATE); break;
    case TOOL_DROP_LOAD:
        drop(editor, course_ends_loaded(course) ? PATTERN_SET : PATTERN_CRATE);
        break;
    case TOOL_DROP_LANDING: drop(editor, PATTERN_LAND); break;
    default: return use_on_course(editor, tool, offered);
    }
    return EDITOR_STAYS;
}

bool editor_takes(const course_editor *editor, app_command command) {
    return (command.kind >= DO_NEW_COURSE && command.kind <= DO_MOVE_TO_LETTER) ||
           (command.kind == DO_RETRY && editor_is_flying(editor));
}

editor_news editor_obey(course_editor *editor, app_command command, buffer *offered) {
    const editor_stage *stage = &editor->stage;
    int32_t argument = command.argument;
    bool was_carrying = editor->hand == HAND_CARRIES;
    if (editor->has_to_follow)
        carry(editor);
    let_go(editor);
    switch (command.kind) {
    case DO_NEW_COURSE: return make_new(editor, (world_kind)argument);
    case DO_COPY_COURSE: return copy_listed(editor, argument);
    case DO_SELECT_COURSE:
        return select_course(editor, course_store_nth(courses_of(editor), argument));
    case DO_ADD_THING:
        add(editor, argument, (thing_site){stage->cursor, RING_HEIGHT, stage->yaw, false});
        return EDITOR_GOES_BACK;
    case DO_NUDGE_UP:
    case DO_NUDGE_DOWN: nudge(editor, argument, command.kind == DO_NUDGE_UP ? 1 : -1); break;
    case DO_NAME_COURSE:
        memcpy(editor->typed, editor->draft.course.name, sizeof editor->typed);
        editor->letter = 0;
        return EDITOR_ASKS_NAME;
    case DO_TYPE: type(editor, argument); break;
    case DO_MOVE_TO_LETTER: editor->letter = argument; break;
    case DO_RETRY: return editor->is_scouting ? scout_from_pad(editor) : test(editor);
    default: return use(editor, (editor_tool)argument, was_carrying, offered);
    }
    return EDITOR_STAYS;
}

// The hand.

bool editor_mark_of(const course_editor *editor, course_thing thing, vec3 *place) {
    if (!thing_place(&editor->draft.course, thing, place))
        return false;
    if (!thing_is_step(thing))
        place->y = relief_altitude(&editor->stage.game.modern.land, place->x, place->z);
    return true;
}

static void heed_cursor(course_editor *editor) {
    if (editor->hand == HAND_CARRIES || editor->hand == HAND_DRAGS)
        editor->has_to_follow = true;
    else
        choose_near_cursor(editor);
}

static course_thing thing_at(const course_editor *editor, const ui_canvas *ui, vec2 spot) {
    float reach = greater(ui->finger * 0.6F, 14);
    course_thing nearest = NO_THING;
    for (course_thing each = 0; each < FIRST_FEATURE + MAX_FEATURES; each++) {
        vec3 place;
        vec2 seen;
        if (!editor_mark_of(editor, each, &place) ||
            !stage_locate(&editor->stage, ui, place, &seen))
            continue;
        float distance = hypotf(seen.x - spot.x, seen.y - spot.y);
        nearest = distance < reach ? each : nearest;
        reach = lesser(distance, reach);
    }
    return nearest;
}

static void tap(course_editor *editor, const ui_canvas *ui, vec2 spot) {
    course_thing thing = editor->hand == HAND_CARRIES ? NO_THING : thing_at(editor, ui, spot);
    vec3 place;
    if (thing != NO_THING) {
        choose(editor, thing);
    } else if (stage_ground_at(&editor->stage, ui, spot, &place)) {
        stage_put_cursor(&editor->stage, place);
        heed_cursor(editor);
    }
}

// A drag that begins on the chosen thing takes it along, and any other slides the land.
void editor_point(course_editor *editor, const ui_canvas *ui, input_gesture gesture) {
    if (gesture.kind == GESTURE_WHEEL)
        stage_zoom(&editor->stage, exp2f(0.2F * (float)gesture.notches), false);
    if (gesture.kind == GESTURE_PINCH)
        stage_zoom(&editor->stage, 1 / gesture.spread, false);
    if (gesture.kind == (gesture.is_by_finger ? GESTURE_CLICK : GESTURE_RELEASE))
        tap(editor, ui, gesture.position);
    if (gesture.kind != GESTURE_DRAG)
        return;
    if (editor->hand == HAND_FREE) {
        bool is_on_it =
            editor->chosen != NO_THING && thing_at(editor, ui, gesture.origin) == editor->chosen;
        editor->hand = is_on_it ? HAND_DRAGS : HAND_PANS;
        if (is_on_it)
            choose(editor, editor->chosen);
    }
    flat way = stage_way_of(&editor->stage, ui, gesture.motion);
    stage_move_cursor(&editor->stage, flat_scale(way, editor->hand == HAND_PANS ? -1 : 1));
    heed_cursor(editor);
}

// From -1 to 1. The D-pad is bound to the same actions as the stick, but here it has other work.
static float push_of(const activity_services *services, action low, action high) {
    float push = 0;
    for (int i = 0; i < 2 * MAX_BOUND; i++) {
        control which = services->settings->bound[i % 2 ? high : low].controls[i / 2];
        if (which < CONTROL_PAD || which >= CONTROL_AXIS)
            push += controls_level(seat_controls(services), which) * (i % 2 ? 1.0F : -1.0F);
    }
    return clamp(push, -1, 1);
}

static float tilt_of(const control_state *controls, control low, control high) {
    return controls_level(controls, high) - controls_level(controls, low);
}

static void heed_held_controls(course_editor *editor, float seconds) {
    static const float PACE = 0.7F, SPIN = 1.8F, ZOOM = 1.5F; // in a second
    const activity_services *services = services_of(editor);
    const control_state *controls = seat_controls(services);
    editor_stage *stage = &editor->stage;
    flat push = {push_of(services, ACTION_LEFT, ACTION_RIGHT),
                 push_of(services, ACTION_NEAR, ACTION_AWAY)};
    stage->yaw += SPIN * seconds *
                  (tilt_of(controls, KEY_LETTER('Q'), KEY_LETTER('E')) +
                   tilt_of(controls, AXIS_LOW(PAD_RIGHT_X), AXIS_HIGH(PAD_RIGHT_X)));
    stage_zoom(
        stage,
        exp2f(ZOOM * seconds * tilt_of(controls, AXIS_LOW(PAD_RIGHT_Y), AXIS_HIGH(PAD_RIGHT_Y))),
        false);
    if (flat_length(push) == 0)
        return;
    stage_move_cursor(stage, flat_scale(push, PACE * stage->distance * seconds));
    heed_cursor(editor);
}

// A move is stored when it ends, and every second until then.
void editor_advance(course_editor *editor, uint32_t microseconds, bool has_hands) {
    float seconds = (float)microseconds / SECOND;
    if (has_hands && editor_is_flying(editor))
        heed_held_controls(editor, seconds);
    bool is_moving = editor->has_to_follow;
    if (is_moving)
        carry(editor);
    bool is_held = editor->hand == HAND_CARRIES || editor->activities->seat->input.mouse.is_down;
    if (editor->hand != HAND_FREE && !(has_hands && is_held))
        let_go(editor);
    editor->unsaved_for += editor->unsaved_for > 0 ? (int32_t)microseconds : 0;
    if (editor->unsaved_for > SECOND)
        store_draft(editor);
    if (!editor_is_flying(editor))
        return;
    stage_advance(&editor->stage, &editor->draft.course, seconds, is_moving);
    judge_trial(editor);
}

// The picture.

static void add_plan(render_scene *scene, const instant *shown, const void *context) {
    const course_editor *editor = context;
    simulation_status status = simulation_status_of(shown->now);
    vec3 place = vec_add(drop_place(&status), vec_sub(shown->ship.position, status.ship.position));
    place.y = status_altitude(&status, place);
    if (status.phase == LANDER_PHASE_FLY && !status.is_parked)
        describe_cursor(scene, place, 1);
    describe_plan(scene, &editor->draft.course, NO_THING);
}

static void add_plan_and_cursor(render_scene *scene, const instant *shown, const void *context) {
    const course_editor *editor = context;
    (void)shown;
    describe_cursor(scene, editor->stage.cursor, editor->stage.distance / 20);
    describe_plan(scene, &editor->draft.course, editor->chosen);
}

void editor_dress(const course_editor *editor, bool shows_stage, instant *shown,
                  picture_style *style) {
    if (shows_stage)
        *shown = instant_at(&editor->stage.game);
    if (shows_stage || editor_is_scouting(editor))
        style->extras = (picture_extras){shows_stage ? add_plan_and_cursor : add_plan, editor};
    style->has_camera = shows_stage;
}

void editor_free(course_editor *editor) {
    editor_save(editor);
    draft_free(&editor->draft);
    proof_free(&editor->proof);
}
