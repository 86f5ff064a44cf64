// The picture that the gauges are drawn over.
#ifndef LANDER_APP_HUD_SUBJECT_H
#define LANDER_APP_HUD_SUBJECT_H

#include "render/picture.h"

typedef struct {
    instant shown;
    simulation_status status; // of its simulation
    picture_style style;
} hud_subject;

#endif
