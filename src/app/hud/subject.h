// The picture that the gauges are drawn over.
#ifndef LANDER_APP_HUD_SUBJECT_H
#define LANDER_APP_HUD_SUBJECT_H

#include "render/picture.h"

typedef struct {
    instant shown;
    simulation_status status; // of its simulation
    picture_style style;
} hud_subject;

// The ticks since a time in the recent events, or infinity for a thing that has not happened.
static inline float hud_age(const hud_subject *subject, uint32_t clock) {
    return clock ? (float)(subject->status.clock - clock) + subject->shown.fraction : INFINITY;
}

static inline const recent_events *hud_recent(const hud_subject *subject) {
    return &subject->shown.now->show.recent;
}

#endif
