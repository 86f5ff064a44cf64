#include "app/ui/gauges.h"

#include <math.h>
#include <stdio.h>

#include "app/pilot/warnings.h"
#include "app/ui/text.h"
#include "modes/original/ship.h"
#include "replay/timeline.h"

static const float EDGE = 8, PANEL_WIDTH = 150, ROW = 11, LABEL_WIDTH = 45, BAR_WIDTH = 58,
                   CHART_SIZE = 60;
static const float HEIGHT_RANGE = 16;        // tiles, for the whole bar
static const float SAFE_SPEED_SHARE = 0.25F; // of the bar

typedef struct {
    const char *label;
    float share, mark; // of the bar; no mark if 0
    ink colour;
    char reading[16];
} meter;

static void draw_meter(const sheet *on, int number, const meter *shown) {
    float y = EDGE + 28 + ROW * (float)number;
    box bar = {EDGE + 5 + LABEL_WIDTH, y - 2, BAR_WIDTH, 4};
    text_draw(on, (place){EDGE + 5, y}, shown->label,
              (lettering){TEXT_SMALL, INK_QUIET, ALIGN_LEFT, 0});
    paint_box(on, bar, 2, INK_TRACK);
    if (shown->share > 0)
        paint_box(on, (box){bar.x, bar.y, bar.width * fminf(shown->share, 1), bar.height}, 2,
                  shown->colour);
    if (shown->mark > 0)
        paint_box(on, (box){bar.x + bar.width * shown->mark - 0.5F, y - 4, 1, 8}, 0, INK_TEXT);
    text_draw(on, (place){EDGE + PANEL_WIDTH - 5, y}, shown->reading,
              (lettering){TEXT_SMALL, shown->colour, ALIGN_RIGHT, 0});
}

static meter fuel_meter(const lander_game *game) {
    bool is_low = warning_low_fuel(status_of(game, NULL));
    meter fuel = {"FUEL", (float)game->fuel / LANDER_FULL_TANK, 0, is_low ? INK_DANGER : INK_ACCENT,
                  "LOW"};
    if (!is_low)
        snprintf(fuel.reading, sizeof fuel.reading, "%d%%", (int)ceilf(fuel.share * 100));
    return fuel;
}

static meter height_meter(vec3 at) {
    float tiles =
        fmaxf(((float)(original_altitude(at.x, at.z) - SHIP_LEGS) - (float)at.y) / TILE, 0);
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

static void draw_life(const sheet *on, place at) {
    static const place HULL[] = {{-4.5F, 2}, {0, -3}, {4.5F, 2}, {0, 3.5F}, {-4.5F, 2}};
    for (int i = 0; i < 4; i++)
        paint_line(on, (place){at.x + HULL[i].x, at.y + HULL[i].y},
                   (place){at.x + HULL[i + 1].x, at.y + HULL[i + 1].y}, 1.2F, INK_TEXT);
}

// A lesson's goal stands in the world as a mast with a ring on top.
static void draw_goal(const sheet *on, const lander_moment *moment, vec3 goal) {
    goal.y = original_altitude(goal.x, goal.z);
    lander_spot foot = lander_horizon_locate(on->canvas.width, on->canvas.height, moment, goal);
    if (foot.scale == 0)
        return;
    float tile = fminf(foot.scale / on->unit, 40);
    place base = {foot.x / on->unit, foot.y / on->unit};
    place ring = {base.x, base.y - 3.2F * tile};
    paint_line(on, base, (place){ring.x, ring.y + 1.4F * tile}, 0.08F * tile + 0.5F, INK_ACCENT);
    paint_ring(on, ring, 1.4F * tile, 0.12F * tile + 0.5F, INK_ACCENT);
}

void gauges_draw(const sheet *on, const chart *map, const lander_moment *moment,
                 const lander_vec3 *goal) {
    const lander_game *game = moment->game;
    if (goal)
        draw_goal(on, moment, *goal);
    paint_box(on, (box){EDGE, EDGE - 2, PANEL_WIDTH, 60}, 4, ink_faded(INK_PANEL, 0.75F));
    char score[16];
    snprintf(score, sizeof score, "%d", (int)game->score);
    text_draw(on, (place){EDGE + 5, EDGE + 11}, "SCORE",
              (lettering){TEXT_SMALL, INK_QUIET, ALIGN_LEFT, 0});
    text_draw(on, (place){EDGE + 5 + LABEL_WIDTH, EDGE + 11}, score,
              (lettering){TEXT_LARGE, INK_TEXT, ALIGN_LEFT, BAR_WIDTH});
    for (int life = 0; life < game->lives; life++)
        draw_life(on, (place){EDGE + PANEL_WIDTH - 10 - 12 * (float)life, EDGE + 11});

    meter meters[] = {fuel_meter(game), height_meter(moment->ship.position),
                      speed_meter(&game->ship)};
    for (int i = 0; i < 3; i++)
        draw_meter(on, i, &meters[i]);
    chart_draw(map, on, (box){on->width - EDGE - CHART_SIZE - 2, EDGE, CHART_SIZE, CHART_SIZE},
               moment, goal);
}

// It stands below the classic score bar, or else beside the map, or below that on a narrow screen.
static place stick_middle(const sheet *on, bool is_classic) {
    float at_edge = on->width - EDGE - 20;
    if (is_classic) {
        float picture_height = fminf(on->height, on->width * 3 / 4);
        return (place){at_edge, (on->height - picture_height) / 2 + picture_height / 10 + 20};
    }
    return on->width < 290 ? (place){at_edge, EDGE + CHART_SIZE + 36}
                           : (place){on->width - EDGE - CHART_SIZE - 28, EDGE + 18};
}

void gauges_draw_stick(const sheet *on, place stick, uint8_t buttons, bool is_classic) {
    static const struct {
        uint8_t button;
        const char *letter;
    } LAMPS[] = {{LANDER_THRUST, "T"}, {LANDER_HOVER, "H"}, {LANDER_FIRE, "F"}};
    const float radius = 15;
    place middle = stick_middle(on, is_classic);
    paint_box(on, (box){middle.x - 20, middle.y - 20, 40, 52}, 4, ink_faded(INK_PANEL, 0.75F));
    paint_ring(on, middle, radius, 0.8F, INK_QUIET);
    paint_disc(on, middle, 1.2F, INK_QUIET);
    float shrink = radius / fmaxf(sqrtf(stick.x * stick.x + stick.y * stick.y), 1);
    place knob = {middle.x + stick.x * shrink, middle.y - stick.y * shrink};
    paint_line(on, middle, knob, 1, INK_ACCENT);
    paint_line(on, knob, knob, 6, INK_ACCENT);
    for (int i = 0; i < 3; i++) {
        place at = {middle.x + 12 * (float)(i - 1), middle.y + 24.5F};
        bool is_down = buttons & LAMPS[i].button;
        if (is_down)
            paint_box(on, (box){at.x - 5, at.y - 5, 10, 10}, 2, INK_ACCENT);
        text_draw(on, at, LAMPS[i].letter,
                  (lettering){TEXT_SMALL, is_down ? INK_ON_ACCENT : INK_QUIET, ALIGN_MIDDLE, 0});
    }
}

void gauges_draw_flag(const sheet *on, const char *text, bool is_warning) {
    float sign = is_warning ? 16 : 0;
    float width = text_width(on, text, TEXT_NORMAL) + 16 + sign;
    bool fits_in_sky = on->width - width > 2 * (PANEL_WIDTH + 2 * EDGE);
    float below_ship = on->height * (sheet_is_upright(on) ? 0.48F : 0.58F);
    box plate = {(on->width - width) / 2, fits_in_sky ? EDGE + 12 : below_ship, width, 20};
    paint_box(on, plate, 4, is_warning ? INK_DANGER : INK_PANEL);
    place middle = box_middle(plate);
    ink colour = is_warning ? INK_ON_ACCENT : INK_TEXT;
    text_draw(on, (place){middle.x + sign / 2, middle.y}, text,
              (lettering){TEXT_NORMAL, colour, ALIGN_MIDDLE, 0});
    if (is_warning) {
        paint_disc(on, (place){plate.x + 12, middle.y}, 6.5F, INK_ON_ACCENT);
        text_draw(on, (place){plate.x + 12, middle.y}, "!",
                  (lettering){TEXT_NORMAL, INK_TEXT, ALIGN_MIDDLE, 0});
    }
}

float gauges_draw_banner(const sheet *on, float bottom, float width, const char *heading,
                         const char *text) {
    const float padding = 6;
    lettering style = {TEXT_SMALL * 1.15F, 0, ALIGN_MIDDLE,
                       fminf(width, on->width - 2 * EDGE) - 2 * padding};
    float head = *heading ? 12 : 0;
    float height = head + text_paragraph(on, (place){0, 0}, text, style) + padding;
    float widest = fmaxf(text_width(on, text, style.size), text_width(on, heading, TEXT_SMALL));
    float plate = fminf(widest, style.limit) + 2 * padding;
    float top = bottom - height;
    paint_box(on, (box){(on->width - plate) / 2, top, plate, height}, 4, INK_PANEL);
    text_draw(on, (place){on->width / 2, top + 9}, heading,
              (lettering){TEXT_SMALL, INK_ACCENT, ALIGN_MIDDLE, style.limit});
    style.colour = INK_TEXT;
    text_paragraph(on, (place){on->width / 2, top + head + padding / 2}, text, style);
    return top;
}
