// Cutting a polygon, convex or not, into triangles.
#ifndef LANDER_FORMATS_POLYGON_H
#define LANDER_FORMATS_POLYGON_H

#include "maths/fixed.h"

enum { MAX_POLYGON_CORNERS = 256 };

typedef struct {
    const vec3 *vertices;
    int count;
    uint32_t corners[MAX_POLYGON_CORNERS];
} polygon;

// Twice the area.
double triangle_size(vec3 a, vec3 b, vec3 c);

// Towards the side from which the corners run anticlockwise; zero if it has no area.
vec3 polygon_normal(const polygon *face);

// Takes one triangle off a polygon of three or more corners. A convex one comes off as a fan.
void polygon_take_triangle(polygon *face, vec3 normal, uint32_t triangle[3]);

#endif
