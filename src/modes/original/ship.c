#include "modes/original/ship.h"

#include "maths/projection.h"
#include "modes/original/particles.h"
#include "modes/original/rules.h"
#include "modes/original/scene.h"
#include "modes/original/view.h"
#include "world/ship.h"

static vec3 ship_view(const lander_ship *ship) {
    return (vec3){0, max32(ship->position.y, 0), VIEW_SHIP};
}

void ship_show(const lander_game *game, lander_scene *scene, lander_orientation orientation) {
    scene->ship_orientation = orientation;
    scene_show(scene,
               (lander_scene_item){.view = ship_view(&game->ship), .shape = LANDER_SHAPE_SHIP});
}

static void refuel(lander_game *game, lander_scene *scene) {
    scene_report(scene, LANDER_EVENT_LANDING, game->ship.position);
    if (game->fuel + REFUEL_STEP < LANDER_FULL_TANK) {
        game->fuel += REFUEL_STEP;
        scene_report(scene, LANDER_EVENT_REFUEL, game->ship.position);
    }
}

// Quirk: the test is made on the screen. A point has hit the ground when it is drawn no higher
// than its shadow.
static bool touches_ground(const lander_game *game, const lander_orientation *orientation) {
    for (int i = 0; i < SHIP_HULL_POINTS; i++) {
        vec3 view = vec_add(ship_view(&game->ship), orientation_turn(orientation, SHIP_HULL[i]));
        screen_point point;
        screen_point shadow;
        if (project_vertex(view, &point) &&
            project_vertex(view_shadow(game->camera, view), &shadow) &&
            (uint32_t)point.y >= (uint32_t)shadow.y)
            return true;
    }
    return false;
}

bool ship_fly(lander_game *game, lander_scene *scene, lander_input input) {
    lander_ship *ship = &game->ship;
    uint8_t burn = scene->burn = ship_burn(ship, input, game->fuel);
    stick_steer(ship, input);
    lander_orientation orientation = orientation_from(ship->pitch, ship->heading);
    ship_move(ship, orientation.belly, burn, game->gravity);
    game->camera = camera_following(ship->position);

    switch (ship_meet_ground(ship, &ORIGINAL_TERRAIN, game->map)) {
    case SHIP_CRASHES: return false;
    case SHIP_LANDS: refuel(game, scene); break;
    case SHIP_FLIES_ON: break;
    }
    ship_show(game, scene, orientation);
    if (touches_ground(game, &orientation))
        return false;

    ship_blow_exhaust(ship, orientation.belly, burn, POOL_OF(game));
    if (burn & LANDER_FIRE) {
        game->score = wrap_sub(game->score, SHOT_COST);
        ship_shoot(ship, orientation.nose, POOL_OF(game));
        scene_report(scene, LANDER_EVENT_SHOT, ship->position);
    }
    return true;
}
