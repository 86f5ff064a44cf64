// Drawing a shape into a band.
#ifndef LANDER_HORIZON_FIGURE_H
#define LANDER_HORIZON_FIGURE_H

#include "horizon/sprites.h"
#include "maths/angle.h"

// Only a player's own very large shape has a face that comes nearer. Such a face is left out.
#define NEAREST_VERTEX 0.5F

// As orientation_from, but without the steps of the game's table of sines.
pose pose_turned(point origin, angle pitch, angle heading);

void figure_paint(const figure *what, overlay how, const lens *through, const kernel *with,
                  band *to);

#endif
