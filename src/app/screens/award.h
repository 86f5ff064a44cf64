// What a run of a challenge has won, as the results show it.
#ifndef LANDER_APP_SCREENS_AWARD_H
#define LANDER_APP_SCREENS_AWARD_H

#include "app/hud/widgets.h"

// For so long a bar fills, lighting each medal that it passes. Then the run's own is struck.
enum { AWARD_TIME = 7 * SECOND / 10 };

static const float AWARD_HEIGHT = 64;

typedef struct {
    const challenge *course;
    medal prize;
    int32_t value;
    const char *news; // such as "NEW BEST", or ""
    bool counts;      // the run was won fairly, so with no prize its value shows how near it came
} award;

// The medal goes in the top right corner of `area`, and the bar below it. `age` is in microseconds.
void award_draw(const ui_canvas *ui, box area, const award *won, int32_t age);

// It bursts from behind a menu's panel as the medal is struck.
void award_draw_confetti(const ui_canvas *ui, box panel, int32_t age);

// A cup that the run has won rises in a square, as the medal is struck.
void award_draw_cup(const ui_canvas *ui, box area, const char *name, medal held, int32_t age);

#endif
