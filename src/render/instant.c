#include "render/instant.h"

#include <lander/horizon.h>

instant instant_at(const simulation *now) {
    return (instant){now, simulation_status_of(now).ship, 0};
}

instant instant_ahead(const simulation *now, lander_input input, float fraction,
                      simulation *scratch) {
    if (simulation_status_of(now).phase == LANDER_PHASE_OVER)
        return instant_at(now);
    *scratch = *now;
    simulation_tick(scratch, input);
    lander_moment moment = lander_moment_between(&now->original.game, &now->original.scene,
                                                 &scratch->original.game, fraction);
    return (instant){now, moment.ship, moment.fraction};
}
