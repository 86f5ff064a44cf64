#include "app/hud/invasion/threats.h"

#include "app/hud/invasion/panels.h"
#include "app/hud/invasion/signs.h"
#include "app/hud/invasion/targets.h"
#include "app/hud/markers.h"
#include "app/hud/meters.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/hint.h"
#include "modes/invasion/island.h"

enum { FEW_TILES = 20 };
enum { MOST_RAIDERS = 2, MOST_POINTERS = MAX_ENEMIES + MOST_RAIDERS + 3 };

// In units. Attacks from one side share a pointer only if they would all but hide each other.
static const float ATTACK_SPACING = 9, SPACING = 24, SIGN_RADIUS = 5;

// The places round the edge that have a pointer.
typedef struct {
    const sight *view;
    vec2 taken[MOST_POINTERS];
    int count;
} rim;

static bool claim(rim *edge, vec3 place, float spacing) {
    vec2 wanted = sight_edge(edge->view, sight_way(edge->view, place));
    for (int i = 0; i < edge->count; i++)
        if (flat_length((flat){wanted.x - edge->taken[i].x, wanted.y - edge->taken[i].y}) < spacing)
            return false;
    edge->taken[edge->count++] = wanted;
    return true;
}

// In the picture, and not behind the gauges in its top corners.
static bool is_seen(const rim *edge, vec3 place) {
    sighting spot = sight_find(edge->view, place);
    float from_side = lesser(spot.position.x, edge->view->layer->width - spot.position.x);
    return spot.is_seen && (spot.position.y > RADAR_FOOT || from_side > HUD_EDGE + METERS_WIDTH);
}

// One that is in the picture may still be behind a plate, or under a thumb.
static void point_at_attacks(rim *edge, const hud_subject *subject) {
    const sight *view = edge->view;
    FOR_EACH_ENEMY (const enemy, foe, subject->status.invasion) {
        vec3 place = enemy_on_show(subject, foe);
        sighting spot = sight_find(view, place);
        bool is_in_plain_sight = spot.is_seen && box_holds(view->clear, spot.position);
        if (!enemy_threatens(foe) || is_in_plain_sight || !claim(edge, place, ATTACK_SPACING))
            continue;
        vec2 way = sight_way(view, place);
        vec2 middle = sight_edge(view, way);
        float closing = lesser((float)foe->warning - subject->shown.fraction, ONE_SECOND);
        paint_disc(view->layer, middle, 10.5F, ink_of(DANGER_COLOUR));
        paint_ring(view->layer, middle, 10.5F + 0.8F * greater(closing, 0), 1.3F,
                   ink_of(DANGER_COLOUR));
        draw_pointer(view, way, INK_TEXT);
        draw_enemy_sign(view->layer, middle, foe->kind, SIGN_RADIUS, 1);
    }
}

// Of those that are further off than `*distance`, which it moves on. With no raiders, spires count.
static const enemy *next_nearest(const sight *view, const invasion *game, float *distance) {
    bool has_raiders = enemies_raiding(game) > 0;
    const enemy *nearest = NULL;
    float least = INFINITY;
    FOR_EACH_ENEMY (const enemy, foe, game) {
        float away = flat_length(flat_between(view->ship, foe->body.position));
        bool counts = has_raiders ? enemy_is_raider(foe) : foe->kind == ENEMY_SPIRE;
        if (counts && away > *distance && away < least) {
            nearest = foe;
            least = away;
        }
    }
    *distance = least;
    return nearest;
}

static void point_at_raiders(rim *edge, const hud_subject *subject) {
    float distance = -1;
    int shown = 0;
    for (const enemy *foe; shown < MOST_RAIDERS &&
                           (foe = next_nearest(edge->view, subject->status.invasion, &distance));) {
        vec3 place = enemy_on_show(subject, foe);
        if (is_seen(edge, place) || !claim(edge, place, SPACING))
            continue;
        vec2 middle = draw_pointer(edge->view, sight_way(edge->view, place),
                                   ink_of(ENEMY_LOOKS[foe->kind].colour));
        draw_enemy_sign(edge->view->layer, middle, foe->kind, SIGN_RADIUS, 1);
        shown++;
    }
}

// Only the nearest, which is named until the player can be expected to know the sign.
static void point_at_village(rim *edge, const invasion *game) {
    const village *nearest = NULL;
    float least = INFINITY;
    for (const village *each = game->villages; each < game->villages + game->village_count;
         each++) {
        float away = flat_length(flat_between(edge->view->ship, each->position));
        if (each->is_threatened && away < least) {
            nearest = each;
            least = away;
        }
    }
    if (!nearest || is_seen(edge, nearest->position) || !claim(edge, nearest->position, SPACING))
        return;
    vec2 way = sight_way(edge->view, nearest->position);
    vec2 middle = draw_pointer(edge->view, way, INK_BLIGHT);
    draw_village_sign(edge->view->layer, middle, 4.4F, INK_DANGER);
    if (game->wave < ISLAND_WAVES)
        label_pointer(edge->view, way, "Village");
}

static bool find_blight(const invasion *game, vec3 ship, vec3 *nearest) {
    float least = INFINITY;
    for (int32_t cell = 0; cell < FIELD_CELLS; cell++) {
        if (!is_blighted((soil_kind)game->field[cell]))
            continue;
        flat way = flat_between(ship, field_place(cell));
        if (flat_dot(way, way) < least) {
            least = flat_dot(way, way);
            *nearest = field_place(cell);
        }
    }
    return least < INFINITY;
}

// So little is easily lost behind a tree or the ship.
static void mark_last_blight(const sheet *layer, vec2 position) {
    vec2 middle = {position.x, position.y - 17};
    paint_chevron(layer, (vec2){middle.x, middle.y + 10}, (vec2){0, 1}, 3.5F, INK_BLIGHT);
    paint_disc(layer, middle, 6.5F, INK_PANEL);
    draw_blight_sign(layer, middle, 3.4F);
}

static void point_at_blight(rim *edge, const simulation_status *status) {
    const invasion *game = status->invasion;
    vec3 place = {0};
    bool matters =
        game->alarm > 0 || enemies_raiding(game) == 0 || invasion_hint_of(game) == HINT_CURE;
    if (!matters || !find_blight(game, edge->view->ship, &place))
        return;
    place.y = status_altitude(status, place);
    sighting spot = sight_find(edge->view, place);
    if (spot.is_seen && box_holds(edge->view->clear, spot.position) &&
        game->blighted_tiles <= FEW_TILES)
        mark_last_blight(edge->view->layer, spot.position);
    if (!spot.is_seen && claim(edge, place, SPACING))
        draw_blight_sign(edge->view->layer,
                         draw_pointer(edge->view, sight_way(edge->view, place), INK_BLIGHT), 4.2F);
}

void invasion_draw_pointers(const sight *view, const hud_subject *subject, flight_goal goal) {
    const invasion *game = subject->status.invasion;
    rim edge = {.view = view};
    markers_draw_goal(view, goal);
    if (game->phase != LANDER_PHASE_FLY || game->stage != STAGE_BATTLE)
        return;
    point_at_attacks(&edge, subject);
    if (goal.kind != AIM_NONE && !is_seen(&edge, goal.place))
        claim(&edge, goal.place, 0);
    point_at_raiders(&edge, subject);
    point_at_blight(&edge, &subject->status);
    point_at_village(&edge, game);
}
