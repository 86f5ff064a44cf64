// What the player is told for a moment, on plates that hang one below another in the sky.
#ifndef LANDER_APP_HUD_BULLETINS_H
#define LANDER_APP_HUD_BULLETINS_H

#include "app/hud/cockpit.h"
#include "app/hud/subject.h"
#include "app/hud/widgets.h"

typedef struct {
    const sheet *layer;
    float y; // of the next plate's top
} column;

// Each of these moves `y` on.
box column_take_room(column *list, float width, float height);
void column_add_flag(column *list, flight_flag flag);
void column_add_note(column *list, const char *text, ink colour, float opacity);

// `detail` may be "".
void column_add_headline(column *list, const char *title, const char *detail, ink colour,
                         float opacity);

// What threatens the ship, as far as the game alone can tell.
flight_flag danger_flag(const simulation_status *status);

// The cause of a crash, the grade of a landing, and the coming of rocks or gravity.
void bulletins_add(column *list, const hud_subject *subject);

#endif
