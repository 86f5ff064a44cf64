target_sources(lander_app PRIVATE
  art.c assembly.c ceremonies.c invaders.c kills.c lathe.c lights.c models.c shots.c soil.c
  supplies.c)

# The reader of shapes takes the names of the enemies from it.
target_sources(lander_core PRIVATE legend.c)
