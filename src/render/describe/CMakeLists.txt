target_sources(lander_core PRIVATE
  course.c describe.c effects.c
  invasion/battle.c invasion/invaders.c invasion/legend.c invasion/look.c invasion/models.c)
