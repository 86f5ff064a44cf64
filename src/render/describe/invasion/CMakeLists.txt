target_sources(lander_app PRIVATE
  art.c assembly.c ceremonies.c invaders.c kills.c lathe.c legend.c lights.c models.c shots.c soil.c
  supplies.c)
