// Where things in the world fall on the sheet, and pointers to those that fall off it.
#ifndef LANDER_APP_HUD_SIGHT_H
#define LANDER_APP_HUD_SIGHT_H

#include "app/hud/subject.h"
#include "app/hud/widgets.h"

typedef struct {
    const sheet *layer;
    scene_camera camera;
    camera_lens lens;
    vec3 ship;
    box clear; // no plate or thumb hides what is in it; pointers stand on an ellipse just inside
} sight;

// Pointers keep between the heights `top` and `bottom`.
sight sight_of(const sheet *layer, const hud_subject *subject, float top, float bottom);

typedef struct {
    vec2 position;
    float tile; // how large one looks there
    bool is_seen;
} sighting;

sighting sight_find(const sight *view, vec3 place);

// The way from the ship to a place as a unit vector. Up is ahead, as it is for the stick.
vec2 sight_way(const sight *view, vec3 place);

vec2 sight_edge(const sight *view, vec2 way);

// A disc on the edge with an arrowhead beyond it. Returns its middle, for a sign to be put there.
vec2 draw_pointer(const sight *view, vec2 way, ink colour);

// On the side of the disc away from its arrowhead.
void label_pointer(const sight *view, vec2 way, const char *text);

// Four corners, of a square that reaches `radius` each way.
void draw_bracket(const sheet *layer, vec2 middle, float radius, ink colour);

// It rises from a place and fades, as `spent` goes from 0 to 1.
void draw_floater(const sight *view, vec3 place, const char *text, float spent, ink colour);

#endif
