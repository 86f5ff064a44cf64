// A replay and the shapes to draw it with, as `trace` and `render` load them.
#ifndef LANDER_DESKTOP_MATERIAL_H
#define LANDER_DESKTOP_MATERIAL_H

#include "options.h"
#include "replay/tape.h"

typedef struct {
    tape replay;
    const lander_shapes *shapes;
    lander_shapes enemy_shapes;
    lander_shape_pack *pack; // NULL with the built-in shapes
} material;

// Reports any fault, after which there is nothing to free.
bool material_load(material *loaded, const options *given);
void material_free(material *loaded);

#endif
