#include "render/describe/veil.h"

#include "modes/invasion/enemies.h"

static const float FAINTEST = 0.6F;
static const float CLEAR_BY = 1, HIDDEN_WITHIN = 0.45F; // tiles from the ship to the line of sight
static const float IN_RANGE = 16, AFAR = 22;            // tiles beyond the ship

float ship_opacity(const render_scene *scene, const subject *shown) {
    if (!shown->status.invasion)
        return 1;
    point ship = scene_place(scene, shown->status.ship.position);
    float hides = 0;
    FOR_EACH_ENEMY (const enemy, foe, shown->status.invasion) {
        if (foe->kind == ENEMY_CARRIER || foe->kind == ENEMY_POD)
            continue; // too large to be hidden, and so pale that the ship would be lost against it
        point place = point_along(scene_place(scene, foe->body.position),
                                  point_from(foe->body.velocity), shown->fraction);
        sight_line line = sight_line_to(place, ship);
        float beyond = line.along > 0 ? line.short_by : 0;
        hides = greater(hides, smoothstep(CLEAR_BY, HIDDEN_WITHIN, line.aside) *
                                   smoothstep(0, 1, beyond) * smoothstep(AFAR, IN_RANGE, beyond));
    }
    return mix(1, FAINTEST, hides);
}
