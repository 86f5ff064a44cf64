// What a scripted player of Invasion means to do next, as it reads the picture and the radar.
#ifndef LANDER_PILOT_INVASION_ERRAND_H
#define LANDER_PILOT_INVASION_ERRAND_H

#include "pilot/invasion/defence.h"

typedef struct {
    const invasion *game;
    const defender *player;
    const defence_skill *skill;
    defence_pilot *memory;
} defence_view;

typedef struct {
    vec3 place;
    float speed;      // the most, in tiles a second
    bool stops;       // over the place
    bool keeps_level; // with the place, as far as the gun or a gate needs
    bool skims, boosts, rams, throws;
    bool is_in_gorge; // where it does not leave the water to dodge
} errand;

errand errand_choose(const defence_view *view);

// One who will not winch lets the snatchers be, since a wave goes on while any villager waits.
bool errand_spares(const defence_view *view, const enemy *foe);

#endif
