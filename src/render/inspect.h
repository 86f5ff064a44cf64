// What can be told about a shape by looking it over.
#ifndef LANDER_RENDER_INSPECT_H
#define LANDER_RENDER_INSPECT_H

#include <lander/shapes.h>

// Whether it is closed, and faces outwards. It may be made of several parts, which may overlap.
bool shape_is_solid(const lander_shape *shape);

// Whether it is like a stage flat: made for the classic view, which sees scenery from the front.
bool shape_is_one_sided(const lander_shape *shape);

// Any change of a vertex, a normal or a colour changes it, but for a chance in 2^64.
uint64_t shapes_fingerprint(const lander_shapes *shapes);

#endif
