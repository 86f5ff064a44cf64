#include "app/hud/invasion/targets.h"

#include <stdio.h>

#include "app/hud/invasion/signs.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/rewards.h"
#include "modes/invasion/tuning.h"
#include "modes/invasion/weapons.h"

enum { POINTS_TICKS = 22, HURT_TICKS = 18 };

static const float FAR_OFF = 30; // tiles, beyond which a raider is a speck in the haze
static const float POINTS_LIFT = 1.2F;

vec3 enemy_on_show(const hud_subject *subject, const enemy *foe) {
    return instant_place(&subject->shown, &foe->body);
}

// Why the gun does the lock no harm, or NULL.
static const char *hindrance_to(const hud_subject *subject, const enemy *foe) {
    const invasion *game = subject->status.invasion;
    const last_report *reports = hud_recent(subject)->reports;
    if (enemy_is_armoured(game, foe))
        return "Shielded";
    if (game->player.in_reach && hud_age(subject, reports[REPORT_HIT].clock) > FLASH_TICKS &&
        hud_age(subject, reports[REPORT_DEFLECTED].clock) < FLASH_TICKS)
        return "Behind armour";
    if (game->player.in_reach || game->player.reload == 0)
        return NULL;
    return weapons_lock_is_too_high(game) ? "Too high" : "Too far";
}

// Corners for what the gun can hit, and a ring for what only a missile can.
static void draw_lock(const sight *view, const hud_subject *subject, const invasion *game) {
    if (game->player.lock == NOBODY || game->phase != LANDER_PHASE_FLY)
        return;
    const enemy *foe = &game->enemies[game->player.lock];
    sighting spot = sight_find(view, enemy_on_show(subject, foe));
    if (!spot.is_seen)
        return;
    float radius = clamp(1.15F * in_tiles(traits_of(game, foe->kind)->radius) * spot.tile, 7, 60);
    if (game->player.in_reach)
        draw_bracket(view->layer, spot.position, radius, INK_TEXT);
    else
        paint_ring(view->layer, spot.position, radius + 2, 0.8F, ink_faded(INK_TEXT, 0.8F));
    const char *hindrance = hindrance_to(subject, foe);
    if (hindrance) { // beside it, since the ship is below and the bulletins are above
        float aside = radius + 9 + text_width(view->layer, hindrance, TEXT_SMALL) / 2;
        draw_label(view->layer, (vec2){spot.position.x + aside, spot.position.y}, hindrance,
                   TEXT_SMALL, INK_TEXT);
    }
    if (foe->hull < foe->full_hull) {
        vec2 above = {spot.position.x, spot.position.y - radius - 6};
        paint_box(view->layer, (box){above.x - 12, above.y - 2, 24, 4}, 2, INK_PANEL);
        draw_bar(view->layer, (box){above.x - 11, above.y - 1, 22, 2},
                 (float)foe->hull / (float)foe->full_hull, INK_TEXT);
    }
}

static void mark_far_raiders(const sight *view, const hud_subject *subject, const invasion *game) {
    FOR_EACH_ENEMY (const enemy, foe, game) {
        float distance = flat_length(flat_between(view->ship, foe->body.position));
        sighting spot = sight_find(view, enemy_on_show(subject, foe));
        if (!enemy_is_raider(foe) || distance < FAR_OFF || !spot.is_seen)
            continue;
        float reach = in_tiles(traits_of(game, foe->kind)->radius) * spot.tile;
        vec2 above = {spot.position.x, spot.position.y - reach - 5};
        float opacity = linearstep(FAR_OFF, FAR_OFF + 4, distance);
        paint_chevron(view->layer, (vec2){above.x, above.y + 0.7F}, (vec2){0, 1}, 3,
                      ink_faded(INK_PANEL, opacity));
        paint_chevron(view->layer, above, (vec2){0, 1}, 2.6F,
                      ink_faded(ink_of(ENEMY_LOOKS[foe->kind].colour), opacity));
    }
}

static void draw_points(const sight *view, const hud_subject *subject, const invasion *game) {
    for (const enemy_wreck *each = game->wrecks; each < game->wrecks + MAX_WRECKS; each++) {
        if (each->kind == ENEMY_NONE || each->points <= 0)
            continue;
        char text[LINE_SIZE];
        snprintf(text, sizeof text, "+%d", (int)each->points);
        draw_floater(view, each->body.position, text,
                     ((float)each->age + subject->shown.fraction) / POINTS_TICKS,
                     each->multiplier > 1 ? INK_ACCENT : INK_TEXT);
    }
}

static void name_drop(const sight *view, const hud_subject *subject) {
    static const char *const NAMES[DROP_KINDS] = {[DROP_FUEL] = "+ Fuel",
                                                  [DROP_SHIELD] = "+ Shield",
                                                  [DROP_MISSILE] = "+ Missile",
                                                  [DROP_BLAST] = "+ Blast"};
    last_report taken = hud_recent(subject)->reports[REPORT_DROP_TAKEN];
    int32_t kind = clamp32(taken.value, 0, DROP_KINDS - 1);
    draw_floater(view, vec_raise(view->ship, (fixed)(POINTS_LIFT * TILE)), NAMES[kind],
                 hud_age(subject, taken.clock) / POINTS_TICKS, ink_of(DROP_COLOURS[kind]));
}

// An arc round the ship, with a point towards the attacker.
static void draw_hurt(const sight *view, const hud_subject *subject, const invasion *game) {
    float age = hud_age(subject, hud_recent(subject)->reports[REPORT_HURT].clock);
    if (age >= HURT_TICKS || game->phase != LANDER_PHASE_FLY)
        return;
    sighting ship = sight_find(view, view->ship);
    vec2 way = sight_way(view, game->player.hit_from);
    float bearing = flat_bearing((flat){way.x, way.y});
    float radius = clamp(1.9F * ship.tile, 26, 60);
    ink colour = ink_faded(ink_of(DANGER_COLOUR), linearstep(HURT_TICKS, HURT_TICKS / 2.0F, age));
    for (int i = -3; i < 3; i++) {
        flat start = flat_scale(flat_towards(bearing + 0.16F * (float)i), radius);
        flat end = flat_scale(flat_towards(bearing + 0.16F * (float)(i + 1)), radius);
        paint_line(view->layer, (vec2){ship.position.x + start.x, ship.position.y + start.z},
                   (vec2){ship.position.x + end.x, ship.position.y + end.z},
                   5 - fabsf((float)i + 0.5F), colour);
    }
    paint_chevron(
        view->layer,
        (vec2){ship.position.x + way.x * (radius + 8), ship.position.y + way.y * (radius + 8)}, way,
        6, colour);
}

static void name_gates(const sight *view, const invasion *game) {
    for (const gain_gate *gate = game->gates; gate < game->gates + GAIN_GATES; gate++) {
        sighting spot = sight_find(view, gate->position);
        float above = lesser(in_tiles(GAIN_GATE_RADIUS) * spot.tile, 60) + 10;
        if (spot.is_seen)
            draw_tag(view->layer, (vec2){spot.position.x, spot.position.y - above},
                     gain_title(gate->prize), ink_of(GAIN_COLOURS[gate->prize]));
    }
}

void invasion_draw_targets(const sight *view, const hud_subject *subject) {
    const invasion *game = subject->status.invasion;
    if (game->phase == LANDER_PHASE_OVER)
        return;
    if (game->stage == STAGE_GATES)
        name_gates(view, game);
    mark_far_raiders(view, subject, game);
    draw_lock(view, subject, game);
    draw_points(view, subject, game);
    name_drop(view, subject);
    draw_hurt(view, subject, game);
}
