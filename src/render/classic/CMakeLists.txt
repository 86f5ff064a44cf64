target_sources(lander_core PRIVATE
  font.c landscape.c layers.c picture.c shape.c text.c triangle.c)
