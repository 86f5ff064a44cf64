#include "app/hud/meters.h"

#include <stdio.h>

#include "app/hud/goal.h"
#include "pilot/hazards.h"
#include "world/ship.h"

// For the whole bar, in tiles and in tiles a tick.
static const float HEIGHT_RANGE = 16, SPEED_RANGE = 1.1F;

static void write_tenths(meter *gauge, float value) {
    int tenths = (int)(clamp(value, 0, 999) * 10 + 0.5F);
    snprintf(gauge->reading, sizeof gauge->reading, "%d.%d", tenths / 10, tenths % 10);
}

float ship_height_of(const hud_subject *subject) {
    vec3 position = subject->shown.ship.position;
    return in_tiles(status_altitude(&subject->status, position)) - in_tiles(position.y);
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

// Under a ceiling the bar is twice as long as that is high.
static meter height_meter(const hud_subject *subject) {
    const simulation_status *status = &subject->status;
    const challenge_step *step = step_due(status);
    float ceiling = step ? in_tiles(step->ceiling) : 0;
    float tiles = ship_height_of(subject);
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

void meters_draw_plate(const sheet *layer, const meter *meters, int count) {
    draw_plate(layer, (box){HUD_EDGE, HUD_EDGE, METERS_WIDTH, 8 + METER_HEIGHT * (float)count}, 1);
    for (int i = 0; i < count; i++)
        draw_meter(layer, (vec2){HUD_EDGE + HUD_PADDING, HUD_EDGE + 5 + METER_HEIGHT * (float)i},
                   METERS_WIDTH - 2 * HUD_PADDING, &meters[i]);
}

void meters_draw(const sheet *layer, const hud_subject *subject, const cockpit *inside) {
    const meter meters[] = {fuel_meter(&subject->status), height_meter(subject),
                            speed_meter(&subject->status, &inside->assist)};
    meters_draw_plate(layer, meters, sizeof meters / sizeof *meters);
}
