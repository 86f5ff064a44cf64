// Naming a course. Text comes from the platform, in any language. A pad, or a screen with no
// keyboard of its own, has a grid of plain letters.
#include <string.h>

#include "app/screens/editor/editor_screens.h"

enum { COLUMNS = 8, ROWS = 5, CELLS = COLUMNS * ROWS, CELL_ERASE = CELLS - 2, CELL_DONE };

static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyz0123456789- ";

static const float MARGIN = 6, HEAD = 62;

// Beside the system's own keyboard, all that is left of the grid is Done.
static int first_cell(const screen_context *context) {
    bool has_keyboard = context->host->abilities & APP_SHOWS_KEYBOARD &&
                        wording_device(&context->words) == DEVICE_TOUCH;
    return has_keyboard ? CELL_DONE : 0;
}

// On a touch screen it keeps to the top, clear of that keyboard.
static box grid_of(const screen_context *context, const ui_canvas *ui) {
    float width = lesser(ui->width - 2 * MARGIN, COLUMNS * 42);
    float height = lesser(ui->height - HEAD - 2 * MARGIN,
                          (first_cell(context) > 0 ? 1 : ROWS) * greater(ui->finger, 26));
    return (box){(ui->width - width) / 2,
                 ui->finger > 0 ? HEAD + MARGIN : (ui->height - height + HEAD) / 2, width, height};
}

static box cell_of(const screen_context *context, const ui_canvas *ui, int cell) {
    box grid = grid_of(context, ui);
    if (first_cell(context) > 0)
        return grid;
    int row = cell / COLUMNS;
    return (box){grid.x + grid.width * (float)(cell % COLUMNS) / COLUMNS,
                 grid.y + grid.height * (float)row / ROWS, grid.width / COLUMNS,
                 grid.height / ROWS};
}

// A name begins with a capital.
static char letter_of(const course_editor *editor, int cell) {
    return (char)(editor->typed[0] == '\0' && cell <= 'z' - 'a' ? 'A' + cell : LETTERS[cell]);
}

static app_command press_cell(const course_editor *editor, int cell) {
    if (cell == CELL_DONE)
        return use_tool(TOOL_TAKE_NAME);
    return (app_command){DO_TYPE, cell == CELL_ERASE ? TEXT_ERASE : letter_of(editor, cell)};
}

static app_command answer_pad(const screen_context *context, control pressed) {
    static const int STRIDES[NAV_COUNT] = {
        [NAV_UP] = -COLUMNS, [NAV_DOWN] = COLUMNS, [NAV_LEFT] = -1, [NAV_RIGHT] = 1};
    const course_editor *editor = context->editor;
    navigation way = navigation_of(context->settings, pressed);
    if (pressed == CONTROL_PAD + PAD_START || pressed == CONTROL_PAD + PAD_WEST)
        return press_cell(editor, pressed == CONTROL_PAD + PAD_START ? CELL_DONE : CELL_ERASE);
    if (way == NAV_CHOOSE)
        return press_cell(editor, editor->letter);
    if (way == NAV_BACK)
        return (app_command){DO_BACK, 0};
    return (app_command){DO_MOVE_TO_LETTER, (editor->letter + STRIDES[way] + CELLS) % CELLS};
}

// Keys are for typing, so none of them does what it is bound to.
static app_command answer_naming(const screen_context *context, input_gesture gesture) {
    for (int cell = first_cell(context); cell < CELLS && gesture.kind == GESTURE_CLICK; cell++)
        if (box_holds(cell_of(context, &context->layout, cell), gesture.position))
            return press_cell(context->editor, cell);
    if (gesture.kind != GESTURE_PRESS)
        return NOTHING;
    if (control_device(gesture.pressed) == DEVICE_PAD)
        return answer_pad(context, gesture.pressed);
    switch (gesture.pressed) {
    case KEY_ENTER:
    case KEY_PAD_ENTER: return use_tool(TOOL_TAKE_NAME);
    case KEY_BACKSPACE: return (app_command){DO_TYPE, TEXT_ERASE};
    case KEY_ESCAPE: return (app_command){DO_BACK, 0};
    default: return use_tool(TOOL_NONE);
    }
}

static void draw_cell(const screen_context *context, const ui_canvas *ui, int cell) {
    static const char *const WORDS[] = {"Space", "Erase", "Done"};
    bool is_lit = cell == context->editor->letter && wording_device(&context->words) == DEVICE_PAD;
    bool is_word = cell >= CELL_ERASE - 1;
    char letter[] = {is_word ? '\0' : letter_of(context->editor, cell), '\0'};
    box area = cell_of(context, ui, cell);
    paint_box(ui, (box){area.x + 1, area.y + 1, area.width - 2, area.height - 2}, 4,
              is_lit ? INK_ACCENT : INK_NOTICE);
    text_draw(ui, box_middle(area), is_word ? WORDS[cell - (CELL_ERASE - 1)] : letter,
              (lettering){is_word ? TEXT_SMALL : TEXT_NORMAL, is_lit ? INK_ON_ACCENT : INK_TEXT,
                          ALIGN_MIDDLE, area.width - 4});
}

static box draw_naming(const screen_context *context, const ui_canvas *ui, const game_view *hud) {
    box grid = grid_of(context, ui);
    box panel = {grid.x - MARGIN, grid.y - HEAD, grid.width + 2 * MARGIN,
                 grid.height + HEAD + MARGIN};
    char text[MENU_TEXT_SIZE];
    (void)hud;
    paint_box(ui, panel, 8, INK_PANEL);
    wording_fill(&context->words,
                 by_device(context, "Type a name. Enter keeps it, and Escape goes back.",
                           "Spell a name. {Pad X} erases, and {Pad Start} keeps it.",
                           "Type a name, and tap Done."),
                 text, sizeof text);
    text_draw(ui, (vec2){ui->width / 2, panel.y + 14}, text,
              (lettering){TEXT_SMALL, INK_QUIET, ALIGN_MIDDLE, grid.width});
    SET_TEXT(text, "%s|", context->editor->typed);
    text_draw(ui, (vec2){ui->width / 2, panel.y + 40}, text,
              (lettering){TEXT_LARGE, INK_ACCENT, ALIGN_MIDDLE, grid.width});
    for (int cell = first_cell(context); cell < CELLS; cell++)
        draw_cell(context, ui, cell);
    return (box){0, 0, ui->width, ui->height - BANNER_GAP};
}

static void describe_naming(const screen_context *context, char *out, size_t capacity) {
    utf8_print(out, capacity, "Name: %s", context->editor->typed);
}

const screen_type NAMING_SCREEN = {
    .draw = draw_naming, .describe = describe_naming, .answer = answer_naming, .takes_text = true};
