// The game that flies itself behind the title.
#ifndef LANDER_APP_ACTIVITIES_DEMO_H
#define LANDER_APP_ACTIVITIES_DEMO_H

#include "app/activities/pace.h"
#include "app/activities/services.h"
#include "app/pilot/autopilot.h"
#include "app/pilot/defence.h"

typedef struct {
    autopilot pilot;
    defence_pilot defender;
    assist_memory assist;
    pace time;
} demo_state;

typedef struct {
    demo_state state;
    simulation now;
} demo_activity;

void demo_begin(demo_activity *demo, activity_services *services);
void demo_advance(demo_activity *demo, activity_services *services, uint32_t microseconds);
instant demo_instant(const demo_activity *demo, activity_services *services);

#endif
