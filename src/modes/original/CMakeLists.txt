target_sources(lander_core PRIVATE game.c particles.c ship.c state.c)
