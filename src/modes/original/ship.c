#include "modes/original/ship.h"

#include "maths/projection.h"
#include "modes/original/emit.h"
#include "modes/original/scene.h"
#include "modes/original/scenery.h"
#include "modes/original/stick.h"
#include "modes/original/view.h"

enum { REFUEL_STEP = 32, THRUST_SPARKS = 8, HOVER_SPARKS = 2, UNIT_TO_TILE_BITS = 7 };

// The points of the hull that must stay above the ground, whatever shape is drawn.
enum { BELLY = 5 * TILE / 16, WING_TIP = 6 * TILE / 5, TENTH = TILE / 10, FIFTH = TILE / 5 };
static const vec3 CONTACT_POINTS[] = {
    {TILE, BELLY, TILE / 2}, // the nose
    {TILE, BELLY, -TILE / 2},       {0, 5 * TILE / 128, WING_TIP},
    {0, 5 * TILE / 128, -WING_TIP}, {-9 * TILE / 10, BELLY, 0}, // the tail
    {-TENTH, -15 * TILE / 32, 0},                               // the top
    {TILE / 3, BELLY, TILE / 4},                                // the engine
    {TILE / 3, BELLY, -TILE / 4},   {-FIFTH, BELLY, 0},
};

void ship_place(lander_game *game) {
    // A pitch of 0 would equal the centred stick's target, and lurch: see pitch_gap.
    game->ship = (lander_ship){.position = {PAD_SIZE / 2, SHIP_ON_PAD, PAD_SIZE / 2}, .pitch = 1};
    game->camera = camera_following(game->ship.position);
}

static vec3 ship_view(const lander_ship *ship) {
    return (vec3){0, max32(ship->position.y, 0), VIEW_SHIP};
}

void ship_show(const lander_game *game, lander_scene *scene) {
    scene->ship_orientation = orientation_from(game->ship.pitch, game->ship.heading);
    scene_show(scene,
               (lander_scene_item){.view = ship_view(&game->ship), .shape = LANDER_SHAPE_SHIP});
}

static uint8_t buttons_in_effect(const lander_game *game, lander_input input) {
    if (game->fuel == 0)
        return 0;
    int engines = game->ship.position.y < SHIP_CEILING ? 0 : LANDER_THRUST | LANDER_HOVER;
    return (uint8_t)(input.buttons & (engines | LANDER_FIRE));
}

// Quirk: thrust acts before the move and hover after it, so hover answers a tick later.
static void move(lander_ship *ship, vec3 belly, uint8_t burn, fixed gravity) {
    ship->velocity = vec_sub(ship->velocity, vec_shrink(ship->velocity, SHIP_DRAG_BITS));
    if (burn & LANDER_THRUST)
        ship->velocity = vec_sub(ship->velocity, vec_shrink(belly, SHIP_THRUST_BITS));
    ship->position = vec_add(ship->position, ship->velocity);
    if (burn & LANDER_HOVER)
        ship->velocity = vec_sub(ship->velocity, vec_shrink(belly, SHIP_HOVER_BITS));
    ship->velocity.y = wrap_add(ship->velocity.y, gravity);
}

static void land(lander_game *game, lander_scene *scene) {
    game->ship.position.y = SHIP_ON_PAD;
    game->ship.velocity = (vec3){0, 0, 0};
    scene_report(scene, LANDER_EVENT_LANDING, game->ship.position);
    if (game->fuel + REFUEL_STEP < LANDER_FULL_TANK) {
        game->fuel += REFUEL_STEP;
        scene_report(scene, LANDER_EVENT_REFUEL, game->ship.position);
    }
}

// Tests the ship's middle against the scenery and the ground. Returns false for a crash.
static bool clear_or_landed(lander_game *game, lander_scene *scene) {
    vec3 at = game->ship.position;
    fixed floor = terrain_altitude(at.x, at.z) - SHIP_LEGS;
    if (within(wrap_sub(floor, at.y), SCENERY_HEIGHT) &&
        scenery_is_standing(game->map[scenery_cell(at.x, at.z)]))
        return false;
    if (at.y <= floor)
        return true;
    if (!terrain_is_pad(at.x, at.z))
        return false;
    // A fast arrival on the pad is left to the contact points, and may yet be survived.
    if (ship_speed(&game->ship) < SHIP_LANDING_SPEED)
        land(game, scene);
    return true;
}

// Quirk: the test is made on the screen. A point has hit the ground when it is drawn no higher
// than its shadow.
static bool touches_ground(const lander_game *game, const lander_orientation *orientation) {
    for (size_t i = 0; i < sizeof CONTACT_POINTS / sizeof *CONTACT_POINTS; i++) {
        vec3 view =
            vec_add(ship_view(&game->ship), orientation_turn(orientation, CONTACT_POINTS[i]));
        screen_point point;
        screen_point shadow;
        if (project_vertex(view, &point) &&
            project_vertex(view_shadow(game->camera, view), &shadow) &&
            (uint32_t)point.y >= (uint32_t)shadow.y)
            return true;
    }
    return false;
}

// Particles start one step back from where they are meant to appear, as this tick still moves them.
static vec3 one_tile_along(const lander_ship *ship, vec3 direction, vec3 velocity) {
    return vec_add(vec_sub(ship->position, velocity), vec_shrink(direction, UNIT_TO_TILE_BITS));
}

static void blow_exhaust(lander_game *game, vec3 belly, int sparks) {
    vec3 jet = vec_add(game->ship.velocity, vec_shrink(belly, UNIT_TO_TILE_BITS));
    vec3 velocity = vec_shrink(jet, 1);
    emit_exhaust(game, one_tile_along(&game->ship, belly, velocity), velocity, sparks);
}

static void shoot(lander_game *game, lander_scene *scene, vec3 nose) {
    vec3 velocity = vec_add(game->ship.velocity, vec_shrink(nose, SHIP_MUZZLE_SPEED_BITS));
    game->score = wrap_sub(game->score, 1);
    emit_bullet(game, one_tile_along(&game->ship, nose, velocity), velocity);
    scene_report(scene, LANDER_EVENT_SHOT, game->ship.position);
}

bool ship_fly(lander_game *game, lander_scene *scene, lander_input input) {
    lander_ship *ship = &game->ship;
    uint8_t burn = scene->burn = buttons_in_effect(game, input);
    stick_steer(ship, input);
    lander_orientation orientation = orientation_from(ship->pitch, ship->heading);
    move(ship, orientation.belly, burn, game->gravity);
    game->camera = camera_following(ship->position);

    if (!clear_or_landed(game, scene))
        return false;
    ship_show(game, scene);
    if (touches_ground(game, &orientation))
        return false;

    if (burn & (LANDER_THRUST | LANDER_HOVER))
        blow_exhaust(game, orientation.belly, burn & LANDER_THRUST ? THRUST_SPARKS : HOVER_SPARKS);
    if (burn & LANDER_FIRE)
        shoot(game, scene, orientation.nose);
    return true;
}
