target_sources(lander_core PRIVATE game.c mode.c particles.c ship.c state.c)
