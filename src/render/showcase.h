// One shape by itself against the sky, large and still, so that the player can see how it is
// turned.
#ifndef LANDER_RENDER_SHOWCASE_H
#define LANDER_RENDER_SHOWCASE_H

#include "render/scene.h"

// Makes any scene into one of its ship's mesh. It keeps the land, as describe_portrait does.
void describe_showcase(render_scene *scene);

// Where a point falls on such a picture. It is given along the shape's own axes and from its
// middle, and the shape fills the ball of radius 1.
lander_spot showcase_locate(int width, int height, point place);

#endif
