#include "pilot/ballistics.h"

#include "world/ship.h"
#include "world/stick.h"

static bool will_hit(const simulation_status *status, lander_particle bullet, vec3 target) {
    while (--bullet.life > 0) {
        bullet.position = vec_add(bullet.position, bullet.velocity);
        bullet.velocity.y += status->gravity;
        fixed ground = status_altitude(status, bullet.position);
        uint32_t cell = scenery_cell(bullet.position.x, bullet.position.z);
        if (scenery_reaches(bullet.position.y, ground) && status->map[cell] != SCENERY_EMPTY)
            return cell == scenery_cell(target.x, target.z);
        if (bullet.position.y > ground)
            return false;
    }
    return false;
}

bool target_is_doomed(const simulation_status *status, vec3 target) {
    for (uint32_t i = 0; i < status->particle_count; i++)
        if (status->particles[i].kind == LANDER_PARTICLE_BULLET &&
            will_hit(status, status->particles[i], target))
            return true;
    return false;
}

bool shot_would_hit(const simulation_status *status, lander_input input, vec3 target) {
    lander_ship ship = status->ship;
    stick_steer(&ship, input);
    lander_orientation axes = orientation_from(ship.pitch, ship.heading);
    ship_move(&ship, axes.belly, input.buttons, status->gravity);
    lander_particle bullet;
    uint32_t count = 0;
    ship_shoot(&ship, axes.nose,
               &(particle_pool){.particles = &bullet, .count = &count, .capacity = 1});
    return will_hit(status, bullet, target);
}
