// The editor's menus, and the list of the player's courses and their friends'.
#include <ctype.h>

#include "app/screens/editor/editor_screens.h"

static menu_item *add_tool(menu *list, const char *label, const char *hint, editor_tool tool) {
    return add_item(list, label, hint, DO_EDIT, (int)tool);
}

static void add_name(const screen_context *context, menu *list) {
    const char *name = context->editor->draft.course.name;
    add_item(list, name[0] ? "Rename it" : "Name it", "In any language.", DO_NAME_COURSE, 0);
}

static void add_ways_to_share(const screen_context *context, menu *list) {
    unsigned abilities = context->editor->is_proven ? context->host->abilities : 0;
    if (abilities & APP_CAN_LINK) {
        add_tool(list, "Share a link", "Whoever opens it races the run that proved it.",
                 TOOL_SHARE_LINK);
        add_tool(list, "Show a QR code", "The same link, for a phone's camera.", TOOL_SHARE_QR);
    }
    if (abilities & APP_CAN_SAVE)
        add_tool(list, "Share a file", "The course and the run that proved it, to race.",
                 TOOL_SHARE_FILE);
}

static void describe_proof(const course_editor *editor, menu *list) {
    char time[VALUE_SIZE];
    challenge_write_value(time, MEASURE_TIME, editor->proof.time);
    if (editor->is_proven)
        SET_TEXT(list->body, editor->is_own ? "Proven in %s." : "Your friend flew it in %s.", time);
    else if (editor_has_old_proof(editor))
        SET_TEXT(list->body, "Changed since you proved it. Win again, or edit it and undo.");
    else if (editor->is_own && course_needs_two(&editor->draft.course))
        SET_TEXT(list->body, "A draft. Its bell takes two players, so win a test flight together.");
    else if (editor->is_own)
        SET_TEXT(list->body, "A draft. Win a test flight, and you can share it.");
}

static void draw_course_in_hand(const screen_context *context, const ui_canvas *ui, box area,
                                const game_view *hud) {
    if (context->editor->draft.count > 0)
        draw_course_aside(ui, area, &context->editor->draft.course, hud);
}

// The list.

// A course with a bell has a record only for two.
static const challenge_record *record_of(const screen_context *context, uint32_t identity) {
    const challenge_record *alone = records_find(&context->store->records.list, identity, false);
    return alone ? alone
                 : records_find(&context->store->records.list, identity_for_two(identity), false);
}

static void add_courses(const screen_context *context, menu *list, bool is_own) {
    const course_store *courses = &context->store->courses;
    int first = list->count;
    for (int i = 0; i < course_store_count(courses); i++) {
        const stored_course *entry = course_store_nth(courses, i);
        if (entry->is_own != is_own)
            continue;
        if (list->count == first)
            add_heading(list, is_own ? "Yours" : "From friends");
        const char *name = entry->name[0] ? entry->name : UNNAMED_COURSE;
        const challenge_record *record = record_of(context, entry->identity);
        menu_item *item =
            add_item(list, entry->identity ? name : "Unreadable", "", DO_SELECT_COURSE, i);
        if (record || !is_own)
            show_record(item, record);
        else
            SET_TEXT(item->value, "draft");
        if (record) // a name may be long, so there is no room for a remark
            challenge_write_value(item->value, record->measure, record->value);
        item->keeps_value_whole = true;
    }
}

static void build_courses(const screen_context *context, menu *list) {
    begin_menu(list, MENU_WITH_ASIDE, "Your courses");
    add_item(list, "New course", "Choose a world, take off, and drop gates as you fly.", DO_OPEN,
             SCREEN_WORLDS);
    add_item(list, "Copy a course", "Start from one of the game's own.", DO_OPEN, SCREEN_ORIGINALS);
    add_courses(context, list, true);
    add_courses(context, list, false);
    add_back(list);
}

static void draw_listed_course(const screen_context *context, const ui_canvas *ui, box area,
                               const game_view *hud) {
    app_command chosen = context->frame->anchor;
    challenge course;
    if (chosen.kind == DO_SELECT_COURSE) {
        const stored_course *entry = course_store_nth(&context->store->courses, chosen.argument);
        if (entry->identity == 0 ||
            !challenge_read(&course, entry->text.bytes, entry->text.size, &(lander_error){0}))
            return;
    } else if (chosen.kind == DO_COPY_COURSE) {
        builtin_load(&BUILTINS[chosen.argument], &course);
    } else if (chosen.kind == DO_NEW_COURSE) {
        draft_first_course(&course, (world_kind)chosen.argument);
        course.steps[0] = (challenge_step){STEP_GATE, 4 * TILE, 90 * TILE, .is_modern = true};
    } else {
        draw_course_aside(ui, area, NULL, hud);
        return;
    }
    draw_course_aside(ui, area, &course, hud);
}

const screen_type COURSES_SCREEN = {
    .build = build_courses, .draw_aside = draw_listed_course, .content = SHOWS_COURSES};

static void build_worlds(const screen_context *context, menu *list) {
    static const struct {
        world_kind world;
        const char *name, *hint;
    } CHOICES[] = {
        {WORLD_HARBOUR, "Harbour", "A level quay beside a basin. It is the easiest to begin with."},
        {WORLD_VOLCANO, "Volcano", "Dark cliffs, and a crater."},
        {WORLD_PASS, "Pass", "A valley among snow and firs."},
        {WORLD_GORGE, "Gorge", "A river that loops through red cliffs."},
        {WORLD_COAST, "Coast", "Islands, an arch and a stack."},
        {WORLD_SEA, "Sea", "Only the pad. Loads and spots need something to stand on."},
    };
    (void)context;
    begin_menu(list, MENU_WITH_ASIDE, "Choose a world");
    for (size_t i = 0; i < sizeof CHOICES / sizeof *CHOICES; i++)
        add_item(list, CHOICES[i].name, CHOICES[i].hint, DO_NEW_COURSE, (int)CHOICES[i].world);
    add_back(list);
}

const screen_type WORLDS_SCREEN = {
    .build = build_worlds, .draw_aside = draw_listed_course, .previews_rows = true};

static void build_originals(const screen_context *context, menu *list) {
    const course_summary *courses = context->activities->services.courses.builtins;
    begin_menu(list, MENU_WITH_ASIDE, "Copy a course");
    for (int i = BUILTIN_LESSONS; i < BUILTIN_1987; i++)
        add_item(list, courses[i].name, courses[i].about, DO_COPY_COURSE, i);
    add_back(list);
}

const screen_type ORIGINALS_SCREEN = {
    .build = build_originals, .draw_aside = draw_listed_course, .previews_rows = true};

void add_copy_of_course(const screen_context *context, menu *list) {
    const challenge *course = play_course(&context->activities->play);
    if (course && course->ship == SHIP_MODERN && context->host->abilities & APP_CAN_EDIT)
        add_item(list, "Edit a copy", "Make a course of your own from this one.", DO_COPY_COURSE,
                 COURSE_IN_PLAY);
}

// One course of the list.

static void build_course(const screen_context *context, menu *list) {
    const course_editor *editor = context->editor;
    begin_menu(list, MENU_WITH_ASIDE,
               editor->draft.count > 0 ? course_title(&editor->draft.course) : "Unreadable");
    if (editor->draft.count > 0) {
        describe_proof(editor, list);
        if (editor->is_proven || !editor->is_own)
            add_tool(list, "Race it", "For a medal and a record.", TOOL_RACE);
        if ((editor->is_proven || !editor->is_own) && can_two_play(context))
            add_tool(list, "Fly it with a friend", "On a split screen.", TOOL_RACE_AS_PAIR);
        if (editor->is_own)
            add_tool(list, "Edit it", "", TOOL_EDIT);
        add_tool(list, "Edit a copy", "This one stays as it is.", TOOL_COPY);
        add_ways_to_share(context, list);
    }
    add_item(list, "Delete it", "", DO_OPEN, SCREEN_DISCARDING);
    add_back(list);
}

const screen_type COURSE_SCREEN = {.build = build_course, .draw_aside = draw_course_in_hand};

static void build_discarding(const screen_context *context, menu *list) {
    begin_menu(list, MENU_MEDIUM, "Delete this course?");
    SET_TEXT(list->body,
             "%s\nIt cannot be brought back. Your flights of it stay under Games and scores.",
             context->editor->draft.course.name);
    add_item(list, "Keep it", "", DO_BACK, 0);
    add_tool(list, "Delete it", "", TOOL_DELETE_COURSE);
}

const screen_type DISCARDING_SCREEN = {.build = build_discarding};

// Over the stage.

static void build_editor_menu(const screen_context *context, menu *list) {
    const challenge *course = &context->editor->draft.course;
    begin_menu(list, MENU_NARROW, course_title(course));
    describe_proof(context->editor, list);
    add_item(list, "Go on editing", "", DO_BACK, 0);
    if (context->input->controls.is_pad_raw) {
        add_item(list, "Add a thing", "", DO_OPEN, SCREEN_ADDING);
        add_item(list, "Change this thing", "", DO_OPEN, SCREEN_THING);
        add_tool(list, "Undo", "", TOOL_UNDO);
    }
    add_tool(list, "Test flight", "From the pad, against the clock.", TOOL_TEST);
    add_tool(list, "Fly and drop", "Fly on from the cursor, and drop things as you go.",
             TOOL_SCOUT);
    add_name(context, list);
    menu_item *limit = add_tool(list, "Time limit", "", TOOL_MORE_TIME);
    limit->backward = use_tool(TOOL_LESS_TIME);
    write_duration(course->limit / HUNDREDTHS, limit->value, sizeof limit->value);
    add_ways_to_share(context, list);
    if (context->host->abilities & APP_CAN_SAVE)
        add_tool(list, "Save as text", "The course alone, as a file to edit by hand.",
                 TOOL_SHARE_TEXT);
    add_tool(list, "Close", "It is stored under Your courses.", TOOL_CLOSE);
    list->has_close_button = true;
}

const screen_type EDITOR_MENU_SCREEN = {.build = build_editor_menu, .ends_by_pause = true};

static void build_adding(const screen_context *context, menu *list) {
    (void)context;
    begin_menu(list, MENU_MEDIUM, "Add at the cursor");
    for (int i = 0; i < PATTERN_COUNT; i++)
        add_item(list, PATTERNS[i].name, PATTERNS[i].hint, DO_ADD_THING, i);
    add_back(list);
}

const screen_type ADDING_SCREEN = {.build = build_adding};

static void build_thing(const screen_context *context, menu *list) {
    const challenge *course = &context->editor->draft.course;
    course_thing thing = context->editor->chosen;
    thing_number numbers[FEATURE_NUMBERS];
    int count = thing == NO_THING ? 0 : thing_numbers(course, thing, numbers);
    begin_menu(list, MENU_AT_SIDE,
               thing == NO_THING ? "Nothing picked" : thing_name(course, thing));
    add_item(list, "Done", "", DO_BACK, 0);
    for (int i = 0; i < count; i++) {
        menu_item *item = add_item(list, numbers[i].name, "", DO_NUDGE_UP, i);
        item->label[0] = (char)toupper(item->label[0]);
        item->backward = (app_command){DO_NUDGE_DOWN, i};
        SET_TEXT(item->value, "%.4g", (double)*numbers[i].value / numbers[i].unit);
    }
    if (thing != NO_THING) {
        menu_item *order = add_tool(list, "Order",
                                    thing_is_step(thing) ? "Steps are flown in their order."
                                                         : "A later shaping goes over an earlier.",
                                    TOOL_LATER);
        order->backward = use_tool(TOOL_EARLIER);
        SET_TEXT(order->value, "%d", (int)thing % FIRST_FEATURE + 1);
        add_tool(list, "Delete", "", TOOL_DELETE);
    }
    add_tool(list, "Next thing", "", TOOL_NEXT);
}

const screen_type THING_SCREEN = {.build = build_thing};

// Over a flight.

screen_id trial_screen_for(const screen_context *context, screen_id id) {
    if (!editor_is_flying(context->editor))
        return id;
    return id == SCREEN_PAUSE ? SCREEN_TRIAL : id == SCREEN_RESULT ? SCREEN_TRIAL_END : id;
}

static app_command answer_trial_menu(const screen_context *context, input_gesture gesture) {
    if (gesture.kind == GESTURE_PRESS && gesture.pressed == CONTROL_PAD + PAD_BACK)
        return use_tool(TOOL_EDIT);
    if (gesture.kind == GESTURE_PRESS && gesture.pressed == KEY_TAB)
        return use_tool(TOOL_EDIT);
    return action_pressed(context, gesture) == ACTION_RETRY ? (app_command){DO_RETRY, 0} : NOTHING;
}

static void build_trial(const screen_context *context, menu *list) {
    (void)context;
    begin_menu(list, MENU_NARROW, "Paused");
    add_item(list, "Resume", "", DO_BACK, 0);
    add_tool(list, "Edit", "Stop the clock, and move round freely.", TOOL_EDIT);
    add_tool(list, "Test flight", "From the pad, against the clock.", TOOL_TEST);
    add_settings(list);
    add_help(list);
    add_tool(list, "Close", "The course is stored under Your courses.", TOOL_CLOSE);
}

const screen_type TRIAL_SCREEN = {
    .build = build_trial, .answer = answer_trial_menu, .ends_by_pause = true};

static void describe_trial(const screen_context *context, menu *list) {
    const course_editor *editor = context->editor;
    const game_timeline *flown = &context->activities->play.session.timeline;
    const challenge_progress *progress = simulation_status_of(&flown->now).progress;
    char time[VALUE_SIZE];
    char best[VALUE_SIZE];
    challenge_write_value(time, MEASURE_TIME, progress->time);
    challenge_write_value(best, MEASURE_TIME, editor->proof.time);
    if (progress->outcome != OUTCOME_WON)
        SET_TEXT(list->body, progress->outcome == OUTCOME_TOO_HIGH
                                 ? "You were above the ceiling for too long."
                                 : "The time ran out. The editor's menu can give you more.");
    else if (editor->is_new_proof)
        SET_TEXT(list->body, "Proven in %s. That is the ace medal, and this run is the ghost.",
                 time);
    else if (run_is_fair(flown->replay.terms))
        SET_TEXT(list->body, "Done in %s. Your run of %s is still the ghost.", time, best);
    else
        SET_TEXT(list->body, "Done in %s, but a run that was rewound proves nothing.", time);
}

static void build_trial_end(const screen_context *context, menu *list) {
    begin_menu(list, MENU_WITH_ASIDE, course_title(&context->editor->draft.course));
    describe_trial(context, list);
    if (context->editor->is_proven)
        add_name(context, list);
    add_ways_to_share(context, list);
    add_retry(context, list);
    add_tool(list, "Edit", "A change to what is flown must be proven again.", TOOL_EDIT);
    add_tool(list, "Close", "It is stored under Your courses.", TOOL_CLOSE);
    list->has_close_button = true;
}

const screen_type TRIAL_END_SCREEN = {.build = build_trial_end,
                                      .draw_aside = draw_course_in_hand,
                                      .answer = answer_trial_menu,
                                      .back = {DO_EDIT, TOOL_EDIT},
                                      .comes_unasked = true};
