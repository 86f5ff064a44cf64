#include "render/describe/modern/impact.h"

#include "render/describe/effects.h"

enum { LOOKS_A_TICK = 2, LOOKS = 3 * LOOKS_A_TICK * TICKS_A_SECOND / 2, LEAST_SPEED = SPEED(6) };

// Whether a vent will be blowing fire there by the time of a look. A ship with a load may be
// meant to sling it at one, and must see its mark.
static bool meets_fire(const simulation_status *status, vec3 place, int look) {
    return status->modern && status->modern->load.state != LOAD_HANGS &&
           vents_burn(&status->course->layout) && !modern_is_shielded(&status->modern->own) &&
           is_in_jet(&status->course->layout,
                     modern_course_ticks(status->modern, status->progress) + look / LOOKS_A_TICK,
                     place, 0);
}

// Moves `place` up to the first solid or fire in its way, and returns the strides taken; or LOOKS
// if it meets none, or the land first.
static int walk_to_danger(const simulation_status *status, const surroundings *around, vec3 *place,
                          vec3 stride) {
    for (int look = 0; look < LOOKS && place->y < relief_altitude(around->land, place->x, place->z);
         look++) {
        vec3 next = vec_add(*place, stride);
        if (meets_fire(status, next, look))
            return look;
        for (int i = 0; i < around->count; i++)
            if (block_holds(around->near[i], next, HANDLING->size))
                return look;
        *place = next;
    }
    return LOOKS;
}

void describe_impact(render_scene *scene, const simulation_status *status,
                     const lander_ship *ship) {
    enum { RIM_COLOUR = 0xFFF0E0 };
    static const float ARM = 0.7F, WIDTH = 0.19F;
    vec3 stride = {ship->velocity.x / LOOKS_A_TICK, 0, ship->velocity.z / LOOKS_A_TICK};
    if (level_size(ship->velocity) < LEAST_SPEED)
        return;
    surroundings around;
    status_look_round(&around, status,
                      vec_add(ship->position, vec_portion(stride, LOOKS / 2 * ENTIRE)),
                      LOOKS / 2 * level_size(stride) + TILE);
    vec3 place = ship->position;
    float opacity =
        smoothstep(LOOKS, 0.75F * LOOKS, (float)walk_to_danger(status, &around, &place, stride));
    point middle = scene_place(scene, place);
    // A pale rim, a little behind it, shows it on red walls too.
    for (int i = 0; i < 4; i++) {
        bool is_rim = i < 2;
        point centre = point_along(middle, point_unit(middle), is_rim ? 0 : -0.2F);
        point arm = point_times(point_aside(middle), ARM);
        arm.y = i % 2 ? ARM : -ARM;
        add_stroke(scene, point_sub(centre, arm), point_along(centre, arm, 1),
                   is_rim ? 2 * WIDTH : WIDTH, rgb_from(is_rim ? RIM_COLOUR : IMPACT_COLOUR),
                   opacity);
    }
}
