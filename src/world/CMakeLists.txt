target_sources(lander_core PRIVATE particle.c scenery.c ship.c)
