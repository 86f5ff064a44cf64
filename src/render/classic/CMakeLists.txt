target_sources(lander_core PRIVATE
  figure.c font.c landscape.c layers.c picture.c text.c triangle.c)
