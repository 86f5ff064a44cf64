target_sources(lander_core PRIVATE emit.c game.c particles.c scenery.c ship.c stick.c)
