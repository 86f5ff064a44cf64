target_sources(lander_core PRIVATE emit.c scenery.c ship.c stick.c)
