target_sources(lander_core PRIVATE particle.c scenery.c ship.c
  modern/hazards.c modern/layout.c modern/load.c modern/relief.c modern/ship.c modern/solids.c)
