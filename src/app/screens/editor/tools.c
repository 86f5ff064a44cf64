// The editor's buttons, over its stage and over its flights. Each is also a key and a pad's button,
// which it names.
#include <string.h>

#include "app/hud/gauges.h"
#include "app/screens/editor/editor_screens.h"

#define PAD(button) (CONTROL_PAD + PAD_##button)
#define TOOL(name)                                                                                 \
    { DO_EDIT, TOOL_##name }

enum { KEY_DELETE = 76 };

static const float EDGE = 4, GAP = 2, WIDEST = 50, LEAST_HEIGHT = 24, LINE = 13, ICON = 4;
static const ink INK_CHOSEN = 0xFF78E6FF;

typedef struct {
    const char *label, *icon;
    app_command command;
    control key, pad;
} tool_button;

// The view's keys and stick are held, so the editor reads those itself.
static const tool_button GENERAL[] = {
    {"Menu", "0181 0484 0787", {DO_OPEN, SCREEN_EDITOR_MENU}, KEY_ESCAPE, PAD(START)},
    {"Add", "0484 4048", {DO_OPEN, SCREEN_ADDING}, KEY_ENTER, PAD(NORTH)},
    {"Undo", "300336 0363857828", TOOL(UNDO), KEY_LETTER('Z'), PAD(EAST)},
    {"Redo", "508356 8323051868", TOOL(REDO), KEY_LETTER('Y'), AXIS_HIGH(PAD_LEFT_TRIGGER)},
    {"Left", "511457", TOOL(LOOK_LEFT), KEY_LETTER('Q'), CONTROL_NONE},
    {"Right", "317437", TOOL(LOOK_RIGHT), KEY_LETTER('E'), CONTROL_NONE},
    {"Zoom", "33o3 5588", TOOL(ZOOM), KEY_LETTER('X'), CONTROL_NONE},
    {"Fly on", "0840884608", TOOL(SCOUT), KEY_LETTER('L'), PAD(LEFT_STICK)},
    {"Test", "1810 108214", TOOL(TEST), KEY_TAB, PAD(BACK)},
};

static const tool_button FOR_THING[] = {
    {"Move", "0484 4048 314051 374857 130415 738475", TOOL(CARRY), KEY_SPACE, PAD(SOUTH)},
    {"Up", "4840 134073", TOOL(RAISE), KEY_LETTER('R'), PAD(UP)},
    {"Down", "4048 154875", TOOL(LOWER), KEY_LETTER('F'), PAD(DOWN)},
    {"Turn", "7748170411407183 808353", TOOL(TURN), KEY_LETTER('T'), PAD(LEFT_SHOULDER)},
    {"Grow", "0880 408084 040848", TOOL(GROW), KEY_LETTER('G'), PAD(RIGHT)},
    {"Shrink", "8053 505383 0835 053538", TOOL(SHRINK), KEY_LETTER('H'), PAD(LEFT)},
    {"Delete", "0181 3050 12286872", TOOL(DELETE), KEY_DELETE, AXIS_HIGH(PAD_RIGHT_TRIGGER)},
    {"More", "0282 2123 0686 6567", {DO_OPEN, SCREEN_THING}, KEY_LETTER('I'), PAD(WEST)},
};

static const tool_button UNSEEN[] = {
    {"", "", TOOL(NEXT), KEY_LETTER('N'), PAD(RIGHT_SHOULDER)},
    {"", "", TOOL(DELETE), KEY_BACKSPACE, CONTROL_NONE},
};

// A test flight has only the last.
static const tool_button IN_FLIGHT[] = {
    {"Gate", "44o4", TOOL(DROP_GATE), KEY_1, PAD(NORTH)},
    {"Crate", "1171771711 1177", TOOL(DROP_LOAD), KEY_1 + 1, PAD(RIGHT_SHOULDER)},
    {"Land", "1018 7078 1474", TOOL(DROP_LANDING), KEY_1 + 2, PAD(LEFT_STICK)},
    {"Edit", "0805608237 0837", TOOL(EDIT), KEY_TAB, PAD(BACK)},
};

#define COUNT_OF(buttons) ((int)(sizeof(buttons) / sizeof *(buttons)))

typedef struct {
    const tool_button *buttons;
    int count;
    box area;
    int lines;
} button_row;

// Upright, a long row takes two lines.
static button_row row_of(const ui_canvas *ui, const tool_button *buttons, int count, float room) {
    float width = lesser(room, WIDEST * (float)count);
    int lines = 1 + (count > COUNT_OF(IN_FLIGHT) && ui_is_upright(ui));
    return (button_row){buttons,
                        count,
                        {(ui->width - width) / 2, EDGE, width,
                         (greater(ui->finger, LEAST_HEIGHT) + GAP) * (float)lines - GAP},
                        lines};
}

static button_row general_row(const ui_canvas *ui) {
    return row_of(ui, GENERAL, COUNT_OF(GENERAL), ui->width - EDGE);
}

static button_row thing_row(const screen_context *context, const ui_canvas *ui) {
    button_row row = row_of(ui, FOR_THING, COUNT_OF(FOR_THING), ui->width - EDGE);
    row.area.y = ui->height - EDGE - row.area.height;
    row.count = context->editor->chosen == NO_THING ? 0 : row.count;
    return row;
}

// Between the thumbs, if there are any and there is room. Otherwise the drops go where the gauges
// would be, and leave the ground under the ship in view. A thumb has Gate among its own buttons.
static button_row flight_row(const screen_context *context, const ui_canvas *ui) {
    int count = context->editor->is_scouting ? COUNT_OF(IN_FLIGHT) - (ui->finger > 0) : 1;
    float between =
        ui->finger > 0 ? ui->width - 2 * touch_area(ui, context->words.buttons).x : ui->width;
    bool fits = between >= ui->finger * (float)count;
    button_row row = row_of(ui, IN_FLIGHT + COUNT_OF(IN_FLIGHT) - count, count,
                            fits         ? between
                            : count == 1 ? ui->finger
                                         : ui->width - EDGE);
    if (count == 1 || (fits && ui->finger > 0))
        row.area.y = ui->height - row.area.height - EDGE;
    return row;
}

static box place_in(button_row row, int index) {
    int above = row.count / row.lines; // how many the first line has
    bool is_below = index >= above;
    float width = row.area.width / (float)(is_below ? row.count - above : above);
    float pitch = (row.area.height + GAP) / (float)row.lines;
    return (box){row.area.x + width * (float)(is_below ? index - above : index),
                 row.area.y + (is_below ? pitch : 0), width, pitch - GAP};
}

static app_command answer_row(button_row row, input_gesture gesture) {
    for (int i = 0; i < row.count; i++) {
        const tool_button *button = &row.buttons[i];
        bool is_held = button->pad == CONTROL_NONE && button->command.kind == DO_EDIT &&
                       (button->command.argument == TOOL_LOOK_LEFT ||
                        button->command.argument == TOOL_LOOK_RIGHT);
        if (gesture.kind == GESTURE_PRESS
                ? !is_held && (gesture.pressed == button->key || gesture.pressed == button->pad)
                : gesture.kind == GESTURE_CLICK && box_holds(place_in(row, i), gesture.position))
            return button->command;
    }
    return NOTHING;
}

static const char *label_of(const course_editor *editor, const tool_button *button) {
    editor_tool tool =
        button->command.kind == DO_EDIT ? (editor_tool)button->command.argument : TOOL_NONE;
    if (tool == TOOL_DROP_LOAD && course_ends_loaded(&editor->draft.course))
        return "Set down";
    if (tool == TOOL_TEST && course_steps_made(&editor->draft.course) == 0)
        return "Fly";
    return tool == TOOL_CARRY && editor->hand == HAND_CARRIES ? "Put" : button->label;
}

static void write_control(const screen_context *context, const tool_button *button,
                          char out[MENU_LABEL_SIZE]) {
    device_kind device = wording_device(&context->words);
    control which = device == DEVICE_PAD ? button->pad : button->key;
    char name[CONTROL_NAME_SIZE];
    char pattern[CONTROL_NAME_SIZE + 2];
    out[0] = '\0';
    if (device == DEVICE_TOUCH || which == CONTROL_NONE)
        return;
    control_name(which, name);
    SET_TEXT(pattern, "{%s}", name);
    wording_fill(&context->words, pattern, out, MENU_LABEL_SIZE);
}

static void draw_row(const screen_context *context, const ui_canvas *ui, button_row row) {
    for (int i = 0; i < row.count; i++) {
        box area = place_in(row, i);
        vec2 middle = box_middle(area);
        char name[MENU_LABEL_SIZE];
        write_control(context, &row.buttons[i], name);
        paint_box(ui, (box){area.x + GAP / 2, area.y, area.width - GAP, area.height}, HUD_CORNER,
                  INK_PANEL);
        // Under a finger the icon is over the label. Otherwise it is beside the label and the key.
        bool is_tall = !name[0] && area.height > LEAST_HEIGHT;
        vec2 icon =
            is_tall ? (vec2){middle.x, middle.y - 6} : (vec2){area.x + 2 * ICON + GAP, middle.y};
        paint_icon(ui, icon, is_tall ? 1.3F * ICON : ICON, row.buttons[i].icon, INK_CHOSEN);
        float indent = is_tall ? 0 : 3 * ICON;
        middle.x += indent / 2;
        area.width -= indent;
        text_draw(ui,
                  (vec2){middle.x, middle.y + (is_tall   ? 9
                                               : name[0] ? -4.5F
                                                         : 0)},
                  label_of(context->editor, &row.buttons[i]),
                  (lettering){TEXT_SMALL, INK_TEXT, ALIGN_MIDDLE, area.width - 2 * GAP});
        text_draw(ui, (vec2){middle.x, middle.y + 5.5F}, name,
                  (lettering){5, INK_ACCENT, ALIGN_MIDDLE, area.width - 2 * GAP});
    }
}

// Returns the top of its plate.
static float draw_advice(const screen_context *context, const ui_canvas *ui, const char *pattern,
                         float foot) {
    char text[MENU_BODY_SIZE];
    wording_fill(&context->words, pattern, text, sizeof text);
    banner advice = {"", text, BANNER_WIDTH, false};
    box plate = banner_lay_out(ui, &advice, foot);
    banner_draw(ui, &advice, plate);
    return plate.y;
}

// In flight.

app_command trial_answer(const screen_context *context, input_gesture gesture) {
    if (!editor_is_flying(context->editor) ||
        (gesture.kind == GESTURE_CLICK && context->layout.finger == 0))
        return NOTHING;
    if (context->editor->is_scouting && gesture.kind == GESTURE_PRESS &&
        gesture.pressed == KEY_LETTER('Z'))
        return use_tool(TOOL_UNDO);
    if (gesture.kind == GESTURE_PRESS && gesture.pressed == CONTROL_TOUCH + ACTION_FOR_GATE)
        return use_tool(TOOL_DROP_GATE);
    return answer_row(flight_row(context, &context->layout), gesture);
}

box trial_draw(const screen_context *context, const ui_canvas *ui, box room) {
    const course_editor *editor = context->editor;
    if (!editor_is_flying(editor))
        return room;
    button_row row = flight_row(context, ui);
    int count = (int)course_steps_made(&editor->draft.course);
    char tally[MENU_LABEL_SIZE];
    draw_row(context, ui, row);
    bool is_at_top = row.area.y == EDGE;
    room.height = is_at_top ? room.height : lesser(room.height, row.area.y - BANNER_GAP);
    if (!editor->is_scouting)
        return room;
    SET_TEXT(tally, "No steps yet");
    if (count > 0)
        SET_TEXT(tally, "Step %d: %s", count, thing_name(&editor->draft.course, count - 1));
    draw_tag(ui, (vec2){ui->width / 2, LINE + (is_at_top ? row.area.height : 0)}, tally, INK_TEXT);
    if (prompts_hang(ui))
        room.height = BELOW_BUTTONS + NOTICE_HEIGHT;
    if (count == 0)
        room.height =
            draw_advice(context, ui, "Push {forward} to lift off, and drop things as you fly.",
                        room.height) -
            BANNER_GAP;
    return room;
}

// With the clock stopped.

// A pad of unknown layout has only the menus' two buttons, and the menu leads to the rest.
static app_command answer_raw(const screen_context *context, control pressed) {
    navigation way = navigation_of(context->settings, pressed);
    if (way == NAV_CHOOSE)
        return use_tool(TOOL_CARRY);
    return way == NAV_BACK ? GENERAL[0].command : NOTHING;
}

static app_command answer_editing(const screen_context *context, input_gesture gesture) {
    const ui_canvas *ui = &context->layout;
    const button_row rows[] = {general_row(ui),
                               gesture.kind == GESTURE_PRESS
                                   ? row_of(ui, FOR_THING, COUNT_OF(FOR_THING), 0)
                                   : thing_row(context, ui),
                               {UNSEEN, COUNT_OF(UNSEEN), {0, 0, 0, 0}, 1}};
    if (gesture.kind == GESTURE_PRESS && control_is_raw(gesture.pressed))
        return answer_raw(context, gesture.pressed);
    for (int i = 0; i < COUNT_OF(rows); i++) {
        app_command command = answer_row(rows[i], gesture);
        bool is_on_row = gesture.kind != GESTURE_PRESS && gesture.kind != GESTURE_WHEEL &&
                         gesture.kind != GESTURE_PINCH && rows[i].count > 0 &&
                         box_holds(rows[i].area, gesture.origin);
        if (command.kind != DO_NOTHING || is_on_row)
            return command;
    }
    return gesture.kind == GESTURE_PRESS ? NOTHING : (app_command){DO_POINT, 0};
}

// Steps bear their numbers, and solids and shapings a dot to take them by.
static void draw_marks(const course_editor *editor, const ui_canvas *ui) {
    enum { MOST_MARKS = 40 };
    int count = 0;
    for (course_thing each = 0; each < FIRST_FEATURE + MAX_FEATURES; each++) {
        bool is_chosen = each == editor->chosen;
        vec3 place;
        vec2 spot;
        char number[VALUE_SIZE];
        if (!editor_mark_of(editor, each, &place) ||
            flat_length(flat_between(place, editor->stage.cursor)) >
                2.5F * editor->stage.distance ||
            !stage_locate(&editor->stage, ui, place, &spot) ||
            !box_holds((box){0, 0, ui->width, ui->height}, spot) ||
            (++count > MOST_MARKS && !is_chosen))
            continue;
        SET_TEXT(number, "%d", (int)each + 1);
        paint_disc(ui, spot, thing_is_step(each) ? 6.5F : 4, INK_PANEL);
        if (thing_is_step(each))
            text_draw(ui, spot, number, (lettering){TEXT_SMALL, INK_TEXT, ALIGN_MIDDLE, 12});
        else
            paint_disc(ui, spot, 2.2F, INK_TEXT);
        if (is_chosen)
            draw_bracket(ui, spot, 11, INK_CHOSEN);
    }
}

static void write_chosen(const course_editor *editor, char *out, size_t capacity) {
    const challenge *course = &editor->draft.course;
    thing_number numbers[FEATURE_NUMBERS];
    int count = thing_numbers(course, editor->chosen, numbers);
    utf8_print(out, capacity, "%s", thing_name(course, editor->chosen));
    for (int i = 0; i < count; i++) {
        size_t size = strlen(out);
        utf8_print(out + size, capacity - size, ", %s %.4g", numbers[i].name,
                   (double)*numbers[i].value / numbers[i].unit);
    }
}

static const char *standing_of(const course_editor *editor) {
    if (editor->is_proven)
        return "Proven: share it from the menu";
    if (editor_has_old_proof(editor))
        return "Changed: prove it again, or undo";
    return course_needs_two(&editor->draft.course) ? "A bell takes two players to prove"
                                                   : "Win a test flight to prove it";
}

static box draw_editing(const screen_context *context, const ui_canvas *ui, const game_view *hud) {
    const course_editor *editor = context->editor;
    button_row general = general_row(ui);
    button_row for_thing = thing_row(context, ui);
    float foot = for_thing.area.y - BANNER_GAP;
    char text[MENU_TEXT_SIZE];
    (void)hud;
    draw_marks(editor, ui);
    draw_row(context, ui, general);
    draw_row(context, ui, for_thing);
    draw_tag(ui, (vec2){ui->width / 2, general.area.y + general.area.height + LINE * 0.75F},
             standing_of(editor), editor->is_proven ? INK_GOOD : INK_QUIET);
    if (editor->chosen != NO_THING) {
        write_chosen(editor, text, sizeof text);
        draw_tag(ui, (vec2){ui->width / 2, foot - LINE / 2}, text, INK_CHOSEN);
        return (box){0, 0, BANNER_WIDTH, foot - LINE - BANNER_GAP};
    }
    foot = draw_advice(
        context, ui,
        by_device(
            context,
            "Drag the land, or hold {W} {A} {S} {D}. Click a thing, or press {N}, to pick it.",
            "The sticks move the cursor and the view. {Pad RB} picks the next thing.",
            "Drag the land, or pinch to zoom. Tap a thing to pick it, and then drag it."),
        ui->height - EDGE);
    return (box){0, 0, BANNER_WIDTH, foot - BANNER_GAP};
}

static void describe_editing(const screen_context *context, char *out, size_t capacity) {
    char chosen[MENU_TEXT_SIZE] = "";
    if (context->editor->chosen != NO_THING)
        write_chosen(context->editor, chosen, sizeof chosen);
    utf8_print(out, capacity, "editing%s%s", chosen[0] ? ": " : "", chosen);
}

const screen_type EDITING_SCREEN = {.draw = draw_editing,
                                    .describe = describe_editing,
                                    .answer = answer_editing,
                                    .takes_pinch = true};
