#include "app/hud/widgets.h"

#include <stdio.h>

#include "pilot/hazards.h"
#include "render/describe/course.h"

// The small parts that all the gauges are made of.

enum { MOST_SEGMENTS = 20 };

static const ink SHADOW = 0xA0080A1C;
static const float TAG_SIZE = 7;

static const struct {
    const char *title;
    ink colour;
} MEDAL_LOOKS[] = {
    [MEDAL_NONE] = {"No medal", 0x48A9B0D0}, [MEDAL_BRONZE] = {"Bronze", 0xFFD98A4E},
    [MEDAL_SILVER] = {"Silver", 0xFFD5DCEA}, [MEDAL_GOLD] = {"Gold", 0xFFFFD23C},
    [MEDAL_ACE] = {"Ace", 0xFF7FE6FF},
};

void draw_plate(const ui_canvas *ui, box area, float opacity) {
    paint_box(ui, area, HUD_CORNER,
              ink_faded(INK_PANEL, 0.88F * opacity * ui_plate_opacity(ui, area)));
}

void draw_label(const ui_canvas *ui, vec2 middle, const char *text, float size, ink colour) {
    float reach = text_width(ui, text, size) / 2 + 2;
    float rim = greater(size / 16, 1 / ui->unit);
    ink shadow = ink_faded(SHADOW, (float)(colour >> 24) / UINT8_MAX);
    middle.x = clamp(middle.x, reach, ui->width - reach);
    middle.y = clamp(middle.y, size, ui->height - size - 2);
    bool is_fine = size <= TEXT_SMALL; // too thin for a rim to set it off
    if (is_fine)
        draw_plate(ui, (box){middle.x - reach - 1, middle.y - size, 2 * reach + 2, 2 * size},
                   (float)(colour >> 24) / UINT8_MAX);
    for (int corner = 0; corner < 4 && !is_fine; corner++)
        text_draw(
            ui, (vec2){middle.x + (corner & 1 ? rim : -rim), middle.y + (corner & 2 ? rim : -rim)},
            text, (lettering){size, shadow, ALIGN_MIDDLE, 0});
    text_draw(ui, middle, text, (lettering){size, colour, ALIGN_MIDDLE, 0});
}

void draw_tag(const ui_canvas *ui, vec2 middle, const char *text, ink colour) {
    float reach = text_width(ui, text, TAG_SIZE) / 2 + 5;
    middle.x = clamp(middle.x, reach, ui->width - reach);
    middle.y = clamp(middle.y, TAG_SIZE, ui->height - TAG_SIZE);
    draw_plate(ui, (box){middle.x - reach, middle.y - TAG_SIZE, 2 * reach, 2 * TAG_SIZE}, 1);
    text_draw(ui, middle, text, (lettering){TAG_SIZE, colour, ALIGN_MIDDLE, 0});
}

void draw_bar(const ui_canvas *ui, box area, float share, ink colour) {
    paint_box(ui, area, area.height / 2, INK_TRACK);
    area.width *= lesser(share, 1);
    if (share > 0)
        paint_box(ui, area, area.height / 2, colour);
}

void draw_segments(const ui_canvas *ui, box area, int32_t filled, int32_t count, ink colour) {
    if (count > MOST_SEGMENTS) {
        draw_bar(ui, area, (float)filled / (float)count, colour);
        return;
    }
    float pitch = (area.width + 1.5F) / (float)max32(count, 1);
    for (int32_t i = 0; i < count; i++)
        paint_box(ui, (box){area.x + pitch * (float)i, area.y, pitch - 1.5F, area.height}, 1,
                  i < filled ? colour : INK_TRACK);
}

void draw_meter_bar(const ui_canvas *ui, box bar, const meter *shown) {
    if (shown->segments > 0)
        draw_segments(ui, bar, round_down(shown->share * (float)shown->segments + 0.5F),
                      shown->segments, shown->colour);
    else
        draw_bar(ui, bar, shown->share, shown->colour);
}

box draw_meter(const ui_canvas *ui, vec2 corner, float width, const meter *shown) {
    box bar = {corner.x, corner.y + 9, width, 2.2F};
    text_draw(ui, (vec2){corner.x, corner.y + 3.6F}, shown->label,
              (lettering){TEXT_SMALL, INK_QUIET, ALIGN_LEFT, 0});
    text_draw(ui, (vec2){corner.x + width, corner.y + 3.6F}, shown->reading,
              (lettering){TEXT_SMALL, shown->colour, ALIGN_RIGHT, 0});
    draw_meter_bar(ui, bar, shown);
    if (shown->mark > 0)
        paint_box(ui, (box){bar.x + bar.width * shown->mark - 0.5F, bar.y - 1, 1, 4.2F}, 0,
                  INK_TEXT);
    return bar;
}

// A disc with an exclamation mark.
static void draw_warning_sign(const ui_canvas *ui, vec2 middle, ink disc, ink mark) {
    paint_disc(ui, middle, 5.5F, disc);
    paint_line(ui, (vec2){middle.x, middle.y - 2.8F}, (vec2){middle.x, middle.y + 0.4F}, 1.5F,
               mark);
    vec2 dot = {middle.x, middle.y + 2.9F};
    paint_line(ui, dot, dot, 1.7F, mark);
}

void draw_ship_sign(const ui_canvas *ui, vec2 middle, ink colour) {
    static const vec2 HULL[] = {{-3.6F, 2.6F}, {0, -3}, {3.6F, 2.6F}, {0, 1}, {-3.6F, 2.6F}};
    for (int i = 0; i < 4; i++)
        paint_line(ui, (vec2){middle.x + HULL[i].x, middle.y + HULL[i].y},
                   (vec2){middle.x + HULL[i + 1].x, middle.y + HULL[i + 1].y}, 1.2F, colour);
}

// One that is not won is only a dot.
void draw_star(const ui_canvas *ui, vec2 middle, float radius, bool is_won, float opacity) {
    ink colour = ink_faded(is_won ? MEDAL_LOOKS[MEDAL_GOLD].colour : INK_QUIET, opacity);
    paint_line(ui, middle, middle, radius * (is_won ? 0.8F : 0.5F), colour);
    for (int i = 0; i < 5 && is_won; i++) {
        flat start = flat_scale(flat_towards(HALF_TURN * 0.4F * (float)i), radius);
        flat end = flat_scale(flat_towards(HALF_TURN * 0.4F * (float)(i + 2)), radius);
        paint_line(ui, (vec2){middle.x + start.z, middle.y - start.x},
                   (vec2){middle.x + end.z, middle.y - end.x}, 0.3F * radius, colour);
    }
}

void draw_medal(const ui_canvas *ui, vec2 middle, medal prize) {
    paint_line(ui, middle, middle, 7.5F, MEDAL_LOOKS[prize].colour);
    paint_ring(ui, middle, 2.2F, 0.6F, ink_faded(INK_PANEL, 0.5F));
}

ink medal_ink(medal prize) {
    return MEDAL_LOOKS[prize].colour;
}

ink cup_ink(medal held) {
    static const ink UNWON = 0xFF5C648C;
    return held == MEDAL_NONE ? UNWON : medal_ink(held);
}

const char *medal_title(medal prize) {
    return MEDAL_LOOKS[prize].title;
}

ink goal_ink(aim_kind kind) {
    return ink_of(kind == AIM_TARGET                    ? TARGET_COLOUR
                  : kind == AIM_PAD || kind == AIM_ZONE ? DONE_COLOUR
                                                        : GOAL_COLOUR);
}

void draw_goal_sign(const ui_canvas *ui, vec2 middle, aim_kind kind, float radius) {
    ink colour = goal_ink(kind);
    float thickness = 0.36F * radius;
    if (kind == AIM_RING) {
        paint_ring(ui, middle, radius, thickness, colour);
    } else if (kind == AIM_ZONE) {
        paint_ring(ui, middle, radius, 0.6F * thickness, colour);
        paint_disc(ui, middle, 0.4F * radius, colour);
    } else if (kind == AIM_LOAD) {
        paint_box(
            ui,
            (box){middle.x - 0.7F * radius, middle.y - 0.7F * radius, 1.4F * radius, 1.4F * radius},
            0, colour);
    } else if (kind == AIM_TARGET) {
        paint_cross(ui, middle, 0.8F * radius, colour);
    } else {
        vec2 reach = {0.6F * radius, 0.8F * radius};
        for (int side = -1; side <= 1; side += 2) {
            float x = middle.x + (float)side * reach.x;
            paint_line(ui, (vec2){x, middle.y - reach.y}, (vec2){x, middle.y + reach.y}, thickness,
                       colour);
        }
        paint_line(ui, (vec2){middle.x - reach.x, middle.y}, (vec2){middle.x + reach.x, middle.y},
                   thickness, colour);
    }
}

float ship_height_of(const game_view *hud) {
    vec3 position = hud->shown.ship.position;
    if (!hud->status.craft || (step_due(&hud->status) && step_due(&hud->status)->ceiling > 0))
        return in_tiles(status_altitude(&hud->status, position)) - in_tiles(position.y);
    surroundings around;
    status_look_round(&around, &hud->status, position, TILE);
    return in_tiles(floor_under(&around, position, TILE / 2)) - in_tiles(position.y);
}

void write_tenths(meter *gauge, float value) {
    int tenths = (int)(clamp(value, 0, 999) * 10 + 0.5F);
    snprintf(gauge->reading, sizeof gauge->reading, "%d.%d", tenths / 10, tenths % 10);
}

// Under a ceiling the bar is twice as long as that is high.
meter height_meter(const game_view *hud) {
    static const float HEIGHT_RANGE = 16; // for the whole bar, in tiles
    const simulation_status *status = &hud->status;
    const challenge_step *step = step_due(status);
    float ceiling = step ? in_tiles(step->ceiling) : 0;
    float tiles = ship_height_of(hud);
    if (ceiling == 0)
        tiles -= in_tiles(SHIP_LEGS);
    meter height = {"Height", tiles / HEIGHT_RANGE, 0, INK_TEXT, "", 0};
    if (ceiling > 0)
        height = (meter){tiles > ceiling ? "Too high" : "Height",
                         tiles / (2 * ceiling),
                         0.5F,
                         tiles > ceiling ? INK_DANGER : INK_TEXT,
                         "",
                         0};
    write_tenths(&height, tiles);
    return height;
}

meter fuel_meter(const simulation_status *status) {
    bool is_low = warning_low_fuel(status);
    meter fuel = {is_low ? "Low fuel" : "Fuel",
                  (float)status->fuel / LANDER_FULL_TANK,
                  0,
                  is_low ? INK_DANGER : INK_ACCENT,
                  "",
                  0};
    snprintf(fuel.reading, sizeof fuel.reading, "%d%%", round_up(fuel.share * 100));
    return fuel;
}

meter boost_meter(const modern_ship *craft, const ship_handling *handling) {
    bool is_ready = modern_ship_can_boost(craft, handling);
    meter boost = {"Boost", (float)craft->charge / FULL_CHARGE,
                   .colour = is_ready ? INK_ACCENT : INK_QUIET};
    snprintf(boost.reading, sizeof boost.reading, "%s",
             craft->is_boosting                                              ? ""
             : craft->has_run_dry && craft->charge >= handling->least_charge ? "Press again"
             : craft->charge == FULL_CHARGE                                  ? "Full"
             : craft->is_skimming                                            ? "Rising"
                                                                             : "");
    return boost;
}

bool gauges_are_compact(const ui_canvas *ui, const game_view *hud) {
    return ui->finger > 0 && hud->status.craft &&
           (hud->status.invasion || hud->status.progress->ticks == 0);
}

// The room that the 1987 ship's board takes in the top middle.
static float depth_of_board(const game_view *hud) {
    static const float FOR_SCORE = 43, FOR_LESSON = 24;
    if (!hud->status.course)
        return FOR_SCORE;
    return hud->lesson && *hud->lesson ? FOR_LESSON : METERS_HEIGHT + 2;
}

void meters_draw_plate(const ui_canvas *ui, const game_view *hud, const meter *meters, int count) {
    box plate = {HUD_EDGE, HUD_EDGE, METERS_WIDTH, 8 + METER_HEIGHT * (float)count};
    if (hud->status.craft) {
        plate.y += CORNER_BOARD.height + 2;
        plate.width = CORNER_BOARD.width;
    } else if (prompts_hang(ui)) { // there is no room between Pause and the board
        plate.x = (ui->width - plate.width) / 2;
        plate.y += depth_of_board(hud);
    } else {
        plate.x += corner_buttons_width(ui);
    }
    draw_plate(ui, plate, 1);
    for (int i = 0; i < count; i++)
        draw_meter(ui, (vec2){plate.x + HUD_PADDING, plate.y + 5 + METER_HEIGHT * (float)i},
                   plate.width - 2 * HUD_PADDING, &meters[i]);
}

// Bulletins and the prompt.

static const float GAP = 3, NOTE_HEIGHT = 14, FLAG_HEIGHT = 18, WIDEST = 290;

box bulletin_take_room(bulletin_list *list, float width, float height) {
    box plate = {(list->ui->width - width) / 2, list->y - (list->rises ? height : 0), width,
                 height};
    list->y += list->rises ? -height - GAP : height + GAP;
    list->count++;
    return plate;
}

void bulletin_add_flag(bulletin_list *list, flight_flag flag) {
    if (!flag.text)
        return;
    const ui_canvas *ui = list->ui;
    speech_add_running(ui->voice, flag.text);
    float sign = flag.is_warning ? 14 : 0;
    box plate =
        bulletin_take_room(list, text_width(ui, flag.text, TEXT_NORMAL) + 18 + sign, FLAG_HEIGHT);
    vec2 middle = box_middle(plate);
    paint_box(ui, plate, FLAG_HEIGHT / 2, flag.is_warning ? INK_DANGER : INK_PANEL);
    text_draw(
        ui, (vec2){middle.x + sign / 2, middle.y}, flag.text,
        (lettering){TEXT_NORMAL, flag.is_warning ? INK_ON_ACCENT : INK_TEXT, ALIGN_MIDDLE, 0});
    if (flag.is_warning)
        draw_warning_sign(ui, (vec2){plate.x + 10, middle.y}, INK_ON_ACCENT, INK_TEXT);
}

void bulletin_add_note(bulletin_list *list, const char *text, ink colour, float opacity) {
    if (opacity <= 0)
        return;
    const ui_canvas *ui = list->ui;
    speech_add_running(ui->voice, text);
    float room = ui->width - 2 * HUD_EDGE - 14;
    box plate =
        bulletin_take_room(list, lesser(text_width(ui, text, PROSE_SIZE), room) + 14, NOTE_HEIGHT);
    draw_plate(ui, plate, opacity);
    text_draw(ui, box_middle(plate), text,
              (lettering){PROSE_SIZE, ink_faded(colour, opacity), ALIGN_MIDDLE, room});
}

void bulletin_add_headline(bulletin_list *list, const char *title, const char *detail, ink colour,
                           float opacity) {
    if (opacity <= 0)
        return;
    const ui_canvas *ui = list->ui;
    speech_add(ui->voice, title);
    speech_add(ui->voice, detail);
    lettering prose = {PROSE_SIZE, 0, ALIGN_MIDDLE,
                       lesser(WIDEST, ui->width - 2 * HUD_EDGE) - 4 * HUD_PADDING};
    float width = greater(text_width(ui, title, HEADLINE_SIZE),
                          lesser(text_width(ui, detail, PROSE_SIZE), prose.limit));
    float height = HEADLINE_HEIGHT + text_paragraph(ui, (vec2){0, 0}, detail, prose);
    box plate = bulletin_take_room(list, width + 4 * HUD_PADDING, height);
    draw_plate(ui, plate, opacity);
    text_draw(ui, (vec2){ui->width / 2, plate.y + HEADLINE_HEIGHT / 2}, title,
              (lettering){HEADLINE_SIZE, ink_faded(colour, opacity), ALIGN_MIDDLE, 0});
    prose.colour = ink_faded(INK_TEXT, opacity);
    text_paragraph(ui, (vec2){ui->width / 2, plate.y + HEADLINE_HEIGHT - 3.5F}, detail, prose);
}

float prompt_place(box *plate, box room) {
    plate->y = room_is_overhead(room) ? room.y : greater(room.height - plate->height, 0);
    return room_is_overhead(room) ? plate->y + plate->height + GAP : plate->y - BANNER_GAP;
}

float draw_prompt(const ui_canvas *ui, const game_view *hud, box room) {
    if (!hud->prompt || !*hud->prompt)
        return room_edge(room);
    banner advice = {"", hud->prompt, room.width, false};
    box plate = banner_lay_out(ui, &advice, room.height);
    float edge = prompt_place(&plate, room);
    banner_draw(ui, &advice, plate);
    return edge;
}

// Where things in the world fall on the canvas, and pointers to those that fall off it.

static const float BORDER = 6, POINTER_RADIUS = 8, POINTER_REACH = 18;
static const float WELL_BEHIND = 3; // tiles
static const ink BACKING = 0x90080A1C;

// On a wide canvas they keep well in from the sides, where thumbs and the corner of the eye are.
// Round something with this radius in tiles. It is empty if that is out of sight.
static box square_round(const hud_camera *view, vec3 place, float radius) {
    hud_spot spot = hud_locate(view, place);
    float half = spot.is_seen ? clamp(radius * spot.tile, 4, 24) : 0;
    return (box){spot.position.x - half, spot.position.y - half, 2 * half, 2 * half};
}

hud_camera hud_camera_of(const ui_canvas *ui, const game_view *hud, float top, float bottom) {
    int width = ui->canvas.width;
    int height = ui->canvas.height;
    scene_camera camera = picture_camera(width, height, hud->style, &hud->shown);
    float reach = lesser(ui->width / 2 - 4, 0.64F * ui->height);
    box clear = {ui->width / 2 - reach, top, 2 * reach, greater(bottom - top, 4 * POINTER_REACH)};
    hud_camera view = {ui,
                       camera,
                       lens_for(width, height, &camera),
                       hud->shown.ship.position,
                       .clear = clear,
                       .corners = below_corners(ui, hud)};
    if (hud->status.craft)
        view.spared[0] = square_round(&view, view.ship, 0.9F);
    if (hud->status.target)
        view.spared[1] = square_round(&view, instant_place(&hud->shown, hud->status.target), 1.2F);
    return view;
}

// It keeps to the side of the screen that it is on, so that making way for one never covers the
// other.
static vec2 make_way(const hud_camera *view, vec2 middle, float reach, float size) {
    bool is_right = middle.x >= view->ui->width / 2;
    for (int i = 0; i < 3; i++) {
        box area = view->spared[i % 2];
        box barred = {area.x - reach, area.y - size, area.width + 2 * reach,
                      area.height + 2 * size};
        if (area.width > 0 && box_holds(barred, middle))
            middle.x = is_right ? barred.x + barred.width : barred.x;
    }
    return middle;
}

vec2 hud_make_way(const hud_camera *view, vec2 middle, const char *text, float size) {
    return make_way(view, middle, text_width(view->ui, text, size) / 2 + 5, size);
}

hud_spot hud_locate(const hud_camera *view, vec3 place) {
    const ui_canvas *ui = view->ui;
    point seen = lens_turn(&view->lens, camera_offset(&view->camera, place));
    if (seen.z < 1)
        return (hud_spot){0};
    lander_spot spot = lens_project(&view->lens, seen);
    vec2 position = {spot.x / ui->unit, spot.y / ui->unit};
    box inner = {BORDER, BORDER, ui->width - 2 * BORDER, ui->height - 2 * BORDER};
    return (hud_spot){position, spot.scale / ui->unit, box_holds(inner, position)};
}

float hud_clear_height(const hud_camera *view, vec2 middle, vec2 reach) {
    const ui_canvas *ui = view->ui;
    bool is_in_corner = lesser(middle.x, ui->width - middle.x) - reach.x <
                        CORNER_BOARD.x + CORNER_BOARD.width + corner_buttons_width(ui);
    return greater(lesser(middle.y, view->clear.y + view->clear.height - reach.y),
                   greater(view->clear.y, is_in_corner ? view->corners : 0) + reach.y);
}

vec2 pointer_way(const hud_camera *view, vec3 place) {
    point offset = lens_turn(&view->lens, point_from(vec_sub(place, view->ship)));
    // What is high up behind the ship must not seem to be ahead.
    flat way = {offset.x, offset.y * linearstep(-WELL_BEHIND, 0, offset.z) - offset.z};
    float length = flat_length(way);
    return length > 0 ? (vec2){way.x / length, way.z / length} : (vec2){0, -1};
}

vec2 pointer_place(const hud_camera *view, vec2 way) {
    vec2 middle = box_middle(view->clear);
    middle.x += way.x * (view->clear.width / 2 - POINTER_REACH);
    middle.y += way.y * (view->clear.height / 2 - POINTER_REACH);
    middle.y = hud_clear_height(view, middle, (vec2){POINTER_RADIUS, POINTER_RADIUS});
    return make_way(view, middle, POINTER_REACH, POINTER_REACH);
}

enum { NO_PLACE = -1, MOST_TABS = 32 };

static const float TAB_PITCH = 17, TAB_HEIGHT = 15, TAB_HEAD = 11, THUMBS_HEIGHT = 116;

// Places are counted down from the corners' plates, so that tabs keep still as news comes and goes.
static int free_tab_place(const hud_camera *view, vec2 way) {
    const ui_canvas *ui = view->ui;
    float foot = lesser(view->clear.y + view->clear.height,
                        ui->height - (ui->finger > 0 ? THUMBS_HEIGHT : 0));
    float wanted = mix(view->corners, lesser(foot, 0.8F * ui->height), (way.y + 1) / 2);
    float least = INFINITY;
    int nearest = NO_PLACE;
    for (int i = 0; i < MOST_TABS; i++) {
        float top = view->corners + TAB_PITCH * (float)i;
        float miss = fabsf(top + TAB_HEIGHT / 2 - wanted);
        if (top >= view->clear.y && top + TAB_HEIGHT <= foot && !(view->tabs[way.x > 0] >> i & 1) &&
            miss < least) {
            least = miss;
            nearest = i;
        }
    }
    return nearest;
}

bool pointer_has_room(const hud_camera *view, vec2 way) {
    return !view->tabs || free_tab_place(view, way) != NO_PLACE;
}

// Its outer corners are off the canvas.
vec2 draw_tab(const hud_camera *view, vec2 way, float room, ink fill, ink colour) {
    const ui_canvas *ui = view->ui;
    int place = max32(free_tab_place(view, way), 0);
    view->tabs[way.x > 0] |= 1U << place;
    float side = way.x > 0 ? ui->width : 0;
    float inwards = way.x > 0 ? -1 : 1;
    float reach = TAB_HEAD + room + 2;
    box plate = {side - reach, view->corners + TAB_PITCH * (float)place, 2 * reach, TAB_HEIGHT};
    float y = box_middle(plate).y;
    paint_box(ui, plate, HUD_CORNER, fill);
    vec2 arrow = {side + inwards * (TAB_HEAD / 2 + 0.5F), y};
    paint_chevron(ui, (vec2){arrow.x + 2 * way.x, y + 2 * way.y}, way, 2.5F, colour);
    paint_line(ui, (vec2){arrow.x + 2 * way.x, y + 2 * way.y},
               (vec2){arrow.x - 3 * way.x, y - 3 * way.y}, 1.2F, colour);
    return (vec2){side + inwards * (TAB_HEAD + room / 2), y};
}

vec2 draw_pointer(const hud_camera *view, vec2 way, ink colour) {
    if (view->tabs)
        return draw_tab(view, way, TAB_ROOM, INK_TAB, colour);
    const ui_canvas *ui = view->ui;
    vec2 middle = pointer_place(view, way);
    vec2 head = {middle.x + way.x * 13, middle.y + way.y * 13};
    paint_chevron(ui, (vec2){head.x + 0.6F, head.y + 0.6F}, way, 5.2F, BACKING);
    paint_chevron(ui, head, way, 5, colour);
    paint_disc(ui, middle, POINTER_RADIUS, INK_PANEL);
    return middle;
}

void label_pointer(const hud_camera *view, vec2 way, const char *text) {
    vec2 middle = pointer_place(view, way);
    draw_label(view->ui, (vec2){middle.x, middle.y + (way.y > 0 ? -15.0F : 15.0F)}, text,
               TEXT_SMALL, INK_TEXT);
}

void draw_goal_pointer(const hud_camera *view, flight_goal goal, const char *name) {
    vec2 way = pointer_way(view, goal.place);
    ink colour = goal_ink(goal.kind);
    if (view->tabs) {
        float room = text_width(view->ui, name, TEXT_SMALL) + 2;
        text_draw(view->ui, draw_tab(view, way, room, INK_TAB, colour), name,
                  (lettering){TEXT_SMALL, colour, ALIGN_MIDDLE, 0});
        return;
    }
    draw_goal_sign(view->ui, draw_pointer(view, way, colour), goal.kind, 4.2F);
    label_pointer(view, way, name);
}

void draw_bracket(const ui_canvas *ui, vec2 middle, float radius, ink colour) {
    float arm = clamp(0.45F * radius, 3, 8);
    for (int pass = 0; pass < 2; pass++) {
        for (int corner = 0; corner < 4; corner++) {
            vec2 out = {corner & 1 ? 1 : -1, corner & 2 ? 1 : -1};
            vec2 tip = {middle.x + out.x * radius, middle.y + out.y * radius};
            float thickness = pass == 0 ? 2.6F : 1.3F;
            ink stroke = pass == 0 ? BACKING : colour;
            paint_line(ui, tip, (vec2){tip.x - out.x * arm, tip.y}, thickness, stroke);
            paint_line(ui, tip, (vec2){tip.x, tip.y - out.y * arm}, thickness, stroke);
        }
    }
}

void draw_floater(const hud_camera *view, vec3 place, const char *text, float spent, ink colour) {
    hud_spot spot = hud_locate(view, place);
    if (!spot.is_seen || spent >= 1)
        return;
    float rise = lesser(spot.tile, 30) + 20 * (1 - (1 - spent) * (1 - spent));
    draw_label(view->ui,
               hud_make_way(view, (vec2){spot.position.x, spot.position.y - rise}, text, 10), text,
               10, ink_faded(colour, linearstep(1, 0.7F, spent)));
}
