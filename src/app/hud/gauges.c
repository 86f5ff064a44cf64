#include "app/hud/gauges.h"

#include <math.h>
#include <stdio.h>

#include "app/pilot/warnings.h"
#include "app/ui/text.h"
#include "world/ship.h"

static const float EDGE = 8, PANEL_WIDTH = 150, ROW = 11, LABEL_WIDTH = 45, BAR_WIDTH = 58,
                   MAP_SIZE = 60;
static const float HEIGHT_RANGE = 16;        // tiles, for the whole bar
static const float SAFE_SPEED_SHARE = 0.25F; // of the bar

typedef struct {
    const char *label;
    float share, mark; // of the bar; no mark if 0
    ink colour;
    char reading[16];
} meter;

static void draw_meter(const sheet *layer, int number, const meter *shown) {
    float y = EDGE + 28 + ROW * (float)number;
    box bar = {EDGE + 5 + LABEL_WIDTH, y - 2, BAR_WIDTH, 4};
    text_draw(layer, (vec2){EDGE + 5, y}, shown->label,
              (lettering){TEXT_SMALL, INK_QUIET, ALIGN_LEFT, 0});
    paint_box(layer, bar, 2, INK_TRACK);
    if (shown->share > 0)
        paint_box(layer, (box){bar.x, bar.y, bar.width * fminf(shown->share, 1), bar.height}, 2,
                  shown->colour);
    if (shown->mark > 0)
        paint_box(layer, (box){bar.x + bar.width * shown->mark - 0.5F, y - 4, 1, 8}, 0, INK_TEXT);
    text_draw(layer, (vec2){EDGE + PANEL_WIDTH - 5, y}, shown->reading,
              (lettering){TEXT_SMALL, shown->colour, ALIGN_RIGHT, 0});
}

static meter fuel_meter(const simulation_status *status) {
    bool is_low = warning_low_fuel(status);
    meter fuel = {"FUEL", (float)status->fuel / LANDER_FULL_TANK, 0,
                  is_low ? INK_DANGER : INK_ACCENT, "LOW"};
    if (!is_low)
        snprintf(fuel.reading, sizeof fuel.reading, "%d%%", (int)ceilf(fuel.share * 100));
    return fuel;
}

static meter height_meter(const simulation_status *status, vec3 position) {
    float tiles = fmaxf(
        ((float)(status_altitude(status, position) - SHIP_LEGS) - (float)position.y) / TILE, 0);
    meter height = {"HEIGHT", tiles / HEIGHT_RANGE, 0, INK_TEXT, ""};
    int tenths = (int)lrintf(tiles * 10);
    snprintf(height.reading, sizeof height.reading, "%d.%d", tenths / 10, tenths % 10);
    return height;
}

static meter speed_meter(const lander_ship *ship) {
    bool is_safe = ship_speed(ship) < SHIP_LANDING_SPEED;
    meter speed = {"SPEED", SAFE_SPEED_SHARE * (float)ship_speed(ship) / SHIP_LANDING_SPEED,
                   SAFE_SPEED_SHARE, is_safe ? INK_GOOD : INK_ACCENT, ""};
    snprintf(speed.reading, sizeof speed.reading, is_safe ? "SAFE" : "FAST");
    return speed;
}

static void draw_life(const sheet *layer, vec2 position) {
    static const vec2 HULL[] = {{-4.5F, 2}, {0, -3}, {4.5F, 2}, {0, 3.5F}, {-4.5F, 2}};
    for (int i = 0; i < 4; i++)
        paint_line(layer, (vec2){position.x + HULL[i].x, position.y + HULL[i].y},
                   (vec2){position.x + HULL[i + 1].x, position.y + HULL[i + 1].y}, 1.2F, INK_TEXT);
}

// A lesson's goal stands in the world as a mast with a ring on top.
static void draw_goal(const sheet *layer, const hud_subject *subject, vec3 goal) {
    goal.y = status_altitude(&subject->status, goal);
    lander_spot foot = picture_locate(layer->canvas.width, layer->canvas.height, subject->style,
                                      &subject->shown, goal);
    if (foot.scale == 0)
        return;
    float tile = fminf(foot.scale / layer->unit, 40);
    vec2 base = {foot.x / layer->unit, foot.y / layer->unit};
    vec2 ring = {base.x, base.y - 3.2F * tile};
    paint_line(layer, base, (vec2){ring.x, ring.y + 1.4F * tile}, 0.08F * tile + 0.5F, INK_ACCENT);
    paint_ring(layer, ring, 1.4F * tile, 0.12F * tile + 0.5F, INK_ACCENT);
}

void gauges_draw(const sheet *layer, minimap *map, const hud_subject *subject,
                 const lander_vec3 *goal) {
    const simulation_status *status = &subject->status;
    if (goal)
        draw_goal(layer, subject, *goal);
    paint_box(layer, (box){EDGE, EDGE - 2, PANEL_WIDTH, 60}, 4, ink_faded(INK_PANEL, 0.75F));
    char score[16];
    snprintf(score, sizeof score, "%d", (int)status->score);
    text_draw(layer, (vec2){EDGE + 5, EDGE + 11}, "SCORE",
              (lettering){TEXT_SMALL, INK_QUIET, ALIGN_LEFT, 0});
    text_draw(layer, (vec2){EDGE + 5 + LABEL_WIDTH, EDGE + 11}, score,
              (lettering){TEXT_LARGE, INK_TEXT, ALIGN_LEFT, BAR_WIDTH});
    for (int life = 0; life < status->lives; life++)
        draw_life(layer, (vec2){EDGE + PANEL_WIDTH - 10 - 12 * (float)life, EDGE + 11});

    meter meters[] = {fuel_meter(status), height_meter(status, subject->shown.ship.position),
                      speed_meter(&status->ship)};
    for (int i = 0; i < 3; i++)
        draw_meter(layer, i, &meters[i]);
    minimap_draw(map, layer, (box){layer->width - EDGE - MAP_SIZE - 2, EDGE, MAP_SIZE, MAP_SIZE},
                 subject, goal);
}

static float below_score_bar(const sheet *layer) {
    float picture_height = fminf(layer->height, layer->width * 3 / 4);
    return (layer->height - picture_height) / 2 + picture_height / 10;
}

// It stands below the classic score bar, or else beside the map, or below that on a narrow screen.
static vec2 stick_middle(const sheet *layer, bool is_classic) {
    float at_edge = layer->width - EDGE - 20;
    if (is_classic)
        return (vec2){at_edge, below_score_bar(layer) + 20};
    return layer->width < 290 ? (vec2){at_edge, EDGE + MAP_SIZE + 36}
                              : (vec2){layer->width - EDGE - MAP_SIZE - 28, EDGE + 18};
}

// Without an assist, all useful tilts lie near the stick's middle, so it shows just that part.
void gauges_draw_stick(const sheet *layer, vec2 stick, lander_assist assist, uint8_t buttons,
                       bool is_classic) {
    static const struct {
        uint8_t button;
        const char *letter;
    } LAMPS[] = {{LANDER_THRUST, "T"}, {LANDER_HOVER, "H"}, {LANDER_FIRE, "F"}};
    const float radius = 15;
    float reach = assist == LANDER_ASSIST_OFF ? LANDER_STICK_CENTRE / 2.0F : LANDER_STICK_CENTRE;
    stick = (vec2){stick.x / reach, stick.y / reach};
    vec2 middle = stick_middle(layer, is_classic);
    paint_box(layer, (box){middle.x - 20, middle.y - 20, 40, 52}, 4, ink_faded(INK_PANEL, 0.75F));
    paint_ring(layer, middle, radius, 0.8F, INK_QUIET);
    paint_disc(layer, middle, 1.2F, INK_QUIET);
    float shrink = radius / fmaxf(sqrtf(stick.x * stick.x + stick.y * stick.y), 1);
    vec2 knob = {middle.x + stick.x * shrink, middle.y - stick.y * shrink};
    paint_line(layer, middle, knob, 1, INK_ACCENT);
    paint_line(layer, knob, knob, 6, INK_ACCENT);
    for (int i = 0; i < 3; i++) {
        vec2 position = {middle.x + 12 * (float)(i - 1), middle.y + 24.5F};
        bool is_down = buttons & LAMPS[i].button;
        if (is_down)
            paint_box(layer, (box){position.x - 5, position.y - 5, 10, 10}, 2, INK_ACCENT);
        text_draw(layer, position, LAMPS[i].letter,
                  (lettering){TEXT_SMALL, is_down ? INK_ON_ACCENT : INK_QUIET, ALIGN_MIDDLE, 0});
    }
}

void gauges_draw_flag(const sheet *layer, const char *text, bool is_warning, bool is_classic) {
    float sign = is_warning ? 16 : 0;
    float width = text_width(layer, text, TEXT_NORMAL) + 16 + sign;
    bool fits_in_sky = layer->width - width > 2 * (PANEL_WIDTH + 2 * EDGE);
    float below_ship = layer->height * (sheet_is_upright(layer) ? 0.48F : 0.58F);
    float in_sky = is_classic ? below_score_bar(layer) : EDGE + 12;
    box plate = {(layer->width - width) / 2, fits_in_sky || is_classic ? in_sky : below_ship, width,
                 20};
    paint_box(layer, plate, 4, is_warning ? INK_DANGER : INK_PANEL);
    vec2 middle = box_middle(plate);
    ink colour = is_warning ? INK_ON_ACCENT : INK_TEXT;
    text_draw(layer, (vec2){middle.x + sign / 2, middle.y}, text,
              (lettering){TEXT_NORMAL, colour, ALIGN_MIDDLE, 0});
    if (is_warning) {
        paint_disc(layer, (vec2){plate.x + 12, middle.y}, 6.5F, INK_ON_ACCENT);
        text_draw(layer, (vec2){plate.x + 12, middle.y}, "!",
                  (lettering){TEXT_NORMAL, INK_TEXT, ALIGN_MIDDLE, 0});
    }
}
