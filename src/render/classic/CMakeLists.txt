target_sources(lander_core PRIVATE
  font.c landscape.c layers.c painter.c shape.c text.c triangle.c vertex_cache.c)
