// Drawing a shape into a band.
#ifndef LANDER_RENDER_HORIZON_FIGURE_H
#define LANDER_RENDER_HORIZON_FIGURE_H

#include "maths/angle.h"
#include "render/horizon/sprites.h"

// `whole` is the figure's area, counted from the band's corner.
void figure_paint(const figure *what, box whole, overlay how, const lens *through,
                  const kernel *with, band *to);

#endif
