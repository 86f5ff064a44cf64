#include "modes/modern/boom.h"

enum { ROOF_SAMPLES = 9 };

static const fixed LENGTH = TILES(7.2), LOADED_LENGTH = TILES(9.5), RISE = TILES(2.5),
                   LEAST_RISE = TILES(0.15), MOST_RISE = TILES(6), PICKING_RISE = TILES(4.6),
                   MOST_LENGTH = TILES(19);

// The eye does not duck under a cable, a mast or a spar, which hides so little.
static void overlook_slender(surroundings *around) {
    for (int i = around->count; i-- > 0;)
        if (is_slender(around->near[i]))
            around->near[i] = around->near[--around->count];
}

// The eye rises to see over the ground behind, and ducks in good time for whatever the ship will
// pass under, which for a slow ship is nothing that is far ahead.
static fixed rise_wanted(const surroundings *around, vec3 ship, const chase_camera *camera,
                         fixed length, fixed least) {
    vec3 nose = heading_direction(chase_heading(camera));
    fixed most = MOST_RISE + max32(length - LOADED_LENGTH, 0) / 2;
    for (int i = -ROOF_SAMPLES / 2; i <= ROOF_SAMPLES / 2; i++) {
        fixed ahead = min32(length / (ROOF_SAMPLES / 2) * i, camera->speed * TICKS_A_SECOND);
        vec3 place = vec_add(ship, vec_portion(nose, ahead));
        fixed roof = roof_over(around, place, TILE);
        if (roof != INT32_MIN)
            most = min32(most, wrap_sub(ship.y, roof) - TILES(0.7));
        fixed ground =
            clamp32(ship.y - relief_altitude(around->land, place.x, place.z) + TILE, 0, MOST_RISE);
        if (i < 0)
            least = max32(least, ground * (ROOF_SAMPLES / 2) / -i);
    }
    return max32(min32(least, most), LEAST_RISE);
}

// What to add to the boom so that a slow ship's goal stays in the picture, on whichever side it is.
// Seen from `depth` away, it is aside / depth from the ship across the picture, and about
// (below + back / 2) / depth down it. An upright picture has room for a half and for two thirds.
static fixed length_to_see(const chase_camera *camera, vec3 goal) {
    const fixed far = TILES(16), fast = SPEED(13);
    vec3 nose = heading_direction(chase_heading(camera));
    goal.y = clamp32(goal.y, -far, far);
    fixed back = -vec_along(goal, nose);
    fixed aside = (fixed)magnitude(vec_along(goal, to_the_right_of(nose)));
    fixed depth = max32(max32(2 * aside, (goal.y + back / 2) / 2 * 3), LOADED_LENGTH);
    fixed more = clamp32(back + depth, LOADED_LENGTH, MOST_LENGTH) - LOADED_LENGTH;
    // It gives up a tile for each tile a second, and two for each tile of distance.
    return max32(
        min32(more, min32(2 * (far - level_size(goal)), (fast - camera->speed) * TICKS_A_SECOND)),
        0);
}

void boom_follow(chase_camera *camera, const lander_ship *ship, surroundings *around,
                 boom_wish wish) {
    overlook_slender(around);
    bool is_flying = wish.is_flying;
    int32_t cut = wish.cuts ? ENTIRE : 0;
    fixed length = wish.is_loaded || wish.looks_down || !is_flying ? LOADED_LENGTH : LENGTH;
    camera->yaw +=
        (angle)portion((int32_t)(ship->heading - chase_heading(camera)), max32(SHARE(0.5), cut));
    camera->speed = closed_on(camera->speed, is_flying ? level_size(ship->velocity) : 0,
                              max32(SHARE(0.2), cut));
    fixed more = wish.lingers ? MOST_LENGTH - length : length_to_see(camera, wish.goal);
    length += more;
    fixed rise = rise_wanted(around, ship->position, camera, length,
                             wish.looks_down ? PICKING_RISE + more / 2 : RISE + more / 4);
    // It lags a little in a climb or a dive, so that they can be felt.
    rise = max32(rise + (is_flying ? min32(ship->velocity.y, 0) : 0), LEAST_RISE);
    int32_t haste = rise < min32(camera->boom_rise, RISE / 2) ? SHARE(0.35) : SHARE(0.12);
    camera->boom_rise = closed_on(camera->boom_rise, rise, max32(haste, cut));

    camera->boom_length = closed_on(camera->boom_length, length, max32(SHARE(0.12), cut));
}
