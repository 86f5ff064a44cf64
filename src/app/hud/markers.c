#include "app/hud/markers.h"

#include <stdio.h>

#include "app/hud/guides.h"
#include "modes/original/rules.h"
#include "render/describe/course.h"

enum { POINTS_TICKS = 18, GHOST_NAMED_TICKS = 5 * LANDER_TICKS_PER_SECOND };

static const float FAR_AWAY = 45; // tiles

ink goal_ink(aim_kind kind) {
    return ink_of(kind == AIM_RING ? GOAL_COLOUR : kind == AIM_PAD ? DONE_COLOUR : TARGET_COLOUR);
}

void draw_goal_sign(const sheet *layer, vec2 middle, aim_kind kind, float radius) {
    ink colour = goal_ink(kind);
    float thickness = 0.36F * radius;
    if (kind == AIM_RING) {
        paint_ring(layer, middle, radius, thickness, colour);
    } else if (kind == AIM_TARGET) {
        paint_cross(layer, middle, 0.8F * radius, colour);
    } else {
        vec2 reach = {0.6F * radius, 0.8F * radius};
        for (int side = -1; side <= 1; side += 2) {
            float x = middle.x + (float)side * reach.x;
            paint_line(layer, (vec2){x, middle.y - reach.y}, (vec2){x, middle.y + reach.y},
                       thickness, colour);
        }
        paint_line(layer, (vec2){middle.x - reach.x, middle.y},
                   (vec2){middle.x + reach.x, middle.y}, thickness, colour);
    }
}

void markers_draw_goal(const sight *view, flight_goal goal) {
    static const char *const NAMES[] = {
        [AIM_RING] = "Ring", [AIM_TARGET] = "Target", [AIM_PAD] = "Pad"};
    if (goal.kind == AIM_NONE)
        return;
    const sheet *layer = view->layer;
    sighting spot = sight_find(view, goal.place);
    if (!spot.is_seen) {
        vec2 way = sight_way(view, goal.place);
        vec2 middle = draw_pointer(view, way, goal_ink(goal.kind));
        draw_goal_sign(layer, middle, goal.kind, 4.2F);
        label_pointer(view, way, NAMES[goal.kind]);
    } else if (flat_length(flat_between(view->ship, goal.place)) > FAR_AWAY) {
        vec2 middle = {spot.position.x, spot.position.y - 4.5F * spot.tile - 14};
        paint_disc(layer, middle, 6.5F, INK_PANEL);
        draw_goal_sign(layer, middle, goal.kind, 3.4F);
        paint_chevron(layer, (vec2){middle.x, middle.y + 9.5F}, (vec2){0, 1}, 3,
                      goal_ink(goal.kind));
    }
}

// In a race, a bracket that hops from tree to tree would only distract.
static bool wants_lock(const simulation_status *status, const assist_memory *assist) {
    const challenge_step *step = step_due(status);
    bool is_shooting =
        step && (step->kind == STEP_TARGET || step->kind == STEP_DESTROY ||
                 step->kind == STEP_POINTS || status->course->measure == MEASURE_SCORE);
    if (status->invasion)
        return false; // it has a lock of its own
    return assist->trigger_held || is_shooting || (!status->course && assist_sprint(assist) == 0);
}

static void draw_lock(const sight *view, const hud_subject *subject, const cockpit *inside) {
    vec3 target;
    if (!wants_lock(&subject->status, &inside->assist) ||
        !assist_lock(inside->terms.assist, &inside->assist, &subject->status, &target))
        return;
    sighting spot = sight_find(view, target);
    if (spot.is_seen)
        draw_bracket(view->layer, spot.position, clamp(0.95F * spot.tile, 7, 30), INK_TEXT);
}

static void draw_points(const sight *view, const hud_subject *subject) {
    char text[LINE_SIZE];
    snprintf(text, sizeof text, "+%d", OBJECT_SCORE);
    for (int i = RECENT_HITS - 1; i >= 0; i--) {
        const scoring_hit *hit = &hud_recent(subject)->hits[i];
        draw_floater(view, hit->position, text, hud_age(subject, hit->clock) / POINTS_TICKS,
                     INK_TEXT);
    }
}

static void name_ghost(const sight *view, const hud_subject *subject, const rival *ghost) {
    lander_ship ship;
    if (!step_due(&subject->status) || !ghost_on_show(ghost, &subject->shown, &ship))
        return;
    sighting spot = sight_find(view, ship.position);
    float opacity = presence((float)subject->status.progress->ticks, GHOST_NAMED_TICKS);
    if (spot.is_seen && opacity > 0)
        draw_label(view->layer, (vec2){spot.position.x, spot.position.y - 0.8F * spot.tile - 7},
                   rival_name(ghost), TEXT_SMALL, ink_faded(ink_of(GHOST_COLOUR), opacity));
}

// Beside the ship, where the eye is.
static void judge_touchdown(const sight *view, const hud_subject *subject, lander_assist assist) {
    touchdown expected;
    if (!touchdown_on_show(&subject->shown, assist, &expected) || !expected.is_on_pad)
        return;
    sighting spot = sight_find(view, view->ship);
    bool is_safe = touchdown_is_safe(&subject->status, &expected);
    draw_tag(view->layer, (vec2){spot.position.x + 1.4F * spot.tile + 28, spot.position.y},
             is_safe ? "Safe speed" : "Too fast", is_safe ? INK_GOOD : INK_DANGER);
}

void markers_draw(const sight *view, const hud_subject *subject, const cockpit *inside) {
    if (inside->is_live) {
        draw_lock(view, subject, inside);
        name_ghost(view, subject, inside->ghost);
        judge_touchdown(view, subject, inside->terms.assist);
    }
    if (subject->status.phase != LANDER_PHASE_OVER)
        draw_points(view, subject);
}
