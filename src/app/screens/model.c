// A model that the player has opened, to be turned until it faces the way that it flies.
#include "app/screens/items.h"
#include "formats/shape_names.h"
#include "render/showcase.h"

static void add_turn(menu *list, const char *label, const char *hint, quarter_turn backward,
                     quarter_turn forward) {
    menu_item *item = add_item(list, label, hint, DO_TURN_MODEL, (int)forward);
    item->backward = (app_command){DO_TURN_MODEL, (int32_t)backward};
    SET_TEXT(item->value, "a quarter");
}

// A save state can bring this screen back where there is no model.
static void build_model(const screen_context *context, menu *list) {
    const shape_store *shapes = &context->store->shapes;
    begin_menu(list, MENU_AT_SIDE, "Model");
    add_item(list, "Done", "Settings can turn it again.", DO_BACK, 0);
    if (!shapes->has_model)
        return;
    SET_TEXT(list->body, "%s is the %s.", shapes->opened->name,
             shape_name(pack_single_shape(shapes->pack)));
    add_turn(list, "Turn", "Until its nose points ahead.", TURN_LEFT, TURN_RIGHT);
    add_turn(list, "Tip", "Until it lies level.", TIP_UP, TIP_DOWN);
    add_turn(list, "Roll", "Until its top is up.", ROLL_LEFT, ROLL_RIGHT);
}

static vec2 spot_of(const ui_canvas *ui, point way, float reach) {
    lander_spot spot =
        showcase_locate(ui->canvas.width, ui->canvas.height, point_times(way, reach));
    return (vec2){spot.x / ui->unit, spot.y / ui->unit};
}

// An arrow that leads out from the model, with its name over its head.
static void draw_way(const ui_canvas *ui, point way, const char *name, ink colour) {
    static const float START = 0.8F, END = 1.2F, HEAD = 6, LABEL_HEIGHT = 15, LABEL_RISE = 19;
    vec2 start = spot_of(ui, way, START);
    vec2 end = spot_of(ui, way, END);
    float length = hypotf(end.x - start.x, end.y - start.y);
    vec2 along = {(end.x - start.x) / length, (end.y - start.y) / length};
    for (int pass = 0; pass < 2; pass++) { // an outline, and then the colour
        for (int side = -1; side <= 1; side++) {
            vec2 barb = {end.x - HEAD * (along.x + along.y * (float)side),
                         end.y - HEAD * (along.y - along.x * (float)side)};
            paint_line(ui, side == 0 ? start : barb, end, pass == 0 ? 5 : 2.5F,
                       pass == 0 ? INK_ON_ACCENT : colour);
        }
    }
    float width = text_width(ui, name, TEXT_NORMAL) + 12;
    vec2 middle = {fminf(end.x, ui->width - width / 2), end.y - LABEL_RISE};
    paint_box(ui, (box){middle.x - width / 2, middle.y - LABEL_HEIGHT / 2, width, LABEL_HEIGHT}, 4,
              INK_PANEL);
    text_draw(ui, middle, name, (lettering){TEXT_NORMAL, colour, ALIGN_MIDDLE, 0});
}

static void draw_ways(const screen_context *context, const ui_canvas *ui) {
    if (!context->store->shapes.has_model)
        return;
    draw_way(ui, (point){1, 0, 0}, "AHEAD", INK_ACCENT);
    draw_way(ui, (point){0, -1, 0}, "UP", INK_GOOD);
}

const screen_type MODEL_SCREEN = {
    .build = build_model, .draw_page = draw_ways, .shows_model = true};
